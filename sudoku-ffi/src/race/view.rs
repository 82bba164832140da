//! What one person may know about a table.

use std::ffi::c_char;

use sudoku_engine::game::SheetView;
use sudoku_engine::race::{Exit, RaceResult, Score, SeatView, Standing, TableView, WatcherView};

use crate::arena::{self, Arena};
use crate::game::view::SudokuSheetView;
use crate::puzzle::SudokuPuzzle;
use crate::values::{SUDOKU_NONE, SudokuLevel};

/// What a table is doing: one of the `SUDOKU_PHASE_` values.
pub type SudokuPhase = i32;
/// People are sitting down and getting ready.
pub const SUDOKU_PHASE_LOBBY: SudokuPhase = 0;
/// A race is on.
pub const SUDOKU_PHASE_RACING: SudokuPhase = 1;
/// The race is over, and its result is on show.
pub const SUDOKU_PHASE_FINISHED: SudokuPhase = 2;

/// What a viewer is to a table: one of the `SUDOKU_ROLE_` values.
pub type SudokuRole = i32;
/// Seated, and the host.
pub const SUDOKU_ROLE_HOST: SudokuRole = 0;
/// Seated.
pub const SUDOKU_ROLE_PLAYER: SudokuRole = 1;
/// At the table with no seat.
pub const SUDOKU_ROLE_WATCHER: SudokuRole = 2;
/// Not at the table.
pub const SUDOKU_ROLE_ABSENT: SudokuRole = 3;

/// How a racer went out: one of the `SUDOKU_EXIT_` values.
pub type SudokuExit = i32;
/// They resigned.
pub const SUDOKU_EXIT_RESIGNED: SudokuExit = 0;
/// They left the table.
pub const SUDOKU_EXIT_LEFT: SudokuExit = 1;
/// They were away for 60 s.
pub const SUDOKU_EXIT_FORFEITED: SudokuExit = 2;

/// How a race ended: one of the `SUDOKU_ENDING_` values.
pub type SudokuEnding = i32;
/// Someone filled their grid correctly.
pub const SUDOKU_ENDING_SOLVED: SudokuEnding = 0;
/// All but one went out.
pub const SUDOKU_ENDING_LAST_ONE_LEFT: SudokuEnding = 1;
/// All who were not out agreed to a draw.
pub const SUDOKU_ENDING_DRAWN: SudokuEnding = 2;
/// The last racers went out together.
pub const SUDOKU_ENDING_ABANDONED: SudokuEnding = 3;

/// What a race counts as for one racer: one of the `SUDOKU_PLACING_` values.
pub type SudokuPlacing = i32;
/// A win.
pub const SUDOKU_PLACING_WON: SudokuPlacing = 0;
/// A draw.
pub const SUDOKU_PLACING_DREW: SudokuPlacing = 1;
/// A loss.
pub const SUDOKU_PLACING_LOST: SudokuPlacing = 2;
/// Nothing, because it was abandoned.
pub const SUDOKU_PLACING_UNSCORED: SudokuPlacing = 3;

/// Someone at a table, as everyone sees them.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuPerson {
    /// Their public id.
    pub id: *const c_char,
    /// Their display name.
    pub name: *const c_char,
    /// Whether they are disconnected.
    pub away: bool,
    /// For how long, or else 0.
    pub away_ms: u64,
    /// Their wins at this table.
    pub wins: u32,
    /// Their draws.
    pub draws: u32,
    /// Their losses.
    pub losses: u32,
}

/// An occupied seat.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuSeat {
    /// Which, from 0.
    pub seat: i32,
    /// Who is in it.
    pub person: *const SudokuPerson,
    /// Whether they are the host.
    pub host: bool,
    /// Whether they have pressed Ready.
    pub ready: bool,
    /// If they are away, the time until they forfeit or lose the seat. Or else 0.
    pub countdown_ms: u64,
    /// How they went out of the race, or `SUDOKU_NONE`.
    pub out: SudokuExit,
    /// Whether they have agreed to the draw on offer.
    pub agreed: bool,
    /// Their filled share, wrong digits included.
    pub filled_percent: u32,
}

/// How a race ended for one racer.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuStanding {
    /// Their id.
    pub id: *const c_char,
    /// Their display name.
    pub name: *const c_char,
    /// What it counts as.
    pub placing: SudokuPlacing,
    /// How they went out, or `SUDOKU_NONE`.
    pub out: SudokuExit,
    /// Their filled share at the end.
    pub filled_percent: u32,
}

/// How a race ended.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuRaceResult {
    /// Why.
    pub reason: SudokuEnding,
    /// The winner's id, or NULL.
    pub winner: *const c_char,
    /// How long it took.
    pub elapsed_ms: u64,
    /// Every racer, in seat order.
    pub standings: *const *const SudokuStanding,
    /// How many racers there were.
    pub standing_count: usize,
}

/// All that one person may know about a table: enough to redraw everything after a reconnect.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuTableView {
    /// What the table is doing.
    pub phase: SudokuPhase,
    /// The level of its puzzles.
    pub level: SudokuLevel,
    /// The kind of its puzzles.
    pub variant: *const c_char,
    /// The number of the latest race, or 0 before the first.
    pub race: u64,
    /// The puzzle, which is the view's own. NULL in the lobby.
    pub puzzle: *const SudokuPuzzle,
    /// The race clock. 0 in the lobby.
    pub elapsed_ms: u64,
    /// The occupied seats, in seat order.
    pub seats: *const *const SudokuSeat,
    /// How many seats are occupied.
    pub seat_count: usize,
    /// The watchers.
    pub watchers: *const *const SudokuPerson,
    /// How many watchers there are.
    pub watcher_count: usize,
    /// The id of the maker of the draw offer that stands, or NULL.
    pub draw_offered_by: *const c_char,
    /// That offer's number.
    pub draw_offer: u64,
    /// How the race ended. NULL unless the phase is finished.
    pub result: *const SudokuRaceResult,
    /// A byte for each cell. NULL unless the phase is finished.
    pub solution: *const u8,
    /// The viewer's id.
    pub id: *const c_char,
    /// What the viewer is to the table.
    pub role: SudokuRole,
    /// The viewer's seat, from 0, or `SUDOKU_NONE`.
    pub seat: i32,
    /// The buttons to enable: bit k is set if the viewer may send command kind k now.
    pub allowed: u64,
    /// The viewer's highest applied sequence number, or NULL.
    pub last_seq: *const u64,
    /// The viewer's own cells, or NULL if they have none.
    pub sheet: *const SudokuSheetView,
    /// Whether the table takes corner marks, colours and moves on many cells.
    pub rich_marks: bool,
    /// Whether the next race is on a puzzle that the table was given.
    pub puzzle_given: bool,
}

pub(crate) fn exit(out: Option<Exit>) -> SudokuExit {
    out.map_or(SUDOKU_NONE, |exit| exit as SudokuExit)
}

impl SudokuPerson {
    fn new(id: &str, name: &str, away_ms: Option<u64>, score: Score, arena: &Arena) -> Self {
        Self {
            id: arena.text(id),
            name: arena.text(name),
            away: away_ms.is_some(),
            away_ms: away_ms.unwrap_or(0),
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
        }
    }
}

impl SudokuSeat {
    fn new(seat: &SeatView, arena: &Arena) -> Self {
        Self {
            seat: seat.seat.into(),
            person: arena.one(SudokuPerson::new(
                &seat.id,
                &seat.name,
                seat.away_ms,
                seat.score,
                arena,
            )),
            host: seat.host,
            ready: seat.ready,
            countdown_ms: seat.countdown_ms.unwrap_or(0),
            out: exit(seat.out),
            agreed: seat.agreed,
            filled_percent: seat.filled_percent.into(),
        }
    }
}

impl SudokuRaceResult {
    pub(crate) fn new(result: &RaceResult, arena: &Arena) -> Self {
        let standing = |standing: &Standing| SudokuStanding {
            id: arena.text(&standing.id),
            name: arena.text(&standing.name),
            placing: standing.placing as SudokuPlacing,
            out: exit(standing.out),
            filled_percent: standing.filled_percent.into(),
        };
        Self {
            reason: result.reason as SudokuEnding,
            winner: arena.optional_text(result.winner.as_ref()),
            elapsed_ms: result.elapsed_ms,
            standings: arena.list(result.standings.iter().map(standing)),
            standing_count: result.standings.len(),
        }
    }
}

impl SudokuTableView {
    pub(crate) fn new(view: &TableView, sheet: Option<SheetView>, arena: &Arena) -> Self {
        let watcher = |one: &WatcherView| {
            SudokuPerson::new(&one.id, &one.name, one.away_ms, one.score, arena)
        };
        Self {
            phase: view.phase as SudokuPhase,
            level: view.level as SudokuLevel,
            variant: arena.text(view.variant),
            race: view.race,
            puzzle: arena.optional(view.puzzle().map(SudokuPuzzle)),
            elapsed_ms: view.elapsed_ms.unwrap_or(0),
            seats: arena.list(view.seats.iter().map(|seat| SudokuSeat::new(seat, arena))),
            seat_count: view.seats.len(),
            watchers: arena.list(view.watchers.iter().map(watcher)),
            watcher_count: view.watchers.len(),
            draw_offered_by: arena.optional_text(view.draw_offer.as_ref().map(|offer| &offer.by)),
            draw_offer: view.draw_offer.as_ref().map_or(0, |offer| offer.number),
            result: arena
                .optional(view.result.as_ref().map(|one| SudokuRaceResult::new(one, arena))),
            solution: arena.array(view.solution.iter().flat_map(|grid| grid.values()).copied()),
            id: arena.text(&view.you.id),
            role: view.you.role as SudokuRole,
            seat: view.you.seat.map_or(SUDOKU_NONE, i32::from),
            rich_marks: view.rich_marks,
            puzzle_given: view.puzzle_given,
            allowed: view.you.allowed.iter().fold(0, |mask, &kind| mask | 1 << kind as u32),
            last_seq: arena.optional(view.you.last_seq),
            sheet: arena.optional(sheet.map(|sheet| SudokuSheetView::new(&sheet, arena))),
        }
    }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_table_view_free(view: *mut SudokuTableView) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(view) }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_race_result_free(result: *mut SudokuRaceResult) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(result) }
}
