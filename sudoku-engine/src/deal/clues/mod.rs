//! Puzzles whose rules are stated as clues.
//!
//! A solution is covered with as many clues as fit side by side. Then the givens are dug away, and
//! after them the clues, until the level's techniques need all that is left.

mod canvas;
mod lay;
mod line;
mod propose;
mod reach;
mod sift;
mod style;

use self::propose::Setter;
pub(super) use self::reach::check;
use self::sift::{Item, Sieve};
use self::style::style;
pub(super) use self::style::{needs_one_grid, presets};
use super::draft::{Draft, Miss, require};
use super::layout::{Layout, build};
use super::request::Request;
use crate::board::{Filled, Grid, Puzzle, RuleKind, RulesBuilder};
use crate::logic::{Level, TechniqueSet};
use crate::random::Random;

/// Above this size a proof of uniqueness gets very slow as the clues thin out.
const LARGEST_DUG_BY_SEARCH: usize = 9;

pub(super) fn attempt(request: &Request, random: &mut Random) -> Result<Draft, Miss> {
    let layout = Layout::deal(request, random)?;
    let mut sieve = cover(request, &layout, random);
    if request.level < Level::Beyond {
        sieve.sift_by_ladder(request.ladder())?;
    } else {
        sieve.sift_by_ladder(TechniqueSet::up_to(Level::Medium))?;
        let stops_early = request.variant.size() > LARGEST_DUG_BY_SEARCH && !request.minimal;
        sieve.sift_by_search(&|puzzle: &Puzzle| {
            stops_early
                && request.is_met_by(&request.grader(puzzle.rules()), puzzle.givens().values())
        })?;
    }
    let puzzle = sieve.puzzle(&|_| true);
    require(puzzle.variant() == request.variant)?;
    let (rules, givens) = (puzzle.rules().clone(), puzzle.givens().clone());
    Ok(Draft { rules, givens, solution: layout.solution, graded: false })
}

/// Every given, and all the clues that fit.
fn cover<'a>(request: &'a Request, layout: &'a Layout, random: &mut Random) -> Sieve<'a> {
    let (variant, solution) = (request.variant, &layout.solution);
    let frame = build(layout.fixed.clone());
    let mut setter = Setter::new(&frame, Filled { frame: frame.frame(), grid: solution });
    let marks = setter.lay_all_marks(variant, random);
    let fixed = build(marks.into_iter().fold(layout.fixed.clone(), RulesBuilder::clue));

    let to_lay =
        |&rule: &RuleKind| rule.is_dealt() && rule.has_clues() && !fixed.variant().has(rule);
    let rules: Vec<RuleKind> = variant.rules().filter(to_lay).collect();
    let cages = layout.cages.totalled(solution).filter(|cage| cage.cells().len() > 1);
    let limits = layout.limits.iter().map(|&(cell, limit)| Item::Limit(cell, limit));
    let mut drawn: [Vec<Item>; 2] = [cages.map(Item::Cage).collect(), limits.collect()];
    drawn.iter_mut().for_each(|items| random.shuffle(items));
    let mut items = setter.lay(&rules, &mut drawn, random);

    let mut orbits: Vec<usize> = (0..request.orbits.len()).collect();
    random.shuffle(&mut orbits);
    let mut fixed_givens = Grid::empty(solution.size());
    for orbit in orbits {
        if fixed_givens.filled() < *request.givens.start() {
            let give = |&cell: &usize| fixed_givens.values_mut()[cell] = solution.values()[cell];
            request.orbits[orbit].iter().for_each(give);
        } else {
            items.push(Item::Givens(orbit));
        }
    }
    items.reverse();
    Sieve { request, fixed, fixed_givens, solution, items }
}

impl RuleKind {
    /// Whether a [`Dealer`](crate::Dealer) takes a variant that has it. The general forms, such as
    /// `regex`, can only be stated.
    pub fn is_dealt(self) -> bool {
        !self.has_clues() || style(self).is_some()
    }
}
