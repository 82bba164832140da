//! Puts each technique's description, and a picture and a step from a dealt puzzle, in
//! `docs/strategies.md`. A puzzle that the guide already quotes is kept.
//!
//! ```text
//! cargo run --release -p sudoku-engine --example strategy_guide [TECHNIQUE]...
//! ```

use std::error::Error;
use std::fs;
use std::path::Path;

use sudoku_engine::logic::{Position, Step};
use sudoku_engine::render::{Picture, Style};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Dealer, Level, Puzzle, Seed, Technique, Variant};

/// How many deals to choose the plainest example from.
const CHOICES: usize = 6;
/// Few enough that a rare technique is not waited for six times over.
const ATTEMPTS: u64 = 3000;

struct Example {
    puzzle: Puzzle,
    position: Position,
    step: Step,
}

fn main() -> Result<(), Box<dyn Error>> {
    let named: Vec<Technique> =
        std::env::args().skip(1).map(|name| name.parse()).collect::<Result<_, _>>()?;
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    fs::create_dir_all(docs.join("strategies"))?;
    for &technique in if named.is_empty() { Technique::ALL } else { &named } {
        let guide = fs::read_to_string(docs.join("strategies.md"))?;
        let marker = format!("<!-- {technique} -->\n");
        let (before, rest) =
            guide.split_once(&marker).ok_or(format!("the guide lacks {marker}"))?;
        let (old, after) = rest.split_at(rest.find("<!-- end -->").ok_or("a figure has no end")?);
        let mut section = format!("{}\n", technique.description());
        // A search has no pattern to show.
        if technique != Technique::Search {
            section += &figure(technique, old.split('`').nth(1), &docs)?;
        }
        fs::write(docs.join("strategies.md"), [before, &marker, &section, after].concat())?;
    }
    Ok(())
}

fn figure(
    technique: Technique,
    quoted: Option<&str>,
    docs: &Path,
) -> Result<String, Box<dyn Error>> {
    let puzzle = quoted.and_then(|line| line.parse().ok()).or(with_clues(technique, docs)?);
    let kept = puzzle.and_then(|puzzle| first_use(puzzle, technique));
    let Example { puzzle, position, step } = kept.map_or_else(|| example(technique), Ok)?;
    let path = format!("strategies/{technique}.svg");
    let picture = Picture::step(&position, &step).givens(puzzle.givens());
    fs::write(docs.join(&path), picture.to_svg_with(&Style::new().coordinates(true))?)?;
    println!("{technique}: {step}");

    let mut figure = format!("\n![{}]({path})\n\n> {step}\n", technique.title());
    if puzzle.rules().is_classic() {
        figure += &format!("\n`{puzzle}`\n");
    }
    Ok(figure)
}

/// The puzzles with clues are on file.
fn with_clues(technique: Technique, docs: &Path) -> Result<Option<Puzzle>, Box<dyn Error>> {
    for line in fs::read_to_string(docs.join("strategies/clues.jsonl"))?.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        if row["technique"] == technique.to_string() {
            return Ok(Some(Puzzle::from_json(&row["puzzle"].to_string())?));
        }
    }
    Ok(None)
}

fn example(technique: Technique) -> Result<Example, Box<dyn Error>> {
    let variant: Variant = variant_for(technique).parse()?;
    let dealer = Dealer::new(technique.level()).variant(variant).attempts(ATTEMPTS);
    let dealer = if variant == Variant::CLASSIC { dealer.needs(technique) } else { dealer };
    dealer.check()?;
    let from_deal =
        |index| first_use(dealer.deal(Seed::from(1), index).ok()?.into_puzzle(), technique);
    let choices = 0..CHOICES as u64;
    let plainest = choices.filter_map(from_deal).min_by_key(|found| found.step.to_string().len());
    let found = plainest.or_else(|| (CHOICES as u64..1000).find_map(from_deal));
    Ok(found.ok_or(format!("no dealt puzzle uses {technique}"))?)
}

fn variant_for(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        CageRemainder | CageCombination | CageLock | HouseSum | HiddenCage | WideHiddenCage => {
            "killer"
        }
        ConsecutiveMark | ConsecutivePair => "consecutive",
        MagicLine | MagicSquare => "magic_square",
        ImpliedHouse => "windows",
        _ => "classic",
    }
}

/// The first point where nothing simpler will do. Others always get to some techniques first, such
/// as colouring to a remote pair, and those are shown where the easier levels are stuck.
fn first_use(puzzle: Puzzle, technique: Technique) -> Option<Example> {
    let path = puzzle.explain().ok()?;
    let is_used = path.counts().contains_key(&technique);
    let mut position = Position::new(&puzzle).known_unique();
    for next in path.steps() {
        let stands_in = !is_used
            && technique.level() == Level::Beyond
            && next.technique().level() > Level::Hard;
        if (next.technique() == technique || stands_in)
            && let Some(step) = position.next_step(technique.into(), &Budget::default()).ok()?
        {
            return Some(Example { puzzle, position, step });
        }
        position.apply(next);
    }
    None
}
