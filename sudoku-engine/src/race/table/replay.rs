use super::{Deck, Room, Table};
use crate::Seed;
use crate::race::person::check_name;
use crate::race::{GRACE_MS, RaceLog, RaceResult, ReplayError, SEATS};

impl RaceLog {
    /// Plays the entries at a new table, under the same rules as ever, and returns how that race
    /// ends. For a log that has not been altered, it is [`RaceLog::result`].
    pub fn replay(&self) -> Result<RaceResult, ReplayError> {
        if !self.is_complete() {
            return Err(ReplayError::Incomplete);
        }
        let mut table = self.table_at_the_deal().map_err(damaged)?;
        let started_at = table.time;
        for (place, entry) in self.entries.iter().enumerate() {
            let racer = self.racers().get(entry.racer());
            let racer =
                racer.ok_or_else(|| damaged(&format!("entry {} is from no racer", place + 1)))?;
            table.pass_time(started_at.saturating_add(entry.elapsed_ms()));
            table
                .receive(&racer.id, &entry.command().into(), None)
                .map_err(|refusal| ReplayError::Refused { entry: place + 1, refusal })?;
            table.outbox.clear();
        }
        table.pass_time(u64::MAX);
        let replayed = table.log().ok_or_else(|| damaged("the race does not end"))?;
        Ok(replayed.result().clone())
    }

    fn table_at_the_deal(&self) -> Result<Table, &'static str> {
        self.dealt.check()?;
        if !(2..=SEATS).contains(&self.racers().len()) {
            return Err("a race has from two to four racers");
        }
        let room = Room { rich_marks: true, ..Room::new(self.level(), self.puzzle().variant()) };
        let mut table = Table::around(room, Deck::new(Seed::from(0), None), 0);
        // Late enough for anyone to have been away since before the deal.
        table.time = GRACE_MS;
        for racer in self.racers() {
            if table.room.person(&racer.id).is_some() {
                return Err("a racer is listed twice");
            }
            check_name("name", &racer.name)
                .map_err(|_| "a racer's name is not one that a table takes")?;
            table.admit(&racer.id, Some(&racer.name));
        }
        for (person, racer) in table.room.seated.iter_mut().zip(self.racers()) {
            person.away_since = racer.away_ms.map(|away| GRACE_MS.saturating_sub(away));
        }
        table.start(Some(self.dealt.clone())).expect("only dealing can fail");
        Ok(table)
    }
}

fn damaged(cause: &str) -> ReplayError {
    ReplayError::Damaged(cause.to_owned())
}
