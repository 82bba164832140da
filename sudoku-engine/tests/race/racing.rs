use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Accepted, CommandKind, Ending, Exit, Phase, RefusalKind};
use sudoku_engine::{Cell, Level, Variant};

use crate::scene::{JOIN, Scene, digit, options};

#[test]
fn start_deals_one_puzzle_to_everyone_at_one_instant() {
    let mut scene = Scene::lobby(4).ready();
    let lobby = scene.view("ann");
    assert_eq!((lobby.rules, lobby.givens, lobby.you.sheet), (None, None, None));

    let outcome = scene.at(500).send("ann", Start);
    let [started] = outcome.events() else { panic!("one event") };
    assert_eq!((started.to().len(), started.event().at()), (4, 500));
    let (ann, di) = (scene.view("ann"), scene.view("di"));
    assert_eq!((ann.puzzle(), &ann.you.sheet), (di.puzzle(), &di.you.sheet));
    assert_eq!(ann.puzzle().unwrap().grade(), Ok(Level::Easy));
}

#[test]
fn the_clock_runs_from_the_deal_to_the_end() {
    let mut scene = Scene::lobby(2);
    scene.at(1_000);
    let mut scene = scene.started();
    assert_eq!(scene.at(4_000).public().elapsed_ms, Some(3_000));
    scene.apply("bo", Resign);
    assert_eq!(scene.at(9_000).public().elapsed_ms, Some(3_000));
}

#[test]
fn each_racer_writes_on_their_own_sheet() {
    let mut scene = Scene::racing(2);
    let (cell, right) = scene.answers()[0];
    scene.apply("ann", Move::Pen(cell, right));
    scene.apply("bo", Move::Pencil(cell, digit(3)));
    let seen = |scene: &mut Scene, who| *scene.view(who).you.sheet.unwrap().cell(cell).unwrap();
    assert_eq!((seen(&mut scene, "ann").digit, seen(&mut scene, "bo").digit), (Some(right), None));

    scene.apply("ann", Move::Undo);
    assert_eq!(seen(&mut scene, "ann").digit, None);
    assert_eq!(seen(&mut scene, "bo").notes, digit(3).into());
    let view = scene.view("ann");
    assert!(view.allows(CommandKind::Redo) && !view.allows(CommandKind::Undo));
}

#[test]
fn a_move_that_changes_nothing_is_accepted_and_one_off_the_grid_is_refused() {
    let mut scene = Scene::racing(2);
    let (given, _) = scene.public().givens.unwrap().digits().next().unwrap();
    let (empty, _) = scene.answers()[0];
    for nothing in [Move::Pen(given, digit(1)), Move::Erase(empty), Move::Undo, Move::Redo] {
        assert_eq!(scene.ignored("ann", nothing), Accepted::Unchanged);
    }
    for bad in [Move::Erase(Cell::new(9, 0)), Move::Pen(empty, digit(10))] {
        assert_eq!(scene.refused("ann", bad), RefusalKind::BadMove);
    }
}

#[test]
fn the_first_full_and_correct_grid_wins_and_all_others_lose() {
    let mut scene = Scene::racing(3);
    scene.solve("bo");
    assert_eq!(scene.ending(), (Ending::Solved, vec!["lost", "won", "lost"]));
    assert_eq!((scene.score("bo"), scene.score("cy")), ((1, 0, 0), (0, 0, 1)));
    let late = scene.right(0);
    assert_eq!(scene.refused("ann", late), RefusalKind::WrongPhase);
}

#[test]
fn a_full_wrong_grid_shows_as_full_and_stays_in_play() {
    let mut scene = Scene::racing(2);
    let wrong = scene.wrong(0);
    scene.apply("ann", wrong);
    for (cell, digit) in scene.answers().into_iter().skip(1) {
        scene.apply("ann", Move::Pen(cell, digit));
    }
    assert_eq!((scene.seat("ann").filled_percent, scene.phase()), (100, Phase::Racing));
    let right = scene.right(0);
    assert_eq!(scene.apply("ann", right), ["moved", "finished"]);
}

#[test]
fn others_get_only_the_filled_share() {
    let mut scene = Scene::racing(2);
    scene.apply("ed", JOIN);
    let (wrong, (cell, _)) = (scene.wrong(0), scene.answers()[1]);
    let outcome = scene.send("ann", wrong);
    let [moved, progress] = outcome.events() else { panic!("two events") };
    assert_eq!((moved.to(), progress.to().len()), (&["ann".parse().unwrap()][..], 3));
    assert_eq!(usize::from(scene.seat("ann").filled_percent), 100 / scene.answers().len());
    assert_eq!(scene.apply("ann", Move::Pencil(cell, digit(1))), ["moved"]);
    assert_eq!(scene.view("ed").you.sheet, None);
    assert_eq!(scene.refused("ed", wrong), RefusalKind::NotSeated);
}

#[test]
fn the_solution_is_shown_only_once_the_race_is_over() {
    let mut scene = Scene::racing(3);
    scene.apply("cy", Resign);
    assert_eq!((scene.view("cy").solution, scene.table.log()), (None, None));
    scene.apply("bo", Resign);
    let view = scene.view("cy");
    assert_eq!(view.solution, view.puzzle().unwrap().solve().ok());
}

#[test]
fn a_resignation_is_one_loss_and_a_sole_survivor_wins() {
    let mut scene = Scene::racing(3);
    assert_eq!(scene.apply("ann", Resign), ["went_out"]);
    assert_eq!(
        (scene.seat("ann").out, scene.host().unwrap()),
        (Some(Exit::Resigned), "ann".into())
    );
    assert_eq!(scene.score("ann"), (0, 0, 0), "the score is booked when the race ends");
    scene.apply("cy", Resign);
    assert_eq!(scene.ending(), (Ending::LastOneLeft, vec!["lost", "won", "lost"]));
}

#[test]
fn someone_who_is_out_cannot_write_offer_agree_or_decline() {
    let mut scene = Scene::racing(4);
    scene.apply("ann", Resign);
    scene.apply("bo", OfferDraw);
    for command in [Play(scene.right(0)), Resign, OfferDraw, AcceptDraw, DeclineDraw] {
        assert_eq!(scene.refused("ann", command), RefusalKind::Out);
    }
    assert_eq!(scene.view("ann").you.allowed, [CommandKind::Leave, CommandKind::Disconnect]);
}

#[test]
fn leaving_is_resigning_and_frees_the_seat() {
    let mut scene = Scene::racing(3);
    let outcome = scene.send("bo", Leave);
    assert!(outcome.events().iter().all(|envelope| envelope.is_for("bo")));
    assert_eq!((scene.seated(), scene.phase()), (vec!["ann".into(), "cy".into()], Phase::Racing));
    let outcome = scene.send("cy", Leave);
    assert!(outcome.events().iter().all(|envelope| !envelope.is_for("bo")));
    assert_eq!(scene.ending(), (Ending::LastOneLeft, vec!["won", "lost", "lost"]));
    scene.apply("bo", JOIN);
    assert_eq!(scene.score("bo"), (0, 0, 1));
}

#[test]
fn a_racer_who_leaves_and_rejoins_only_watches() {
    let mut scene = Scene::racing(3);
    scene.apply("bo", Leave);
    scene.apply("bo", JOIN);
    let played = scene.right(0);
    assert_eq!(scene.refused("bo", played), RefusalKind::Out);
    scene.solve("ann");
    assert_eq!((scene.watching(), scene.score("bo")), (vec!["bo".into()], (0, 0, 1)));
}

#[test]
fn any_variant_is_raced_through_the_same_calls() {
    for name in ["4", "6", "diagonal", "6+jigsaw", "killer"] {
        let variant: Variant = name.parse().unwrap();
        let mut scene = Scene::lobby_with(options().variant(variant), 2).started();
        assert_eq!(scene.public().puzzle().unwrap().variant(), variant);
        scene.solve("bo");
        assert_eq!(scene.ending(), (Ending::Solved, vec!["lost", "won"]), "{name}");
    }
}

#[test]
fn undo_and_redo_are_allowed_only_when_they_have_something_to_do() {
    use sudoku_engine::race::CommandKind::{Redo, Undo};

    let mut scene = Scene::racing(2);
    for (played, allowed) in [(scene.right(0), [true, false]), (Move::Undo, [false, true])] {
        scene.apply("bo", played);
        assert_eq!([Undo, Redo].map(|kind| scene.view("bo").allows(kind)), allowed);
    }
}
