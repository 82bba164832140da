use sudoku_engine::solve::{Batch, Cancel, Stopped};
use sudoku_engine::{DealError, Dealer, Level, Seed, Symmetry, Technique};

use crate::dealer;

#[test]
fn an_impossible_request_is_refused_with_its_cause() {
    let easy = || Dealer::new(Level::Easy);
    let cases = [
        (easy().version(2), "there is no version 2 of the dealer: the newest is 1"),
        (dealer(Level::Hard, "4"), "no 4×4 puzzle is hard: the hardest are easy"),
        (easy().needs(Technique::XWing), "no easy puzzle needs x_wing, whose level is hard"),
        (
            easy().needs(Technique::MagicLine),
            "no 9×9 puzzle needs magic_line, which is for other rules",
        ),
        (
            dealer(Level::Beyond, "6").needs(Technique::BugPlusOne),
            "no 6×6 puzzle needs bug_plus_one, which is for other rules",
        ),
        (easy().givens(..=16), "no 9×9 puzzle has from 0 to 16 givens: it takes from 17 to 80"),
        (easy().givens(81..=90), "no 9×9 puzzle has from 81 to 90 givens: it takes from 17 to 80"),
        (easy().givens(40..40), "no 9×9 puzzle has from 40 to 39 givens: it takes from 17 to 80"),
        (
            Dealer::new(Level::Expert).givens(70..=70),
            "no expert puzzle has 70 givens or more: with rotate180 symmetry, all that have over 69 are easy",
        ),
        (
            Dealer::new(Level::Medium).symmetry(Symmetry::None).givens(71..),
            "no medium puzzle has 71 givens or more: with none symmetry, all that have over 70 are easy",
        ),
        (
            easy().symmetry(Symmetry::Rotate90).givens(34..=35),
            "no pattern with rotate90 symmetry has from 34 to 35 givens",
        ),
    ];
    for (dealer, message) in cases {
        let error = dealer.check().unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(dealer.deal(Seed::from(1), 0), Err(error.clone()));
        assert_eq!(
            Batch::new().deal(&dealer, Seed::from(1), 0..2),
            [Err(error.clone()), Err(error)]
        );
    }
}

#[test]
fn a_request_that_is_not_met_ends_with_its_attempts() {
    let picky = Dealer::new(Level::Expert).givens(17..=18).attempts(20);
    assert!(matches!(
        picky.deal(Seed::from(1), 0),
        Err(DealError::AttemptsSpent { attempts: 20, .. })
    ));
    let none = Dealer::new(Level::Easy).attempts(0);
    assert!(matches!(
        none.deal(Seed::from(1), 0),
        Err(DealError::AttemptsSpent { attempts: 0, .. })
    ));
}

#[test]
fn rules_that_no_grid_obeys_are_named_as_the_cause() {
    for variant in ["6+diagonal+windows", "6+jigsaw+diagonal+colour_groups+killer"] {
        let conflict = DealError::RulesConflict(variant.parse().unwrap());
        assert_eq!(dealer(Level::Easy, variant).check(), Err(conflict));
    }
    assert_eq!(dealer(Level::Easy, "6+windows+colour_groups").check(), Ok(()));
    let dealer = dealer(Level::Easy, "6+jigsaw+diagonal+windows").attempts(1);
    assert!(matches!(dealer.deal(Seed::from(1), 0), Err(DealError::NoGrid { .. })));
}

#[test]
fn a_deal_can_be_cancelled_from_another_thread() {
    let cancel = Cancel::new();
    let endless =
        dealer(Level::Expert, "16").givens(..=20).attempts(u64::MAX).cancelled_by(&cancel);
    let dealing = std::thread::spawn(move || endless.deal(Seed::from(1), 0));
    cancel.cancel();
    assert_eq!(dealing.join().unwrap(), Err(Stopped::Cancelled.into()));
}

#[test]
fn a_deal_that_needs_a_technique_stops_within_the_attempt_that_is_cancelled() {
    for index in 0..20 {
        let cancel = Cancel::new();
        let raised = cancel.clone();
        let dealer = Dealer::new(Level::Beyond).needs(Technique::WhatIf).attempts(1);
        let dealer = dealer.cancelled_by(&cancel).on_attempt(move |_, _| raised.cancel());
        assert_eq!(dealer.deal(Seed::from(1), index), Err(Stopped::Cancelled.into()));
    }
}

#[test]
fn a_watcher_hears_of_each_attempt() {
    let (sender, heard) = std::sync::mpsc::channel();
    let picky = Dealer::new(Level::Expert).givens(17..=18).attempts(3);
    let picky = picky.on_attempt(move |failed, allowed| sender.send((failed, allowed)).unwrap());
    assert!(picky.deal(Seed::from(1), 0).is_err());
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), [(0, 3), (1, 3), (2, 3)]);
}
