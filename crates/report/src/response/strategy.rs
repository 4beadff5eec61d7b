//! What is found about guessing: the next guess, a whole tree, and a tree's replay.

use super::{Finding, NoGuess, Outcome, Words};
use schemars::JsonSchema;
use scorebook_code::{
    Advice, AdviceBasis, Branch, Ending, Feedback, Flaw, Game, Measure, Suggestion, Tree,
};
use serde::{Serialize, Serializer};
use std::num::{NonZeroU8, NonZeroUsize};

fn average(total: u64, secrets: u64) -> f64 {
    rounded(total as f64 / secrets as f64)
}

/// To four places, which also hides how a machine rounds a logarithm.
fn rounded(figure: f64) -> f64 {
    (figure * 1e4).round() / 1e4 + 0.0
}

/// What `code next` finds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum NextGuess {
    /// The best guesses.
    Ranked(RankedGuesses),
    /// There is none.
    None {
        /// Why not.
        #[serde(flatten)]
        why: NoGuess,
        /// Always null.
        guess: (),
    },
}

impl Finding for NextGuess {
    fn outcome(&self) -> Outcome {
        match self {
            Self::Ranked(ranked) if ranked.out_of_time => Outcome::Undecided,
            Self::Ranked(_) => Outcome::Answered,
            Self::None { why, .. } => why.verdict().into(),
        }
    }
}

/// The best next guesses, and what they were judged on.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RankedGuesses {
    /// The best of them.
    #[serde(flatten)]
    pub best: RatedGuess,
    /// How many secrets fit the clues, unless only a sample of them was used.
    pub secrets: Option<u64>,
    /// The size of that sample.
    pub sample: Option<u64>,
    /// What made a guess good.
    pub by: Measure,
    /// Whether the best guess is proved best to the end of the game.
    pub optimal: bool,
    /// Whether every guess was tried against every secret.
    pub exhaustive: bool,
    /// The guesses, best first.
    pub guesses: Vec<RatedGuess>,
    /// Whether time ran out.
    pub out_of_time: bool,
    /// Whether only some of the guesses or secrets were to be tried.
    pub sampled: bool,
    /// Whether the request named the measure.
    pub by_request: bool,
}

impl RankedGuesses {
    pub fn new(game: &Game, advice: &Advice, by_request: bool) -> Self {
        let rate = |suggestion| RatedGuess::new(game, advice, suggestion);
        let guesses: Vec<RatedGuess> = advice.guesses.iter().map(rate).collect();
        let all_secrets = advice.basis != AdviceBasis::SomeSecrets;
        Self {
            best: guesses[0].clone(),
            secrets: all_secrets.then_some(advice.secrets),
            sample: (!all_secrets).then_some(advice.secrets),
            by: advice.measure,
            optimal: advice.measure.looks_ahead() && !advice.out_of_budget,
            exhaustive: advice.basis == AdviceBasis::Everything && !advice.out_of_budget,
            guesses,
            out_of_time: advice.out_of_budget,
            sampled: advice.basis != AdviceBasis::Everything,
            by_request,
        }
    }
}

/// A guess, and how it splits the secrets.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RatedGuess {
    /// The guess.
    pub guess: String,
    /// The most secrets that a reply can leave, unless they were sampled.
    pub worst: Option<u64>,
    /// Whether it can be the secret.
    pub can_win: bool,
    /// The secrets left on average, unless they were sampled.
    pub expected_size: Option<f64>,
    /// The information in the reply, in bits.
    pub entropy: f64,
    /// Each reply that it can get.
    pub parts: Vec<ReplyCount>,
    /// By the optimal measure: the guesses to the end of the game, summed over the secrets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<u64>,
    /// That total, for each secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<f64>,
    /// By the worst case: the most guesses to the end of the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u64>,
}

impl RatedGuess {
    fn new(game: &Game, advice: &Advice, suggestion: &Suggestion) -> Self {
        let parts = suggestion.parts.iter().map(|&(reply, count)| ReplyCount { reply, count });
        let shares = parts.clone().map(|part| part.count as f64 / advice.secrets as f64);
        let total = suggestion.cost.filter(|_| advice.measure == Measure::Optimal);
        let mut rated = Self {
            guess: game.spell(&suggestion.guess),
            worst: None,
            can_win: suggestion.can_win,
            expected_size: None,
            entropy: rounded(shares.map(|share| -share * share.log2()).sum()),
            parts: parts.collect(),
            total,
            average: total.map(|total| average(total, advice.secrets)),
            depth: suggestion.cost.filter(|_| total.is_none()),
        };
        if advice.basis != AdviceBasis::SomeSecrets {
            rated.worst = Some(rated.largest_part());
            rated.expected_size = Some(rated.expected_part());
        }
        rated
    }

    /// Of the secrets that were used, be they a sample or all.
    pub(crate) fn largest_part(&self) -> u64 {
        self.parts.iter().map(|part| part.count).max().unwrap_or(0)
    }

    pub(crate) fn expected_part(&self) -> f64 {
        let counts = self.parts.iter().map(|part| part.count);
        average(counts.clone().map(|count| count * count).sum(), counts.sum())
    }
}

/// A reply, and how many secrets give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ReplyCount {
    /// The reply.
    #[serde(flatten)]
    pub reply: Feedback,
    /// The secrets that give it.
    pub count: u64,
}

/// What `code strategy` finds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum WholeStrategy {
    /// Some secret may fit the clues, and a tree was looked for.
    Searched(Box<SearchedTree>),
    /// No secret fits them.
    NoSecret {
        /// Why not.
        #[serde(flatten)]
        why: NoGuess,
        /// Always 0.
        secrets: u64,
        /// Always false.
        optimal: bool,
    },
}

impl Finding for WholeStrategy {
    fn outcome(&self) -> Outcome {
        let Self::Searched(searched) = self else { return Outcome::Impossible };
        match searched.ending {
            Ending::Impossible => Outcome::Impossible,
            Ending::OutOfBudget => Outcome::Undecided,
            _ if searched.guess.is_none() => Outcome::Undecided,
            _ => Outcome::Answered,
        }
    }
}

/// The best tree that was found, and what is proved about all trees within the limits.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SearchedTree {
    /// How the search ended.
    pub ending: Ending,
    /// How many secrets fit the clues, unless time ran out before they were found.
    pub secrets: Option<u64>,
    /// The tree's guesses, summed over the secrets.
    pub total: Option<u64>,
    /// Its most guesses for any secret.
    pub depth: Option<usize>,
    /// Whether no tree within the limits is better.
    pub optimal: bool,
    /// What made a guess good.
    pub by: Measure,
    /// Its guesses for each secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<f64>,
    /// How many secrets it finds with one guess, with two, and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub histogram: Vec<u64>,
    /// Its first guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// Why no tree exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Words>,
    /// No tree within the limits has a smaller total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_total: Option<u64>,
    /// No tree within the limits has a smaller depth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_depth: Option<usize>,
    /// Where a long proof was stopped, how far it had come for each reply to the first guess.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub branches: Vec<Branch>,
    /// And the other first guesses that may be better, one of each symmetric family.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_guesses: Vec<String>,
    /// A limit: only codes that can still be the secret are guessed.
    pub consistent: bool,
    /// A limit: every secret is found within so many guesses.
    pub max_depth: Option<NonZeroU8>,
    /// A limit: this is the first guess.
    pub first: Option<String>,
    /// How many guesses were tried at each step, if not all.
    pub width: Option<NonZeroUsize>,
    /// The whole tree, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<SpeltTree>,
}

/// A decision tree, with its guesses as players write them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SpeltTree {
    /// The guess to make.
    pub guess: String,
    /// What follows each reply that is not a win. In JSON a reply is "exact,misplaced".
    #[serde(serialize_with = "by_reply")]
    #[schemars(with = "std::collections::BTreeMap<String, SpeltTree>")]
    pub replies: Vec<(Feedback, SpeltTree)>,
}

impl SpeltTree {
    pub fn new(game: &Game, tree: &Tree) -> Self {
        let replies = tree.replies.iter().map(|(reply, next)| (*reply, Self::new(game, next)));
        Self { guess: game.spell(&tree.guess), replies: replies.collect() }
    }
}

fn by_reply<S: Serializer>(replies: &[(Feedback, SpeltTree)], out: S) -> Result<S::Ok, S::Error> {
    let key = |reply: &Feedback| format!("{},{}", reply.exact, reply.misplaced);
    out.collect_map(replies.iter().map(|(reply, next)| (key(reply), next)))
}

/// What `code replay` finds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReplayedTree {
    /// Whether the tree finds every secret as it claims, unless time ran out.
    pub valid: Option<bool>,
    /// What a sound tree takes.
    #[serde(flatten)]
    pub cost: Option<TreeCost>,
    /// A sound tree, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<SpeltTree>,
    /// What is wrong with one that is not. A code is the positions of its symbols in the alphabet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Flaw>,
    /// What is wrong with it, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Words>,
}

impl Finding for ReplayedTree {
    fn outcome(&self) -> Outcome {
        match self.valid {
            Some(true) => Outcome::Answered,
            Some(false) => Outcome::Impossible,
            None => Outcome::Undecided,
        }
    }
}

/// The guesses that a tree takes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct TreeCost {
    /// How many secrets it finds.
    pub secrets: u64,
    /// Its guesses, summed over them.
    pub total: u64,
    /// Its guesses for each.
    pub average: f64,
    /// Its most guesses for any.
    pub depth: usize,
    /// How many it finds with one guess, with two, and so on.
    pub histogram: Vec<u64>,
}

impl TreeCost {
    pub fn new(histogram: &[u64]) -> Self {
        let secrets = histogram.iter().sum();
        let total = histogram.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum();
        let (average, depth) = (average(total, secrets), histogram.len());
        Self { secrets, total, average, depth, histogram: histogram.to_vec() }
    }
}
