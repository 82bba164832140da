use serde::{Deserialize, Serialize};

use super::PersonId;
use crate::names::named_enum;

named_enum! {
    /// Why a race ended.
    pub enum Ending as "ending" {
        /// A racer's grid was full and correct.
        Solved = "solved",
        /// All but one went out.
        LastOneLeft = "last_one_left",
        /// All who were not out agreed to a draw.
        Drawn = "drawn",
        /// All who were left forfeited at the same instant.
        Abandoned = "abandoned",
    }
}

named_enum! {
    /// How a racer went out of a race.
    pub enum Exit as "exit" {
        /// They resigned.
        Resigned = "resigned",
        /// They left the table.
        Left = "left",
        /// They were away for too long.
        Forfeited = "forfeited",
    }
}

named_enum! {
    /// What a race adds to a racer's score.
    pub enum Placing as "placing" {
        /// A win.
        Won = "won",
        /// A draw.
        Drew = "drew",
        /// A loss.
        Lost = "lost",
        /// Nothing: they were among the last to forfeit an abandoned race.
        Unscored = "unscored",
    }
}

/// How a race ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RaceResult {
    /// Why it ended.
    pub reason: Ending,
    /// Who won, unless it was drawn or abandoned.
    pub winner: Option<PersonId>,
    /// The time from the deal to the end.
    pub elapsed_ms: u64,
    /// Everyone who was dealt in, in seat order, whether or not they are still at the table.
    pub standings: Vec<Standing>,
}

/// How a race ended for one racer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standing {
    /// Their id.
    pub id: PersonId,
    /// Their display name.
    pub name: String,
    /// What their score gained.
    pub placing: Placing,
    /// How they went out, if they did.
    pub out: Option<Exit>,
    /// Their filled share at the end.
    pub filled_percent: u8,
}

/// A person's results at this table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Results"))]
#[non_exhaustive]
pub struct Score {
    /// Races won.
    pub wins: u32,
    /// Races drawn.
    pub draws: u32,
    /// Races lost.
    pub losses: u32,
}

impl Score {
    pub(super) fn book(&mut self, placing: Placing) {
        let count = match placing {
            Placing::Won => &mut self.wins,
            Placing::Drew => &mut self.draws,
            Placing::Lost => &mut self.losses,
            Placing::Unscored => return,
        };
        *count = count.saturating_add(1);
    }
}
