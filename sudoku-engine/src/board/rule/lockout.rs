//! The ends of a line are far apart, and its other digits lie outside their range.

use super::between::Ends;
use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre, rgb};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Lockout;

impl Rule for Lockout {
    fn about(&self) -> About {
        About::new(Lie::Cells(2), &["value"]).turning()
    }

    fn usual_value(&self, frame: Frame) -> Option<i32> {
        Some(frame.top() / 2)
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=frame.top() - 1)
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let ([a, b], inner) = clue.ends_and_inner();
        let (low, high) = (grid.at(a).min(grid.at(b)), grid.at(a).max(grid.at(b)));
        high - low >= clue.number()
            && grid.along(inner).iter().all(|digit| !(low..=high).contains(digit))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (ends, inner) = clue.ends_and_inner();
        let machine =
            Ends { gap: clue.number(), allows: |digit, low, high| digit < low || high < digit };
        out.automaton(&[&ends, inner].concat(), &machine);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let blue = rgb(0x8fa8e8);
        out.thread(&clue.cells, Stroke::solid(blue, 0.09));
        for end in clue.ends_and_inner().0 {
            out.add(
                Layer::Lines,
                Shape::diamond(centre(end), 0.45),
                Some(Rgb::WHITE),
                Some(Stroke::solid(blue, 0.045)),
            );
        }
        out.tag(&clue.cells, &clue.number().to_string());
    }
}
