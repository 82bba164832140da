//! The digits that each cell takes in some solution.

use crate::board::relation::bits;
use crate::board::{Cell, Digit, DigitSet, Puzzle};
use crate::solve::search::{Search, candidates_of};
use crate::solve::{Count, Meter, Solver, Stopped};

/// A puzzle with no more solutions than this is simply listed.
const FEW_SOLUTIONS: u64 = 20;

/// How many solutions have each digit in each cell, up to a limit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TrueCandidates {
    side: usize,
    digits: usize,
    limit: u64,
    /// For each cell and then each digit.
    counts: Vec<u64>,
}

impl TrueCandidates {
    /// The digits that `cell` holds in some solution.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::full(self.digits)
            .iter()
            .filter(|&digit| self.count(cell, digit).get() > 0)
            .collect()
    }

    /// How many solutions have `digit` in `cell`.
    pub fn count(&self, cell: Cell, digit: Digit) -> Count {
        let place = cell.index_in(self.side).filter(|_| digit.index() < self.digits);
        match place.map_or(0, |cell| self.counts[cell * self.digits + digit.index()]) {
            count if count < self.limit => Count::Exactly(count),
            _ => Count::AtLeast(self.limit),
        }
    }
}

/// The solutions of one search, counted by their digits.
struct Census {
    search: Search,
    solutions: u64,
    counts: Vec<u64>,
}

impl Census {
    /// Counts one more, and says if there was one. Each count of `best` stays the greater.
    fn advance(&mut self, best: &mut TrueCandidates, meter: &mut Meter) -> Result<bool, Stopped> {
        if !self.search.advance(meter)? {
            return Ok(false);
        }
        self.solutions += 1;
        for (cell, digit) in self.search.digits().iter().enumerate() {
            let place = cell * best.digits + digit.trailing_zeros() as usize;
            self.counts[place] += 1;
            best.counts[place] = best.counts[place].max(self.counts[place]);
        }
        Ok(true)
    }
}

impl Solver {
    /// The true candidates, each with its solutions counted up to `limit`, or 1 if that is more. The
    /// budget is for all of them together.
    pub fn true_candidates(&self, puzzle: &Puzzle, limit: u64) -> Result<TrueCandidates, Stopped> {
        let (rules, digits) = (puzzle.rules(), puzzle.size());
        let counts = vec![0; rules.cell_count() * digits];
        let mut found = TrueCandidates { side: puzzle.side(), digits, limit: limit.max(1), counts };
        self.count_candidates(puzzle, &mut found, &mut self.budget.meter())?;
        for (cell, counts) in found.counts.chunks_mut(digits).enumerate() {
            let most = if rules.is_hole_at(cell) { 0 } else { found.limit };
            counts.iter_mut().for_each(|count| *count = most.min(*count));
        }
        Ok(found)
    }

    /// Asks after each candidate that is short of solutions, and prefers those in the other cells
    /// too. Listing every solution is quicker where they are few, so that goes on for as long as
    /// refuting candidates has taken.
    fn count_candidates(
        &self,
        puzzle: &Puzzle,
        found: &mut TrueCandidates,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let census = |cells| {
            let counts = vec![0; puzzle.rules().cell_count() * puzzle.size()];
            Search::within(puzzle.rules(), cells, self).map(|search| Census {
                search,
                solutions: 0,
                counts,
            })
        };
        let Some(mut all) = census(candidates_of(puzzle)) else { return Ok(()) };
        while all.solutions < FEW_SOLUTIONS {
            if !all.advance(found, meter)? {
                return Ok(());
            }
        }
        let mut possible = all.search.candidates_left();
        let seen = found.having(|count| count > 0);
        possible.iter_mut().zip(seen).for_each(|(possible, seen)| *possible |= seen);
        let mut owed = 0i64;
        for cell in 0..possible.len() {
            for digit in bits(possible[cell]) {
                if found.counts[cell * found.digits + digit.trailing_zeros() as usize]
                    >= found.limit
                {
                    continue;
                }
                let (mut cells, before) = (possible.clone(), meter.left());
                cells[cell] = digit;
                let Some(mut own) = census(cells) else { return Ok(()) };
                own.search.prefer(found.having(|count| count < found.limit));
                while own.solutions < found.limit && own.advance(found, meter)? {}
                possible[cell] ^= if own.solutions == 0 { digit } else { 0 };
                owed += if own.solutions == 0 || found.limit > 1 {
                    (before - meter.left()) as i64
                } else {
                    0
                };
                while owed > 0 {
                    let before = meter.left();
                    if !all.advance(found, meter)? {
                        return Ok(());
                    }
                    owed -= (before - meter.left()) as i64;
                }
            }
        }
        Ok(())
    }
}

impl TrueCandidates {
    /// For each cell, the digits whose counts pass.
    fn having(&self, passes: impl Fn(u64) -> bool) -> Vec<u32> {
        let digits =
            |counts: &[u64]| bits(!0).zip(counts).filter(|it| passes(*it.1)).map(|it| it.0).sum();
        self.counts.chunks(self.digits).map(digits).collect()
    }
}
