//! One player's grid.

use std::fmt;

use super::history::{Action, History, Overwritten};
use super::page::{Content, Page, Slot};
use super::{Change, Move, MoveError};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// One player's pen digits, notes and history, in a solo game or in a race.
///
/// It does not know the solution, and takes any puzzle.
///
/// ```
/// use sudoku_engine::game::{Move, Sheet};
/// use sudoku_engine::{Cell, Digit};
///
/// let mut sheet = Sheet::new(".1....2..3....3.".parse()?);
/// let one = Digit::new(1).unwrap();
/// let change = sheet.play(Move::Pen(Cell::new(0, 0), one))?;
/// assert_eq!(change.clashes.len(), 2);
///
/// sheet.play(Move::Undo)?;
/// assert!(sheet.clashes().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    puzzle: Puzzle,
    pub(super) page: Page,
    pub(super) history: History,
}

impl Sheet {
    /// A sheet with only the givens, and no limit on undo.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_history_cap(puzzle, usize::MAX)
    }

    /// A sheet that keeps the last `cap` moves for undo. No move is refused for the cap.
    pub fn with_history_cap(puzzle: Puzzle, cap: usize) -> Self {
        Self { page: Page::new(&puzzle), history: History::new(cap, false), puzzle }
    }

    /// Plays a move. One that has no effect is not an error, and gives an empty [`Change`].
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Change, MoveError> {
        let size = self.puzzle.size();
        let at = |cell| MoveError::check_cell(cell, size);
        let fitting = |digit| MoveError::check_digit(digit, size);
        let mut change = Change::default();
        match played {
            Move::Pen(cell, digit) => {
                self.act(Action::Pen(at(cell)?, fitting(digit)?), &mut change)
            }
            Move::Pencil(cell, digit) => {
                self.act(Action::Pencil(at(cell)?, fitting(digit)?), &mut change);
            }
            Move::Erase(cell) => self.act(Action::Erase(at(cell)?), &mut change),
            Move::Undo => self.undo(&mut change),
            Move::Redo => self.redo(&mut change),
        }
        Ok(change)
    }

    pub(super) fn act(&mut self, action: Action, change: &mut Change) {
        if self.perform(action, change) {
            self.history.forget_redo();
        }
    }

    pub(super) fn undo(&mut self, change: &mut Change) {
        for Overwritten { index, content } in self.history.undo() {
            self.page.write(index.into(), content, change);
        }
    }

    fn redo(&mut self, change: &mut Change) {
        if let Some(action) = self.history.take_redo() {
            self.perform(action, change);
        }
    }

    /// Returns whether `action` changed anything.
    pub(super) fn perform(&mut self, action: Action, change: &mut Change) -> bool {
        let (page, rules) = (&mut self.page, self.puzzle.rules());
        let held = |page: &Page, index: u16| page.slots()[usize::from(index)].content;
        self.history.record(action, |trail| {
            let mut write = |page: &mut Page, index: u16, content: Content| {
                let slot = page.slots()[usize::from(index)];
                let is_new = !slot.given && slot.content != content;
                if is_new {
                    trail.push_back(Overwritten { index, content: slot.content });
                    page.write(index.into(), content, change);
                }
                is_new
            };
            match action {
                Action::Pen(index, digit) if held(page, index) != Content::pen(digit) => {
                    if !write(page, index, Content::pen(digit)) {
                        return;
                    }
                    for &peer in rules.peers_at(index.into()) {
                        let notes = held(page, peer).notes();
                        if notes.contains(digit) {
                            write(page, peer, Content::pencil(notes - digit.into()));
                        }
                    }
                }
                Action::Pen(index, _) | Action::Erase(index) => {
                    write(page, index, Content::EMPTY);
                }
                Action::Pencil(index, digit) => {
                    let toggled = held(page, index).notes().bits() ^ DigitSet::from(digit).bits();
                    write(page, index, Content::pencil(DigitSet::from_bits(toggled)));
                }
                Action::FillNotes => {
                    for index in 0..rules.cell_count() as u16 {
                        if held(page, index).digit().is_none() {
                            write(page, index, Content::pencil(page.candidates(index.into())));
                        }
                    }
                }
            }
        })
    }

    /// The puzzle that it began from.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the pen digits.
    #[inline]
    pub fn digits(&self) -> &Grid {
        self.page.digits()
    }

    /// The notes in `cell`; none if it holds a digit or is off the grid.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.slot(cell).map_or(DigitSet::EMPTY, |slot| slot.content.notes())
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.slot(cell).is_some_and(|slot| slot.given)
    }

    /// The cells whose digits break a rule, givens too.
    pub fn clashes(&self) -> CellSet {
        let cells = self.puzzle.rules().cells().zip(self.page.slots());
        cells.filter_map(|(cell, slot)| slot.clash.then_some(cell)).collect()
    }

    /// How many more of `digit` a full grid would have. Wrong ones count, and it stops at zero.
    pub fn remaining(&self, digit: Digit) -> usize {
        let counts = super::view::remaining(self.digits());
        counts.get(digit.index()).map_or(0, |&count| count.into())
    }

    /// How many cells hold a pen digit, right or wrong.
    #[inline]
    pub fn filled(&self) -> usize {
        self.page.began_empty() - self.page.empty()
    }

    /// The share of the cells that began empty that hold a pen digit. It rounds down, so 100 means
    /// full.
    #[inline]
    pub fn filled_percent(&self) -> u8 {
        (self.filled() * 100).checked_div(self.page.began_empty()).unwrap_or(100) as u8
    }

    /// Whether every cell holds a digit.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.page.empty() == 0
    }

    /// Whether it is full and breaks no rule.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.page.is_solved()
    }

    /// How many moves can be undone.
    pub fn undo_depth(&self) -> usize {
        self.history.undo_depth()
    }

    /// How many moves can be redone.
    pub fn redo_depth(&self) -> usize {
        self.history.redo_depth()
    }

    pub(crate) fn history_cap(&self) -> usize {
        self.history.cap()
    }

    /// Whether the history cap has dropped a move, so that undo no longer reaches the start.
    pub fn has_dropped_history(&self) -> bool {
        self.history.has_dropped()
    }

    /// The pen digits that differ from `solution`, in reading order.
    pub(super) fn wrong_digits(&self, solution: &Grid) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits().digits().filter(|&(cell, digit)| solution.get(cell) != Some(digit))
    }

    fn slot(&self, cell: Cell) -> Option<&Slot> {
        Some(&self.page.slots()[cell.index_in(self.puzzle.size())?])
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (filled, moves) = (self.filled_percent(), self.undo_depth());
        write!(f, "Sheet({}, {filled}% filled, {moves} moves)", self.puzzle.variant())
    }
}
