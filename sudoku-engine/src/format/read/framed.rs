//! A grid in a frame whose blanks are spaces, so that only its place tells which cell a digit is in.

use super::row::{self, Kind, Row, Style};
use super::source::{Cursor, Input, Looked};
use super::symbols;
use crate::board::{MAX_SIZE, MIN_SIZE};

/// The rows of such a grid at `cursor`, and where the last one ends.
pub(super) fn rows(input: &mut Input, mut cursor: Cursor) -> Looked<Option<(Vec<Row>, Cursor)>> {
    let (mut rows, mut borders) = (Vec::<Row>::new(), 0);
    while let Some(line) = input.line(cursor)? {
        cursor = line.next;
        match parse(symbols::fold(&line.text).trim(), line.number) {
            Some(row) if rows.first().is_none_or(|first| first.text.len() == row.text.len()) => {
                rows.push(row);
                borders = 0;
            }
            None if borders == 0 && matches!(row::classify(&line.text, 0), Kind::Border) => {
                borders += 1;
            }
            _ => break,
        }
        if rows.first().is_some_and(|first| first.cells.len() == rows.len()) {
            let has_blanks = rows.iter().flat_map(|row| &row.cells).any(String::is_empty);
            return Ok(has_blanks.then_some((rows, cursor)));
        }
    }
    Ok(None)
}

/// The row of a line such as `|   8   | 9   7 |     2 |`.
fn parse(text: &str, line: u64) -> Option<Row> {
    let boxes: Vec<&str> = text.strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let (width, mut cells) = (boxes[0].len(), Vec::new());
    for part in &boxes {
        let (pairs, b" ") = part.as_bytes().as_chunks() else { return None };
        for pair in pairs {
            cells.push(match *pair {
                [b' ', b' '] => String::new(),
                [b' ', symbol @ (b'1'..=b'9' | b'A'..=b'P')] => char::from(symbol).into(),
                _ => return None,
            });
        }
    }
    let is_even = width > 3 && boxes.len() > 1 && boxes.iter().all(|part| part.len() == width);
    let (text, style, box_columns) = (text.into(), Style::Spaced, Some(width / 2));
    (is_even && (MIN_SIZE..=MAX_SIZE).contains(&cells.len())).then_some(Row {
        line,
        text,
        cells,
        style,
        box_columns,
        borders_above: 0,
    })
}
