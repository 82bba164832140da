use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_engine::format::{Format, ReadErrorKind, Reader, row_to_line};

use crate::reading::{as_people_save, samples};
use crate::support::seeded;
use crate::{A, B, grid, read, summary};

/// Gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// An input that must not be asked for more.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("waited"))
    }
}

/// Reads as the command does: packed rows and ready records first, and waiting only if it must.
fn read_eagerly(mut reader: Reader<impl Read>) -> Vec<String> {
    let mut found = Vec::new();
    loop {
        let mut rows = Vec::new();
        reader.read_rows(&mut rows, 3);
        found.extend(rows.iter().map(|row| String::from_utf8(row_to_line(row).into()).unwrap()));
        match reader.next_ready().or_else(|| reader.next()) {
            Some(record) => found.extend(summary([record])),
            None => return found,
        }
    }
}

#[test]
fn bare_lines_are_packed_and_keep_their_numbers() {
    let file = format!("{A}\r\n{B}\r\n{}\r\nbad\r\n", A.replace('.', "0"));
    let (mut reader, mut rows) = (Reader::new(file.as_bytes()), Vec::new());
    reader.next();
    assert_eq!(reader.read_rows(&mut rows, 10), 2);
    assert_eq!(rows.iter().map(row_to_line).collect::<Vec<_>>(), [B.as_bytes(), A.as_bytes()]);
    assert_eq!(reader.next().unwrap().unwrap_err().line(), 4);
}

#[test]
fn a_live_reader_answers_without_waiting_for_more() {
    for (file, records) in [
        (format!("{A}\n"), 1),
        (format!("{A}\nbad\n"), 2),
        (format!("{A}\n12345\n"), 2),
        (".1....2..3....3.\n".into(), 1),
        (grid(A, " ", "."), 1),
        (format!("{{\"givens\": \"{A}\"}}\n"), 1),
        (format!("id,puzzle\n1,{A}\n"), 1),
    ] {
        let found = summary(Reader::new(file.as_bytes().chain(Silent)).live(true));
        assert_eq!(found.iter().position(|text| text.ends_with("waited")), Some(records), "{file}");
    }
}

#[test]
fn a_failed_input_is_the_last_record() {
    let records: Vec<_> = Reader::new(format!("{A}\n").as_bytes().chain(Silent)).collect();
    assert!(matches!(&records[..], [Ok(_), Err(error)] if error.kind() == ReadErrorKind::Io));
}

/// A sample file after some cuts, repeats and insertions.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        "\n",
        "\n\n",
        "\r",
        ",",
        "\t",
        " ",
        "|",
        "\"",
        "[",
        "]",
        "{",
        "}",
        "<",
        ">",
        "&",
        "#",
        "+",
        "-",
        ":",
        "0",
        "12",
        "u",
        "é",
        "５",
        "\0",
        "3x3k:",
        "9j:z,",
        "[State]\n",
        "\\",
        "(",
        "<![",
    ];
    let files: Vec<Vec<u8>> = (samples().into_iter())
        .chain([grid(A, " ", "124"), "2x2k:p,abbba____________,3a7a7a3a3a7a7a3a\n".into()])
        .chain([crate::large(4, 4), grid(&crate::large(3, 4), ",", "")])
        .chain(crate::programs::files())
        .flat_map(|sample| {
            [as_people_save(&sample).swap_remove(10), sample.clone().into(), sample.into()]
        })
        .collect();
    let edit = (any::<Index>(), 0..30_usize, select(PIECES), 0..4_u8);
    (select(files), prop::collection::vec(edit, 0..6)).prop_map(|(mut file, edits)| {
        for (place, length, piece, kind) in edits {
            let start = place.index(file.len() + 1);
            let end = file.len().min(start + length);
            match kind {
                0 => drop(file.drain(start..end)),
                1 => drop(file.splice(start..start, file[start..end].to_vec())),
                2 => drop(file.splice(start..start, piece.repeat(length).into_bytes())),
                _ => drop(file.splice(start..start, piece.bytes())),
            }
        }
        file
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_file_reads_alike_however_it_arrives(file in mangled(), pace in 1..200_usize) {
        prop_assert_eq!(read_eagerly(Reader::new(Trickle(&file, pace))), summary(read(&file)));
    }

    #[test]
    fn no_file_panics_a_reader_of_any_format(
        file in prop_oneof![4 => mangled(), 1 => any::<Vec<u8>>()],
        format in select(Format::ALL),
        live: bool,
    ) {
        let reader = Reader::new(Trickle(&file, 50)).format(format).live(live);
        for error in reader.filter_map(Result::err) {
            prop_assert!((1..=file.len() as u64 + 1).contains(&error.line()), "{error}");
        }
    }
}
