//! Some digits each appear in some cells, at least as often as they are listed.

use super::{About, Checked, Lie, Rule, ensure};
use crate::board::glyph::{Layer, Rgb, Shape, Sketch, centre, middle, point};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Quadruple;

impl Rule for Quadruple {
    fn about(&self) -> About {
        About::new(Lie::Cells(1), &["digits"]).turning()
    }

    fn check(&self, clue: &Clue, _: Frame) -> Checked {
        let (digits, cells) = (clue.digits.len(), clue.cells.len());
        ensure(digits <= cells, || format!("it has {digits} digits for {cells} cells"))
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.frame.each_digit().all(|digit| grid.times(&clue.cells, digit) >= listed(clue, digit))
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        out.count(&clue.cells, |digit, times| times >= listed(clue, digit));
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        let (at, digits) =
            (middle(&clue.cells), clue.digits.iter().map(ToString::to_string).collect::<Vec<_>>());
        if clue.cells.len() != 4
            || clue.cells.iter().any(|&cell| (centre(cell) - at).length() > 0.75)
        {
            return out.cage(&clue.cells, format!("({})", digits.join(" ")));
        }
        out.plate(Shape::Circle { centre: at, radius: 0.27 });
        let rows = digits.len().div_ceil(2) as f32;
        for (row, pair) in (0..).zip(digits.chunks(2)) {
            let down = (row as f32 + 0.5 - rows / 2.0) * 0.2;
            out.text(Layer::Marks, at + point(0.0, down), 0.22, pair.join(" "), Rgb::BLACK);
        }
    }
}

fn listed(clue: &Clue, digit: i32) -> i32 {
    clue.digits.iter().filter(|listed| i32::from(listed.get()) == digit).count() as i32
}
