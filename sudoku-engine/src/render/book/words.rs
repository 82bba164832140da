//! What a book says for itself.

use std::collections::BTreeSet;

use crate::board::{RuleKind, Variant};
use crate::logic::Level;
use crate::render::Symbols;

pub(super) const PUZZLES: &str = "Puzzles";
pub(super) const ANSWERS: &str = "Answers";
pub(super) const CONTENTS: &str = "Contents";
pub(super) const HOW_TO_PLAY: &str = "How to play";

pub(super) fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Beyond => "Beyond Expert",
    }
}

/// The names of a variant's rules, which its instructions are listed under.
pub(super) fn variant(variant: Variant) -> String {
    variant.rules().map(|kind| rule(kind).0).collect::<Vec<_>>().join(", ")
}

pub(super) fn answers_on(first_page: usize, last_page: usize) -> String {
    if first_page == last_page {
        format!("Answers on page {first_page}")
    } else {
        format!("Answers on pages {first_page}–{last_page}")
    }
}

pub(super) fn range(first: u64, last: u64) -> String {
    if first == last { format!("Puzzle {first}") } else { format!("Puzzles {first}–{last}") }
}

/// A heading and a paragraph for sudoku itself, and for each kind of rule among `variants`.
pub(super) fn instructions(
    variants: impl Iterator<Item = Variant> + Clone,
    symbols: &Symbols,
) -> Vec<(&'static str, String)> {
    let sizes: BTreeSet<usize> = variants.clone().map(Variant::size).collect();
    let each = match Vec::from_iter(sizes)[..] {
        _ if *symbols == Symbols::COLOURS => "every colour".to_owned(),
        _ if *symbols == Symbols::LETTERS => "every letter".to_owned(),
        _ if ![Symbols::DIGITS, Symbols::NUMBERS].contains(symbols) => "every symbol".to_owned(),
        [size] if size <= 9 => format!("every digit from 1 to {size}"),
        _ => "every digit".to_owned(),
    };
    let basic = format!(
        "Fill the grid so that each row, each column and each area with a heavy outline holds \
         {each} exactly once."
    );
    let kinds: BTreeSet<RuleKind> = variants.flat_map(Variant::rules).collect();
    let others = kinds.into_iter().map(rule).map(|(name, text)| (name, text.to_owned()));
    [("", basic)].into_iter().chain(others).collect()
}

fn rule(kind: RuleKind) -> (&'static str, &'static str) {
    match kind {
        RuleKind::Jigsaw => ("Jigsaw", "The outlined areas have irregular shapes."),
        RuleKind::Diagonal => {
            ("Diagonal", "Each of the two marked diagonals also holds every digit once.")
        }
        RuleKind::Windows => ("Windows", "Each shaded window also holds every digit once."),
        RuleKind::ColourGroups => (
            "Colour groups",
            "The cells that share a tint or a corner letter also hold every digit once.",
        ),
        RuleKind::ExtraHouses => (
            "Extra areas",
            "The shaded cells that share a corner letter also hold every digit once.",
        ),
        RuleKind::Killer => (
            "Killer",
            "The digits in a dashed cage add up to the number in its corner, and none repeats.",
        ),
        RuleKind::Product => (
            "Product",
            "The digits in a dashed cage marked × multiply to its number, and none repeats.",
        ),
        RuleKind::Consecutive => (
            "Consecutive",
            "Neighbours with a bar between them differ by 1. Neighbours without a bar never do.",
        ),
        RuleKind::OddEven => {
            ("Odd and even", "A grey circle holds an odd digit, and a grey square an even one.")
        }
        RuleKind::PencilMarks => ("Pencil marks", "A cell with small digits holds one of them."),
        RuleKind::Segments => (
            "Segments",
            "A cell with a display holds a digit that lights at least the dark segments. The 1 is \
             on the right, the 7 has three segments, and the 6 and the 9 have six.",
        ),
        RuleKind::MagicSquare => (
            "Magic square",
            "The block with a double frame holds 1 to 9, and each of its rows, columns and \
             diagonals adds up to 15.",
        ),
    }
}
