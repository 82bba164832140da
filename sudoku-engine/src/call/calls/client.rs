//! A player's end of a race.

use super::sheet::{Configure, Press};
use crate::board::Puzzle;
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Now, Object, TableMessage, Unread, copy};
use crate::game::SheetView;
use crate::race::{Command, RaceClient, Request, TableView};

calls! {
    /// Makes a client for the person whose view this is.
    "client.new": new,
    /// Makes a client that goes on apart from this one.
    "client.copy": copy::<RaceClient>,
    /// Takes a view, an event or a reply from the table.
    "client.receive": receive,
    /// Takes a tap, a key or a button. It gives the request to send if that made a move, or null.
    "client.input": input,
    /// Changes some of the player's settings. A race heeds `digit_first`, `highlight_notes`,
    /// `show_clashes` and, at a table with rich marks, `keys`.
    "client.configure": configure,
    /// Numbers a command and gives the request to send, or null for a move that would do nothing.
    "client.send": send,
    /// The requests with no answer yet, oldest first. Sending them again does no harm.
    "client.pending": pending,
    /// Whether it has missed something, and should be given a new view.
    "client.needs_view": needs_view,
    /// The table as the player should see it, with their pending moves on their sheet.
    "client.table_view": table_view,
    /// The player's sheet with their pick and mode, or null in the lobby.
    "client.sheet_view": sheet_view,
    /// The puzzle, or null in the lobby.
    "client.puzzle": puzzle,
}

impl Subject for RaceClient {
    const KIND: &str = "client";
}

requests! {
    struct New {
        view: Unread<TableView>,
        /// The time in milliseconds, on the player's own clock.
        now: u64,
    }

    struct Receive {
        message: Unread<TableMessage>,
        /// The time in milliseconds, on the player's own clock.
        now: u64,
    }

    struct Sending {
        command: Command,
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let view = TableView::from_json(&with.view.text()).at("view")?;
    Ok(session.keep(RaceClient::new(&view, with.now).at("view")?))
}

fn receive(client: &mut RaceClient, with: Receive, _: &mut Session) -> Answer {
    client.receive_json(&with.message.text(), with.now).at("message")
}

fn input(client: &mut RaceClient, with: Press, _: &mut Session) -> Answer<Option<Request>> {
    Ok(client.input(with.input)?)
}

fn configure(client: &mut RaceClient, with: Configure, _: &mut Session) -> Answer {
    client.configure(with.settings.made_to(client.settings())?);
    Ok(())
}

fn send(client: &mut RaceClient, with: Sending, _: &mut Session) -> Answer<Option<Request>> {
    Ok(client.send(with.command)?)
}

fn pending(client: &mut RaceClient, _: Nothing, _: &mut Session) -> Answer<Vec<Request>> {
    Ok(client.pending().cloned().collect())
}

fn needs_view(client: &mut RaceClient, _: Nothing, _: &mut Session) -> Answer<bool> {
    Ok(client.needs_view())
}

fn table_view(client: &mut RaceClient, with: Now, _: &mut Session) -> Answer<TableView> {
    Ok(client.table_view(with.now))
}

fn sheet_view(client: &mut RaceClient, _: Nothing, _: &mut Session) -> Answer<Option<SheetView>> {
    Ok(client.sheet_view())
}

fn puzzle(client: &mut RaceClient, _: Nothing, _: &mut Session) -> Answer<Option<Puzzle>> {
    Ok(client.puzzle().cloned())
}
