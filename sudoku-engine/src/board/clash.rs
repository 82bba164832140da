//! The rules that a grid can be seen to break, with no solving.

use super::relation::{Part, Role};
use super::{Cell, CellSet, Digit, DigitSet, Filled, Grid, GridError, Rules};

/// Two cells that may not hold the same digit, and do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{first} and {second} both hold {digit}")]
#[non_exhaustive]
pub struct Clash {
    /// The earlier cell in reading order.
    pub first: Cell,
    /// The later cell.
    pub second: Cell,
    /// The digit in both.
    pub digit: Digit,
}

impl Rules {
    /// The filled cells of `grid` that break a rule: a digit that a peer has too, a full cage or
    /// magic line with the wrong total, neighbours against their mark, a digit against its cell's
    /// limit, or digits that leave a clue impossible.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let clashes = |&(cell, digit): &(Cell, Digit)| {
            self.twin(grid, cell, digit).is_some() || self.breaks_other_rule(grid, cell)
        };
        grid.digits().filter(clashes).map(|(cell, _)| cell).collect()
    }

    /// Whether `grid` is full and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let filled = Filled { frame: self.frame(), grid };
        grid.size() == self.side()
            && self.is_filled(grid)
            && self.clashes(grid).is_empty()
            && self.clues().iter().all(|clue| clue.holds(filled))
    }

    /// Whether `grid` has a digit in every cell that is not a hole.
    pub fn is_filled(&self, grid: &Grid) -> bool {
        self.frame().cells().all(|cell| grid.get(cell).is_some())
    }

    /// Checks a grid as large as the board, which may be more than there are digits.
    pub(crate) fn check_digits(&self, grid: &Grid) -> Result<(), GridError> {
        let (frame, size) = (self.frame(), self.size());
        if size == self.side() {
            return Ok(());
        }
        grid.digits().try_for_each(|(cell, digit)| match digit.index() < size {
            _ if !frame.contains(cell) => Err(GridError::Hole(cell)),
            false => Err(GridError::Digit { cell, value: digit.get(), size }),
            true => Ok(()),
        })
    }

    pub(super) fn first_clash(&self, grid: &Grid) -> Option<Clash> {
        grid.digits().find_map(|(first, digit)| {
            Some(Clash { first, second: self.twin(grid, first, digit)?, digit })
        })
    }

    /// A peer of `cell` that holds `digit`.
    fn twin(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Cell> {
        self.peers(cell).iter().find(|&peer| grid.get(peer) == Some(digit))
    }

    /// Whether the digit in `cell` breaks a rule other than "no digit twice".
    pub(crate) fn breaks_other_rule(&self, grid: &Grid, cell: Cell) -> bool {
        let (Some(digit), Some(index)) = (grid.get(cell), cell.index_in(self.side())) else {
            return false;
        };
        let held = |place: u16| {
            grid.get(Cell::from_index(place.into(), self.side()))
                .filter(|it| it.index() < self.size())
        };
        let breaks = |part: &Part| {
            let is_due = part.role == Role::Stated
                || part.relation.cells.iter().all(|&at| held(at).is_some());
            let candidates =
                |at| held(at).map_or(DigitSet::full(self.size()), DigitSet::from).bits();
            is_due && part.relation.blames(index as u16, candidates)
        };
        !self.allowed_at(index).contains(digit)
            || !self.is_exact_cover() && self.relations().clashing_at(index).any(breaks)
    }

    /// The cells, as places in reading order, that may break another rule once the one at `index`
    /// changes.
    pub(crate) fn bound_to(&self, index: usize) -> impl Iterator<Item = usize> {
        let parts = self.relations().clashing_at(index);
        parts.flat_map(|part| part.relation.cells.iter().map(|&cell| cell.into()))
    }
}
