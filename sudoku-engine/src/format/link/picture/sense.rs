//! What each sort of drawing may mean, and the signs that it does.

use std::fmt;

use super::colour::Hue::{self, *};
use super::figure::{Figure, Item, Sort};
use crate::board::RuleKind::{self, *};
use crate::board::{Cage, CageTarget, Cell, CellSet, Clue, Limit};
use crate::format::link::part::{Part, once_each};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Means {
    /// A rule, with the value of the drawings that show none.
    Rule(RuleKind, Option<i32>),
    Limit(Limit),
    /// It is decoration.
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Sense {
    pub(super) means: Means,
    /// The starts of words by which English rules speak of it.
    pub(super) words: &'static [&'static str],
    /// The colours in which setters draw it.
    pub(super) habit: &'static [Hue],
    /// Whether in those colours it hardly ever means anything else.
    pub(super) is_usual: bool,
}

const fn sense(rule: RuleKind, words: &'static [&'static str], habit: &'static [Hue]) -> Sense {
    Sense { means: Means::Rule(rule, None), words, habit, is_usual: false }
}

const fn usual(rule: RuleKind, words: &'static [&'static str]) -> Sense {
    sense(rule, words, Hue::ALL).usually()
}

const fn valued(
    rule: RuleKind,
    value: i32,
    words: &'static [&'static str],
    habit: &'static [Hue],
) -> Sense {
    Sense { means: Means::Rule(rule, Some(value)), words, habit, is_usual: false }
}

impl Sense {
    const fn usually(self) -> Self {
        Self { is_usual: true, ..self }
    }

    const fn in_grey(self) -> Self {
        Self { habit: &[Grey], is_usual: true, ..self }
    }
}

const ODD: Sense = Sense { means: Means::Limit(Limit::Odd), ..sense(OddEven, &["odd"], &[]) };
const EVEN: Sense = Sense { means: Means::Limit(Limit::Even), ..sense(OddEven, &["even"], &[]) };
const COUNTING: Sense = sense(CountingCircles, &["how many", "counting", "number of"], &[]);
const CLONES: Sense = sense(Clone, &["clone"], &[]);

#[rustfmt::skip]
pub(super) const SENSES: &[(Sort, &[Sense])] = &[
    (Sort::Cage, &[usual(Killer, &["cage", "killer"]), sense(Product, &["product", "multipl"], &[]), sense(Sum, &["may repeat", "can repeat"], &[])]),
    (Sort::BlankCage, &[usual(Distinct, &["cage", "killer"])]),
    (Sort::Dot, &[sense(Difference, &["white", "consecutive", "kropki"], &[White]).usually(), sense(Ratio, &["black", "ratio", "double", "kropki"], &[Black]).usually(), sense(Xv, &[], &[])]),
    (Sort::Letter, &[usual(Xv, &["x ", "v ", "xv"])]),
    (Sort::Sign, &[usual(Greater, &["inequalit", "greater"])]),
    (Sort::Quadruple, &[usual(Quadruple, &["quad", "surround"])]),
    (Sort::Thermo, &[usual(Thermo, &["thermo"]), sense(SlowThermo, &["slow", "stay the same", "not decrease"], &[])]),
    (Sort::Arrow, &[usual(Arrow, &["arrow"])]),
    (Sort::SlantedArrow, &[usual(LittleKiller, &["diagonal", "little killer"])]),
    (Sort::Diagonal, &[usual(SingleDiagonal, &["diagonal"])]),
    (Sort::Line, &[
        valued(Whisper, 5, &["german", "least 5", "least five", "5 or more", "five or more"], &[Green]),
        valued(Whisper, 4, &["dutch", "least 4", "least four", "4 or more", "four or more"], &[Orange]),
        valued(Whisper, 3, &["least 3", "least three", "3 or more", "three or more"], &[]),
        sense(Renban, &["renban", "set of consecutive", "any order"], &[Purple]),
        sense(RegionSum, &["region sum", "same sum", "equal sum", "same total", "box border"], &[Blue]),
        sense(Palindrome, &["palindrom", "read the same", "reads the same"], &[Grey]),
        sense(Entropic, &["entrop"], &[]),
        sense(Modular, &["modul", "mod 3", "remainder"], &[Teal]),
        sense(ParityLine, &["parity", "alternat"], &[Red]),
        sense(Nabner, &["nabner"], &[Yellow]),
        sense(Zipper, &["zipper", "equal distance", "equidistant"], &[]),
        sense(SumLine, &["ten line", "10 line", "10-line", "sum to 10", "sums to 10"], &[]),
    ]),
    (Sort::RingedLine, &[sense(Between, &["between line", "strictly between", "between the"], &[]), sense(DoubleArrow, &["double arrow", "sum of"], &[])]),
    (Sort::DiamondLine, &[sense(Lockout, &["lockout", "diamond"], &[])]),
    (Sort::Number, &[
        sense(Sandwich, &["sandwich", "between"], &[]),
        sense(XSum, &["x-sum", "x sum", "first x", "first n"], &[]),
        sense(Skyscraper, &["skyscraper"], &[]),
        sense(NumberedRoom, &["numbered room", "nth", "xth"], &[]),
    ]),
    (Sort::Disc, &[ODD.in_grey(), EVEN, COUNTING]),
    (Sort::Square, &[EVEN.in_grey(), ODD]),
    (Sort::Ring, &[COUNTING, ODD, EVEN]),
    (Sort::Shading, &[
        sense(Distinct, &["extra region", "windoku"], &[]),
        CLONES,
        sense(Maximum, &["maximum", "fortress", "greater than", "larger than"], &[]),
        sense(Minimum, &["minimum", "smaller than", "less than"], &[]),
        sense(ColumnIndex, &["index", "159"], &[]),
        sense(RowIndex, &["index"], &[]),
        ODD,
        EVEN,
    ]),
];

/// The rules that nothing shows, and that only the text states.
pub(super) const UNDRAWN: &[Sense] = &[
    sense(AntiKnight, &["knight"], &[]),
    sense(AntiKing, &["king"], &[]),
    sense(NonConsecutive, &["consecutive", "nonconsecutive"], &[]),
    sense(ColourGroups, &["disjoint", "same position"], &[]),
];

impl Sort {
    pub(super) fn senses(self) -> &'static [Sense] {
        SENSES.iter().find(|(sort, _)| *sort == self).map_or(&[], |(_, senses)| senses)
    }
}

impl Means {
    /// The same, whatever its value.
    pub(super) fn kind(self) -> Self {
        match self {
            Self::Rule(rule, _) => Self::Rule(rule, None),
            _ => self,
        }
    }

    /// What it asks if nothing shows it.
    pub(super) fn everywhere(self) -> Option<Part> {
        match self {
            Self::Rule(ColourGroups, _) => Some(Part::Pattern(ColourGroups)),
            Self::Rule(rule, _) => Some(Clue::new(rule).into()),
            _ => None,
        }
    }

    /// What `figure` asks if it means this.
    pub(super) fn parts(self, figure: &Figure, size: usize) -> Vec<Part> {
        let items = figure.items.iter();
        let cells: CellSet = items.clone().flat_map(|item| item.cells.iter().copied()).collect();
        let (rule, value) = match self {
            Self::Rule(rule, value) => (rule, value),
            Self::Limit(limit) => {
                return cells.iter().map(|cell| Part::Limit(cell, limit)).collect();
            }
            Self::Nothing => return Vec::new(),
        };
        let clue = |item: &Item| Clue {
            value: item.value.or(value),
            digits: item.digits.clone(),
            ..Clue::new(rule).along(item.cells.clone())
        };
        let product = |item: &Item| CageTarget::Product(item.value.unwrap_or(0) as u64);
        match (figure.sort, rule) {
            (Sort::Cage | Sort::BlankCage, Killer | Distinct) => {
                items.map(|item| Part::cage(&item.cells, item.value)).collect()
            }
            (_, Product) => {
                items.map(|it| Part::Cage(Cage::new(once_each(&it.cells), product(it)))).collect()
            }
            (_, Arrow) => items.filter_map(|item| Part::arrow(&item.bulb, &item.cells)).collect(),
            (_, Renban | Nabner) => with_forks(&figure.items)
                .iter()
                .filter_map(|it| Part::line(rule, it, value))
                .collect(),
            (Sort::Line | Sort::RingedLine | Sort::DiamondLine | Sort::Thermo, _) => {
                items.filter_map(|item| Part::line(rule, &item.cells, value)).collect()
            }
            (_, Distinct) if cells.len() <= size => {
                vec![Part::apart(&Vec::from_iter(cells.iter()), size)]
            }
            (_, Distinct) => {
                pieces(cells, size).iter().map(|piece| Part::apart(piece, size)).collect()
            }
            (_, Clone) => vec![Clue { groups: pieces(cells, size), ..Clue::new(rule) }.into()],
            (Sort::Disc | Sort::Square | Sort::Ring | Sort::Shading, _) => {
                vec![Clue::new(rule).along(cells.iter()).into()]
            }
            _ => items.map(|item| clue(item).into()).collect(),
        }
    }
}

impl fmt::Display for Means {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule, Some(value)) => write!(f, "{rule}:{value}"),
            Self::Rule(rule, None) => rule.fmt(f),
            Self::Limit(Limit::Odd) => f.write_str("odd"),
            Self::Limit(_) => f.write_str("even"),
            Self::Nothing => f.write_str("nothing"),
        }
    }
}

/// The lines, with each that ends on another made part of it.
fn with_forks(lines: &[Item]) -> Vec<Vec<Cell>> {
    let ends_on = |a: &[Cell], b: &[Cell]| {
        [a.first(), a.last()].into_iter().flatten().any(|end| b.contains(end))
    };
    let mut sets: Vec<Vec<Cell>> = Vec::new();
    for Item { cells, .. } in lines {
        let met = sets.extract_if(.., |set| ends_on(cells, set) || ends_on(set, cells));
        let joined: Vec<Cell> = met.flatten().chain(cells.iter().copied()).collect();
        sets.push(if joined.len() > cells.len() { once_each(&joined) } else { joined });
    }
    sets
}

/// The areas into which `cells` fall, each in reading order.
fn pieces(mut cells: CellSet, size: usize) -> Vec<Vec<Cell>> {
    let mut pieces = Vec::new();
    while let Some(first) = cells.iter().next() {
        let (mut piece, mut edge) = (CellSet::EMPTY, vec![first]);
        while let Some(cell) = edge.pop() {
            piece.insert(cell);
            cells.remove(cell);
            edge.extend(cell.neighbours(size).filter(|&next| cells.contains(next)));
        }
        pieces.push(piece.iter().collect());
    }
    pieces
}
