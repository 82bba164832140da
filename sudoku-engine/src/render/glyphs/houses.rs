//! The grid's lines, and the houses that lines do not show.

use super::outline::{outline, pieces};
use super::{Layout, tag};
use crate::board::glyph::{Layer, Point, Shape, Stroke, centre, point};
use crate::board::{Cell, CellSet, House, HouseKind, RuleKind};
use crate::render::colour::Colour;
use crate::render::text::rough_width;

impl<'a> Layout<'a> {
    fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = &'a House> + use<'a> {
        self.rules.houses().iter().filter(move |house| house.kind() == kind)
    }

    /// The houses with no outline or pattern of their own, which are told apart by tint and letter.
    fn scattered_houses(&self) -> Vec<&'a House> {
        let broken = self.houses_of(HouseKind::Region).filter(|h| pieces(h.cells()).len() > 1);
        let others = self.houses_of(HouseKind::ColourGroup).chain(self.houses_of(HouseKind::Extra));
        others.chain(broken).collect()
    }

    /// The top left corner of each grid.
    fn grid_corners(&self) -> impl Iterator<Item = Point> + use<'a> {
        self.rules.grids().iter().map(|cell: &Cell| point(cell.column().into(), cell.row().into()))
    }

    fn magic_cells(&self) -> CellSet {
        self.rules.magic_cells().into_iter().flatten().collect()
    }

    /// A cell that is in several takes the shade that is laid last.
    pub(super) fn shade_houses(&mut self) {
        let mut shades = vec![(self.magic_cells(), Colour::MAGIC_TINT)];
        shades
            .extend(self.houses_of(HouseKind::Window).map(|house| (*house.cells(), Colour::SHADE)));
        for (number, house) in self.scattered_houses().into_iter().enumerate().rev() {
            // Greys cannot tell houses apart, and colour groups would shade every cell.
            if self.look.tints || house.kind() != HouseKind::ColourGroup {
                shades.push((
                    *house.cells(),
                    if self.look.tints { Colour::tint(number) } else { Colour::SHADE },
                ));
            }
        }
        for (cells, colour) in shades {
            self.out.shades.extend(cells.iter().map(|cell| (cell, colour)));
        }
    }

    /// The diagonals, the frames of windows and the magic square, and the letters of houses.
    pub(super) fn patterns(&mut self) {
        let (variant, size, thick) =
            (self.rules.variant(), self.rules.size() as f32, self.look.thick);
        if variant.has(RuleKind::Diagonal) {
            let (near, far) = (thick / 2.0, size - thick / 2.0);
            let ends = [(near, far), (far, near)];
            let of_grid =
                |at| ends.map(|(top, bottom)| vec![at + point(top, near), at + point(bottom, far)]);
            let lines = self.grid_corners().flat_map(of_grid).collect();
            self.out.source = (Some(RuleKind::Diagonal), None);
            self.out.stroke(
                Layer::Lines,
                Shape::Path { lines, closed: false },
                Stroke::solid(Colour::DIAGONAL, thick * 0.7),
            );
        }

        let scattered = self.scattered_houses();
        if !scattered.is_empty() || variant.has(RuleKind::MagicSquare) {
            let frames =
                self.houses_of(HouseKind::Window).flat_map(|house| outline(house.cells(), 0.04));
            self.out.source = (Some(RuleKind::Windows), None);
            self.out.stroke(Layer::Lines, Shape::loops(frames), Stroke::solid(Colour::GREY, 0.08));
        }
        let frames = [0.06, 0.11].map(|inset| outline(&self.magic_cells(), inset)).concat();
        self.out.source = (Some(RuleKind::MagicSquare), None);
        self.out.stroke(
            Layer::Lines,
            Shape::loops(frames),
            Stroke::solid(Colour::DARK_GREY, self.look.thin),
        );

        // Colour groups in colour need no letters: their tints repeat from box to box.
        let lettered = |house: &&House| house.kind() != HouseKind::ColourGroup || !self.look.tints;
        let lettered: Vec<&House> = scattered.into_iter().filter(lettered).collect();
        let reach = if self.is_caged() { 0.37 } else { 0.43 };
        self.out.source = (None, None);
        for cell in self.rules.cells() {
            let holding = (0..lettered.len()).filter(|&number| lettered[number].contains(cell));
            let letters = holding.map(tag).collect::<Vec<_>>().join(" ").to_ascii_uppercase();
            let size = (1.3 / letters.len() as f32).min(0.8 * self.look.small_print);
            let at = centre(cell)
                + point(reach - 0.45 * size * rough_width(&letters), reach - 0.36 * size);
            self.out.text(Layer::Lines, at, size, letters, Colour::BLACK);
        }
    }

    pub(super) fn grid(&mut self) {
        let size = self.rules.size();
        let thin = self.grid_corners().flat_map(|corner| {
            let lines = (1..size).map(|line| line as f32).flat_map(move |at| {
                [[point(at, 0.0), point(at, size as f32)], [point(0.0, at), point(size as f32, at)]]
            });
            lines.map(move |ends| ends.map(|end| corner + end).to_vec())
        });
        // Lighter beside the dashes of cages, and darker for a press.
        let colour =
            if self.look.colour || self.is_caged() { Colour::GREY } else { Colour::DARK_GREY };
        self.out.source = (None, None);
        self.out.stroke(
            Layer::Grid,
            Shape::Path { lines: thin.collect(), closed: false },
            Stroke::solid(colour, self.look.thin),
        );

        let boxes = &self.rules.houses()[self.rules.boxes()];
        let thick = match self.look.regions {
            true => Shape::loops(boxes.iter().flat_map(|house| outline(house.cells(), 0.0))),
            false => Shape::loops(outline(&self.rules.cells().collect(), 0.0)),
        };
        self.out.stroke(Layer::Grid, thick, Stroke::solid(Colour::BLACK, self.look.thick));
    }
}
