//! The digits along an arrow add up to the number in its bulb.

use super::{About, Checked, Lie, Rule, ensure, no_repeats};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, Stroke, centre};
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame};

pub(super) struct Arrow;

impl Rule for Arrow {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &["bulb"]).turning()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        ensure(clue.bulb.len() <= 3, || "its bulb has more than 3 cells".into())?;
        no_repeats(&[&clue.bulb[..], &clue.cells].concat())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let bulb = grid.along(&clue.bulb);
        bulb[1..].iter().all(|&digit| digit <= 9)
            && bulb.iter().fold(0, |number, digit| 10 * number + digit) == grid.sum(&clue.cells)
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        if out.frame.top() > 9 {
            out.among(&clue.bulb[1..], |digit| digit <= 9);
        }
        let bulb = clue.bulb.iter().rev().copied().zip([-1, -10, -100]);
        out.weighted_sum(clue.cells.iter().map(|&cell| (cell, 1)).chain(bulb), 0);
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let distance = |&cell: &Cell| (centre(cell) - centre(clue.cells[0])).length();
        let start = clue.bulb.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut points: Vec<_> =
            start.into_iter().chain(&clue.cells).copied().map(centre).collect();
        let (last, stroke) = (points.len() - 1, Stroke::solid(Rgb::GREY, 0.045));
        let (leaving, towards) =
            ((points[1] - points[0]).unit(), (points[last] - points[last - 1]).unit());
        (points[0], points[last]) = (points[0] + leaving * 0.4, points[last] + towards * 0.22);
        out.stroke(Layer::Lines, Shape::chevron(points[last], towards, 0.17, 0.15), stroke);
        out.stroke(Layer::Lines, Shape::line(points), stroke);
        match clue.bulb[..] {
            [cell] => out.ring(cell, Rgb::GREY),
            _ => {
                out.thread(&clue.bulb, Stroke::solid(Rgb::GREY, 0.82));
                out.thread(&clue.bulb, Stroke::solid(Rgb::WHITE, 0.73));
            }
        }
    }
}
