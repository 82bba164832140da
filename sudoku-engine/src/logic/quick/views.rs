//! Rearranging a plane so that its fields are rows or columns instead of boxes. Then whatever is
//! written for a box serves for any house. Each rearrangement is its own inverse.

use crate::solve::classic::planes::layout::{FIELD, LEFT_COLUMNS};
use crate::solve::classic::vector::Words;

#[derive(Clone, Copy)]
pub(super) enum View {
    Boxes,
    Rows,
    Columns,
}

impl View {
    /// From boxes to this view, or back.
    #[inline(always)]
    pub(super) fn turn<W: Words>(self, cells: W) -> W {
        match self {
            Self::Boxes => cells,
            Self::Rows => swap_boxes_and_rows(cells),
            Self::Columns => swap_bands_and_columns(cells),
        }
    }
}

/// Moves row *r* of box *b* to row *b* of box *r*, in each band.
#[inline(always)]
fn swap_boxes_and_rows<W: Words>(cells: W) -> W {
    const STEP: u32 = FIELD - 3;
    const fn triad(block: u32, row: u32) -> u32 {
        7 << (FIELD * block + 3 * row)
    }
    let staying = W::splat(triad(0, 0) | triad(1, 1) | triad(2, 2));
    let (near, far) = (W::splat(triad(0, 1) | triad(1, 2)), W::splat(triad(0, 2)));
    cells & staying
        | (cells & near).shl(STEP)
        | cells.shr(STEP) & near
        | (cells & far).shl(2 * STEP)
        | cells.shr(2 * STEP) & far
}

/// Moves column *c* of band *b* to column *b* of band *c*, in each stack.
#[inline(always)]
fn swap_bands_and_columns<W: Words>(cells: W) -> W {
    let [left, middle, right] = [LEFT_COLUMNS, LEFT_COLUMNS << 1, LEFT_COLUMNS << 2];
    let next = cells.next_band();
    let last = next.next_band();
    cells & W::load([[left, middle, right, 0]; 2])
        | (next & W::load([[left, middle, 0, 0]; 2])).shl(1)
        | (next & W::load([[0, 0, right, 0]; 2])).shr(2)
        | (last & W::load([[left, 0, 0, 0]; 2])).shl(2)
        | (last & W::load([[0, middle, right, 0]; 2])).shr(1)
}
