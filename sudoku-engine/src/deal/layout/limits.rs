//! Odd and even cells, pencil marks and segments. Their pattern has the symmetry of the givens.

use super::pick;
use crate::board::{Cell, Digit, DigitSet, Grid, Limit, RuleKind, Segments};
use crate::deal::request::Request;
use crate::logic::Level;
use crate::random::Random;

/// The share of the cells that get a limit. Those that stay givens lose it again.
const LIMITED_PERCENT: usize = 45;
/// The share above Medium when there are cages too. With more, Medium finishes nearly every grid.
const LIMITED_PERCENT_AMONG_CAGES: usize = 10;

pub(super) fn deal(request: &Request, solution: &Grid, random: &mut Random) -> Vec<(Cell, Limit)> {
    use RuleKind::{OddEven, PencilMarks, Segments};
    let kinds =
        [OddEven, PencilMarks, Segments].into_iter().filter(|&kind| request.variant.has(kind));
    if kinds.clone().next().is_none() {
        return Vec::new();
    }
    let size = request.variant.size();
    let mut orbits: Vec<&Vec<usize>> = request.orbits.iter().collect();
    random.shuffle(&mut orbits);
    let few = request.variant.has_cages() && request.level > Level::Medium;
    let percent = if few { LIMITED_PERCENT_AMONG_CAGES } else { LIMITED_PERCENT };
    orbits.truncate((orbits.len() * percent).div_ceil(100).max(kinds.clone().count()));
    let cells = orbits.into_iter().zip(kinds.cycle()).flat_map(|(orbit, kind)| {
        orbit.iter().map(move |&cell| (Cell::from_index(cell, solution.size()), kind))
    });
    let limited = cells.filter_map(|(cell, kind)| {
        let digit = solution.get(cell)?;
        let limit = match kind {
            PencilMarks => pencil_marks(digit, size, random),
            Segments => segments(digit, size, random)?,
            _ if digit.get() % 2 == 1 => Limit::Odd,
            _ => Limit::Even,
        };
        Some((cell, limit))
    });
    limited.collect()
}

/// The digit, and from one to three others, or fewer on a small grid.
fn pencil_marks(digit: Digit, size: usize, random: &mut Random) -> Limit {
    let mut marks = DigitSet::from(digit);
    for _ in 0..=random.below((size / 2).min(3)) {
        marks.extend(pick((DigitSet::full(size) - marks).iter(), random));
    }
    Limit::Digits(marks)
}

/// Some of the digit's segments, which rule out some digits but not all the others.
fn segments(digit: Digit, size: usize, random: &mut Random) -> Option<Limit> {
    let lit = Segments::of(digit)?.bits();
    let parts = (1..=lit).filter(|part| part & !lit == 0);
    let limits = parts.map(|part| Limit::Segments(Segments::from_bits(part)));
    pick(limits.filter(|limit| (2..size).contains(&limit.allowed(size).len())), random)
}
