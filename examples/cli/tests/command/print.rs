use std::fs;
use std::path::Path;

use crate::{EASY, Run, SMALL, folder, sudoku, sudoku_in};

fn print_in(folder: &Path, arguments: &str, input: &str) -> Run {
    sudoku_in(folder, &format!("print {arguments}"), input)
}

/// The PDF that `arguments` make of `input`, with its bytes that are not text replaced.
fn pdf(name: &str, arguments: &str, input: &str) -> String {
    let folder = folder(name);
    let run = print_in(&folder, &format!("{arguments} -o book.pdf"), input);
    assert!(run.status == 0 && run.out.is_empty(), "{run:?}");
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
        "--no-rules",
        "--large-print",
        "--answers-per-page 2",
        "--level-name easy=Mild",
        "--lines heavy",
        "--bold-givens",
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

const DESCRIBED: &str = "title = 'Mine'\npage = '6x9in'\n[style]\nlines = 'heavy'\n\
    [[parts]]\ntype = 'copyright'\ntext = '© Us'\n[[parts]]\ntitle = 'First'\npuzzles = 'a.txt'\n";

#[test]
fn a_file_describes_a_book_and_options_overrule_it() {
    let folder = folder("described");
    fs::create_dir(folder.join("in")).unwrap();
    fs::write(folder.join("in/a.txt"), EASY).unwrap();
    let print = |file: &str, arguments: &str| {
        fs::write(folder.join("in/book.toml"), file).unwrap();
        let run = print_in(&folder, &format!("in/book.toml -o book.pdf {arguments}"), "");
        (run, String::from_utf8_lossy(&fs::read(folder.join("book.pdf")).unwrap()).into_owned())
    };
    let file = format!("{DESCRIBED}[[parts]]\npuzzles = ['{SMALL}']");
    let book = print(&file, "").1;
    assert_eq!(book.matches("/MediaBox [0 0 432 648]").count(), 8);
    assert!(book.contains("/Title (Mine)") && book.contains("/Title (First)"));
    assert!(print(&format!("\u{feff}{}", file.replace('\n', "\r\n")), "").1 == book);
    assert!(print("puzzles = 'a.txt'", "").1 == print("[[parts]]\npuzzles = 'a.txt'", "").1);
    assert!(print(&file, "--lines normal").1 != book);
    assert!(print(&file, "--title Yours").1.contains("/Title (Yours)"));

    let faults = [
        ("6x9in", "6x9", "book.toml: line 2: \"6x9\" is not a page size"),
        ("title = 'First'", "titel = 'First'", "line 9: unknown field `titel`"),
        ("a.txt", "b.txt", "b.txt: there is no such file"),
        ("'a.txt'", "[]", "line 10: invalid length 0"),
        ("lines = 'heavy'", "theme = 'dark'", "theme, clear and width are for an SVG"),
        ("page = '6x9in'", "budget = 9", "use --budget"),
        ("page = '6x9in'", "puzzles = 'a.txt'", "either puzzles or [[parts]]"),
        ("'copyright'", "'blank'", "part 1 of the book: a blank page"),
    ];
    for (good, bad, message) in faults {
        let run = print(&DESCRIBED.replace(good, bad), "").0;
        assert!(run.status == 2 && run.err.contains(message), "{run:?}");
    }
}

#[test]
fn a_folder_gets_each_puzzle_and_its_answer() {
    let folder = folder("images");
    let run = print_in(&folder, "--folder week --to png --width 40 --level-name easy=Mild", SMALL);
    assert_eq!(run.lines(), ["puzzle-001.png\tMild", "answer-001.png\tMild"]);
    assert!(print_in(&folder, "--width 40 -o one.png", SMALL).lines().is_empty());
    let read = |name| fs::read(folder.join(name)).unwrap();
    assert!(
        read("one.png").starts_with(b"\x89PNG") && read("one.png") == read("week/puzzle-001.png")
    );
    assert!(read("one.png") != read("week/answer-001.png"));
}

#[test]
fn repeats_are_printed_with_a_warning() {
    let mirrored: String = EASY.chars().rev().collect();
    let input = format!("{EASY}\n{SMALL}\n{mirrored}\n{SMALL}\n");
    let run = print_in(&folder("repeats"), "-o book.pdf", &input);
    let warnings = "sudoku: warning: line 3: this puzzle is equivalent to that of line 1\n\
        sudoku: warning: line 4: this puzzle is the same as that of line 2\n";
    assert_eq!((run.status, &*run.err), (0, warnings));
}
