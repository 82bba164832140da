//! The entries of a race log, packed, because logs are much of a busy server's memory.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize, Serializer};

use super::CommandKind;
use super::log_entry::{Act, LogEntry};
use crate::game::Move;
use crate::names::schema_as;
use crate::{Cell, Digit};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Vec<LogEntry>")]
pub(super) struct Entries {
    /// The race clock, the racer and the command.
    packed: Vec<(u64, u8, Packed)>,
    /// The moves on a set of cells, which are twenty times the size of the rest.
    wide: Vec<Move>,
    unpacked: OnceLock<Vec<LogEntry>>,
}

schema_as!(Entries, Vec<LogEntry>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Packed {
    Pen(Cell, Digit),
    Pencil(Cell, Digit),
    Erase(Cell),
    Undo,
    Redo,
    /// The next of the wide moves.
    Wide,
    Other(CommandKind),
}

impl Entries {
    pub fn push(&mut self, LogEntry { elapsed_ms, racer, command }: LogEntry) {
        let packed = match command {
            Act::Play(Move::Pen(cell, digit)) => Packed::Pen(cell, digit),
            Act::Play(Move::Pencil(cell, digit)) => Packed::Pencil(cell, digit),
            Act::Play(Move::Erase(cell)) => Packed::Erase(cell),
            Act::Play(Move::Undo) => Packed::Undo,
            Act::Play(Move::Redo) => Packed::Redo,
            Act::Play(played) => {
                self.wide.push(played);
                Packed::Wide
            }
            Act::Other(kind) => Packed::Other(kind),
        };
        self.packed.push((elapsed_ms, racer, packed));
        self.unpacked.take();
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = LogEntry> + '_ {
        let mut wide = self.wide.iter();
        self.packed.iter().map(move |&(elapsed_ms, racer, packed)| {
            let command = match packed {
                Packed::Pen(cell, digit) => Move::Pen(cell, digit).into(),
                Packed::Pencil(cell, digit) => Move::Pencil(cell, digit).into(),
                Packed::Erase(cell) => Move::Erase(cell).into(),
                Packed::Undo => Move::Undo.into(),
                Packed::Redo => Move::Redo.into(),
                Packed::Wide => Act::Play(*wide.next().expect("each was pushed with its move")),
                Packed::Other(kind) => kind.into(),
            };
            LogEntry { elapsed_ms, racer, command }
        })
    }

    pub fn as_slice(&self) -> &[LogEntry] {
        self.unpacked.get_or_init(|| self.iter().collect())
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        (&self.packed, &self.wide) == (&other.packed, &other.wide)
    }
}

impl Eq for Entries {}

impl From<Vec<LogEntry>> for Entries {
    fn from(list: Vec<LogEntry>) -> Self {
        let mut entries = Self::default();
        list.into_iter().for_each(|entry| entries.push(entry));
        entries
    }
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
