//! Reading lines, and answering each.

use std::fs;
use std::path::Path;

use serde::Serialize;
use sudoku_engine::Puzzle;
use sudoku_engine::game::{Change, Game, GameView, SheetView, Statistics, Turn};
use sudoku_engine::render::Picture;
use sudoku_engine::words::Catalogue;

use super::action::Action;
use super::screen;
use super::typed::{self, HELP};
use crate::clock::Clock;
use crate::failure::{Failure, Outcome, remark};
use crate::json::to_json_in;
use crate::lines::{Line, Lines, Next};
use crate::output::{Output, Report};
use crate::save_file::SaveFile;

/// The answer to a line, or with `line` 0 the opening.
#[derive(Default, Serialize)]
pub struct Answer {
    pub line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<Turn>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<SheetView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statistics: Option<Statistics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app_data: Option<String>,
}

#[derive(Serialize)]
struct WithView<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    view: &'a GameView,
}

/// A game from the first line to the last.
pub struct Sitting<'a> {
    pub game: Game,
    pub clock: Clock,
    pub file: Option<SaveFile>,
    pub svg: Option<&'a Path>,
    pub output: Output,
    pub json: bool,
    pub is_typed: bool,
    pub catalogue: Catalogue,
}

impl Sitting<'_> {
    pub fn run(mut self) -> Outcome {
        let lines = Lines::open()?;
        while let Next::Line(Line { number, text }) = lines.next(None)? {
            let action = match text {
                Ok(text) if self.json => self.clock.read_json(&text, Action::from_json),
                Ok(text) => match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                    ["quit"] => break,
                    ["help"] => {
                        remark(HELP);
                        continue;
                    }
                    ref words => typed::action(words),
                },
                Err(error) => Err(error),
            };
            let (game, now) = (&mut self.game, self.clock.now());
            let answer =
                action.and_then(|it| it.apply(game, now).map_err(|error| error.to_string()));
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

    fn store(&mut self) -> Outcome {
        let now = self.clock.now();
        self.file.as_mut().map_or(Ok(()), |file| file.replace(&self.game.save(now)))
    }

    /// Stores the game first, so that whatever has been answered is safe.
    pub fn give(&mut self, answer: &Answer) -> Outcome {
        let view = self.game.view(self.clock.now());
        self.store()?;
        if let Some(path) = self.svg {
            let picture = Picture::sheet(self.game.puzzle().rules(), &view);
            let svg = picture.map_err(Failure::stopped)?.to_svg();
            fs::write(path, svg).map_err(|error| Failure::writing_file(path, error))?;
        }
        let mut report = Report::default();
        if let Some(error) = &answer.error {
            report.complain(format!("line {}: {error}", answer.line));
        }
        let (puzzle, is_terminal) = (self.game.puzzle(), self.output.is_terminal);
        match answer {
            _ if self.json => {
                report.line(&to_json_in(&self.catalogue, &WithView { answer, view: &view }))
            }
            Answer { error: Some(_), .. } => {}
            Answer { save: Some(save), .. } => report.line(save),
            Answer { log: Some(turns), .. } => report.line(&screen::log(turns)),
            Answer { replay: Some(then), .. } => {
                report.line(&screen::grid(puzzle, then, is_terminal))
            }
            Answer { statistics: Some(all), .. } => report.line(&screen::statistics(all)),
            _ => report.line(&screen::screen(puzzle, &view, &self.catalogue, is_terminal)),
        }
        self.output.deliver(&mut report)
    }
}
