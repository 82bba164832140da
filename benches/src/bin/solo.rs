//! Deals variants at Medium side by side with Solo, from Simon Tatham's puzzle collection.
//!
//! Solo is run as a program: `SOLO` names it, and the default is Debian's `sgt-solo`. The two take
//! turns, each is charged its CPU time, and Solo is not charged for starting up.

use std::error::Error;
use std::process::Command;

use sudoku_benches::clock::{child_time, thread_time};
use sudoku_engine::{Dealer, Level, Seed};

/// Solo's name for a kind of puzzle, ours, and how many puzzles make a turn.
const KINDS: [(&str, &str, u64); 4] = [
    ("3x3k", "killer", 600),
    ("9jdi", "jigsaw", 30),
    ("3x3xdi", "diagonal", 60),
    ("4x4di", "16", 6),
];
const TURNS: u64 = 5;

/// What one side has dealt so far.
#[derive(Default)]
struct Tally {
    /// The time of each turn.
    seconds: Vec<f64>,
    givens: usize,
    cages: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Kind | Solo, ms | Ours, ms | Ratio | Givens: Solo, ours | Cages: Solo, ours |");
    println!("|---|---|---|---|---|---|");
    for (kind, variant, count) in KINDS {
        let dealer = Dealer::new(Level::Medium).variant(variant.parse()?);
        let (mut solo, mut ours) = (Tally::default(), Tally::default());
        for turn in 0..TURNS {
            solo.add_solo_turn(kind, count)?;
            let deal = |index| dealer.deal(Seed::from(turn), index);
            let (seconds, deals) =
                thread_time(|| (0..count).map(deal).collect::<Result<Vec<_>, _>>());
            ours.seconds.push(seconds);
            for deal in deals? {
                ours.givens += deal.puzzle().givens().filled();
                ours.cages += deal.puzzle().rules().cages().len();
            }
        }
        let mut ratios: Vec<f64> =
            solo.seconds.iter().zip(&ours.seconds).map(|(a, b)| a / b).collect();
        ratios.sort_by(f64::total_cmp);
        let mean = |total: f64| total / (TURNS * count) as f64;
        let [solo_ms, ours_ms] =
            [&solo, &ours].map(|side| mean(side.seconds.iter().sum::<f64>() * 1e3));
        let both = |of: fn(&Tally) -> usize| {
            format!("{:.1}, {:.1}", mean(of(&solo) as f64), mean(of(&ours) as f64))
        };
        println!(
            "| `{kind}` | {solo_ms:.1} | {ours_ms:.2} | {:.1}× | {} | {} |",
            ratios[ratios.len() / 2],
            both(|side| side.givens),
            both(|side| side.cages),
        );
    }
    Ok(())
}

impl Tally {
    fn add_solo_turn(&mut self, kind: &str, count: u64) -> Result<(), Box<dyn Error>> {
        // The smallest grid takes no time to deal, so this is the cost of starting.
        let (_, start_up) = run_solo("2x2", 1)?;
        let (ids, seconds) = run_solo(kind, count)?;
        self.seconds.push(seconds - start_up);
        for id in ids.lines() {
            // An ID is its kind, a colon, and then lists with commas between: first the givens,
            // and last, in a killer, the sums.
            let lists = id.split_once(':').ok_or("Solo printed no ID")?.1;
            let numbers = |list: Option<&str>| {
                let parts = list.unwrap_or_default().split(|symbol: char| !symbol.is_ascii_digit());
                parts.filter(|part| !part.is_empty()).count()
            };
            self.givens += numbers(lists.split(',').next());
            self.cages += numbers(lists.split(',').nth(2));
        }
        Ok(())
    }
}

/// Solo's IDs, and the CPU time that it took.
fn run_solo(kind: &str, count: u64) -> Result<(String, f64), Box<dyn Error>> {
    let program = std::env::var("SOLO").unwrap_or_else(|_| "/usr/games/sgt-solo".into());
    let mut command = Command::new(&program);
    command.args(["--generate", &count.to_string(), kind]);
    let mut output = Err(std::io::ErrorKind::NotFound.into());
    let seconds = child_time(|| output = command.output());
    let output = output.map_err(|error| {
        format!("cannot run {program}: {error}; install sgt-puzzles or set SOLO")
    })?;
    let ids = String::from_utf8(output.stdout)?;
    if ids.lines().count() as u64 != count {
        return Err(format!("{program} did not deal {count} of {kind}").into());
    }
    Ok((ids, seconds))
}
