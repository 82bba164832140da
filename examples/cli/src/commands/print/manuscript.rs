//! What is to be printed: a picture of each puzzle, and where each came from.

use std::ffi::OsString;

use clap::{Args, ValueEnum};
use sudoku_engine::format::{Field, Record};
use sudoku_engine::logic::Position;
use sudoku_engine::render::{Book, Picture};
use sudoku_engine::solve::Solver;

use crate::failure::{Failure, complain};
use crate::input::Entry;
use crate::meta_input;
use crate::options::Global;

/// The most repeats that are each named.
const WARNINGS: usize = 20;

#[derive(Args)]
pub struct Choice {
    /// Leave out the titles and the author that the input gives
    #[arg(long)]
    no_titles: bool,
    /// What to show in each grid
    #[arg(long, value_name = "WHAT", default_value = "givens", ignore_case = true)]
    show: Show,
}

#[derive(Clone, Copy, ValueEnum)]
enum Show {
    /// The puzzle as it is set
    Givens,
    /// Also the player's digits and pencil marks that the input has
    Progress,
    /// Also the player's digits, and every candidate that is left
    Candidates,
    /// The solution
    Solution,
}

#[derive(Default)]
pub struct Manuscript {
    pub pictures: Vec<Picture>,
    /// Such as `easy.txt: line 3`.
    pub places: Vec<String>,
    /// The title of the collection, which is one that several puzzles all share.
    pub title: Option<String>,
    pub author: Option<String>,
}

impl Manuscript {
    /// The meta-sudoku puzzles of `inputs`. Each one that cannot be read is reported.
    pub fn of_meta(inputs: &[OsString], global: &Global) -> Result<Self, Failure> {
        let mut manuscript = Self::default();
        for entry in meta_input::read(inputs, global)?.into_iter().take(Book::MAX_PUZZLES + 1) {
            match &entry.found {
                Ok(puzzle) => manuscript.pictures.push(puzzle.into()),
                Err(cause) => complain(format_args!("{}: {cause}", entry.place)),
            }
            manuscript.places.push(entry.place);
        }
        match manuscript.pictures.len() == manuscript.places.len() {
            true => Ok(manuscript),
            false => Err(Failure::stopped("nothing was printed")),
        }
    }

    pub fn warn_of_repeats(&self) {
        let repeats = self.places.iter().zip(Picture::repeats(&self.pictures));
        let mut repeats = repeats.filter_map(|(place, repeat)| Some((place, repeat?)));
        for (place, repeat) in repeats.by_ref().take(WARNINGS) {
            let how = if repeat.is_identical { "the same as" } else { "equivalent to" };
            let earlier = &self.places[repeat.earlier];
            complain(format_args!("warning: {place}: this puzzle is {how} that of {earlier}"));
        }
        if let more @ 1.. = repeats.count() {
            complain(format_args!("warning: {more} more repeat an earlier puzzle"));
        }
    }
}

impl Choice {
    /// A picture of every entry. Each one that has none is reported.
    pub fn manuscript(&self, entries: &[Entry], solver: &Solver) -> Result<Manuscript, Failure> {
        let title = self.shared(entries, Field::Title).filter(|_| entries.len() > 1);
        let picture = |entry: &Entry| {
            let record = entry.found.as_ref().map_err(|error| error.cause().to_owned())?;
            let own = record.field(Field::Title).filter(|_| title.is_none() && !self.no_titles);
            let picture = self.picture(record, solver).map_err(|error| error.to_string())?;
            Ok::<_, String>(picture.title(own.unwrap_or_default()))
        };
        let reported = |entry| picture(entry).map_err(|cause| complain(entry.describe(cause))).ok();
        let pictures: Vec<Picture> = entries.iter().filter_map(reported).collect();
        if pictures.is_empty() || pictures.len() < entries.len() {
            return Err(Failure::stopped("nothing was printed"));
        }
        let places = entries.iter().map(Entry::place).collect();
        Ok(Manuscript { pictures, places, title, author: self.shared(entries, Field::Author) })
    }

    /// What every record says in `field`, if they all agree.
    fn shared(&self, entries: &[Entry], field: Field) -> Option<String> {
        let mut texts = entries.iter().map(|entry| entry.found.as_ref().ok()?.field(field));
        let first = texts.next()??;
        (!self.no_titles && texts.all(|text| text == Some(first))).then(|| first.into())
    }

    fn picture(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Picture, Box<dyn std::error::Error>> {
        let (puzzle, digits) = (record.puzzle(), record.digits());
        Ok(match (self.show, record.candidates()) {
            (Show::Givens, _) => Picture::new(puzzle),
            (Show::Progress, None) => Picture::progress(puzzle, &digits)?,
            (Show::Progress | Show::Candidates, Some(notes)) => {
                Picture::progress(puzzle, &digits)?.notes(notes)?
            }
            (Show::Candidates, None) => {
                Picture::position(&Position::from_digits(puzzle.rules(), &digits)?)
                    .givens(puzzle.givens())
            }
            (Show::Solution, _) => Picture::progress(puzzle, &solver.solve(puzzle)?)?,
        })
    }
}
