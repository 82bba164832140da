//! A proof as a step that can be drawn and read.

use super::proof::{Conflict, Event, Proof};
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::techniques::singles::{hidden_reason, naked_reason};
use crate::logic::words::{and, conclusion};
use crate::logic::{Contradiction, Step, Supposition, Technique};

/// `board` is the one before any supposition, so it has every candidate that the proof names.
pub(super) fn reason<G: Geometry>(board: &Board<G>, proof: &Proof) -> Reason {
    let candidate = board.candidate(proof.supposed.0, proof.supposed.1);
    let steps: Vec<Step> =
        proof.consequences.iter().filter_map(|event| step(board, event)).collect();
    let contradiction = match proof.conflict {
        Conflict::NoDigit(cell) => Contradiction::NoDigit(board.cell(cell)),
        Conflict::NoPlace(house, digit) => {
            Contradiction::NoPlace(board.rules.houses()[house].clone(), digit)
        }
        Conflict::BrokenRule(cell) => Contradiction::BrokenRule(board.cell(cell)),
    };
    let told = |step: &Step| match step.technique() {
        Technique::HiddenSingle | Technique::NakedSingle => conclusion(step),
        other => format!("{} ({})", conclusion(step), other.title().to_lowercase()),
    };
    let story = and(steps.iter().map(told).chain([contradiction.to_string()]));
    let mut reason =
        Reason::new(format!("Suppose {} is {}: then {story}", candidate.cell, candidate.digit))
            .colour_each(vec![candidate]);
    let placed: Vec<_> = steps.iter().flat_map(Step::placements).copied().collect();
    if !placed.is_empty() {
        reason = reason.colour_each(placed);
    }
    let reason = match proof.conflict {
        Conflict::NoPlace(house, digit) => reason.groups(board, [house]).digits(digit),
        Conflict::NoDigit(cell) | Conflict::BrokenRule(cell) => {
            reason.cells(board, G::Set::only(cell))
        }
    };
    reason.supposing(Supposition { candidate, steps, contradiction })
}

fn step<G: Geometry>(board: &Board<G>, event: &Event) -> Option<Step> {
    let only = |cell, digit| vec![board.candidate(cell, digit)];
    Some(match *event {
        Event::Supposed(..) => return None,
        Event::Naked(cell, digit) => naked_reason(board, cell, digit).conclude(
            Technique::NakedSingle,
            only(cell, digit),
            vec![],
        ),
        Event::Hidden(cell, digit, house) => hidden_reason(board, house, cell, digit).conclude(
            Technique::HiddenSingle,
            only(cell, digit),
            vec![],
        ),
        Event::Deduced(ref step) => Step::clone(step),
        Event::Refuted(ref proof) => {
            let (cell, digit) = proof.supposed;
            reason(board, proof).conclude(Technique::WhatIf, vec![], only(cell, digit))
        }
    })
}
