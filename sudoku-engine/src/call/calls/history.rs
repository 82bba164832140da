//! A solo game's past: going back, the log, and what an app keeps with it.

use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Now};
use crate::game::{Change, Game, GameError, SheetView, Statistics, Turn};

calls! {
    /// Undoes moves until no wrong digit is left. They can be redone. It counts as a check.
    "game.undo_mistakes": undo_mistakes,
    /// Puts the sheet back as it was at the start, as one move. The clock and the counts go on.
    "game.clear": clear,
    /// Begins again, even once the game has ended. Only the settings and the app's data are kept.
    "game.restart": restart,
    /// Keeps the sheet as it stands under a name, in place of any checkpoint of that name.
    "game.set_checkpoint": set_checkpoint,
    /// Puts the sheet back as it was at a checkpoint, as one move.
    "game.return_to_checkpoint": return_to_checkpoint,
    /// Drops a checkpoint, and says whether there was one of that name.
    "game.remove_checkpoint": remove_checkpoint,
    /// Every turn since the setting `log` was turned on, or null while it is off.
    "game.log": log,
    /// The sheet as it looked just after a turn of the log, or null if there is no such turn.
    "game.replay": replay,
    /// What the log adds up to, or null if there is none.
    "game.statistics": statistics,
    /// The app's own text, or null.
    "game.app_data": app_data,
    /// Keeps some text of the app's own in the game and its saves.
    "game.set_app_data": set_app_data,
}

requests! {
    struct Named {
        /// The checkpoint's name.
        name: String,
    }

    struct Return {
        /// The checkpoint's name.
        name: String,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Replay {
        /// A place in the log, from 0.
        turn: usize,
    }

    struct AppData {
        /// Any text, such as JSON. Null removes it.
        data: Option<String>,
    }
}

fn undo_mistakes(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.undo_mistakes(with.now)?)
}

fn clear(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.clear(with.now)?)
}

fn restart(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.restart(with.now))
}

fn blame_name<T>(result: Result<T, GameError>) -> Answer<T> {
    match result {
        Err(GameError::NoCheckpoint | GameError::CheckpointName) => result.at("name"),
        _ => Ok(result?),
    }
}

fn set_checkpoint(game: &mut Game, with: Named, _: &mut Session) -> Answer {
    blame_name(game.set_checkpoint(&with.name))
}

fn return_to_checkpoint(game: &mut Game, with: Return, _: &mut Session) -> Answer<Change> {
    blame_name(game.return_to_checkpoint(&with.name, with.now))
}

fn remove_checkpoint(game: &mut Game, with: Named, _: &mut Session) -> Answer<bool> {
    Ok(game.remove_checkpoint(&with.name))
}

fn log(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Option<Vec<Turn>>> {
    Ok(game.log())
}

fn replay(game: &mut Game, with: Replay, _: &mut Session) -> Answer<Option<SheetView>> {
    Ok(game.replay(with.turn))
}

fn statistics(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Option<Statistics>> {
    Ok(game.statistics())
}

fn app_data(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Option<String>> {
    Ok(game.app_data().map(str::to_owned))
}

fn set_app_data(game: &mut Game, with: AppData, _: &mut Session) -> Answer {
    game.set_app_data(with.data);
    Ok(())
}
