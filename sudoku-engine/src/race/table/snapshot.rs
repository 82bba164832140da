//! Saving a whole table, and restoring it.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Clock, Dealt, Deck, Journal, Records, Room, Secrets, Table};
use crate::Grid;
use crate::race::log::Draft;
use crate::race::own_sheet::{RaceSheet, SheetRecord};
use crate::race::person::check_name;
use crate::race::room::Race;
use crate::race::wire;
use crate::race::{CommandKind, MAX_WATCHERS, RaceLog, ReadError, SEATS};

const WHAT: &str = "table snapshot";
const NEWEST: u64 = 2;

#[derive(Serialize, Deserialize)]
enum Format {
    #[serde(rename = "sudoku-table")]
    Table,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    format: Format,
    version: u64,
    time: u64,
    room: Room,
    secrets: Option<SecretsForm>,
    deck: Deck,
    records: Records,
    offers_made: u64,
    history_cap: usize,
    keeps_log: bool,
    last_log: Option<RaceLog>,
    journal: Journal,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SecretsForm {
    solution: Grid,
    sheets: Vec<SheetRecord>,
    log: Option<Draft>,
}

/// The oldest version that can hold a table with this room.
fn version_needed(&Room { variant, rich_marks, puzzle_given, .. }: &Room) -> u64 {
    if rich_marks || puzzle_given || variant.has_clues() || variant.has_grids() { 2 } else { 1 }
}

impl Table {
    /// The whole table as JSON. It holds the seed, the solution and every sheet, so it is for the
    /// server's eyes only.
    pub fn save(&mut self, now: u64) -> String {
        self.advance(now);
        wire::write(&Snapshot {
            format: Format::Table,
            version: version_needed(&self.room),
            time: self.time,
            room: self.room.clone(),
            secrets: self.secrets.as_ref().map(|secrets| SecretsForm {
                solution: secrets.solution.clone(),
                sheets: secrets.sheets.iter().map(RaceSheet::to_record).collect(),
                log: secrets.log.clone(),
            }),
            deck: self.deck.clone(),
            records: self.records.clone(),
            offers_made: self.offers_made,
            history_cap: self.history_cap,
            keeps_log: self.keeps_log,
            last_log: self.log().cloned(),
            journal: self.journal.clone(),
        })
    }

    /// Brings back a saved table, with `now` on a new clock. Time down does not count, and everyone
    /// is away with a fresh [`GRACE_MS`](crate::race::GRACE_MS).
    pub fn restore(snapshot: &str, now: u64) -> Result<Self, ReadError> {
        Self::recover(snapshot, [""; 0], now)
    }

    /// Like [`Table::restore`], but whoever was connected still is: for moving a table between
    /// processes while its connections stay up. A snapshot holds no events, so [tick](Table::tick)
    /// before saving.
    pub fn restore_connected(snapshot: &str, now: u64) -> Result<Self, ReadError> {
        let mut table = Self::from_snapshot(snapshot)?;
        table.clock = Clock::showing(table.time, now);
        Ok(table)
    }

    /// The table exactly as it was saved.
    pub(super) fn from_snapshot(json: &str) -> Result<Self, ReadError> {
        let snapshot = wire::read_up_to::<Snapshot, NEWEST>(WHAT, json)?;
        if !(1..=NEWEST).contains(&snapshot.version) {
            return Err(ReadError::Version { what: WHAT, found: snapshot.version, newest: NEWEST });
        }
        snapshot.into_table().map_err(|cause| ReadError::Damaged { what: WHAT, cause })
    }

    pub(super) fn resume(&mut self, now: u64) {
        self.clock = Clock::showing(self.time, now);
        self.disconnect_everyone();
    }

    /// There are no events, because nobody is connected to get them.
    pub(super) fn disconnect_everyone(&mut self) {
        for person in self.room.seated.clone() {
            if person.away_since.is_some() {
                self.note(&person.id, CommandKind::Reconnect);
            }
            self.note(&person.id, CommandKind::Disconnect);
        }
        self.room.people_mut().for_each(|person| person.away_since = Some(self.time));
    }
}

fn ensure(condition: bool, otherwise: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(otherwise.to_owned()) }
}

fn all_differ<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.all(|item| seen.insert(item))
}

impl Snapshot {
    fn into_table(self) -> Result<Table, String> {
        self.deck.check()?;
        let given = self.deck.given.as_ref().map(|given| given.puzzle.variant());
        let awaited = self.room.puzzle_given.then_some(self.room.variant);
        ensure(given == awaited, "the given puzzle does not fit the table")?;
        self.check_people()?;
        self.check_times()?;
        let secrets = match (&self.room.race, self.secrets) {
            (None, None) => None,
            (Some(race), Some(form)) => {
                check_race(race, &self.room)?;
                Some(form.check(race)?)
            }
            _ => return Err("a race and its sheets must come together".to_owned()),
        };
        let mut table = Table {
            secrets,
            records: self.records,
            offers_made: self.offers_made,
            history_cap: self.history_cap,
            keeps_log: self.keeps_log,
            last_log: self.last_log.map(Arc::new),
            time: self.time,
            journal: self.journal,
            ..Table::around(self.room, self.deck, 0)
        };
        table.call_roll();
        Ok(table)
    }

    fn check_times(&self) -> Result<(), String> {
        let room = &self.room;
        let mut times = (room.people().filter_map(|person| person.away_since))
            .chain(room.race.as_ref().map(|race| race.started_at))
            .chain(room.ended_at);
        ensure(times.all(|time| time <= self.time), "something is dated after the table's time")
    }

    fn check_people(&self) -> Result<(), String> {
        let room = &self.room;
        ensure(all_differ(room.people().map(|person| &person.id)), "someone is listed twice")?;
        let racers = room.race.iter().flat_map(|race| &race.racers).map(|racer| &racer.name);
        for name in room.people().map(|person| &person.name).chain(racers) {
            check_name("name", name).map_err(|refusal| refusal.to_string())?;
        }
        let seats_taken = room.seats().iter().flatten().count();
        ensure(seats_taken == room.seated.len(), "a player has no seat of their own")?;
        ensure(room.watchers.len() <= MAX_WATCHERS, "there are more watchers than a table holds")?;
        ensure(room.watchers.iter().all(|one| one.seat.is_none()), "a watcher has a seat")?;
        let has_host = room.host.as_ref().is_some_and(|host| room.is_seated(host));
        let needs_none = room.seated.is_empty() && room.host.is_none() && room.race.is_none();
        ensure(has_host || needs_none, "the host is not seated")?;
        let scores_agree = room.people().all(|one| self.records.score(&one.id) == Some(one.score));
        ensure(scores_agree, "a score differs from its record")
    }
}

fn check_race(race: &Race, room: &Room) -> Result<(), String> {
    let ids = || race.racers.iter().map(|racer| &racer.id);
    let is_field = (2..=SEATS).contains(&race.racers.len()) && all_differ(ids());
    ensure(is_field, "a race has from two to four different racers")?;
    let all_dealt_in = room.seated.iter().all(|person| race.racer(&person.id).is_some());
    ensure(all_dealt_in, "someone seated is not in the race")?;
    ensure(
        race.result.is_some() == race.solution.is_some(),
        "only a finished race shows its solution",
    )?;
    if race.result.is_some() {
        return ensure(race.offer.is_none(), "a finished race has a draw offer");
    }
    ensure(race.contenders().count() >= 2, "the race is on with fewer than two in it")?;
    ensure(race.contenders().all(|id| room.is_seated(id)), "a racer has no seat")?;
    let stands = |by| race.has_contender(by) && !race.contenders().all(|id| race.has_agreed(id));
    ensure(race.offer.as_ref().is_none_or(|offer| stands(&offer.by)), "the draw offer cannot stand")
}

impl SecretsForm {
    fn check(self, race: &Race) -> Result<Secrets, String> {
        let dealt = Dealt { puzzle: race.puzzle.clone(), solution: self.solution };
        dealt.check()?;
        ensure(self.sheets.len() == race.racers.len(), "each racer needs one sheet")?;
        let sheets = race.racers.iter().zip(&self.sheets).map(|(racer, record)| {
            let own = RaceSheet::from_record(race.puzzle.clone(), record)
                .map_err(|error| format!("the sheet of {}: {error}", racer.id))?;
            let fits = own.sheet.filled_percent() == racer.filled_percent
                && (race.result.is_some() || !own.sheet.is_solved());
            ensure(fits, "a sheet differs from its racer's progress").and(Ok(own))
        });
        let sheets = sheets.collect::<Result<_, _>>()?;
        Ok(Secrets { solution: dealt.solution, sheets, log: self.log })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
    use crate::logic::Level;
    use crate::race::Command;
    use crate::random::Random;
    use crate::{Cell, Digit, Seed};

    /// This is here because restoring refuses a false solution, so no caller can put one in.
    #[test]
    fn junk_in_place_of_the_solution_and_seed_changes_no_view_or_event() {
        for seed in 0..20 {
            let mut real = Table::builder(Level::Easy).seed(seed.into()).open("ann", 0).unwrap();
            let opening = [("bo", "join"), ("bo", "ready"), ("ann", "start"), ("cy", "join")];
            for (who, kind) in opening {
                real.handle_json(who, &format!(r#"{{"type":"{kind}"}}"#), 0).result().unwrap();
            }
            let mut random = Random::new(seed.into(), 1);
            let mut junk = real.clone();
            junk.deck.seed = Seed::from(!seed);
            let values: Vec<u8> = (0..81).map(|_| random.below(10) as u8).collect();
            junk.secrets.as_mut().unwrap().solution = Grid::from_values(values).unwrap();

            for now in 0..150 {
                let cell = Cell::from_index(random.below(81), 9);
                let digit = Digit::from_index(random.below(9));
                let (who, command) = match random.below(8) {
                    0 => ("ann", Command::OfferDraw),
                    1 => ("bo", Command::Play(Move::Undo)),
                    2 => ("bo", Command::Play(Move::Pencil(cell, digit))),
                    other => (["ann", "bo"][other % 2], Command::Play(Move::Pen(cell, digit))),
                };
                let [seen, seen_with_junk] = [&mut real, &mut junk].map(|table| {
                    let outcome = table.handle(who, command.clone(), now);
                    let views = ["ann", "bo", "cy"].map(|viewer| table.view(viewer, now));
                    (outcome.reply, outcome.events, views)
                });
                assert_eq!(seen, seen_with_junk);
            }
            assert!(real.room.live_race().is_some());
        }
    }
}
