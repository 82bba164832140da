//! Digits for some cells of a classic grid that leave one solution.

use super::completions::{Unique, allowed_digits, digits_in, unanswered};
use super::walk::Walk;
use crate::deal::classic::random_grid;
use crate::solve::classic::Row;
use crate::solve::{Status, Stopped};

const SWEEPS: usize = 20;
/// A digit may be chosen that leaves fewer than this many more candidates than the best.
const NOISE: usize = 8;

/// Changes one given at a time, for the digit that leaves the fewest candidates.
pub(super) fn fit(walk: &mut Walk, mut cells: Vec<usize>) -> Result<Option<Unique>, Stopped> {
    let (grid, solver) = (random_grid(walk.random), walk.request.solver());
    let mut givens: Row = [0; 81];
    cells.iter().for_each(|&cell| givens[cell] = grid[cell]);
    for _ in 0..SWEEPS {
        walk.random.shuffle(&mut cells);
        for &cell in &cells {
            let with = |digit| {
                let mut row = givens;
                row[cell] = digit;
                row
            };
            let rows: Vec<Row> = digits_in(allowed_digits(&with(0))[cell]).map(with).collect();
            let (solved, mut fewest) = (solver.solve_rows(&rows), usize::MAX);
            for (at, row) in rows.into_iter().enumerate() {
                let open = match solved.statuses[at] {
                    Status::Unique => {
                        return Ok(Some(Unique { givens: row, solution: solved.solutions[at] }));
                    }
                    Status::Multiple => walk.openness(&row) + walk.random.below(NOISE),
                    Status::None => continue,
                    _ => return Err(unanswered(walk.request)),
                };
                if open < fewest {
                    (givens, fewest) = (row, open);
                }
            }
        }
    }
    Ok(None)
}
