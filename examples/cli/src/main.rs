//! The `sudoku` command. It holds no rule of its own: each subcommand is a call to the engine.

mod answer;
mod clock;
mod commands;
mod draft;
mod draw;
mod failure;
mod input;
mod json;
mod language;
mod lines;
mod meta_input;
mod options;
mod output;
mod output_file;
mod pipeline;
mod progress;
mod same_file;
mod save_file;
mod session;
mod source;
mod task;
mod terminal;
mod text_file;
mod values;

use std::env;
use std::ffi::OsString;
use std::process::{self, ExitCode};

use clap::{Parser, Subcommand};

use commands::{
    backdoors, call, candidates, canon, combinations, conflict, convert, count, deal, estimate,
    explain, grade, guesses, meta, minimise, play, print, race, random_equivalent, rate, redundant,
    rules, score, solutions, solve, statistics, symmetry, techniques,
};
use failure::Outcome;

const HELP: &str = "\
Input is a file, a puzzle as the argument, or standard input, in any format that can be detected.
Results go to standard output, in the order of the input.

Exit status: 0 if every puzzle was answered (none and multiple are answers), 1 if one was invalid
or unknown, and 2 for bad usage.

Examples:
  sudoku deal --level hard
  sudoku deal --level expert --count 20 --seed 7 | sudoku solve
  sudoku grade puzzles.txt
  sudoku explain .1....2..3....3.
  sudoku play --level easy";

/// Deals, solves, grades, explains, converts, prints and plays sudoku
#[derive(Parser)]
#[command(name = "sudoku", version, max_term_width = 110, after_help = HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: options::Global,
}

#[derive(Subcommand)]
enum Command {
    /// Deal fresh puzzles at an exact level
    Deal(deal::Deal),
    /// Print each puzzle's solution, or none, or multiple
    Solve(solve::Solve),
    /// Count each puzzle's solutions
    Count(count::Count),
    /// List each puzzle's solutions
    Solutions(solutions::Solutions),
    /// Estimate each puzzle's number of solutions, where they are too many to count
    Estimate(estimate::Estimate),
    /// Print the digits that each cell holds in some solution
    Candidates(candidates::Candidates),
    /// List the givens and clues that each puzzle could do without
    Redundant(redundant::Redundant),
    /// Find the fewest givens and clues that leave each broken puzzle with no solution
    Conflict(conflict::Conflict),
    /// Print the size of the search for each puzzle's solutions
    Statistics(statistics::Statistics),
    /// Print each puzzle's level: easy, medium, hard, expert or beyond
    Grade(grade::Grade),
    /// Estimate how much effort each classic puzzle takes a person
    Score(score::Score),
    /// Rate each classic puzzle as Sudoku Explainer does, such as 7.2/1.2/1.2
    Rate(rate::Rate),
    /// Count the guesses that a fixed search makes for each classic puzzle
    Guesses(guesses::Guesses),
    /// Find the fewest right digits that make each puzzle easy
    Backdoors(backdoors::Backdoors),
    /// Explain each puzzle step by step, from where its player stands
    Explain(explain::Explain),
    /// Put each puzzle's rules in words, or give the shapes that draw them
    Rules(rules::StateRules),
    /// List the techniques and their levels
    Techniques(techniques::Techniques),
    /// List the sets of digits that make a cage's total
    Combinations(combinations::Combinations),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Make a PDF book of puzzles, or an SVG or a PNG of each
    Print(Box<print::Print>),
    /// Print the canonical form that all of a classic puzzle's equivalents share
    Canon(canon::Canon),
    /// Print a random equivalent of each puzzle
    RandomEquivalent(random_equivalent::RandomEquivalent),
    /// Remove givens until every one that is left is needed
    #[command(alias = "minimize")]
    Minimise(minimise::Minimise),
    /// Name the symmetry of each puzzle's givens
    Symmetry(symmetry::FindSymmetry),
    /// Deal, solve, check and print meta-sudoku, whose borders are for the player to finish
    Meta(meta::Meta),
    /// Play a solo game, one action a line
    Play(play::Play),
    /// Host a table for races, as JSON Lines to and from another program
    Race(race::Race),
    /// Answer requests for anything that the engine does, as JSON Lines
    Call(call::Call),
}

fn main() -> ExitCode {
    let Arguments { command, global } =
        Arguments::try_parse().unwrap_or_else(|error| refuse(&error));
    let outcome: Outcome = match command {
        Command::Deal(command) => command.run(&global),
        Command::Solve(command) => command.run(&global),
        Command::Count(command) => command.run(&global),
        Command::Solutions(command) => command.run(&global),
        Command::Estimate(command) => command.run(&global),
        Command::Candidates(command) => command.run(&global),
        Command::Redundant(command) => command.run(&global),
        Command::Conflict(command) => command.run(&global),
        Command::Statistics(command) => command.run(&global),
        Command::Grade(command) => command.run(&global),
        Command::Score(command) => command.run(&global),
        Command::Rate(command) => command.run(&global),
        Command::Guesses(command) => command.run(&global),
        Command::Backdoors(command) => command.run(&global),
        Command::Explain(command) => command.run(&global),
        Command::Rules(command) => command.run(&global),
        Command::Techniques(command) => command.run(&global),
        Command::Combinations(command) => command.run(&global),
        Command::Convert(command) => command.run(&global),
        Command::Print(command) => command.run(&global),
        Command::Canon(command) => command.run(&global),
        Command::RandomEquivalent(command) => command.run(&global),
        Command::Minimise(command) => command.run(&global),
        Command::Symmetry(command) => command.run(&global),
        Command::Meta(command) => command.run(&global),
        Command::Play(command) => command.run(&global),
        Command::Race(command) => command.run(&global),
        Command::Call(command) => command.run(&global),
    };
    outcome.map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}

/// Exits with clap's message, which may quote an argument, such as a file's name from a `*`.
fn refuse(error: &clap::Error) -> ! {
    let shown = |argument: OsString| terminal::harmless(&argument.to_string_lossy(), &[]);
    if error.use_stderr()
        && env::args_os().any(|it| it.to_string_lossy().contains(char::is_control))
    {
        Arguments::try_parse_from(env::args_os().map(shown)).err().inspect(|error| error.exit());
        failure::remark(error.kind());
        process::exit(error.exit_code());
    }
    error.exit()
}
