//! Coming, going, and who sits where.

use super::Table;
use crate::race::refusal::require;
use crate::race::{CommandKind, EventKind, Exit, PersonId, Phase, Refusal, RefusalKind};
use crate::words::message;

impl Table {
    pub(super) fn admit(&mut self, id: &PersonId, name: Option<&str>) {
        let (name, score) = (name.unwrap_or(id).to_owned(), self.records.arrive(id));
        let seat = self.room.seat_for_newcomer();
        self.announce(EventKind::Joined { id: id.clone(), name, seat, score });
        self.ensure_host();
    }

    pub(super) fn sit(&mut self, id: &PersonId) {
        if let Some(seat) = self.room.free_seat() {
            self.announce(EventKind::Sat { id: id.clone(), seat });
            self.ensure_host();
        }
    }

    pub(super) fn unseat(&mut self, friend: &PersonId) -> Result<(), Refusal> {
        let is_seated = self.room.is_seated(friend);
        require(is_seated, RefusalKind::NoSuchFriend, message!("refusal-no_such_friend"))?;
        require(
            !self.room.is_host(friend),
            RefusalKind::NoSuchFriend,
            message!("refusal-no_such_friend-host"),
        )?;
        self.announce(EventKind::Unseated { id: friend.clone() });
        Ok(())
    }

    pub(super) fn disconnect(&mut self, id: &PersonId) {
        self.note(id, CommandKind::Disconnect);
        self.announce(EventKind::Disconnected { id: id.clone() });
    }

    pub(super) fn reconnect(&mut self, id: &PersonId) {
        self.note(id, CommandKind::Reconnect);
        self.announce(EventKind::Reconnected { id: id.clone() });
    }

    pub(super) fn leave(&mut self, id: &PersonId) {
        if self.room.require_contender(id).is_ok() {
            self.note(id, CommandKind::Leave);
            self.put_out(std::slice::from_ref(id), Exit::Left);
        }
        self.dismiss(std::slice::from_ref(id), false);
    }

    /// Takes people away from the table in one step, so that none of them becomes host on the way.
    pub(super) fn dismiss(&mut self, people: &[PersonId], timed_out: bool) {
        for id in people {
            self.announce(EventKind::Left { id: id.clone(), timed_out });
            self.records.depart(id);
        }
        self.ensure_host();
        if self.room.seated.is_empty() && self.room.phase() != Phase::Lobby {
            self.return_to_lobby();
        }
    }

    pub(super) fn return_to_lobby(&mut self) {
        self.secrets = None;
        self.announce(EventKind::ReturnedToLobby);
    }

    fn ensure_host(&mut self) {
        if let (None, Some(longest_seated)) = (&self.room.host, self.room.seated.first()) {
            self.announce(EventKind::HostChanged { id: longest_seated.id.clone() });
        }
    }
}
