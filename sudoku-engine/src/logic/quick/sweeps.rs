//! Running the techniques above singles until none changes anything.

use super::{colouring, subsets, wings};
use crate::solve::classic::boxes::{Outcome, Position, Stored};
use crate::solve::classic::vector::{Backend, Task, Vector, sum};

/// Every instance of one technique, at once, has a bit in a set of sweeps. The cheapest come first.
const COLOURING: u32 = 1;
const XY_WINGS: u32 = 1 << 1;
const XYZ_WINGS: u32 = 1 << 2;
const PAIRS: u32 = 1 << 3;
const X_WINGS: u32 = 1 << 4;
pub(super) const TRIPLES: u32 = 1 << 5;
const SWORDFISH: u32 = 1 << 6;

pub(super) const MEDIUM: u32 = PAIRS;
pub(super) const HARD: u32 = MEDIUM | XY_WINGS | X_WINGS | TRIPLES;
pub(super) const EXPERT: u32 = HARD | COLOURING | XYZ_WINGS | SWORDFISH;
/// These take turns. The rest seldom find anything, so they wait until these have run out.
const TAKING_TURNS: u32 = EXPERT & !TRIPLES & !SWORDFISH;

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
        let mut position = Position::<B::Boxes>::load(self.position);
        let (mut outcome, mut changed) = (Outcome::Stuck, self.idle == 0);
        let (mut waiting, mut turn) = (self.allowed & !self.idle, u32::BITS - 1);
        loop {
            if changed {
                (outcome, waiting) = (position.propagate(), self.allowed);
            }
            if outcome != Outcome::Stuck || waiting == 0 {
                *self.position = position.store();
                return outcome;
            }
            let later = waiting & TAKING_TURNS & (!1 << turn);
            turn = if later == 0 { waiting } else { later }.trailing_zeros();
            let before = sum(&position.0);
            waiting &= !apply::<B>(&mut position, 1 << turn, waiting);
            changed = !(before - sum(&position.0)).is_zero();
        }
    }
}

/// Applies `sweep`, with any of the `waiting` ones that share its work, and returns them all.
#[inline(always)]
fn apply<B: Backend>(position: &mut Position<B::Boxes>, sweep: u32, waiting: u32) -> u32 {
    match sweep {
        COLOURING => colouring::apply(position),
        XY_WINGS => wings::xy(position),
        XYZ_WINGS => wings::xyz(position),
        _ => {
            let (size, subsets, fish) =
                if sweep < TRIPLES { (2, PAIRS, X_WINGS) } else { (3, TRIPLES, SWORDFISH) };
            subsets::apply::<B>(position, size, waiting & subsets != 0, waiting & fish != 0);
            return subsets | fish;
        }
    }
    sweep
}
