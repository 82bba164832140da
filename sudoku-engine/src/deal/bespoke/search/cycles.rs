//! Fitting a pattern on any houses, by swapping two digits of the solution around a cycle.

use crate::board::{Grid, Puzzle, Rules};
use crate::deal::bespoke::Pattern;
use crate::deal::bespoke::order::Order;
use crate::deal::draft::{Draft, Miss};
use crate::deal::layout::Layout;
use crate::deal::request::Request;
use crate::logic::Level;
use crate::random::Random;

/// An attempt ends after this many swaps in a row, for each digit, that bring it no nearer.
const PATIENCE: usize = 30;

pub(super) fn fit(
    order: &Order,
    request: &Request,
    pattern: &Pattern,
    random: &mut Random,
) -> Result<Draft, Miss> {
    let layout = Layout::deal(request, random)?;
    let (rules, mut best) = (layout.rules(), layout.solution);
    let grader = request.grader(&rules);
    let (mut nearest, mut idle) = (usize::MAX, 0);
    while idle < PATIENCE * rules.size() {
        request.go_on()?;
        let solution = swapped(&rules, &best, random);
        let givens = pattern.cut_from(solution.values());
        let (end, level) = grader.reach(givens.values(), request.ladder());
        let open: usize = rules.cells().map(|cell| end.candidates(cell).len()).sum();
        // A puzzle that is too easy counts as one with a house's worth of candidates left.
        let distance = level.map_or(open, |_| 2 * rules.size());
        let is_unique =
            || request.is_unique(&Puzzle::from_valid(rules.clone(), end.digits().clone()));
        // Search is slow on a large grid until the ladder leaves little of it open.
        let is_worth_a_search = open <= 2 * givens.values().len();
        if level == Some(request.level)
            || level.is_none()
                && request.level == Level::Beyond
                && is_worth_a_search
                && is_unique()?
        {
            let (rules, solution) = (rules.clone(), solution.clone());
            let draft = Draft { rules, givens, solution, graded: false };
            match order.finish(request, &grader, draft, random) {
                Err(Miss::Unfit) => {}
                outcome => return outcome,
            }
        }
        idle = if distance < nearest { 0 } else { idle + 1 };
        if distance <= nearest.max(2 * rules.size()) {
            (best, nearest) = (solution, nearest.min(distance));
        }
    }
    Err(Miss::Unfit)
}

/// `solution` with another digit in one cell, and the two digits swapped wherever that forces it.
fn swapped(rules: &Rules, solution: &Grid, random: &mut Random) -> Grid {
    let (size, before) = (rules.size(), solution.values());
    let first = random.below(before.len());
    let other = (usize::from(before[first]) + random.below(size - 1)) % size + 1;
    let both = before[first] ^ other as u8;
    let (mut after, mut unfollowed) = (solution.clone(), vec![first]);
    after.values_mut()[first] ^= both;
    while let Some(cell) = unfollowed.pop() {
        for peer in rules.peers_at(cell).iter().map(|&peer| usize::from(peer)) {
            if after.values()[peer] == after.values()[cell] {
                after.values_mut()[peer] ^= both;
                unfollowed.push(peer);
            }
        }
    }
    after
}
