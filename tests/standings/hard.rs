//! Whole leagues early in their season, where Sure and Chance need nearly every team level.

use crate::oracle::League;
use crate::{list, number, outlook};
use serde_json::{Value, json};

/// Each team's Chance, before a ball is kicked.
fn chances(fixtures: String, options: Value) -> Vec<i64> {
    let answer = outlook(&fixtures, options);
    list(&answer["teams"]).iter().map(|row| number(&row["chance"])).collect()
}

#[test]
fn a_title_takes_a_point_a_match_even_where_wins_break_ties() {
    let league = League::random(&mut fastrand::Rng::with_seed(1), 20, 2, 380);
    assert_eq!(chances(league.csv(), json!({ "rules": "brasileirao" })), [38; 20]);
}

#[test]
fn a_league_phase_is_counted_by_the_teams_that_are_left_out() {
    // Seven teams can win at most 56 of the 144 matches. The other 88 hand out at least 176 points,
    // which is more than 29 teams can take on six each.
    let fixture = |at: usize| format!("T{} v T{}\n", at / 4, (at / 4 + 1 + at % 4) % 36);
    let options = json!({ "rules": "champions-league", "all_listed": true });
    assert_eq!(chances((0..144).map(fixture).collect(), options), [7; 36]);
}

#[test]
fn every_figure_is_found_a_third_of_the_way_through_a_season() {
    for preset in ["brasileirao", "premier-league", "serie-a"] {
        let league = League::random(&mut fastrand::Rng::with_seed(2), 20, 2, 250);
        let answer = outlook(&league.csv(), json!({ "rules": preset }));
        assert_eq!(answer["exact"], true, "{preset}");
        for row in list(&answer["teams"]).iter().filter(|row| row["status"] == "alive") {
            assert!(row["figures_known"] == true && row["chance"].is_number(), "{preset} {row}");
        }
    }
}

#[test]
fn a_figure_that_is_too_hard_has_close_bounds() {
    // On 39 points all twenty are level, and the margins of ten more wins must match these.
    let results = (0..10).map(|at| format!("T{} {}-0 T{}\n", 2 * at, 1 + at % 3, 2 * at + 1));
    let answer = outlook(&results.collect::<String>(), json!({ "rules": "brasileirao" }));
    for row in list(&answer["teams"]) {
        let bounds = row["chance_bounds"].as_array();
        assert_eq!(row["chance"].is_null(), bounds.is_some(), "{row}");
        assert_eq!(row["figures_known"], bounds.is_none(), "{row}");
        let ends = bounds.map_or(vec![&row["chance"]], |ends| ends.iter().collect());
        assert!(ends.into_iter().all(|end| (39..=41).contains(&number(end))), "{row}");
    }
}
