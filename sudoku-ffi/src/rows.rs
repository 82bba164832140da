//! Classic puzzles packed as 81 bytes each, which is the fastest way.

use sudoku_engine::solve::Status;

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::pointers::{ByteBuffer, Bytes};
use crate::solver::SudokuSolver;

/// What became of one packed row: one of the `SUDOKU_VERDICT_` values.
pub type SudokuVerdict = i32;
/// It has exactly one solution.
pub const SUDOKU_VERDICT_UNIQUE: SudokuVerdict = 0;
/// It has no solution.
pub const SUDOKU_VERDICT_NONE: SudokuVerdict = 1;
/// It has more than one solution.
pub const SUDOKU_VERDICT_MULTIPLE: SudokuVerdict = 2;
/// It is not a puzzle: a byte is above 9.
pub const SUDOKU_VERDICT_INVALID: SudokuVerdict = 3;
/// The budget was spent or the work was cancelled.
pub const SUDOKU_VERDICT_UNKNOWN: SudokuVerdict = 4;

/// The level of a packed row whose verdict is not unique.
pub const SUDOKU_UNGRADED: u8 = 255;

const ROW: usize = 81;

/// The rows, once the outputs are known to have room: `width` bytes a row, and a verdict.
fn checked<'call>(
    (rows, length): (Bytes<'call>, usize),
    (output, capacity, width): (&ByteBuffer, usize, usize),
    (verdicts, verdict_capacity): (&ByteBuffer, usize),
) -> Fallible<&'call [[u8; ROW]]> {
    let bytes = rows.slice(length, "rows")?;
    let (rows, []) = bytes.as_chunks() else {
        return Err(Failure::range("length", length, "a multiple of 81"));
    };
    output.reserve(capacity, rows.len() * width, "buffer")?;
    verdicts.reserve(verdict_capacity, rows.len(), "verdicts")?;
    if output.overlaps(rows.len() * width, bytes) {
        return Err(Failure::invalid("`buffer` overlaps `rows`"));
    }
    Ok(rows)
}

fn write_verdicts(verdicts: ByteBuffer, statuses: Vec<Status>) -> Fallible {
    let bytes: Vec<u8> = statuses.into_iter().map(|status| status as u8).collect();
    verdicts.fill(bytes.len(), None, &bytes)
}

/// Solves classic puzzles packed as 81 bytes each, 0 for a blank; `length` counts bytes. `buffer`
/// gets 81 bytes a row, which are 0 unless its solution is unique, and must not overlap `rows`.
/// `verdicts` gets one `SUDOKU_VERDICT_` value a row.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_solve_rows(
    solver_or_null: Option<&SudokuSolver>,
    rows: Bytes,
    length: usize,
    buffer: ByteBuffer,
    capacity: usize,
    verdicts: ByteBuffer,
    verdict_capacity: usize,
) -> SudokuStatus {
    guard(|| {
        let rows =
            checked((rows, length), (&buffer, capacity, ROW), (&verdicts, verdict_capacity))?;
        let mut statuses = vec![Status::Unknown; rows.len()];
        let solved = buffer.lend(capacity, length, |bytes| {
            let solutions = bytes.as_chunks_mut().0;
            SudokuSolver::with_batch(solver_or_null, |batch| {
                batch.solve_rows_into(rows, &mut statuses, solutions)
            })
        });
        solved?.map_err(Failure::invalid)?;
        write_verdicts(verdicts, statuses)
    })
}

/// Grades packed rows. `buffer` gets one byte a row: a `SUDOKU_LEVEL_` value or `SUDOKU_UNGRADED`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_grade_rows(
    solver_or_null: Option<&SudokuSolver>,
    rows: Bytes,
    length: usize,
    buffer: ByteBuffer,
    capacity: usize,
    verdicts: ByteBuffer,
    verdict_capacity: usize,
) -> SudokuStatus {
    guard(|| {
        let rows = checked((rows, length), (&buffer, capacity, 1), (&verdicts, verdict_capacity))?;
        let graded = SudokuSolver::with_batch(solver_or_null, |batch| batch.grade_rows(rows));
        let levels =
            graded.levels.iter().map(|level| level.map_or(SUDOKU_UNGRADED, |level| level as u8));
        buffer.fill(capacity, None, &levels.collect::<Vec<u8>>())?;
        write_verdicts(verdicts, graded.statuses)
    })
}

/// Finds the canonical forms of packed rows. `buffer` gets 81 bytes a row. Nothing is solved, so a
/// row's verdict is `SUDOKU_VERDICT_INVALID`, with 81 zeros, or else `SUDOKU_VERDICT_UNKNOWN`.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_batch_canonical_rows(
    solver_or_null: Option<&SudokuSolver>,
    rows: Bytes,
    length: usize,
    buffer: ByteBuffer,
    capacity: usize,
    verdicts: ByteBuffer,
    verdict_capacity: usize,
) -> SudokuStatus {
    guard(|| {
        let rows =
            checked((rows, length), (&buffer, capacity, ROW), (&verdicts, verdict_capacity))?;
        let forms = SudokuSolver::with_batch(solver_or_null, |batch| batch.canonical_rows(rows));
        let bytes: Vec<u8> = forms.iter().flat_map(|form| form.unwrap_or([0; ROW])).collect();
        buffer.fill(capacity, None, &bytes)?;
        let statuses = forms.iter().map(|form| form.map_or(Status::Invalid, |_| Status::Unknown));
        write_verdicts(verdicts, statuses.collect())
    })
}
