//! Unique rectangles. If four empty cells in two rows, two columns and two boxes ended up with only
//! two digits, those could be swapped to make a second solution.

use super::combinations::Family;
use super::subsets::cells_at;
use crate::board::{Digit, DigitSet};
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::{Geometry, Square};
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::words::{Message, and, message, or};

/// The most cells that join the extra digits in a subset of type 3.
const MOST_PARTNERS: usize = 4;

struct Rectangle<'a, G: Geometry> {
    board: &'a Board<'a, G>,
    grid: &'a Square<G::Set>,
    digits: DigitSet,
    corners: G::Set,
    /// The corners that have other candidates too. There is at least one that has not.
    roof: G::Set,
}

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, kind: Technique) -> Flow {
    for grid in board.geometry.grids().iter().filter(|_| board.unique) {
        each(board, grid, |rectangle| match kind {
            Technique::UniqueRectangle1 => rectangle.type_1(finds),
            Technique::UniqueRectangle2 => rectangle.type_2(finds),
            Technique::UniqueRectangle3 => rectangle.type_3(finds),
            Technique::UniqueRectangle4 => rectangle.type_4(finds),
            Technique::UniqueRectangle5 => rectangle.type_5(finds),
            Technique::UniqueRectangle6 => rectangle.type_6(finds),
            _ => rectangle.hidden(finds),
        })?;
    }
    DONE
}

fn each<G: Geometry>(
    board: &Board<G>,
    grid: &Square<G::Set>,
    mut visit: impl FnMut(Rectangle<G>) -> Flow,
) -> Flow {
    let (houses, [_, pairs, _]) = (board.geometry.houses(), board.cells_by_count());
    for corner in (pairs & grid.cells).cells() {
        let digits = board.marks(corner);
        let either = digits.iter().fold(G::Set::EMPTY, |any, digit| any | board.places(digit));
        let floor = digits.iter().fold(pairs, |both, digit| both & board.places(digit));
        let [row, column, block] = board.geometry.row_column_box(grid, corner);
        for beside in (either & houses[row]).without(corner).cells() {
            for below in (either & houses[column]).without(corner).cells() {
                let cells = [corner, beside, below, beside + below - corner];
                let corners = G::Set::of(cells);
                // A corner may have lost one of the digits, but not to a digit that is placed.
                let is_open = |house| digits.iter().all(|d| !board.places_in(house, d).is_empty());
                // The line or the box of another grid could have just one corner, and stop the swap.
                let has_side = |house: usize| (houses[house] & corners).len() == 2;
                let around = cells.iter().flat_map(|&at| board.geometry.groups_at(at));
                if houses[block].has(beside) != houses[block].has(below)
                    && corners.is_within(either)
                    && (corners & floor).first() == Some(corner)
                    && around.map(|&house| house.into()).all(|it| has_side(it) && is_open(it))
                {
                    let has_extras = |&cell: &usize| !board.marks(cell).is_subset(digits);
                    let roof = G::Set::of(cells.into_iter().filter(has_extras));
                    visit(Rectangle { board, grid, digits, corners, roof })?;
                }
            }
        }
    }
    DONE
}

impl<G: Geometry> Rectangle<'_, G> {
    fn type_1(&self, finds: &mut Finds<G>) -> Flow {
        let Some(cell) = self.roof.single() else { return DONE };
        finds.remove(self.board, self.digits, self.roof, || {
            self.reason(message!("rectangle-1", cell = self.board.cell(cell)))
        })
    }

    fn type_2(&self, finds: &mut Finds<G>) -> Flow {
        if self.roof_houses().next().is_some() { self.one_extra(finds) } else { DONE }
    }

    fn type_3(&self, finds: &mut Finds<G>) -> Flow {
        let (board, extras) = (self.board, self.extras());
        for house in self.roof_houses().filter(|_| extras.len() > 1) {
            // The roof counts as one cell of its extra digits, which is in every subset.
            let members = board.geometry.members(house);
            let mut marks = Family::EMPTY;
            for (place, cell) in members.iter().map(|&cell| usize::from(cell)).enumerate() {
                if board.open().has(cell) && !self.roof.has(cell) {
                    marks.add(place, (board.marks(cell) | extras).bits());
                }
            }
            for count in extras.len() - 1..=MOST_PARTNERS {
                marks.choose(count, count + 1, &mut |places, digits| {
                    let (partners, digits) =
                        (cells_at::<G>(members, places), DigitSet::from_bits(digits));
                    let targets = board.geometry.seeing_all(partners | self.roof);
                    finds.remove(board, digits, targets, || {
                        let ending = message!(
                            "rectangle-3",
                            roof = or(board.named(self.roof)),
                            extras = or(extras),
                            partners = and(board.named(partners)),
                            digits = and(digits),
                            house = board.group_name(house),
                        );
                        self.reason(ending).groups(board, [house]).colour(board, partners, digits)
                    })
                })?;
            }
        }
        DONE
    }

    fn type_4(&self, finds: &mut Finds<G>) -> Flow {
        let board = self.board;
        for house in self.roof_houses() {
            for digit in self.digits.iter().filter(|&digit| self.confines(house, digit)) {
                finds.remove(board, self.digits - digit.into(), self.roof, || {
                    let (name, roof) = (board.group_name(house), or(board.named(self.roof)));
                    let other = or(self.digits - digit.into());
                    self.reason(message!("rectangle-4", house = name, digit, roof, other))
                        .groups(board, [house])
                })?;
            }
        }
        DONE
    }

    fn type_5(&self, finds: &mut Finds<G>) -> Flow {
        let is_bent = self.roof.len() > 1 && self.roof_houses().next().is_none();
        if is_bent { self.one_extra(finds) } else { DONE }
    }

    fn type_6(&self, finds: &mut Finds<G>) -> Flow {
        let Some(roof) = self.roof.pair().filter(|_| self.roof_houses().next().is_none()) else {
            return DONE;
        };
        let lines = || roof.into_iter().flat_map(|corner| self.sides(corner));
        for digit in self.digits.iter().filter(|&d| lines().all(|line| self.confines(line, d))) {
            finds.remove(self.board, digit, self.roof, || {
                let roof = and(self.board.named(self.roof));
                self.reason(message!("rectangle-6", digit, roof)).groups(self.board, lines())
            })?;
        }
        DONE
    }

    fn hidden(&self, finds: &mut Finds<G>) -> Flow {
        let board = self.board;
        for corner in self.corners.cells() {
            let (sides, beyond) =
                (self.sides(corner), self.corners & !board.geometry.peers(corner));
            if beyond.without(corner).meets(self.roof) {
                continue;
            }
            for digit in self.digits.iter().filter(|&d| sides.iter().all(|&s| self.confines(s, d)))
            {
                finds.remove(board, self.digits - digit.into(), G::Set::only(corner), || {
                    let lines = and(sides.map(|side| board.group_name(side)));
                    let (cell, other) = (board.cell(corner), or(self.digits - digit.into()));
                    let far = and(board.named(beyond.without(corner)));
                    self.reason(message!("rectangle-hidden", lines, digit, cell, other, far))
                        .groups(board, sides)
                })?;
            }
        }
        DONE
    }

    /// Types 2 and 5: the roof has one extra digit, which must be in it.
    fn one_extra(&self, finds: &mut Finds<G>) -> Flow {
        let Some(extra) = self.extras().single() else { return DONE };
        let (board, targets) = (self.board, self.board.geometry.seeing_all(self.roof));
        finds.remove(board, extra, targets, || {
            let (roof, targets) = (or(board.named(self.roof)), board.targets(targets, extra));
            self.reason(message!("rectangle-2", roof, digit = extra, targets))
        })
    }

    fn extras(&self) -> DigitSet {
        self.board.marks_in(self.roof) - self.digits
    }

    /// The houses that hold the roof, if it is one side of the rectangle.
    fn roof_houses(&self) -> impl Iterator<Item = usize> {
        self.board.geometry.groups_around(self.roof).filter(|_| self.roof.pair().is_some())
    }

    fn sides(&self, corner: usize) -> [usize; 2] {
        let [row, column, _] = self.board.geometry.row_column_box(self.grid, corner);
        [row, column]
    }

    /// Whether `house` has `digit` only in the corners.
    fn confines(&self, house: usize, digit: Digit) -> bool {
        self.board.places_in(house, digit).is_within(self.corners)
    }

    fn reason(&self, ending: Message) -> Reason {
        let (board, corners) = (self.board, and(self.board.named(self.corners)));
        Reason::new(message!("rectangle", corners, digits = and(self.digits), ending))
            .colour(board, self.corners, self.digits)
            .colour(board, self.roof, self.extras())
    }
}
