//! `league outlook` beside CP-SAT, on a suite such as `inputs.py` makes.
//!
//!     cargo bench --bench outlook -- SUITE.jsonl

mod baseline;

use scorebook::ask::{OutlookOptions, league_outlook};
use scorebook::{Budget, Lang, league, read};
use serde_json::{Map, Value, json};

fn rules(case: &baseline::Case) -> &str {
    case.args.iter().skip_while(|argument| *argument != "--rules").nth(1).expect("--rules")
}

/// The question that the baseline answers: each team's best and worst place.
fn places(case: &baseline::Case) -> Value {
    let matches = &read::matches(&case.input).expect("matches")[0].matches;
    let rules = read::preset(rules(case)).expect("a preset");
    let teams = league::places(matches, &rules, &Budget::unlimited()).expect("within the limits");
    teams.into_iter().map(|team| (team.team, json!([team.best, team.worst]))).collect()
}

/// All that the command prints: also statuses, magic numbers and the margins needed.
fn whole_answer(case: &baseline::Case) -> Value {
    let mut options = OutlookOptions::default();
    options.standings.league.rules = Some(rules(case).into());
    let answers = league_outlook(&case.input, &options, Lang::English, &Budget::unlimited());
    let answer = answers.expect("within the limits")[0].json();
    let range = |team: &Value| {
        (team["team"].as_str().expect("a name").into(), json!([team["best"], team["worst"]]))
    };
    answer["teams"].as_array().expect("teams").iter().map(range).collect::<Map<_, _>>().into()
}

/// What the page asks of a four-team group: one team's needs, and the picture.
fn group_with_picture() {
    let mut options = OutlookOptions::default();
    options.standings.league.rules = Some("fifa-2022".into());
    (options.team, options.svg) = (Some("South Korea".into()), true);
    let matches = include_str!("../examples/group-h.txt");
    let answer = || league_outlook(matches, &options, Lang::English, &Budget::unlimited());
    assert!(answer().expect("an answer")[0].json()["svg"].is_string());
    println!("a group with --team and --svg: {:.3} ms", 1e3 * baseline::time(answer));
}

fn main() {
    group_with_picture();
    let Some(cases) = baseline::suite() else {
        return println!("Give a suite: cargo bench --bench outlook -- SUITE.jsonl");
    };
    for (title, answer) in [("Places", places as fn(&_) -> _), ("The whole answer", whole_answer)] {
        println!("{title}");
        baseline::compare(&cases, |case| {
            let theirs: Value = serde_json::from_str(&case.answer).expect("the baseline's places");
            assert_eq!(answer(case), theirs, "{}", case.name);
            baseline::time(|| answer(case))
        });
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|peak| println!("{peak}"));
}
