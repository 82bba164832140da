//! A sheet as it is stored: its moves as text, to be played again.
//!
//! Digits, notes and what each undo restores all follow from the moves, so they cannot disagree.

use serde::{Deserialize, Serialize};

use super::history::{Action, History};
use super::page::Content;
use super::{Change, MoveError, Sheet};
use crate::board::{Cell, Digit, DigitSet, Puzzle};

/// A sheet with its history and without its puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheetMoves"))]
pub(crate) struct SheetForm {
    /// Moves that cannot be undone, which write what the sheet held where its history begins. Only
    /// a sheet that has dropped history has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<String>,
    /// Every move, oldest first: `p134` is pen 4 in r1c3, `n134` a note, `e13` an erase, and `f`
    /// fills in all notes.
    pub(super) moves: String,
    /// How many of the last moves are undone.
    pub(super) undone: usize,
}

/// Why a stored sheet cannot have been played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SheetFormError {
    #[error("move {0} is not p, n, e or f with its row, column and digit")]
    Unreadable(usize),
    #[error("move {0}: {1}")]
    Move(usize, MoveError),
    #[error("move {0} changes nothing, so it cannot have been played")]
    NoEffect(usize),
    #[error("the grid is solved by move {0}, but play goes on")]
    AfterSolved(usize),
    #[error("{undone} moves are undone, but only {moves} were played")]
    Undone { undone: usize, moves: usize },
    #[error("there are more moves than the history cap of {0}")]
    PastCap(usize),
}

impl Sheet {
    pub(crate) fn to_form(&self) -> SheetForm {
        let size = self.puzzle().size();
        SheetForm {
            start: self.has_dropped_history().then(|| write(self.start().into_iter(), size)),
            moves: write(self.history.actions(), size),
            undone: self.redo_depth(),
        }
    }

    /// Plays `form` again on `puzzle`, with a history cap of `cap`. Solving a sheet ends play,
    /// so only its last move may have done that.
    pub(crate) fn from_form(
        puzzle: Puzzle,
        form: &SheetForm,
        cap: usize,
    ) -> Result<Self, SheetFormError> {
        let mut sheet = Self::with_history_cap(puzzle, 0);
        sheet.replay(form.start.as_deref().unwrap_or_default(), usize::MAX)?;
        sheet.history = History::new(cap, form.start.is_some());
        let moves = sheet.replay(&form.moves, sheet.history.cap())?;
        if form.undone > moves {
            return Err(SheetFormError::Undone { undone: form.undone, moves });
        }
        if form.undone > 0 && sheet.is_solved() {
            return Err(SheetFormError::AfterSolved(moves));
        }
        let mut unused = Change::default();
        (0..form.undone).for_each(|_| sheet.undo(&mut unused));
        Ok(sheet)
    }

    /// Returns how many moves `text` has.
    fn replay(&mut self, text: &str, most: usize) -> Result<usize, SheetFormError> {
        let (mut bytes, mut played, mut unused) = (text.bytes(), 0, Change::default());
        while let Some(kind) = bytes.next() {
            if self.is_solved() {
                return Err(SheetFormError::AfterSolved(played));
            }
            if played == most {
                return Err(SheetFormError::PastCap(most));
            }
            played += 1;
            let action = read(kind, &mut bytes, self.puzzle().size(), played)?;
            if !self.perform(action, &mut unused) {
                return Err(SheetFormError::NoEffect(played));
            }
        }
        Ok(played)
    }

    /// Actions that take a new sheet to where undoing everything would take this one.
    fn start(&self) -> Vec<Action> {
        let slots = self.page.slots();
        let mut contents: Vec<Content> = slots
            .iter()
            .map(|slot| if slot.given { Content::EMPTY } else { slot.content })
            .collect();
        self.history.rewind().for_each(|old| contents[usize::from(old.index)] = old.content);
        let cells = || (0..).zip(&contents);
        let pen = |(index, content): (u16, &Content)| Some(Action::Pen(index, content.digit()?));
        let pencil = |(index, notes): (u16, DigitSet)| {
            notes.iter().map(move |digit| Action::Pencil(index, digit))
        };
        // Notes go last, or the pen digits would remove some.
        let notes = cells().map(|(index, content)| (index, content.notes()));
        cells().filter_map(pen).chain(notes.flat_map(pencil)).collect()
    }
}

fn write(actions: impl Iterator<Item = Action>, size: usize) -> String {
    let mut text = String::with_capacity(4 * actions.size_hint().0);
    for action in actions {
        let (kind, index, digit) = match action {
            Action::Pen(index, digit) => ('p', Some(index), Some(digit)),
            Action::Pencil(index, digit) => ('n', Some(index), Some(digit)),
            Action::Erase(index) => ('e', Some(index), None),
            Action::FillNotes => ('f', None, None),
        };
        text.push(kind);
        if let Some(index) = index.map(usize::from) {
            text.extend([index / size, index % size].map(|line| Digit::from_index(line).to_char()));
        }
        text.extend(digit.map(Digit::to_char));
    }
    text
}

/// Reads the rest of move `number`, which begins with `kind`.
fn read(
    kind: u8,
    rest: &mut impl Iterator<Item = u8>,
    size: usize,
    number: usize,
) -> Result<Action, SheetFormError> {
    let mut symbol = || {
        let byte = rest.next().filter(|byte| !byte.is_ascii_lowercase());
        byte.and_then(|byte| Digit::from_char(byte.into()))
            .ok_or(SheetFormError::Unreadable(number))
    };
    let misfit = |error| SheetFormError::Move(number, error);
    match kind {
        b'f' => return Ok(Action::FillNotes),
        b'p' | b'n' | b'e' => {}
        _ => return Err(SheetFormError::Unreadable(number)),
    }
    let cell = Cell::new(symbol()?.index() as u8, symbol()?.index() as u8);
    let index = MoveError::check_cell(cell, size).map_err(misfit)?;
    if kind == b'e' {
        return Ok(Action::Erase(index));
    }
    let digit = MoveError::check_digit(symbol()?, size).map_err(misfit)?;
    Ok(if kind == b'p' { Action::Pen(index, digit) } else { Action::Pencil(index, digit) })
}
