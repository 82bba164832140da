use sudoku_engine::Puzzle;
use sudoku_engine::render::{Book, BookError, Font, Length, PageSize, Part, Picture, Symbols};
use sudoku_engine::words::Catalogue;

use crate::{SMALL, assert_limit};

#[test]
fn puzzles_in_a_book() {
    // The count is checked first, so a book that fails at its first puzzle has passed it.
    let ambiguous: Puzzle = ".".repeat(16).parse().unwrap();
    assert_limit(10_000, "at most 10000 puzzles", |count| {
        match Book::new().pdf(std::iter::repeat_n(&ambiguous, count)) {
            Err(BookError::Puzzle { place: 1, .. }) => Ok(()),
            other => other.map(drop),
        }
    });
}

#[test]
fn a_heading_from_a_catalogue_may_be_long_and_have_no_width() {
    let source = format!("book-puzzles = {}", "\u{200b}".repeat(3000));
    let book = Book::new().catalogue(Catalogue::load("en", &source).unwrap());
    let section = Part::section([&SMALL.parse::<Puzzle>().unwrap()]).text("Begin here.");
    assert!(book.pdf_of([section]).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_sides_of_a_page() {
    let page = |points| format!("{points}x100pt").parse::<PageSize>();
    assert_limit(200 * 72, "from 1 to 200 inches", page);
    assert_limit(0, "from 1 to 200 inches", |less| page(72 - less));
}

#[test]
fn the_smallest_cell() {
    let empty = r#"{"rules":{"size":25}}"#;
    let caged = r#"{"rules":{"size":25,"cages":[{"cells":[[0,0]],"sum":1}]}}"#;
    for (json, cell) in [(empty, 2.5), (caged, 5.0)] {
        let puzzle: Puzzle = json.parse().unwrap();
        let book = Book::new().levels(false).answers(false).per_page(1).margin(Length::mm(0.0));
        assert_limit(0, "do not fit", |past| {
            let width = Length::mm(25.0 * cell * [1.03, 0.99][past]);
            book.clone().page(PageSize::new(width, Length::mm(300.0))).pdf([&puzzle])
        });
    }
}

#[test]
fn texts() {
    let puzzle: Puzzle = SMALL.parse().unwrap();
    for setter in [Book::title, Book::subtitle, Book::author] {
        assert_limit(200, "more than 200 characters", |length| {
            setter(Book::new().title("A"), &"é".repeat(length)).pdf([&puzzle])
        });
    }
    for setter in [Picture::title, Picture::caption] {
        let is_cut =
            |length| setter(Picture::new(&puzzle), &"é".repeat(length)).to_svg().contains('…');
        assert_eq!([is_cut(2000), is_cut(2001)], [false, true]);
    }
}

#[test]
fn symbols() {
    assert_limit(8, "from 1 to 8 characters", |length| Symbols::new(["é".repeat(length)]));
    assert_limit(25, "more than 25", |count| Symbols::new((0..count).map(|n| n.to_string())));
}

#[test]
fn a_font() {
    assert_limit(128 << 20, "larger than 134217728 bytes", |length| {
        let mut bytes = vec![0; length];
        bytes[..notosans::REGULAR_TTF.len()].copy_from_slice(notosans::REGULAR_TTF);
        Font::new(&bytes)
    });
}
