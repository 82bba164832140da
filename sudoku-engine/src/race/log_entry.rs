//! One thing that a racer did.

use serde::{Deserialize, Serialize};

use super::{Command, CommandKind};
use crate::game::Move;

/// A command that took effect, from a racer who was not out. Restoring the table is logged as
/// each of them disconnecting afresh.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LogEntry {
    pub(super) elapsed_ms: u64,
    pub(super) racer: u8,
    #[cfg_attr(feature = "schema", schemars(with = "Command"))]
    pub(super) command: Act,
}

impl LogEntry {
    /// The race clock.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// The sender's place in [`RaceLog::racers`](super::RaceLog::racers).
    pub fn racer(&self) -> usize {
        self.racer.into()
    }

    /// The command.
    pub fn command(&self) -> Command {
        self.command.into()
    }
}

/// A command that has a place in a log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Command", try_from = "Command")]
pub(super) enum Act {
    Play(Move),
    /// Always a kind with no arguments.
    Other(CommandKind),
}

impl From<Move> for Act {
    fn from(played: Move) -> Self {
        Self::Play(played)
    }
}

impl From<CommandKind> for Act {
    fn from(kind: CommandKind) -> Self {
        Self::Other(kind)
    }
}

impl From<Act> for Command {
    fn from(act: Act) -> Self {
        match act {
            Act::Play(played) => Self::Play(played),
            Act::Other(kind) => kind.to_command().expect("it has no arguments"),
        }
    }
}

impl TryFrom<Command> for Act {
    type Error = String;

    fn try_from(command: Command) -> Result<Self, String> {
        use Command::{AcceptDraw, DeclineDraw, Disconnect, Leave, OfferDraw, Reconnect, Resign};
        match command {
            Command::Play(played) => Ok(played.into()),
            Resign | Leave | OfferDraw | AcceptDraw | DeclineDraw | Disconnect | Reconnect => {
                Ok(command.kind().into())
            }
            _ => Err(format!("{} has no place in a race log", command.kind())),
        }
    }
}
