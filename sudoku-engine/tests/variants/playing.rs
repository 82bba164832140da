//! One puzzle of each kind, through the same calls as a classic one.

use sudoku_engine::game::{Game, GameStatus, Move};
use sudoku_engine::race::{Command, Ending, Table};
use sudoku_engine::{Level, Seed};

use crate::deal;

fn kinds() -> impl Iterator<Item = &'static str> {
    crate::support::first_rules().map(|rule| rule.name()).chain([
        "6",
        "5+jigsaw",
        "6+killer+diagonal",
        "6+samurai",
    ])
}

#[test]
fn hints_finish_it_across_saves() {
    for kind in kinds() {
        let deal = deal(kind, Level::Medium, 0);
        let mut game = Game::new(deal.puzzle().clone()).unwrap();
        for now in deal.puzzle().givens().filled()..deal.solution().filled() {
            let Some(Move::Pen(cell, digit)) = game.hint().unwrap().to_move() else {
                panic!("{kind} has no hint");
            };
            assert_eq!(deal.solution().get(cell), Some(digit));
            game.apply_hint(now as u64).unwrap();
            if now % 20 == 0 {
                game = Game::load(&game.save(now as u64), now as u64).unwrap();
            }
        }
        assert_eq!((game.status(), game.puzzle()), (GameStatus::Solved, deal.puzzle()), "{kind}");
    }
}

#[test]
fn it_is_raced_to_the_end() {
    for kind in kinds() {
        let setup =
            Table::builder(Level::Medium).variant(kind.parse().unwrap()).seed(Seed::from(1));
        let mut table = setup.open("ann", 0).unwrap();
        table.handle("bo", Command::join("Bo"), 1).result().unwrap();
        table.handle("bo", Command::Ready, 2).result().unwrap();
        assert!(table.view("bo", 2).puzzle().is_none());
        table.handle("ann", Command::Start, 3).result().unwrap();

        let puzzle = table.view("bo", 4).puzzle().unwrap();
        assert_eq!(puzzle.variant(), kind.parse().unwrap());
        for (cell, digit) in puzzle.solve().unwrap().digits() {
            if puzzle.givens().get(cell).is_none() {
                table.handle("bo", Move::Pen(cell, digit), 5).result().unwrap();
            }
        }
        let result = table.view("ann", 6).result.unwrap();
        assert_eq!(
            (result.reason, result.winner.as_deref()),
            (Ending::Solved, Some("bo")),
            "{kind}"
        );
    }
}
