//! The searches. Each attempt starts from a fresh grid, so no two puzzles are of one family.
//!
//! They are steered by levels, by how many solutions there are and by measures of their own, all of
//! which have one right answer. So no kernel or solver changes what a seed deals, but any change to
//! a number here does.

mod ascend;
mod completions;
mod cycles;
mod fit;
mod moves;
mod polish;
mod resistance;
mod sparse;
mod walk;
mod wander;

use self::walk::Walk;
use super::order::{Order, Search};
use super::{WordPlace, word};
use crate::board::Variant;
use crate::deal::draft::{Draft, Miss};
use crate::deal::layout::Layout;
use crate::deal::request::{Maker, Request};
use crate::deal::{attempt, dig};
use crate::random::Random;

impl Maker for Order {
    fn stream(&self, random: Random) -> Random {
        random.fork(&self.name())
    }

    fn attempt(&self, request: &Request, random: &mut Random) -> Result<Draft, Miss> {
        match &self.search {
            Search::Dig => {
                let mut draft = dug(self, request, random)?;
                let grader = request.grader(&draft.rules);
                if let Some(craft) = &self.craft {
                    polish::polish(craft, request, &grader, &mut draft, random)?;
                }
                self.finish(request, &grader, draft, random)
            }
            Search::Pattern(pattern) if request.variant == Variant::CLASSIC => {
                let mut walk = Walk::new(self, request, random);
                let start = fit::fit(&mut walk, pattern.cells())?.ok_or(Miss::Unfit)?;
                match self.high_rating() {
                    Some(range) => ascend::ascend(&mut walk, range, vec![start]),
                    None => wander::wander(&mut walk, start),
                }
            }
            Search::Pattern(pattern) => cycles::fit(self, request, pattern, random),
            Search::Sparse => sparse::descend(&mut Walk::new(self, request, random)),
            Search::Ascend => {
                let mut walk = Walk::new(self, request, random);
                let starts = ascend::fresh_starts(&mut walk)?;
                ascend::ascend(&mut walk, self.high_rating().ok_or(Miss::Unfit)?, starts)
            }
        }
    }
}

/// A draft made in the usual way, on a grid that has room for the word.
fn dug(order: &Order, request: &Request, random: &mut Random) -> Result<Draft, Miss> {
    let is_on_diagonal = order.word.as_ref().is_some_and(|word| word.place == WordPlace::Diagonal);
    let plain = request.variant.box_shape().filter(|_| request.variant.is_plain());
    let Some(boxes) = plain.filter(|_| is_on_diagonal) else {
        return attempt::attempt(request, random);
    };
    let layout = Layout::deal(request, random)?;
    let solution = word::with_full_diagonal(&layout.solution, boxes).ok_or(Miss::Unfit)?;
    let rules = layout.rules();
    let givens = dig::dig(request, &rules, &solution, random)?;
    Ok(Draft { rules, givens, solution, graded: false })
}
