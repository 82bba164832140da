use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use sudoku_engine::format::{Field, Record};
use sudoku_engine::logic::Position;
use sudoku_engine::render::{
    Book, BookError, Font, Length, NoteStyle, PageSize, Picture, Style, Symbols, Theme,
};

use crate::failure::{Failure, Outcome, complain};
use crate::input::{Entry, Input};
use crate::language::Language;
use crate::options::{Global, Search};
use crate::output::{Output, Report};
use crate::progress::Progress;
use crate::values::named;

#[derive(Args)]
#[command(after_help = "\
A PDF is a book of all the puzzles, and an SVG is one puzzle. If any puzzle cannot be printed,
nothing is written.

Examples:
  sudoku print puzzles.txt -o book.pdf
  sudoku print puzzles.txt --title \"Rainy Day\" --sections --page 6x9in --gutter 6mm -o book.pdf
  sudoku deal --level easy --size 6 --count 12 | sudoku print --symbols colours --per-page 6 -o children.pdf
  sudoku print .1....2..3....3. --show candidates --notes dots -o puzzle.svg")]
pub struct Print {
    #[command(flatten)]
    input: Input,
    /// What to write [default: svg if --output ends in .svg, or else pdf]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Medium>,
    /// The title of the book or the picture [default: the one that the input gives]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the titles and the author that the input gives
    #[arg(long)]
    no_titles: bool,
    /// What to show in each grid
    #[arg(long, value_name = "WHAT", default_value = "givens", ignore_case = true)]
    show: Show,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    language: Language,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Medium {
    Pdf,
    Svg,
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

#[derive(Args)]
#[command(next_help_heading = "Style")]
struct Look {
    /// digits, numbers, letters or colours; or your own, such as ♠♥♦♣ or do,re,mi,#ff8800
    #[arg(long, default_value = "digits")]
    symbols: Symbols,
    /// How to show notes and candidates
    #[arg(long, default_value_t, value_parser = named!(NoteStyle))]
    notes: NoteStyle,
    /// Use colour [default for an SVG]
    #[arg(long, alias = "color", conflicts_with = "grey")]
    colour: bool,
    /// Use only black and greys [default for a PDF]
    #[arg(long, alias = "gray")]
    grey: bool,
    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,
    /// The colours of an SVG
    #[arg(long, default_value_t, value_parser = named!(Theme))]
    theme: Theme,
    /// Give an SVG no background
    #[arg(long)]
    clear: bool,
    /// The width of an SVG
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(1..))]
    width: Option<u16>,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Book")]
struct Design {
    /// The line below the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// The name at the foot of the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// a3, a4, a5, a6, b5, letter or legal; or any size, such as 6x9in or 297x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,
    /// The blank edge on all four sides, in mm, cm, in or pt [default: 15mm]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// The extra margin on the side of the binding [default: 0]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 2]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// Gather the puzzles into a section for each level, easiest first
    #[arg(long)]
    sections: bool,
    /// Do not label each puzzle with its level
    #[arg(long)]
    no_levels: bool,
    /// Leave out the answer key
    #[arg(long)]
    no_answers: bool,
    /// Leave out the title page, the contents and how to play
    #[arg(long)]
    no_front_matter: bool,
    /// A TrueType or OpenType font to try before the built-in ones; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// A font to try first for bold text; may be repeated
    #[arg(long, value_name = "FILE")]
    bold_font: Vec<PathBuf>,
}

impl Print {
    pub fn run(&self, global: &Global) -> Outcome {
        let medium = self.medium(global)?;
        let book = self
            .design
            .book()?
            .catalogue(self.language.catalogue()?)
            .style(self.look.style())
            .solver(self.search.solver());
        let most = if medium == Medium::Svg { 1 } else { Book::MAX_PUZZLES };
        let entries: Vec<Entry> = self.input.open(global)?.take(most + 1).collect();
        if entries.is_empty() {
            return Err(Failure::stopped("nothing was printed"));
        }
        let text = match medium {
            Medium::Pdf => self.pdf(book, &entries)?,
            Medium::Svg => self.svg(&entries)?.into_bytes(),
        };
        let mut report = Report::default();
        report.text = text;
        Output::create(global, Progress::default())?.deliver(&mut report)
    }

    fn medium(&self, global: &Global) -> Result<Medium, Failure> {
        let medium = match (self.to, global.extension()) {
            (Some(medium), _) => medium,
            (None, None) => Medium::Pdf,
            (None, Some(extension)) => Medium::from_str(&extension, true).map_err(|_| {
                Failure::usage(format_args!(
                    "print writes .pdf or .svg, not .{extension}; --to chooses one"
                ))
            })?,
        };
        let misuse = match medium {
            _ if global.json => "print writes PDF or SVG, and has no --json",
            Medium::Pdf if global.file().is_none() && io::stdout().is_terminal() => {
                "a PDF cannot be shown on a terminal: name a file, as in -o book.pdf"
            }
            Medium::Pdf if self.look.width.is_some() => "--width is for an SVG; a PDF takes --page",
            Medium::Pdf if self.look.clear || self.look.theme != Theme::Light => {
                "--theme and --clear are for an SVG"
            }
            Medium::Svg if self.design != Design::default() => {
                "an SVG is one puzzle, and takes none of the options for a book"
            }
            _ => return Ok(medium),
        };
        Err(Failure::usage(misuse))
    }

    fn svg(&self, entries: &[Entry]) -> Result<String, Failure> {
        let pictures = self.pictures(entries, self.title.is_none())?;
        let Ok([picture]) = <[Picture; 1]>::try_from(pictures) else {
            return Err(Failure::usage("an SVG is one puzzle, and the input has more"));
        };
        let picture = self.title.iter().fold(picture, |picture, title| picture.title(title));
        picture.to_svg_in(&self.look.style(), &self.language.catalogue()?).map_err(Failure::usage)
    }

    fn pdf(&self, book: Book, entries: &[Entry]) -> Result<Vec<u8>, Failure> {
        // A title that several puzzles all share is the name of their collection.
        let collection = self.shared(entries, Field::Title).filter(|_| entries.len() > 1);
        let author = self.design.author.as_deref().or(self.shared(entries, Field::Author));
        let title = self.title.as_deref().or(collection);
        let book = book.title(title.unwrap_or_default()).author(author.unwrap_or_default());
        book.pdf(self.pictures(entries, collection.is_none())?).map_err(|error| match error {
            BookError::Puzzle { place, cause, .. } => {
                Failure::stopped(entries[place - 1].describe(format_args!(
                    "{cause}; it can be printed only with no levels, sections or answers"
                )))
            }
            error => Failure::usage(error),
        })
    }

    /// What every record says in `field`, if they all agree.
    fn shared<'a>(&self, entries: &'a [Entry], field: Field) -> Option<&'a str> {
        let mut texts = entries.iter().map(|entry| entry.found.as_ref().ok()?.field(field));
        texts.next()?.filter(|&first| !self.no_titles && texts.all(|text| text == Some(first)))
    }

    /// A picture of every entry. Each one that has none is reported.
    fn pictures(&self, entries: &[Entry], with_titles: bool) -> Result<Vec<Picture>, Failure> {
        let picture = |entry: &Entry| {
            let record = entry.found.as_ref().map_err(|error| error.cause().to_owned())?;
            let title = record.field(Field::Title).filter(|_| with_titles && !self.no_titles);
            let picture = self.picture(record).map_err(|error| error.to_string())?;
            Ok::<_, String>(picture.title(title.unwrap_or_default()))
        };
        let reported = |entry| picture(entry).map_err(|cause| complain(entry.describe(cause))).ok();
        let pictures: Vec<Picture> = entries.iter().filter_map(reported).collect();
        if pictures.len() < entries.len() {
            return Err(Failure::stopped("nothing was printed"));
        }
        Ok(pictures)
    }

    fn picture(&self, record: &Record) -> Result<Picture, Box<dyn std::error::Error>> {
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
            (Show::Solution, _) => Picture::progress(puzzle, &self.search.solver().solve(puzzle)?)?,
        })
    }
}

impl Look {
    fn style(&self) -> Style {
        let style = Style::new()
            .symbols(self.symbols.clone())
            .notes(self.notes)
            .theme(self.theme)
            .clear(self.clear);
        let style = style.coordinates(self.coordinates).width(self.width.unwrap_or(0));
        if self.colour || self.grey { style.colour(self.colour) } else { style }
    }
}

impl Design {
    fn book(&self) -> Result<Book, Failure> {
        let mut book = Book::new()
            .subtitle(self.subtitle.as_deref().unwrap_or_default())
            .sections(self.sections)
            .levels(!self.no_levels)
            .answers(!self.no_answers)
            .front_matter(!self.no_front_matter);
        book = self.page.into_iter().fold(book, Book::page);
        book = self.margin.into_iter().fold(book, Book::margin);
        book = self.gutter.into_iter().fold(book, Book::gutter);
        book = self.per_page.into_iter().fold(book, Book::per_page);
        book = self.first_number.into_iter().fold(book, Book::first_number);
        book =
            self.font.iter().try_fold(book, |book, path| font(path).map(|font| book.font(font)))?;
        self.bold_font
            .iter()
            .try_fold(book, |book, path| font(path).map(|font| book.bold_font(font)))
    }
}

fn font(path: &Path) -> Result<Font, Failure> {
    let read = || -> Result<Font, Box<dyn std::error::Error>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(Font::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Font::new(&bytes)?)
    };
    read().map_err(|error| Failure::file(path, error))
}
