//! The search for a classic grid's smallest equivalent.
//!
//! The answer is built a row at a time, from every [`Arrangement`] that gives the smallest rows so
//! far. Columns that have been blank in all those rows are interchangeable, so their order is left
//! open until a digit settles it. That keeps the arrangements of a real puzzle to a few dozen.

/// The most arrangements held for one row before they are followed to the end. It bounds memory on
/// grids so regular that most arrangements tie.
const BACKLOG: usize = 2048;

/// The orders of three columns. The first two move only the first two columns.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

type Line = [u8; 9];

/// A row of the answer, four bits to a cell, so that rows compare as numbers.
type Key = u64;

/// The smallest equivalent of `grid`, whose values are at most 9.
pub(super) fn minlex(grid: &[u8; 81]) -> [u8; 81] {
    use std::array::from_fn;

    let mut search = Search {
        sides: [
            from_fn(|row| from_fn(|column| grid[row * 9 + column])),
            from_fn(|column| from_fn(|row| grid[row * 9 + column])),
        ],
        best: [Key::MAX; 9],
    };
    search.extend(0, &[Arrangement::start(0), Arrangement::start(1)]);
    from_fn(|index| (search.best[index / 9] >> (32 - index % 9 * 4) & 0xf) as u8)
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of its first columns have been blank so far, and so may still change places.
    open: u8,
}

impl Stack {
    /// Whether the whole stack may still change places with another.
    fn is_open(self) -> bool {
        self.open == 3
    }

    fn values(self, line: &Line) -> [u8; 3] {
        self.columns.map(|column| line[usize::from(column)])
    }

    /// The stack with its open columns in `order`, unless that puts a blank of `line` after a
    /// digit, or only swaps two blanks.
    fn settled(self, order: [usize; 3], line: &Line) -> Option<Self> {
        let columns = order.map(|place| self.columns[place]);
        let values = Self { columns, ..self }.values(line);
        let mut open = 0;
        for place in (0..usize::from(self.open)).filter(|&place| values[place] == 0) {
            if place != open || place > 0 && order[place] < order[place - 1] {
                return None;
            }
            open += 1;
        }
        Some(Self { columns, open: open as u8 })
    }
}

/// The choices that lead to the first rows of the answer.
#[derive(Clone, Copy)]
struct Arrangement {
    /// 1 if the grid is transposed.
    side: u8,
    /// A bit for each of the grid's rows that has been used.
    used: u16,
    last_row: u8,
    stacks: [Stack; 3],
    /// Each digit's new name, or 0 until it is first met.
    labels: [u8; 10],
    labelled: u8,
}

impl Arrangement {
    fn start(side: u8) -> Self {
        let stacks = [0, 3, 6].map(|left| Stack { columns: [left, left + 1, left + 2], open: 3 });
        Self { side, used: 0, last_row: 0, stacks, labels: [0; 10], labelled: 0 }
    }

    /// The rows that may come next: the rest of this band, or any row once a band is finished.
    fn next_rows(&self, depth: usize) -> impl Iterator<Item = usize> + use<> {
        let (band, used) = (usize::from(self.last_row) / 3 * 3, self.used);
        let rows = if depth.is_multiple_of(3) { 0..9 } else { band..band + 3 };
        rows.filter(move |row| used >> row & 1 == 0)
    }

    fn label(&mut self, value: u8) -> Key {
        let label = &mut self.labels[usize::from(value)];
        if value != 0 && *label == 0 {
            self.labelled += 1;
            *label = self.labelled;
        }
        Key::from(*label)
    }
}

struct Search {
    /// The grid's rows, and its columns.
    sides: [[Line; 9]; 2],
    best: [Key; 9],
}

/// The arrangements that give the smallest row found at one depth.
struct Ties {
    key: Key,
    arrangements: Vec<Arrangement>,
}

impl Search {
    /// Follows `arrangements`, which all give the best rows above `depth`, to the last row.
    fn extend(&mut self, depth: usize, arrangements: &[Arrangement]) {
        if depth == 9 {
            return;
        }
        let mut ties = Ties { key: self.best[depth], arrangements: Vec::with_capacity(32) };
        for arrangement in arrangements {
            let lines = &self.sides[usize::from(arrangement.side)];
            for row in arrangement.next_rows(depth) {
                let unused_twin =
                    |other: usize| arrangement.used >> other & 1 == 0 && lines[other] == lines[row];
                if !(row / 3 * 3..row).any(unused_twin) {
                    let used = arrangement.used | 1 << row;
                    let next = Arrangement { used, last_row: row as u8, ..*arrangement };
                    ties.place(&next, &lines[row], 0, 0);
                }
            }
            if ties.arrangements.len() >= BACKLOG {
                self.follow(depth, &mut ties);
            }
        }
        self.follow(depth, &mut ties);
    }

    fn follow(&mut self, depth: usize, ties: &mut Ties) {
        if ties.key < self.best[depth] {
            self.best[depth..].fill(Key::MAX);
            self.best[depth] = ties.key;
        }
        if !ties.arrangements.is_empty() {
            self.extend(depth + 1, &ties.arrangements);
            ties.arrangements.clear();
        }
    }
}

impl Ties {
    /// Tries each way to fill the stacks from `place` on with `line`. `key` has those before it.
    fn place(&mut self, arrangement: &Arrangement, line: &Line, place: usize, key: Key) {
        let stacks = &arrangement.stacks;
        let rivals = place..place + stacks[place..].iter().filter(|s| s.is_open()).count().max(1);
        let blank = rivals.clone().find(|&rival| stacks[rival].values(line) == [0; 3]);
        for rival in blank.map_or(rivals, |rival| rival..rival + 1) {
            let stack = stacks[rival];
            let orders = &ORDERS[..[1, 1, 2, 6][usize::from(stack.open)]];
            for settled in orders.iter().filter_map(|&order| stack.settled(order, line)) {
                let mut next = *arrangement;
                next.stacks[rival] = stacks[place];
                next.stacks[place] = settled;
                let values = settled.values(line);
                let key = values.into_iter().fold(key, |key, value| key << 4 | next.label(value));
                if key > self.key >> (12 * (2 - place)) {
                    continue;
                }
                if place < 2 {
                    self.place(&next, line, place + 1, key);
                } else {
                    self.keep(next, key);
                }
            }
        }
    }

    fn keep(&mut self, arrangement: Arrangement, key: Key) {
        if key < self.key {
            self.key = key;
            self.arrangements.clear();
        }
        self.arrangements.push(arrangement);
    }
}
