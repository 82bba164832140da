//! Counting arguments, which guessing cannot find in any reasonable time.
//!
//! Put any price on each digit in each house, and let a candidate cost the prices of its digit in
//! all its houses. A solution has each digit once in each house, so it costs exactly the sum of all
//! the prices. If the dearest candidates of the cells add up to only a little more than that, no
//! solution has a candidate that is cheaper than its cell's dearest by more than that little.
//! Subsets and fish of every size are such arguments.
//!
//! Good prices come from giving every candidate a share, and rescaling the shares over and over so
//! that each cell and each digit of each house has 1 in all. The shares that cannot be kept up
//! dwindle, and the logarithms of the scalings are the prices that show why. The prices are rounded
//! before they are used, so floating point can make the argument weak but never wrong.

use crate::board::{DigitSet, Rules};

/// The rescalings before the first try at an argument. Each later try waits as long again, and is
/// the clearer for it, because the shares that do not dwindle come to rest.
const FIRST_TRY: u64 = 16;
const PRICE_UNIT: f64 = 1e6;

/// Takes from `cells` the candidates that counting rules out, in no more than `effort` rescalings.
/// It may leave a cell with none.
pub(super) fn rule_out(rules: &Rules, cells: &mut [u32], mut effort: u64) {
    while !cells.contains(&0) && argue(rules, cells, &mut effort).is_some() {}
}

/// Finds one argument that rules something out, unless the effort is spent first.
fn argue(rules: &Rules, cells: &mut [u32], effort: &mut u64) -> Option<()> {
    let size = rules.size();
    let share = |digits: u32| (0..size).map(move |digit| f64::from(digits >> digit & 1));
    let mut shares: Vec<f64> = cells.iter().copied().flat_map(share).collect();
    let mut done = 0;
    loop {
        let rescalings = done.max(FIRST_TRY);
        *effort = effort.checked_sub(rescalings)?;
        done += rescalings;
        let mut scalings = vec![1.0; rules.all_houses().len() * size];
        (0..rescalings).for_each(|_| rescale(rules, &mut shares, &mut scalings));
        let price = |scaling: &f64| i64::from((scaling.ln() * PRICE_UNIT) as i32);
        if strike_cheap(rules, cells, &scalings.iter().map(price).collect::<Vec<_>>()) {
            return Some(());
        }
    }
}

fn rescale(rules: &Rules, shares: &mut [f64], scalings: &mut [f64]) {
    let size = rules.size();
    for cell in shares.chunks_exact_mut(size) {
        let scaling = 1.0 / cell.iter().sum::<f64>();
        cell.iter_mut().for_each(|share| *share *= scaling);
    }
    for (house, scalings) in rules.all_houses().iter().zip(scalings.chunks_exact_mut(size)) {
        for (digit, so_far) in scalings.iter_mut().enumerate() {
            let places = || house.indices().iter().map(|&cell| usize::from(cell) * size + digit);
            let scaling = 1.0 / places().map(|place| shares[place]).sum::<f64>();
            places().for_each(|place| shares[place] *= scaling);
            *so_far *= scaling;
        }
    }
}

/// Says whether there was any candidate to strike.
fn strike_cheap(rules: &Rules, cells: &mut [u32], prices: &[i64]) -> bool {
    let costs = |cell: usize, digits: u32| {
        DigitSet::from_bits(digits).iter().map(move |digit| {
            let price = |&house: &u16| prices[usize::from(house) * rules.size() + digit.index()];
            (digit, rules.houses_at(cell).iter().map(price).sum::<i64>())
        })
    };
    let dearest: Vec<i64> = (cells.iter().enumerate())
        .map(|(cell, &digits)| costs(cell, digits).map(|(_, cost)| cost).max().unwrap_or_default())
        .collect();
    let spare = dearest.iter().sum::<i64>() - prices.iter().sum::<i64>();
    let mut struck = false;
    for (cell, digits) in cells.iter_mut().enumerate() {
        let affordable = costs(cell, *digits).filter(|&(_, cost)| dearest[cell] - cost <= spare);
        let kept = affordable.map(|(digit, _)| digit).collect::<DigitSet>().bits();
        struck |= std::mem::replace(digits, kept) != kept;
    }
    struck
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Puzzle;
    use crate::random::{Random, Seed};

    #[test]
    fn it_finds_a_naked_quad_and_a_house_that_cannot_be_filled() {
        let mut cells = [0x1ff; 81];
        cells[..8].iter_mut().step_by(2).for_each(|cell| *cell = 0xf);
        let mut kept = cells;
        rule_out(&Rules::classic(), &mut kept, 500);
        assert_eq!(kept[..9], [0xf, 0x1f0, 0xf, 0x1f0, 0xf, 0x1f0, 0xf, 0x1f0, 0x1f0]);
        assert_eq!(kept[9..], cells[9..]);

        cells[8] = 0xf;
        rule_out(&Rules::classic(), &mut cells, 500);
        assert!(cells.contains(&0));
    }

    #[test]
    fn it_never_takes_a_digit_of_a_solution() {
        let (mut random, mut narrowed) = (Random::new(Seed::from(1), 0), 0);
        let layout = |variant: &str| Rules::builder(variant.parse().unwrap());
        let regions = b"0001100211322213324433444".map(|symbol| symbol - b'0');
        let layouts =
            [layout("6"), layout("9"), layout("windows"), layout("5+jigsaw").regions(regions)];
        for (index, layout) in (0..30).zip(layouts.into_iter().cycle()) {
            let rules = layout.build().unwrap();
            let solution = Puzzle::from(rules.clone()).solutions().nth(index).unwrap().unwrap();
            let answers = || solution.values().iter().map(|value| 1 << (value - 1));
            let all = DigitSet::full(solution.size()).bits();
            let cells: Vec<u32> =
                answers().map(|answer| answer | random.word() & random.word() & all).collect();
            let mut kept = cells.clone();
            rule_out(&rules, &mut kept, 300);
            assert!(answers().zip(&kept).all(|(answer, kept)| answer & kept != 0));
            narrowed += usize::from(kept != cells);
        }
        assert!(narrowed > 20);
    }
}
