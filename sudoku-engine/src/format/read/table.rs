//! CSV with a header, and a column of puzzles.

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::heading::{self, PUZZLE_NAMES};
use super::row::{self, Kind};
use super::source::{Cursor, Input, Line, Looked};
use super::{Next, Options, Shelf, json, line, marks, run, symbols};
use crate::format::error::Fault;
use crate::format::write::csv_header;
use crate::format::{Field, MAX_RECORD_BYTES, Record, needs_apostrophe};
use crate::names::excerpt;

/// The most lines that one quoted field may span.
const MOST_LINES: usize = 200;

#[derive(Debug)]
enum Column {
    Field(Field),
    Progress,
    Candidates,
    Other,
}

#[derive(Debug)]
pub(super) struct Table {
    splitter: Splitter,
    header: String,
    /// Each column's name as a key, and what it holds.
    columns: Vec<(String, Column)>,
    puzzle: usize,
    /// Whether the column of puzzles was detected, not named by the caller.
    is_guessed: bool,
    /// Whether it has every column that we write. There a puzzle states any rules that it has.
    is_ours: bool,
    /// Whether it is quoted as in an email. If not, a `>` belongs to its field.
    is_quoted: bool,
}

#[derive(Debug)]
struct Splitter(csv_core::Reader);

impl Splitter {
    fn new(separator: u8) -> Self {
        Self(ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build())
    }

    /// The fields of `row`, or `None` if it ends inside quotes.
    fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let row = format!("{row}\n");
        let (mut rest, mut field, mut fields) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        self.0.reset();
        loop {
            let (result, read, written) = self.0.read_field(rest, &mut field);
            let ReadFieldResult::Field { record_end } = result else { return None };
            fields.push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
            if record_end {
                return Some(fields);
            }
            rest = &rest[read..];
        }
    }
}

impl Table {
    /// The table that `header` begins, if it and the row under it look like one.
    pub(super) fn detect(
        input: &mut Input,
        header: &Line,
        options: &Options,
    ) -> Looked<Option<Self>> {
        let count = |separator: &u8| header.text.bytes().filter(|byte| byte == separator).count();
        let separator = b"|;\t,".iter().copied().max_by_key(count).unwrap_or(b',');
        if count(&separator) == 0 && options.column.is_none() {
            return Ok(None);
        }
        let mut splitter = Splitter::new(separator);
        let Some(names) = splitter.split(&header.text) else { return Ok(None) };
        let keys: Vec<String> = names.iter().map(|name| heading::key(name)).collect();
        let place = |name: &str| keys.iter().position(|key| key == name);

        let is_ours = csv_header().trim_end().split(',').all(|name| place(name).is_some());
        let puzzle = if let Some(name) = &options.column {
            place(&heading::key(name))
        } else if is_ours {
            place("puzzle")
        } else {
            let named: Vec<usize> = PUZZLE_NAMES.iter().filter_map(|name| place(name)).collect();
            let (_, start) = run::skip_blanks(input, header.next, MOST_LINES)?;
            match input.line(start)? {
                Some(first) => puzzle_column(&mut splitter, &first, &named, keys.len()),
                None => named.first().copied(),
            }
        };
        let column = |key: String| {
            let column = match key.as_str() {
                "progress" => Column::Progress,
                "candidates" => Column::Candidates,
                key => heading::field_named(key).map_or(Column::Other, Column::Field),
            };
            (key, column)
        };
        Ok(puzzle.map(|puzzle| Self {
            splitter,
            header: header.text.clone(),
            columns: keys.into_iter().map(column).collect(),
            puzzle,
            is_guessed: options.column.is_none(),
            is_ours,
            is_quoted: header.is_quoted,
        }))
    }

    fn line(&self, input: &mut Input, cursor: Cursor) -> Looked<Option<Line>> {
        if self.is_quoted { input.line(cursor) } else { input.line_as_written(cursor) }
    }

    /// Reads one row.
    pub(super) fn step(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<Next> {
        let start = input.here();
        let Some(line) = self.line(input, start)? else { return Ok(Next::End) };
        if line.too_long {
            shelf.put_at(Err(Fault::too_long("row")), line.number);
            return Ok(Next::SkipTo(b'\n'));
        }
        let is_filler = line.text.chars().all(|c| c.is_whitespace() || ",;|\"".contains(c));
        if is_filler || line.text.trim_start_matches('\u{feff}') == self.header {
            input.advance(line.next);
            return Ok(Next::Same);
        }
        let (fields, end) = self.fields(input, &line)?;
        let record = fields.and_then(|fields| self.record(&fields));
        if record.is_ok() || !row::is_comment(line.text.trim()) {
            shelf.put_at(record, line.number);
        }
        input.advance(end);
        Ok(Next::Same)
    }

    /// The fields of the row that starts with `first`, and where it ends.
    fn fields(
        &mut self,
        input: &mut Input,
        first: &Line,
    ) -> Looked<(Result<Vec<String>, Fault>, Cursor)> {
        if let Some(fields) = self.splitter.split(&first.text) {
            return Ok((Ok(fields), first.next));
        }
        let (mut text, mut end) = (first.text.clone(), first.next);
        let unclosed = |within: &str| {
            let cause = format!("a quote in the row is not closed{within}");
            Ok((Err(Fault::damaged(cause)), first.next))
        };
        let mut has_rows = false;
        for _ in 1..MOST_LINES {
            let Some(next) = self.line(input, end)?.filter(|next| !next.too_long) else {
                return unclosed("");
            };
            // A stray quote must not swallow the rows after it. Our own text may look like a row,
            // but then its quotes pair up.
            has_rows |= self.is_row(&next.text);
            if has_rows && !self.is_ours {
                return unclosed("");
            }
            if next.next.offset > MAX_RECORD_BYTES + 1 {
                return unclosed(&format!(" within {MAX_RECORD_BYTES} bytes"));
            }
            text.extend(["\n", &next.text]);
            end = next.next;
            // Each line starts inside quotes, so it alone says whether the row ends.
            if self.splitter.split(&format!("\"{}", next.text)).is_some()
                && let Some(fields) = self.splitter.split(&text)
            {
                let is_whole =
                    fields.len() == self.columns.len() && text.matches('"').count() % 2 == 0;
                return if has_rows && !is_whole { unclosed("") } else { Ok((Ok(fields), end)) };
            }
        }
        unclosed(&format!(" within {MOST_LINES} lines"))
    }

    /// Whether `text` is a row in its own right, and not the end of a quoted field.
    fn is_row(&mut self, text: &str) -> bool {
        if text.matches('"').count() % 2 == 1 && !text.trim_start_matches("\"\"").starts_with('"') {
            return false;
        }
        let fields =
            self.splitter.split(text).or_else(|| self.splitter.split(&format!("{text}\"")));
        fields.is_some_and(|fields| {
            fields.len() > self.puzzle
                && fields.len() > 1
                && line::parse_alone(&fields[self.puzzle]).is_ok()
        })
    }

    fn record(&mut self, fields: &[String]) -> Result<Record, Fault> {
        let (used, expected) = (fields.iter().rposition(|f| !f.is_empty()), self.columns.len());
        let text = fields.get(self.puzzle).map_or("", String::as_str);
        let read = if text.starts_with('{') { json::parse(text) } else { line::parse_alone(text) };
        if used.is_some_and(|last| last >= expected) && (read.is_err() || self.puzzle > 0) {
            return Err(Fault::damaged(format_args!(
                "the row has {} fields, and the header has {expected}",
                fields.len()
            )));
        }
        let mut record = read?;
        if self.is_guessed
            && record.is_full()
            && let Some(place) = self.puzzle_of(&record, fields)
        {
            (self.puzzle, self.is_guessed) = (place, false);
            return self.record(fields);
        }
        record.is_called_classic = self.is_ours;
        if has_lost_digits(text) {
            return Err(Fault::damaged(
                "the puzzle is all zeros after about 15 digits, as when a spreadsheet has rounded \
                 it: import the column as text",
            ));
        }
        for (place, ((key, column), text)) in self.columns.iter().zip(fields).enumerate() {
            let text =
                text.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).unwrap_or(text);
            record = match column {
                _ if text.is_empty() || place == self.puzzle => record,
                Column::Field(field) => record.with_field(*field, text),
                Column::Progress if record.puzzle().variant().has_grids() => {
                    record.with_progress(&text.parse().map_err(Fault::damaged)?)?
                }
                Column::Progress => record.with_progress(&line::parse_alone(text)?.digits())?,
                Column::Candidates => marks::with_lists(record, text.split_whitespace())?,
                Column::Other if heading::says_classic(key, text) => {
                    record.is_called_classic = true;
                    record
                }
                Column::Other if heading::is_rule(key, text) => {
                    return Err(Fault::unsupported(format_args!(
                        "the column {:?} gives the puzzle a rule, {:?}; give a variant as JSON",
                        excerpt(key),
                        excerpt(text)
                    )));
                }
                Column::Other if self.is_second_puzzle(key, text, fields) => {
                    return Err(Fault::damaged(format_args!(
                        "the column {:?} has another puzzle; name the column to read",
                        excerpt(key)
                    )));
                }
                Column::Other => record,
            };
        }
        Ok(record)
    }

    /// The column with the puzzle of `solution`, which has a name that is likelier for a puzzle.
    fn puzzle_of(&self, solution: &Record, fields: &[String]) -> Option<usize> {
        self.columns.iter().zip(fields).position(|((_, column), text)| {
            matches!(column, Column::Other) && line::is_puzzle_of(solution, text)
        })
    }

    /// Whether a field that would be passed over is a puzzle, in a table whose column was guessed.
    /// A mask or a partial solution has a name that is unlike the puzzle's.
    fn is_second_puzzle(&self, key: &str, text: &str, fields: &[String]) -> bool {
        let stem = |key: &str| key.trim_end_matches(char::is_numeric).to_owned();
        self.is_guessed
            && line::is_another_puzzle(text, &fields[self.puzzle])
            && stem(key) == stem(&self.columns[self.puzzle].0)
    }
}

/// The column of puzzles, going by the columns that are `named` like one and by the `first` row.
fn puzzle_column(
    splitter: &mut Splitter,
    first: &Line,
    named: &[usize],
    width: usize,
) -> Option<usize> {
    let Some(fields) = splitter.split(&first.text) else { return named.first().copied() };
    let folded: Vec<_> = fields.iter().map(|field| symbols::fold(field)).collect();
    let words: Vec<&str> = folded.iter().map(|field| symbols::unquote(field)).collect();
    let is_long = |place: &usize| words.get(*place).is_some_and(|word| word.len() >= 16);
    let found = line::choose(&words, true).and_then(|word| words.iter().position(|&w| w == word));
    let is_grid_row =
        matches!(row::classify(&first.text, 0), Kind::Row(row) if row.cells.len() >= 4);
    if is_grid_row && found.is_none() || words.len() < 2 {
        return None;
    }
    // A column called "puzzle" may only number them, but an empty one is a puzzle that is missing.
    let is_number = |place: &usize| words.len() == width && words[*place].parse::<u32>().is_ok();
    (named.iter().copied().find(is_long))
        .or_else(|| {
            named.iter().copied().find(|place| !is_number(place) && words.len() + 1 >= width)
        })
        .or(found.filter(|_| words.len() == width))
}

/// Whether `text` has as many significant digits as a floating-point number, and then only zeros.
fn has_lost_digits(text: &str) -> bool {
    text.len() > 60
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && (12..=17).contains(&text.trim_end_matches('0').len())
}
