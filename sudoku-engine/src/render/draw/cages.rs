//! Cages: a dashed outline, and the total in a corner.
//!
//! Cages that overlap go on different layers, each further inside the cells and with its own ink
//! and dashes. A cage in several pieces has a letter in each piece.

use std::collections::BTreeSet;

use super::outline::{outline, pieces};
use super::{Painter, centre, tag};
use crate::board::{CageTarget, Cell, CellSet};
use crate::render::colour::Colour;
use crate::render::drawing::{Path, Stroke, Type, point};
use crate::render::text::rough_width;

const LAYERS: usize = Colour::CAGES.len();
const DASHES: [[f32; 2]; LAYERS] = [[0.07, 0.05], [0.18, 0.05], [0.025, 0.04], [0.4, 0.06]];
/// Down and right from a cell's centre, in the order that labels prefer them.
const CORNERS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

fn inset(layer: usize) -> f32 {
    0.1 + 0.055 * layer as f32
}

impl Painter<'_> {
    pub(super) fn cages(&mut self) {
        let mut layers = [CellSet::EMPTY; LAYERS];
        let mut outlines: [Vec<Path>; LAYERS] = Default::default();
        let mut labels = Vec::new();
        let mut tags = (0..).map(tag);
        for cage in self.rules.cages() {
            let cells: CellSet = cage.cells().iter().copied().collect();
            let layer = (0..LAYERS).min_by_key(|&layer| (layers[layer] & cells).len()).unwrap_or(0);
            layers[layer] |= cells;
            outlines[layer].push(outline(&cells, inset(layer)));

            let pieces = pieces(&cells);
            let letter = if pieces.len() > 1 { tags.next() } else { None }.unwrap_or_default();
            let total = match cage.target() {
                CageTarget::Sum(sum) => format!("{sum}{letter}"),
                CageTarget::Product(product) => format!("{product}×{letter}"),
            };
            let texts = [total].into_iter().chain(std::iter::repeat(letter));
            labels.extend(pieces.into_iter().zip(texts).map(|(piece, text)| (piece, text, layer)));
        }
        for (layer, paths) in outlines.into_iter().enumerate() {
            let colour = self.cage_ink(layer);
            let stroke = Stroke { colour, width: self.thin, dash: Some(DASHES[layer]) };
            self.out.stroke(paths.into_iter().collect(), stroke);
        }
        let mut taken = BTreeSet::new();
        for (piece, text, layer) in labels {
            self.label(free_corner(&piece, &mut taken), text, layer);
        }
    }

    fn cage_ink(&self, layer: usize) -> Colour {
        if self.plan.colour { Colour::CAGES[layer] } else { Colour::BLACK }
    }

    /// Writes `text` over the outline's corner, which is cleared to make room.
    fn label(&mut self, (cell, (down, right)): (Cell, (i8, i8)), text: String, layer: usize) {
        let reach = 0.5 - inset(layer) + 0.035;
        let size = self.small_print.min((2.0 * reach - 0.03) / rough_width(&text));
        let (width, height) = (rough_width(&text) * size + 0.03, 0.72 * size + 0.07);
        let offset = point(
            f32::from(right) * (reach - width / 2.0),
            f32::from(down) * (reach - height / 2.0),
        );
        let at = centre(cell) + offset;
        let background = self.backgrounds[cell.index(self.rules.size())];
        self.out.fill(Path::rectangle(at, width, height), background);
        self.out.text(text, at, Type::new(size, self.cage_ink(layer)));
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
