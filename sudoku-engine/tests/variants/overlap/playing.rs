use sudoku_engine::game::{Controls, Sheet};
use sudoku_engine::game::{Game, Input, Key, KeyLayout, Modifiers, Move, MoveError, Settings};
use sudoku_engine::{Cell, CellSet, Digit, Level, Puzzle};

use super::rules;
use crate::deal;

#[test]
fn a_hole_is_never_picked_or_written() {
    let mut game = Game::new(deal("samurai", Level::Easy, 0).into_puzzle()).unwrap();
    let (hole, one) = (Cell::new(0, 9), Digit::new(1).unwrap());
    assert!(game.input(Input::Tap(hole), 0).is_err() && game.view(0).pick.is_none());
    let mut sheet = Sheet::new(Puzzle::from(rules("samurai")));
    for played in [Move::Pen(hole, one), Move::Erase(hole), Move::Corner(hole.into(), one)] {
        assert_eq!(sheet.play(played), Err(MoveError::Hole(hole)));
    }
    assert!(sheet.play(Move::Pen(Cell::new(20, 20), Digit::new(10).unwrap())).is_err());
    assert_eq!(sheet.view(&Controls::new()).remaining, [41; 9]);

    for (from, key, to) in
        [((0, 8), Key::Right, (0, 12)), ((9, 6), Key::Left, (9, 6)), ((12, 0), Key::Up, (8, 0))]
    {
        game.input(Input::Tap(from.into()), 0).unwrap();
        game.input(Input::Key(key, Modifiers::NONE), 0).unwrap();
        assert_eq!(game.view(0).pick, Some(to.into()));
    }
    let mut settings = Settings::default();
    settings.keys = KeyLayout::Extended;
    game.configure(settings, 0);
    game.input(Input::Key(Key::Char('a'), Modifiers::CTRL), 0).unwrap();
    assert_eq!(game.view(0).selection.len(), 369);
}

#[test]
fn every_view_marks_the_holes_and_nothing_else_in_them() {
    let deal = deal("twins", Level::Easy, 0);
    let (mut game, rules) = (Game::new(deal.puzzle().clone()).unwrap(), deal.puzzle().rules());
    game.fill_notes(0).unwrap();
    let noted = game.view(0);
    game.show_answer(1).unwrap();
    let answered = game.view(1);
    for view in [&noted, &answered] {
        let marked: CellSet = rules.cells().filter(|&it| view.cell(it).unwrap().hole).collect();
        assert_eq!((view.size, view.remaining.len(), marked), (15, 9, rules.holes()));
        assert!(view.cells.iter().all(|it| it.hole == (it.digit.is_none() && it.notes.is_empty())));
    }
    assert!(rules.cells().all(|it| answered.cell(it).unwrap().digit == deal.solution().get(it)));
}
