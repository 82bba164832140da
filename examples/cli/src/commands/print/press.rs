//! Making the book or the images, and writing them out.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use clap::{Args, ValueEnum};
use sudoku_engine::render::{Book, BookError, Image, ImageFormat, Part, Theme};
use sudoku_engine::solve::Solver;

use super::book_file::BookFile;
use super::design::{Fonts, Look, Optionally, Pages, Series};
use super::manuscript::Manuscript;
use crate::failure::{Failure, Outcome};
use crate::language::Language;
use crate::options::{Global, Search};
use crate::output::{Output, Report};
use crate::progress::Progress;

#[derive(Args)]
pub struct Press {
    /// What to write [default: what --output ends in, or svg for --folder, or else pdf]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Medium>,
    /// Write an image of each puzzle and of each answer here, and list them with their levels
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// The title of the book or the image [default: the one that the input gives]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    fonts: Fonts,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Medium {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone, Copy)]
pub enum Product<'a> {
    Book,
    Image(ImageFormat),
    Folder(ImageFormat, &'a Path),
}

impl Product<'_> {
    /// One more than the puzzles that it takes, which is enough to tell that there are too many.
    pub fn enough(self) -> usize {
        1 + match self {
            Self::Book => Book::MAX_PUZZLES,
            Self::Image(_) => 1,
            Self::Folder(..) => Image::MAX_PUZZLES,
        }
    }
}

impl Press {
    pub fn solver(&self) -> Solver {
        self.search.solver()
    }

    /// What the options ask for, unless they are at odds.
    pub fn product(&self, global: &Global) -> Result<Product<'_>, Failure> {
        let medium = match (self.to, global.extension()) {
            (Some(medium), _) => medium,
            _ if self.folder.is_some() => Medium::Svg,
            (None, None) => Medium::Pdf,
            (None, Some(extension)) => Medium::from_str(&extension, true).map_err(|_| {
                Failure::usage(format_args!(
                    "print writes .pdf, .svg or .png, not .{extension}; --to chooses one"
                ))
            })?,
        };
        let format = if medium == Medium::Png { ImageFormat::Png } else { ImageFormat::Svg };
        let product = match &self.folder {
            Some(folder) => Product::Folder(format, folder),
            None if medium == Medium::Pdf => Product::Book,
            None => Product::Image(format),
        };
        let is_binary = medium != Medium::Svg && self.folder.is_none();
        let misuse = match product {
            _ if global.json => "print writes PDF, SVG or PNG, and has no --json",
            _ if is_binary && global.file().is_none() && io::stdout().is_terminal() => {
                "a PDF or a PNG cannot be shown on a terminal: name a file, as in -o book.pdf"
            }
            Product::Book if self.look.width.is_some() => {
                "--width is for an SVG or a PNG; a PDF takes --page"
            }
            Product::Book if self.look.clear || self.look.theme != Theme::Light => {
                "--theme and --clear are for an SVG or a PNG"
            }
            Product::Book => return Ok(product),
            Product::Folder(..) if medium == Medium::Pdf => "--folder takes --to svg or --to png",
            Product::Folder(..) if global.file().is_some() => {
                "--folder takes the place of --output"
            }
            _ if self.pages != Pages::default() => "an image takes none of the options for a book",
            Product::Image(_) if self.series != Series::default() => {
                "an image is one puzzle, and takes none of the options for a book or a --folder"
            }
            _ if medium == Medium::Svg && self.fonts != Fonts::default() => {
                "an SVG is set in its viewer's fonts, and takes no others"
            }
            _ => return Ok(product),
        };
        Err(Failure::usage(misuse))
    }

    /// The design that any `file` describes, with what the options say in its place.
    pub(super) fn design(&self, file: Option<&BookFile>) -> Result<Book, Failure> {
        let book = self.fonts.over(file.map(|file| file.design.book()).unwrap_or_default())?;
        let book = file.map(BookFile::fonts).unwrap_or_default().over(book)?;
        let language =
            file.filter(|_| self.language == Language::default()).map(BookFile::language);
        Ok((self.series.over(self.pages.over(book)))
            .maybe(self.title.as_deref(), Book::title)
            .style(self.look.over(file.map(BookFile::style).unwrap_or_default()))
            .catalogue(language.as_ref().unwrap_or(&self.language).catalogue()?)
            .solver(self.solver()))
    }

    /// Prints `manuscript`, which is the whole of `product`.
    pub fn run(&self, product: Product, manuscript: &Manuscript, global: &Global) -> Outcome {
        let (book, title) = (self.design(None)?, self.title.as_deref());
        let titled = || {
            manuscript
                .pictures
                .iter()
                .map(|it| it.clone().maybe(title, |it, title| it.title(title)))
        };
        match product {
            Product::Book => {
                let book = (book.maybe(title.or(manuscript.title.as_deref()), Book::title))
                    .maybe(manuscript.author.as_deref(), Book::author);
                let section = Part::section(manuscript.pictures.iter().cloned());
                bind(self.pages.over(book), vec![section], manuscript, global)
            }
            Product::Image(_) if manuscript.pictures.len() > 1 => Err(Failure::usage(
                "an image is one puzzle, and the input has more; --folder writes an image of each",
            )),
            Product::Image(format) => {
                let picture = titled().next().expect("a manuscript is not empty");
                deliver(book.image(&picture, format).map_err(Failure::usage)?, global)
            }
            Product::Folder(format, folder) => {
                let images = watched(book, manuscript, |book| book.images(titled(), format))?;
                deliver(fill(folder, &images)?.into_bytes(), global)
            }
        }
    }
}

/// Writes the book of `parts`, whose puzzles are those of `manuscript`.
pub fn bind(book: Book, parts: Vec<Part>, manuscript: &Manuscript, global: &Global) -> Outcome {
    deliver(watched(book, manuscript, |book| book.pdf_of(parts))?, global)
}

/// Does `work` under a progress bar, and then warns of any repeats.
fn watched<T>(
    book: Book,
    manuscript: &Manuscript,
    work: impl FnOnce(&Book) -> Result<T, BookError>,
) -> Result<T, Failure> {
    let bar = Arc::new(Mutex::new(Progress::new(Some(manuscript.pictures.len() as u64))));
    let shared = bar.clone();
    let made =
        work(&book.on_progress(move |done, _| {
            shared.lock().iter_mut().for_each(|bar| bar.advance(1, done))
        }));
    bar.lock().iter().for_each(|bar| bar.clear());
    made.inspect(|_| manuscript.warn_of_repeats()).map_err(|error| match error {
        BookError::Puzzle { place, cause, .. } => Failure::stopped(format_args!(
            "{}: {cause}; it can be printed only with no levels, sections or answers",
            manuscript.places[place - 1]
        )),
        error => Failure::usage(error),
    })
}

/// Writes each image in `folder`, and returns their list.
fn fill(folder: &Path, images: &[Image]) -> Result<String, Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::file(folder, error))?;
    let mut list = String::new();
    for Image { name, level, bytes, .. } in images {
        let path = folder.join(name);
        fs::write(&path, bytes).map_err(|error| Failure::writing_file(&path, error))?;
        list += &level
            .as_ref()
            .map_or_else(|| format!("{name}\n"), |level| format!("{name}\t{level}\n"));
    }
    Ok(list)
}

fn deliver(bytes: Vec<u8>, global: &Global) -> Outcome {
    let mut report = Report::default();
    report.text = bytes;
    Output::create(global, Progress::default())?.deliver(&mut report)
}
