//! The keys of an f-puzzles object that hold one kind of clue, for the reader and the writer.

use crate::board::RuleKind::{self, *};

/// What a key's value is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `true`.
    Switch,
    /// Entries with `lines`.
    Lines,
    /// Entries with `cells`.
    Cells,
    /// Entries with a `cell`, which together are one clue.
    EachCell,
    /// Entries with a `cell` outside the grid.
    Outside,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) rule: RuleKind,
    pub(super) form: Form,
    /// For a key that an extension of the editor added: how that marks the clue's drawing.
    pub(super) mark: Option<&'static str>,
}

const fn native(name: &'static str, rule: RuleKind, form: Form) -> Key {
    Key { name, rule, form, mark: None }
}

const fn added(name: &'static str, rule: RuleKind, form: Form, mark: &'static str) -> Key {
    Key { name, rule, form, mark: Some(mark) }
}

pub(super) const KEYS: &[Key] = &[
    native("antiknight", AntiKnight, Form::Switch),
    native("antiking", AntiKing, Form::Switch),
    native("thermometer", Thermo, Form::Lines),
    native("palindrome", Palindrome, Form::Lines),
    native("betweenline", Between, Form::Lines),
    native("arrow", Arrow, Form::Lines),
    native("difference", Difference, Form::Cells),
    native("ratio", Ratio, Form::Cells),
    native("xv", Xv, Form::Cells),
    native("quadruple", Quadruple, Form::Cells),
    native("clone", Clone, Form::Cells),
    native("killercage", Distinct, Form::Cells),
    native("littlekillersum", LittleKiller, Form::Cells),
    native("maximum", Maximum, Form::EachCell),
    native("minimum", Minimum, Form::EachCell),
    native("sandwichsum", Sandwich, Form::Outside),
    added("renban", Renban, Form::Lines, "Renban"),
    added("whispers", Whisper, Form::Lines, "Whispers"),
    added("regionsumline", RegionSum, Form::Lines, "Region Sum Line"),
    added("entropicline", Entropic, Form::Lines, "Entropic Line"),
    added("modularline", Modular, Form::Lines, "Modular Line"),
    added("nabner", Nabner, Form::Lines, "Nabner"),
    added("doublearrow", DoubleArrow, Form::Lines, "Double Arrow"),
    added("zipperline", Zipper, Form::Lines, "Zipper Line"),
    added("slowthermometer", SlowThermo, Form::Lines, "Slow Thermometer"),
    added("lockout", Lockout, Form::Lines, "Lockout"),
    added("rowindexer", RowIndex, Form::Cells, "Row Indexer"),
    added("columnindexer", ColumnIndex, Form::Cells, "Column Indexer"),
    added("xsum", XSum, Form::Outside, "X Sum"),
    added("skyscraper", Skyscraper, Form::Outside, "Skyscraper"),
];

/// The ways in which a little killer can point, and their steps down and right.
pub(super) const DIRECTIONS: [(&str, (i32, i32)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
