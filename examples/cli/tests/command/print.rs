use std::fs;
use std::path::Path;

use crate::{EASY, Run, SMALL, folder, sudoku, sudoku_in};

fn print_in(folder: &Path, arguments: &str, input: &str) -> Run {
    sudoku_in(folder, &format!("print {arguments}"), input)
}

/// The PDF that `arguments` make of `input`, with its bytes that are not text replaced.
fn pdf(name: &str, arguments: &str, input: &str) -> String {
    let folder = folder(name);
    assert!(print_in(&folder, &format!("{arguments} -o book.pdf"), input).lines().is_empty());
    String::from_utf8_lossy(&fs::read(folder.join("book.pdf")).unwrap()).into_owned()
}

fn svg_texts(arguments: &str, input: &str) -> String {
    let run = sudoku(&format!("print --to svg {arguments}"), input);
    let texts = run.lines().into_iter().filter_map(|line| line.strip_suffix("</text>"));
    texts.map(|text| text.split_once('>').unwrap().1).collect()
}

#[test]
fn a_book_has_the_pages_that_its_options_ask_for() {
    let input = format!("{EASY}\n").repeat(5);
    let pages =
        |arguments| pdf("pages", arguments, &input).matches("/MediaBox [0 0 432 648]").count();
    assert_eq!(pages("--page 6x9in"), 4);
    assert_eq!(pages("--page 6x9in --per-page 1 --no-answers"), 5);
    assert_eq!(pages("--page 6x9in --per-page 6 --title Five"), 4);
    assert_eq!(pages("--page 6x9in --per-page 6 --title Five --no-front-matter"), 2);
}

#[test]
fn every_option_changes_the_book() {
    let options = [
        "",
        "--subtitle Two",
        "--author Us",
        "--margin 1in",
        "--gutter 5mm",
        "--first-number 9",
        "--sections",
        "--no-levels",
        "--symbols letters",
        "--colour",
        "--coordinates",
        "--show candidates",
        "--show candidates --notes dots",
    ];
    let books = options.map(|option| pdf("options", option, SMALL));
    for (place, book) in books.iter().enumerate() {
        assert!(!books[..place].contains(book), "{}", options[place]);
    }
}

#[test]
fn a_title_that_all_the_puzzles_share_is_the_books() {
    let input = format!("puzzle,title,author\n{EASY},Rainy Day,Us\n{EASY},Rainy Day,Us\n");
    let book = pdf("shared", "", &input);
    assert!(book.contains("/Title (Rainy Day)") && book.contains("/Author (Us)"));
    assert!(!pdf("shared", "--no-titles", &input).contains("Rainy Day"));
}

#[test]
fn an_svg_shows_what_it_is_asked_to() {
    assert_eq!(svg_texts("", SMALL), "1233");
    assert_eq!(svg_texts("--show solution --symbols abcd", SMALL), "badccdbadcababcd");
    let saved = format!("puzzle,progress,title\n{SMALL},2...............,<Mine>\n");
    assert_eq!(svg_texts("", &saved), "&lt;Mine&gt;1233");
    assert_eq!(svg_texts("--show progress --title Ours", &saved), "Ours21233");
}

#[test]
fn a_book_that_cannot_be_made_leaves_the_old_one_alone() {
    let folder = folder("refused");
    fs::write(folder.join("book.pdf"), "old").unwrap();
    let (short, ambiguous) =
        (format!("{EASY}\n{}\n", &EASY[1..]), format!("{EASY}\n\n{}\n", ".".repeat(81)));
    let cases = [
        ("", &*short, 1, "line 2"),
        ("", &ambiguous, 1, "line 3: the puzzle has more than one solution"),
        ("", "", 1, "no puzzle"),
        ("--title 数", EASY, 2, "U+6570"),
        ("--per-page 3", EASY, 2, "1, 2, 4 or 6"),
        ("--margin 15", EASY, 2, "not a length"),
        ("--font book.pdf", EASY, 2, "book.pdf: this is not a readable"),
        ("--width 300", EASY, 2, "--width is for an SVG"),
        ("--to svg --sections", EASY, 2, "options for a book"),
        ("--to svg", &ambiguous, 2, "one puzzle"),
    ];
    for (arguments, input, status, message) in cases {
        let run = print_in(&folder, &format!("{arguments} -o book.pdf"), input);
        assert!(run.status == status && run.err.contains(message), "{arguments}: {run:?}");
        assert_eq!(fs::read_to_string(folder.join("book.pdf")).unwrap(), "old");
    }
}
