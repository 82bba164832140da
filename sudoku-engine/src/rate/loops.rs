//! Unique rectangles and loops.

use super::board::{
    Board, Candidate, Cells, Step, bits, cells_at, cells_of, count, each, houses_holding,
    houses_of, is_single, lowest, places_in, places_where, seeing_all,
};
use super::locks::Subsets;

/// The step of the lowest rating and then the lowest type.
pub(super) fn unique_loop(board: &Board) -> Option<Step> {
    let places: [Cells; 9] = std::array::from_fn(|digit| board.places(digit));
    let mut best = None;
    for start in each(board.cells_with_up_to(2)) {
        let pair = board.0[start];
        let holders = bits(pair).fold(!0, |holders, digit| holders & places[digit]);
        let viable = viable(holders, start);
        if viable == 0 {
            continue;
        }
        let mut walk = Walk { board, start, pair, holders, viable, best };
        walk.visit(start, None, Path::default());
        best = walk.best;
    }
    best.map(|(_, step)| step)
}

/// The cells that have another of `cells` in each of their houses, or none if `start` does not.
fn viable(mut cells: Cells, start: usize) -> Cells {
    loop {
        let is_paired = |cell: usize| {
            houses_of(cell).into_iter().all(|house| cells & cells_of(house) != 1 << cell)
        };
        if !is_paired(start) {
            return 0;
        }
        match each(cells).fold(0, |alone, cell| alone | Cells::from(!is_paired(cell)) << cell) {
            0 => return cells,
            alone => cells &= !alone,
        }
    }
}

struct Walk<'a> {
    board: &'a Board,
    start: usize,
    pair: u16,
    /// The cells that have both digits of the pair.
    holders: Cells,
    /// Those of them that a loop could pass through.
    viable: Cells,
    /// A step and its type.
    best: Option<(u8, Step)>,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: Cells,
    length: usize,
    /// The houses of its even-numbered cells, and of its odd-numbered ones.
    houses: [u32; 2],
    with_extras: Cells,
    /// The extra digits of its cells, and of those tried before them at each fork.
    extras_seen: u16,
}

impl Walk<'_> {
    fn visit(&mut self, cell: usize, came_by: Option<usize>, mut path: Path) {
        let houses = houses_of(cell);
        let touched = houses.iter().fold(0, |set, house| set | 1 << house);
        if path.houses[path.length % 2] & touched != 0 || self.viable >> cell & 1 == 0 {
            return;
        }
        path.houses[path.length % 2] |= touched;
        path.cells |= 1 << cell;
        path.length += 1;
        for house in houses.into_iter().filter(|&house| Some(house) != came_by) {
            for next in each(cells_of(house) & self.holders) {
                if next == self.start && path.length >= 4 {
                    if path.houses[0] == path.houses[1] {
                        self.close(&path);
                    }
                } else if path.cells >> next & 1 == 0 {
                    let extras = self.board.0[next] & !self.pair;
                    path.extras_seen |= extras;
                    if extras == 0
                        || is_single(path.extras_seen)
                        || path.with_extras.count_ones() < 2
                    {
                        let with_extras = path.with_extras | Cells::from(extras != 0) << next;
                        self.visit(next, Some(house), Path { with_extras, ..path });
                    }
                }
            }
        }
    }

    fn close(&mut self, path: &Path) {
        let base = if path.length >= 10 { 50 } else { 43 + path.length as u8 / 2 };
        let (board, pair, roof) = (self.board, self.pair, path.with_extras);
        let extras = each(roof).fold(0, |extras, cell| extras | board.0[cell]) & !pair;
        if roof.count_ones() == 1 {
            return self.offer(base, 1, board.within(roof, pair));
        }
        if is_single(extras) {
            self.offer(base, 2, board.within(seeing_all(roof), extras));
        }
        if roof.count_ones() != 2 {
            return;
        }
        for size in (count(extras)..=7).filter(|_| !is_single(extras)) {
            for house in houses_holding(roof) {
                self.sets(base, house, roof, extras, size);
            }
        }
        let is_locked = |&digit: &usize| {
            houses_holding(roof).any(|house| count(board.by_digit(house)[digit]) == 2)
        };
        if let Some(digit) = bits(pair).find(is_locked) {
            self.offer(base, 4, board.within(roof, pair & !(1 << digit)));
        }
    }

    /// Type 3: the two cells of the `roof`, as one, are part of a naked or a hidden set.
    fn sets(&mut self, base: u8, house: usize, roof: Cells, extras: u16, size: usize) {
        let (board, pair, own) = (self.board, self.pair, places_in(house, roof));
        let (digits, places) = (board.by_cell(house), board.by_digit(house));
        let open = places_where(&digits, |digits| digits != 0);
        if count(open) >= 2 * size {
            let shared = bits(own).fold(extras, |shared, at| shared & digits[at]);
            let among = open & !own;
            let sets = Subsets { masks: &digits, among, size: size - 1, seed: extras, width: size };
            sets.find(&mut |set, union| {
                if bits(set).fold(shared, |shown, at| shown | digits[at]) == union {
                    let rest = cells_at(house, among & !set);
                    self.offer(base + size as u8 - 1, 3, board.within(rest, union));
                }
                None::<()>
            });
        }
        if count(open) > 2 * size {
            let among = places_where(places, |places| places != 0) & !(pair | extras);
            let seed = places[lowest(pair)] | places[lowest(pair & (pair - 1))];
            let sets = Subsets { masks: places, among, size: size - 2, seed, width: size + 1 };
            sets.find(&mut |set, union| {
                let others = cells_at(house, union & !own);
                self.offer(base + size as u8 - 2, 3, board.within(others, !(set | pair)));
                None::<()>
            });
        }
    }

    fn offer(&mut self, rating: u8, kind: u8, victims: impl Iterator<Item = Candidate>) {
        if self.best.as_ref().is_none_or(|(best, step)| (rating, kind) < (step.rating, *best))
            && let Some(step) = Step::removing(rating, victims)
        {
            self.best = Some((kind, step));
        }
    }
}
