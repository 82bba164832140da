//! How fast and how far the puzzle sets in `SUDOKU_CORPUS` are explained and scored, on one thread,
//! and how long the slowest hint takes on them and on dealt variants.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use sudoku_engine::game::{Game, GameStatus};
use sudoku_engine::logic::Step;
use sudoku_engine::{Dealer, Level, Puzzle, Seed, Technique};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The variants to deal at Beyond for hints, and how many of each.
const BEYOND: [(&str, u64); 7] = [
    ("classic", 50),
    ("killer", 20),
    ("consecutive", 20),
    ("12+killer", 5),
    ("16", 5),
    ("16+killer", 3),
    ("25+killer", 1),
];

fn main() -> Outcome {
    let folder =
        std::env::var_os("SUDOKU_CORPUS").ok_or("SUDOKU_CORPUS must name the outside data")?;
    let read = |name: &str| -> Outcome<Vec<Puzzle>> {
        let text = std::fs::read_to_string(Path::new(&folder).join(format!("speed/{name}.txt")))?;
        text.lines().map(|line| Ok(line.get(..81).unwrap_or(line).parse()?)).collect()
    };
    let mut sets: Vec<String> = std::env::args().skip(1).collect();
    if sets.is_empty() {
        sets = ["minimal", "top1465", "hardest-1106", "scores", "hints"].map(String::from).into();
    }
    for name in sets {
        match name.as_str() {
            "scores" => scores(&read("minimal")?)?,
            "hints" => {
                hints("hardest-1106", &read("hardest-1106")?[..50])?;
                for (variant, count) in BEYOND {
                    let dealer = Dealer::new(Level::Beyond).variant(variant.parse()?);
                    let deal = |index| Ok(dealer.deal(Seed::from(1), index)?.into_puzzle());
                    hints(variant, &(0..count).map(deal).collect::<Outcome<Vec<_>>>()?)?;
                }
            }
            name => explanations(name, &read(name)?)?,
        }
    }
    Ok(())
}

fn explanations(name: &str, puzzles: &[Puzzle]) -> Outcome {
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    let (mut solved, mut plain, mut searched, mut deepest) = (0, 0, 0, 0);
    for puzzle in puzzles {
        let start = Instant::now();
        let path = puzzle.explain()?;
        let time = start.elapsed();
        (total, slowest) = (total + time, slowest.max(time));
        solved += usize::from(path.is_solved());
        plain += usize::from(!path.counts().contains_key(&Technique::WhatIf));
        searched += usize::from(path.counts().contains_key(&Technique::Search));
        deepest = deepest.max(depth(path.steps()));
    }
    let count = puzzles.len() as f64;
    println!(
        "{name}: {solved} of {count} explained, {:.1} a second, the slowest in {slowest:.2?}; \
         {:.1}% with no what-if, {searched} with a search, and what-ifs at most {deepest} deep",
        count / total.as_secs_f64(),
        100.0 * plain as f64 / count,
    );
    Ok(())
}

fn hints(name: &str, puzzles: &[Puzzle]) -> Outcome {
    let (mut count, mut searches, mut slowest) = (0, 0, Duration::ZERO);
    for puzzle in puzzles {
        let mut game = Game::new(puzzle.clone())?;
        while game.status() == GameStatus::Playing {
            let start = Instant::now();
            searches += usize::from(game.hint()?.technique() == Some(Technique::Search));
            (count, slowest) = (count + 1, slowest.max(start.elapsed()));
            game.apply_hint(0)?;
        }
    }
    println!("{name}: {count} hints, {searches} by search, the slowest in {slowest:.2?}");
    Ok(())
}

fn depth(steps: &[Step]) -> usize {
    let nested = steps.iter().filter_map(Step::supposition);
    nested.map(|supposition| 1 + depth(supposition.steps())).max().unwrap_or(0)
}

fn scores(puzzles: &[Puzzle]) -> Outcome {
    for &level in Level::ALL {
        let puzzles = Vec::from_iter(puzzles.iter().filter(|puzzle| puzzle.grade() == Ok(level)));
        let start = Instant::now();
        let mut scores = puzzles
            .iter()
            .map(|puzzle| black_box(puzzle).score())
            .collect::<Result<Vec<_>, _>>()?;
        let rate = scores.len() as f64 / start.elapsed().as_secs_f64();
        scores.sort_unstable();
        let [low, median, high] = [5, 50, 95].map(|percent| scores[scores.len() * percent / 100]);
        println!(
            "{level}: {rate:.0} scores a second; median {median}, and 90% from {low} to {high}"
        );
    }
    Ok(())
}
