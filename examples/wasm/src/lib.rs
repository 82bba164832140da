//! Deals classic puzzles in WebAssembly. `deal.mjs` shows the JavaScript end.
#![allow(unsafe_code, reason = "exporting a function by name")]

use std::cell::Cell;

use sudoku_engine::{Dealer, Level, Seed};

thread_local! {
    static GIVENS: Cell<[u8; 81]> = const { Cell::new([0; 81]) };
}

/// Deals puzzle `index` of `seed`, at a `level` from 0 for Easy. It returns the address of 81
/// values, 0 for a blank, that last until the next call; or null if there is no such level.
#[unsafe(no_mangle)]
pub extern "C" fn deal(level: usize, seed: u64, index: u64) -> *const [u8; 81] {
    let dealt = Level::ALL
        .get(level)
        .and_then(|&level| Dealer::new(level).deal(Seed::from(seed), index).ok());
    match dealt.as_ref().and_then(|deal| deal.puzzle().as_classic_row()) {
        Some(row) => GIVENS.with(|givens| {
            givens.set(*row);
            givens.as_ptr().cast_const()
        }),
        None => std::ptr::null(),
    }
}
