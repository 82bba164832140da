//! A quick guide to how hard the hardest classic puzzles are.
//!
//! Suppose a false candidate, and follow singles for some rounds: a clash rules it out. Ruling out
//! all that one round can, again and again, leaves some false candidates; two rounds leave fewer,
//! and so on. A puzzle's *resistance* is the sum of the squares of what each number of rounds
//! leaves.

use std::ops::{BitAnd, BitOr, Not};

use crate::board::classic_row_column_box;
use crate::logic::quick::Standstill;
use crate::solve::classic::Row;

const MOST_ROUNDS: u32 = 16;

/// That of a puzzle with this `solution`, from where the ladder is `stuck`.
pub(super) fn resistance(stuck: &Standstill, solution: &Row) -> u32 {
    let of_cell = |cell: usize| {
        let candidate = move |digit| Candidate::new(cell, digit, solution[cell] == digit);
        (1..=9).filter(move |&digit| stuck.has(cell, digit)).map(candidate)
    };
    let mut candidates: Vec<Candidate> = (0..81).flat_map(of_cell).collect();
    let (mut rounds, mut resistance) = (0, 0);
    loop {
        place_singles(&mut candidates);
        let left = candidates.iter().filter(|candidate| !candidate.is_true).count() as u32;
        let (taken, clashed) = first_clashes(&candidates, rounds);
        resistance += (taken - rounds) * left * left;
        if clashed == Worlds::NONE {
            return resistance;
        }
        rounds = taken;
        let mut worlds = (0..Worlds::COUNT).map(|world| clashed.has(world));
        candidates.retain(|candidate| candidate.is_true || worlds.next() != Some(true));
    }
}

struct Candidate {
    /// Its cell, and its digit in its row, column and box. Each group has one true candidate.
    groups: [usize; 4],
    is_true: bool,
}

const GROUPS: usize = 4 * 81;

impl Candidate {
    fn new(cell: usize, digit: u8, is_true: bool) -> Self {
        let [row, column, block] = classic_row_column_box(cell);
        let in_house = |house| 81 + 9 * house + usize::from(digit - 1);
        Self { groups: [cell, in_house(row), in_house(9 + column), in_house(18 + block)], is_true }
    }
}

/// Takes away the candidates that are alone in a group, and their rivals, until there are none.
fn place_singles(candidates: &mut Vec<Candidate>) {
    loop {
        let (mut sizes, mut is_filled) = ([0_u8; GROUPS], [false; GROUPS]);
        for candidate in candidates.iter() {
            for &group in &candidate.groups {
                sizes[group] += 1;
            }
        }
        for &Candidate { groups: [a, b, c, d], .. } in candidates.iter() {
            if sizes[a] == 1 || sizes[b] == 1 || sizes[c] == 1 || sizes[d] == 1 {
                (is_filled[a], is_filled[b], is_filled[c], is_filled[d]) = (true, true, true, true);
            }
        }
        let before = candidates.len();
        candidates.retain(|&Candidate { groups: [a, b, c, d], .. }| {
            !(is_filled[a] | is_filled[b] | is_filled[c] | is_filled[d])
        });
        if candidates.len() == before {
            return;
        }
    }
}

/// Supposes each false candidate in a world of its own. It follows singles for at least `least`
/// rounds, and until some world has a clash, and returns the rounds taken and those worlds.
fn first_clashes(candidates: &[Candidate], least: u32) -> (u32, Worlds) {
    let mut worlds = 0..Worlds::COUNT;
    let supposed = |candidate: &Candidate| {
        let world = if candidate.is_true { None } else { worlds.next() };
        Status { possible: !Worlds::NONE, placed: world.map_or(Worlds::NONE, Worlds::only) }
    };
    let mut statuses: Vec<Status> = candidates.iter().map(supposed).collect();
    let mut clashed = Worlds::NONE;
    for round in 1..=MOST_ROUNDS {
        clashed = clashed | follow_singles(candidates, &mut statuses);
        if round >= least && clashed != Worlds::NONE {
            return (round, clashed);
        }
    }
    (MOST_ROUNDS, clashed)
}

/// The worlds in which a candidate is still possible, and those in which it is placed.
struct Status {
    possible: Worlds,
    placed: Worlds,
}

/// Takes away the rivals of what is placed, and places the singles that this leaves. It returns
/// the worlds with a group that has no candidate left.
fn follow_singles(candidates: &[Candidate], statuses: &mut [Status]) -> Worlds {
    let (mut placed, mut possible) = ([Tally::NONE; GROUPS], [Tally::NONE; GROUPS]);
    for (candidate, status) in candidates.iter().zip(&*statuses) {
        Tally::add(&mut placed, candidate, status.placed);
    }
    for (candidate, status) in candidates.iter().zip(&mut *statuses) {
        let [a, b, c, d] = candidate.groups;
        let once = placed[a].once | placed[b].once | placed[c].once | placed[d].once;
        let twice = placed[a].twice | placed[b].twice | placed[c].twice | placed[d].twice;
        status.possible = status.possible & !(twice | once & !status.placed);
        Tally::add(&mut possible, candidate, status.possible);
    }
    let mut alive = !Worlds::NONE;
    for (candidate, status) in candidates.iter().zip(&mut *statuses) {
        let [a, b, c, d] = candidate.groups;
        let rivalled =
            possible[a].twice & possible[b].twice & possible[c].twice & possible[d].twice;
        status.placed = status.possible & !rivalled;
        if candidate.is_true {
            alive =
                alive & possible[a].once & possible[b].once & possible[c].once & possible[d].once;
        }
    }
    !alive
}

/// The worlds in which a group has at least one of something, and at least two.
#[derive(Clone, Copy)]
struct Tally {
    once: Worlds,
    twice: Worlds,
}

impl Tally {
    const NONE: Self = Self { once: Worlds::NONE, twice: Worlds::NONE };

    #[inline(always)]
    fn add(tallies: &mut [Self; GROUPS], candidate: &Candidate, worlds: Worlds) {
        for &group in &candidate.groups {
            let Self { once, twice } = tallies[group];
            tallies[group] = Self { once: once | worlds, twice: twice | once & worlds };
        }
    }
}

/// A bit for each supposition, so that all are followed at once.
#[derive(Clone, Copy, PartialEq)]
struct Worlds([u64; 4]);

impl Worlds {
    /// Few puzzles have more false candidates. The rest wait until some are ruled out.
    const COUNT: usize = 256;
    const NONE: Self = Self([0; 4]);

    fn only(world: usize) -> Self {
        let mut words = [0; 4];
        words[world / 64] = 1 << (world % 64);
        Self(words)
    }

    fn has(self, world: usize) -> bool {
        self.0[world / 64] >> (world % 64) & 1 == 1
    }
}

impl BitAnd for Worlds {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] & a, self.0[1] & b, self.0[2] & c, self.0[3] & d])
    }
}

impl BitOr for Worlds {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self([a, b, c, d]): Self) -> Self {
        Self([self.0[0] | a, self.0[1] | b, self.0[2] | c, self.0[3] | d])
    }
}

impl Not for Worlds {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2], !self.0[3]])
    }
}
