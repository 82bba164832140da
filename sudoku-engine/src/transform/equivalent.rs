//! A puzzle in disguise: its lines shuffled, its grid turned and its digits renamed, as far as its
//! rules allow.

use crate::Seed;
use crate::board::{
    Cage, CageTarget, Cell, CellSet, Digit, Grid, House, HouseKind, Limit, Puzzle, RuleKind, Rules,
    Variant,
};
use crate::random::Random;

impl Puzzle {
    /// Equivalent number `index` of `seed`: a puzzle of the same variant that looks different and
    /// is solved by the same reasoning. The same arguments give the same puzzle for good.
    ///
    /// Only moves that keep the rules are used, and regions, cages and marks move with their cells.
    /// Every equivalent of a classic puzzle is equally likely.
    pub fn random_equivalent(&self, seed: Seed, index: u64) -> Self {
        let (variant, random) = (self.variant(), &mut Random::new(seed, index));
        let (rows, columns) = shuffled_lines(variant, random);
        let mut disguise = Disguise { rows, columns, turn: 0, digits: renamed(variant, random) };
        let mut turns = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut turns);
        let rules = turns.into_iter().find_map(|turn| {
            disguise.turn = turn;
            disguise.rules(self.rules())
        });
        let rules = rules.expect("not turning at all keeps every rule");
        Self::from_valid(rules, disguise.grid(self.givens()))
    }
}

/// The turns and mirror images of `puzzle` that keep its rules, itself among them. Each comes with
/// its digits reversed too, if the rules allow that.
pub(super) fn turned_copies(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let orders = if is_reversible(puzzle.variant()) { 2 } else { 1 };
    (0..8 * orders).filter_map(|way| {
        let (lines, mut digits) = (in_order(puzzle.side()), in_order(puzzle.size()));
        if way >= 8 {
            digits.reverse();
        }
        let disguise = Disguise { rows: lines.clone(), columns: lines, turn: way % 8, digits };
        Some(Puzzle::from_valid(disguise.rules(puzzle.rules())?, disguise.grid(puzzle.givens())))
    })
}

/// Where each cell goes, and what each digit becomes.
struct Disguise {
    rows: Vec<u8>,
    columns: Vec<u8>,
    /// See [`Cell::turned`].
    turn: u8,
    digits: Vec<u8>,
}

impl Disguise {
    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        Cell::new(self.rows[row], self.columns[column]).turned(self.turn, self.rows.len())
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    fn grid(&self, grid: &Grid) -> Grid {
        let mut moved = Grid::empty(grid.size());
        for (cell, digit) in grid.digits() {
            moved.values_mut()[self.cell(cell).index(grid.size())] = self.digit(digit).get();
        }
        moved
    }

    /// The moved rules, or `None` if they are no longer of their variant.
    fn rules(&self, rules: &Rules) -> Option<Rules> {
        let (variant, size) = (rules.variant(), rules.size());
        if let Some(shape) = variant.box_shape().filter(|_| variant.is_plain()) {
            return (self.turn & 4 == 0 || shape.rows() == shape.columns()).then(|| rules.clone());
        }
        let mut layout = Rules::builder(variant);
        for house in rules.houses() {
            let cells = house.cells().iter().map(|cell| self.cell(cell));
            match house.kind() {
                HouseKind::Row | HouseKind::Column if variant.has_grids() => {
                    let cells: CellSet = cells.collect();
                    rules.houses().iter().find(|other| *other.cells() == cells)?;
                }
                HouseKind::Row | HouseKind::Column | HouseKind::Region => {}
                _ if rules.is_house_of_clue(house) => {}
                HouseKind::Extra => layout = layout.house(cells),
                kind => {
                    let cells: CellSet = cells.collect();
                    let same = |other: &&House| other.kind() == kind && *other.cells() == cells;
                    rules.houses().iter().find(same)?;
                }
            }
        }
        if variant.has(RuleKind::Jigsaw) {
            let mut regions = vec![0; size * size];
            for (cell, &region) in rules.cells().zip(rules.regions()) {
                regions[self.cell(cell).index(size)] = region;
            }
            layout = layout.regions(regions);
        }
        for cage in rules.cages() {
            layout = layout.cage(self.cage(cage));
        }
        for &(a, b) in rules.consecutive_marks() {
            layout = layout.consecutive(self.cell(a), self.cell(b));
        }
        for &(cell, limit) in rules.limits() {
            layout = layout.limit(self.cell(cell), self.limit(limit));
        }
        if let Some(top_left) =
            rules.magic_cells().into_iter().flatten().map(|c| self.cell(c)).min()
        {
            layout = layout.magic_square(top_left);
        }
        for clue in rules.clues() {
            let moved = clue.moved(&|cell| self.cell(cell));
            layout = layout.clue((self.turn == 0 || moved.survives_turning()).then_some(moved)?);
        }
        layout.build().ok().filter(|moved| moved.variant() == variant)
    }

    fn cage(&self, cage: &Cage) -> Cage {
        // Beside sums, the digits are either left alone or reversed.
        let target = match cage.target() {
            CageTarget::Sum(sum) if self.digits[0] != 0 => {
                CageTarget::Sum((cage.cells().len() * (self.digits.len() + 1)) as u32 - sum)
            }
            target => target,
        };
        Cage::new(cage.cells().iter().map(|&cell| self.cell(cell)), target)
    }

    fn limit(&self, limit: Limit) -> Limit {
        let swaps_parity = self.digits[0] % 2 == 1;
        match limit {
            Limit::Odd if swaps_parity => Limit::Even,
            Limit::Even if swaps_parity => Limit::Odd,
            Limit::Digits(digits) => Limit::Digits(digits.iter().map(|d| self.digit(d)).collect()),
            limit => limit,
        }
    }
}

fn in_order(count: usize) -> Vec<u8> {
    (0..count as u8).collect()
}

/// A new place for each row and for each column.
fn shuffled_lines(variant: Variant, random: &mut Random) -> (Vec<u8>, Vec<u8>) {
    use RuleKind::{ColourGroups, Diagonal, OddEven, PencilMarks, Segments};

    // Any other rule is drawn as a shape, which shuffling would tear apart.
    let rigid = !variant.has_only(&[Diagonal, ColourGroups, OddEven, PencilMarks, Segments]);
    let order =
        LineOrder { mirrored: variant.has(Diagonal), bands_alike: variant.has(ColourGroups) };
    match variant.box_shape().filter(|_| !rigid).map(|shape| (shape.rows(), shape.columns())) {
        Some((rows, columns)) if !order.mirrored => {
            (order.draw(columns, rows, random), order.draw(rows, columns, random))
        }
        Some((rows, columns)) if rows == columns => {
            let lines = order.draw(rows, rows, random);
            (lines.clone(), lines)
        }
        _ => (in_order(variant.side()), in_order(variant.side())),
    }
}

/// What an order of lines must keep, besides the bands.
struct LineOrder {
    /// Opposite lines stay opposite, as the diagonals need.
    mirrored: bool,
    /// Every band is ordered in the same way, as colour groups need.
    bands_alike: bool,
}

impl LineOrder {
    fn draw(&self, bands: usize, width: usize, random: &mut Random) -> Vec<u8> {
        let size = bands * width;
        let band_places = shuffled(bands, self.mirrored, random);
        let mut places = Vec::with_capacity(size);
        let mut within = Vec::new();
        for (band, &place) in band_places.iter().enumerate() {
            if band == 0 || !self.bands_alike {
                let own_opposite = self.bands_alike || 2 * band + 1 == bands;
                within = shuffled(width, self.mirrored && own_opposite, random);
            }
            places.extend(within.iter().map(|line| place * width as u8 + line));
        }
        if self.mirrored {
            (0..size / 2).for_each(|line| places[size - 1 - line] = size as u8 - 1 - places[line]);
        }
        places
    }
}

/// A new place for each of `count` things. If `mirrored`, opposite things stay opposite.
fn shuffled(count: usize, mirrored: bool, random: &mut Random) -> Vec<u8> {
    let mut places = in_order(count);
    if !mirrored {
        random.shuffle(&mut places);
        return places;
    }
    random.shuffle(&mut places[..count / 2]);
    for near in 0..count / 2 {
        let far = count - 1 - near;
        places[far] = count as u8 - 1 - places[near];
        if random.below(2) == 1 {
            places.swap(near, far);
        }
    }
    places
}

/// Whether the rules of `variant` are blind to which digit is which, but for those `apart`.
fn is_blind(variant: Variant, apart: &[RuleKind]) -> bool {
    use RuleKind::*;
    let blind = [Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses, PencilMarks];
    variant.on_one_grid().has_only(&[&blind, apart].concat())
}

/// Whether the digits can run the other way, from the greatest to 1.
fn is_reversible(variant: Variant) -> bool {
    use RuleKind::*;
    is_blind(variant, &[OddEven, Killer, Consecutive, MagicSquare])
}

/// A new index for each digit.
fn renamed(variant: Variant, random: &mut Random) -> Vec<u8> {
    let mut digits = in_order(variant.size());
    if is_blind(variant, &[]) {
        random.shuffle(&mut digits);
    } else if is_blind(variant, &[RuleKind::OddEven]) {
        for last in (2..digits.len()).rev() {
            digits.swap(last, last % 2 + 2 * random.below(last / 2 + 1));
        }
    } else if is_reversible(variant) && random.below(2) == 1 {
        digits.reverse();
    }
    digits
}
