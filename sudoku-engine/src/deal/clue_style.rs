//! How each rule's clues are laid. A rule is dealt if it has a row here.

use crate::board::{Cell, Clue, RuleKind, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// One clue that is known before the grid is filled, and that the solution is found to fit.
    Preset,
    /// A line of from so many to so many cells, or fewer on a small grid.
    Line(usize, usize, Growth),
    /// A mark between neighbours, with one of these values, or with none.
    Edge(&'static [i32]),
    /// Every edge mark that can be drawn, and the rule that there are no others.
    Negative,
    /// A cell that is marked for how it compares with its neighbours.
    Peak,
    /// The four digits around a corner.
    Corner,
    /// A number beside a row or a column; if it reads the same from both ends, at the top or left.
    Beside { is_two_way: bool },
    /// A number at the end of a diagonal.
    Slant,
    /// Two patches of the same shape and digits.
    Twins,
    /// As many cells of each of some digits as the digit says.
    Tally,
}

/// How a line that obeys its rule can be built up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    /// From its start, obeying the rule all the way.
    Steady,
    /// From its middle, obeying the rule each time both ends have grown.
    Mirrored,
    /// From its start, and only the whole need obey the rule.
    Blind,
}

pub(super) fn style(rule: RuleKind) -> Option<Style> {
    use Growth::*;
    use RuleKind::*;
    use Style::{Beside, Corner, Edge, Line, Peak, Preset, Slant, Tally, Twins};
    Some(match rule {
        AntiKnight | AntiKing | NonConsecutive | SingleDiagonal | ColumnIndex | RowIndex => Preset,
        Thermo => Line(3, 7, Steady),
        SlowThermo | Whisper | Entropic | Modular => Line(3, 8, Steady),
        ParityLine => Line(4, 8, Steady),
        Nabner => Line(3, 5, Steady),
        Zipper => Line(3, 7, Mirrored),
        Palindrome => Line(4, 7, Mirrored),
        Arrow => Line(3, 5, Blind),
        Renban | SumLine | Between | Lockout | RegionSum => Line(3, 6, Blind),
        DoubleArrow => Line(4, 6, Blind),
        Difference => Edge(&[1]),
        Ratio => Edge(&[2]),
        Xv => Edge(&[5, 10]),
        Greater => Edge(&[]),
        Negative => Style::Negative,
        Maximum | Minimum => Peak,
        Quadruple => Corner,
        Sandwich => Beside { is_two_way: true },
        XSum | Skyscraper | NumberedRoom => Beside { is_two_way: false },
        LittleKiller => Slant,
        Clone => Twins,
        CountingCircles => Tally,
        _ => return None,
    })
}

/// The variant's [preset](Style::Preset) clues. `flips` chooses between the two diagonals.
pub(super) fn presets(variant: Variant, flips: bool) -> Vec<Clue> {
    let (size, last) = (variant.size(), variant.size() as u8 - 1);
    // On 9×9 these are lines 1, 5 and 9, as is the custom.
    let is_index = |line: u8| [0, last / 2, last].contains(&line);
    let preset = |rule| {
        let has = |cell: &Cell| match rule {
            RuleKind::SingleDiagonal if flips => cell.row() + cell.column() == last,
            RuleKind::SingleDiagonal => cell.row() == cell.column(),
            RuleKind::ColumnIndex => is_index(cell.column()),
            RuleKind::RowIndex => is_index(cell.row()),
            _ => false,
        };
        Clue { cells: Cell::all(size).filter(has).collect(), ..Clue::new(rule) }
    };
    variant.rules().filter(|&rule| style(rule) == Some(Style::Preset)).map(preset).collect()
}

/// Whether its clues are laid out around or over one whole grid.
pub(super) fn needs_one_grid(rule: RuleKind) -> bool {
    matches!(style(rule), Some(Style::Beside { .. } | Style::Slant | Style::Preset))
}

impl RuleKind {
    /// Whether a [`Dealer`](crate::Dealer) takes a variant that has it. The general forms, such as
    /// `regex`, can only be stated.
    pub fn is_dealt(self) -> bool {
        !self.has_clues() || style(self).is_some()
    }
}
