//! The examples in the help and in the manual, run by a shell.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{
    EASY, PROGRAM, folder, pages_of_the_manual, repository, sudoku, without_remarks_on_speed,
};

/// A folder that has the `puzzles.txt` that examples read.
fn desk(name: &str) -> PathBuf {
    let folder = folder(name);
    let copies = sudoku("random-equivalent --seed 1", format!("{EASY}\n{EASY}\n")).out;
    fs::write(folder.join("puzzles.txt"), format!("{EASY}\n{copies}")).unwrap();
    folder
}

/// Whether `line` succeeds, and what it prints on both streams.
fn shell(line: &str, folder: &Path) -> (bool, String) {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = Path::new(PROGRAM).parent().unwrap().to_owned();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&inherited))).unwrap();
    let output = Command::new("bash")
        .args(["-o", "pipefail", "-c", &format!("exec 2>&1; {line}")])
        .env("PATH", path)
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (output.status.success(), without_remarks_on_speed(&String::from_utf8_lossy(&output.stdout)))
}

fn subcommands() -> Vec<String> {
    let help = sudoku("--help", "").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn every_help_page_has_examples_that_run() {
    let folder = desk("help");
    for subcommand in subcommands().into_iter().chain([String::new()]) {
        let help = sudoku(&format!("{subcommand} --help"), "").out;
        let (_, examples) = help.split_once("Examples:\n").unwrap_or_else(|| panic!("{help}"));
        for example in examples.lines().filter(|line| !line.is_empty()) {
            let (succeeded, output) = shell(example, &folder);
            assert!(succeeded, "{example}\n{output}");
        }
    }
}

#[test]
fn the_manual_names_every_subcommand_and_option() {
    let reference = repository().join("docs/reference");
    let page = |name: &str| fs::read_to_string(reference.join(name)).unwrap();
    let manual = page("command.md");
    assert!(subcommands().len() > 10);
    for subcommand in subcommands() {
        assert!(manual.contains(&format!("`{subcommand}`")), "{subcommand}");
        let pages = match subcommand.as_str() {
            "print" => manual.clone() + &page("printing.md"),
            "meta" => manual.clone() + &page("meta-sudoku.md") + &page("printing.md"),
            "play" | "race" => manual.clone() + &page("command-games.md"),
            _ => manual.clone(),
        };
        let help = sudoku(&format!("{subcommand} --help"), "").out;
        for word in help.split(|c: char| c != '-' && !c.is_ascii_lowercase()) {
            assert!(!word.starts_with("--") || pages.contains(word), "{subcommand} {word}");
        }
    }
}

/// In a `console` block, a command follows `$ ` and its output follows it, up to a line of `...`.
/// A block after "Save this as `NAME`:" is a file for the commands that follow.
#[test]
fn the_commands_in_the_manual_print_what_it_shows() {
    let mut commands = 0;
    for page in pages_of_the_manual() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), desk("manual"));
        let pieces: Vec<&str> = text.split("```").collect();
        for [prose, block] in pieces.as_chunks().0 {
            if let Some(name) = file_to_save(prose) {
                fs::write(folder.join(name), block.split_once('\n').unwrap().1).unwrap();
            }
            let session = block.strip_prefix("console").unwrap_or_default();
            for example in session.split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let (succeeded, output) = shell(line, &folder);
                let shown: Vec<&str> = shown.trim_end().lines().collect();
                let agrees = match shown.iter().position(|&line| line == "...") {
                    Some(cut) => output.lines().take(cut).eq(shown[..cut].iter().copied()),
                    None => shown.is_empty() || output.lines().eq(shown.iter().copied()),
                };
                let fails = shown.iter().any(|line| line.starts_with("sudoku: "));
                assert!(agrees && succeeded != fails, "{}: {line}\n{output}", page.display());
                commands += 1;
            }
        }
    }
    assert!(commands >= 6, "only {commands} commands were found");
}

fn file_to_save(prose: &str) -> Option<&str> {
    Some(prose.trim_end().strip_suffix("`:")?.rsplit_once("ave this as `")?.1)
}
