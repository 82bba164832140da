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

use self::propose::Setter;
pub(super) use self::reach::check;
use self::sift::{Item, Sieve};
use super::draft::{Draft, Miss};
use super::layout::{Layout, build};
use super::request::Request;
use crate::board::{Grid, Puzzle, RuleKind, Rules};
use crate::logic::{Level, TechniqueSet};
use crate::random::Random;
use crate::solve::Stopped;

/// Above this size a proof of uniqueness gets very slow as the clues thin out.
const LARGEST_SEARCHED: usize = 9;
/// A grid that obeys a preset clue can take far longer to fill than to dig.
const DIGS_OF_RARE_GRID: usize = 20;

pub(super) fn attempt(request: &Request, random: &mut Random) -> Result<Draft, Miss> {
    let layout = Layout::deal(request, random)?;
    let unmarked = build(layout.fixed.clone());
    for _ in 0..if unmarked.clues().is_empty() { 1 } else { DIGS_OF_RARE_GRID } {
        let mut sieve = cover(request, &layout, &unmarked, random);
        dig(request, &mut sieve)?;
        let puzzle = sieve.puzzle(&|_| true);
        let (rules, givens) = (puzzle.rules().clone(), puzzle.givens().clone());
        if rules.variant() == request.variant
            && request.givens.contains(&givens.filled())
            && request.is_met_by(&request.grader(&rules), givens.values())
        {
            return Ok(Draft { rules, givens, solution: layout.solution, graded: true });
        }
    }
    Err(Miss::Unfit)
}

fn dig(request: &Request, sieve: &mut Sieve) -> Result<(), Stopped> {
    let is_large = request.variant.side() > LARGEST_SEARCHED;
    let is_finished = |puzzle: &Puzzle| {
        request.grader(puzzle.rules()).finish(puzzle.givens().values(), request.ladder()).is_some()
    };
    // Elsewhere it would save hardly a given, or make the level rarer.
    if request.level == Level::Easy || request.level == Level::Medium && sieve.has_only_givens() {
        sieve.choose_givens(request.ladder())?;
    }
    match request.level {
        // Expert is slow to weigh clues, so it waits until few are left, and a search spares it
        // those puzzles that have a second solution.
        Level::Expert if !sieve.has_only_givens() => {
            sieve.sift_by_ladder(TechniqueSet::up_to(Level::Hard))?;
            sieve.sift_singly(&mut |puzzle| {
                Ok((is_large || request.is_unique(puzzle) != Ok(false)) && is_finished(puzzle))
            })
        }
        Level::Beyond => {
            sieve.sift_by_ladder(TechniqueSet::up_to(Level::Medium))?;
            let mut is_deep_enough = false;
            sieve.sift_singly(&mut |puzzle| {
                let will_do = !is_deep_enough && request.is_unique(puzzle)?;
                is_deep_enough |= will_do && is_large && !request.minimal && !is_finished(puzzle);
                Ok(will_do)
            })
        }
        _ => sieve.sift_by_ladder(request.ladder()),
    }
}

/// Every given, and all the clues that fit on the `unmarked` rules of `layout`.
fn cover<'a>(
    request: &'a Request,
    layout: &'a Layout,
    unmarked: &Rules,
    random: &mut Random,
) -> Sieve<'a> {
    let (variant, solution) = (request.variant, &layout.solution);
    let (mut setter, mut fixed) =
        (Setter::new(unmarked, solution, request.level), unmarked.clone());
    if variant.has(RuleKind::Negative) {
        let marks = setter.lay_all_marks(variant, random);
        fixed = build(marks.iter().fold(fixed.to_builder(), |rules, mark| mark.add_to(rules)));
    }

    let to_lay = |&rule: &RuleKind| rule.has_clues() && !fixed.variant().has(rule);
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
