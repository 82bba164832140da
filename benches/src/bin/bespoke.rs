//! The mean time of the deals that take a search of their own. An argument scales how many are made.

use std::error::Error;

use sudoku_benches::clock::thread_time;
use sudoku_engine::deal::Shape;
use sudoku_engine::{Dealer, Level, Seed, Technique};

fn main() -> Result<(), Box<dyn Error>> {
    let scale: f64 = std::env::args().nth(1).map_or(Ok(1.0), |text| text.parse())?;
    let (medium, hard) = (|| Dealer::new(Level::Medium), || Dealer::new(Level::Hard));
    let shapes = Shape::ALL.iter().map(|&shape| hard().pattern(shape)).collect();
    let requests = [
        ("--crafted --needs x-wing", vec![hard().needs(Technique::XWing).crafted(true)], 200),
        ("--pattern SHAPE --level hard", shapes, 240),
        ("--sparse --givens 19", vec![medium().sparse(true).givens(19..=19)], 50),
        ("--sparse --givens 18", vec![medium().sparse(true).givens(18..=18)], 10),
        ("--rating 9.0-", vec![Dealer::for_rating(9.0..)], 50),
        ("--rating 10.0-", vec![Dealer::for_rating(10.0..)], 5),
    ];
    println!("| Request | Mean time | Deals |\n|---|---|---|");
    for (name, dealers, count) in requests {
        let count = (f64::from(count) * scale).ceil() as u64;
        let deal = |(index, dealer): (u64, &Dealer)| dealer.deal(Seed::from(1), index).map(drop);
        let (seconds, dealt) =
            thread_time(|| (0..count).zip(dealers.iter().cycle()).try_for_each(deal));
        dealt?;
        println!("| `{name}` | {:.0} ms | {count} |", seconds * 1e3 / count as f64);
    }
    Ok(())
}
