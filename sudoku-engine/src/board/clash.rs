//! The rules that a grid can be seen to break, with no solving.

use super::{Cell, CellSet, Digit, Grid, RuleKind, Rules};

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
    /// The filled cells of `grid` that break a rule: a digit twice in a house or a cage, a full
    /// cage or magic line with the wrong total, neighbours against their mark, or a digit against
    /// its cell's limit.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let clashes = |&(cell, digit): &(Cell, Digit)| {
            self.twin(grid, cell, digit).is_some() || self.breaks_other_rule(grid, cell)
        };
        grid.digits().filter(clashes).map(|(cell, _)| cell).collect()
    }

    /// Whether `grid` is full and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.size() == self.size() && grid.is_full() && self.clashes(grid).is_empty()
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
        let (Some(digit), Some(index)) = (grid.get(cell), cell.index_in(self.size())) else {
            return false;
        };
        let against_mark = |neighbour| {
            grid.get(neighbour).is_some_and(|other| {
                (other.get().abs_diff(digit.get()) == 1) != self.is_marked(cell, neighbour)
            })
        };
        let wrong_line = |line: [Cell; 3]| {
            let sum: Option<u32> =
                line.iter().map(|&cell| Some(u32::from(grid.get(cell)?.get()))).sum();
            line.contains(&cell) && sum.is_some_and(|sum| sum != Self::MAGIC_SUM)
        };
        !self.allowed_at(index).contains(digit)
            || self
                .cages_at(index)
                .iter()
                .any(|&cage| self.cages()[usize::from(cage)].is_missed_in(grid))
            || self.variant().has(RuleKind::Consecutive)
                && cell.neighbours(self.size()).any(against_mark)
            || self.magic_lines().any(wrong_line)
    }
}
