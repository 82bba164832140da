use crate::Seed;
use crate::board::{Puzzle, Symmetry};
use crate::random::Random;
use crate::solve::{Count, SolveError, Solver, Stopped};

/// Why a puzzle could not be minimised.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinimiseError {
    /// The puzzle does not have exactly one solution, or a search did not finish.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The puzzle does not have the symmetry that was to be kept.
    #[error("the givens do not have {0} symmetry, so it cannot be kept")]
    NotSymmetric(Symmetry),
}

/// Minimising with options. [`Puzzle::minimise`] uses the default ones.
///
/// ```
/// use sudoku_engine::transform::Minimiser;
/// use sudoku_engine::{Puzzle, Seed, Symmetry};
///
/// let full: Puzzle = "2143342143121234".parse()?;
/// let puzzle = Minimiser::new().symmetry(Symmetry::Rotate180).seed(Seed::from(3)).minimise(&full)?;
/// assert!(Symmetry::Rotate180.holds_for(puzzle.givens()));
/// assert_eq!(&puzzle.solve()?, full.givens());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Minimiser {
    symmetry: Symmetry,
    seed: Seed,
    solver: Solver,
}

impl Default for Minimiser {
    fn default() -> Self {
        Self { symmetry: Symmetry::None, seed: Seed::from(0), solver: Solver::new() }
    }
}

impl Minimiser {
    /// A minimiser that keeps no symmetry, with seed 0 and the default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps this symmetry, by removing givens only together with their images. The result may
    /// then have a given that is spare on its own.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets the order in which givens are tried, and so which minimal puzzle is found.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// Sets the budget and the method for each search. There is one search for each given.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The puzzle less as many givens as can go while it keeps its one solution. Its cages and
    /// marks all stay. The same puzzle and options give the same result for good.
    pub fn minimise(&self, puzzle: &Puzzle) -> Result<Puzzle, MinimiseError> {
        if !self.symmetry.holds_on(puzzle.variant(), puzzle.givens()) {
            return Err(MinimiseError::NotSymmetric(self.symmetry));
        }
        self.solver.solve(puzzle)?;
        let mut groups = given_groups(puzzle, self.symmetry);
        Random::new(self.seed, 0).shuffle(&mut groups);
        let mut smallest = puzzle.clone();
        for group in groups {
            if let Some(smaller) =
                self.solver.without(&smallest, &group).map_err(SolveError::from)?
            {
                smallest = smaller;
            }
        }
        Ok(smallest)
    }
}

fn given_groups(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<Vec<usize>> {
    let mut groups = symmetry.orbits(puzzle.variant());
    groups.retain(|group| puzzle.givens().values()[group[0]] != 0);
    groups
}

impl Puzzle {
    /// A minimal puzzle with the same solution, made by removing givens.
    pub fn minimise(&self) -> Result<Self, MinimiseError> {
        Minimiser::new().minimise(self)
    }

    /// Whether removing any one given would leave more than one solution. It fails unless the
    /// puzzle has exactly one.
    pub fn is_minimal(&self) -> Result<bool, SolveError> {
        Solver::new().is_minimal(self)
    }
}

impl Solver {
    /// Like [`Puzzle::is_minimal`]. There is one search for each given, and each has the budget.
    pub fn is_minimal(&self, puzzle: &Puzzle) -> Result<bool, SolveError> {
        self.solve(puzzle)?;
        Ok(self.needs_each(puzzle, Symmetry::None)?)
    }

    /// Whether a puzzle with one solution would have more without any one group of its givens.
    pub(crate) fn needs_each(&self, puzzle: &Puzzle, symmetry: Symmetry) -> Result<bool, Stopped> {
        for group in given_groups(puzzle, symmetry) {
            if self.without(puzzle, &group)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The puzzle without the givens at these places, if it still has one solution.
    fn without(&self, puzzle: &Puzzle, places: &[usize]) -> Result<Option<Puzzle>, Stopped> {
        let mut givens = puzzle.givens().clone();
        places.iter().for_each(|&place| givens.values_mut()[place] = 0);
        let smaller = Puzzle::from_valid(puzzle.rules().clone(), givens);
        Ok((self.count_solutions(&smaller, 2)? == Count::Exactly(1)).then_some(smaller))
    }
}
