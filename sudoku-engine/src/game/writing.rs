//! All that a player has put in one cell, and its stored form.

use super::{Colour, ColourSet, MoveError, NoteColours};
use crate::board::{Cell, Digit, DigitSet, Puzzle};

/// What a cell holds besides its pen digit or its notes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) corner: DigitSet,
    pub(super) colours: ColourSet,
    pub(super) note_colours: NoteColours,
    /// Notes that a pen digit, here or in a peer, has taken and will give back.
    pub(super) hidden_notes: DigitSet,
    pub(super) hidden_corner: DigitSet,
    /// Candidates that are ruled out: by a hint, or by hand among automatic candidates.
    pub(super) struck: DigitSet,
}

/// The player's part of a cell, so a given has no digit here. A digit and notes never go together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Writing {
    pub(super) digit: Option<Digit>,
    pub(super) notes: DigitSet,
    pub(super) marks: Marks,
}

/// What some cells hold, each with its place in reading order.
pub(super) type Patch = Vec<(u16, Writing)>;

/// The cells of a whole sheet that are not blank.
pub(super) fn patch_of(cells: impl IntoIterator<Item = Writing>) -> Patch {
    (0..).zip(cells).filter(|(_, writing)| *writing != Writing::default()).collect()
}

/// A whole sheet of `count` cells, blank but for `patch`.
pub(super) fn spread(patch: &[(u16, Writing)], count: usize) -> Vec<Writing> {
    let mut cells = vec![Writing::default(); count];
    patch.iter().for_each(|&(index, writing)| cells[usize::from(index)] = writing);
    cells
}

/// Why some text is not a patch of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PatchError {
    #[error("{0:?} is not a row, a column and what the cell holds")]
    Unreadable(String),
    #[error(transparent)]
    Misfit(#[from] MoveError),
    #[error("{0} is written twice")]
    Twice(Cell),
    #[error("{0} is a given, which takes only colours")]
    OnGiven(Cell),
    #[error("{0} has both a digit and notes")]
    DigitAndNotes(Cell),
}

impl Writing {
    /// Each set of digits, with the letter that it is stored under.
    fn sets(&mut self) -> [(u8, &mut DigitSet); 5] {
        let Marks { corner, hidden_notes, hidden_corner, struck, .. } = &mut self.marks;
        let notes = &mut self.notes;
        [(b'n', notes), (b'k', corner), (b'h', hidden_notes), (b'j', hidden_corner), (b's', struck)]
    }

    fn write(mut self, text: &mut String) {
        let mut field = |letter: u8, symbols: String| {
            if !symbols.is_empty() {
                text.push(letter.into());
                text.push_str(&symbols);
            }
        };
        field(b'd', self.digit.map(Digit::to_char).into_iter().collect());
        for (letter, digits) in self.sets() {
            field(letter, digits.iter().map(Digit::to_char).collect());
        }
        field(b'c', self.marks.colours.iter().map(|colour| colour.to_string()).collect());
        let pairs = self.marks.note_colours.iter();
        field(b't', pairs.map(|(digit, colour)| format!("{}{colour}", digit.to_char())).collect());
    }

    /// Reads the fields that follow a cell's row and column.
    fn read(fields: &[u8]) -> Option<Self> {
        let colour = |symbol: &Digit| Colour::new(symbol.get());
        let mut writing = Self::default();
        for field in fields.chunk_by(|_, next| !next.is_ascii_lowercase()) {
            let symbols: Vec<Digit> = field[1..].iter().map(symbol).collect::<Option<_>>()?;
            match (field[0], symbols.as_slice()) {
                (b'd', &[digit]) => writing.digit = Some(digit),
                (b'c', _) => {
                    writing.marks.colours = symbols.iter().map(colour).collect::<Option<_>>()?;
                }
                (b't', _) => {
                    for pair in symbols.chunks(2) {
                        writing.marks.note_colours.set(pair[0], Some(colour(pair.get(1)?)?));
                    }
                }
                (letter, _) => {
                    let (_, set) = writing.sets().into_iter().find(|set| set.0 == letter)?;
                    set.extend(symbols);
                }
            }
        }
        Some(writing)
    }

    fn check(mut self, cell: Cell, puzzle: &Puzzle) -> Result<Self, PatchError> {
        let named = self.marks.note_colours.digits() | self.digit.into_iter().collect();
        let digits = self.sets().into_iter().fold(named, |all, (_, set)| all | *set);
        for digit in digits {
            MoveError::check_digit(digit, puzzle.size())?;
        }
        if puzzle.givens().get(cell).is_some() && !digits.is_empty() {
            return Err(PatchError::OnGiven(cell));
        }
        match self.digit.is_some() && !(self.notes | self.marks.corner).is_empty() {
            true => Err(PatchError::DigitAndNotes(cell)),
            false => Ok(self),
        }
    }
}

fn symbol(byte: &u8) -> Option<Digit> {
    Digit::from_char(char::from(*byte)).filter(|_| !byte.is_ascii_lowercase())
}

/// Appends the row and the column of the cell at `index`, each as one symbol counted from 1.
pub(super) fn write_place(index: u16, side: usize, text: &mut String) {
    let index = usize::from(index);
    text.extend([index / side, index % side].map(|line| Digit::from_index(line).to_char()));
}

/// `13n24k4,14d5` is the notes 2 and 4 and the corner mark 4 in r1c3, and the digit 5 in r1c4.
pub(super) fn write_patch(patch: &[(u16, Writing)], side: usize) -> String {
    let mut text = String::new();
    for (index, writing) in patch {
        text.extend((!text.is_empty()).then_some(','));
        write_place(*index, side, &mut text);
        writing.write(&mut text);
    }
    text
}

pub(super) fn read_patch(text: &str, puzzle: &Puzzle) -> Result<Patch, PatchError> {
    let mut seen = crate::board::CellSet::EMPTY;
    let read_cell = |part: &str| {
        let parts = || {
            let ([row, column], fields) = part.as_bytes().split_first_chunk()?;
            let cell = Cell::new(symbol(row)?.index() as u8, symbol(column)?.index() as u8);
            Some((cell, Writing::read(fields)?))
        };
        let (cell, writing) =
            parts().ok_or_else(|| PatchError::Unreadable(crate::names::excerpt(part)))?;
        let index = MoveError::check_cell(cell, puzzle.rules().frame())?;
        if seen.contains(cell) {
            return Err(PatchError::Twice(cell));
        }
        seen.insert(cell);
        Ok((index, writing.check(cell, puzzle)?))
    };
    text.split_terminator(',').map(read_cell).collect()
}
