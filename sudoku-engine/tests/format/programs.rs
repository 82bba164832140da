//! Files as other programs really write them.

use sudoku_engine::Cell;
use sudoku_engine::format::{Field, Reader, Record};
use sudoku_engine::solve::Solver;

use crate::reading::as_people_save;
use crate::{A, A_SOLVED, B, assert_reads, grid, only, read, rows, summary};

const HARD: &str =
    "...1..267.....3...8......1..8.9.7..2.47.8.63.6..3.1.8..9......4...7.....165..4...";
const EASY: &str =
    "64...87...21..4.3.3..916.24..28..4.59.......34.5..36..57.691..2.9.4..56...43...89";

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format/files");

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

pub fn files() -> Vec<String> {
    let mut paths: Vec<_> =
        std::fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn field(file: impl AsRef<[u8]>, field: Field) -> Vec<Option<String>> {
    read(file).into_iter().map(|found| found.unwrap().field(field).map(String::from)).collect()
}

fn candidates(record: &Record, row: u8, column: u8) -> String {
    record.candidates().unwrap()[Cell::new(row, column).index_in(9).unwrap()].to_string()
}

#[test]
fn each_file_is_its_one_puzzle() {
    for name in [
        "clues-and-grid.csv",
        "link-with-options.txt",
        "list-in-column.csv",
        "minus-one-blanks.txt",
        "numpy-savetxt.txt",
        "sadman-colours.sdk",
        "sadman-pencilmarks.sdk",
        "simple-sudoku-moves.ss",
        "spaces-for-blanks.txt",
        "title-x-wing.txt",
        "hodoku-saved-game.txt",
    ] {
        as_people_save(&file(name)).into_iter().for_each(|file| assert_reads(file, &[HARD]));
    }
    assert_reads(file("numpy-print.txt"), &[HARD]);
    assert_reads(file("success.json"), &[HARD]);
    assert_reads(file("own-csv-refused.csv"), &[EASY]);
    assert_eq!(candidates(&only(file("hodoku-als-step.txt")), 1, 0), "279");
}

#[test]
fn a_format_that_is_not_ours_to_read_gets_one_error_that_names_it() {
    assert_reads(file("gnome-save.json"), &["line 1: \"cells\" is a list, but not of puzzles"]);
    assert_reads(file("solo-save.sav"), &["line 1: the file is a saved game of Simon Tatham's"]);
    let packed = file("sudokuwiki-packed.txt");
    for file in [format!("https://example.org/sudoku.htm?bd={packed}"), packed] {
        assert_reads(file, &["line 1: this is SudokuWiki's packed form"]);
    }
    let error = read(file("rules-float.json")).remove(0).unwrap_err();
    assert!(error.cause().ends_with("in cages[0].sum"), "{error}");
}

#[test]
fn a_saved_game_keeps_its_players_work() {
    for name in [
        "hodoku-saved-game.txt",
        "opensudoku-cells2.opensudoku",
        "opensudoku-cells5.opensudoku",
        "sadman-colours.sdk",
        "sadman-pencilmarks.sdk",
        "simple-sudoku-moves.ss",
    ] {
        let record = only(file(name));
        assert_eq!(record.puzzle().to_text(), HARD, "{name}");
        assert_eq!(record.progress().unwrap().to_string(), format!("{:.<81}", "534.9"), "{name}");
    }
    assert_eq!(candidates(&only(file("hodoku-saved-game.txt")), 0, 5), "8");
    assert_eq!(candidates(&only(file("sadman-pencilmarks.sdk")), 1, 1), "127");
    let moves = only(file("simple-sudoku-moves.ss"));
    assert_eq!([candidates(&moves, 1, 0), candidates(&moves, 1, 1)], ["2", "17"]);

    let library = only(file("hodoku-library.txt")).position(&Solver::new()).unwrap();
    assert_eq!(library.candidates(Cell::new(8, 8)).to_string(), "8");

    let four_fields = file("opensudoku-cells5.opensudoku").replace("version: 5", "version: 4");
    assert_reads(four_fields, &["line 1: the saved game is not 81 cells"]);
}

#[test]
fn a_damaged_part_spoils_its_save_and_is_never_a_puzzle() {
    let then_another = |file: String| format!("{file}\n{}", grid(A, "", "."));
    let sadman = file("sadman-pencilmarks.sdk");
    assert_reads(then_another(sadman.clone()), &[HARD, A]);
    for (sound, damaged, error) in [
        ("...1..267", "...1..26", "line 7: the row has 8 cells"),
        ("53419.267", "53419.26", "line 17: the row has 8 cells"),
        ("279,127", "279,12?", "line 26: \"12?\" is not a list"),
    ] {
        assert_reads(then_another(sadman.replacen(sound, damaged, 1)), &[error, A]);
    }
    assert_reads(format!("[Puzzle]\n{A}\n[Solution]\n{A_SOLVED}\n[Puzzle]\n{B}"), &[A, B]);
    assert_reads(file("simple-sudoku-moves.ss") + "I995\n", &["line 22: \"I995\" is not a move"]);
    assert_reads(file("hodoku-library.txt").replace("399", "39"), &["line 1: \"39\" is not"]);
}

#[test]
fn a_sign_on_a_digit_is_never_dropped() {
    assert_reads(grid(A, ",", "-1"), &[A]);
    assert_reads(format!("[[{}]]", rows(A, ", ", "-1").join("], [")), &[A]);
    assert_reads(grid(A, " ", "0").replacen('0', "-1", 1), &["line 1: r1c3 is \"-1\""]);
    for sign in ["-4", "*4", "[4]"] {
        assert_reads(grid(A, " ", sign), &[&format!("line 1: r1c3 is \"{sign}\"")]);
    }
}

#[test]
fn text_under_a_puzzle_is_not_given_to_the_next() {
    assert_eq!(field(file("level-below-grid.txt"), Field::Level), [None, None]);
    let stats = "Number of Givens: 30\nDifficulty: Easy\n";
    let (a, b) = (grid(A, "", "."), grid(B, "", "."));
    for file in [
        format!("{A}\n{stats}{B}\n{stats}"),
        format!("{a}\n{stats}{b}\n{stats}"),
        format!("{a}\nThe solution is unique.\n{stats}{b}"),
        format!("Author: Ann\n\n{a}{stats}{b}"),
    ] {
        assert_eq!(field(&file, Field::Level), [None, None], "{file}");
    }
    assert_eq!(field(format!("{a}Took me an hour\n\n{b}"), Field::Title), [None, None]);

    let above = field(format!("Level: 1\n{a}Level: 2\n{b}"), Field::Level);
    assert_eq!(above, [Some("1".into()), Some("2".into())]);
    let titled = field(format!("One\n{a}\nTwo\nAuthor: Ann\n{b}"), Field::Author);
    assert_eq!(titled, [None, Some("Ann".into())]);
}

#[test]
fn tags_and_times_are_not_taken_as_they_stand() {
    assert_eq!(field(file("sadman-tags.sdk"), Field::Title), [None]);
    let saved = file("opensudoku-created.opensudoku");
    assert_eq!(field(&saved, Field::Date), [None]);
    let dated = saved.replace("created=\"0\"", "created=\"1700000000000\"");
    assert_eq!(field(dated, Field::Date), [Some("2023-11-14".into())]);
}

#[test]
fn what_python_prints_is_read() {
    let nested =
        |between, blank, rows_apart| format!("[[{}]]", rows(A, between, blank).join(rows_apart));
    let quoted = rows(A, "', '", ".").join("'], ['");
    for file in [
        nested(", ", "None", "], ["),
        nested(" ", "0", ".]\n [").replace(' ', ". ").replace("\n.", "\n"),
        format!("array({})", nested(", ", "0", "],\n       [")),
        format!("board = {}", nested(",", "0", "],\n[")),
        format!("[['{quoted}']]"),
        format!("[{}]", rows(A, " ", "0").join("\n ")),
        format!("[{}]", rows(A, " ", "0").join("]\n[")),
        format!("['{}']", rows(A, "', '", ".").join("']\n['")),
        format!("['{}']", rows(A, "", ".").join("', '")),
        format!("{{'puzzle': '{A}', 'title': \"Ann's\", 'solved': False}}"),
    ] {
        assert_reads(file, &[A]);
    }
    assert_reads(format!("['{A}', '{B}']"), &[A, B]);
    assert_reads(format!("['{A}'\n '{B}']"), &[A, B]);
}

#[test]
fn puzzles_are_found_in_any_envelope() {
    for json in [
        format!(r#"{{"status": "ok", "cached": true, "result": {{"puzzle": "{A}"}}}}"#),
        format!(r#"{{"links": {{"next": "/2"}}, "data": ["{A}"]}}"#),
        format!(r#"{{"code": 200, "today": "{A}", "solution": "{A_SOLVED}"}}"#),
        format!(r#"{{"grid": "{A_SOLVED}", "start": "{A}"}}"#),
    ] {
        assert_reads(json, &[A]);
    }
    let by_level = format!(r#"{{"hard": ["{B}"], "easy": "{A}", "count": 2}}"#);
    assert_reads(&by_level, &[A, B]);
    assert_eq!(field(by_level, Field::Level), [Some("easy".into()), Some("hard".into())]);
    assert_reads(format!(r#"{{"9": "{A}", "10": "{}"}}"#, &B[1..]), &[A, "line 1: 80 cells"]);

    let pandas = summary(read(file("pandas-columns.json")));
    assert!(pandas.len() == 2 && pandas[0] == HARD && pandas[1].len() == 81, "{pandas:?}");
    let columns = format!(r#"{{"puzzle": ["{A}", "{B}"], "level": ["x", "y"]}}"#);
    assert_eq!(field(columns, Field::Level), [Some("x".into()), Some("y".into())]);
}

#[test]
fn an_unknown_key_is_passed_over_only_if_the_puzzle_is_whole_without_it() {
    let (open, played) = (format!("{:.<81}", 1), A.replacen('.', "4", 1));
    for json in [
        format!(r#"{{"puzzle": "{open}", "knights": true}}"#),
        format!(r#"{{"puzzle": "{A}", "options": {{"diagonal": true}}}}"#),
        format!(r#"{{"board": "{played}", "fixed": {:?}}}"#, [true; 81]),
    ] {
        assert_reads(json, &["line 1: the key"]);
    }
    assert_reads(format!(r#"{{"first": "{A}", "now": "{played}"}}"#), &["line 1: the object has"]);
}

#[test]
fn a_puzzle_that_its_file_calls_classic_may_have_any_title() {
    for file in [
        format!("Sudoku X\nVariant: classic\n{}", grid(A, "", ".")),
        format!("title,puzzle,variant\nSudoku X,{A},classic"),
        format!(r#"{{"puzzle": "{A}", "title": "Sudoku X", "variant": "classic"}}"#),
    ] {
        assert_reads(file, &[A]);
    }
    let (own, diagonal) = (file("own-csv-refused.csv"), "diagonal".parse().unwrap());
    let record = Reader::new(own.as_bytes()).variant(diagonal).unwrap().next().unwrap();
    assert_eq!(record.unwrap().puzzle().variant(), diagonal);
}

#[test]
fn a_solution_never_stands_in_for_its_damaged_puzzle() {
    let (short, header) = (&A[1..], "clues,grid");
    assert_reads(format!("{header}\n{short},{A_SOLVED}\n{A},{A_SOLVED}"), &["line 2: 80 cells", A]);
    assert_reads(format!("{header}\n{A},{A_SOLVED}\n,{A_SOLVED}"), &[A, "line 3: the puzzle is"]);
    assert_reads(format!(r#"{{"clues": "{short}", "grid": "{A_SOLVED}"}}"#), &["line 1: 80 cells"]);
}

#[test]
fn our_table_is_still_ours_with_a_column_added() {
    let own: String =
        file("own-csv-refused.csv").lines().map(|line| format!("x,{line}\n")).collect();
    assert_reads(own, &[EASY]);
}
