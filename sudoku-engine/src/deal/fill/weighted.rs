//! Filling a grid that must obey clues too, each of which is about pairs of cells.
//!
//! Such grids can be rare. So it restarts often, and each time begins with the cells where it has
//! met the most dead ends.

use crate::board::relation::{Candidates, bits};
use crate::board::{DigitSet, Rules};
use crate::deal::draft::Miss;
use crate::deal::request::Request;
use crate::random::Random;

const ROUNDS: usize = 200;
/// The dead ends after which the first round ends. Each later one has a few more.
const PATIENCE: usize = 80;

struct Weighted<'a> {
    rules: &'a Rules,
    start: Vec<u32>,
    /// For each cell, each cell that a clue pairs it with, and what each digit leaves there.
    links: Vec<Vec<(u16, Vec<u32>)>>,
    /// For each cell, one more than the dead ends that it has had a part in.
    weights: Vec<u32>,
    /// The cells that have come down to one digit or two, and have yet to be followed up.
    pending: Vec<u16>,
    dead_ends_left: usize,
}

/// Values that obey the houses and the clues of `rules`, with the `fixed` ones in their cells.
pub(super) fn fill(
    request: &Request,
    rules: &Rules,
    fixed: &[(usize, u8)],
    random: &mut Random,
) -> Result<Vec<u8>, Miss> {
    let mut weighted = Weighted::new(rules, fixed);
    for round in 0..ROUNDS {
        request.go_on()?;
        weighted.dead_ends_left = PATIENCE + 2 * round;
        match weighted.round(random) {
            Some(values) => return Ok(values),
            // It has tried everything.
            None if weighted.dead_ends_left > 0 => break,
            None => {}
        }
    }
    Err(Miss::NoGrid)
}

impl<'a> Weighted<'a> {
    fn new(rules: &'a Rules, fixed: &[(usize, u8)]) -> Self {
        let (cells, all) = (rules.cell_count(), DigitSet::full(rules.size()).bits());
        let (mut start, mut links) = (vec![all; cells], vec![Vec::new(); cells]);
        let mut trial = Candidates::new(start.clone());
        for relation in rules.relations().parts.iter().map(|part| &part.relation) {
            // With one of its two cells filled, a relation leaves the other just what fits.
            let mut left = |cell: u16, digit: u32, other: u16| {
                let fits = trial.keep(cell, digit).and_then(|()| relation.narrow(&mut trial, None));
                let left = fits.map_or(0, |()| trial.get(other));
                trial.undo_to(0);
                left
            };
            match relation.cells[..] {
                [a, b] => [(a, b), (b, a)].into_iter().for_each(|(cell, other)| {
                    let partners = bits(all).map(|digit| left(cell, digit, other)).collect();
                    links[usize::from(cell)].push((other, partners));
                }),
                [cell] => start[usize::from(cell)] &= left(cell, all, cell),
                _ => unreachable!("a preset clue is about pairs"),
            }
        }
        fixed.iter().for_each(|&(cell, value)| start[cell] &= 1 << (value - 1));
        Self {
            rules,
            start,
            links,
            weights: vec![1; cells],
            pending: Vec::new(),
            dead_ends_left: 0,
        }
    }

    fn round(&mut self, random: &mut Random) -> Option<Vec<u8>> {
        let mut digits = self.start.clone();
        self.pending = (0..digits.len() as u16).collect();
        self.follow_up(&mut digits)?;
        let full = self.complete(digits, random)?;
        Some(full.iter().map(|digit| digit.trailing_zeros() as u8 + 1).collect())
    }

    fn complete(&mut self, mut digits: Vec<u32>, random: &mut Random) -> Option<Vec<u32>> {
        while let Some(cell) = self.tightest_cell(&digits, random) {
            let choices = digits[usize::from(cell)];
            let digit = bits(choices).nth(random.below(choices.count_ones() as usize))?;
            let mut next = digits.clone();
            if self.settle(&mut next, cell, digit).is_some()
                && let Some(full) = self.complete(next, random)
            {
                return Some(full);
            }
            self.dead_ends_left = self.dead_ends_left.checked_sub(1)?;
            self.settle(&mut digits, cell, !digit)?;
        }
        Some(digits)
    }

    /// An open cell with the fewest candidates for its weight: the first such from a random place.
    fn tightest_cell(&self, digits: &[u32], random: &mut Random) -> Option<u16> {
        let (start, mut best) = (random.below(digits.len()), (None, u64::MAX >> 32, 1));
        for cell in (start..digits.len()).chain(0..start) {
            if digits[cell] & digits[cell].wrapping_sub(1) != 0 {
                let (count, weight) =
                    (u64::from(digits[cell].count_ones()), self.weights[cell].into());
                if count * best.2 < best.1 * weight {
                    best = (Some(cell as u16), count, weight);
                }
            }
        }
        best.0
    }

    fn settle(&mut self, digits: &mut [u32], cell: u16, kept: u32) -> Option<()> {
        self.pending.clear();
        keep(digits, cell, kept, &mut self.pending)?;
        self.follow_up(digits)
    }

    fn follow_up(&mut self, digits: &mut [u32]) -> Option<()> {
        let all = DigitSet::full(self.rules.size()).bits();
        while !self.pending.is_empty() {
            while let Some(cell) = self.pending.pop() {
                if let Some(emptied) = self.spread(digits, cell.into()) {
                    [cell, emptied].iter().for_each(|&cell| self.weights[usize::from(cell)] += 1);
                    return None;
                }
            }
            for house in self.rules.houses() {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for own in house.indices().iter().map(|&cell| digits[usize::from(cell)]) {
                    (once, twice) = (once | own, twice | once & own);
                    placed |= if own & own.wrapping_sub(1) == 0 { own } else { 0 };
                }
                if once == all && once & !twice & !placed == 0 {
                    continue;
                }
                for &cell in house.indices() {
                    let own = digits[usize::from(cell)];
                    if once != all {
                        self.weights[usize::from(cell)] += u32::from(!own.is_power_of_two());
                    } else if let Some(alone) = bits(own & !twice).next() {
                        keep(digits, cell, alone, &mut self.pending)?;
                    }
                }
                (once == all).then_some(())?;
            }
        }
        Some(())
    }

    /// Narrows the peers and the partners of `cell`, and names one if it would be left nothing.
    fn spread(&mut self, digits: &mut [u32], cell: usize) -> Option<u16> {
        let own = digits[cell];
        let peers = if own.is_power_of_two() { self.rules.peers_at(cell) } else { &[] };
        let partners = self.links[cell].iter().map(|(other, partners)| {
            (
                *other,
                bits(own).fold(0, |all, digit| all | partners[digit.trailing_zeros() as usize]),
            )
        });
        let mut limits = peers.iter().map(|&peer| (peer, !own)).chain(partners);
        Some(
            limits.find(|&(other, kept)| keep(digits, other, kept, &mut self.pending).is_none())?.0,
        )
    }
}

/// Leaves `cell` only its candidates that are `kept`, unless that is none.
fn keep(digits: &mut [u32], cell: u16, kept: u32, pending: &mut Vec<u16>) -> Option<()> {
    let own = &mut digits[usize::from(cell)];
    if *own & !kept != 0 {
        *own = Some(*own & kept).filter(|&left| left != 0)?;
        let others = *own & (*own - 1);
        if others & others.wrapping_sub(1) == 0 {
            pending.push(cell);
        }
    }
    Some(())
}
