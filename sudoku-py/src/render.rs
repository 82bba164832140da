//! Pictures, and books of them.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use sudoku_engine::game::SheetView;
use sudoku_engine::render::{self, Book, Font, Symbols};

use crate::call::Catalogue;
use crate::errors::{InvalidData, OrRaise, parse};
use crate::files::Record;
use crate::logic::Position;
use crate::puzzle::Puzzle;
use crate::search::Search;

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
struct Design {
    title: String,
    subtitle: String,
    author: String,
    front_matter: bool,
    page: String,
    margin: String,
    gutter: String,
    per_page: usize,
    first_number: u32,
    levels: bool,
    sections: bool,
    answers: bool,
    catalogue: Py<Catalogue>,
    fonts: Vec<PyBackedBytes>,
    bold_fonts: Vec<PyBackedBytes>,
}

#[pyfunction]
fn book_pdf(
    py: Python<'_>,
    pictures: Vec<PyRef<'_, Picture>>,
    design: Design,
    style: &Style,
    search: &Search,
) -> PyResult<Vec<u8>> {
    let mut book = Book::new()
        .title(&design.title)
        .subtitle(&design.subtitle)
        .author(&design.author)
        .front_matter(design.front_matter)
        .page(parse(&design.page)?)
        .margin(parse(&design.margin)?)
        .gutter(parse(&design.gutter)?)
        .per_page(design.per_page)
        .first_number(design.first_number)
        .levels(design.levels)
        .sections(design.sections)
        .answers(design.answers)
        .catalogue(design.catalogue.get().0.clone())
        .style(style.0.clone());
    for bytes in &design.fonts {
        book = book.font(Font::new(bytes).or_raise()?);
    }
    for bytes in &design.bold_fonts {
        book = book.bold_font(Font::new(bytes).or_raise()?);
    }
    let pictures: Vec<_> = pictures.iter().map(|picture| picture.0.clone()).collect();
    search.run(py, |solver| book.solver(solver.clone()).pdf(pictures))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_BOOK_PUZZLES", Book::MAX_PUZZLES)?;
    module.add("MAX_FONT_BYTES", Font::MAX_BYTES)?;
    module.add_function(wrap_pyfunction!(book_pdf, module)?)?;
    module.add_class::<Picture>()?;
    module.add_class::<Style>()
}
