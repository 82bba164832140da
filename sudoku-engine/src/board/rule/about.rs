//! What a rule's clues are made of, and the checks that follow from that.

use std::ops::RangeInclusive;

use crate::board::glyph::{Ink, rgb};
use crate::board::{Cell, CellSet, Clue, Digit, Frame};

/// What is wrong with a clue, in words that follow its place.
pub(crate) type Checked = Result<(), String>;

/// How a clue's `cells` lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lie {
    /// It has none.
    Free,
    /// At least so many, each once.
    Cells(usize),
    /// At least so many, which may come back to a cell.
    Path(usize),
    /// Two.
    Pair,
    /// A whole row or column, from either end.
    Line,
    /// A diagonal, from edge to edge.
    Diagonal,
}

#[derive(Clone, Copy)]
pub(crate) struct About {
    pub(super) shape: Lie,
    /// Its other fields, by their names in JSON. One that ends in `?` may be left out.
    pub(super) fields: &'static [&'static str],
    /// Whether a clue still means the same when the grid is turned or mirrored.
    pub(crate) turns: bool,
    /// Whether its picture and its rule's description say all that a clue asks.
    pub(crate) is_drawn: bool,
    /// For a rule that is drawn as a plain line.
    pub(crate) ink: Option<Ink>,
}

impl About {
    pub(super) const fn new(shape: Lie, fields: &'static [&'static str]) -> Self {
        Self { shape, fields, turns: false, is_drawn: true, ink: None }
    }

    pub(super) const fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    /// For a rule whose clues must each be stated in words.
    pub(super) const fn worded(self) -> Self {
        Self { is_drawn: false, ..self }
    }

    /// For a line of this `0xrrggbb` colour, which a press tells from others by `letter`.
    pub(super) const fn inked(self, colour: u32, letter: &'static str) -> Self {
        Self { ink: Some(Ink { colour: rgb(colour), letter }), ..self }
    }

    pub(crate) fn is_bare(self) -> bool {
        self.shape == Lie::Free && self.fields.is_empty()
    }

    pub(super) fn check(self, clue: &Clue, frame: Frame) -> Checked {
        self.check_fields(clue)?;
        let (side, count) = (frame.side(), clue.listed_cells().count() - 2 * clue.except.len());
        ensure(count <= Clue::MAX_CELLS, || {
            format!("it lists more than {} cells", Clue::MAX_CELLS)
        })?;
        if let Some(cell) = clue.listed_cells().find(|&cell| !frame.contains(cell)) {
            return Err(match frame.is_hole(cell) {
                true => format!("{cell} is in none of the grids"),
                false => format!("{cell} is off the {side}×{side} grid"),
            });
        }
        let mut digits = clue.digits.iter().chain(&clue.digit).chain(clue.allowed.iter().flatten());
        if let Some(digit) =
            digits.find(|digit| digit.index() >= frame.digits()).map(|it| Digit::get(*it))
        {
            return Err(format!("it has a {digit}, but the digits run from 1 to {}", frame.top()));
        }
        ensure(!clue.is_loop || clue.cells.len() > 2, || "a loop needs at least 3 cells".into())?;
        self.check_shape(&clue.cells, frame)
    }

    fn check_fields(self, clue: &Clue) -> Checked {
        let present = [
            ("cells", !clue.cells.is_empty()),
            ("bulb", !clue.bulb.is_empty()),
            ("groups", !clue.groups.is_empty()),
            ("digit", clue.digit.is_some()),
            ("value", clue.value.is_some()),
            ("loop", clue.is_loop),
            ("weights", !clue.weights.is_empty()),
            ("digits", !clue.digits.is_empty()),
            ("difference", !clue.difference.is_empty()),
            ("ratio", !clue.ratio.is_empty()),
            ("sum", !clue.sum.is_empty()),
            ("except", !clue.except.is_empty()),
            ("pairs", clue.pairs.is_some()),
            ("allowed", !clue.allowed.is_empty()),
            ("pattern", !clue.pattern.is_empty()),
            ("of", !clue.of.is_empty()),
        ];
        let fields = (self.shape != Lie::Free).then_some(&"cells").into_iter().chain(self.fields);
        present.into_iter().try_for_each(|(name, is_there)| {
            match fields.clone().find(|field| field.trim_end_matches('?') == name) {
                None if is_there => Err(format!("this rule takes no `{name}`")),
                Some(&field) if field == name && !is_there => Err(format!("it needs `{name}`")),
                _ => Ok(()),
            }
        })
    }

    fn check_shape(self, cells: &[Cell], frame: Frame) -> Checked {
        let at_least = |least: usize| {
            ensure(cells.len() >= least, || {
                format!("it needs at least {least} cells, not {}", cells.len())
            })
        };
        let runs = |is_wanted: fn((i8, i8)) -> bool, what: &str| {
            ensure(frame.crossing(cells).is_some_and(is_wanted), || {
                format!("its cells must be a whole {what}, in order from the edge")
            })
        };
        match self.shape {
            Lie::Free => Ok(()),
            Lie::Cells(least) => at_least(least).and_then(|()| no_repeats(cells)),
            Lie::Path(least) => at_least(least),
            Lie::Pair if cells.len() == 2 => no_repeats(cells),
            Lie::Pair => Err(format!("it needs 2 cells, not {}", cells.len())),
            Lie::Line => runs(|(down, right)| down == 0 || right == 0, "row or column"),
            Lie::Diagonal => runs(|(down, right)| down != 0 && right != 0, "diagonal"),
        }
    }
}

pub(super) fn ensure(condition: bool, cause: impl FnOnce() -> String) -> Checked {
    if condition { Ok(()) } else { Err(cause()) }
}

pub(super) fn no_repeats(cells: &[Cell]) -> Checked {
    let mut seen = CellSet::EMPTY;
    cells.iter().try_for_each(|&cell| {
        ensure(!seen.contains(cell), || format!("it lists {cell} twice"))?;
        seen.insert(cell);
        Ok(())
    })
}

pub(super) fn in_range(field: &str, number: i32, range: RangeInclusive<i32>) -> Checked {
    ensure(range.contains(&number), || {
        format!("its `{field}` must be from {} to {}, not {number}", range.start(), range.end())
    })
}

pub(super) fn value_in(clue: &Clue, range: RangeInclusive<i32>) -> Checked {
    in_range("value", clue.number(), range)
}

pub(super) fn at_most(clue: &Clue, cells: usize) -> Checked {
    ensure(clue.cells.len() <= cells, || {
        format!(
            "it has {} cells, but on this grid there are digits for only {cells}",
            clue.cells.len()
        )
    })
}
