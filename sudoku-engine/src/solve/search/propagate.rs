//! Drawing the consequences of a change to the candidates.

use super::model::{Constraint, Model, Overlap};
use crate::board::{DigitSet, MAX_SIZE};
use crate::solve::arithmetic::{MOST_CELLS_FILLED, digits_beside, magic_digits, meet_target};

/// The candidates cannot be completed.
pub(super) struct DeadEnd;

type Outcome = Result<(), DeadEnd>;

/// Every cell's candidates, and the work that changes to them have left to do.
pub(super) struct Candidates {
    pub(super) cells: Vec<u32>,
    /// Cells down to one digit, which their peers may still have.
    settled: Vec<u16>,
    /// A bit for each constraint with a cell that has changed since it was last enforced.
    stale: Vec<u64>,
    /// The constraint being enforced, to be blamed for a dead end.
    pub(super) culprit: usize,
}

impl Candidates {
    pub(super) fn new(model: &Model, cells: Vec<u32>) -> Self {
        let settled = (0..).zip(&cells).filter(|(_, digits)| digits.is_power_of_two());
        let settled = settled.map(|(cell, _)| cell).collect();
        let mut candidates = Self { cells, settled, stale: Vec::new(), culprit: 0 };
        candidates.enforce_all_next(model);
        candidates
    }

    pub(super) fn enforce_all_next(&mut self, model: &Model) {
        self.stale = vec![!0; model.words()];
        self.stale[model.words() - 1] >>= model.words() * 64 - model.constraints.len();
    }

    /// Goes back to candidates from which every consequence had been drawn.
    pub(super) fn restore(&mut self, cells: &[u32]) {
        self.cells.copy_from_slice(cells);
        self.settled.clear();
        self.stale.fill(0);
    }

    /// Leaves `cell` only those of its candidates that are among `digits`.
    #[inline]
    pub(super) fn keep(&mut self, model: &Model, cell: u16, digits: u32) -> Outcome {
        let candidates = &mut self.cells[usize::from(cell)];
        if *candidates & !digits == 0 {
            return Ok(());
        }
        *candidates &= digits;
        if *candidates & candidates.wrapping_sub(1) == 0 {
            if *candidates == 0 {
                return Err(DeadEnd);
            }
            self.settled.push(cell);
        }
        for (stale, watchers) in self.stale.iter_mut().zip(model.watchers(cell.into())) {
            *stale |= watchers;
        }
        Ok(())
    }

    /// Enforces the cheapest stale constraint until there is none.
    pub(super) fn propagate(&mut self, model: &Model) -> Outcome {
        loop {
            while let Some(cell) = self.settled.pop() {
                let others = !self.get(cell);
                for &peer in model.rules.peers_at(cell.into()) {
                    self.keep(model, peer, others)?;
                }
            }
            let Some(word) = self.stale.iter().position(|&word| word != 0) else {
                return Ok(());
            };
            self.culprit = word * 64 + self.stale[word].trailing_zeros() as usize;
            self.stale[word] &= self.stale[word] - 1;
            self.enforce(model, &model.constraints[self.culprit])?;
        }
    }

    #[inline]
    fn get(&self, cell: u16) -> u32 {
        self.cells[usize::from(cell)]
    }

    #[inline]
    fn enforce(&mut self, model: &Model, constraint: &Constraint) -> Outcome {
        let cells = model.cells_of(constraint);
        match *constraint {
            Constraint::House(house) => {
                self.place_hidden_singles(model, cells, house >= model.rules.houses().len())
            }
            Constraint::Neighbours { cells: [a, b], marked } => {
                self.keep(model, a, digits_beside(self.get(b), marked))?;
                self.keep(model, b, digits_beside(self.get(a), marked))
            }
            Constraint::MagicSquare(square) => {
                self.keep_each(model, cells, &magic_digits(square.map(|cell| self.get(cell))))
            }
            Constraint::Total { target, distinct, ref overlaps, .. } => {
                let mut digits = [0; MAX_SIZE];
                let digits = &mut digits[..cells.len()];
                digits.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = self.get(cell));
                let needed = meet_target(digits, target, distinct).ok_or(DeadEnd)?;
                self.keep_each(model, cells, digits)?;
                if cells.len() <= MOST_CELLS_FILLED {
                    // Every digit left is in some way to fill them, so a second look finds nothing.
                    self.stale[self.culprit / 64] &= !(1 << (self.culprit % 64));
                }
                self.lock(model, cells, needed, overlaps)
            }
            Constraint::Locks { ref overlaps, .. } => {
                let open = cells.iter().map(|&cell| self.get(cell)).fold(0, |open, digits| {
                    open | if digits.is_power_of_two() { 0 } else { digits }
                });
                self.lock(model, cells, open, overlaps)
            }
        }
    }

    fn keep_each(&mut self, model: &Model, cells: &[u16], digits: &[u32]) -> Outcome {
        cells.iter().zip(digits).try_for_each(|(&cell, &digits)| self.keep(model, cell, digits))
    }

    /// The cells of an `implied` house are not peers, so their digits are kept apart here too.
    fn place_hidden_singles(&mut self, model: &Model, house: &[u16], implied: bool) -> Outcome {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in house {
            let digits = self.get(cell);
            twice |= once & digits;
            once |= digits;
            placed |= if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 };
        }
        if once != DigitSet::full(house.len()).bits() {
            return Err(DeadEnd);
        }
        let hidden = once & !twice & !placed;
        if hidden == 0 && !(implied && placed & twice != 0) {
            return Ok(());
        }
        for &cell in house {
            match self.get(cell) & hidden {
                0 if self.get(cell).is_power_of_two() => {}
                0 => self.keep(model, cell, !placed)?,
                digit if digit.is_power_of_two() => self.keep(model, cell, digit)?,
                _ => return Err(DeadEnd),
            }
        }
        Ok(())
    }

    /// Takes each digit that `cells` need from the rest of any house that has all its places.
    fn lock(&mut self, model: &Model, cells: &[u16], needed: u32, overlaps: &[Overlap]) -> Outcome {
        if needed == 0 {
            return Ok(());
        }
        for &Overlap { shared, house } in overlaps {
            let elsewhere = cells.iter().enumerate().fold(0, |digits, (place, &cell)| {
                digits | self.get(cell) & (shared >> place & 1).wrapping_sub(1)
            });
            let locked = needed & !elsewhere;
            if locked == 0 {
                continue;
            }
            for &cell in model.rules.all_houses()[house].indices() {
                if self.get(cell) & locked != 0 && !cells.contains(&cell) {
                    self.keep(model, cell, !locked)?;
                }
            }
        }
        Ok(())
    }
}
