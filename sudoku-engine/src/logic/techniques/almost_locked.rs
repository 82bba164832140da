//! ALS-XZ. An *almost locked set* is some cells of one house with one more digit than cells: if it
//! loses any digit, it holds all the others.

use super::combinations::Family;
use super::subsets::cells_at;
use crate::board::{Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, and, message, or};

struct AlmostLocked<G: Geometry> {
    cells: G::Set,
    digits: DigitSet,
    /// For each digit of the grid, its candidates elsewhere that see all of its places here.
    seeing: Vec<G::Set>,
    /// All of those cells together.
    reach: G::Set,
}

pub(super) fn xz<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let sets = almost_locked_sets(board);
    for (number, b) in sets.iter().enumerate() {
        for a in sets[..number].iter().filter(|a| a.cells.meets(b.reach) && !a.cells.meets(b.cells))
        {
            let common = a.digits & b.digits;
            if common.len() < 2 {
                continue;
            }
            // The digits that cannot be in both sets.
            let is_restricted =
                |&x: &Digit| (a.cells & board.places(x)).is_within(b.seeing[x.index()]);
            let restricted: DigitSet = common.iter().filter(is_restricted).collect();
            if !restricted.is_empty() {
                report(board, finds, [a, b], restricted)?;
            }
        }
    }
    DONE
}

fn report<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    [a, b]: [&AlmostLocked<G>; 2],
    restricted: DigitSet,
) -> Flow {
    // With two restricted digits each set loses one, so both are locked.
    let is_double = restricted.len() > 1;
    let digits = if is_double { a.digits | b.digits } else { (a.digits & b.digits) - restricted };
    let removal = |digit: Digit| {
        let (p, q) = (a.seeing[digit.index()], b.seeing[digit.index()]);
        let seeing = if is_double && !restricted.contains(digit) { p | q } else { p & q };
        (digit, seeing & !(a.cells | b.cells))
    };
    finds.remove_each(board, digits.iter().map(removal), || {
        let [first, second] = [a, b].map(|set| {
            message!("als", cells = and(board.named(set.cells)), digits = and(set.digits))
        });
        let used = |digit: Digit| {
            let (cells, targets) = ((a.cells | b.cells) & board.places(digit), removal(digit).1);
            let (cells, names) = (or(board.named(cells)), board.targets(targets, digit));
            (!targets.is_empty()).then(|| message!("als-holds", digit, cells, targets = names))
        };
        let shared = and(restricted);
        let words = if is_double {
            message!("als_xz-double", first, second, shared)
        } else {
            let ending = Join::Clauses.of(digits.iter().filter_map(used));
            message!("als_xz", first, second, shared, ending)
        };
        let reason =
            Reason::new(words).colour(board, a.cells, a.digits).colour(board, b.cells, b.digits);
        restricted.iter().fold(reason, |reason, digit| {
            let [here, there] = [a, b].map(|set| board.candidates(set.cells, digit.into()));
            let pairs = here.iter().flat_map(|&from| there.iter().map(move |&to| (from, to)));
            pairs.fold(reason, |reason, (from, to)| reason.link(from, to, false))
        })
    })
}

/// Every almost locked set, smallest first.
fn almost_locked_sets<G: Geometry>(board: &Board<G>) -> Vec<AlmostLocked<G>> {
    // Past 9×9 there are too many large sets to pair up, and no person would find them.
    let most_cells = if board.size() <= 9 { board.size() - 1 } else { 4 };
    let mut sets = Vec::new();
    for (house, &all) in board.geometry.houses().iter().enumerate() {
        let members = board.geometry.members(house);
        let mut marks = Family::EMPTY;
        for (place, &cell) in members.iter().enumerate() {
            marks.add(place, board.marks(cell.into()).bits());
        }
        for count in (1..(all & board.open()).len()).take(most_cells) {
            let _ = marks.choose(count, count + 1, &mut |places, digits| {
                let (cells, digits) = (cells_at::<G>(members, places), DigitSet::from_bits(digits));
                if digits.len() > count && board.geometry.groups_around(cells).next() == Some(house)
                {
                    sets.push(AlmostLocked::new(board, cells, digits));
                }
                DONE
            });
        }
    }
    sets.order_by_key(|set| set.digits.len());
    sets
}

impl<G: Geometry> AlmostLocked<G> {
    fn new(board: &Board<G>, cells: G::Set, digits: DigitSet) -> Self {
        let mut seeing = vec![G::Set::EMPTY; board.size()];
        for digit in digits {
            let places = board.places(digit);
            seeing[digit.index()] = board.geometry.seeing_all(cells & places) & places;
        }
        let reach = seeing.iter().fold(G::Set::EMPTY, |reach, &cells| reach | cells);
        Self { cells, digits, seeing, reach }
    }
}
