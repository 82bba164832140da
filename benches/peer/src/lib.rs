//! The `sudoku` crate's solver, grader and generator, behind C functions.

use sudoku::Sudoku;
use sudoku::strategy::{Strategy, StrategySolver};

/// The techniques of our ladder that the crate has, in the ladder's order.
const LADDER: &[Strategy] = &[
    Strategy::HiddenSingles,
    Strategy::NakedSingles,
    Strategy::LockedCandidates,
    Strategy::NakedPairs,
    Strategy::HiddenPairs,
    Strategy::NakedTriples,
    Strategy::HiddenTriples,
    Strategy::XWing,
    Strategy::XyWing,
    Strategy::Swordfish,
    Strategy::XyzWing,
];

fn sudoku(row: &[u8; 81]) -> Sudoku {
    Sudoku::from_bytes(*row).expect("the comparison passes only digits and blanks")
}

/// The number of solutions, up to two.
#[unsafe(no_mangle)]
pub extern "C" fn peer_count(row: &[u8; 81]) -> usize {
    sudoku(row).solutions_count_up_to(2)
}

/// Whether the techniques finish the puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn peer_finishes(row: &[u8; 81]) -> bool {
    StrategySolver::from_sudoku(sudoku(row)).solve(LADDER).is_ok()
}

/// Writes a symmetric, ungraded puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn peer_generate(row: &mut [u8; 81]) {
    *row = Sudoku::generate().to_bytes();
}
