//! The questions about what to guess: `code next`, `strategy` and `replay`.

use super::GameOptions;
use super::clues::argument;
use scorebook_base::{Budget, Count, Error, Verdict, limits};
use scorebook_code::{
    self as code, Advised, Checkpoint, Clue, Ending, Game, Measure, Plan, Query, SavedTree,
    Strategy,
};
use scorebook_read as read;
use scorebook_report::response::{
    ClueClash, InGame, NextGuess, NoGuess, Possibility, RankedGuesses,
};
use scorebook_report::response::{
    ReplayedTree, SearchedTree, SpeltTree, TreeCost, WholeStrategy, Words,
};
use serde::Deserialize;
use std::num::{NonZeroU8, NonZeroUsize};
use std::sync::Arc;

/// The options of `code next`.
#[derive(Clone, Debug, Default, Deserialize, schemars::JsonSchema, crate::flags::Args)]
#[serde(default)]
#[non_exhaustive]
pub struct CodeNextOptions {
    /// The game.
    #[command(flatten)]
    #[serde(flatten)]
    pub game: GameOptions,
    /// What makes a guess good [default: optimal where that is quick, else expected-size]
    #[arg(long, value_parser = crate::flags::choice::<Measure>(), value_name = "MEASURE")]
    pub by: Option<Measure>,
    /// Guess only codes that can still be the secret
    #[arg(long)]
    pub consistent: bool,
    /// Show at most this many guesses [default: 5]
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroUsize>,
}

/// The options of `code strategy`.
#[derive(Clone, Debug, Default, Deserialize, schemars::JsonSchema, crate::flags::Args)]
#[serde(default)]
#[non_exhaustive]
pub struct CodeStrategyOptions {
    /// The game.
    #[command(flatten)]
    #[serde(flatten)]
    pub game: GameOptions,
    /// What makes a guess good [default: optimal]
    #[arg(long, value_parser = crate::flags::choice::<Measure>(), value_name = "MEASURE")]
    pub by: Option<Measure>,
    /// Guess only codes that can still be the secret
    #[arg(long)]
    pub consistent: bool,
    /// Find every secret within this many guesses, not counting the clues
    #[arg(long, value_name = "N")]
    pub max_depth: Option<NonZeroU8>,
    /// Start with this guess
    #[arg(long, value_name = "GUESS")]
    pub first: Option<String>,
    /// Try only the K most promising guesses at each step, in a game too large to prove
    #[arg(long, value_name = "K")]
    pub width: Option<NonZeroUsize>,
    /// Print the whole tree
    #[arg(long)]
    pub tree: bool,
    /// Know sets by another hash, to confirm a proof [default: 0]
    #[arg(long, value_name = "N")]
    pub hash_seed: Option<u16>,
    /// The text of a saved tree to beat.
    #[arg(skip)]
    pub seed_text: Option<String>,
    /// Finished work is taken from here, and kept here.
    #[arg(skip)]
    #[serde(skip)]
    pub checkpoint: Option<Arc<Checkpoint>>,
}

impl CodeStrategyOptions {
    fn plan(&self, game: &Game) -> Result<Plan, Error> {
        let Self { consistent, max_depth, width, .. } = *self;
        let measure = self.by.unwrap_or_default();
        if width.is_some() && max_depth.is_none() && !measure.looks_ahead() {
            return Err(error!("width-without-search"));
        }
        let first = self.first.as_deref().map(|first| game.parse(first)).transpose()?;
        let seed = self.seed_text.as_deref().map(read::tree).transpose()?;
        if seed.as_ref().is_some_and(|seed| seed.game != *game) {
            return Err(error!("seed-does-not-fit"));
        }
        let (seed, checkpoint) = (seed.map(|seed| seed.tree), self.checkpoint.clone());
        Ok(Plan {
            measure,
            consistent,
            max_depth,
            first,
            width,
            seed,
            checkpoint,
            hash_seed: self.hash_seed.unwrap_or(0),
        })
    }

    /// The game, the clues and the plan that these options and `input` stand for.
    ///
    /// # Errors
    /// As for [`ask`](super::ask).
    pub fn question(&self, input: &str) -> Result<(Game, Vec<Clue>, Plan), Error> {
        let question =
            |game: &Game, clues: &[Clue]| Ok((game.clone(), clues.to_vec(), self.plan(game)?));
        Ok(self.game.in_game(input, question)?.found)
    }
}

/// The options of `code replay`. A saved tree holds its own rules.
#[derive(Clone, Debug, Default, Deserialize, schemars::JsonSchema, crate::flags::Args)]
#[serde(default)]
#[non_exhaustive]
pub struct CodeReplayOptions {
    /// Print the whole tree
    #[arg(long)]
    pub tree: bool,
}

/// Why no secret fits.
fn no_secret(game: &Game, clues: &[Clue], budget: &Budget) -> NoGuess {
    match code::check(game, clues, budget) {
        Verdict::Impossible(conflict) => NoGuess::Clash(
            ClueClash::new(&conflict, argument(game, clues, &conflict, budget)).into(),
        ),
        _ => NoGuess::Unexplained { verdict: Possibility::Impossible },
    }
}

pub(super) fn next(
    input: &str,
    options: &CodeNextOptions,
    budget: &Budget,
) -> Result<InGame<NextGuess>, Error> {
    let count = options.limit.map_or(5, NonZeroUsize::get);
    limits::at_most("limit-suggestions", count, limits::SUGGESTIONS)?;
    let query = Query { measure: options.by, consistent: options.consistent, count };
    options.game.in_game(input, |game, clues| {
        let why = match code::advise(game, clues, query, budget)? {
            Advised::Guesses(advice) => {
                return Ok(NextGuess::Ranked(RankedGuesses::new(
                    game,
                    &advice,
                    options.by.is_some(),
                )));
            }
            Advised::NoSecret => no_secret(game, clues, budget),
            Advised::Undecided => NoGuess::Unexplained { verdict: Possibility::Undecided },
        };
        Ok(NextGuess::None { why, guess: () })
    })
}

pub(super) fn whole(
    input: &str,
    options: &CodeStrategyOptions,
    budget: &Budget,
) -> Result<InGame<WholeStrategy>, Error> {
    planned(input, options, false, budget).map(|(found, _)| found)
}

/// What was found, and its tree if that is to be `written`.
pub(crate) fn planned(
    input: &str,
    options: &CodeStrategyOptions,
    written: bool,
    budget: &Budget,
) -> Result<(InGame<WholeStrategy>, Option<SavedTree>), Error> {
    let mut saved = None;
    let found = options.game.in_game(input, |game, clues| {
        let (plan, consistent) = (options.plan(game)?, options.consistent);
        if written || options.tree {
            refuse_a_huge_tree(game, clues, budget)?;
        }
        let strategy = code::strategy(game, clues, &plan, budget)?;
        if strategy.secrets == Some(0) {
            let why = no_secret(game, clues, budget);
            return Ok(WholeStrategy::NoSecret { why, secrets: 0, optimal: false });
        }
        let found = searched(game, &plan, &strategy, options.tree);
        let (total, depth) = (strategy.total(), strategy.histogram.len() as u64);
        if let (Some(tree), Some(secrets)) = (strategy.tree, strategy.secrets) {
            let (game, clues) = (game.clone(), clues.to_vec());
            saved = Some(SavedTree { game, clues, consistent, secrets, total, depth, tree });
        }
        Ok(WholeStrategy::Searched(found.into()))
    })?;
    Ok((found, saved.filter(|_| written)))
}

fn searched(game: &Game, plan: &Plan, strategy: &Strategy, with_tree: bool) -> SearchedTree {
    let (tree, ending) = (strategy.tree.as_ref(), strategy.ending);
    let cost = tree.map(|_| TreeCost::new(&strategy.histogram));
    let bounds =
        |by| plan.measure == by && ending != Ending::Impossible && strategy.least_total > 0;
    SearchedTree {
        ending,
        secrets: cost.as_ref().map(|cost| cost.secrets).or(strategy.secrets),
        total: cost.as_ref().map(|cost| cost.total),
        depth: cost.as_ref().map(|cost| cost.depth),
        optimal: ending == Ending::Optimal,
        by: plan.measure,
        average: cost.as_ref().map(|cost| cost.average),
        histogram: cost.map(|cost| cost.histogram).unwrap_or_default(),
        guess: tree.map(|tree| game.spell(&tree.guess)),
        reason: (ending == Ending::Impossible).then(Words::new),
        least_total: bounds(Measure::Optimal).then_some(strategy.least_total),
        least_depth: bounds(Measure::WorstCase).then_some(strategy.least_depth),
        branches: strategy.branches.clone(),
        open_guesses: strategy.open_guesses.iter().map(|guess| game.spell(guess)).collect(),
        consistent: plan.consistent,
        max_depth: plan.max_depth,
        first: plan.first.as_ref().map(|first| game.spell(first)),
        width: plan.width,
        tree: tree.filter(|_| with_tree).map(|tree| SpeltTree::new(game, tree)),
    }
}

/// Refuses before the search, rather than after it, a tree that could not be read back.
fn refuse_a_huge_tree(game: &Game, clues: &[Clue], budget: &Budget) -> Result<(), Error> {
    let glance = budget.at_most(std::time::Duration::from_millis(300));
    match code::count(game, clues, &glance) {
        Count::Exact(count) | Count::AtLeast(count) if count > limits::TREE_SECRETS.into() => {
            Err(error!(Limit: "tree-too-large", limit = limits::TREE_SECRETS))
        }
        _ => Ok(()),
    }
}

pub(super) fn replay(
    input: &str,
    options: &CodeReplayOptions,
    budget: &Budget,
) -> Result<InGame<ReplayedTree>, Error> {
    let saved = read::tree(input)?;
    let (valid, cost, flaw) = match code::replay(&saved, budget) {
        Verdict::Possible(histogram) => (Some(true), Some(TreeCost::new(&histogram)), None),
        Verdict::Impossible(flaw) => (Some(false), None, Some(flaw)),
        Verdict::Undecided => (None, None, None),
    };
    let tree = (options.tree && cost.is_some()).then(|| SpeltTree::new(&saved.game, &saved.tree));
    let found =
        ReplayedTree { valid, cost, tree, reason: flaw.as_ref().map(|_| Words::new()), flaw };
    Ok(InGame::new(found, &saved.game, &saved.clues, &[]))
}
