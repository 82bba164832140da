//! Writing. Each record becomes text on its own, between an opening and a closing.

mod grids;
mod opensudoku;
mod table;

use std::io::Write;

pub(super) use table::csv_header;

use super::record::Fields;
use super::{Field, Format, Record, WriteError, link, solo};
use crate::board::Variant;
use crate::words::Catalogue;

/// Streams records to a file. [`Writer::finish`] completes it.
///
/// A format keeps what it has room for and leaves out the rest, except for rules: a puzzle whose
/// rules it cannot hold is refused. Text from a record never becomes markup or a formula.
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    name: String,
    catalogue: Option<Catalogue>,
    /// What the opening says of the whole collection, once it is written.
    shared: Option<Fields>,
}

impl<W: Write> Writer<W> {
    /// A writer of `format`. It makes one write for each record, and does no buffering.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, name: "Sudoku".into(), catalogue: None, shared: None }
    }

    /// Names an OpenSudoku collection whose first record has no title, in place of "Sudoku". The
    /// app imports only a collection with a name, and an empty one here leaves it without.
    #[must_use]
    pub fn name(mut self, name: &str) -> Self {
        self.name = name.trim().into();
        self
    }

    /// Sets the language in which a link states its rules, in place of English.
    #[must_use]
    pub fn catalogue(mut self, catalogue: Catalogue) -> Self {
        self.catalogue = Some(catalogue);
        self
    }

    /// Writes one record. After [`WriteError::Unsupported`] the writer can still be used.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        let (format, variant) = (self.format, record.puzzle().variant());
        let opening = self.shared.is_none().then(|| self.named(record.fields.clone()));
        let shared = opening.as_ref().or(self.shared.as_ref()).unwrap_or(&record.fields);
        let body = self.body(record, shared).ok_or(WriteError::Unsupported { format, variant })?;
        let before = opening.as_ref().map_or_else(|| self.between().into(), |it| self.opening(it));
        self.output.write_all((before + &body).as_bytes())?;
        self.shared = self.shared.take().or(opening);
        Ok(())
    }

    /// The output, for flushing or draining it between records.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.output
    }

    /// Completes the file, flushes it, and gives back the output.
    pub fn finish(mut self) -> Result<W, WriteError> {
        if self.shared.is_none() {
            self.output.write_all(self.opening(&self.named(Fields::new())).as_bytes())?;
        }
        self.output.write_all(match self.format {
            Format::Json => b"\n]\n",
            Format::OpenSudoku => b"</opensudoku>\n",
            _ => b"",
        })?;
        self.output.flush()?;
        Ok(self.output)
    }

    fn named(&self, mut fields: Fields) -> Fields {
        if !self.name.is_empty() {
            fields.entry(Field::Title).or_insert_with(|| self.name.clone());
        }
        fields
    }

    fn opening(&self, fields: &Fields) -> String {
        match self.format {
            Format::Json => "[\n".into(),
            Format::Csv => csv_header(),
            Format::OpenSudoku => opensudoku::opening(fields),
            _ => String::new(),
        }
    }

    fn between(&self) -> &'static str {
        match self.format {
            Format::Json => ",\n",
            Format::Grid | Format::PencilMarks | Format::Sdk | Format::Sdx | Format::Ss => "\n",
            _ => "",
        }
    }

    /// The text of `record`, or `None` if the format cannot hold its rules.
    fn body(&self, record: &Record, shared: &Fields) -> Option<String> {
        let puzzle = record.puzzle();
        let json = || serde_json::to_string(record).expect("a record has only text and numbers");
        let with_zeros = || puzzle.to_string().replace('.', "0");
        let catalogue = || self.catalogue.as_ref().unwrap_or_else(|| Catalogue::english());
        Some(match self.format {
            Format::Lines => puzzle.to_text() + "\n",
            Format::Json => json(),
            Format::JsonLines => json() + "\n",
            Format::Csv => table::row(record),
            Format::Solo => solo::write(puzzle)? + "\n",
            Format::Fpuzzles => link::to_fpuzzles(record, catalogue())? + "\n",
            Format::SudokuPad => link::to_sudokupad(record, catalogue())? + "\n",
            Format::Grid => grids::bordered(record)?,
            Format::PencilMarks => grids::pencil_marks(record)?,
            Format::Sukaku => grids::sukaku(record)?,
            _ if puzzle.variant() != Variant::CLASSIC => return None,
            Format::Sdm => with_zeros() + "\n",
            Format::Sdk => grids::sdk(record),
            Format::Sdx => grids::sdx(record),
            Format::Ss => grids::ss(record),
            Format::OpenSudoku => opensudoku::game(&with_zeros(), record, shared),
        })
    }
}

/// The text of a whole file of `records`.
pub fn to_string<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    format: Format,
) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), format);
    records.into_iter().try_for_each(|record| writer.write(record))?;
    Ok(String::from_utf8(writer.finish()?).expect("every format is UTF-8"))
}

/// Whether a reader would take `text` to call a puzzle a variant, unless the file says otherwise.
fn suggests_a_variant(text: &str) -> bool {
    super::read::variant_in(text).is_some()
}

/// The lines of some text from a record, without the control characters that no format holds.
fn printable_lines(text: &str) -> impl Iterator<Item = String> {
    let is_printable = |c: &char| *c == '\t' || !c.is_control();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(move |line| line.chars().filter(is_printable).collect())
}
