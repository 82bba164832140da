use sudoku_engine::format::{self, Field, Format, ReadError, Reader, Record};

use crate::{SMALL, assert_limit};

fn read(file: String) -> Result<Vec<Record>, ReadError> {
    Reader::new(file.as_bytes()).collect()
}

#[test]
fn the_length_of_a_record() {
    for (before, start, end, after) in [
        ("", SMALL, "", "\n"),
        (&*format!("puzzle,id\n{SMALL},1\n"), SMALL, ",2", "\n"),
        ("[", &format!(r#"{{"givens":"{SMALL}""#), "}", "]"),
        ("<opensudoku>", &format!("<game data='{SMALL}'"), "/>", "</opensudoku>"),
    ] {
        assert_limit(1 << 20, "longer than 1048576 bytes", |bytes| {
            let padding = " ".repeat(bytes - start.len() - end.len());
            read([before, start, &padding, end, after].concat())
        });
    }
}

#[test]
fn nesting() {
    assert_limit(16, "nested more than 16 deep", |depth| {
        let [open, close] = ["[", "]"].map(|bracket| bracket.repeat(depth - 1));
        read(format!(r#"{{"givens":"{SMALL}","tags":{open}{close}}}"#))
    });
}

#[test]
fn text_about_a_list() {
    let author = "a".repeat(1 << 18);
    assert_limit(64, "more than 16777216 bytes", |puzzles| {
        read(format!(r#"{{"author":"{author}","puzzles":{:?}}}"#, vec![SMALL; puzzles]))
    });
}

#[test]
fn lines_in_a_row_of_a_table() {
    assert_limit(200, "not closed within 200 lines", |lines| {
        read(format!("puzzle,title\n{SMALL},\"{}\"\n", vec!["words"; lines].join("\n")))
    });
}

#[test]
fn lines_above_a_puzzle() {
    assert_limit(50, "line 1: \"words\" is not a puzzle", |lines| {
        read("words\n".repeat(lines) + SMALL)
    });
}

#[test]
fn empty_lines_in_a_grid() {
    assert_limit(3, "has 2 rows", |lines| {
        read(format!(".1..\n..2.\n{}.3..\n..3.\n", "\n".repeat(lines)))
    });
}

#[test]
fn empty_lines_among_the_items_of_iss() {
    let gap = "\n".repeat(100_000);
    let records = read(format!(".Shape~4x4{gap}.~R1C2_1~{gap}R2C3_2")).unwrap();
    assert_eq!(records[0].puzzle().to_string(), ".1....2.........");
}

fn link(object: String) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(object.as_str()))
}

const EMPTY_GRID: &str = r#""grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"#;

#[test]
fn what_a_link_expands_to() {
    assert_limit(1 << 20, "expands to more than 1048576 characters", |length| {
        read(link(format!("{{{EMPTY_GRID}{}}}", " ".repeat(length - EMPTY_GRID.len() - 2))))
    });
}

#[test]
fn a_link_that_could_not_be_read_is_not_written() {
    let record = Record::new(SMALL.parse().unwrap());
    let record = record.with_field(Field::Description, &"a".repeat(1 << 20));
    for format in [Format::Fpuzzles, Format::SudokuPad] {
        assert!(format::to_string([&record], format).is_err(), "{format}");
    }
}

#[test]
fn a_long_bulb_is_not_copied_for_each_of_its_arrows() {
    let (bulb, lines) = ([r#""R1C1""#; 40_000].join(","), [r#"["R1C2"]"#; 2000].join(","));
    let arrow = format!(r#"{{"cells":[{bulb}],"lines":[{lines}]}}"#);
    let error = read(link(format!(r#"{{{EMPTY_GRID},"arrow":[{arrow}]}}"#))).unwrap_err();
    assert!(error.to_string().contains("its bulb has more than 3 cells"), "{error}");
}

#[test]
fn the_rules_and_the_drawings_of_a_link() {
    assert_limit(5000, "more than 5000 rules", |items| {
        read(format!(".Shape~4x4{}", ".AntiKing".repeat(items - 1)))
    });
    assert_limit(5000, "more than 5000 drawings", |shapes| {
        let shapes = vec![r#"{"cells":["R1C1"]}"#; shapes].join(",");
        let link = link(format!(r#"{{{EMPTY_GRID},"circle":[{shapes}]}}"#));
        Reader::new(link.as_bytes()).partial(true).collect::<Result<Vec<_>, _>>()
    });
}
