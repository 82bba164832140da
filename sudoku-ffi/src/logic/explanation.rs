//! The steps through a puzzle.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::logic::Explanation;

use super::step::SudokuSteps;
use crate::arena::{self, Arena, publish};
use crate::failure::{Fallible, SudokuStatus, guard};
use crate::pointers::{TextBuffer, require};
use crate::puzzle::SudokuPuzzle;
use crate::solver::SudokuSolver;
use crate::values::SudokuLevel;

/// How often an explanation uses a technique. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuTechniqueCount {
    /// The technique's name.
    pub technique: *const c_char,
    /// How many steps it made.
    pub count: usize,
}

/// The steps through a puzzle, each by the simplest allowed technique that changes anything.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuExplanation {
    /// The steps, in order.
    pub steps: SudokuSteps,
    /// Whether they reach the solution. They may not, if some techniques are barred.
    pub solved: bool,
    /// The level of the hardest, or beyond if they stop short.
    pub level: SudokuLevel,
    /// The techniques used, simplest first.
    pub techniques: *const SudokuTechniqueCount,
    /// How many techniques there are.
    pub technique_count: usize,
    /// What shows that the position had no solution, in words, if they stop for that; or NULL.
    pub contradiction: *const c_char,
}

impl SudokuExplanation {
    pub(crate) fn new(explanation: &Explanation, arena: &Arena) -> Self {
        let counts = explanation.counts();
        let count =
            |(technique, count)| SudokuTechniqueCount { technique: arena.text(technique), count };
        Self {
            steps: SudokuSteps::new(explanation.steps(), arena),
            solved: explanation.is_solved(),
            level: explanation.level() as SudokuLevel,
            technique_count: counts.len(),
            techniques: arena.array(counts.into_iter().map(count)),
            contradiction: explanation
                .contradiction()
                .map_or(std::ptr::null(), |it| arena.text(it)),
        }
    }
}

fn explain(puzzle: &SudokuPuzzle, solver: Option<&SudokuSolver>) -> Fallible<Explanation> {
    let options = SudokuSolver::or_default(solver);
    Ok(options.solver.explain(&puzzle.0, options.techniques())?)
}

/// The steps from the givens to the one solution, by the solver's techniques.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_explain(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    explanation: Option<&mut MaybeUninit<*mut SudokuExplanation>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, explanation);
        let steps = explain(puzzle, solver_or_null)?;
        explanation.write(publish(|arena| SudokuExplanation::new(&steps, arena)));
        Ok(())
    })
}

/// Writes the same explanation as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_explain_json(
    puzzle: Option<&SudokuPuzzle>,
    solver_or_null: Option<&SudokuSolver>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle);
        buffer.fill_json(capacity, needed_or_null, &explain(puzzle, solver_or_null)?)
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_explanation_free(explanation: *mut SudokuExplanation) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(explanation) }
}
