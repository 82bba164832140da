//! Reading and writing other programs' files. Python opens them.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use sudoku_engine::format;

use crate::board::{Rules, digit_set, digit_values, grid};
use crate::call::Catalogue;
use crate::errors::{InvalidArgument, OrRaise, parse};
use crate::interrupt::Shared;
use crate::json;
use crate::logic::Position;
use crate::puzzle::Puzzle;
use crate::search::Search;

#[pyclass(frozen, eq, module = "sudoku_rs._native")]
#[derive(PartialEq, Eq)]
pub struct Record(pub format::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(
        puzzle: &Puzzle,
        fields: BTreeMap<String, String>,
        progress: Option<&[u8]>,
        candidates: Option<Vec<Vec<u8>>>,
    ) -> PyResult<Self> {
        let mut record = format::Record::new(puzzle.0.clone());
        for (field, text) in fields {
            record = record.with_field(parse(&field)?, &text);
        }
        if let Some(digits) = progress {
            record = record.with_progress(&grid(digits)?).or_raise()?;
        }
        if let Some(sets) = candidates {
            let sets = sets.iter().map(|set| digit_set(set)).collect();
            record = record.with_candidates(sets).or_raise()?;
        }
        Ok(Self(record))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    fn line(&self) -> Option<u64> {
        self.0.line()
    }

    fn notes(&self) -> &[String] {
        self.0.notes()
    }

    fn fields(&self) -> BTreeMap<&'static str, &str> {
        self.0.fields().map(|(field, text)| (field.name(), text)).collect()
    }

    fn progress(&self) -> Option<&[u8]> {
        self.0.progress().map(|digits| digits.values())
    }

    fn digits(&self) -> Vec<u8> {
        self.0.digits().values().to_vec()
    }

    fn candidates(&self) -> Option<Vec<Vec<u8>>> {
        self.0.candidates().map(|sets| sets.iter().copied().map(digit_values).collect())
    }

    fn position(&self, py: Python<'_>, search: &Search) -> PyResult<Position> {
        search.run(py, |solver| self.0.position(solver)).map(Position)
    }

    fn to_json(&self) -> String {
        json(&self.0)
    }
}

/// A Python function that returns the next bytes, and none at the end.
struct Source {
    read: Py<PyAny>,
    unread: io::Cursor<Vec<u8>>,
    /// The engine keeps only the text of an error, and the caller should get the exception itself.
    raised: Arc<Shared<Option<PyErr>>>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            let bytes = Python::attach(|py| {
                let read = || Ok(self.read.call0(py)?.extract::<PyBackedBytes>(py)?.to_vec());
                read().map_err(|error: PyErr| *self.raised.lock(py) = Some(error))
            });
            self.unread = io::Cursor::new(bytes.map_err(|()| io::ErrorKind::Other)?);
        }
        self.unread.read(buffer)
    }
}

#[derive(IntoPyObject)]
enum Found {
    Record(Record),
    /// The cause, the line and the kind.
    Error((String, u64, &'static str)),
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Reader {
    reader: Shared<format::Reader<Source>>,
    raised: Arc<Shared<Option<PyErr>>>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        read: Py<PyAny>,
        format: Option<&str>,
        column: Option<&str>,
        rules: Option<&Rules>,
        live: bool,
        meanings: BTreeMap<String, String>,
        partial: bool,
    ) -> PyResult<Self> {
        let raised = Arc::new(Shared::new(None));
        let source = Source { read, unread: io::Cursor::default(), raised: raised.clone() };
        let mut reader = format::Reader::new(source).live(live).partial(partial);
        for (look, rule) in meanings {
            let meaning = format::Meaning::new(&look, &rule);
            reader =
                reader.meaning(meaning.map_err(|it| InvalidArgument::new_err(it.to_string()))?);
        }
        if let Some(format) = format {
            reader = reader.format(parse(format)?);
        }
        if let Some(column) = column {
            reader = reader.column(column);
        }
        if let Some(rules) = rules {
            reader = reader.rules(rules.0.clone());
        }
        Ok(Self { reader: Shared::new(reader), raised })
    }

    fn read(&self, py: Python<'_>) -> PyResult<Option<Found>> {
        let found = self.reader.lock(py).next().map(|found| match found {
            Ok(record) => Found::Record(Record(record)),
            Err(error) => Found::Error((error.cause().into(), error.line(), error.kind().name())),
        });
        self.raised.lock(py).take().map_or(Ok(found), Err)
    }
}

/// Each call returns the next bytes of the file.
#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Writer(Shared<Option<format::Writer<Vec<u8>>>>);

fn finished() -> PyErr {
    InvalidArgument::new_err("the file is finished")
}

#[pymethods]
impl Writer {
    #[new]
    fn new(format: &str, catalogue: &Catalogue) -> PyResult<Self> {
        let writer = format::Writer::new(Vec::new(), parse(format)?);
        Ok(Self(Shared::new(Some(writer.catalogue(catalogue.0.clone())))))
    }

    fn write(&self, py: Python<'_>, record: &Record) -> PyResult<Vec<u8>> {
        let mut writer = self.0.lock(py);
        let writer = writer.as_mut().ok_or_else(finished)?;
        writer.write(&record.0).or_raise()?;
        Ok(std::mem::take(writer.get_mut()))
    }

    fn finish(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.0.lock(py).take().ok_or_else(finished)?.finish().or_raise()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Record>()?;
    module.add_class::<Reader>()?;
    module.add_class::<Writer>()
}
