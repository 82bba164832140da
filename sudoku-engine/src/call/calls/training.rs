//! Candidates, traces and verdicts on moves, for those who train models.

use super::logic::{Reasoning, allowed};
use super::rows::{Batching, Codes, give, is_valid, valid_rows};
use crate::board::{Cell, Digit, Puzzle};
use crate::call::error::Answer;
use crate::call::{ErrorKind, Session};
use crate::logic::{Judgement, Level, Position, TechniqueSet, TraceEvent};
use crate::solve::{SolveError, Solver, Status};

calls! {
    /// What each step of its explanation places and removes, without the reasons.
    "puzzle.trace": trace,
    /// A verdict on a move, where its givens are all the digits so far.
    "puzzle.judge": judge,
    /// Gives the candidates of the rows in the request's bytes. The reply's bytes are a 16-bit
    /// little-endian set for each cell, whose lowest bit is the digit 1.
    "rows.candidates": candidates_rows,
    /// Traces the rows in the request's bytes. For each, the reply's bytes have 16-bit little-endian
    /// numbers: how many events there are, and for each its step, its technique's place in
    /// `techniques`, 1 if it places or 0 if it removes, its cell and its digit. Then comes a code for
    /// each row's status.
    "rows.trace": trace_rows,
    /// Judges moves. The request's bytes are 83 for each: a row, a cell's place in it and a digit.
    /// The reply's bytes are two for each, and then a code for each one's status. The first is 0 for
    /// illegal, 1 for wrong or 2 for right, and the second a level's code. Either is 255 for none.
    "rows.judge": judge_rows,
}

requests! {
    struct Judge {
        cell: Cell,
        digit: Digit,
        /// The most steps of work.
        budget: Option<u64>,
    }

    struct TraceRows {
        /// The techniques that may be used. The default is all of them.
        techniques: Option<TechniqueSet>,
        /// The hardest level whose techniques may be used.
        up_to: Option<Level>,
        /// The most steps of work for each puzzle.
        budget: Option<u64>,
        /// How many threads to use. The default is one for each core.
        threads: Option<usize>,
    }
}

type Work<'a> = dyn Fn(&Solver, &Puzzle, &[u8]) -> Result<Vec<u8>, Status> + Sync + 'a;

/// Gives the bytes that `work` makes of each record of `width` bytes, or else `blank`, and then the
/// statuses. A record is a classic row, and perhaps more.
pub(super) fn on_rows(
    with: Batching,
    session: &mut Session,
    width: usize,
    blank: &[u8],
    work: &Work,
) -> Answer<Codes> {
    let length = session.bytes_in.len();
    if !length.is_multiple_of(width) {
        let cause = format_args!("{length} bytes are not a whole number of rows of {width}");
        return Err(ErrorKind::InvalidPuzzle.because(cause).at("bytes"));
    }
    let batch = session.batch(with.budget, with.threads);
    let answers = batch.map(&Vec::from_iter(session.bytes_in.chunks(width)), |record| {
        let (row, rest) =
            record.split_first_chunk().filter(|(row, _)| is_valid(row)).ok_or(Status::Invalid)?;
        work(&batch.solver, &Puzzle::from_classic_row(row), rest)
    });
    let bytes = answers.iter().flat_map(|answer| answer.as_deref().unwrap_or(blank));
    let statuses = answers.iter().map(|answer| *answer.as_ref().err().unwrap_or(&Status::Unique));
    give(bytes.copied().collect(), &Vec::from_iter(statuses), session)
}

fn trace(puzzle: &mut Puzzle, with: Reasoning, session: &mut Session) -> Answer<Vec<TraceEvent>> {
    Ok(session.solver(with.budget).trace(puzzle, with.techniques())?)
}

fn judge(puzzle: &mut Puzzle, with: Judge, session: &mut Session) -> Answer<Judgement> {
    Ok(session.solver(with.budget).judge(puzzle, with.cell, with.digit)?)
}

fn candidates_rows(with: Batching, session: &mut Session) -> Answer {
    let rows = valid_rows(&session.bytes_in)?;
    let sets = session.batch(with.budget, with.threads).map(rows, |row| {
        let position = Position::new(&Puzzle::from_classic_row(row));
        let set =
            |cell| position.candidates(cell).iter().map(|digit| 1u16 << digit.index()).sum::<u16>();
        Vec::from_iter(position.rules().cells().flat_map(|cell| set(cell).to_le_bytes()))
    });
    give(sets.concat(), &[], session).map(drop)
}

fn trace_rows(with: TraceRows, session: &mut Session) -> Answer<Codes> {
    let batching = Batching { budget: with.budget, threads: with.threads };
    on_rows(batching, session, 81, &[0; 2], &|solver, puzzle, _| {
        let techniques = allowed(with.techniques, with.up_to);
        let events = solver.trace(puzzle, techniques).map_err(SolveError::status)?;
        let numbers = events.iter().flat_map(|event| event.to_array(9));
        Ok([events.len() as u16].into_iter().chain(numbers).flat_map(u16::to_le_bytes).collect())
    })
}

fn judge_rows(with: Batching, session: &mut Session) -> Answer<Codes> {
    on_rows(with, session, 83, &[u8::MAX; 2], &|solver, puzzle, numbers| {
        let judgement = solver.judge_numbers(puzzle, numbers[0].into(), numbers[1]);
        Ok(judgement.map_err(SolveError::status)?.to_array().into())
    })
}
