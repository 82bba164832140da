//! The timed log of a game, and its replay.

use serde::Serialize;

use super::writing::{Patch, Writing, read_patch, write_patch};
use super::{Controls, DigitChange, Game, Move, Sheet, SheetView};
use crate::board::{Cell, CellSet};
use crate::names::named_enum;

named_enum! {
    /// What a player did in one turn of a log.
    pub enum TurnKind as "kind of turn" {
        /// The log began. It has whatever the sheet held by then.
        Start = "start",
        /// A pen digit, in one cell or in many.
        Pen = "pen",
        /// A note, in one cell or in many.
        Pencil = "pencil",
        /// A corner mark.
        Corner = "corner",
        /// A colour on cells.
        Colour = "colour",
        /// A colour on notes.
        NoteColour = "note_colour",
        /// An erase.
        Erase = "erase",
        /// An undo.
        Undo = "undo",
        /// A redo.
        Redo = "redo",
        /// A hint, or one more stage of it.
        Hint = "hint",
        /// The hint was put away.
        DismissHint = "dismiss_hint",
        /// The hint was played.
        ApplyHint = "apply_hint",
        /// The singles were finished.
        FinishSingles = "finish_singles",
        /// A check for mistakes.
        Check = "check",
        /// All notes were filled in.
        FillNotes = "fill_notes",
        /// Moves were undone to before the first mistake.
        UndoMistakes = "undo_mistakes",
        /// The sheet went back to a checkpoint.
        ReturnToCheckpoint = "return_to_checkpoint",
        /// The sheet went back to its start.
        Clear = "clear",
        /// The settings changed.
        Settings = "settings",
        /// A pause began.
        Pause = "pause",
        /// A pause was ended.
        Resume = "resume",
        /// The player gave up.
        ShowAnswer = "show_answer",
    }
}

impl TurnKind {
    #[inline]
    pub(super) fn of(played: &Move) -> Self {
        match played {
            Move::Pen(..) | Move::PenAll(..) => Self::Pen,
            Move::Pencil(..) | Move::Centre(..) => Self::Pencil,
            Move::Corner(..) => Self::Corner,
            Move::Colour(..) => Self::Colour,
            Move::NoteColour(..) => Self::NoteColour,
            Move::Erase(_) | Move::EraseAll(..) => Self::Erase,
            Move::Undo => Self::Undo,
            Move::Redo => Self::Redo,
        }
    }
}

/// One thing that a player did, and when.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Turn {
    /// The game's clock.
    pub elapsed_ms: u64,
    /// What it was.
    pub kind: TurnKind,
    /// The cells whose digits, notes or colours it changed.
    pub cells: CellSet,
    /// The pen digits that it changed.
    pub digits: Vec<DigitChange>,
}

/// A stored turn: the time, the kind, and the cells that it changed.
pub(super) type TurnForm = (u64, TurnKind, String);

/// Each turn keeps what the player then saw, so a replay depends on no setting and no hint.
#[derive(Clone, Default)]
pub(super) struct Log {
    turns: Vec<(u64, TurnKind, Patch)>,
    /// The sheet after the last turn.
    shown: Vec<Writing>,
}

impl Log {
    fn push(&mut self, elapsed_ms: u64, kind: TurnKind, patch: Patch) {
        patch.iter().for_each(|&(index, writing)| self.shown[usize::from(index)] = writing);
        self.turns.push((elapsed_ms, kind, patch));
    }

    pub(super) fn to_form(&self, side: usize) -> Vec<TurnForm> {
        self.turns.iter().map(|(at, kind, patch)| (*at, *kind, write_patch(patch, side))).collect()
    }

    /// Reads the log of a game that has come to `sheet` in `elapsed_ms`.
    pub(super) fn from_form(
        turns: &[TurnForm],
        sheet: &Sheet,
        elapsed_ms: u64,
    ) -> Result<Self, String> {
        let count = sheet.puzzle().rules().cell_count();
        let mut log = Self { turns: Vec::new(), shown: vec![Writing::default(); count] };
        for (number, (at, kind, cells)) in (1..).zip(turns) {
            let patch = read_patch(cells, sheet.puzzle());
            log.push(
                *at,
                *kind,
                patch.map_err(|error| format!("turn {number} of its log: {error}"))?,
            );
        }
        if !turns.iter().map(|turn| turn.0).chain([elapsed_ms]).is_sorted() {
            return Err("the time in its log runs backwards".into());
        }
        match log.shown.iter().enumerate().all(|(index, cell)| *cell == sheet.shown(index)) {
            true => Ok(log),
            false => Err("its log leads to another sheet than its moves".into()),
        }
    }
}

impl Game {
    /// Logs a turn that may have changed `cells`, if there is a log.
    pub(super) fn record(&mut self, kind: TurnKind, cells: CellSet, now: u64) {
        let Some(log) = &mut self.log else { return };
        let rules = self.sheet.puzzle().rules();
        log.shown.resize(rules.cell_count(), Writing::default());
        let places = cells.iter().map(|cell| cell.index(rules.side()));
        let shown = places.map(|index| (index as u16, self.sheet.shown(index)));
        let patch = shown.filter(|&(index, cell)| log.shown[usize::from(index)] != cell).collect();
        log.push(self.clock.read(now), kind, patch);
    }

    /// Every turn since [`Settings::log`](super::Settings::log) was turned on, undone moves included.
    /// A hint or a check is logged at the latest time seen.
    pub fn log(&self) -> Option<Vec<Turn>> {
        let side = self.puzzle().side();
        let mut held = vec![None; side * side];
        let turn = |(elapsed_ms, kind, patch): &(u64, TurnKind, Patch)| {
            let (mut cells, mut digits) = (CellSet::EMPTY, Vec::new());
            for &(index, Writing { digit: after, .. }) in patch {
                let cell = Cell::from_index(index.into(), side);
                let before = std::mem::replace(&mut held[usize::from(index)], after);
                cells.insert(cell);
                digits.extend((before != after).then_some(DigitChange { cell, before, after }));
            }
            Turn { elapsed_ms: *elapsed_ms, kind: *kind, cells, digits }
        };
        Some(self.log.as_ref()?.turns.iter().map(turn).collect())
    }

    /// The sheet as it looked just after turn `index` of the [log](Game::log), counted from 0.
    /// `None` if there is no such turn, or under a strict pause.
    pub fn replay(&self, index: usize) -> Option<SheetView> {
        let log = self.log.as_ref().filter(|_| !self.is_locked())?;
        let mut cells = vec![Writing::default(); log.shown.len()];
        for &(index, writing) in log.turns.get(..=index)?.iter().flat_map(|turn| &turn.2) {
            cells[usize::from(index)] = writing;
        }
        let sheet = Sheet::starting_from(self.puzzle().clone(), &cells);
        Some(sheet.view_with(&Controls::new(), &self.settings()))
    }
}
