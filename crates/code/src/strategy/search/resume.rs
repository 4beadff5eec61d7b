//! What a search takes from its checkpoint, and what it leaves there.

use super::choices::Expanded;
use super::partition::{Listener, Partition};
use super::state::{BranchAndBound, Subproblem};
use super::widening::FEW_SO_LARGE;
use crate::strategy::bound::{Cost, Proved};
use crate::strategy::memory::cache::{CostBound, SetHash};
use crate::strategy::memory::checkpoint::{Checkpoint, SetWork};
use scorebook_base::OutOfBudget;
use std::time::Duration;
use web_time::Instant;

/// A smaller set is always quick to search again.
pub(crate) const KEPT: usize = 200;
/// Work that took less than this is not saved, which keeps the checkpoint small. A resumed search
/// does it again: at most one set for each level, and some thousands of guesses for each set.
const FOR_A_SET: Duration = Duration::from_millis(500);
const FOR_A_GUESS: Duration = Duration::from_millis(2);

/// One set's place in a checkpoint.
#[derive(Clone, Copy)]
pub(crate) struct SavedWork<'a> {
    checkpoint: &'a Checkpoint,
    key: SetHash,
    opened: Instant,
    is_large: bool,
}

impl SavedWork<'_> {
    /// Reads the set's entry, if it has one.
    fn read<T>(&self, look: impl FnOnce(&SetWork) -> T) -> Option<T> {
        self.checkpoint.read().sets.get(&self.key).map(look)
    }

    fn write(&self, change: impl FnOnce(&mut SetWork)) {
        change(self.checkpoint.write().sets.entry(self.key).or_default());
    }

    pub fn proved(&self) -> Proved {
        self.read(|set| set.own).unwrap_or_default()
    }

    pub fn proved_of(&self, guess: u32) -> Proved {
        self.read(|set| set.guesses.get(&guess).copied()).flatten().unwrap_or_default()
    }

    pub fn keep_guess(&self, guess: u32, proved: Proved) {
        self.write(|set| set.guesses.entry(guess).or_default().learn(proved));
    }

    /// The set's own bound takes the place of its guesses'. A large set keeps those that are higher,
    /// since a small step of the root bound may come in the middle of hours of work on them.
    pub fn keep(&self, proved: Proved) {
        self.write(|set| {
            set.own.learn(proved);
            let own = set.own;
            set.guesses
                .retain(|_, guess| self.is_large && !own.is_exact && guess.lower > own.lower);
        });
    }

    /// Keeps the set's bound only if the work on it was slow, in this run or an earlier one.
    pub fn close(&self, proved: Proved) {
        let is_begun = self.read(|set| set.own.lower > 0 || set.guesses.len() > 20);
        match is_begun {
            _ if self.opened.elapsed() >= FOR_A_SET => self.keep(proved),
            Some(true) => self.keep(proved),
            Some(false) => _ = self.checkpoint.write().sets.remove(&self.key),
            None => {}
        }
    }
}

impl<'a> BranchAndBound<'a> {
    /// Where the work on a set with this key is kept, if it is.
    pub(crate) fn saved_work(
        &self,
        size: usize,
        key: impl FnOnce() -> SetHash,
    ) -> Option<SavedWork<'a>> {
        let checkpoint = self.space.checkpoint.filter(|_| size >= KEPT)?;
        let key = key() + SetHash::random(!self.aim.meaning(size));
        let is_large = size >= self.space.secrets.len() / FEW_SO_LARGE;
        Some(SavedWork { checkpoint, key, opened: Instant::now(), is_large })
    }

    pub(crate) fn saved_work_on(&self, task: Subproblem) -> Option<SavedWork<'a>> {
        self.saved_work(task.set.len(), || self.key(task.set, task.depth))
    }

    pub(crate) fn saved_work_of(&self, expanded: &Expanded) -> Option<SavedWork<'a>> {
        self.saved_work(expanded.set.len(), || self.key(expanded.set, expanded.depth))
    }

    /// Adds to `known` what the checkpoint has proved of a set.
    pub(crate) fn recall_saved(&self, task: Subproblem, known: &mut CostBound) {
        self.saved_work_on(task).inspect(|saved| known.take(saved.proved()));
    }

    /// As [`try_guess`](Self::try_guess), with the set's saved work.
    #[inline]
    pub(crate) fn try_or_resume(
        &self,
        saved: Option<SavedWork>,
        expanded: &Expanded,
        at: usize,
        limit: Cost,
        scratch: (&mut Partition, Listener),
    ) -> Result<Cost, OutOfBudget> {
        let Some(saved) = saved else { return self.try_guess(expanded, at, limit, scratch) };
        let (guess, start) = (expanded.pool.guess(at), Instant::now());
        let proved = saved.proved_of(guess);
        if proved.settles(limit) {
            return Ok(proved.lower);
        }
        let cost = self.try_guess(expanded, at, limit, scratch)?;
        if start.elapsed() >= FOR_A_GUESS {
            saved.keep_guess(guess, Proved::under(limit, cost));
        }
        Ok(cost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_step_keeps_the_higher_bounds_of_a_large_sets_guesses() {
        let (checkpoint, key) = (Checkpoint::default(), SetHash::default());
        let saved =
            SavedWork { checkpoint: &checkpoint, key, opened: Instant::now(), is_large: true };
        let at_least = |lower| Proved { lower, is_exact: false };
        saved.keep_guess(1, at_least(900));
        saved.keep_guess(2, at_least(700));
        saved.keep(at_least(700));
        assert_eq!([1, 2].map(|guess| saved.proved_of(guess).lower), [900, 0]);
        saved.keep(Proved { lower: 800, is_exact: true });
        assert_eq!(saved.proved_of(1).lower, 0);
    }
}
