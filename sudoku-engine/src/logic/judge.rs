//! A verdict on one move.

use serde::Serialize;

use super::board::Board;
use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, Geometry, with_geometry};
use super::mask::Mask;
use super::{Level, Position, TechniqueSet};
use crate::board::{Cell, Digit, Puzzle};
use crate::solve::{Budget, SolveError, Solver, Stopped};

/// What a move is worth. Its JSON form is `{"verdict": "right", "level": "easy"}` or the like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "verdict", content = "level", rename_all = "snake_case")]
pub enum Judgement {
    /// The cell is filled or off the grid, or the digit can be seen to break a rule there.
    Illegal,
    /// It breaks no rule, but is not in the solution.
    Wrong,
    /// It is in the solution, and this is the lowest level whose techniques show that with no other
    /// digit placed first. It is `beyond` if none on the ladder does.
    Right(Level),
}

impl Judgement {
    /// 0 if it is illegal, 1 if wrong and 2 if right; and then its level, from 0 for Easy, or 255.
    pub fn to_array(self) -> [u8; 2] {
        match self {
            Self::Illegal => [0, u8::MAX],
            Self::Wrong => [1, u8::MAX],
            Self::Right(level) => [2, level as u8],
        }
    }
}

impl Solver {
    /// Judges putting `digit` in `cell`. The puzzle's givens are all the digits so far, and must
    /// leave one solution.
    pub fn judge(
        &self,
        puzzle: &Puzzle,
        cell: Cell,
        digit: Digit,
    ) -> Result<Judgement, SolveError> {
        let (solution, rules, start) = (self.solve(puzzle)?, puzzle.rules(), Position::new(puzzle));
        let mut after = start.clone();
        if !after.place(cell, digit) || !rules.clashes(after.digits()).is_empty() {
            return Ok(Judgement::Illegal);
        }
        if solution.get(cell) != Some(digit) {
            return Ok(Judgement::Wrong);
        }
        let level = with_geometry!(&AnyGeometry::new(rules), geometry => {
            level_that_fills(start.board(geometry), cell.index(rules.side()), &self.budget)
        });
        Ok(Judgement::Right(level?))
    }

    /// Like [`Solver::judge`], for a cell's place in reading order and a digit's value, as a model
    /// gives them. Numbers that are neither make an illegal move.
    pub fn judge_numbers(
        &self,
        puzzle: &Puzzle,
        cell: usize,
        digit: u8,
    ) -> Result<Judgement, SolveError> {
        match (puzzle.rules().cells().nth(cell), Digit::new(digit)) {
            (Some(cell), Some(digit)) => self.judge(puzzle, cell, digit),
            _ => self.solve(puzzle).map(|_| Judgement::Illegal),
        }
    }
}

fn level_that_fills<G: Geometry>(
    mut board: Board<G>,
    cell: usize,
    budget: &Budget,
) -> Result<Level, Stopped> {
    let mut finds = Finds::new(Want::Changes, TechniqueSet::LADDER, budget);
    let mut level = Level::Easy;
    'afresh: loop {
        for technique in TechniqueSet::LADDER.iter() {
            level = level.max(technique.level());
            finds.search(&board, technique);
            if finds.take_placements().any(|(placed, _)| placed == cell) {
                return Ok(level);
            }
            if !finds.apply_changes(&mut board).is_empty() {
                continue 'afresh;
            }
        }
        return finds.ran_in_full().and(Ok(Level::Beyond));
    }
}
