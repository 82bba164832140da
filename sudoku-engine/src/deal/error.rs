use crate::board::{RuleKind, Symmetry, Variant};
use crate::logic::{Level, Technique};
use crate::solve::Stopped;

/// Why there is no puzzle. The dealer never gives one that falls short of the request.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum DealError {
    /// This release does not have that version of the dealer.
    #[error("there is no version {0} of the dealer: the newest is 1")]
    UnknownVersion(u32),
    /// The dealer cannot lay out this rule.
    #[error("the {0} rule cannot be dealt: state a puzzle that has it in JSON")]
    RuleNotDealt(RuleKind),
    /// The negative rule has no marks to be about.
    #[error(
        "the negative rule says that all marks are given, so it needs kropki, difference, ratio or xv"
    )]
    NegativeWithoutMarks,
    /// One of these rules would repeat another, or need its marks in the same places.
    #[error(
        "{} is not dealt: the clues of one of those would repeat or cover another's",
        .0.iter().map(|rule| rule.name()).collect::<Vec<_>>().join("+")
    )]
    RulesOverlap(Vec<RuleKind>),
    /// The level has no use for the variant's clues, or the grid is too small for it.
    #[error("no {} puzzle is dealt as {level}: the easiest are {easiest}, and the hardest {hardest}", variant.in_words())]
    #[non_exhaustive]
    LevelNotDealt { variant: Variant, level: Level, easiest: Level, hardest: Level },
    /// The dealer lays out this rule only on a single grid.
    #[error(
        "the {0} rule cannot be dealt on overlapping grids: state a puzzle that has it in JSON"
    )]
    RuleNotOnGrids(RuleKind),
    /// Above Easy a puzzle must need its overlaps, which one with every mark does not.
    #[error(
        "with every mark given each grid can be finished alone, so such overlapping grids are dealt only at easy"
    )]
    MarksFinishGrids,
    /// The variant has overlapping grids, but does not say where.
    #[error("the grids rule needs the top left cell of each grid, as in grids:r1c1:r4c4:r7c7")]
    GridsNotPlaced,
    /// The overlapping grids themselves lack the symmetry.
    #[error(
        "these grids do not lie with {0} symmetry, so their givens cannot: ask for another, or none"
    )]
    SymmetryAgainstGrids(Symmetry),
    /// No grid obeys all the variant's rules.
    #[error("there is no {} grid: these rules do not fit together", .0.in_words())]
    RulesConflict(Variant),
    /// The grid is too small for the level.
    #[error("no {} puzzle is {level}: the hardest are {hardest}", variant.in_words())]
    #[non_exhaustive]
    LevelOutOfReach { variant: Variant, level: Level, hardest: Level },
    /// The level may not use the technique that was to be needed.
    #[error("no {level} puzzle needs {technique}, whose level is {}", technique.level())]
    #[non_exhaustive]
    TechniqueAboveLevel { technique: Technique, level: Level },
    /// The technique is for rules that the variant does not have.
    #[error("no {} puzzle needs {technique}, which is for other rules", variant.in_words())]
    #[non_exhaustive]
    TechniqueNotInVariant { technique: Technique, variant: Variant },
    /// A technique on the ladder is only needed by a puzzle that the ladder finishes.
    #[error("no puzzle beyond the ladder counts as needing {0}, which is on it")]
    TechniqueBelowBeyond(Technique),
    /// Only classic puzzles have a score.
    #[error("only classic 9×9 puzzles have a score, and {} ones do not", .0.in_words())]
    ScoreNotInVariant(Variant),
    /// The range of scores is empty, or the dealer has no such score at the level.
    #[error("no {level} puzzle is dealt with a score from {asked}: they run from {dealt}")]
    #[non_exhaustive]
    ScoreOutOfReach { level: Level, asked: String, dealt: String },
    /// The range of givens is empty, or no puzzle has so few or so many.
    #[error(
        "no {} puzzle has from {least} to {most} givens: it takes from {smallest} to {largest}",
        variant.in_words()
    )]
    #[non_exhaustive]
    GivensOutOfReach {
        variant: Variant,
        least: usize,
        most: usize,
        smallest: usize,
        largest: usize,
    },
    /// So many givens leave a puzzle that singles finish.
    #[error(
        "no {level} puzzle has {least} givens or more: with {symmetry} symmetry, all that have over {largest} are easy"
    )]
    #[non_exhaustive]
    GivensAgainstLevel { level: Level, symmetry: Symmetry, least: usize, largest: usize },
    /// The symmetry allows no number of givens in the range.
    #[error("no pattern with {symmetry} symmetry has from {least} to {most} givens")]
    #[non_exhaustive]
    GivensAgainstSymmetry { symmetry: Symmetry, least: usize, most: usize },
    /// `crafted`, `pattern`, `sparse`, `rating` or `word` does not fit the rest of the request.
    #[error("the {option} option cannot be met: {cause}")]
    #[non_exhaustive]
    OptionRefused { option: &'static str, cause: String },
    /// A deal of distinct puzzles met a long run of repeats.
    #[error("the request seems to have no more different puzzles than the {found} that were found")]
    #[non_exhaustive]
    OnlyRepeats { found: u64 },
    /// No attempt got as far as a full grid.
    #[error(
        "no full {} grid was found in {}; these rules may not fit together",
        variant.in_words(),
        attempts_in_words(*attempts)
    )]
    #[non_exhaustive]
    NoGrid { variant: Variant, attempts: u64 },
    /// Every attempt was made, and none met the request.
    #[error(
        "no {level} {} puzzle met the request in {}; there may be none, or it may take more attempts",
        variant.in_words(),
        attempts_in_words(*attempts)
    )]
    #[non_exhaustive]
    AttemptsSpent { variant: Variant, level: Level, attempts: u64 },
    /// The deal was cancelled, or a proof of uniqueness ran past the solver's budget.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn attempts_in_words(attempts: u64) -> String {
    if attempts == 1 { "1 attempt".into() } else { format!("{attempts} attempts") }
}
