//! The table of rules. Each rule that is stated as [clues](super::Clue) has a file of its own.

mod about;
mod all_of;
mod any_of;
mod arrow;
mod between;
mod candidates;
mod chess;
mod clone;
mod counting_circles;
mod definition;
mod difference;
mod digit_count;
mod distinct;
mod double_arrow;
mod entropic;
mod equal_sum;
mod extreme;
mod greater;
mod index;
mod little_killer;
mod lockout;
mod modular;
mod nabner;
mod negative;
mod non_consecutive;
mod numbered_room;
mod pair_table;
mod palindrome;
mod parity_line;
mod pattern;
mod quadruple;
mod ratio;
mod regex;
mod region_sum;
mod renban;
#[cfg(test)]
mod sample;
mod sandwich;
mod single_diagonal;
mod skyscraper;
mod slow_thermo;
mod sum;
mod sum_line;
mod thermo;
mod whisper;
mod x_sum;
mod xv;
mod zipper;

use self::about::{About, Checked, Lie, at_most, ensure, in_range, no_repeats, value_in};
use self::definition::Rule;
pub(super) use self::definition::check_clues;
#[cfg(test)]
pub(crate) use self::sample::sample;
use crate::names::named_enum;

/// Declares [`RuleKind`] from rows of `Variant = name;`, or `Variant = name, definition;` for a rule
/// with clues.
macro_rules! rules {
    ($($(#[$doc:meta])* $variant:ident = $name:literal $(, $definition:path)?;)+) => {
        named_enum! {
            /// A kind of rule beyond rows, columns and boxes.
            pub enum RuleKind as "rule" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        impl RuleKind {
            fn definition(self) -> Option<&'static dyn Rule> {
                match self {
                    $(Self::$variant => [$(&$definition as &dyn Rule)?].first().copied(),)+
                }
            }
        }
    };
}

rules! {
    /// Irregular regions take the place of boxes.
    Jigsaw = "jigsaw";
    /// The two long diagonals are houses.
    Diagonal = "diagonal";
    /// Box-sized windows, one cell in from the edge and from each other, are houses.
    Windows = "windows";
    /// The cells at one position in every box are a house.
    ColourGroups = "colour_groups";
    /// Houses of any other shape.
    ExtraHouses = "extra_houses";
    /// Cages with a sum.
    Killer = "killer";
    /// Cages with a product.
    Product = "product";
    /// Marks between all the neighbours whose digits differ by one.
    Consecutive = "consecutive";
    /// Cells marked as odd or even.
    OddEven = "odd_even";
    /// Cells limited to their printed pencil marks.
    PencilMarks = "pencil_marks";
    /// Cells that show some segments of a seven-segment digit. Sizes up to 9.
    Segments = "segments";
    /// A marked 3×3 block is a magic square. Size 9.
    MagicSquare = "magic_square";

    /// Five grids, of which the middle one shares a corner box with each of the others.
    Samurai = "samurai";
    /// Four grids, one box apart, that make a square.
    Butterfly = "butterfly";
    /// Two grids that share a corner box.
    Twins = "twins";
    /// A grid, and four more that are each one box away from it.
    Flower = "flower";
    /// Overlapping grids that lie in any other way.
    Grids = "grids";

    /// Some cells all differ.
    Distinct = "distinct", distinct::Distinct;
    /// One long diagonal is a house.
    SingleDiagonal = "single_diagonal", single_diagonal::SingleDiagonal;
    /// Cells a knight's move apart differ.
    AntiKnight = "anti_knight", chess::KNIGHT;
    /// Cells that touch at a corner differ.
    AntiKing = "anti_king", chess::KING;
    /// Neighbours never differ by 1.
    NonConsecutive = "non_consecutive", non_consecutive::NonConsecutive;
    /// Each of some cells holds one of some digits.
    Candidates = "candidates", candidates::Candidates;
    /// Two cells differ by a number: a white dot.
    Difference = "difference", difference::Difference;
    /// One of two cells is a number of times the other: a black dot.
    Ratio = "ratio", ratio::Ratio;
    /// Two cells add up to a number: X is 10, and V is 5.
    Xv = "xv", xv::Xv;
    /// The first of two cells is the larger.
    Greater = "greater", greater::Greater;
    /// Each of some cells is larger than its other neighbours.
    Maximum = "maximum", extreme::MAXIMUM;
    /// Each of some cells is smaller than its other neighbours.
    Minimum = "minimum", extreme::MINIMUM;
    /// No neighbours, but for some, have certain differences, ratios or sums.
    Negative = "negative", negative::Negative;
    /// Some cells, each times a weight, add up to a number.
    Sum = "sum", sum::Sum;
    /// Some groups of cells all have one sum.
    EqualSum = "equal_sum", equal_sum::EqualSum;
    /// Some digits each appear in some cells, at least as often as they are listed.
    Quadruple = "quadruple", quadruple::Quadruple;
    /// A digit appears in some cells exactly so often.
    DigitCount = "digit_count", digit_count::DigitCount;
    /// Some groups of cells match, cell for cell.
    Clone = "clone", clone::Clones;
    /// A digit in one of some cells is in that many of them.
    CountingCircles = "counting_circles", counting_circles::CountingCircles;
    /// Digits rise along a line, from its bulb.
    Thermo = "thermo", thermo::Thermo;
    /// Digits never fall along a line, from its bulb.
    SlowThermo = "slow_thermo", slow_thermo::SlowThermo;
    /// The digits along an arrow add up to the number in its bulb.
    Arrow = "arrow", arrow::Arrow;
    /// The two ends of a line add up to as much as the cells between them.
    DoubleArrow = "double_arrow", double_arrow::DoubleArrow;
    /// The digits on a line lie strictly between those at its ends.
    Between = "between", between::Between;
    /// The ends of a line are far apart, and its other digits lie outside their range.
    Lockout = "lockout", lockout::Lockout;
    /// Each digit on a line differs from the next by at least a number.
    Whisper = "whisper", whisper::Whisper;
    /// A line holds a run of consecutive digits, in any order.
    Renban = "renban", renban::Renban;
    /// No two digits on a line are equal or consecutive.
    Nabner = "nabner", nabner::Nabner;
    /// A line reads the same from both ends.
    Palindrome = "palindrome", palindrome::Palindrome;
    /// Box borders cut a line into pieces that all have one sum.
    RegionSum = "region_sum", region_sum::RegionSum;
    /// Any three cells in a row on a line have a low, a middle and a high digit.
    Entropic = "entropic", entropic::Entropic;
    /// Any so many cells in a row on a line leave different remainders.
    Modular = "modular", modular::Modular;
    /// Odd and even digits take turns along a line.
    ParityLine = "parity_line", parity_line::ParityLine;
    /// Cells equally far from the middle of a line make pairs with one sum.
    Zipper = "zipper", zipper::Zipper;
    /// A line can be cut into runs that each add up to a number.
    SumLine = "sum_line", sum_line::SumLine;
    /// A diagonal adds up to a number outside the grid.
    LittleKiller = "little_killer", little_killer::LittleKiller;
    /// The digits between the lowest and the highest of a line add up to a number.
    Sandwich = "sandwich", sandwich::Sandwich;
    /// The first digit of a line says how many, from there, add up to a number.
    XSum = "x_sum", x_sum::XSum;
    /// So many digits of a line are larger than all before them.
    Skyscraper = "skyscraper", skyscraper::Skyscraper;
    /// The first digit of a line says how far along it a digit is.
    NumberedRoom = "numbered_room", numbered_room::NumberedRoom;
    /// A cell's digit is the column where its row has the cell's own column number.
    ColumnIndex = "column_index", index::COLUMN;
    /// A cell's digit is the row where its column has the cell's own row number.
    RowIndex = "row_index", index::ROW;
    /// Pairs of some cells hold only the pairs of digits that are listed.
    PairTable = "pair_table", pair_table::PairTable;
    /// The digits of some cells, as text, match a pattern.
    Regex = "regex", regex::Regex;
    /// At least one of some clues holds.
    AnyOf = "any_of", any_of::AnyOf;
    /// All of some clues hold.
    AllOf = "all_of", all_of::AllOf;
}
