//! Hints that start from the player's notes.

use sudoku_engine::game::{GameStatus, Hint, HintKind, Sheet};
use sudoku_engine::logic::Position;
use sudoku_engine::{Dealer, Level};

use crate::*;

const STEPS: &str = r#"{"hints": "step"}"#;

/// Applies hints to the end, and returns how many struck candidates out.
fn follow(game: &mut Game) -> usize {
    let (solution, mut given) = (game.puzzle().solve().unwrap(), Vec::new());
    while game.status() == GameStatus::Playing {
        let (hint, before) = (game.hint().unwrap().clone(), game.sheet().clone());
        let [step] = hint.steps() else {
            // Partial notes are taken as whole once they are in every cell.
            assert_eq!(hint.kind(), HintKind::MissingNote);
            let open = solution.digits().filter(|&(cell, _)| before.digits().get(cell).is_none());
            assert!(open.into_iter().all(|(cell, _)| !before.notes(cell).is_empty()));
            game.apply_hint(0).unwrap();
            continue;
        };
        assert!(!given.contains(step), "{step} is repeated");
        game.apply_hint(0).unwrap();
        assert_eq!(game.sheet().undo_depth(), before.undo_depth() + 1);
        if hint.kind() == HintKind::Elimination {
            let shows = |sheet: &Sheet, cell, digit| {
                sheet.notes(cell).is_empty() || sheet.notes(cell).contains(digit)
            };
            assert!(step.eliminations().iter().any(|it| shows(&before, it.cell, it.digit)));
            for gone in step.eliminations() {
                assert!(!shows(game.sheet(), gone.cell, gone.digit));
                assert_ne!(solution.get(gone.cell), Some(gone.digit));
            }
            given.push(step.clone());
        }
    }
    assert_eq!(game.status(), GameStatus::Solved);
    given.len()
}

#[test]
fn one_step_at_a_time_finishes_from_full_partial_automatic_and_no_notes() {
    let killer = Dealer::new(Level::Medium).variant("6+killer".parse().unwrap());
    let killer = killer.deal(1.into(), 0).unwrap().into_puzzle().to_text();
    for text in [HARD, &killer] {
        let [mut full, mut partial, mut automatic, mut bare] =
            [0; 4].map(|_| game_with(text, STEPS));
        full.fill_notes(0).unwrap();
        configure(&mut automatic, r#"{"auto_candidates": true}"#);
        let start = Position::new(partial.puzzle());
        for cell in start.rules().cells().step_by(2) {
            let lowest = start.candidates(cell).iter().next();
            lowest.map(|digit| partial.play(Move::Pencil(cell, digit), 0).unwrap());
        }
        follow(&mut partial);
        let counts = [&mut full, &mut automatic, &mut bare].map(follow);
        assert!(counts[0] > 0 && counts == [counts[0]; 3], "{counts:?}");
    }
}

#[test]
fn a_step_that_the_player_has_made_is_not_given_however_the_notes_were_written() {
    let mut game = game_with(HARD, STEPS);
    game.finish_singles(0).unwrap();
    let hint = game.hint().unwrap().clone();
    let (step, mut after) = (
        &hint.steps()[0],
        Position::from_digits(game.puzzle().rules(), game.sheet().digits()).unwrap(),
    );
    after.apply(step);
    let (mut struck, mut written) = (game.clone(), game);
    struck.fill_notes(0).unwrap();
    for gone in step.eliminations() {
        struck.play(Move::Pencil(gone.cell, gone.digit), 0).unwrap();
        for digit in after.candidates(gone.cell) - written.sheet().notes(gone.cell) {
            written.play(Move::Pencil(gone.cell, digit), 0).unwrap();
        }
    }
    let next = struck.hint().unwrap();
    assert!(next.steps()[0] != *step && next == written.hint().unwrap());
}

#[test]
fn a_wrong_digit_comes_first_and_then_the_true_candidates_that_it_removed() {
    let mut game = game_with(CLASSIC, STEPS);
    game.fill_notes(0).unwrap();
    game.play(pen(0, 2, 2), 0).unwrap();
    assert_eq!(game.hint().unwrap().kind(), HintKind::WrongDigit);
    game.play(pen(0, 2, 4), 0).unwrap();
    // With this cell bare the notes are not whole, so it is the history that tells.
    game.play(Move::Erase(at(8, 0)), 0).unwrap();
    let mut game = Game::load(&game.save(0), 0).unwrap();
    let texts = [0; 3].map(|_| {
        game.hint().unwrap();
        game.view(0).hint.unwrap().text
    });
    assert!(texts[0].contains("box 3") && !texts[1].contains('2'), "{texts:?}");
    assert_eq!(texts[2], "2 cannot be ruled out of r1c9, so note it again.");
    game.apply_hint(0).unwrap();
    assert!(game.sheet().notes(at(0, 8)).contains(digit(2)));
    assert!(matches!(game.hint(), Ok(&Hint::MissingNote { cell, .. }) if cell == at(1, 2)));
}

#[test]
fn a_lone_note_is_neither_a_mistake_nor_a_single() {
    let (mut game, mut bare) = (game_with(CLASSIC, STEPS), game_with(CLASSIC, STEPS));
    // r1c3 is 4, and r2c3 is not.
    game.play(Move::Centre(cells(&[(0, 2), (1, 2)]), digit(4)), 0).unwrap();
    assert_eq!(game.hint(), bare.hint());
}

#[test]
fn a_step_hint_outlasts_a_colour_but_not_a_note_and_a_dismissed_one_counts_once() {
    let mut game = game_with(CLASSIC, STEPS);
    game.hint().unwrap();
    game.play(Move::Colour(cells(&[(0, 0)]), Default::default()), 0).unwrap();
    let shown = game.view(0).hint.unwrap().cells;
    assert_eq!((game.dismiss_hint().cells(), game.view(0).hint), (shown, None));
    let mut game = Game::load(&game.save(0), 0).unwrap();
    game.hint().unwrap();
    game.play(pencil(0, 2, 1), 0).unwrap();
    assert_eq!((game.view(0).hint, game.help_used().hints), (None, 1));
}

#[test]
fn a_hint_of_several_steps_has_the_candidates_before_each() {
    let mut game = game(HARD);
    game.finish_singles(0).unwrap();
    let hint = game.hint().unwrap().clone();
    let mut position = Position::from_digits(game.puzzle().rules(), game.sheet().digits()).unwrap();
    assert!(hint.steps().len() > 1 && hint.steps().len() == hint.candidates().len());
    for (step, candidates) in hint.steps().iter().zip(hint.candidates()) {
        assert!(
            position
                .rules()
                .cells()
                .map(|cell| position.candidates(cell))
                .eq(candidates.iter().copied())
        );
        position.apply(step);
    }
    assert!(game.view(0).hint.unwrap().candidates.is_empty());
}

#[test]
fn finishing_the_singles_is_one_move_and_waits_for_a_wrong_digit() {
    let mut game = game(CLASSIC);
    game.play(pen(0, 2, 1), 0).unwrap();
    assert!(!game.finish_singles(0).unwrap().is_move());
    assert_eq!(game.view(0).hint.unwrap().kind, HintKind::WrongDigit);
    game.play(Move::Undo, 0).unwrap();
    assert_eq!(game.finish_singles(0).unwrap().digits.len(), 51);
    assert_eq!((game.status(), game.sheet().undo_depth()), (GameStatus::Solved, 1));
    assert_eq!(game.help_used().hints, 2);
}
