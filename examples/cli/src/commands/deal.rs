use std::ops::Range;

use clap::Args;
use serde::Serialize;
use sudoku_engine::solve::Batch;
use sudoku_engine::{Dealer, Grid, Level, Seed, Symmetry, Technique};

use crate::answer::json_line;
use crate::failure::{Failure, Outcome};
use crate::options::{self, Global, named};
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::{draw, pipeline};

#[derive(Args)]
#[command(after_help = "\
Puzzle I of a seed is the same on every machine and with any number of threads. A puzzle that has
rules of its own is printed as a line of JSON, which the other subcommands read.

Examples:
  sudoku deal --level hard
  sudoku deal --level easy --count 100 --seed 7 -o easy.txt
  sudoku deal --level easy --count 50 --seed 7 --start 100
  sudoku deal --size 6 --level easy --symmetry none
  sudoku deal --variant killer --level medium
  sudoku deal --needs x-wing
  sudoku deal --score 3.5-4")]
pub struct Deal {
    /// The exact level [default: medium, easy on a 4×4, or whatever suits --needs or --score]
    #[arg(short, long, value_parser = named!(Level))]
    level: Option<Level>,
    /// How many puzzles to deal
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number, or 64 hexadecimal digits [default: a fresh one, printed to standard error]
    #[arg(long)]
    seed: Option<Seed>,
    /// The index of the first puzzle, for sharing one seed out among jobs
    #[arg(long, value_name = "I", default_value_t = 0)]
    start: u64,
    /// The symmetry of the givens
    #[arg(long, default_value_t, value_parser = named!(Symmetry))]
    symmetry: Symmetry,
    /// The side of the grid, from 4 to 25, or a box's rows and columns such as 2x3 [default: 9]
    #[arg(long)]
    size: Option<String>,
    /// Kinds of rule, joined by + or commas: jigsaw, diagonal, windows, colour-groups, extra-houses,
    /// killer, product, consecutive, odd-even, pencil-marks, segments, magic-square
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    variant: Vec<String>,
    /// How many givens there may be, such as 26 or 24-28
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = |text: &str| options::range(text, 0, usize::MAX))]
    givens: Option<(usize, usize)>,
    /// Leave no given that could go, together with its images under the symmetry
    #[arg(long)]
    minimal: bool,
    /// A technique that the puzzle must need (see sudoku techniques)
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// The range of the score, such as 3.5-4 (see sudoku score)
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = |text: &str| options::range(text, 0.0, f64::INFINITY))]
    score: Option<(f64, f64)>,
    /// How many fresh grids one puzzle may take [default: fewer as the grid grows]
    #[arg(long, value_name = "N")]
    attempts: Option<u64>,
    /// Pin the version of the dealer, so that a seed keeps its puzzles after an upgrade
    #[arg(long, value_name = "N", default_value_t = Dealer::VERSION)]
    dealer_version: u32,
}

#[derive(Serialize)]
struct Dealt<'a> {
    solution: &'a Grid,
    level: Level,
    seed: &'a str,
    index: u64,
}

impl Deal {
    pub fn run(&self, global: &Global) -> Outcome {
        let dealer = self.dealer()?;
        let end = (self.start.checked_add(self.count))
            .ok_or_else(|| Failure::usage("--start and --count run past the last index"))?;
        let seed = options::seed_or_fresh(self.seed)?;
        let output = Output::open(global, Progress::new(Some(self.count)))?;
        let (is_drawn, seed_text) = (output.is_terminal && self.count == 1, seed.to_text());

        let mut next = self.start;
        let take = |indices: &mut Range<u64>, size: usize| {
            *indices = next..end.min(next.saturating_add(size as u64));
            next = indices.end;
            !indices.is_empty()
        };
        let work = |indices: &Range<u64>, report: &mut Report| {
            let deals = Batch::new().threads(1).deal(&dealer, seed, indices.clone());
            for (index, deal) in indices.clone().zip(deals) {
                let deal = match deal {
                    Ok(deal) => deal,
                    Err(error) => {
                        report.stop =
                            Some(Failure::stopped(format_args!("index {index}: {error}")));
                        return;
                    }
                };
                let (puzzle, solution) = (deal.puzzle(), deal.solution());
                report.line(&if global.json {
                    let level = dealer.level();
                    json_line(puzzle, &Dealt { solution, level, seed: &seed_text, index })
                } else if is_drawn {
                    draw::puzzle(puzzle)
                } else {
                    puzzle.to_text()
                });
                (report.puzzles, report.position) = (report.puzzles + 1, index + 1 - self.start);
            }
        };
        let threads = global.threads().min(self.count.try_into().unwrap_or(usize::MAX)).max(1);
        pipeline::run(threads, output, take, work)
    }

    fn dealer(&self) -> Result<Dealer, Failure> {
        let variant = options::variant(self.size.as_deref(), &self.variant)?.unwrap_or_default();
        let usual = if variant.size() == 4 { Level::Easy } else { Level::Medium };
        let mut dealer = match (self.level.or(self.needs.map(Technique::level)), self.score) {
            (level, None) => Dealer::new(level.unwrap_or(usual)),
            (Some(level), Some((least, most))) => Dealer::new(level).score(least..=most),
            (None, Some((least, most))) => Dealer::for_score(least..=most),
        };
        dealer = dealer
            .variant(variant)
            .symmetry(self.symmetry)
            .minimal(self.minimal)
            .version(self.dealer_version);
        if let Some((least, most)) = self.givens {
            dealer = dealer.givens(least..=most);
        }
        if let Some(technique) = self.needs {
            dealer = dealer.needs(technique);
        }
        if let Some(attempts) = self.attempts {
            dealer = dealer.attempts(attempts);
        }
        dealer.check().map_err(Failure::usage)?;
        Ok(dealer)
    }
}
