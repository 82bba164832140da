//! Options that several subcommands share.

use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use clap::{Args, value_parser};
use sudoku_engine::solve::{Batch, Budget, Kernel, Method, Solver};
use sudoku_engine::{Level, RuleKind, Seed, Variant};

use crate::failure::{Failure, remark};
use crate::progress::SEARCHED;
use crate::values::named;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Global {
    /// Write JSON Lines
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, global = true, value_name = "FILE", display_order = 101)]
    output: Option<PathBuf>,
    /// How many threads to use [default: 0, which is one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(..=1024), display_order = 102)]
    threads: Option<u16>,
}

impl Global {
    /// The output file, unless results go to standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The output file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.file()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    pub fn threads(&self) -> usize {
        match self.threads {
            Some(threads @ 1..) => threads.into(),
            _ => std::thread::available_parallelism().map_or(1, NonZero::get),
        }
    }
}

/// How to search.
#[derive(Args)]
pub struct Search {
    /// The most steps of search for one puzzle, after which it is unknown; the default takes about a minute
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_STEPS, help_heading = "Search")]
    budget: u64,
    /// How to search; every method gives the same answers
    #[arg(long, default_value_t, value_parser = named!(Method), help_heading = "Search")]
    method: Method,
    /// The vector instructions to search with [default: the fastest that the processor has]
    #[arg(long, help_heading = "Search", value_parser = named!(Kernel).try_map(|kernel| Solver::new().kernel(kernel)))]
    kernel: Option<Solver>,
    /// Share one long search among this many threads; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(..=256), help_heading = "Search")]
    search_threads: u16,
}

impl Search {
    pub fn budget(&self) -> Budget {
        Budget::steps(self.budget).watched_by(&SEARCHED)
    }

    pub fn solver(&self) -> Solver {
        let solver = self.kernel.clone().unwrap_or_default().threads(self.search_threads.into());
        solver.budget(self.budget()).method(self.method)
    }

    /// A batch that stays on its thread: the command shares out the work itself, so that reading
    /// and writing are shared too. Its puzzles are too quick to be worth watching.
    pub fn batch(&self) -> Batch {
        Batch::new().threads(1).solver(self.solver().budget(Budget::steps(self.budget)))
    }
}

/// The kind of puzzle to deal.
#[derive(Args)]
pub struct Kind {
    /// The exact level [default: medium, or easy on a 4×4]
    #[arg(short, long, value_parser = named!(Level))]
    pub level: Option<Level>,
    /// The side of the grid, from 4 to 25, or a box's rows and columns such as 2x3 [default: 9]
    #[arg(long)]
    size: Option<String>,
    #[arg(long, value_name = "RULES", value_delimiter = ',', help = rules_help())]
    variant: Vec<String>,
}

impl Kind {
    /// The variant, if one is named.
    pub fn variant(&self) -> Result<Option<Variant>, Failure> {
        variant(self.size.as_deref(), &self.variant)
    }

    pub fn level_for(&self, variant: Variant) -> Level {
        self.level.unwrap_or(if variant.size() == 4 { Level::Easy } else { Level::Medium })
    }
}

/// Which puzzles of which seed to deal.
#[derive(Args)]
pub struct Indices {
    /// How many puzzles to deal
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number, or 64 hexadecimal digits [default: a fresh one, printed to standard error]
    #[arg(long)]
    seed: Option<Seed>,
    /// The index of the first puzzle, for sharing one seed out among jobs
    #[arg(long, value_name = "I", default_value_t = 0)]
    start: u64,
}

impl Indices {
    pub fn settle(&self) -> Result<(Seed, Range<u64>), Failure> {
        let end = (self.start.checked_add(self.count))
            .ok_or_else(|| Failure::usage("--start and --count run past the last index"))?;
        Ok((seed_or_fresh(self.seed)?, self.start..end))
    }
}

fn rules_help() -> String {
    let names: Vec<&str> =
        RuleKind::ALL.iter().filter(|rule| rule.is_dealt()).map(|rule| rule.name()).collect();
    format!(
        "Kinds of rule, joined by + or commas: {}, kropki, full_kropki, full_xv",
        names.join(", ")
    )
}

/// The variant that `--size` and `--variant` name together, if either is given.
pub fn variant(size: Option<&str>, rules: &[String]) -> Result<Option<Variant>, Failure> {
    let has_size = |text: &str| text.starts_with(|symbol: char| symbol.is_ascii_digit());
    if size.is_some_and(|size| !has_size(size) || size.contains('+')) {
        return Err(Failure::usage(
            "--size takes a side or a box, such as 6 or 2x3; rules go in --variant",
        ));
    }
    if size.is_some() && rules.iter().any(|rules| has_size(rules)) {
        return Err(Failure::usage("--size and --variant both give a size"));
    }
    let words: Vec<&str> = size.into_iter().chain(rules.iter().map(String::as_str)).collect();
    (!words.is_empty()).then(|| words.join("+").parse().map_err(Failure::usage)).transpose()
}

/// The seed that was given, or a fresh one, which is shown so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<Seed>) -> Result<Seed, Failure> {
    let fresh = || Seed::random().inspect(|seed| remark(format_args!("seed {}", seed.to_text())));
    seed.map_or_else(fresh, Ok).map_err(Failure::stopped)
}
