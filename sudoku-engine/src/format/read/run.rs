//! Finding the rows that belong together, through borders and empty lines.

use super::row::{self, Kind, Row, Style};
use super::source::{Cursor, Input, Looked};
use super::{framed, symbols};
use crate::format::MAX_RECORD_BYTES;

/// After this many rows with no break, the grids so far are taken as they stand.
const MOST_ROWS: usize = 2048;
/// The most empty lines inside one grid.
const WIDEST_GAP: usize = 3;

/// Rows that follow one another: one grid, or several with nothing between them.
#[derive(Debug)]
pub(super) struct Run {
    pub(super) rows: Vec<Row>,
    pub(super) end: Cursor,
    /// The corner of its border, if that is Simple Sudoku's `*` or HoDoKu's `.`.
    pub(super) corner: Option<char>,
    pub(super) bordered: bool,
}

/// The number of cells in most of `rows`, and how many rows have it.
pub(super) fn usual_width(rows: &[Row]) -> (usize, usize) {
    let mut counts = [0; 32];
    rows.iter().for_each(|row| counts[row.cells.len().min(31)] += 1);
    let usual = (1..32).max_by_key(|&width| (counts[width], width == 9)).unwrap_or(9);
    (usual, counts[usual])
}

/// Whether `rows` are 4×4 puzzles, one a line, and not the rows of a 16×16.
pub(super) fn are_small_puzzles(rows: &[Row]) -> bool {
    let is_small = |row: &&Row| {
        row.cells.iter().all(|cell| cell.len() < 2 && ".0_*-xX1234".contains(cell.as_str()))
    };
    let is_lettered = |row: &&Row| row.cells.iter().all(|cell| ".ABCD".contains(cell.as_str()));
    usual_width(rows).0 == 16
        && (rows.len() == 1 || rows.iter().all(|row| row.style == Style::Solid))
        && 2 * rows.iter().filter(|row| is_small(row) || is_lettered(row)).count() >= rows.len()
}

impl Run {
    /// The run that starts at `start`, which has no rows if no row comes after any borders there.
    pub(super) fn gather(input: &mut Input, start: Cursor) -> Looked<Self> {
        if let Some((rows, end)) = framed::rows(input, start)? {
            return Ok(Self { rows, end, corner: None, bordered: true });
        }
        let mut run = Self::paragraph(input, start)?;
        let mut widest_gap = WIDEST_GAP;
        while run.rows_wanted() > 0 && !run.is_small_puzzles() && run.has_room() {
            let (gap, after) = skip_blanks(input, run.end, widest_gap)?;
            let joined =
                if gap == 0 { run.join_over_text(input)? } else { run.join(input, after)? };
            if !joined {
                break;
            }
            // Bands are all the same way apart, and grids are further apart than bands.
            widest_gap = if gap == 0 { widest_gap } else { gap };
        }
        Ok(run)
    }

    /// The rows from `start` to the first line that is neither a row nor a border.
    fn paragraph(input: &mut Input, start: Cursor) -> Looked<Self> {
        let mut run = Self { rows: Vec::new(), end: start, corner: None, bordered: false };
        let (mut dashes, mut borders_above) = (Vec::new(), 0);
        while !run.can_stop(input)
            && let Some(line) = input.line(run.end)?.filter(|line| !line.too_long)
        {
            match row::classify(&line.text, line.number) {
                Kind::Row(row) => {
                    run.rows.push(Row { borders_above: std::mem::take(&mut borders_above), ..row });
                }
                Kind::Border => {
                    let border = symbols::fold(&line.text);
                    let corner = border.trim_start().split_once('-').map(|(corner, _)| corner);
                    run.corner = run.corner.or(match corner {
                        Some("*") => Some('*'),
                        Some(".") => Some('.'),
                        _ => None,
                    });
                    run.bordered = true;
                    borders_above += 1;
                    dashes.extend(Row::parse(&border, line.number));
                }
                _ => break,
            }
            run.end = line.next;
        }
        run.restore_dashes(dashes);
        Ok(run)
    }

    /// In a grid whose blanks are dashes, an empty row looks like a border.
    fn restore_dashes(&mut self, mut dashes: Vec<Row>) {
        let (width, _) = usual_width(&self.rows);
        if self.rows_wanted() > 0 && self.rows.iter().any(|row| row.text.contains('-')) {
            dashes.retain(|row| row.cells.len() == width && row.cells.iter().all(|c| c == "-"));
            self.rows.append(&mut dashes);
            self.rows.sort_by_key(|row| row.line);
        }
    }

    fn has_room(&self) -> bool {
        self.end.offset < MAX_RECORD_BYTES
    }

    fn can_stop(&self, input: &Input) -> bool {
        let may_stop =
            self.rows.len() >= MOST_ROWS || input.is_waiting_at(self.end) && !self.is_starred();
        !self.has_room()
            || may_stop
                && !self.rows.is_empty()
                && (self.rows_wanted() == 0 || self.is_small_puzzles())
    }

    /// Simple Sudoku's grids come in threes, so even a live input is expected to go on.
    pub(super) fn is_starred(&self) -> bool {
        self.corner == Some('*')
    }

    pub(super) fn is_small_puzzles(&self) -> bool {
        !self.bordered && are_small_puzzles(&self.rows)
    }

    /// How many more rows would complete the last grid.
    fn rows_wanted(&self) -> usize {
        let (width, _) = usual_width(&self.rows);
        self.rows.len().next_multiple_of(width) - self.rows.len()
    }

    /// Takes in the paragraph at `start`, if it is more of the same grid.
    fn join(&mut self, input: &mut Input, start: Cursor) -> Looked<bool> {
        let next = Self::paragraph(input, start)?;
        let (width, wanted) = (usual_width(&self.rows).0, self.rows_wanted());
        let is_border = next.rows.is_empty() && next.bordered;
        let fits = !next.rows.is_empty()
            && (next.rows.len() <= wanted || next.rows.len() % width == wanted)
            && next.rows.len() != width
            && usual_width(&next.rows).0 == width;
        if fits || is_border {
            self.append(next);
        }
        Ok(fits || is_border)
    }

    /// Takes in a line of text and the rows after it, if the text stands where one row is missing.
    fn join_over_text(&mut self, input: &mut Input) -> Looked<bool> {
        let Some(line) = input.line(self.end)?.filter(|line| !line.too_long) else {
            return Ok(false);
        };
        let is_comment = match row::classify(&line.text, line.number) {
            Kind::Comment => true,
            Kind::Text => false,
            _ => return Ok(false),
        };
        if is_comment {
            return self.join(input, line.next);
        }
        let next = Self::paragraph(input, line.next)?;
        let rest = next.rows.len() % usual_width(&self.rows).0;
        let fits = rest > 0 && rest + 1 == self.rows_wanted();
        if fits {
            let (text, cells) = (line.text, Vec::new());
            self.rows.push(Row { line: line.number, text, cells, ..self.rows[0].clone() });
            self.append(next);
        }
        Ok(fits)
    }

    fn append(&mut self, mut next: Self) {
        self.rows.append(&mut next.rows);
        self.end = next.end;
        self.corner = self.corner.or(next.corner);
        self.bordered |= next.bordered;
    }
}

/// Passes at most `most` empty lines, and says how many there were.
pub(super) fn skip_blanks(
    input: &mut Input,
    mut cursor: Cursor,
    most: usize,
) -> Looked<(usize, Cursor)> {
    let mut count = 0;
    while count < most
        && cursor.offset < MAX_RECORD_BYTES
        && let Some(line) = input.line(cursor)?.filter(|line| !line.too_long)
        && matches!(row::classify(&line.text, line.number), Kind::Blank)
    {
        (count, cursor) = (count + 1, line.next);
    }
    Ok((count, cursor))
}
