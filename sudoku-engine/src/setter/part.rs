//! The things that a setter can take out of a puzzle.

use std::fmt;

use serde::Serialize;

use crate::board::{Cell, Grid, Puzzle, RuleKind, Rules, RulesPiece};

/// A given, a clue, a cage, a limit, an extra house, or a rule that holds all over the grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PuzzlePart {
    /// Its rule. A given has none.
    pub rule: Option<RuleKind>,
    /// For a clue, its place among the puzzle's clues, from 0.
    pub clue: Option<usize>,
    /// The cells that it names.
    pub cells: Vec<Cell>,
}

/// Its rule, and its first and last cells: `given r1c1`, `thermo r2c2-r4c4` or `anti_knight`.
impl fmt::Display for PuzzlePart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rule.map_or("given", RuleKind::name))?;
        match self.cells[..] {
            [] => Ok(()),
            [only] => write!(f, " {only}"),
            [first, .., last] => write!(f, " {first}-{last}"),
        }
    }
}

/// A puzzle's parts, numbered: its givens, and then the pieces of its rules.
pub(super) struct Parts<'a> {
    puzzle: &'a Puzzle,
    givens: Vec<Cell>,
    pieces: Vec<RulesPiece>,
}

impl<'a> Parts<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let givens = puzzle.rules().cells().filter(|&cell| puzzle.givens().get(cell).is_some());
        Self { puzzle, givens: givens.collect(), pieces: puzzle.rules().pieces() }
    }

    pub(super) fn len(&self) -> usize {
        self.givens.len() + self.pieces.len()
    }

    /// The cell of a part that is a given.
    pub(super) fn given(&self, part: usize) -> Option<Cell> {
        self.givens.get(part).copied()
    }

    pub(super) fn describe(&self, part: usize) -> PuzzlePart {
        let Some(piece) = part.checked_sub(self.givens.len()).map(|piece| self.pieces[piece])
        else {
            return PuzzlePart { rule: None, clue: None, cells: vec![self.givens[part]] };
        };
        let (rule, cells) = self.puzzle.rules().describe(piece);
        let clue = if let RulesPiece::Clue(place) = piece { Some(place) } else { None };
        PuzzlePart { rule: Some(rule), clue, cells }
    }

    /// The puzzle with only the parts that are `kept`.
    pub(super) fn puzzle(&self, kept: impl Fn(usize) -> bool) -> Puzzle {
        let mut givens = self.puzzle.givens().clone();
        for (_, cell) in self.givens.iter().enumerate().filter(|&(part, _)| !kept(part)) {
            givens.values_mut()[cell.index(self.puzzle.side())] = 0;
        }
        Puzzle::from_valid(self.rules(kept), givens)
    }

    pub(super) fn rules(&self, kept: impl Fn(usize) -> bool) -> Rules {
        let pieces = (self.givens.len()..).zip(&self.pieces).filter(|&(part, _)| kept(part));
        match pieces.map(|(_, &piece)| piece).collect::<Vec<_>>() {
            pieces if pieces.len() == self.pieces.len() => self.puzzle.rules().clone(),
            pieces => self.puzzle.rules().with_only(&pieces),
        }
    }

    /// Whether a full grid keeps one part.
    pub(super) fn holds(&self, part: usize, grid: &Grid) -> bool {
        match self.given(part) {
            Some(cell) => grid.get(cell) == self.puzzle.givens().get(cell),
            None => self.rules(|other| other == part).is_solved_by(grid),
        }
    }
}
