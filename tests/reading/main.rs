//! Files are read as their writers meant them, or get a message; and what is written reads back.
#![cfg(feature = "cli")]

mod forms;
mod output;
mod round_trip;
mod season;
mod spellings;
mod sports;
mod workbook;

use scorebook::ask::{self, Answer, StandingsOptions};
use scorebook::{Budget, Error, Lang};
use serde_json::Value;

fn standings(text: &str) -> Result<Vec<Answer>, Error> {
    ask::league_table(text, &StandingsOptions::default(), Lang::English)
}

fn check(text: &str) -> Result<Vec<Answer>, Error> {
    ask::league_check(text, &Default::default(), Lang::English, &Budget::unlimited())
}

/// The warnings of all the answers, one a line.
fn warnings(answers: &[Answer]) -> String {
    let each = |answer: &Answer| answer.json()["warnings"].as_array().cloned().unwrap_or_default();
    answers.iter().flat_map(each).map(|text| format!("{}\n", text.as_str().unwrap())).collect()
}

/// Each team with these of its figures, in order of name: `Ash 2 6, Birch 2 0`.
fn figures(answers: &[Answer], keys: &[&str]) -> String {
    let row = |row: &Value| {
        let cells = keys.iter().map(|key| format!(" {}", row[key]));
        row["team"].as_str().unwrap().to_owned() + &cells.collect::<String>()
    };
    let rows = |answer: &Answer| {
        answer.json()["table"].as_array().unwrap().iter().map(row).collect::<Vec<_>>()
    };
    let mut rows: Vec<String> = answers.iter().flat_map(rows).collect();
    rows.sort();
    rows.join(", ")
}
