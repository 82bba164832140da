//! Who may send what, and when. The table's refusals and a view's `allowed` both come from here.

use super::refusal::require;
use super::room::{Person, Race, Room};
use super::{CommandKind, MAX_WATCHERS, Phase, Refusal, RefusalKind};

/// What a command that is not refused would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Some,
    /// Things are already as it asks.
    None,
}

fn effect_if(condition: bool) -> Result<Effect, Refusal> {
    Ok(if condition { Effect::Some } else { Effect::None })
}

impl Room {
    /// Checks all of a command but its arguments.
    pub(super) fn permit(
        &self,
        who: &str,
        kind: CommandKind,
        time: u64,
    ) -> Result<Effect, Refusal> {
        let Some(person) = self.person(who) else {
            require(
                kind == CommandKind::Join,
                RefusalKind::NotAtTable,
                "you are not at this table",
            )?;
            if self.seat_for_newcomer().is_none() {
                self.require_room_to_watch()?;
            }
            return Ok(Effect::Some);
        };
        let away = person.away_since.is_some();
        match kind {
            CommandKind::Join | CommandKind::Reconnect => effect_if(away),
            CommandKind::Disconnect => effect_if(!away),
            CommandKind::Leave => Ok(Effect::Some),
            _ if away => Err(Refusal::new(RefusalKind::Away, "you are away: reconnect first")),
            CommandKind::Sit => self.permit_sit(person),
            CommandKind::Ready | CommandKind::Unready => {
                self.require_phase(Phase::Lobby)?;
                require_seat(person)?;
                // The host's way to say that they are ready is Start.
                effect_if(!self.is_host(who) && person.ready != (kind == CommandKind::Ready))
            }
            CommandKind::Unseat => {
                self.require_host_in(Phase::Lobby, who)?;
                require(self.seated.len() > 1, RefusalKind::NoSuchFriend, "no friend is seated")?;
                self.require_room_to_watch().and(Ok(Effect::Some))
            }
            CommandKind::SetLevel => self.require_host_in(Phase::Lobby, who).and(Ok(Effect::Some)),
            CommandKind::Start => self.permit_start(who),
            CommandKind::Pen
            | CommandKind::Pencil
            | CommandKind::Erase
            | CommandKind::Undo
            | CommandKind::Redo
            | CommandKind::Resign => self.require_contender(who).and(Ok(Effect::Some)),
            CommandKind::OfferDraw => effect_if(!self.require_contender(who)?.has_agreed(who)),
            CommandKind::AcceptDraw | CommandKind::DeclineDraw => {
                let race = self.require_contender(who)?;
                race.offer.as_ref().ok_or_else(no_offer)?;
                effect_if(kind == CommandKind::DeclineDraw || !race.has_agreed(who))
            }
            CommandKind::PlayAgain => {
                self.require_phase(Phase::Finished)?;
                require_seat(person)?;
                require_two(self.seated.iter().filter(|one| one.is_within_grace(time)).count())
                    .and(Ok(Effect::Some))
            }
            CommandKind::ChangeSettings => {
                self.require_host_in(Phase::Finished, who).and(Ok(Effect::Some))
            }
        }
    }

    pub(super) fn seat_for_newcomer(&self) -> Option<u8> {
        self.free_seat().filter(|_| self.phase() == Phase::Lobby)
    }

    /// The race that is on, if `who` is in it and not out.
    pub(super) fn require_contender(&self, who: &str) -> Result<&Race, Refusal> {
        let race = self.live_race().ok_or_else(|| wrong_phase(Phase::Racing))?;
        let racer = race.racer(who).ok_or_else(only_watching)?;
        require(racer.out.is_none(), RefusalKind::Out, "you are out of this race")?;
        Ok(race)
    }

    fn permit_sit(&self, person: &Person) -> Result<Effect, Refusal> {
        self.require_phase(Phase::Lobby)?;
        let has_place = person.seat.or_else(|| self.free_seat()).is_some();
        require(has_place, RefusalKind::NoFreeSeat, "every seat is taken")?;
        effect_if(person.seat.is_none())
    }

    fn permit_start(&self, host: &str) -> Result<Effect, Refusal> {
        self.require_host_in(Phase::Lobby, host)?;
        require_two(self.seated.len())?;
        for friend in self.seats().into_iter().flatten().filter(|person| person.id != host) {
            if friend.away_since.is_some() || !friend.ready {
                let state = if friend.away_since.is_some() { "away" } else { "not ready" };
                return Err(Refusal::new(
                    RefusalKind::NotReady,
                    format!("{} is {state}", friend.name),
                ));
            }
        }
        Ok(Effect::Some)
    }

    fn require_phase(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase() == phase { Ok(()) } else { Err(wrong_phase(phase)) }
    }

    fn require_host_in(&self, phase: Phase, who: &str) -> Result<(), Refusal> {
        self.require_phase(phase)?;
        require(self.is_host(who), RefusalKind::NotHost, "only the host can do that")
    }

    fn require_room_to_watch(&self) -> Result<(), Refusal> {
        if self.watchers.len() < MAX_WATCHERS {
            return Ok(());
        }
        let message = format!("the table has {MAX_WATCHERS} watchers, which is the most it takes");
        Err(Refusal::new(RefusalKind::TooManyWatchers, message))
    }
}

fn wrong_phase(needed: Phase) -> Refusal {
    let message = match needed {
        Phase::Lobby => "that can only be done in the lobby",
        Phase::Racing => "that can only be done while a race is on",
        Phase::Finished => "that can only be done after a race",
    };
    Refusal::new(RefusalKind::WrongPhase, message)
}

pub(super) fn no_offer() -> Refusal {
    Refusal::new(RefusalKind::NoOffer, "no draw is on offer")
}

fn only_watching() -> Refusal {
    Refusal::new(RefusalKind::NotSeated, "you are only watching")
}

fn require_seat(person: &Person) -> Result<u8, Refusal> {
    person.seat.ok_or_else(only_watching)
}

fn require_two(players: usize) -> Result<(), Refusal> {
    require(players >= 2, RefusalKind::TooFewPlayers, "a race needs at least two players")
}
