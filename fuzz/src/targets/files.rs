//! Puzzle files. The first byte chooses the reader's options, and the rest is the file.

use std::io::{self, Read};

use sudoku_engine::format::{self, Field, Format, ReadError, Reader, Record};
use sudoku_engine::{DigitSet, Grid, Puzzle};

use super::{assert_plain, solver};
use crate::{progress, samples};

/// Gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn reader<R: Read>(input: R, options: u8) -> Reader<R> {
    let reader = Reader::new(input).live(options & 0x80 != 0);
    let reader = match Format::ALL.get(usize::from(options & 0xf).wrapping_sub(1)) {
        Some(&format) => reader.format(format),
        None => reader,
    };
    match options >> 4 & 7 {
        6 => reader.column("b"),
        7 => reader.variant("4+diagonal".parse().unwrap()).unwrap(),
        _ => reader,
    }
}

pub fn run(input: &[u8]) {
    let Some((&options, file)) = input.split_first() else { return };
    let found: Vec<_> = reader(file, options).collect();
    assert!(found.len() <= file.len() + 1, "there are more records than bytes");
    for error in found.iter().filter_map(|one| one.as_ref().err()) {
        assert!((1..=file.len() as u64 + 1).contains(&error.line()), "{error}");
        assert_plain(error);
    }
    if options & 0x80 == 0 {
        let puzzles = found.iter().cloned().map(|one| one.map(Record::into_puzzle));
        let slowly = read_eagerly(reader(Trickle(file, 1 + file.len() % 61), options));
        assert_eq!(slowly, puzzles.collect::<Vec<_>>(), "it depends on how the file arrives");
    }
    let records: Vec<_> = found.iter().flatten().take(2).collect();
    progress::tally("a file has a puzzle", !records.is_empty());
    if !records.is_empty() {
        assert_round_trip(&records, Format::ALL[file.len() % Format::ALL.len()]);
    }
}

/// Reads as the command does: packed rows and ready records first.
fn read_eagerly(mut reader: Reader<impl Read>) -> Vec<Result<Puzzle, ReadError>> {
    let mut found = Vec::new();
    loop {
        let mut rows = Vec::new();
        reader.read_rows(&mut rows, 3);
        let unpack = |row| Ok(Puzzle::plain(Grid::from_values(row).unwrap()).unwrap());
        found.extend(rows.into_iter().map(unpack));
        match reader.next_ready().or_else(|| reader.next()) {
            Some(record) => found.push(record.map(Record::into_puzzle)),
            None => return found,
        }
    }
}

fn assert_round_trip(records: &[&Record], format: Format) {
    let holds_all = matches!(format, Format::Csv | Format::Json | Format::JsonLines);
    let file = match format::to_string(records.iter().copied(), format) {
        Ok(file) => file,
        Err(error) => return assert!(!holds_all, "{error}"),
    };
    let back: Result<Vec<_>, _> = Reader::new(file.as_bytes()).format(format).collect();
    let back = back.unwrap_or_else(|error| panic!("{format}: {error}\n{file}"));
    assert_eq!(back.len(), records.len(), "{format}\n{file}");
    for (back, &record) in back.iter().zip(records) {
        let is_plain_text = record.fields().all(|(_, text)| !text.contains(char::is_control));
        match format {
            // Their candidates become the puzzle if its givens have several solutions.
            Format::PencilMarks | Format::Sukaku if record.puzzle().variant().is_plain() => {
                assert_eq!(back.puzzle().givens(), record.puzzle().givens(), "{format}\n{file}");
            }
            Format::PencilMarks | Format::Sukaku => {
                if let Ok(solution) = solver().solve(record.puzzle()) {
                    assert_eq!(back.puzzle().solve(), Ok(solution), "{format}\n{file}");
                }
            }
            Format::Json | Format::JsonLines => assert_eq!(back, record, "{file}"),
            Format::Csv if is_plain_text => assert_eq!(back, record, "{file}"),
            _ => assert_eq!(back.puzzle(), record.puzzle(), "{format}\n{file}"),
        }
    }
}

/// Forms that are read but never written. `@` stands for a line, and `%` for its rows.
const FOREIGN: &[&str] = &[
    "Grid 01\n%\n\nGrid 02\n%\n",
    "```\n%\n```\nthe end\n",
    "Ann wrote:\n> @\n",
    "a7 @ 2.5 # easy\r\nb8 @\r\n",
    "name;b;solution\n\"Mon\nday\";@;\n",
    "id\tpuzzle\n1\t\"%\"\n",
    "{\"puzzles\": [{\"grid\": \"@\", \"name\": \"a\"}]}",
    "[[0,1,0,0],[0,null,2,0],[\"\",3,0,0],[0,0,3,0]]",
    ",A,B,C,D\n1,,1,,\n2,,,2,\n3,,3,,\n4,,,3,\n",
    "|a|b|c|d|\n|-|-|-|-|\n| |1| | |\n| | |2| |\n| |3| | |\n| | |3| |\n",
    "*-----------*\n%\n*-----------*\n\n*-----------*\n%\n*-----------*\n",
    "#AAnn\n[Puzzle]\n%\n[State]\n%\n",
    "<opensudoku version=\"2\"><folder name=\"a\"><game data=\"@\" note=\"&#65;\"/></folder></opensudoku>",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let puzzles = samples::puzzles();
    let mut files = Vec::new();
    for puzzle in &puzzles {
        let plain = Record::new(puzzle.clone());
        let notes = vec![DigitSet::from_bits(0b1101); puzzle.size().pow(2)];
        let mut records = vec![plain.clone()];
        if puzzle.variant().is_plain() && puzzle.size() <= 9 {
            let titled =
                Field::ALL.iter().fold(plain, |record, &field| record.with_field(field, "=é&1"));
            records.push(titled.clone().with_candidates(notes).unwrap());
            records.push(titled.with_progress(&puzzle.solve().unwrap()).unwrap());
        }
        for (record, &format) in
            records.iter().flat_map(|one| [one].into_iter().cycle().zip(Format::ALL))
        {
            files.extend(format::to_string([record], format));
        }
    }
    for givens in puzzles[..3].iter().map(Puzzle::givens) {
        let line = givens.to_string();
        let rows: Vec<_> = line.as_bytes().chunks(givens.size()).flat_map(str::from_utf8).collect();
        files.extend(
            FOREIGN.iter().map(|form| form.replace('@', &line).replace('%', &rows.join("\n"))),
        );
    }
    let wide = format!("\u{feff}{}", files[0]).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = files.into_iter().map(String::into_bytes).chain([wide]);
    files.map(|file| [vec![0], file].concat()).collect()
}
