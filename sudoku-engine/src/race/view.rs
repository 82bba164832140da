use serde::{Deserialize, Deserializer, Serialize};

use super::permit::Effect;
use super::room::{Person, Race, Racer, Room};
use super::wire::{Version, json_methods};
use super::{CommandKind, DrawOffer, Exit, OwnSheet, PersonId, Phase, RaceResult, Score};
use crate::logic::Level;
use crate::names::named_enum;
use crate::{Grid, Puzzle, Rules, Variant};

named_enum! {
    /// What a viewer is to a table.
    pub enum Role as "role" {
        /// Seated, and the host.
        Host = "host",
        /// Seated.
        Player = "player",
        /// At the table with no seat.
        Watcher = "watcher",
        /// Not at the table.
        Absent = "absent",
    }
}

/// All that one person may know about a table: enough to redraw everything after a reconnect.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "view")]
#[cfg_attr(feature = "schema", schemars(rename = "TableView", transform = super::wire::tag("view")))]
#[non_exhaustive]
pub struct TableView {
    version: Version,
    /// When it was taken, in the table's time. See [`Event::at`](super::Event::at).
    pub at: u64,
    /// The number of the last event that it includes.
    pub event: u64,
    /// What the table is doing.
    pub phase: Phase,
    /// The level of its puzzles.
    pub level: Level,
    /// The kind of its puzzles.
    pub variant: Variant,
    /// Whether it takes corner marks, colours and moves on many cells. In JSON, absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rich_marks: bool,
    /// Whether the next race is on a puzzle that the table was given. In JSON, absent if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub puzzle_given: bool,
    /// The number of the latest race, or 0 before the first.
    pub race: u64,
    /// The puzzle's layout. `None` in the lobby.
    pub rules: Option<Rules>,
    /// The puzzle's givens. `None` in the lobby.
    pub givens: Option<Grid>,
    /// The race clock. `None` in the lobby.
    pub elapsed_ms: Option<u64>,
    /// When the last race to end did so, in the table's time.
    pub ended_at: Option<u64>,
    /// The occupied seats, in seat order.
    pub seats: Vec<SeatView>,
    /// The watchers, in the order in which they began to watch.
    pub watchers: Vec<WatcherView>,
    /// The draw offer that stands.
    pub draw_offer: Option<DrawOffer>,
    /// How the race ended. `None` unless the phase is finished.
    pub result: Option<RaceResult>,
    /// The puzzle's solution. `None` unless the phase is finished.
    pub solution: Option<Grid>,
    /// What only this viewer sees.
    pub you: Viewer,
}

json_methods!(TableView, "view");

/// A seated person, as everyone sees them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeatView {
    /// The seat, from 0.
    pub seat: u8,
    /// Their id.
    pub id: PersonId,
    /// Their display name.
    pub name: String,
    /// Whether they are the host.
    pub host: bool,
    /// Whether they have pressed Ready.
    pub ready: bool,
    /// How long they have been away. `None` if they are connected.
    pub away_ms: Option<u64>,
    /// The time left until they forfeit or, outside a race, lose the seat.
    pub countdown_ms: Option<u64>,
    /// How they went out of the race, if they did.
    pub out: Option<Exit>,
    /// Whether they have agreed to the draw on offer.
    pub agreed: bool,
    /// Their filled share, wrong digits included. 0 in the lobby.
    pub filled_percent: u8,
    /// Their score.
    #[serde(flatten)]
    pub score: Score,
}

/// A watcher, as everyone sees them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WatcherView {
    /// Their id.
    pub id: PersonId,
    /// Their display name.
    pub name: String,
    /// How long they have been away. `None` if they are connected.
    pub away_ms: Option<u64>,
    /// Their score from the times when they had a seat.
    #[serde(flatten)]
    pub score: Score,
}

/// The private part of a view.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Viewer {
    /// The id for which the view was taken.
    pub id: String,
    /// What they are to the table.
    pub role: Role,
    /// Their seat, from 0.
    pub seat: Option<u8>,
    /// Their highest applied sequence number.
    pub last_seq: Option<u64>,
    /// The commands that they may send now and that have something to do: the buttons to enable.
    #[serde(deserialize_with = "known_commands")]
    pub allowed: Vec<CommandKind>,
    /// Their own sheet, if they were dealt into this race.
    pub sheet: Option<OwnSheet>,
}

/// Leaves out the commands that a later release has added.
fn known_commands<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<CommandKind>, D::Error> {
    Ok(Vec::<String>::deserialize(source)?.iter().filter_map(|name| name.parse().ok()).collect())
}

impl TableView {
    /// The puzzle. `None` in the lobby.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.rules.clone()?, self.givens.clone()?).ok()
    }

    /// Whether `kind` is among [`Viewer::allowed`].
    pub fn allows(&self, kind: CommandKind) -> bool {
        self.you.allowed.contains(&kind)
    }
}

impl Room {
    pub(super) fn view(
        &self,
        who: &str,
        time: u64,
        last_seq: Option<u64>,
        sheet: Option<OwnSheet>,
    ) -> TableView {
        let race = self.race.as_ref();
        let seats = (0..).zip(self.seats());
        TableView {
            version: Version,
            at: time,
            event: self.event,
            phase: self.phase(),
            level: self.level,
            variant: self.variant,
            rich_marks: self.rich_marks,
            puzzle_given: self.puzzle_given,
            race: self.races_dealt,
            rules: race.map(|race| race.puzzle.rules().clone()),
            givens: race.map(|race| race.puzzle.givens().clone()),
            elapsed_ms: race.map(|race| match &race.result {
                Some(result) => result.elapsed_ms,
                None => time.saturating_sub(race.started_at),
            }),
            ended_at: self.ended_at,
            seats: seats.filter_map(|(seat, one)| Some(self.seat_view(seat, one?, time))).collect(),
            watchers: self.watchers.iter().map(|person| watcher_view(person, time)).collect(),
            draw_offer: self.offer().cloned(),
            result: race.and_then(|race| race.result.clone()),
            solution: race.and_then(|race| race.solution.clone()),
            you: self.viewer(who, time, last_seq, sheet),
        }
    }

    fn seat_view(&self, seat: u8, person: &Person, time: u64) -> SeatView {
        let racer = self.race.as_ref().and_then(|race| race.racer(&person.id));
        SeatView {
            seat,
            id: person.id.clone(),
            name: person.name.clone(),
            host: self.is_host(&person.id),
            ready: person.ready,
            away_ms: person.away_for(time),
            countdown_ms: self.deadline_of(person).map(|deadline| deadline.saturating_sub(time)),
            out: racer.and_then(|racer| racer.out),
            agreed: self.race.as_ref().is_some_and(|race| race.has_agreed(&person.id)),
            filled_percent: racer.map_or(0, |racer| racer.filled_percent),
            score: person.score,
        }
    }

    fn viewer(
        &self,
        who: &str,
        time: u64,
        last_seq: Option<u64>,
        sheet: Option<OwnSheet>,
    ) -> Viewer {
        let person = self.person(who);
        let seat = person.and_then(|person| person.seat);
        let role = match (person, seat) {
            (None, _) => Role::Absent,
            (_, None) => Role::Watcher,
            _ if self.is_host(who) => Role::Host,
            _ => Role::Player,
        };
        let history_allows = |kind| match kind {
            CommandKind::Undo => sheet.as_ref().is_some_and(|own| own.can_undo),
            CommandKind::Redo => sheet.as_ref().is_some_and(|own| own.can_redo),
            _ => true,
        };
        let allowed = (CommandKind::ALL.iter().copied())
            .filter(|&kind| {
                self.permit(who, kind, time) == Ok(Effect::Some) && history_allows(kind)
            })
            .collect();
        Viewer { id: who.to_owned(), role, seat, last_seq, allowed, sheet }
    }

    /// The room that `view` shows. It lacks only what the table alone needs: who has been seated
    /// longest, and the racers who have left.
    pub(super) fn from_view(view: &TableView) -> Self {
        let person = |id: &PersonId, name: &str, away_ms: Option<u64>, score| Person {
            id: id.clone(),
            name: name.to_owned(),
            seat: None,
            ready: false,
            away_since: away_ms.map(|away| view.at.saturating_sub(away)),
            score,
        };
        let seated = view.seats.iter().map(|one| Person {
            seat: Some(one.seat),
            ready: one.ready,
            ..person(&one.id, &one.name, one.away_ms, one.score)
        });
        let watchers =
            view.watchers.iter().map(|one| person(&one.id, &one.name, one.away_ms, one.score));
        let racers = view.seats.iter().map(|one| Racer {
            id: one.id.clone(),
            name: one.name.clone(),
            filled_percent: one.filled_percent,
            out: one.out,
        });
        Self {
            level: view.level,
            variant: view.variant,
            rich_marks: view.rich_marks,
            puzzle_given: view.puzzle_given,
            event: view.event,
            host: view.seats.iter().find(|seat| seat.host).map(|seat| seat.id.clone()),
            seated: seated.collect(),
            watchers: watchers.collect(),
            races_dealt: view.race,
            ended_at: view.ended_at,
            race: view.puzzle().map(|puzzle| Race {
                puzzle,
                started_at: view.at.saturating_sub(view.elapsed_ms.unwrap_or(0)),
                racers: racers.collect(),
                offer: view.draw_offer.clone(),
                result: view.result.clone(),
                solution: view.solution.clone(),
            }),
        }
    }
}

fn watcher_view(person: &Person, time: u64) -> WatcherView {
    let Person { id, name, score, .. } = person;
    WatcherView {
        id: id.clone(),
        name: name.clone(),
        away_ms: person.away_for(time),
        score: *score,
    }
}
