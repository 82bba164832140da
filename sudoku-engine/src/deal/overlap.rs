//! What is particular to dealing overlapping grids.

use super::request::Request;
use super::{DealError, clue_style};
use crate::board::{Cage, Cell, Clue, Grid, Puzzle, RuleKind, Rules, Symmetry, Variant};
use crate::logic::Level;
use crate::solve::Stopped;

/// Refuses what cannot be dealt on the grids of `variant`.
pub(super) fn check(variant: Variant, level: Level, symmetry: Symmetry) -> Result<(), DealError> {
    let needs_one_grid = |rule: &RuleKind| {
        clue_style::needs_one_grid(*rule)
            || matches!(rule, RuleKind::ExtraHouses | RuleKind::MagicSquare)
    };
    let marks_all = variant.has(RuleKind::Consecutive) || variant.has(RuleKind::Negative);
    match variant.rules().find(needs_one_grid) {
        _ if variant.has(RuleKind::Grids) && !variant.has_grids() => Err(DealError::GridsNotPlaced),
        Some(rule) if variant.has_grids() => Err(DealError::RuleNotOnGrids(rule)),
        _ if marks_all && variant.has_grids() && level > Level::Easy => {
            Err(DealError::MarksFinishGrids)
        }
        _ if !symmetry.suits(variant) => Err(DealError::SymmetryAgainstGrids(symmetry)),
        _ => Ok(()),
    }
}

/// Whether a puzzle above Easy leaves each grid that overlaps another with several solutions, when
/// that grid is taken alone.
pub(super) fn needs_overlaps(
    request: &Request,
    rules: &Rules,
    givens: &Grid,
) -> Result<bool, Stopped> {
    let size = rules.size() as u8;
    let overlap = |a: Cell, b: Cell| {
        a != b && a.row().abs_diff(b.row()) < size && a.column().abs_diff(b.column()) < size
    };
    for &corner in rules.grids().iter().filter(|_| request.level > Level::Easy) {
        let is_shared = rules.grids().iter().any(|&other| overlap(corner, other));
        if is_shared && request.is_unique(&alone(rules, givens, corner))? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The grid at `corner` as a puzzle, with the cages, marks and clues that lie within it.
fn alone(rules: &Rules, givens: &Grid, corner: Cell) -> Puzzle {
    let (variant, size) = (rules.variant(), rules.size());
    let is_inside = |cell: Cell| cell.is_in_grid(corner, size);
    let moved = |cell: Cell| cell.in_grid(corner);
    // These need no layout of their own, so nothing below would bring them.
    let is_everywhere = |rule: &RuleKind| {
        use RuleKind::{ColourGroups, Consecutive, Diagonal, Windows};
        matches!(rule, Diagonal | Windows | ColourGroups | Consecutive)
    };
    let kinds =
        variant.rules().filter(is_everywhere).try_fold(variant.bare().on_one_grid(), Variant::with);
    let mut layout = Rules::builder(kinds.expect("fewer rules make a variant too"));
    for cage in rules.cages().iter().filter(|cage| cage.cells().iter().all(|&it| is_inside(it))) {
        layout = layout.cage(Cage::new(cage.cells().iter().map(|&it| moved(it)), cage.target()));
    }
    for &(a, b) in rules.consecutive_marks().iter().filter(|&&(a, b)| is_inside(a) && is_inside(b))
    {
        layout = layout.consecutive(moved(a), moved(b));
    }
    for &(cell, limit) in rules.limits().iter().filter(|&&(cell, _)| is_inside(cell)) {
        layout = layout.limit(moved(cell), limit);
    }
    for clue in rules.clues() {
        let mut clue: Clue = clue.clone();
        clue.except.retain(|pair| pair.iter().all(|&it| is_inside(it)));
        if clue.listed_cells().all(is_inside) {
            layout = layout.clue(clue.moved(&moved));
        }
    }
    let values =
        Cell::all(size).map(|cell| givens.values()[cell.on_board(corner).index(rules.side())]);
    Puzzle::from_valid(super::layout::build(layout), Grid::from_valid(size, Vec::from_iter(values)))
}
