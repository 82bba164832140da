//! What the searches among classic puzzles share.

use rustc_hash::FxHashSet;

use super::completions::Unique;
use crate::board::{Grid, Rules};
use crate::deal::bespoke::order::Order;
use crate::deal::draft::{Draft, Miss};
use crate::deal::request::Request;
use crate::logic::quick::{self, Reach};
use crate::logic::{Grader, Level};
use crate::random::Random;
use crate::solve::classic::{Row, has_other_solution};

pub(super) struct Walk<'a> {
    pub(super) order: &'a Order,
    pub(super) request: &'a Request,
    pub(super) random: &'a mut Random,
    pub(super) grader: Grader,
    /// Hashes of the givens that it has met, which are the same on every platform.
    met: FxHashSet<u64>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(order: &'a Order, request: &'a Request, random: &'a mut Random) -> Self {
        let grader = request.grader(&Rules::classic());
        Self { order, request, random, grader, met: FxHashSet::default() }
    }

    /// Notes `givens`, and says whether they are new.
    pub(super) fn meet(&mut self, givens: &Row) -> bool {
        let mix = |hash: u64, &digit: &u8| (hash ^ u64::from(digit)).wrapping_mul(0x100_0000_01b3);
        self.met.insert(givens.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// `puzzle` with no orbit to spare, but those that make up the least givens.
    pub(super) fn dug(&mut self, mut puzzle: Unique) -> Unique {
        let mut orbits = self.orbits(&puzzle.givens, true);
        self.random.shuffle(&mut orbits);
        for orbit in orbits {
            let rest = without(&puzzle.givens, orbit);
            if count(&rest) >= *self.request.givens.start() && !self.needs(&puzzle, orbit) {
                puzzle.givens = rest;
            }
        }
        puzzle
    }

    /// Whether `puzzle` has other solutions without the given `orbit`.
    pub(super) fn needs(&self, puzzle: &Unique, orbit: &[usize]) -> bool {
        let rest = without(&puzzle.givens, orbit);
        has_other_solution(self.request.kernel, &rest, &puzzle.solution, orbit)
    }

    /// The orbits that are given in `row`, or else those that are blank.
    pub(super) fn orbits(&self, row: &Row, given: bool) -> Vec<&'a [usize]> {
        let orbits = self.request.orbits.iter().map(Vec::as_slice);
        orbits.filter(|orbit| (row[orbit[0]] != 0) == given).collect()
    }

    pub(super) fn reach(&self, givens: &Row, ceiling: Level) -> Reach {
        quick::reach(self.request.kernel, givens, ceiling)
    }

    /// The level of givens that have one solution.
    pub(super) fn level(&self, givens: &Row) -> Level {
        match self.reach(givens, Level::Expert) {
            Reach::Finished(level) => level,
            Reach::Stuck(_) => Level::Beyond,
        }
    }

    /// How many spare candidates Medium's techniques leave, of givens that have a solution.
    pub(super) fn openness(&self, givens: &Row) -> usize {
        match self.reach(givens, Level::Medium) {
            Reach::Finished(_) => 0,
            Reach::Stuck(stuck) => stuck.spare_candidates() as usize,
        }
    }

    /// `puzzle` as a draft, if it is all that was asked for.
    pub(super) fn offer(&mut self, puzzle: &Unique) -> Result<Option<Draft>, Miss> {
        if self.level(&puzzle.givens) != self.request.level {
            return Ok(None);
        }
        let [givens, solution] = [puzzle.givens, puzzle.solution].map(|it| Grid::from_valid(9, it));
        let draft = Draft { rules: Rules::classic(), givens, solution, graded: false };
        match self.order.finish(self.request, &self.grader, draft, self.random) {
            Err(Miss::Unfit) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }
}

pub(super) fn without(row: &Row, cells: &[usize]) -> Row {
    let mut rest = *row;
    cells.iter().for_each(|&cell| rest[cell] = 0);
    rest
}

pub(super) fn count(row: &Row) -> usize {
    row.iter().filter(|&&digit| digit != 0).count()
}
