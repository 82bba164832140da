//! From a dead end to a nogood.
//!
//! A dead end rests on some candidates having gone. Those that went since the last guess are traded
//! for the ones that they rest on in turn, latest first, until they are all in one cell.

use super::branch::Heat;
use super::nogoods::Term;
use super::reasons::Reasons;
use super::state::{Cause, DeadEnd, State};

/// Marks a cell as being among the touched ones. No digit has this bit.
const TOUCHED: u32 = 1 << 31;

#[derive(Default)]
pub(super) struct Analysis {
    /// The candidates before any guess. What was gone by then is no part of a reason.
    pub(super) root: Vec<u32>,
    /// For each cell, the digits whose going the dead end rests on.
    blamed: Vec<u32>,
    /// The cells that have had any.
    touched: Vec<u16>,
    /// For each cell, the digits that went since the last guess.
    recent: Vec<u32>,
    /// How many cells have digits that are both.
    pending: usize,
    /// The nogood, with the term of that one cell first, and then the one that failed last.
    pub(super) terms: Vec<Term>,
}

/// What goes with a new nogood.
pub(super) struct Lesson {
    /// How many guesses leave it with one term.
    pub(super) guesses: usize,
    /// How many guesses its terms came from, or 0 if it must never be forgotten.
    pub(super) spread: u32,
}

impl Analysis {
    /// It gives `None` if the dead end rests on no guess, and leaves `state` part way back.
    pub(super) fn learn(
        &mut self,
        end: DeadEnd,
        mut reasons: Reasons,
        state: &mut State,
        heat: &mut Heat,
    ) -> Option<Lesson> {
        self.blamed.resize(self.root.len(), 0);
        self.recent.clear();
        self.recent.resize(self.root.len(), 0);
        self.pending = 0;
        reasons.of_dead_end(end, &state.candidates.cells, &mut |cell, digits| {
            self.blame(cell, digits)
        });
        // A constraint that is slow to notice may fail on what an earlier guess did.
        while self.pending == 0 {
            for &(cell, lost) in &state.candidates.changes[*state.guesses.last()?..] {
                self.recent[usize::from(cell)] |= lost;
            }
            self.pending = self.touched.iter().filter(|&&cell| self.is_pending(cell)).count();
            if self.pending == 0 {
                state.back_to(state.guesses.len() - 1);
            }
        }
        while self.pending > 1 {
            let (cell, lost, cause) = state.undo()?;
            let gone = self.blamed[usize::from(cell)] & lost;
            if gone != 0 {
                heat.bump(cell);
                self.blamed[usize::from(cell)] ^= gone;
                self.pending -= usize::from(!self.is_pending(cell));
                let blame = &mut |cell, digits| self.blame(cell, digits);
                reasons.of_change((cell, gone), lost, cause, &state.candidates.cells, blame);
                state.work += 10;
            }
        }
        state.work += state.causes.len() as u64 / 2;
        Some(self.conclude(state, heat))
    }

    /// The nogood that not all of the guesses are right, of which there is at least one.
    pub(super) fn bar_guesses(&mut self, state: &State) -> Lesson {
        self.terms.clear();
        let mut lesson = Lesson { guesses: 0, spread: 0 };
        for (guess, &start) in state.guesses.iter().enumerate().rev() {
            let (cell, others) = state.candidates.changes[start];
            match self.terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 |= others,
                None => self.terms.push((cell, others)),
            }
            if self.terms.len() == 2 && lesson.guesses == 0 {
                lesson.guesses = guess + 1;
            }
        }
        lesson
    }

    fn is_pending(&self, cell: u16) -> bool {
        self.blamed[usize::from(cell)] & self.recent[usize::from(cell)] != 0
    }

    #[inline]
    fn blame(&mut self, cell: u16, digits: u32) {
        let at = usize::from(cell);
        let (before, digits, recent) = (self.blamed[at], digits & self.root[at], self.recent[at]);
        if digits != 0 {
            if before == 0 {
                self.touched.push(cell);
            }
            self.blamed[at] |= digits | TOUCHED;
            self.pending += usize::from(before & recent == 0 && digits & recent != 0);
        }
    }

    /// Gathers the nogood, and finds the last guess but one that it rests on.
    fn conclude(&mut self, state: &State, heat: &mut Heat) -> Lesson {
        let first =
            *self.touched.iter().find(|&&cell| self.is_pending(cell)).expect("one is pending");
        let (mut second, mut lesson) = (first, Lesson { guesses: 0, spread: 1 });
        for (guess, span) in state.guesses.windows(2).enumerate().rev() {
            let mut counts = false;
            for at in (span[0]..span[1]).rev() {
                let (cell, lost) = state.candidates.changes[at];
                if self.blamed[usize::from(cell)] & lost == 0 || cell == first {
                    continue;
                }
                match state.causes[at] {
                    // The nogood already has the peer's placing, of which this is a mere result.
                    Cause::Peer(peer)
                        if peer != first
                            && self.root[usize::from(peer)]
                                & !lost
                                & !self.blamed[usize::from(peer)]
                                == 0 =>
                    {
                        self.blamed[usize::from(cell)] &= !lost;
                    }
                    _ if second == first => {
                        (second, lesson.guesses, counts) = (cell, guess + 1, true)
                    }
                    _ => counts = true,
                }
            }
            lesson.spread += u32::from(counts);
        }
        self.terms.clear();
        for cell in [first, second].into_iter().chain(self.touched.drain(..)) {
            let digits = std::mem::take(&mut self.blamed[usize::from(cell)]) & !TOUCHED;
            if digits != 0 {
                heat.bump(cell);
                self.terms.push((cell, digits));
            }
        }
        lesson
    }
}
