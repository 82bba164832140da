use crate::board::{RuleKind, Variant};
use crate::names::named_enum;

named_enum! {
    /// How hard a puzzle is: the lowest rung of the ladder whose techniques finish it.
    #[repr(u8)]
    pub enum Level as "level" {
        /// Singles finish it.
        Easy = "easy",
        /// It needs pointing, claiming or pairs.
        Medium = "medium",
        /// It needs triples, an X-wing or an XY-wing.
        Hard = "hard",
        /// It needs a swordfish, an XYZ-wing or simple colouring.
        Expert = "expert",
        /// It has one solution, but the ladder does not finish it.
        Beyond = "beyond",
    }
}

/// The rules on which a technique can find something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Any,
    /// Classic puzzles that are known to have one solution.
    Unique,
    Cages,
    SumCages,
    Marks,
    Magic,
    /// Houses other than lines and boxes, which can imply more.
    OddHouses,
    /// Rules that are stated as clues, which version 1 did not have.
    Clues,
    /// Any, but only to spare a reader: what-ifs of any length finish every puzzle without it.
    LastResort,
}

/// Whether a technique's steps are of a bounded size.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Pattern,
    Chain,
}

/// Declares [`Technique`] from rows of `Variant = name, title, level, scope, form, rank;`. Only the
/// techniques of version 1 have a rank.
macro_rules! techniques {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $name:literal, $title:literal, $level:ident, $scope:ident, $form:ident
        $(, $rank:literal)?;
    )+) => {
        named_enum! {
            /// A way to make a deduction. The order is the one in which they are tried, simplest
            /// first. Store a technique by its name: new ones may be added at any place.
            pub enum Technique as "technique" {
                $($(#[$doc])* $variant = $name,)+
            }
        }

        impl Technique {
            /// Its name as a heading: `Hidden single`.
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)+
                }
            }

            /// The lowest level that may use it.
            pub const fn level(self) -> Level {
                match self {
                    $(Self::$variant => Level::$level,)+
                }
            }

            pub(super) const fn scope(self) -> Scope {
                match self {
                    $(Self::$variant => Scope::$scope,)+
                }
            }

            /// Whether its steps can be of any length, which makes them slow to find and to read.
            pub(crate) const fn is_chain(self) -> bool {
                match self {
                    $(Self::$variant => matches!(Form::$form, Form::Chain),)+
                }
            }

            /// Its place, from 1, among the techniques of version 1 of the score and the dealer.
            pub(super) const fn version_1_rank(self) -> Option<u8> {
                match self {
                    $(Self::$variant => [$($rank)?].first().copied(),)+
                }
            }
        }
    };
}

impl Technique {
    /// A simpler technique that makes all its deductions, a few at a time.
    pub(crate) fn covered_by(self) -> Option<Self> {
        match self {
            Self::ContinuousLoop | Self::DiscontinuousLoop => Some(Self::AlternatingChain),
            Self::GroupedContinuousLoop | Self::GroupedDiscontinuousLoop => Some(Self::SetChain),
            _ => None,
        }
    }

    /// Whether the rules of `variant` can have a use for it.
    pub(crate) fn applies_to(self, variant: Variant) -> bool {
        use RuleKind::{Consecutive, ExtraHouses, Jigsaw, Killer, MagicSquare, Windows};
        match self.scope() {
            Scope::Any => true,
            Scope::Clues => variant.has_clues(),
            Scope::LastResort => false,
            Scope::Unique if self.version_1_rank().is_some() => variant.has_deadly_patterns(),
            Scope::Unique => variant == Variant::CLASSIC,
            Scope::Cages => variant.has_cages(),
            Scope::SumCages => variant.has(Killer),
            Scope::Marks => variant.has(Consecutive),
            Scope::Magic => variant.has(MagicSquare),
            Scope::OddHouses => {
                [Jigsaw, Windows, ExtraHouses].iter().any(|&rule| variant.has(rule))
                    && !variant.has_grids()
            }
        }
    }
}

// The rows are in the order in which they are tried. `version_1` checks what must never move.
techniques! {
    /// A digit has one place left in a house.
    HiddenSingle = "hidden_single", "Hidden single", Easy, Any, Pattern, 1;
    /// A cell has one candidate left.
    NakedSingle = "naked_single", "Naked single", Easy, Any, Pattern, 2;
    /// A cage has one empty cell, which must make up its total.
    CageRemainder = "cage_remainder", "Cage remainder", Easy, Cages, Pattern, 3;
    /// A digit limits its neighbours, whether there is a consecutive mark between them or not.
    ConsecutiveMark = "consecutive_mark", "Consecutive mark", Easy, Marks, Pattern, 4;
    /// A line of the magic square has one empty cell, which must make up 15.
    MagicLine = "magic_line", "Magic line", Easy, Magic, Pattern, 5;
    /// Part of a clue has one empty cell, and only some digits fit there.
    ClueRemainder = "clue_remainder", "Clue remainder", Easy, Clues, Pattern;

    /// A candidate is in no way of making its cage's total.
    CageCombination = "cage_combination", "Cage combination", Medium, Cages, Pattern, 6;
    /// An empty cell's candidates limit its neighbours, by their consecutive marks.
    ConsecutivePair = "consecutive_pair", "Consecutive pair", Medium, Marks, Pattern, 7;
    /// A candidate is in none of the magic squares that still fit.
    MagicSquare = "magic_square", "Magic square", Medium, Magic, Pattern, 8;
    /// A cage cannot do without a digit, so it goes from the cells that see all its places there.
    CageLock = "cage_lock", "Cage lock", Medium, Cages, Pattern, 9;
    /// The sum of a house or a run of lines, less its cages, gives the digit of one cell.
    HouseSum = "house_sum", "House sum", Medium, SumCages, Pattern, 10;
    /// The smallest and largest candidates of a rising line or a sum limit one of its cells.
    ClueBounds = "clue_bounds", "Clue bounds", Medium, Clues, Pattern;
    /// A candidate is in no way of filling a short part of a clue.
    ClueCombination = "clue_combination", "Clue combination", Medium, Clues, Pattern;
    /// Every way of filling a short part of a clue puts a digit where some other cell sees it.
    ClueLock = "clue_lock", "Clue lock", Medium, Clues, Pattern;
    /// A digit's places in a box all lie in one line, so it goes from the rest of the line.
    Pointing = "pointing", "Pointing", Medium, Any, Pattern, 11;
    /// A digit's places in a line all lie in one box, so it goes from the rest of the box.
    Claiming = "claiming", "Claiming", Medium, Any, Pattern, 12;
    /// A cell sees all of a digit's places in a house, because a clue keeps them apart.
    CluePointing = "clue_pointing", "Clue pointing", Medium, Clues, Pattern;
    /// Two cells of a house have only two digits between them.
    NakedPair = "naked_pair", "Naked pair", Medium, Any, Pattern, 13;
    /// Two digits have only two places in a house between them.
    HiddenPair = "hidden_pair", "Hidden pair", Medium, Any, Pattern, 14;
    /// In a variant, cells that are not drawn as a house must still hold every digit once.
    ImpliedHouse = "implied_house", "Implied house", Medium, OddHouses, Pattern, 15;

    /// The sum of a house, less its cages, gives the sum of two to four cells.
    HiddenCage = "hidden_cage", "Hidden cage", Hard, SumCages, Pattern, 16;
    /// Three cells of a house have only three digits between them.
    NakedTriple = "naked_triple", "Naked triple", Hard, Any, Pattern, 17;
    /// Three digits have only three places in a house between them.
    HiddenTriple = "hidden_triple", "Hidden triple", Hard, Any, Pattern, 18;
    /// A digit's places in two rows lie in two columns, or the other way round.
    XWing = "x_wing", "X-wing", Hard, Any, Pattern, 19;
    /// A cell of *xy* sees cells of *xz* and *yz*, so one of those two is *z*.
    XyWing = "xy_wing", "XY-wing", Hard, Any, Pattern, 20;
    /// A candidate fits no way of filling a whole clue of up to ten empty cells.
    WholeClue = "whole_clue", "Whole clue", Hard, Clues, Pattern;

    /// The sum of a run of lines, less its cages, gives the sum of two to four cells.
    WideHiddenCage = "wide_hidden_cage", "Wide hidden cage", Expert, SumCages, Pattern, 21;
    /// A digit's places in three rows lie in three columns, or the other way round.
    Swordfish = "swordfish", "Swordfish", Expert, Any, Pattern, 22;
    /// A cell of *xyz* sees cells of *xz* and *yz*, so one of the three is *z*.
    XyzWing = "xyz_wing", "XYZ-wing", Expert, Any, Pattern, 23;
    /// A chain of one digit's conjugate pairs has two colours, and exactly one of them is true.
    SimpleColouring = "simple_colouring", "Simple colouring", Expert, Any, Pattern, 24;
    /// A candidate fits no way of filling a clue and a house together.
    ClueAndHouse = "clue_and_house", "Clue and house", Expert, Clues, Pattern;

    /// Four cells of a house have only four digits between them.
    NakedQuad = "naked_quad", "Naked quad", Beyond, Any, Pattern, 25;
    /// The totals or the counts of a clue of any length rule a candidate out.
    LongClue = "long_clue", "Long clue", Beyond, Clues, Pattern;
    /// Four digits have only four places in a house between them.
    HiddenQuad = "hidden_quad", "Hidden quad", Beyond, Any, Pattern, 26;
    /// A digit's places in four rows lie in four columns, or the other way round.
    Jellyfish = "jellyfish", "Jellyfish", Beyond, Any, Pattern, 27;
    /// A digit has two places in each of two parallel lines, and one of each share a line.
    Skyscraper = "skyscraper", "Skyscraper", Beyond, Any, Pattern, 28;
    /// A digit has two places in a row and two in a column, and one of each share a box.
    TwoStringKite = "two_string_kite", "Two-string kite", Beyond, Any, Pattern, 29;
    /// A digit's places in a box lie in one row and one column, and a conjugate pair meets them.
    EmptyRectangle = "empty_rectangle", "Empty rectangle", Beyond, Any, Pattern, 30;
    /// An X-wing but for some extra places, the fins.
    FinnedXWing = "finned_x_wing", "Finned X-wing", Beyond, Any, Pattern, 31;
    /// A finned X-wing with a line that has only one place besides its fins.
    SashimiXWing = "sashimi_x_wing", "Sashimi X-wing", Beyond, Any, Pattern, 32;
    /// A swordfish but for some fins.
    FinnedSwordfish = "finned_swordfish", "Finned swordfish", Beyond, Any, Pattern, 33;
    /// A finned swordfish with a line that has only one place besides its fins.
    SashimiSwordfish = "sashimi_swordfish", "Sashimi swordfish", Beyond, Any, Pattern, 34;
    /// A jellyfish but for some fins.
    FinnedJellyfish = "finned_jellyfish", "Finned jellyfish", Beyond, Any, Pattern, 35;
    /// A finned jellyfish with a line that has only one place besides its fins.
    SashimiJellyfish = "sashimi_jellyfish", "Sashimi jellyfish", Beyond, Any, Pattern, 36;
    /// Two cells of *xy* cannot both be *x*, because of a conjugate pair, so one is *y*.
    WWing = "w_wing", "W-wing", Beyond, Any, Pattern, 37;
    /// The ends of a chain of an even number of *xy* cells hold both digits.
    RemotePair = "remote_pair", "Remote pair", Beyond, Any, Pattern, 38;
    /// Two coloured chains of one digit see each other.
    MultiColouring = "multi_colouring", "Multi-colouring", Beyond, Any, Pattern, 39;
    /// Three corners of a rectangle have only *xy*, so the fourth is neither.
    UniqueRectangle1 = "unique_rectangle_1", "Unique rectangle, type 1", Beyond, Unique, Pattern, 40;
    /// Two corners on one side of a rectangle of *xy* have the same one extra digit.
    UniqueRectangle2 = "unique_rectangle_2", "Unique rectangle, type 2", Beyond, Unique, Pattern, 41;
    /// The extra digits on one side of a rectangle of *xy* make a naked subset with other cells.
    UniqueRectangle3 = "unique_rectangle_3", "Unique rectangle, type 3", Beyond, Unique, Pattern, 42;
    /// One side of a rectangle of *xy* must hold *x*, so it cannot hold *y*.
    UniqueRectangle4 = "unique_rectangle_4", "Unique rectangle, type 4", Beyond, Unique, Pattern, 43;
    /// Opposite corners of a rectangle of *xy*, or three corners, have the same one extra digit.
    UniqueRectangle5 = "unique_rectangle_5", "Unique rectangle, type 5", Beyond, Unique, Pattern, 44;
    /// A rectangle with *xy* in opposite corners is an X-wing on *x*.
    UniqueRectangle6 = "unique_rectangle_6", "Unique rectangle, type 6", Beyond, Unique, Pattern, 45;
    /// The corner opposite an *xy* cell has conjugate pairs on *x* along both its sides.
    HiddenRectangle = "hidden_rectangle", "Hidden rectangle", Beyond, Unique, Pattern, 46;
    /// Without one candidate, every cell would have two and every digit two places in a house.
    BugPlusOne = "bug_plus_one", "BUG+1", Beyond, Unique, Pattern, 47;
    /// All that prevents a bivalue universal grave is one digit in several cells.
    Bug2 = "bug_2", "BUG, type 2", Beyond, Unique, Pattern;
    /// The candidates that prevent a grave make a naked subset with other cells.
    Bug3 = "bug_3", "BUG, type 3", Beyond, Unique, Pattern;
    /// One of the two cells that prevent a grave holds *x*, so the other holds an extra.
    Bug4 = "bug_4", "BUG, type 4", Beyond, Unique, Pattern;
    /// A unique rectangle of types 1 to 4, but with six cells or more.
    UniqueLoop = "unique_loop", "Unique loop", Beyond, Unique, Pattern;
    /// Three corners have been filled with *x* and *y*, so the fourth cannot complete them.
    AvoidableRectangle1 = "avoidable_rectangle_1", "Avoidable rectangle, type 1", Beyond, Unique, Pattern;
    /// Two corners have been filled, and the others have the same one extra digit.
    AvoidableRectangle2 = "avoidable_rectangle_2", "Avoidable rectangle, type 2", Beyond, Unique, Pattern;
    /// A chain of strong and weak links on one digit.
    XChain = "x_chain", "X-chain", Beyond, Any, Chain, 48;
    /// A chain of cells with two candidates each.
    XyChain = "xy_chain", "XY-chain", Beyond, Any, Chain, 49;
    /// A chain of strong and weak links of any kind.
    AlternatingChain = "alternating_chain", "Alternating inference chain", Beyond, Any, Chain, 50;
    /// Strong and weak links by turns make a ring, so one end of each weak link is true.
    ContinuousLoop = "continuous_loop", "Continuous nice loop", Beyond, Any, Chain;
    /// A chain leads from a candidate's being true to its being false, or the other way round.
    DiscontinuousLoop = "discontinuous_loop", "Discontinuous nice loop", Beyond, Any, Chain;
    /// Cells where two houses cross, and some more in each, have as many digits as cells.
    SueDeCoq = "sue_de_coq", "Sue de Coq", Beyond, Any, Chain;
    /// Some ways to fill two cells would use up the candidates of a cell that sees both.
    AlignedPair = "aligned_pair", "Aligned pair exclusion", Beyond, Any, Chain;
    /// Two almost locked sets cannot both hold *x*, so one of them holds *z*.
    AlsXz = "als_xz", "ALS-XZ", Beyond, Any, Chain, 51;
    /// A chain whose nodes may be a digit's places where two houses cross.
    GroupedChain = "grouped_chain", "Grouped chain", Beyond, Any, Chain;
    /// A fish of up to four houses, perhaps with fins, with boxes among its rows or its columns.
    FrankenFish = "franken_fish", "Franken fish", Beyond, Any, Chain;
    /// An XY-wing of three almost locked sets.
    AlsXyWing = "als_xy_wing", "ALS-XY-wing", Beyond, Any, Chain;
    /// Each candidate of a cell takes a digit from an almost locked set, and all those hold *z*.
    DeathBlossom = "death_blossom", "Death blossom", Beyond, Any, Chain;
    /// An XY-chain of almost locked sets.
    AlsChain = "als_chain", "ALS chain", Beyond, Any, Chain;
    /// Some ways to fill three cells would use up the candidates of a cell that sees them all.
    AlignedTriple = "aligned_triple", "Aligned triple exclusion", Beyond, Any, Chain;
    /// A grouped chain whose strong links may also lie in almost locked sets.
    SetChain = "set_chain", "Chain through sets", Beyond, Any, Chain;
    /// A continuous loop that may pass through groups and sets.
    GroupedContinuousLoop = "grouped_continuous_loop", "Grouped continuous nice loop", Beyond, Any, Chain;
    /// A discontinuous loop that may pass through groups and sets.
    GroupedDiscontinuousLoop = "grouped_discontinuous_loop", "Grouped discontinuous nice loop", Beyond, Any, Chain;
    /// A chain from each candidate of a cell rules out the same thing.
    CellForcingChain = "cell_forcing_chain", "Cell forcing chain", Beyond, Any, Chain;
    /// A chain from each place of a digit in a house rules out the same thing.
    HouseForcingChain = "house_forcing_chain", "House forcing chain", Beyond, Any, Chain;
    /// A fish of up to six houses of any kinds, perhaps with fins.
    MutantFish = "mutant_fish", "Mutant fish", Beyond, Any, Chain;
    /// A place is in no way, or in every way, of placing all that is left of its digit.
    Template = "template", "Template", Beyond, Any, Chain;
    /// A candidate fits no way of filling a house and all the clues that meet it.
    ClueCluster = "clue_cluster", "Clue cluster", Beyond, Clues, Chain;
    /// Supposing a candidate leads to a contradiction.
    WhatIf = "what_if", "What-if", Beyond, Any, Chain, 52;
    /// No short argument was found, so a search gives a digit. It is used only after what-ifs.
    Search = "search", "Search", Beyond, LastResort, Chain;
}
