//! Whether what was read from a link is the puzzle that its setter meant.
//!
//! A puzzle without one of its rules has several solutions, and one with a rule misread has none or
//! breaks the stored one. So wherever a rule may have been missed, exactly one must be proved.

use std::collections::BTreeSet;

use super::draft::{Draft, check_count};
use super::picture::{Meaning, Prose, Reading, Weight};
use crate::board::{Filled, Grid, Puzzle};
use crate::format::error::Fault;
use crate::format::{ReadErrorKind, Record};
use crate::names::one_line_cause;
use crate::solve::{Budget, Solver, Verdict};

/// The work that may go into that proof.
const PROOF_STEPS: u64 = 1_000_000;
const UNFINISHED: &str = "what was read is too hard to prove complete as it is opened";
const MOST_NAMED: usize = 8;

/// What the caller says about links.
#[derive(Debug, Default)]
pub(in crate::format) struct Leeway {
    pub(in crate::format) is_partial: bool,
    pub(in crate::format) meanings: Vec<Meaning>,
}

/// Gives `record` the rules of its `draft`, and notes of all that was guessed or left out.
pub(in crate::format) fn settle(
    record: &mut Record,
    draft: Draft,
    leeway: &Leeway,
) -> Result<(), Fault> {
    check_count(draft.picture.count(), "drawings")?;
    let prose = Prose::new(&draft.text);
    let reading = Reading::new(&draft, &prose, &leeway.meanings);
    let has_solution = draft.solution.as_ref().is_some_and(Grid::is_full);
    let least = if has_solution { Weight::Broken } else { Weight::Plain };
    let unread = listed(reading.unread.iter().map(|(_, name)| name));
    let mut doubts = Vec::new();
    if !draft.lacking.is_empty() {
        let names = listed(BTreeSet::from_iter(&draft.lacking));
        doubts.push(format!("it has rules that cannot be read: {names}"));
    }
    let is_barred = !doubts.is_empty() || reading.unread.iter().any(|(weight, _)| *weight >= least);
    if !unread.is_empty() {
        doubts.push(format!("these drawings were not understood: {unread}"));
    }
    if is_barred && !leeway.is_partial {
        return Err(not_understood(&doubts));
    }

    let rules = draft.rules_with(&reading.parts).map_err(|error| {
        Fault::unsupported(format_args!("what was read is not a sound puzzle: {error}"))
    })?;
    let puzzle = Puzzle::new(rules, draft.givens.clone())?;
    draft.solution.iter().try_for_each(|stored| test(stored, &puzzle))?;
    let is_in_doubt =
        draft.solution.is_some() || prose.says_anything() || draft.picture.count() > 0;
    if is_in_doubt && !draft.is_whole {
        let is_all_stated = doubts.is_empty() && reading.guesses.is_empty();
        match prove(&puzzle, draft.solution.as_ref())? {
            None => {}
            // Whoever solves it will find one solution only if no rule is missing.
            Some(UNFINISHED) if is_all_stated => doubts.push(UNFINISHED.into()),
            Some(cause) => {
                let said = prose
                    .beyond(puzzle.rules())
                    .filter(|_| doubts.is_empty() && cause != UNFINISHED);
                doubts.push(cause.into());
                doubts.extend(
                    said.map(|said| format!("a rule may be only in its text, which says {said:?}")),
                );
                if !leeway.is_partial {
                    return Err(not_understood(&doubts));
                }
            }
        }
    }
    let guessed = Some(listed(&reading.guesses)).filter(|names| !names.is_empty());
    let guessed = guessed
        .map(|names| format!("these were guessed, and the stored solution obeys them: {names}"));
    record.notes =
        draft.notes.iter().cloned().chain(guessed).chain(doubts).map(one_line_cause).collect();
    record.puzzle = puzzle;
    Ok(())
}

/// Why `puzzle` is not known to have one solution, unless it is.
fn prove(puzzle: &Puzzle, stored: Option<&Grid>) -> Result<Option<&'static str>, Fault> {
    Ok(match Solver::new().budget(Budget::steps(PROOF_STEPS)).verdict(puzzle) {
        Ok(Verdict::Unique(solution)) => {
            stored
                .iter()
                .try_for_each(|stored| agree(stored, &solution, "the solution of what was read"))?;
            None
        }
        Ok(Verdict::None) => Some("what was read has no solution"),
        Ok(_) => Some("what was read has more than one solution"),
        Err(_) => Some(UNFINISHED),
    })
}

/// Checks that the `stored` solution, which may have blanks, breaks nothing in `puzzle`.
fn test(stored: &Grid, puzzle: &Puzzle) -> Result<(), Fault> {
    agree(stored, puzzle.givens(), "the given")?;
    let rules = puzzle.rules();
    let filled = Filled { frame: rules.frame(), grid: stored };
    if let Some(clue) = rules.clues().iter().find(|clue| stored.is_full() && !clue.holds(filled)) {
        let at = clue.listed_cells().next().map(|cell| format!(" at {cell}")).unwrap_or_default();
        return Err(broken(format_args!("breaks the {}{at}", clue.rule)));
    }
    match rules.clashes(stored).iter().next() {
        Some(cell) => Err(broken(format_args!("breaks a house, a cage or a mark at {cell}"))),
        None => Ok(()),
    }
}

fn agree(stored: &Grid, digits: &Grid, what: &str) -> Result<(), Fault> {
    match digits.digits().find(|&(cell, digit)| stored.get(cell).is_some_and(|it| it != digit)) {
        Some((cell, _)) => Err(broken(format_args!("differs from {what} in {cell}"))),
        None => Ok(()),
    }
}

fn broken(how: impl std::fmt::Display) -> Fault {
    Fault::unsupported(format_args!(
        "the link's stored solution {how}, so its rules are not those that were read"
    ))
}

fn not_understood(doubts: &[String]) -> Fault {
    let cause = format_args!(
        "the puzzle cannot be read whole: {}. Give a meaning for what is missing, \
         or ask for a partial reading",
        doubts.join("; ")
    );
    Fault::new(ReadErrorKind::NotUnderstood, cause)
}

fn listed<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let names: Vec<&str> = names.into_iter().map(String::as_str).collect();
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
