use serde_json::json;
use sudoku_engine::format::{Field, ReadErrorKind, Reader};

use super::{OPEN, assert_refused, assert_solved, fpuzzles, packed, rows};
use crate::{A, B, assert_reads, only, read};

/// It has both of the characters that links spell in several ways.
fn payload() -> String {
    let payload = packed(json!({"size": 9, "title": "Café 数独 🧩", "grid": rows(A)}));
    assert!(payload.contains('+') && payload.contains('/'), "{payload}");
    payload
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    let payload = payload();
    let spellings = [
        payload.clone(),
        payload.trim_end_matches('=').into(),
        payload.replace('+', " "),
        payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D"),
        payload.replace('/', "-"),
    ];
    for form in [
        "https://www.f-puzzles.com/?load=@",
        "http://f-puzzles.com?x=1&load=@&y=2",
        "https://sudokupad.app/fpuzzles@?setting-nogrid=1",
        "https://beta.sudokupad.app/fpuz@#top",
        "SudokuPad.app/sudoku/fpuz@",
        "https://app.crackingthecryptic.com/?puzzleid=fpuzzles@",
        "  <https://sudokupad.app/fpuz@>.",
        "> [play](https://sudokupad.app/fpuz@)",
        "[https://sudokupad.app/fpuz@](https://sudokupad.app/fpuz@)",
        "id,puzzle\n7,https://sudokupad.app/fpuz@\n",
        "{\"puzzle\": \"https://sudokupad.app/fpuz@\"}",
        "fpuzzles@",
        "@",
    ] {
        for spelling in &spellings {
            let record = only(form.replace('@', spelling));
            assert_eq!(record.puzzle().to_text(), A, "{form}");
            assert_eq!(record.field(Field::Title), Some("Café 数独 🧩"));
        }
    }
}

#[test]
fn links_stand_among_other_records() {
    let link = fpuzzles(A, json!({}));
    let short = "https://sudokupad.app/abc123";
    let file =
        format!("{short}\n{link}\n{B}\n{short}\n{link} {}\n{B} {link}\n", fpuzzles(B, json!({})));
    let needs_network = |line| format!("line {line}: \"sudokupad.app/abc123\" is a short link");
    let two = "line 5: the line has more than one puzzle";
    assert_reads(file, &[&needs_network(1), A, B, &needs_network(4), two, B]);

    let record = only(format!("a7 {link} a good one"));
    assert_eq!(
        [Field::Id, Field::Comment].map(|it| record.field(it)),
        [Some("a7"), Some("a good one")]
    );
    assert_eq!(only(format!("{short}\n{A}")).field(Field::Title), Some(short));
}

#[test]
fn the_callers_options_reach_a_link_in_a_table_or_in_json() {
    let link =
        fpuzzles(OPEN, json!({"line": [{"lines": [["R4C5", "R4C6"]], "outlineC": "#67F067"}]}));
    for file in [format!("id,puzzle\n7,{link}\n"), json!([{"puzzle": link}]).to_string()] {
        assert_eq!(read(&file)[0].as_ref().unwrap_err().kind(), ReadErrorKind::NotUnderstood);
        let mut reader = Reader::new(file.as_bytes()).meaning("green=whisper".parse().unwrap());
        assert_solved(&reader.next().unwrap().unwrap());
    }
}

#[test]
fn a_short_link_says_that_it_needs_the_network() {
    for link in [
        "https://sudokupad.app/ann/monday",
        "sudokupad.app/scl4ever",
        "https://app.crackingthecryptic.com/sudoku/Qm88j7J2dt",
        "https://f-puzzles.com/?id=yh2abcde",
        "https://tinyurl.com/2p8abcde",
    ] {
        assert_refused(link, ReadErrorKind::ShortLink, "needs the network");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_is_never_another_puzzle() {
    let link = format!("https://f-puzzles.com/?load={}", payload().trim_end_matches('='));
    assert_refused(&link[..link.len() - 9], ReadErrorKind::Damaged, "is cut short after");
    for place in (28..link.len() - 2).step_by(3) {
        assert!(read(&link[..place])[0].is_err());
        assert!(read([&link[..place], &link[place + 1..]].concat())[0].is_err(), "{place}");
    }
    assert_refused(&super::link("{\"x\":3}"), ReadErrorKind::Damaged, "holds no puzzle");
}

#[test]
fn the_short_form_of_a_classic_grid() {
    // 5, 3 and two blanks, 7 and four blanks, and so on.
    let record = only("https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79*xtA**B*aAnn%20Lee");
    assert_eq!(record.puzzle().givens().to_string(), A);
    assert_eq!(record.puzzle().variant().to_string(), "3x3+diagonal");
    assert_eq!(
        [Field::Title, Field::Author].map(|it| record.field(it)),
        [Some("A*B"), Some("Ann Lee")]
    );
}
