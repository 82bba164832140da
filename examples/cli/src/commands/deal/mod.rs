mod wishes;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use sudoku_engine::deal::DealError;
use sudoku_engine::solve::Batch;
use sudoku_engine::{Dealer, Grid, Level, Symmetry, Technique};

use self::wishes::{HiddenWord, Wishes};
use crate::failure::{Failure, Outcome};
use crate::json::json_line;
use crate::options::{Global, Indices, Kind};
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::values::{named, range};
use crate::{draw, pipeline};

/// How long a deal may go with no puzzle to show, before it says how far it has got.
const SLOW: Duration = Duration::from_secs(3);

#[derive(Args)]
#[command(after_help = "\
Puzzle I of a seed is the same on every machine and with any number of threads. A puzzle that has
rules of its own is printed as a line of JSON, which the other subcommands read. With --needs,
--score or --rating and no --level, the level is the one that suits them.

Examples:
  sudoku deal --level hard
  sudoku deal --level easy --count 100 --seed 7 -o easy.txt
  sudoku deal --level easy --count 50 --seed 7 --start 100
  sudoku deal --size 6 --level easy --symmetry none
  sudoku deal --variant killer --level medium
  sudoku deal --needs x-wing
  sudoku deal --score 3.5-4
  sudoku deal --crafted --needs x-wing
  sudoku deal --pattern heart --level hard
  sudoku deal --givens 19 --sparse
  sudoku deal --rating 9.0-
  sudoku deal --word WORDPLAYS | sudoku print --symbols ADLOPRSWY -o word.pdf
  sudoku deal --size 6 --level easy --count 100 --distinct")]
pub struct Deal {
    #[command(flatten)]
    kind: Kind,
    #[command(flatten)]
    indices: Indices,
    /// The symmetry of the givens [default: rotate180, or none with --pattern or --sparse]
    #[arg(long, value_parser = named!(Symmetry))]
    symmetry: Option<Symmetry>,
    /// How many givens there may be, such as 26 or 24-28
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = |text: &str| range(text, 0, usize::MAX))]
    givens: Option<(usize, usize)>,
    /// Leave no given that could go, together with its images under the symmetry
    #[arg(long)]
    minimal: bool,
    /// A technique that the puzzle must need (see sudoku techniques)
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// The range of the score, such as 3.5-4 (see sudoku score)
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = |text: &str| range(text, 0.0, f64::INFINITY))]
    score: Option<(f64, f64)>,
    #[command(flatten)]
    wishes: Wishes,
    /// Pass over each index whose puzzle repeats an earlier one, or is equivalent to it
    #[arg(long)]
    distinct: bool,
    /// With --distinct, pass over only the very same puzzle
    #[arg(long, requires = "distinct")]
    allow_equivalents: bool,
    /// How many fresh grids one puzzle may take [default: fewer as the grid grows]
    #[arg(long, value_name = "N")]
    attempts: Option<u64>,
    /// The version of the dealer; each deals its own puzzles from a seed
    #[arg(long, value_name = "N", default_value_t = Dealer::VERSION)]
    dealer_version: u32,
}

#[derive(Serialize)]
struct Dealt<'a> {
    solution: &'a Grid,
    level: Level,
    seed: &'a str,
    index: u64,
    dealer_version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<HiddenWord>,
}

/// How far the slowest deal has got.
#[derive(Default)]
struct Attempts {
    failed: AtomicU64,
    allowed: AtomicU64,
}

impl Attempts {
    fn watch(dealer: Dealer) -> (Dealer, Arc<Self>) {
        let attempts = Arc::new(Self::default());
        let shared = attempts.clone();
        // Writing only what is news keeps the threads from fighting over these.
        let dealer = dealer.on_attempt(move |failed, allowed| {
            if failed > shared.failed.load(Relaxed) || shared.allowed.load(Relaxed) == 0 {
                shared.failed.fetch_max(failed, Relaxed);
                shared.allowed.store(allowed, Relaxed);
            }
        });
        (dealer, attempts)
    }
}

impl Deal {
    pub fn run(&self, global: &Global) -> Outcome {
        let (dealer, attempts) = Attempts::watch(self.dealer()?);
        let (seed, Range { start, end }) = self.indices.settle()?;
        let count = end - start;
        let advice = self.advice();
        let progress = Progress::new(Some(count)).until_one_is_done(SLOW, move || {
            let (failed, allowed) = (attempts.failed.load(Relaxed), attempts.allowed.load(Relaxed));
            format!(
                "no puzzle yet, and still trying: {failed} of {allowed} --attempts made{advice}"
            )
        });
        let output = Output::open(global, progress)?;
        let (is_drawn, seed_text) = (output.is_terminal && count == 1, seed.to_text());
        self.wishes.tell_letters(global);

        // It says whether to go on.
        let write = |dealt: Result<(u64, sudoku_engine::Deal), Failure>, report: &mut Report| {
            let Ok((index, deal)) = dealt.map_err(|failure| report.stop = Some(failure)) else {
                return false;
            };
            let (puzzle, solution) = (deal.puzzle(), deal.solution());
            let word = self.wishes.hidden_in(solution);
            report.line(&if global.json {
                let (level, seed, dealer_version) =
                    (dealer.level(), &*seed_text, self.dealer_version);
                json_line(puzzle, &Dealt { solution, level, seed, index, dealer_version, word })
            } else if is_drawn {
                word.map_or_else(|| draw::puzzle(puzzle), |word| word.draw(puzzle))
            } else {
                puzzle.to_text()
            });
            (report.puzzles, report.position) = (report.puzzles + 1, index + 1 - start);
            true
        };
        if self.distinct {
            let (batch, mut output) = (Batch::new().threads(global.threads()), output.for_batch());
            let deals = batch.deal_distinct(&dealer, seed, start, count);
            let mut report = Report::default();
            for (done, dealt) in (1..).zip(deals.allow_equivalents(self.allow_equivalents)) {
                write(dealt.map_err(|error| self.failure("", &error)), &mut report);
                report.position = done;
                output.deliver(&mut report)?;
            }
            return output.finish();
        }

        let mut next = start;
        let take = |indices: &mut Range<u64>, size: usize| {
            *indices = next..end.min(next.saturating_add(size as u64));
            next = indices.end;
            !indices.is_empty()
        };
        let work = |indices: &Range<u64>, report: &mut Report| {
            let deals = Batch::new().threads(1).deal(&dealer, seed, indices.clone());
            for (index, deal) in indices.clone().zip(deals) {
                let deal = deal.map_err(|error| self.failure(&format!("index {index}: "), &error));
                if !write(deal.map(|deal| (index, deal)), report) {
                    return;
                }
            }
        };
        let threads = global.threads().min(count.try_into().unwrap_or(usize::MAX)).max(1);
        pipeline::run(threads, output, take, work)
    }

    fn failure(&self, place: &str, error: &DealError) -> Failure {
        let advice = match error {
            DealError::AttemptsSpent { .. } => format!(" (--attempts sets how many){}", self.advice()),
            DealError::OnlyRepeats { .. } if self.allow_equivalents => {
                "; there are more with --symmetry none, or a wider range of --givens".into()
            }
            DealError::OnlyRepeats { .. } => {
                "; there are more with --allow-equivalents, or with --symmetry none and a wider range of --givens".into()
            }
            _ => String::new(),
        };
        Failure::stopped(format_args!("{place}{error}{advice}"))
    }

    /// Which of the options that were given make a puzzle hard to find.
    fn advice(&self) -> String {
        let narrowing = [
            ("--givens", self.givens.is_some()),
            ("--minimal", self.minimal),
            ("--needs", self.needs.is_some()),
            ("--score", self.score.is_some()),
            (
                "--symmetry",
                !matches!(self.symmetry, None | Some(Symmetry::None | Symmetry::Rotate180)),
            ),
            ("--level", self.kind.level.is_some_and(|level| level != Level::Easy)),
        ];
        let given: Vec<&str> = narrowing
            .into_iter()
            .chain(self.wishes.given())
            .filter_map(|(name, is_given)| is_given.then_some(name))
            .collect();
        match given.is_empty() {
            true => String::new(),
            false => format!("; the request is narrowed by {}", given.join(" and ")),
        }
    }

    fn dealer(&self) -> Result<Dealer, Failure> {
        let variant = self.kind.variant()?.or(self.wishes.variant()).unwrap_or_default();
        let mut dealer = match (self.kind.level.or(self.needs.map(Technique::level)), self.score) {
            (level, None) => {
                Dealer::new(level.or(self.wishes.level()).unwrap_or(self.kind.level_for(variant)))
            }
            (Some(level), Some((least, most))) => Dealer::new(level).score(least..=most),
            (None, Some((least, most))) => Dealer::for_score(least..=most),
        };
        dealer = self.wishes.add_to(dealer.variant(variant).minimal(self.minimal));
        dealer =
            self.symmetry.into_iter().fold(dealer.version(self.dealer_version), Dealer::symmetry);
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
