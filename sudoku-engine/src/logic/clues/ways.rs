//! The ways to fill a piece: those that obey its relations, with no digit in two cells that see
//! each other.

use std::slice;

use super::pieces::Piece;
use super::{Marks, Scene};
use crate::board::relation::{Impossible, Kind, Narrowed, Relation, bits};

/// There was more to try than was allowed.
pub(super) struct TooMany;

pub(super) struct Ways<'s, 'a> {
    scene: &'s mut Scene<'a>,
    piece: &'s Piece<'s>,
    /// The piece's first relation, or one case of it.
    first: &'s [Relation],
    /// The piece's empty cells, of which there are at most 32.
    pub(super) open: Vec<u16>,
    /// For each of them, a bit for each other that it sees.
    peers: Vec<u32>,
    /// Whether they all see each other.
    is_group: bool,
    /// A bit for each whose one digit has yet to be found and taken from its peers.
    unsettled: u32,
    /// For each, its digits in the ways that have been found.
    used: Vec<u32>,
    /// Those ways, end to end.
    pub(super) found: Vec<u32>,
    pub(super) guesses_left: u64,
}

impl<'s, 'a> Ways<'s, 'a> {
    pub(super) fn new(scene: &'s mut Scene<'a>, piece: &'s Piece<'s>, guesses: u64) -> Self {
        let open: Vec<u16> = scene.open_cells(&piece.cells).collect();
        let peers: Vec<u32> = open.iter().map(|&cell| seen_from(cell, &open, scene)).collect();
        Self {
            scene,
            piece,
            first: slice::from_ref(&piece.relations[0]),
            is_group: peers.iter().all(|peers| peers.count_ones() as usize + 1 == open.len()),
            peers,
            unsettled: (1 << open.len()) - 1,
            used: vec![0; open.len()],
            open,
            found: Vec::new(),
            guesses_left: guesses,
        }
    }

    /// The candidates of its cells that are in no way. If there is no way, one cell's are enough.
    pub(super) fn misfits(&mut self) -> Result<Vec<Marks>, TooMany> {
        for case in self.cases() {
            self.first = case;
            self.supposing(&[], &mut Self::seek_each_candidate)?;
        }
        let cells = self.open.iter().zip(&self.used);
        let unused = cells.map(|(&cell, used)| (cell, self.scene.candidates.get(cell) & !used));
        let most = if self.found.is_empty() { 1 } else { usize::MAX };
        Ok(unused.filter(|marks| marks.1 != 0).take(most).collect())
    }

    /// The candidates outside it that every way rules out, each with the cells that do so. There is
    /// at least one way.
    pub(super) fn locks(&mut self) -> Result<Vec<(Marks, Vec<u16>)>, TooMany> {
        let (mut locks, in_every_way) = (Vec::new(), self.always_in((1 << self.open.len()) - 1));
        for outsider in 0..self.scene.values.len() as u16 {
            let digits = self.scene.candidates.get(outsider) & in_every_way;
            if digits == 0 || !self.scene.is_open(outsider) || self.open.contains(&outsider) {
                continue;
            }
            let seen = seen_from(outsider, &self.open, self.scene);
            for digit in bits(digits & self.always_in(seen)) {
                let without: Vec<Marks> = places(seen).map(|at| (self.open[at], !digit)).collect();
                if !self.has_way(&without)? {
                    let holders = places(seen).filter(|&at| self.used[at] & digit != 0);
                    locks.push(((outsider, digit), holders.map(|at| self.open[at]).collect()));
                }
            }
        }
        Ok(locks)
    }

    /// Finds up to `most` more ways with these cells kept to these digits, and says how many.
    pub(super) fn seek(&mut self, kept: &[Marks], most: usize) -> Result<usize, TooMany> {
        self.supposing(kept, &mut |ways| ways.branch(most))
    }

    /// A choice is far quicker to search a case at a time than to narrow as a whole at each guess.
    fn cases(&self) -> Vec<&'s [Relation]> {
        match &self.piece.relations[0].kind {
            Kind::AnyOf(cases) => cases.iter().map(Vec::as_slice).collect(),
            _ => vec![self.first],
        }
    }

    fn has_way(&mut self, kept: &[Marks]) -> Result<bool, TooMany> {
        for case in self.cases() {
            self.first = case;
            if self.seek(kept, 1)? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The digits that each of the ways found so far has in one of these places.
    fn always_in(&self, among: u32) -> u32 {
        let digits = |way: &[u32]| places(among).fold(0, |all, at| all | way[at]);
        let mut shared = !0;
        for way in self.found.chunks(self.open.len()) {
            shared &= digits(way);
            if shared == 0 {
                break;
            }
        }
        shared
    }

    /// Does `work` with these cells kept to these digits, unless that is seen to be impossible.
    fn supposing(
        &mut self,
        kept: &[Marks],
        work: &mut impl FnMut(&mut Self) -> Result<usize, TooMany>,
    ) -> Result<usize, TooMany> {
        self.guesses_left = self.guesses_left.checked_sub(1).ok_or(TooMany)?;
        let (start, unsettled) = (self.scene.candidates.changes.len(), self.unsettled);
        let count = if self.keep(kept).is_ok() { work(self) } else { Ok(0) };
        self.scene.candidates.undo_to(start);
        self.unsettled = unsettled;
        count
    }

    /// Finds a way for each candidate that has one, and says how many ways that took.
    fn seek_each_candidate(&mut self) -> Result<usize, TooMany> {
        let mut count = 0;
        for place in 0..self.open.len() {
            let cell = self.open[place];
            while let Some(digit) = bits(self.scene.candidates.get(cell) & !self.used[place]).next()
            {
                match self.seek(&[(cell, digit)], 1)? {
                    0 if self.keep(&[(cell, !digit)]).is_err() => return Ok(count),
                    ways => count += ways,
                }
            }
        }
        Ok(count)
    }

    fn branch(&mut self, most: usize) -> Result<usize, TooMany> {
        let digits_at = |place: usize| self.scene.candidates.get(self.open[place]);
        let tightest = places(self.unsettled).min_by_key(|&place| digits_at(place).count_ones());
        let Some(place) = tightest else {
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

    /// Keeps these cells to these digits, and draws the consequences.
    fn keep(&mut self, kept: &[Marks]) -> Narrowed {
        kept.iter().try_for_each(|&(cell, digits)| self.scene.candidates.keep(cell, digits))?;
        self.follow_singles()?;
        loop {
            let (candidates, unsettled) = (&mut self.scene.candidates, self.unsettled);
            let before = candidates.changes.len();
            let rest = self.piece.relations[1..].iter().map(|relation| &**relation);
            self.first.iter().chain(rest).try_for_each(|it| it.narrow(candidates, None))?;
            if candidates.changes.len() > before {
                self.follow_singles()?;
            }
            // Another round seldom finds more, unless a cell has come down to one digit.
            if self.unsettled == unsettled {
                return Ok(());
            }
        }
    }

    fn follow_singles(&mut self) -> Narrowed {
        let candidates = &mut self.scene.candidates;
        loop {
            let (before, mut once, mut twice) = (candidates.changes.len(), 0, 0);
            for place in places(self.unsettled) {
                let digits = candidates.get(self.open[place]);
                (once, twice) = (once | digits, twice | once & digits);
                if digits.is_power_of_two() {
                    self.unsettled ^= 1 << place;
                    places(self.peers[place] & self.unsettled)
                        .try_for_each(|peer| candidates.keep(self.open[peer], !digits))?;
                    once &= !digits;
                }
            }
            if candidates.changes.len() == before && self.is_group {
                // With just enough digits to go round, each must be used.
                let spare = once.count_ones().checked_sub(self.unsettled.count_ones());
                for place in places(self.unsettled).filter(|_| spare == Some(0)) {
                    let alone = candidates.get(self.open[place]) & !twice;
                    candidates.keep(self.open[place], if alone == 0 { !0 } else { alone })?;
                }
                spare.ok_or(Impossible)?;
            }
            if candidates.changes.len() == before {
                return Ok(());
            }
        }
    }
}

/// The places of the set bits.
fn places(mask: u32) -> impl Iterator<Item = usize> + Clone {
    bits(mask).map(|bit| bit.trailing_zeros() as usize)
}

/// A bit for each of `cells` that `cell` sees.
fn seen_from(cell: u16, cells: &[u16], scene: &Scene) -> u32 {
    let sight = scene.sight();
    cells.iter().rfold(0, |seen, &other| seen << 1 | u32::from(sight.sees(cell, other)))
}
