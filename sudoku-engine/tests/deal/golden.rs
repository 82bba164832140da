//! What version 1 of the dealer makes of a seed.
//!
//! People store seeds in place of puzzles, so the lines of `version-1.jsonl` never change. If one
//! fails, the change to the dealer or the ladder belongs in a new version.

use serde::Deserialize;
use sudoku_engine::{Dealer, Level, Puzzle, Seed, Symmetry, Technique};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Golden {
    variant: String,
    level: Level,
    symmetry: Option<Symmetry>,
    givens: Option<[usize; 2]>,
    minimal: Option<bool>,
    needs: Option<Technique>,
    score: Option<[f64; 2]>,
    seed: String,
    index: u64,
    puzzle: Puzzle,
    /// How many of the next indices are checked too, and a hash of their digits and cages.
    next: Option<(u64, u32)>,
}

impl Golden {
    /// An option that a line leaves out is not set, so the defaults are pinned too.
    fn dealer(&self) -> Dealer {
        let dealer = crate::dealer(self.level, &self.variant);
        let dealer = self.symmetry.into_iter().fold(dealer, Dealer::symmetry);
        let dealer = self.minimal.into_iter().fold(dealer, Dealer::minimal);
        let dealer = self.needs.into_iter().fold(dealer, Dealer::needs);
        let dealer = self.givens.into_iter().fold(dealer, |dealer, [a, b]| dealer.givens(a..=b));
        self.score.into_iter().fold(dealer, |dealer, [a, b]| dealer.score(a..=b))
    }
}

fn lines() -> impl Iterator<Item = Golden> {
    include_str!("version-1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

/// FNV-1a.
fn hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn each_seed_deals_what_it_always_has() {
    for (number, golden) in (1..).zip(lines()) {
        let (dealer, seed) = (golden.dealer(), golden.seed.parse::<Seed>().unwrap());
        let deal = |index| dealer.deal(seed, index).unwrap();
        assert_eq!(deal(golden.index).puzzle(), &golden.puzzle, "line {number}");
        if let Some((count, expected)) = golden.next {
            let bytes = (1..=count).map(|step| deal(golden.index + step)).flat_map(|deal| {
                let cages = deal.puzzle().rules().cages().iter();
                let totals: Vec<u8> = cages.map(|cage| cage.target().value() as u8).collect();
                [deal.solution().values(), deal.puzzle().givens().values(), &totals].concat()
            });
            assert_eq!(hash(bytes), expected, "the puzzles after line {number}");
        }
    }
}

#[test]
fn every_level_of_every_rule_and_every_symmetry_has_a_line() {
    let lines: Vec<Golden> = lines().collect();
    let grids = ["samurai", "6+butterfly", "6+twins", "6+flower"];
    for variant in crate::support::first_rules().map(|rule| rule.name()).chain(["9"]).chain(grids) {
        for &level in Level::ALL {
            let is_it = |line: &Golden| line.variant == variant && line.level == level;
            assert!(lines.iter().any(is_it), "{variant} {level}");
        }
    }
    for &symmetry in Symmetry::ALL {
        assert!(lines.iter().any(|line| line.symmetry == Some(symmetry)), "{symmetry}");
    }
}
