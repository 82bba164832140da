//! The resident memory of many four-player tables, each with its own puzzle and its log on, after
//! 50 moves by every racer. It needs Linux.
//!
//! Usage: `race_memory [TABLES]`

use std::error::Error;

use sudoku_benches::race::{RACERS, apply, pen_moves, racing_table};
use sudoku_engine::race::{Request, Table};

const MOVES_EACH: usize = 50;

fn played_table(seed: u64) -> Table {
    let (mut table, puzzle) = racing_table(seed);
    for (seq, played) in (1..).zip(pen_moves(&puzzle).take(MOVES_EACH)) {
        for who in RACERS {
            apply(&mut table, who, Request::new(played).with_seq(seq), seq * 1_000);
        }
    }
    table
}

fn peak_resident_bytes() -> Result<u64, Box<dyn Error>> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib =
        line.and_then(|line| line.trim().strip_suffix(" kB")).ok_or("no VmHWM is reported")?;
    Ok(kib.parse::<u64>()? * 1024)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: u64 = std::env::args().nth(1).map_or(Ok(100_000), |count| count.parse())?;
    let tables: Vec<Table> = (0..count).map(played_table).collect();
    let bytes = peak_resident_bytes()?;
    println!(
        "{} tables: {:.2} GB resident, {} bytes a table",
        tables.len(),
        bytes as f64 / 1e9,
        bytes / count.max(1)
    );
    Ok(())
}
