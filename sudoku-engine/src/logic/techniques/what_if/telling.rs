//! A proof as a step that can be drawn and read.

use super::proof::{Conflict, Event, Proof};
use crate::logic::board::Board;
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::techniques::singles::{hidden_reason, naked_reason};
use crate::logic::{Candidate, Contradiction, Step, Supposition, Technique};
use crate::words::{Join, Message, message};

/// Plays the proof through from `start`, so that each step is told as a reader will meet it.
pub(super) fn reason<G: Geometry>(start: &Board<G>, proof: &Proof) -> Reason {
    let (mut board, (cell, digit)) = (start.clone(), proof.supposed);
    let candidate = board.candidate(cell, digit);
    board.place(cell, digit);
    let mut steps: Vec<Step> = Vec::new();
    for event in &proof.consequences {
        steps.extend(step(&board, event).inspect(|step| _ = board.apply(step)));
    }
    let contradiction = match proof.conflict {
        Conflict::NoDigit(cell) => Contradiction::NoDigit(board.cell(cell)),
        Conflict::NoPlace(house, digit) => {
            Contradiction::NoPlace(board.rules.houses()[house].clone(), digit)
        }
        Conflict::BrokenRule(cell) => Contradiction::BrokenRule(board.cell(cell)),
    };
    let story = Join::Then.of(steps.iter().map(in_brief).chain([contradiction.words()]));
    let mut reason = Reason::new(message!("what_if", cell = candidate.cell, digit, story))
        .colour_each(vec![candidate]);
    let placed: Vec<_> = steps.iter().flat_map(Step::placements).copied().collect();
    if !placed.is_empty() {
        reason = reason.colour_each(placed);
    }
    let reason = match proof.conflict {
        Conflict::NoPlace(house, digit) => reason.groups(start, [house]).digits(digit),
        Conflict::NoDigit(cell) | Conflict::BrokenRule(cell) => {
            reason.cells(start, G::Set::only(cell))
        }
    };
    reason.supposing(Supposition { candidate, steps, contradiction })
}

/// What a step finds, and where to look for the reason.
fn in_brief(step: &Step) -> Message {
    match (step.technique(), step.placements(), step.houses()) {
        (Technique::NakedSingle, &[Candidate { cell, digit }], _) => {
            message!("what_if-naked", cell, digit)
        }
        (Technique::HiddenSingle, &[Candidate { cell, digit }], [house]) => {
            message!("what_if-hidden", cell, digit, house)
        }
        (technique, ..) => {
            message!("what_if-by", result = step.result(), technique = technique.words())
        }
    }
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
