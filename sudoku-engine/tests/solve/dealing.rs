//! The dealer runs on the kernels, so it is held to the same puzzles wherever they are tested.

use sudoku_engine::solve::Batch;
use sudoku_engine::{Dealer, Level, Seed, Symmetry};

use crate::kernel_solvers;

#[test]
fn a_seed_deals_the_same_classic_puzzles_on_every_processor() {
    let line = |level, index| {
        format!("{level} {}\n", Dealer::new(level).deal(Seed::from(1), index).unwrap().puzzle())
    };
    let dealt: String =
        Level::ALL.iter().flat_map(|&level| (0..4).map(move |index| line(level, index))).collect();
    assert_eq!(dealt, include_str!("dealt.txt"));
}

#[test]
fn a_seed_deals_the_same_puzzles_on_any_kernel_and_any_number_of_threads() {
    for (&symmetry, &level) in Symmetry::ALL.iter().zip(Level::ALL.iter().cycle()) {
        let dealer = Dealer::new(level).symmetry(symmetry);
        let alone: Vec<_> =
            (0..8).map(|index| Ok(dealer.deal(Seed::from(2), index).unwrap())).collect();
        for (solver, threads) in kernel_solvers().zip([3, 1, 2]) {
            let batch = Batch::new().solver(solver).threads(threads);
            assert_eq!(batch.deal(&dealer, Seed::from(2), 0..8), alone, "{batch:?}");
        }
    }
}
