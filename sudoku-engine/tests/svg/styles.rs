use std::collections::BTreeSet;

use proptest::prelude::*;
use sudoku_engine::logic::{Position, Step, TechniqueSet};
use sudoku_engine::render::{NoteStyle, Picture, Style, Symbols, SymbolsError};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Grid, Puzzle};

use crate::read::{Svg, cell_of, middle};
use crate::{CLASSIC, at, puzzle, support};

const SMALL: &str = "1234............";

fn with_symbols(line: &str, symbols: &str) -> Svg {
    let (puzzle, style) = (puzzle(line), Style::new().symbols(symbols.parse().unwrap()));
    Svg::styled(&Picture::new(&puzzle), puzzle.size(), &style)
}

#[test]
fn digits_can_be_any_symbols() {
    let cases = [
        ("letters", "ABCD"),
        ("<&>\"", "<&>\""),
        ("♠♥\u{fe0f}♦♣", "♠♥♦♣"),
        ("a, bb,c ,d", "abbcd"),
    ];
    for (symbols, shown) in cases {
        assert_eq!(with_symbols(SMALL, symbols).line().trim_end_matches('.'), shown);
    }
    let large = format!("9AG{}", ".".repeat(253));
    assert!(with_symbols(&large, "digits").line().starts_with("9AG."));
    assert!(with_symbols(&large, "numbers").line().starts_with("91016."));
}

#[test]
fn every_digit_has_a_colour_of_its_own() {
    let values: Vec<u8> =
        (0..625).map(|index| if index < 25 { index as u8 + 1 } else { 0 }).collect();
    let line = Puzzle::plain(Grid::from_values(values).unwrap()).unwrap().to_string();
    let svg = with_symbols(&line, "colours");
    assert!(svg.texts.is_empty());
    assert_eq!(svg.discs().map(|disc| &disc.fill).collect::<BTreeSet<_>>().len(), 25);
    assert_eq!(with_symbols(SMALL, "a,#12ab34,c,d").colour_at((1.5, 0.5)), "#12ab34");
}

#[test]
fn symbols_that_cannot_work_are_refused() {
    let parse = |text: &str| text.parse::<Symbols>().unwrap_err();
    assert_eq!(parse("leters"), SymbolsError::Repeated("e".into()));
    assert!(matches!(parse("a,,b"), SymbolsError::Length { place: 2, .. }));
    assert!(matches!(parse("a,far too long"), SymbolsError::Length { place: 2, .. }));
    assert_eq!(parse(&String::from_iter('a'..='z')), SymbolsError::TooMany);
    let few = Style::new().symbols("xyz".parse().unwrap());
    let error = Picture::new(&puzzle(SMALL)).to_svg_with(&few).unwrap_err();
    assert_eq!(error.to_string(), "a 4×4 grid needs 4 symbols, but there are only 3");
}

#[test]
fn notes_can_be_dots() {
    let position = Position::new(&puzzle(CLASSIC));
    let svg = Svg::styled(&Picture::position(&position), 9, &Style::new().notes(NoteStyle::Dots));
    for cell in svg.cells() {
        let dots = svg.discs().filter(|disc| cell_of(middle(&disc.loops[0])) == cell);
        assert_eq!((dots.count(), svg.small(cell).len()), (position.candidates(cell).len(), 0));
    }
}

#[test]
fn without_colour_there_are_only_greys() {
    let position = Position::new(&puzzle(CLASSIC));
    let picture = Picture::step(
        &position,
        &position.next_step(TechniqueSet::ALL, &Budget::default()).unwrap().unwrap(),
    );
    let is_grey = |svg: Svg| {
        let shapes = svg.shapes.into_iter().flat_map(|shape| [shape.fill, shape.stroke]).flatten();
        let mut colours = shapes.chain(svg.texts.into_iter().map(|text| text.fill));
        colours.all(|code| code[1..3] == code[3..5] && code[3..5] == code[5..])
    };
    assert!(is_grey(Svg::styled(&picture, 9, &Style::new().colour(false))));
    assert!(!is_grey(Svg::of(&picture, 9)));
}

#[test]
fn the_width_and_the_coordinates_can_be_chosen() {
    let picture = Picture::new(&puzzle(SMALL));
    assert!(
        picture
            .to_svg_with(&Style::new().width(123))
            .unwrap()
            .contains(r#"width="123" height="123""#)
    );
    let svg = Svg::styled(&picture, 4, &Style::new().coordinates(true));
    assert_eq!([svg.small(at(u8::MAX, 2)), svg.small(at(3, u8::MAX))], [["3"], ["4"]]);
}

#[test]
fn a_title_stays_text() {
    let title = "</text><script>alert(1)</script> & ]]> \"it's\"";
    assert_eq!(Svg::of(&Picture::new(&puzzle(CLASSIC)).title(title), 9).title, title);
    let broken = Picture::new(&puzzle(SMALL)).title("a\0b\r\nc\u{ffff}");
    assert_eq!(Svg::of(&broken, 4).title, "a b c");
}

#[test]
fn the_text_of_a_stored_step_stays_text() {
    let position = Position::new(&puzzle(CLASSIC));
    let json = serde_json::to_string(&puzzle(CLASSIC).explain().unwrap().steps()[0]).unwrap();
    let json = json.replace(r#""text":""#, r#""text":"<a\u0000b> "#).replace("words", "unknown");
    let step = Step::from_json(&json, position.rules()).unwrap();
    assert!(Svg::of(&Picture::step(&position, &step), 9).title.contains(": <a b> "));
}

#[test]
fn a_long_title_is_cut_short() {
    let title = Svg::of(&Picture::new(&puzzle(SMALL)).title(&"é".repeat(1 << 20)), 4).title;
    assert_eq!(title, "é".repeat(Picture::MAX_TEXT_CHARS) + "…");
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_caption_loses_nothing_to_wrapping(caption in "[ a-zW<&é漢]{0,300}") {
        let svg = Svg::of(&Picture::new(&puzzle(SMALL)).caption(&caption), 4);
        let below = svg.texts.iter().filter(|text| text.middle.1 > 4.0);
        let shown: String = below.map(|text| text.text.replace(' ', "")).collect();
        prop_assert_eq!(shown, caption.replace(' ', ""));
    }
}
