//! Variants whose rules are stated as clues. The lines of `version-1-clues.jsonl` never change, and
//! are the puzzles that the other tests here look at.

use std::collections::HashSet;

use serde::Deserialize;
use sudoku_engine::board::Clue;
use sudoku_engine::{
    Cell, DealError, Level, Puzzle, RuleKind, Rules, Seed, Symmetry, Technique, Variant,
};

use crate::{dealer, puzzles};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pin {
    variant: String,
    level: Level,
    seed: u64,
    puzzle: Puzzle,
}

fn pins() -> impl Iterator<Item = Pin> {
    include_str!("version-1-clues.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn variant(text: &str) -> Variant {
    text.parse().unwrap()
}

#[test]
fn each_seed_deals_what_it_always_has() {
    for Pin { variant, level, seed, puzzle } in pins() {
        let deal = dealer(level, &variant).deal(Seed::from(seed), 0).unwrap();
        assert_eq!(deal.puzzle(), &puzzle, "{variant} {level}");
    }
}

#[test]
fn every_level_of_every_rule_has_a_line_unless_it_is_refused() {
    let pins: Vec<Pin> = pins().collect();
    for &rule in RuleKind::ALL.iter().filter(|rule| rule.has_clues() && rule.is_dealt()) {
        let name = if rule == RuleKind::Negative { "full_kropki" } else { rule.name() };
        for &level in Level::ALL {
            let is_it =
                |pin: &Pin| pin.level == level && pin.variant.trim_start_matches("6+") == name;
            assert_eq!(
                pins.iter().any(is_it),
                dealer(level, name).check().is_ok(),
                "{name} {level}"
            );
        }
    }
}

#[test]
fn each_has_its_rules_and_its_level_and_several_solutions_without_them() {
    for Pin { variant: name, level, puzzle, .. } in pins() {
        assert_eq!((puzzle.variant(), puzzle.grade()), (variant(&name), Ok(level)), "{name}");
        let bare = Puzzle::plain(puzzle.givens().clone()).unwrap();
        assert!(name.contains("jigsaw") || bare.count_solutions(2).unwrap().get() == 2, "{name}");
    }
}

#[test]
fn without_any_one_clue_a_puzzle_is_harder_or_has_several_solutions() {
    let mut tried = 0;
    for Pin { variant: name, level, puzzle, .. } in pins().step_by(4) {
        let clues = puzzle.rules().clues();
        if puzzle.variant().rules().any(|rule| !rule.has_clues() || rule == RuleKind::Negative) {
            continue;
        }
        for gone in (0..clues.len()).step_by(3) {
            let others = clues.iter().enumerate().filter(|&(place, _)| place != gone);
            let plain = Rules::builder(Variant::new(puzzle.size()).unwrap());
            let rules = others.fold(plain, |rules, (_, clue)| rules.clue(clue.clone()));
            let looser = Puzzle::new(rules.build().unwrap(), puzzle.givens().clone()).unwrap();
            assert!(looser.grade().ok().is_none_or(|it| it > level), "{name} {level}, clue {gone}");
            tried += 1;
        }
    }
    assert!(tried > 100);
}

/// Where a line or a mark between two cells is drawn, in half cells.
fn ink(clue: &Clue, size: usize) -> Vec<(u8, u8)> {
    use RuleKind::*;
    let middle = |a: Cell, b: Cell| (a.row() + b.row(), a.column() + b.column());
    let path = [&clue.bulb[..], &clue.cells].concat();
    match clue.rule {
        Difference | Ratio | Xv | Greater => vec![middle(path[0], path[1])],
        Quadruple => vec![middle(path[0], path[3])],
        Maximum | Minimum | CountingCircles => path.iter().map(|&it| middle(it, it)).collect(),
        Thermo | SlowThermo | Arrow | DoubleArrow | Between | Lockout | Whisper | Renban
        | Nabner | Palindrome | RegionSum | Entropic | Modular | ParityLine | Zipper | SumLine => {
            let touch = |it: &[Cell]| {
                it[0].row().abs_diff(it[1].row()).max(it[0].column().abs_diff(it[1].column())) == 1
            };
            let shortest = if size == 4 && clue.rule == Nabner { 2 } else { 3 };
            assert!((shortest..=8).contains(&path.len()) && path.windows(2).all(touch), "{clue:?}");
            let links = path.windows(2).map(|pair| middle(pair[0], pair[1]));
            path.iter().map(|&cell| middle(cell, cell)).chain(links).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn no_clue_crosses_or_covers_another() {
    for Pin { variant, level, puzzle, .. } in pins() {
        let rules = puzzle.rules();
        let caged = rules.cages().iter().flat_map(|cage| cage.cells());
        let filled = caged.chain(rules.limits().iter().map(|(cell, _)| cell));
        let mut taken: HashSet<_> = filled.map(|it| (2 * it.row(), 2 * it.column())).collect();
        assert!(
            rules
                .clues()
                .iter()
                .flat_map(|clue| ink(clue, puzzle.size()))
                .all(|it| taken.insert(it)),
            "{variant} {level}"
        );
    }
}

#[test]
fn a_full_form_has_every_mark_that_can_be_drawn() {
    let deal = dealer(Level::Medium, "full_kropki").deal(Seed::from(3), 0).unwrap();
    let (negative, dots) = deal.puzzle().rules().clues().split_last().unwrap();
    let dotted: HashSet<&[Cell]> = dots.iter().map(|dot| &dot.cells[..]).collect();
    assert_eq!(negative.except.iter().map(|pair| &pair[..]).collect::<HashSet<_>>(), dotted);
    assert_eq!((&negative.difference[..], &negative.ratio[..]), (&[1][..], &[2][..]));
}

#[test]
fn shorthands_stand_for_their_rules() {
    assert_eq!(variant("6+Kropki+thermo").to_string(), "2x3+difference+ratio+thermo");
    assert_eq!(variant("full-kropki"), variant("kropki+negative"));
    assert_eq!(variant("full_xv"), variant("xv+negative"));
    assert!("kropky".parse::<Variant>().unwrap_err().to_string().contains(", kropki,"));
}

#[test]
fn the_options_hold_with_clues() {
    let thermo = || dealer(Level::Medium, "6+thermo");
    assert!(puzzles(&thermo().givens(0..=0), 2).iter().all(|it| it.givens().filled() == 0));
    for puzzle in puzzles(&thermo().givens(6..=8).symmetry(Symmetry::Vertical), 2) {
        assert!((6..=8).contains(&puzzle.givens().filled()));
        assert!(Symmetry::Vertical.holds_for(puzzle.givens()));
    }
    for puzzle in puzzles(&thermo().needs(Technique::NakedPair), 2) {
        assert_eq!(puzzle.needs(Technique::NakedPair), Ok(true));
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_without_dealing() {
    for (level, name, words) in [
        (Level::Easy, "thermo+regex", "the regex rule cannot be dealt"),
        (Level::Easy, "thermo+negative", "needs kropki, difference, ratio or xv"),
        (Level::Easy, "kropki+non_consecutive", "non_consecutive+difference is not dealt"),
        (Level::Easy, "full_kropki+xv", "difference+xv+negative is not dealt"),
        (Level::Easy, "sandwich", "the easiest are medium"),
        (Level::Hard, "4+arrow", "the hardest medium"),
        (Level::Medium, "4+anti_knight", "the hardest easy"),
        (Level::Easy, "4+non_consecutive", "there is no 4×4 non_consecutive grid"),
    ] {
        let error = dealer(level, name).check().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn rules_that_no_grid_obeys_are_refused_after_one_attempt() {
    let name = "anti_knight+anti_king+non_consecutive+diagonal";
    let error = dealer(Level::Easy, name).deal(Seed::from(1), 0).unwrap_err();
    assert_eq!(error, DealError::RulesConflict(variant(name)));
}
