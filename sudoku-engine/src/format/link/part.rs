//! One thing that a link asks of its grid, and the habits that all the editors share.

use std::collections::BTreeSet;

use super::values::ray;
use crate::board::{Cage, CageTarget, Cell, Clue, Digit, Limit, MAX_SIZE, RuleKind};
use crate::format::error::Fault;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Clue(Box<Clue>),
    Cage(Cage),
    Limit(Cell, Limit),
    House(Vec<Cell>),
    /// Windows or colour groups.
    Pattern(RuleKind),
}

impl From<Clue> for Part {
    fn from(clue: Clue) -> Self {
        Self::Clue(Box::new(clue))
    }
}

impl Part {
    pub(super) fn clue(&self) -> Option<&Clue> {
        match self {
            Self::Clue(clue) => Some(clue),
            _ => None,
        }
    }

    /// Cells that all differ.
    pub(super) fn apart(cells: &[Cell], size: usize) -> Self {
        match once_each(cells) {
            cells if cells.len() == size => Self::House(cells),
            cells => Clue::new(RuleKind::Distinct).along(cells).into(),
        }
    }

    /// A killer cage, in which a total of 0 is none.
    pub(super) fn cage(cells: &[Cell], total: Option<i32>) -> Self {
        match total.and_then(|total| u32::try_from(total).ok()).filter(|&total| total > 0) {
            Some(total) => Self::Cage(Cage::new(once_each(cells), CageTarget::Sum(total))),
            None => Clue::new(RuleKind::Distinct).along(once_each(cells)).into(),
        }
    }

    pub(super) fn diagonal(rises: bool, size: usize) -> Self {
        let (first, step) = if rises { ((size as i32 - 1, 0), (-1, 1)) } else { ((0, 0), (1, 1)) };
        Clue::new(RuleKind::SingleDiagonal).along(ray(first, step, size)).into()
    }

    /// A line as it was drawn, unless it is too short to say anything. It may close a loop by
    /// repeating its first cell, and retrace itself where order does not matter.
    pub(super) fn line(rule: RuleKind, cells: &[Cell], value: Option<i32>) -> Option<Self> {
        use RuleKind::*;
        let mut clue = Clue { value, ..Clue::new(rule).along(cells.iter().copied()) };
        clue.cells.dedup();
        let is_closed = clue.cells.len() > 3 && clue.cells.first() == clue.cells.last();
        match rule {
            Renban | Nabner if !is_closed || once_each(cells).len() + 1 < clue.cells.len() => {
                clue.cells = once_each(cells);
            }
            Renban | Nabner | Whisper | RegionSum | Entropic | Modular | ParityLine | SumLine => {
                clue.is_loop = is_closed;
                clue.cells.truncate(clue.cells.len() - usize::from(is_closed));
            }
            Palindrome if is_closed => clue.cells = clue.ends_and_inner().1.to_vec(),
            _ => {}
        }
        (clue.cells.len() > usize::from(rule != SumLine)).then(|| clue.into())
    }

    /// An arrow whose line may start in its bulb, unless it has no more line than that.
    pub(super) fn arrow(bulb: &[Cell], line: &[Cell]) -> Option<Self> {
        // Each arrow gets a copy of its bulb, and one of this length is refused like any longer one.
        let bulb = &bulb[..bulb.len().min(MAX_SIZE)];
        let shaft = line.iter().copied().skip_while(|cell| bulb.contains(cell));
        let clue = Clue { bulb: bulb.to_vec(), ..Clue::new(RuleKind::Arrow).along(shaft) };
        (!clue.cells.is_empty()).then(|| clue.into())
    }

    /// What a clue such as `1523` says: one 5 and two 3s.
    pub(super) fn look_and_say(said: &str, cells: &[Cell]) -> Result<Vec<Self>, Fault> {
        let count = |pair: &[u8]| {
            let (times, digit) = (char::from(pair[0]).to_digit(10)?, char::from(*pair.get(1)?));
            Some(Self::digit_count(Digit::from_char(digit)?, times as i32, cells))
        };
        let counts: Option<_> = said.as_bytes().chunks(2).take(MAX_SIZE).map(count).collect();
        counts.filter(|_| said.len() <= 2 * MAX_SIZE).ok_or_else(|| {
            Fault::damaged("a look-and-say clue is not pairs of a count and a digit")
        })
    }

    pub(super) fn digit_count(digit: Digit, times: i32, cells: &[Cell]) -> Self {
        let clue = Clue::new(RuleKind::DigitCount).along(once_each(cells)).valued(times);
        Clue { digit: Some(digit), ..clue }.into()
    }
}

/// What a negative rule bars between neighbours that have no mark.
pub(super) struct Negative {
    /// The kind of mark: a difference, a ratio or X and V.
    pub(super) of: RuleKind,
    pub(super) values: Vec<i32>,
    /// Whether a dot of the other colour frees its pair too.
    pub(super) yields_to_any_dot: bool,
}

impl Negative {
    /// As f-puzzles and most setters mean it.
    pub(super) fn usual(of: RuleKind) -> Self {
        let values = match of {
            RuleKind::Difference => vec![1],
            RuleKind::Ratio => vec![2],
            _ => vec![5, 10],
        };
        Self { of, values, yields_to_any_dot: of != RuleKind::Xv }
    }

    /// Its clue in a puzzle that has these `marks`, unless it bars nothing that could happen.
    pub(super) fn clue<'a>(
        mut self,
        marks: impl IntoIterator<Item = &'a Clue>,
        size: usize,
    ) -> Option<Clue> {
        use RuleKind::{Difference, NonConsecutive, Ratio};
        let frees = |mark: &&Clue| {
            mark.rule == self.of
                || self.yields_to_any_dot && matches!(mark.rule, Difference | Ratio)
        };
        let mut clue = Clue::new(RuleKind::Negative);
        let pair = |mark: &Clue| <[Cell; 2]>::try_from(&mark.cells[..]).ok();
        let pairs = marks.into_iter().filter(frees).filter_map(pair);
        clue.except = pairs.filter(|&[a, b]| a.neighbours(size).any(|cell| cell == b)).collect();
        let (barred, most) = match self.of {
            Difference => (&mut clue.difference, size - 1),
            Ratio => (&mut clue.ratio, size),
            _ => (&mut clue.sum, 2 * size),
        };
        self.values.retain(|&value| value <= most as i32);
        self.values.sort_unstable();
        self.values.dedup();
        barred.clone_from(&self.values);
        match clue.difference == [1] && clue.except.is_empty() {
            true => Some(Clue::new(NonConsecutive)),
            false => (!self.values.is_empty()).then_some(clue),
        }
    }
}

/// `cells` in their order, without repeats.
pub(super) fn once_each(cells: &[Cell]) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}
