//! Pointing, claiming, subsets and fish. Each is some base groups whose candidates all lie in as
//! many cover groups, which therefore lose the rest of theirs.

use super::board::{
    BOXES, Board, COLUMNS, Candidate, Group, HOUSES, ROWS, SCAN, SLOTS, Step, bits, count,
    digit_in, members, places_where,
};

/// The three cells of a box's row, or of a line in one box; and those of a box's column.
const RUN: u16 = 0b111;
const STACK: u16 = 0b100_1001;

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Intersection,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Lock {
    size: usize,
    base: [Group; 4],
    cover: [Group; 4],
}

impl Lock {
    fn new(base: impl Iterator<Item = Group>, cover: impl Iterator<Item = Group>) -> Self {
        base.zip(cover).fold(Self::default(), |mut lock, groups| {
            (lock.base[lock.size], lock.cover[lock.size]) = groups;
            lock.size += 1;
            lock
        })
    }

    pub(super) fn victims(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        let covered = self.cover[..self.size].iter().flat_map(|&at| members(at, board.0[at]));
        covered.filter(|&candidate| !is_in(candidate, &self.base[..self.size]))
    }

    /// The candidates that spoilt it on an `earlier` board.
    pub(super) fn spoilers(&self, earlier: &Board) -> impl Iterator<Item = Candidate> {
        let based = self.base[..self.size].iter().flat_map(|&at| members(at, earlier.0[at]));
        based.filter(|&candidate| !is_in(candidate, &self.cover[..self.size]))
    }
}

fn is_in(candidate: Candidate, groups: &[Group]) -> bool {
    SLOTS[usize::from(candidate)].iter().any(|&(group, _)| groups.contains(&group.into()))
}

impl Pattern {
    /// The first that removes something. Claiming rates 0.2 more than pointing.
    pub(super) fn step(self, board: &Board, rating: u8) -> Option<Step> {
        let lock = self.find(board, &mut Some)?;
        let is_claiming = matches!(self, Self::Intersection) && lock.base[0] >= digit_in(ROWS, 0);
        Step::removing(rating + 2 * u8::from(is_claiming), lock.victims(board))
    }

    /// Offers `take` each one that removes something, in order, until it returns one.
    pub(super) fn find(
        self,
        board: &Board,
        take: &mut dyn FnMut(Lock) -> Option<Lock>,
    ) -> Option<Lock> {
        match self {
            Self::Intersection => intersections(board, |found| {
                let [base, cover] =
                    [found.source, found.target].map(|at| digit_in(at, found.digit));
                take(Lock::new([base].into_iter(), [cover].into_iter()))
            }),
            Self::Naked(size) => SCAN.into_iter().find_map(|house| {
                productive(&board.by_cell(house), size, 2 * size, |places, digits| {
                    take(Lock::new(cells(house, places), digits_in(house, digits)))
                })
            }),
            Self::Hidden(size) => SCAN.into_iter().find_map(|house| {
                productive(board.by_digit(house), size, 2 * size + 1, |digits, places| {
                    take(Lock::new(digits_in(house, digits), cells(house, places)))
                })
            }),
            Self::Fish(size) => [(COLUMNS, ROWS), (ROWS, COLUMNS)].into_iter().find_map(|kinds| {
                fish(board, size, kinds).into_iter().find_map(|(_, lock)| take(lock))
            }),
        }
    }
}

fn cells(house: usize, places: u16) -> impl Iterator<Item = Group> {
    bits(places).map(move |at| HOUSES[house][at].into())
}

fn digits_in(house: usize, digits: u16) -> impl Iterator<Item = Group> {
    bits(digits).map(move |digit| digit_in(house, digit))
}

/// The fish with one kind of base line, by their set of lines and then their digit.
fn fish(board: &Board, size: usize, (base, cover): (usize, usize)) -> Vec<(u16, Lock)> {
    let mut found = Vec::new();
    for digit in 0..9 {
        let lines = |first: usize, set| bits(set).map(move |line| digit_in(first + line, digit));
        let places = std::array::from_fn(|line| board.0[digit_in(base + line, digit)]);
        productive(&places, size, 2 * size, |set, crossing| {
            found.push((set, Lock::new(lines(base, set), lines(cover, crossing))));
            None
        });
    }
    found.sort_by_key(|&(set, _)| set);
    found
}

/// The locked sets of `masks` that take something from another mask.
fn productive(
    masks: &[u16; 9],
    size: usize,
    least_open: usize,
    mut take: impl FnMut(u16, u16) -> Option<Lock>,
) -> Option<Lock> {
    Subsets::locked(masks, size, least_open)?.find(&mut |set, union| {
        (places_where(masks, |mask| mask & union != 0) != set).then(|| take(set, union))?
    })
}

/// The ways to choose `size` of the masks `among` nine, which with `seed` have `width` bits in all.
#[derive(Clone, Copy)]
pub(super) struct Subsets<'a> {
    pub(super) masks: &'a [u16; 9],
    pub(super) among: u16,
    pub(super) size: usize,
    pub(super) seed: u16,
    pub(super) width: usize,
}

impl<'a> Subsets<'a> {
    /// Those as wide as they are many, if at least `least_open` of the masks are not empty.
    pub(super) fn locked(masks: &'a [u16; 9], size: usize, least_open: usize) -> Option<Self> {
        if count(masks.iter().fold(0, |open, mask| open | mask)) < least_open {
            return None;
        }
        let among = places_where(masks, |mask| (2..=size).contains(&count(mask)));
        (count(among) >= size).then_some(Self { masks, among, size, seed: 0, width: size })
    }

    /// Offers `take` each set and its union, in increasing order of the set's bit mask.
    pub(super) fn find<T>(self, take: &mut impl FnMut(u16, u16) -> Option<T>) -> Option<T> {
        self.extend(0, take)
    }

    fn extend<T>(self, set: u16, take: &mut impl FnMut(u16, u16) -> Option<T>) -> Option<T> {
        if self.size == 0 {
            return (count(self.seed) == self.width).then(|| take(set, self.seed))?;
        }
        bits(self.among).skip(self.size - 1).find_map(|top| {
            let (among, seed) = (self.among & ((1 << top) - 1), self.seed | self.masks[top]);
            let rest = Self { among, seed, size: self.size - 1, ..self };
            (count(seed) <= self.width).then(|| rest.extend(set | 1 << top, take))?
        })
    }
}

/// A digit whose two or more places in one house all lie in another, which has more.
pub(super) struct Intersection {
    source: usize,
    target: usize,
    digit: usize,
}

impl Intersection {
    pub(super) fn is_pointing(&self) -> bool {
        self.source < ROWS
    }

    /// The digit in the other two houses of the source's kind that cross the target, and the places
    /// at which they do.
    pub(super) fn neighbours(&self) -> impl Iterator<Item = (Group, u16)> {
        let others = (0..3).map(|at| crossing(self.target, self.source / 9 * 9, at).0);
        let crossed = shared(self.source, self.target);
        others.filter(|&at| at != self.source).map(move |at| (digit_in(at, self.digit), crossed))
    }
}

/// One of the three houses of a `kind` that cross `house`, and the places of `house` in it.
fn crossing(house: usize, kind: usize, at: usize) -> (usize, u16) {
    let number = house % 9;
    match (house - number, kind) {
        (BOXES, ROWS) => (ROWS + number / 3 * 3 + at, RUN << (3 * at)),
        (BOXES, _) => (COLUMNS + number % 3 * 3 + at, STACK << at),
        (ROWS, _) => (number / 3 * 3 + at, RUN << (3 * at)),
        _ => (number / 3 + 3 * at, RUN << (3 * at)),
    }
}

/// The places of `house` in `other`, where one is a box and the other a line through it.
fn shared(house: usize, other: usize) -> u16 {
    let at = if house >= COLUMNS { other / 3 } else { other % 3 };
    crossing(house, other / 9 * 9, at).1
}

pub(super) fn intersections<T>(
    board: &Board,
    mut take: impl FnMut(Intersection) -> Option<T>,
) -> Option<T> {
    for (sources, targets) in [(BOXES, COLUMNS), (BOXES, ROWS), (COLUMNS, BOXES), (ROWS, BOXES)] {
        for source in sources..sources + 9 {
            for at in 0..3 {
                let (target, inside) = crossing(source, targets, at);
                let (own, others) = (board.by_digit(source), board.by_digit(target));
                let outside = !shared(target, source);
                let fits = |digit: usize| {
                    let has_two = own[digit] & own[digit].wrapping_sub(1) != 0;
                    has_two & (own[digit] & !inside == 0) & (others[digit] & outside != 0)
                };
                if (0..9).fold(false, |any, digit| any | fits(digit)) {
                    let mut digits = (0..9).filter(|&digit| fits(digit));
                    let found =
                        digits.find_map(|digit| take(Intersection { source, target, digit }));
                    if found.is_some() {
                        return found;
                    }
                }
            }
        }
    }
    None
}
