use std::fs;

use crate::{folder, sudoku, sudoku_in};

#[test]
fn puzzles_are_read_however_they_are_laid_out_and_a_bad_one_is_named() {
    let line = sudoku("meta deal --seed 7", "").out;
    let spread = line.replace(',', ",\r\n");
    let later = 4 + spread.matches('\n').count();
    let run = sudoku("meta count", format!("\u{feff}{line}\n{{\"givens\":\n{spread}123\n{line}"));
    assert_eq!(sudoku("meta count", format!("[{line},{line}]")).lines(), ["1", "1"]);
    assert_eq!((run.status, &*run.out), (1, "1\ninvalid\n1\ninvalid\n1\n"));
    assert!(
        run.err.contains("line 3: ") && run.err.contains(&format!("line {later}: ")),
        "{run:?}"
    );
}

#[test]
fn a_books_file_can_have_a_section_of_them() {
    let folder = folder("meta");
    fs::write(folder.join("m.jsonl"), sudoku("meta deal --seed 7 --count 3", "").out).unwrap();
    fs::write(folder.join("b.toml"), "[[parts]]\npuzzles = { meta = 'm.jsonl' }").unwrap();
    assert!(sudoku_in(&folder, "print b.toml -o 1.pdf", "").lines().is_empty());
    assert!(sudoku_in(&folder, "meta print m.jsonl -o 2.pdf", "").lines().is_empty());
    assert!(fs::read(folder.join("1.pdf")).unwrap() == fs::read(folder.join("2.pdf")).unwrap());
}

#[test]
fn text_that_is_not_utf_8_is_refused_with_its_line() {
    let run = sudoku("meta count", b"\n\xff\xfe{\0");
    assert!(run.status == 1 && run.err.contains("line 2: this is not UTF-8"), "{run:?}");
}
