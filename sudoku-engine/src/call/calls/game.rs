//! The solo game.

use std::mem;

use crate::board::{CellSet, DigitSet, Grid, Puzzle};
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Now, Object, Optionally, SettingsChanges, Unread, copy};
use crate::game::{
    Change, Game, GameBuilder, GameError, GameView, Hint, Input, Move, Settings, StartError,
};

calls! {
    /// Starts a game. The puzzle must have exactly one solution.
    "game.new": new,
    /// Brings back a saved game. `now` may be on a new clock: the time away does not count.
    "game.load": load,
    /// The whole game as one line of JSON. It does not hold the solution.
    "game.save": save,
    /// Makes a game that goes on apart from this one.
    "game.copy": copy::<Game>,
    /// Its puzzle.
    "game.puzzle": puzzle,
    /// The solution once the game has ended, and null until then.
    "game.solution": solution,
    /// What to draw.
    "game.view": view,
    /// Like `game.view`, but quicker to read: it spells out only the looks of a cell that this
    /// session has not given before, and gives each cell as a place in the list of them all.
    "game.redraw": redraw,
    /// Plays a move. One that has no effect is not an error.
    "game.play": play,
    /// Takes a tap, a key or a button.
    "game.input": input,
    /// Its settings.
    "game.settings": settings,
    /// Changes some of the settings.
    "game.configure": configure,
    /// Stops the clock until it is resumed.
    "game.pause": pause,
    /// Ends a pause.
    "game.resume": resume,
    /// The next thing to do. The view shows one more stage of it with each call.
    "game.hint": hint,
    /// Takes the hint off the view. Asking for the same one again is not counted again.
    "game.dismiss_hint": dismiss_hint,
    /// Plays the hint as one move.
    "game.apply_hint": apply_hint,
    /// Writes every digit that singles give, as one move. It counts as a hint.
    "game.finish_singles": finish_singles,
    /// The cells whose pen digits are wrong. The view marks each until its digit changes.
    "game.check": check,
    /// Notes in every empty cell all the digits that no peer holds, as one move.
    "game.fill_notes": fill_notes,
    /// Gives up and shows the answer. This cannot be undone.
    "game.show_answer": show_answer,
}

/// Past this many looks, `game.redraw` starts its list afresh.
const MOST_LOOKS: usize = 4096;

impl Subject for Game {
    const KIND: &str = "game";
}

requests! {
    struct New {
        puzzle: Unread<Puzzle>,
        /// The settings that differ from the defaults.
        settings: Option<SettingsChanges>,
        /// Pen digits to begin with. They may repeat the givens.
        digits: Option<Grid>,
        /// Notes to begin with, for each cell in reading order.
        notes: Option<Vec<DigitSet>>,
        /// The most steps of work for proving that it has one solution.
        budget: Option<u64>,
    }

    struct Load {
        /// What `game.save` gave, in any language.
        save: Unread<String>,
        /// The time in milliseconds, on any clock.
        now: u64,
        /// The most steps of work for finding the solution.
        budget: Option<u64>,
    }

    struct Play {
        r#move: Move,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Press {
        input: Input,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Configure {
        settings: SettingsChanges,
        /// The time in milliseconds, on any clock.
        now: u64,
    }

    struct Ask {
        /// The time for the log. The default is the latest that the game has seen.
        now: Option<u64>,
    }

    struct AskHint {
        /// The time for the log. The default is the latest that the game has seen.
        now: Option<u64>,
        /// The most steps of work for finding the hint.
        budget: Option<u64>,
    }

    struct ApplyHint {
        /// The time in milliseconds, on any clock.
        now: u64,
        /// The most steps of work for finding the hint.
        budget: Option<u64>,
    }
}

replies! {
    /// A view whose cells are places in a list of looks, which the caller keeps for the session.
    struct Redraw {
        /// How many looks of the list to keep. Now and then it starts afresh.
        kept: usize,
        /// The view, whose `cells` are the looks to add to the list after those.
        view: GameView,
        /// Each cell's place in the list, in reading order.
        looks: Vec<usize>,
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let game = Game::builder(with.puzzle.text().parse().at("puzzle")?)
        .settings(with.settings.unwrap_or_default().made_to(Settings::default())?)
        .maybe(with.digits, GameBuilder::digits)
        .maybe(with.notes, GameBuilder::notes)
        .budget(session.budget(with.budget))
        .start();
    Ok(session.keep(match game {
        Err(StartError::OverGiven(_) | StartError::Digits(_)) => game.at("digits")?,
        Err(StartError::Note(..)) => game.at("notes")?,
        _ => game?,
    }))
}

fn load(with: Load, session: &mut Session) -> Answer<Object> {
    let game = Game::load_within(&with.save.text(), with.now, &session.budget(with.budget));
    Ok(session.keep(game.at("save")?))
}

fn save(game: &mut Game, with: Now, _: &mut Session) -> Answer<String> {
    Ok(game.save(with.now))
}

fn puzzle(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Puzzle> {
    Ok(game.puzzle().clone())
}

fn solution(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Option<Grid>> {
    Ok(game.solution().cloned())
}

fn view(game: &mut Game, with: Now, _: &mut Session) -> Answer<GameView> {
    Ok(game.view(with.now))
}

fn redraw(game: &mut Game, with: Now, session: &mut Session) -> Answer<Redraw> {
    let mut view = view(game, with, session)?;
    if session.looks.len() > MOST_LOOKS {
        session.looks.clear();
    }
    let (kept, cells) = (session.looks.len(), mem::take(&mut view.sheet.cells));
    let place = |cell| {
        *session.looks.entry(cell).or_insert_with(|| {
            view.sheet.cells.push(cell);
            kept + view.sheet.cells.len() - 1
        })
    };
    let looks = cells.into_iter().map(place).collect();
    Ok(Redraw { kept, view, looks })
}

/// Blames `field` for a cell or a digit that the grid lacks.
fn blame(field: &str, result: Result<Change, GameError>) -> Answer<Change> {
    if matches!(result, Err(GameError::Move(_))) { result.at(field) } else { Ok(result?) }
}

fn play(game: &mut Game, with: Play, _: &mut Session) -> Answer<Change> {
    blame("move", game.play(with.r#move, with.now))
}

fn input(game: &mut Game, with: Press, _: &mut Session) -> Answer<Change> {
    blame("input", game.input(with.input, with.now))
}

fn settings(game: &mut Game, _: Nothing, _: &mut Session) -> Answer<Settings> {
    Ok(game.settings())
}

fn configure(game: &mut Game, with: Configure, _: &mut Session) -> Answer<Change> {
    Ok(game.configure(with.settings.made_to(game.settings())?, with.now))
}

fn pause(game: &mut Game, with: Now, _: &mut Session) -> Answer {
    game.pause(with.now);
    Ok(())
}

fn resume(game: &mut Game, with: Now, _: &mut Session) -> Answer {
    game.resume(with.now);
    Ok(())
}

/// The game, once it has seen the time.
fn at(game: &mut Game, now: Option<u64>) -> &mut Game {
    game.elapsed_ms(now.unwrap_or(0));
    game
}

fn hint(game: &mut Game, with: AskHint, session: &mut Session) -> Answer<Hint> {
    Ok(at(game, with.now).hint_within(&session.budget(with.budget))?.clone())
}

fn dismiss_hint(game: &mut Game, with: Ask, _: &mut Session) -> Answer<Change> {
    Ok(at(game, with.now).dismiss_hint())
}

fn finish_singles(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.finish_singles(with.now)?)
}

fn apply_hint(game: &mut Game, with: ApplyHint, session: &mut Session) -> Answer<Change> {
    Ok(game.apply_hint_within(with.now, &session.budget(with.budget))?)
}

fn check(game: &mut Game, with: Ask, _: &mut Session) -> Answer<CellSet> {
    Ok(at(game, with.now).check()?)
}

fn fill_notes(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.fill_notes(with.now)?)
}

fn show_answer(game: &mut Game, with: Now, _: &mut Session) -> Answer<Change> {
    Ok(game.show_answer(with.now)?)
}
