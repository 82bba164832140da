//! Choosing the givens.
//!
//! Digging starts from the solution, and takes away each orbit of givens that the level's
//! techniques can put back. So the puzzle is never too hard, and ends as hard as it can be made.

use std::cmp::Reverse;

use super::draft::{Miss, require};
use super::request::Request;
use crate::board::{Grid, Puzzle, Rules};
use crate::logic::{Grader, Level, Technique, TechniqueSet};
use crate::random::Random;
use crate::solve::Stopped;
use crate::sorting::Sorting;

/// Above this size a proof of uniqueness gets very slow as the givens thin out.
const LARGEST_DUG_BY_SEARCH: usize = 9;
/// Above this size even one such proof can take minutes, if the ladder leaves much of the grid open.
const LARGEST_SEARCHED_FREELY: usize = 12;

struct Site<'a> {
    request: &'a Request,
    rules: &'a Rules,
    grader: Grader,
    solution: &'a Grid,
    givens: Grid,
    count: usize,
    /// The request's orbits, in random order.
    orbits: Vec<&'a [usize]>,
}

/// Givens that meet the request, from `solution`.
pub(super) fn dig(
    request: &Request,
    rules: &Rules,
    solution: &Grid,
    random: &mut Random,
) -> Result<Grid, Miss> {
    let mut site = Site::new(request, rules, solution, solution.clone(), random);
    let (&least, &most) = (request.givens.start(), request.givens.end());
    if request.level == Level::Easy && request.needs.is_none() && !request.minimal {
        // Every puzzle on the way down is Easy, so it can stop anywhere in the range.
        site.dig_by_ladder(least, request.easy_aim(random))?;
        return Ok(site.givens);
    }
    site.dig_by_ladder(0, 0)?;
    if request.level == Level::Beyond {
        site.dig_by_search()?;
    }
    require(site.count <= most && site.meets_request())?;
    if !request.minimal {
        site.top_up();
    }
    Ok(site.givens)
}

/// The fewest givens that were asked for, on rules that meet the request with none.
pub(super) fn top_up(
    request: &Request,
    rules: &Rules,
    solution: &Grid,
    random: &mut Random,
) -> Grid {
    let none = Grid::empty(rules.side());
    if *request.givens.start() == 0 {
        return none;
    }
    let mut site = Site::new(request, rules, solution, none, random);
    site.top_up();
    site.givens
}

impl<'a> Site<'a> {
    fn new(
        request: &'a Request,
        rules: &'a Rules,
        solution: &'a Grid,
        givens: Grid,
        random: &mut Random,
    ) -> Self {
        let mut orbits: Vec<&[usize]> = request.orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut orbits);
        let (grader, count) = (request.grader(rules), givens.filled());
        Self { request, rules, grader, solution, givens, count, orbits }
    }

    fn is_given(&self, orbit: &[usize]) -> bool {
        self.givens.values()[orbit[0]] != 0
    }

    fn take(&mut self, orbit: &[usize]) {
        orbit.iter().for_each(|&cell| self.givens.values_mut()[cell] = 0);
        self.count -= orbit.len();
    }

    fn give(&mut self, orbit: &[usize]) {
        orbit
            .iter()
            .for_each(|&cell| self.givens.values_mut()[cell] = self.solution.values()[cell]);
        self.count += orbit.len();
    }

    fn meets_request(&self) -> bool {
        self.request.is_met_by(&self.grader, self.givens.values())
    }

    /// Digs down to `aim` givens, and never below `least`.
    fn dig_by_ladder(&mut self, least: usize, aim: usize) -> Result<(), Stopped> {
        let ladder = self.request.ladder();
        for orbit in self.orbits.clone() {
            self.request.go_on()?;
            if self.count <= aim {
                break;
            }
            self.take(orbit);
            if self.count < least || !self.grader.fills(self.givens.values(), ladder, orbit) {
                self.give(orbit);
            }
        }
        Ok(())
    }

    /// Goes on where the ladder has stopped, so any orbit that it takes leaves a puzzle beyond it.
    fn dig_by_search(&mut self) -> Result<(), Stopped> {
        let request = self.request;
        let stops_early = self.rules.side() > LARGEST_DUG_BY_SEARCH && !request.minimal;
        let past_ladder = |needed: &Technique| needed.level() == Level::Beyond;
        let allowed =
            (request.needs.filter(past_ladder)).map(|needed| needed.alternatives().with(needed));
        for orbit in self.orbits_to_search()? {
            request.go_on()?;
            self.take(orbit);
            if !self.is_unique_and_finished_by(allowed)? {
                self.give(orbit);
            } else if stops_early && request.givens.contains(&self.count) && self.meets_request() {
                break;
            }
        }
        Ok(())
    }

    /// The orbits that are still given. On a large grid, those come first without which the ladder
    /// gets furthest, because they leave the least to search.
    fn orbits_to_search(&mut self) -> Result<Vec<&'a [usize]>, Stopped> {
        let mut orbits = self.orbits.clone();
        orbits.retain(|orbit| self.is_given(orbit));
        if self.rules.side() <= LARGEST_SEARCHED_FREELY {
            return Ok(orbits);
        }
        let mut ranked = Vec::new();
        for orbit in orbits {
            self.request.go_on()?;
            self.take(orbit);
            ranked.push((self.filled_by_ladder().filled(), orbit));
            self.give(orbit);
        }
        ranked.order_by_key(|&(filled, _)| Reverse(filled));
        Ok(ranked.into_iter().map(|(_, orbit)| orbit).collect())
    }

    fn is_unique_and_finished_by(&self, allowed: Option<TechniqueSet>) -> Result<bool, Stopped> {
        let is_unique =
            |grid| self.request.is_unique(&Puzzle::from_valid(self.rules.clone(), grid));
        let finishes = |allowed| self.grader.finish(self.givens.values(), allowed).is_some();
        if self.rules.side() <= LARGEST_SEARCHED_FREELY {
            return Ok(is_unique(self.givens.clone())? && allowed.is_none_or(finishes));
        }
        // Steps that hold in every solution can stand in for search.
        match allowed {
            Some(allowed) if !finishes(allowed) => Ok(false),
            Some(_) if !self.rules.variant().has_deadly_patterns() => Ok(true),
            _ => is_unique(self.filled_by_ladder()),
        }
    }

    fn filled_by_ladder(&self) -> Grid {
        self.grader.reach(self.givens.values(), TechniqueSet::LADDER).0.digits().clone()
    }

    /// Gives back orbits that leave the puzzle as hard as it was, until there are enough givens.
    fn top_up(&mut self) {
        for orbit in self.orbits.clone() {
            if self.count < *self.request.givens.start() && !self.is_given(orbit) {
                self.give(orbit);
                if self.count > *self.request.givens.end() || !self.meets_request() {
                    self.take(orbit);
                }
            }
        }
    }
}
