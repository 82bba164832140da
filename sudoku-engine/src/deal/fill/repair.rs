//! Filling a grid by local search, for large grids with many houses.
//!
//! Every cell starts with a random digit. A *gap* is a digit that a house lacks. Each move closes
//! a random gap in whichever cell opens the fewest others. Where every cell would do harm, the gap
//! gains weight instead, until it is worth the harm; and the weights fade, so old trouble is
//! forgotten.

use crate::board::{HouseKind, Rules};
use crate::random::Random;

const MOVES_PER_CELL_IN_A_ROUND: usize = 10;
/// A cell is left alone for this many moves, so that a move is not undone at once.
const RESTING_MOVES: u32 = 2;
const RAISES_BETWEEN_FADES: u32 = 22;
/// A diagonal crosses every row and column, so its gaps are the hardest to close late.
const DIAGONAL_WEIGHT: i32 = 2;

pub(super) struct Repair<'a> {
    rules: &'a Rules,
    /// Each cell's digit, from 0.
    digits: Vec<u8>,
    /// When each cell last changed.
    moved_at: Vec<u32>,
    now: u32,
    /// One for each house and digit, at [`Repair::need`].
    needs: Vec<Need>,
    /// The needs that no cell meets.
    gaps: Vec<usize>,
    /// The needs that weigh more than they did at first.
    raised: Vec<usize>,
    raises: u32,
}

/// That one house must have one digit.
#[derive(Clone, Copy)]
struct Need {
    /// How many of the house's cells have the digit.
    holders: u16,
    /// Its place in `gaps`, while it has no holder.
    place: u16,
    weight: i32,
    /// How much of its weight will fade.
    raise: i32,
}

impl<'a> Repair<'a> {
    pub(super) fn new(rules: &'a Rules, random: &mut Random) -> Self {
        let (size, houses) = (rules.size(), rules.all_houses());
        let needs = (0..houses.len() * size).map(|need| {
            let is_diagonal = houses[need / size].kind() == HouseKind::Diagonal;
            let weight = if is_diagonal { DIAGONAL_WEIGHT } else { 1 };
            Need { holders: 0, place: need as u16, weight, raise: 0 }
        });
        let mut repair = Self {
            rules,
            digits: vec![0; size * size],
            moved_at: vec![0; size * size],
            now: RESTING_MOVES,
            needs: needs.collect(),
            gaps: (0..houses.len() * size).collect(),
            raised: Vec::new(),
            raises: 0,
        };
        (0..size * size).for_each(|cell| repair.put(cell, random.below(size) as u8));
        repair
    }

    /// Makes some moves, and returns the values if they leave no gap.
    pub(super) fn round(&mut self, random: &mut Random) -> Option<Vec<u8>> {
        for _ in 0..MOVES_PER_CELL_IN_A_ROUND * self.digits.len() {
            if self.gaps.is_empty() {
                return Some(self.digits.iter().map(|digit| digit + 1).collect());
            }
            self.work_on(self.gaps[random.below(self.gaps.len())]);
        }
        None
    }

    fn work_on(&mut self, gap: usize) {
        self.now += 1;
        let size = self.rules.size();
        let (house, digit) = (&self.rules.all_houses()[gap / size], (gap % size) as u8);
        let best = (house.indices().iter().map(|&cell| usize::from(cell)))
            .filter(|&cell| self.now - self.moved_at[cell] > RESTING_MOVES)
            .map(|cell| (self.gain(cell, digit), self.now - self.moved_at[cell], cell))
            .max();
        match best {
            Some((0.., _, cell)) => {
                self.lift(cell);
                self.put(cell, digit);
                self.moved_at[cell] = self.now;
            }
            _ => self.raise(gap),
        }
    }

    /// The weight of the gaps that `digit` would close in `cell`, less that of those it would open.
    #[inline]
    fn gain(&self, cell: usize, digit: u8) -> i32 {
        let of_house = |&house: &u16| {
            let [new, old] =
                [digit, self.digits[cell]].map(|digit| &self.needs[self.need(house, digit)]);
            new.weight * i32::from(new.holders == 0) - old.weight * i32::from(old.holders == 1)
        };
        self.rules.houses_at(cell).iter().map(of_house).sum()
    }

    #[inline]
    fn need(&self, house: u16, digit: u8) -> usize {
        usize::from(house) * self.rules.size() + usize::from(digit)
    }

    fn lift(&mut self, cell: usize) {
        for &house in self.rules.houses_at(cell) {
            let need = self.need(house, self.digits[cell]);
            self.needs[need].holders -= 1;
            if self.needs[need].holders == 0 {
                self.needs[need].place = self.gaps.len() as u16;
                self.gaps.push(need);
            }
        }
    }

    fn put(&mut self, cell: usize, digit: u8) {
        self.digits[cell] = digit;
        for &house in self.rules.houses_at(cell) {
            let need = self.need(house, digit);
            self.needs[need].holders += 1;
            if let Need { holders: 1, place, .. } = self.needs[need] {
                self.gaps.swap_remove(place.into());
                if let Some(&moved) = self.gaps.get(usize::from(place)) {
                    self.needs[moved].place = place;
                }
            }
        }
    }

    fn raise(&mut self, gap: usize) {
        if self.needs[gap].raise == 0 {
            self.raised.push(gap);
        }
        self.needs[gap].add_weight(1);
        self.raises += 1;
        if self.raises.is_multiple_of(RAISES_BETWEEN_FADES) {
            self.raised.retain(|&need| {
                self.needs[need].add_weight(-1);
                self.needs[need].raise > 0
            });
        }
    }
}

impl Need {
    fn add_weight(&mut self, weight: i32) {
        self.weight += weight;
        self.raise += weight;
    }
}
