//! Starting a game with settings, or from the middle.

use super::writing::Writing;
use super::{Game, MoveError, Settings, Sheet};
use crate::board::{Cell, DigitSet, Grid, GridError, Puzzle};
use crate::logic::Position;
use crate::solve::{Budget, SolveError, Solver};

/// Why a game was not started.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The puzzle does not have exactly one solution, or the search for it did not finish.
    #[error(transparent)]
    Puzzle(#[from] SolveError),
    /// The digits or the notes are for a grid of another size.
    #[error("the progress has {found} cells, but the puzzle has {expected}")]
    #[non_exhaustive]
    Size {
        /// How many cells the progress has.
        found: usize,
        /// How many the puzzle has.
        expected: usize,
    },
    /// A digit differs from the given in its cell.
    #[error("the progress changes the given in {0}")]
    OverGiven(Cell),
    /// A note is too large for the grid.
    #[error("the notes of {0}: {1}")]
    Note(Cell, MoveError),
    /// A digit does not fit the overlapping grids.
    #[error(transparent)]
    Digits(#[from] GridError),
}

/// The options of a game.
///
/// ```
/// use sudoku_engine::game::Game;
///
/// let game = Game::builder(".1....2..3....3.".parse()?).digits("2143............".parse()?).start()?;
/// assert_eq!((game.sheet().filled(), game.sheet().undo_depth()), (3, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct GameBuilder {
    puzzle: Puzzle,
    settings: Settings,
    digits: Option<Grid>,
    notes: Option<Vec<DigitSet>>,
    budget: Budget,
}

impl Game {
    /// Starts the options of a game.
    pub fn builder(puzzle: Puzzle) -> GameBuilder {
        let (settings, budget) = Default::default();
        GameBuilder { puzzle, settings, digits: None, notes: None, budget }
    }

    /// Gives a game with no moves its settings. Its start has no strikes to carry over to automatic
    /// candidates but those that are marked already, so this is no move.
    pub(super) fn begin_with(&mut self, settings: Settings, now: u64) {
        self.configure(settings, now);
        debug_assert!(!self.has_started());
    }
}

impl GameBuilder {
    /// Sets the settings.
    pub fn settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// Begins with these pen digits, right or wrong. They may repeat the givens. They can be erased,
    /// but not undone.
    pub fn digits(self, digits: Grid) -> Self {
        Self { digits: Some(digits), ..self }
    }

    /// Begins with these notes: a set for each cell in reading order, of which those of filled cells
    /// are dropped. If every empty cell has some, the candidates that they lack count as struck out.
    pub fn notes(self, notes: Vec<DigitSet>) -> Self {
        Self { notes: Some(notes), ..self }
    }

    /// Begins with the digits and the candidates of a position, as a trainer does.
    pub fn position(self, position: &Position) -> Self {
        let notes = position.rules().cells().map(|cell| position.candidates(cell)).collect();
        self.digits(position.digits().clone()).notes(notes)
    }

    /// Sets the budget for proving that there is one solution.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Starts the game. The puzzle must have exactly one solution.
    pub fn start(self) -> Result<Game, StartError> {
        let mut cells = self.cells()?;
        let solution = Solver::new().budget(self.budget).solve(&self.puzzle)?;
        let page = Sheet::starting_from(self.puzzle.clone(), &cells).page;
        let open: Vec<usize> = (0..cells.len()).filter(|&index| page.is_open(index)).collect();
        if open.iter().all(|&index| !cells[index].notes.is_empty()) {
            for index in open {
                cells[index].marks.struck = page.candidates(index) - cells[index].notes;
            }
        }
        let mut game = Game::on(Sheet::starting_from(self.puzzle, &cells), solution);
        game.begin_with(self.settings, 0);
        Ok(game)
    }

    fn cells(&self) -> Result<Vec<Writing>, StartError> {
        let (givens, size) = (self.puzzle.givens(), self.puzzle.size());
        let (digits, expected) = (self.digits.as_ref().unwrap_or(givens), givens.values().len());
        let blank = vec![DigitSet::EMPTY; expected];
        let notes = self.notes.as_ref().unwrap_or(&blank);
        if let Some(found) =
            [digits.values().len(), notes.len()].into_iter().find(|&it| it != expected)
        {
            return Err(StartError::Size { found, expected });
        }
        self.puzzle.rules().check_digits(digits)?;
        let frame = self.puzzle.rules().frame();
        let writing = |(cell, &notes): (Cell, &DigitSet)| {
            for note in notes {
                MoveError::check_cell(cell, frame)
                    .and(MoveError::check_digit(note, size))
                    .map_err(|error| StartError::Note(cell, error))?;
            }
            match (givens.get(cell), digits.get(cell)) {
                (Some(given), Some(digit)) if digit != given => Err(StartError::OverGiven(cell)),
                (Some(_), _) => Ok(Writing::default()),
                (None, None) => Ok(Writing { notes, ..Writing::default() }),
                (None, digit) => Ok(Writing { digit, ..Writing::default() }),
            }
        };
        self.puzzle.rules().cells().zip(notes).map(writing).collect()
    }
}
