//! The command, run as a user runs it.

mod answers;
mod clues;
mod corpus;
mod dealing;
mod examples;
mod files;
mod frozen;
mod languages;
mod links;
mod meta;
mod overlap;
mod play;
mod print;
mod race;
mod replacing;
mod saves;
mod setter;
mod shared_links;
mod streams;

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku");

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const SMALL: &str = ".1....2..3....3.";

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    /// The lines of a run that succeeded and had nothing to remark.
    #[track_caller]
    fn lines(&self) -> Vec<&str> {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{:.1000}", self.out);
        self.out.lines().collect()
    }

    #[track_caller]
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The command with the words of `arguments`, and a pipe on each stream.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).env("COLUMNS", "110");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A run that is refused reads none of its input, so the write may fail.
    thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let err = without_remarks_on_speed(&text(output.stderr));
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err }
}

/// Whether a deal or a search remarks that it is slow depends on the machine.
fn without_remarks_on_speed(text: &str) -> String {
    text.split_inclusive('\n')
        .filter(|line| !["still trying", "still searching"].iter().any(|it| line.contains(it)))
        .collect()
}

fn sudoku(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input)
}

/// Runs the command in `folder`.
fn sudoku_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(arguments).current_dir(folder), input)
}

/// A run that is kept open, and is killed when this is dropped.
struct Talk {
    child: Child,
    lines: Receiver<String>,
}

impl Talk {
    /// Only so that a test fails where it would hang.
    const FOR_EVER: Duration = Duration::from_secs(120);

    fn new(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdout = child.stdout.take().unwrap();
        Self::listening(child, stdout)
    }

    fn listening(child: Child, stream: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::channel();
        let mut heard = BufReader::new(stream).lines().map_while(Result::ok);
        thread::spawn(move || heard.try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    fn hear(&self) -> String {
        self.lines.recv_timeout(Self::FOR_EVER).expect("a line before the input ends")
    }

    fn ask(&mut self, text: &str) -> String {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        self.hear()
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn pages_of_the_manual() -> Vec<PathBuf> {
    let mut pages = Vec::new();
    let mut places =
        Vec::from(["README.md", "CONTRIBUTING.md", "docs"].map(|it| repository().join(it)));
    while let Some(place) = places.pop() {
        if place.is_dir() {
            places.extend(fs::read_dir(place).unwrap().map(|entry| entry.unwrap().path()));
        } else if place.extension().is_some_and(|extension| extension == "md") {
            pages.push(place);
        }
    }
    pages
}

/// An empty folder of this name under `target`.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("command").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}
