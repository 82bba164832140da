mod action;
mod screen;
mod sitting;
mod typed;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};
use sudoku_engine::format::Record;
use sudoku_engine::game::{Game, Settings};
use sudoku_engine::{Dealer, Puzzle, Seed};

use self::sitting::{Answer, Sitting};
use self::typed::HELP;
use crate::draw;
use crate::failure::{Failure, Outcome, complain, remark};
use crate::input::{Links, Puzzles};
use crate::language::Language;
use crate::options::{Global, Kind};
use crate::output::Output;
use crate::progress::Progress;
use crate::same_file::is_same_file;
use crate::session::Session;

const EXAMPLES: &str = r#"With --json each line is an object, and is answered by one that has the game's view.

Examples:
  sudoku play --level hard --save game.json
  sudoku play "$(sudoku deal --variant killer)" --svg game.svg
  sudoku play --set hints=step --set mistake-limit=3
  echo 'pen r1c1 2' | sudoku play .1....2..3....3.
  echo '{"type": "pen", "cell": [0, 0], "digit": 2}' | sudoku play --json .1....2..3....3."#;

#[derive(Args)]
#[command(after_help = format!("{HELP}\n\n{EXAMPLES}"))]
pub struct Play {
    /// A puzzle, a link, or a file that has one [default: one is dealt]
    #[arg(conflicts_with_all = ["level", "seed"])]
    puzzle: Option<OsString>,
    #[command(flatten)]
    kind: Kind,
    #[command(flatten)]
    links: Links,
    /// Deal the first puzzle of this seed [default: a fresh one]
    #[arg(long)]
    seed: Option<Seed>,
    /// Begin with the player's digits and notes that the file has
    #[arg(long, requires = "puzzle")]
    progress: bool,
    /// Change a setting, also of a saved game: keys, digit-first, highlight-notes, remove-notes,
    /// keep-notes, auto-candidates, show-clashes, mistakes, count-mistakes, mistake-limit, clock,
    /// strict-pause, hints or log
    #[arg(long, value_name = "NAME=VALUE", value_parser = typed::setting)]
    set: Vec<Map<String, Value>>,
    /// Keep a picture of the game in this .svg file, with the cages and marks that text cannot show
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    session: Session,
}

impl Play {
    pub fn run(&self, global: &Global) -> Outcome {
        let output = Output::open(global, Progress::default())?;
        self.check_svg()?;
        let catalogue = self.language.catalogue()?;
        let given = self.puzzle.as_ref().map(|input| self.read(input, global)).transpose()?;
        let load = |saved: &str, now| load(saved, given.as_ref().map(Record::puzzle), now);
        let (mut game, clock, file) =
            self.session.start(global, load, |_| self.start(given.as_ref()))?;
        game.configure(self.settings(game.settings())?, clock.now());

        let is_typed = io::stdin().is_terminal();
        let puzzle = game.puzzle().clone();
        if !global.json && self.svg.is_none() && !draw::shows_all_rules(&puzzle) {
            complain(format_args!("text cannot show a {}; --svg can", puzzle.variant()));
        }
        let svg = self.svg.as_deref();
        let mut sitting =
            Sitting { game, clock, file, svg, output, json: global.json, is_typed, catalogue };
        sitting.give(&Answer { puzzle: Some(puzzle), ..Answer::default() })?;
        if is_typed && !global.json {
            remark("Type an action such as pen r1c3 4, or help.");
        }
        sitting.run()
    }

    fn start(&self, given: Option<&Record>) -> Result<Game, Failure> {
        let Some(record) = given else { return Game::new(self.deal()?).map_err(Failure::stopped) };
        let mut options = Game::builder(record.puzzle().clone());
        if self.progress {
            options = options.digits(record.digits());
            options =
                record.candidates().into_iter().fold(options, |it, notes| it.notes(notes.into()));
        } else if record.progress().is_some() || record.candidates().is_some() {
            remark("The game starts from the givens; --progress takes the player's work too.");
        }
        options.start().map_err(Failure::stopped)
    }

    fn settings(&self, old: Settings) -> Result<Settings, Failure> {
        let mut changes = self.set.iter().map(|change| json!(change).to_string());
        changes
            .try_fold(old, |settings, change| settings.with_json(&change))
            .map_err(Failure::usage)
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

    fn read(&self, input: &OsString, global: &Global) -> Result<Record, Failure> {
        Puzzles::only(input, self.kind.variant()?, &self.links, global)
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
