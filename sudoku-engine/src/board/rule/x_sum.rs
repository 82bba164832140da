//! The first digit of a line says how many, from there, add up to a number.

use super::{About, Checked, Lie, Rule, value_in};
use crate::board::glyph::{Shape, Sketch};
use crate::board::relation::Lowering;
use crate::board::{Clue, Filled, Frame};

pub(super) struct XSum;

impl Rule for XSum {
    fn about(&self) -> About {
        About::new(Lie::Line, &["value"]).turning()
    }

    fn check(&self, clue: &Clue, frame: Frame) -> Checked {
        value_in(clue, 1..=frame.each_digit().sum())
    }

    fn holds(&self, clue: &Clue, grid: Filled) -> bool {
        grid.sum(&clue.cells[..grid.at(clue.cells[0]) as usize]) == clue.number()
    }

    fn lower(&self, clue: &Clue, out: &mut Lowering) {
        let (cells, top, total) = (&clue.cells[..], out.frame.top(), clue.number());
        let fits = |&count: &i32| {
            (count * (count + 1) / 2..=count * (2 * top + 1 - count) / 2).contains(&total)
        };
        out.any_of(cells[0], (1..=top).filter(fits), |out, count| {
            let (counted, rest) = cells.split_at(count as usize);
            out.among(&cells[..1], |digit| digit == count);
            out.among(&cells[1..], |digit| digit != count);
            out.distinct_sum(counted, total);
            out.distinct_sum(rest, (1..=top).sum::<i32>() - total);
        });
    }

    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        out.outside(clue, Some(|centre| Shape::Circle { centre, radius: 0.3 }));
    }
}
