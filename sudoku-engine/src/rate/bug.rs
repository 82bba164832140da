//! The bivalue universal grave.

use super::board::{
    Board, Cells, GROUPS, Step, bits, cell_and_digit, cells_at, count, each, houses_holding,
    is_single, members, places_in, places_where, seeing_all,
};
use super::locks::Subsets;

pub(super) fn bug(board: &Board) -> Option<Step> {
    let grave = without_extras(board)?;
    let has_extras = |&cell: &usize| board.0[cell] != grave.0[cell];
    let cells: Cells = (0..81).filter(has_extras).fold(0, |cells, cell| cells | 1 << cell);
    let extras = each(cells).fold(0, |extras, cell| extras | board.0[cell] & !grave.0[cell]);
    if cells.count_ones() <= 1 {
        return Step::removing(56, board.within(cells, !extras));
    }
    let type_2 = || Step::removing(57, board.within(seeing_all(cells), extras));
    let type_4 = || {
        let shared = each(cells).fold(!extras, |shared, cell| shared & board.0[cell]);
        let fits = cells.count_ones() == 2 && houses_holding(cells).next().is_some();
        (fits && is_single(shared)).then(|| Step::removing(57, grave.within(cells, !shared)))?
    };
    if is_single(extras) {
        return type_2().or_else(type_4);
    }
    type_4().or_else(|| houses_holding(cells).find_map(|house| type_3(board, house, cells, extras)))
}

/// The board less its extra candidates, if every group then has two places or none.
fn without_extras(board: &Board) -> Option<Board> {
    let is_even = |places: u16| matches!(count(places), 0 | 2);
    let mut grave = board.clone();
    for group in (81..GROUPS).filter(|&group| !is_even(board.0[group])) {
        let is_large = |&candidate: &u16| count(board.0[cell_and_digit(candidate).0]) > 2;
        let mut large = members(group, board.0[group]).filter(is_large);
        if let (extra, None) = (large.next()?, large.next()) {
            grave.remove(extra);
        }
    }
    let keeps_cells = (0..81).all(|cell| (board.0[cell] == 0) == (grave.0[cell] == 0));
    (keeps_cells && grave.0.into_iter().all(is_even)).then_some(grave)
}

/// The `cells` with extras, as one, make a naked set with others.
fn type_3(board: &Board, house: usize, cells: Cells, extras: u16) -> Option<Step> {
    let digits = board.by_cell(house);
    let among = places_where(&digits, |digits| digits != 0) & !places_in(house, cells);
    (2..=6).find_map(|size| {
        let sets = Subsets { masks: &digits, among, size: size - 1, seed: extras, width: size };
        sets.find(&mut |set, union| {
            let shows_all = bits(set).fold(0, |shown, at| shown | digits[at]) == union;
            let rest = cells_at(house, among & !set);
            shows_all.then(|| Step::removing(56 + size as u8, board.within(rest, union)))?
        })
    })
}
