//! Aligned exclusion: of the ways to fill two or three cells, those are false that would use up the
//! candidates of a cell that sees them all.

use crate::board::{Digit, DigitSet};
use crate::logic::Candidate;
use crate::logic::analysis::{Analysis, Report};
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Join, and, message};

pub(super) fn find<S: Mask>(at: &Analysis<S>, report: &mut Report, size: usize) -> Flow {
    let (small, mut later) = (at.cells_with_up_to(size), at.open);
    while let Some(first) = later.pop() {
        report.spend_on_sets(4 * later.len())?;
        for second in later.cells() {
            let digits = at.marks[first] | at.marks[second];
            // An excluder may have one digit that only the third cell can take.
            let can_empty = |&cell: &usize| (at.marks[cell] - digits).len() + 2 <= size;
            let excluders =
                S::of((at.peers[first] & at.peers[second] & small).cells().filter(can_empty));
            if excluders.len() < 2 {
                continue;
            }
            if size == 2 {
                exclude(at, report, &[first, second], excluders)?;
                continue;
            }
            let thirds = excluders.cells().fold((S::EMPTY, S::EMPTY), |(once, twice), cell| {
                (once | at.peers[cell], twice | once & at.peers[cell])
            });
            for third in (thirds.1 & later).cells().filter(|&third| third > second) {
                exclude(at, report, &[first, second, third], excluders & at.peers[third])?;
            }
        }
    }
    DONE
}

fn exclude<S: Mask>(at: &Analysis<S>, report: &mut Report, bases: &[usize], excluders: S) -> Flow {
    let digits = bases.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | at.marks[cell]);
    let excluders = S::of(excluders.cells().filter(|&cell| at.marks[cell].is_subset(digits)));
    report.spend_on_sets(10)?;
    if excluders.len() < 2 {
        return DONE;
    }
    report.spend(4 * bases.iter().map(|&cell| at.marks[cell].len()).product::<usize>())?;
    let emptied = |way: &[Digit]| {
        let used = DigitSet::from_iter(way.iter().copied());
        excluders.cells().find(|&cell| at.marks[cell].is_subset(used))
    };
    let mut unproven: [DigitSet; 3] =
        std::array::from_fn(|base| bases.get(base).map_or(DigitSet::EMPTY, |&cell| at.marks[cell]));
    let is_open = |unproven: &[DigitSet], way: &[Digit]| {
        way.iter().zip(unproven).any(|(&digit, digits)| digits.contains(digit))
    };
    each_way(at, bases, &mut [Digit::from_index(0); 3], 0, &mut |way| {
        if is_open(&unproven, way) && emptied(way).is_none() {
            way.iter().zip(&mut unproven).for_each(|(&digit, digits)| digits.remove(digit));
        }
    });
    let victims = bases.iter().zip(unproven).flat_map(|(&cell, digits)| {
        digits.iter().map(move |digit| Candidate { cell: at.cell(cell), digit })
    });
    report.remove(victims.collect(), &|| {
        let (mut cases, mut used) = (Vec::new(), S::EMPTY);
        each_way(at, bases, &mut [Digit::from_index(0); 3], 0, &mut |way| {
            if let Some(cell) = emptied(way).filter(|_| is_open(&unproven, way)) {
                let digits = and(way.iter().copied());
                cases.push(message!("aligned-case", digits, cell = at.cell(cell)));
                used |= S::only(cell);
            }
        });
        let cells = S::of(bases.iter().copied());
        let words =
            message!("aligned", cells = and(at.named(cells)), cases = Join::Clauses.of(cases));
        Reason::new(words)
            .colour_each(at.candidates(cells, digits))
            .colour_each(at.candidates(used, digits))
    })
}

/// Visits each way to fill the `bases` in which no two that see each other are equal.
fn each_way<S: Mask>(
    at: &Analysis<S>,
    bases: &[usize],
    way: &mut [Digit; 3],
    filled: usize,
    visit: &mut dyn FnMut(&[Digit]),
) {
    let Some(&cell) = bases.get(filled) else { return visit(&way[..filled]) };
    let seen = (0..filled).filter(|&base| at.peers[cell].has(bases[base])).map(|base| way[base]);
    for digit in at.marks[cell] - seen.collect() {
        way[filled] = digit;
        each_way(at, bases, way, filled + 1, visit);
    }
}
