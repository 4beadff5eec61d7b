//! Scoring on vector instructions, 64 codes at a time.
//!
//! Each loop is written once and compiled for AVX-512, AVX2, SSE4.2, SSE2 and Arm's NEON. The
//! best that the processor has is chosen at run time.

/// A `for` over `0..n`, for a constant of up to 7, written out. WebAssembly is built for size and
/// unrolls nothing, and an array that a loop indexes cannot stay in registers.
macro_rules! unrolled {
    ($at:ident < $n:expr, $body:expr) => {
        const { assert!($n <= 7) };
        unrolled!($at < $n, $body, 0 1 2 3 4 5 6);
    };
    ($at:ident < $n:expr, $body:expr, $($each:literal)*) => {$(
        if const { $each < $n } {
            // The remainder keeps the compiler from refusing an index in a branch never taken.
            let $at: usize = $each % $n;
            $body;
        }
    )*};
}

mod anagrams;
mod batch;
mod canonical;
mod codes;
mod columns;
mod histogram;
mod pool;
mod prefilter;
mod scan;
mod scratch;
mod split;
#[cfg(test)]
mod tests;

pub use anagrams::{AnagramScan, Anagrams, MOST_SECRETS};
pub use batch::Batch;
pub use canonical::Canonicaliser;
pub use codes::{CodeTable, WIN};
use columns::GuessColumns;
pub use pool::GuessPool;
pub use prefilter::Prefilter;
pub use scan::PartitionScan;
pub use split::Split;

use fearless_simd::{Level, Simd, prelude::*, u8x16, u8x64};
use std::sync::OnceLock;

/// How many codes one step handles.
pub(crate) const LANES: usize = 64;

/// One byte for each of 64 codes, on one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [u8; LANES]);

/// How many blocks of 64 guesses share the cost of finding a secret's row.
const GROUP: usize = 4;

/// One byte for each guess of a group.
type LaneGroup = [Lanes; GROUP];

impl Lanes {
    const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    /// The lanes that fill one register. Built for size, indexing by a range would be a call.
    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, part: usize) -> S::u8s {
        let lanes: &[u8] = match S::u8s::LEN {
            16 => &self.0.as_chunks::<16>().0[part],
            32 => &self.0.as_chunks::<32>().0[part],
            _ => &self.0,
        };
        S::u8s::from_slice(simd, lanes)
    }

    #[inline(always)]
    fn set_part<S: Simd>(&mut self, part: usize, lanes: S::u8s) {
        lanes.store_slice(match S::u8s::LEN {
            16 => &mut self.0.as_chunks_mut::<16>().0[part],
            32 => &mut self.0.as_chunks_mut::<32>().0[part],
            _ => &mut self.0,
        });
    }

    /// The entry at each of `indices`, which are all under `entries`. One shuffle does for 16.
    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, entries: usize, indices: u8x64<S>) -> u8x64<S> {
        if entries <= 16 {
            u8x64::block_splat(u8x16::from_slice(simd, &self.0[..16]))
                .swizzle_dyn_within_blocks(indices)
        } else {
            self.load(simd).swizzle_dyn(indices)
        }
    }
}

static LESSER: OnceLock<Level> = OnceLock::new();

/// Holds this process to lesser instructions, `portable` or `sse4.2`, to confirm a proof on them.
/// Any other name changes nothing.
pub fn restrict(name: &str) {
    let level = match name {
        "portable" => Level::baseline(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        "sse4.2" => Level::new().as_sse4_2().map_or(Level::baseline(), Level::Sse4_2),
        _ => return,
    };
    _ = LESSER.set(level);
}

/// The best instructions that the processor has, unless they are restricted.
fn level() -> Level {
    LESSER.get().copied().unwrap_or_else(Level::new)
}

/// The members of a set of places, symbols or lanes, in order.
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = set.into();
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// Every path that this processor can run.
#[cfg(test)]
fn levels() -> Vec<Level> {
    let levels = [Level::new(), Level::baseline()].into_iter();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels
        .chain(Level::new().as_avx2().map(Level::Avx2))
        .chain(Level::new().as_sse4_2().map(Level::Sse4_2));
    levels.collect()
}
