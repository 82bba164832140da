//! What one line of a text file is, and the cells in it if it is a row of a grid.

use super::marks::{self, Mark};
use super::symbols::{self, Misfit, Symbol, unquote};
use super::{heading, line};
use crate::board::{BoxShape, MAX_SIZE, MIN_SIZE};
use crate::format::Record;
use crate::format::error::Fault;

/// The most cells in a row: the widest grid's, with a label and a stray separator.
const WIDEST: usize = MAX_SIZE + 2;

pub(super) enum Kind {
    Blank,
    Comment,
    /// A name in brackets, in lower case: `[Puzzle]`, or a forum's `[code]`.
    Section(String),
    Border,
    Puzzle(Result<Record, Fault>),
    Row(Row),
    Text,
}

pub(super) fn classify(text: &str, number: u64) -> Kind {
    let folded = symbols::fold(text);
    // DOS ends a file with this control character.
    let trimmed = folded.trim().trim_end_matches('\u{1a}');
    if trimmed.is_empty() && !folded.contains("\t\t\t") {
        return Kind::Blank;
    }
    if is_comment(trimmed) {
        return Kind::Comment;
    }
    if let Some(name) = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'/')
    {
        return Kind::Section(name.to_ascii_lowercase());
    }
    if is_border(trimmed) {
        return Kind::Border;
    }
    if let Some(puzzle) = line::parse(text) {
        return Kind::Puzzle(puzzle);
    }
    match Row::parse(&folded, number).filter(|_| !heading::is_date(trimmed)) {
        Some(row) if row.cells.len() > WIDEST && row.is_empty() => Kind::Blank,
        Some(row) if row.cells.len() > WIDEST => Kind::Puzzle(row.as_puzzle()),
        Some(row) => Kind::Row(row),
        None if trimmed.bytes().all(|byte| b",; \t\"".contains(&byte)) => Kind::Blank,
        None => Kind::Text,
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    // A spreadsheet's errors, such as `#DIV/0!` and `#N/A`, start as comments do.
    if line.starts_with('#') && !line.contains(' ') && sheet_cells(line).is_some() {
        return false;
    }
    if let Some(rest) = line.strip_prefix('#') {
        // `#12` may number a puzzle, or point at the first cell of a row of pencil marks.
        let after = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let is_number = (1..=9).contains(&(rest.len() - after.len()))
            && after.starts_with([' ', '\t', ':', ',', ';']);
        let has_cells = || {
            matches!(line::parse(after), Some(Ok(_)))
                || Row::parse(rest, 0).is_some_and(|row| row.cells.len() >= 9)
        };
        return !(is_number && has_cells());
    }
    let is_fence = line.starts_with("~~~") || line.starts_with("```") && line.len() < 16;
    is_fence || line.starts_with("//") || unquote(line).starts_with("sep=")
}

fn is_border(line: &str) -> bool {
    let has_only = |symbols: &[u8]| line.bytes().all(|byte| symbols.contains(&byte));
    let is_spacer = line.starts_with('|') && line.matches('|').count() <= 4 && has_only(b"| ");
    // Stars and underscores are blanks too, so their number has to rule out a row or a puzzle.
    let could_be_cells = line.len() <= 9
        || BoxShape::for_size(line.len()).is_ok()
        || line.len().isqrt().pow(2) == line.len()
        || line.len().abs_diff(81) < 10;
    is_spacer
        || line.contains(['-', '=']) && has_only(b"-=+|!*.:' ")
        || !could_be_cells && (has_only(b"*") || has_only(b"_"))
}

/// How the cells of a row are told apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// One character each, with nothing between them.
    Solid,
    /// One character each, in groups.
    Grouped,
    /// By spaces, so that a cell may be a number or a list of candidates.
    Spaced,
    /// By tabs, commas, semicolons or bars, so that a cell may be empty.
    Sheet,
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) cells: Vec<String>,
    pub(super) style: Style,
    /// How many cells lie between two bars, if the bars divide the row evenly.
    pub(super) box_columns: Option<usize>,
    pub(super) borders_above: usize,
}

impl Row {
    /// The row on a folded line, or `None` if too little of it is cells.
    pub(super) fn parse(text: &str, line: u64) -> Option<Self> {
        let text = listed(text).unwrap_or(text);
        let (cells, style, box_columns) = match sheet_cells(text) {
            Some(cells) => (cells, Style::Sheet, None),
            None => drawn_cells(text)?,
        };
        Some(Self { line, text: text.trim().into(), cells, style, box_columns, borders_above: 0 })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// Whether it only numbers or letters the columns.
    pub(super) fn is_ruler(&self) -> bool {
        counts_up(self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()))
    }

    /// Reads the row as a whole puzzle.
    pub(super) fn as_puzzle(&self) -> Result<Record, Fault> {
        let mut cells: Vec<&str> = self.cells.iter().map(String::as_str).collect();
        if cells.len().isqrt().pow(2) + 1 == cells.len() {
            cells.pop_if(|cell| cell.is_empty());
        }
        if self.style == Style::Grouped
            && cells.len() > 16
            && cells.len().isqrt().pow(2) == cells.len()
        {
            return Err(Fault::ambiguous(
                "the cells are in uneven groups, so some may be an id or a rating",
            ));
        }
        line::plain(symbols::grid(&symbols_of(&cells)?)?)
    }
}

/// Whether `labels` run 1, 2, 3, or 0, 1, 2, or A, B, C, with or without an `r` or a `c` before.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let value = |label: &str| {
        let bare = label.strip_prefix(['r', 'R', 'c', 'C']).filter(|rest| !rest.is_empty());
        match Symbol::of_cell(bare.unwrap_or(label))? {
            Symbol::Number(number) => Some(number),
            Symbol::Letter(letter) => Some(letter as u8 - b'A'),
            _ => None,
        }
    };
    labels.map(value).collect::<Option<Vec<u8>>>().is_some_and(|values| {
        // Rows lettered on forums skip the I.
        let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == [7, 9];
        values.len() >= MIN_SIZE && values[0] <= 1 && values.windows(2).all(follows)
    })
}

pub(super) fn symbols_of(cells: &[&str]) -> Result<Vec<Symbol>, Misfit> {
    let size = cells.len().isqrt().min(MAX_SIZE);
    let symbol = |(index, cell): (usize, &&str)| {
        Symbol::of_cell(cell).ok_or_else(|| Misfit::cell(index, size, cell))
    };
    cells.iter().enumerate().map(symbol).collect()
}

/// What is between the brackets of one row of a list in a program's source. The first row may have
/// the list's opening before it, as in `board = [[`, and the last its closing.
fn listed(text: &str) -> Option<&str> {
    let (before, rest) = text.rsplit_once('[')?;
    let (cells, after) = rest.split_once(']')?;
    let (before, after) = (before.trim(), after.trim());
    let opens = before.is_empty() || before.ends_with('[') && !before.contains(']');
    let closes = after.bytes().all(|byte| b"]),;".contains(&byte)) || after.starts_with("], dtype");
    (opens && closes).then_some(cells)
}

fn sheet_cells(text: &str) -> Option<Vec<String>> {
    let ruled;
    let (text, separator) =
        match ['\t', ';', ','].into_iter().find(|&s| text.matches(s).count() >= 3) {
            Some(separator) => (text, separator),
            None if text.matches('|').count() >= 5 => {
                ruled = text.trim().replace("||", "|");
                (ruled.strip_prefix('|')?.strip_suffix('|')?, '|')
            }
            None => return None,
        };
    let cells: Vec<&str> = text.split(separator).map(unquote).collect();
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    let sound = filled().filter(|cell| Symbol::of_cell(cell).is_some()).count();
    let spoilt = filled().count() - sound;
    (spoilt == 0 || spoilt == 1 && sound > 0 && separator != '|')
        .then(|| cells.into_iter().map(String::from).collect())
}

fn drawn_cells(text: &str) -> Option<(Vec<String>, Style, Option<usize>)> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;\"`".contains(symbol);
    let boxes: Vec<Vec<&str>> = (text.split(['|', '!']))
        .map(|part| part.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>())
        .filter(|words| !words.is_empty())
        .collect();
    let words = boxes.concat();
    let style = match words.len() {
        0 => return None,
        1 => Style::Solid,
        count if count < MIN_SIZE || is_grouped(&words) => Style::Grouped,
        _ => Style::Spaced,
    };
    let (cells, widths): (Vec<String>, Vec<usize>) = if style == Style::Spaced {
        (words.iter().map(|&word| word.into()).collect(), boxes.iter().map(Vec::len).collect())
    } else {
        let widths = boxes.iter().map(|words| words.concat().chars().count()).collect();
        (words.concat().chars().map(String::from).collect(), widths)
    };
    let is_even = widths.len() > 1 && widths.iter().all(|&width| width > 1 && width == widths[0]);
    are_cells(&cells, style).then(|| (cells, style, is_even.then(|| widths[0])))
}

/// Whether `words` are the boxes of a large grid's row, and not a cell each.
fn is_grouped(words: &[&str]) -> bool {
    words.len() <= 5
        && words.iter().all(|word| word.len() >= 3)
        && !words.iter().all(|word| marks::is_candidate_list(word, words.len()))
        && !words.iter().any(|word| word.starts_with('('))
}

/// Whether nearly all of `cells` are what a row of their number is written with.
fn are_cells(cells: &[String], style: Style) -> bool {
    let size = cells.len();
    let numbered = cells.iter().any(|cell| cell.contains(|symbol| matches!(symbol, '1'..='9')));
    let blanked = cells.iter().any(|cell| matches!(cell.as_str(), "." | "0" | "_" | "*" | "-"));
    let letters = if numbered { size.saturating_sub(9) } else { size };
    let fits = |cell: &&String| match Symbol::of_cell(cell) {
        Some(Symbol::Letter(letter)) => letter == 'X' || usize::from(letter as u8 - b'A') < letters,
        Some(Symbol::Other(_)) => false,
        Some(_) => true,
        None => Mark::parse(cell, size.clamp(9, MAX_SIZE)).is_some() && numbered,
    };
    let strays = size - cells.iter().filter(fits).count();
    // Letters alone are a word, unless they are set out as a row is.
    let is_word = !numbered
        && !blanked
        && !cells.iter().any(|cell| cell.eq_ignore_ascii_case("x"))
        && (style == Style::Grouped || cells.iter().any(|cell| cell.contains(char::is_lowercase)));
    size >= MIN_SIZE && !is_word && strays <= usize::from(size >= 8 && (numbered || blanked))
}
