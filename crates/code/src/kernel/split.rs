//! The parts that one guess makes of a set of secrets, as a bit for each secret.

use super::{CodeTable, LANES, members};
use fearless_simd::{dispatch, prelude::*, u8x64};

/// It is kept from one guess to the next, for its room.
#[derive(Default)]
pub struct Split {
    /// The reply of each secret.
    pub replies: Vec<u8>,
    /// For each reply, how many secrets give it.
    pub sizes: Vec<u32>,
    /// For each 64 secrets and each reply, those that give it.
    masks: Vec<u64>,
}

impl Split {
    /// Sorts the secrets by their `replies`.
    pub fn sort(&mut self, codes: &CodeTable) {
        let Self { replies, sizes, masks } = self;
        let (secrets, kinds) = (replies.len(), codes.replies().len());
        replies.resize(secrets.next_multiple_of(LANES), 0);
        masks.resize(secrets.div_ceil(LANES) * kinds, 0);
        sizes.clear();
        sizes.resize(kinds, 0);
        dispatch!(codes.level, simd => {
            let blocks = replies.as_chunks().0.iter().zip(masks.chunks_exact_mut(kinds));
            for (at, (block, masks)) in blocks.enumerate() {
                let block = u8x64::load_array_ref(simd, block);
                let live = u64::MAX >> ((at + 1) * LANES).saturating_sub(secrets);
                for (reply, (mask, size)) in masks.iter_mut().zip(&mut *sizes).enumerate() {
                    *mask = block.simd_eq(reply as u8).to_bitmask() & live;
                    *size += mask.count_ones();
                }
            }
        });
    }

    /// Visits in order the position of each secret that gives a reply.
    #[inline]
    pub fn part(&self, reply: usize, mut visit: impl FnMut(usize)) {
        for (block, masks) in self.masks.chunks_exact(self.sizes.len()).enumerate() {
            members(masks[reply]).for_each(|lane| visit(block * LANES + lane));
        }
    }
}
