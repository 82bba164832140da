//! What a game's log adds up to.

use serde::Serialize;

use super::{Game, HelpUsed, TurnKind};
use crate::board::{Cell, Digit};

/// How a solve went. Nothing in it gives a wrong digit away while the game is on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GameStatistics"))]
#[non_exhaustive]
pub struct Statistics {
    /// How many turns changed the sheet, undone ones included.
    pub moves: usize,
    /// How many of them were an undo.
    pub undos: usize,
    /// How often the game was paused.
    pub pauses: usize,
    /// How many wrong digits were written, whether or not they were shown. `None` until the game
    /// has ended.
    pub mistakes: Option<usize>,
    /// How much help was asked for.
    pub help_used: HelpUsed,
    /// Every digit that was written, in order. Bringing one back, as redo does, is not writing it.
    pub placements: Vec<TimedDigit>,
}

/// A digit that was written, and how long it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TimedDigit {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
    /// The game's clock.
    pub elapsed_ms: u64,
    /// The time since the digit before it, or since the log began.
    pub took_ms: u64,
    /// Whether a hint, or finishing the singles, wrote it.
    pub helped: bool,
    /// Whether it is right. `None` until the game has ended.
    pub correct: Option<bool>,
}

impl Game {
    /// The statistics of the [log](Game::log), if there is one.
    pub fn statistics(&self) -> Option<Statistics> {
        use TurnKind::{ApplyHint, FinishSingles, Pause, Pen, Settings, Start, Undo};
        let (turns, solution) = (self.log()?, self.solution());
        let mut previous_ms = turns.first()?.elapsed_ms;
        let mut placements = Vec::new();
        for turn in turns.iter().filter(|turn| matches!(turn.kind, Pen | ApplyHint | FinishSingles))
        {
            for (cell, digit) in turn.digits.iter().filter_map(|it| Some((it.cell, it.after?))) {
                placements.push(TimedDigit {
                    cell,
                    digit,
                    elapsed_ms: turn.elapsed_ms,
                    took_ms: turn.elapsed_ms - std::mem::replace(&mut previous_ms, turn.elapsed_ms),
                    helped: turn.kind != Pen,
                    correct: solution.map(|solution| solution.get(cell) == Some(digit)),
                });
            }
        }
        let times = |kind| turns.iter().filter(|turn| turn.kind == kind).count();
        let moves =
            turns.iter().filter(|it| !it.cells.is_empty() && !matches!(it.kind, Start | Settings));
        let wrong = placements.iter().filter(|placed| placed.correct == Some(false));
        Some(Statistics {
            moves: moves.count(),
            undos: times(Undo),
            pauses: times(Pause),
            mistakes: solution.map(|_| wrong.count()),
            help_used: self.help,
            placements,
        })
    }
}
