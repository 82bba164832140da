//! The table: it decides what happens, and keeps the secrets.

mod builder;
mod dealing;
mod journal;
mod racing;
mod records;
mod replay;
mod seating;
mod snapshot;

use std::fmt;
use std::sync::Arc;

pub use builder::{OpenError, TableBuilder};

use self::dealing::Deck;
use self::journal::Journal;
use self::racing::Secrets;
use self::records::Records;
use super::clock::Clock;
use super::command_json::salvage_seq;
use super::dealt::Dealt;
use super::event::Audience;
use super::own_sheet::RaceSheet;
use super::permit::Effect;
use super::person::check_name;
use super::refusal::require;
use super::room::Room;
use super::{
    Accepted, Command, CommandKind, Envelope, Event, EventKind, Outcome, PersonId, Phase, RaceLog,
    Refusal, RefusalKind, Reply, Request, TableView,
};
use crate::Variant;
use crate::logic::Level;
use crate::solve::Cancel;
use crate::words::message;

/// Four seats, any watchers, and the races between them.
///
/// `now` is the time in milliseconds on any clock of the caller's. Every call that takes it first
/// applies the deadlines that have passed, and a time earlier than one already seen counts as that
/// one. That is why [`Table::view`] and [`Table::save`] take `&mut self`; the events of deadlines
/// that they apply come with the next [`Outcome`].
#[derive(Clone)]
pub struct Table {
    room: Room,
    /// `Some` exactly when the room has a race.
    secrets: Option<Secrets>,
    deck: Deck,
    records: Records,
    offers_made: u64,
    history_cap: usize,
    keeps_log: bool,
    last_log: Option<Arc<RaceLog>>,
    clock: Clock,
    /// The table's time for the step being taken. While deadlines are applied it is behind the clock.
    time: u64,
    /// Everyone in the room, shared by the events that they all see.
    roster: Arc<[PersonId]>,
    outbox: Vec<Envelope>,
    journal: Journal,
}

impl Table {
    /// Opens a classic table with `host` seated, and with randomness from the operating system.
    pub fn new(host: &str, level: Level, now: u64) -> Result<Self, OpenError> {
        Self::builder(level).open(host, now)
    }

    /// Starts the options of a table.
    pub fn builder(level: Level) -> TableBuilder {
        TableBuilder::new(level)
    }

    /// Takes a command from `who`. The caller must have made sure that it does come from them.
    pub fn handle(&mut self, who: &str, request: impl Into<Request>, now: u64) -> Outcome {
        let request = request.into();
        self.advance(now);
        let result = self.receive(who, &request, None);
        self.outcome(Reply { seq: request.seq, result }, Some((who, request)))
    }

    /// Like [`Table::handle`], for the JSON form. JSON that is not a command is refused like any
    /// other, so passed deadlines still give their events.
    pub fn handle_json(&mut self, who: &str, json: &str, now: u64) -> Outcome {
        let refusal = match Request::from_json(json) {
            Ok(request) => return self.handle(who, request, now),
            Err(refusal) => refusal,
        };
        self.advance(now);
        let seq = salvage_seq(json);
        let result =
            if self.records.has_seen(who, seq) { Ok(Accepted::Duplicate) } else { Err(refusal) };
        self.outcome(Reply { seq, result }, None)
    }

    /// Applies the deadlines that have passed.
    pub fn tick(&mut self, now: u64) -> Outcome {
        self.advance(now);
        let accepted = if self.outbox.is_empty() { Accepted::Unchanged } else { Accepted::Applied };
        self.outcome(Reply { seq: None, result: Ok(accepted) }, None)
    }

    /// When [`Table::tick`] is next needed, on the caller's clock. Any other call may change it.
    pub fn next_deadline(&self) -> Option<u64> {
        let due = if self.outbox.is_empty() { self.room.next_deadline()? } else { self.time };
        self.clock.now_at(due)
    }

    /// What `who` may know. Someone who is not at the table sees what a watcher does.
    pub fn view(&mut self, who: &str, now: u64) -> TableView {
        self.advance(now);
        let sheet = self.sheet_of(who).map(RaceSheet::to_own_sheet);
        self.room.view(who, self.time, self.records.last_seq(who), sheet)
    }

    /// What the table was doing at the latest `now`.
    pub fn phase(&self) -> Phase {
        self.room.phase()
    }

    /// The level of its puzzles.
    pub fn level(&self) -> Level {
        self.room.level
    }

    /// The kind of its puzzles.
    pub fn variant(&self) -> Variant {
        self.room.variant
    }

    /// Everyone who was at the table at the latest `now`, seated or watching, here or away, in no
    /// particular order.
    pub fn people(&self) -> &[PersonId] {
        &self.roster
    }

    /// The log of the last race to end, until the next one does. It holds every racer's moves, so
    /// it is for the operator only.
    pub fn log(&self) -> Option<&RaceLog> {
        self.last_log.as_deref()
    }

    /// Has a deal stop, and its command refused, while `cancel` is raised. This is not saved.
    pub fn cancel_deals_with(&mut self, cancel: &Cancel) {
        self.deck.cancel = cancel.clone();
    }

    fn advance(&mut self, now: u64) {
        let time = self.clock.advance(now);
        self.pass_time(time);
    }

    /// Applies each deadline up to `time` at its own instant. Equal ones are one step.
    fn pass_time(&mut self, time: u64) {
        while let Some(deadline) = self.room.next_deadline().filter(|&deadline| deadline <= time) {
            self.time = self.time.max(deadline);
            let overdue = (self.room.people())
                .filter(|person| self.room.deadline_of(person) == Some(deadline))
                .map(|person| person.id.clone())
                .collect::<Vec<_>>();
            match self.room.phase() {
                Phase::Racing => self.forfeit(&overdue),
                _ => self.dismiss(&overdue, true),
            }
        }
        self.time = self.time.max(time);
    }

    /// Carries out a request, using `dealt` in place of a fresh deal if there is one.
    fn receive(
        &mut self,
        who: &str,
        request: &Request,
        dealt: Option<Dealt>,
    ) -> Result<Accepted, Refusal> {
        if self.records.has_seen(who, request.seq) {
            return Ok(Accepted::Duplicate);
        }
        let id = self.room.person(who).map_or_else(|| who.parse(), |one| Ok(one.id.clone()))?;
        self.check_numbers(request)?;
        if let Command::Join { name: Some(name) } = &request.command {
            check_name("name", name)?;
        }
        let accepted = match self.room.permit(who, request.command.kind(), self.time)? {
            Effect::Some => self.execute(&id, request, dealt)?,
            Effect::None => Accepted::Unchanged,
        };
        self.records.note_seq(who, request.seq);
        Ok(accepted)
    }

    fn check_numbers(&self, request: &Request) -> Result<(), Refusal> {
        let is_this_race = request.race.is_none_or(|race| race == self.room.races_dealt);
        require(is_this_race, RefusalKind::StaleRace, message!("refusal-stale_race"))?;
        let standing = self.room.offer().map(|offer| offer.number);
        let is_this_offer = request.offer.is_none() || request.offer == standing;
        require(is_this_offer, RefusalKind::StaleOffer, message!("refusal-stale_offer"))
    }

    /// Carries out a permitted command. Whatever can still refuse it comes before any change.
    fn execute(
        &mut self,
        id: &PersonId,
        request: &Request,
        dealt: Option<Dealt>,
    ) -> Result<Accepted, Refusal> {
        match &request.command {
            Command::Join { name } if self.room.person(id).is_none() => {
                self.admit(id, name.as_deref());
            }
            Command::Join { .. } | Command::Reconnect => self.reconnect(id),
            Command::Disconnect => self.disconnect(id),
            Command::Leave => self.leave(id),
            Command::Sit => self.sit(id),
            Command::Ready | Command::Unready => {
                let ready = request.command.kind() == CommandKind::Ready;
                self.announce(EventKind::ReadyChanged { id: id.clone(), ready });
            }
            Command::Unseat(friend) => self.unseat(friend)?,
            Command::SetLevel(level) => return self.set_level(*level),
            Command::Start => self.start(dealt)?,
            Command::Play(played) => return self.play(id, *played, request.seq),
            Command::Resign => self.resign(id),
            Command::OfferDraw | Command::AcceptDraw => self.agree(id, request.command.kind()),
            Command::DeclineDraw => self.decline(id),
            Command::PlayAgain => self.play_again(dealt)?,
            Command::ChangeSettings => self.return_to_lobby(),
        }
        Ok(Accepted::Applied)
    }

    /// Makes something happen that everyone sees. Whoever it brings or takes away sees it too.
    fn announce(&mut self, kind: EventKind) {
        self.room.apply(self.time, &kind);
        if let EventKind::Joined { .. } | EventKind::Sat { .. } | EventKind::Unseated { .. } = kind
        {
            self.call_roll();
        }
        let audience = Audience::All(Arc::clone(&self.roster));
        if matches!(kind, EventKind::Left { .. }) {
            self.call_roll();
        }
        self.post(audience, kind);
    }

    fn post(&mut self, audience: Audience, kind: EventKind) {
        let event = Event::new(self.room.event, self.time, kind);
        self.outbox.push(Envelope { audience, event });
    }

    fn call_roll(&mut self) {
        self.roster = self.room.people().map(|person| person.id.clone()).collect();
    }

    fn outcome(&mut self, reply: Reply, sent: Option<(&str, Request)>) -> Outcome {
        let journal_entry = self.journal_entry(&reply, sent);
        Outcome { reply, events: std::mem::take(&mut self.outbox), journal_entry }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Room { variant, level, .. } = self.room;
        write!(f, "Table({variant}, {level}, {}, {:?})", self.phase(), self.roster)
    }
}
