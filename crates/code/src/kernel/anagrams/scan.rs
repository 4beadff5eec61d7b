//! The guesses that are worth enough on one set of secrets, found a group of anagrams at a time.
//!
//! A guess is worth, for each of its parts, the part's size plus one up to a cap, and one more if it
//! can win. With a cap of 1 that is its reach. With the set's reach for a cap, it is what the guess
//! takes off the capacity bound.

use super::classes::{Classes, Members};
use super::{Anagrams, Block, CLASSES, Group, LONGEST, MOST_GROUPS, Spelt};
use crate::kernel::histogram::table;
use crate::kernel::scratch::Scratch;
use crate::kernel::{CodeTable, GROUP, LANES, Lanes, WIN, members};
use fearless_simd::{Simd, dispatch, prelude::*, u8x64};

/// The replies of the longest code.
const REPLIES: usize = CLASSES * (CLASSES + 1) / 2 - 1;
/// A group with so many guesses to visit repays finding the reach of its classes.
const TIGHTENED: usize = 4;

/// Hears of a guess with its worth and the size of the part for each reply, and gives the next
/// least worth. For a reach, only the winning part is given.
pub type Visitor<'a> = &'a mut dyn FnMut(u32, u32, &[u32]) -> u32;

#[derive(Clone, Copy)]
pub struct AnagramScan<'a> {
    pub codes: &'a CodeTable,
    pub anagrams: &'a Anagrams,
    pub secrets: &'a [u32],
    pub cap: u8,
}

/// The classes of one group.
#[derive(Default)]
struct Sorted {
    members: Members,
    sizes: [u32; CLASSES],
    caps: [u8; CLASSES],
    /// The most that each can be worth, and all together.
    most: [u8; CLASSES],
    bound: u32,
}

impl Sorted {
    #[inline(always)]
    fn add_up(&mut self, classes: &Classes) {
        self.bound = 0;
        unrolled!(class < CLASSES, {
            self.most[class] = classes.most(class, self.sizes[class], self.caps[class]);
            self.bound += u32::from(self.most[class]);
        });
    }

    /// How far a guess may fall short of the bound, and be worth `least`.
    #[inline(always)]
    fn slack(&self, least: u32) -> Option<u8> {
        self.bound.checked_sub(least).map(|slack| slack.min(255) as u8)
    }
}

impl AnagramScan<'_> {
    /// The greatest reach of a guess that is no anagram of a secret. It cannot win, and each class
    /// short of the whole length has one part for each number of exact matches.
    pub fn low_reach(codes: &CodeTable) -> u8 {
        (codes.length * (codes.length + 1) / 2) as u8
    }

    /// Visits each guess that is worth at least `least`. It may pass over one that differs from an
    /// earlier one only in symbols that no secret has, and one that would be worth too little with
    /// each part's own reach for its cap.
    pub fn visit(&self, mut least: u32, visit: Visitor) {
        let Self { codes, anagrams, secrets, cap } = *self;
        // No other group can be worth so much, so only the secrets' own are bounded.
        let only_own = least > u32::from(Self::low_reach(codes)) * u32::from(cap);
        let words = if only_own { secrets.len() } else { anagrams.groups.len() }.div_ceil(LANES);
        let mut scratch = Scratch::new((words + REPLIES + 1).div_ceil(GROUP));
        let (bounds, sizes) = scratch.as_flattened_mut().split_at_mut(words);
        dispatch!(codes.level, simd => {
            let (classes, mut top) = (Classes::new(codes, anagrams, secrets), u8x64::splat(simd, 0));
            for (word, bounds) in bounds.iter_mut().enumerate() {
                match only_own {
                    true => classes.bound_own(simd, word, cap, bounds),
                    false => classes.bound_all(simd, word, cap, bounds),
                }
                top = top.max(bounds.load(simd));
            }
            let top = top.reduce_max();
            if u32::from(top) < least.min(255) {
                return;
            }
            let mut left = [u64::MAX; MOST_GROUPS / LANES];
            if !only_own {
                let present = classes.symbols();
                (0..words).for_each(|word| left[word] = anagrams.needed(word, present));
            }
            let mut sorted = Sorted::default();
            for bound in (1..=top).rev() {
                for word in 0..words {
                    let equal = bounds[word].load(simd).simd_eq(bound).to_bitmask();
                    while let Some(lane) = members(equal & left[word]).next() {
                        if u32::from(bound) < least.min(255) {
                            return;
                        }
                        let at = word * LANES + lane;
                        let group = match only_own {
                            true => classes.group_of(&classes.secrets[at]),
                            false => &anagrams.groups[at],
                        };
                        sorted.sizes = classes.sort_by(simd, group, &mut sorted.members);
                        sorted.caps = [cap; CLASSES];
                        sorted.add_up(&classes);
                        left[word] &= !(1 << lane);
                        // The other secrets of the group stand for it too.
                        let own = &sorted.members[..if only_own { words } else { 0 }];
                        for (left, members) in left.iter_mut().zip(own) {
                            *left &= !members[codes.length];
                        }
                        let group = (group, &classes);
                        least = self.visit_group(simd, group, &mut sorted, sizes, (least, visit));
                    }
                }
                if u32::from(bound) <= least {
                    return;
                }
            }
        });
    }

    /// Gives the next least worth.
    #[inline(always)]
    fn visit_group<S: Simd>(
        &self,
        simd: S,
        (group, classes): (&Group, &Classes),
        sorted: &mut Sorted,
        sizes: &mut [Lanes],
        (mut least, visit): (u32, Visitor),
    ) -> u32 {
        let mut may_tighten = self.cap > 1;
        let mut blocks = &self.anagrams.blocks[group.blocks.clone()];
        while let (Some(block), Some(mut room)) = (blocks.first(), sorted.slack(least)) {
            let Some(losses) = self.losses(simd, (block, &classes.secrets), (sorted, room), sizes)
            else {
                blocks = &blocks[1..];
                continue;
            };
            let mut lanes = block.live & losses.load(simd).simd_le(room).to_bitmask();
            if may_tighten && lanes.count_ones() as usize * blocks.len() >= TIGHTENED {
                may_tighten = false;
                self.tighten(sorted);
                sorted.add_up(classes);
                continue;
            }
            let mut parts = [0; REPLIES];
            let parts = &mut parts[..self.codes.replies().len()];
            while let Some(lane) = members(lanes).next() {
                let guess = block.guesses[lane];
                self.parts(guess, (sizes, lane), parts);
                least = visit(guess, sorted.bound - u32::from(losses.0[lane]), parts);
                let Some(next) = sorted.slack(least) else { break };
                lanes &= lanes - 1;
                if next != std::mem::replace(&mut room, next) {
                    lanes &= losses.load(simd).simd_le(room).to_bitmask();
                }
            }
            blocks = &blocks[1..];
        }
        least
    }

    /// Lowers the cap of each large class to its own reach, which none of its parts can pass.
    fn tighten(&self, sorted: &mut Sorted) {
        let (mut secrets, low) = (Vec::new(), Self::low_reach(self.codes));
        for class in 0..self.codes.length {
            let size = sorted.sizes[class] as usize;
            // A small class has parts under its reach, and a large one has the set's own reach.
            if !(12 + 4 * class..=128).contains(&size) {
                continue;
            }
            secrets.clear();
            for (set, classes) in self.secrets.chunks(LANES).zip(&sorted.members) {
                secrets.extend(members(classes[class]).map(|lane| set[lane]));
            }
            let mut most = u32::from(low.min(self.cap));
            let scan = AnagramScan { secrets: &secrets, cap: 1, ..*self };
            scan.visit(most + 1, &mut |_, reach, _| {
                most = reach;
                if reach < self.cap.into() { reach + 1 } else { u32::MAX }
            });
            sorted.caps[class] = self.cap.min(most as u8);
        }
    }

    /// The sizes of the parts of the guess in one lane.
    fn parts(&self, guess: u32, (sizes, lane): (&[Lanes], usize), parts: &mut [u32]) {
        if self.cap == 1 {
            return parts[WIN] = sizes[WIN].0[lane].into();
        }
        let nothing = self.anagrams.replies[0][0];
        parts.iter_mut().zip(sizes).for_each(|(part, size)| *part = size.0[lane].into());
        parts[nothing] = 0;
        if parts.contains(&255) {
            // That part may have overflowed its byte.
            let mut replies = Vec::new();
            self.codes.score(guess, self.secrets, &mut replies);
            parts.fill(0);
            replies.into_iter().for_each(|reply| parts[usize::from(reply)] += 1);
        }
        parts[nothing] += self.secrets.len() as u32 - parts.iter().sum::<u32>();
    }

    /// How far each guess of a block falls short of its group's bound, unless all do by more than
    /// `room`. It leaves the sizes of their parts in `sizes`.
    #[inline(always)]
    fn losses<S: Simd>(
        &self,
        simd: S,
        (block, secrets): (&Block, &[Spelt]),
        (sorted, room): (&Sorted, u8),
        sizes: &mut [Lanes],
    ) -> Option<Lanes> {
        let (length, zero) = (self.codes.length, u8x64::splat(simd, 0));
        let mut losses = zero;
        for common in (1..=length).rev() {
            let mut worth = zero;
            if self.cap == 1 {
                let bits = u8x64::block_splat(table(simd, 0, &[1, 2, 4, 8, 16, 32, 64]));
                let mut seen = zero;
                for (secrets, classes) in secrets.chunks(LANES).zip(&sorted.members) {
                    for lane in members(classes[common]) {
                        let exact = exact(simd, block, length, &secrets[lane]);
                        seen |= bits.swizzle_dyn_within_blocks(exact);
                    }
                }
                worth = seen.count_ones();
                if common == length {
                    (seen & (1 << length)).min(1).store_array(&mut sizes[WIN].0);
                }
            } else {
                let (replies, class) =
                    (&self.anagrams.replies[common], (secrets, &sorted.members, common));
                replies.iter().for_each(|&reply| sizes[reply] = Lanes::ZERO);
                match common {
                    ..=3 => count::<S, 2>(simd, (block, length), class, replies, sizes),
                    _ => count::<S, 4>(simd, (block, length), class, replies, sizes),
                }
                for &reply in replies {
                    let size = sizes[reply].load(simd);
                    worth += size.saturating_add(size.min(1)).min(sorted.caps[common]);
                }
            }
            if common == length {
                worth += sizes[WIN].load(simd);
            }
            losses = losses.saturating_add(u8x64::splat(simd, sorted.most[common]) - worth);
            if losses.simd_le(room).to_bitmask() & block.live == 0 {
                return None;
            }
        }
        Some(Lanes(losses.into()))
    }
}

/// The exact matches of a secret with each guess of a block.
#[inline(always)]
fn exact<S: Simd>(simd: S, block: &Block, length: usize, secret: &Spelt) -> u8x64<S> {
    let mut exact = u8x64::splat(simd, 0);
    unrolled!(place < LONGEST, {
        if place + 1 < LONGEST || length == LONGEST {
            let agrees = block.places[place].load(simd).simd_eq(secret.places[place]);
            exact -= agrees.select(u8x64::splat(simd, u8::MAX), u8x64::splat(simd, 0));
        }
    });
    exact
}

/// Adds the secrets of a class to the parts of its `replies`. Two counters share a byte for 15
/// secrets at a time.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize>(
    simd: S,
    (block, length): (&Block, usize),
    (secrets, classes, common): (&[Spelt], &Members, usize),
    replies: &[usize],
    sizes: &mut [Lanes],
) {
    let zero = u8x64::splat(simd, 0);
    let mut tables = [zero; PAIRS];
    unrolled!(pair < PAIRS, tables[pair] = u8x64::block_splat(table(simd, 2 * pair, &[1, 16])));
    let (mut at, mut lanes) = (0, classes[0][common]);
    let blocks = secrets.len().div_ceil(LANES);
    while at < blocks {
        let (mut nibbles, mut run) = ([zero; PAIRS], 0);
        while run < 15 {
            let Some(lane) = members(lanes).next() else {
                at += 1;
                if at == blocks {
                    break;
                }
                lanes = classes[at][common];
                continue;
            };
            (lanes, run) = (lanes & (lanes - 1), run + 1);
            let exact = exact(simd, block, length, &secrets[at * LANES + lane]);
            unrolled!(pair < PAIRS, nibbles[pair] += tables[pair].swizzle_dyn_within_blocks(exact));
        }
        unrolled!(pair < PAIRS, {
            for (more, &reply) in [nibbles[pair] & 15, nibbles[pair] >> 4]
                .into_iter()
                .zip(replies.iter().skip(2 * pair))
            {
                sizes[reply].load(simd).saturating_add(more).store_array(&mut sizes[reply].0);
            }
        });
    }
}
