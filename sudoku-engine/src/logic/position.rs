use std::fmt;

use super::board::Board;
use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, Geometry, with_geometry};
use super::mask::Mask;
use super::{Contradiction, Step, TechniqueSet, combinations};
use crate::board::{Cage, Cell, Digit, DigitSet, Grid, GridError, Puzzle, Rules};
use crate::solve::{Budget, Stopped};
use crate::words::{Message, message};

/// A puzzle part-way through: the digits placed so far, and the candidates of every empty cell.
///
/// A digit is never a candidate where a peer holds it or a limit bars it. Steps are true of every
/// solution that the position still has. There are none once it has a
/// [contradiction](Position::contradiction).
#[derive(Clone, Eq)]
pub struct Position {
    rules: Rules,
    digits: Grid,
    marks: Vec<DigitSet>,
    unique: bool,
    /// The cells filled since it was known to be `unique`, on a classic grid.
    deduced: u128,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.digits, &self.marks, self.unique)
            == (&other.rules, &other.digits, &other.marks, other.unique)
    }
}

/// Why some digits and candidates are not a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The digits and the rules differ in size.
    #[error("the digits are {digits}×{digits}, but the rules are for {rules}×{rules}")]
    Size {
        /// The side of the digits.
        digits: usize,
        /// The side of the rules.
        rules: usize,
    },
    /// There is not one set of candidates for each cell.
    #[error("there are candidates for {sets} cells, but the grid has {cells}")]
    Candidates {
        /// How many sets there are.
        sets: usize,
        /// How many cells there are.
        cells: usize,
    },
    /// A digit does not fit the overlapping grids.
    #[error(transparent)]
    Digits(#[from] GridError),
}

impl Position {
    /// The start of `puzzle`, with every candidate that its givens leave.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_valid(puzzle.rules(), puzzle.givens())
    }

    /// The position with these digits placed, and every candidate that they leave.
    pub fn from_digits(rules: &Rules, digits: &Grid) -> Result<Self, PositionError> {
        if digits.size() != rules.side() {
            return Err(PositionError::Size { digits: digits.size(), rules: rules.side() });
        }
        rules.check_digits(digits)?;
        Ok(Self::from_valid(rules, digits))
    }

    /// Like [`Position::from_digits`], but each empty cell keeps only those of its candidates that
    /// are in `candidates`, which has a set for every cell in reading order.
    pub fn with_candidates(
        rules: &Rules,
        digits: &Grid,
        candidates: &[DigitSet],
    ) -> Result<Self, PositionError> {
        let mut position = Self::from_digits(rules, digits)?;
        let (sets, cells) = (candidates.len(), position.marks.len());
        if sets != cells {
            return Err(PositionError::Candidates { sets, cells });
        }
        position.marks.iter_mut().zip(candidates).for_each(|(marks, &kept)| *marks &= kept);
        Ok(position)
    }

    fn from_valid(rules: &Rules, digits: &Grid) -> Self {
        let values = digits.values();
        let marks_at = |cell| {
            let peers = rules.peers_at(cell).iter();
            let seen = peers.filter_map(|&peer| Digit::new(values[usize::from(peer)])).collect();
            if values[cell] == 0 { rules.allowed_at(cell) - seen } else { DigitSet::EMPTY }
        };
        let marks = (0..values.len()).map(marks_at).collect();
        Self { rules: rules.clone(), digits: digits.clone(), marks, unique: false, deduced: 0 }
    }

    pub(super) fn from_board<G: Geometry>(board: &Board<G>) -> Self {
        Self {
            rules: board.rules.clone(),
            digits: Grid::from_valid(board.side(), board.values()),
            marks: board.all_marks().to_vec(),
            unique: board.unique,
            deduced: board.deduced().unwrap_or(0),
        }
    }

    /// Vouches that the placed digits lead to exactly one solution, as [`Puzzle::solve`] proves.
    /// Only then are the techniques that assume it used: all of them in classic sudoku, and unique
    /// rectangles and BUG+1 on overlapping grids with no other rule.
    /// Avoidable rectangles take the digits placed so far as the givens.
    #[must_use]
    pub fn known_unique(self) -> Self {
        Self { unique: self.rules.variant().has_deadly_patterns(), ..self }
    }

    /// Its layout.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits placed so far, givens included.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The candidates of `cell`; none if it is filled or off the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        cell.index_in(self.rules.side()).map_or(DigitSet::EMPTY, |index| self.marks[index])
    }

    /// Whether it is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.rules.is_solved_by(&self.digits)
    }

    /// A digit that breaks a rule, a cell with no candidate, or a house with no place for a digit.
    pub fn contradiction(&self) -> Option<Contradiction> {
        with_geometry!(&AnyGeometry::new(&self.rules), geometry => {
            let board = self.board(geometry);
            board.contradiction(board.everywhere())
        })
    }

    /// A step by the simplest of `techniques` that changes anything. Only what-ifs, searches and
    /// the techniques for clues spend the budget.
    pub fn next_step(
        &self,
        techniques: TechniqueSet,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        with_geometry!(&AnyGeometry::new(&self.rules), geometry => {
            let mut finds = Finds::new(Want::FirstStep, techniques, budget);
            let board = self.board(geometry);
            let is_alive = board.contradiction(board.everywhere()).is_none();
            let step = is_alive.then(|| finds.first_step(&board)).flatten();
            finds.ran_in_full().and(Ok(step))
        })
    }

    /// Every step that `techniques` find here, simplest first. Of the chains that make one
    /// deduction only the shortest is given, and of the what-ifs only one.
    pub fn all_steps(
        &self,
        techniques: TechniqueSet,
        budget: &Budget,
    ) -> Result<Vec<Step>, Stopped> {
        with_geometry!(&AnyGeometry::new(&self.rules), geometry => {
            let board = self.board(geometry);
            let mut finds = Finds::new(Want::AllSteps, techniques, budget);
            let is_alive = board.contradiction(board.everywhere()).is_none();
            for technique in techniques.iter().filter(|_| is_alive) {
                finds.search(&board, technique);
            }
            finds.ran_in_full().map(|()| finds.into_steps())
        })
    }

    /// Makes the eliminations and placements of `step`, as far as they are still candidates.
    pub fn apply(&mut self, step: &Step) {
        for gone in step.eliminations() {
            self.eliminate(gone.cell, gone.digit);
        }
        for placed in step.placements() {
            self.place(placed.cell, placed.digit);
        }
    }

    /// Takes a candidate away, and says whether it was there.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) -> bool {
        let found = self.candidates(cell).contains(digit);
        if found {
            self.marks[cell.index(self.rules.side())].remove(digit);
        }
        found
    }

    /// Fills a cell with one of its candidates, which its peers then lose. It returns false, and
    /// changes nothing, if `digit` is not a candidate there.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> bool {
        let found = self.candidates(cell).contains(digit);
        if found {
            let index = cell.index(self.rules.side());
            self.digits.values_mut()[index] = digit.get();
            self.marks[index] = DigitSet::EMPTY;
            if self.unique && self.rules.is_classic() {
                self.deduced |= u128::only(index);
            }
            for &peer in self.rules.peers_at(index) {
                self.marks[usize::from(peer)].remove(digit);
            }
        }
        found
    }

    pub(super) fn board<'a, G: Geometry>(&'a self, geometry: &'a G) -> Board<'a, G> {
        let mut board = Board::new(geometry, &self.rules, self.digits.values());
        board.restrict(&self.marks);
        board.unique = self.unique;
        board.blanks |= G::Set::of(self.deduced.cells());
        board
    }
}

/// It leaves out the digits, which may be a solution.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {} filled)", self.rules.variant(), self.digits.filled())
    }
}

impl Position {
    /// Those [combinations](Cage::combinations) of `cage` that its digits and candidates still allow.
    pub fn combinations(&self, cage: &Cage) -> Vec<DigitSet> {
        let choice = |&cell| self.candidates(cell) | self.digits().get(cell).into_iter().collect();
        combinations::all_sets(&cage.cells().iter().map(choice).collect::<Vec<_>>(), cage.target())
    }

    /// What to say when no more steps are found here: that it is solved, stuck or impossible.
    pub fn ending(&self) -> Message {
        let grid = self.digits().to_string();
        match self.contradiction().map(|it| it.words()) {
            Some(contradiction) => message!("ending-stopped", contradiction, grid),
            None if self.is_solved() => message!("ending-solved", grid),
            None => message!("ending-stuck", grid),
        }
    }
}
