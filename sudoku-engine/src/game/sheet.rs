//! One player's grid.

use std::fmt;

use super::history::History;
use super::page::{Page, Slot};
use super::writing::Writing;
use super::{Change, Colour, Controls, Mode, Settings};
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
    pub(super) puzzle: Puzzle,
    pub(super) settings: Settings,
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
        let (settings, history) = (Settings::default(), History::new(cap, false));
        Self { page: Page::new(&puzzle), settings, history, puzzle }
    }

    /// A sheet that holds `cells` before its first move.
    pub(super) fn starting_from(puzzle: Puzzle, cells: &[Writing]) -> Self {
        let mut sheet = Self::new(puzzle);
        let has_start = sheet.edit(&mut Change::default(), |edit| edit.restore(cells));
        Self { history: History::new(usize::MAX, has_start), ..sheet }
    }

    /// The settings.
    #[inline]
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings, of which a sheet heeds those of notes and clashes. Turning on automatic
    /// candidates strikes out the notes that the player has removed by hand, as one move.
    pub fn configure(&mut self, settings: Settings) -> Change {
        let (mut change, before) = (Change::default(), self.view(&Controls::new()));
        if settings.auto_candidates && !self.settings.auto_candidates && !self.is_solved() {
            let removed = self.removed_notes();
            self.edit(&mut change, |edit| {
                for (index, removed) in removed.into_iter().enumerate() {
                    edit.update(index, |cell| cell.marks.struck = removed.by_choice);
                }
            });
        }
        self.settings = settings;
        change.redrawn(&before, &self.view(&Controls::new()))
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
        cell.index_in(self.puzzle.side()).map_or(DigitSet::EMPTY, |index| self.shown(index).notes)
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
        let counts = super::view::remaining(self.puzzle.rules(), self.digits());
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

    /// Whether every cell but the holes holds a digit.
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
        self.history.has_start() && self.history.cap() < usize::MAX
    }

    /// The pen digits that differ from `solution`, in reading order.
    pub(super) fn wrong_digits(&self, solution: &Grid) -> impl Iterator<Item = (Cell, Digit)> {
        self.digits().digits().filter(|&(cell, digit)| solution.get(cell) != Some(digit))
    }

    /// What each cell held before the first move that can be undone.
    pub(super) fn start(&self) -> Vec<Writing> {
        match self.history.has_start() {
            true => self.history.rewind(&self.page, |_, _, _| {}),
            false => vec![Writing::default(); self.puzzle.rules().cell_count()],
        }
    }

    pub(super) fn shown(&self, index: usize) -> Writing {
        self.page.shown(index, self.settings.auto_candidates)
    }

    /// The cells that show `digit` in the way that `mode` writes it.
    pub(super) fn cells_with(&self, digit: Digit, mode: Mode) -> CellSet {
        let shows = |cell: &Cell| {
            let Writing { notes, marks, .. } = self.shown(cell.index(self.puzzle.side()));
            match mode {
                Mode::Pen => self.digits().get(*cell) == Some(digit),
                Mode::Pencil => notes.contains(digit),
                Mode::Corner => marks.corner.contains(digit),
                Mode::NoteColour => (notes | marks.corner).contains(digit),
                Mode::Colour => {
                    Colour::new(digit.get()).is_some_and(|it| marks.colours.contains(it))
                }
            }
        };
        self.puzzle.rules().cells().filter(shows).collect()
    }

    fn slot(&self, cell: Cell) -> Option<&Slot> {
        Some(&self.page.slots()[cell.index_in(self.puzzle.side())?])
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (filled, moves) = (self.filled_percent(), self.undo_depth());
        write!(f, "Sheet({}, {filled}% filled, {moves} moves)", self.puzzle.variant())
    }
}
