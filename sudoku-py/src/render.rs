//! Pictures, and books of them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use sudoku_engine::game::SheetView;
use sudoku_engine::meta::Border;
use sudoku_engine::render::{self, BookError, Font, Part, Symbols};
use sudoku_engine::solve::Cancel;

use crate::call::Catalogue;
use crate::errors::{InvalidArgument, InvalidData, OrRaise, parse};
use crate::files::Record;
use crate::interrupt::{interruptible, watched};
use crate::logic::Position;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// A file's name, its puzzle's level, and its bytes.
type Image = (String, Option<String>, Vec<u8>);

#[derive(FromPyObject)]
enum SymbolsForm {
    Text(String),
    List(Vec<String>),
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Style(render::Style);

#[pymethods]
impl Style {
    #[new]
    fn new(
        symbols: SymbolsForm,
        notes: &str,
        colour: bool,
        coordinates: Option<bool>,
        width: u16,
        theme: &str,
        clear: bool,
    ) -> PyResult<Self> {
        let symbols = match symbols {
            SymbolsForm::Text(text) => parse(&text)?,
            SymbolsForm::List(list) => Symbols::new(list).or_raise()?,
        };
        let style =
            render::Style::new().symbols(symbols).notes(parse(notes)?).colour(colour).width(width);
        let style = style.theme(parse(theme)?).clear(clear);
        Ok(Self(coordinates.into_iter().fold(style, render::Style::coordinates)))
    }

    fn weighted(&self, lines: Option<&str>, bold_givens: Option<bool>) -> PyResult<Self> {
        let style = bold_givens.into_iter().fold(self.0.clone(), render::Style::bold_givens);
        Ok(Self(lines.map(parse).transpose()?.into_iter().fold(style, render::Style::lines)))
    }
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Picture(render::Picture);

#[pymethods]
impl Picture {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(render::Picture::new(&puzzle.0))
    }

    #[staticmethod]
    fn of_position(puzzle: &Puzzle, position: &Position, step: Option<&str>) -> PyResult<Self> {
        let picture = match step {
            Some(step) => render::Picture::step(&position.0, &position.read_step(step)?),
            None => render::Picture::position(&position.0),
        };
        Ok(Self(picture.givens(puzzle.0.givens())))
    }

    #[staticmethod]
    fn of_view(puzzle: &Puzzle, view: &str) -> PyResult<Self> {
        let view: SheetView =
            serde_json::from_str(view).map_err(|error| InvalidData::new_err(error.to_string()))?;
        render::Picture::sheet(puzzle.0.rules(), &view).map(Self).or_raise()
    }

    #[staticmethod]
    fn of_record(record: &Record) -> PyResult<Self> {
        let (puzzle, notes) = (record.0.puzzle(), record.0.candidates());
        let picture = match record.0.progress() {
            Some(digits) => render::Picture::progress(puzzle, digits).or_raise()?,
            None => render::Picture::new(puzzle),
        };
        notes.into_iter().try_fold(picture, render::Picture::notes).map(Self).or_raise()
    }

    #[staticmethod]
    fn of_meta(puzzle: &str, drawn: &str) -> PyResult<Self> {
        let drawn: Vec<Border> = serde_json::from_str(drawn)
            .map_err(|error| InvalidArgument::new_err(format!("drawn: {error}")))?;
        let puzzle = puzzle.parse().map_err(|error| InvalidData::new_err(format!("{error}")))?;
        Ok(Self(render::Picture::meta(&puzzle, &drawn)))
    }

    fn labelled(&self, title: Option<&str>, caption: Option<&str>) -> Self {
        let picture = title.into_iter().fold(self.0.clone(), render::Picture::title);
        Self(caption.into_iter().fold(picture, render::Picture::caption))
    }

    fn svg(&self, style: &Style) -> PyResult<String> {
        self.0.to_svg_with(&style.0).or_raise()
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Series {
    first_number: u32,
    levels: bool,
    answers: bool,
    catalogue: Py<Catalogue>,
    fonts: Vec<PyBackedBytes>,
    bold_fonts: Vec<PyBackedBytes>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Pages {
    title: String,
    subtitle: String,
    author: String,
    front_matter: bool,
    rules: bool,
    large_print: bool,
    page: String,
    margin: String,
    gutter: String,
    per_page: usize,
    answers_per_page: usize,
    level_names: BTreeMap<String, String>,
    sections: bool,
    /// JSON, in which a section has the number of pictures that it takes.
    parts: Option<String>,
}

#[pyclass(frozen, module = "sudoku_rs._native")]
struct Book {
    design: render::Book,
    pictures: Vec<render::Picture>,
    search: Py<Search>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Book {
    #[new]
    fn new(
        pictures: Vec<PyRef<'_, Picture>>,
        series: Series,
        style: &Style,
        search: Py<Search>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let mut design = render::Book::new()
            .first_number(series.first_number)
            .levels(series.levels)
            .answers(series.answers)
            .catalogue(series.catalogue.get().0.clone())
            .style(style.0.clone());
        for bytes in &series.fonts {
            design = design.font(Font::new(bytes).or_raise()?);
        }
        for bytes in &series.bold_fonts {
            design = design.bold_font(Font::new(bytes).or_raise()?);
        }
        let pictures = pictures.iter().map(|picture| picture.0.clone()).collect();
        Ok(Self { design, pictures, search, progress })
    }

    fn pdf(&self, py: Python<'_>, pages: Pages) -> PyResult<Vec<u8>> {
        let mut design = (self.design.clone())
            .title(&pages.title)
            .subtitle(&pages.subtitle)
            .author(&pages.author)
            .front_matter(pages.front_matter)
            .rules(pages.rules)
            .large_print(pages.large_print)
            .page(parse(&pages.page)?)
            .margin(parse(&pages.margin)?)
            .gutter(parse(&pages.gutter)?)
            .per_page(pages.per_page)
            .answers_per_page(pages.answers_per_page)
            .sections(pages.sections);
        for (level, name) in &pages.level_names {
            design = design.level_name(parse(level)?, name);
        }
        let mut pictures = self.pictures.iter().cloned();
        let Some(parts) = pages.parts else { return self.run(py, design, |it| it.pdf(pictures)) };
        let parts: Vec<Part<usize>> =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&parts))
                .map_err(|error| InvalidArgument::new_err(format!("parts{error}")))?;
        let mut take = |count| PyResult::Ok(pictures.by_ref().take(count).collect());
        let parts = parts.into_iter().map(|part| part.with_pictures(&mut take));
        let parts = parts.collect::<PyResult<Vec<_>>>()?;
        self.run(py, design, |book| book.pdf_of(parts))
    }

    fn images(&self, py: Python<'_>, format: &str) -> PyResult<Vec<Image>> {
        let (pictures, format) = (self.pictures.iter().cloned(), parse(format)?);
        let images = self.run(py, self.design.clone(), |book| book.images(pictures, format))?;
        Ok(images.into_iter().map(|image| (image.name, image.level, image.bytes)).collect())
    }

    /// Each repeat's place, that of the earlier puzzle, and whether they are identical.
    fn repeats(&self, py: Python<'_>) -> PyResult<Vec<(usize, usize, bool)>> {
        let repeats = interruptible(py, |_| render::Picture::repeats(&self.pictures))?;
        let places = repeats.into_iter().enumerate();
        Ok(places
            .filter_map(|(place, it)| it.map(|it| (place, it.earlier, it.is_identical)))
            .collect())
    }
}

impl Book {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        design: render::Book,
        work: impl FnOnce(render::Book) -> Result<T, BookError> + Send,
    ) -> PyResult<T> {
        let unreported = Arc::new(AtomicU64::new(0));
        let counter = unreported.clone();
        let design = design.on_progress(move |_, _| _ = counter.fetch_add(1, Ordering::Relaxed));
        let report = |py: Python<'_>| match (&self.progress, unreported.swap(0, Ordering::Relaxed))
        {
            (Some(progress), puzzles @ 1..) => progress.call1(py, (puzzles,)).map(drop),
            _ => Ok(()),
        };
        let work = |cancel: &Cancel| work(design.solver(self.search.get().solver(cancel)));
        let made = watched(py, &Cancel::new(), work, report)?.or_raise()?;
        report(py).map(|()| made)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_BOOK_PARTS", render::Book::MAX_PARTS)?;
    module.add("MAX_BOOK_PUZZLES", render::Book::MAX_PUZZLES)?;
    module.add("MAX_FONT_BYTES", Font::MAX_BYTES)?;
    module.add_class::<Book>()?;
    module.add_class::<Picture>()?;
    module.add_class::<Style>()
}
