use proptest::prelude::*;
use proptest::sample::select;
use sudoku_engine::format::{self, Field, Format, Reader, Record, WriteError, Writer};
use sudoku_engine::{DigitSet, Grid, Puzzle};

use crate::support::seeded;
use crate::{A, B, large, only, read};

fn record(line: &str) -> Record {
    Record::new(line.parse().unwrap())
}

/// Text that could pass for markup, a formula, a row, a puzzle, a label or the name of a variant.
fn hostile_text() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "Sudoku X", "Killer", "sudoku", "windoku", "Variant: diagonal", "Difficulty: Hard", A, B,
        ",1,2,3,4", "，１，２，３", "1 2 3 4", "| 1 |", "[State]", "[[", "{", "//", "sep=", "I005", "T 95",
        "1700000000000", "0", "\n", "\n\n", "\n> ", " ", "\t", ",", "\"", "\u{feff}", "\u{2028}", "e\u{301}",
    ];
    let symbols = "[-=+@'\"<>&,;#!a-c0-9é.]{1,3}|\\]\\]>";
    let piece = prop_oneof![symbols, select(PIECES).prop_map(String::from)];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

/// A puzzle with hostile text in every field, some of a player's digits, and candidates.
fn records() -> impl Strategy<Value = Record> {
    let lines =
        vec![A.into(), B.into(), A.into(), large(2, 2), large(2, 3), large(3, 4), large(4, 4)];
    let fields = prop::collection::vec((select(Field::ALL), hostile_text()), 0..5);
    let work = prop::option::of(prop::collection::vec(any::<u32>(), 256));
    (select(lines), fields, work).prop_map(|(line, fields, work)| {
        let record =
            fields.iter().fold(record(&line), |r, (field, text)| r.with_field(*field, text));
        let Some(work) = work else { return record };
        let (givens, size) = (record.puzzle().givens().values(), record.puzzle().size());
        let written = |(&given, &bits): (&u8, &u32)| match given {
            0 if bits % 5 == 0 => (bits % size as u32) as u8 + 1,
            _ => given,
        };
        let mut digits: Vec<u8> = givens.iter().zip(&work).map(written).collect();
        digits[givens.iter().position(|&given| given == 0).unwrap()] = 1;
        let noted = |&bits: &u32| DigitSet::from_bits(bits & bits >> 9) & DigitSet::full(size);
        let candidates = work[..size * size].iter().map(noted).collect();
        let digits = Grid::from_values(digits).unwrap();
        record.with_progress(&digits).unwrap().with_candidates(candidates).unwrap()
    })
}

/// A format with a line for a field keeps its words, and not the spaces between them.
fn words(record: &Record, field: Field) -> Vec<&str> {
    record.field(field).unwrap_or_default().split_whitespace().collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_format_reads_back_what_it_holds(
        records in prop::collection::vec(records(), 0..4),
        format in select(Format::ALL),
        named: bool,
    ) {
        let mut writer = Writer::new(Vec::new(), format);
        let held: Vec<&Record> = records.iter().filter(|r| writer.write(r).is_ok()).collect();
        let is_classic = |record: &&Record| record.puzzle().rules().is_classic();
        prop_assert!(records.iter().filter(is_classic).all(|record| held.contains(&record)));

        let file = String::from_utf8(writer.finish().unwrap()).unwrap();
        let reader = Reader::new(file.as_bytes());
        let back: Result<Vec<Record>, _> = if named { reader.format(format) } else { reader }.collect();
        let back = back.unwrap_or_else(|error| panic!("{error}\n{file}"));
        prop_assert_eq!(back.len(), held.len(), "{}", file);
        for (back, record) in back.iter().zip(held) {
            prop_assert_eq!(back.puzzle().givens(), record.puzzle().givens(), "{}", file);
            match format {
                Format::Csv | Format::Json | Format::JsonLines => prop_assert_eq!(back, record),
                Format::OpenSudoku => prop_assert!(back.fields().eq(record.fields()), "{}", file),
                Format::Sdk => {
                    prop_assert_eq!(words(back, Field::Author), words(record, Field::Author));
                    prop_assert_eq!(words(back, Field::Title), words(record, Field::Title));
                    prop_assert_eq!(back.progress(), record.progress());
                }
                Format::PencilMarks if record.candidates().is_some() => {
                    prop_assert_eq!(back.candidates(), record.candidates());
                    prop_assert_eq!(back.progress(), record.progress());
                }
                Format::Sdx => prop_assert_eq!(back.progress(), record.progress()),
                Format::Sukaku => {}
                Format::Fpuzzles | Format::SudokuPad => {
                    prop_assert_eq!(back.puzzle(), record.puzzle());
                    for field in [Field::Title, Field::Author, Field::Description] {
                        prop_assert_eq!(back.field(field), record.field(field));
                    }
                }
                _ => prop_assert_eq!(back.puzzle(), record.puzzle()),
            }
        }
    }
}

#[test]
fn rules_are_written_or_refused_and_never_dropped() {
    for (json, in_solo) in [
        (r#"{"rules": {"size": 9, "diagonal": true}}"#, true),
        (r#"{"rules": {"size": 4, "regions": [0,0,0,1,0,2,1,1,2,2,3,1,2,3,3,3]}}"#, true),
        (r#"{"rules": {"size": 9, "cages": [{"cells": [[0, 0], [0, 1]], "sum": 3}]}}"#, false),
        (r#"{"rules": {"size": 9, "odd": [[0, 0]]}}"#, false),
    ] {
        let record = Record::new(Puzzle::from_json(json).unwrap());
        for &format in Format::ALL {
            let holds =
                matches!(format, Format::Lines | Format::Csv | Format::Json | Format::JsonLines)
                    || matches!(format, Format::Fpuzzles | Format::SudokuPad)
                    || format == Format::Solo && in_solo;
            match format::to_string([&record], format) {
                Ok(file) => assert!(holds && only(&file) == record, "{format}: {file}"),
                Err(error) => assert!(!holds && matches!(error, WriteError::Unsupported { .. })),
            }
        }
    }
}

#[test]
fn a_pencil_mark_rule_is_written_in_place_of_a_players_work() {
    let json = r#"{"rules": {"size": 6, "pencil_marks": [{"cell": [0, 0], "digits": [1, 2]}]}}"#;
    let puzzle = Puzzle::from_json(json).unwrap();
    let written = format!("{:.<36}", ".3").parse().unwrap();
    let notes = vec![DigitSet::from_bits(0b11100); 36];
    let played = Record::new(puzzle.clone()).with_progress(&written).unwrap();
    let played = played.with_candidates(notes).unwrap();
    for format in [Format::PencilMarks, Format::Sukaku] {
        assert_eq!(only(format::to_string([&played], format).unwrap()).puzzle(), &puzzle);
    }
}

#[test]
fn text_stays_text() {
    let titled = |title: &str, format| {
        format::to_string([&record(A).with_field(Field::Title, title)], format).unwrap()
    };
    assert!(titled("=SUM(A1)", Format::Csv).contains(",'=SUM(A1),"));
    assert!(
        titled("</name>\u{1}&", Format::OpenSudoku).contains("<name>&lt;/name&gt;&amp;</name>")
    );
    for format in [Format::Grid, Format::Sdk, Format::PencilMarks] {
        assert_eq!(read(titled(&format!("two\n{B}\r{B}"), format)).len(), 1);
    }
}

#[test]
fn only_xml_leaves_out_the_characters_that_it_forbids() {
    let title = "a\u{fffe}\u{ffff}b";
    let titled = record(A).with_field(Field::Title, title);
    for format in [Format::Csv, Format::Grid, Format::Sdk, Format::Json, Format::OpenSudoku] {
        let back = only(format::to_string([&titled], format).unwrap());
        let expected = if format == Format::OpenSudoku { "ab" } else { title };
        assert_eq!(back.field(Field::Title), Some(expected), "{format}");
    }
}

#[test]
fn a_grid_is_drawn_with_its_boxes() {
    let text = format::to_string([&record(".1....2..3....3.")], Format::Grid).unwrap();
    let border = "+-----+-----+\n";
    assert_eq!(
        text,
        format!(
            "{border}| . 1 | . . |\n| . . | 2 . |\n{border}| . 3 | . . |\n| . . | 3 . |\n{border}"
        )
    );
}

#[test]
fn an_opensudoku_collection_has_a_name_that_is_not_its_puzzles_title() {
    let untitled = record(A);
    let file = format::to_string([&untitled], Format::OpenSudoku).unwrap();
    assert!(file.contains("<opensudoku>\n  <name>Sudoku</name>\n  <game "), "{file}");
    assert_eq!(only(file), untitled);

    let mut writer = Writer::new(Vec::new(), Format::OpenSudoku).name("Monday");
    writer.write(&untitled).unwrap();
    assert!(String::from_utf8(writer.finish().unwrap()).unwrap().contains("<name>Monday</name>"));
}
