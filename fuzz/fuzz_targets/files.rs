#![no_main]

use scorebook::ask::FileOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for options in [r#"{}"#, r#"{"encoding": "euc-kr"}"#] {
        match FileOptions::from_json(options).expect("good options").json(bytes) {
            Ok(json) => assert!(json.starts_with(r#"{"text""#)),
            Err(refusal) => scorebook_fuzz::is_worded(&refusal.error),
        }
    }
});
