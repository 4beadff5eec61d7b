//! Guesses that are ready to be tried on sets of secrets.

use super::columns::Scorer;
use super::scratch::Scratch;
use super::{
    Anagrams, Canonicaliser, CodeTable, GROUP, GuessColumns, LANES, LaneGroup, PartitionScan,
};
use crate::{Game, Scoring};
use fearless_simd::{dispatch, prelude::*};
use scorebook_base::Budget;
use std::ops::Range;
use std::sync::Arc;

/// How many secrets are tallied together: their counts fit in a byte.
pub(super) const CHUNK: usize = 255;

/// Every reply of some secrets to the guesses of a panel.
struct ReplyMatrix {
    /// For the number of each secret, its row.
    row_of: Vec<u16>,
    secrets: usize,
    /// The rows of one group of guesses after another.
    rows: Scratch,
}

impl ReplyMatrix {
    fn start(&self, secret: u32) -> usize {
        self.row_of[secret as usize].into()
    }

    fn group(&self, group: usize) -> &[LaneGroup] {
        &self.rows[group * self.secrets..][..self.secrets]
    }
}

/// A panel of guesses, with their replies either held in a matrix or worked out when needed.
#[derive(Clone)]
pub struct GuessPool {
    panel: Arc<GuessColumns>,
    matrix: Option<Arc<ReplyMatrix>>,
    /// For each block, the guesses that count, unless all do.
    kept: Option<Vec<u64>>,
    /// Where guesses are sorted by reach, the greatest in each group.
    ceilings: Vec<u8>,
    /// The groups that a scan goes over.
    window: Range<usize>,
    /// The same guesses in groups, where they are all the game's, each at its own number.
    anagrams: Option<Arc<Anagrams>>,
}

impl GuessPool {
    pub fn new(codes: &CodeTable, guesses: &[u32]) -> Self {
        Self::of(GuessColumns::new(codes, guesses))
    }

    /// All the game's guesses with their anagrams, if those suit it.
    pub fn by_anagrams(game: &Game, codes: &CodeTable) -> Option<Self> {
        let anagrams = Some(Arc::new(Anagrams::new(game, codes)?));
        Some(Self { anagrams, ..Self::new(codes, &Vec::from_iter(0..codes.count() as u32)) })
    }

    pub fn anagrams(&self) -> Option<&Anagrams> {
        self.anagrams.as_deref()
    }

    /// Whether the guess at a position counts.
    pub fn has(&self, at: usize) -> bool {
        self.live(at / LANES) >> (at % LANES) & 1 == 1
    }

    fn of(panel: GuessColumns) -> Self {
        let window = 0..panel.blocks().div_ceil(GROUP);
        Self {
            panel: Arc::new(panel),
            matrix: None,
            kept: None,
            ceilings: Vec::new(),
            window,
            anagrams: None,
        }
    }

    /// Whether the replies of so many secrets can be held in `bytes`.
    pub fn fits(&self, secrets: usize, bytes: usize) -> bool {
        secrets * self.groups() * size_of::<LaneGroup>() <= bytes && secrets <= 1 << u16::BITS
    }

    /// The same guesses, for subsets of `secrets` only, which are ascending. Their replies are
    /// held if they fit in `bytes`.
    pub fn holding(&self, codes: &CodeTable, secrets: &[u32], bytes: usize) -> Self {
        let (groups, fits) = (self.groups(), self.fits(secrets.len(), bytes));
        let matrix = secrets.last().filter(|_| fits).map(|&last| {
            let mut row_of = vec![0; last as usize + 1];
            (secrets.iter().enumerate()).for_each(|(row, &s)| row_of[s as usize] = row as u16);
            let mut rows = Scratch::new(secrets.len() * groups);
            let mut scorer = Scorer::new(codes, &self.panel, secrets);
            for (group, rows) in (0..groups).zip(rows.chunks_exact_mut(secrets.len())) {
                scorer.score(group, 0, rows);
            }
            Arc::new(ReplyMatrix { row_of, secrets: secrets.len(), rows })
        });
        Self { matrix, ..self.clone() }
    }

    /// The guesses that split `secrets`, greatest reach first, and not held. No guess reaches
    /// further on a subset, so a search of one for a great reach can stop early.
    pub fn sorted(&self, codes: &CodeTable, secrets: &[u32]) -> Self {
        let reaches = PartitionScan { codes, pool: self, secrets, budget: &Budget::unlimited() }
            .every_reach();
        let (mut kept, mut ceilings, mut len) = (Vec::new(), Vec::new(), 0);
        dispatch!(codes.level, simd => {
            for reach in (2..=codes.replies().len().min(secrets.len()) as u8 + 1).rev() {
                for (block, reaches) in reaches[..self.blocks()].iter().enumerate() {
                    let lanes = reaches.load(simd).simd_eq(reach).to_bitmask() & self.live(block);
                    len += lanes.count_ones() as usize;
                    kept.push(lanes);
                }
                ceilings.resize(len.div_ceil(GROUP * LANES), reach);
            }
        });
        Self { ceilings, ..Self::of(self.panel.select(codes, &kept)) }
    }

    /// The guesses that `canonicaliser` cannot make smaller, packed together and not held.
    pub fn packed(&self, codes: &CodeTable, canonicaliser: &Canonicaliser) -> Self {
        Self::of(self.panel.select(codes, &canonicaliser.least(codes, &self.panel)))
    }

    /// The guesses that `canonicaliser` cannot make smaller, still held if they were.
    pub fn least(&self, codes: &CodeTable, canonicaliser: &Canonicaliser) -> Self {
        match self.is_held() || self.anagrams.is_some() {
            true => Self { kept: Some(canonicaliser.least(codes, &self.panel)), ..self.clone() },
            false => self.packed(codes, canonicaliser),
        }
    }

    /// Only the first few groups of guesses, if they are sorted by reach.
    pub fn leading(&self, groups: usize) -> Self {
        let end = if self.ceilings.is_empty() { self.groups() } else { groups.min(self.groups()) };
        Self { window: 0..end, ..self.clone() }
    }

    /// Up to `count` pools that share out these guesses, in order and at the same positions.
    pub fn slices(&self, count: usize) -> Vec<Self> {
        let step = self.groups().div_ceil(count).max(1);
        let slice =
            |start: usize| Self { window: start..self.groups().min(start + step), ..self.clone() };
        (0..self.groups()).step_by(step).map(slice).collect()
    }

    pub(super) fn window(&self) -> Range<usize> {
        self.window.clone()
    }

    pub fn is_held(&self) -> bool {
        self.matrix.is_some()
    }

    pub fn blocks(&self) -> usize {
        self.panel.blocks()
    }

    pub(super) fn groups(&self) -> usize {
        self.blocks().div_ceil(GROUP)
    }

    /// No guess of this group or a later one has a greater reach.
    pub(super) fn ceiling(&self, group: usize) -> u8 {
        self.ceilings.get(group).copied().unwrap_or(u8::MAX)
    }

    /// How many positions there are.
    pub fn size(&self) -> usize {
        self.panel.len()
    }

    /// The number of the guess at a position.
    pub fn guess(&self, at: usize) -> u32 {
        self.panel.guess(at)
    }

    #[inline(always)]
    pub(super) fn live(&self, block: usize) -> u64 {
        self.kept
            .as_ref()
            .map_or_else(|| self.panel.live(block), |kept| *kept.get(block).unwrap_or(&0))
    }

    /// Appends the reply that `guess` gets from each of these codes, taken as the secret. Gives
    /// false if the scoring changes when guess and secret change places.
    pub fn score_as_secrets(&self, codes: &CodeTable, guess: u32, replies: &mut Vec<u8>) -> bool {
        if codes.scoring == Scoring::PerSlot {
            return false;
        }
        self.panel.score_as_secrets(codes, guess, replies);
        true
    }

    /// Appends the reply of each of `secrets` to the guess at a position.
    pub fn score(&self, codes: &CodeTable, at: usize, secrets: &[u32], replies: &mut Vec<u8>) {
        let Some(matrix) = &self.matrix else {
            return codes.score(self.guess(at), secrets, replies);
        };
        let (rows, block) = (matrix.group(at / LANES / GROUP), at / LANES % GROUP);
        replies.extend(secrets.iter().map(|&s| rows[matrix.start(s)][block].0[at % LANES]));
    }
}

/// The replies of one set of secrets, a group of guesses and a chunk of secrets at a time.
pub(super) struct ReplyRows<'a> {
    secrets: &'a [u32],
    matrix: Option<&'a ReplyMatrix>,
    fresh: Option<(Scorer<'a>, Scratch)>,
    /// Where each row of the chunk is.
    starts: &'a mut [u32; CHUNK],
    /// The group and the first secret of the last chunk.
    last: (usize, usize),
}

impl<'a> ReplyRows<'a> {
    #[inline(always)]
    pub fn new(
        codes: &'a CodeTable,
        pool: &'a GuessPool,
        secrets: &'a [u32],
        starts: &'a mut [u32; CHUNK],
    ) -> Self {
        let matrix = pool.matrix.as_deref();
        for (at, (start, &secret)) in starts.iter_mut().zip(secrets).enumerate() {
            *start = matrix.map_or(at, |matrix| matrix.start(secret)) as u32;
        }
        let fresh = matrix.is_none().then(|| {
            let rows = Scratch::new(secrets.len().min(CHUNK));
            (Scorer::new(codes, &pool.panel, secrets), rows)
        });
        Self { secrets, matrix, fresh, starts, last: (usize::MAX, 0) }
    }

    /// Rows of replies, and which of them belong to the secrets from `first` on.
    #[inline(always)]
    pub fn chunk(&mut self, group: usize, first: usize) -> (&[LaneGroup], &[u32]) {
        let starts = &mut self.starts[..CHUNK.min(self.secrets.len() - first)];
        let last = std::mem::replace(&mut self.last, (group, first));
        if let Some((scorer, rows)) = &mut self.fresh {
            if last != (group, first) {
                scorer.score(group, first, rows);
            }
            return (rows, starts);
        }
        let matrix = self.matrix.expect("held unless fresh");
        if last.1 != first {
            let pairs = starts.iter_mut().zip(&self.secrets[first..]);
            pairs.for_each(|(start, &secret)| *start = matrix.start(secret) as u32);
        }
        (matrix.group(group), starts)
    }
}
