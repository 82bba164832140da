use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Accepted, RefusalKind, Request, Table};

use crate::scene::{JOIN, Scene};

#[test]
fn a_retried_digit_and_a_retried_undo_are_applied_once() {
    let mut scene = Scene::racing(2);
    let (first, second) = (scene.right(0), scene.right(1));
    for (seq, played) in [(0, first), (1, second), (2, Move::Undo)] {
        let request = Request::new(played).with_seq(seq);
        scene.apply("ann", request.clone());
        assert_eq!(scene.ignored("ann", request), Accepted::Duplicate);
    }
    assert_eq!(scene.view("ann").you.sheet.unwrap().revision(), 3);
}

#[test]
fn numbers_are_per_person_and_may_have_gaps() {
    let mut scene = Scene::racing(2);
    let played = Request::new(scene.right(0));
    scene.apply("ann", played.clone().with_seq(50));
    assert_eq!(scene.ignored("ann", played.clone().with_seq(49)), Accepted::Duplicate);
    scene.apply("bo", played.clone().with_seq(1));
    scene.apply("ann", played);
    assert_eq!(
        (scene.view("ann").you.last_seq, scene.view("bo").you.last_seq),
        (Some(50), Some(1))
    );
}

#[test]
fn a_duplicate_is_answered_before_any_other_check() {
    let mut scene = Scene::racing(3);
    scene.apply("bo", Request::new(Leave).with_seq(5));
    for command in [Leave, JOIN, Start] {
        let stale = Request::new(command).with_seq(5).with_race(9).with_offer(9);
        assert_eq!(scene.ignored("bo", stale), Accepted::Duplicate);
    }
    let outcome = scene.table.handle_json("bo", r#"{"type": "pen", "digit": 99, "seq": 4}"#, 0);
    assert_eq!(outcome.result(), Ok(Accepted::Duplicate));
}

#[test]
fn a_refused_number_can_be_used_again_but_one_that_changed_nothing_cannot() {
    let mut scene = Scene::racing(2);
    assert_eq!(scene.refused("ann", Request::new(AcceptDraw).with_seq(1)), RefusalKind::NoOffer);
    let undo = Request::new(Move::Undo).with_seq(1);
    assert_eq!(scene.send("ann", undo.clone()).result(), Ok(Accepted::Unchanged));
    let played = scene.right(0);
    scene.apply("ann", played);
    assert_eq!(scene.ignored("ann", undo), Accepted::Duplicate);
}

#[test]
fn the_highest_number_survives_races_rejoining_and_restores() {
    let mut scene = Scene::racing(2);
    scene.apply("bo", Request::new(Resign).with_seq(8));
    scene.apply("bo", PlayAgain);
    scene.apply("bo", Leave);
    scene.table = Table::restore(&scene.table.save(0), 0).unwrap();
    scene.apply("bo", JOIN);
    assert_eq!(scene.view("bo").you.last_seq, Some(8));
}

#[test]
fn a_command_for_an_earlier_race_is_refused() {
    let mut scene = Scene::finished(2);
    scene.apply("bo", PlayAgain);
    let played = Request::new(scene.right(0));
    assert_eq!(scene.refused("bo", played.clone().with_race(1)), RefusalKind::StaleRace);
    scene.apply("bo", played.with_race(2));
}

#[test]
fn a_request_tells_its_numbers() {
    let numbers = |request: Request| [request.seq(), request.race(), request.offer()];
    let numbered = Request::new(AcceptDraw).with_seq(7).with_race(3).with_offer(5);
    assert_eq!(numbers(numbered), [Some(7), Some(3), Some(5)]);
    assert_eq!(numbers(AcceptDraw.into()), [None; 3]);
}
