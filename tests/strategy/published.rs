//! The known totals of the well-known games.

use crate::{game, plan};
use scorebook::ask::code_next;
use scorebook::code::{Ending, Measure, Plan, strategy};
use scorebook::{Budget, Lang};
use std::time::Duration;

#[test]
fn known_totals_and_depths() {
    for line in include_str!("published.txt").lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut plan = plan(serde_json::from_value(words[1].into()).unwrap());
        (plan.consistent, plan.max_depth) = (words[2] == "consistent", words[2].parse().ok());
        let found = strategy(&game(words[0]), &[], &plan, &Budget::unlimited()).unwrap();
        for (pinned, found) in words[3..].iter().zip([found.total(), found.histogram.len() as u64])
        {
            assert!(*pinned == "-" || *pinned == found.to_string(), "{line}: {found}");
        }
        let searches = matches!(plan.measure, Measure::Optimal | Measure::WorstCase);
        assert_eq!(found.ending == Ending::Optimal, searches, "{line}");
    }
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    let with = |measure, depth: u8, width: usize| {
        let mut plan: Plan = plan(measure);
        (plan.max_depth, plan.width) = (depth.try_into().ok(), width.try_into().ok());
        plan
    };
    for (name, plan) in [
        ("4of9", with(Measure::Optimal, 0, 0)),
        ("4x6", with(Measure::Optimal, 5, 0)),
        ("5x5", with(Measure::Optimal, 0, 4)),
        ("5x5", with(Measure::WorstCase, 0, 0)),
        ("4x6", with(Measure::Parts, 5, 0)),
        ("4of10", with(Measure::Entropy, 0, 0)),
    ] {
        let [one, several] = [1, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| strategy(&game(name), &[], &plan, &Budget::unlimited()).unwrap())
        });
        assert!(one.tree.is_some() && one == several, "{name} {plan:?}");
    }
}

#[test]
fn a_search_that_is_stopped_gives_its_best_tree_and_a_true_bound() {
    // During the first tree, and then during the search.
    for searching in [false, true] {
        let stopper = Budget::unlimited();
        let budget = stopper.clone().on_progress(move |progress| {
            if progress.best.is_some() == searching {
                stopper.cancel();
            }
        });
        let found = strategy(&game("4x7"), &[], &Plan::default(), &budget).unwrap();
        assert_eq!(found.ending, Ending::OutOfBudget);
        assert_eq!(found.histogram.iter().sum::<u64>(), 2401);
        assert!((found.least_total..=found.total()).contains(&11228));
    }
}

/// From the page "Optimal strategy" of supermastermind/playonline.
#[test]
fn totals_by_opening_with_consistent_guesses() {
    let small = [("123", 455), ("122", 456), ("111", 514)];
    let usual = [("1233", 5660), ("1234", 5743), ("1122", 5752), ("1222", 5848), ("1111", 6359)];
    for (name, totals) in [("3x5", &small[..]), ("4x6", &usual)] {
        for &(opening, total) in totals {
            let (game, mut plan) = (game(name), plan(Measure::Optimal));
            (plan.consistent, plan.first) = (true, Some(game.parse(opening).unwrap()));
            let found = strategy(&game, &[], &plan, &Budget::unlimited()).unwrap();
            assert_eq!(found.total(), total, "{name} {opening}");
        }
    }
}

/// The narrow searches share a cache with the proof, and must not pass their costs off as bounds.
#[test]
fn wider_searches_close_on_the_published_total_of_a_large_game() {
    let (game, mut plan) = (game("5x8"), plan(Measure::Optimal));
    (plan.consistent, plan.first) = (true, Some(game.parse("12233").unwrap()));
    let stopper = Budget::within(Duration::from_secs(1_000));
    let budget = stopper.clone().on_progress(move |progress| {
        if progress.best.is_some_and(|best| best < 180_100) {
            stopper.cancel();
        }
    });
    let found = strategy(&game, &[], &plan, &budget).unwrap();
    assert_eq!((found.ending, found.histogram.iter().sum()), (Ending::OutOfBudget, 32_768u64));
    assert!(found.total() < 180_100 && (found.least_total..=found.total()).contains(&179_929));
}

#[test]
fn advice_is_the_same_on_any_number_of_threads() {
    for by in ["minimax", "parts", "expected-size", "entropy"] {
        let options = serde_json::json!({
            "game": "mastermind", "length": 5, "symbols": "1-7", "clue": ["11234 1 1"], "by": by, "limit": 40,
        });
        let options = serde_json::from_value(options).unwrap();
        let [one, several] = [1, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                code_next("", &options, Lang::English, &Budget::unlimited()).unwrap().json()
            })
        });
        assert_eq!(one["guesses"].as_array().unwrap().len(), 40);
        assert_eq!(one, several, "{by}");
    }
}
