//! Houses that follow from the stated ones.
//!
//! A run of *k* rows holds every digit *k* times. If *k* − 1 houses lie inside it without
//! overlapping, the cells left over hold every digit once, so they are a house too. The same goes
//! for columns, and for the whole grid.

use super::{CellSet, House, HouseKind};

/// The houses implied by `stated`, which starts with the rows and then the columns.
pub(super) fn derive(stated: &[House], size: usize) -> Vec<CellSet> {
    let mut implied: Vec<CellSet> = Vec::new();
    for kind in [HouseKind::Region, HouseKind::Window, HouseKind::Extra] {
        let mut family: Vec<CellSet> = stated
            .iter()
            .filter(|house| house.kind() == kind)
            .map(|house| *house.cells())
            .collect();
        if family.is_empty() {
            continue;
        }
        // Short runs come first, because longer ones build on what they leave over.
        for length in 2..=size {
            for run in stated[..2 * size].chunks(size).flat_map(|lines| lines.windows(length)) {
                let area = run.iter().fold(CellSet::EMPTY, |area, line| area | *line.cells());
                let left = family.iter().fold(area, |left, house| {
                    if house.is_subset(&left) { left - *house } else { left }
                });
                let known = |cells| {
                    implied.contains(cells) || stated.iter().any(|house| house.cells() == cells)
                };
                if left.len() == size && !known(&left) {
                    implied.push(left);
                    family.push(left);
                }
            }
        }
    }
    implied
}
