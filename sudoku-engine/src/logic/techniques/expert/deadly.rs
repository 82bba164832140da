//! Patterns that a classic puzzle with one solution cannot end in, because their cells could be
//! filled in a second way: unique loops, the bivalue universal grave, and avoidable rectangles.

use crate::board::{Digit, DigitSet};
use crate::logic::analysis::{Analysis, Report};
use crate::logic::finds::{DONE, Flow};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::{Candidate, Technique};
use crate::sorting::Sorting;
use crate::words::{Message, and, message, or};

/// The most cells with more than two candidates in a grave.
const MOST_GUARDS: usize = 5;

/// A pattern, and the cells whose extra candidates are all that prevents it.
struct Deadly<'a> {
    at: &'a Analysis<u128>,
    cells: u128,
    /// What each of its cells holds in the pattern.
    core: &'a dyn Fn(usize) -> DigitSet,
    roof: u128,
    /// Puts the pattern before the ending that it is given.
    words: &'a dyn Fn(Message) -> Message,
}

pub(super) fn find(
    at: &Analysis<u128>,
    report: &mut Report,
    technique: Technique,
    values: &[u8],
    deduced: u128,
) -> Flow {
    let pairs = at.cells_with_up_to(2);
    match technique {
        Technique::UniqueLoop => pairs.cells().try_for_each(|start| {
            let digits = at.marks[start];
            let holders = digits.iter().fold(at.open, |both, digit| both & at.places(digit));
            // Each loop is found from the first of its cells that has no extras.
            let holders = holders & !(pairs & (u128::only(start) - 1));
            extend_loop(at, report, digits, holders, [u128::only(start), 0])
        }),
        Technique::AvoidableRectangle1 => avoidable(at, report, values, deduced, 1),
        Technique::AvoidableRectangle2 => avoidable(at, report, values, deduced, 2),
        _ if (2..=MOST_GUARDS).contains(&(at.open & !pairs).len()) => {
            graves(at, report, technique, at.open & !pairs, &mut at.marks.clone())
        }
        _ => DONE,
    }
}

/// Adds cells to the two `sides` of a loop until each house that it meets has one of each.
fn extend_loop(
    at: &Analysis<u128>,
    report: &mut Report,
    digits: DigitSet,
    holders: u128,
    sides: [u128; 2],
) -> Flow {
    let cells = sides[0] | sides[1];
    let roof = u128::of(cells.cells().filter(|&cell| at.marks[cell] != digits));
    if roof.len() > 2 && (at.marks_in(roof) - digits).len() > 1 {
        return DONE;
    }
    let choices = at.houses.iter().filter_map(|&house| {
        let side = usize::from(sides[0].has((house & cells).single()?));
        let barred = sides[side].cells().fold(cells, |barred, cell| barred | at.peers[cell]);
        Some((side, house & holders & !barred))
    });
    if let Some((side, choices)) = choices.min_by_key(|(_, choices)| choices.len()) {
        return choices.cells().try_for_each(|next| {
            let mut sides = sides;
            sides[side] |= u128::only(next);
            extend_loop(at, report, digits, holders, sides)
        });
    }
    if cells.len() > 4 && !roof.is_empty() {
        let words = |ending| {
            message!("rectangle", corners = and(at.named(cells)), digits = and(digits), ending)
        };
        let deadly = Deadly { at, cells, core: &|_| digits, roof, words: &words };
        deadly.one_cell(report)?;
        deadly.one_digit(report)?;
        deadly.locked(report)?;
        deadly.subset(report)?;
    }
    DONE
}

/// Tries each way to cut the `large` cells of `core` down to two candidates.
fn graves(
    at: &Analysis<u128>,
    report: &mut Report,
    technique: Technique,
    mut large: u128,
    core: &mut [DigitSet],
) -> Flow {
    if let Some(cell) = large.pop() {
        let is_spare = |&digit: &Digit| {
            at.houses_around(u128::only(cell))
                .all(|house| (at.houses[house] & at.places(digit)).len() != 2)
        };
        let marks = at.marks[cell];
        let needed = marks - marks.iter().filter(is_spare).collect();
        for (x, y) in marks.iter().flat_map(|x| marks.iter().map(move |y| (x, y))) {
            core[cell] = DigitSet::from_iter([x, y]);
            if x < y && needed.is_subset(core[cell]) {
                graves(at, report, technique, large, core)?;
            }
        }
        return DONE;
    }
    let is_grave = at.digits().iter().all(|digit| {
        let places = u128::of(at.places(digit).cells().filter(|&cell| core[cell].contains(digit)));
        at.houses.iter().all(|house| matches!((house & places).len(), 0 | 2))
    });
    if !is_grave {
        return DONE;
    }
    let roof = u128::of(at.open.cells().filter(|&cell| core[cell] != at.marks[cell]));
    let words = |ending| {
        let extra = |cell| {
            message!("grave-extra", cell = at.cell(cell), digits = and(at.marks[cell] - core[cell]))
        };
        message!("grave", extras = and(roof.cells().map(extra)), ending)
    };
    let deadly = Deadly { at, cells: roof, core: &|cell| core[cell], roof, words: &words };
    match technique {
        Technique::Bug2 => deadly.one_digit(report),
        Technique::Bug3 => deadly.subset(report),
        _ => deadly.locked(report),
    }
}

/// Rectangles in two boxes with no given, of whose corners `empty` are not yet filled.
fn avoidable(
    at: &Analysis<u128>,
    report: &mut Report,
    values: &[u8],
    deduced: u128,
    empty: usize,
) -> Flow {
    let free = at.open | deduced;
    let may_hold = |cell: usize| Digit::new(values[cell]).map_or(at.marks[cell], DigitSet::from);
    for corner in free.cells() {
        let after = free & !(u128::only(corner + 1) - 1);
        for beside in (after & at.houses[corner / 9]).cells() {
            for below in (after & at.houses[9 + corner % 9]).cells() {
                let far = beside + below - corner;
                let cells = u128::of([corner, beside, below, far]);
                let (xs, ys) =
                    (may_hold(corner) & may_hold(far), may_hold(beside) & may_hold(below));
                let is_in_two_boxes =
                    (corner % 9 / 3 == beside % 9 / 3) != (corner / 27 == below / 27);
                if ys.is_empty()
                    || !is_in_two_boxes
                    || !free.has(far)
                    || (cells & at.open).len() != empty
                {
                    continue;
                }
                for (x, y) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))) {
                    let core =
                        |cell| DigitSet::from(if cell == corner || cell == far { x } else { y });
                    let digits = DigitSet::from_iter([x, y]);
                    let words = |ending| {
                        message!(
                            "avoidable",
                            corners = and(at.named(cells)),
                            digits = and(digits),
                            ending
                        )
                    };
                    let deadly =
                        Deadly { at, cells, core: &core, roof: cells & at.open, words: &words };
                    if empty == 1 { deadly.one_cell(report)? } else { deadly.one_digit(report)? }
                }
            }
        }
    }
    DONE
}

impl Deadly<'_> {
    /// Type 1: the one cell with extras holds one of them.
    fn one_cell(&self, report: &mut Report) -> Flow {
        let Some(cell) = self.roof.single() else { return DONE };
        report.remove(self.at.candidates(self.roof, (self.core)(cell)), &|| {
            self.reason(message!("rectangle-1", cell = self.at.cell(cell)))
        })
    }

    /// Type 2: the one extra digit is in the roof.
    fn one_digit(&self, report: &mut Report) -> Flow {
        let (at, targets) = (self.at, self.at.seeing_all(self.roof));
        let Some(digit) = self.extras().single().filter(|_| self.roof.len() > 1) else {
            return DONE;
        };
        report.remove(at.candidates(targets, digit.into()), &|| {
            let (roof, targets) = (or(at.named(self.roof)), at.targets(targets, digit));
            self.reason(message!("rectangle-2", roof, digit, targets))
        })
    }

    /// Type 3: the roof, as one cell of its extras, makes a naked subset with other cells.
    fn subset(&self, report: &mut Report) -> Flow {
        let (at, extras) = (self.at, self.extras());
        for house in at.houses_around(self.roof).filter(|_| extras.len() > 1 && self.roof.len() > 1)
        {
            let (others, mut subsets) = (at.houses[house] & at.open & !self.roof, Vec::new());
            at.subsets(others, [6, 7], &mut |cells, count, digits| {
                subsets.extend(((digits | extras).len() == count + 1).then_some((count, cells)));
            });
            subsets.order();
            for (_, partners) in subsets {
                let digits = at.marks_in(partners) | extras;
                report.remove(at.candidates(others & !partners, digits), &|| {
                    let ending = message!(
                        "rectangle-3",
                        roof = or(at.named(self.roof)),
                        extras = or(extras),
                        partners = and(at.named(partners)),
                        digits = and(digits),
                        house = at.house(house),
                    );
                    self.reason(ending)
                        .house(at.house(house))
                        .colour_each(at.candidates(partners, digits))
                })?;
            }
        }
        DONE
    }

    /// Type 4: one of the roof's two cells holds a digit of the pattern, so the other holds an extra.
    fn locked(&self, report: &mut Report) -> Flow {
        let (at, Some(roof)) = (self.at, self.roof.pair()) else { return DONE };
        for house in at.houses_around(self.roof) {
            let shared = (self.core)(roof[0]) & (self.core)(roof[1]);
            for digit in
                shared.iter().filter(|&digit| at.places(digit) & at.houses[house] == self.roof)
            {
                let gone = roof
                    .map(|cell| at.candidates(u128::only(cell), (self.core)(cell) - digit.into()));
                report.remove(gone.concat(), &|| {
                    let (house, roof) = (at.house(house), or(at.named(self.roof)));
                    self.reason(message!("deadly-4", house, digit, roof)).house(house)
                })?;
            }
        }
        DONE
    }

    fn extras(&self) -> DigitSet {
        let extras = |cell| self.at.marks[cell] - (self.core)(cell);
        self.roof.cells().fold(DigitSet::EMPTY, |all, cell| all | extras(cell))
    }

    fn reason(&self, ending: Message) -> Reason {
        let at = self.at;
        let is_core = |it: &Candidate| (self.core)(it.cell.index(9)).contains(it.digit);
        let (core, extras) = at.candidates(self.cells, at.digits()).into_iter().partition(is_core);
        let reason = Reason::new((self.words)(ending))
            .colour_each(core)
            .colour_each(extras)
            .at(at.named(self.cells).into_iter());
        self.cells.cells().fold(reason, |reason, cell| reason.digits((self.core)(cell)))
    }
}
