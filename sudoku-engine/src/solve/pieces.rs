//! Counting one classic puzzle's solutions on several threads, a piece of it on each.

use std::collections::VecDeque;

use super::classic::Row;
use super::{Meter, Solver, Stopped, Threads};
use crate::board::{Puzzle, Rules};

/// So many solutions are counted sooner than threads can start.
pub(super) const FEW_SOLUTIONS: u64 = 50_000;
/// For each thread, how many pieces there are, and how many are counted between looks at the total.
const PIECES: usize = 64;
const AT_ONCE: usize = 4;

impl Solver {
    /// The count, or `limit` if that is less.
    pub(super) fn count_in_pieces(
        &self,
        row: &Row,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<u64, Stopped> {
        let threads = Threads::new(self.threads);
        let alone = Self { threads: None, ..self.clone() };
        // Each piece has the solutions that are known of it, which are part of the total.
        let mut open: VecDeque<(Row, u64)> =
            pieces(row, PIECES * threads.count).map(|it| (it, 0)).collect();
        let mut total = 0;
        while total < limit && !open.is_empty() {
            let wave = open.drain(..open.len().min(AT_ONCE * threads.count));
            let (share, steps) =
                ((limit - total).div_ceil(wave.len() as u64), meter.left() / threads.count as u64);
            let count = |((row, known), mut meter): ((Row, u64), Meter)| {
                let count =
                    alone.count_with(&Puzzle::from_classic_row(&row), known + share, &mut meter);
                (row, known, count, steps - meter.left())
            };
            for (row, known, count, steps) in
                threads.run(wave.map(|it| (it, meter.lend(steps))).collect(), count)
            {
                meter.write_off(steps)?;
                total += count? - known;
                open.extend((count? == known + share).then_some((row, known + share)));
            }
        }
        Ok(total.min(limit))
    }
}

/// At least so many puzzles, if there are, which share out the solutions of this one.
fn pieces(row: &Row, least: usize) -> impl Iterator<Item = Row> {
    let (rules, mut pieces) = (Rules::classic(), VecDeque::from([*row]));
    while let Some(&row) = pieces.front().filter(|_| pieces.len() < least) {
        let digits = |cell: usize| {
            let taken = rules
                .peers_at(cell)
                .iter()
                .fold(0u16, |all, &peer| all | 1 << row[usize::from(peer)]);
            (1..=9).filter(move |digit| taken >> digit & 1 == 0)
        };
        let blanks = (0..row.len()).filter(|&cell| row[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| digits(cell).count()) else { break };
        pieces.pop_front();
        pieces.extend(
            digits(cell)
                .map(|digit| std::array::from_fn(|at| if at == cell { digit } else { row[at] })),
        );
    }
    pieces.into_iter()
}
