//! Other programs' files.

use std::collections::BTreeMap;

use super::logic::words::CatalogueForm;
use crate::board::{DigitSet, Grid, Puzzle, Rules, Variant};
use crate::call::error::{Answer, At};
use crate::call::forms::{Optionally, Unread};
use crate::call::{ErrorKind, Session};
use crate::format::{Field, Format, Meaning, ReadErrorKind, Reader, Record, Writer};

calls! {
    /// Reads the file or the link in `text`, or else in the request's bytes. A record that cannot be
    /// read is among the faults, and reading goes on.
    "file.read": read,
    /// The text of a file of these records.
    "file.write": write,
}

requests! {
    struct Read {
        /// The file. As bytes, it may be in any encoding that can be detected.
        text: Option<String>,
        /// By default it is detected.
        format: Option<Format>,
        /// The heading of the column or the key that holds the puzzles.
        column: Option<String>,
        /// The rules of puzzles that the file gives none for.
        rules: Option<Rules>,
        /// The same, for a variant that needs no layout, such as `6+diagonal`.
        variant: Option<Variant>,
        /// What a link's drawings mean, such as `{"green": "whisper", "outside": "sandwich"}`.
        meanings: Option<BTreeMap<String, String>>,
        /// Whether to take what can be read of a link that is `not_understood`.
        partial: Option<bool>,
    }

    struct Write {
        records: Vec<RecordForm>,
        format: Format,
        /// The language in which a link states its rules, such as `es`.
        language: Option<String>,
        /// Words of your own for those, as `catalogue.new` takes them.
        catalogue: Option<CatalogueForm>,
    }

    /// A puzzle, with what a file says about it.
    #[cfg_attr(feature = "schema", schemars(rename = "FileRecord"))]
    struct RecordForm {
        puzzle: Unread<Puzzle>,
        /// Its title, author and so on.
        fields: Option<BTreeMap<Field, String>>,
        /// The digits that a player has written.
        progress: Option<Grid>,
        /// The candidates of each cell, in reading order.
        candidates: Option<Vec<DigitSet>>,
        /// It is ignored, so that what was read can be written.
        #[serde(rename = "line")]
        _line: Option<u64>,
        /// These are ignored too.
        #[serde(rename = "notes")]
        _notes: Option<Vec<String>>,
    }
}

replies! {
    /// What a file holds.
    struct FileContents {
        /// The records that could be read, in order.
        records: Vec<FileRecord>,
        /// Those that could not.
        faults: Vec<FileFault>,
    }

    /// A puzzle, with what a file says about it.
    struct FileRecord {
        /// Its rules and givens.
        puzzle: Puzzle,
        /// Its title, author and so on.
        fields: BTreeMap<Field, String>,
        /// The digits that a player has written, without the givens.
        progress: Option<Grid>,
        /// The candidates of each cell, in reading order.
        candidates: Option<Vec<DigitSet>>,
        /// The line where it starts, from 1.
        line: Option<u64>,
        /// What was guessed or left out of a link, in words that its user should see.
        notes: Vec<String>,
    }

    /// A record that could not be read.
    struct FileFault {
        /// The line where the trouble is, from 1.
        line: u64,
        /// What kind of trouble it is.
        kind: ReadErrorKind,
        /// The trouble in words.
        cause: String,
    }
}

impl From<Record> for FileRecord {
    fn from(record: Record) -> Self {
        Self {
            fields: record.fields().map(|(field, text)| (field, text.to_owned())).collect(),
            progress: record.progress().cloned(),
            candidates: record.candidates().map(Vec::from),
            line: record.line(),
            notes: record.notes().to_vec(),
            puzzle: record.into_puzzle(),
        }
    }
}

impl RecordForm {
    fn read(self) -> Answer<Record> {
        let mut record = Record::new(self.puzzle.text().parse()?);
        for (field, text) in self.fields.unwrap_or_default() {
            record = record.with_field(field, &text);
        }
        record = self.progress.iter().try_fold(record, Record::with_progress)?;
        Ok(self.candidates.into_iter().try_fold(record, Record::with_candidates)?)
    }
}

fn read(with: Read, session: &mut Session) -> Answer<FileContents> {
    if with.text.is_some() && !session.bytes_in.is_empty() {
        return Err(ErrorKind::BadRequest.because("the request has bytes too").at("text"));
    }
    let reader = Reader::new(with.text.as_ref().map_or(&*session.bytes_in, String::as_bytes))
        .maybe(with.format, Reader::format)
        .maybe(with.column.as_deref(), Reader::column)
        .maybe(with.rules, Reader::rules)
        .maybe(with.partial, Reader::partial);
    let meanings = with.meanings.iter().flatten().map(|(look, rule)| Meaning::new(look, rule));
    let reader = (meanings.collect::<Result<Vec<_>, _>>())
        .map_err(|error| ErrorKind::InvalidArgument.because(error).at("meanings"))?
        .into_iter()
        .fold(reader, Reader::meaning);
    let reader = with.variant.into_iter().try_fold(reader, Reader::variant);
    let reader = reader.map_err(|error| ErrorKind::InvalidArgument.because(error).at("variant"))?;
    let mut contents = FileContents { records: Vec::new(), faults: Vec::new() };
    for found in reader {
        match found {
            Ok(record) => contents.records.push(record.into()),
            Err(error) => {
                let (line, kind, cause) = (error.line(), error.kind(), error.cause().to_owned());
                contents.faults.push(FileFault { line, kind, cause });
            }
        }
    }
    Ok(contents)
}

fn write(with: Write, _: &mut Session) -> Answer<String> {
    let records = with.records.into_iter().enumerate();
    let records = records.map(|(place, form)| form.read().at(&format!("records[{place}]")));
    let records = records.collect::<Answer<Vec<_>>>()?;
    let catalogue = CatalogueForm::either(with.language, with.catalogue)?;
    let mut writer = Writer::new(Vec::new(), with.format).catalogue(catalogue);
    records.iter().try_for_each(|record| writer.write(record)).at("format")?;
    Ok(String::from_utf8(writer.finish().at("format")?).expect("every format is UTF-8"))
}
