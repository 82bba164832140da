//! Help that starts from the player's notes.
//!
//! Notes may be partial, so one that is missing is never taken on trust: it counts as ruled out if
//! the player removed it, or if a step rules it out. Such a step is one that the notes already show.

use super::edit::Edit;
use super::help::count;
use super::ruled_out::Removed;
use super::{Change, Game, GameError, Hint, HintStyle, Sheet, TurnKind};
use crate::board::{Cell, DigitSet, Grid};
use crate::logic::{Candidate, Position, Step, Technique, TechniqueSet};
use crate::solve::{Budget, Stopped};

impl Sheet {
    /// The candidates that the pen digits leave, less those that the player has ruled out. Notes in
    /// every empty cell are taken to be whole.
    fn noted_position(&self) -> Position {
        let (rules, count) = (self.puzzle().rules(), self.puzzle().rules().cell_count());
        let notes: Vec<DigitSet> = (0..count).map(|index| self.shown(index).notes).collect();
        let is_whole = self.settings().auto_candidates
            || (0..count).all(|index| !self.page.is_open(index) || !notes[index].is_empty());
        let every_digit = DigitSet::full(rules.size());
        let kept = |(removed, notes): (Removed, &DigitSet)| match notes.is_empty() {
            true => every_digit,
            false => every_digit - removed.all,
        };
        let kept = match is_whole {
            true => notes,
            false => self.removed_notes().into_iter().zip(&notes).map(kept).collect(),
        };
        let position = Position::with_candidates(rules, self.digits(), &kept);
        position.expect("a sheet is the size of its rules").known_unique()
    }

    /// The first step from `position` that the notes do not show. It applies those that they do.
    fn fresh_step(
        &self,
        position: &mut Position,
        mut next: impl FnMut(&Position) -> Result<Option<Step>, Stopped>,
    ) -> Result<Option<Step>, Stopped> {
        let is_gone = |&Candidate { cell, digit }: &Candidate| {
            let notes = self.notes(cell);
            !notes.is_empty() && !notes.contains(digit)
        };
        while let Some(step) = next(position)? {
            if !step.placements().is_empty() || !step.eliminations().iter().all(is_gone) {
                return Ok(Some(step));
            }
            position.apply(&step);
        }
        Ok(None)
    }
}

impl Hint {
    pub(super) fn find_step(
        sheet: &Sheet,
        solution: &Grid,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut position = sheet.noted_position();
        if let Some(fault) = Self::find_fault(sheet, &position, solution) {
            return Ok(fault);
        }
        let next = |position: &Position| position.hint_step(solution, budget);
        let Some(step) = sheet.fresh_step(&mut position, next)? else { return Ok(Self::Stuck) };
        Ok(Self::of_steps(position, vec![step]))
    }

    /// A wrong digit, or else a true candidate that `position` lacks.
    fn find_fault(sheet: &Sheet, position: &Position, solution: &Grid) -> Option<Self> {
        if let Some((cell, digit)) = sheet.wrong_digits(solution).next() {
            return Some(Self::WrongDigit { cell, digit });
        }
        let mut open = solution.digits().filter(|&(cell, _)| sheet.digits().get(cell).is_none());
        let (cell, digit) =
            open.find(|&(cell, digit)| !position.candidates(cell).contains(digit))?;
        Some(Self::MissingNote { cell, digit })
    }
}

impl Edit<'_> {
    /// Strikes out what `step` eliminates. A cell that would be left with no notes gets all that
    /// remain of its `candidates`, or the step would not show.
    pub(super) fn strike(&mut self, step: &Step, candidates: &[DigitSet]) {
        for in_cell in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let index = in_cell[0].cell.index(self.rules.side());
            let gone: DigitSet = in_cell.iter().map(|gone| gone.digit).collect();
            let is_bare = (self.page.writing(index).notes - gone).is_empty();
            let lists = is_bare && !self.settings.auto_candidates;
            if lists {
                self.list_candidates(index);
            }
            self.renote(index, |cell| {
                let gone = if lists { cell.notes - (candidates[index] - gone) } else { gone };
                cell.notes -= gone;
                cell.marks.corner -= gone;
                cell.marks.struck |= gone;
            });
        }
    }
}

impl Game {
    /// Writes every digit that singles give, one after another, as one move. It works from the
    /// player's notes as a [step hint](HintStyle::Step) does, and counts as a hint. While
    /// a hint would point to a mistake, it writes nothing and shows that hint.
    pub fn finish_singles(&mut self, now: u64) -> Result<Change, GameError> {
        self.require_active()?;
        let mut position = self.sheet.noted_position();
        match Hint::find_fault(&self.sheet, &position, &self.solution) {
            // A placement hint knows nothing of notes, so it cannot speak of them.
            Some(Hint::MissingNote { .. }) if self.settings().hints == HintStyle::Placement => {
                let digits = Position::from_digits(position.rules(), position.digits());
                position = digits.expect("they come from a position");
            }
            Some(_) => {
                let marks = self.hinted_cells();
                self.clock.read(now);
                self.hint()?;
                return Ok(Change { marks: marks | self.hinted_cells(), ..Change::default() });
            }
            None => {}
        }
        let budget = Budget::default();
        let mut placed: Vec<(Cell, _)> = Vec::new();
        let next = |position: &Position| position.next_step(TechniqueSet::LADDER, &budget);
        while let Some(step) = self.sheet.fresh_step(&mut position, next)?
            && matches!(step.technique(), Technique::HiddenSingle | Technique::NakedSingle)
        {
            position.apply(&step);
            placed.extend(step.placements().iter().map(|it| (it.cell, it.digit)));
        }
        count(&mut self.help.hints);
        let (mut change, side) = (Change::default(), self.puzzle().side());
        self.sheet.edit(&mut change, |edit| {
            placed.into_iter().for_each(|(cell, digit)| edit.write(cell.index(side), Some(digit)));
        });
        self.settle_help(&mut change, TurnKind::FinishSingles, now);
        Ok(change)
    }
}
