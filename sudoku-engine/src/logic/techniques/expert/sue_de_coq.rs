//! Sue de Coq: some cells where two houses cross, and some more in each, that have only as many
//! digits to hold as there are cells.

use crate::board::DigitSet;
use crate::logic::analysis::{Analysis, Report};
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{and, message};

/// Cells of one house that draw on the digits of the crossing.
#[derive(Clone, Copy)]
struct Wing<S> {
    house: usize,
    cells: S,
    digits: DigitSet,
    /// How many of the crossing's digits it is sure to use.
    takes: usize,
}

pub(super) fn find<S: Mask>(at: &Analysis<S>, report: &mut Report) -> Flow {
    let most = if at.size() <= 9 { 5 } else { 2 };
    for (first, others) in at.overlaps.iter().enumerate() {
        for &second in others.iter().filter(|&&second| second > first) {
            let mut crossings = Vec::new();
            let shared = at.houses[first] & at.houses[second] & at.open;
            at.subsets(shared, [3, 8], &mut |cells, count, digits| {
                crossings
                    .extend((count > 1 && digits.len() > count + 1).then_some((cells, digits)));
            });
            for (core, digits) in crossings {
                let spare = digits.len() - core.len();
                let wings = |house: usize| {
                    let (mut wings, mut tried) = (Vec::new(), 0);
                    let among = at.houses[house] & at.open & !core;
                    at.subsets(among, [most, most + 2], &mut |cells, count, own| {
                        let takes = count.saturating_sub((own - digits).len());
                        if takes > 0 && takes < spare && own.len() <= count + 2 {
                            wings.push(Wing { house, cells, digits: own, takes });
                        }
                        tried += 1;
                    });
                    (wings, tried)
                };
                let ((left, tried), (right, more)) = (wings(first), wings(second));
                report.spend_on_sets(2 * (tried + more) + left.len() * right.len())?;
                for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (*a, *b))) {
                    let is_apart =
                        (a.digits & b.digits & digits).is_empty() && !a.cells.meets(b.cells);
                    if a.takes + b.takes == spare && is_apart {
                        offer(at, report, core, [a, b])?;
                    }
                }
            }
        }
    }
    DONE
}

fn offer<S: Mask>(at: &Analysis<S>, report: &mut Report, core: S, [a, b]: [Wing<S>; 2]) -> Flow {
    let digits = at.marks_in(core);
    let locked = |own: Wing<S>, other: Wing<S>| own.digits | (digits - other.digits);
    let gone = |own: Wing<S>, other| {
        at.candidates(at.houses[own.house] & !(core | own.cells), locked(own, other))
    };
    report.remove([gone(a, b), gone(b, a)].concat(), &|| {
        let [first, second] = [(a, b), (b, a)].map(|(own, other)| {
            let (house, cells) = (at.house(own.house), and(at.named(own.cells)));
            message!("sue_de_coq-wing", house, cells, digits = and(locked(own, other)))
        });
        let count = (core | a.cells | b.cells).len();
        Reason::new(message!("sue_de_coq", cells = and(at.named(core)), count, first, second))
            .house(at.house(a.house))
            .house(at.house(b.house))
            .colour_each(at.candidates(core | a.cells, a.digits))
            .colour_each(at.candidates(core | b.cells, b.digits))
            .colour_each(at.candidates(core, digits - a.digits - b.digits))
    })
}
