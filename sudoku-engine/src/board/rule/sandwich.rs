//! The digits between the lowest and the highest of a line add up to a number.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct Sandwich;

impl Rule for Sandwich {
    fn about(&self) -> About {
        About::new(Lie::Line, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 0..=(2..frame.top()).sum())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        let place = |digit| grid.along(&clue.cells).iter().position(|&it| it == digit);
        let crusts = place(1).zip(place(grid.frame.top()));
        crusts.is_some_and(|(a, b)| grid.sum(&clue.cells[a.min(b) + 1..a.max(b)]) == clue.number())
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (cells, top, total) = (&clue.cells[..], out.frame.top(), clue.number());
        let is_crust = |digit| digit == 1 || digit == top;
        let fits = |&count: &i32| {
            (count * (count + 3) / 2..=count * (2 * top - 1 - count) / 2).contains(&total)
        };
        let lengths = (0..=top - 2).filter(fits).map(|count| count as usize);
        let cases = lengths.flat_map(|count| {
            (0..cells.len() - count - 1).map(move |start| (start, start + count + 1))
        });
        out.any_of(cells[0], cases, |out, (start, end)| {
            let (filling, outside) =
                (&cells[start + 1..end], [&cells[..start], &cells[end + 1..]].concat());
            out.among(&[cells[start], cells[end]], is_crust);
            out.among(&[filling, &outside].concat(), |digit| !is_crust(digit));
            out.apart(&[cells[start], cells[end]]);
            out.distinct_sum(filling, total);
            out.distinct_sum(&outside, (2..top).sum::<i32>() - total);
        });
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.outside(clue, None);
    }
}
