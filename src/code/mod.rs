//! Code games: number baseball, Bulls and Cows, Mastermind and lock puzzles.

mod argue;
mod check;
mod clash;
mod clue;
mod fix;
mod game;
#[doc(hidden)]
pub mod kernel;
mod known;
mod puzzle;
mod replay;
mod solve;
mod strategy;
mod tree;
mod variant;

pub(crate) use argue::{Chain, ClashArgument, DeadEnd, Deduction, TwoCases, argue};
pub(crate) use argue::{Rival, Solution, Stage, Supposition};
pub(crate) use check::chosen;
pub use check::{Conflict, check};
pub(crate) use clash::DirectClash;
pub use clue::{Clue, Code, Feedback};
pub use fix::{Fix, Repair, fix};
pub(crate) use game::find_symbol;
pub use game::{Game, Repeats, Scoring};
pub(crate) use kernel::members;
pub(crate) use known::SecretFacts;
#[cfg(feature = "cli")]
pub(crate) use known::replies;
pub(crate) use puzzle::puzzle;
pub use replay::{Flaw, replay};
pub use solve::{Listing, count, list};
pub(crate) use strategy::{Advice, AdviceBasis, Advised, Query, Suggestion, advise};
pub use strategy::{Checkpoint, Ending, Job, Measure, Plan, Strategy, jobs, strategy};
pub use tree::{SavedTree, Tree};
pub(crate) use variant::{RuleChange, Variant, variants};
