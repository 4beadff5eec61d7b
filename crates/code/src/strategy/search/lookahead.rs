//! Bounds on a set's cost from one pass over the guesses, with no search.

use super::state::{BranchAndBound, Subproblem};
use crate::kernel::{AnagramScan, GuessPool, LANES, Prefilter, WIN};
use crate::strategy::bound::{Cost, Depth, NEVER};
use crate::strategy::memory::cache::{BoundStage, CostBound};
use crate::strategy::one_reply::heuristic::Admit;
use scorebook_base::OutOfBudget;

impl BranchAndBound<'_> {
    pub(crate) fn admit(&self) -> Admit {
        if self.space.consistent { Admit::Winners } else { Admit::All }
    }

    fn anagram_scan<'s>(
        &'s self,
        pool: &'s GuessPool,
        secrets: &'s [u32],
        cap: u8,
    ) -> Option<AnagramScan<'s>> {
        Some(AnagramScan { codes: &self.space.codes, anagrams: pool.anagrams()?, secrets, cap })
    }

    /// The work of going over a pool once for each secret.
    fn scan_work(pool: &GuessPool) -> usize {
        if pool.anagrams().is_some() { pool.blocks().div_ceil(8) } else { pool.blocks() }
    }

    /// The greatest reach on `pool`, if it is at least `least`, stopping at `enough`.
    ///
    /// Of k secrets, a guess of reach k + 1 wins or leaves each alone, at a cost of 2k - 1. One of
    /// reach k costs 2k: it leaves each alone, or it can win and leaves one pair, which takes a
    /// third guess. Every other guess costs more. Either is recorded as exact, so the caller must
    /// have ruled out the first before it stops at the second.
    fn reach(
        &self,
        task: Subproblem,
        pool: &GuessPool,
        (least, enough): (u8, u8),
        known: &mut CostBound,
    ) -> Result<u8, OutOfBudget> {
        let (size, admit, mut most) = (task.set.len(), self.admit(), least.saturating_sub(1));
        let mut next = least;
        let mut visit = |_, reach, wins| {
            if !admit.allows(wins) {
                return Some(next);
            }
            most = most.max(reach);
            if usize::from(reach) == size && wins && task.depth < Depth(3) {
                next = reach;
                return Some(next);
            }
            if usize::from(reach) >= size {
                known.lower = 3 * size as u64 - u64::from(reach);
                known.stage = BoundStage::Exact;
            }
            next = reach + 1;
            (reach < enough).then_some(next)
        };
        match self.anagram_scan(pool, task.set, 1) {
            Some(scan) => scan.visit(least.into(), &mut |guess, reach, sizes| {
                visit(guess as usize, reach as u8, sizes[WIN] > 0).map_or(u32::MAX, u32::from)
            }),
            None => self.space.scan(pool, task.set).by_reach(least, &mut visit)?,
        }
        Ok(most)
    }

    /// The least reach that takes an anagram of a secret, if a set of this size may have it.
    #[inline]
    fn high_reach(&self, size: usize, known: &CostBound) -> Option<u8> {
        let high = AnagramScan::low_reach(&self.space.codes) + 1;
        let may_have = high <= known.reach && usize::from(high) <= size;
        (may_have && self.space.anagram_pool(size).is_some()).then_some(high)
    }

    /// Whether bringing a set up to `stage` is likely to be worth the work.
    #[inline]
    pub(crate) fn repays(&self, size: usize, known: &CostBound, stage: BoundStage) -> bool {
        let (reach, thorough) = (usize::from(known.reach), self.aim.width(size).is_none());
        known.stage < stage
            && known.lower < NEVER
            && match stage {
                BoundStage::Inspected => {
                    (size < reach && known.lower < 2 * size as u64)
                        || self.high_reach(size, known).is_some()
                }
                BoundStage::Reached => {
                    // Among anagrams it is quick enough for a narrow search too.
                    let is_worth_it = || thorough || self.space.anagram_pool(size).is_some();
                    size <= reach || (size <= 20 * self.space.replies() && is_worth_it())
                }
                BoundStage::Counted => thorough && size > reach + 2,
                _ => true,
            }
    }

    /// Brings a set up to `stage`, or further. The stages that repay it must come in order.
    pub(crate) fn look_ahead(
        &self,
        task: Subproblem,
        known: &mut CostBound,
        stage: BoundStage,
    ) -> Result<(), OutOfBudget> {
        let size = task.set.len();
        let pool = self.space.anagram_pool(size).unwrap_or(task.candidates.widest());
        if stage == BoundStage::Counted {
            let mut least = NEVER;
            self.hopeful(task, pool, known.reach, NEVER, &mut |_, _, lower| {
                least = lower;
                if lower > known.lower { lower } else { 0 }
            })?;
            known.lower = known.lower.max(least);
        } else if let Some(high) = self.high_reach(size, known) {
            self.spend(size * size.div_ceil(LANES))?;
            self.bound_by_reach(task, pool, high, known)?;
        } else if stage == BoundStage::Inspected {
            known.lower = 2 * size as u64;
            self.reach(task, &task.candidates.inner, (size as u8, size as u8 + 1), known)?;
        }
        if stage == BoundStage::Reached && known.stage < stage {
            self.spend(size * Self::scan_work(pool))?;
            self.bound_by_reach(task, pool, 0, known)?;
        }
        known.stage = known.stage.max(stage);
        Ok(())
    }

    /// Takes in a set's reach if that is at least `least`, and else that it is less.
    fn bound_by_reach(
        &self,
        task: Subproblem,
        pool: &GuessPool,
        least: u8,
        known: &mut CostBound,
    ) -> Result<(), OutOfBudget> {
        let size = task.set.len();
        // A reach of one more than the size is ruled out once the bound has passed its cost.
        let most = usize::from(known.reach).min(size + usize::from(known.lower < 2 * size as u64));
        let reach = self.reach(task, pool, (least, most as u8), known)?;
        if known.stage != BoundStage::Exact {
            known.learn(self.sized(size, reach, task.depth));
            if reach >= least {
                known.stage = BoundStage::Reached;
                known.lower = if task.depth < Depth(3) { NEVER } else { known.lower };
            }
        }
        Ok(())
    }

    /// Visits each guess that splits the set, and whose parts' sizes allow a cost under `limit`,
    /// with its position, those sizes and that bound. `visit` gives the next limit; 0 stops.
    pub(crate) fn hopeful(
        &self,
        task: Subproblem,
        pool: &GuessPool,
        reach: u8,
        mut limit: Cost,
        visit: &mut dyn FnMut(usize, &[u32], Cost) -> Cost,
    ) -> Result<(), OutOfBudget> {
        let (size, admit, first) = (task.set.len(), self.admit(), limit);
        self.spend(3 * (size + 8) * Self::scan_work(pool))?;
        let bound = self.bound(reach, task.depth.after_a_guess());
        let mut costs: Vec<Cost> = (0..size).map(|part| bound.cost(part)).collect();
        let most = costs.iter().take(256).rposition(|&cost| cost < NEVER).unwrap_or(0);
        costs.push(NEVER);
        let mut offer = |at, sizes: &[u32], least: Cost| {
            let lower = size as u64 + sizes[1..].iter().map(|&s| costs[s as usize]).sum::<u64>();
            let lower = lower.max(least);
            if lower < limit && admit.allows(sizes[WIN] > 0) && pool.has(at) {
                limit = visit(at, sizes, lower);
            }
            limit
        };
        // Both filters are the first three levels of the bound, less what all guesses have in common.
        if let Some(scan) = self.anagram_scan(pool, task.set, reach) {
            let worth = |limit: Cost| (4 * size as u64 + 1).saturating_sub(limit) as u32;
            // A guess costs at least four for each secret less its worth, and the scan's figure for
            // that worth may rest on lower caps than `costs` does.
            scan.visit(worth(first), &mut |guess, most, sizes| {
                worth(offer(guess as usize, sizes, (4 * size as u64).saturating_sub(most.into())))
            });
            return Ok(());
        }
        let prefilter = Prefilter::Crowding { room: reach - 1, most: most as u8 };
        let figure = |limit: Cost| match limit {
            0 => 0,
            _ => (limit + self.space.replies() as u64 + 1).saturating_sub(3 * size as u64),
        };
        self.space.scan(pool, task.set).by_sizes(
            (&prefilter, figure(first)),
            (3 * size as u64 + 1).saturating_sub(first).min(255) as u8,
            &mut |at, sizes| figure(offer(at, sizes, 0)),
        )
    }
}
