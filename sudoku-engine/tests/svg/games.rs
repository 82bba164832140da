use std::collections::BTreeSet;

use sudoku_engine::game::{Colour, Game, Move};
use sudoku_engine::render::{Picture, PictureError};
use sudoku_engine::{Digit, Grid};

use crate::read::{Svg, cell_of, encloses};
use crate::{CLASSIC, at, puzzle};

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// A right digit in r1c3, a 5 in r1c9 that clashes with the given in r1c1, and two notes in r2c2.
fn game() -> Game {
    let mut game = Game::new(puzzle(CLASSIC)).unwrap();
    let pens = [Move::Pen(at(0, 2), digit(4)), Move::Pen(at(0, 8), digit(5))];
    for played in pens.into_iter().chain([3, 7].map(|note| Move::Pencil(at(1, 1), digit(note)))) {
        game.play(played, 0).unwrap();
    }
    game
}

fn svg(game: &mut Game) -> Svg {
    let view = game.view(0);
    Svg::of(&Picture::sheet(game.puzzle().rules(), &view).unwrap(), 9)
}

#[test]
fn givens_pen_digits_and_clashes_each_look_different() {
    let svg = svg(&mut game());
    let [given, pen, clashing_given, clashing_pen] =
        [at(0, 1), at(0, 2), at(0, 0), at(0, 8)].map(|cell| svg.digit(cell).unwrap());
    assert_eq!(
        [given.bold, pen.bold, clashing_given.bold, clashing_pen.bold],
        [true, false, true, false]
    );
    assert_eq!(clashing_given.fill, clashing_pen.fill);
    assert_eq!(BTreeSet::from([&given.fill, &pen.fill, &clashing_pen.fill]).len(), 3);
    assert_ne!(svg.background(at(0, 0)), svg.background(at(0, 1)));
}

#[test]
fn each_note_has_its_own_spot() {
    let svg = svg(&mut game());
    let notes = svg.texts.iter().filter(|text| cell_of(text.middle) == at(1, 1));
    let third = |place: f32| (place.fract() * 3.0) as u8;
    let spots = notes.map(|note| (&*note.text, third(note.middle.1), third(note.middle.0)));
    assert!(spots.eq([("3", 0, 2), ("7", 2, 0)]));
}

#[test]
fn the_pick_its_digit_and_its_peers_are_ever_lighter() {
    let mut game = game();
    game.tap(at(3, 0)).unwrap();
    let svg = svg(&mut game);
    let shades = [at(3, 0), at(2, 2), at(3, 1), at(6, 6)].map(|cell| svg.background(cell));
    assert!(shades.is_sorted_by(|darker, lighter| darker < lighter), "{shades:?}");
}

#[test]
fn the_answer_is_revealed_in_pencil_and_corrected_in_red() {
    let mut game = game();
    let red = svg(&mut game).digit(at(0, 8)).unwrap().fill.clone();
    game.show_answer(0).unwrap();
    let svg = svg(&mut game);
    assert_eq!(svg.line(), puzzle(CLASSIC).solve().unwrap().to_string());
    let inks = [at(0, 8), at(0, 1), at(0, 2), at(1, 1)].map(|cell| &svg.digit(cell).unwrap().fill);
    assert!(*inks[0] == red && BTreeSet::from(inks).len() == 4);
    assert_eq!(svg.small(at(0, 8)), ["5"]);
}

#[test]
fn progress_keeps_the_givens_and_sets_them_apart() {
    let puzzle = puzzle(".1....2..3....3.");
    let svg =
        Svg::of(&Picture::progress(&puzzle, &"24..............".parse().unwrap()).unwrap(), 4);
    assert_eq!(svg.line(), "21....2..3....3.");
    assert_eq!([at(0, 0), at(0, 1)].map(|cell| svg.digit(cell).unwrap().bold), [false, true]);
}

#[test]
fn any_notes_can_be_shown_that_the_grid_has_digits_for() {
    let picture = Picture::new(&puzzle(".1....2..3....3."));
    let svg = Svg::of(&picture.clone().notes(&[digit(1).into(); 16]).unwrap(), 4);
    assert_eq!([svg.small(at(0, 0)), svg.small(at(0, 1))], [vec!["1"], vec![]]);
    let error = picture.notes(&[digit(5).into(); 16]).unwrap_err();
    assert_eq!(error.to_string(), "r1c1 holds 5, but a 4×4 grid has digits from 1 to 4");
}

#[test]
fn digits_for_another_grid_are_refused() {
    let (small, view) = (puzzle(".1....2..3....3."), game().view(0));
    let digits: Grid = CLASSIC.parse().unwrap();
    for picture in [Picture::sheet(small.rules(), &view), Picture::progress(&small, &digits)] {
        assert!(matches!(picture, Err(PictureError::Size { cells: 81, size: 4, .. })));
    }

    let mut view = view.sheet;
    view.cells[2].digit = Some(digit(10));
    let error = Picture::sheet(puzzle(CLASSIC).rules(), &view).unwrap_err();
    assert_eq!(error.to_string(), "r1c3 holds A, but a 9×9 grid has digits from 1 to 9");
}

#[test]
fn corner_marks_take_the_corners_and_colours_share_a_cell() {
    let (mut game, cell) = (game(), at(1, 1));
    let colour = |number| Colour::new(number).unwrap();
    let corners = [1, 2, 4, 8].map(|mark| Move::Corner(cell.into(), digit(mark)));
    let colours = [1, 6].map(|number| Move::Colour(cell.into(), colour(number)));
    let on_note = Move::NoteColour(cell.into(), digit(7), colour(4));
    for played in corners.into_iter().chain(colours).chain([on_note]) {
        game.play(played, 0).unwrap();
    }
    let svg = svg(&mut game);
    let marks = svg.texts.iter().filter(|text| cell_of(text.middle) == cell);
    let third = |place: f32| (place.fract() * 3.0) as u8;
    let spots = marks.map(|mark| (&*mark.text, third(mark.middle.1), third(mark.middle.0)));
    assert!(spots.eq([
        ("1", 0, 0),
        ("2", 0, 2),
        ("4", 2, 0),
        ("8", 2, 2),
        ("3", 1, 1),
        ("7", 1, 1)
    ]));

    let fill_at = |point| {
        let mut shapes = svg.shapes.iter().rev().filter(|shape| encloses(&shape.loops, point));
        shapes.find_map(|shape| shape.fill.clone())
    };
    let fills = [(1.05, 1.5), (1.95, 1.5), (1.59, 1.5), (1.5, 2.5)].map(fill_at);
    assert_eq!(BTreeSet::from(fills).len(), 4);
}
