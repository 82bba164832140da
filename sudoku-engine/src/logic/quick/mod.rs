//! The level of a classic puzzle, and nothing else, on the solver's digit planes.
//!
//! A level does not depend on the order of the steps, so this applies every instance of a technique
//! at once and never looks at one alone. The ladder in `techniques` is the definition, and the tests
//! hold the two to the same answers.
#![allow(clippy::needless_range_loop, reason = "the indices are digits, shared by several arrays")]

mod colouring;
mod rows;
mod singles;
mod subsets;
mod views;
mod wings;

pub use rows::GradedRows;

use super::Level;
use crate::solve::classic::planes::layout::{BIT_OF_CELL, join, split};
use crate::solve::classic::planes::{Depths, Outcome, Planes};
use crate::solve::classic::vector::{Backend, Task, Words};
use crate::solve::classic::{Row, Supported};

/// How far the ladder gets.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    /// To the solution, which is therefore the only one, with the techniques of this level.
    Finished(Level),
    /// To a standstill, or to a contradiction.
    Stuck(Unsolved),
}

/// The cells that were left with more than one candidate.
#[derive(Clone, Copy)]
pub(crate) struct Unsolved(u128);

impl Unsolved {
    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0 >> BIT_OF_CELL[cell] & 1 == 1
    }
}

/// Climbs the ladder no higher than `ceiling`. The values of `row` are at most 9.
pub(crate) fn reach(kernel: Supported, row: &Row, ceiling: Level) -> Reach {
    kernel.run(Climb { row, ceiling })
}

/// The sweeps above pointing and claiming.
#[derive(Clone, Copy)]
enum Sweep {
    Pairs,
    XyWings,
    Triples,
    XWings,
    Colouring,
    XyzWings,
    Swordfish,
}

/// By level, and within a level by what is likeliest to pay for its time.
const SWEEPS: [(Sweep, Level); 7] = [
    (Sweep::Pairs, Level::Medium),
    (Sweep::XyWings, Level::Hard),
    (Sweep::Triples, Level::Hard),
    (Sweep::XWings, Level::Hard),
    (Sweep::Colouring, Level::Expert),
    (Sweep::XyzWings, Level::Expert),
    (Sweep::Swordfish, Level::Expert),
];

struct Climb<'a> {
    row: &'a Row,
    ceiling: Level,
}

impl Task for Climb<'_> {
    type Output = Reach;

    #[inline(always)]
    fn run<B: Backend>(self) -> Reach {
        let mut planes = Planes::<B::Words>::new(self.row);
        let mut level = Level::Easy;
        let mut outcome = singles::fill(&mut planes);
        // The sweeps take turns. `idle` has a bit for each that has nothing to do in this position.
        let (mut turn, mut idle) = (0, 0_u32);
        let mut changed = outcome == Outcome::Stuck && self.ceiling > Level::Easy;
        while changed {
            level = level.max(Level::Medium);
            outcome = planes.propagate();
            changed = false;
            while outcome == Outcome::Stuck && !changed {
                if idle >> turn & 1 == 1 || SWEEPS[turn].1 > level {
                    turn = idle.trailing_ones() as usize;
                }
                match SWEEPS.get(turn) {
                    Some(&(sweep, rung)) if rung <= self.ceiling => {
                        let before = planes.checksum();
                        sweep.apply(&mut planes);
                        changed = !(before - planes.checksum()).is_zero();
                        idle = if changed { 0 } else { idle | 1 << turn };
                        level = level.max(rung);
                        turn = (turn + 1) % SWEEPS.len();
                    }
                    _ => break,
                }
            }
        }
        if outcome == Outcome::Solved {
            return Reach::Finished(level);
        }
        let Depths([_, unsolved, ..]) = planes.depths();
        Reach::Stuck(Unsolved(join(unsolved.store()[0])))
    }
}

impl Sweep {
    #[inline(always)]
    fn apply<W: Words>(self, planes: &mut Planes<W>) {
        match self {
            Self::Pairs => subsets::in_houses::<W, 2>(planes),
            Self::Triples => subsets::in_houses::<W, 3>(planes),
            Self::XWings => subsets::fish::<W, 2>(planes),
            Self::Swordfish => subsets::fish::<W, 3>(planes),
            Self::XyWings => remove(planes, wings::xy(&Sets::of(planes))),
            Self::XyzWings => remove(planes, wings::xyz(&Sets::of(planes))),
            Self::Colouring => remove(planes, colouring::simple(planes, &Sets::of(planes))),
        }
    }
}

/// A position as plain sets of cells, for the techniques that follow one cell to the next.
struct Sets {
    /// Each digit's unsolved cells.
    places: [u128; 9],
    with_two: u128,
    with_three: u128,
}

impl Sets {
    #[inline(always)]
    fn of<W: Words>(planes: &Planes<W>) -> Self {
        let Depths([_, two, three, four]) = planes.depths();
        let mut places = [0; 9];
        for (cells, words) in places.iter_mut().zip(planes.words()) {
            *cells = join(words) & join(two.store()[0]);
        }
        Self {
            places,
            with_two: join(two.without(three).store()[0]),
            with_three: join(three.without(four).store()[0]),
        }
    }
}

/// Takes each digit from its set of `cells`.
#[inline(always)]
fn remove<W: Words>(planes: &mut Planes<W>, cells: [u128; 9]) {
    for (vector, pair) in planes.0.iter_mut().zip(cells.chunks(2)) {
        *vector =
            vector.without(W::load([split(pair[0]), split(pair.get(1).copied().unwrap_or(0))]));
    }
}
