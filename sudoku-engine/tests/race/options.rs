//! Tables with rich marks, and tables that are given a puzzle.

use serde_json::{Value, json};
use sudoku_engine::game::{Colour, Input, Key, Mode, Modifiers, Move, Settings};
use sudoku_engine::race::{
    Command, CommandKind, OpenError, RaceClient, RaceLog, RefusalKind, Request, Table,
};
use sudoku_engine::{Cell, CellSet, Digit, Level, Puzzle, RuleKind};

use crate::scene::{Scene, options};

fn daily() -> Puzzle {
    ".1....2..3....3.".parse().unwrap()
}

fn rich_moves() -> [Move; 6] {
    let cells = CellSet::from_iter([Cell::new(0, 0), Cell::new(3, 3)]);
    let (digit, colour) = (Digit::new(4).unwrap(), Colour::default());
    [
        Move::PenAll(cells, digit),
        Move::EraseAll(cells, Mode::Pen),
        Move::Centre(cells, digit),
        Move::Corner(cells, digit),
        Move::Colour(cells, colour),
        Move::NoteColour(cells, digit, colour),
    ]
}

#[test]
fn a_table_that_has_not_opted_in_refuses_rich_moves_and_offers_none() {
    let mut scene = Scene::lobby_with(options().puzzle(daily()), 2).started();
    let mut client = RaceClient::new(&scene.view("bo"), 0).unwrap();
    for played in rich_moves() {
        assert_eq!(scene.refused("bo", played), RefusalKind::BadMove);
        assert_eq!(client.send(played).unwrap_err().kind(), RefusalKind::BadMove);
    }
    assert!(!scene.view("bo").allows(CommandKind::Corner));
    assert!(scene.table.save(0).contains(r#""sudoku-table","version":1,"#));

    client.configure(Settings::default().with_json(r#"{"keys": "extended"}"#).unwrap());
    client.input(Input::Tap(Cell::new(0, 0))).unwrap();
    let sent = client.input(Input::Key(Key::Char('2'), Modifiers::SHIFT)).unwrap().unwrap();
    assert_eq!(sent.command().kind(), CommandKind::Pencil);
}

#[test]
fn an_input_that_is_refused_leaves_the_controls_as_they_were() {
    let mut scene = Scene::lobby_with(options().puzzle(daily()), 2).started();
    let mut client = RaceClient::new(&scene.view("bo"), 0).unwrap();
    client.input(Input::Tap(Cell::new(0, 0))).unwrap();
    let before = client.sheet_view();
    assert!(client.input(Input::Colour(Colour::new(3).unwrap())).is_err());
    assert_eq!(client.sheet_view(), before);
}

#[test]
fn rich_moves_reach_the_client_the_snapshot_the_journal_and_the_log() {
    // A cap of 3 puts the first marks in the part of the sheet that cannot be undone.
    for cap in [3, 100] {
        let options = options().rich_marks(true).puzzle(daily()).history_cap(cap);
        let mut scene = Scene::lobby_with(options, 2).started();
        let mut client = RaceClient::new(&scene.view("bo"), 0).unwrap();
        let (snapshot, mut journal) = (scene.table.save(0), Vec::new());
        let [a, b, c, d, e, f] = rich_moves();
        let moves = [e, a, b, c, d, f, Move::Undo];
        for played in moves {
            let request = client.send(played).unwrap().unwrap().to_json();
            let form: Value = request.parse().unwrap();
            assert!(json!(played).as_object().unwrap().iter().all(|(key, it)| form[key] == *it));
            let outcome = scene.table.handle_json("bo", &request, 0);
            journal.push(outcome.journal_entry().unwrap().to_json());
            for envelope in outcome.events().iter().filter(|envelope| envelope.is_for("bo")) {
                client.receive_json(&envelope.event().to_json(), 0).unwrap();
            }
            assert_eq!(client.table_view(0), scene.view("bo"));
        }
        let own = scene.view("bo").you.sheet.unwrap();
        assert_eq!((own.cells[15].corner.len(), own.cells[15].colours.bits()), (1, 1));
        assert!(snapshot.contains(r#""sudoku-table","version":2,"#));
        let recovered = Table::recover(&snapshot, &journal, 0).unwrap();
        for mut table in [recovered, Table::restore(&scene.table.save(0), 0).unwrap()] {
            assert_eq!(table.view("bo", 0).you.sheet.as_ref(), Some(&own));
        }
        let mut back = RaceClient::new(&scene.view("bo"), 0).unwrap();
        assert!(back.send(Move::Redo).unwrap().is_some());
        assert_eq!(back.sheet_view().unwrap().cells[15].note_colours.iter().count(), 1);

        scene.apply("ann", Command::Resign);
        let log = RaceLog::from_json(&scene.table.log().unwrap().to_json()).unwrap();
        let logged = log.entries().iter().map(|entry| entry.command());
        assert!(logged.take(moves.len()).eq(moves.into_iter().take(cap).map(Command::Play)));
        assert_eq!(log.replay().ok().as_ref(), Some(log.result()).filter(|_| cap == 100));
    }
}

#[test]
fn a_move_on_every_cell_of_the_largest_grid_fits_in_a_command() {
    let cells = (0..25).flat_map(|row| (0..25).map(move |column| Cell::new(row, column))).collect();
    let request = Request::new(Move::Colour(cells, Colour::default())).with_seq(u64::MAX);
    assert_eq!(Request::from_json(&request.to_json()), Ok(request));
}

#[test]
fn a_given_puzzle_is_secret_until_the_start_and_is_raced_once() {
    let mut scene = Scene::lobby_with(options().puzzle(daily()), 2).ready();
    let lobby = scene.view("ann");
    assert!(lobby.puzzle_given && !lobby.allows(CommandKind::SetLevel));
    assert!(!lobby.to_json().contains(".1....2") && lobby.variant == daily().variant());
    assert_eq!(scene.refused("ann", Command::SetLevel(Level::Hard)), RefusalKind::WrongPhase);

    let snapshot = scene.table.save(0);
    let entry = scene.send("ann", Command::Start).journal_entry().unwrap().to_json();
    let mut recovered = Table::recover(&snapshot, [entry], 0).unwrap();
    assert_eq!(
        Table::restore(&recovered.save(0), 0).unwrap().view("bo", 0).puzzle(),
        Some(daily())
    );
    scene.solve("bo");
    scene.apply("bo", Command::PlayAgain);
    assert!(scene.view("bo").puzzle().is_some_and(|next| next != daily() && next.size() == 4));

    let damaged = snapshot.replace(r#","puzzle_given":true"#, "");
    assert!(Table::restore(&damaged, 0).unwrap_err().to_string().contains("given puzzle"));
}

#[test]
fn a_puzzle_that_cannot_be_raced_is_refused() {
    let open = |text: &str| options().puzzle(text.parse().unwrap()).open("ann", 0).unwrap_err();
    assert!(open("................").to_string().contains("more than one solution"));
    assert_eq!(open("2143342143121234"), OpenError::FullPuzzle);
}

#[test]
fn a_puzzle_with_clues_is_raced_and_stored() {
    let clues = json!([{"rule": "greater", "cells": [[0, 0], [0, 1]]}]);
    let given = json!({"rules": {"size": 4, "clues": clues}, "givens": "..343412..434321"});
    let puzzle = Puzzle::from_json(&given.to_string()).unwrap();
    let mut scene = Scene::lobby_with(options().puzzle(puzzle.clone()), 2).ready();
    scene.apply("ann", Command::Start);
    for (row, column, digit) in [(0, 0, 1), (0, 1, 2), (2, 0, 2), (2, 1, 1)] {
        scene.apply("bo", Move::Pen(Cell::new(row, column), Digit::new(digit).unwrap()));
    }
    assert!(!scene.view("bo").allows(CommandKind::PlayAgain), "that grid breaks the clue");

    scene.table = Table::restore(&scene.table.save(0), 0).unwrap();
    assert_eq!(scene.view("bo").puzzle(), Some(puzzle));
    scene.apply("bo", crate::scene::JOIN);
    scene.solve("bo");
    scene.apply("bo", Command::PlayAgain);
    assert_eq!(scene.view("bo").puzzle().map(|next| next.variant()), "4+greater".parse().ok());
}

#[test]
fn later_races_go_without_the_clues_that_are_not_dealt() {
    let sum = json!({"rule": "sum", "cells": [[3, 3]], "value": 1});
    let sign = json!({"rule": "greater", "cells": [[0, 0], [0, 1]]});
    let skyline =
        json!({"rule": "skyscraper", "cells": [[0, 0], [0, 1], [0, 2], [0, 3]], "value": 3});
    for (clues, later) in [(json!([sum, sign]), "4+greater"), (json!([skyline]), "4")] {
        let given = json!({"rules": {"size": 4, "clues": clues}, "givens": "..343412..434321"});
        let puzzle = Puzzle::from_json(&given.to_string()).unwrap();
        let mut scene = Scene::lobby_with(options().puzzle(puzzle), 2).started();
        scene.solve("bo");
        scene.apply("bo", Command::PlayAgain);
        assert_eq!(scene.view("bo").puzzle().map(|next| next.variant()), later.parse().ok());
    }
    let refused = options().variant("regex".parse().unwrap()).open("ann", 0).unwrap_err();
    assert!(refused.to_string().contains("regex"), "{refused}");
}

#[test]
fn every_rule_that_is_dealt_is_raced_across_a_snapshot() {
    for rule in RuleKind::ALL.iter().filter(|rule| rule.has_clues() && rule.is_dealt()) {
        let name = if *rule == RuleKind::Negative { "full_xv" } else { rule.name() };
        let variant = format!("6+{name}").parse().unwrap();
        let options = Table::builder(Level::Medium).seed(7.into()).variant(variant);
        let mut scene = Scene::lobby_with(options, 2).started();
        scene.table = Table::restore_connected(&scene.table.save(0), 0).unwrap();
        assert_eq!(scene.view("bo").puzzle().map(|puzzle| puzzle.variant()), Some(variant));
        scene.solve("bo");
        assert!(scene.view("bo").allows(CommandKind::PlayAgain), "{name}");
    }
}
