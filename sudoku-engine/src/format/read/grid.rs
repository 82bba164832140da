//! Turning a run of rows into puzzles.

use super::row::{self, Row, Style};
use super::symbols::{self, Misfit, Symbol};
use super::{Found, line, marks, run, sheet};
use crate::board::{BoxShape, MAX_SIZE, MIN_SIZE, Puzzle, Rules};
use crate::format::Format;
use crate::format::error::Fault;
use crate::format::record::Origin;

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
