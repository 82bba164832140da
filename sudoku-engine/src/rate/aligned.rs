//! Aligned pair and triple exclusion.

use super::board::{Board, Cells, PEERS, Step, bits, count, each, members, peers_in_order, table};

/// The digits that do not use up what is left of an excluder.
static SPARING: [u16; 512] = table!([0; 512], |left| match left.count_ones() {
    0 => 0,
    1 => !(left as u16),
    _ => !0,
});

/// A search for pairs or for triples, which skips what is as it was when it last found nothing.
pub(super) struct Aligned {
    size: usize,
    barren: [u16; 81],
}

impl Aligned {
    pub(super) fn new(size: usize) -> Self {
        Self { size, barren: [0; 81] }
    }

    pub(super) fn step(&mut self, board: &Board, rating: u8) -> Option<Step> {
        let (cells, small) = (board.cells(), board.cells_with_up_to(self.size));
        let differs = |cell: usize| Cells::from(cells[cell] != self.barren[cell]) << cell;
        let changed = (0..81).fold(0, |changed, cell| changed | differs(cell));
        let open = board.cells_with_up_to(9);
        let step = each(open).find_map(|second| {
            each(open & ((1 << second) - 1)).find_map(|first| {
                let (pair, excluders) =
                    (1 << first | 1 << second, PEERS[first] & PEERS[second] & small);
                if excluders & excluders.wrapping_sub(1) == 0 {
                    return None;
                }
                if self.size == 2 {
                    let is_fresh = (pair | excluders) & changed != 0;
                    return is_fresh
                        .then(|| exclude(board, first, second, None, excluders, rating))?;
                }
                let (mut once, mut twice, mut fresh, mut useful) = (0, 0, changed, 0);
                for excluder in each(excluders) {
                    twice |= once & PEERS[excluder];
                    once |= PEERS[excluder];
                    // The pair must be able to use up all of some excluder but one digit.
                    let [x, y] = [first, second].map(|base| cells[base] & cells[excluder]);
                    let used = count(x | y).min(usize::from(x != 0) + usize::from(y != 0));
                    useful |= if used + 1 < count(cells[excluder]) { 0 } else { PEERS[excluder] };
                    fresh |= if changed >> excluder & 1 == 0 { 0 } else { PEERS[excluder] };
                }
                let thirds =
                    twice & useful & small & !pair & if pair & changed == 0 { fresh } else { !0 };
                if thirds == 0 {
                    return None;
                }
                let later = peers_in_order(second, thirds & !PEERS[first]);
                peers_in_order(first, thirds).chain(later).find_map(|third| {
                    exclude(board, first, second, Some(third), excluders & PEERS[third], rating)
                })
            })
        });
        if step.is_none() {
            self.barren = *cells;
        }
        step
    }
}

/// Removes the candidates of the base cells that are in no way of filling them.
fn exclude(
    board: &Board,
    first: usize,
    second: usize,
    third: Option<usize>,
    excluders: Cells,
    rating: u8,
) -> Option<Step> {
    let cells = board.cells();
    let barred = |by: usize, digit: u16, cell: usize| digit * (PEERS[by] >> cell & 1) as u16;
    let digits = cells[first] | cells[second] | third.map_or(0, |third| cells[third]);
    let (mut sets, mut length) = ([0; 20], 0);
    for excluder in each(excluders) {
        sets[length] = cells[excluder];
        length += usize::from(cells[excluder] & !digits == 0);
    }
    if length == 0 {
        return None;
    }
    let mut kept = [0; 3];
    for x in bits(cells[first]).map(|digit| 1 << digit) {
        for y in bits(cells[second] & !barred(first, x, second)).map(|digit| 1 << digit) {
            // With no third cell, a digit that no excluder has stands in for it.
            let mut zs = third.map_or(1 << 9, |third| {
                cells[third] & !barred(first, x, third) & !barred(second, y, third)
            });
            for left in sets[..length].iter().map(|set| set & !(x | y)) {
                zs &= SPARING[usize::from(left) % 512];
            }
            let survives = u16::from(zs != 0);
            kept = [kept[0] | (x * survives), kept[1] | (y * survives), kept[2] | zs];
        }
    }
    let bases = || [first, second].into_iter().chain(third).zip(kept);
    let victims = bases().flat_map(|(cell, kept)| members(cell, cells[cell] & !kept));
    bases().any(|(cell, kept)| cells[cell] != kept).then(|| Step::removing(rating, victims))?
}
