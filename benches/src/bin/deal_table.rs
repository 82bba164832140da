//! The time and the share of givens at each level, for the variants named as arguments.

use std::error::Error;

use sudoku_benches::clock::thread_time;
use sudoku_engine::{DealError, Dealer, Level, Seed, Variant};

/// Each entry is the mean of at least this many deals, and of as many more as fit in its time.
const LEAST_DEALS: u64 = 3;
const SECONDS: f64 = 0.15;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Variant | Easy | Medium | Hard | Expert | Beyond |\n|---|---|---|---|---|---|");
    for name in std::env::args().skip(1) {
        let variant: Variant = name.parse()?;
        let entries = Level::ALL.iter().map(|&level| match measure(variant, level) {
            Ok(entry) => entry,
            Err(DealError::LevelOutOfReach { .. } | DealError::LevelNotDealt { .. }) => {
                "refused".into()
            }
            Err(_) => "not found".into(),
        });
        println!("| `{name}` | {} |", entries.collect::<Vec<_>>().join(" | "));
    }
    Ok(())
}

fn measure(variant: Variant, level: Level) -> Result<String, DealError> {
    let dealer = Dealer::new(level).variant(variant);
    let (mut deals, mut seconds, mut givens, mut cells) = (0, 0.0, 0, 0);
    while deals < LEAST_DEALS || seconds < SECONDS {
        let (time, deal) = thread_time(|| dealer.deal(Seed::from(1), deals));
        let deal = deal?;
        givens += deal.puzzle().givens().filled();
        cells += deal.solution().filled();
        seconds += time;
        deals += 1;
    }
    let milliseconds = seconds * 1e3 / deals as f64;
    let decimals = (1.0 - milliseconds.log10().floor()).max(0.0) as usize;
    let percent = 100.0 * givens as f64 / cells as f64;
    Ok(format!("{milliseconds:.decimals$} ms, {percent:.0}%"))
}
