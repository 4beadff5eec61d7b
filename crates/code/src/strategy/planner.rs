//! Carries out a plan: a quick tree first, then better ones for as long as the budget lasts.

use super::bound::{ANY, Cost, Depth, NEVER, Proved};
use super::depth_limited::fit;
use super::measure::Measure;
use super::memory::cache::{Cache, SetHash};
use super::memory::checkpoint::{Checkpoint, Outline};
use super::one_reply::greedy::{Greedy, HURRIED};
use super::one_reply::heuristic::Heuristic;
use super::plan::{Branch, Ending, Plan, Strategy};
use super::search::aim::Aim;
use super::search::choices::{Expanded, Move};
use super::search::partition::Partition;
use super::search::root_bound::RootBound;
use super::search::state::{BranchAndBound, Subproblem};
use super::search::widening::{PROVABLE, widening_passes};
use super::secrets::candidates::Candidates;
use super::secrets::node::TreeNode;
use super::secrets::space::Space;
use crate::kernel::GuessPool;
use crate::{Clue, Code, Game};
use scorebook_base::{Budget, Error, OrderBy, OutOfBudget, Progress};
use std::cell::OnceCell;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// Each opening that a wide search tries costs as much again, so it tries only the best few.
const SHORTLISTED: usize = 2;
/// The share of the time that goes to the lower bound, and when it is first taken: with a time
/// limit, and with none, where the search will most likely finish.
const FOR_THE_ROOT_BOUND: [(f64, Duration); 2] =
    [(0.5, Duration::from_secs(1)), (0.07, Duration::from_secs(20))];

pub(super) struct Planner<'a> {
    pub space: &'a Space<'a>,
    candidates: &'a Candidates,
    pub plan: &'a Plan,
    first: Option<u32>,
    best: Option<TreeNode>,
    least_total: Cost,
    least_depth: usize,
    root_bound: Option<RootBound<'a>>,
    /// Shared by the searches for the least total.
    cache: OnceCell<Arc<Cache>>,
    /// When the work began, and when the lower bound last had its turn.
    began: Instant,
    raised: Instant,
}

impl<'a> Planner<'a> {
    /// It starts from the better of the plan's seed and its checkpoint's tree.
    pub fn new(
        space: &'a Space,
        candidates: &'a Candidates,
        plan: &'a Plan,
    ) -> Result<Self, Error> {
        let first = plan.first.as_ref().map(|first| {
            let id = if plan.consistent { "first-not-consistent" } else { "first-not-allowed" };
            space.number(first).ok_or_else(|| error!(id, guess = space.game.spell(first)))
        });
        let (first, began) = (first.transpose()?, Instant::now());
        let mut planner = Self {
            space,
            candidates,
            plan,
            first,
            best: None,
            least_total: 0,
            least_depth: 1,
            root_bound: None,
            cache: OnceCell::new(),
            began,
            raised: began,
        };
        if let Some(kept) = space.checkpoint.map(Checkpoint::read) {
            planner.least_total = kept.least_total;
            planner.best = kept.best.as_ref().and_then(|outline| outline.tree(space));
        }
        if let Some(seed) = &plan.seed {
            let fits = |tree: &TreeNode| {
                plan.measure.looks_ahead()
                    && tree.depth <= plan.depth().0
                    && first.is_none_or(|first| first == tree.guess)
            };
            let tree = Outline::of_saved(space, seed).and_then(|outline| outline.tree(space));
            planner.offer(tree.filter(fits).ok_or_else(|| error!("seed-does-not-fit"))?);
        }
        Ok(planner)
    }

    fn run(&mut self) -> Result<Ending, OutOfBudget> {
        let (depth, width) = (self.plan.depth(), self.plan.width.map(NonZeroUsize::get));
        let (bound, size) = (self.space.bound(depth), self.space.secrets.len());
        self.prove(bound.cost(size));
        self.least_depth = bound.least_depth(size);
        if self.least_total >= NEVER {
            return Ok(Ending::Impossible);
        }
        let heuristic = Heuristic::new(self.plan.measure, size);
        let greedy = Greedy::new(self.space, &heuristic);
        self.start(&greedy)?;
        let any_tree = Aim { any_tree: true, width, ..Aim::default() };
        let proved = match self.plan.measure {
            Measure::Optimal => self.lower_the_total(width)?,
            Measure::WorstCase => self.lower_the_depth(any_tree)?,
            _ if self.best.is_some() => false,
            _ => {
                let search = BranchAndBound::new(self.space, any_tree);
                self.best = fit(&greedy, &search, self.task(depth), self.first)?;
                self.best.is_none() && width.is_none()
            }
        };
        Ok(match &self.best {
            _ if !proved => Ending::Finished,
            Some(_) => Ending::Optimal,
            None => Ending::Impossible,
        })
    }

    /// Offers the tree that looks one reply ahead.
    fn start(&mut self, greedy: &Greedy) -> Result<(), OutOfBudget> {
        let tree = greedy.tree(self.candidates, &self.space.secrets, self.first)?;
        let is_allowed = tree.depth <= self.plan.depth().0;
        if greedy.was_hurried() {
            // No unbroken search would have this tree, so it is not kept.
            self.best = self.best.take().or(is_allowed.then_some(tree));
            return Err(OutOfBudget);
        } else if is_allowed {
            self.offer(tree);
        }
        Ok(())
    }

    /// A tree for a proof to start from, unless there is one.
    pub fn find_a_good_tree(&mut self) -> Result<(), OutOfBudget> {
        if self.best.is_none() {
            let heuristic = Heuristic::new(self.plan.measure, self.space.secrets.len());
            self.start(&Greedy::new(self.space, &heuristic))?;
            for width in [1, 4] {
                self.improve(Aim::narrow(width))?;
            }
        }
        Ok(())
    }

    /// Keeps a tree if it is better than the best.
    pub fn offer(&mut self, tree: TreeNode) {
        let cost = |tree: &TreeNode| {
            if self.plan.measure == Measure::WorstCase { tree.depth.into() } else { tree.total }
        };
        if self.best.as_ref().is_none_or(|best| cost(&tree) < cost(best)) {
            if let Some(checkpoint) = self.space.checkpoint {
                checkpoint.write().best = Some(Outline::of(self.space, &tree));
            }
            self.best = Some(tree);
        }
    }

    fn prove(&mut self, least_total: Cost) {
        self.least_total = self.least_total.max(least_total);
        if let Some(checkpoint) = self.space.checkpoint {
            checkpoint.write().least_total = self.least_total;
        }
    }

    /// Runs a step of a search, and pauses it ever less often to raise the lower bound. What the
    /// step has finished is in its cache, so little is lost.
    fn time_sliced<T>(
        &mut self,
        search: &mut BranchAndBound,
        mut step: impl FnMut(&BranchAndBound) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let (share, first) = FOR_THE_ROOT_BOUND[usize::from(!self.space.budget.has_deadline())];
        loop {
            search.until = Some(self.raised + first.max((self.raised - self.began) / 3));
            match step(search) {
                Err(OutOfBudget) => self.space.budget.check()?,
                done => {
                    search.until = None;
                    return done;
                }
            }
            let (best, end) = (self.total(), Instant::now() + self.raised.elapsed().mul_f64(share));
            let root_bound = self.root_bound()?;
            // Running out of its turn is the usual end.
            _ = root_bound.raise(best, end);
            let least = root_bound.least(best);
            self.prove(least);
            self.raised = Instant::now();
        }
    }

    /// Adds the parts that have been proved to the lower bound.
    fn catch_up(&mut self) {
        let best = self.total();
        if let Some(root_bound) = &mut self.root_bound {
            root_bound.catch_up();
            let least = root_bound.least(best);
            self.prove(least);
        }
    }

    /// How far the proof has come for each reply to the best tree's first guess.
    fn branches(&self) -> Vec<Branch> {
        let (Some(best), Some(root_bound)) = (&self.best, &self.root_bound) else {
            return Vec::new();
        };
        let branch = |(reply, secrets, least_total): (usize, usize, Cost)| {
            let node = best.after(reply)?;
            let (reply, secrets) = (self.space.codes.replies()[reply], secrets as u64);
            Some(Branch { reply, secrets, total: node.total, least_total })
        };
        root_bound.parts(best.guess).filter_map(branch).collect()
    }

    /// The other first guesses that may yet beat the best tree.
    fn open_guesses(&self) -> Vec<Code> {
        let (Some(best), Some(root_bound)) = (&self.best, &self.root_bound) else {
            return Vec::new();
        };
        let others = root_bound.under(best.total).filter(|&guess| guess != best.guess);
        others.map(|guess| self.space.code(guess)).collect()
    }

    fn search(&self, aim: Aim) -> BranchAndBound<'a> {
        let cache = || Arc::new(Cache::new(&self.space.secrets, self.space.hash_seed));
        BranchAndBound::sharing(self.space, aim, self.cache.get_or_init(cache).clone())
    }

    fn root_bound(&mut self) -> Result<&mut RootBound<'a>, OutOfBudget> {
        let root_bound = match self.root_bound.take() {
            Some(root_bound) => root_bound,
            None => {
                let exact = self.search(Aim::default());
                let openings = self.open(&exact, self.plan.depth(), self.total())?;
                RootBound::new(exact, openings)
            }
        };
        Ok(self.root_bound.insert(root_bound))
    }

    fn task(&self, depth: Depth) -> Subproblem<'a> {
        Subproblem { candidates: self.candidates, set: &self.space.secrets, depth }
    }

    /// The first guesses that may cost less than `limit`.
    pub fn open(
        &self,
        search: &BranchAndBound,
        depth: Depth,
        limit: Cost,
    ) -> Result<(Expanded<'a>, Vec<Move>), OutOfBudget> {
        let mut expanded = search.open_whole(self.task(depth));
        let choices = match self.first {
            Some(first) => {
                expanded.pool = GuessPool::new(&self.space.codes, &[first]);
                vec![search.choice(&expanded, 0).0]
            }
            None => search.choices(&expanded, limit)?,
        };
        Ok((expanded, choices))
    }

    pub fn total(&self) -> Cost {
        self.best.as_ref().map_or(ANY, |best| best.total)
    }

    /// Gives whether the result is proved.
    fn lower_the_total(&mut self, width: Option<usize>) -> Result<bool, OutOfBudget> {
        if width.is_some() || self.space.secrets.len() > PROVABLE {
            let best = self.total();
            let least = self.root_bound()?.least(best);
            self.prove(least);
        }
        let secrets = self.space.secrets.len();
        for aim in widening_passes(secrets, width, self.space.consistent) {
            // A finished pass is noted under the empty set. Made again on a later tree, it might
            // change that tree.
            let note = self.search(aim).saved_work(secrets, SetHash::default);
            if !note.is_some_and(|note| note.proved().is_exact) {
                self.improve(aim)?;
                note.inspect(|note| note.keep(Proved { lower: 0, is_exact: true }));
            }
        }
        self.improve(Aim { width, ..Aim::default() })?;
        Ok(self.least_total == self.total())
    }

    /// Searches each part of the best tree's opening, smallest first, and keeps each better branch
    /// as it is found. So a search that is stopped has something to show.
    fn improve_parts(&mut self, search: &mut BranchAndBound) -> Result<(), OutOfBudget> {
        let Some(best) = self.best.as_ref().filter(|best| best.total > self.least_total) else {
            return Ok(());
        };
        let whole = search.open_whole(self.task(self.plan.depth()));
        let parts = self.space.parts(best.guess, &self.space.secrets);
        if let Some(root_bound) = &mut self.root_bound {
            root_bound.follow(best.guess)?;
        }
        let mut branches: Vec<(&[u32], u8, Cost)> = (best.replies.iter())
            .map(|(reply, node)| (&parts[usize::from(*reply)][..], *reply, node.total))
            .collect();
        branches.order_by(|(set, ..)| set.len());
        let (mut done, total) = (0, whole.set.len() as u64);
        for (set, reply, limit) in branches {
            self.catch_up();
            let least = Some(self.least_total);
            self.space.budget.report(Progress { done, total, best: Some(self.total()), least });
            done += set.len() as u64;
            let task = whole.part(set);
            if let Some(branch) =
                self.time_sliced(search, |search| search.tree_under(task, limit))?
            {
                let best = self.best.take().expect("the tree that has this branch");
                self.offer(best.with_branch(reply, branch));
            }
        }
        Ok(())
    }

    /// Tries each first guess in turn, and keeps each better tree as it is found.
    fn improve(&mut self, aim: Aim) -> Result<(), OutOfBudget> {
        let mut search = self.search(aim);
        if self.plan.width.is_none() && self.space.secrets.len() > PROVABLE {
            self.improve_parts(&mut search)?;
        }
        let (expanded, mut choices) = self.open(&search, self.plan.depth(), self.total())?;
        if aim.shortlist.is_some() {
            choices.truncate(SHORTLISTED);
        }
        let (saved, budget) = (search.saved_work_of(&expanded), self.space.budget);
        let (secrets, mut split) = (expanded.set.len() as u64, Partition::default());
        let mut least = vec![ANY; choices.len() + 1];
        (0..choices.len()).rev().for_each(|at| least[at] = least[at + 1].min(choices[at].lower));
        for (position, choice) in choices.iter().enumerate() {
            let (limit, done) = (self.total(), AtomicU64::new(position as u64 * secrets));
            let proved = Some(self.least_total);
            let solved = |size: usize| {
                let done = done.fetch_add(size as u64, Relaxed) + size as u64;
                let (total, best) =
                    (choices.len() as u64 * secrets, Some(limit).filter(|&l| l < ANY));
                budget.report(Progress { done: done.min(total), total, best, least: proved });
            };
            if aim.width.is_none() {
                self.prove(least[position].min(limit));
            }
            let mut cost = |search: &BranchAndBound| {
                search.try_or_resume(saved, &expanded, choice.at, limit, (&mut split, &solved))
            };
            if choice.lower.max(self.least_total) < limit
                && self.time_sliced(&mut search, &mut cost)? < limit
            {
                let tree = self.time_sliced(&mut search, |search| {
                    search.tree(&expanded, expanded.pool.guess(choice.at))
                })?;
                self.offer(tree);
            }
            let total = self.total();
            if let Some(root_bound) = self.root_bound.as_mut().filter(|_| aim.width.is_none()) {
                root_bound.learn(expanded.pool.guess(choice.at), total);
            }
        }
        if aim.width.is_none() {
            self.prove(self.total());
        }
        Ok(())
    }

    /// Looks for a tree one guess shallower until there is none. Gives whether that is proved.
    fn lower_the_depth(&mut self, aim: Aim) -> Result<bool, OutOfBudget> {
        let search = BranchAndBound::new(self.space, aim);
        loop {
            let depth = self.best.as_ref().map_or(self.plan.depth(), |best| Depth(best.depth - 1));
            if usize::from(depth.0) < self.least_depth {
                return Ok(true);
            }
            let best = self.best.as_ref().map(|best| best.depth.into());
            let (expanded, choices) = self.open(&search, depth, ANY)?;
            let (mut found, total) = (None, choices.len() as u64);
            for (done, choice) in (0..).zip(&choices) {
                self.space.budget.report(Progress { done, total, best, least: None });
                if search.has_a_tree(&expanded, choice.at)? {
                    found = Some(search.tree(&expanded, expanded.pool.guess(choice.at))?);
                    break;
                }
            }
            match found {
                Some(tree) => self.offer(tree),
                None if aim.width.is_some() => return Ok(false),
                None => self.least_depth = usize::from(depth.0) + 1,
            }
        }
    }
}

/// A decision tree for the secrets that fit `clues`. It is the same on any number of threads.
///
/// It is an error if there are over 1,000 clues, if the game is too large to hold, if the plan's
/// first guess or seed does not fit it, or if its checkpoint is another question's.
pub fn strategy(
    game: &Game,
    clues: &[Clue],
    plan: &Plan,
    budget: &Budget,
) -> Result<Strategy, Error> {
    let Ok(space) = plan.space(game, clues, budget)? else {
        return Ok(Strategy::without_a_tree(Ending::OutOfBudget, None));
    };
    if space.secrets.is_empty() {
        return Ok(Strategy::without_a_tree(Ending::Impossible, Some(0)));
    }
    if space.secrets.len() > HURRIED && budget.check().is_err() {
        return Ok(Strategy::without_a_tree(Ending::OutOfBudget, Some(space.secrets.len() as u64)));
    }
    let candidates = Candidates::whole(&space);
    let mut planner = Planner::new(&space, &candidates, plan)?;
    let ending = planner.run().unwrap_or(Ending::OutOfBudget);
    let is_stopped = ending == Ending::OutOfBudget;
    if is_stopped && planner.best.is_some() {
        planner.catch_up();
    }
    let (branches, open_guesses) =
        if is_stopped { (planner.branches(), planner.open_guesses()) } else { Default::default() };
    let Planner { best, least_total, least_depth, .. } = planner;
    let mut histogram = vec![0; best.as_ref().map_or(0, |best| best.depth.into())];
    best.iter().for_each(|best| best.tally(&mut histogram));
    let (secrets, tree) = (Some(space.secrets.len() as u64), best.map(|b| b.into_tree(&space)));
    Ok(Strategy {
        ending,
        secrets,
        tree,
        histogram,
        least_total,
        least_depth,
        branches,
        open_guesses,
    })
}
