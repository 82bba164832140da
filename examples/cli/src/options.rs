//! Options that several subcommands share.

use std::ffi::OsStr;
use std::fmt::Display;
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command, value_parser};
use sudoku_engine::solve::{Batch, Budget, Kernel, Method, Solver};
use sudoku_engine::{Seed, Variant};

use crate::failure::{Failure, remark};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Global {
    /// Write JSON Lines
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, global = true, value_name = "FILE", display_order = 101)]
    pub output: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(..=1024), display_order = 102)]
    threads: Option<u16>,
}

impl Global {
    /// The output file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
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
    /// The most guesses for one puzzle, after which it is unknown
    #[arg(long, value_name = "STEPS", default_value_t = Budget::DEFAULT_STEPS)]
    budget: u64,
    /// How to search; every method gives the same answers
    #[arg(long, default_value_t, value_parser = named!(Method))]
    method: Method,
    /// The vector instructions for classic puzzles [default: the fastest that the processor has]
    #[arg(long, value_parser = named!(Kernel).try_map(|kernel| Solver::new().kernel(kernel)))]
    kernel: Option<Solver>,
}

impl Search {
    pub fn budget(&self) -> Budget {
        Budget::steps(self.budget)
    }

    pub fn solver(&self) -> Solver {
        self.kernel.clone().unwrap_or_default().budget(self.budget()).method(self.method)
    }

    /// A batch that stays on its thread: the command shares out the work itself, so that reading
    /// and writing are shared too.
    pub fn batch(&self) -> Batch {
        Batch::new().threads(1).solver(self.solver())
    }
}

/// The variant that `--size` and `--variant` name together, if either is given.
pub fn variant(size: Option<&str>, rules: &[String]) -> Result<Option<Variant>, Failure> {
    if size.is_some() && rules.iter().any(|rules| rules.starts_with(|c: char| c.is_ascii_digit())) {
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

/// Parses `24-28` or `24..28`, one number, or a range with an end left out.
pub fn range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    least: T,
    most: T,
) -> Result<(T, T), String> {
    let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
    let (from, to) = ends.unwrap_or((text, text));
    let end =
        |text: &str, open| if text.is_empty() { Some(open) } else { text.trim().parse().ok() };
    match end(from, least).zip(end(to, most)).filter(|_| !text.is_empty()) {
        Some((from, to)) if from <= to => Ok((from, to)),
        _ => Err("expected a number, or a range from low to high such as 24-28".into()),
    }
}

/// Parses one of the engine's names as the engine does, and lists them in the help.
#[derive(Clone)]
pub struct Named<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T> TypedValueParser for Named<T>
where
    T: FromStr<Err: Display> + Copy + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |word: &str| word.parse::<T>().map_err(|error| error.to_string());
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&value| self.1(value).into())))
    }
}

macro_rules! named {
    ($type:ty) => {
        $crate::options::Named(<$type>::ALL, <$type>::name)
    };
}

pub(crate) use named;
