//! The lower bound over all openings, raised best first while better trees are sought.
//!
//! An opening costs at least the number of secrets plus the bounds of its parts. Each step takes
//! the lowest opening, and raises the part whose last step gained the most for its time.

use super::choices::{Expanded, Move};
use super::state::BranchAndBound;
use crate::strategy::bound::{Cost, Proved};
use crate::strategy::memory::cache::{BoundStage, CostBound, SetHash};
use scorebook_base::OutOfBudget;
use std::time::Duration;
use web_time::Instant;

/// A step asks one guess more for each so many secrets of a part.
const SECRETS_A_GUESS: usize = 32;

pub(crate) struct RootBound<'a> {
    search: BranchAndBound<'a>,
    expanded: Expanded<'a>,
    openings: Vec<Opening>,
}

struct Opening {
    guess: u32,
    lower: Cost,
    /// None until it has been the lowest.
    parts: Vec<BoundedPart>,
}

struct BoundedPart {
    reply: usize,
    set: Vec<u32>,
    key: SetHash,
    known: CostBound,
    /// The time that its last step took for each guess that it added to the bound. A paused
    /// step that has already taken longer counts in its place.
    time_per_gain: Duration,
    /// The time spent on a step that was paused.
    spent: Duration,
}

impl<'a> RootBound<'a> {
    /// `openings` are all that can beat the best tree, and `search` is complete.
    pub fn new(
        search: BranchAndBound<'a>,
        (expanded, openings): (Expanded<'a>, Vec<Move>),
    ) -> Self {
        let saved = search.saved_work_of(&expanded);
        let opening = |Move { at, lower }| {
            let guess = expanded.pool.guess(at);
            let kept = saved.map_or(0, |saved| saved.proved_of(guess).lower);
            Opening { guess, lower: lower.max(kept), parts: Vec::new() }
        };
        Self { openings: openings.into_iter().map(opening).collect(), search, expanded }
    }

    /// No tree costs less than this, given one that costs `best`.
    pub fn least(&self, best: Cost) -> Cost {
        self.openings.iter().map(|opening| opening.lower).fold(best, Cost::min)
    }

    /// The openings that may cost less than `best`, the most promising first.
    pub fn under(&self, best: Cost) -> impl Iterator<Item = u32> {
        self.openings.iter().filter(move |one| one.lower < best).map(|one| one.guess)
    }

    /// Takes in what the proof has shown of a whole opening.
    pub fn learn(&mut self, guess: u32, lower: Cost) {
        let own = self.openings.iter_mut().filter(|one| one.guess == guess);
        own.for_each(|one| one.lower = one.lower.max(lower));
    }

    /// Splits an opening into its parts now, and not only once it is the lowest.
    pub fn follow(&mut self, guess: u32) -> Result<(), OutOfBudget> {
        let mut unsplit =
            self.openings.iter_mut().filter(|one| one.guess == guess && one.parts.is_empty());
        unsplit.try_for_each(|opening| opening.split(&self.search, &self.expanded))
    }

    /// Takes in what other searches have proved of the parts. It needs no budget.
    pub fn catch_up(&mut self) {
        let Self { search, expanded, openings } = self;
        for opening in openings.iter_mut().filter(|opening| !opening.parts.is_empty()) {
            for BoundedPart { set, key, known, .. } in &mut opening.parts {
                search.recall(*key, set.len(), known);
                search.recall_saved(expanded.part(set), known);
            }
            opening.add_up(search, expanded);
        }
    }

    /// Each reply to an opening, with how many secrets give it and the bound on their cost.
    pub fn parts(&self, guess: u32) -> impl Iterator<Item = (usize, usize, Cost)> {
        let own = self.openings.iter().filter(move |opening| opening.guess == guess);
        own.flat_map(|opening| &opening.parts)
            .map(|part| (part.reply, part.set.len(), part.known.lower))
    }

    /// Works until `end`, or until the bound can rise no more.
    pub fn raise(&mut self, best: Cost, end: Instant) -> Result<(), OutOfBudget> {
        self.catch_up();
        self.search.until = Some(end);
        let raised = self.raise_the_lowest(best);
        self.search.until = None;
        raised
    }

    fn raise_the_lowest(&mut self, best: Cost) -> Result<(), OutOfBudget> {
        let Self { search, expanded, openings } = self;
        while let Some(opening) =
            openings.iter_mut().filter(|o| o.lower < best).min_by_key(|o| o.lower)
        {
            search.spend(0)?;
            let unsettled =
                opening.parts.iter_mut().filter(|part| part.known.stage != BoundStage::Exact);
            if let Some(part) = unsettled.min_by_key(|part| part.time_per_gain) {
                part.raise(search, expanded)?;
                opening.add_up(search, expanded);
            } else if opening.parts.is_empty() && expanded.set.len() > 1 {
                opening.split(search, expanded)?;
            } else {
                break;
            }
        }
        Ok(())
    }
}

impl Opening {
    fn split(&mut self, search: &BranchAndBound, whole: &Expanded) -> Result<(), OutOfBudget> {
        let part = |(reply, set): (usize, Vec<u32>)| {
            let (key, mut known) = search.examined(whole.part(&set))?;
            search.recall_saved(whole.part(&set), &mut known);
            let (time_per_gain, spent) = Default::default();
            Ok(BoundedPart { reply, set, key, known, time_per_gain, spent })
        };
        let branches = search.space.branches(self.guess, whole.set);
        self.parts = branches.map(part).collect::<Result<_, _>>()?;
        self.add_up(search, whole);
        Ok(())
    }

    fn add_up(&mut self, search: &BranchAndBound, whole: &Expanded) {
        let parts: Cost = self.parts.iter().map(|part| part.known.lower).sum();
        self.lower = self.lower.max(whole.set.len() as Cost + parts);
        let proved = Proved { lower: self.lower, is_exact: false };
        search.saved_work_of(whole).inspect(|saved| saved.keep_guess(self.guess, proved));
    }
}

impl BoundedPart {
    fn raise(&mut self, search: &BranchAndBound, whole: &Expanded) -> Result<(), OutOfBudget> {
        let task = whole.part(&self.set);
        let (start, step) = (Instant::now(), task.set.len().div_ceil(SECRETS_A_GUESS) as u32);
        let limit = self.known.lower + Cost::from(step);
        let solved = search.solve(task, self.key, &mut self.known, limit);
        self.spent += start.elapsed();
        self.time_per_gain = match solved {
            Ok(()) => std::mem::take(&mut self.spent) / step,
            Err(OutOfBudget) => self.time_per_gain.max(self.spent / step),
        };
        solved
    }
}

#[cfg(test)]
mod tests {
    use super::super::aim::Aim;
    use super::super::state::Subproblem;
    use super::*;
    use crate::strategy::bound::{ANY, Depth};
    use crate::strategy::secrets::candidates::Candidates;
    use crate::strategy::secrets::space::Space;
    use crate::{Game, Repeats};
    use scorebook_base::Budget;

    #[test]
    fn the_bound_rises_to_the_published_optimum_and_no_further() {
        for (length, symbols, repeats, consistent, depth, optimum) in [
            (3, "123456789", Repeats::Never, false, Depth::UNLIMITED, 2337),
            (4, "123456", Repeats::Always, true, Depth::UNLIMITED, 5660),
            (4, "123456", Repeats::Always, false, Depth(5), 5626),
        ] {
            let (game, budget) =
                (Game::new(length, symbols, repeats).unwrap(), Budget::unlimited());
            let space = Space::new(&game, &[], consistent, &budget).ok().unwrap();
            let (candidates, search) =
                (Candidates::whole(&space), BranchAndBound::new(&space, Aim::default()));
            let whole = search.open_whole(Subproblem {
                candidates: &candidates,
                set: &space.secrets,
                depth,
            });
            let openings = search.choices(&whole, ANY).unwrap();
            let mut root_bound = RootBound::new(search, (whole, openings));
            assert!(root_bound.least(ANY) < optimum);
            let mut turn = Duration::from_micros(50);
            while root_bound.raise(ANY, Instant::now() + turn).is_err() {
                turn += turn / 4;
            }
            assert_eq!(root_bound.least(ANY), optimum);
        }
    }
}
