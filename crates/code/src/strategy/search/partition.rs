//! The cost of one guess: the parts that it leaves, bounded ever more closely.

use super::choices::Expanded;
use super::resume::KEPT;
use super::state::{BranchAndBound, RELABELLED, Subproblem};
use crate::kernel::{Split, WIN};
use crate::strategy::bound::Cost;
use crate::strategy::memory::cache::{BoundStage, CostBound, SetHash};
use rayon::prelude::*;
use scorebook_base::OutOfBudget;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A smaller part is quicker to settle than to look up.
const REMEMBERED: usize = 6;
/// The parts of a set this large are worth handing to other threads.
const SHARED: usize = 200;
/// The secrets split between two looks at the clock.
const PATIENCE: usize = 4_000;

/// A way to raise a part's bound, short of a search.
#[derive(Clone, Copy)]
enum Step {
    Recall,
    LookAhead(BoundStage),
}

/// The steps and the sizes of part that they take, from the most gain for the time to the least.
/// A large part's reach is dear, and seldom much under that of the whole set.
const STEPS: [(Step, Range<usize>); 7] = [
    (Step::LookAhead(BoundStage::Inspected), 0..32),
    (Step::Recall, REMEMBERED..RELABELLED),
    (Step::LookAhead(BoundStage::Reached), 32..64),
    (Step::LookAhead(BoundStage::Reached), 0..RELABELLED),
    (Step::Recall, RELABELLED..usize::MAX),
    (Step::LookAhead(BoundStage::Reached), RELABELLED..usize::MAX),
    (Step::LookAhead(BoundStage::Counted), 0..usize::MAX),
];

/// Hears the size of each part that took a search.
pub(crate) type Listener<'a> = &'a (dyn Fn(usize) + Sync);

/// A part of three secrets or more.
struct Part {
    reply: usize,
    size: usize,
    known: CostBound,
    /// None until it is needed.
    key: Option<SetHash>,
}

/// Room to split a set in, kept from one guess to the next.
#[derive(Default)]
pub(crate) struct Partition {
    split: Split,
    /// The size and the reply of each part, as one number to sort by.
    order: Vec<u32>,
    /// Largest first.
    parts: Vec<Part>,
    members: Vec<u32>,
    unpaid: usize,
}

impl Partition {
    /// Gives the bound that follows from the sizes of the parts.
    fn tally(&mut self, search: &BranchAndBound, expanded: &Expanded, at: usize) -> Cost {
        let Self { split, order, parts, .. } = self;
        split.replies.clear();
        expanded.score(&search.space.codes, at, &mut split.replies);
        split.sort(&search.space.codes);
        order.resize(split.sizes.len(), 0);
        let (mut total, mut count) = (expanded.set.len() as Cost, 0);
        for (reply, &size) in split.sizes.iter().enumerate().skip(WIN + 1) {
            total += expanded.sized[size as usize].lower;
            order[count] = size << 8 | reply as u32;
            count += usize::from(size > 2);
        }
        order[..count].sort_unstable_by(|a, b| b.cmp(a));
        parts.clear();
        parts.extend(order[..count].iter().map(|&part| {
            let (reply, size) = (part as usize & 0xff, part as usize >> 8);
            Part { reply, size, known: expanded.sized[size], key: None }
        }));
        total
    }
}

impl Part {
    fn is_unsettled(&self) -> bool {
        self.known.stage != BoundStage::Exact
    }

    fn gather<'m>(
        &self,
        expanded: &Expanded,
        split: &Split,
        members: &'m mut Vec<u32>,
    ) -> &'m [u32] {
        members.clear();
        split.part(self.reply, |at| members.push(expanded.set[at]));
        members
    }

    fn key(&mut self, search: &BranchAndBound, expanded: &Expanded, split: &Split) -> SetHash {
        let depth = expanded.depth.after_a_guess();
        let key = self.key.unwrap_or_else(|| {
            if search.relabels(self.size) {
                return search.cache_key(self.gather(expanded, split, &mut Vec::new()), depth);
            }
            let mut key = SetHash::at(depth);
            split.part(self.reply, |at| key = key + expanded.keys[at]);
            key
        });
        *self.key.insert(key)
    }
}

impl BranchAndBound<'_> {
    /// The cost of a set when the guess at `at` comes first.
    ///
    /// Most guesses are poor, and are refuted by cheap bounds on their largest parts before any
    /// part is searched.
    pub(crate) fn try_guess(
        &self,
        expanded: &Expanded,
        at: usize,
        limit: Cost,
        (split, solved): (&mut Partition, Listener),
    ) -> Result<Cost, OutOfBudget> {
        split.unpaid += expanded.set.len() + 25;
        if split.unpaid >= PATIENCE {
            self.spend(8 * std::mem::take(&mut split.unpaid))?;
        }
        let mut total = split.tally(self, expanded, at);
        let mut steps = STEPS;
        // Inspection goes first only where it may be enough. Either order gives true bounds.
        if total + 2 * split.parts.len() as Cost + 2 < limit {
            steps.swap(0, 1);
        }
        for step in steps {
            if total >= limit {
                return Ok(total);
            }
            total = self.bound_parts(expanded, split, step, (total, limit))?;
        }
        for sharing in [true, false] {
            if total < limit {
                total = self.search_parts(expanded, split, (total, limit), sharing, solved)?;
            }
        }
        Ok(total)
    }

    /// Takes a step on each part of its sizes until `total` reaches `limit`, and gives the new total.
    #[inline]
    fn bound_parts(
        &self,
        expanded: &Expanded,
        Partition { split, parts, members, .. }: &mut Partition,
        (step, sizes): (Step, Range<usize>),
        (mut total, limit): (Cost, Cost),
    ) -> Result<Cost, OutOfBudget> {
        let (candidates, depth) = (&*expanded.candidates, expanded.depth.after_a_guess());
        let is_due = |part: &&mut Part| sizes.contains(&part.size) && part.is_unsettled();
        if matches!(step, Step::Recall) && sizes.end <= RELABELLED {
            for part in parts.iter_mut().filter(is_due) {
                self.warm(part.key(self, expanded, split), part.size);
            }
        }
        for part in parts.iter_mut().filter(is_due) {
            let before = part.known.lower;
            match step {
                Step::Recall => {
                    self.recall(part.key(self, expanded, split), part.size, &mut part.known);
                    // A resumed search must know these too, or it shares out what is not lacking.
                    if part.size >= KEPT && self.space.checkpoint.is_some() {
                        let set = part.gather(expanded, split, members);
                        self.recall_saved(Subproblem { candidates, set, depth }, &mut part.known);
                    }
                }
                Step::LookAhead(stage) if self.repays(part.size, &part.known, stage) => {
                    let set = part.gather(expanded, split, members);
                    self.look_ahead(Subproblem { candidates, set, depth }, &mut part.known, stage)?;
                    // An inspection is quicker to do again than to remember.
                    if stage > BoundStage::Inspected && part.size >= REMEMBERED {
                        self.remember(part.key(self, expanded, split), part.size, part.known);
                    }
                }
                Step::LookAhead(_) => continue,
            }
            total += part.known.lower - before;
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// Searches each unsettled part until `total` reaches `limit`, and gives the new total.
    ///
    /// The last few steps up to a part's true cost take the most work. So where little is lacking,
    /// `sharing` asks each part for only a share of it, by the root of its size. The smallest go
    /// first, since they are cheap to settle, and what they cannot give falls to the others.
    fn search_parts(
        &self,
        expanded: &Expanded,
        Partition { split, parts, .. }: &mut Partition,
        (total, limit): (Cost, Cost),
        sharing: bool,
        solved: Listener,
    ) -> Result<Cost, OutOfBudget> {
        let weight = |part: &Part| part.size.isqrt() as u64;
        let unsettled = AtomicU64::new(parts.iter().filter(|p| p.is_unsettled()).map(weight).sum());
        let total = AtomicU64::new(total);
        let search = |part: &mut Part| {
            let mut share = limit.saturating_sub(total.load(Relaxed));
            if share == 0 {
                return Ok(());
            } else if sharing && share < expanded.set.len() as Cost {
                share = (share * weight(part)).div_ceil(unsettled.load(Relaxed));
            }
            let (mut members, before) = (Vec::new(), part.known.lower);
            let (key, set) =
                (part.key(self, expanded, split), part.gather(expanded, split, &mut members));
            self.solve(expanded.part(set), key, &mut part.known, before + share)?;
            total.fetch_add(part.known.lower - before, Relaxed);
            unsettled.fetch_sub(weight(part), Relaxed);
            solved(if sharing { set.len() } else { 0 });
            Ok(())
        };
        let mut parts = parts.iter_mut().rev().filter(|part| part.is_unsettled());
        if expanded.set.len() >= SHARED && self.has_threads() {
            parts.par_bridge().try_for_each(search)?;
        } else {
            parts.try_for_each(search)?;
        }
        Ok(total.into_inner())
    }
}
