//! Digits and candidates part of the way through a puzzle, and the steps from there.

use super::logic::Reasoning;
use super::puzzle::on_grid;
use crate::board::{Cage, Cell, Digit, DigitSet, Grid, Puzzle};
use crate::call::Session;
use crate::call::declare::Subject;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Object, Unread, copy};
use crate::logic::{Explanation, Position, Step};

calls! {
    /// Makes a position: by default the start of the puzzle, with every candidate that is left.
    "position.new": new,
    /// Makes a position that goes on apart from this one.
    "position.copy": copy::<Position>,
    /// Its digits and candidates.
    "position.view": view,
    /// A step by the simplest technique that changes anything, or null if none does.
    "position.next_step": next_step,
    /// Every step that the techniques find here, simplest first.
    "position.all_steps": all_steps,
    /// Takes the next step again and again, on a copy.
    "position.explain": explain,
    /// The sets of digits that a cage can still hold.
    "position.combinations": combinations,
    /// Makes the eliminations and placements of a step.
    "position.apply": apply,
    /// Places a digit, and says whether it was a candidate. If not, nothing changes.
    "position.place": place,
    /// Takes a candidate away, and says whether it was there.
    "position.eliminate": eliminate,
}

impl Subject for Position {
    const KIND: &str = "position";
}

requests! {
    struct New {
        puzzle: Unread<Puzzle>,
        /// The digits placed so far, givens included.
        digits: Option<Grid>,
        /// The candidates that are still open in each cell, in reading order.
        candidates: Option<Vec<DigitSet>>,
        /// A promise that it has one solution, without which no technique assumes that.
        known_unique: Option<bool>,
    }

    struct Apply {
        /// A step that was found in this position.
        step: Unread<Step>,
    }

    struct OneCage {
        cage: Cage,
    }

    struct OneCandidate {
        cell: Cell,
        digit: Digit,
    }
}

replies! {
    /// Digits and candidates part of the way through a puzzle.
    struct PositionView {
        /// The digits placed so far, givens included.
        digits: Grid,
        /// The candidates of each cell, in reading order. A filled cell has none.
        candidates: Vec<DigitSet>,
        /// Whether it is full and breaks no rule.
        solved: bool,
    }
}

fn new(with: New, session: &mut Session) -> Answer<Object> {
    let puzzle: Puzzle = with.puzzle.text().parse().at("puzzle")?;
    let (rules, digits) = (puzzle.rules(), with.digits.as_ref().unwrap_or(puzzle.givens()));
    let mut position = Position::from_digits(rules, digits).at("digits")?;
    if let Some(candidates) = &with.candidates {
        position = Position::with_candidates(rules, digits, candidates).at("candidates")?;
    }
    Ok(session.keep(if with.known_unique == Some(true) {
        position.known_unique()
    } else {
        position
    }))
}

fn view(position: &mut Position, _: Nothing, _: &mut Session) -> Answer<PositionView> {
    let candidates = position.rules().cells().map(|cell| position.candidates(cell)).collect();
    Ok(PositionView { digits: position.digits().clone(), candidates, solved: position.is_solved() })
}

fn next_step(on: &mut Position, with: Reasoning, session: &mut Session) -> Answer<Option<Step>> {
    Ok(on.next_step(with.techniques(), &session.budget(with.budget))?)
}

fn all_steps(on: &mut Position, with: Reasoning, session: &mut Session) -> Answer<Vec<Step>> {
    Ok(on.all_steps(with.techniques(), &session.budget(with.budget))?)
}

fn explain(on: &mut Position, with: Reasoning, session: &mut Session) -> Answer<Explanation> {
    Ok(on.explain(with.techniques(), &session.budget(with.budget))?)
}

fn combinations(on: &mut Position, with: OneCage, _: &mut Session) -> Answer<Vec<DigitSet>> {
    with.cage.cells().iter().try_for_each(|&cell| on_grid(cell, on.rules()).map(drop))?;
    Ok(on.combinations(&with.cage))
}

fn apply(position: &mut Position, with: Apply, _: &mut Session) -> Answer {
    position.apply(&Step::from_json(&with.step.text(), position.rules()).at("step")?);
    Ok(())
}

fn place(position: &mut Position, with: OneCandidate, _: &mut Session) -> Answer<bool> {
    Ok(position.place(on_grid(with.cell, position.rules())?, with.digit))
}

fn eliminate(position: &mut Position, with: OneCandidate, _: &mut Session) -> Answer<bool> {
    Ok(position.eliminate(on_grid(with.cell, position.rules())?, with.digit))
}
