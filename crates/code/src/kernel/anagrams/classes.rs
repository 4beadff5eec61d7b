//! The classes that a group of anagrams sorts a set of secrets into, and what they can be worth.

use super::{Anagrams, CLASSES, Group, LONGEST, MOST_SECRETS, Spelt};
use crate::kernel::histogram::table;
use crate::kernel::scratch::Scratch;
use crate::kernel::{CodeTable, GROUP, LANES, Lanes};
use fearless_simd::{Simd, prelude::*, u8x64};

/// More than the terms of any game whose groups are few enough. A fixed number spares index checks.
const TERMS: usize = 128;

/// For each 64 secrets, those that have each number of symbols in common with one group.
pub(super) type Members = [[u64; CLASSES]; MOST_SECRETS / LANES];

/// A set of secrets, laid out to be sorted by one group after another.
pub(super) struct Classes<'a> {
    anagrams: &'a Anagrams,
    pub secrets: Vec<Spelt>,
    length: usize,
    /// For each 64 secrets and each term, 1 for those that have it.
    having: Scratch,
}

impl<'a> Classes<'a> {
    #[inline(always)]
    pub fn new(codes: &CodeTable, anagrams: &'a Anagrams, set: &[u32]) -> Self {
        let (length, terms) = (codes.length, codes.length * codes.symbols);
        let secrets = Vec::from_iter(set.iter().map(|&secret| anagrams.spelt[secret as usize]));
        let mut having = Scratch::new(set.len().div_ceil(LANES) * TERMS / GROUP);
        let blocks = having.as_flattened_mut().as_chunks_mut::<TERMS>().0.iter_mut();
        for (having, secrets) in blocks.zip(secrets.chunks(LANES)) {
            having[..terms].fill(Lanes::ZERO);
            for (lane, secret) in (0..LANES).zip(secrets) {
                unrolled!(at < LONGEST, having[usize::from(secret.terms[at]) % TERMS].0[lane] = 1);
            }
        }
        Self { anagrams, secrets, length, having }
    }

    #[inline(always)]
    pub fn group_of(&self, secret: &Spelt) -> &'a Group {
        &self.anagrams.groups[secret.group as usize]
    }

    /// The symbols that some secret has.
    #[inline(always)]
    pub fn symbols(&self) -> u64 {
        self.secrets.iter().fold(0, |all, secret| all | self.group_of(secret).symbols)
    }

    #[inline(always)]
    fn having(&self, block: usize) -> &[Lanes; TERMS] {
        &self.having.as_flattened().as_chunks().0[block]
    }

    /// Fills `members`, and gives the size of each class.
    #[inline(always)]
    pub fn sort_by<S: Simd>(
        &self,
        simd: S,
        group: &Group,
        members: &mut Members,
    ) -> [u32; CLASSES] {
        let mut sizes = [0; CLASSES];
        for (block, (members, secrets)) in
            members.iter_mut().zip(self.secrets.chunks(LANES)).enumerate()
        {
            let (having, mut common) = (self.having(block), u8x64::splat(simd, 0));
            unrolled!(at < LONGEST, {
                if at + 1 < LONGEST || self.length == LONGEST {
                    common += having[usize::from(group.terms[at]) % TERMS].load(simd);
                }
            });
            unrolled!(class < CLASSES, {
                members[class] = common.simd_eq(class as u8).to_bitmask();
                if class == 0 {
                    members[0] &= u64::MAX >> (LANES - secrets.len());
                }
                sizes[class] += members[class].count_ones();
            });
        }
        sizes
    }

    /// Bounds on the worth of the groups of the secrets in one block, each in its secret's lane.
    #[inline(always)]
    pub fn bound_own<S: Simd>(&self, simd: S, block: usize, cap: u8, bounds: &mut Lanes) {
        let (having, lanes) = (self.having(block), self.secrets.len() - block * LANES);
        *bounds = Lanes::ZERO;
        for part in 0..lanes.min(LANES).div_ceil(S::u8s::LEN) {
            let bound = self.bound(
                simd,
                cap,
                #[inline(always)]
                |secret| {
                    let mut common = S::u8s::splat(simd, 0);
                    unrolled!(at < LONGEST, {
                        if at + 1 < LONGEST || self.length == LONGEST {
                            common +=
                                having[usize::from(secret.terms[at]) % TERMS].part(simd, part);
                        }
                    });
                    common
                },
            );
            bounds.set_part::<S>(part, bound);
        }
    }

    /// Bounds on the worth of one 64 of all the groups.
    #[inline(always)]
    pub fn bound_all<S: Simd>(&self, simd: S, word: usize, cap: u8, bounds: &mut Lanes) {
        let groups = self.anagrams.groups.len();
        let rows = &self.anagrams.common[word * groups..][..groups];
        *bounds = Lanes::ZERO;
        for part in 0..(groups - word * LANES).min(LANES).div_ceil(S::u8s::LEN) {
            let bound = self.bound(
                simd,
                cap,
                #[inline(always)]
                |secret| rows[secret.group as usize].part(simd, part),
            );
            bounds.set_part::<S>(part, bound);
        }
    }

    /// As [`most`](Self::most) added up to 255, for a register of groups. `common` gives what each
    /// has in common with a secret. Two counters share a byte for 15 secrets at a time.
    #[inline(always)]
    fn bound<S: Simd>(&self, simd: S, cap: u8, common: impl Fn(&Spelt) -> S::u8s) -> S::u8s {
        let zero = S::u8s::splat(simd, 0);
        let (mut tables, mut sizes) = ([zero; 3], [zero; CLASSES]);
        unrolled!(pair < 3, tables[pair] = S::u8s::block_splat(table(simd, 2 * pair, &[1, 16])));
        for run in self.secrets.chunks(15) {
            let (mut nibbles, mut rest) = ([zero; 3], S::u8s::splat(simd, run.len() as u8));
            for secret in run {
                let common = common(secret).to_bytes();
                unrolled!(
                    pair < 3,
                    nibbles[pair] += tables[pair].swizzle_dyn_within_blocks(common)
                );
            }
            unrolled!(class < LONGEST, {
                let more = if class.is_multiple_of(2) {
                    nibbles[class / 2] & 15
                } else {
                    nibbles[class / 2] >> 4
                };
                sizes[class] = sizes[class].saturating_add(more);
                rest -= more;
            });
            sizes[LONGEST] = sizes[LONGEST].saturating_add(rest);
        }
        let mut total = zero;
        unrolled!(class < CLASSES, {
            let (size, (parts, wins)) = (sizes[class], self.parts(class));
            let spread = if cap == 1 { size } else { size.saturating_add(size.min(parts)) };
            total = total.saturating_add(spread.min(parts * cap) + size.min(wins));
        });
        total
    }

    /// How many parts a class can fall into, and how many of them win. With every symbol in common,
    /// one reply is impossible.
    #[inline(always)]
    fn parts(&self, class: usize) -> (u8, u8) {
        let wins = u8::from(class == self.length);
        (class as u8 + 1 - wins, wins)
    }

    /// The most that a class of this size can be worth.
    #[inline(always)]
    pub fn most(&self, class: usize, size: u32, cap: u8) -> u8 {
        let (size, (parts, wins)) = (size.min(255) as u8, self.parts(class));
        let spread = if cap == 1 { size } else { size.saturating_add(size.min(parts)) };
        spread.min(parts * cap) + size.min(wins)
    }
}
