//! Answers about what to guess: the next guess, a whole tree, and a tree's replay.

mod files;
mod next;
mod replay;
mod tree;

pub use files::{graphviz, saved};

use super::clues::{GameWording, Speaker, no_guess};
use super::{Answer, Grid, Tone};
use crate::response::{SearchedTree, TreeCost, WholeStrategy};
use scorebook_base::words::Message;
use scorebook_base::{OrderBy, Voice};
use scorebook_code::{Branch, Ending, Measure};

/// The cells of the longest bar of a histogram.
const BAR: u64 = 30;
/// The most first guesses that a sentence names.
const NAMED_GUESSES: usize = 8;

fn measure(measure: Measure) -> Message {
    msg!(match measure {
        Measure::Minimax => "by-minimax",
        Measure::Parts => "by-parts",
        Measure::ExpectedSize => "by-expected-size",
        Measure::Entropy => "by-entropy",
        Measure::Optimal => "by-optimal",
        Measure::WorstCase => "by-worst-case",
    })
}

fn bar(count: u64, most: u64) -> String {
    "█".repeat((count * BAR).div_ceil(most) as usize)
}

/// Says what a tree takes.
fn figures(cost: &TreeCost, voice: Voice, answer: &mut Answer) {
    let TreeCost { secrets, total, depth, .. } = *cost;
    let average = format!("{:.4}", cost.average);
    let sentence = say!(
        voice,
        "tree-takes",
        secrets = secrets,
        total = total,
        average = average,
        depth = depth
    );
    answer.say(Tone::Strong, sentence);
}

fn histogram(histogram: &[u64], voice: Voice) -> Grid {
    let most = histogram.iter().copied().max().unwrap_or(1);
    let row = |(&count, guesses): (&u64, u64)| {
        vec![guesses.into(), count.into(), bar(count, most).into()]
    };
    Grid {
        header: vec![say!(voice, "heading-guesses"), say!(voice, "heading-secrets"), String::new()],
        rows: histogram.iter().zip(1..).map(row).collect(),
    }
}

impl GameWording for WholeStrategy {
    fn word(&mut self, speaker: Speaker, answer: &mut Answer) {
        match self {
            Self::Searched(found) => searched(speaker, found, answer),
            Self::NoSecret { why, .. } => no_guess(speaker, why, answer),
        }
    }
}

fn searched(speaker: Speaker, found: &mut SearchedTree, answer: &mut Answer) {
    let voice = speaker.voice;
    if let Some(guess) = &found.guess {
        figures(&TreeCost::new(&found.histogram), voice, answer);
        answer.say(Tone::Plain, say!(voice, "tree-starts", guess = guess));
    }
    let (tone, sentence) = ending(found);
    found.reason = (found.ending == Ending::Impossible).then(|| voice.say(&sentence));
    answer.say(tone, voice.say(&sentence));
    let total = found.least_total.map(|least| msg!("tree-bound-total", least = least));
    let depth = found.least_depth.map(|least| msg!("tree-bound-depth", least = least));
    if let Some(bound) = total.or(depth).filter(|_| !found.optimal) {
        answer.say(Tone::Plain, voice.say(&bound));
    }
    limits(found, voice, answer);
    if found.guess.is_some() {
        answer.show(histogram(&found.histogram, voice));
    }
    branches(speaker, &found.branches, answer);
    open_guesses(&found.open_guesses, voice, answer);
    if let Some(tree) = &found.tree {
        answer.list(tree::outline(speaker, tree));
    }
}

/// The parts that are not yet proved, the largest first.
fn branches(speaker: Speaker, all: &[Branch], answer: &mut Answer) {
    let voice = speaker.voice;
    let mut open = Vec::from_iter(all.iter().filter(|one| one.least_total < one.total));
    open.order_by(|one| std::cmp::Reverse(one.secrets));
    if !all.is_empty() {
        let (proved, parts) = (all.len() - open.len(), all.len());
        answer.say(Tone::Plain, say!(voice, "tree-parts-proved", proved = proved, parts = parts));
    }
    let row = |one: &Branch| {
        let reply = speaker.reply(one.reply);
        vec![reply.into(), one.secrets.into(), one.total.into(), one.least_total.into()]
    };
    let ids = ["heading-open-reply", "heading-secrets", "heading-best-total", "heading-at-least"];
    if !open.is_empty() {
        let header = ids.map(|id| say!(voice, id)).into();
        answer.show(Grid { header, rows: open.into_iter().map(row).collect() });
    }
}

fn open_guesses(all: &[String], voice: Voice, answer: &mut Answer) {
    if !all.is_empty() {
        let named = &all[..all.len().min(NAMED_GUESSES)];
        let guesses = named.join(", ") + if named.len() < all.len() { ", …" } else { "" };
        answer.say(
            Tone::Plain,
            say!(voice, "tree-open-guesses", count = all.len(), guesses = guesses),
        );
    }
}

fn ending(found: &SearchedTree) -> (Tone, Message) {
    let depth = found.max_depth.map_or(0, |depth| depth.get());
    let width = found.width.map_or(0, |width| width.get());
    match (found.ending, found.guess.is_some()) {
        (Ending::Impossible, _) => (Tone::Bad, msg!("tree-none", depth = depth)),
        (Ending::OutOfBudget, true) => (Tone::Unsure, msg!("tree-stopped")),
        (Ending::OutOfBudget, false) => (Tone::Unsure, msg!("undecided")),
        (Ending::Finished, false) => {
            (Tone::Unsure, msg!("tree-not-found", depth = depth, width = width))
        }
        (Ending::Optimal, _) if found.by == Measure::WorstCase => {
            (Tone::Good, msg!("tree-least-depth"))
        }
        (Ending::Optimal, _) => (Tone::Good, msg!("tree-least-total")),
        _ if found.by.looks_ahead() => (Tone::Plain, msg!("tree-narrow", width = width)),
        _ => (Tone::Plain, msg!("tree-greedy", by = measure(found.by))),
    }
}

/// States which trees were considered, since "optimal" and "none" hold only among those.
fn limits(found: &SearchedTree, voice: Voice, answer: &mut Answer) {
    let limits = [
        found.first.as_ref().map(|guess| msg!("only-first", guess = guess)),
        found.consistent.then(|| msg!("only-consistent")),
        found.max_depth.map(|depth| msg!("only-depth", depth = depth.get())),
    ];
    if limits.iter().any(Option::is_some) {
        let limits = scorebook_base::words::all(limits.into_iter().flatten());
        answer.say(Tone::Plain, say!(voice, "tree-only", limits = limits));
    }
}
