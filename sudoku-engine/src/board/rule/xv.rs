//! Two cells add up to a number: X is 10, and V is 5.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Xv;

impl Rule for Xv {
    fn about(&self) -> About {
        About::new(Lie::Pair, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 2..=2 * frame.top())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.sum(&clue.cells) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.sum(&clue.cells, clue.number());
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let sign = match clue.number() {
            10 => "X".into(),
            5 => "V".into(),
            sum => sum.to_string(),
        };
        let at = out.between(&clue.cells);
        out.fill(
            Layer::Marks,
            Shape::rectangle(at, 0.08 + 0.17 * sign.len() as f32, 0.3),
            Rgb::WHITE,
        );
        out.text(Layer::Marks, at, 0.32, sign, Rgb::BLACK);
    }
}
