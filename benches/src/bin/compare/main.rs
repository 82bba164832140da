//! The engine beside tdoku, skfr, ISS and the `sudoku` crate, in one run. `scripts/compare` builds and runs it.

mod counting;
mod dealing;
mod peers;
mod rating;
mod solving;
mod timing;
mod variants;

use std::path::PathBuf;
use std::process::ExitCode;

use peers::SudokuCrate;
use sudoku_engine::solve::Kernel;

/// A path from the environment.
fn setting(name: &str, meaning: &str) -> Result<PathBuf, String> {
    std::env::var_os(name).map(PathBuf::from).ok_or_else(|| format!("set {name} to {meaning}"))
}

fn run(parts: &[String]) -> Result<(), String> {
    let corpus = setting("SUDOKU_CORPUS", "the folder of outside puzzle data")?;
    let peer =
        SudokuCrate::load(&setting("SUDOKU_CRATE_LIB", "the library built from benches/peer")?)?;
    let sets = || solving::Sets::load(&corpus.join("speed"));
    let tdoku = || peers::Tdoku::load(&setting("TDOKU_LIB", "tdoku's shared library")?);
    println!(
        "Best kernel here: {}. Each ratio is the median of {} pairs.",
        Kernel::best(),
        timing::PAIRS
    );
    for part in parts {
        match part.as_str() {
            "solve" => sets()?.against_tdoku(&tdoku()?, &peer),
            "count" => counting::counting(&sets()?, &tdoku()?),
            "command" => sets()?
                .command_against_library(&setting("SUDOKU_COMMAND", "the sudoku command")?)?,
            "threads" => sets()?.two_threads_against_one(),
            "grade" => dealing::grading(sets()?.minimal(), &peer),
            "rate" => rating::rating(&corpus, &setting("SKFR", "the skfr program")?)?,
            "variants" => {
                variants::variants(&corpus, &setting("ISS_RUNNER", "a program that runs ISS")?)
                    .map_err(|error| error.to_string())?
            }
            "deal" => dealing::dealing(&peer),
            _ => return Err(format!("there is no part {part:?}; the parts are {PARTS:?}")),
        }
    }
    Ok(())
}

const PARTS: [&str; 8] =
    ["solve", "count", "command", "threads", "grade", "rate", "deal", "variants"];

fn main() -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).collect();
    match run(&if named.is_empty() { PARTS.map(String::from).to_vec() } else { named }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("compare: {message}");
            ExitCode::from(2)
        }
    }
}
