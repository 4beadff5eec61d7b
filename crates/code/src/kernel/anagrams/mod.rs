//! Guesses grouped into anagrams, so that a scan can pass over most of them.
//!
//! Anagrams have the same number of symbols in common with any secret, and differ only in their
//! exact matches. So a group sorts the secrets into classes by that number, and a class with `j` in
//! common falls into at most `j + 1` parts. That bounds what any guess of the group is worth. Groups
//! are taken from the highest bound down, and within one the classes are taken in turn until no
//! guess can be worth enough.

mod classes;
mod scan;

pub use scan::AnagramScan;

use super::{CodeTable, LANES, Lanes, members};
use crate::{Feedback, Game, Repeats, Scoring};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Shorter codes have too few anagrams to fill a vector, and longer ones overflow its bytes.
const LONGEST: usize = 6;
const SHORTEST: usize = 5;
const CLASSES: usize = LONGEST + 1;
const MOST_GROUPS: usize = 2048;
/// In a larger set, many parts are too large for a byte.
pub const MOST_SECRETS: usize = 1024;

/// Up to 64 anagrams.
struct Block {
    places: [Lanes; LONGEST],
    guesses: [u32; LANES],
    live: u64,
}

struct Group {
    blocks: Range<usize>,
    /// Each of its symbols together with how often that occurs before, as one number. Two codes have
    /// as many symbols in common as terms. A short code repeats its first.
    terms: [u8; LONGEST],
    symbols: u64,
}

/// What a scan needs of a secret, all in one place.
#[derive(Clone, Copy)]
struct Spelt {
    places: [u8; LONGEST],
    terms: [u8; LONGEST],
    group: u32,
}

pub struct Anagrams {
    spelt: Vec<Spelt>,
    groups: Vec<Group>,
    blocks: Vec<Block>,
    /// For each 64 groups, the symbols that they have in common with each group.
    common: Vec<Lanes>,
    /// For each symbol, the groups that have it, 64 to a word.
    having: Vec<Vec<u64>>,
    /// For each number of symbols in common, the reply for each number of exact matches.
    replies: Vec<Vec<usize>>,
    /// The symbols that a guess may have in any place, and whether it may repeat them.
    free: u64,
    repeats: bool,
}

impl Anagrams {
    /// `codes` are all the game's guesses. None for a game that they do not suit.
    pub fn new(game: &Game, codes: &CodeTable) -> Option<Self> {
        if codes.scoring != Scoring::Full || !(SHORTEST..=LONGEST).contains(&codes.length) {
            return None;
        }
        let (mut numbers, mut lists) = (FxHashMap::default(), Vec::<Vec<u32>>::new());
        let mut spelt = Vec::with_capacity(codes.count());
        for code in 0..codes.count() as u32 {
            let mut places = [0; LONGEST];
            places[..codes.length].copy_from_slice(codes.get(code));
            let mut sorted = places;
            sorted.sort_unstable();
            let group = *numbers.entry(sorted).or_insert(lists.len());
            if group == MOST_GROUPS {
                return None;
            }
            lists.resize(lists.len().max(group + 1), Vec::new());
            lists[group].push(code);
            let term = |(symbol, earlier): (u8, u8)| symbol * codes.length as u8 + earlier;
            let mut terms = [term((places[0], 0)); LONGEST];
            terms.iter_mut().zip(codes.terms(code)).for_each(|(to, own)| *to = term(own));
            spelt.push(Spelt { places, terms, group: group as u32 });
        }
        let (mut groups, mut blocks) = (Vec::new(), Vec::new());
        for list in &lists {
            let first = blocks.len();
            blocks.extend(list.chunks(LANES).map(|guesses| Block::new(codes, guesses)));
            let terms = spelt[list[0] as usize].terms;
            let symbols = codes.get(list[0]).iter().fold(0, |set, symbol| set | 1 << symbol);
            groups.push(Group { blocks: first..blocks.len(), terms, symbols });
        }
        let words = lists.len().div_ceil(LANES);
        let mut times = vec![vec![0u8; words * LANES]; codes.symbols];
        for (group, list) in lists.iter().enumerate() {
            codes.get(list[0]).iter().for_each(|&symbol| times[usize::from(symbol)][group] += 1);
        }
        let mut common = vec![Lanes::ZERO; words * lists.len()];
        for (at, row) in common.iter_mut().enumerate() {
            let (first, secret) = (at / lists.len() * LANES, at % lists.len());
            for times in times.iter().filter(|times| times[secret] > 0) {
                let pairs = row.0.iter_mut().zip(&times[first..]);
                pairs.for_each(|(sum, &own)| *sum += own.min(times[secret]));
            }
        }
        let word = |times: &[u8]| times.iter().rfold(0, |word, &n| word << 1 | u64::from(n > 0));
        let having = times.iter().map(|times| times.chunks(LANES).map(word).collect()).collect();
        let reply = |exact, misplaced| {
            codes.replies().iter().position(|reply| *reply == Feedback { exact, misplaced })
        };
        // One misplaced symbol among exact ones is no reply. Its part is empty, and goes to a spare.
        let spare = codes.replies().len();
        let class = |common: u8| (0..=common).map(move |n| reply(n, common - n).unwrap_or(spare));
        let replies = (0..=codes.length as u8).map(|common| class(common).collect()).collect();
        let free = game.alphabet() & !game.barred_first.map_or(0, |barred| 1 << barred);
        let repeats = game.repeats != Repeats::Never;
        Some(Self { spelt, groups, blocks, common, having, replies, free, repeats })
    }

    /// The groups to scan among one 64, when the secrets have the symbols `present`. Of the others, a
    /// guess may as well take the first ones, or only the very first if it may repeat.
    #[inline(always)]
    fn needed(&self, word: usize, present: u64) -> u64 {
        let absent = self.free & !present;
        let mut needed = u64::MAX >> ((word + 1) * LANES).saturating_sub(self.groups.len());
        for (earlier, later) in members(absent).zip(members(absent).skip(1)) {
            let is_next = if self.repeats { 0 } else { self.having[earlier][word] };
            needed &= is_next | !self.having[later][word];
        }
        needed
    }
}

impl Block {
    fn new(codes: &CodeTable, list: &[u32]) -> Self {
        let live = u64::MAX >> (LANES - list.len());
        let mut block = Self { places: [Lanes::ZERO; LONGEST], guesses: [0; LANES], live };
        for (lane, &guess) in list.iter().enumerate() {
            block.guesses[lane] = guess;
            block.places.iter_mut().zip(codes.get(guess)).for_each(|(to, &one)| to.0[lane] = one);
        }
        block
    }
}
