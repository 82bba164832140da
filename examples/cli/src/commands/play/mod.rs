mod action;
mod screen;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{fs, slice};

use clap::Args;
use serde::Serialize;
use sudoku_engine::game::{Change, Game, GameView};
use sudoku_engine::render::Picture;
use sudoku_engine::{Dealer, Puzzle, Seed};

use self::action::{Action, Call};
use crate::clock::Clock;
use crate::draw;
use crate::failure::{Failure, Outcome, complain, remark};
use crate::input::Puzzles;
use crate::json::to_json;
use crate::lines::{Line, Lines, Next};
use crate::options::{Global, Kind};
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::same_file::is_same_file;
use crate::save_file::SaveFile;
use crate::session::Session;

const WORDS: &str = "\
Actions:
  pen r1c3 4      Write 4 in row 1, column 3
  pencil r1c3 4   Add or remove the note 4
  erase r1c3      Clear the cell
  undo, redo, pause, resume, view, save, help, quit
  hint            Ask again for more; apply-hint plays it
  check           Mark wrong digits with *; a clash has ! at once
  fill-notes      Note every digit that still fits
  show-answer     Give up";

const EXAMPLES: &str = r#"With --json each line is an object, and is answered by one that has the game's view.

Examples:
  sudoku play --level hard --save game.json
  sudoku play "$(sudoku deal --variant killer)" --svg game.svg
  echo 'pen r1c1 2' | sudoku play .1....2..3....3.
  echo '{"type": "pen", "cell": [0, 0], "digit": 2}' | sudoku play --json .1....2..3....3."#;

#[derive(Args)]
#[command(after_help = format!("{WORDS}\n\n{EXAMPLES}"))]
pub struct Play {
    /// A puzzle, or a file that has one [default: one is dealt]
    #[arg(conflicts_with_all = ["level", "seed"])]
    puzzle: Option<OsString>,
    #[command(flatten)]
    kind: Kind,
    /// Deal the first puzzle of this seed [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    /// Keep a picture of the game in this .svg file, with the cages and marks that text cannot show
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    session: Session,
}

/// The answer to a line, or with `line` 0 the opening.
#[derive(Default, Serialize)]
struct Answer {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
}

#[derive(Serialize)]
struct WithView<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    view: &'a GameView,
}

impl Play {
    pub fn run(&self, global: &Global) -> Outcome {
        let output = Output::open(global, Progress::default())?;
        self.check_svg()?;
        let given = self.puzzle.as_ref().map(|input| self.read(input, global)).transpose()?;
        let load = |saved: &str, now| load(saved, given.as_ref(), now);
        let fresh =
            |_| Game::new(given.clone().map_or_else(|| self.deal(), Ok)?).map_err(Failure::stopped);
        let (game, clock, file) = self.session.start(global, load, fresh)?;

        let is_typed = io::stdin().is_terminal();
        let puzzle = game.puzzle().clone();
        if !global.json && self.svg.is_none() && !draw::shows_all_rules(&puzzle) {
            complain(format_args!("text cannot show a {}; --svg can", puzzle.variant()));
        }
        let svg = self.svg.as_deref();
        let mut sitting = Sitting { game, clock, file, svg, output, json: global.json, is_typed };
        sitting.give(&Answer { puzzle: Some(puzzle), ..Answer::default() })?;
        if is_typed && !global.json {
            remark("Type an action such as pen r1c3 4, or help.");
        }
        sitting.run()
    }

    /// The picture is written again and again, so it must not take another file's place.
    fn check_svg(&self) -> Outcome {
        let Some(svg) = &self.svg else { return Ok(()) };
        if !svg.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            return Err(Failure::file(svg, "the name of the picture must end in .svg"));
        }
        match self.session.save.iter().any(|save| save == svg || is_same_file(save, svg)) {
            true => Err(Failure::file(svg, "it is the save too, which would be lost")),
            false => Ok(()),
        }
    }

    fn read(&self, input: &OsString, global: &Global) -> Result<Puzzle, Failure> {
        if input == "-" {
            return Err(Failure::usage(
                "standard input is for actions, so it cannot have the puzzle",
            ));
        }
        let mut entries = Puzzles::open(slice::from_ref(input), self.kind.variant()?, global)?;
        let entry = entries.next().ok_or(Failure::Unanswered)?;
        let record = entry.found.as_ref().map_err(|error| {
            let is_file = Path::new(input).is_file();
            let advice = if is_file { "; if it is a saved game, name it with --save" } else { "" };
            Failure::stopped(entry.describe(format_args!("{}{advice}", error.cause())))
        })?;
        match entries.next() {
            Some(more) => {
                Err(Failure::usage(more.describe("a game has one puzzle, and here is more")))
            }
            None => Ok(record.puzzle().clone()),
        }
    }

    fn deal(&self) -> Result<Puzzle, Failure> {
        let variant = self.kind.variant()?.unwrap_or_default();
        let dealer = Dealer::new(self.kind.level_for(variant)).variant(variant);
        dealer.check().map_err(Failure::usage)?;
        let seed = self.seed.map_or_else(Seed::random, Ok).map_err(Failure::stopped)?;
        let progress = Progress::new(None);
        let dealt = dealer.deal(seed, 0);
        progress.clear();
        Ok(dealt.map_err(Failure::stopped)?.into_puzzle())
    }
}

fn load(saved: &str, given: Option<&Puzzle>, now: u64) -> Result<Game, String> {
    let game = Game::load(saved, now).map_err(|error| error.to_string())?;
    match given.is_some_and(|puzzle| puzzle != game.puzzle()) {
        true => Err("it has a game of another puzzle, which would be lost".into()),
        false => Ok(game),
    }
}

/// A game from the first line to the last.
struct Sitting<'a> {
    game: Game,
    clock: Clock,
    file: Option<SaveFile>,
    svg: Option<&'a Path>,
    output: Output,
    json: bool,
    is_typed: bool,
}

impl Sitting<'_> {
    fn run(mut self) -> Outcome {
        let lines = Lines::open()?;
        while let Next::Line(Line { number, text }) = lines.next(None)? {
            let action = match text {
                Ok(text) if self.json => self.clock.read_json(&text, Action::from_json),
                Ok(text) => match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                    ["quit"] => break,
                    ["help"] => {
                        remark(WORDS);
                        continue;
                    }
                    ref words => Action::from_words(words),
                },
                Err(error) => Err(error),
            };
            let answer = action.and_then(|action| self.act(&action));
            let answer =
                answer.unwrap_or_else(|error| Answer { error: Some(error), ..Answer::default() });
            self.give(&Answer { line: number, ..answer })?;
        }
        self.store()?;
        match self.output.finish() {
            // Someone who mistypes a word has been told, and has not failed.
            Err(Failure::Unanswered) if self.is_typed => Ok(()),
            outcome => outcome,
        }
    }

    fn act(&mut self, action: &Action) -> Result<Answer, String> {
        let now = self.clock.now();
        let change = action.apply(&mut self.game, now).map_err(|error| error.to_string())?;
        let save = matches!(action, Action::Call(Call::Save {})).then(|| self.game.save(now));
        Ok(Answer { change, save, ..Answer::default() })
    }

    fn store(&mut self) -> Outcome {
        let now = self.clock.now();
        self.file.as_mut().map_or(Ok(()), |file| file.replace(&self.game.save(now)))
    }

    /// Stores the game first, so that whatever has been answered is safe.
    fn give(&mut self, answer: &Answer) -> Outcome {
        self.store()?;
        let view = self.game.view(self.clock.now());
        if let Some(path) = self.svg {
            let picture = Picture::sheet(self.game.puzzle().rules(), &view);
            let svg = picture.map_err(Failure::stopped)?.to_svg();
            fs::write(path, svg).map_err(|error| Failure::writing_file(path, error))?;
        }
        let mut report = Report::default();
        if let Some(error) = &answer.error {
            report.complain(format!("line {}: {error}", answer.line));
        }
        match answer {
            _ if self.json => report.line(&to_json(&WithView { answer, view: &view })),
            Answer { error: Some(_), .. } => {}
            Answer { save: Some(save), .. } => report.line(save),
            _ => report.line(&screen::screen(self.game.puzzle(), &view, self.output.is_terminal)),
        }
        self.output.deliver(&mut report)
    }
}
