use proptest::prelude::*;
use sudoku_engine::render::{Book, BookError, Font, FontError, Picture, Style};

use crate::read::pages;
use crate::{easy, support};

/// The fonts that the title and the subtitle are set in.
fn title_fonts(book: Book) -> Vec<Vec<String>> {
    let title_page = pages(&book.pdf(easy(1)).unwrap()).swap_remove(0);
    title_page.texts.into_iter().map(|text| text.fonts).collect()
}

#[test]
fn each_character_is_set_in_the_first_font_that_has_it() {
    let book = Book::new().title("Судоку♞").subtitle("Ελληνικά");
    assert_eq!(title_fonts(book.clone()), [&["NotoSans-Bold", "DejaVuSans"][..], &["NotoSans"]]);

    let book = book.title("Sudoku").font(Font::new(dejavu::serif::regular()).unwrap());
    assert_eq!(title_fonts(book.clone()), [["DejaVuSerif"], ["DejaVuSerif"]]);
    let book = book.bold_font(Font::new(dejavu::serif::bold()).unwrap());
    assert_eq!(title_fonts(book), [["DejaVuSerif-Bold"], ["DejaVuSerif"]]);
}

#[test]
fn only_the_glyphs_in_use_are_embedded() {
    assert!(Book::new().title("Small ♞").pdf(easy(1)).unwrap().len() < 25_000);
}

#[test]
fn pairs_of_letters_are_kerned() {
    let width = |title| pages(&Book::new().title(title).pdf(easy(1)).unwrap())[0].texts[0].width;
    assert!(width("AVAV") < width("AAVV") - 1.0);
}

#[test]
fn a_letter_and_its_accent_are_set_as_one() {
    let book = |title| {
        let book = Book::new().title("Accents").subtitle(title);
        book.pdf([Picture::new(&easy(1)[0]).title(title)]).unwrap()
    };
    let words = |title| pages(&book(title)).iter().map(|page| page.words()).collect::<Vec<_>>();
    assert_eq!(words("U\u{308}ber E\u{301}te\u{301}s"), words("Über Étés"));
}

#[test]
fn a_missing_glyph_is_an_error_wherever_it_is() {
    let symbols = Style::new().symbols("12345678数".parse().unwrap());
    let results = [
        Book::new().title("数").pdf(easy(1)),
        Book::new().style(symbols).pdf(easy(1)),
        Book::new().pdf([Picture::new(&easy(1)[0]).title("数")]),
    ];
    for result in results {
        let message = "no font has a glyph for '数' (U+6570) in \"数\": add a font that does";
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}

/// The title's text from left to right, its glyphs, and its width.
fn shaped(title: &str) -> (String, usize, f32) {
    let text = pages(&Book::new().title(title).pdf(easy(1)).unwrap())[0].texts.swap_remove(0);
    (text.text, text.glyphs, text.width)
}

#[test]
fn words_run_in_the_direction_of_their_script() {
    assert_eq!(shaped("סודוקו 12").0, "12 וקודוס");
    assert_eq!(shaped("A אב 3").0, "A 3 בא");
}

#[test]
fn letters_join_and_accents_take_no_room() {
    let (lam_alef, apart) = (shaped("لا"), shaped("ل ا"));
    assert_eq!((&*lam_alef.0, lam_alef.1, apart.1), ("لا", 1, 3));
    assert!(shaped("ببب").2 < 0.8 * shaped("ب\u{200c}ب\u{200c}ب").2);
    let (accented, plain) = (shaped("q\u{303}x"), shaped("qx"));
    assert!(accented.0 == "q\u{303}x" && (accented.2 - plain.2).abs() < 0.5, "{accented:?}");
}

#[test]
fn symbols_may_be_of_any_script() {
    for symbols in ["אבגדהוזחט", "١٢٣٤٥٦٧٨٩"] {
        let pdf = Book::new().style(Style::new().symbols(symbols.parse().unwrap())).pdf(easy(1));
        assert!(pages(&pdf.unwrap())[1].has(&symbols.chars().take(1).collect::<String>()));
    }
}

#[test]
fn a_font_that_cannot_be_embedded_is_refused() {
    assert!(matches!(Font::new(b"not a font"), Err(FontError::Unreadable(_))));
    let font = notosans::REGULAR_TTF;
    let entry = |tag: &[u8]| font.windows(4).position(|bytes| bytes == tag).unwrap();

    let mut restricted = font.to_vec();
    let offset = entry(b"OS/2") + 8;
    let table = u32::from_be_bytes(font[offset..offset + 4].try_into().unwrap()) as usize;
    restricted[table + 8..table + 10].copy_from_slice(&[0, 2]);
    assert_eq!(Font::new(&restricted).unwrap_err(), FontError::NotEmbeddable);

    let mut no_outlines = font.to_vec();
    no_outlines[entry(b"glyf") + 3] = b'g';
    assert_eq!(Font::new(&no_outlines).unwrap_err(), FontError::NoOutlines);
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn a_font_file_that_was_cut_short_gives_a_book_or_an_error(length in 0..notosans::REGULAR_TTF.len()) {
        let font = Font::new(&notosans::REGULAR_TTF[..length]).map_err(BookError::from);
        let puzzle: sudoku_engine::Puzzle = ".1....2..3....3.".parse().unwrap();
        match font.and_then(|font| Book::new().font(font).pdf([puzzle])) {
            Ok(pdf) => prop_assert!(pages(&pdf)[0].has("Easy")),
            Err(error) => prop_assert!(matches!(error, BookError::Font(_)), "{error}"),
        }
    }
}
