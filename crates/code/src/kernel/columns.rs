//! Guesses laid out in columns, and the scoring of secrets against 64 of them at once.

use super::scratch::Scratch;
use super::{CodeTable, GROUP, LANES, LaneGroup};
use crate::Scoring;
use fearless_simd::{Simd, dispatch, prelude::*, u8x16, u8x64};

/// The bytes of a code's number.
const NUMBER: usize = 3;

/// For each byte, the positions of its set bits, one to a byte.
const POSITIONS: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1usize);
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};

/// A list of guesses, as columns: each place, how often each symbol occurs, and the code's number.
pub struct GuessColumns {
    len: usize,
    length: usize,
    columns: usize,
    stride: usize,
    /// Where in `bytes` a cache line starts.
    start: usize,
    bytes: Vec<u8>,
}

impl GuessColumns {
    fn blank(codes: &CodeTable, len: usize) -> Self {
        let columns = codes.length + codes.symbols + NUMBER;
        // The spare block takes the overhang of `select`; an odd stride spreads over the cache.
        let stride = (len.div_ceil(GROUP * LANES) * GROUP + 1) * LANES;
        let bytes = vec![0; columns * stride + LANES];
        let start = bytes.as_ptr().addr().wrapping_neg() % LANES;
        Self { len, length: codes.length, columns, stride, start, bytes }
    }

    pub fn new(codes: &CodeTable, guesses: &[u32]) -> Self {
        let mut panel = Self::blank(codes, guesses.len());
        let Self { stride, length, columns, start, .. } = panel;
        for (at, &guess) in guesses.iter().enumerate() {
            let bytes = &mut panel.bytes[start + at..];
            for (place, &symbol) in codes.get(guess).iter().enumerate() {
                bytes[place * stride] = symbol;
                bytes[(length + usize::from(symbol)) * stride] += 1;
            }
            for (column, byte) in (columns - NUMBER..columns).zip(guess.to_le_bytes()) {
                bytes[column * stride] = byte;
            }
        }
        panel
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn blocks(&self) -> usize {
        self.len.div_ceil(LANES)
    }

    /// The lanes of a block that hold a guess.
    pub(super) fn live(&self, block: usize) -> u64 {
        u64::MAX.unbounded_shr(((block + 1) * LANES).saturating_sub(self.len) as u32)
    }

    pub fn guess(&self, at: usize) -> u32 {
        let byte = |column| u32::from(self.bytes[self.start + column * self.stride + at]);
        (self.columns - NUMBER..self.columns).rev().fold(0, |high, column| high << 8 | byte(column))
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, column: usize, block: usize) -> u8x64<S> {
        let at = self.start + column * self.stride + block * LANES;
        u8x64::from_slice(simd, &self.bytes[at..at + LANES])
    }

    #[inline(always)]
    fn group(&self, column: usize, group: usize) -> &[[u8; LANES]] {
        let at = self.start + column * self.stride + group * GROUP * LANES;
        self.bytes[at..at + GROUP * LANES].as_chunks().0
    }

    /// Appends the reply that `guess` gets from each of these codes. The scoring must stay the same
    /// when guess and secret change places.
    pub fn score_as_secrets(&self, codes: &CodeTable, guess: u32, replies: &mut Vec<u8>) {
        let (end, most) = (replies.len() + self.len, u8::from(codes.scoring == Scoring::Full));
        dispatch!(codes.level, simd => {
            for block in 0..self.blocks() {
                let mut sum = u8x64::splat(simd, codes.top);
                for (place, (symbol, earlier)) in codes.terms(guess).enumerate() {
                    let times = self.load(simd, self.length + usize::from(symbol), block);
                    sum -= times.saturating_sub(earlier).min(most);
                    sum = self.load(simd, place, block).simd_eq(symbol).select(sum - codes.step, sum);
                }
                if let Some(table) = &codes.renumbered {
                    sum = table.look_up(simd, usize::from(codes.top) + 1, sum);
                }
                replies.extend_from_slice(&<[u8; LANES]>::from(sum));
            }
        });
        replies.truncate(end);
    }

    /// The guesses whose bits are set, with one word for each block. More words go round again.
    pub fn select(&self, codes: &CodeTable, kept: &[u64]) -> Self {
        let mut panel = Self::blank(codes, kept.iter().map(|k| k.count_ones() as usize).sum());
        dispatch!(codes.level, simd => {
            self.move_columns(simd, &self.runs(kept), &mut panel);
            // Counting the symbols again is quicker than moving their columns.
            panel.count_symbols(simd);
        });
        panel
    }

    #[inline(always)]
    fn runs(&self, kept: &[u64]) -> Vec<GuessRun> {
        let (mut runs, mut to) = (Vec::with_capacity(4 * kept.len()), 0);
        for (block, mut lanes) in (0..self.blocks()).cycle().zip(kept.iter().copied()) {
            while lanes != 0 {
                let first = lanes.trailing_zeros() as usize;
                let [low, high] = ((lanes >> first) as u16).to_le_bytes();
                let earlier = u128::from(POSITIONS[usize::from(low)]);
                let later = u128::from(POSITIONS[usize::from(high)] | 0x0808_0808_0808_0808);
                let order = (earlier | later << (8 * low.count_ones())).to_le_bytes();
                runs.push(GuessRun { from: (block * LANES + first) as u32, to, order });
                to += low.count_ones() + high.count_ones();
                lanes &= !(0xffff << first);
            }
        }
        runs
    }

    /// Fills the places and the numbers of `panel`.
    #[inline(always)]
    fn move_columns<S: Simd>(&self, simd: S, runs: &[GuessRun], panel: &mut Self) {
        for column in (0..self.length).chain(self.columns - NUMBER..self.columns) {
            let old = &self.bytes[self.start + column * self.stride..];
            let new = &mut panel.bytes[panel.start + column * panel.stride..];
            for run in runs {
                let (from, to) = (run.from as usize, run.to as usize);
                u8x16::from_slice(simd, &old[from..from + 16])
                    .swizzle_dyn_within_blocks(u8x16::load_array(simd, run.order))
                    .store_slice(&mut new[to..to + 16]);
            }
        }
    }

    #[inline(always)]
    fn count_symbols<S: Simd>(&mut self, simd: S) {
        const WIDTH: usize = GROUP * LANES;
        let Self { length, columns, stride, start, .. } = *self;
        let bytes = &mut self.bytes[start..][..(columns - NUMBER) * stride];
        let (places, counts) = bytes.split_at_mut(length * stride);
        for (symbol, counts) in (0..).zip(counts.chunks_exact_mut(stride)) {
            for (group, counts) in counts.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
                let mut times = [u8x64::splat(simd, 0); GROUP];
                for place in 0..length {
                    let blocks = places[place * stride + group * WIDTH..][..WIDTH].as_chunks().0;
                    for (times, block) in times.iter_mut().zip(blocks) {
                        let is_there = u8x64::load_array_ref(simd, block).simd_eq(symbol);
                        *times = is_there.select(*times + 1, *times);
                    }
                }
                for (times, counts) in times.into_iter().zip(counts.as_chunks_mut().0) {
                    times.store_array(counts);
                }
            }
        }
    }
}

/// Sixteen neighbouring guesses: where they are, where those that are kept go, and which those are.
struct GuessRun {
    from: u32,
    to: u32,
    order: [u8; 16],
}

/// Scores a set of secrets against one group of a panel after another.
///
/// Secrets share most of their terms (see [`CodeTable`]), so each distinct term is worked out once
/// for a group, and 64 of a secret's replies are then one load and one subtraction for each place.
pub(super) struct Scorer<'a> {
    codes: &'a CodeTable,
    panel: &'a GuessColumns,
    /// A place, its symbol, and how often that occurs before.
    terms: Vec<[u8; 3]>,
    values: Scratch,
    /// For each place of each secret, its term.
    picks: Vec<u16>,
}

impl<'a> Scorer<'a> {
    pub fn new(codes: &'a CodeTable, panel: &'a GuessColumns, secrets: &[u32]) -> Self {
        let mut known = vec![u16::MAX; codes.length * codes.length * codes.symbols];
        let (mut terms, mut picks) =
            (Vec::with_capacity(64), Vec::with_capacity(secrets.len() * codes.length));
        for &secret in secrets {
            picks.extend(codes.terms(secret).enumerate().map(|(place, (symbol, earlier))| {
                let kind = place * codes.length + usize::from(earlier);
                let term = &mut known[kind * codes.symbols + usize::from(symbol)];
                if *term == u16::MAX {
                    *term = terms.len() as u16;
                    terms.push([place as u8, symbol, earlier]);
                }
                *term
            }));
        }
        Self { codes, panel, values: Scratch::new(terms.len()), terms, picks }
    }

    /// Fills `out` with the replies of the secrets from `first` on. Each group must start at 0.
    pub fn score(&mut self, group: usize, first: usize, out: &mut [LaneGroup]) {
        dispatch!(self.codes.level, simd => {
            if first == 0 {
                self.work_out_terms(simd, group);
            }
            match (self.codes.renumbered, self.codes.top) {
                (None, _) => self.add_up::<_, 0>(simd, first, out),
                (_, ..=30) => self.add_up::<_, 2>(simd, first, out),
                (_, ..=45) => self.add_up::<_, 3>(simd, first, out),
                _ => self.add_up::<_, 5>(simd, first, out),
            }
        });
    }

    /// Sums are renumbered by `PAGES` shuffles. Numbers only rise, so each page adds how far they
    /// rise over its 15 steps.
    #[inline(always)]
    fn add_up<S: Simd, const PAGES: usize>(&self, simd: S, first: usize, out: &mut [LaneGroup]) {
        let (length, values) = (self.codes.length, &self.values[..]);
        let mut pages = [u8x64::splat(simd, 0); PAGES];
        for (page, rises) in pages.iter_mut().zip(&self.codes.rises) {
            *page = u8x64::block_splat(u8x16::load_array(simd, *rises));
        }
        let top = u8x64::splat(simd, self.codes.top);
        for (picks, row) in self.picks[first * length..].chunks_exact(length).zip(out) {
            let mut sums = [top; GROUP];
            for &term in picks {
                let values = &values[usize::from(term)];
                unrolled!(block < GROUP, sums[block] -= values[block].load(simd));
            }
            for block in 0..GROUP {
                let mut sum = sums[block];
                let mut number = if PAGES == 0 { sum } else { u8x64::splat(simd, 0) };
                for (at, page) in pages.iter().enumerate() {
                    let step = if at + 1 < PAGES { sum.min(15) } else { sum };
                    number += page.swizzle_dyn_within_blocks(step);
                    sum -= step;
                }
                number.store_array(&mut row[block].0);
            }
        }
    }

    #[inline(always)]
    fn work_out_terms<S: Simd>(&mut self, simd: S, group: usize) {
        let (&CodeTable { length, scoring, step, .. }, panel) = (self.codes, self.panel);
        for (&[place, symbol, earlier], values) in self.terms.iter().zip(&mut *self.values) {
            let most = match scoring {
                Scoring::Full => 1,
                Scoring::PerSlot if earlier == 0 => u8::MAX,
                _ => 0,
            };
            let times = panel.group(length + usize::from(symbol), group);
            let guessed = panel.group(place.into(), group);
            for (block, value) in values.iter_mut().enumerate() {
                let common =
                    u8x64::load_array_ref(simd, &times[block]).saturating_sub(earlier).min(most);
                let agrees = u8x64::load_array_ref(simd, &guessed[block]).simd_eq(symbol);
                agrees.select(common + step, common).store_array(&mut value.0);
            }
        }
    }
}
