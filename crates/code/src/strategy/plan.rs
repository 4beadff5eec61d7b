//! A whole decision tree by any measure: what is asked, and what is found.

use super::bound::Depth;
use super::measure::Measure;
use super::memory::checkpoint::Checkpoint;
use super::secrets::space::{Space, Unheld};
use crate::{Clue, Code, Feedback, Game, Tree};
use scorebook_base::{Budget, Error, OutOfBudget, limits};
use std::num::{NonZeroU8, NonZeroUsize};
use std::sync::Arc;

/// Which tree is wanted.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// What makes a guess good.
    pub measure: Measure,
    /// Guess only codes that can still be the secret.
    pub consistent: bool,
    /// Find every secret within so many guesses.
    pub max_depth: Option<NonZeroU8>,
    /// Start with this guess.
    pub first: Option<Code>,
    /// Where a search is needed, try only so many guesses at each step.
    pub width: Option<NonZeroUsize>,
    /// A tree to beat.
    pub seed: Option<Tree>,
    /// Finished work is taken from here, and kept here.
    pub checkpoint: Option<Arc<Checkpoint>>,
    /// Chooses the hash by which sets are known. A proof under two is all but free of false matches.
    pub hash_seed: u16,
}

impl Plan {
    pub(super) fn depth(&self) -> Depth {
        self.max_depth.map_or(Depth::UNLIMITED, |depth| Depth(depth.get()))
    }

    /// The game's guesses and secrets, with the checkpoint once it is known to be this question's.
    pub(super) fn space<'a>(
        &'a self,
        game: &'a Game,
        clues: &[Clue],
        budget: &'a Budget,
    ) -> Result<Result<Space<'a>, OutOfBudget>, Error> {
        limits::at_most("limit-clues", clues.len(), limits::CLUES)?;
        let space = match Space::new(game, clues, self.consistent, budget) {
            Ok(space) => space,
            Err(Unheld::OutOfBudget) => return Ok(Err(OutOfBudget)),
            Err(Unheld::TooLarge(error)) => return Err(error),
        };
        let checkpoint = self.checkpoint.as_deref();
        if let Some(checkpoint) = checkpoint {
            if self.follows_one_opening(checkpoint, &space, clues) {
                checkpoint.widen();
            }
            checkpoint.claim(&self.question(game, clues, self.first.as_ref()))?;
        }
        Ok(Ok(Space { checkpoint, hash_seed: self.hash_seed, ..space }))
    }

    /// Whether this is a proof over all openings, and the checkpoint has finished the same for one.
    fn follows_one_opening(&self, checkpoint: &Checkpoint, space: &Space, clues: &[Clue]) -> bool {
        let kept = checkpoint.read();
        let is_whole_proof =
            self.measure == Measure::Optimal && self.first.is_none() && self.width.is_none();
        let best = kept.best.as_ref().filter(|_| is_whole_proof && !space.secrets.is_empty());
        best.and_then(|outline| outline.tree(space)).is_some_and(|best| {
            let question = self.question(space.game, clues, Some(&space.code(best.guess)));
            best.total == kept.least_total && kept.question == question
        })
    }

    fn question(&self, game: &Game, clues: &[Clue], first: Option<&Code>) -> String {
        let clue =
            |clue: &Clue| (game.spell(&clue.guess), clue.feedback.exact, clue.feedback.misplaced);
        serde_json::json!({
            "length": game.length,
            "symbols": String::from_iter(&game.symbols),
            "repeats": game.repeats,
            "no_leading_zero": game.barred_first.is_some(),
            "feedback": game.scoring,
            "clues": Vec::from_iter(clues.iter().map(clue)),
            "by": self.measure,
            "consistent": self.consistent,
            "max_depth": self.max_depth,
            "first": first.map(|first| game.spell(first)),
            "width": self.width,
            "hash_seed": self.hash_seed,
        })
        .to_string()
    }
}

/// How the work on a tree ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "SearchEnding")]
pub enum Ending {
    /// No tree within the plan's limits is better: in total, or for the worst case in depth.
    Optimal,
    /// The plan was carried out, and proves nothing about other trees.
    Finished,
    /// The budget ran out.
    OutOfBudget,
    /// No secret fits the clues, or no tree fits the depth.
    Impossible,
}

/// The best tree found, and what is proved about all trees.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// How the work ended.
    pub ending: Ending,
    /// How many secrets fit the clues, unless the budget ran out before they were found.
    pub secrets: Option<u64>,
    /// The tree, if one was found.
    pub tree: Option<Tree>,
    /// How many secrets it finds with one guess, with two, and so on.
    pub histogram: Vec<u64>,
    /// No tree within the plan's limits has a smaller total.
    pub least_total: u64,
    /// No tree within the plan's limits has a smaller depth.
    pub least_depth: usize,
    /// Where a long search for the least total was stopped, how far each part's proof had come.
    pub branches: Vec<Branch>,
    /// And the other first guesses that may be better, one of each symmetric family.
    pub open_guesses: Vec<Code>,
}

/// The secrets that give one reply to a tree's first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Branch {
    /// The reply.
    #[serde(flatten)]
    pub reply: Feedback,
    /// How many secrets give it.
    pub secrets: u64,
    /// The tree's further guesses, summed over them.
    pub total: u64,
    /// No tree has fewer. The part is proved if the two are equal.
    pub least_total: u64,
}

impl Strategy {
    /// The tree's guesses, summed over the secrets.
    pub fn total(&self) -> u64 {
        self.histogram.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    pub(super) fn without_a_tree(ending: Ending, secrets: Option<u64>) -> Self {
        let (histogram, branches, open_guesses) = Default::default();
        Self {
            ending,
            secrets,
            tree: None,
            histogram,
            least_total: 0,
            least_depth: 0,
            branches,
            open_guesses,
        }
    }
}
