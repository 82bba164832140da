//! Jigsaw regions.
//!
//! Most ways to cut a large grid have no solution, so the regions start out regular and are filled.
//! Then neighbouring regions trade cells that hold the same digit, which keeps the grid a solution.

use super::{neighbours, pick};
use crate::board::{BoxShape, Grid};
use crate::deal::draft::{Miss, require};
use crate::random::Random;

/// A small grid allows few trades, but is quick to fill again, which allows others.
const LARGEST_REFILLED: usize = 9;
const REFILLS: usize = 2;
const TRADES_TRIED_PER_CELL: usize = 12;
/// The most regions that pass cells round in one trade.
const LONGEST_TRADE: usize = 4;

/// Each cell's region, and a solution. `fill` finds one for any regions, and `fill_alone` one that
/// obeys the regions but not the variant's other houses.
pub(super) fn deal(
    size: usize,
    random: &mut Random,
    fill: impl Fn(&[u8], &mut Random) -> Result<Grid, Miss>,
    fill_alone: impl Fn(&[u8], &mut Random) -> Result<Grid, Miss>,
) -> Result<(Vec<u8>, Grid), Miss> {
    let mut regions = regular_regions(size);
    let mut solution = match fill(&regions, random) {
        // On a small grid the other houses may fit only irregular regions.
        Err(Miss::NoGrid) if size <= LARGEST_REFILLED => {
            let guide = fill_alone(&regions, random)?;
            Map::new(&mut regions, &guide).reshape(random);
            fill(&regions, random)?
        }
        solution => solution?,
    };
    Map::new(&mut regions, &solution).reshape(random);
    for _ in 0..if size <= LARGEST_REFILLED { REFILLS } else { 0 } {
        match fill(&regions, random) {
            Ok(other) => solution = other,
            Err(Miss::NoGrid) => break,
            Err(miss) => return Err(miss),
        }
        Map::new(&mut regions, &solution).reshape(random);
    }
    require(is_irregular(&regions, size))?;
    Ok((regions, solution))
}

/// Bands of rows, each cut into regions column by column. Where there are boxes, these are they.
fn regular_regions(size: usize) -> Vec<u8> {
    let bands = BoxShape::for_size(size).map_or(size.isqrt(), BoxShape::columns);
    let mut regions = vec![0; size * size];
    for band in 0..bands {
        let rows = band * size / bands..(band + 1) * size / bands;
        let cells = (0..size).flat_map(|column| rows.clone().map(move |row| row * size + column));
        for (place, cell) in cells.enumerate() {
            regions[cell] = (rows.start + place / size) as u8;
        }
    }
    regions
}

/// Whether no region is a row or a column, and most are not rectangles.
fn is_irregular(regions: &[u8], size: usize) -> bool {
    let mut spans = vec![(0u32, 0u32); size];
    for (cell, &region) in regions.iter().enumerate() {
        let (rows, columns) = &mut spans[usize::from(region)];
        *rows |= 1 << (cell / size);
        *columns |= 1 << (cell % size);
    }
    let spans = spans.iter().map(|(rows, columns)| (rows.count_ones(), columns.count_ones()));
    spans.clone().all(|(rows, columns)| rows.min(columns) > 1)
        && spans.filter(|(rows, columns)| rows * columns == size as u32).count() <= size / 2
}

struct Map<'a> {
    size: usize,
    regions: &'a mut [u8],
    values: &'a [u8],
    /// For each region and digit, the cell that holds it.
    holders: Vec<usize>,
}

impl<'a> Map<'a> {
    fn new(regions: &'a mut [u8], solution: &'a Grid) -> Self {
        let holders = vec![0; regions.len()];
        let mut map = Self { size: solution.size(), regions, values: solution.values(), holders };
        (0..map.regions.len()).for_each(|cell| map.assign(cell, map.regions[cell]));
        map
    }

    fn slot(&self, region: u8, like: usize) -> usize {
        usize::from(region) * self.size + usize::from(self.values[like]) - 1
    }

    fn assign(&mut self, cell: usize, region: u8) {
        let slot = self.slot(region, cell);
        (self.regions[cell], self.holders[slot]) = (region, cell);
    }

    fn reshape(&mut self, random: &mut Random) {
        let (mut ring, mut homes) = (Vec::new(), Vec::new());
        for _ in 0..TRADES_TRIED_PER_CELL * self.regions.len() {
            if !self.find_ring(&mut ring, random) {
                continue;
            }
            homes.clear();
            homes.extend(ring.iter().map(|&cell| self.regions[cell]));
            let next_homes = homes.iter().cycle().skip(1);
            ring.iter().zip(next_homes).for_each(|(&cell, &region)| self.assign(cell, region));
            if !ring.iter().all(|&cell| self.is_connected(cell)) {
                ring.iter().zip(&homes).for_each(|(&cell, &region)| self.assign(cell, region));
            }
        }
    }

    /// Looks for cells with one digit, each of which touches the region of the next.
    fn find_ring(&self, ring: &mut Vec<usize>, random: &mut Random) -> bool {
        ring.clear();
        let mut cell = random.below(self.regions.len());
        while ring.len() < LONGEST_TRADE && !ring.contains(&cell) {
            ring.push(cell);
            let touched = neighbours(cell, self.size).map(|other| self.regions[other]);
            let Some(region) = pick(touched.filter(|&region| region != self.regions[cell]), random)
            else {
                return false;
            };
            cell = self.holders[self.slot(region, cell)];
        }
        cell == ring[0]
    }

    /// Whether the region of `start` is in one piece. Its cells are told apart by their digits.
    fn is_connected(&self, start: usize) -> bool {
        let region = self.regions[start];
        let bit = |cell: usize| 1u32 << (self.values[cell] - 1);
        let (mut reached, mut visited) = (bit(start), 0);
        while reached != visited {
            let digit = (reached & !visited).trailing_zeros() as usize;
            visited |= 1 << digit;
            let around =
                neighbours(self.holders[usize::from(region) * self.size + digit], self.size);
            around
                .filter(|&cell| self.regions[cell] == region)
                .for_each(|cell| reached |= bit(cell));
        }
        reached.count_ones() as usize == self.size
    }
}
