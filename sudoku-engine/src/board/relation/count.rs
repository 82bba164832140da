//! How often each digit appears among some cells.

use super::candidates::{bits, is_single};
use super::{Candidates, Impossible, Narrowed, Sight};
use crate::board::MAX_SIZE;
use crate::sorting::Sorting;

#[derive(Debug, Clone)]
pub(crate) struct Count {
    /// For each digit, bit *k* if it may appear *k* times.
    pub(crate) times: Vec<u64>,
    /// For each cell, its house in each of three ways to cut up the grid. No digit appears more
    /// often than it has houses.
    pub(super) houses: Vec<[u8; 3]>,
}

/// What the candidates say of one digit.
#[derive(Clone, Copy, Default)]
struct Tally {
    placed: u32,
    /// The houses of the open cells that can hold it.
    houses: [u64; 3],
}

impl Count {
    /// Those of its `cells` that are `wanted`, in as few houses as one of the three ways gives.
    pub(crate) fn fewest_houses(
        &self,
        cells: &[u16],
        wanted: impl Fn(u16) -> bool,
    ) -> Vec<Vec<u16>> {
        let mut cells: Vec<_> = cells.iter().zip(&self.houses).filter(|it| wanted(*it.0)).collect();
        let houses =
            |way: &usize| cells.iter().fold(0u64, |all, it| all | 1 << it.1[*way]).count_ones();
        let way = (0..3).min_by_key(houses).unwrap_or(0);
        cells.order_by_key(|it| it.1[way]);
        let house = |house: &[(&u16, _)]| house.iter().map(|it| *it.0).collect();
        cells.chunk_by(|a, b| a.1[way] == b.1[way]).map(house).collect()
    }

    pub(super) fn narrow(
        &self,
        cells: &[u16],
        of: &mut Candidates,
        sight: Option<&Sight>,
    ) -> Narrowed {
        let mut tallies = [Tally::default(); MAX_SIZE];
        for (digits, houses) in cells.iter().map(|&cell| of.get(cell)).zip(&self.houses) {
            for digit in bits(digits) {
                let tally = &mut tallies[digit.trailing_zeros() as usize];
                if is_single(digits) {
                    tally.placed += 1;
                } else {
                    (0..3).for_each(|way| tally.houses[way] |= 1 << houses[way]);
                }
            }
        }
        // From here on, times are counted among the open cells alone.
        let mut times = [0; MAX_SIZE];
        let times = &mut times[..self.times.len()];
        for ((times, allowed), tally) in times.iter_mut().zip(&self.times).zip(&tallies) {
            let most = tally.houses.iter().map(|houses| houses.count_ones()).min().unwrap_or(0);
            *times = allowed >> tally.placed.min(63) & !0 >> (63 - most.min(63));
        }
        let open = cells.len() - tallies.iter().map(|tally| tally.placed as usize).sum::<usize>();
        add_up_to(times, open)?;

        let spent =
            (0..).zip(&*times).fold(0, |all, (at, &times)| all | u32::from(times == 1) << at);
        let start = of.masks.len();
        let open = cells.iter().map(|&cell| u32::from(!is_single(of.cells[usize::from(cell)])));
        of.masks.extend(open);
        let narrowed = self.apply(cells, (start, spent), times.iter().zip(&tallies), of, sight);
        of.masks.truncate(start);
        narrowed
    }

    /// The masks from `start` say which cells were open. `spent` digits have no more places.
    fn apply<'a>(
        &self,
        cells: &[u16],
        (start, spent): (usize, u32),
        digits: impl Iterator<Item = (&'a u64, &'a Tally)>,
        of: &mut Candidates,
        sight: Option<&Sight>,
    ) -> Narrowed {
        for (place, &cell) in cells.iter().enumerate() {
            if of.masks[start + place] == 1 {
                of.keep(cell, !spent)?;
            }
        }
        for (digit, (times, tally)) in
            bits(!0).zip(digits).filter(|(_, (times, _))| *times & 1 == 0)
        {
            let least = times.trailing_zeros();
            let full = (0..3).filter(|&way| tally.houses[way].count_ones() == least);
            for (way, house) in full.flat_map(|way| (0..64).map(move |house| (way, house))) {
                if tally.houses[way] >> house & 1 == 1 {
                    let (mut inside, mut count) = ([0; MAX_SIZE], 0);
                    for (&cell, _) in
                        cells.iter().zip(&self.houses).filter(|(_, of)| of[way] == house)
                    {
                        inside[count] = cell;
                        count += 1;
                    }
                    of.require(&inside[..count], digit, sight)?;
                }
            }
            of.require(cells, digit, sight)?;
        }
        Ok(())
    }
}

/// Keeps only the `times` of each digit with which all the digits can fill `cells`.
fn add_up_to(times: &mut [u64], cells: usize) -> Narrowed {
    if times.contains(&0) {
        return Err(Impossible);
    }
    if cells >= u128::BITS as usize {
        return Ok(());
    }
    let each = |mut times: u64| {
        std::iter::from_fn(move || {
            let count = (times != 0).then(|| times.trailing_zeros())?;
            times &= times - 1;
            Some(count)
        })
    };
    let mut before = [1u128; MAX_SIZE + 1];
    for (digit, &times) in times.iter().enumerate() {
        before[digit + 1] = each(times).fold(0, |all, count| all | before[digit] << count);
    }
    let mut wanted = 1u128 << cells;
    for (times, before) in times.iter_mut().zip(before).rev() {
        let fitting = each(*times).filter(|count| wanted >> count & before != 0);
        (*times, wanted) =
            fitting.fold((0, 0), |(kept, rest), count| (kept | 1 << count, rest | wanted >> count));
        if *times == 0 {
            return Err(Impossible);
        }
    }
    Ok(())
}
