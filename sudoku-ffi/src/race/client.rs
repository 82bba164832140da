//! The player's end of a race.

use std::mem::MaybeUninit;

use sudoku_engine::race::{RaceClient, Request, TableView};

use super::command::SudokuCommand;
use super::view::SudokuTableView;
use crate::arena::publish;
use crate::failure::{Fallible, SudokuStatus, guard};
use crate::game::input::{self, SudokuButton, SudokuKey, SudokuModifiers};
use crate::handle::clone_handle;
use crate::pointers::{Text, require};
use crate::texts::SudokuTexts;

/// The player's end of a race. It takes the server's messages, shows the player's own moves at
/// once, and makes numbered requests. The messages are JSON, which the front end passes on unread.
/// One thread at a time may use it.
///
/// Calls that take input give `requests`: none or one, to send to `sudoku_table_handle_json`.
#[derive(Debug, Clone)]
pub struct SudokuRaceClient(pub(crate) RaceClient);

fn hand_over(request: Option<Request>, requests: &mut MaybeUninit<*mut SudokuTexts>) -> Fallible {
    requests.write(SudokuTexts::publish(request.as_ref().map(Request::to_json)));
    Ok(())
}

/// Makes a client from the JSON of its player's view. `now` is on the player's own clock.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_new(
    view_json: Text,
    now: u64,
    client: Option<&mut MaybeUninit<Box<SudokuRaceClient>>>,
) -> SudokuStatus {
    guard(|| {
        require!(view_json, client);
        client.write(Box::new(SudokuRaceClient(RaceClient::new(
            &TableView::from_json(view_json)?,
            now,
        )?)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_clone(
    original: Option<&SudokuRaceClient>,
    copy: Option<&mut MaybeUninit<Box<SudokuRaceClient>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_free(client: Option<Box<SudokuRaceClient>>) {
    drop(client);
}

/// Takes a view, an event or a reply from the server. A repeat does no harm.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_receive(
    client: Option<&mut SudokuRaceClient>,
    message: Text,
    now: u64,
) -> SudokuStatus {
    guard(|| {
        require!(client, message);
        Ok(client.0.receive_json(message, now)?)
    })
}

/// Numbers a command. A move shows at once, and one that changes nothing gives no request.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_send(
    client: Option<&mut SudokuRaceClient>,
    command: Option<&SudokuCommand>,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, command, requests);
        hand_over(client.0.send(command.read()?)?, requests)
    })
}

/// Picks a cell. With digit-first input a tap is a move, so give it as JSON to get the request.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_tap(
    client: Option<&mut SudokuRaceClient>,
    row: u32,
    column: u32,
) -> SudokuStatus {
    guard(|| {
        require!(client);
        client.0.input(input::tap(row, column)?)?;
        Ok(())
    })
}

/// Takes a key press, as `sudoku_game_key` does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_key(
    client: Option<&mut SudokuRaceClient>,
    key: SudokuKey,
    modifiers: SudokuModifiers,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, requests);
        hand_over(client.0.input(input::key(key, modifiers)?)?, requests)
    })
}

/// Takes a press of a button on the screen.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_button(
    client: Option<&mut SudokuRaceClient>,
    button: SudokuButton,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, requests);
        hand_over(client.0.input(input::button(button)?)?, requests)
    })
}

/// Takes a tap, a key or a button as JSON, as `sudoku_game_input_json` does.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_input_json(
    client: Option<&mut SudokuRaceClient>,
    json: Text,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, json, requests);
        hand_over(client.0.input(input::from_json(json)?)?, requests)
    })
}

/// The requests with no answer yet, oldest first. Send them again after a reconnect.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_pending(
    client: Option<&SudokuRaceClient>,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, requests);
        requests.write(SudokuTexts::publish(client.0.pending().map(Request::to_json)));
        Ok(())
    })
}

/// Whether it has missed something, and should be sent a new view.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_needs_view(
    client: Option<&SudokuRaceClient>,
    needs: Option<&mut MaybeUninit<bool>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, needs);
        needs.write(client.0.needs_view());
        Ok(())
    })
}

/// What to draw at `now`, with the player's pending moves, pick and shading. A watcher's sheet has
/// the givens alone.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_race_client_table_view(
    client: Option<&mut SudokuRaceClient>,
    now: u64,
    view: Option<&mut MaybeUninit<*mut SudokuTableView>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, view);
        let seen = client.0.table_view(now);
        view.write(publish(|arena| SudokuTableView::new(&seen, client.0.sheet_view(), arena)));
        Ok(())
    })
}
