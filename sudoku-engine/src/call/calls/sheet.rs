//! A sheet by itself: digits, notes and undo, with no clock, no help and no need of a solution.

use crate::board::Puzzle;
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Object, Unread, copy};
use crate::game::{Change, Controls, Game, Input, Move, MoveError, Sheet, SheetView};

calls! {
    /// Makes a sheet with only the givens.
    "sheet.new": new,
    /// Makes a sheet that is a copy of the game's, with its history.
    "game.sheet": of_game,
    /// Makes a sheet that goes on apart from this one.
    "sheet.copy": copy::<Pad>,
    /// What to draw.
    "sheet.view": view,
    /// Plays a move. One that has no effect is not an error.
    "sheet.play": play,
    /// Takes a tap, a key or a button.
    "sheet.input": input,
}

/// A sheet with its own pick and mode.
#[derive(Clone)]
struct Pad {
    sheet: Sheet,
    controls: Controls,
}

impl Subject for Pad {
    const KIND: &str = "sheet";
}

impl Pad {
    /// Runs `act`, and reports the cells whose shading it changed too.
    fn update(
        &mut self,
        act: impl FnOnce(&mut Self) -> Result<Change, MoveError>,
    ) -> Result<Change, MoveError> {
        let before = self.sheet.view(&self.controls);
        let change = act(self)?;
        Ok(Change { marks: before.difference(&self.sheet.view(&self.controls)), ..change })
    }
}

requests! {
    struct New {
        puzzle: Unread<Puzzle>,
        /// How many moves to keep for undo. The default is all of them.
        history_cap: Option<usize>,
    }

    struct Play {
        r#move: Move,
    }

    pub(super) struct Press {
        pub input: Input,
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let cap = with.history_cap.unwrap_or(usize::MAX);
    let sheet = Sheet::with_history_cap(with.puzzle.text().parse().at("puzzle")?, cap);
    Ok(session.keep(Pad { sheet, controls: Controls::new() }))
}

fn of_game(game: &mut Game, _: Nothing, session: &mut Session) -> Answer<Object> {
    Ok(session.keep(Pad { sheet: game.sheet().clone(), controls: Controls::new() }))
}

fn view(pad: &mut Pad, _: Nothing, _: &mut Session) -> Answer<SheetView> {
    Ok(pad.sheet.view(&pad.controls))
}

fn play(pad: &mut Pad, with: Play, _: &mut Session) -> Answer<Change> {
    pad.update(|pad| pad.sheet.play(with.r#move)).at("move")
}

fn input(pad: &mut Pad, with: Press, _: &mut Session) -> Answer<Change> {
    pad.update(|pad| match pad.controls.input(with.input, pad.sheet.puzzle().size())? {
        Some(played) => pad.sheet.play(played),
        None => Ok(Change::default()),
    })
    .at("input")
}
