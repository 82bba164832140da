//! Reading and writing files.

#[path = "../support/mod.rs"]
mod support;

mod corpus;
mod damage;
mod links;
mod overlap;
mod programs;
mod reading;
mod streaming;
mod writing;

use sudoku_engine::format::{ReadError, Reader, Record};

/// A puzzle whose first and last rows and columns all have givens.
const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const A_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// A puzzle with two empty rows.
const B: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn read(file: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(file.as_ref()).collect()
}

/// Each record as its puzzle's text, or as its error.
fn summary(records: impl IntoIterator<Item = Result<Record, ReadError>>) -> Vec<String> {
    let text = |found: Result<Record, ReadError>| match found {
        Ok(record) => record.puzzle().to_text(),
        Err(error) => error.to_string(),
    };
    records.into_iter().map(text).collect()
}

/// Asserts that `file` has a record for each of `expected`: a puzzle, or the start of an error.
#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>, expected: &[&str]) {
    let found = summary(read(&file));
    let agrees = |(found, expected): (&String, &&str)| match expected.starts_with("line ") {
        true => found.starts_with(expected),
        false => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{:.2000}\nfound {found:#?}\nexpected {expected:#?}",
        String::from_utf8_lossy(file.as_ref())
    );
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let mut records = read(file);
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0).unwrap()
}

/// The rows of `line`, with `between` its cells and `blank` for its dots.
fn rows(line: &str, between: &str, blank: &str) -> Vec<String> {
    let cells: Vec<String> =
        line.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

fn grid(line: &str, between: &str, blank: &str) -> String {
    rows(line, between, blank).join("\n") + "\n"
}

/// A puzzle with `rows` by `columns` boxes, and about a third of its cells blank.
fn large(rows: usize, columns: usize) -> String {
    let size = rows * columns;
    let symbol = |index: usize| {
        let (row, column) = (index / size, index % size);
        let digit = (row % rows * columns + row / rows + column) % size;
        if (row + 2 * column) % 3 == 1 { '.' } else { b"123456789ABCDEFGHIJKLMNOP"[digit] as char }
    };
    (0..size * size).map(symbol).collect()
}
