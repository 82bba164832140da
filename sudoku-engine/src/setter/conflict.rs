//! Why a puzzle has no solution.
//!
//! Leaving out each part in turn gives a conflict with none to spare. A smaller one must have a part
//! of every *remedy*, which is a set of parts without which there is a solution. So it tries a small
//! set that meets all the remedies that it knows. If that has a solution, it leads to a new remedy.

use std::fmt;

use serde::Serialize;

use super::part::{Parts, PuzzlePart};
use crate::board::{Grid, Puzzle};
use crate::solve::search::candidates_of;
use crate::solve::{Meter, Solver, Stopped};

/// The most steps that go to making a conflict smaller: about three seconds' worth.
const MOST_STEPS_TO_SHRINK: u64 = 1_000_000;

/// Parts that have no solution together, and have one if any of them goes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Conflict {
    /// The parts. There are none if the regions alone cannot be filled.
    pub parts: Vec<PuzzlePart>,
    /// Whether it was also proved that no fewer parts conflict, which can take too long.
    pub is_smallest: bool,
}

/// Its parts, with commas between.
impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.parts.iter().map(PuzzlePart::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl Solver {
    /// The fewest parts that leave the puzzle with no solution, or `None` if it has one.
    pub fn conflict(&self, puzzle: &Puzzle) -> Result<Option<Conflict>, Stopped> {
        let mut inquiry =
            Inquiry { solver: self, parts: Parts::new(puzzle), meter: self.budget.meter() };
        let all: Vec<usize> = (0..inquiry.parts.len()).collect();
        if inquiry.solution(&all)?.is_some() {
            return Ok(None);
        }
        let mut best = inquiry.without_spares(&mut Vec::new(), &all, true)?;
        inquiry.meter.cap(MOST_STEPS_TO_SHRINK);
        let is_smallest = match inquiry.shrink(&mut best) {
            Ok(()) => true,
            Err(Stopped::BudgetSpent) => false,
            Err(stopped) => return Err(stopped),
        };
        best.sort_unstable();
        Ok(Some(Conflict {
            parts: best.iter().map(|&it| inquiry.parts.describe(it)).collect(),
            is_smallest,
        }))
    }
}

struct Inquiry<'a> {
    solver: &'a Solver,
    parts: Parts<'a>,
    meter: Meter,
}

impl Inquiry<'_> {
    /// A solution of these parts alone.
    fn solution(&mut self, parts: &[usize]) -> Result<Option<Grid>, Stopped> {
        let mut kept = vec![false; self.parts.len()];
        parts.iter().for_each(|&part| kept[part] = true);
        let puzzle = self.parts.puzzle(|part| kept[part]);
        let search =
            self.solver.any_solution(puzzle.rules(), candidates_of(&puzzle), &mut self.meter)?;
        Ok(search.map(|search| search.solution()))
    }

    /// Those of `suspects` that are needed to conflict with `sure`, found by halves.
    fn without_spares(
        &mut self,
        sure: &mut Vec<usize>,
        suspects: &[usize],
        has_grown: bool,
    ) -> Result<Vec<usize>, Stopped> {
        if has_grown && self.solution(sure)?.is_none() {
            return Ok(Vec::new());
        } else if suspects.len() <= 1 {
            return Ok(suspects.into());
        }
        let ((first, second), before) = (suspects.split_at(suspects.len() / 2), sure.len());
        sure.extend(first);
        let mut needed = self.without_spares(sure, second, true)?;
        sure.truncate(before);
        sure.extend(&needed);
        needed.extend(self.without_spares(sure, first, !needed.is_empty())?);
        sure.truncate(before);
        Ok(needed)
    }

    /// Replaces `best` with smaller conflicts until there is none.
    fn shrink(&mut self, best: &mut Vec<usize>) -> Result<(), Stopped> {
        let mut remedies = Vec::new();
        while let Some(room) = best.len().checked_sub(1) {
            let mut chosen = Vec::new();
            let left: Vec<&[usize]> = remedies.iter().map(Vec::as_slice).collect();
            if !meet(&left, room, &mut chosen, &mut vec![false; self.parts.len()], &mut self.meter)?
            {
                break;
            }
            match self.solution(&chosen)? {
                Some(grid) => remedies.push(self.remedy(chosen, grid)?),
                None => *best = self.without_spares(&mut Vec::new(), &chosen, true)?,
            }
        }
        Ok(())
    }

    /// Adds to `kept`, which `grid` solves, every part that leaves a solution, and gives the others.
    fn remedy(&mut self, mut kept: Vec<usize>, mut grid: Grid) -> Result<Vec<usize>, Stopped> {
        let mut remedy = Vec::new();
        for part in 0..self.parts.len() {
            if kept.contains(&part) {
                continue;
            }
            kept.push(part);
            self.meter.spend(if self.parts.given(part).is_some() { 0 } else { 10 })?;
            if !self.parts.holds(part, &grid) {
                match self.solution(&kept)? {
                    Some(other) => grid = other,
                    None => remedy.extend(kept.pop()),
                }
            }
        }
        Ok(remedy)
    }
}

/// Adds to `chosen` no more than `room` parts that are not `barred`, so that every one of `remedies`
/// has one, and says if it could.
fn meet(
    remedies: &[&[usize]],
    room: usize,
    chosen: &mut Vec<usize>,
    barred: &mut [bool],
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    meter.spend(1 + remedies.len() as u64 / 100)?;
    let width = |remedy: &&&[usize]| remedy.iter().filter(|&&part| !barred[part]).count();
    let Some(narrowest) = remedies.iter().min_by_key(width) else { return Ok(true) };
    if disjoint(remedies, barred) > room {
        return Ok(false);
    }
    let choices: Vec<usize> = narrowest.iter().copied().filter(|&part| !barred[part]).collect();
    for &part in &choices {
        let left: Vec<_> =
            remedies.iter().copied().filter(|remedy| !remedy.contains(&part)).collect();
        chosen.push(part);
        if meet(&left, room - 1, chosen, barred, meter)? {
            return Ok(true);
        }
        chosen.pop();
        barred[part] = true;
    }
    choices.iter().for_each(|&part| barred[part] = false);
    Ok(false)
}

/// How many of `remedies` it finds with no part in common, and so how many parts they take at least.
fn disjoint(remedies: &[&[usize]], barred: &[bool]) -> usize {
    let mut taken = vec![false; barred.len()];
    let mut take = |remedy: &[usize]| {
        let is_free = remedy.iter().all(|&part| !taken[part]);
        remedy.iter().filter(|_| is_free).for_each(|&part| taken[part] = !barred[part]);
        is_free
    };
    remedies.iter().filter(|remedy| take(remedy)).count()
}
