//! The parts of the rules that are dealt: regions, extra houses, cages and marks.
//!
//! The solution comes first, and each part is drawn to fit it, so that any of them combine.

mod cages;
mod houses;
mod limits;
mod regions;

use self::cages::Cages;
use super::clue_style::presets;
use super::draft::Miss;
use super::fill::fill;
use super::request::Request;
use crate::board::{
    Cell, Grid, Limit, MAGIC_SQUARES, Puzzle, RuleKind, Rules, RulesBuilder, Turns, Variant,
};
use crate::logic::Level;
use crate::random::Random;
use crate::solve::{Count, Solver};

pub(super) struct Layout {
    pub(super) solution: Grid,
    pub(super) cages: Cages,
    pub(super) limits: Vec<(Cell, Limit)>,
    /// Everything else, which does not change once it is drawn.
    pub(super) fixed: RulesBuilder,
}

impl Layout {
    pub(super) fn deal(request: &Request, random: &mut Random) -> Result<Self, Miss> {
        let (variant, size) = (request.variant, request.variant.size());
        let presets =
            presets(variant, variant.has(RuleKind::SingleDiagonal) && random.below(2) == 1);
        let frame = presets.into_iter().fold(Rules::builder(frame_of(variant)), RulesBuilder::clue);
        let mut fixed = frame.clone();
        let mut magic = Vec::new();
        if variant.has(RuleKind::MagicSquare) {
            let (row, column) = (random.below(size - 2), random.below(size - 2));
            fixed = fixed.magic_square(Cell::new(row as u8, column as u8));
            let cells = (0..9).map(|place| (row + place / 3) * size + column + place % 3);
            magic.extend(cells.zip(MAGIC_SQUARES[random.below(MAGIC_SQUARES.len())]));
        }

        let fill_frame = |frame, random: &mut Random| fill(request, &build(frame), &magic, random);
        let solution = if variant.has(RuleKind::Jigsaw) {
            let alone = Rules::builder(variant.bare());
            let (regions, solution) = regions::deal(
                size,
                random,
                |regions, random| fill_frame(frame.clone().regions(regions), random),
                |regions, random| fill_frame(alone.clone().regions(regions), random),
            )?;
            fixed = fixed.regions(regions);
            solution
        } else {
            fill_frame(frame, random)?
        };

        if variant.has(RuleKind::ExtraHouses) {
            let extra = houses::deal(&build(fixed.clone()), &solution, random)?;
            fixed = extra.into_iter().fold(fixed, RulesBuilder::house);
        }
        if variant.has(RuleKind::Consecutive) {
            let differ_by_one = |&(a, b): &(Cell, Cell)| {
                solution
                    .get(a)
                    .zip(solution.get(b))
                    .is_some_and(|(a, b)| a.get().abs_diff(b.get()) == 1)
            };
            let marks = Cell::edges(variant.side()).filter(differ_by_one);
            fixed = marks.fold(fixed, |fixed, (a, b)| fixed.consecutive(a, b));
        }
        let limits = limits::deal(request, &solution, random);
        let mut cages = Cages::deal(variant, &solution, random);
        if needs_gaps_in_cages(request) {
            cages.thin_out();
        }
        Ok(Self { solution, cages, limits, fixed })
    }

    pub(super) fn rules(&self) -> Rules {
        let caged =
            self.cages.totalled(&self.solution).fold(self.fixed.clone(), RulesBuilder::cage);
        build(self.limits.iter().fold(caged, |rules, &(cell, limit)| rules.limit(cell, limit)))
    }

    /// Takes the limits off given cells, where they say nothing, and says if there were any.
    pub(super) fn drop_limits_on(&mut self, givens: &Grid) -> bool {
        self.limits.extract_if(.., |(cell, _)| givens.get(*cell).is_some()).count() > 0
    }
}

/// Products all but name their digits, so Medium finishes a grid full of them with hardly a given.
/// Where digging sets the level, a harder puzzle needs cells that are in no cage. So do overlapping
/// grids, or the cages would finish each one alone.
fn needs_gaps_in_cages(request: &Request) -> bool {
    if request.variant.has_grids() {
        return request.level > Level::Easy;
    }
    request.variant.has(RuleKind::Product)
        && request.level > Level::Medium
        && !request.goes_without_givens()
}

/// The variant with only the rules that the solution must be found to fit.
fn frame_of(variant: Variant) -> Variant {
    use RuleKind::{ColourGroups, Diagonal, Jigsaw, Windows};
    let mut patterns =
        variant.rules().filter(|rule| matches!(rule, Jigsaw | Diagonal | Windows | ColourGroups));
    patterns.try_fold(variant.bare(), Variant::with).expect("fewer rules make a variant too")
}

/// The rules of a variant that needs no layout but regions. Those are its rows, which add nothing.
pub(super) fn loosest(variant: Variant) -> Rules {
    let (layout, size) = (Rules::builder(variant), variant.size());
    let rows: Vec<u8> = (0..size * size).map(|cell| (cell / size) as u8).collect();
    build(if variant.has(RuleKind::Jigsaw) { layout.regions(rows) } else { layout })
}

/// Whether a search shows that no grid has all the variant's houses and preset clues. Only a small
/// grid with two or more patterns of houses is at risk, or one with such a clue. That is not
/// searched above `largest`.
pub(super) fn has_no_grid(variant: Variant, largest: usize, solver: &Solver) -> bool {
    let (frame, size) = (frame_of(variant), variant.size());
    let presets = presets(variant, false);
    let patterns = frame.rules().filter(|&rule| rule != RuleKind::Jigsaw).count();
    if size > largest || presets.is_empty() && (size > 6 || patterns < 2) {
        return false;
    }
    // Where digits can be renamed, any one first row stands for them all.
    let mut first_row = Grid::empty(size);
    if presets.is_empty() {
        (1..).zip(&mut first_row.values_mut()[..size]).for_each(|(digit, value)| *value = digit);
    }
    let rules = presets.into_iter().fold(loosest(frame).to_builder(), RulesBuilder::clue);
    let puzzle = Puzzle::from_valid(build(rules), first_row);
    solver.count_solutions(&puzzle, 1) == Ok(Count::Exactly(0))
}

pub(super) fn build(rules: RulesBuilder) -> Rules {
    rules.build_with(Turns::Upright).expect("a layout drawn to fit a solution is valid")
}

/// The cells that share an edge with `cell`, as places in reading order.
fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let column = cell % size;
    let beside = [
        (cell >= size, cell.wrapping_sub(size)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < size, cell + 1),
        (cell + size < size * size, cell + size),
    ];
    beside.into_iter().filter_map(|(on_grid, cell)| on_grid.then_some(cell))
}

fn pick<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    let count = items.clone().count();
    items.nth(random.below(count))
}
