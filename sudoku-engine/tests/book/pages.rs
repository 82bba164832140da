use proptest::prelude::*;
use sudoku_engine::Level;
use sudoku_engine::render::{
    Book, BookError, Length, LineWeight, MeasureError, PageSize, Part, Picture, Style,
};

use crate::read::pages;
use crate::{dealt, easy, support};

proptest! {
    #![proptest_config(support::seeded(25))]

    #[test]
    fn nothing_strays_into_the_margins_and_no_text_overlaps(
        (width, height) in (200.0..900.0_f32, 200.0..900.0_f32),
        (margin, gutter) in (0.0..50.0_f32, 0.0..40.0_f32),
        per_page in prop::sample::select(&[1, 2, 4, 6][..]),
        title in "[A-Za-z][ A-Za-z]{0,199}",
        first_number: u32,
        large_print: bool,
    ) {
        let puzzles = dealt(Level::Easy, "4+diagonal", 7);
        let book = Book::new().title(&title).subtitle(&title).author(&title).per_page(per_page)
            .page(PageSize::new(Length::points(width), Length::points(height)))
            .margin(Length::points(margin)).gutter(Length::points(gutter)).first_number(first_number);
        let titled = puzzles.iter().map(|puzzle| Picture::new(puzzle).title(&title));
        let mixed = [&puzzles[..1], &dealt(Level::Easy, "6", 1), &puzzles[1..2]].concat();
        let pdf = book.large_print(large_print).pdf_of([
            Part::copyright(&title),
            Part::section(titled),
            Part::section(mixed).title(&title).text(&title),
        ]);
        prop_assume!(!matches!(pdf, Err(BookError::NoRoom { .. } | BookError::NoRoomForLargePrint { .. })));
        for (number, page) in (1..).zip(pages(&pdf.unwrap())) {
            prop_assert_eq!(page.size, (width, height));
            let (before, after) = if number % 2 == 1 { (gutter, 0.0) } else { (0.0, gutter) };
            let [left, top, right, bottom] = page.ink();
            let clear = [left - before, top, width - right - after, height - bottom];
            prop_assert!(clear.iter().all(|&edge| edge > margin - 0.1), "page {number}: {clear:?}");
            for (place, a) in page.texts.iter().enumerate() {
                for b in &page.texts[..place] {
                    let apart = a.at.0 > b.at.0 + b.width || b.at.0 > a.at.0 + a.width
                        || a.at.1 - 0.72 * a.size > b.at.1 || b.at.1 - 0.72 * b.size > a.at.1;
                    prop_assert!(apart, "page {number}: {:?} and {:?}", a.text, b.text);
                }
            }
        }
    }
}

#[test]
fn the_gutter_changes_sides_and_the_rest_of_the_page_is_used() {
    let book = Book::new().page("6x9in".parse().unwrap()).per_page(1).answers(false);
    let pdf = book.margin(Length::inches(0.5)).gutter(Length::points(20.0)).pdf(easy(2)).unwrap();
    let edges = pages(&pdf).into_iter().map(|page| [page.ink()[0].round(), page.ink()[2].round()]);
    assert!(edges.eq([[56.0, 396.0], [36.0, 376.0]]));
}

#[test]
fn page_sizes_and_lengths_are_read_from_text() {
    let page = |text: &str| text.parse::<PageSize>();
    assert_eq!(
        [page("A4"), page("210x297mm"), page(" 210mm × 297 MM")],
        [const { Ok(PageSize::A4) }; 3]
    );
    assert_eq!([page("letter"), page("8.5inx792pt")], [const { Ok(PageSize::LETTER) }; 2]);
    assert_eq!(page("6x9"), Err(MeasureError::PageSyntax("6x9".into())));
    assert_eq!(
        [page("6x9mm"), page("nanx9in"), page("6x201in")],
        [const { Err(MeasureError::PageRange) }; 3]
    );

    let length = |text: &str| text.parse::<Length>();
    assert_eq!([length("0.5in"), length("0")], [Ok(Length::points(36.0)), Ok(Length::mm(0.0))]);
    assert_eq!(length("15"), Err(MeasureError::LengthSyntax("15".into())));
    assert_eq!([length("-1mm"), length("infcm")], [const { Err(MeasureError::LengthRange) }; 2]);
}

#[test]
fn a_page_with_no_room_is_refused() {
    let no_room = |pdf| match pdf {
        Err(BookError::NoRoom { size: 9, per_page, .. }) => Some(per_page),
        _ => None,
    };
    assert_eq!(no_room(Book::new().margin(Length::mm(500.0)).pdf(easy(1))), Some(2));
    assert_eq!(
        Book::new().gutter(Length::mm(f32::NAN)).pdf(easy(1)),
        Err(MeasureError::LengthRange.into())
    );

    let pocket = Book::new().page("a6".parse().unwrap()).per_page(4);
    assert!(pocket.pdf(easy(1)).is_ok());
    assert_eq!(no_room(pocket.pdf(dealt(Level::Easy, "killer", 1))), Some(4));
}

#[test]
fn large_print_has_nothing_below_16_points() {
    let book =
        Book::new().title("Clear").author("Us").page("6x9in".parse().unwrap()).large_print(true);
    let parts = [Part::copyright("© Us"), Part::section(easy(3)).title("One").text("Begin here.")];
    let all = pages(&book.clone().per_page(6).pdf_of(parts).unwrap());
    assert!(all.iter().flat_map(|page| &page.texts).all(|text| text.size >= 16.0));
    assert_eq!(all.iter().filter(|page| page.has("Easy")).count(), 3);

    // Numbers of two digits are set smaller, so they need a larger page.
    let sixteen: sudoku_engine::Puzzle = ".".repeat(256).parse().unwrap();
    let bare = book.clone().levels(false).answers(false);
    assert!(bare.pdf([&sixteen]).is_ok());
    assert!(bare.style(Style::new().symbols("numbers".parse().unwrap())).pdf([&sixteen]).is_err());

    let wide: sudoku_engine::Puzzle = ".".repeat(625).parse().unwrap();
    let refused = book.levels(false).answers(false).pdf([wide]);
    assert!(matches!(refused, Err(BookError::NoRoomForLargePrint { side: 25, .. })));
}

#[test]
fn lines_and_givens_have_their_weights() {
    let look = |book: Book| {
        let page = pages(&book.per_page(1).rules(false).pdf(easy(1)).unwrap()).swap_remove(0);
        (page.thickest_line, page.texts[1].fonts == ["NotoSans-Bold"])
    };
    let with = |style| Book::new().style(style);
    let [light, heavy] = [LineWeight::Light, LineWeight::Heavy].map(|it| Style::new().lines(it));
    assert_eq!([look(with(light.clone())), look(Book::new())], [(2.01, false), (3.0, false)]);
    assert_eq!(
        [look(with(heavy.bold_givens(true))), look(Book::new().large_print(true))],
        [(5.4, true); 2]
    );
    assert_eq!(look(with(light.bold_givens(false)).large_print(true)), (2.01, false));
}
