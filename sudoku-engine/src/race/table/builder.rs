use std::sync::Arc;

use super::{Clock, Dealt, Deck, Journal, Records, Room, Table};
use crate::deal::DealError;
use crate::logic::Level;
use crate::race::person::check_name;
use crate::race::{DEFAULT_HISTORY_CAP, PersonId, Refusal};
use crate::solve::SolveError;
use crate::{Puzzle, Seed, SeedError, Variant};

/// Why a table was not opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The host's id or name is not valid.
    #[error(transparent)]
    Host(#[from] Refusal),
    /// No seed was given, and the system has none.
    #[error(transparent)]
    Seed(#[from] SeedError),
    /// The variant has no puzzles at the level.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The given puzzle does not have exactly one solution.
    #[error("the table's puzzle cannot be raced: {0}")]
    Puzzle(#[from] SolveError),
    /// The given puzzle is solved already.
    #[error("the table's puzzle has no empty cell")]
    FullPuzzle,
}

/// The options of a table.
#[derive(Debug, Clone)]
#[must_use]
pub struct TableBuilder {
    level: Level,
    variant: Variant,
    host_name: Option<String>,
    seed: Option<Seed>,
    deal_attempts: Option<u64>,
    history_cap: usize,
    keeps_log: bool,
    rich_marks: bool,
    puzzle: Option<Puzzle>,
}

impl TableBuilder {
    pub(super) fn new(level: Level) -> Self {
        Self {
            level,
            variant: Variant::CLASSIC,
            host_name: None,
            seed: None,
            deal_attempts: None,
            history_cap: DEFAULT_HISTORY_CAP,
            keeps_log: true,
            rich_marks: false,
            puzzle: None,
        }
    }

    /// Sets the kind of puzzle, for the table's whole life. The default is classic.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Sets the host's display name. The default is their id.
    pub fn host_name(self, name: impl Into<String>) -> Self {
        Self { host_name: Some(name.into()), ..self }
    }

    /// Fixes the randomness, for tests. Whoever knows the seed knows every puzzle in advance.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets how many attempts a deal may take before its command is refused.
    pub fn deal_attempts(self, attempts: u64) -> Self {
        Self { deal_attempts: Some(attempts), ..self }
    }

    /// Sets how many undo steps and log entries are kept for each racer. Past it the oldest undo
    /// steps are dropped and the log is marked incomplete.
    pub fn history_cap(self, history_cap: usize) -> Self {
        Self { history_cap, ..self }
    }

    /// Sets whether races are logged for [`Table::log`]. By default they are.
    pub fn log(self, keeps_log: bool) -> Self {
        Self { keeps_log, ..self }
    }

    /// Sets whether racers may use corner marks, colours and moves on many cells. By default they
    /// may not, so that a client of the first release can take part.
    pub fn rich_marks(self, rich_marks: bool) -> Self {
        Self { rich_marks, ..self }
    }

    /// Has the first race be on this puzzle, which stays secret until then. Its variant is the
    /// table's, and the level cannot be changed before that race. Later ones are dealt, with those
    /// of its rules that [can be](crate::RuleKind::is_dealt).
    pub fn puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    /// Opens the table, with `host` seated.
    pub fn open(self, host: &str, now: u64) -> Result<Table, OpenError> {
        let host: PersonId = host.parse()?;
        self.host_name.iter().try_for_each(|name| check_name("name", name))?;
        let mut deck = Deck::new(self.seed.map_or_else(Seed::random, Ok)?, self.deal_attempts);
        let mut room = Room { rich_marks: self.rich_marks, ..Room::new(self.level, self.variant) };
        if let Some(puzzle) = self.puzzle {
            if puzzle.rules().is_filled(puzzle.givens()) {
                return Err(OpenError::FullPuzzle);
            }
            (room.variant, room.puzzle_given) = (puzzle.variant(), true);
            deck.given = Some(Dealt { solution: puzzle.solve()?, puzzle });
        }
        let mut table = Table {
            history_cap: self.history_cap,
            keeps_log: self.keeps_log,
            ..Table::around(room, deck, now)
        };
        if !table.room.puzzle_given {
            table.dealer(self.level).variant(self.variant).check()?;
        }
        table.admit(&host, self.host_name.as_deref());
        // The host begins from a view, like anyone who joins.
        table.outbox.clear();
        Ok(table)
    }
}

impl Table {
    /// A table with no past but `room`.
    pub(super) fn around(room: Room, deck: Deck, now: u64) -> Self {
        Self {
            room,
            secrets: None,
            deck,
            records: Records::default(),
            offers_made: 0,
            history_cap: usize::MAX,
            keeps_log: true,
            last_log: None,
            clock: Clock::showing(0, now),
            time: 0,
            roster: Arc::default(),
            outbox: Vec::new(),
            journal: Journal::default(),
        }
    }
}
