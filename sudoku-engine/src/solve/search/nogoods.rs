//! What dead ends have taught. A nogood says that at least one of some cells holds one of some
//! digits of its own.

use super::state::{Cause, DeadEnd, State};
use crate::sorting::Sorting;

/// A cell, and the digits with which it meets a nogood.
pub(super) type Term = (u16, u32);

/// Nogoods from up to this many guesses are kept before any that are newer.
const TIGHT: u32 = 3;

struct Nogood {
    /// Where its terms are. The first two are watched.
    start: usize,
    len: usize,
    /// How many guesses its terms came from. The fewer, the more use it is. One with 0 must stay.
    spread: u32,
    /// When it last took part in a dead end.
    used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    /// Those of the watched term.
    digits: u32,
    nogood: u32,
    /// Another of its terms. While that is met, there is no need to look.
    excuse: Term,
}

/// Each nogood watches two terms, and has nothing to say while both can be met.
#[derive(Default)]
pub(super) struct Nogoods {
    terms: Vec<Term>,
    all: Vec<Nogood>,
    /// For each cell.
    watches: Vec<Vec<Watch>>,
    /// How many have been learnt.
    now: u64,
}

impl Nogoods {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// The terms of a nogood that takes part in a dead end.
    pub(super) fn cite(&mut self, nogood: u32) -> &[Term] {
        let nogood = &mut self.all[nogood as usize];
        nogood.used = self.now;
        &self.terms[nogood.start..][..nogood.len]
    }

    /// Adds two or more terms, of which the first two were the last to fail, if any have.
    pub(super) fn add(&mut self, terms: &[Term], cells: usize, spread: u32) -> u32 {
        self.watches.resize_with(cells, Vec::new);
        self.now += 1;
        self.insert(terms, spread, self.now)
    }

    fn insert(&mut self, terms: &[Term], spread: u32, used: u64) -> u32 {
        let nogood = self.all.len() as u32;
        self.all.push(Nogood { start: self.terms.len(), len: terms.len(), spread, used });
        self.terms.extend(terms);
        for ((cell, digits), excuse) in [(terms[0], terms[1]), (terms[1], terms[0])] {
            self.watches[usize::from(cell)].push(Watch { digits, nogood, excuse });
        }
        nogood
    }

    /// Looks at the nogoods whose term for `cell` has failed with the digits that it has `lost`.
    #[inline]
    pub(super) fn wake(&mut self, cell: u16, lost: u32, state: &mut State) -> Result<(), DeadEnd> {
        let (left, mut at) = (state.candidates.get(cell), 0);
        state.work += self.watches[usize::from(cell)].len() as u64 / 4;
        loop {
            let (cells, watches) = (&state.candidates.cells, &self.watches[usize::from(cell)]);
            let is_due = |watch: &Watch| {
                let (other, digits) = watch.excuse;
                (watch.digits & left == 0)
                    & (watch.digits & lost != 0)
                    & (cells[usize::from(other)] & !digits != 0)
            };
            let Some(due) = watches[at..].iter().position(is_due) else { return Ok(()) };
            at += due;
            at += usize::from(self.look(cell, at, state)?);
        }
    }

    /// Says whether the watch stays where it is.
    #[inline]
    fn look(&mut self, cell: u16, at: usize, state: &mut State) -> Result<bool, DeadEnd> {
        let (cells, watches) = (&state.candidates.cells, &mut self.watches[usize::from(cell)]);
        let number = watches[at].nogood;
        let nogood = &self.all[number as usize];
        let terms = &mut self.terms[nogood.start..][..nogood.len];
        let other = terms[usize::from(terms[0].0 == cell)];
        watches[at].excuse = other;
        state.work += 3;
        if cells[usize::from(other.0)] & !other.1 == 0 {
            return Ok(true);
        }
        let open =
            terms[2..].iter().position(|&(cell, digits)| cells[usize::from(cell)] & digits != 0);
        state.work += 3 + open.unwrap_or(terms.len()) as u64 / 4;
        if let Some(open) = open {
            let (to, digits) = terms[2 + open];
            (terms[0], terms[1], terms[2 + open]) =
                (other, (to, digits), (cell, watches[at].digits));
            let watch = watches.swap_remove(at);
            self.watches[usize::from(to)].push(Watch { digits, ..watch });
            return Ok(false);
        }
        let cause = Cause::Nogood(number);
        state
            .candidates
            .keep(other.0, other.1)
            .map_err(|_| DeadEnd { cause, cell: Some(other.0) })?;
        state.blame(cause);
        Ok(true)
    }

    /// Keeps the most useful half. There are no guesses, and every consequence has been drawn.
    pub(super) fn forget(&mut self, cells: &[u32]) {
        let mut old = std::mem::take(&mut self.all);
        let terms = std::mem::take(&mut self.terms);
        self.watches.iter_mut().for_each(Vec::clear);
        old.order_by_key(|nogood| {
            (nogood.spread.min(1), nogood.spread > TIGHT, std::cmp::Reverse(nogood.used))
        });
        let fixed = old.partition_point(|nogood| nogood.spread == 0);
        old.truncate(fixed + (old.len() - fixed) / 2);
        let mut open = Vec::new();
        for nogood in old {
            let terms = terms[nogood.start..][..nogood.len].iter();
            open.clear();
            open.extend(
                terms
                    .map(|&(cell, digits)| (cell, digits & cells[usize::from(cell)]))
                    .filter(|term| term.1 != 0),
            );
            if open.iter().all(|&(cell, digits)| digits != cells[usize::from(cell)]) {
                self.insert(&open, nogood.spread, nogood.used);
            }
        }
    }
}
