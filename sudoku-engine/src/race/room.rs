//! What everyone at a table may know. It changes only by events, so the table and each
//! [`RaceClient`](super::RaceClient) keep it with the same code, and it has no place for a secret.

use serde::{Deserialize, Serialize};

use super::{EventKind, Exit, GRACE_MS, PersonId, RaceResult, SEATS, Score};
use crate::logic::Level;
use crate::names::named_enum;
use crate::{Grid, Puzzle, Variant};

named_enum! {
    /// What a table is doing.
    pub enum Phase as "phase" {
        /// People are sitting down and getting ready.
        Lobby = "lobby",
        /// A race is on.
        Racing = "racing",
        /// The race is over, and its result is on show.
        Finished = "finished",
    }
}

/// A draw offer that stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DrawOffer {
    /// Its number, which is never used again at this table.
    pub number: u64,
    /// Its maker.
    pub by: PersonId,
    /// Those who have agreed and are not out, its maker first.
    pub agreed: Vec<PersonId>,
}

/// Times here are in the table's time.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Room {
    pub level: Level,
    pub variant: Variant,
    /// The number of the last event applied.
    pub event: u64,
    pub host: Option<PersonId>,
    /// The longest seated is first.
    pub seated: Vec<Person>,
    pub watchers: Vec<Person>,
    pub races_dealt: u64,
    /// When the last race to end did so.
    pub ended_at: Option<u64>,
    /// `None` in the lobby.
    pub race: Option<Race>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rich_marks: bool,
    /// Whether the next race is on a puzzle that the table was given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub puzzle_given: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Person {
    pub id: PersonId,
    pub name: String,
    pub seat: Option<u8>,
    pub ready: bool,
    pub away_since: Option<u64>,
    pub score: Score,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Race {
    pub puzzle: Puzzle,
    pub started_at: u64,
    /// Everyone dealt in, in seat order.
    pub racers: Vec<Racer>,
    pub offer: Option<DrawOffer>,
    pub result: Option<RaceResult>,
    /// `None` until the race is over.
    pub solution: Option<Grid>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Racer {
    pub id: PersonId,
    pub name: String,
    pub filled_percent: u8,
    pub out: Option<Exit>,
}

impl Person {
    pub fn away_for(&self, time: u64) -> Option<u64> {
        self.away_since.map(|since| time.saturating_sub(since))
    }

    /// Whether Play again would deal them in.
    pub fn is_within_grace(&self, time: u64) -> bool {
        self.away_for(time).is_none_or(|away| away < GRACE_MS)
    }
}

impl Race {
    pub fn place_of(&self, who: &str) -> Option<usize> {
        self.racers.iter().position(|racer| racer.id == who)
    }

    pub fn racer(&self, who: &str) -> Option<&Racer> {
        self.place_of(who).map(|place| &self.racers[place])
    }

    /// The racers who are not out.
    pub fn contenders(&self) -> impl Iterator<Item = &PersonId> {
        self.racers.iter().filter(|racer| racer.out.is_none()).map(|racer| &racer.id)
    }

    pub fn has_contender(&self, who: &str) -> bool {
        self.contenders().any(|id| id == who)
    }

    pub fn has_agreed(&self, who: &str) -> bool {
        self.offer.as_ref().is_some_and(|offer| offer.agreed.iter().any(|id| id == who))
    }

    fn update_racer(&mut self, who: &str, update: impl FnOnce(&mut Racer)) {
        if let Some(place) = self.place_of(who) {
            update(&mut self.racers[place]);
        }
    }

    fn apply(&mut self, event: &EventKind) {
        match event {
            EventKind::Progress { id, filled_percent } => {
                self.update_racer(id, |racer| racer.filled_percent = *filled_percent);
            }
            EventKind::WentOut { id, reason } => {
                self.update_racer(id, |racer| racer.out = Some(*reason));
                self.offer.iter_mut().for_each(|offer| offer.agreed.retain(|other| other != id));
            }
            EventKind::DrawOffered { id, offer } => {
                let agreed = vec![id.clone()];
                self.offer = Some(DrawOffer { number: *offer, by: id.clone(), agreed });
            }
            EventKind::DrawAgreed { id } => {
                self.offer.iter_mut().for_each(|offer| offer.agreed.push(id.clone()));
            }
            EventKind::DrawDeclined { .. } | EventKind::DrawLapsed => self.offer = None,
            EventKind::Finished { result, solution } => {
                self.offer = None;
                self.result = Some(RaceResult::clone(result));
                self.solution = Some(solution.clone());
            }
            _ => {}
        }
    }
}

impl Room {
    pub fn new(level: Level, variant: Variant) -> Self {
        Self {
            level,
            variant,
            event: 0,
            host: None,
            seated: Vec::new(),
            watchers: Vec::new(),
            races_dealt: 0,
            ended_at: None,
            race: None,
            rich_marks: false,
            puzzle_given: false,
        }
    }

    pub fn phase(&self) -> Phase {
        match &self.race {
            None => Phase::Lobby,
            Some(Race { result: None, .. }) => Phase::Racing,
            Some(_) => Phase::Finished,
        }
    }

    /// The race, while it is on.
    pub fn live_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| race.result.is_none())
    }

    pub fn offer(&self) -> Option<&DrawOffer> {
        self.race.as_ref()?.offer.as_ref()
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.seated.iter().chain(&self.watchers)
    }

    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seated.iter_mut().chain(&mut self.watchers)
    }

    pub fn person(&self, who: &str) -> Option<&Person> {
        self.people().find(|person| person.id == who)
    }

    pub fn is_seated(&self, who: &str) -> bool {
        self.seated.iter().any(|person| person.id == who)
    }

    pub fn is_host(&self, who: &str) -> bool {
        self.host.as_deref() == Some(who)
    }

    /// Who is in each seat.
    pub fn seats(&self) -> [Option<&Person>; SEATS] {
        std::array::from_fn(|seat| self.seated.iter().find(|one| one.seat == Some(seat as u8)))
    }

    pub fn free_seat(&self) -> Option<u8> {
        self.seats().iter().position(Option::is_none).map(|seat| seat as u8)
    }

    /// When `person` forfeits the race that is on or, outside a race, loses their seat or place.
    pub fn deadline_of(&self, person: &Person) -> Option<u64> {
        let away_since = person.away_since?;
        let from = match self.live_race() {
            Some(race) => race.has_contender(&person.id).then_some(away_since)?,
            None => away_since.max(self.ended_at.unwrap_or(0)),
        };
        Some(from.saturating_add(GRACE_MS))
    }

    pub fn next_deadline(&self) -> Option<u64> {
        // Watchers have none in a race, and a move should not cost more for being watched.
        let watchers = if self.live_race().is_some() { &[][..] } else { &self.watchers };
        self.seated.iter().chain(watchers).filter_map(|person| self.deadline_of(person)).min()
    }

    /// Applies the next event. One that makes no sense here is ignored: a client may be sent anything.
    pub fn apply(&mut self, at: u64, event: &EventKind) {
        self.event = self.event.saturating_add(1);
        match event {
            EventKind::Joined { id, name, seat, score } => {
                let (id, name, score) = (id.clone(), name.clone(), *score);
                self.place(Person { id, name, seat: *seat, ready: false, away_since: None, score });
            }
            EventKind::Sat { id, seat } => self.reseat(id, Some(*seat)),
            EventKind::Unseated { id } => self.reseat(id, None),
            EventKind::Left { id, .. } => {
                self.remove(id);
                self.host.take_if(|host| host == id);
            }
            EventKind::HostChanged { id } => {
                self.host = Some(id.clone());
                self.update(id, |host| host.ready = false);
            }
            EventKind::ReadyChanged { id, ready } => self.update(id, |one| one.ready = *ready),
            EventKind::LevelChanged { level } => {
                self.level = *level;
                self.clear_ready();
            }
            EventKind::Disconnected { id } => self.update(id, |one| one.away_since = Some(at)),
            EventKind::Reconnected { id } => self.update(id, |one| one.away_since = None),
            EventKind::Started { race, puzzle, seats, .. } => self.start(at, *race, puzzle, seats),
            EventKind::Finished { result, .. } => {
                self.ended_at = Some(at);
                for standing in &result.standings {
                    self.update(&standing.id, |racer| racer.score.book(standing.placing));
                }
            }
            EventKind::ReturnedToLobby => self.race = None,
            _ => {}
        }
        if let Some(race) = &mut self.race {
            race.apply(event);
        }
    }

    fn start(&mut self, at: u64, number: u64, puzzle: &Puzzle, seats: &[Option<PersonId>]) {
        for (seat, id) in (0..SEATS as u8).zip(seats) {
            id.iter().for_each(|id| self.update(id, |person| person.seat = Some(seat)));
        }
        self.clear_ready();
        let racers = self.seats().into_iter().flatten().map(|Person { id, name, .. }| Racer {
            id: id.clone(),
            name: name.clone(),
            filled_percent: 0,
            out: None,
        });
        self.race = Some(Race {
            puzzle: puzzle.clone(),
            started_at: at,
            racers: racers.collect(),
            offer: None,
            result: None,
            solution: None,
        });
        (self.races_dealt, self.puzzle_given) = (number, false);
    }

    fn update(&mut self, who: &str, update: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people_mut().find(|person| person.id == who) {
            update(person);
        }
    }

    fn clear_ready(&mut self) {
        self.seated.iter_mut().for_each(|person| person.ready = false);
    }

    fn place(&mut self, person: Person) {
        if person.seat.is_some() { &mut self.seated } else { &mut self.watchers }.push(person);
    }

    fn remove(&mut self, who: &str) -> Option<Person> {
        [&mut self.seated, &mut self.watchers].into_iter().find_map(|people| {
            people.iter().position(|person| person.id == who).map(|place| people.remove(place))
        })
    }

    fn reseat(&mut self, who: &str, seat: Option<u8>) {
        if let Some(person) = self.remove(who) {
            self.place(Person { seat, ready: false, ..person });
        }
    }
}
