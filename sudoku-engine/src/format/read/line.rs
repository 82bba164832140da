//! A whole puzzle on one line, among ids, ratings, solutions and comments.

use super::symbols::{self, Symbol, unquote};
use super::{json, marks, save};
use crate::board::{Grid, MAX_SIZE, Puzzle, Rules};
use crate::format::error::Fault;
use crate::format::link::{self, Link};
use crate::format::record::Origin;
use crate::format::{Field, Record, packed, solo};
use crate::names::excerpt;

/// The cells of the smallest puzzle.
const SHORTEST: usize = 16;
/// No title has a word this long, so it is a damaged puzzle whatever its symbols are.
const NEVER_A_WORD: usize = 60;

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:|#/=&\"'`()[]".contains(symbol)
}

/// The puzzle on `line`, or `None` if nothing there is even a damaged one.
pub(super) fn parse(line: &str) -> Option<Result<Record, Fault>> {
    if let Some((word, after)) = line.split_at_checked(81)
        && after.len() < SHORTEST
        && (after.is_empty() || after.starts_with(is_separator))
        && let Some(record) = classic(word)
    {
        return Some(Ok(with_surroundings(record, line, line, word)));
    }
    if let Some(record) = linked(line) {
        return Some(record);
    }
    if let Some(position) = save::library_position(line) {
        return Some(position);
    }
    let folded = symbols::fold(line);
    if let Some(id) = folded.split_whitespace().map(unquote).find(|word| solo::is_id(word)) {
        return Some(solo_id(id).map(|record| with_surroundings(record, line, &folded, id)));
    }
    let has_address = folded.contains("://");
    let parts = folded.split(|symbol| is_separator(symbol) || has_address && symbol == '?');
    let words: Vec<&str> = parts.filter(|word| !word.is_empty()).collect();
    if words.iter().all(|word| Symbol::of_cell(word).is_some()) {
        return None;
    }
    if let Some(joined) = join_rows(&words) {
        return Some(cells(&joined));
    }
    let chosen = choose(&words, has_address)?;
    // A 16×16 or a 25×25 has rows that are this long.
    if words.len() == 1 && chosen.len() <= MAX_SIZE && !is_rounded(chosen) {
        return None;
    }
    if words.len() > 1 && words.iter().any(|word| word.len() == chosen.len() && is_map(word)) {
        return Some(Err(Fault::unsupported(
            "the line has a map of jigsaw regions; give a jigsaw as JSON or as a Solo ID",
        )));
    }
    if words.iter().any(|word| is_another_puzzle(word, chosen)) {
        return Some(Err(Fault::damaged(
            "the line has more than one puzzle; put each on a line of its own",
        )));
    }
    let read = cells(chosen);
    // In "Exported 20240115123045123", the number is not a damaged 4×4.
    let is_label = chosen.len() <= MAX_SIZE
        && chosen.bytes().all(|byte| byte.is_ascii_digit())
        && words[0].starts_with(char::is_alphabetic);
    if is_label && read.is_err() {
        return None;
    }
    Some(read.map(|record| with_surroundings(record, line, &folded, chosen)))
}

/// A puzzle that has a string to itself, as in a table or in JSON.
pub(super) fn parse_alone(text: &str) -> Result<Record, Fault> {
    if let Some(record) = classic(text) {
        return Ok(record);
    }
    if let Some(record) = linked(text).or_else(|| link::short_link(text).map(Err)) {
        return record;
    }
    let folded = symbols::fold(text);
    let folded = unquote(&folded);
    if solo::is_id(folded) {
        return solo_id(folded);
    }
    if folded.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
        // Without escapes, a list cannot hold text that holds a list, and so on without end.
        && !folded.contains('\\')
    {
        return json::parse(folded);
    }
    let words: Vec<&str> = folded.split(is_separator).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => Err(Fault::damaged("the puzzle is missing")),
        [word] => cells(word),
        [.., last] if is_rounded(last) => cells(last),
        _ => match join_rows(&words) {
            Some(joined) => cells(&joined),
            None => super::row::Row::parse(folded, 0).ok_or_else(|| no_puzzle(text))?.as_puzzle(),
        },
    }
}

/// The puzzle of a link or of ISS text. A link after a puzzle is only a remark on it.
fn linked(line: &str) -> Option<Result<Record, Fault>> {
    if link::begins_iss(line) {
        return Some(link::read_iss(line));
    }
    let link = Link::find(line).filter(|link| !matches!(parse(link.before), Some(Ok(_))))?;
    let is_edge = |symbol: char| is_separator(symbol) || "<>".contains(symbol);
    Some(link.read().map(|(record, after)| {
        (record.with_field(Field::Id, link.before.trim_matches(is_edge)))
            .with_field(Field::Comment, after.trim_matches(is_edge))
    }))
}

/// Whether `text` is too much like a line of cells to be anything else, sound or not.
pub(super) fn is_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&symbol| symbols::is_common(symbol)).count();
    cells >= NEVER_A_WORD && 5 * cells >= 4 * text.len()
}

/// Whether `text` is the puzzle that `solution` solves, or a damaged one that may be.
pub(super) fn is_puzzle_of(solution: &Record, text: &str) -> bool {
    parse_alone(text).map_or_else(|_| is_like_a_puzzle(text), |puzzle| solution.completes(&puzzle))
}

/// The commonest kind of word, read without the general search: 81 digits and dots.
fn classic(word: &str) -> Option<Record> {
    let mut row = [0; 81];
    packed::line_to_row(word.as_bytes().try_into().ok()?, &mut row)
        .then(|| Record::new(Puzzle::from_valid(Rules::classic(), Grid::from_valid(9, row))))
}

pub(super) fn no_puzzle(text: &str) -> Fault {
    link::short_link(text).unwrap_or_else(|| {
        Fault::damaged(format_args!("{:?} is not a puzzle", excerpt(text.trim())))
    })
}

pub(super) fn solo_id(id: &str) -> Result<Record, Fault> {
    let mut record = Record::new(solo::parse(id)?);
    record.origin = Origin::Rules;
    Ok(record)
}

/// The cells of a puzzle whose rows or bands are set apart on its line.
fn join_rows(words: &[&str]) -> Option<String> {
    let length = words.first()?.len();
    let (cells, size) = (length * words.len(), (length * words.len()).isqrt());
    let is_grid = size * size == cells
        && size >= 6
        && words.len() > 1
        && (length == size || size == 9 && matches!(length, 3 | 27))
        && words.iter().all(|word| word.len() == length && has_cell_symbols(word, cells))
        && !words.iter().all(|word| marks::is_candidate_list(word, words.len()));
    is_grid.then(|| words.concat())
}

/// The word that is the puzzle, sound or not: the first of the long ones, so that a damaged puzzle
/// is never passed over for the solution beside it.
pub(super) fn choose<'a>(words: &[&'a str], has_address: bool) -> Option<&'a str> {
    let is_puzzle = |word: &&str| {
        let length = length(word);
        length >= SHORTEST && has_cell_symbols(word, length)
            || length >= NEVER_A_WORD && (!has_address || is_packed(word))
    };
    let puzzles = || words.iter().copied().filter(is_puzzle);
    let longest = puzzles().map(length).max().unwrap_or(0);
    let is_long = |word: &&str| is_puzzle(word) && 4 * length(word) >= 3 * longest;
    let first = words.iter().copied().find(|word| is_rounded(word) || is_long(word))?;
    let is_blank = |byte: u8| matches!(byte, b'.' | b'0');
    let is_solved_by_first = |word: &&str| {
        word.len() == first.len()
            && word.bytes().any(is_blank)
            && word.bytes().zip(first.bytes()).all(|(a, b)| !is_blank(b) && (a == b || is_blank(a)))
    };
    Some(puzzles().find(is_solved_by_first).unwrap_or(first))
}

/// Whether `word` is a puzzle too, and neither the progress nor the solution of `puzzle`. Short
/// words are left alone, because ids look like them.
pub(super) fn is_another_puzzle(word: &str, puzzle: &str) -> bool {
    let is_blank = |byte: u8| matches!(byte, b'.' | b'0' | b'_' | b'*');
    word.len() == puzzle.len()
        && word.len() >= NEVER_A_WORD
        && 4 * word.bytes().filter(|&byte| is_blank(byte)).count() >= word.len()
        && word.bytes().zip(puzzle.bytes()).any(|(a, b)| !is_blank(b) && a != b)
        && cells(word).is_ok()
}

/// How many cells `word` has. A `+` marks the next digit as the player's.
fn length(word: &str) -> usize {
    word.chars().filter(|&symbol| symbol != '+').count()
}

/// Whether most of `word` is what a grid of so many `cells` is written with.
fn has_cell_symbols(word: &str, cells: usize) -> bool {
    let lettered = !word.contains(|symbol| matches!(symbol, '1'..='9'));
    let letters = match cells.isqrt() {
        size if lettered => size,
        size => size.saturating_sub(9),
    };
    let fits = |symbol: char| match Symbol::of_char(symbol) {
        Symbol::Letter(letter) => letter == 'X' || usize::from(letter as u8 - b'A') < letters,
        Symbol::Other(symbol) => symbol == '+',
        _ => true,
    };
    let is_rule = word.bytes().all(|byte| matches!(byte, b'-' | b'+' | b'*')) && word.contains('-');
    !is_rule && 5 * word.chars().filter(|&symbol| fits(symbol)).count() >= 4 * word.chars().count()
}

/// Whether `word` is a long number as a spreadsheet shows it, such as `4.3E+78` or `430…300.0`.
fn is_rounded(word: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let with_exponent = word.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let signed = exponent.strip_prefix('+');
        let exponent = signed.or(Some(exponent).filter(|_| mantissa.contains('.')));
        is_digits(whole)
            && is_digits(fraction)
            && exponent.and_then(|digits| digits.parse().ok()).is_some_and(|n: u8| n >= 14)
            && mantissa.len() < 90
    });
    with_exponent
        || word.strip_suffix(".0").is_some_and(|whole| whole.len() > 30 && is_digits(whole))
}

/// Whether `word` has two symbols for each of 81 cells, as SudokuWiki packs a board.
fn is_packed(word: &str) -> bool {
    let cells = word.strip_prefix("S9B").unwrap_or(word);
    cells.len() == 162
        && cells.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && cells.contains(char::is_alphabetic)
}

/// Whether `word` gives each cell one of a jigsaw's regions, which unlike a solution's digits
/// repeat along a row.
fn is_map(word: &str) -> bool {
    let (bytes, size) = (word.as_bytes(), word.len().isqrt());
    let count = |byte: &u8| bytes.iter().filter(|&other| other == byte).count();
    size * size == bytes.len()
        && size <= MAX_SIZE
        && bytes.windows(2).filter(|pair| pair[0] == pair[1]).count() > size
        && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() && count(byte) == size)
}

/// The puzzle of one word.
pub(super) fn cells(word: &str) -> Result<Record, Fault> {
    if is_rounded(word) {
        return Err(Fault::damaged(format_args!(
            "{} is a puzzle that a spreadsheet turned into a number, which loses cells: \
             import the column as text",
            excerpt(word)
        )));
    }
    if is_packed(word) {
        return Err(Fault::unsupported(
            "this is SudokuWiki's packed form of a board: export it there as 81 digits",
        ));
    }
    // A 4×4 sukaku is as long as an 8×8 puzzle, so it is read only where the format is named.
    if let Some(size) = marks::sukaku_size(word).filter(|&size| size > 4) {
        return marks::sukaku(word, size);
    }
    let (mut symbols, mut written) = (Vec::with_capacity(word.len()), Vec::new());
    let mut rest = word.chars().peekable();
    while let Some(symbol) = rest.next() {
        match rest.peek() {
            Some('1'..='9') if symbol == '+' => written.push(symbols.len()),
            _ => symbols.push(Symbol::of_char(symbol)),
        }
    }
    if symbols.len() < SHORTEST && !word.chars().all(symbols::is_common) {
        return Err(no_puzzle(word));
    }
    let digits = symbols::grid(&symbols)?;
    if written.is_empty() {
        return plain(digits);
    }
    let mut givens = digits.clone();
    written.into_iter().for_each(|index| givens.values_mut()[index] = 0);
    Ok(plain(givens)?.with_progress(&digits)?)
}

pub(super) fn plain(givens: Grid) -> Result<Record, Fault> {
    let (cells, size) = (givens.values().len(), givens.size());
    Puzzle::unstated(givens).map(Record::new).map_err(|_| {
        Fault::damaged(format_args!(
            "{cells} cells make a {size}×{size} grid, which has no boxes; a jigsaw needs its regions"
        ))
    })
}

/// Keeps what stands before and after `word`, which is a part of `folded`.
pub(super) fn with_surroundings(record: Record, line: &str, folded: &str, word: &str) -> Record {
    let start = word.as_ptr().addr() - folded.as_ptr().addr();
    // The line's own characters are kept wherever the puzzle itself needed no folding.
    let (before, after) = match line.split_once(word).filter(|_| !line.is_ascii()) {
        Some(around) => around,
        None => (&folded[..start], &folded[start + word.len()..]),
    };
    let is_joint = |symbol: char| symbol.is_whitespace() || ",;:|#/=&\"'`".contains(symbol);
    let (before, after) = (before.trim_matches(is_joint), after.trim_matches(is_joint));
    let is_rating = after.len() < SHORTEST && after.parse().is_ok_and(f64::is_finite);
    let field = if is_rating { Field::Rating } else { Field::Comment };
    record.with_field(Field::Id, before).with_field(field, after)
}
