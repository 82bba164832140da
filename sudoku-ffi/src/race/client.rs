//! The player's end of a race.

use std::mem::MaybeUninit;

use sudoku_engine::race::{RaceClient, Request, TableView};

use super::command::SudokuCommand;
use super::view::SudokuTableView;
use crate::failure::{Fallible, SudokuStatus, guard};
use crate::game::input::{self, SudokuButton, SudokuKey, SudokuModifiers};
use crate::library::SudokuTexts;
use crate::pointers::{Text, clone_handle, require};
use crate::record::publish;

/// The player's end of a race. It takes the server's messages, shows the player's own moves at
/// once, and makes numbered requests. The messages are JSON, which the front end passes on unread.
/// One thread at a time may use it.
///
/// Calls that take input give `requests`: none or one, to send to `sudoku_table_handle_json`.
#[derive(Debug, Clone)]
pub struct SudokuClient(pub(crate) RaceClient);

fn hand_over(request: Option<Request>, requests: &mut MaybeUninit<*mut SudokuTexts>) -> Fallible {
    requests.write(SudokuTexts::publish(request.as_ref().map(Request::to_json)));
    Ok(())
}

/// Makes a client from the JSON of its player's view. `now` is on the player's own clock.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_new(
    view_json: Text,
    now: u64,
    client: Option<&mut MaybeUninit<Box<SudokuClient>>>,
) -> SudokuStatus {
    guard(|| {
        require!(view_json, client);
        client.write(Box::new(SudokuClient(RaceClient::new(
            &TableView::from_json(view_json)?,
            now,
        )?)));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_clone(
    original: Option<&SudokuClient>,
    copy: Option<&mut MaybeUninit<Box<SudokuClient>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_free(client: Option<Box<SudokuClient>>) {
    drop(client);
}

/// Takes a view, an event or a reply from the server. A repeat does no harm.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_receive(
    client: Option<&mut SudokuClient>,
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
pub extern "C" fn sudoku_client_send(
    client: Option<&mut SudokuClient>,
    command: Option<&SudokuCommand>,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, command, requests);
        hand_over(client.0.send(command.read()?)?, requests)
    })
}

/// Picks a cell.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_tap(
    client: Option<&mut SudokuClient>,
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
pub extern "C" fn sudoku_client_key(
    client: Option<&mut SudokuClient>,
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
pub extern "C" fn sudoku_client_button(
    client: Option<&mut SudokuClient>,
    button: SudokuButton,
    requests: Option<&mut MaybeUninit<*mut SudokuTexts>>,
) -> SudokuStatus {
    guard(|| {
        require!(client, requests);
        hand_over(client.0.input(input::button(button)?)?, requests)
    })
}

/// The requests with no answer yet, oldest first. Send them again after a reconnect.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_client_pending(
    client: Option<&SudokuClient>,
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
pub extern "C" fn sudoku_client_needs_view(
    client: Option<&SudokuClient>,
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
pub extern "C" fn sudoku_client_view(
    client: Option<&mut SudokuClient>,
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
