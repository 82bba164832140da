//! One deduction, as data to draw.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use sudoku_engine::logic::{Blocker, Candidate, Contradiction, Link, Step, Supposition};

use crate::arena::{self, Arena, publish};
use crate::failure::{Failure, Fallible, SudokuStatus, guard};
use crate::layout::{SudokuCage, SudokuHouse};
use crate::pointers::{Text, TextBuffer, require};
use crate::puzzle::SudokuPuzzle;
use crate::values::{SudokuCell, SudokuCells, SudokuLevel};

/// A digit in a cell. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCandidate {
    /// Where.
    pub cell: SudokuCell,
    /// Which digit.
    pub digit: u8,
}

/// Some candidates. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuCandidates {
    /// The candidates.
    pub items: *const SudokuCandidate,
    /// How many there are.
    pub count: usize,
}

/// One link of a chain.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuLink {
    /// Where it starts.
    pub from: SudokuCandidate,
    /// Where it ends.
    pub to: SudokuCandidate,
    /// At least one end of a strong link is true. At most one end of a weak link is.
    pub strong: bool,
}

/// A digit on the grid, and the cells that it keeps that digit out of.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuBlocker {
    /// The digit, and where it is.
    pub by: SudokuCandidate,
    /// The cells of the step that it blocks.
    pub blocks: SudokuCells,
}

/// Some steps. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuSteps {
    /// The steps.
    pub items: *const *const SudokuStep,
    /// How many there are.
    pub count: usize,
}

/// The argument of a what-if.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuSupposition {
    /// What is supposed to be true.
    pub candidate: SudokuCandidate,
    /// What follows, in order.
    pub steps: *const *const SudokuStep,
    /// How many steps there are.
    pub step_count: usize,
    /// What is impossible after that, in words.
    pub contradiction: *const c_char,
    /// The cell or the house where it is so.
    pub cells: SudokuCells,
}

/// The library's own form of a step.
#[derive(Debug)]
pub struct SudokuStepSource(Step);

/// One deduction. Calls take only steps that the library made.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuStep {
    /// The technique's name: "hidden_single".
    pub technique: *const c_char,
    /// Its name as a heading: "Hidden single".
    pub title: *const c_char,
    /// The lowest level that may use it.
    pub level: SudokuLevel,
    /// The step as a sentence.
    pub text: *const c_char,
    /// The houses to look at.
    pub houses: *const *const SudokuHouse,
    /// How many houses there are.
    pub house_count: usize,
    /// The cages to look at.
    pub cages: *const *const SudokuCage,
    /// How many cages there are.
    pub cage_count: usize,
    /// The cells that make the pattern.
    pub cells: SudokuCells,
    /// The digits that make the pattern: bit d - 1 for digit d.
    pub digits: u32,
    /// The pattern's candidates, in one colour for each role.
    pub colours: *const SudokuCandidates,
    /// How many colours there are, up to four.
    pub colour_count: usize,
    /// The links of its chain, in order.
    pub links: *const *const SudokuLink,
    /// How many links there are.
    pub link_count: usize,
    /// The argument of a what-if, or NULL.
    pub supposition: *const SudokuSupposition,
    /// The digits that it places.
    pub placements: SudokuCandidates,
    /// The candidates that it removes.
    pub eliminations: SudokuCandidates,
    /// For the library's use.
    source: *const SudokuStepSource,
    /// For a single, the digits that rule out its other cells or its other digits.
    pub blockers: *const *const SudokuBlocker,
    /// How many blockers there are.
    pub blocker_count: usize,
}

impl From<Candidate> for SudokuCandidate {
    fn from(candidate: Candidate) -> Self {
        Self { cell: candidate.cell.into(), digit: candidate.digit.get() }
    }
}

impl SudokuCandidates {
    fn new(candidates: &[Candidate], arena: &Arena) -> Self {
        let items = arena.array(candidates.iter().map(|&candidate| candidate.into()));
        Self { items, count: candidates.len() }
    }
}

impl SudokuSteps {
    pub(crate) fn new(steps: &[Step], arena: &Arena) -> Self {
        let items = arena.list(steps.iter().map(|step| SudokuStep::new(step, arena)));
        Self { items, count: steps.len() }
    }
}

impl SudokuSupposition {
    fn new(supposition: &Supposition, arena: &Arena) -> Self {
        let cells = match *supposition.contradiction() {
            Contradiction::NoPlace(ref house, _) => *house.cells(),
            Contradiction::NoDigit(cell) | Contradiction::BrokenRule(cell) => cell.into(),
            _ => Default::default(),
        };
        Self {
            candidate: supposition.candidate().into(),
            steps: SudokuSteps::new(supposition.steps(), arena).items,
            step_count: supposition.steps().len(),
            contradiction: arena.text(supposition.contradiction()),
            cells: SudokuCells::new(cells, arena),
        }
    }
}

impl SudokuStep {
    pub(crate) fn new(step: &Step, arena: &Arena) -> Self {
        let link = |link: &Link| SudokuLink {
            from: link.from.into(),
            to: link.to.into(),
            strong: link.strong,
        };
        let blocker = |it: &Blocker| SudokuBlocker {
            by: Candidate { cell: it.cell, digit: it.digit }.into(),
            blocks: SudokuCells::new(it.blocks, arena),
        };
        Self {
            technique: arena.text(step.technique()),
            title: arena.text(step.technique().title()),
            level: step.technique().level() as SudokuLevel,
            text: arena.text(step),
            houses: arena.list(step.houses().iter().map(|house| SudokuHouse::new(house, arena))),
            house_count: step.houses().len(),
            cages: arena.list(step.cages().iter().map(|cage| SudokuCage::new(cage, arena))),
            cage_count: step.cages().len(),
            cells: SudokuCells::new(*step.cells(), arena),
            digits: step.digits().bits(),
            colours: arena
                .array(step.colours().iter().map(|one| SudokuCandidates::new(one, arena))),
            colour_count: step.colours().len(),
            links: arena.list(step.links().iter().map(link)),
            link_count: step.links().len(),
            supposition: arena
                .optional(step.supposition().map(|one| SudokuSupposition::new(one, arena))),
            placements: SudokuCandidates::new(step.placements(), arena),
            eliminations: SudokuCandidates::new(step.eliminations(), arena),
            source: arena.one(SudokuStepSource(step.clone())),
            blockers: arena.list(step.blockers().iter().map(blocker)),
            blocker_count: step.blockers().len(),
        }
    }

    pub(crate) fn source(&self) -> Fallible<&Step> {
        // SAFETY: it points into the struct that holds this step, which the caller has not freed.
        let source = unsafe { self.source.as_ref() };
        Ok(&source.ok_or_else(|| Failure::invalid("`step` was not made by the library"))?.0)
    }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_free(steps: *mut SudokuSteps) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(steps) }
}

/// Frees a step that a call gave on its own. One in a list is freed with the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_step_free(step: *mut SudokuStep) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(step) }
}

/// Reads the JSON form of a step that was found under this puzzle's rules, so that it can be drawn
/// or applied. It must fit the grid; its reasoning is taken on trust.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_from_json(
    step_json: Text,
    puzzle: Option<&SudokuPuzzle>,
    step: Option<&mut MaybeUninit<*mut SudokuStep>>,
) -> SudokuStatus {
    guard(|| {
        require!(step_json, puzzle, step);
        let read = Step::from_json(step_json, puzzle.0.rules()).map_err(Failure::invalid)?;
        step.write(publish(|arena| SudokuStep::new(&read, arena)));
        Ok(())
    })
}

/// Writes a step's JSON form, which also has its words as data, its combinations and its Eureka
/// notation.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_step_json(
    step: Option<&SudokuStep>,
    buffer: TextBuffer,
    capacity: usize,
    needed_or_null: Option<&mut MaybeUninit<usize>>,
) -> SudokuStatus {
    guard(|| {
        require!(step);
        buffer.fill_json(capacity, needed_or_null, step.source()?)
    })
}
