//! The best line from a cell. It knows of a rule only whether it holds, so it serves them all.

use super::canvas::Spot;
use super::propose::{Proposal, Setter};
use crate::board::{Cell, Clue, RuleKind};
use crate::deal::clue_style::Growth;
use crate::logic::Level;
use crate::random::Random;

/// The king's moves, clockwise. The odd ones are slanted.
const STEPS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// How many cells a walk may try.
const PATIENCE: usize = 250;
/// What a cell adds to a line's merit, and what a bend and a slanted step take from it.
const CELL: i32 = 5;
const BEND: i32 = 2;
const SLANT: i32 = 1;
/// What a right angle between slanted steps takes besides. A line of those is a scribble.
const ZIGZAG: i32 = 3;

struct Walk<'a> {
    setter: &'a Setter<'a>,
    random: &'a mut Random,
    growth: Growth,
    lengths: [usize; 2],
    path: Vec<Cell>,
    /// The path as a clue.
    clue: Clue,
    tries_left: usize,
    best: Option<Proposal>,
}

pub(super) fn line(
    setter: &Setter,
    clue: Clue,
    start: Cell,
    (least, most, growth): (usize, usize, Growth),
    random: &mut Random,
) -> Option<Proposal> {
    let size = setter.grid.frame.digits();
    // The lower levels can use a line that must be weighed whole only when little of it is empty.
    let most = match setter.level {
        Level::Easy if growth == Growth::Blind => most.min(4),
        Level::Medium if growth == Growth::Blind => most.min(5),
        _ => most,
    };
    let most = most.min(if clue.rule == RuleKind::Nabner { size.div_ceil(2) } else { size - 1 });
    let least = least.min(size / 2).max(3).min(most);
    // Lines that could all go on for ever would all be of one length.
    let lengths = [least, most - random.below((most - least) / 2 + 1)];
    let (path, tries_left) = (vec![start], PATIENCE);
    let mut walk = Walk { setter, random, growth, lengths, path, clue, tries_left, best: None };
    walk.go_on(0, true);
    walk.best
}

impl Walk<'_> {
    /// Tries each next cell, for a path with this merit, which `held` or did not.
    fn go_on(&mut self, merit: i32, held: bool) {
        let (frame, canvas) = (self.setter.grid.frame, &self.setter.canvas);
        let tip = self.path[self.path.len() - 1];
        let came_by = |&step: &(i8, i8)| {
            self.path.len() > 1 && frame.step(self.path[self.path.len() - 2], step) == Some(tip)
        };
        let (heading, first) = (STEPS.iter().position(came_by), self.random.below(STEPS.len()));
        // The straight steps come first, in case patience runs out.
        for way in [0, 2, 4, 6, 1, 3, 5, 7].map(|way| (way + (first & 6)) % 8) {
            let turn =
                heading.map_or(0, |heading| way.abs_diff(heading).min(8 - way.abs_diff(heading)));
            let Some(next) = frame.step(tip, STEPS[way]).filter(|_| turn <= 2) else { continue };
            let crossing = Spot::between(tip, next);
            if self.tries_left == 0
                || !canvas.has_room(&[Spot::of(next), crossing])
                || self.path.contains(&next)
                || self.path.windows(2).any(|pair| Spot::between(pair[0], pair[1]) == crossing)
            {
                continue;
            }
            self.tries_left -= 1;
            let slant = if turn == 2 { SLANT + ZIGZAG } else { SLANT };
            let merit = merit + CELL - BEND * i32::from(turn > 0) - slant * (way as i32 % 2);
            self.path.push(next);
            self.weigh(merit, held);
            self.path.pop();
        }
    }

    /// Keeps the path if it is the best so far, and goes on from it if that may lead anywhere.
    fn weigh(&mut self, merit: i32, held_before: bool) {
        let [least, most] = self.lengths;
        let to_beat = self.best.as_ref().map_or(0, |best| best.merit);
        let would_do = self.path.len() >= least && merit > to_beat;
        let holds = (would_do || self.growth != Growth::Blind) && self.holds();
        if holds && would_do && self.says_something() {
            let links = self.path.windows(2).map(|pair| Spot::between(pair[0], pair[1]));
            let spots = self.path.iter().copied().map(Spot::of).chain(links).collect();
            self.best = Some(Proposal { clue: self.clue.clone(), spots, merit });
        }
        if self.path.len() == most || merit + CELL * (most - self.path.len()) as i32 <= to_beat {
            return;
        }
        match self.growth {
            Growth::Mirrored if holds || held_before => {
                self.path.reverse();
                self.go_on(merit, holds);
                self.path.reverse();
            }
            Growth::Steady if holds => self.go_on(merit, holds),
            Growth::Blind => self.go_on(merit, holds),
            _ => {}
        }
    }

    fn holds(&mut self) -> bool {
        let (bulb, cells) = self.path.split_at(usize::from(self.clue.rule == RuleKind::Arrow));
        bulb.clone_into(&mut self.clue.bulb);
        cells.clone_into(&mut self.clue.cells);
        self.clue.holds(self.setter.grid)
    }

    /// Any line within one box has equal sums in all its boxes.
    fn says_something(&self) -> bool {
        let region = |cell: &Cell| self.setter.grid.frame.region_of(*cell);
        self.clue.rule != RuleKind::RegionSum
            || self.path.iter().any(|cell| region(cell) != region(&self.path[0]))
    }
}
