//! The ways to fill a piece: those that obey its relations, with no digit in two cells that see
//! each other.

use super::pieces::Piece;
use super::{Marks, Scene};
use crate::board::relation::{Narrowed, bits};

/// There was more to try than was allowed.
pub(super) struct TooMany;

pub(super) struct Ways<'s, 'a> {
    scene: &'s mut Scene<'a>,
    piece: &'s Piece<'s>,
    /// The piece's empty cells.
    pub(super) open: Vec<u16>,
    /// For each of them, its digits in the ways that have been found.
    pub(super) used: Vec<u32>,
    /// Those ways, end to end.
    pub(super) found: Vec<u32>,
    pub(super) guesses_left: u64,
}

impl<'s, 'a> Ways<'s, 'a> {
    pub(super) fn new(scene: &'s mut Scene<'a>, piece: &'s Piece<'s>, guesses: u64) -> Self {
        let open: Vec<u16> = scene.open_cells(&piece.cells).collect();
        Self {
            scene,
            piece,
            used: vec![0; open.len()],
            open,
            found: Vec::new(),
            guesses_left: guesses,
        }
    }

    /// The candidates of its cells that are in no way.
    pub(super) fn misfits(&mut self) -> Result<Vec<Marks>, TooMany> {
        let mut gone = Vec::new();
        for place in 0..self.open.len() {
            let cell = self.open[place];
            for digit in bits(self.scene.candidates.get(cell)) {
                if self.used[place] & digit == 0 {
                    self.seek(&[(cell, digit)], 1)?;
                }
            }
            let unused = self.scene.candidates.get(cell) & !self.used[place];
            gone.extend((unused != 0).then_some((cell, unused)));
            if self.found.is_empty() {
                break;
            }
        }
        Ok(gone)
    }

    /// The candidates outside it that every way rules out, each with the cells that do so. There is
    /// at least one way.
    pub(super) fn locks(&mut self) -> Result<Vec<(Marks, Vec<u16>)>, TooMany> {
        let mut locks = Vec::new();
        for outsider in 0..self.scene.values.len() as u16 {
            if !self.scene.is_open(outsider) || self.open.contains(&outsider) {
                continue;
            }
            let seen =
                (0..self.open.len()).filter(|&at| self.scene.sight().sees(outsider, self.open[at]));
            let seen: Vec<usize> = seen.collect();
            let blocked = |way: &[u32]| seen.iter().fold(0, |all, &at| all | way[at]);
            let ways = self.found.chunks(self.open.len());
            for digit in
                bits(ways.fold(self.scene.candidates.get(outsider), |all, way| all & blocked(way)))
            {
                let without: Vec<Marks> = seen.iter().map(|&at| (self.open[at], !digit)).collect();
                if self.seek(&without, 1)? == 0 {
                    let places = seen.iter().filter(|&&at| self.used[at] & digit != 0);
                    locks.push(((outsider, digit), places.map(|&at| self.open[at]).collect()));
                }
            }
        }
        Ok(locks)
    }

    /// Finds up to `most` more ways with these cells kept to these digits, and says how many.
    pub(super) fn seek(&mut self, kept: &[Marks], most: usize) -> Result<usize, TooMany> {
        self.guesses_left = self.guesses_left.checked_sub(1).ok_or(TooMany)?;
        let start = self.scene.candidates.changes.len();
        let fits =
            kept.iter().try_for_each(|&(cell, digits)| self.scene.candidates.keep(cell, digits));
        let count =
            if fits.and_then(|()| self.settle()).is_ok() { self.branch(most) } else { Ok(0) };
        self.scene.candidates.undo_to(start);
        count
    }

    fn branch(&mut self, most: usize) -> Result<usize, TooMany> {
        let digits_at = |place: usize| self.scene.candidates.get(self.open[place]);
        let undecided = (0..self.open.len()).filter(|&place| !digits_at(place).is_power_of_two());
        let Some(place) = undecided.min_by_key(|&place| digits_at(place).count_ones()) else {
            for (used, &cell) in self.used.iter_mut().zip(&self.open) {
                *used |= self.scene.candidates.get(cell);
                self.found.push(self.scene.candidates.get(cell));
            }
            return Ok(1);
        };
        // A digit that no way has used yet tells the most.
        let (digits, used, mut count) = (digits_at(place), self.used[place], 0);
        for digit in bits(digits & !used).chain(bits(digits & used)) {
            if count < most {
                count += self.seek(&[(self.open[place], digit)], most - count)?;
            }
        }
        Ok(count)
    }

    fn settle(&mut self) -> Narrowed {
        let (sight, candidates) = (self.scene.sight(), &mut self.scene.candidates);
        loop {
            let before = candidates.changes.len();
            for &cell in &self.open {
                let digit = candidates.get(cell);
                if digit.is_power_of_two() {
                    let mut peers = self.open.iter().filter(|&&other| sight.sees(cell, other));
                    peers.try_for_each(|&peer| candidates.keep(peer, !digit))?;
                }
            }
            self.piece
                .relations
                .iter()
                .try_for_each(|relation| relation.narrow(candidates, None))?;
            if candidates.changes.len() == before {
                return Ok(());
            }
        }
    }
}
