//! Puzzles with rules of the caller's own.

use std::mem::MaybeUninit;

use sudoku_engine::board::{Cage, CageTarget, Limit, RulesBuilder, Segments};
use sudoku_engine::{Cell, DigitSet, Puzzle, Rules, Variant};

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::grid::grid;
use crate::handle::clone_handle;
use crate::layout::*;
use crate::pointers::{Bytes, Text, parse, require};
use crate::puzzle::SudokuPuzzle;
use crate::values::{CellArray, cell};

/// Rules that are being put together. Their parts are checked against each other when they are
/// built. One thread at a time may change it.
#[derive(Debug, Clone)]
pub struct SudokuRulesBuilder(RulesBuilder);

impl SudokuRulesBuilder {
    fn edit(&mut self, add: impl FnOnce(RulesBuilder) -> RulesBuilder) -> Fallible {
        // A copy for each part would make a layout's cost quadratic.
        self.0 = add(std::mem::replace(&mut self.0, Rules::builder(Variant::CLASSIC)));
        Ok(())
    }
}

fn cells_of(cells: CellArray, count: usize) -> Fallible<Vec<Cell>> {
    Ok(cells.slice(count, "cells")?.iter().map(|&cell| cell.into()).collect())
}

/// Starts with the boxes, diagonals, windows and colour groups of `variant`, such as "9",
/// "2x3" or "9+diagonal".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_new(
    variant: Text,
    builder: Option<&mut MaybeUninit<Box<SudokuRulesBuilder>>>,
) -> SudokuStatus {
    guard(|| {
        require!(variant, builder);
        builder.write(Box::new(SudokuRulesBuilder(Rules::builder(parse(variant)?))));
        Ok(())
    })
}

/// Starts with a puzzle's rules.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_from_puzzle(
    puzzle: Option<&SudokuPuzzle>,
    builder: Option<&mut MaybeUninit<Box<SudokuRulesBuilder>>>,
) -> SudokuStatus {
    guard(|| {
        require!(puzzle, builder);
        builder.write(Box::new(SudokuRulesBuilder(puzzle.0.rules().to_builder())));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_clone(
    original: Option<&SudokuRulesBuilder>,
    copy: Option<&mut MaybeUninit<Box<SudokuRulesBuilder>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_free(builder: Option<Box<SudokuRulesBuilder>>) {
    drop(builder);
}

/// Replaces the boxes with regions: a region's number, from 0, for each cell.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_set_regions(
    builder: Option<&mut SudokuRulesBuilder>,
    regions: Bytes,
    length: usize,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let regions = regions.slice(length, "regions")?;
        builder.edit(|layout| layout.regions(regions))
    })
}

/// Adds a house.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_add_house(
    builder: Option<&mut SudokuRulesBuilder>,
    cells: CellArray,
    count: usize,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let cells = cells_of(cells, count)?;
        builder.edit(|layout| layout.house(cells))
    })
}

/// Adds a cage. Cages may overlap and may leave gaps.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_add_cage(
    builder: Option<&mut SudokuRulesBuilder>,
    cells: CellArray,
    count: usize,
    kind: SudokuCageKind,
    target: u64,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let target = match (kind, u32::try_from(target)) {
            (SUDOKU_CAGE_SUM, Ok(sum)) => CageTarget::Sum(sum),
            (SUDOKU_CAGE_PRODUCT, _) if target <= Cage::MAX_PRODUCT => CageTarget::Product(target),
            (SUDOKU_CAGE_SUM | SUDOKU_CAGE_PRODUCT, _) => {
                return Err(Failure::range("target", target, "one that a cage can come to"));
            }
            _ => return Err(Failure::range("kind", kind, "a SUDOKU_CAGE_ value")),
        };
        let cage = Cage::new(cells_of(cells, count)?, target);
        builder.edit(|layout| layout.cage(cage))
    })
}

/// Marks two neighbours as consecutive, which makes every unmarked pair not consecutive.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_add_consecutive(
    builder: Option<&mut SudokuRulesBuilder>,
    row: u32,
    column: u32,
    other_row: u32,
    other_column: u32,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let (first, second) = (cell(row, column)?, cell(other_row, other_column)?);
        builder.edit(|layout| layout.consecutive(first, second))
    })
}

/// Limits a cell to some digits. `mask` is 0 for odd and even.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_add_limit(
    builder: Option<&mut SudokuRulesBuilder>,
    row: u32,
    column: u32,
    kind: SudokuLimitKind,
    mask: u32,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let (limit, kept) = match kind {
            SUDOKU_LIMIT_ODD => (Limit::Odd, 0),
            SUDOKU_LIMIT_EVEN => (Limit::Even, 0),
            SUDOKU_LIMIT_DIGITS => {
                let digits = DigitSet::from_bits(mask);
                (Limit::Digits(digits), digits.bits())
            }
            SUDOKU_LIMIT_SEGMENTS => {
                let segments = Segments::from_bits(mask as u8);
                (Limit::Segments(segments), segments.bits().into())
            }
            _ => return Err(Failure::range("kind", kind, "a SUDOKU_LIMIT_ value")),
        };
        if kept != mask {
            return Err(Failure::range("mask", mask, "only bits that this kind of limit has"));
        }
        let cell = cell(row, column)?;
        builder.edit(|layout| layout.limit(cell, limit))
    })
}

/// Makes the 3×3 block with this top left cell a magic square.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_set_magic_square(
    builder: Option<&mut SudokuRulesBuilder>,
    row: u32,
    column: u32,
) -> SudokuStatus {
    guard(|| {
        require!(builder);
        let top_left = cell(row, column)?;
        builder.edit(|layout| layout.magic_square(top_left))
    })
}

/// Checks the rules, and makes a puzzle of them and `givens`: a byte for each cell, 0 for a blank.
/// With a `length` of 0, it has no givens.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_rules_builder_build(
    builder: Option<&SudokuRulesBuilder>,
    givens: Bytes,
    length: usize,
    puzzle: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(builder, puzzle);
        let rules = builder.0.clone().build()?;
        puzzle.write(Box::new(SudokuPuzzle(match length {
            0 => rules.into(),
            _ => Puzzle::new(rules, grid(givens, length, "givens")?)?,
        })));
        Ok(())
    })
}
