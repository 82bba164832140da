use std::fmt;
use std::iter::FusedIterator;

use super::dlx::Links;
use super::search::Search;
use super::{Meter, Method, Solver, Stopped};
use crate::board::{Grid, Puzzle};

/// A puzzle's solutions, in no stated order. If the search is stopped, the last item says why.
pub struct Solutions {
    finder: Finder,
    meter: Meter,
}

pub(super) enum Finder {
    Links(Links),
    Search(Box<Search>),
    Finished,
}

impl Finder {
    pub(super) fn new(puzzle: &Puzzle, solver: &Solver) -> Self {
        if solver.method == Method::DancingLinks && puzzle.rules().is_exact_cover() {
            Links::new(puzzle).map_or(Self::Finished, Self::Links)
        } else {
            Search::new(puzzle, solver).map(Box::new).map_or(Self::Finished, Self::Search)
        }
    }

    /// Moves to the next solution without building it, and says if there was one.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let found = match self {
            Self::Links(links) => links.advance(meter),
            Self::Search(search) => search.advance(meter),
            Self::Finished => Ok(false),
        };
        if found != Ok(true) {
            *self = Self::Finished;
        }
        found
    }
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, solver: &Solver, meter: Meter) -> Self {
        Self { finder: Finder::new(puzzle, solver), meter }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(stopped) = self.finder.advance(&mut self.meter) {
            return Some(Err(stopped));
        }
        match &self.finder {
            Finder::Links(links) => Some(Ok(links.solution())),
            Finder::Search(search) => Some(Ok(search.solution())),
            Finder::Finished => None,
        }
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
