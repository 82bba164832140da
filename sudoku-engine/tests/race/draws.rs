use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Accepted, Ending, Phase, RefusalKind, Request};

use crate::scene::{Scene, digit};

#[test]
fn the_race_is_drawn_once_all_who_are_in_agree_and_those_out_keep_their_loss() {
    let mut scene = Scene::racing(4);
    scene.apply("di", Resign);
    assert_eq!(scene.refused("bo", AcceptDraw), RefusalKind::NoOffer);
    assert_eq!(scene.refused("bo", DeclineDraw), RefusalKind::NoOffer);
    scene.apply("ann", OfferDraw);
    scene.apply("bo", AcceptDraw);
    assert_eq!(["ann", "bo", "cy"].map(|who| scene.seat(who).agreed), [true, true, false]);
    assert_eq!(scene.ignored("ann", OfferDraw), Accepted::Unchanged);
    assert_eq!(scene.ignored("bo", AcceptDraw), Accepted::Unchanged);
    scene.apply("cy", AcceptDraw);
    assert_eq!(scene.ending(), (Ending::Drawn, vec!["drew", "drew", "drew", "lost"]));
    assert_eq!((scene.score("ann"), scene.public().draw_offer), ((0, 1, 0), None));
}

#[test]
fn crossing_offers_are_agreement() {
    let mut scene = Scene::racing(3);
    scene.apply("ann", OfferDraw);
    assert_eq!(scene.apply("bo", OfferDraw), ["draw_agreed"]);
    let offer = scene.public().draw_offer.unwrap();
    assert_eq!((offer.number, offer.by.as_str(), offer.agreed.len()), (1, "ann", 2));
    assert_eq!(scene.apply("cy", OfferDraw), ["draw_agreed", "finished"]);
}

#[test]
fn any_racer_may_decline_even_one_who_agreed() {
    for who in ["ann", "bo", "cy"] {
        let mut scene = Scene::racing(3);
        scene.apply("ann", OfferDraw);
        scene.apply("bo", AcceptDraw);
        assert_eq!(scene.apply(who, DeclineDraw), ["draw_declined"]);
        scene.apply("cy", OfferDraw);
        assert_eq!(scene.public().draw_offer.unwrap().agreed, ["cy"]);
    }
}

#[test]
fn every_kind_of_change_by_one_who_has_not_agreed_turns_the_offer_down() {
    let mut scene = Scene::racing(2);
    let (cell, _) = scene.answers()[0];
    let (pen, pencil) = (Move::Pen(cell, digit(1)), Move::Pencil(cell, digit(2)));
    for played in [pen, pencil, Move::Erase(cell), Move::Undo, Move::Redo] {
        scene.apply("ann", OfferDraw);
        assert_eq!(scene.apply("bo", played).last(), Some(&"draw_declined"), "{played:?}");
        assert_eq!(scene.public().draw_offer, None);
    }
}

#[test]
fn an_input_that_changes_nothing_leaves_the_offer_standing() {
    let mut scene = Scene::racing(2);
    scene.apply("ann", OfferDraw);
    assert_eq!(scene.ignored("bo", Move::Undo), Accepted::Unchanged);
}

#[test]
fn someone_who_has_agreed_may_write_on_and_win() {
    let mut scene = Scene::racing(3);
    scene.apply("ann", OfferDraw);
    scene.apply("bo", AcceptDraw);
    let played = scene.right(0);
    assert_eq!(scene.apply("bo", played), ["moved", "progress"]);
    scene.solve("bo");
    assert_eq!(scene.ending(), (Ending::Solved, vec!["lost", "won", "lost"]));
}

#[test]
fn the_offer_lapses_when_its_maker_goes_out() {
    for exit in [Resign, Leave] {
        let mut scene = Scene::racing(3);
        scene.apply("bo", OfferDraw);
        scene.apply("ann", AcceptDraw);
        assert_eq!(scene.apply("bo", exit)[..2], ["went_out", "draw_lapsed"]);
        assert_eq!((scene.phase(), scene.seat("ann").agreed), (Phase::Racing, false));
    }
}

#[test]
fn the_offerer_resigning_from_two_gives_the_other_the_win() {
    let mut scene = Scene::racing(2);
    scene.apply("ann", OfferDraw);
    assert_eq!(scene.apply("ann", Resign), ["went_out", "finished"]);
    assert_eq!(scene.ending(), (Ending::LastOneLeft, vec!["lost", "won"]));
}

#[test]
fn the_last_holdout_going_out_is_a_draw_if_two_remain_and_else_a_win() {
    let mut scene = Scene::racing(3);
    scene.apply("ann", OfferDraw);
    scene.apply("bo", AcceptDraw);
    scene.apply("cy", Disconnect);
    assert_eq!(scene.at(60_000).ending(), (Ending::Drawn, vec!["drew", "drew", "lost"]));

    let mut scene = Scene::racing(2);
    scene.apply("ann", OfferDraw);
    scene.apply("bo", Resign);
    assert_eq!(scene.ending(), (Ending::LastOneLeft, vec!["won", "lost"]));
}

#[test]
fn the_maker_and_the_last_holdout_forfeiting_together_is_a_lapse_and_no_draw() {
    let mut scene = Scene::racing(4);
    scene.apply("ann", OfferDraw);
    scene.apply("bo", AcceptDraw);
    scene.apply("cy", AcceptDraw);
    scene.apply("di", Disconnect);
    scene.apply("ann", Disconnect);
    assert_eq!(scene.at(60_000).tick(), ["went_out", "went_out", "draw_lapsed"]);
}

#[test]
fn a_command_for_an_earlier_offer_is_refused_even_in_a_later_race() {
    let mut scene = Scene::racing(2);
    scene.apply("ann", OfferDraw);
    scene.apply("ann", DeclineDraw);
    let late = |command| Request::new(command).with_offer(1);
    assert_eq!(scene.refused("bo", late(OfferDraw)), RefusalKind::StaleOffer);
    scene.apply("ann", Resign);
    scene.apply("ann", PlayAgain);
    scene.apply("ann", OfferDraw);
    for command in [AcceptDraw, DeclineDraw] {
        assert_eq!(scene.refused("bo", late(command)), RefusalKind::StaleOffer);
    }
    scene.apply("bo", Request::new(AcceptDraw).with_offer(2));
}
