//! Turning a run of rows into puzzles.

use super::row::{self, Row, Style};
use super::run::{self, Run};
use super::source::{Cursor, Input, Looked};
use super::symbols::{self, Misfit, Symbol};
use super::{Found, line, marks, sheet};
use crate::board::{BoxShape, DigitSet, MAX_SIZE, MIN_SIZE, Puzzle, Rules};
use crate::format::error::Fault;
use crate::format::record::Origin;
use crate::format::{Format, Record};

/// The most empty lines between the parts of one saved game.
const GAP_BETWEEN_PARTS: usize = 5;

/// Whether `rows` are alike enough to be a grid, whole or not.
pub(super) fn is_grid(rows: &[Row]) -> bool {
    let (width, count) = run::usual_width(rows);
    let is_sheet = rows.iter().all(|row| row.style == Style::Sheet);
    rows.len() > 1
        && (is_sheet || 2 * count > rows.len() && (MIN_SIZE..=MAX_SIZE + 1).contains(&width))
}

/// The grids in `rows`, and the first row if it turns out to be their title.
pub(super) fn read(mut rows: Vec<Row>, format: Option<Format>) -> (Option<Row>, Vec<Found>) {
    strip_labels(&mut rows);
    if 2 * rows.iter().filter(|row| row.style == Style::Sheet).count() > rows.len() {
        return sheet::read(rows, format);
    }
    let (size, _) = run::usual_width(&rows);
    let mut title = None;
    if rows.len() % size == 1 && rows[0].is_ruler() {
        rows.remove(0);
    } else if rows.len() % size == 1 && rows[0].cells.len() != size {
        title = Some(rows.remove(0));
    }
    (title, split(&rows, size).into_iter().map(|rows| one(rows, size, format)).collect())
}

/// Drops a first column that only numbers or letters the rows.
fn strip_labels(rows: &mut Vec<Row>) {
    let (width, _) = run::usual_width(rows);
    let has_ruler = rows.len() == width && rows[0].is_ruler() && rows[0].cells.len() <= width;
    let body = &rows[usize::from(has_ruler)..];
    let is_bare_ruler = rows[0].cells.iter().filter(|cell| !cell.is_empty()).count() < width;
    if body.len() + 1 == width
        && (!has_ruler || is_bare_ruler)
        && body.iter().all(|row| row.cells.len() == width)
        && row::counts_up(body.iter().map(|row| row.cells[0].as_str()))
    {
        rows.drain(..usize::from(has_ruler));
        rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
    }
}

/// Cuts `rows` into grids. Where they do not divide evenly, only borders can say which is short.
pub(super) fn split(rows: &[Row], size: usize) -> Vec<&[Row]> {
    let at_borders = |least: usize| {
        let parts: Vec<&[Row]> = rows.chunk_by(|_, row| row.borders_above < least).collect();
        parts.iter().any(|part| part.len() == size).then_some(parts)
    };
    if rows.len().is_multiple_of(size) {
        return rows.chunks(size).collect();
    }
    at_borders(2).or_else(|| at_borders(1)).unwrap_or_else(|| vec![rows])
}

/// The puzzle of one grid's rows.
pub(super) fn one(rows: &[Row], size: usize, format: Option<Format>) -> Found {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
        let cause = match row.cells.len() {
            0 => format!("{:?} is not a row of the grid", crate::names::excerpt(&row.text)),
            cells => format!("the row has {cells} cells, and the grid's other rows have {size}"),
        };
        return Err(Fault::damaged(cause).at(row.line));
    }
    if rows.len() != size {
        let cause = format!(
            "the grid on lines {first} to {last} has {} rows of {size} cells, and needs {size}",
            rows.len()
        );
        return Err(Fault::damaged(cause).at(first));
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(String::as_str).collect();
    let read = if has_candidates(&cells, size, format) {
        marks::grid(&cells, size)
    } else {
        let digits = row::symbols_of(&cells).and_then(|symbols| symbols::grid(&symbols));
        digits.and_then(|digits| line::plain(digits).map_err(|fault| Misfit { row: 0, fault }))
    };
    let mut record = read.map_err(|misfit| misfit.fault.at(rows[misfit.row].line))?;
    if format == Some(Format::Sdx) {
        record.origin = Origin::Givens;
    }
    if let Some(shape) = drawn_boxes(rows) {
        record.puzzle = Puzzle::from_valid(Rules::plain(shape), record.puzzle.givens().clone());
    }
    record.line = Some(first);
    Ok(record)
}

fn has_candidates(cells: &[&str], size: usize, format: Option<Format>) -> bool {
    let is_list = |cell: &&&str| match Symbol::of_cell(cell) {
        Some(Symbol::Number(number)) => usize::from(number) > size.max(9),
        symbol => symbol.is_none(),
    };
    let is_blank =
        |cell: &&str| matches!(Symbol::of_cell(cell), Some(Symbol::Blank | Symbol::Number(0)));
    let lists = cells.iter().filter(is_list).count();
    match format {
        Some(Format::PencilMarks | Format::Sdx) => true,
        Some(_) => false,
        // Among blanks, a list or two is more likely a slip of the finger.
        None => lists > size / 2 || lists > 0 && !cells.iter().any(is_blank),
    }
}

/// The shape of the boxes, if bars mark the same one in every row.
fn drawn_boxes(rows: &[Row]) -> Option<BoxShape> {
    let columns = rows[0].box_columns.filter(|columns| rows.len().is_multiple_of(*columns))?;
    let shape = BoxShape::new(rows.len() / columns, columns).ok()?;
    rows.iter().all(|row| row.box_columns == Some(columns)).then_some(shape)
}

/// The one sound grid after `cursor`, if that is what comes next.
fn next_grid(input: &mut Input, cursor: Cursor) -> Looked<Option<(Record, Run)>> {
    let (_, start) = run::skip_blanks(input, cursor, GAP_BETWEEN_PARTS)?;
    let run = Run::gather(input, start)?;
    let size = run.rows.len();
    Ok((size >= MIN_SIZE).then(|| one(&run.rows, size, None).ok()).flatten().map(|r| (r, run)))
}

/// Adds the `[State]` section that may follow a `[Puzzle]`.
pub(super) fn with_state(
    input: &mut Input,
    puzzle: &Record,
    end: Cursor,
) -> Looked<Option<(Found, Cursor)>> {
    let (_, start) = run::skip_blanks(input, end, GAP_BETWEEN_PARTS)?;
    let Some(line) = input.line(start)? else { return Ok(None) };
    if !line.text.trim().eq_ignore_ascii_case("[state]") {
        return Ok(None);
    }
    Ok(next_grid(input, line.next)?.map(|(state, run)| {
        let game = puzzle.clone().with_progress(&state.digits());
        (game.map_err(|error| Fault::from(error).at(line.number)), run.end)
    }))
}

/// Adds the progress and the candidates that Simple Sudoku copies after a puzzle's givens.
pub(super) fn with_clipboard(
    input: &mut Input,
    puzzle: &Record,
    mut end: Cursor,
) -> Looked<Option<(Found, Cursor)>> {
    let mut game = puzzle.clone();
    for _ in 0..2 {
        let Some((part, run)) = next_grid(input, end)?.filter(|(_, run)| run.starred) else {
            break;
        };
        let digits = part.digits();
        let carries_on = digits.size() == puzzle.puzzle().size()
            && game.digits().digits().all(|(cell, digit)| digits.get(cell) == Some(digit));
        if !carries_on || puzzle.candidates().is_some() {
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
