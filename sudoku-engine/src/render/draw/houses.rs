//! Cells' backgrounds, the grid's lines, and the houses that lines do not show.

use super::outline::{outline, pieces};
use super::{Painter, centre, tag};
use crate::board::{Cell, CellSet, House, HouseKind, RuleKind};
use crate::game::Shade;
use crate::render::colour::Colour;
use crate::render::drawing::{Anchor, Path, Stroke, Type, point};

impl<'a> Painter<'a> {
    fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = &'a House> + use<'a> {
        self.rules.houses().iter().filter(move |house| house.kind() == kind)
    }

    /// The houses with no outline or pattern of their own, which are told apart by tint and letter.
    fn scattered_houses(&self) -> Vec<&'a House> {
        let broken = self.houses_of(HouseKind::Region).filter(|h| pieces(h.cells()).len() > 1);
        let others = self.houses_of(HouseKind::ColourGroup).chain(self.houses_of(HouseKind::Extra));
        others.chain(broken).collect()
    }

    /// A step needs the colours for itself.
    fn tints_houses(&self) -> bool {
        self.plan.colour && self.plan.picture.step.is_none()
    }

    fn magic_cells(&self) -> CellSet {
        self.rules.magic_cells().into_iter().flatten().collect()
    }

    pub(super) fn backgrounds(&mut self) {
        let scattered = self.scattered_houses();
        let windows =
            self.houses_of(HouseKind::Window).fold(CellSet::EMPTY, |all, h| all | *h.cells());
        let magic = self.magic_cells();
        let background = |cell: Cell| {
            let own = match scattered.iter().position(|house| house.contains(cell)) {
                Some(number) if self.tints_houses() => Colour::tint(number),
                // Greys cannot tell houses apart, and colour groups would shade every cell.
                Some(number) if scattered[number].kind() != HouseKind::ColourGroup => Colour::SHADE,
                _ if windows.contains(cell) => Colour::SHADE,
                _ if magic.contains(cell) => Colour::MAGIC_TINT,
                _ => Colour::WHITE,
            };
            self.ink(self.state_tint(cell).over(own))
        };
        self.backgrounds = self.rules.cells().map(background).collect();

        let mut areas: Vec<(Colour, CellSet)> = Vec::new();
        for (cell, &colour) in self.rules.cells().zip(&self.backgrounds) {
            match areas.iter_mut().find(|(other, _)| *other == colour) {
                Some((_, area)) => area.insert(cell),
                None => areas.push((colour, cell.into())),
            }
        }
        for (colour, area) in areas.into_iter().filter(|&(colour, _)| colour != Colour::WHITE) {
            self.out.fill(outline(&area, 0.0), colour);
        }
    }

    /// The tint that a game or a step gives to `cell`.
    fn state_tint(&self, cell: Cell) -> Colour {
        let view = self.view(cell);
        self.step_tint(cell).unwrap_or(match view.shade {
            Shade::Picked => Colour::PICKED_TINT,
            _ if view.clash || view.mistake => Colour::WRONG_TINT,
            _ if view.hinted => Colour::FOCUS_TINT,
            Shade::SameDigit => Colour::SAME_DIGIT_TINT,
            Shade::Peer => Colour::PEER_TINT,
            Shade::None => Colour::WHITE,
        })
    }

    /// The diagonals, the frames of windows and the magic square, and the letters of houses.
    pub(super) fn patterns(&mut self) {
        let (variant, side) = (self.rules.variant(), self.rules.size() as f32);
        if variant.has(RuleKind::Diagonal) {
            let (near, far) = (self.thick / 2.0, side - self.thick / 2.0);
            let ends = [(near, far), (far, near)];
            let lines = ends.map(|(top, bottom)| Path::line(point(top, near), point(bottom, far)));
            let stroke = Stroke::solid(self.ink(Colour::DIAGONAL), self.thick * 0.7);
            self.out.stroke(lines.into_iter().collect(), stroke);
        }

        let scattered = self.scattered_houses();
        if !scattered.is_empty() || variant.has(RuleKind::MagicSquare) {
            let frames =
                self.houses_of(HouseKind::Window).map(|house| outline(house.cells(), 0.04));
            self.out.stroke(frames.collect(), Stroke::solid(Colour::GREY, 0.08));
        }
        let magic = self.magic_cells();
        let frames = [0.06, 0.11].map(|inset| outline(&magic, inset));
        self.out.stroke(frames.into_iter().collect(), Stroke::solid(Colour::DARK_GREY, self.thin));

        // Colour groups in colour need no letters: their tints repeat from box to box.
        let lettered =
            |house: &House| house.kind() != HouseKind::ColourGroup || !self.tints_houses();
        let lettered: Vec<&House> = scattered.into_iter().filter(|house| lettered(house)).collect();
        let inset = if self.caged { 0.13 } else { 0.07 };
        for cell in self.rules.cells() {
            let holding = (0..lettered.len()).filter(|&number| lettered[number].contains(cell));
            let letters = holding.map(tag).collect::<Vec<_>>().join(" ").to_uppercase();
            if !letters.is_empty() {
                let size = (1.3 / letters.len() as f32).min(0.8 * self.small_print);
                let at = centre(cell) + point(0.5 - inset, 0.5 - inset - 0.36 * size);
                self.out.text(letters, at, Type::new(size, Colour::BLACK).anchor(Anchor::End));
            }
        }
    }

    pub(super) fn lines(&mut self) {
        let (size, regions) = (self.rules.size(), self.rules.regions());
        let side = size as f32;
        let thin = (1..size).map(|line| line as f32).flat_map(|at| {
            [
                Path::line(point(at, 0.0), point(at, side)),
                Path::line(point(0.0, at), point(side, at)),
            ]
        });
        // Lighter beside the dashes of cages, and darker for a press.
        let colour = if self.plan.colour || self.caged { Colour::GREY } else { Colour::DARK_GREY };
        self.out.stroke(thin.collect(), Stroke::solid(colour, self.thin));

        let region = |number: u8| -> CellSet {
            self.rules.cells().filter(|cell| regions[cell.index(size)] == number).collect()
        };
        let thick = (0..size as u8).map(|number| outline(&region(number), 0.0)).collect();
        self.out.stroke(thick, Stroke::solid(Colour::BLACK, self.thick));
    }
}
