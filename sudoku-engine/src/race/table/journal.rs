//! Keeping a table through a crash, at the cost of one short line for each change.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::race::wire::Version;
use crate::race::{Accepted, Command, JournalEntry, ReadError, Reply, Request};

/// What the entries so far have told.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Journal {
    entries: u64,
    tries: u64,
    restored_at: Option<u64>,
}

impl Table {
    /// Like [`Table::restore`], and then replays the [journal entries](super::Outcome::journal_entry)
    /// stored since, given as JSON and in order. Entries that the snapshot includes are skipped, so
    /// the two need not be stored in one transaction.
    pub fn recover(
        snapshot: &str,
        journal: impl IntoIterator<Item: AsRef<str>>,
        now: u64,
    ) -> Result<Self, ReadError> {
        let mut table = Self::from_snapshot(snapshot)?;
        for line in journal {
            let entry = JournalEntry::from_json(line.as_ref())?;
            let number = entry.number;
            table.redo(entry).map_err(|cause| ReadError::Damaged {
                what: "journal",
                cause: format!("entry {number}: {cause}"),
            })?;
        }
        table.journal.restored_at = Some(table.time);
        table.resume(now);
        Ok(table)
    }

    fn redo(&mut self, entry: JournalEntry) -> Result<(), String> {
        if entry.number <= self.journal.entries {
            return Ok(());
        }
        if entry.number - 1 != self.journal.entries {
            return Err(format!("entry {} is missing", self.journal.entries + 1));
        }
        // A snapshot taken since the restore has it already.
        if let Some(at) = entry.restored_at.filter(|&at| self.journal.restored_at != Some(at)) {
            self.pass_time(at);
            self.disconnect_everyone();
        }
        self.pass_time(entry.at);
        if let Some((who, request)) = &entry.sent {
            if deals(request) != entry.dealt.is_some() {
                return Err("its command and its puzzle do not go together".to_owned());
            }
            entry.dealt.iter().try_for_each(|dealt| dealt.check())?;
            self.receive(who, request, entry.dealt.map(|dealt| *dealt))
                .map_err(|refusal| refusal.to_string())?;
        }
        self.deck.tries = entry.tries.unwrap_or(self.deck.tries);
        self.journal = Journal { entries: entry.number, tries: self.deck.tries, restored_at: None };
        self.outbox.clear();
        Ok(())
    }

    /// The entry for all that has changed since the last one, if anything has.
    pub(super) fn journal_entry(
        &mut self,
        reply: &Reply,
        sent: Option<(&str, Request)>,
    ) -> Option<JournalEntry> {
        let took_effect = match reply.result {
            Ok(Accepted::Applied) => true,
            Ok(Accepted::Unchanged) => reply.seq.is_some(),
            Ok(Accepted::Duplicate) | Err(_) => false,
        };
        let sent = sent.filter(|_| took_effect);
        let tries = Some(self.deck.tries).filter(|&tries| tries != self.journal.tries);
        if sent.is_none() && tries.is_none() && self.outbox.is_empty() {
            return None;
        }
        self.journal.entries = self.journal.entries.saturating_add(1);
        self.journal.tries = self.deck.tries;
        let has_dealt = sent.as_ref().is_some_and(|(_, request)| deals(request));
        Some(JournalEntry {
            version: Version,
            number: self.journal.entries,
            at: self.time,
            restored_at: self.journal.restored_at.take(),
            sent: sent.and_then(|(who, request)| Some((self.records.id(who)?.clone(), request))),
            tries,
            dealt: has_dealt.then(|| self.dealt()).flatten().map(Box::new),
        })
    }
}

fn deals(request: &Request) -> bool {
    matches!(request.command, Command::Start | Command::PlayAgain)
}
