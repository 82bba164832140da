//! Reports how much a solo game's heap and its save grow with each move.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use sudoku_benches::game::{noted_game, random_moves};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() {
    println!("    moves  heap bytes a move  save bytes");
    for count in [100, 1_000, 10_000, 100_000, 1_000_000] {
        let mut game = noted_game();
        let moves = random_moves(game.puzzle(), count);
        let region = Region::new(HEAP);
        for &played in &moves {
            game.play(played, 0).expect("a game in play");
        }
        let change = region.change();
        let per_move = (change.bytes_allocated - change.bytes_deallocated) as f64 / count as f64;
        println!("{count:>9}  {per_move:>17.1}  {:>10}", game.save(0).len());
    }
}
