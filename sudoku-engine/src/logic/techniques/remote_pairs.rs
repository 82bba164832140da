//! A chain of cells with the same two candidates, which alternate along it.

use crate::logic::board::Board;
use crate::logic::finds::{Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{and, message, or};

pub(super) fn find<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    let [_, pairs, _] = board.cells_by_count();
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for start in pairs.cells() {
        let alike = board.marks(start).iter().fold(pairs, |alike, d| alike & board.places(d));
        if alike.len() >= 4 {
            let is_remote = |path: &Vec<usize>| {
                path.len() >= 4 && path.len().is_multiple_of(2) && path.last() > path.first()
            };
            chains.extend(shortest_paths(board, start, alike).into_iter().filter(is_remote));
        }
    }
    chains.order_by_key(Vec::len);
    chains.iter().try_for_each(|chain| report(board, finds, chain))
}

/// A shortest path from `start` to each of the cells that it can reach `among` these.
fn shortest_paths<G: Geometry>(board: &Board<G>, start: usize, among: G::Set) -> Vec<Vec<usize>> {
    let (mut paths, mut unseen) = (vec![vec![start]], among.without(start));
    let mut next = 0;
    while let Some(path) = paths.get(next).cloned() {
        let onward = board.geometry.peers(path[path.len() - 1]) & unseen;
        paths.extend(onward.cells().map(|cell| [&path[..], &[cell]].concat()));
        unseen &= !onward;
        next += 1;
    }
    paths
}

fn report<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>, chain: &[usize]) -> Flow {
    let digits = board.marks(chain[0]);
    let sides = [0, 1].map(|side| G::Set::of(chain.iter().copied().skip(side).step_by(2)));
    let [even, odd] = sides.map(|side| board.geometry.seeing_any(side));
    let targets = even & odd & !(sides[0] | sides[1]);
    finds.remove(board, digits, targets, || {
        let cells = and(chain.iter().map(|&cell| board.cell(cell)));
        let targets = board.targets(targets, digits);
        let reason = Reason::new(message!("remote_pair", cells, digits = or(digits), targets))
            .colour(board, sides[0], digits)
            .colour(board, sides[1], digits);
        let links = chain.windows(2).zip(digits.iter().cycle());
        links.fold(reason, |reason, (ends, digit)| {
            reason.link(board.candidate(ends[0], digit), board.candidate(ends[1], digit), true)
        })
    })
}
