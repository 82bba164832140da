use std::fmt;
use std::iter::FusedIterator;

use super::dlx::Links;
use super::search::Search;
use super::{Meter, Method, Stopped};
use crate::board::{Grid, Puzzle};

/// A puzzle's solutions, in no stated order. If the search is stopped, the last item says why.
pub struct Solutions {
    /// `None` once there is nothing more to find.
    finder: Option<Finder>,
    meter: Meter,
}

enum Finder {
    Links(Links),
    Search(Box<Search>),
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, method: Method, meter: Meter) -> Self {
        let finder = if method == Method::DancingLinks && puzzle.rules().is_exact_cover() {
            Links::new(puzzle).map(Finder::Links)
        } else {
            Search::new(puzzle).map(Box::new).map(Finder::Search)
        };
        Self { finder, meter }
    }

    /// Moves to the next solution without building it, and says if there was one.
    pub(super) fn advance(&mut self) -> Result<bool, Stopped> {
        let found = match &mut self.finder {
            Some(Finder::Links(links)) => links.advance(&mut self.meter),
            Some(Finder::Search(search)) => search.advance(&mut self.meter),
            None => Ok(false),
        };
        if found != Ok(true) {
            self.finder = None;
        }
        found
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(stopped) = self.advance() {
            return Some(Err(stopped));
        }
        Some(Ok(match self.finder.as_ref()? {
            Finder::Links(links) => links.solution(),
            Finder::Search(search) => search.solution(),
        }))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
