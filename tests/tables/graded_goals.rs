//! Tables with goals beside overtime, sets or bonus points, against every score of three teams.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use scorebook::{Budget, Lang, ask};
use serde_json::{Value, json};

const HEADINGS: [&str; 10] = [
    "goals_for",
    "goals_against",
    "goal_difference",
    "played",
    "won",
    "overtime_won",
    "drawn",
    "overtime_lost",
    "lost",
    "points",
];
const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// A team's figures, in the order of the headings.
type Line = [i64; 10];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sport {
    SuddenDeath,
    /// Overtime may be won by any margin, and a shoot-out may leave the score level.
    FullOvertime,
    Sets,
    /// A point for a try, which needs a score of 5, and one for losing by 2 or less.
    Bonus,
}

impl Sport {
    fn rules(self) -> &'static str {
        match self {
            Self::SuddenDeath => "points = [2, 2, 1, 0]\nsudden_death = true",
            Self::FullOvertime => "points = [3, 2, 1, 0]",
            Self::Sets => "sets = [[3, 0], [3, 0], [2, 1]]",
            Self::Bonus => {
                "points = [4, 2, 0]\nbonus = { tries = 1, narrow_loss = 2, grand_slam = 3 }"
            }
        }
    }

    /// What each way to end a match with this score gives the two sides.
    fn endings(self, [own, other]: [i64; 2]) -> Vec<[Line; 2]> {
        let [won, late_win, drawn, late_loss, lost] = [4, 5, 6, 7, 8];
        let (lead, mut kinds) = (own - other, Vec::new());
        match self {
            _ if lead < 0 => {
                return self.endings([other, own]).into_iter().map(|[a, b]| [b, a]).collect();
            }
            Self::SuddenDeath => {
                kinds.extend((lead > 0).then_some([(won, 2), (lost, 0)]));
                kinds.extend((lead == 1).then_some([(late_win, 2), (late_loss, 1)]));
            }
            Self::FullOvertime => {
                kinds.push([(late_win, 2), (late_loss, 1)]);
                kinds.push(match lead {
                    0 => [(late_loss, 1), (late_win, 2)],
                    _ => [(won, 3), (lost, 0)],
                });
            }
            Self::Sets if own == 3 && lead == 1 => kinds.push([(won, 2), (lost, 1)]),
            Self::Sets if own == 3 && lead > 1 => kinds.push([(won, 3), (lost, 0)]),
            Self::Sets => {}
            Self::Bonus => {
                let tries = |score| 0..=i64::from(score >= 5);
                for (a, b) in tries(own).flat_map(|a| tries(other).map(move |b| (a, b))) {
                    kinds.push(match lead {
                        0 => [(drawn, 2 + a), (drawn, 2 + b)],
                        _ => [(won, 4 + a), (lost, b + i64::from(lead <= 2))],
                    });
                }
            }
        }
        let line = |(column, points): (usize, i64), scored: i64, conceded: i64| {
            let mut line = [scored, conceded, scored - conceded, 1, 0, 0, 0, 0, 0, points];
            line[column] = 1;
            line
        };
        kinds.into_iter().map(|[a, b]| [line(a, own, other), line(b, other, own)]).collect()
    }

    /// Every result with no score above these, and no result at all if the match may be to come.
    fn results(self, most: [i64; 2], in_progress: bool) -> Vec<[Line; 2]> {
        let scores = (0..=most[0]).flat_map(|own| (0..=most[1]).map(move |other| [own, other]));
        let played = scores.flat_map(|score| self.endings(score));
        played.chain(in_progress.then(Default::default)).collect()
    }

    fn table(self, season: [&[Line; 2]; 3]) -> [Line; 3] {
        let mut table = [Line::default(); 3];
        for (pair, result) in PAIRS.iter().zip(season) {
            for (&team, line) in pair.iter().zip(result) {
                table[team].iter_mut().zip(line).for_each(|(sum, more)| *sum += more);
            }
        }
        let has_slam = |line: &&mut Line| self == Self::Bonus && line[4] == 2;
        table.iter_mut().filter(has_slam).for_each(|line| line[9] += 3);
        table
    }

    /// How many seasons give these cells. Every team's goals are given, which bounds each score.
    fn seasons(self, cells: &[[Option<i64>; 10]; 3], in_progress: bool) -> usize {
        let goals = cells.map(|row| row[0].unwrap());
        let [first, second, third] =
            PAIRS.map(|pair| self.results(pair.map(|team| goals[team]), in_progress));
        let fits = |table: [Line; 3]| {
            let mut both = cells.as_flattened().iter().zip(table.as_flattened());
            both.all(|(cell, figure)| cell.is_none_or(|cell| cell == *figure))
        };
        let mut count = 0;
        for a in &first {
            for b in second.iter().filter(|b| a[0][0] + b[0][0] == goals[0]) {
                let rest = [goals[1] - a[1][0], goals[2] - b[1][0]];
                let last = third.iter().filter(|c| [c[0][0], c[1][0]] == rest);
                count += last.filter(|c| fits(self.table([a, b, c]))).count();
            }
        }
        count
    }
}

fn csv(cells: &[[Option<i64>; 10]; 3]) -> String {
    let cell = |cell: &Option<i64>| cell.map_or("?".into(), |figure| figure.to_string());
    let row = |(row, team): (&[Option<i64>; 10], char)| {
        format!("\n{team},{}", row.iter().map(cell).collect::<Vec<_>>().join(","))
    };
    format!("team,{}", HEADINGS.join(",")) + &cells.iter().zip('A'..).map(row).collect::<String>()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn verdicts_and_counts_agree_with_enumeration(
        sport in prop::sample::select(&[Sport::SuddenDeath, Sport::FullOvertime, Sport::Sets, Sport::Bonus][..]),
        in_progress in prop::bool::weighted(0.25),
        picks in any::<[prop::sample::Index; 3]>(),
        blanks in prop::collection::vec(prop::bool::weighted(0.4), 30),
        // A figure moves from one team to another, so that the totals give nothing away.
        moves in prop::collection::vec((0..3usize, 1..3usize, 0..10usize), 0..=2),
    ) {
        let most = if sport == Sport::Bonus { 6 } else { 3 };
        let results = sport.results([most; 2], in_progress);
        let mut table = sport.table(picks.map(|pick| pick.get(&results)));
        for (from, step, column) in moves {
            let moved = table[from][column].clamp(0, 1);
            table[from][column] -= moved;
            table[(from + step) % 3][column] += moved;
        }
        let cells = std::array::from_fn(|team| {
            std::array::from_fn(|at| (at == 0 || !blanks[10 * team + at]).then_some(table[team][at]))
        });
        let (input, seasons) = (csv(&cells), sport.seasons(&cells, in_progress));
        let rules = format!("version = 2\ntie_breaks = []\n{}", sport.rules());
        let options = json!({ "rules_text": rules, "legs": 1, "in_progress": in_progress });
        let only = |answers: Result<Vec<ask::Answer>, _>| -> Value { answers.unwrap()[0].json() };
        let (lang, budget) = (Lang::English, &Budget::unlimited());
        let checked = only(ask::league_check(&input, &serde_json::from_value(options.clone()).unwrap(), lang, budget));
        prop_assert_eq!(&checked["verdict"], if seasons == 0 { "impossible" } else { "possible" }, "{}", &input);
        let counted = only(ask::league_count(&input, &serde_json::from_value(options).unwrap(), lang, budget));
        prop_assert_eq!(&counted["count"], &json!(seasons.to_string()), "{}", &input);
    }
}
