//! A sheet by itself: digits, notes and undo, with no clock, no help and no need of a solution.

use crate::board::Puzzle;
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Object, SettingsChanges, Unread, copy};
use crate::game::{Change, Desk, Game, Input, Move, Sheet, SheetView};

calls! {
    /// Makes a sheet with only the givens.
    "sheet.new": new,
    /// Makes a sheet that is a copy of the game's, with its history.
    "game.sheet": of_game,
    /// Makes a sheet that goes on apart from this one.
    "sheet.copy": copy::<Desk>,
    /// What to draw.
    "sheet.view": view,
    /// Plays a move. One that has no effect is not an error.
    "sheet.play": play,
    /// Takes a tap, a key or a button.
    "sheet.input": input,
    /// Changes some of the settings. Those of mistakes, the clock, hints and the log do nothing.
    "sheet.configure": configure,
}

impl Subject for Desk {
    const KIND: &str = "sheet";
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

    pub(super) struct Configure {
        pub settings: SettingsChanges,
    }

    pub(super) struct Press {
        pub input: Input,
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let cap = with.history_cap.unwrap_or(usize::MAX);
    let sheet = Sheet::with_history_cap(with.puzzle.text().parse().at("puzzle")?, cap);
    Ok(session.keep(Desk::new(sheet)))
}

fn of_game(game: &mut Game, _: Nothing, session: &mut Session) -> Answer<Object> {
    Ok(session.keep(Desk::new(game.sheet().clone())))
}

fn view(desk: &mut Desk, _: Nothing, _: &mut Session) -> Answer<SheetView> {
    Ok(desk.view())
}

fn play(desk: &mut Desk, with: Play, _: &mut Session) -> Answer<Change> {
    desk.play(with.r#move).at("move")
}

fn input(desk: &mut Desk, with: Press, _: &mut Session) -> Answer<Change> {
    desk.input(with.input).at("input")
}

fn configure(desk: &mut Desk, with: Configure, _: &mut Session) -> Answer<Change> {
    Ok(desk.configure(with.settings.made_to(desk.sheet().settings())?))
}
