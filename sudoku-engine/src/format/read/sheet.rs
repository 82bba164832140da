//! Grids from a spreadsheet, where an empty row or column may be part of the grid or a margin.

use super::row::Row;
use super::symbols::Symbol;
use super::{Found, grid, run};
use crate::board::BoxShape;
use crate::format::Format;
use crate::format::error::Fault;

/// The grids in `rows`, and the first row if it turns out to be their title.
pub(super) fn read(mut rows: Vec<Row>, format: Option<Format>) -> (Option<Row>, Vec<Found>) {
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else { return (None, vec![]) };
    let (width, _) = run::usual_width(&rows);
    let has_words = rows[first].cells.iter().any(|cell| Symbol::of_cell(cell).is_none());
    let may_be_heading = has_words || rows[first].is_ruler();
    let size = size(&rows[first + usize::from(may_be_heading)..], width);

    let mut title = None;
    if may_be_heading && starts(&rows, size).is_empty() && rows.len() > first + size {
        title = rows.drain(..=first).next_back().filter(|_| has_words);
    }
    let line = rows[0].line;
    if let Err(fault) = trim_margins(&mut rows, width, size) {
        return (title, vec![Err(fault.at(line))]);
    }
    let is_double_spaced = rows.windows(2).all(|pair| pair[0].is_empty() || pair[1].is_empty());
    if is_double_spaced && rows.iter().filter(|row| !row.is_empty()).count().is_multiple_of(size) {
        rows.retain(|row| !row.is_empty());
    }
    let found = match &starts(&rows, size)[..] {
        [only] => only.iter().map(|&at| grid::one(&rows[at..at + size], size, format)).collect(),
        [] => {
            if rows.len() > size {
                rows.retain(|row| !row.is_empty());
            }
            let parts = if rows.is_empty() { vec![] } else { grid::split(&rows, size) };
            parts.into_iter().map(|rows| grid::one(rows, size, format)).collect()
        }
        [early, late, ..] => {
            let read = |&at: &usize| match late.contains(&at) {
                true => grid::one(&rows[at..at + size], size, format),
                false => Err(margin_in_doubt("row").at(rows[at].line)),
            };
            early.iter().map(read).collect()
        }
    };
    (title, found)
}

fn margin_in_doubt(what: &str) -> Fault {
    Fault::ambiguous(format_args!(
        "an empty {what} at either edge could be part of the grid: \
         delete the spare one, or put 0 in a blank cell of the other"
    ))
}

/// The columns from the first that has anything in it to the last.
fn used_columns(rows: &[Row]) -> std::ops::Range<usize> {
    let filled = |cell: &String| !cell.is_empty();
    let first = rows.iter().filter_map(|row| row.cells.iter().position(filled)).min();
    let last = rows.iter().filter_map(|row| row.cells.iter().rposition(filled)).max();
    first.unwrap_or(0)..last.map_or(0, |last| last + 1)
}

/// The side of the grid, which is less than `width` if there are margins.
fn size(rows: &[Row], width: usize) -> usize {
    let is_large = |cell: &String| match Symbol::of_cell(cell) {
        Some(Symbol::Number(number)) => number > 9,
        symbol => matches!(symbol, Some(Symbol::Letter(_))),
    };
    let needs_more =
        rows.iter().flat_map(|row| &row.cells).filter(|cell| is_large(cell)).count() > 1;
    let used = used_columns(rows).len();
    if width > 9 && used <= 9 && !needs_more {
        return 9;
    }
    (used..=width).rfind(|&size| BoxShape::for_size(size).is_ok()).unwrap_or(width)
}

fn trim_margins(rows: &mut [Row], width: usize, size: usize) -> Result<(), Fault> {
    let used = used_columns(rows);
    if width > size && used.len() <= size && used.end <= width {
        let left = used.end.saturating_sub(size);
        if left != used.start.min(width - size) {
            return Err(margin_in_doubt("column"));
        }
        for row in rows.iter_mut().filter(|row| row.cells.len() >= left + size) {
            row.cells = row.cells.drain(left..left + size).collect();
        }
    }
    for row in rows {
        // An empty row fits any width, and a stray separator adds no cell.
        if row.cells.iter().skip(size).all(String::is_empty)
            && (row.cells.len() > size || row.is_empty() && !row.cells.is_empty())
        {
            row.cells.resize(size, String::new());
        }
    }
    Ok(())
}

/// Up to two ways to cut `rows` into whole grids with only empty rows between them, each as the
/// rows where its grids start.
fn starts(rows: &[Row], size: usize) -> Vec<Vec<usize>> {
    let empty: Vec<bool> = rows.iter().map(Row::is_empty).collect();
    let can_start = |at: usize| empty.get(at..at + size).is_some_and(|rows| rows.contains(&false));
    // How many ways there are from each row on.
    let mut ways = vec![0_u8; rows.len() + 1];
    ways[rows.len()] = 1;
    for at in (0..rows.len()).rev() {
        let skipping = if empty[at] { ways[at + 1] } else { 0 };
        let starting = if can_start(at) { ways[at + size] } else { 0 };
        ways[at] = (skipping + starting).min(2);
    }
    let follow = |eager: bool| {
        let (mut starts, mut at) = (Vec::new(), 0);
        while at < rows.len() {
            let may_skip = empty[at] && ways[at + 1] > 0;
            if can_start(at) && ways[at + size] > 0 && (eager || !may_skip) {
                starts.push(at);
                at += size;
            } else {
                at += 1;
            }
        }
        starts
    };
    [true, false].into_iter().take(ways[0].into()).map(follow).collect()
}
