//! What is known of the sets of secrets met so far, shared between threads.

use crate::strategy::bound::{Cost, Depth, NEVER, Proved};
use scorebook_base::limits;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

const TABLES: usize = 5;
/// A set this large is worth looking for in the older tables too.
const WORTH_OLD_TABLES: usize = 32;

/// How closely a set has been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoundStage {
    /// By its size.
    Sized,
    /// By the guesses that can win, or by their anagrams.
    Inspected,
    /// By the most parts that any guess makes of it.
    Reached,
    /// By the sizes of those parts.
    Counted,
    /// The bound is the cost.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CostBound {
    pub lower: Cost,
    /// At least the set's reach.
    pub reach: u8,
    pub stage: BoundStage,
}

impl CostBound {
    pub fn proved(self) -> Proved {
        Proved { lower: self.lower, is_exact: self.stage == BoundStage::Exact }
    }

    pub fn take(&mut self, Proved { lower, is_exact }: Proved) {
        let stage = if is_exact { BoundStage::Exact } else { self.stage };
        self.learn(Self { lower, stage, ..*self });
    }

    /// Takes in what `other` knows of the same set.
    pub fn learn(&mut self, other: Self) {
        self.lower = self.lower.max(other.lower);
        self.reach = self.reach.min(other.reach);
        self.stage = self.stage.max(other.stage);
    }
}

/// A set and a depth, as two sums of a random number for each secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SetHash(u64, u64);

/// One step of SplitMix64. Checkpoints hold keys made with it, so it must never change.
pub(crate) fn scrambled(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl SetHash {
    pub fn random(number: u64) -> Self {
        Self(scrambled(number << 1), scrambled(number << 1 | 1))
    }

    /// The empty set.
    pub fn at(depth: Depth) -> Self {
        let scrambled = u64::from(depth.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(scrambled, scrambled)
    }
}

impl std::ops::Add for SetHash {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }
}

/// Four entries on one cache line. An entry is a word of facts, and that word mixed with the key,
/// so one that two threads wrote at once matches no key. The facts are, from the low bits up: the
/// bound (32), the reach (8), the stage (3), the logarithm of the size (5) and more key (16).
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

/// Tables without locks, each eight times the last. A new one is started when the last is full.
/// A set is mistaken for another only if 80 random bits agree, besides those that pick the bucket.
pub(crate) struct Cache {
    keys: Vec<SetHash>,
    tables: [OnceLock<Vec<Bucket>>; TABLES],
    newest: AtomicUsize,
    /// The entries that the newest table has had to forget.
    forgotten: AtomicUsize,
}

/// The buckets of a table.
fn table(number: usize) -> Vec<Bucket> {
    let largest = (limits::CACHE_BYTES / 8 * 7 / size_of::<Bucket>()).ilog2();
    (0..1usize << (largest - 3 * (TABLES - 1 - number) as u32)).map(|_| Bucket::default()).collect()
}

fn entries(table: &[Bucket], key: SetHash) -> &[[AtomicU64; 2]; 4] {
    &table[key.0 as usize & (table.len() - 1)].0
}

/// The facts of an entry, if they are about `key`.
fn facts(key: SetHash, [facts, mixed]: &[AtomicU64; 2]) -> Option<u64> {
    let facts = facts.load(Relaxed);
    (facts ^ mixed.load(Relaxed) == key.1 && facts >> 48 == key.0 >> 48).then_some(facts)
}

impl Cache {
    /// A cache for the subsets of `secrets`.
    pub fn new(secrets: &[u32], seed: u16) -> Self {
        let mut keys =
            vec![SetHash::default(); secrets.last().map_or(0, |&last| last as usize + 1)];
        secrets.iter().for_each(|&at| {
            keys[at as usize] = SetHash::random(u64::from(seed) << 32 | u64::from(at))
        });
        let newest = usize::from(secrets.len() > 2_000).into();
        Self { keys, tables: Default::default(), newest, forgotten: 0.into() }
    }

    /// What each secret adds to a key.
    pub fn keys(&self, set: &[u32]) -> impl Iterator<Item = SetHash> {
        set.iter().map(|&secret| self.keys[secret as usize])
    }

    /// Reads a set's bucket and does nothing with it, so that the waits for several overlap.
    #[inline]
    pub fn warm(&self, key: SetHash) {
        if let Some(table) = self.tables[self.newest.load(Relaxed)].get() {
            std::hint::black_box(entries(table, key)[0][0].load(Relaxed));
        }
    }

    /// Adds to `known` what is remembered of a set.
    #[inline]
    pub fn recall(&self, key: SetHash, size: usize, known: &mut CostBound) {
        use BoundStage::*;
        let newest = self.newest.load(Relaxed);
        let oldest = if size >= WORTH_OLD_TABLES { 0 } else { newest };
        let mut tables = self.tables[oldest..=newest].iter().rev().filter_map(OnceLock::get);
        let look = |table: &Vec<Bucket>| entries(table, key).iter().find_map(|e| facts(key, e));
        if let Some(facts) = tables.find_map(look) {
            known.learn(CostBound {
                lower: if facts as u32 == u32::MAX { NEVER } else { (facts as u32).into() },
                reach: (facts >> 32) as u8,
                stage: [Sized, Inspected, Reached, Counted, Exact][(facts >> 40 & 7) as usize],
            });
        }
    }

    /// A full bucket forgets its smallest set, which is the quickest to work out again.
    pub fn put(&self, key: SetHash, size: usize, mut known: CostBound) {
        self.recall(key, size, &mut known);
        let newest = self.newest.load(Relaxed);
        let table = self.tables[newest].get_or_init(|| table(newest));
        let worth = |entry: &&[AtomicU64; 2]| {
            facts(key, entry).is_none().then(|| entry[0].load(Relaxed) >> 43 & 31)
        };
        let entry = entries(table, key).iter().min_by_key(worth).expect("four entries");
        let may_grow = newest + 1 < TABLES && worth(&entry) > Some(0);
        if may_grow && self.forgotten.fetch_add(1, Relaxed) == table.len() {
            self.newest.fetch_max(newest + 1, Relaxed);
            self.forgotten.store(0, Relaxed);
        }
        let facts = known.lower.min(u32::MAX.into())
            | u64::from(known.reach) << 32
            | (known.stage as u64) << 40
            | u64::from(size.ilog2()) << 43
            | key.0 >> 48 << 48;
        entry[0].store(facts, Relaxed);
        entry[1].store(facts ^ key.1, Relaxed);
    }
}
