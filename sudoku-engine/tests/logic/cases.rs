//! Positions from HoDoKu's regression library, each with the deduction that a technique must make.

use std::collections::BTreeSet;

use sudoku_engine::logic::{Candidate, Position, Step, TechniqueSet};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Cell, Digit, DigitSet, Grid, Puzzle, Technique, Technique::*};

use crate::replay::assert_sound;
use crate::support::corpus;

struct Case {
    line: String,
    is_absent: bool,
    digits: DigitSet,
    position: Position,
    eliminations: BTreeSet<Candidate>,
    placements: BTreeSet<Candidate>,
    /// The links in the library's chain.
    links: Option<usize>,
}

fn candidates(list: &str) -> BTreeSet<Candidate> {
    let read = |item: &str| {
        let [digit, row, column] = [0, 1, 2].map(|place| item.as_bytes()[place] - b'0');
        Candidate { cell: Cell::new(row - 1, column - 1), digit: Digit::new(digit).unwrap() }
    };
    list.split_whitespace().map(read).collect()
}

fn cases(code: &str) -> Vec<Case> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split(':').collect();
        (fields[1].split('-').next() == Some(code)).then(|| {
            let digits: Grid = fields[3].replace('+', "").parse().unwrap();
            let givens =
                (1..=9).fold(fields[3].to_owned(), |it, n| it.replace(&format!("+{n}"), "."));
            let mut position = Position::new(&givens.parse().unwrap()).known_unique();
            for cell in position.rules().clone().cells() {
                digits.get(cell).into_iter().for_each(|digit| _ = position.place(cell, digit));
            }
            for gone in candidates(fields[4]) {
                position.eliminate(gone.cell, gone.digit);
            }
            Case {
                line: line.into(),
                is_absent: fields[1].ends_with("-x"),
                digits: fields[2].chars().filter_map(Digit::from_char).collect(),
                position,
                eliminations: candidates(fields[5]),
                placements: candidates(fields.get(6).unwrap_or(&"")),
                links: fields.get(7).and_then(|links| links.parse().ok()),
            }
        })
    };
    corpus("levels/techniques.txt").lines().filter_map(read).collect()
}

impl Case {
    fn is_met_by(&self, step: &Step) -> bool {
        self.eliminations.iter().eq(step.eliminations())
            && self.placements.iter().eq(step.placements())
            && self.digits.is_subset(step.digits())
            && self.links.is_none_or(|most| step.links().len() <= most)
    }
}

/// Checks every case of these codes, and returns how many there were.
fn check(codes: &[(&str, Technique)]) -> usize {
    let (mut count, mut failures) = (0, Vec::new());
    for &(code, technique) in codes {
        for case in cases(code) {
            let steps = case.position.all_steps(technique.into(), &Budget::default()).unwrap();
            let puzzle = Puzzle::plain(case.position.digits().clone()).unwrap();
            if let Ok(solution) = puzzle.solve() {
                steps.iter().for_each(|step| assert_sound(&case.position, step, &solution));
            }
            let is_found = match case.is_absent && case.eliminations.is_empty() {
                true => !steps.is_empty(),
                false => steps.iter().any(|step| case.is_met_by(step)),
            };
            if is_found == case.is_absent {
                let found: Vec<String> = steps.iter().take(8).map(Step::to_string).collect();
                failures.push(format!("{}\n  {}", case.line, found.join("\n  ")));
            }
            count += 1;
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    count
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_ladder_case_is_found() {
    let codes = [
        ("0000", HiddenSingle),
        ("0002", HiddenSingle),
        ("0003", NakedSingle),
        ("0100", Pointing),
        ("0101", Claiming),
        ("0110", NakedPair),
        ("0111", NakedTriple),
        ("0200", NakedPair),
        ("0201", NakedTriple),
        ("0210", HiddenPair),
        ("0211", HiddenTriple),
        ("0300", XWing),
        ("0301", Swordfish),
        ("0500", SimpleColouring),
        ("0501", SimpleColouring),
        ("0800", XyWing),
        ("0801", XyzWing),
    ];
    assert_eq!(check(&codes), 377);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_pattern_beyond_the_ladder_is_found() {
    let codes = [
        ("0202", NakedQuad),
        ("0212", HiddenQuad),
        ("0302", Jellyfish),
        ("0310", FinnedXWing),
        ("0311", FinnedSwordfish),
        ("0312", FinnedJellyfish),
        ("0320", SashimiXWing),
        ("0321", SashimiSwordfish),
        ("0322", SashimiJellyfish),
        ("0400", Skyscraper),
        ("0401", TwoStringKite),
        ("0402", EmptyRectangle),
        ("0502", MultiColouring),
        ("0503", MultiColouring),
        ("0600", UniqueRectangle1),
        ("0601", UniqueRectangle2),
        ("0602", UniqueRectangle3),
        ("0603", UniqueRectangle4),
        ("0604", UniqueRectangle5),
        ("0605", UniqueRectangle6),
        ("0606", HiddenRectangle),
        ("0610", BugPlusOne),
        ("0703", RemotePair),
        ("0803", WWing),
        ("0901", AlsXz),
    ];
    assert_eq!(check(&codes), 320);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_chain_is_matched_by_one_no_longer() {
    assert_eq!(check(&[("0701", XChain), ("0702", XyChain), ("0708", AlternatingChain)]), 71);
}

/// Checks that each code's techniques make all of every case's changes. It counts the cases that one
/// step meets exactly, those that take several steps of the position, and those that take steps in turn.
fn check_together(codes: &[(&str, TechniqueSet)]) -> [usize; 3] {
    let mut counts = [0; 3];
    for &(code, techniques) in codes {
        for case in cases(code) {
            let steps = case.position.all_steps(techniques, &Budget::default()).unwrap();
            let solution = Puzzle::plain(case.position.digits().clone()).unwrap().solve();
            for solution in solution.iter() {
                steps.iter().for_each(|step| assert_sound(&case.position, step, solution));
            }
            // Where a loop proves a digit, the library removes the rest of its cell.
            let removed = |step: &Step| -> BTreeSet<Candidate> {
                let rest = step.placements().iter().flat_map(|&Candidate { cell, digit }| {
                    let others = case.position.candidates(cell) - digit.into();
                    others.iter().map(move |digit| Candidate { cell, digit })
                });
                rest.chain(step.eliminations().iter().copied()).collect()
            };
            let is_exact = |step: &Step| match case.placements.is_empty() {
                true => removed(step) == case.eliminations,
                false => case.placements.iter().eq(step.placements()),
            };
            let placed = steps.iter().flat_map(Step::placements).copied().collect();
            if steps.iter().any(is_exact) {
                counts[0] += 1;
            } else if case.eliminations.is_subset(&steps.iter().flat_map(removed).collect())
                && case.placements.is_subset(&placed)
            {
                counts[1] += 1;
            } else {
                let path = case.position.explain(techniques, &Budget::default()).unwrap();
                let (end, line) = (path.end(), &case.line);
                let holds = |it: &Candidate| end.digits().get(it.cell) == Some(it.digit);
                let is_gone =
                    |it: &Candidate| !holds(it) && !end.candidates(it.cell).contains(it.digit);
                assert!(
                    case.placements.iter().all(holds) && case.eliminations.iter().all(is_gone),
                    "{line}"
                );
                counts[2] += 1;
            }
        }
    }
    counts
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn two_fish_or_two_kites_that_the_library_makes_one_step_are_both_found() {
    assert_eq!(check(&[("0403", XChain)]), 9);
    let swordfish = TechniqueSet::from(FinnedSwordfish).with(SashimiSwordfish);
    let jellyfish = TechniqueSet::from(FinnedJellyfish).with(SashimiJellyfish);
    let codes = [
        ("03111", swordfish),
        ("03121", jellyfish),
        ("03211", swordfish),
        ("03221", jellyfish),
        ("0404", TwoStringKite.into()),
        ("0405", EmptyRectangle.into()),
    ];
    assert_eq!(check_together(&codes), [0, 34, 0]);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_expert_case_is_found() {
    let franken = ["0331", "0332", "0340", "0341", "03411", "0342", "03421"];
    let mutant = ["0362", "03621", "0363", "0364"];
    let others = [
        ("0607", AvoidableRectangle1),
        ("0608", AvoidableRectangle2),
        ("0706", ContinuousLoop),
        ("0707", DiscontinuousLoop),
        ("0710", GroupedDiscontinuousLoop),
        ("0711", SetChain),
        ("0902", AlsXyWing),
        ("0903", AlsChain),
        ("0904", DeathBlossom),
        ("1101", SueDeCoq),
        ("1201", Template),
        ("1202", Template),
    ];
    let fish = franken
        .map(|code| (code, FrankenFish))
        .into_iter()
        .chain(mutant.map(|code| (code, MutantFish)));
    let mut codes = Vec::from_iter(fish.chain(others).map(|(code, it)| (code, it.into())));
    // No loop is found for one of these, whose eliminations take other chains.
    let kin = [GroupedContinuousLoop, SetChain, CellForcingChain, HouseForcingChain];
    codes.push(("0709", kin.into_iter().collect()));
    assert_eq!(check_together(&codes), [281, 6, 14]);
}
