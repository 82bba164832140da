//! Plain text: lines, grids and titles, in any mixture.

use super::heading::{self, Details, Heading};
use super::row::{self, Kind, Row};
use super::run::Run;
use super::source::{Input, Line, Looked};
use super::table::Table;
use super::{Mode, Next, Shelf, at_line, grid, iss, line, marks, overlap, save, symbols};
use crate::board::BoxShape;
use crate::format::error::Fault;
use crate::format::{Format, Record, link};
use crate::names::excerpt;

/// The most lines of text that can stand above a puzzle.
const LONGEST_HEADING: usize = 50;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    Nothing,
    Line,
    Grid,
}

#[derive(Debug, Default)]
pub(super) struct Text {
    heading: Heading,
    previous: Previous,
    /// The last title of a one-line puzzle, without its numerals.
    title_pattern: Option<String>,
    /// The label of each line above the first puzzle, if it has one.
    first_labels: Vec<Option<String>>,
    /// Whether no empty line has come since the last grid.
    is_under_grid: bool,
    /// A variant named at the top of the file, and one named by the latest heading.
    file_variant: Option<String>,
    section_variant: Option<String>,
}

impl Text {
    /// Whether a bare classic line would now be a puzzle with nothing more to say about it.
    pub(super) fn takes_bare_lines(&self) -> bool {
        self.previous == Previous::Line
            && self.heading.texts.is_empty()
            && self.heading.variant.is_none()
            && self.variant().is_none()
    }

    pub(super) fn is_at_top(&self) -> bool {
        self.previous == Previous::Nothing
    }

    /// Notes that a puzzle was read from outside this parser.
    pub(super) fn pass_line(&mut self) {
        self.heading = Heading::default();
        self.previous = Previous::Line;
    }

    pub(super) fn variant(&self) -> Option<&String> {
        self.section_variant.as_ref().or(self.file_variant.as_ref())
    }

    /// Reads a line or a run of rows.
    pub(super) fn step(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<Next> {
        let Some(line) = input.line(input.here())? else {
            if self.previous == Previous::Grid {
                // Words after the last grid are a footer, but bare numerals may be what is left of another.
                self.heading
                    .texts
                    .retain(|(_, text)| !is_words(text) && text.contains(char::is_numeric));
            }
            self.reject_heading(shelf);
            return Ok(Next::End);
        };
        if line.too_long {
            self.put_line(Err(Fault::too_long("line")), line.number, shelf);
            return Ok(Next::SkipTo(b'\n'));
        }
        let is_among_lines = self.previous == Previous::Line;
        if let Some((found, end)) = overlap::read(input, &line, shelf.options, is_among_lines)? {
            let details = self.claim_heading(true, shelf);
            shelf.put(found.map(|record| details.add_to(record)));
            input.advance(end);
            return Ok(Next::Same);
        }
        let named = shelf.options.format;
        if named.is_none() && link::begins_iss(&line.text) {
            let (text, end) = iss::gather(input, &line)?;
            self.put_line(iss::read(&text, end, shelf), line.number, shelf);
            input.advance(end);
            return Ok(Next::Same);
        }
        let kind = classify(&line, named);
        let may_be_table = matches!(kind, Kind::Text)
            && self.previous == Previous::Nothing
            && matches!(named, None | Some(Format::Csv));
        if may_be_table && let Some(table) = Table::detect(input, &line, shelf.options)? {
            self.claim_heading(false, shelf);
            input.advance(line.next);
            return Ok(Next::Switch(Mode::Table(Box::new(table))));
        }
        if let Some(name) = &shelf.options.column
            && matches!(kind, Kind::Puzzle(_) | Kind::Row(_))
        {
            let cause =
                format!("there is no column {:?} in a header above this line", excerpt(name));
            shelf.put_at(Err(Fault::damaged(cause)), line.number);
            return Ok(Next::End);
        }
        let is_awaited = self.previous == Previous::Line && input.is_waiting_at(line.next);
        match kind {
            Kind::Blank => self.end_paragraph(),
            Kind::Comment => self.heading.add_comment(&line.text, named == Some(Format::Sdk)),
            Kind::Section(name) => self.heading.in_puzzle_section = name == "puzzle",
            Kind::Puzzle(puzzle) if self.heading.in_puzzle_section => {
                let (game, end) =
                    save::with_sections(input, at_line(puzzle, line.number), line.next)?;
                let details = self.claim_heading(false, shelf);
                shelf.put(game.map(|record| details.add_to(record)));
                input.advance(end);
                return Ok(Next::Same);
            }
            Kind::Puzzle(puzzle) => self.put_line(puzzle, line.number, shelf),
            Kind::Row(row) if is_awaited && BoxShape::for_size(row.cells.len()).is_err() => {
                self.put_lone_row(row, shelf)
            }
            Kind::Row(_) | Kind::Border => return self.read_run(input, shelf).map(|()| Next::Same),
            Kind::Text if self.is_about_the_last(&line.text) => {
                self.heading.note_variant(&line.text)
            }
            Kind::Text => {
                self.add_text(line.number, line.text, shelf);
                if is_awaited && !self.has_title() {
                    self.reject_heading(shelf);
                }
            }
        }
        input.advance(line.next);
        Ok(Next::Same)
    }

    /// Words that touch the grid above them and not the one below are the footer of the first.
    fn end_paragraph(&mut self) {
        if std::mem::take(&mut self.is_under_grid)
            && self.heading.texts.iter().all(|(_, text)| is_words(text))
        {
            for (_, text) in std::mem::take(&mut self.heading.texts) {
                self.heading.note_variant(&text);
            }
        }
    }

    /// Whether `text` is a line such as `Difficulty: Hard` in a file that puts those under their
    /// puzzles. The first puzzle shows whether it does: it has no such line above it.
    fn is_about_the_last(&self, text: &str) -> bool {
        let label = heading::label(text);
        let is_detail = label.as_deref().is_some_and(|label| match self.previous {
            Previous::Nothing => false,
            Previous::Grid => true,
            // Between lines, any other text may be a bad record.
            Previous::Line => {
                heading::field_named(label).is_some() || label.starts_with("numberof")
            }
        });
        let follows_a_title = !self.first_labels.is_empty() && !self.heading.texts.is_empty();
        is_detail && !follows_a_title && !self.first_labels.contains(&label)
    }

    fn add_text(&mut self, number: u64, text: String, shelf: &mut Shelf) {
        if self.heading.texts.len() == LONGEST_HEADING {
            let (number, text) = self.heading.texts.remove(0);
            shelf.put(Err(line::no_puzzle(&text).at(number)));
        }
        self.heading.texts.push((number, text));
    }

    pub(super) fn reject_heading(&mut self, shelf: &mut Shelf) {
        for (number, text) in std::mem::take(&mut self.heading.texts) {
            self.heading.note_variant(&text);
            shelf.put(Err(line::no_puzzle(&text).at(number)));
        }
    }

    /// Whether the text above a one-line puzzle is its title. Among such puzzles it is more likely
    /// a bad line, unless it is numbered like the title before it.
    fn has_title(&self) -> bool {
        let Some((_, last)) = self.heading.texts.last() else { return false };
        let is_next_in_series = last.contains(char::is_numeric)
            && self.title_pattern.as_ref() == Some(&without_numerals(last));
        let expected = self.previous != Previous::Line || is_next_in_series;
        expected && self.heading.texts.iter().all(|(_, text)| is_words(text))
    }

    /// Takes the heading for the puzzle that has come, and notes any variant that it names.
    pub(super) fn claim_heading(&mut self, is_grid: bool, shelf: &mut Shelf) -> Details {
        if !is_grid && !self.has_title() {
            self.reject_heading(shelf);
        }
        let mut heading = std::mem::take(&mut self.heading);
        let named = |(_, text): &(u64, String)| heading::variant_in(text);
        let commented = heading.variant.take();
        if let Some((last, above)) = heading.texts.split_last() {
            if self.previous == Previous::Nothing {
                self.file_variant = above.iter().find_map(named);
                self.first_labels =
                    heading.texts.iter().map(|(_, text)| heading::label(text)).collect();
            }
            self.section_variant = heading.texts.iter().find_map(named);
            self.title_pattern = (!is_grid).then(|| without_numerals(&last.1));
        }
        self.section_variant = commented.or(self.section_variant.take());
        self.section_variant.take_if(|_| heading.is_called_classic());
        self.is_under_grid = is_grid;
        self.previous = if is_grid { Previous::Grid } else { Previous::Line };
        shelf.named_variant = self.variant().cloned();
        heading.into_details(is_grid)
    }

    fn put_line(&mut self, puzzle: Result<Record, Fault>, number: u64, shelf: &mut Shelf) {
        // Above a line of cells a short link says where that came from. Among links it is one more.
        let is_link = !puzzle.as_ref().is_ok_and(|record| record.draft.is_none());
        let is_short = |(_, text): &mut (u64, String)| is_link && link::short_link(text).is_some();
        for (number, text) in self.heading.texts.extract_if(.., is_short) {
            shelf.put(Err(line::no_puzzle(&text).at(number)));
        }
        let details = self.claim_heading(false, shelf);
        shelf.put_at(puzzle.map(|record| details.add_to(record)), number);
    }

    fn read_run(&mut self, input: &mut Input, shelf: &mut Shelf) -> Looked<()> {
        let named = shelf.options.format;
        let start = input.here();
        let mut run = Run::gather(input, start)?;
        let width = run.rows.first().map_or(0, |row| row.cells.len());
        let is_fragment = self.previous == Previous::Line && 2 * run.rows.len() <= width;
        let is_lines = named.is_none() && run.is_small_puzzles();
        if is_lines || is_fragment || !grid::is_grid(&run.rows) {
            run.rows.into_iter().for_each(|row| self.put_lone_row(row, shelf));
            input.advance(run.end);
            return Ok(());
        }

        let (title, mut grids) = grid::read(std::mem::take(&mut run.rows), named);
        let game = match &grids[..] {
            [puzzle] if self.heading.in_puzzle_section => {
                Some(save::with_sections(input, puzzle.clone(), run.end)?)
            }
            [Ok(puzzle)] => save::with_work(input, puzzle, &run)?,
            _ => None,
        };
        let mut end = run.end;
        if let Some((game, after)) = game {
            (grids, end) = (vec![game], after);
        }
        self.heading.texts.extend(title.map(|row| (row.line, row.text)));
        for grid in grids {
            let details = self.claim_heading(true, shelf);
            shelf.put(grid.map(|record| details.add_to(record)));
        }
        input.advance(end);
        Ok(())
    }

    /// A row that is part of no grid is a small puzzle, or a bad line.
    fn put_lone_row(&mut self, row: Row, shelf: &mut Shelf) {
        let is_label = row.cells.len() < 16 && row.text.contains(char::is_alphabetic);
        if is_label {
            self.add_text(row.line, row.text, shelf);
        } else if !row.is_empty() {
            self.put_line(row.as_puzzle(), row.line, shelf);
        }
    }
}

/// What `line` is, given the format that the caller has `named`.
fn classify(line: &Line, named: Option<Format>) -> Kind {
    let kind = row::classify(&line.text, line.number);
    let Some(format) = named.filter(|_| !matches!(kind, Kind::Blank | Kind::Comment)) else {
        return kind;
    };
    let first_word = || symbols::unquote(line.text.split_whitespace().next().unwrap_or_default());
    let refuse = |what: &str| {
        Kind::Puzzle(Err(Fault::damaged(format_args!("{what}, which is not {format}"))))
    };
    match (format, kind) {
        (Format::Lines | Format::Sdm | Format::Fpuzzles | Format::SudokuPad, kind) => match kind {
            Kind::Puzzle(_) => kind,
            _ => Kind::Puzzle(line::parse_alone(&line.text)),
        },
        (Format::Solo, _) => Kind::Puzzle(line::solo_id(first_word())),
        (Format::Sukaku, _) => Kind::Puzzle(match marks::sukaku_size(first_word()) {
            Some(size) => marks::sukaku(first_word(), size),
            None => Err(Fault::damaged(format_args!(
                "a 9×9 sukaku has 729 characters, and this has {}",
                first_word().chars().count()
            ))),
        }),
        (Format::Json | Format::JsonLines, _) => refuse("the line is plain text"),
        (Format::Csv, kind) => kind,
        (_, Kind::Puzzle(Ok(_))) => refuse("the puzzle is on one line"),
        (_, kind) => kind,
    }
}

fn is_words(text: &str) -> bool {
    text.contains(char::is_alphabetic) || heading::is_date(text.trim())
}

fn without_numerals(text: &str) -> String {
    text.chars().filter(|symbol| symbol.is_alphabetic()).collect()
}
