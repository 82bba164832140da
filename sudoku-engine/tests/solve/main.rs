//! Solving, counting and batches.

#[path = "../support/mod.rs"]
mod support;

mod batches;
mod budgets;
mod corpus;
mod dealing;
mod grading;
mod kernels;
mod setter;
mod threads;
mod traps;

use sudoku_engine::solve::{Kernel, Method, Solver};

/// A solver for each kernel that this processor has.
fn kernel_solvers() -> impl Iterator<Item = Solver> {
    Kernel::available().map(|kernel| Solver::new().kernel(kernel).unwrap())
}

/// Every way there is to solve a classic puzzle.
fn all_solvers() -> impl Iterator<Item = Solver> {
    kernel_solvers()
        .chain([Method::DancingLinks, Method::Search].map(|method| Solver::new().method(method)))
}
