use sudoku_engine::logic::Position;
use sudoku_engine::render::{Book, BookError, NoteStyle, Picture, Style, Symbols};
use sudoku_engine::solve::{Budget, Cancel, SolveError, Solver};
use sudoku_engine::{Grid, Level, Puzzle, RuleKind};

use crate::read::{Page, pages};
use crate::{dealt, easy};

/// How a grid's digits and then its number appear in [`Page::words`].
fn printed(grid: &Grid, number: u64) -> String {
    grid.digits().map(|(_, digit)| format!("{digit}|")).chain([format!("{number}|")]).collect()
}

/// The number, from 1, of the one page that has this grid.
fn page_of(pages: &[Page], grid: &Grid, number: u64) -> usize {
    let wanted = printed(grid, number);
    let found: Vec<usize> =
        (1..=pages.len()).filter(|n| pages[n - 1].words().contains(&wanted)).collect();
    assert_eq!(found.len(), 1, "puzzle {number}");
    found[0]
}

#[test]
fn each_puzzle_is_on_its_page_and_points_to_its_answer() {
    let puzzles = easy(14);
    for per_page in [1, 2, 4, 6] {
        let pages = pages(&Book::new().per_page(per_page).first_number(101).pdf(&puzzles).unwrap());
        let puzzle_pages = puzzles.len().div_ceil(per_page);
        assert_eq!(pages.len(), puzzle_pages + 2);
        for (place, puzzle) in puzzles.iter().enumerate() {
            let number = 101 + place as u64;
            let page = page_of(&pages, puzzle.givens(), number);
            assert_eq!(page, place / per_page + 1);
            let answer = page_of(&pages, &puzzle.solve().unwrap(), number);
            assert!(pages[page - 1].has(&format!("Answers on page {answer}")));
        }
    }
}

#[test]
fn sections_run_from_easy_to_hard_and_the_contents_find_them() {
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| dealt(level, "classic", 3));
    let mixed = hard.iter().zip(&easy).flat_map(|(hard, easy)| [hard, easy]);
    let pages = pages(&Book::new().title("Mixed").sections(true).pdf(mixed).unwrap());
    let places = (1..).zip(easy.iter().chain(&hard)).map(|(n, p)| page_of(&pages, p.givens(), n));
    assert!(places.eq([3, 3, 4, 5, 5, 6]));
    let contents = "Contents|Easy|Puzzles 1–3|3|Hard|Puzzles 4–6|5|Answers|Puzzles 1–6|7|";
    assert!(pages[1].words().starts_with(contents), "{}", pages[1].words());
    assert!(pages[4].words().starts_with("Hard|Mixed|"));
}

#[test]
fn front_matter_needs_a_title_and_can_be_left_out() {
    let book =
        Book::new().title("Rainy Day").subtitle("Volume 2").author("Ærø Press").answers(false);
    let with = pages(&book.pdf(easy(1)).unwrap());
    assert_eq!((with[0].words().as_str(), with.len()), ("Rainy Day|Volume 2|Ærø Press|", 3));
    let without = pages(&book.front_matter(false).pdf(easy(1)).unwrap());
    assert!(without.len() == 1 && without[0].has("Rainy Day") && without[0].has("Easy"));
}

#[test]
fn each_kind_of_puzzle_has_its_rules_once_where_it_first_appears() {
    let is_plain = |rule: &RuleKind| !rule.has_clues() && !rule.has_grids();
    let dealable =
        RuleKind::ALL.iter().filter(|&rule| *rule != RuleKind::ExtraHouses && is_plain(rule));
    let kinds = Vec::from_iter(
        dealable.clone().map(|rule| vec![dealt(Level::Easy, rule.name(), 1).remove(0); 3]),
    );
    for per_page in [1, 2, 6] {
        let book = Book::new().per_page(per_page).answers(false);
        let all = pages(&book.pdf(kinds.iter().flatten()).unwrap());
        for rule in dealable.clone() {
            let first = all.iter().position(|page| page.has(&format!("Easy · {}", rule.words())));
            let explains = |at: &usize| all[*at].prose().contains(&rule.description().to_string());
            assert!((0..all.len()).filter(explains).eq(first), "{rule}, {per_page} a page");
        }
    }
    let explains = |book: Book| pages(&book.pdf(easy(1)).unwrap())[0].has("How to play");
    let handout = Book::new().front_matter(false);
    let books = [Book::new().rules(false), handout.clone(), handout.rules(true)];
    assert_eq!(books.map(explains), [false, false, true]);
}

#[test]
fn the_rules_name_the_symbols() {
    let cases = [
        (r#"{"size":6}"#, "digits", "every digit from 1 to 6 exactly"),
        (r#"{"size":16}"#, "digits", "each of 1–9, A–G exactly"),
        (r#"{"size":10}"#, "digits", "each of 1–9, A exactly"),
        (r#"{"size":16}"#, "letters", "each of A–P exactly"),
        (
            r#"{"size":12,"cages":[{"cells":[[0,0]],"sum":1}]}"#,
            "digits",
            "every number from 1 to 12",
        ),
        (r#"{"size":4}"#, "♠♥♦♣★", "each of ♠, ♥, ♦, ♣ exactly"),
        (r#"{"size":4}"#, "colours", "every colour"),
    ];
    for (rules, symbols, words) in cases {
        let puzzle: Puzzle = format!(r#"{{"rules":{rules}}}"#).parse().unwrap();
        let book = Book::new().levels(false).answers(false);
        let pdf = book.style(Style::new().symbols(symbols.parse().unwrap())).pdf([puzzle]);
        assert!(pages(&pdf.unwrap())[0].prose().contains(words), "{words}");
    }
}

#[test]
fn a_large_answer_makes_no_other_larger() {
    let shifted = (0..256).map(|at| b"123456789ABCDEFG"[(at % 16 + at / 16 * 4 + at / 64) % 16]);
    let large: Puzzle =
        format!(".{}", String::from_iter(shifted.skip(1).map(char::from))).parse().unwrap();
    let mut puzzles = vec![easy(1).remove(0); 22];
    puzzles.insert(6, large);
    let all = pages(&Book::new().page("6x9in".parse().unwrap()).pdf(&puzzles).unwrap());
    let key: Vec<&Page> = all.iter().filter(|page| page.has("Answers")).collect();
    assert_eq!(key.len(), 3);
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let answer = page_of(&all, &puzzle.solve().unwrap(), number);
        let pointer =
            all.iter().find(|page| page.words().contains(&printed(puzzle.givens(), number)));
        assert!(pointer.unwrap().prose().contains(&answer.to_string()), "{number}");
    }
    let fewer = pages(&Book::new().answers_per_page(4).pdf(&puzzles[..5]).unwrap());
    assert_eq!(fewer.iter().filter(|page| page.has("Answers")).count(), 2);
}

#[test]
fn progress_counts_each_puzzle_once() {
    for answers in [true, false] {
        let (sender, heard) = std::sync::mpsc::channel();
        let book = Book::new()
            .answers(answers)
            .on_progress(move |done, of| sender.send((done, of)).unwrap());
        book.pdf(easy(3)).unwrap();
        assert!(heard.try_iter().eq([(1, 3), (2, 3), (3, 3)]));
    }
}

#[test]
fn a_puzzle_without_one_solution_is_named_unless_none_is_needed() {
    let mut puzzles = easy(1);
    puzzles.push(".".repeat(81).parse().unwrap());
    for book in [Book::new().levels(false), Book::new().answers(false)] {
        let Err(BookError::Puzzle { place, cause, .. }) = book.pdf(&puzzles) else { panic!() };
        assert_eq!((place, cause), (2, SolveError::MultipleSolutions));
    }
    let blank_grids = pages(&Book::new().levels(false).answers(false).pdf(&puzzles).unwrap());
    assert!(blank_grids.len() == 1 && !blank_grids[0].has("Easy"));
}

#[test]
fn a_book_is_in_black_ink_unless_colour_is_asked_for() {
    let puzzles = dealt(Level::Easy, "diagonal+colour_groups", 1);
    let coloured = |style| pages(&Book::new().style(style).pdf(&puzzles).unwrap())[0].has_colour;
    let styles = [Style::new(), Style::new().colour(true), Style::new().symbols(Symbols::COLOURS)];
    assert_eq!(styles.map(coloured), [false, true, true]);
}

#[test]
fn symbols_notes_and_titles_reach_the_page() {
    let position = Position::new(&".1....2..3....3.".parse().unwrap());
    let picture = Picture::position(&position).title("(Tricky) \\ one");
    let style = Style::new().symbols("★♞♥ж".parse().unwrap()).notes(NoteStyle::Dots);
    let pages = pages(&Book::new().style(style).pdf([picture]).unwrap());
    let (givens, key) = ("★|♞|♥|♥|", "★|♞|♥|ж|");
    assert!(pages[0].words().contains(&format!("{givens}{key}1|")));
    assert!(pages[0].has("(Tricky) \\ one"));
    let notes: usize = position.rules().cells().map(|cell| position.candidates(cell).len()).sum();
    assert_eq!(pages[0].curves, 4 * notes);
    assert_eq!(pages[1].words().matches('ж').count(), 4);
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let book = || Book::new().title("Twice ★").pdf(easy(3)).unwrap();
    assert!(book() == book());
}

#[test]
fn a_book_can_be_cancelled_even_with_nothing_to_solve() {
    let cancel = Cancel::new();
    let solver = Solver::new().budget(Budget::default().cancelled_by(&cancel));
    let book = Book::new().solver(solver).levels(false).answers(false);
    assert!(book.pdf(easy(1)).is_ok());
    cancel.cancel();
    assert_eq!(book.pdf(easy(1)), Err(BookError::Cancelled));
}

#[test]
fn too_little_or_too_much_is_refused() {
    let puzzle = &easy(1)[0];
    assert_eq!(Book::new().pdf(easy(0)), Err(BookError::NoPuzzles));
    assert_eq!(Book::new().pdf(std::iter::repeat(puzzle)), Err(BookError::TooManyPuzzles));
    assert_eq!(Book::new().per_page(3).pdf([puzzle]), Err(BookError::PerPage(3)));
    let long = Book::new().author(&"x".repeat(201)).pdf([puzzle]).unwrap_err();
    assert_eq!(long.to_string(), "the author has more than 200 characters");
}
