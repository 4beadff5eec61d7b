//! Iterative widening: ever wider beam searches find a good tree before the last search begins.

use super::aim::{Aim, Shortlist};

/// With more secrets than this a proof is far off, so narrow searches come first.
pub(crate) const PROVABLE: usize = 6_000;
/// Only the whole set and the large parts of an opening have one in so many of the secrets.
pub(crate) const FEW_SO_LARGE: usize = 20;
/// A smaller set is as quick to solve exactly as to search narrowly.
const NARROW_FROM: usize = 64;
/// The widest search that comes before one of a given width.
const WIDEST: usize = 64;
/// The wide searches before a proof: over how many secrets each repays, its width, and the
/// entrants and the width of its shortlist.
const WIDE: [(usize, usize, usize, usize); 4] =
    [(12_000, 16, 32, 2), (12_000, 48, 64, 2), (24_000, 96, 128, 4), (24_000, 256, 256, 8)];

/// The searches to make before one of `width`, or before a proof.
pub(crate) fn widening_passes(secrets: usize, width: Option<usize>, consistent: bool) -> Vec<Aim> {
    if secrets <= PROVABLE {
        return Vec::new();
    } else if let Some(width) = width {
        let widths = std::iter::successors(Some((width / 4).min(WIDEST)), |width| Some(width / 4));
        let mut passes: Vec<Aim> = widths.take_while(|&width| width > 0).map(Aim::narrow).collect();
        passes.reverse();
        return passes;
    }
    // With only consistent guesses to try, a proof is nearer.
    let size = if consistent { secrets / 2 } else { secrets };
    let wide = WIDE.into_iter().filter(|pass| size > pass.0).map(|(_, wide, entrants, width)| {
        let shortlist =
            Shortlist { from: secrets / FEW_SO_LARGE, entrants, width, kept: 2 + width / 2 };
        Aim { narrow_from: NARROW_FROM.max(wide), shortlist: Some(shortlist), ..Aim::narrow(wide) }
    });
    let first = [Aim::narrow(1), Aim { narrow_from: NARROW_FROM, ..Aim::narrow(4) }];
    first.into_iter().chain(wide).collect()
}
