//! Saved games. What carries on from a puzzle is a player's work on it, and never another puzzle.

use super::row::{self, Kind};
use super::run::{self, Run};
use super::source::{Cursor, Input, Line, Looked};
use super::{Found, grid, line, marks, symbols};
use crate::board::{Cell, Digit, DigitSet, MIN_SIZE};
use crate::format::error::Fault;
use crate::format::{MAX_RECORD_BYTES, Record};
use crate::names::excerpt;

/// The most empty lines between the parts of one saved game.
const GAP_BETWEEN_PARTS: usize = 5;

/// Takes in every section after a `[Puzzle]`, whose grid ends at `end`.
pub(super) fn with_sections(
    input: &mut Input,
    mut game: Found,
    mut end: Cursor,
) -> Looked<(Found, Cursor)> {
    while end.offset < MAX_RECORD_BYTES
        && let (_, start) = run::skip_blanks(input, end, GAP_BETWEEN_PARTS)?
        && let Some(header) = input.line(start)?
        && let Kind::Section(name) = row::classify(&header.text, header.number)
        && !matches!(name.as_str(), "puzzle" | "code" | "/code")
    {
        let (_, start) = run::skip_blanks(input, header.next, GAP_BETWEEN_PARTS)?;
        let (lines, rows) = (section(input, start)?, Run::gather(input, start)?);
        let after = lines.last().map_or(start, |line| line.next);
        end = if rows.end.offset > after.offset { rows.end } else { after };
        let here = |fault: Fault| fault.at(header.number);
        game = game.and_then(|game| match (name.as_str(), &lines[..]) {
            ("state", [_, ..]) => {
                let state = match rows.rows.len() {
                    0 | 1 => line::parse_alone(&lines[0].text).map_err(here)?,
                    _ => grid::one(&rows.rows, game.puzzle().side(), None)?,
                };
                game.with_progress(&state.digits()).map_err(|error| here(error.into()))
            }
            ("pencilmarks", [_, ..]) => {
                let rows: Vec<_> = lines.iter().map(|line| symbols::fold(&line.text)).collect();
                let cells = rows.iter().flat_map(|row| row.split(','));
                marks::with_lists(game, cells.map(str::trim)).map_err(here)
            }
            _ => Ok(game),
        });
    }
    Ok((game, end))
}

/// The lines from `cursor` to the next empty line, tag or section.
fn section(input: &mut Input, mut cursor: Cursor) -> Looked<Vec<Line>> {
    let mut lines = Vec::new();
    while cursor.offset < MAX_RECORD_BYTES
        && let Some(line) = input.line(cursor)?
        && !matches!(row::classify(&line.text, 0), Kind::Blank | Kind::Comment | Kind::Section(_))
    {
        cursor = line.next;
        lines.push(line);
    }
    Ok(lines)
}

/// Takes in the grids or the moves that follow the `puzzle` of `run`, if they carry on from it.
pub(super) fn with_work(
    input: &mut Input,
    puzzle: &Record,
    run: &Run,
) -> Looked<Option<(Found, Cursor)>> {
    if !run.bordered || puzzle.candidates().is_some() {
        return Ok(None);
    }
    let mut start = run.end;
    for _ in 0..=GAP_BETWEEN_PARTS {
        if input.is_waiting_at(start) && !run.is_starred() {
            break;
        }
        match input.line(start)? {
            Some(line) if line.text.trim().is_empty() && !line.too_long => start = line.next,
            Some(line) if is_move(&line.text) => return with_moves(input, puzzle, start).map(Some),
            Some(_) if run.corner.is_some() => return with_grids(input, puzzle, run),
            _ => break,
        }
    }
    Ok(None)
}

/// Simple Sudoku and HoDoKu draw a game as its givens, its digits so far, and its candidates.
fn with_grids(input: &mut Input, puzzle: &Record, first: &Run) -> Looked<Option<(Found, Cursor)>> {
    let (mut game, mut end) = (puzzle.clone(), first.end);
    for _ in 0..2 {
        let (_, start) = run::skip_blanks(input, end, GAP_BETWEEN_PARTS)?;
        let run = Run::gather(input, start)?;
        if run.corner != first.corner || run.rows.len() < MIN_SIZE {
            break;
        }
        let Ok(part) = grid::one(&run.rows, run.rows.len(), None) else { break };
        let digits = part.digits();
        let carries_on = digits.size() == puzzle.puzzle().side()
            && game.digits().digits().all(|(cell, digit)| digits.get(cell) == Some(digit));
        if !carries_on {
            break;
        }
        end = run.end;
        if let Some(candidates) = part.candidates() {
            // A lone candidate that the player has not written in is still a candidate.
            let lone = digits.values().iter().map(|&value| DigitSet::from_bits(1 << value >> 1));
            let candidates = candidates.iter().zip(lone).map(|(&set, lone)| set | lone).collect();
            return Ok(game.with_candidates(candidates).ok().map(|game| (Ok(game), end)));
        }
        let Ok(played) = game.with_progress(&digits) else { break };
        game = played;
    }
    Ok(None)
}

/// Simple Sudoku's moves: `I095` writes a 5 in the cell numbered 9, and `E09005` rules one out.
fn is_move(text: &str) -> bool {
    match text.trim().as_bytes() {
        [b'I' | b'i', numerals @ ..] if numerals.len() == 3 => numerals,
        [b'E' | b'e', numerals @ ..] if numerals.len() == 5 => numerals,
        _ => return false,
    }
    .iter()
    .all(u8::is_ascii_digit)
}

fn with_moves(input: &mut Input, puzzle: &Record, start: Cursor) -> Looked<(Found, Cursor)> {
    let lines = section(input, start)?;
    let end = lines.last().map_or(start, |line| line.next);
    let (mut digits, mut ruled_out) = (puzzle.digits(), Vec::new());
    for line in &lines {
        let text = line.text.trim();
        let numbers =
            is_move(text).then(|| Some((text[1..3].parse().ok()?, text[3..].parse().ok()?)));
        match numbers.flatten().filter(|_| digits.size() == 9) {
            Some((index @ 0..81, value @ 0..=9)) if text.len() == 4 => {
                digits.values_mut()[index] = value;
            }
            Some((index @ 0..81, value @ 1..=9)) => {
                let digit = Digit::from_index(usize::from(value) - 1);
                ruled_out.push((Cell::from_index(index, 9), digit));
            }
            _ => {
                let cause = format!("{:?} is not a move of Simple Sudoku", excerpt(text));
                return Ok((Err(Fault::damaged(cause).at(line.number)), end));
            }
        }
    }
    let played = puzzle.clone().with_progress(&digits).map_err(Fault::from);
    let game = played.and_then(|game| marks::without(game, &ruled_out));
    Ok((game.map_err(|fault| fault.at(start.line)), end))
}

/// The candidates that are gone from a position of HoDoKu's library. Its line is
/// `:technique:digits:grid:gone:…`, and `399` there is the 3 of r9c9.
pub(super) fn library_position(line: &str) -> Option<Result<Record, Fault>> {
    let [technique, _, cells, gone, ..] =
        line.trim().strip_prefix(':')?.split(':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    if !technique.starts_with(|symbol: char| symbol.is_ascii_digit())
        || !(73..100).contains(&cells.replace('+', "").len())
    {
        return None;
    }
    let candidate = |item: &str| match *item.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => {
            let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
            Ok((Cell::from_index(9 * row + column, 9), Digit::from_index(digit)))
        }
        _ => Err(Fault::damaged(format_args!(
            "{:?} is not a digit, a row and a column, as HoDoKu lists a candidate that is gone",
            excerpt(item)
        ))),
    };
    let read = || {
        let gone: Vec<_> = gone.split_whitespace().map(candidate).collect::<Result<_, _>>()?;
        let record = line::with_surroundings(line::cells(cells)?, line, line, cells);
        marks::without(record, &gone)
    };
    Some(read())
}
