use super::board::{Board, PEERS, Step, count, each, is_single, peers_in_order};

/// An XY-wing, whose pivot has two candidates, or an XYZ-wing, whose pivot has three.
pub(super) fn wing(board: &Board, pivot_size: usize, rating: u8) -> Option<Step> {
    let (cells, pairs) = (board.cells(), board.cells_with_up_to(2));
    (0..81).filter(|&pivot| count(cells[pivot]) == pivot_size).find_map(|pivot| {
        let fits = |&cell: &usize| count(cells[cell] | cells[pivot]) == 3;
        let pincers = each(pairs & PEERS[pivot]).filter(fits).fold(0, |set, cell| set | 1 << cell);
        peers_in_order(pivot, pincers).find_map(|first| {
            peers_in_order(pivot, pincers).find_map(|second| {
                let (shared, both) = (cells[first] & cells[second], cells[first] | cells[second]);
                let is_wing = is_single(shared)
                    && cells[pivot] == if pivot_size == 2 { both & !shared } else { both };
                let near = if pivot_size == 2 { !0 } else { PEERS[pivot] };
                let seeing = PEERS[first] & PEERS[second] & near;
                is_wing.then(|| Step::removing(rating, board.within(seeing, shared)))?
            })
        })
    })
}
