//! Cages that carry a puzzle alone, with no givens.
//!
//! Small cages are cut afresh wherever the ladder sticks, until it finishes. Then neighbouring
//! cages are joined, which hides information just as digging does, until the puzzle is hard enough.

use super::draft::{Miss, require};
use super::layout::Layout;
use super::request::Request;
use crate::board::{Cell, Grid, Puzzle, Rules};
use crate::logic::{Grader, Level, Position, Technique, TechniqueSet};
use crate::random::Random;

/// A cage of one cell is a given in all but name.
const MOST_ONE_CELL_CAGES: usize = 2;
const MOST_RECUTS: usize = 12;

/// Changes the layout's cages until they meet the request.
pub(super) fn settle_cages(
    request: &Request,
    layout: &mut Layout,
    random: &mut Random,
) -> Result<Rules, Miss> {
    let none = Grid::empty(request.variant.size());
    let (mut rules, level) = recut_until_finished(request, layout, &none, random)?;
    let mut met = level == request.level
        && (request.needs.is_none() || request.is_met_by(&request.grader(&rules), none.values()));
    let mut edges: Vec<(Cell, Cell)> = Vec::new();
    if !met {
        edges.extend(Cell::edges(none.size()));
        random.shuffle(&mut edges);
    }
    while !met {
        request.go_on()?;
        let (a, b) = edges.pop().ok_or(Miss::Unfit)?;
        let Some(joined) = layout.cages.joined(a, b, &layout.solution) else {
            continue;
        };
        let before = std::mem::replace(&mut layout.cages, joined);
        let looser = layout.rules();
        let grader = request.grader(&looser);
        let level = grader.finish(none.values(), request.ladder());
        if level.is_some()
            || request.level == Level::Beyond
                && request.is_unique(&Puzzle::from_valid(looser.clone(), none.clone()))?
        {
            met = level.unwrap_or(Level::Beyond) == request.level
                && request.is_met_by(&grader, none.values());
            rules = looser;
        } else {
            layout.cages = before;
        }
    }
    require(layout.cages.one_cell_count() <= MOST_ONE_CELL_CAGES)?;
    Ok(rules)
}

fn recut_until_finished(
    request: &Request,
    layout: &mut Layout,
    none: &Grid,
    random: &mut Random,
) -> Result<(Rules, Level), Miss> {
    let mut best = (layout.cages.clone(), Vec::new());
    for _ in 0..=MOST_RECUTS {
        let rules = layout.rules();
        let (end, level) = climb(request, &request.grader(&rules), none);
        if let Some(level) = level {
            return Ok((rules, level));
        }
        let open: Vec<Cell> =
            rules.cells().filter(|&cell| end.digits().get(cell).is_none()).collect();
        if best.1.is_empty() || open.len() <= best.1.len() {
            best = (layout.cages.clone(), open);
        }
        let (cages, open) = &best;
        layout.cages = cages.recut(open[random.below(open.len())], &layout.solution, random);
    }
    Err(Miss::Unfit)
}

/// House sums are slow to work out, so they wait until the rest of Medium has stuck. If that is
/// close to the end, the cause is nearly always a second solution, and they are not tried.
fn climb(request: &Request, grader: &Grader, none: &Grid) -> (Position, Option<Level>) {
    let quick = TechniqueSet::up_to(Level::Medium).without(Technique::HouseSum);
    let (end, level) = grader.reach(none.values(), quick);
    if end.digits().filled() * 3 >= none.values().len() * 2 {
        return (end, level);
    }
    grader.reach(none.values(), request.ladder())
}
