//! Times solving through the C library beside the same work in Rust: `c_overhead LIBRARY`.
//!
//! The two take turns on the same puzzles, on one thread, and the best time of each is kept.
#![allow(unsafe_code, reason = "it calls the shared library as a C program does")]

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::time::Instant;

use libloading::Library;
use sudoku_engine::solve::{Batch, Status};
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

const PUZZLES: u64 = 2000;
const ROUNDS: usize = 300;

type Handle = *mut c_void;
type SolverNew = extern "C" fn(*mut Handle) -> i32;
type SetThreads = extern "C" fn(Handle, usize) -> i32;
type PuzzleNew = extern "C" fn(*const u8, usize, *mut Handle) -> i32;
type Solve = extern "C" fn(Handle, *const c_void, *mut u8, usize, *mut usize) -> i32;
type SolveRows = extern "C" fn(Handle, *const u8, usize, *mut u8, usize, *mut u8, usize) -> i32;

fn function<T: Copy>(library: &Library, name: &str) -> T {
    // SAFETY: each caller gives the type that sudoku.h declares, and the library stays loaded.
    *unsafe { library.get(name) }.expect("a function of sudoku.h")
}

fn compare(name: &str, mut rust: impl FnMut(), mut c: impl FnMut()) {
    let time = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_nanos() as f64 / PUZZLES as f64
    };
    let (mut in_rust, mut in_c) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        (in_rust, in_c) = (in_rust.min(time(&mut rust)), in_c.min(time(&mut c)));
    }
    let overhead = 100.0 * (in_c / in_rust - 1.0);
    println!("{name:<22} Rust {in_rust:>6.1} ns   C {in_c:>6.1} ns   {overhead:+.1}%");
}

fn singly(library: &Library, name: &str, puzzles: &[Puzzle]) {
    let new: PuzzleNew = function(library, "sudoku_puzzle_new");
    let solve: Solve = function(library, "sudoku_puzzle_solve");
    let mut handles = vec![null_mut(); puzzles.len()];
    for (puzzle, handle) in puzzles.iter().zip(&mut handles) {
        assert_eq!(new(puzzle.givens().values().as_ptr(), 81, handle), 0);
    }
    let mut solution = [0; 81];
    compare(
        &format!("{name}, one a call"),
        || puzzles.iter().for_each(|puzzle| assert!(black_box(puzzle.solve()).is_ok())),
        || {
            for &handle in &handles {
                assert_eq!(solve(handle, null(), solution.as_mut_ptr(), 81, null_mut()), 0);
            }
        },
    );
}

fn packed(library: &Library, name: &str, puzzles: &[Puzzle]) {
    let rows: Vec<[u8; 81]> = puzzles.iter().filter_map(Puzzle::as_classic_row).copied().collect();
    let (batch, bytes) = (Batch::new().threads(1), rows.as_flattened());
    let (mut statuses, mut solutions) = (vec![Status::Unknown; rows.len()], rows.clone());
    let (mut verdicts, mut solved) = (vec![0; rows.len()], bytes.to_vec());
    let mut solver = null_mut();
    assert_eq!(function::<SolverNew>(library, "sudoku_solver_new")(&raw mut solver), 0);
    assert_eq!(function::<SetThreads>(library, "sudoku_solver_set_threads")(solver, 1), 0);
    let solve: SolveRows = function(library, "sudoku_batch_solve_rows");
    compare(
        &format!("{name}, packed rows"),
        || batch.solve_rows_into(&rows, &mut statuses, &mut solutions).expect("equal lengths"),
        || {
            let (input, length) = (bytes.as_ptr(), bytes.len());
            let (output, verdicts) = (solved.as_mut_ptr(), verdicts.as_mut_ptr());
            assert_eq!(solve(solver, input, length, output, length, verdicts, rows.len()), 0);
        },
    );
    assert_eq!(solved, solutions.as_flattened());
}

fn main() {
    let path = std::env::args_os().nth(1).expect("usage: c_overhead PREFIX/lib/libsudoku.so");
    // SAFETY: loading our own library runs nothing but the standard library's set-up.
    let library = unsafe { Library::new(path) }.expect("the shared library");
    for level in [Level::Easy, Level::Hard] {
        let deals = Batch::new().deal(&Dealer::new(level), Seed::from(1), 0..PUZZLES);
        let puzzles: Vec<Puzzle> =
            deals.into_iter().map(|deal| deal.expect("a deal").into_puzzle()).collect();
        singly(&library, level.name(), &puzzles);
        packed(&library, level.name(), &puzzles);
    }
}
