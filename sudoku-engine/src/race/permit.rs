//! Who may send what, and when. The table's refusals and a view's `allowed` both come from here.

use super::refusal::require;
use super::room::{Person, Race, Room};
use super::{CommandKind, MAX_WATCHERS, Phase, Refusal, RefusalKind};
use crate::game::Move;
use crate::words::message;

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
                message!("refusal-not_at_table"),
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
            _ if away => Err(Refusal::new(RefusalKind::Away, message!("refusal-away"))),
            CommandKind::Sit => self.permit_sit(person),
            CommandKind::Ready | CommandKind::Unready => {
                self.require_phase(Phase::Lobby)?;
                require_seat(person)?;
                // The host's way to say that they are ready is Start.
                effect_if(!self.is_host(who) && person.ready != (kind == CommandKind::Ready))
            }
            CommandKind::Unseat => {
                self.require_host_in(Phase::Lobby, who)?;
                require(
                    self.seated.len() > 1,
                    RefusalKind::NoSuchFriend,
                    message!("refusal-no_such_friend-none"),
                )?;
                self.require_room_to_watch().and(Ok(Effect::Some))
            }
            CommandKind::SetLevel => {
                self.require_host_in(Phase::Lobby, who)?;
                let words = message!("refusal-wrong_phase-given");
                require(!self.puzzle_given, RefusalKind::WrongPhase, words).and(Ok(Effect::Some))
            }
            CommandKind::Start => self.permit_start(who),
            CommandKind::Pen
            | CommandKind::Pencil
            | CommandKind::Erase
            | CommandKind::Undo
            | CommandKind::Redo
            | CommandKind::Resign => self.require_contender(who).and(Ok(Effect::Some)),
            CommandKind::Centre
            | CommandKind::Corner
            | CommandKind::Colour
            | CommandKind::NoteColour => {
                self.require_contender(who)?;
                require_marks(self.rich_marks).and(Ok(Effect::Some))
            }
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
        require(racer.out.is_none(), RefusalKind::Out, message!("refusal-out"))?;
        Ok(race)
    }

    pub(super) fn require_marks_for(&self, played: &Move) -> Result<(), Refusal> {
        if played.is_basic() { Ok(()) } else { require_marks(self.rich_marks) }
    }

    fn permit_sit(&self, person: &Person) -> Result<Effect, Refusal> {
        self.require_phase(Phase::Lobby)?;
        let has_place = person.seat.or_else(|| self.free_seat()).is_some();
        require(has_place, RefusalKind::NoFreeSeat, message!("refusal-no_free_seat"))?;
        effect_if(person.seat.is_none())
    }

    fn permit_start(&self, host: &str) -> Result<Effect, Refusal> {
        self.require_host_in(Phase::Lobby, host)?;
        require_two(self.seated.len())?;
        for friend in self.seats().into_iter().flatten().filter(|person| person.id != host) {
            if friend.away_since.is_some() || !friend.ready {
                let name = friend.name.to_string();
                let words = match friend.away_since {
                    Some(_) => message!("refusal-not_ready-away", name),
                    None => message!("refusal-not_ready", name),
                };
                return Err(Refusal::new(RefusalKind::NotReady, words));
            }
        }
        Ok(Effect::Some)
    }

    fn require_phase(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase() == phase { Ok(()) } else { Err(wrong_phase(phase)) }
    }

    fn require_host_in(&self, phase: Phase, who: &str) -> Result<(), Refusal> {
        self.require_phase(phase)?;
        require(self.is_host(who), RefusalKind::NotHost, message!("refusal-not_host"))
    }

    fn require_room_to_watch(&self) -> Result<(), Refusal> {
        if self.watchers.len() < MAX_WATCHERS {
            return Ok(());
        }
        let message = message!("refusal-too_many_watchers", watchers = MAX_WATCHERS);
        Err(Refusal::new(RefusalKind::TooManyWatchers, message))
    }
}

fn wrong_phase(needed: Phase) -> Refusal {
    Refusal::new(RefusalKind::WrongPhase, message!("refusal-wrong_phase", needed = needed.name()))
}

pub(super) fn no_offer() -> Refusal {
    Refusal::new(RefusalKind::NoOffer, message!("refusal-no_offer"))
}

fn only_watching() -> Refusal {
    Refusal::new(RefusalKind::NotSeated, message!("refusal-not_seated"))
}

fn require_seat(person: &Person) -> Result<u8, Refusal> {
    person.seat.ok_or_else(only_watching)
}

fn require_marks(has_them: bool) -> Result<(), Refusal> {
    require(has_them, RefusalKind::BadMove, message!("refusal-bad_move-marks"))
}

fn require_two(players: usize) -> Result<(), Refusal> {
    require(players >= 2, RefusalKind::TooFewPlayers, message!("refusal-too_few_players"))
}
