//! Hardness for a computer: the guesses of one fixed search.

use super::board::{Board, GROUPS, MEMBERS, SLOTS, count, is_single, lowest, members};
use crate::solve::{Meter, Stopped};

pub(super) fn count_for(givens: &[u8], meter: &mut Meter) -> Result<u64, Stopped> {
    let board = Board::new(givens);
    // The givens have a solution, so a group with no place is one that they fill.
    let is_filled = board.0.map(|places| places == 0);
    Node { board, is_filled }.search(meter)
}

#[derive(Clone)]
struct Node {
    board: Board,
    is_filled: [bool; GROUPS],
}

impl Node {
    fn search(mut self, meter: &mut Meter) -> Result<u64, Stopped> {
        while let Some(group) = self.board.0.iter().position(|&places| is_single(places)) {
            self.place(MEMBERS[group][lowest(self.board.0[group])]);
        }
        let is_dead = (0..GROUPS).any(|group| self.board.0[group] == 0 && !self.is_filled[group]);
        let open = (0..81).filter(|&cell| !self.is_filled[cell]);
        let Some(cell) = open.min_by_key(|&cell| count(self.board.0[cell])).filter(|_| !is_dead)
        else {
            return Ok(0);
        };
        members(cell, self.board.0[cell]).try_fold(0, |guesses, guess| {
            meter.spend(1)?;
            let mut child = self.clone();
            child.place(guess);
            Ok(guesses + 1 + child.search(meter)?)
        })
    }

    fn place(&mut self, candidate: u16) {
        self.board.place(candidate);
        for (group, _) in SLOTS[usize::from(candidate)] {
            self.is_filled[usize::from(group)] = true;
        }
    }
}
