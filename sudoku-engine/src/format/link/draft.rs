//! All that a link says, before anything is made of its drawings.

use rustc_hash::FxHashSet;

use super::part::Part;
use super::picture::Picture;
use super::values::digit_in;
use crate::board::{
    BoxShape, Cell, Grid, MAX_SIZE, MIN_SIZE, Puzzle, RuleKind, Rules, RulesError, Variant,
};
use crate::format::error::Fault;
use crate::format::record::Origin;
use crate::format::{Field, ReadErrorKind, Record};

/// The most rules, and the most drawings, that are gathered from one link.
pub(super) const MOST_ITEMS: usize = 5000;

#[derive(Debug, Clone)]
pub(in crate::format) struct Draft {
    /// The rules that `parts` add to.
    pub(super) base: Rules,
    pub(super) givens: Grid,
    pub(super) parts: Vec<Part>,
    pub(super) picture: Picture,
    /// The names of rules that it states and that cannot be read.
    pub(super) lacking: Vec<String>,
    /// The stored solution, which may have blanks.
    pub(super) solution: Option<Grid>,
    pub(super) title: String,
    pub(super) author: String,
    /// The rules as the setter wrote them.
    pub(super) text: String,
    pub(super) notes: Vec<String>,
    /// Whether it is known to state every rule, so that its text and its drawings add none.
    pub(super) is_whole: bool,
}

impl Draft {
    pub(super) fn new(base: Rules) -> Self {
        Self {
            givens: Grid::empty(base.size()),
            base,
            parts: Vec::new(),
            picture: Picture::default(),
            lacking: Vec::new(),
            solution: None,
            title: String::new(),
            author: String::new(),
            text: String::new(),
            notes: Vec::new(),
            is_whole: false,
        }
    }

    pub(super) fn size(&self) -> usize {
        self.base.size()
    }

    pub(super) fn add(&mut self, parts: impl IntoIterator<Item = Part>) -> Result<(), Fault> {
        self.parts.extend(parts);
        check_count(self.parts.len(), "rules")
    }

    pub(super) fn give(&mut self, cell: Cell, text: &str) -> Result<(), Fault> {
        let (index, digit) = (cell.index(self.size()), super::values::digit(text, self.size())?);
        self.givens.values_mut()[index] = digit.get();
        Ok(())
    }

    /// Keeps a solution that has a symbol for each cell. One that is no digit is not checked.
    pub(super) fn store_solution(&mut self, symbols: &[String]) {
        let size = self.size();
        let value = |symbol: &String| digit_in(symbol, size).map_or(0, |digit| digit.get());
        let values: Vec<u8> = symbols.iter().map(value).collect();
        if values.len() == size * size {
            self.solution = Some(Grid::from_valid(size, values)).filter(|grid| grid.filled() > 0);
        } else if !values.is_empty() {
            self.notes.push("its stored solution does not fit the grid, and was not tested".into());
        }
    }

    pub(super) fn note_fog(&mut self) {
        let note = "its fog is lifted, so every clue shows from the start".to_owned();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Its base with `parts`. Editors often hold a clue twice.
    pub(super) fn rules_with(&self, parts: &[Part]) -> Result<Rules, RulesError> {
        let mut seen = FxHashSet::default();
        let diagonals = [true, false].map(|rises| Part::diagonal(rises, self.size()));
        let has_both = diagonals.iter().all(|diagonal| parts.contains(diagonal));
        let mut builder = self.base.to_builder();
        for part in parts.iter().filter(|&part| seen.insert(part)) {
            builder = match part.clone() {
                Part::Clue(clue) if has_both && diagonals.contains(part) => {
                    builder.house(clue.cells)
                }
                Part::Clue(clue) => builder.clue(*clue),
                Part::Cage(cage) => builder.cage(cage),
                Part::Limit(cell, limit) => builder.limit(cell, limit),
                Part::House(cells) => builder.house(cells),
                Part::Pattern(rule) => {
                    let shape = self.base.variant().box_shape();
                    let shape = shape.map_or_else(|| BoxShape::for_size(self.size()), Ok)?;
                    let patterned = Rules::builder(Variant::boxed(shape).with(rule)?).build()?;
                    let houses = patterned.houses().iter().skip(3 * self.size());
                    houses.fold(builder, |builder, house| builder.house(house.cells().iter()))
                }
            };
        }
        builder.build()
    }

    /// A record of its grid and its words, which carries the rest until it is settled.
    pub(super) fn into_record(self) -> Result<Record, Fault> {
        let mut record = Record::new(Puzzle::new(self.base.clone(), self.givens.clone())?)
            .with_field(Field::Title, &self.title)
            .with_field(Field::Author, &self.author)
            .with_field(Field::Description, &self.text);
        (record.origin, record.draft) = (Origin::Rules, Some(Box::new(self)));
        Ok(record)
    }

    /// Adds disjoint groups, which have no agreed meaning without boxes.
    pub(super) fn add_colour_groups(&mut self) {
        match self.base.variant().box_shape() {
            Some(_) => self.parts.push(Part::Pattern(RuleKind::ColourGroups)),
            None => self.lacking.push("disjoint groups without boxes".into()),
        }
    }
}

pub(super) fn check_count(count: usize, what: &str) -> Result<(), Fault> {
    let cause = format_args!("the puzzle has more than {MOST_ITEMS} {what}");
    if count > MOST_ITEMS { Err(Fault::new(ReadErrorKind::TooLarge, cause)) } else { Ok(()) }
}

/// The side of a grid of so many rows and columns.
pub(super) fn side(rows: usize, columns: usize) -> Result<usize, Fault> {
    if rows == columns && (MIN_SIZE..=MAX_SIZE).contains(&rows) {
        return Ok(rows);
    }
    Err(Fault::unsupported(format_args!(
        "the grid is {rows}×{columns}, and only a square one of side {MIN_SIZE} to {MAX_SIZE} can be read"
    )))
}

/// The number of each cell's box, if a box is so many rows tall.
fn boxes(rows: usize, size: usize) -> impl Iterator<Item = usize> {
    (0..size * size).map(move |index| index / size / rows * rows + index % size / (size / rows))
}

/// The number of each cell's ordinary box. With a prime size, that is its row.
pub(super) fn usual_regions(size: usize) -> Vec<Option<usize>> {
    boxes(BoxShape::for_size(size).map_or(1, BoxShape::rows), size).map(Some).collect()
}

/// Rows, columns and these regions. With none at all, the rows stand in, and so add nothing.
pub(super) fn base(regions: &[Option<usize>], size: usize) -> Result<Rules, Fault> {
    let mut names = Vec::new();
    let mut number = |region: Option<usize>| {
        names.extend((names.len() <= size && !names.contains(&region)).then_some(region));
        names.iter().position(|&name| name == region).unwrap_or(size)
    };
    let mut numbers: Vec<usize> = regions.iter().copied().map(&mut number).collect();
    if regions.iter().all(Option::is_none) {
        numbers = boxes(1, size).collect();
    }
    let is_whole = |region| numbers.iter().filter(|&&other| other == region).count() == size;
    if numbers.len() != size * size
        || !(0..size).all(is_whole)
        || names.len() > 1 && names.contains(&None)
    {
        return Err(Fault::unsupported(format_args!(
            "the regions are not {size} areas of {size} cells, as when a board has a margin, \
             several grids, or regions for the player to find"
        )));
    }
    let fits =
        |&rows: &usize| size.is_multiple_of(rows) && boxes(rows, size).eq(numbers.iter().copied());
    let regions: Vec<u8> = numbers.iter().map(|&number| number as u8).collect();
    Ok(match (2..size).find(fits) {
        Some(rows) => Rules::plain(BoxShape::new(rows, size / rows)?),
        None => Rules::builder(Variant::jigsaw(size)?).regions(regions).build()?,
    })
}
