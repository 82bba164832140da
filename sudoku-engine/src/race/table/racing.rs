//! A race that is on: moves, draw offers, going out, and the end.

use std::sync::Arc;

use super::{Dealt, Table};
use crate::Grid;
use crate::game::Move;
use crate::race::event::Audience;
use crate::race::log::Draft;
use crate::race::log_entry::Act;
use crate::race::own_sheet::RaceSheet;
use crate::race::room::{Race, Racer};
use crate::race::{
    Accepted, CommandKind, Ending, EventKind, Exit, PersonId, Placing, RaceResult, Refusal,
    Standing,
};

/// The part of a race that is not for everyone.
#[derive(Clone)]
pub(super) struct Secrets {
    pub solution: Grid,
    /// In the order of the room's racers.
    pub sheets: Vec<RaceSheet>,
    /// `None` if the table keeps no log, or once the race is over.
    pub log: Option<Draft>,
}

const HAS_RACE: &str = "only a table with a race permits this";

impl Table {
    fn race(&self) -> &Race {
        self.room.race.as_ref().expect(HAS_RACE)
    }

    pub(super) fn sheet_of(&self, who: &str) -> Option<&RaceSheet> {
        Some(&self.secrets.as_ref()?.sheets[self.race().place_of(who)?])
    }

    pub(super) fn dealt(&self) -> Option<Dealt> {
        let solution = self.secrets.as_ref()?.solution.clone();
        Some(Dealt { puzzle: self.race().puzzle.clone(), solution })
    }

    pub(super) fn play(
        &mut self,
        id: &PersonId,
        played: Move,
        seq: Option<u64>,
    ) -> Result<Accepted, Refusal> {
        self.room.require_marks_for(&played)?;
        let place = self.race().place_of(id).expect("only a racer is permitted to move");
        let own = &mut self.secrets.as_mut().expect(HAS_RACE).sheets[place];
        if !own.sheet.play(played)?.is_move() {
            return Ok(Accepted::Unchanged);
        }
        own.revision = own.revision.saturating_add(1);
        let (filled_percent, is_solved) = (own.sheet.filled_percent(), own.sheet.is_solved());
        let moved =
            EventKind::Moved { race: self.room.races_dealt, revision: own.revision, seq, played };

        self.note(id, played);
        self.post(Audience::One(id.clone()), moved);
        if filled_percent != self.race().racers[place].filled_percent {
            self.announce(EventKind::Progress { id: id.clone(), filled_percent });
        }
        if self.room.offer().is_some() && !self.race().has_agreed(id) {
            self.announce(EventKind::DrawDeclined { id: id.clone(), by_move: true });
        }
        if is_solved {
            self.finish(Ending::Solved, Some(id.clone()), &[]);
        }
        Ok(Accepted::Applied)
    }

    pub(super) fn resign(&mut self, id: &PersonId) {
        self.note(id, CommandKind::Resign);
        self.put_out(std::slice::from_ref(id), Exit::Resigned);
    }

    pub(super) fn forfeit(&mut self, racers: &[PersonId]) {
        self.put_out(racers, Exit::Forfeited);
    }

    pub(super) fn agree(&mut self, id: &PersonId, command: CommandKind) {
        self.note(id, command);
        if self.room.offer().is_some() {
            self.announce(EventKind::DrawAgreed { id: id.clone() });
        } else {
            self.offers_made = self.offers_made.saturating_add(1);
            self.announce(EventKind::DrawOffered { id: id.clone(), offer: self.offers_made });
        }
        self.settle(&[]);
    }

    pub(super) fn decline(&mut self, id: &PersonId) {
        self.note(id, CommandKind::DeclineDraw);
        self.announce(EventKind::DrawDeclined { id: id.clone(), by_move: false });
    }

    pub(super) fn put_out(&mut self, racers: &[PersonId], reason: Exit) {
        for id in racers {
            self.announce(EventKind::WentOut { id: id.clone(), reason });
        }
        self.settle(racers);
    }

    /// Checks in turn for nobody left, one left, a lapsed offer, and a draw.
    fn settle(&mut self, just_out: &[PersonId]) {
        let race = self.race();
        let contenders: Vec<PersonId> = race.contenders().cloned().collect();
        match (contenders.as_slice(), &race.offer) {
            ([], _) => self.finish(Ending::Abandoned, None, just_out),
            ([survivor], _) => self.finish(Ending::LastOneLeft, Some(survivor.clone()), &[]),
            (_, Some(offer)) if !contenders.contains(&offer.by) => {
                self.announce(EventKind::DrawLapsed);
            }
            _ if contenders.iter().all(|id| race.has_agreed(id)) => {
                self.finish(Ending::Drawn, None, &[]);
            }
            _ => {}
        }
    }

    fn finish(&mut self, reason: Ending, winner: Option<PersonId>, unscored: &[PersonId]) {
        let standing = |racer: &Racer| Standing {
            id: racer.id.clone(),
            name: racer.name.clone(),
            placing: match racer.out {
                _ if unscored.contains(&racer.id) => Placing::Unscored,
                None if reason == Ending::Drawn => Placing::Drew,
                None if winner.as_ref() == Some(&racer.id) => Placing::Won,
                _ => Placing::Lost,
            },
            out: racer.out,
            filled_percent: racer.filled_percent,
        };
        let standings = self.race().racers.iter().map(standing).collect();
        let elapsed_ms = self.time.saturating_sub(self.race().started_at);
        let result = RaceResult { reason, winner, elapsed_ms, standings };
        result.standings.iter().for_each(|standing| self.records.book(standing));

        let dealt = self.dealt().expect(HAS_RACE);
        let solution = dealt.solution.clone();
        let draft = self.secrets.as_mut().and_then(|secrets| secrets.log.take());
        self.last_log = draft.map(|draft| Arc::new(draft.close(&self.room, dealt, result.clone())));
        self.announce(EventKind::Finished { result: Box::new(result), solution });
    }

    /// Logs what `who` does, if they are in a race and not out: nobody else can change its result.
    pub(super) fn note(&mut self, who: &str, act: impl Into<Act>) {
        if let Some(Secrets { log: Some(log), .. }) = &mut self.secrets
            && let Some(race) = self.room.live_race()
            && let Some(place) =
                race.place_of(who).filter(|&place| race.racers[place].out.is_none())
        {
            log.note(
                self.time.saturating_sub(race.started_at),
                place,
                act.into(),
                self.history_cap,
            );
        }
    }
}
