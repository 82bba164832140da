//! The proof behind the most givens that a classic puzzle above Easy can have: a search of every
//! way for singles to stick with few empty cells.
//!
//! Where they stick, a house has no empty cell or at least two, and so has a digit. Eleven cells
//! therefore reach at most five rows, five columns and five digits.

const MOST_EMPTY: usize = 11;

/// Some empty cells, each as its row, column and box, and the digits of the solution there.
#[derive(Default)]
struct Stall {
    houses: Vec<[usize; 3]>,
    digits: Vec<u8>,
    /// The digits that each house lacks.
    missing: [u8; 27],
    /// The cells, rows and columns of each stall that was found.
    found: Vec<[usize; 3]>,
}

impl Stall {
    fn choose_cells(&mut self, rows: &[usize], columns: &[usize], row_count: usize) {
        let Some((&row, later)) = rows.split_first() else {
            let count = |house| self.houses.iter().filter(|of| of.contains(&house)).count();
            if columns.iter().all(|column| count(9 + column) > 1)
                && (18..27).all(|it| count(it) != 1)
            {
                self.choose_digits(0, [self.houses.len(), row_count, columns.len()]);
            }
            return;
        };
        let before = self.houses.len();
        for chosen in (0..1u32 << columns.len()).filter(|chosen| chosen.count_ones() > 1) {
            if before + chosen.count_ones() as usize + 2 * later.len() <= MOST_EMPTY {
                let columns_here = (0..).zip(columns).filter(|(bit, _)| chosen >> bit & 1 == 1);
                let houses = |(_, column)| [row, 9 + column, 18 + row / 3 * 3 + column / 3];
                self.houses.extend(columns_here.map(|(bit, &column)| houses((bit, column))));
                self.choose_cells(later, columns, row_count);
                self.houses.truncate(before);
            }
        }
    }

    /// Digits are named in the order in which they first appear.
    fn choose_digits(&mut self, used: usize, shape: [usize; 3]) {
        let Some(&houses) = self.houses.get(self.digits.len()) else {
            if !self.has_single() && self.solutions(0, self.missing) == 1 {
                self.found.push(shape);
            }
            return;
        };
        for index in 0..(used + 1).min(self.houses.len() / 2) {
            let digit = 1 << index;
            if houses.iter().all(|&house| self.missing[house] & digit == 0) {
                houses.iter().for_each(|&house| self.missing[house] ^= digit);
                self.digits.push(digit);
                self.choose_digits(used.max(index + 1), shape);
                self.digits.pop();
                houses.iter().for_each(|&house| self.missing[house] ^= digit);
            }
        }
    }

    fn has_single(&self) -> bool {
        let candidates = |&houses: &[usize; 3]| common(&self.missing, houses);
        let places = |house, digit: u8| {
            self.houses
                .iter()
                .filter(|of| of.contains(house) && candidates(of) & digit != 0)
                .count()
        };
        self.houses.iter().any(|houses| candidates(houses).is_power_of_two())
            || (self.houses.iter().zip(&self.digits))
                .any(|(houses, &digit)| houses.iter().any(|house| places(house, digit) == 1))
    }

    fn solutions(&self, cell: usize, missing: [u8; 27]) -> usize {
        let Some(&houses) = self.houses.get(cell) else { return 1 };
        let digits =
            (0..8).map(|index| 1 << index).filter(|digit| common(&missing, houses) & digit != 0);
        let after = |digit: u8| {
            let mut missing = missing;
            houses.iter().for_each(|&house| missing[house] ^= digit);
            self.solutions(cell + 1, missing)
        };
        digits.map(after).sum()
    }
}

fn common(missing: &[u8; 27], [row, column, block]: [usize; 3]) -> u8 {
    missing[row] & missing[column] & missing[block]
}

#[test]
fn singles_stick_only_with_eleven_empty_cells_in_four_rows_or_columns() {
    // Every way to take two to five lines, but for the order of bands and of the lines in one.
    let lines: [&[usize]; 11] = [
        &[0, 1],
        &[0, 3],
        &[0, 1, 2],
        &[0, 1, 3],
        &[0, 3, 6],
        &[0, 1, 2, 3],
        &[0, 1, 3, 4],
        &[0, 1, 3, 6],
        &[0, 1, 2, 3, 4],
        &[0, 1, 2, 3, 6],
        &[0, 1, 3, 4, 6],
    ];
    let mut stall = Stall::default();
    for (place, rows) in lines.iter().enumerate() {
        lines[..=place].iter().for_each(|columns| stall.choose_cells(rows, columns, rows.len()));
    }
    assert_eq!(stall.found, [[11, 5, 4]; 160]);
}
