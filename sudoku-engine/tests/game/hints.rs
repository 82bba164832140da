use sudoku_engine::deal::Dealer;
use sudoku_engine::game::{GameStatus, Hint, HintStage};
use sudoku_engine::logic::Position;
use sudoku_engine::solve::{Budget, Cancel, Stopped};
use sudoku_engine::{Level, Seed, Technique};

use crate::*;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn dealt(variant: &str, level: Level, index: u64) -> Puzzle {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    dealer.deal(Seed::from(3), index).unwrap().into_puzzle()
}

/// Applies hints to the end, checks that each step is one that can be found, and returns the hints.
fn follow_hints(game: &mut Game) -> Vec<Hint> {
    let mut hints = Vec::new();
    while game.status() == GameStatus::Playing {
        let hint = game.hint().unwrap().clone();
        let position = Position::from_digits(game.puzzle().rules(), game.sheet().digits());
        let mut position = position.unwrap().known_unique();
        for step in hint.steps() {
            assert!(
                position
                    .all_steps(step.technique().into(), &Budget::default())
                    .unwrap()
                    .contains(step),
                "{step}"
            );
            position.apply(step);
        }
        let moves = game.sheet().undo_depth();
        game.apply_hint(0).unwrap();
        assert!(hint.steps().is_empty() || position.digits() == game.sheet().digits());
        assert_eq!(game.sheet().undo_depth(), moves + 1);
        hints.push(hint);
    }
    assert_eq!(game.status(), GameStatus::Solved);
    hints
}

fn assert_hinted_at_level(puzzle: &Puzzle, level: Level) {
    let mut game = Game::new(puzzle.clone()).unwrap();
    let hints = follow_hints(&mut game);
    assert_eq!(hints.len(), answers(puzzle).len());
    assert_eq!(game.help_used().hints as usize, hints.len());
    let hardest = hints.iter().map(|hint| hint.technique().unwrap().level()).max();
    assert_eq!(hardest, Some(level), "{puzzle:?}");
}

#[test]
fn hints_finish_dealt_puzzles_and_are_never_harder_than_their_level() {
    for level in LEVELS {
        (0..15).for_each(|index| assert_hinted_at_level(&dealt("9", level, index), level));
    }
    for variant in ["4", "6", "16", "9+diagonal", "7+jigsaw", "6+killer", "6+consecutive"] {
        assert_hinted_at_level(&dealt(variant, Level::Easy, 0), Level::Easy);
    }
    assert_hinted_at_level(&dealt("9+killer", Level::Medium, 0), Level::Medium);
}

#[test]
fn hints_finish_a_sheet_with_wrong_digits_and_point_to_those_first() {
    for (index, level) in (0..).zip(LEVELS) {
        let mut game = Game::new(dealt("9", level, index)).unwrap();
        let (moves, mut wrong) = (answers(game.puzzle()), 0);
        for (number, &played) in moves.iter().enumerate().step_by(3) {
            let Move::Pen(cell, right) = played else { unreachable!() };
            let is_wrong = number % 2 == 0;
            let written = if is_wrong { digit(right.get() % 9 + 1) } else { right };
            game.play(Move::Pen(cell, written), 0).unwrap();
            wrong += usize::from(is_wrong);
        }
        let empty = 81 - game.sheet().digits().filled();
        let hints = follow_hints(&mut game);
        assert_eq!(hints.len(), empty + 2 * wrong);
        assert!(hints[..wrong].iter().all(|hint| matches!(hint, Hint::WrongDigit { .. })));
        assert!(hints[wrong..].iter().all(|hint| hint.technique().unwrap().level() <= level));
    }
}

#[test]
fn notes_never_change_a_hint() {
    let mut bare = Game::new(dealt("9", Level::Expert, 1)).unwrap();
    let mut noted = bare.clone();
    for (value, cell) in (1..=9).cycle().zip(bare.puzzle().rules().cells()) {
        noted.play(Move::Pencil(cell, digit(value)), 0).unwrap();
    }
    assert_eq!(follow_hints(&mut noted), follow_hints(&mut bare));
}

#[test]
fn a_hint_leaves_out_steps_that_its_placement_does_not_rest_on() {
    let (mut hinted, mut simplest_first) = (0, 0);
    for index in 0..5 {
        let puzzle = dealt("9", Level::Hard, index);
        simplest_first += puzzle.explain().unwrap().steps().len();
        let hints = follow_hints(&mut Game::new(puzzle).unwrap());
        hinted += hints.iter().map(|hint| hint.steps().len()).sum::<usize>();
    }
    assert!(hinted < simplest_first, "{hinted} steps of {simplest_first}");
}

#[test]
fn a_hint_is_shown_in_stages_and_counted_once() {
    let mut game = game(CLASSIC);
    assert_eq!(game.view(0).hint, None);
    let [place, technique, step, again] = [(); 4].map(|()| {
        game.hint().unwrap();
        game.play(pencil(8, 0, 1), 0).unwrap();
        game.view(0).hint.unwrap()
    });
    assert_eq!((place.stage, place.technique, place.cells.len()), (HintStage::Where, None, 9));
    assert!(place.text.starts_with("Look at ") && technique.text.ends_with(": Hidden single."));
    assert_eq!((technique.technique, technique.steps.len()), (Some(Technique::HiddenSingle), 0));
    assert_eq!((&step.text, &step), (&step.steps[0].to_string(), &again));
    assert_eq!(game.view(0).cells.iter().filter(|cell| cell.hinted).count(), step.cells.len());

    let change = game.apply_hint(0).unwrap();
    assert!(step.cells.is_subset(&change.cells()));
    assert_eq!((game.view(0).hint, game.help_used().hints), (None, 1));
}

#[test]
fn a_wrong_digit_is_narrowed_down_and_then_erased() {
    let mut game = game(CLASSIC);
    game.play(pen(0, 3, 2), 0).unwrap();
    let texts = [(); 3].map(|()| {
        game.hint().unwrap();
        game.view(0).hint.unwrap().text
    });
    let expected = [
        "There is a wrong digit in box 2.",
        "The digit in r1c4 is wrong.",
        "The 2 in r1c4 is wrong, so erase it.",
    ];
    assert_eq!(texts, expected);
    game.apply_hint(0).unwrap();
    assert_eq!(game.sheet().digits(), game.puzzle().givens());
}

#[test]
fn hints_go_on_past_the_ladder() {
    for index in 0..3 {
        let mut game = Game::new(dealt("9", Level::Beyond, index)).unwrap();
        let mut hardest = Level::Easy;
        while game.status() == GameStatus::Playing {
            hardest = hardest.max(game.hint().unwrap().technique().unwrap().level());
            game.apply_hint(0).unwrap();
        }
        assert_eq!((game.status(), hardest), (GameStatus::Solved, Level::Beyond));
    }
}

#[test]
fn a_hint_with_no_technique_says_so_and_has_no_move() {
    let view = Hint::Stuck.view(HintStage::Where, puzzle(SMALL).rules());
    assert_eq!(
        (view.text.as_str(), Hint::Stuck.to_move()),
        ("No known technique applies here.", None)
    );
}

#[test]
fn a_stopped_search_changes_nothing_and_counts_no_hint() {
    let needing_what_if =
        "..9..87......6.....2.3...8.....3.8.......54.9.8.....2..6.4..59.4...872.3..8..9...";
    let cancel = Cancel::new();
    cancel.cancel();
    let (cancelled, none) = (Budget::unlimited().cancelled_by(&cancel), Budget::steps(0));
    let unproved = Game::new_within(puzzle(needing_what_if), &cancelled);
    assert_eq!(unproved.unwrap_err(), Stopped::Cancelled.into());

    let mut game = game(needing_what_if);
    while game.clone().hint_within(&none).is_ok() {
        game.apply_hint_within(0, &none).unwrap();
    }
    let save = game.save(0);
    assert_eq!(game.hint_within(&none), Err(Stopped::BudgetSpent.into()));
    assert_eq!(game.apply_hint_within(0, &cancelled), Err(Stopped::Cancelled.into()));
    assert_eq!(game.save(0), save);
    assert_eq!(Game::load_within(&save, 0, &cancelled).unwrap_err(), Stopped::Cancelled.into());

    assert_eq!(game.hint().unwrap().technique(), Some(Technique::WhatIf));
    let enough_to_solve = Budget::steps(100);
    assert!(Game::load_within(&save, 0, &enough_to_solve).is_ok());
    let hinted = Game::load_within(&game.save(0), 0, &enough_to_solve);
    assert_eq!(hinted.unwrap_err(), Stopped::BudgetSpent.into());
}

#[test]
fn the_first_stage_of_a_naked_single_is_its_box_and_no_more() {
    let dealer = Dealer::new(Level::Easy).needs(Technique::NakedSingle);
    let mut game = Game::new(dealer.deal(Seed::from(3), 0).unwrap().into_puzzle()).unwrap();
    while game.hint().unwrap().technique() != Some(Technique::NakedSingle) {
        game.apply_hint(0).unwrap();
    }
    let shown = game.view(0).hint.unwrap();
    let cell = game.apply_hint(0).unwrap().digit.unwrap().cell;
    let number = cell.row() / 3 * 3 + cell.column() / 3 + 1;
    assert_eq!(shown.text, format!("Look at box {number}."));
    assert!(shown.cells.len() == 9 && shown.cells.contains(cell));
}
