//! What all the steps of one branch and bound share: its aim, its cache and its limits.

use super::aim::Aim;
use crate::strategy::bound::{CapacityBound, Depth};
use crate::strategy::memory::cache::{BoundStage, Cache, CostBound, SetHash};
use crate::strategy::one_reply::heuristic::Heuristic;
use crate::strategy::secrets::candidates::Candidates;
use crate::strategy::secrets::space::Space;
use scorebook_base::OutOfBudget;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use web_time::Instant;

/// A smaller set is as quick to bound again as to relabel.
pub(crate) const RELABELLED: usize = 96;

pub(crate) struct BranchAndBound<'a> {
    pub space: &'a Space<'a>,
    pub aim: Aim,
    pub promise: Heuristic,
    pub cache: Arc<Cache>,
    /// When to pause, as if the budget had run out.
    pub until: Option<Instant>,
    worked: AtomicU64,
}

/// A set of secrets to solve.
#[derive(Clone, Copy)]
pub(crate) struct Subproblem<'a> {
    pub candidates: &'a Candidates,
    pub set: &'a [u32],
    pub depth: Depth,
}

impl<'a> BranchAndBound<'a> {
    pub fn new(space: &'a Space, aim: Aim) -> Self {
        Self::sharing(space, aim, Arc::new(Cache::new(&space.secrets, space.hash_seed)))
    }

    /// A search that has its cache in common with others of the same space.
    pub fn sharing(space: &'a Space, aim: Aim, cache: Arc<Cache>) -> Self {
        let promise = Heuristic::promise(space.replies(), space.secrets.len());
        Self { space, aim, promise, cache, until: None, worked: 0.into() }
    }

    /// Costs that mean different things are cached under different keys.
    #[inline]
    fn filed(&self, key: SetHash, size: usize) -> SetHash {
        match self.aim.meaning(size) {
            0 => key,
            meaning => key + SetHash::random(!meaning),
        }
    }

    #[inline]
    pub fn recall(&self, key: SetHash, size: usize, known: &mut CostBound) {
        self.cache.recall(self.filed(key, size), size, known);
    }

    #[inline]
    pub fn warm(&self, key: SetHash, size: usize) {
        self.cache.warm(self.filed(key, size));
    }

    pub fn remember(&self, key: SetHash, size: usize, known: CostBound) {
        self.cache.put(self.filed(key, size), size, known);
    }

    pub fn spend(&self, work: usize) -> Result<(), OutOfBudget> {
        match self.aim.work {
            Some(most) if self.worked.fetch_add(work as u64, Relaxed) > most => Err(OutOfBudget),
            _ if self.until.is_some_and(|until| Instant::now() >= until) => Err(OutOfBudget),
            _ => self.space.budget.check(),
        }
    }

    pub fn has_threads(&self) -> bool {
        self.aim.work.is_none() && rayon::current_num_threads() > 1
    }

    pub fn bound(&self, reach: u8, depth: Depth) -> CapacityBound {
        CapacityBound { reach, replies: self.space.replies(), depth }
    }

    /// What its size says of a set whose reach is at most `reach`.
    pub fn sized(&self, size: usize, reach: u8, depth: Depth) -> CostBound {
        let lower = self.bound(reach, depth).cost(size);
        let stage = if size <= 2 { BoundStage::Exact } else { BoundStage::Sized };
        CostBound { lower, reach, stage }
    }

    /// Whether a set of this size shares its place in the cache with its symmetric images. A narrow
    /// search breaks ties by the order of the codes, so its costs differ between them.
    #[inline]
    pub fn relabels(&self, size: usize) -> bool {
        size >= RELABELLED && self.aim.width(size).is_none() && self.space.can_relabel()
    }

    /// A set's key in the cache.
    pub fn cache_key(&self, set: &[u32], depth: Depth) -> SetHash {
        match self.relabels(set.len()) {
            true => SetHash::at(depth) + self.space.relabelled(set),
            false => self.key(set, depth),
        }
    }

    /// A set's key in a checkpoint.
    pub fn key(&self, set: &[u32], depth: Depth) -> SetHash {
        self.cache.keys(set).fold(SetHash::at(depth), |sum, key| sum + key)
    }
}
