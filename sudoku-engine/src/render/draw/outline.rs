//! The edge of some cells, as a path to paint.

use crate::board::CellSet;
use crate::render::drawing::Path;
use crate::render::glyphs;

pub(super) fn outline(cells: &CellSet, inset: f32) -> Path {
    Path::loops(glyphs::outline(cells, inset))
}
