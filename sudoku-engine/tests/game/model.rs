//! Long random games beside a model that copies the whole grid for every move.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use sudoku_engine::game::{Change, Controls, GameStatus, Input, Sheet, SheetView};

use crate::*;

#[derive(Debug, Clone, Default, PartialEq)]
struct Paper {
    digits: BTreeMap<Cell, Digit>,
    notes: BTreeSet<(Cell, Digit)>,
}

struct Model {
    puzzle: Puzzle,
    paper: Paper,
    past: Vec<Paper>,
    future: Vec<Paper>,
}

impl Model {
    fn new(puzzle: &Puzzle) -> Self {
        let paper = Paper { digits: puzzle.givens().digits().collect(), ..Paper::default() };
        Self { puzzle: puzzle.clone(), paper, past: Vec::new(), future: Vec::new() }
    }

    /// Returns whether it was a move.
    fn play(&mut self, played: Move) -> bool {
        let (from, to) = match played {
            Move::Undo => (&mut self.past, &mut self.future),
            Move::Redo => (&mut self.future, &mut self.past),
            _ => return self.turn_to(self.written(played)),
        };
        from.pop().map(|paper| to.push(std::mem::replace(&mut self.paper, paper))).is_some()
    }

    fn written(&self, played: Move) -> Paper {
        let mut paper = self.paper.clone();
        let (Move::Pen(cell, _) | Move::Pencil(cell, _) | Move::Erase(cell)) = played else {
            unreachable!()
        };
        if self.puzzle.givens().get(cell).is_some() {
            return paper;
        }
        let held = paper.digits.remove(&cell);
        match played {
            Move::Pencil(_, digit) => paper.notes = &paper.notes ^ &[(cell, digit)].into(),
            Move::Pen(_, digit) if held != Some(digit) => {
                let peers = self.puzzle.rules().peers(cell);
                paper.digits.insert(cell, digit);
                paper
                    .notes
                    .retain(|&(at, note)| at != cell && !(note == digit && peers.contains(at)));
            }
            _ => paper.notes.retain(|&(at, _)| at != cell),
        }
        paper
    }

    fn fill_notes(&mut self) -> bool {
        let (rules, digits) = (self.puzzle.rules(), self.paper.digits.clone());
        let notes = (rules.cells().filter(|cell| !digits.contains_key(cell)))
            .flat_map(|cell| rules.allowed(cell).iter().map(move |note| (cell, note)))
            .filter(|(cell, note)| {
                rules.peers(*cell).iter().all(|peer| digits.get(&peer) != Some(note))
            })
            .collect();
        self.turn_to(Paper { digits, notes })
    }

    fn turn_to(&mut self, paper: Paper) -> bool {
        let is_move = paper != self.paper;
        if is_move {
            self.past.push(std::mem::replace(&mut self.paper, paper));
            self.future.clear();
        }
        is_move
    }

    fn assert_matches(&self, sheet: &Sheet) {
        let (rules, view) = (self.puzzle.rules(), sheet.view(&Controls::new()));
        let cells = || rules.cells().zip(&view.cells);
        let shown = Paper {
            digits: cells().filter_map(|(at, cell)| Some((at, cell.digit?))).collect(),
            notes: cells().flat_map(|(at, cell)| cell.notes.iter().map(move |d| (at, d))).collect(),
        };
        assert_eq!(shown, self.paper);
        assert_eq!(sheet.digits().digits().collect::<BTreeMap<_, _>>(), self.paper.digits);
        let clashes: CellSet = cells().filter_map(|(at, cell)| cell.clash.then_some(at)).collect();
        assert_eq!(clashes, rules.clashes(sheet.digits()));
        assert_eq!(sheet.is_solved(), rules.is_solved_by(sheet.digits()));
        for (digit, &remaining) in DigitSet::full(view.size).iter().zip(&view.remaining) {
            let written = self.paper.digits.values().filter(|&&other| other == digit).count();
            assert_eq!(usize::from(remaining), view.size.saturating_sub(written));
        }
        let givens = self.puzzle.givens().filled();
        let share = 100 * (self.paper.digits.len() - givens) / (view.cells.len() - givens);
        assert_eq!(usize::from(view.filled_percent), share);
        assert_eq!((sheet.undo_depth(), sheet.redo_depth()), (self.past.len(), self.future.len()));
    }
}

/// A kind of turn, a row, a column and a digit, each to be cut down to the grid.
type Turn = (u8, u8, u8, u8);

fn turns() -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec((0..40_u8, any::<u8>(), any::<u8>(), any::<u8>()), 200..600)
}

fn cell_of((_, row, column, _): Turn, size: usize) -> Cell {
    at(row % size as u8, column % size as u8)
}

fn move_of(turn: Turn, size: usize) -> Move {
    let (cell, digit) = (cell_of(turn, size), digit(turn.3 % size as u8 + 1));
    match turn.0 % 10 {
        0..3 => Move::Pen(cell, digit),
        3..6 => Move::Pencil(cell, digit),
        6 => Move::Erase(cell),
        7 | 8 => Move::Undo,
        _ => Move::Redo,
    }
}

fn assert_reported(change: &Change, before: &SheetView, after: &SheetView) {
    assert_eq!(change.cells(), before.difference(after));
    if let Some(written) = change.digit {
        let held = [before, after].map(|view| view.cell(written.cell).unwrap().digit);
        assert_eq!(held, [written.before, written.after]);
    }
}

const LAYOUTS: [&str; 5] = [
    r#"{"rules": {"size": 4, "diagonal": true, "odd": [[0, 0]], "even": [[1, 2]]}}"#,
    r#"{"rules": {"size": 4, "consecutive": [[[0, 0], [0, 1]], [[2, 2], [3, 2]]]}}"#,
    r#"{"rules": {"size": 6, "cages": [{"cells": [[1, 2], [2, 2], [2, 3]], "sum": 10},
        {"cells": [[2, 3], [2, 4]], "product": 6}, {"cells": [[5, 5]], "sum": 2}]}}"#,
    r#"{"rules": {"size": 9, "windows": true, "magic_square": [2, 2]}}"#,
    r#"{"rules": {"size": 25}}"#,
];

proptest! {
    #![proptest_config(support::seeded(30))]

    #[test]
    fn a_sheet_agrees_with_the_model_under_every_kind_of_rule(
        layout in prop::sample::select(&LAYOUTS[..]),
        turns in turns(),
    ) {
        let puzzle = puzzle(layout);
        let (mut sheet, mut model) = (Sheet::new(puzzle.clone()), Model::new(&puzzle));
        for played in turns.into_iter().map(|turn| move_of(turn, puzzle.size())) {
            let before = sheet.view(&Controls::new());
            let change = sheet.play(played).unwrap();
            assert_eq!(change.is_move(), model.play(played));
            assert_reported(&change, &before, &sheet.view(&Controls::new()));
            model.assert_matches(&sheet);
        }
    }

    #[test]
    fn a_game_agrees_with_the_model_through_saves_and_undoes_to_its_start(
        text in prop::sample::select(&[SMALL, CLASSIC][..]),
        turns in turns(),
    ) {
        let (mut game, mut model) = (game(text), Model::new(&puzzle(text)));
        let (start, size) = (game.sheet().view(&Controls::new()).cells, game.puzzle().size());
        let (mut now, mut elapsed, mut running) = (0, 0, false);
        for turn in turns {
            now += u64::from(turn.3);
            elapsed += u64::from(turn.3) * u64::from(running);
            let before = game.view(now);
            assert_eq!(before.elapsed_ms, elapsed);
            let change = match turn.0 {
                30 => {
                    let save = game.save(now);
                    now = u64::from(turn.1);
                    game = Game::load(&save, now).unwrap();
                    assert_eq!((game.view(now), game.save(now)), (before, save));
                    continue;
                }
                31 => {
                    game.pause(now);
                    running = false;
                    continue;
                }
                32 => {
                    game.hint().unwrap();
                    game.check().unwrap();
                    continue;
                }
                33 if turn.1 < 64 => {
                    let change = game.fill_notes(now).unwrap();
                    assert_eq!(change.is_move(), model.fill_notes());
                    change
                }
                34..37 => game.input(Input::Tap(cell_of(turn, size)), now).unwrap(),
                _ => {
                    let change = game.play(move_of(turn, size), now).unwrap();
                    assert_eq!(change.is_move(), model.play(move_of(turn, size)));
                    change
                }
            };
            running |= change.is_move();
            assert_reported(&change, &before, &game.view(now));
            model.assert_matches(game.sheet());
            prop_assume!(game.status() == GameStatus::Playing);
        }
        while game.play(Move::Undo, now).unwrap().is_move() {
            assert!(model.play(Move::Undo));
            model.assert_matches(game.sheet());
        }
        assert_eq!(game.sheet().view(&Controls::new()).cells, start);
    }
}
