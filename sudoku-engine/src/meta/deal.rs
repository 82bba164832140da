use super::border::{Border, Borders};
use super::tiling::{Givens, Tiling, labelled};
use super::{CELLS, MetaPuzzle, SIDE};
use crate::board::Grid;
use crate::random::{Random, Seed};

impl MetaPuzzle {
    /// Puzzle number `index` of `seed`, which is the same for good. It has one solution and at least
    /// one border, with no border and no given to spare.
    pub fn deal(seed: Seed, index: u64) -> Self {
        let random = &mut Random::new(seed, index).fork("meta");
        let tilings = Tiling::with(Borders::from_iter([]));
        let fillable = Vec::from_iter(tilings.clone().filter(|tiling| !tiling.fillings.is_empty()));
        loop {
            let tiling = fillable[random.below(fillable.len())];
            let givens = fewest_givens(tiling, random);
            let digits = Givens::new(&givens);
            let rivals = tilings
                .clone()
                .filter(|it| it.borders != tiling.borders && it.solve(&digits).is_ok());
            let rivals = Vec::from_iter(rivals.map(|rival| rival.borders));
            if !rivals.is_empty() {
                return Self { givens, borders: fewest_borders(tiling.borders, &rivals, random) };
            }
        }
    }
}

fn fewest_givens(tiling: &Tiling, random: &mut Random) -> Grid {
    let filling = &tiling.fillings[random.below(tiling.fillings.len())];
    let (mut digits, mut order) = ([1, 2, 3, 4, 5], Vec::from_iter(0..CELLS));
    random.shuffle(&mut digits);
    random.shuffle(&mut order);
    let mut givens = Grid::from_valid(SIDE, labelled(filling, digits));
    for cell in order {
        let digit = std::mem::take(&mut givens.values_mut()[cell]);
        if tiling.solve(&Givens::new(&givens)).is_err() {
            givens.values_mut()[cell] = digit;
        }
    }
    givens
}

/// Some of `borders` that no rival has all of.
fn fewest_borders(mut borders: Borders, rivals: &[Borders], random: &mut Random) -> Vec<Border> {
    let mut order = Vec::from_iter(borders.iter());
    random.shuffle(&mut order);
    for border in order {
        let fewer = borders - Borders::from_iter([border]);
        if !rivals.iter().any(|rival| rival.has_all(fewer)) {
            borders = fewer;
        }
    }
    borders.iter().collect()
}
