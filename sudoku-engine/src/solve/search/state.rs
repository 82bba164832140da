//! The candidates on the current path, and why each of the others went.

use super::model::{Model, Strength};
use super::nogoods::Nogoods;
use crate::board::DigitSet;
use crate::board::relation::{Candidates, Impossible, bits};

/// Why a cell lost some digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// A guess, its opposite, or something that holds before any.
    Choice,
    /// This peer has the digit.
    Peer(u16),
    /// The cell sees every place that this house has for the digit.
    Lock(u16),
    Constraint(u32),
    Nogood(u32),
}

/// What could not be met. For a peer, `cell` has the same digit.
#[derive(Debug, Clone, Copy)]
pub(super) struct DeadEnd {
    pub(super) cause: Cause,
    /// The cell that was left with no digit, if it came to that.
    pub(super) cell: Option<u16>,
}

pub(super) struct State {
    pub(super) candidates: Candidates,
    /// One for each of the candidates' changes.
    pub(super) causes: Vec<Cause>,
    /// How many changes there were before each guess.
    pub(super) guesses: Vec<usize>,
    /// How many changes have been passed on to peers and constraints, and to nogoods.
    followed: usize,
    watched: usize,
    /// For each cell, whether its one digit has been taken from its peers.
    cleared: Vec<bool>,
    /// A bit for each constraint with a cell that has changed since it was last enforced.
    stale: Vec<u64>,
    /// For each house, the digits that have lost a place since its locks were last sought.
    thinned: Vec<u32>,
    /// A measure of the time taken, which is the same on every machine.
    pub(super) work: u64,
    pub(super) dead_ends: u64,
}

impl State {
    /// `cells` each have a candidate.
    pub(super) fn new(model: &Model, cells: Vec<u32>) -> Self {
        let mut state = Self {
            cleared: vec![false; cells.len()],
            candidates: Candidates::new(cells),
            causes: Vec::new(),
            guesses: Vec::new(),
            followed: 0,
            watched: 0,
            stale: Vec::new(),
            thinned: Vec::new(),
            work: 0,
            dead_ends: 0,
        };
        let room = state.cleared.len() * model.rules.size();
        state.candidates.changes.reserve(room);
        state.causes.reserve(room);
        state.take_up(model);
        state
    }

    /// Has all of `model` enforced next. There are no guesses.
    pub(super) fn take_up(&mut self, model: &Model) {
        let words = model.constraints().div_ceil(64);
        self.stale = vec![!0; words];
        self.stale[words - 1] >>= words * 64 - model.constraints();
        self.cleared.fill(false);
        let seeks_locks = model.strength == Strength::Implied;
        self.thinned = vec![
            DigitSet::full(model.rules.size()).bits();
            if seeks_locks { model.houses() } else { 0 }
        ];
        let settled =
            (0..).zip(&self.candidates.cells).filter(|(_, digits)| digits.is_power_of_two());
        self.candidates.changes.extend(settled.map(|(cell, _)| (cell, 0)));
        self.blame(Cause::Choice);
    }

    /// Keeps only these candidates. There are no guesses.
    pub(super) fn take_in(&mut self, cells: &[u32]) -> Result<(), Impossible> {
        (0..).zip(cells).try_for_each(|(cell, &digits)| self.candidates.keep(cell, digits))?;
        self.blame(Cause::Choice);
        Ok(())
    }

    /// Gives `cause` to the changes that have none.
    #[inline]
    pub(super) fn blame(&mut self, cause: Cause) {
        self.causes.resize(self.candidates.changes.len(), cause);
    }

    /// Leaves `cell` only `digits`, of which it has at least one.
    pub(super) fn narrow(&mut self, cell: u16, digits: u32, cause: Cause) {
        let narrowed = self.candidates.keep(cell, digits);
        debug_assert!(narrowed.is_ok());
        self.blame(cause);
    }

    pub(super) fn guess(&mut self, cell: u16, digits: u32) {
        self.guesses.push(self.causes.len());
        self.narrow(cell, digits, Cause::Choice);
    }

    /// Takes back the last change, and returns it.
    #[inline]
    pub(super) fn undo(&mut self) -> Option<(u16, u32, Cause)> {
        let ((cell, lost), cause) = self.candidates.changes.pop().zip(self.causes.pop())?;
        self.candidates.cells[usize::from(cell)] |= lost;
        self.cleared[usize::from(cell)] = false;
        Some((cell, lost, cause))
    }

    /// Goes back to where there were so many guesses, and every consequence had been drawn.
    pub(super) fn back_to(&mut self, guesses: usize) {
        let Some(&changes) = self.guesses.get(guesses) else { return };
        while self.causes.len() > changes {
            self.undo();
        }
        self.guesses.truncate(guesses);
        (self.followed, self.watched) = (changes, changes);
        self.stale.fill(0);
        self.thinned.fill(0);
    }

    /// Enforces the cheapest stale constraint until there is none.
    pub(super) fn propagate(
        &mut self,
        model: &Model,
        nogoods: &mut Nogoods,
    ) -> Result<(), DeadEnd> {
        self.enforce_all(model, nogoods).inspect_err(|_| self.dead_ends += 1)
    }

    fn enforce_all(&mut self, model: &Model, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        loop {
            self.follow_changes(model)?;
            if self.watched < self.followed && !nogoods.is_empty() {
                let (cell, lost) = self.candidates.changes[self.watched];
                self.watched += 1;
                nogoods.wake(cell, lost, self)?;
                continue;
            }
            self.watched = self.followed;
            let Some(word) = self.stale.iter().position(|&word| word != 0) else {
                match self.thinned.iter().position(|&digits| digits != 0) {
                    Some(house) => self.seek_locks(model, house)?,
                    None => return Ok(()),
                }
                continue;
            };
            let constraint = word * 64 + self.stale[word].trailing_zeros() as usize;
            self.stale[word] &= self.stale[word] - 1;
            self.enforce(model, constraint)?;
        }
    }

    #[inline]
    fn follow_changes(&mut self, model: &Model) -> Result<(), DeadEnd> {
        while let Some(&(cell, lost)) = self.candidates.changes.get(self.followed) {
            let digit = self.candidates.get(cell);
            // A constraint seldom has more to say of its own changes, until they settle a cell.
            let own = match self.causes[self.followed] {
                Cause::Constraint(own) if digit & (digit - 1) != 0 => own,
                _ => u32::MAX,
            };
            self.followed += 1;
            self.work += 2;
            for &(word, constraints) in model.watchers(cell) {
                self.stale[word as usize] |=
                    constraints & !(u64::from(word == own / 64) << (own % 64));
            }
            if !self.thinned.is_empty() {
                model
                    .rules
                    .houses_at(cell.into())
                    .iter()
                    .for_each(|&house| self.thinned[usize::from(house)] |= lost);
            }
            if digit & (digit - 1) == 0
                && !std::mem::replace(&mut self.cleared[usize::from(cell)], true)
            {
                let (peers, cause) = (model.peers(cell), Cause::Peer(cell));
                let twin = peers.iter().find(|&&peer| self.candidates.keep(peer, !digit).is_err());
                self.work += peers.len() as u64 / 2;
                self.blame(cause);
                twin.map_or(Ok(()), |&twin| Err(DeadEnd { cause, cell: Some(twin) }))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn enforce(&mut self, model: &Model, constraint: usize) -> Result<(), DeadEnd> {
        let (cause, before) = (Cause::Constraint(constraint as u32), self.causes.len());
        self.candidates.emptied = None;
        let narrowed = match model.relation(constraint) {
            Some(relation) => {
                self.work += u64::from(model.costs[constraint - model.houses()]);
                relation.narrow(&mut self.candidates, Some(model.sight()))
            }
            None => self.place_hidden_singles(model.cells_of(constraint)),
        };
        if narrowed.is_err() {
            self.candidates.undo_to(before);
            return Err(DeadEnd { cause, cell: self.candidates.emptied });
        }
        self.blame(cause);
        Ok(())
    }

    /// Each digit of the house has two or more places, or is placed.
    fn seek_locks(&mut self, model: &Model, house: usize) -> Result<(), DeadEnd> {
        let (cells, cause) = (model.cells_of(house), Cause::Lock(house as u16));
        let [_, twice, _, often] = times(cells, &self.candidates);
        let few = if model.rules.size() > 9 { twice } else { twice & !often };
        self.work += cells.len() as u64 / 2;
        for digit in bits(std::mem::take(&mut self.thinned[house]) & few) {
            let cleared = model.sight().clear_around(cells, digit, &mut self.candidates);
            self.work += cells.len() as u64;
            self.blame(cause);
            cleared.map_err(|_| DeadEnd { cause, cell: self.candidates.emptied })?;
        }
        Ok(())
    }

    #[inline]
    fn place_hidden_singles(&mut self, house: &[u16]) -> Result<(), Impossible> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for digits in house.iter().map(|&cell| self.candidates.get(cell)) {
            twice |= once & digits;
            once |= digits;
            placed |= if digits & (digits - 1) == 0 { digits } else { 0 };
        }
        self.work += house.len() as u64 / 2;
        if once != DigitSet::full(house.len()).bits() {
            return Err(Impossible);
        }
        let hidden = once & !twice & !placed;
        for &cell in house.iter().filter(|_| hidden != 0) {
            // If it has two, the other is left with no place, which the next look finds.
            let digits = self.candidates.get(cell) & hidden;
            if digits != 0 {
                self.candidates.keep(cell, digits & digits.wrapping_neg())?;
            }
        }
        Ok(())
    }
}

/// The digits with at least one place among `cells`, at least two, three and four.
#[inline]
fn times(cells: &[u16], candidates: &Candidates) -> [u32; 4] {
    cells.iter().map(|&cell| candidates.get(cell)).fold([0; 4], |[a, b, c, d], digits| {
        [a | digits, b | a & digits, c | b & digits, d | c & digits]
    })
}
