//! The cost of one set of secrets, and its best tree.
//!
//! A set's cost is its size plus the costs of the parts that its best guess leaves. Every function
//! here takes a `limit`: a result under it is exact, and any other is only a lower bound. So the
//! order of work, the threads and what the cache remembers change the time but never a cost.

use super::choices::Expanded;
use super::partition::Partition;
use super::state::{BranchAndBound, Subproblem};
use crate::strategy::bound::{ANY, Cost, NEVER};
use crate::strategy::memory::cache::{BoundStage, CostBound, SetHash};
use crate::strategy::secrets::node::TreeNode;
use scorebook_base::OutOfBudget;

impl BranchAndBound<'_> {
    fn unexamined(&self, task: Subproblem) -> CostBound {
        self.sized(task.set.len(), self.space.bound(task.depth).reach, task.depth)
    }

    /// Prepares a set that a caller will try its own guesses on.
    pub fn open_whole<'t>(&self, task: Subproblem<'t>) -> Expanded<'t> {
        self.open(task, self.unexamined(task), ANY)
    }

    /// Whether some tree within the depth starts with the guess at `at`.
    pub fn has_a_tree(&self, expanded: &Expanded, at: usize) -> Result<bool, OutOfBudget> {
        let (saved, mut split) = (self.saved_work_of(expanded), Partition::default());
        Ok(self.try_or_resume(saved, expanded, at, ANY, (&mut split, &|_| ()))? < ANY)
    }

    /// Raises `known` until it is exact or reaches `limit`.
    pub fn solve(
        &self,
        task: Subproblem,
        key: SetHash,
        known: &mut CostBound,
        limit: Cost,
    ) -> Result<(), OutOfBudget> {
        let saved = self.saved_work_on(task);
        if let Some(proved) =
            saved.map(|saved| saved.proved()).filter(|proved| proved.settles(limit))
        {
            known.take(proved);
            self.remember(key, task.set.len(), *known);
            return Ok(());
        }
        let expanded = self.open(task, *known, limit);
        let mut best = limit;
        // A loose limit lets nearly every guess through, so a likely guess tightens it first.
        // Any guess would be sound, since all are tried after it.
        if self.aim.width(task.set.len()).is_none()
            && limit - known.lower > 2 + task.set.len() as u64 / 20
        {
            let likeliest = self.likely(&expanded, limit)?;
            best = self.best_guess(&expanded, &likeliest, limit)?.map_or(limit, |(cost, _)| cost);
        }
        if best > known.lower {
            let choices = self.choices(&expanded, best)?;
            best = self.best_guess(&expanded, &choices, best)?.map_or(best, |(cost, _)| cost);
        }
        if best < limit {
            known.stage = BoundStage::Exact;
        }
        known.lower = if best > ANY / 2 { NEVER } else { best };
        self.remember(key, task.set.len(), *known);
        saved.inspect(|saved| saved.close(known.proved()));
        Ok(())
    }

    /// A set's key, and all that is known of it short of a search.
    pub fn examined(&self, task: Subproblem) -> Result<(SetHash, CostBound), OutOfBudget> {
        let (key, mut known) = (self.cache_key(task.set, task.depth), self.unexamined(task));
        self.recall(key, task.set.len(), &mut known);
        for stage in [BoundStage::Inspected, BoundStage::Reached, BoundStage::Counted] {
            if self.repays(task.set.len(), &known, stage) {
                self.look_ahead(task, &mut known, stage)?;
                self.remember(key, task.set.len(), known);
            }
        }
        Ok((key, known))
    }

    /// The best tree that starts with `guess`, which has been found to have one.
    pub fn tree(&self, expanded: &Expanded, guess: u32) -> Result<TreeNode, OutOfBudget> {
        TreeNode::new(self.space, expanded.set, guess, |set| {
            Ok(self.tree_under(expanded.part(set), ANY)?.expect("a set that was solved"))
        })
    }

    /// The best tree for a set, if it costs less than `limit`.
    pub fn tree_under(
        &self,
        task: Subproblem,
        limit: Cost,
    ) -> Result<Option<TreeNode>, OutOfBudget> {
        let (key, mut known) = self.examined(task)?;
        if known.stage != BoundStage::Exact && known.lower < limit {
            self.solve(task, key, &mut known, limit)?;
        }
        if known.lower >= limit {
            return Ok(None);
        }
        let limit = if self.aim.any_tree { ANY } else { known.lower + 1 };
        let expanded = self.open(task, known, limit);
        let choices = self.choices(&expanded, limit)?;
        let (_, first) =
            self.best_guess(&expanded, &choices, limit)?.expect("a set that was solved");
        self.tree(&expanded, expanded.pool.guess(choices[first].at)).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::super::aim::Aim;
    use super::*;
    use crate::strategy::bound::Depth;
    use crate::strategy::secrets::candidates::Candidates;
    use crate::strategy::secrets::space::Space;
    use crate::{Game, Repeats};
    use scorebook_base::Budget;

    /// The games that the oracles can play are too small to be searched by anagrams.
    #[test]
    fn anagrams_change_no_cost() {
        let (mut random, budget) = (fastrand::Rng::with_seed(4), Budget::unlimited());
        for (length, symbols, repeats) in [
            (5, "123456", Repeats::Always),
            (6, "1234", Repeats::Always),
            (5, "12345678", Repeats::Never),
        ] {
            let game = Game::new(length, symbols, repeats).unwrap();
            let spaces = [(); 2].map(|()| Space::new(&game, &[], false, &budget).ok().unwrap());
            spaces[1].by_anagrams.get_or_init(|| None);
            assert!(spaces[0].anagram_pool(1).is_some());
            let candidates = Candidates::whole(&spaces[0]);
            for round in 0..24 {
                let (mut set, size) =
                    (spaces[0].secrets.clone(), random.usize(14..[24, 160][round % 2]));
                while set.len() > 3 * size {
                    let mut parts =
                        spaces[0].parts(random.u32(..spaces[0].codes.count() as u32), &set);
                    parts.retain(|part| part.len() >= size);
                    set = random.choice(parts).unwrap_or(set[..size].to_vec());
                }
                set = random.choose_multiple(set, size);
                set.sort_unstable();
                let depth =
                    [Depth::UNLIMITED, Depth(3), Depth(2 + u8::from(size > 24) * 2)][round % 3];
                let task = Subproblem { candidates: &candidates, set: &set, depth };
                let totals = spaces.each_ref().map(|space| {
                    let tree = BranchAndBound::new(space, Aim::default()).tree_under(task, ANY);
                    tree.unwrap().map(|tree| (tree.total, tree.guess))
                });
                assert_eq!(totals[0], totals[1], "{length} places, round {round}");
            }
        }
    }
}
