//! A checker and solver that know a puzzle only by its JSON, and use nothing of the engine.

use serde_json::Value;

/// The segments of the digits from 1.
const LIT: [&str; 9] =
    ["bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/// Cells that hold no digit twice and come to a sum or a product.
struct Total {
    cells: Vec<usize>,
    product: bool,
    target: u64,
}

pub struct Naive {
    size: usize,
    houses: Vec<Vec<usize>>,
    totals: Vec<Total>,
    /// Neighbours, and whether they are consecutive.
    pairs: Vec<(usize, usize, bool)>,
    /// For each cell, bit *d* for each digit *d* that its given and limits allow.
    allowed: Vec<u32>,
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn digits(mask: u32) -> impl Iterator<Item = usize> {
    (1..32 - mask.leading_zeros() as usize).filter(move |digit| mask >> digit & 1 == 1)
}

impl Naive {
    pub fn new(puzzle: &Value) -> Self {
        let (rules, size) = (&puzzle["rules"], number(&puzzle["rules"]["size"]));
        let cell = |cell: &Value| number(&cell[0]) * size + number(&cell[1]);
        let cells = |list: &Value| items(list).map(cell).collect::<Vec<_>>();

        let mut houses = patterns(rules, size);
        houses.extend(items(&rules["extra_houses"]).map(cells));
        let mut totals: Vec<Total> = items(&rules["cages"])
            .map(|cage| Total {
                cells: cells(&cage["cells"]),
                product: cage["sum"].is_null(),
                target: cage["sum"].as_u64().or(cage["product"].as_u64()).unwrap(),
            })
            .collect();
        if let Some(corner) = rules.get("magic_square").map(cell) {
            let at = |place: usize| corner + place / 3 * size + place % 3;
            houses.push((0..9).map(at).collect());
            for (first, step) in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)] {
                let cells = (0..3).map(|along| at(first + along * step)).collect();
                totals.push(Total { cells, product: false, target: 15 });
            }
        }

        let mut pairs = Vec::new();
        if let Some(marks) = rules.get("consecutive") {
            let marks: Vec<_> = items(marks).map(cells).collect();
            let across = (0..size * size).filter(|a| a % size != size - 1).map(|a| (a, a + 1));
            for (a, b) in across.chain((size..size * size).map(|b| (b - size, b))) {
                let marked = marks.iter().any(|mark| mark.contains(&a) && mark.contains(&b));
                pairs.extend([(a, b, marked), (b, a, marked)]);
            }
        }

        let mut allowed = vec![(2 << size) - 2; size * size];
        let mut limit = |cell: usize, keeps: &dyn Fn(usize) -> bool| {
            allowed[cell] = digits(allowed[cell]).filter(|&d| keeps(d)).map(|d| 1 << d).sum();
        };
        for (cell, symbol) in puzzle["givens"].as_str().unwrap().chars().enumerate() {
            limit(cell, &|digit| symbol.to_digit(36).is_none_or(|given| given as usize == digit));
        }
        cells(&rules["odd"]).into_iter().for_each(|cell| limit(cell, &|digit| digit % 2 == 1));
        cells(&rules["even"]).into_iter().for_each(|cell| limit(cell, &|digit| digit % 2 == 0));
        for marks in items(&rules["pencil_marks"]) {
            limit(cell(&marks["cell"]), &|digit| {
                items(&marks["digits"]).any(|d| number(d) == digit)
            });
        }
        for shown in items(&rules["segments"]) {
            let lit = shown["lit"].as_str().unwrap();
            limit(cell(&shown["cell"]), &|digit| {
                lit.chars().all(|bar| LIT[digit - 1].contains(bar))
            });
        }
        Self { size, houses, totals, pairs, allowed }
    }

    /// Whether a full grid keeps the givens and obeys every rule.
    pub fn accepts(&self, values: &[u8]) -> bool {
        let differ = |cells: &[usize]| {
            let seen = cells.iter().fold(0u32, |seen, &cell| seen | 1 << values[cell]);
            seen.count_ones() as usize == cells.len()
        };
        let comes_out = |total: &Total| {
            let values = total.cells.iter().map(|&cell| u64::from(values[cell]));
            total.target == if total.product { values.product() } else { values.sum::<u64>() }
        };
        values.iter().zip(&self.allowed).all(|(value, allowed)| allowed >> value & 1 == 1)
            && self.houses.iter().all(|house| differ(house))
            && self.totals.iter().all(|total| differ(&total.cells) && comes_out(total))
            && self
                .pairs
                .iter()
                .all(|&(a, b, marked)| (values[a].abs_diff(values[b]) == 1) == marked)
    }

    /// Up to `limit` solutions.
    pub fn solutions(&self, limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.search(self.allowed.clone(), limit, &mut found);
        found
    }

    fn search(&self, mut masks: Vec<u32>, limit: usize, found: &mut Vec<Vec<u8>>) {
        let mut before = Vec::new();
        while before != masks {
            before.clone_from(&masks);
            if !self.prune(&mut masks) {
                return;
            }
        }
        let open = (0..masks.len()).filter(|&cell| !masks[cell].is_power_of_two());
        let Some(cell) = open.min_by_key(|&cell| masks[cell].count_ones()) else {
            let values: Vec<u8> = masks.iter().map(|mask| mask.trailing_zeros() as u8).collect();
            return found.extend(self.accepts(&values).then_some(values));
        };
        for digit in digits(masks[cell]) {
            if found.len() < limit {
                masks[cell] = 1 << digit;
                self.search(masks.clone(), limit, found);
            }
        }
    }

    /// One pass over the rules. It is false if they cannot be met.
    fn prune(&self, masks: &mut [u32]) -> bool {
        for house in &self.houses {
            let (mut placed, mut once, mut twice) = (0, 0, 0);
            for mask in house.iter().map(|&cell| masks[cell]) {
                placed |= if mask & mask.wrapping_sub(1) == 0 { mask } else { 0 };
                twice |= once & mask;
                once |= mask;
            }
            if once.count_ones() as usize != self.size {
                return false;
            }
            for &cell in house {
                if masks[cell] & masks[cell].wrapping_sub(1) != 0 {
                    let only_here = masks[cell] & !twice;
                    masks[cell] &= if only_here != 0 { only_here } else { !placed };
                }
            }
        }
        for &(a, b, marked) in &self.pairs {
            let fits = |&digit: &usize| {
                digits(masks[b]).any(|other| (digit.abs_diff(other) == 1) == marked)
            };
            masks[a] = digits(masks[a]).filter(fits).map(|digit| 1 << digit).sum();
        }
        for total in &self.totals {
            let mut used = vec![0; total.cells.len()];
            total.try_all(masks, &mut used, 0, total.target);
            total.cells.iter().zip(used).for_each(|(&cell, used)| masks[cell] = used);
        }
        !masks.contains(&0)
    }
}

impl Total {
    /// Notes in `used` the digits of every way to fill the last `used.len()` cells.
    fn try_all(&self, masks: &[u32], used: &mut [u32], taken: u32, left: u64) -> bool {
        if used.is_empty() {
            return left == u64::from(self.product);
        }
        let mut any = false;
        for digit in digits(masks[self.cells[self.cells.len() - used.len()]] & !taken) {
            let left = match self.product {
                true => left.is_multiple_of(digit as u64).then(|| left / digit as u64),
                false => left.checked_sub(digit as u64),
            };
            if left
                .is_some_and(|left| self.try_all(masks, &mut used[1..], taken | 1 << digit, left))
            {
                used[0] |= 1 << digit;
                any = true;
            }
        }
        any
    }
}

/// Rows, columns, boxes or regions, diagonals, windows and colour groups.
fn patterns(rules: &Value, size: usize) -> Vec<Vec<usize>> {
    let mut houses = Vec::new();
    let mut add = |count: usize, has: &dyn Fn(usize, usize, usize) -> bool| {
        let house = |n| (0..size * size).filter(|cell| has(n, cell / size, cell % size)).collect();
        houses.extend((0..count).map(house));
    };
    add(size, &|n, row, _| row == n);
    add(size, &|n, _, column| column == n);
    let usual = (1..=size).rfind(|rows| rows * rows <= size && size.is_multiple_of(*rows)).unwrap();
    let tall = rules.get("box").map_or(usual, |shape| number(&shape[0]));
    let wide = size / tall;
    if let Some(regions) = rules.get("regions") {
        let regions: Vec<usize> = items(regions).map(number).collect();
        add(size, &|n, row, column| regions[row * size + column] == n);
    } else if rules.get("box").is_some() {
        add(size, &|n, row, column| (row / tall, column / wide) == (n / tall, n % tall));
    }
    if rules["diagonal"] == true {
        add(1, &|_, row, column| row == column);
        add(1, &|_, row, column| row + column == size - 1);
    }
    if rules["colour_groups"] == true {
        add(size, &|n, row, column| (row % tall, column % wide) == (n / wide, n % wide));
    }
    if rules["windows"] == true {
        for top in (1..size - tall).step_by(tall + 1) {
            for left in (1..size - wide).step_by(wide + 1) {
                add(1, &|_, row, column| {
                    (top..top + tall).contains(&row) && (left..left + wide).contains(&column)
                });
            }
        }
    }
    houses
}
