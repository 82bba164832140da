//! Verdicts with no explanations: what finishes a puzzle, and what it needs.

use super::board::Board;
use super::climb::climb;
use super::geometry::{AnyGeometry, Geometry, with_geometry};
use super::mask::Mask;
use super::quick::{self, Reach};
use super::{Level, Position, Technique, TechniqueSet};
use crate::board::{Puzzle, Rules};
use crate::solve::{Batch, Budget, SolveError, Solver, Stopped};

/// The tables for one layout, to judge many sets of givens on it.
///
/// Givens are values in reading order, 0 for a blank, and must have a solution. Finishing them
/// proves that they have only one, unless unique rectangles or BUG+1 are allowed: those assume it.
#[derive(Clone)]
pub(crate) struct Grader {
    pub(super) rules: Rules,
    pub(super) geometry: AnyGeometry,
    /// For each question. One that is stopped is answered as if the techniques had stuck.
    pub(super) budget: Budget,
}

impl Grader {
    pub(crate) fn new(rules: &Rules, budget: &Budget) -> Self {
        Self { rules: rules.clone(), geometry: AnyGeometry::new(rules), budget: budget.clone() }
    }

    /// The lowest level at which `techniques` finish `givens`, or `None` if they do not.
    pub(crate) fn finish(&self, givens: &[u8], techniques: TechniqueSet) -> Option<Level> {
        self.try_finish(givens, techniques).unwrap_or(None)
    }

    pub(super) fn try_finish(
        &self,
        givens: &[u8],
        techniques: TechniqueSet,
    ) -> Result<Option<Level>, Stopped> {
        with_geometry!(&self.geometry, geometry => {
            let mut board = self.board(geometry, givens);
            let goal = board.open();
            climb(&mut board, techniques, goal, &self.budget)
        })
    }

    /// Whether `techniques` fill the empty `cells`. If they finished the givens when those were
    /// among them, this says whether they still do, and far sooner than [`Grader::finish`].
    pub(crate) fn fills(&self, givens: &[u8], techniques: TechniqueSet, cells: &[usize]) -> bool {
        with_geometry!(&self.geometry, geometry => {
            let goal = Mask::of(cells.iter().copied());
            let mut board = self.board(geometry, givens);
            matches!(climb(&mut board, techniques, goal, &self.budget), Ok(Some(_)))
        })
    }

    /// The position where `techniques` stop, and the level if that is the solution.
    pub(crate) fn reach(
        &self,
        givens: &[u8],
        techniques: TechniqueSet,
    ) -> (Position, Option<Level>) {
        with_geometry!(&self.geometry, geometry => {
            let mut board = self.board(geometry, givens);
            let goal = board.open();
            let level = climb(&mut board, techniques, goal, &self.budget).unwrap_or(None);
            (Position::from_board(&board), level)
        })
    }

    /// Whether givens of this `level`, with one solution, need `technique`. See [`Puzzle::needs`].
    pub(crate) fn needs(
        &self,
        givens: &[u8],
        level: Level,
        technique: Technique,
    ) -> Result<bool, Stopped> {
        let allowed = match technique.level() {
            Level::Beyond => technique.alternatives().with(technique),
            _ => TechniqueSet::up_to(level.min(Level::Expert)),
        };
        Ok(technique.level() <= level
            && self.try_finish(givens, allowed.without(technique))?.is_none()
            && self.try_finish(givens, allowed)?.is_some())
    }

    pub(super) fn board<'a, G: Geometry>(&'a self, geometry: &'a G, givens: &[u8]) -> Board<'a, G> {
        let mut board = Board::new(geometry, &self.rules, givens);
        board.unique = self.rules.variant().has_deadly_patterns();
        board
    }
}

impl Solver {
    /// The puzzle's level. The budget is only used when the ladder does not finish it.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Level, SolveError> {
        if let Some(row) = puzzle.as_classic_row() {
            return match quick::reach(self.kernel, row, Level::Expert) {
                Reach::Finished(level) => Ok(level),
                Reach::Stuck(_) => self.solve(puzzle).map(|_| Level::Beyond),
            };
        }
        let grader = Grader::new(puzzle.rules(), &Budget::default());
        match grader.reach(puzzle.givens().values(), TechniqueSet::LADDER) {
            // Every step holds in every solution, so a path that ends in one shows it to be unique.
            (end, Some(level)) if end.is_solved() => Ok(level),
            _ => self.solve(puzzle).map(|_| Level::Beyond),
        }
    }

    /// Whether the puzzle cannot be finished without `technique`. See [`Puzzle::needs`].
    pub fn needs(&self, puzzle: &Puzzle, technique: Technique) -> Result<bool, SolveError> {
        let (givens, level) = (puzzle.givens().values(), self.grade(puzzle)?);
        Ok(Grader::new(puzzle.rules(), &self.budget).needs(givens, level, technique)?)
    }
}

impl Puzzle {
    /// Its level: the lowest whose techniques finish it.
    pub fn grade(&self) -> Result<Level, SolveError> {
        Solver::new().grade(self)
    }

    /// Whether it cannot be finished without `technique`.
    ///
    /// A technique on the ladder is needed if those of the puzzle's level finish it, and without
    /// this one they do not. One beyond the ladder is needed if it and the simpler techniques
    /// finish the puzzle, and those alone do not. Colouring and its kin can always stand in for a
    /// remote pair, so they are left out when that is asked about. An answer never changes, so
    /// techniques that are newer than `technique` are left out too.
    pub fn needs(&self, technique: Technique) -> Result<bool, SolveError> {
        Solver::new().needs(self, technique)
    }
}

impl Batch {
    /// Grades puzzles of any rules.
    pub fn grade(&self, puzzles: &[Puzzle]) -> Vec<Result<Level, SolveError>> {
        self.answer(
            puzzles,
            |rows| self.solver.grade_rows(rows),
            |puzzle| self.solver.grade(puzzle),
        )
    }
}
