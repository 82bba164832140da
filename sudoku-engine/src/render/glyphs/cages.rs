//! Cages: a dashed outline, and the total in a corner.
//!
//! Cages that overlap go on different layers, each further inside the cells and with its own ink
//! and dashes. A cage in several pieces has a letter in each piece.

use std::collections::BTreeSet;

use super::outline::{outline, pieces};
use super::{Layout, tag};
use crate::board::glyph::{Layer, Shape, Stroke, centre, point};
use crate::board::{CageTarget, Cell, CellSet, RuleKind};
use crate::render::colour::Colour;
use crate::render::text::rough_width;

const LAYERS: usize = Colour::CAGES.len();
const DASHES: [[f32; 2]; LAYERS] = [[0.07, 0.05], [0.18, 0.05], [0.025, 0.04], [0.4, 0.06]];
/// Down and right from a cell's centre, in the order that labels prefer them.
const CORNERS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

fn inset(layer: usize) -> f32 {
    0.1 + 0.055 * layer as f32
}

impl Layout<'_> {
    pub(super) fn stated_cages(&mut self) {
        for cage in self.rules.cages() {
            let (rule, total) = match cage.target() {
                CageTarget::Sum(sum) => (RuleKind::Killer, sum.to_string()),
                CageTarget::Product(product) => (RuleKind::Product, format!("{product}×")),
            };
            self.out.source = (Some(rule), None);
            self.out.cage(cage.cells(), total);
        }
    }

    pub(super) fn cages(&mut self) {
        let mut layers = [CellSet::EMPTY; LAYERS];
        let mut labels = Vec::new();
        let mut tags = (0..).map(tag);
        for (cells, total, source) in self.out.cages.clone() {
            let layer = (0..LAYERS).min_by_key(|&layer| (layers[layer] & cells).len()).unwrap_or(0);
            layers[layer] |= cells;
            let stroke = Stroke {
                dash: Some(DASHES[layer]),
                ..Stroke::solid(self.cage_ink(layer), self.look.thin)
            };
            self.out.source = source;
            self.out.stroke(Layer::Cells, Shape::loops(outline(&cells, inset(layer))), stroke);

            let pieces = pieces(&cells);
            let letter = if pieces.len() > 1 { tags.next() } else { None }.unwrap_or_default();
            let texts = [total + &letter].into_iter().chain(std::iter::repeat(letter));
            labels.extend(
                pieces.into_iter().zip(texts).map(|(piece, text)| (piece, text, layer, source)),
            );
        }
        let mut taken = BTreeSet::new();
        for (piece, text, layer, source) in labels.into_iter().filter(|label| !label.1.is_empty()) {
            self.out.source = source;
            self.label(free_corner(&piece, &mut taken), text, layer);
        }
    }

    fn cage_ink(&self, layer: usize) -> Colour {
        if self.look.colour { Colour::CAGES[layer] } else { Colour::BLACK }
    }

    /// Writes `text` over the outline's corner, which is cleared to make room.
    fn label(&mut self, (cell, (down, right)): (Cell, (i8, i8)), text: String, layer: usize) {
        let reach = 0.5 - inset(layer) + 0.035;
        let size = self.look.small_print.min((2.0 * reach - 0.03) / rough_width(&text));
        let (width, height) = (rough_width(&text) * size + 0.03, 0.72 * size + 0.07);
        let offset = point(
            f32::from(right) * (reach - width / 2.0),
            f32::from(down) * (reach - height / 2.0),
        );
        let at = centre(cell) + offset;
        self.out.fill(Layer::Cells, Shape::rectangle(at, width, height), Colour::WHITE);
        self.out.text(Layer::Cells, at, size, text, self.cage_ink(layer));
    }
}

/// Takes the best outer corner of `piece` that has no label yet.
fn free_corner(piece: &CellSet, taken: &mut BTreeSet<(Cell, (i8, i8))>) -> (Cell, (i8, i8)) {
    let is_outer = |&(cell, (down, right)): &(Cell, (i8, i8))| {
        !piece.contains(Cell::new(cell.row().wrapping_add_signed(down), cell.column()))
            && !piece.contains(Cell::new(cell.row(), cell.column().wrapping_add_signed(right)))
    };
    let corners =
        CORNERS.into_iter().flat_map(|corner| piece.iter().map(move |cell| (cell, corner)));
    let best = corners.filter(is_outer).min_by_key(|corner| taken.contains(corner));
    let best = best.expect("the first cell of a piece has an outer corner");
    taken.insert(best);
    best
}
