//! Houses that follow from the stated ones.
//!
//! A run of *k* rows holds every digit *k* times. If *k* − 1 houses lie inside it without
//! overlapping, the cells left over hold every digit once, so they are a house too. The same goes
//! for columns, and for the whole grid.

use std::ops::Range;

use super::{Cell, CellSet, House, HouseKind, Variant};
use crate::sorting::Sorting;

/// From which sides to look. Each house that is found helps to find more, so what one sweep finds
/// depends on which way up the grid is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turns {
    /// As the grid stands. Version 1 of the dealer is steered by this.
    Upright,
    /// All eight ways, so that a puzzle's level is the same however it is turned.
    All,
}

/// A house, with the rows and the columns that it reaches.
#[derive(Clone)]
struct Piece {
    cells: CellSet,
    lines: [Range<usize>; 2],
}

impl Piece {
    fn new(cells: CellSet) -> Self {
        let span = |line: fn(Cell) -> u8| {
            let lines = cells.iter().map(|cell| usize::from(line(cell)));
            lines.clone().min().unwrap_or(0)..lines.max().map_or(0, |last| last + 1)
        };
        Self { cells, lines: [span(Cell::row), span(Cell::column)] }
    }
}

/// The houses implied by `stated`, which starts with the rows and then the columns. None are sought
/// among overlapping grids.
pub(super) fn derive(stated: &[House], variant: &Variant, turns: Turns) -> Vec<CellSet> {
    if variant.has_grids() {
        return Vec::new();
    }
    let size = variant.size();
    let of_kind = |kind| stated.iter().filter(move |house| house.kind() == kind);
    let families = [HouseKind::Region, HouseKind::Window, HouseKind::Extra]
        .map(|kind| of_kind(kind).map(|house| Piece::new(*house.cells())).collect::<Vec<_>>());
    let mut implied = Vec::new();
    for turn in 0..8 {
        let mut families = families.clone();
        // Only extra houses can overlap, so only their order matters.
        families[2].order_by_cached_key(|piece| {
            let turned = piece.cells.iter().map(|cell| cell.turned(turn, size));
            turned.collect::<CellSet>().iter().collect::<Vec<_>>()
        });
        let has_overlaps = families[2].len() > 1;
        let mut found = Vec::new();
        for family in families.into_iter().filter(|family| !family.is_empty()) {
            sweep(stated, size, turn, family, &mut found);
        }
        found.retain(|cells| !implied.contains(cells));
        implied.append(&mut found);
        if turns == Turns::Upright || implied.is_empty() && !has_overlaps {
            break;
        }
    }
    implied
}

/// Adds to `found` what one kind of house leaves over, with the grid turned by `turn`.
fn sweep(
    stated: &[House],
    size: usize,
    turn: u8,
    mut family: Vec<Piece>,
    found: &mut Vec<CellSet>,
) {
    let axes = if turn & 4 == 0 { [0, 1] } else { [1, 0] };
    // Short runs come first, because longer ones build on what they leave over.
    for length in 2..=size {
        for (axis, step) in
            axes.into_iter().flat_map(|axis| (0..=size - length).map(move |step| (axis, step)))
        {
            let start = if turn >> axis & 1 == 0 { step } else { size - length - step };
            let inside = family.iter().filter(|piece| {
                start <= piece.lines[axis].start && piece.lines[axis].end <= start + length
            });
            if inside.clone().count() + 1 < length {
                continue;
            }
            let run = &stated[axis * size + start..][..length];
            let area = run.iter().fold(CellSet::EMPTY, |area, line| area | *line.cells());
            let left = inside.fold(area, |left, piece| {
                if piece.cells.is_subset(&left) { left - piece.cells } else { left }
            });
            let known =
                |cells| found.contains(cells) || stated.iter().any(|house| house.cells() == cells);
            if left.len() == size && !known(&left) {
                found.push(left);
                family.push(Piece::new(left));
            }
        }
    }
}
