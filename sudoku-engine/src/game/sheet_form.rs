//! A sheet as it is stored: its moves as text, to be played again.
//!
//! Digits, notes and what each undo restores all follow from the moves, so they cannot disagree.

use serde::{Deserialize, Serialize};

use super::history::{Action, History};
use super::writing::{Marks, Patch, PatchError, Writing, read_patch, write_patch, write_place};
use super::{Change, MoveError, Sheet};
use crate::board::{Cell, Digit, DigitSet, Frame, Puzzle};

/// A sheet with its history and without its puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SheetForm {
    /// Moves that cannot be undone, which write what the sheet held where its history begins. Only
    /// a sheet that has dropped history, or that began from progress, has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<String>,
    /// Every move, oldest first: `p134` is pen 4 in r1c3, `n134` a note, `e13` an erase, `f` fills
    /// in all notes, and `w…;` gives the cells that any other move wrote.
    pub(super) moves: String,
    /// How many of the last moves are undone.
    pub(super) undone: usize,
}

/// Why a stored sheet cannot have been played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SheetFormError {
    #[error("move {0} is not p, n or e with its row, column and digit, f, or w up to a semicolon")]
    Unreadable(usize),
    #[error("move {0}: {1}")]
    Move(usize, PatchError),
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
        let side = self.puzzle().side();
        SheetForm {
            start: self.history.has_start().then(|| write_start(&self.start(), side)),
            moves: write(self.history.actions(), self.history.edits(&self.page), side),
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
        let (mut rest, mut played, mut unused) = (text.chars(), 0, Change::default());
        while let Some(kind) = rest.next() {
            if self.is_solved() {
                return Err(SheetFormError::AfterSolved(played));
            }
            if played == most {
                return Err(SheetFormError::PastCap(most));
            }
            played += 1;
            let has_effect = if kind == 'w' {
                let (cells, after) =
                    rest.as_str().split_once(';').ok_or(SheetFormError::Unreadable(played))?;
                rest = after.chars();
                let patch = read_patch(cells, self.puzzle())
                    .map_err(|error| SheetFormError::Move(played, error))?;
                self.edit(&mut unused, |edit| {
                    for (index, writing) in patch {
                        edit.update(index.into(), |cell| *cell = writing);
                    }
                })
            } else {
                self.perform(
                    read(kind, &mut rest, self.puzzle().rules().frame(), played)?,
                    &mut unused,
                )
            };
            if !has_effect {
                return Err(SheetFormError::NoEffect(played));
            }
        }
        Ok(played)
    }
}

/// Moves that write `cells` on a new sheet, with no edit unless it has more than digits and notes.
fn write_start(cells: &[Writing], side: usize) -> String {
    let cells = || (0..).zip(cells.iter().copied());
    if cells().any(|(_, writing)| writing.marks != Marks::default()) {
        let patch = cells().filter(|(_, writing)| *writing != Writing::default()).collect();
        return write([Action::Edit].into_iter(), vec![patch], side);
    }
    let pen = |(index, writing): (u16, Writing)| Some(Action::Pen(index, writing.digit?));
    let pencil = |(index, notes): (u16, DigitSet)| {
        notes.iter().map(move |digit| Action::Pencil(index, digit))
    };
    // Notes go last, or the pen digits would remove some.
    let notes = cells().map(|(index, writing)| (index, writing.notes));
    write(cells().filter_map(pen).chain(notes.flat_map(pencil)), Vec::new(), side)
}

fn write(actions: impl Iterator<Item = Action>, edits: Vec<Patch>, side: usize) -> String {
    let mut text = String::with_capacity(4 * actions.size_hint().0);
    let mut edits = edits.into_iter();
    for action in actions {
        let (kind, index, digit) = match action {
            Action::Pen(index, digit) => ('p', Some(index), Some(digit)),
            Action::Pencil(index, digit) => ('n', Some(index), Some(digit)),
            Action::Erase(index) => ('e', Some(index), None),
            Action::FillNotes => ('f', None, None),
            Action::Edit => {
                text.extend(edits.next().map(|patch| format!("w{};", write_patch(&patch, side))));
                continue;
            }
        };
        text.push(kind);
        if let Some(index) = index {
            write_place(index, side, &mut text);
        }
        text.extend(digit.map(Digit::to_char));
    }
    text
}

/// Reads the rest of move `number`, which begins with `kind`.
fn read(
    kind: char,
    rest: &mut impl Iterator<Item = char>,
    frame: Frame,
    number: usize,
) -> Result<Action, SheetFormError> {
    let mut symbol = || {
        let symbol = rest.next().filter(|symbol| !symbol.is_ascii_lowercase());
        symbol.and_then(Digit::from_char).ok_or(SheetFormError::Unreadable(number))
    };
    let misfit = |error: MoveError| SheetFormError::Move(number, error.into());
    match kind {
        'f' => return Ok(Action::FillNotes),
        'p' | 'n' | 'e' => {}
        _ => return Err(SheetFormError::Unreadable(number)),
    }
    let cell = Cell::new(symbol()?.index() as u8, symbol()?.index() as u8);
    let index = MoveError::check_cell(cell, frame).map_err(misfit)?;
    if kind == 'e' {
        return Ok(Action::Erase(index));
    }
    let digit = MoveError::check_digit(symbol()?, frame.digits()).map_err(misfit)?;
    Ok(if kind == 'p' { Action::Pen(index, digit) } else { Action::Pencil(index, digit) })
}
