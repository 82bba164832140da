//! Franken and mutant fish, with or without fins, whose houses need not be parallel lines.
//!
//! The search starts from a target. Were it true, each base house would need a place that it does
//! not see, and those cannot all lie in one cover house fewer.

use super::template::untemplated;
use crate::board::{Digit, House, HouseKind};
use crate::logic::analysis::{Analysis, Report};
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{and, message};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Basic,
    /// Rows on one side and columns on the other, with boxes or the like on either.
    Franken,
    Mutant,
}

pub(super) fn find<S: Mask>(at: &Analysis<S>, report: &mut Report, shape: Shape) -> Flow {
    let largest = if shape == Shape::Mutant && at.size() <= 9 { 6 } else { 4 };
    for size in 2..=largest {
        for digit in at.digits() {
            // With no template at all there is no solution, and no end of fish.
            let targets =
                Some(untemplated(at, report, digit)?).filter(|&it| it != at.places(digit));
            for target in targets.into_iter().flat_map(Mask::cells) {
                let unseen = at.places(digit) & !at.peers[target];
                let houses = at.houses.iter().map(|&house| house & unseen).enumerate();
                let houses = houses.filter(|(_, left)| !left.is_empty() && !left.has(target));
                let (bases, covers, houses) = (Vec::new(), Vec::new(), Vec::from_iter(houses));
                let mut fish = Fish { at, shape, size, digit, target, bases, covers };
                fish.add_covers(report, &houses, 0, S::EMPTY)?;
            }
        }
    }
    DONE
}

struct Fish<'a, S> {
    at: &'a Analysis<S>,
    shape: Shape,
    size: usize,
    digit: Digit,
    target: usize,
    bases: Vec<usize>,
    covers: Vec<usize>,
}

impl<S: Mask> Fish<'_, S> {
    /// `houses` have their numbers, and their places that the target does not see.
    fn add_covers(
        &mut self,
        report: &mut Report,
        houses: &[(usize, S)],
        first: usize,
        covered: S,
    ) -> Flow {
        report.spend_on_sets(4 * houses.len())?;
        if self.covers.len() + 1 == self.size {
            let fits = |(house, left): &&(usize, S)| {
                left.is_within(covered) && !self.covers.contains(house)
            };
            if houses.iter().filter(fits).count() < self.size {
                return DONE;
            }
            return self.add_bases(
                report,
                &Vec::from_iter(houses.iter().filter(fits).copied()),
                S::EMPTY,
            );
        }
        for (place, &(house, left)) in houses.iter().enumerate().skip(first) {
            if !left.is_within(covered) {
                self.covers.push(house);
                self.add_covers(report, houses, place + 1, covered | left)?;
                self.covers.pop();
            }
        }
        DONE
    }

    fn add_bases(&mut self, report: &mut Report, houses: &[(usize, S)], used: S) -> Flow {
        report.spend_on_sets(10 + houses.len())?;
        if self.bases.len() == self.size {
            for last in self.at.houses_around(S::only(self.target)) {
                let mut covers = [&self.covers[..], &[last]].concat();
                covers.order();
                self.offer(report, &covers)?;
            }
            return DONE;
        }
        for (place, &(house, left)) in houses.iter().enumerate() {
            if !left.meets(used) {
                self.bases.push(house);
                self.add_bases(report, &houses[place + 1..], used | left)?;
                self.bases.pop();
            }
        }
        DONE
    }

    fn offer(&self, report: &mut Report, covers: &[usize]) -> Flow {
        let Self { at, digit, ref bases, .. } = *self;
        report.spend_on_sets(300)?;
        // The places in at least one of some houses, and those in at least two.
        let places_in = |houses: &[usize]| {
            let places = houses.iter().map(|&house| at.houses[house] & at.places(digit));
            places.fold((S::EMPTY, S::EMPTY), |(once, twice), new| (once | new, twice | once & new))
        };
        let ((body, shared), (covered, _)) = (places_in(bases), places_in(covers));
        let is_idle = |&cover: &usize| !at.houses[cover].meets(body);
        if shape_of(bases, covers, at.rules.houses()) != self.shape || covers.iter().any(is_idle) {
            return DONE;
        }
        let fins = body & !covered | shared;
        let targets = covered & !body & at.seeing_all(fins);
        report.remove(at.candidates(targets, digit.into()), &|| {
            let [base_names, cover_names] =
                [bases, covers].map(|houses| and(houses.iter().map(|&house| at.house(house))));
            let words = match fins.is_empty() {
                true => message!("fish", digit, bases = base_names, covers = cover_names),
                false => message!(
                    "fish-complex",
                    digit,
                    bases = base_names,
                    covers = cover_names,
                    fins = and(at.named(fins)),
                    targets = at.targets(targets, digit),
                ),
            };
            (bases.iter().chain(covers))
                .fold(Reason::new(words), |reason, &house| reason.house(at.house(house)))
                .colour_each(at.candidates(body & !fins, digit.into()))
                .colour_each(at.candidates(fins, digit.into()))
        })
    }
}

fn shape_of(bases: &[usize], covers: &[usize], all: &[House]) -> Shape {
    const ROWS: u8 = 1;
    const COLUMNS: u8 = 2;
    const OTHERS: u8 = 4;
    let kind = |&house: &usize| match all[house].kind() {
        HouseKind::Row => ROWS,
        HouseKind::Column => COLUMNS,
        _ => OTHERS,
    };
    let kinds = |houses: &[usize]| houses.iter().map(kind).fold(0, |kinds, kind| kinds | kind);
    let lacks =
        |base_kind, cover_kind| kinds(bases) & base_kind == 0 && kinds(covers) & cover_kind == 0;
    match (kinds(bases), kinds(covers)) {
        (ROWS, COLUMNS) | (COLUMNS, ROWS) => Shape::Basic,
        _ if lacks(ROWS, COLUMNS) || lacks(COLUMNS, ROWS) => Shape::Franken,
        _ => Shape::Mutant,
    }
}
