//! The player's end of a table.

use std::collections::VecDeque;
use std::fmt;

use serde::Deserialize;

use super::clock::Clock;
use super::outcome::read_status;
use super::own_sheet::RaceSheet;
use super::permit::no_offer;
use super::room::Room;
use super::wire::{self, Version};
use super::{
    Accepted, Command, CommandKind, Event, EventKind, Phase, ReadError, Refusal, Reply, Request,
    TableView,
};
use crate::Puzzle;
use crate::board::Frame;
use crate::game::{Context, Controls, Input, KeyLayout, Move, Settings, Sheet, SheetView};

/// A player's copy of a table, for native apps.
///
/// Give it the views, events and replies that arrive, in order, and send the requests that it
/// returns. Own moves show at once, and are taken back if the table refuses them. After a
/// reconnect, give it a new view and send [`RaceClient::pending`] again.
#[derive(Clone)]
pub struct RaceClient {
    who: String,
    room: Room,
    clock: Clock,
    sheets: Option<Sheets>,
    controls: Controls,
    settings: Settings,
    /// Sent and not yet settled, oldest first.
    pending: VecDeque<Request>,
    /// The highest sequence number that the table is known to have applied.
    last_seq: Option<u64>,
    last_sent: Option<u64>,
    needs_view: bool,
}

#[derive(Clone)]
struct Sheets {
    /// As the table has it.
    confirmed: RaceSheet,
    /// With the pending moves played too.
    shown: RaceSheet,
}

impl Sheets {
    fn new(confirmed: RaceSheet) -> Self {
        Self { shown: confirmed.clone(), confirmed }
    }
}

impl RaceClient {
    /// A client for the person whose view this is. `now` is on the player's own clock.
    pub fn new(view: &TableView, now: u64) -> Result<Self, ReadError> {
        let own = view.puzzle().zip(view.you.sheet.as_ref());
        let sheet = own.map(|(puzzle, own)| RaceSheet::from_record(puzzle, own.history()));
        let sheet = sheet.transpose().map_err(|error| bad_view(error.to_string()))?;
        Ok(Self {
            who: view.you.id.clone(),
            room: Room::from_view(view),
            clock: Clock::showing(view.at, now),
            sheets: sheet.map(Sheets::new),
            controls: Controls::new(),
            settings: Settings::default(),
            pending: VecDeque::new(),
            last_seq: view.you.last_seq,
            last_sent: None,
            needs_view: false,
        })
    }

    /// Starts afresh from `view`, but keeps the settings, what is still pending and, unless a new
    /// race has begun, the controls.
    pub fn receive_view(&mut self, view: &TableView, now: u64) -> Result<(), ReadError> {
        if view.you.id != self.who {
            return Err(bad_view(format!("it is for {:?}, not {:?}", view.you.id, self.who)));
        }
        let fresh = Self::new(view, now)?;
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|request| request.seq > fresh.last_seq);
        let is_same_race = fresh.room.races_dealt == self.room.races_dealt;
        let controls = if is_same_race { self.controls } else { fresh.controls };
        let Self { settings, last_sent, .. } = *self;
        *self = Self { pending, controls, settings, last_sent, ..fresh };
        self.show_pending();
        Ok(())
    }

    /// Takes an event. One that it has already, from a view or otherwise, is ignored.
    pub fn receive_event(&mut self, event: &Event, now: u64) {
        self.clock.advance(now);
        self.clock.catch_up(event.at());
        match *event.kind() {
            EventKind::Moved { race, revision, seq, played } => {
                self.confirm(race, revision, seq, played);
            }
            _ if event.number() <= self.room.event => {}
            _ if event.number() - 1 > self.room.event => self.needs_view = true,
            _ => self.follow(event),
        }
    }

    /// Takes the table's answer to a request.
    pub fn receive_reply(&mut self, reply: &Reply) {
        self.settle(reply.seq, reply.result.as_ref().ok().copied());
    }

    /// Takes the JSON form of a view, an event or a reply.
    ///
    /// The table may be of a later release. An event of a type that this one lacks is no error, but
    /// then the client [needs a view](RaceClient::needs_view).
    pub fn receive_json(&mut self, json: &str, now: u64) -> Result<(), ReadError> {
        #[derive(Deserialize)]
        struct Header {
            r#type: String,
        }

        #[derive(Deserialize)]
        struct UnknownEvent {
            #[serde(rename = "version")]
            _version: Version,
            number: u64,
        }

        match wire::read::<Header>("message", json)?.r#type.as_str() {
            "view" => self.receive_view(&TableView::from_json(json)?, now)?,
            "reply" => read_status(json).map(|(seq, accepted)| self.settle(seq, accepted))?,
            name if EventKind::NAMES.contains(&name) => {
                self.receive_event(&Event::from_json(json)?, now);
            }
            _ => {
                let event: UnknownEvent = wire::read("event", json)?;
                self.needs_view |= event.number > self.room.event;
            }
        }
        Ok(())
    }

    /// Takes a tap, a key or a button, and returns the request to send if it made a move.
    pub fn input(&mut self, input: Input) -> Result<Option<Request>, Refusal> {
        let mut settings = self.settings;
        if !self.room.rich_marks {
            settings.keys = KeyLayout::Basic;
        }
        let sheet = self.sheets.as_ref().map(|sheets| &sheets.shown.sheet);
        let frame = sheet.map_or(Frame::square(self.room.variant.size()), |sheet| {
            sheet.puzzle().rules().frame()
        });
        let context = Context { frame, settings, sheet };
        let mut controls = self.controls;
        let played = controls.input_in(input, context)?;
        let request = played.map_or(Ok(None), |played| self.send(played))?;
        self.controls = controls;
        Ok(request)
    }

    /// Changes the player's settings. A race heeds only those that leave the sheet alone:
    /// `digit_first`, `highlight_notes`, `show_clashes` and, at a table with rich marks, `keys`.
    pub fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.controls.suit(&settings);
    }

    /// The player's settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Numbers a command, and returns the request to send. A move shows at once; one that changes
    /// nothing gives `None`, and one that the table would refuse is refused here.
    pub fn send(&mut self, command: impl Into<Command>) -> Result<Option<Request>, Refusal> {
        let mut request = Request::new(command);
        match request.command {
            // With a number, these would make duplicates of the pending requests sent after them.
            Command::Join { .. } | Command::Reconnect | Command::Disconnect => {
                return Ok(Some(request));
            }
            Command::Play(played) if !self.show(played)? => return Ok(None),
            Command::AcceptDraw | Command::DeclineDraw | Command::OfferDraw => {
                request.offer = self.room.offer().map(|offer| offer.number);
                if request.offer.is_none() && request.command.kind() != CommandKind::OfferDraw {
                    // Sent bare, it could answer an offer that the player has not seen.
                    return Err(no_offer());
                }
            }
            _ => {}
        }
        request.race = (request.command != Command::Leave).then_some(self.room.races_dealt);
        request.seq =
            Some(self.last_sent.max(self.last_seq).map_or(1, |seq| seq.saturating_add(1)));
        self.last_sent = request.seq;
        self.pending.push_back(request.clone());
        Ok(Some(request))
    }

    /// The requests with no answer yet, oldest first. Sending them again does no harm.
    pub fn pending(&self) -> impl ExactSizeIterator<Item = &Request> {
        self.pending.iter()
    }

    /// Whether it has missed something, and should be given a new view.
    pub fn needs_view(&self) -> bool {
        self.needs_view
    }

    /// The table as the player should see it at `now`, with their pending moves on their sheet.
    pub fn table_view(&mut self, now: u64) -> TableView {
        let sheet = self.sheets.as_ref().map(|sheets| sheets.shown.to_own_sheet());
        self.room.view(&self.who, self.clock.advance(now), self.last_seq, sheet)
    }

    /// The cells to draw, as in a solo game, with the pick and its shading. A watcher has the
    /// givens alone. It is `None` in the lobby.
    pub fn sheet_view(&self) -> Option<SheetView> {
        let mut view = match &self.sheets {
            Some(sheets) => sheets.shown.sheet.view_with(&self.controls, &self.settings),
            None => Sheet::new(self.puzzle()?.clone()).view_with(&self.controls, &self.settings),
        };
        if self.room.require_contender(&self.who).is_err() {
            (view.can_undo, view.can_redo) = (false, false);
        }
        Some(view)
    }

    /// The puzzle. `None` in the lobby.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.room.race.as_ref().map(|race| &race.puzzle)
    }

    /// What the table is doing.
    pub fn phase(&self) -> Phase {
        self.room.phase()
    }

    /// The pick and the mode.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// Plays a move ahead of the table, and says if it changed anything.
    fn show(&mut self, played: Move) -> Result<bool, Refusal> {
        self.room.require_contender(&self.who)?;
        self.room.require_marks_for(&played)?;
        let Some(sheets) = &mut self.sheets else { return Ok(false) };
        Ok(sheets.shown.sheet.play(played)?.is_move())
    }

    /// Takes the answer to request `seq`, which was refused unless it was `accepted`.
    fn settle(&mut self, seq: Option<u64>, accepted: Option<Accepted>) {
        let Some(seq) = seq else { return };
        let answered = |request: &Request| request.seq == Some(seq);
        let Some(accepted) = accepted else { return self.withdraw(answered) };
        if accepted != Accepted::Duplicate {
            self.last_seq = self.last_seq.max(Some(seq));
        }
        // An earlier request can no longer be applied, and a duplicate may or may not have been.
        let is_lost = |request: &Request| {
            request.seq < Some(seq) || answered(request) && accepted == Accepted::Duplicate
        };
        self.needs_view |= self.pending.iter().any(is_lost);
        // An applied move stays on show until its event confirms it.
        let is_settled = |request: &Request| {
            answered(request) && (accepted != Accepted::Applied || move_of(request).is_none())
        };
        self.withdraw(|request| is_lost(request) || is_settled(request));
    }

    fn confirm(&mut self, race: u64, revision: u64, seq: Option<u64>, played: Move) {
        let Some(sheets) = self.sheets.as_mut().filter(|_| race == self.room.races_dealt) else {
            self.needs_view |= race > self.room.races_dealt;
            return;
        };
        if revision <= sheets.confirmed.revision {
            return;
        }
        if revision - 1 > sheets.confirmed.revision || sheets.confirmed.sheet.play(played).is_err()
        {
            self.needs_view = true;
            return;
        }
        (sheets.confirmed.revision, sheets.shown.revision) = (revision, revision);
        self.last_seq = self.last_seq.max(seq);
        let is_this = |first: &mut Request| first.seq == seq && move_of(first) == Some(played);
        if self.pending.pop_front_if(is_this).is_none() {
            self.pending.retain(|request| request.seq > seq);
            self.show_pending();
        }
    }

    fn follow(&mut self, event: &Event) {
        self.room.apply(event.at(), event.kind());
        match event.kind() {
            EventKind::Started { puzzle, history_cap, .. } => {
                let is_dealt_in = self.room.require_contender(&self.who).is_ok();
                self.sheets =
                    is_dealt_in.then(|| Sheets::new(RaceSheet::new(puzzle.clone(), *history_cap)));
                self.controls = Controls::new();
            }
            EventKind::ReturnedToLobby => self.sheets = None,
            EventKind::WentOut { .. } | EventKind::Finished { .. } => self.show_pending(),
            _ => {}
        }
    }

    fn withdraw(&mut self, is_over: impl Fn(&Request) -> bool) {
        let had_move = self.pending.iter().any(|one| is_over(one) && move_of(one).is_some());
        self.pending.retain(|request| !is_over(request));
        if had_move {
            self.show_pending();
        }
    }

    /// Rebuilds the sheet on show from the confirmed one and the moves that may yet be applied.
    fn show_pending(&mut self) {
        let Some(Sheets { confirmed, shown }) = &mut self.sheets else { return };
        shown.clone_from(confirmed);
        if self.room.require_contender(&self.who).is_ok() {
            let this_race =
                self.pending.iter().filter(|one| one.race == Some(self.room.races_dealt));
            for played in this_race.filter_map(move_of) {
                // It fitted the grid when it was made, and a table keeps its variant.
                let _ = shown.sheet.play(played);
            }
        }
    }
}

fn move_of(request: &Request) -> Option<Move> {
    match request.command {
        Command::Play(played) => Some(played),
        _ => None,
    }
}

fn bad_view(cause: String) -> ReadError {
    ReadError::Damaged { what: "view", cause }
}

impl fmt::Debug for RaceClient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RaceClient({:?}, {}, {} pending)", self.who, self.phase(), self.pending.len())
    }
}
