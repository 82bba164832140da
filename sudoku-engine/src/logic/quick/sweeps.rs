//! Running the techniques above singles until none changes anything.

use super::{colouring, subsets, wings};
use crate::solve::classic::planes::layout::{join, split};
use crate::solve::classic::planes::{Depths, Outcome, Planes, Stored};
use crate::solve::classic::vector::{Backend, Task, Words};

/// Every instance of one technique, at once. The cheapest come first.
#[derive(Clone, Copy)]
enum Sweep {
    Colouring,
    XyWings,
    XyzWings,
    Pairs,
    XWings,
    Swordfish,
    Triples,
}

/// Sets of sweeps, with a bit for each.
pub(super) const MEDIUM: u32 = Sweep::Pairs.bit();
pub(super) const TRIPLES: u32 = Sweep::Triples.bit();
pub(super) const HARD: u32 = MEDIUM | Sweep::XyWings.bit() | Sweep::XWings.bit() | TRIPLES;
pub(super) const EXPERT: u32 =
    HARD | Sweep::Colouring.bit() | Sweep::XyzWings.bit() | Sweep::Swordfish.bit();
/// These take turns. The rest seldom find anything, so they wait until these have run out.
const TAKING_TURNS: u32 = EXPERT & !TRIPLES & !Sweep::Swordfish.bit();

/// Takes `position` as far as singles, pointing, claiming and the `allowed` sweeps go.
pub(super) struct Exhaust<'a> {
    pub(super) position: &'a mut Stored,
    pub(super) allowed: u32,
    /// The sweeps that are known to have nothing to do in `position`, as it is.
    pub(super) idle: u32,
}

impl Task for Exhaust<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<B: Backend>(self) -> Outcome {
        let mut planes = Planes::<B::Words>::load(self.position);
        let (mut outcome, mut changed) = (Outcome::Stuck, self.idle == 0);
        let (mut waiting, mut turn) = (self.allowed & !self.idle, u32::BITS - 1);
        let mut coloured = [0; 9];
        loop {
            if changed {
                (outcome, waiting) = (planes.propagate(), self.allowed);
            }
            if outcome != Outcome::Stuck || waiting == 0 {
                *self.position = planes.words();
                return outcome;
            }
            let later = waiting & TAKING_TURNS & (!1 << turn);
            turn = if later == 0 { waiting } else { later }.trailing_zeros();
            waiting ^= 1 << turn;
            let before = planes.checksum();
            Sweep::ALL[turn as usize].apply(&mut planes, &mut coloured);
            changed = !(before - planes.checksum()).is_zero();
        }
    }
}

impl Sweep {
    const ALL: [Self; 7] = [
        Self::Colouring,
        Self::XyWings,
        Self::XyzWings,
        Self::Pairs,
        Self::XWings,
        Self::Swordfish,
        Self::Triples,
    ];

    const fn bit(self) -> u32 {
        1 << self as u32
    }

    #[inline(always)]
    fn apply<W: Words>(self, planes: &mut Planes<W>, coloured: &mut [u128; 9]) {
        match self {
            Self::Pairs => subsets::in_houses::<W, 2>(planes),
            Self::Triples => subsets::in_houses::<W, 3>(planes),
            Self::XWings => subsets::fish::<W, 2>(planes),
            Self::Swordfish => subsets::fish::<W, 3>(planes),
            Self::XyWings => remove(planes, wings::xy(&Sets::of(planes), &planes.candidates())),
            Self::XyzWings => remove(planes, wings::xyz(&Sets::of(planes), &planes.candidates())),
            Self::Colouring => {
                remove(planes, colouring::simple(planes, &Sets::of(planes), coloured))
            }
        }
    }
}

/// A position as plain sets of cells, for the techniques that follow one cell to the next.
pub(super) struct Sets {
    /// Each digit's unsolved cells.
    pub(super) places: [u128; 9],
    pub(super) with_two: u128,
    pub(super) with_three: u128,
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
