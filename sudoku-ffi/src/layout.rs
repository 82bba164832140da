//! A puzzle's rules, as data to draw.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::board::{Cage, CageTarget, House, Limit};
use sudoku_engine::{Cell, Puzzle};

use crate::arena::{self, Arena, publish};
use crate::failure::{SudokuStatus, guard};
use crate::pointers::require;
use crate::puzzle::SudokuPuzzle;
use crate::values::{SudokuCell, SudokuCells};

/// Why some cells hold every digit once: one of the `SUDOKU_HOUSE_` values.
pub type SudokuHouseKind = i32;
/// A row.
pub const SUDOKU_HOUSE_ROW: SudokuHouseKind = 0;
/// A column.
pub const SUDOKU_HOUSE_COLUMN: SudokuHouseKind = 1;
/// A rectangular box.
pub const SUDOKU_HOUSE_BOX: SudokuHouseKind = 2;
/// A jigsaw's region, which takes the place of a box.
pub const SUDOKU_HOUSE_REGION: SudokuHouseKind = 3;
/// One of the two long diagonals.
pub const SUDOKU_HOUSE_DIAGONAL: SudokuHouseKind = 4;
/// A shaded box-sized window.
pub const SUDOKU_HOUSE_WINDOW: SudokuHouseKind = 5;
/// The cells at one position in every box.
pub const SUDOKU_HOUSE_COLOUR_GROUP: SudokuHouseKind = 6;
/// Any other house that a puzzle states.
pub const SUDOKU_HOUSE_EXTRA: SudokuHouseKind = 7;
/// A house that is not drawn, but follows from the others.
pub const SUDOKU_HOUSE_IMPLIED: SudokuHouseKind = 8;

/// How a cage's digits come to its target: one of the `SUDOKU_CAGE_` values.
pub type SudokuCageKind = i32;
/// They add up to it.
pub const SUDOKU_CAGE_SUM: SudokuCageKind = 0;
/// They multiply to it.
pub const SUDOKU_CAGE_PRODUCT: SudokuCageKind = 1;

/// How a mark limits a cell: one of the `SUDOKU_LIMIT_` values.
pub type SudokuLimitKind = i32;
/// To an odd digit.
pub const SUDOKU_LIMIT_ODD: SudokuLimitKind = 0;
/// To an even digit.
pub const SUDOKU_LIMIT_EVEN: SudokuLimitKind = 1;
/// To the printed pencil marks in `mask`: bit d - 1 for digit d.
pub const SUDOKU_LIMIT_DIGITS: SudokuLimitKind = 2;
/// To digits whose seven-segment form has the segments in `mask`: bit 0 is the top, bits 1
/// to 5 follow clockwise, and bit 6 is the middle.
pub const SUDOKU_LIMIT_SEGMENTS: SudokuLimitKind = 3;

/// Cells that hold every digit once.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuHouse {
    /// What kind it is.
    pub kind: SudokuHouseKind,
    /// Its place among those of its kind in its grid, from 0.
    pub number: u32,
    /// Its cells.
    pub cells: SudokuCells,
}

/// Cells that hold no digit twice, and whose digits come to a target.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCage {
    /// A sum or a product.
    pub kind: SudokuCageKind,
    /// The number in its corner.
    pub target: u64,
    /// Its cells.
    pub cells: SudokuCells,
}

/// A mark between neighbours whose digits are consecutive. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuMark {
    /// The upper or left cell.
    pub first: SudokuCell,
    /// The other.
    pub second: SudokuCell,
}

/// A mark that limits one cell to some digits.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuLimit {
    /// The cell.
    pub cell: SudokuCell,
    /// The kind of mark.
    pub kind: SudokuLimitKind,
    /// Its digits or segments, or else 0.
    pub mask: u32,
}

/// All that there is to draw of a puzzle before play.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuLayout {
    /// Its size and kinds of rule, as a dealer takes them: "3x3+killer".
    pub variant: *const c_char,
    /// The side of the board.
    pub size: u32,
    /// The height of a box, or 0 for a jigsaw.
    pub box_rows: u32,
    /// The width of a box, or 0 for a jigsaw.
    pub box_columns: u32,
    /// Each cell's given, or 0.
    pub givens: *const u8,
    /// Each cell's box or region, from 0, or 255 for a hole. Draw a thick line where it changes.
    pub regions: *const u8,
    /// The name of the symmetry of the pattern of givens.
    pub symmetry: *const c_char,
    /// The rows, columns, boxes or regions, and then any others.
    pub houses: *const *const SudokuHouse,
    /// How many houses there are.
    pub house_count: usize,
    /// The cages.
    pub cages: *const *const SudokuCage,
    /// How many cages there are.
    pub cage_count: usize,
    /// The marks. Under the rule "consecutive", no other pair is so.
    pub consecutive_marks: *const SudokuMark,
    /// How many marks there are.
    pub consecutive_mark_count: usize,
    /// The limits.
    pub limits: *const *const SudokuLimit,
    /// How many limits there are.
    pub limit_count: usize,
    /// The top left cell of the 3×3 magic square, or NULL.
    pub magic_square: *const SudokuCell,
    /// The givens that break a rule.
    pub clashes: SudokuCells,
    /// The largest digit, and the side of a grid. It is `size`, unless there are several grids.
    pub digit_count: u32,
    /// The top left cell of each grid. Most puzzles have one.
    pub grids: SudokuCells,
}

impl SudokuHouse {
    pub(crate) fn new(house: &House, arena: &Arena) -> Self {
        let cells = SudokuCells::new(*house.cells(), arena);
        Self { kind: house.kind() as SudokuHouseKind, number: house.number() as u32, cells }
    }
}

impl SudokuCage {
    pub(crate) fn new(cage: &Cage, arena: &Arena) -> Self {
        let is_sum = matches!(cage.target(), CageTarget::Sum(_));
        Self {
            kind: if is_sum { SUDOKU_CAGE_SUM } else { SUDOKU_CAGE_PRODUCT },
            target: cage.target().value(),
            cells: SudokuCells::new(cage.cells().iter().copied(), arena),
        }
    }
}

impl SudokuLimit {
    fn new(&(cell, limit): &(Cell, Limit), size: usize) -> Self {
        let (kind, mask) = match limit {
            Limit::Odd => (SUDOKU_LIMIT_ODD, 0),
            Limit::Even => (SUDOKU_LIMIT_EVEN, 0),
            Limit::Segments(segments) => (SUDOKU_LIMIT_SEGMENTS, segments.bits().into()),
            _ => (SUDOKU_LIMIT_DIGITS, limit.allowed(size).bits()),
        };
        Self { cell: cell.into(), kind, mask }
    }
}

impl SudokuLayout {
    fn new(puzzle: &Puzzle, arena: &Arena) -> Self {
        let (rules, shape) = (puzzle.rules(), puzzle.variant().box_shape());
        let mark = |&(a, b): &(Cell, Cell)| SudokuMark { first: a.into(), second: b.into() };
        Self {
            variant: arena.text(puzzle.variant()),
            size: puzzle.side() as u32,
            box_rows: shape.map_or(0, |shape| shape.rows() as u32),
            box_columns: shape.map_or(0, |shape| shape.columns() as u32),
            givens: arena.array(puzzle.givens().values().to_vec()),
            regions: arena.array(rules.regions().to_vec()),
            symmetry: arena.text(puzzle.symmetry()),
            houses: arena.list(rules.houses().iter().map(|house| SudokuHouse::new(house, arena))),
            house_count: rules.houses().len(),
            cages: arena.list(rules.cages().iter().map(|cage| SudokuCage::new(cage, arena))),
            cage_count: rules.cages().len(),
            consecutive_marks: arena.array(rules.consecutive_marks().iter().map(mark)),
            consecutive_mark_count: rules.consecutive_marks().len(),
            limits: arena
                .list(rules.limits().iter().map(|one| SudokuLimit::new(one, rules.size()))),
            limit_count: rules.limits().len(),
            magic_square: arena.optional(rules.magic_square().map(SudokuCell::from)),
            clashes: SudokuCells::new(rules.clashes(puzzle.givens()), arena),
            digit_count: puzzle.size() as u32,
            grids: SudokuCells::new(rules.grids().iter().copied(), arena),
        }
    }
}

/// The puzzle's size, givens, houses, cages and marks.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_puzzle_layout(
    puzzle: Option<&SudokuPuzzle>,
    layout: Option<&mut MaybeUninit<*mut SudokuLayout>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, layout);
        layout.write(publish(|arena| SudokuLayout::new(&puzzle.0, arena)));
        Ok(())
    })
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_layout_free(layout: *mut SudokuLayout) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(layout) }
}
