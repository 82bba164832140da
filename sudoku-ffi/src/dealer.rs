//! Dealing puzzles.

use std::mem::MaybeUninit;
use std::ops::RangeInclusive;

use sudoku_engine::Dealer;

use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::handle::{clone_handle, edit};
use crate::pointers::{Text, parse, require};
use crate::puzzle::SudokuPuzzle;
use crate::seed::seed_or_random;
use crate::solver::SudokuCancel;
use crate::values::{self, SUDOKU_MAX_CELLS, SudokuLevel};

/// What to deal. The options are checked against each other when it deals. Any number of threads
/// may use it at once, while none changes it.
#[derive(Debug, Clone)]
pub struct SudokuDealer(pub(crate) Dealer);

fn scores(least: f64, most: f64) -> Fallible<RangeInclusive<f64>> {
    let empty = || Failure::range("least", least, format!("no more than `most`, {most}"));
    Some(least..=most).filter(|range| !range.is_empty()).ok_or_else(empty)
}

/// Makes a dealer of classic puzzles at exactly `level`, whose givens look the same after a half
/// turn.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_new(
    level: SudokuLevel,
    dealer: Option<&mut MaybeUninit<Box<SudokuDealer>>>,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        dealer.write(Box::new(SudokuDealer(Dealer::new(values::level(level)?))));
        Ok(())
    })
}

/// Makes a dealer of classic puzzles whose score is from `least` to `most` inclusive, at whichever
/// level suits that best.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_for_score(
    least: f64,
    most: f64,
    dealer: Option<&mut MaybeUninit<Box<SudokuDealer>>>,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        dealer.write(Box::new(SudokuDealer(Dealer::for_score(scores(least, most)?))));
        Ok(())
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_clone(
    original: Option<&SudokuDealer>,
    copy: Option<&mut MaybeUninit<Box<SudokuDealer>>>,
) -> SudokuStatus {
    clone_handle(original, copy)
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_free(dealer: Option<Box<SudokuDealer>>) {
    drop(dealer);
}

/// Sets the size or box shape, and the kinds of rule: "6", "3x4", "9+killer", "7+jigsaw+diagonal".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_variant(
    dealer: Option<&mut SudokuDealer>,
    variant: Text,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, variant);
        let variant = parse(variant)?;
        edit(&mut dealer.0, |dealer| dealer.variant(variant))
    })
}

/// Sets the symmetry of the givens, by name: "none", "rotate180" and so on.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_symmetry(
    dealer: Option<&mut SudokuDealer>,
    symmetry: Text,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, symmetry);
        let symmetry = parse(symmetry)?;
        edit(&mut dealer.0, |dealer| dealer.symmetry(symmetry))
    })
}

/// Sets how many givens there may be, from `least` to `most` inclusive.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_givens(
    dealer: Option<&mut SudokuDealer>,
    least: u32,
    most: u32,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        if most > SUDOKU_MAX_CELLS {
            return Err(Failure::range("most", most, "no more than the cells of a grid"));
        }
        if least > most {
            return Err(Failure::range("least", least, "no more than `most`"));
        }
        edit(&mut dealer.0, |dealer| dealer.givens(least as usize..=most as usize))
    })
}

/// Sets whether every given must be needed, with its images under the symmetry.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_minimal(
    dealer: Option<&mut SudokuDealer>,
    minimal: bool,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        edit(&mut dealer.0, |dealer| dealer.minimal(minimal))
    })
}

/// Asks for a puzzle that needs a technique, which the level must allow.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_needs(
    dealer: Option<&mut SudokuDealer>,
    technique: Text,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, technique);
        let technique = parse(technique)?;
        edit(&mut dealer.0, |dealer| dealer.needs(technique))
    })
}

/// Asks for a classic puzzle whose score is from `least` to `most` inclusive.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_score(
    dealer: Option<&mut SudokuDealer>,
    least: f64,
    most: f64,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        let range = scores(least, most)?;
        edit(&mut dealer.0, |dealer| dealer.score(range))
    })
}

/// Chooses the dealer's version, from 1, which is the default for good.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_version(
    dealer: Option<&mut SudokuDealer>,
    version: u32,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        if !(1..=Dealer::VERSION).contains(&version) {
            return Err(Failure::range(
                "version",
                version,
                format!("from 1 to {}", Dealer::VERSION),
            ));
        }
        edit(&mut dealer.0, |dealer| dealer.version(version))
    })
}

/// Sets how many fresh grids one deal may try.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_attempts(
    dealer: Option<&mut SudokuDealer>,
    attempts: u64,
) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        edit(&mut dealer.0, |dealer| dealer.attempts(attempts))
    })
}

/// Has deals stop when `cancel` is raised. The flag may be freed at any time.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_set_cancel(
    dealer: Option<&mut SudokuDealer>,
    cancel: Option<&SudokuCancel>,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, cancel);
        edit(&mut dealer.0, |dealer| dealer.cancelled_by(&cancel.0))
    })
}

/// Fails, without dealing, if the options are known to be impossible.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_check(dealer: Option<&SudokuDealer>) -> SudokuStatus {
    guard(|| {
        require!(dealer);
        Ok(dealer.0.check()?)
    })
}

/// Deals puzzle number `index` of a seed, such as "7". It is the same on every platform, for good.
/// With no seed, one is drawn from the operating system.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_dealer_deal(
    dealer: Option<&SudokuDealer>,
    seed_or_null: Text,
    index: u64,
    puzzle: Option<&mut MaybeUninit<Box<SudokuPuzzle>>>,
) -> SudokuStatus {
    guard(|| {
        require!(dealer, puzzle);
        let deal = dealer.0.deal(seed_or_random(seed_or_null)?, index)?;
        puzzle.write(Box::new(SudokuPuzzle(deal.into_puzzle())));
        Ok(())
    })
}
