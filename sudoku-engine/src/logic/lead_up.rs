//! The steps that lead to the next digit.
//!
//! Taking the simplest step each time also takes ones elsewhere on the grid, which would only send
//! the player the wrong way. So each step is left out if those after it stand without it.

use super::board::Board;
use super::finds::{Finds, Want};
use super::geometry::{AnyGeometry, Geometry, with_geometry};
use super::mask::Mask;
use super::reserve::Reserve;
use super::{Candidate, Position, Step, TechniqueSet};
use crate::board::Grid;
use crate::solve::{Budget, Stopped};

impl Position {
    /// The steps that the next placement rests on, and then that; or none, if no digit is found.
    /// `solution` is its only one.
    pub(crate) fn lead_up(&self, solution: &Grid, budget: &Budget) -> Result<Vec<Step>, Stopped> {
        let places = |step: &Step| !step.placements().is_empty();
        let reserve = Reserve::for_hint(solution.clone());
        let path = self.explain_until(TechniqueSet::ALL, budget, reserve, places)?;
        Ok(match path.steps() {
            steps if !steps.last().is_some_and(places) => Vec::new(),
            [only] => vec![only.clone()],
            steps => with_geometry!(&AnyGeometry::new(self.rules()), geometry => {
                needed(&self.board(geometry), steps)
            }),
        })
    }

    /// The simplest step, found within the work of a hint. `solution` is its only one.
    pub(crate) fn hint_step(
        &self,
        solution: &Grid,
        budget: &Budget,
    ) -> Result<Option<Step>, Stopped> {
        let reserve = Reserve::for_hint(solution.clone());
        let path = self.explain_until(TechniqueSet::ALL, budget, reserve, |_| true)?;
        Ok(path.steps().first().cloned())
    }
}

/// A step, and the candidates that earlier steps took and that it may rest on.
#[derive(Clone)]
struct Kept {
    step: Step,
    premises: Vec<Candidate>,
}

impl Kept {
    fn new<G: Geometry>(step: Step, start: &Board<G>, now: &Board<G>) -> Self {
        let gone = start.digits().flat_map(|digit| {
            let cells = start.places(digit) & !now.places(digit);
            cells.cells().map(move |cell| start.candidate(cell, digit))
        });
        let premises = gone.filter(|&gone| step.may_rest_on(gone, start.rules)).collect();
        Self { step, premises }
    }
}

/// The last step of `path`, and those before it that it rests on.
fn needed<G: Geometry>(start: &Board<G>, path: &[Step]) -> Vec<Step> {
    let mut board = start.clone();
    let boards: Vec<_> = path.iter().map(|step| (board.clone(), board.apply(step)).0).collect();
    let mut kept: Vec<Kept> = Vec::new();
    for (before, step) in boards.iter().zip(path).rev() {
        let is_premise = |gone| kept.iter().any(|later| later.premises.contains(gone));
        if kept.is_empty() || step.eliminations().iter().any(is_premise) {
            match found_again(start, before.clone(), &kept).filter(|kept| !kept.is_empty()) {
                Some(again) => kept = again,
                None => kept.insert(0, Kept::new(step.clone(), start, before)),
            }
        }
    }
    // With the others gone, a step may have more to take.
    let kept = found_again(start, start.clone(), &kept).unwrap_or(kept);
    kept.into_iter().map(|kept| kept.step).collect()
}

/// `steps` as they stand from `board`, if they are all there.
fn found_again<G: Geometry>(
    start: &Board<G>,
    mut board: Board<G>,
    steps: &[Kept],
) -> Option<Vec<Kept>> {
    let mut again = Vec::new();
    for kept in steps {
        // Searching for a chain again costs too much.
        let kept = if kept.step.technique().is_chain() {
            let is_gone =
                |it: &Candidate| !board.marks(it.cell.index(board.side())).contains(it.digit);
            kept.premises.iter().all(is_gone).then(|| kept.clone())?
        } else {
            Kept::new(same_pattern(&board, &kept.step)?, start, &board)
        };
        board.apply(&kept.step);
        again.push(kept);
    }
    Some(again)
}

fn same_pattern<G: Geometry>(board: &Board<G>, step: &Step) -> Option<Step> {
    let mut finds = Finds::new(Want::AllSteps, step.technique().into(), &Budget::unlimited());
    finds.focus_on(G::Set::of(step.cells().iter().map(|cell| cell.index(board.side()))));
    finds.search(board, step.technique());
    let is_same = |other: &Step| {
        (other.cells(), other.digits(), other.placements())
            == (step.cells(), step.digits(), step.placements())
    };
    finds.into_steps().into_iter().find(is_same)
}
