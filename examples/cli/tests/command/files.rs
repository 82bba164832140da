use std::fs;

use sudoku_engine::format::Format;

use crate::{EASY, SMALL, SOLVED, command, folder, sudoku, sudoku_in};

#[test]
fn bad_usage_exits_with_2_and_writes_no_result() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("solv", "solve"),
        ("solve --threads many", "--threads"),
        ("solve missing.txt", "missing.txt: there is no such file"),
        ("solve 2024.txt", "2024.txt: there is no such file"),
        ("solve .", "folder"),
        ("solve --variant killer", "layout"),
        ("count --limit 0", "--limit"),
        ("explain --techniques guessing", "guessing"),
        ("convert --to docx", "opensudoku"),
        ("convert --to csv --json", "--json"),
        ("deal --level fiendish", "expert"),
        ("deal --variant regex", "regex"),
        ("deal --size 7", "jigsaw"),
        ("deal --size killer", "--variant"),
        ("deal --size 6+killer", "--variant"),
        ("deal --size 6 --variant 4+killer", "both"),
        ("deal --givens 30-20", "--givens"),
        ("deal --start 18446744073709551615 --count 2", "--start"),
    ] {
        let run = sudoku(arguments, EASY);
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn inputs_are_read_in_order_and_errors_name_their_file() {
    let folder = folder("inputs");
    fs::write(folder.join("a.txt"), format!("{EASY}\n123\n")).unwrap();
    let run = sudoku_in(&folder, &format!("solve a.txt - {EASY} 53..7"), SMALL);
    assert_eq!(run.out, format!("{SOLVED}\ninvalid\n2143342143121234\n{SOLVED}\ninvalid\n"));
    assert!(run.status == 1 && run.err.starts_with("sudoku: a.txt: line 2: "), "{run:?}");
}

#[test]
fn a_file_with_no_puzzle_is_remarked_on() {
    let folder = folder("empty");
    fs::write(folder.join("a.csv"), "id,puzzle\n").unwrap();
    let run = sudoku_in(&folder, "solve a.csv", "");
    assert_eq!((run.status, run.err.as_str()), (0, "sudoku: a.csv: there is no puzzle in it\n"));
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = folder("overwrite");
    fs::write(folder.join("a.txt"), EASY).unwrap();
    assert_eq!(sudoku_in(&folder, "solve a.txt -o ./a.txt", "").status, 2);
    assert_eq!(sudoku_in(&folder, "solve typo.txt -o a.txt", "").status, 2);
    assert_eq!(fs::read_to_string(folder.join("a.txt")).unwrap(), EASY);
}

#[test]
fn every_format_is_written_and_read_back() {
    let lines = format!("{EASY}\n{}\n", EASY.chars().rev().collect::<String>());
    for format in Format::ALL {
        let file = sudoku(&format!("convert --to {format}"), &lines).out;
        assert_eq!(sudoku("convert", &file).out, lines, "{format}");
        assert_eq!(sudoku(&format!("convert --from {format}"), &file).out, lines, "{format}");
    }
}

#[test]
fn the_name_of_the_output_chooses_its_format() {
    let folder = folder("extension");
    assert!(sudoku_in(&folder, "convert -o a.SDM", EASY).lines().is_empty());
    assert_eq!(fs::read_to_string(folder.join("a.SDM")).unwrap(), EASY.replace('.', "0") + "\n");
}

#[test]
fn a_puzzle_that_a_format_cannot_hold_is_reported_and_the_rest_are_written() {
    let run = sudoku("convert --to sdm", format!("2x2x:a1d2b3d3a\n{SOLVED}\n"));
    assert_eq!((run.status, run.out), (1, format!("{SOLVED}\n")));
    assert!(run.err.contains("line 1: the sdm format cannot hold a 2x2+diagonal"), "{}", run.err);
}

#[test]
fn a_variant_is_refused_until_its_rules_are_named() {
    let file = "Sudoku X\n12.........3....\n";
    assert_eq!(sudoku("count", file).status, 1);
    let count = |variant| sudoku(&format!("count --size 4 --variant {variant}"), file).out;
    assert_eq!((count("classic").as_str(), count("diagonal").as_str()), ("6\n", "1\n"));
}

#[test]
fn the_output_may_not_be_the_file_on_standard_input() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("both-ends.txt");
    fs::write(&path, EASY).unwrap();
    let mut solve = command("solve -o");
    let run = solve.arg(&path).stdin(fs::File::open(&path).unwrap()).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), EASY);
}

#[test]
fn lines_are_not_written_under_the_name_of_another_format() {
    for (arguments, advice) in [
        ("deal -o d.PDF", "sudoku print"),
        ("deal -o d.opensudoku", "sudoku convert"),
        ("solve -o d.jsonl", "--json"),
        ("convert -o d.xlsx", ".csv"),
    ] {
        let run = sudoku(arguments, EASY);
        assert!(run.status == 2 && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn the_output_is_replaced_only_when_there_is_a_result() {
    let folder = folder("kept");
    fs::write(folder.join("a.txt"), "x".repeat(200)).unwrap();
    let failed = sudoku_in(&folder, "deal --givens 18 --attempts 2 --seed 1 -o a.txt", "");
    assert_eq!((failed.status, fs::read(folder.join("a.txt")).unwrap().len()), (1, 200));
    assert!(sudoku_in(&folder, "solve -o a.txt", EASY).lines().is_empty());
    assert_eq!(fs::read_to_string(folder.join("a.txt")).unwrap(), format!("{SOLVED}\n"));
}

#[test]
fn an_opensudoku_collection_is_named_after_its_file_or_else_remarked_on() {
    let folder = folder("named");
    assert!(sudoku_in(&folder, "convert -o Monday.opensudoku", EASY).lines().is_empty());
    let file = fs::read_to_string(folder.join("Monday.opensudoku")).unwrap();
    assert!(file.contains("<name>Monday</name>\n  <game "), "{file}");
    let piped = sudoku("convert --to opensudoku", EASY);
    assert!(piped.status == 0 && piped.err.contains("-o NAME.opensudoku"), "{piped:?}");
}

#[test]
fn control_characters_in_a_message_are_spelt_out() {
    for argument in ["a\u{1b}[2J\r\u{9b}.txt", "--a\u{1b}[2J\r\u{9b}"] {
        let run = crate::finish(command("solve").arg(argument), "");
        assert!(run.status == 2 && run.err.contains(r"a\u001b[2J\u000d\u009b"), "{run:?}");
    }
}
