//! Pictures, and books of them.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::de::{DeserializeOwned, IgnoredAny};
use sudoku_engine::game::SheetView;
use sudoku_engine::meta::Border;
use sudoku_engine::render::{self, BookDesign, BookError, Font, Part, Symbols};

use crate::call::Catalogue;
use crate::errors::{InvalidArgument, InvalidData, OrRaise, parse};
use crate::files::Record;
use crate::interrupt::{interruptible, tallied};
use crate::logic::Position;
use crate::puzzle::Puzzle;
use crate::search::Search;

/// A file's name, its puzzle's level, and its bytes.
type Image = (String, Option<String>, Vec<u8>);

/// Reads some options, and names the one at fault.
fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    let options: serde_json::Value =
        serde_json::from_str(json).map_err(|error| InvalidArgument::new_err(error.to_string()))?;
    serde_path_to_error::deserialize(options)
        .map_err(|error| InvalidArgument::new_err(error.to_string()))
}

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
    fn new(form: &str, symbols: SymbolsForm) -> PyResult<Self> {
        // A symbol of a list may have a comma, so the JSON form cannot hold them.
        let symbols = match symbols {
            SymbolsForm::Text(text) => parse(&text)?,
            SymbolsForm::List(list) => Symbols::new(list).or_raise()?,
        };
        Ok(Self(read::<render::Style>(form)?.symbols(symbols)))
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

/// What a book's design has no JSON form for.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Materials {
    style: Py<Style>,
    catalogue: Py<Catalogue>,
    fonts: Vec<PyBackedBytes>,
    bold_fonts: Vec<PyBackedBytes>,
}

#[pyclass(frozen, module = "sudoku_rs._native")]
struct Book {
    design: render::Book,
    /// A section has the number of pictures that it takes.
    parts: Option<Vec<Part<usize>>>,
    pictures: Vec<render::Picture>,
    search: Py<Search>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Book {
    #[new]
    fn new(
        pictures: Vec<PyRef<'_, Picture>>,
        form: &str,
        materials: Materials,
        search: Py<Search>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let form: BookDesign<usize, IgnoredAny, IgnoredAny> = read(form)?;
        let mut design = (form.book())
            .catalogue(materials.catalogue.get().0.clone())
            .style(materials.style.get().0.clone());
        for bytes in &materials.fonts {
            design = design.font(Font::new(bytes).or_raise()?);
        }
        for bytes in &materials.bold_fonts {
            design = design.bold_font(Font::new(bytes).or_raise()?);
        }
        let pictures = pictures.iter().map(|picture| picture.0.clone()).collect();
        Ok(Self { design, parts: form.parts, pictures, search, progress })
    }

    fn pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let mut pictures = self.pictures.iter().cloned();
        let Some(parts) = &self.parts else { return self.run(py, |book| book.pdf(pictures)) };
        let mut take = |count| PyResult::Ok(pictures.by_ref().take(count).collect());
        let parts = parts.iter().map(|part| part.clone().with_pictures(&mut take));
        let parts = parts.collect::<PyResult<Vec<_>>>()?;
        self.run(py, |book| book.pdf_of(parts))
    }

    fn images(&self, py: Python<'_>, format: &str) -> PyResult<Vec<Image>> {
        let (pictures, format) = (self.pictures.iter().cloned(), parse(format)?);
        let images = self.run(py, |book| book.images(pictures, format))?;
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
        work: impl FnOnce(render::Book) -> Result<T, BookError> + Send,
    ) -> PyResult<T> {
        let made = tallied(py, self.progress.as_ref(), |cancel, tally| {
            let design = self.design.clone().solver(self.search.get().solver(cancel));
            work(design.on_progress(move |_, _| tally.add(1)))
        });
        made?.or_raise()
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
