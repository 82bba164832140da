//! Templates: the ways to place all that is left of one digit.

use std::ops::ControlFlow::{self, Continue};

use crate::board::Digit;
use crate::logic::analysis::{Analysis, Report};
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{and, message};

pub(super) fn find<S: Mask>(at: &Analysis<S>, report: &mut Report) -> Flow {
    for digit in at.digits() {
        let unused = untemplated(at, report, digit)?;
        let used = at.places(digit) & !unused;
        let shown = |words| Reason::new(words).colour_each(at.candidates(used, digit.into()));
        if used.is_empty() {
            continue;
        }
        report.remove(at.candidates(unused, digit.into()), &|| {
            shown(message!("template-none", digit, cells = and(at.named(unused))))
        })?;
        let certain = S::of(at.houses.iter().filter_map(|&house| (house & used).single()));
        report.place(at.candidates(certain, digit.into()), &|| {
            shown(message!("template-all", digit, cells = and(at.named(certain))))
        })?;
    }
    DONE
}

/// The places of `digit` that are in no template. All that one digit can rule out is among them.
pub(super) fn untemplated<S: Mask>(
    at: &Analysis<S>,
    report: &mut Report,
    digit: Digit,
) -> ControlFlow<(), S> {
    if let Some(known) = at.untemplated.borrow()[digit.index()] {
        return Continue(known);
    }
    let places = at.places(digit);
    let houses = Vec::from_iter(at.houses.iter().copied().filter(|house| house.meets(places)));
    let mut unused = places;
    for cell in places.cells() {
        if unused.has(cell) {
            let left = places & !at.peers[cell];
            unused &= !complete(at, report, &houses, S::only(cell), left)?.unwrap_or(S::EMPTY);
        }
    }
    at.untemplated.borrow_mut()[digit.index()] = Some(unused);
    Continue(unused)
}

/// A template that adds some of the places `left` to those `chosen`.
fn complete<S: Mask>(
    at: &Analysis<S>,
    report: &mut Report,
    houses: &[S],
    chosen: S,
    left: S,
) -> ControlFlow<(), Option<S>> {
    report.spend_on_sets(2 * houses.len())?;
    let lacking = houses.iter().filter(|house| !house.meets(chosen)).map(|&house| house & left);
    let Some(fewest) = lacking.min_by_key(|places| places.len()) else {
        return Continue(Some(chosen));
    };
    for cell in fewest.cells() {
        let found = complete(at, report, houses, chosen | S::only(cell), left & !at.peers[cell])?;
        if found.is_some() {
            return Continue(found);
        }
    }
    Continue(None)
}
