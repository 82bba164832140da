//! The outline of a solver's way through a puzzle: its runs of singles, and the stalls between.

use super::board::Board;
use super::fill::fill_singles;
use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, Geometry, with_geometry};
use super::mask::Mask;
use super::{Grader, Technique, TechniqueSet};
use crate::board::Digit;
use crate::solve::Budget;

/// None of it depends on which of several steps a solver takes first.
#[derive(Default)]
pub(crate) struct Route {
    /// The cells that singles fill before the first stall.
    pub(crate) opening: usize,
    /// The rounds of singles, each of which fills all the cells that are singles by then.
    pub(crate) rounds: usize,
    /// The stalls at which a key technique is the simplest that does anything.
    pub(crate) key_stalls: usize,
    /// The other stalls, and those that any one key step does not clear as well as any other.
    pub(crate) flaws: usize,
    /// The cells that lose candidates at those.
    pub(crate) flawed_cells: usize,
}

impl Grader {
    /// The route by which `allowed` finishes `givens`, if it does.
    pub(crate) fn route(
        &self,
        givens: &[u8],
        allowed: TechniqueSet,
        keys: TechniqueSet,
    ) -> Option<Route> {
        with_geometry!(&self.geometry, geometry => {
            follow(self.board(geometry, givens), allowed, keys, &self.budget)
        })
    }
}

fn follow<G: Geometry>(
    mut board: Board<G>,
    allowed: TechniqueSet,
    keys: TechniqueSet,
    budget: &Budget,
) -> Option<Route> {
    let blanks = board.open().len();
    let rounds = rounds_of_singles(&mut board);
    let mut route = Route { opening: blanks - board.open().len(), rounds, ..Route::default() };
    let rungs = allowed.without(Technique::HiddenSingle).without(Technique::NakedSingle);
    let mut finds = Finds::new(Want::Changes, allowed, budget);
    while !board.open().is_empty() {
        let simplest = rungs.iter().find(|&technique| finds.search(&board, technique))?;
        let is_key = keys.contains(simplest);
        route.key_stalls += usize::from(is_key);
        let is_flaw = !(is_key && any_step_clears(&board, simplest, allowed, budget));
        let changed = finds.apply_changes(&mut board).len();
        if changed == 0 {
            return None;
        } else if is_flaw {
            route.flaws += 1;
            route.flawed_cells += changed;
        }
        route.rounds += rounds_of_singles(&mut board);
    }
    Some(route)
}

/// Whether each step of `technique` lets singles go on, and to the same place as every other.
fn any_step_clears<G: Geometry>(
    board: &Board<G>,
    technique: Technique,
    allowed: TechniqueSet,
    budget: &Budget,
) -> bool {
    let mut finds = Finds::new(Want::AllSteps, allowed, budget);
    finds.is_terse = true;
    finds.search(board, technique);
    let mut ends = finds.into_steps().into_iter().map(|step| {
        let mut end = board.clone();
        let changed = end.apply(&step);
        fill_singles(&mut end, changed, board.open());
        end
    });
    let first = ends.next().filter(|end| end.open() != board.open());
    first.is_some_and(|first| ends.all(|end| end.all_marks() == first.all_marks()))
}

fn rounds_of_singles<G: Geometry>(board: &mut Board<G>) -> usize {
    let mut singles: Vec<(usize, Digit)> = Vec::new();
    let mut rounds = 0;
    loop {
        let [naked, ..] = board.cells_by_count();
        singles.extend(naked.cells().filter_map(|cell| Some((cell, board.marks(cell).single()?))));
        for (house, &cells) in board.geometry.houses().iter().enumerate() {
            let place = |digit| Some(((board.places(digit) & cells).first()?, digit));
            singles.extend(board.lone_digits(house).iter().filter_map(place));
        }
        if singles.is_empty() {
            return rounds;
        }
        rounds += 1;
        for (cell, digit) in singles.drain(..) {
            board.place(cell, digit);
        }
    }
}
