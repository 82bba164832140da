//! Playing a move on a sheet.
//!
//! A pen digit, a note or an erase on a sheet with nothing else is a small [`Action`], which is
//! quick and which a save of version 1 can hold. Every other move is an [`Edit`].

use super::edit::Edit;
use super::history::{Action, Overwritten};
use super::page::{Content, Page};
use super::{Change, Move, MoveError, Sheet};
use crate::board::{CellSet, DigitSet};

impl Sheet {
    /// Plays a move. One that has no effect is not an error, and gives an empty [`Change`].
    #[inline]
    pub fn play(&mut self, played: Move) -> Result<Change, MoveError> {
        let mut change = Change::default();
        self.play_into(&played, &mut change)?;
        Ok(change)
    }

    #[inline]
    pub(super) fn play_into(
        &mut self,
        played: &Move,
        change: &mut Change,
    ) -> Result<(), MoveError> {
        let frame = self.puzzle.rules().frame();
        let at = |cell| MoveError::check_cell(cell, frame);
        let fitting = |digit| MoveError::check_digit(digit, frame.digits());
        let action = match *played {
            _ if !self.settings.has_plain_notes() || self.page.has_marks() => None,
            Move::Pen(cell, digit) => Some(Action::Pen(at(cell)?, fitting(digit)?)),
            Move::Pencil(cell, digit) => Some(Action::Pencil(at(cell)?, fitting(digit)?)),
            Move::Erase(cell) => Some(Action::Erase(at(cell)?)),
            _ => None,
        };
        match action {
            Some(action) => self.act(action, change),
            None => self.play_any(played, change)?,
        }
        if !self.settings.show_clashes {
            change.clashes = CellSet::EMPTY;
        }
        Ok(())
    }

    fn play_any(&mut self, played: &Move, change: &mut Change) -> Result<(), MoveError> {
        let (frame, size, side) =
            (self.puzzle.rules().frame(), self.puzzle.size(), self.puzzle.side());
        let at = |cell| MoveError::check_cell(cell, frame).map(usize::from);
        let within = |cells: &CellSet| {
            MoveError::check_cells(cells, frame)
                .map(|all| all.iter().map(move |cell| cell.index(side)))
        };
        let fitting = |digit| MoveError::check_digit(digit, size);
        match *played {
            Move::Undo => self.undo(change),
            Move::Redo => self.redo(change),
            Move::Pen(cell, digit) => {
                let (index, digit) = (at(cell)?, fitting(digit)?);
                self.edit(change, |edit| edit.pen([index].into_iter(), digit));
            }
            Move::Pencil(cell, digit) => {
                let (index, digit) = (at(cell)?, fitting(digit)?);
                self.edit(change, |edit| edit.pencil(index, digit));
            }
            Move::Erase(cell) => {
                let index = at(cell)?;
                self.edit(change, |edit| edit.erase(index));
            }
            Move::PenAll(ref cells, digit) => {
                let (cells, digit) = (within(cells)?, fitting(digit)?);
                self.edit(change, |edit| edit.pen(cells, digit));
            }
            Move::Centre(ref cells, digit) => {
                let (cells, digit) = (within(cells)?, fitting(digit)?);
                self.edit(change, |edit| edit.centre(cells, digit));
            }
            Move::Corner(ref cells, digit) => {
                let (cells, digit) = (within(cells)?, fitting(digit)?);
                self.edit(change, |edit| edit.corner(cells, digit));
            }
            Move::Colour(ref cells, colour) => {
                let cells = within(cells)?;
                self.edit(change, |edit| edit.colour(cells, colour));
            }
            Move::NoteColour(ref cells, digit, colour) => {
                let (cells, digit) = (within(cells)?, fitting(digit)?);
                self.edit(change, |edit| edit.note_colour(cells, digit, colour));
            }
            Move::EraseAll(ref cells, mode) => {
                let cells = within(cells)?;
                self.edit(change, |edit| edit.clear(cells, mode));
            }
        }
        Ok(())
    }

    pub(super) fn fill_notes(&mut self, change: &mut Change) {
        match self.settings.has_plain_notes() && !self.page.has_marks() {
            true => self.act(Action::FillNotes, change),
            false => _ = self.edit(change, |edit| edit.fill_notes()),
        }
    }

    /// Makes one move out of whatever `write` does, and returns whether that was anything.
    pub(super) fn edit(&mut self, change: &mut Change, write: impl FnOnce(&mut Edit<'_>)) -> bool {
        let (page, rules, settings) = (&mut self.page, self.puzzle.rules(), self.settings);
        let is_move = self.history.record_edit(|before| {
            write(&mut Edit { page, rules, settings, change, before, touched: CellSet::EMPTY });
        });
        if is_move {
            self.history.forget_redo();
            self.report(change);
        }
        is_move
    }

    /// Makes `change` tell of what the settings show.
    pub(super) fn report(&self, change: &mut Change) {
        if !self.settings.show_clashes {
            change.clashes = CellSet::EMPTY;
        }
        if self.settings.auto_candidates {
            for cell in change.digits {
                change.marks |= self.puzzle.rules().peers(cell);
            }
        }
    }

    #[inline]
    fn act(&mut self, action: Action, change: &mut Change) {
        if self.perform(action, change) {
            self.history.forget_redo();
        }
    }

    pub(super) fn undo(&mut self, change: &mut Change) {
        self.history.undo(&mut self.page, change);
        self.report(change);
    }

    fn redo(&mut self, change: &mut Change) {
        if let Some(action) = self.history.redo(&mut self.page, change) {
            self.perform(action, change);
        }
        self.report(change);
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
                Action::Edit => {}
            }
        })
    }
}
