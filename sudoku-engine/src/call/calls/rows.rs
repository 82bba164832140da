//! Batches of classic puzzles, as bytes: 81 values for each, with 0 for a blank.

use crate::call::error::Answer;
use crate::call::{ErrorKind, Session};
use crate::logic::Level;
use crate::solve::{Status, Stopped};

calls! {
    /// Solves the rows in the request's bytes. The reply's bytes are a solution for each, which is
    /// all zeros unless it is the only one, and then a code for each one's status.
    "rows.solve": solve,
    /// Grades the rows in the request's bytes. The reply's bytes are a code for each one's level,
    /// which is 255 unless it has one solution, and then a code for each one's status.
    "rows.grade": grade,
    /// Gives the canonical form of each row in the request's bytes, as the reply's bytes.
    "rows.canonical": canonical,
}

requests! {
    pub(super) struct Batching {
        /// The most steps of work for each puzzle.
        pub budget: Option<u64>,
        /// How many threads to use. The default is one for each core.
        pub threads: Option<usize>,
    }
}

replies! {
    /// What the codes in a reply's bytes mean.
    #[cfg_attr(feature = "schema", schemars(rename = "RowCodes"))]
    pub(super) struct Codes {
        /// The status that each code stands for.
        statuses: &'static [Status],
        /// The level that each code stands for.
        levels: &'static [Level],
    }
}

const CODES: Codes = Codes { statuses: Status::ALL, levels: Level::ALL };

fn rows(bytes: &[u8]) -> Answer<&[[u8; 81]]> {
    match bytes.as_chunks() {
        (rows, []) => Ok(rows),
        _ => {
            let cause = format_args!("{} bytes are not a whole number of rows of 81", bytes.len());
            Err(ErrorKind::InvalidPuzzle.because(cause).at("bytes"))
        }
    }
}

pub(super) fn is_valid(row: &[u8; 81]) -> bool {
    row.iter().all(|&value| value <= 9)
}

/// The rows, for a call that has no status to give a bad one.
pub(super) fn valid_rows(bytes: &[u8]) -> Answer<&[[u8; 81]]> {
    let rows = rows(bytes)?;
    let Some(place) = rows.iter().position(|row| !is_valid(row)) else { return Ok(rows) };
    let cause = format_args!("row {place}, counting from 0, has a value above 9");
    Err(ErrorKind::InvalidPuzzle.because(cause).at("bytes"))
}

/// Gives `results` and then the statuses, unless some of those only say that it was cancelled.
pub(super) fn give(
    mut results: Vec<u8>,
    statuses: &[Status],
    session: &mut Session,
) -> Answer<Codes> {
    if session.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled()) {
        return Err(Stopped::Cancelled.into());
    }
    results.extend(statuses.iter().map(|&status| status as u8));
    session.bytes_out = results;
    Ok(CODES)
}

fn solve(with: Batching, session: &mut Session) -> Answer<Codes> {
    let solved = session.batch(with.budget, with.threads).solve_rows(rows(&session.bytes_in)?);
    give(solved.solutions.into_flattened(), &solved.statuses, session)
}

fn grade(with: Batching, session: &mut Session) -> Answer<Codes> {
    let graded = session.batch(with.budget, with.threads).grade_rows(rows(&session.bytes_in)?);
    let levels = graded.levels.iter().map(|level| level.map_or(u8::MAX, |level| level as u8));
    give(levels.collect(), &graded.statuses, session)
}

fn canonical(with: Batching, session: &mut Session) -> Answer {
    let rows = valid_rows(&session.bytes_in)?;
    let forms = session.batch(with.budget, with.threads).canonical_rows(rows);
    give(forms.into_iter().flatten().flatten().collect(), &[], session).map(drop)
}
