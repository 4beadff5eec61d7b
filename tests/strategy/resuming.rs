//! Checkpoints, seeds, jobs and the bound of a stopped search.

use crate::game;
use scorebook::Budget;
use scorebook::code::{Checkpoint, Clue, Ending, Job, Plan, Strategy, jobs, strategy};
use std::sync::Arc;
use std::time::Duration;

fn kept(plan: &Plan, json: &str) -> Plan {
    let mut plan = plan.clone();
    plan.checkpoint = Some(Arc::new(Checkpoint::from_json(json).unwrap()));
    plan
}

fn empty() -> String {
    Checkpoint::default().to_json()
}

fn whole(name: &str, plan: &Plan) -> Strategy {
    strategy(&game(name), &[], plan, &Budget::unlimited()).unwrap()
}

#[test]
fn a_search_that_is_often_stopped_gives_the_unbroken_tree() {
    let (plan, mut json, mut bounds) = (Plan::default(), empty(), Vec::new());
    let resumed = (0..).find_map(|stops| {
        let (plan, budget) =
            (kept(&plan, &json), Budget::within(Duration::from_millis(10 + 4 * stops * stops)));
        let found = strategy(&game("4x7"), &[], &plan, &budget).unwrap();
        json = plan.checkpoint.unwrap().to_json();
        bounds.push(found.least_total);
        (found.ending == Ending::Optimal).then_some(found)
    });
    assert!(bounds.len() > 2 && bounds.is_sorted() && bounds.last() == Some(&11_228), "{bounds:?}");
    assert_eq!(resumed.unwrap(), whole("4x7", &plan));
}

/// Past 6,000 secrets the best tree is improved a branch at a time, by one search after another.
#[test]
fn a_large_search_that_is_stopped_at_each_better_tree_gives_the_unbroken_tree() {
    let (mut plan, mut json, mut totals) = (Plan::default(), empty(), vec![u64::MAX]);
    plan.consistent = true;
    let mut stopped = Vec::new();
    let resumed = loop {
        let (plan, stopper, last) =
            (kept(&plan, &json), Budget::unlimited(), totals[totals.len() - 1]);
        let budget = stopper.clone().on_progress(move |progress| {
            if progress.best.is_some_and(|best| best < last) {
                stopper.cancel();
            }
        });
        let found = strategy(&game("4x9"), &[], &plan, &budget).unwrap();
        json = plan.checkpoint.unwrap().to_json();
        totals.push(found.total());
        if found.ending == Ending::Optimal {
            break found;
        }
        stopped.push(found);
    };
    assert!(totals.len() > 8, "{totals:?}");
    assert_eq!(resumed, whole("4x9", &plan));
    let best = &resumed.tree.as_ref().unwrap().guess;
    for found in stopped.iter().filter(|found| found.total() > resumed.total()) {
        let own = &found.tree.as_ref().unwrap().guess;
        assert!(!found.open_guesses.contains(own));
        assert!(own == best || found.open_guesses.contains(best));
        assert!(found.branches.iter().all(|branch| branch.least_total <= branch.total));
    }
    let last = stopped.last().unwrap();
    let totals = last.branches.iter().map(|branch| branch.total);
    assert_eq!(totals.sum::<u64>() + last.secrets.unwrap(), last.total());
    assert!(!stopped[0].open_guesses.is_empty() && resumed.open_guesses.is_empty());
}

#[test]
fn too_many_clues_are_refused() {
    let game = game("3x5");
    let clues = vec![Clue::new(game.parse("012").unwrap(), 1, 0); 1_001];
    let solve = |clues| strategy(&game, clues, &Plan::default(), &Budget::unlimited());
    assert_eq!(solve(&clues).unwrap_err().kind(), scorebook::ErrorKind::Limit);
    assert!(solve(&clues[1..]).is_ok());
}

#[test]
fn a_checkpoint_is_for_one_question_and_is_not_trusted_if_damaged() {
    let plan = kept(&Plan::default(), &empty());
    whole("3x7", &plan);
    let json = plan.checkpoint.as_ref().unwrap().to_json();
    let refusal = strategy(&game("3x8"), &[], &plan, &Budget::unlimited()).unwrap_err();
    assert!(refusal.to_string().contains("another question"), "{refusal}");
    for (damaged, words) in [
        (json.replace("least_total\":", "least_total\":1"), "damaged"),
        (json[..99].into(), "damaged"),
        (json.replace("\"version\":1", "\"version\":2"), "version 2"),
    ] {
        assert!(Checkpoint::from_json(&damaged).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn a_proof_of_one_opening_goes_on_to_the_others() {
    let (mut narrow, any) = (Plan::default(), Plan::default());
    narrow.first = Some(game("4x6").parse("1122").unwrap());
    let narrow = kept(&narrow, &empty());
    let json = || narrow.checkpoint.as_ref().unwrap().to_json();
    let stopped = Budget::unlimited();
    stopped.cancel();
    strategy(&game("4x6"), &[], &narrow, &stopped).unwrap();
    assert!(strategy(&game("4x6"), &[], &kept(&any, &json()), &Budget::unlimited()).is_err());
    assert!(whole("4x6", &narrow).total() > 5625);
    let found = whole("4x6", &kept(&any, &json()));
    assert_eq!((found.ending, found.total(), found.least_total), (Ending::Optimal, 5625, 5625));
}

#[test]
fn a_version_1_checkpoint_still_holds_its_work() {
    let plan = kept(&Plan::default(), include_str!("checkpoint-1.json"));
    let open = jobs(&game("4x5"), &[], &plan, &Budget::unlimited()).unwrap();
    assert_eq!((open.len(), whole("4x5", &plan).total()), (0, 2463));
}

#[test]
fn a_seed_is_beaten_or_kept_and_must_fit_the_plan() {
    let (best, mut plan) = (whole("3x7", &Plan::default()), Plan::default());
    plan.seed = whole("3x7", &crate::plan(scorebook::code::Measure::Minimax)).tree;
    assert_eq!(whole("3x7", &plan).total(), best.total());
    (plan.seed, plan.width) = (best.tree.clone(), 1.try_into().ok());
    assert_eq!(whole("3x7", &plan).tree, best.tree);
    assert!(strategy(&game("3x8"), &[], &plan, &Budget::unlimited()).is_err());
    plan.max_depth = 3.try_into().ok();
    assert!(strategy(&game("3x7"), &[], &plan, &Budget::unlimited()).is_err());
}

#[test]
fn jobs_prove_the_optimum_though_some_are_lost_or_done_twice() {
    for (name, depth, total) in [("4x6", 0, 5625), ("4x6", 5, 5626)] {
        let (game, budget, mut json, mut done) = (game(name), Budget::unlimited(), empty(), 0);
        let plan = Plan { max_depth: depth.try_into().ok(), ..Plan::default() };
        let plan = loop {
            let plan = kept(&plan, &json);
            let open = jobs(&game, &[], &plan, &budget).unwrap();
            let Some(last) = open.last() else { break plan };
            for job in open.iter().skip(1).chain([last]) {
                let sent: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
                let result = sent.run(&game, &[], &plan, &budget).unwrap().to_json();
                plan.checkpoint
                    .as_ref()
                    .unwrap()
                    .merge(&Checkpoint::from_json(&result).unwrap())
                    .unwrap();
                done += 1;
            }
            json = plan.checkpoint.unwrap().to_json();
        };
        // With no time to search, the checkpoint alone must hold the best tree.
        budget.cancel();
        let rushed = strategy(&game, &[], &plan, &budget).unwrap();
        assert!(done > 3 && rushed.total() == total, "{done} {}", rushed.total());
        assert_eq!(
            (whole(name, &plan).ending, whole(name, &plan).total()),
            (Ending::Optimal, total)
        );
    }
}

#[test]
fn another_hash_gives_the_same_tree() {
    let plan = Plan { hash_seed: 7, ..Plan::default() };
    assert_eq!(whole("4x5", &plan), whole("4x5", &Plan::default()));
}

#[cfg(all(unix, feature = "cli"))]
#[test]
fn a_killed_process_goes_on_and_a_terminated_one_saves_its_tree() {
    use std::process::{Command, Stdio};
    let folder = tempfile::tempdir().unwrap();
    let start = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_scorebook"));
        command.args(["code", "strategy", "--game", "mastermind"]).args(arguments.split(' '));
        command.current_dir(&folder).stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap()
    };
    let text = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    let has_a_tree = |name: &str| {
        while !text(&format!("{name}/checkpoint.json")).contains("\"best\":[") {
            std::thread::sleep(Duration::from_millis(20));
        }
    };
    let mut killed = start("--symbols 1-8 --threads 1 --checkpoint kept");
    has_a_tree("kept");
    killed.kill().and_then(|()| killed.wait()).unwrap();
    for arguments in
        ["--symbols 1-8 --checkpoint kept --save resumed", "--symbols 1-8 --save unbroken"]
    {
        assert!(start(arguments).wait().unwrap().success());
    }
    assert_eq!(text("resumed"), text("unbroken"));

    let mut endless = start("--length 5 --symbols 1-7 --checkpoint endless --save stopped");
    has_a_tree("endless");
    Command::new("kill").arg(endless.id().to_string()).status().unwrap();
    assert_eq!(endless.wait().unwrap().code(), Some(3));
    assert!(text("stopped").contains("scorebook-tree"));
}
