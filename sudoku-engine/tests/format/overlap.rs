//! Overlapping grids as text.

use sudoku_engine::format::{Field, Format, Reader, Record, to_string};
use sudoku_engine::{Cell, Dealer, Level, Puzzle, Seed};

use crate::{A, B, assert_reads, only, summary};

fn dealt(variant: &str, level: Level) -> Puzzle {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(Seed::from(1), 0).unwrap().into_puzzle()
}

/// The rows of the board, with `hole` for its holes and `between` its cells.
fn board(puzzle: &Puzzle, hole: &str, between: &str) -> String {
    let (line, holes) = (puzzle.to_string(), puzzle.rules().holes());
    let symbol = |(cell, place): (Cell, usize)| {
        if holes.contains(cell) { hole } else { &line[place..=place] }
    };
    let cells: Vec<&str> = puzzle.rules().cells().zip(0..).map(symbol).collect();
    cells.chunks(puzzle.side()).map(|row| row.join(between).trim_end().to_owned() + "\n").collect()
}

/// A line for each grid.
fn grids(puzzle: &Puzzle) -> Vec<String> {
    let line = |corner: &Cell| {
        let (text, start) = (puzzle.to_string(), corner.index_in(puzzle.side()).unwrap());
        (0..9).map(|row| &text[start + row * puzzle.side()..][..9]).collect::<String>() + "\n"
    };
    puzzle.rules().grids().iter().map(line).collect()
}

#[test]
fn a_samurai_is_known_by_its_shape() {
    let puzzle = dealt("samurai", Level::Easy);
    let (text, five, spaced) = (puzzle.to_text(), grids(&puzzle), board(&puzzle, " ", " "));
    let banded: Vec<String> =
        spaced.lines().collect::<Vec<_>>().chunks(3).map(|it| it.join("\n")).collect();
    for file in [
        board(&puzzle, " ", ""),
        board(&puzzle, " ", "").replace('.', "0").replace('\n', "\r\n"),
        board(&puzzle, ".", ""),
        board(&puzzle, "#", "").replace('.', "0"),
        board(&puzzle, "", ",").replace('.', "0"),
        board(&puzzle, "", "").replace('\n', ""),
        banded.join("\n\n"),
        banded.join("\n------+-------+------\n"),
        puzzle.to_string(),
        five.concat(),
        five.concat().replace('\n', " "),
        [0, 1, 3, 4, 2].map(|grid| five[grid].as_str()).concat(),
    ] {
        assert_reads(&file, &[&text]);
        assert_reads(format!("{file}\n{file}\n{A}\n"), &[&text, &text, A]);
    }
    let titled = only(format!("Samurai of the week 12\n{spaced}"));
    assert_eq!(
        (titled.puzzle(), titled.field(Field::Title)),
        (&puzzle, Some("Samurai of the week 12"))
    );
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

/// The first release wrote a draft of a plain 21×21 as such a line, which must read back as it did.
#[test]
fn a_line_with_too_few_givens_for_a_samurai_is_a_plain_grid() {
    let solution = dealt("samurai", Level::Easy).solve().unwrap().to_string();
    let rows_with = |count: usize| {
        let is_kept =
            |at: usize| [0, 20].contains(&(at / 21)) && at % 21 % 12 < count || at == 10 * 21 + 10;
        let kept = solution.char_indices().map(|(at, digit)| if is_kept(at) { digit } else { '.' });
        kept.collect::<String>()
    };
    for (line, size) in [(rows_with(1), 21), (rows_with(7), 21), (rows_with(8), 9)] {
        let puzzle: Puzzle = line.parse().unwrap();
        assert_eq!(puzzle.size(), size, "{line}");
        assert_eq!(only(&line).puzzle(), &puzzle);
        assert_eq!(puzzle.to_text().parse(), Ok(puzzle));
    }
}

#[test]
fn five_classic_lines_stay_five_puzzles() {
    let empty = ".".repeat(81);
    for lines in [[A, B, A, B, A], [A; 5], [empty.as_str(); 5]] {
        assert_reads(lines.join("\n"), &lines);
    }
    let five = grids(&dealt("samurai", Level::Easy)).concat();
    assert_eq!(Reader::new(five.as_bytes()).format(Format::Lines).count(), 5);
}

#[test]
fn damage_is_reported_where_it_is() {
    let puzzle = dealt("samurai", Level::Easy);
    let with_row = |number: usize, row: &str| {
        let mut rows: Vec<String> = board(&puzzle, " ", "").lines().map(String::from).collect();
        rows[number - 1] = row.into();
        rows.join("\n")
    };
    assert_reads(
        with_row(10, "........"),
        &["line 10: the row has 8 cells, and row 10 of a 9×9 samurai has 9"],
    );
    assert_reads(with_row(11, "....?...."), &["line 11: r11c11 is '?'"]);
    assert_reads(with_row(10, "5...................."), &["line 10: r10c1 holds a digit"]);
    assert_reads(with_row(21, ""), &["line 1: the board has 20 rows, and needs 21"]);

    let mut five = grids(&puzzle);
    let other = if five[2].starts_with('1') { "2" } else { "1" };
    five[2].replace_range(..1, other);
    assert_reads(five.concat(), &["line 3: this grid and an earlier one differ in r7c7"]);
}

#[test]
fn another_layout_is_read_when_it_is_named() {
    for variant in ["twins", "butterfly", "flower", "grids:r1c1:r9c9"] {
        let puzzle = dealt(variant, Level::Easy);
        let read =
            |file: &str| summary(Reader::new(file.as_bytes()).variant(puzzle.variant()).unwrap());
        for file in [board(&puzzle, " ", ""), grids(&puzzle).concat(), puzzle.to_string()] {
            assert_eq!(read(&file), [puzzle.to_text()], "{file}");
        }
        assert!(read(&grids(&puzzle)[1..].concat())[0].contains("lines of 81 cells, for"));
    }
}

#[test]
fn a_format_holds_it_whole_or_refuses_it() {
    for (variant, formats) in [("samurai", 5), ("butterfly", 4), ("grids:r1c1:r9c9", 4)] {
        let puzzle = dealt(variant, Level::Easy);
        let played = Record::new(puzzle.clone()).with_progress(&puzzle.solve().unwrap()).unwrap();
        let files =
            Vec::from_iter(Format::ALL.iter().filter_map(|&it| to_string([&played], it).ok()));
        assert_eq!(files.len(), formats, "{variant}");
        assert!(files.iter().all(|file| only(file).puzzle() == &puzzle), "{variant}");
        assert_eq!(only(to_string([&played], Format::Csv).unwrap()), played);
    }
}
