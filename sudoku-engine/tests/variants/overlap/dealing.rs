use sudoku_engine::{Dealer, Level, Puzzle, Seed, Symmetry};

use super::cut;
use crate::deal;

#[test]
fn a_deal_is_at_its_level_and_above_easy_needs_its_overlaps() {
    let samurai = Level::ALL.iter().map(|&level| ("samurai", level));
    let others = ["butterfly", "twins", "flower", "6+samurai", "grids:r1c1:r6c6"];
    for (variant, level) in samurai.chain(others.map(|it| (it, Level::Medium))) {
        let deal = deal(variant, level, 0);
        let (puzzle, rules) = (deal.puzzle(), deal.puzzle().rules());
        assert_eq!((puzzle.grade(), puzzle.symmetry()), (Ok(level), Symmetry::Rotate180));
        assert_eq!(puzzle.solve().as_ref(), Ok(deal.solution()));
        for &corner in rules.grids().iter().filter(|_| level > Level::Easy) {
            let alone = Puzzle::plain(cut(puzzle.givens(), corner, rules.size())).unwrap();
            assert_eq!(alone.count_solutions(2).unwrap().get(), 2, "{variant} {level} {corner}");
        }
    }
}

#[test]
fn cages_marks_and_clues_are_dealt_on_it() {
    for rule in ["killer", "consecutive", "odd_even", "pencil_marks", "thermo", "kropki"] {
        let variant = format!("6+twins+{rule}");
        let deal = deal(&variant, Level::Easy, 0);
        assert_eq!(Ok(deal.puzzle().variant()), variant.parse());
        assert_eq!(deal.puzzle().solve().as_ref(), Ok(deal.solution()));
    }
    assert_eq!(deal("twins+killer", Level::Medium, 0).puzzle().grade(), Ok(Level::Medium));
}

#[test]
fn what_cannot_be_dealt_is_refused_at_once() {
    for (variant, symmetry, cause) in [
        ("twins", Symmetry::Horizontal, "do not lie with horizontal symmetry"),
        ("samurai+sandwich", Symmetry::None, "cannot be dealt on overlapping grids"),
        ("samurai+magic_square", Symmetry::None, "cannot be dealt on overlapping grids"),
        ("samurai+consecutive", Symmetry::None, "dealt only at easy"),
        ("grids", Symmetry::None, "needs the top left cell of each grid"),
    ] {
        let dealer =
            Dealer::new(Level::Medium).variant(variant.parse().unwrap()).symmetry(symmetry);
        let error = dealer.deal(Seed::from(1), 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
