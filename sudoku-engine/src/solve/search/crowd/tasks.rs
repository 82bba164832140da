//! The work on lanes, which is compiled for each kernel's instructions.

use super::lanes::{LANES, Lanes};
use super::program::Program;
use super::sweep::Sweeper;
use crate::solve::classic::vector::{Backend, Task};

/// A choice, and the most candidates that it may have in a position for which it is picked.
pub(super) type Rank = (u16, u8);

pub(super) const NO_CHOICE: u16 = u16::MAX;

pub(super) struct OnLanes<'a> {
    pub(super) sweeper: &'a mut Sweeper,
    pub(super) program: &'a Program,
    pub(super) job: Job<'a>,
}

pub(super) enum Job<'a> {
    /// Puts each row in a lane.
    Load(&'a [u64]),
    Sweep {
        is_thorough: bool,
    },
    /// Gives each live lane the first of `ranks` that is open in it. Adds to each choice's count in
    /// `fatal` the lanes that made it and then died.
    Pick {
        ranks: &'a [Rank],
        picks: &'a mut [u16; LANES],
        fatal: &'a mut [u32],
    },
    /// Puts each lane back in its row.
    Store(&'a mut [u64]),
}

impl Task for OnLanes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self) {
        let Self { sweeper, program, job } = self;
        match job {
            Job::Load(rows) => load(sweeper, rows, program.numbering.stride()),
            Job::Sweep { is_thorough } => sweeper.sweep(program, is_thorough),
            Job::Pick { ranks, picks, fatal } => {
                for (fatal, made) in fatal.iter_mut().zip(&sweeper.made) {
                    *fatal = (*made & !sweeper.alive).count() as u32;
                }
                pick(sweeper, program, ranks, picks);
            }
            Job::Store(rows) => store(sweeper, rows, program.numbering.stride()),
        }
    }
}

#[inline(always)]
fn load(sweeper: &mut Sweeper, rows: &[u64], stride: usize) {
    for (word, facts) in sweeper.facts.chunks_exact_mut(128).take(stride - 1).enumerate() {
        let block = Lanes::gather(rows, stride, word);
        for (facts, lanes) in facts.chunks_exact_mut(2).zip(&block) {
            (facts[0], facts[1]) = (*lanes, Lanes::ALL);
        }
    }
    sweeper.alive = Lanes::first(rows.len() / stride);
    sweeper.work += (1000 * stride + 4 * rows.len()) as u64;
}

#[inline(always)]
fn store(sweeper: &Sweeper, rows: &mut [u64], stride: usize) {
    for (word, facts) in sweeper.facts.chunks_exact(128).take(stride - 1).enumerate() {
        let mut block = [Lanes::NONE; 64];
        for (lanes, facts) in block.iter_mut().zip(facts.chunks_exact(2)) {
            *lanes = facts[0];
        }
        Lanes::scatter(&mut block, rows, stride, word);
    }
}

#[inline(always)]
fn pick(sweeper: &mut Sweeper, program: &Program, ranks: &[Rank], picks: &mut [u16; LANES]) {
    picks.fill(NO_CHOICE);
    let mut left = sweeper.alive & !sweeper.unsettled;
    for &(choice, most) in ranks {
        // The lanes with more than none of its candidates, more than one, and so on.
        let mut over = [Lanes::NONE; 5];
        let candidates = program.choices.get(choice.into());
        for &candidate in candidates {
            let (right, [a, b, c, d, e]) = (sweeper.facts[2 * usize::from(candidate)], over);
            over = [a | right, b | a & right, c | b & right, d | c & right, e | d & right];
        }
        sweeper.work += 2 * candidates.len() as u64 + 10;
        let too_many = match most {
            2 => over[2],
            3 => over[3],
            4 => over[4],
            _ => Lanes::NONE,
        };
        let these = left & over[1] & !too_many;
        if these != Lanes::NONE {
            these.for_each(|lane| picks[lane] = choice);
            left &= !these;
            if left == Lanes::NONE {
                return;
            }
        }
    }
}
