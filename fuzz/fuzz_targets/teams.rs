#![no_main]

use scorebook::Lang;
use scorebook::ask::{StandingsOptions, league_table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = [StandingsOptions::default(), Default::default(), Default::default()];
    options[0].teams_text = Some(text.into());
    options[1].table_text = Some(text.into());
    options[2].assume = vec![text.into()];
    for options in options {
        match league_table("A 1-0 B\nB v C\nC v A", &options, Lang::Korean) {
            Ok(answers) => assert!(answers.iter().all(|one| one.json()["table"].is_array())),
            Err(error) => scorebook_fuzz::is_worded(&error),
        }
    }
});
