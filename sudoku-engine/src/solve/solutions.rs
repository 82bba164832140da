use std::fmt;
use std::iter::FusedIterator;

use super::dlx::Links;
use super::{Meter, Method, Stopped};
use crate::board::{Grid, Puzzle, Rules};

/// A puzzle's solutions, in no stated order. If the search is stopped, the last item says why.
pub struct Solutions {
    /// `None` once there is nothing more to find.
    links: Option<Links>,
    rules: Rules,
    meter: Meter,
}

impl Solutions {
    pub(super) fn new(puzzle: &Puzzle, _method: Method, meter: Meter) -> Self {
        Self { links: Links::new(puzzle), rules: puzzle.rules().clone(), meter }
    }

    /// Moves to the next solution without building it, and says if there was one.
    pub(super) fn advance(&mut self) -> Result<bool, Stopped> {
        while let Some(links) = &mut self.links {
            match links.advance(&mut self.meter) {
                Ok(true)
                    if self.rules.is_exact_cover()
                        || self.rules.is_solved_by(&links.solution()) =>
                {
                    return Ok(true);
                }
                Ok(true) => {}
                ended => {
                    self.links = None;
                    return ended;
                }
            }
        }
        Ok(false)
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.advance() {
            Ok(_) => self.links.as_ref().map(|links| Ok(links.solution())),
            Err(stopped) => Some(Err(stopped)),
        }
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
