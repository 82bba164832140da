//! Covering a solution with as many clues as there is room for.

use super::canvas::{Canvas, Spot};
use super::propose::{Proposal, Setter};
use super::sift::Item;
use crate::board::{Clue, Filled, Grid, RuleKind, Rules, Variant};
use crate::deal::clue_style::{Style, style};
use crate::logic::Level;
use crate::random::Random;

/// A rule's proposals, each with the spot that it came from.
type Queue = Vec<(Spot, Proposal)>;

impl<'a> Setter<'a> {
    /// On a grid with nothing drawn but the marks of the `fixed` rules.
    pub(super) fn new(fixed: &'a Rules, solution: &'a Grid, level: Level) -> Self {
        let mut canvas = Canvas::new(fixed.frame());
        fixed.consecutive_marks().iter().for_each(|&(a, b)| canvas.take(Spot::between(a, b)));
        Self { grid: Filled { frame: fixed.frame(), grid: solution }, canvas, level }
    }

    /// Every mark of the variant that can be drawn, and then the rule that there are no others.
    pub(super) fn lay_all_marks(&mut self, variant: Variant, random: &mut Random) -> Vec<Item> {
        let mut negative = Clue::new(RuleKind::Negative);
        let mut rules = Vec::new();
        for (rule, barred) in [
            (RuleKind::Difference, &mut negative.difference),
            (RuleKind::Ratio, &mut negative.ratio),
            (RuleKind::Xv, &mut negative.sum),
        ] {
            if let Some(Style::Edge(values)) = style(rule).filter(|_| variant.has(rule)) {
                barred.extend(values.iter().filter(|&&value| value <= 2 * self.grid.frame.top()));
                rules.push(rule);
            }
        }
        let mut marks = self.lay(&rules, &mut [], random);
        let is_marked = |&[a, b]: &[_; 2]| !self.canvas.is_free(Spot::between(a, b));
        negative.except = self.grid.frame.edges().filter(is_marked).collect();
        marks.push(Item::Clue(negative.into()));
        marks
    }

    /// Clues of the `rules`, and the `drawn` cages and limits that they leave room for, best first.
    /// Each kind takes its turn, so that none crowds another out.
    pub(super) fn lay(
        &mut self,
        rules: &[RuleKind],
        drawn: &mut [Vec<Item>],
        random: &mut Random,
    ) -> Vec<Item> {
        let mut queues = Vec::new();
        for &rule in rules {
            let spots = self.canvas.spots();
            let mut queue: Queue =
                spots.filter_map(|spot| Some((spot, self.propose(rule, spot, random)?))).collect();
            random.shuffle(&mut queue);
            queues.push(queue);
        }
        let mut laid = Vec::new();
        loop {
            let before = laid.len();
            for queue in &mut queues {
                laid.extend(self.lay_best(queue, random));
            }
            for items in &mut *drawn {
                laid.extend(std::iter::from_fn(|| items.pop()).find(|item| self.admit(item)));
            }
            if laid.len() == before {
                return laid;
            }
        }
    }

    /// A proposal that has lost its room is made afresh, and waits its turn again.
    fn lay_best(&mut self, queue: &mut Queue, random: &mut Random) -> Option<Item> {
        loop {
            let best = (0..queue.len()).max_by_key(|&place| queue[place].1.merit)?;
            let (spot, Proposal { clue, spots, .. }) = queue.swap_remove(best);
            if self.canvas.has_room(&spots) {
                spots.into_iter().for_each(|spot| self.canvas.take(spot));
                return Some(Item::Clue(clue.into()));
            }
            queue.extend(self.propose(clue.rule, spot, random).map(|again| (spot, again)));
        }
    }

    /// Takes the room for a cage or a limit, if it is there.
    fn admit(&mut self, item: &Item) -> bool {
        let spots: Vec<Spot> = match item {
            Item::Cage(cage) => cage.cells().iter().copied().map(Spot::of).collect(),
            Item::Limit(cell, _) => vec![Spot::of(*cell)],
            Item::Givens(_) | Item::Clue(_) => Vec::new(),
        };
        let has_room = self.canvas.has_room(&spots);
        spots.into_iter().filter(|_| has_room).for_each(|spot| self.canvas.take(spot));
        has_room
    }
}
