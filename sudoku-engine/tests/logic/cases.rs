//! Positions from HoDoKu's regression library, each with the deduction that a technique must make.

use std::collections::BTreeSet;

use sudoku_engine::logic::{Candidate, Position, Step};
use sudoku_engine::solve::Budget;
use sudoku_engine::{Cell, Digit, DigitSet, Puzzle, Technique, Technique::*};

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
            let puzzle: Puzzle = fields[3].replace('+', "").parse().unwrap();
            let mut position = Position::new(&puzzle).known_unique();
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
