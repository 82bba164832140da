//! Reading a puzzle, and solving it.

use crate::board::{Cell, CellSet, DigitSet, Grid, HouseKind, Puzzle, Rules, Variant};
use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Searching, check_count};
use crate::game::MoveError;
use crate::solve::{Count, Status, Verdict};
use crate::words::Message;

calls! {
    /// Checks a puzzle, and gives it in each of its forms.
    "puzzle.read": read,
    /// What a front end needs to draw the grid, beside the rules.
    "puzzle.layout": layout,
    /// The rules in words: briefly for a page, and in full for a reader who has no picture.
    "puzzle.statement": statement,
    /// The empty grid and its rules as a few kinds of shape, for a front end that draws for itself.
    "puzzle.glyphs": super::picture::glyphs,
    /// What the rules say of one cell.
    "puzzle.cell": cell,
    /// Checks a player's grid against the rules and the givens, with no solving.
    "puzzle.check": check,
    /// The solution, once it is proved to be the only one.
    "puzzle.solve": solve,
    /// Whether it has no solution, one, or more.
    "puzzle.verdict": verdict,
    /// Counts the solutions, up to a limit.
    "puzzle.count": count,
    /// Lists the solutions, up to a limit.
    "puzzle.solutions": solutions,
}

requests! {
    struct OneCell {
        cell: Cell,
    }

    struct Check {
        /// The givens and the player's digits.
        grid: Grid,
    }

    struct UpTo {
        /// The search stops on finding this many.
        limit: u64,
        /// The most steps of work.
        budget: Option<u64>,
        /// The most threads for a search that proves long: 1 by default, or 0 for one for each core.
        threads: Option<usize>,
    }
}

replies! {
    /// A puzzle in each of its forms.
    struct PuzzleForms {
        /// One line that reads back as this puzzle: its givens if they say it all, or else its JSON.
        text: String,
        /// Its rules.
        rules: Rules,
        /// Its givens.
        givens: Grid,
        /// Its size and kinds of rule.
        variant: Variant,
    }

    /// The rules in words.
    struct Statement {
        /// What they ask of someone who can see the grid.
        brief: Sentence,
        /// The whole layout: a sentence for each house, cage, mark and clue.
        full: Vec<Sentence>,
    }

    /// Something that the rules say.
    struct Sentence {
        /// As text.
        text: String,
        /// The same as a key and arguments, for any language.
        words: Message,
    }

    /// The cells and houses of a board.
    struct Layout {
        /// The side of the board. With overlapping grids that is more than there are digits.
        side: usize,
        /// The cells that are in none of the grids.
        holes: CellSet,
        /// The number of each cell's box or region, in reading order, or 255 for a hole.
        regions: Vec<u8>,
        /// The rows, the columns, the boxes or regions, and then any other houses that are stated.
        houses: Vec<LaidHouse>,
    }

    /// A set of cells that holds each digit once.
    #[cfg_attr(feature = "schema", schemars(rename = "LayoutHouse"))]
    struct LaidHouse {
        /// What kind of house it is.
        kind: HouseKind,
        /// Its place among the houses of its kind and its grid, from 0.
        number: usize,
        /// Among overlapping grids, the top left cell of the first that has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        grid: Option<Cell>,
        /// Its cells.
        cells: CellSet,
    }

    /// What the rules say of one cell.
    struct CellRules {
        /// The cells that may not hold the same digit.
        peers: CellSet,
        /// The digits that it may hold.
        allowed: DigitSet,
    }

    /// How a grid stands against a puzzle.
    struct GridCheck {
        /// Whether it is full, keeps the givens and breaks no rule.
        solved: bool,
        /// The cells whose digits break a rule.
        clashes: CellSet,
    }

    /// Whether a puzzle has no solution, one, or more.
    #[cfg_attr(feature = "schema", schemars(rename = "Verdict"))]
    struct Found {
        /// `none`, `unique` or `multiple`.
        status: Status,
        /// No solution, the one, or two of them.
        solutions: Vec<Grid>,
    }

    /// A number of solutions.
    #[cfg_attr(feature = "schema", schemars(rename = "Count"))]
    struct Counted {
        /// How many were found.
        count: u64,
        /// Whether that is all of them. It is false if the search stopped at its limit.
        exact: bool,
    }
}

fn read(puzzle: &mut Puzzle, _: Nothing, _: &mut Session) -> Answer<PuzzleForms> {
    let (rules, givens) = (puzzle.rules().clone(), puzzle.givens().clone());
    Ok(PuzzleForms { text: puzzle.to_text(), rules, givens, variant: puzzle.variant() })
}

fn layout(puzzle: &mut Puzzle, _: Nothing, _: &mut Session) -> Answer<Layout> {
    let houses = puzzle.rules().houses().iter();
    let houses = houses.map(|it| LaidHouse {
        kind: it.kind(),
        number: it.number(),
        grid: it.grid(),
        cells: *it.cells(),
    });
    let (regions, holes) = (puzzle.rules().regions().to_vec(), puzzle.rules().holes());
    Ok(Layout { side: puzzle.side(), holes, regions, houses: houses.collect() })
}

fn statement(puzzle: &mut Puzzle, _: Nothing, _: &mut Session) -> Answer<Statement> {
    let (rules, said) =
        (puzzle.rules(), |words: Message| Sentence { text: words.to_string(), words });
    Ok(Statement {
        brief: said(rules.words()),
        full: rules.statements().into_iter().map(said).collect(),
    })
}

/// Refuses a cell that is off the grid.
pub(super) fn on_grid(cell: Cell, rules: &Rules) -> Answer<Cell> {
    MoveError::check_cell(cell, rules.frame()).map(|_| cell).at("cell")
}

fn cell(puzzle: &mut Puzzle, with: OneCell, _: &mut Session) -> Answer<CellRules> {
    let (rules, cell) = (puzzle.rules(), on_grid(with.cell, puzzle.rules())?);
    Ok(CellRules { peers: rules.peers(cell), allowed: rules.allowed(cell) })
}

fn check(puzzle: &mut Puzzle, with: Check, _: &mut Session) -> Answer<GridCheck> {
    let filled = Puzzle::new(puzzle.rules().clone(), with.grid).at("grid")?;
    let grid = filled.givens();
    Ok(GridCheck { solved: puzzle.is_solved_by(grid), clashes: puzzle.rules().clashes(grid) })
}

fn solve(puzzle: &mut Puzzle, with: Searching, session: &mut Session) -> Answer<Grid> {
    Ok(session.solver_on(with.budget, with.threads).solve(puzzle)?)
}

fn verdict(puzzle: &mut Puzzle, with: Searching, session: &mut Session) -> Answer<Found> {
    let verdict = session.solver_on(with.budget, with.threads).verdict(puzzle)?;
    let status = verdict.status();
    let solutions = match verdict {
        Verdict::None => Vec::new(),
        Verdict::Unique(only) => vec![only],
        Verdict::Multiple(one, another) => vec![one, another],
    };
    Ok(Found { status, solutions })
}

fn count(puzzle: &mut Puzzle, with: UpTo, session: &mut Session) -> Answer<Counted> {
    let count = session.solver_on(with.budget, with.threads).count_solutions(puzzle, with.limit)?;
    Ok(Counted { count: count.get(), exact: matches!(count, Count::Exactly(_)) })
}

fn solutions(puzzle: &mut Puzzle, with: UpTo, session: &mut Session) -> Answer<Vec<Grid>> {
    let limit = check_count(with.limit).at("limit")? as usize;
    session
        .solver_on(with.budget, with.threads)
        .solutions(puzzle)
        .take(limit)
        .map(|found| Ok(found?))
        .collect()
}
