//! Every rule's relations, search and steps, held to its definition.

use crate::board::relation::Candidates;
use crate::board::{Clue, DigitSet, Filled, Grid, Puzzle, RuleKind, Rules, sample};
use crate::logic::{Position, Technique, TechniqueSet};
use crate::random::{Random, Seed};
use crate::solve::Budget;

fn each_rule() -> impl Iterator<Item = RuleKind> {
    RuleKind::ALL.iter().copied().filter(|rule| rule.has_clues())
}

fn plain(size: usize) -> Rules {
    Rules::builder(size.to_string().parse().unwrap()).build().unwrap()
}

fn with(rules: &Rules, clues: &[Clue]) -> Rules {
    clues.iter().cloned().fold(rules.to_builder(), |rules, clue| rules.clue(clue)).build().unwrap()
}

/// Full grids, each of which is one of a few in disguise.
fn grids(rules: &Rules, count: u64) -> Vec<Grid> {
    let few: Vec<Grid> =
        Puzzle::from(rules.clone()).solutions().take(3).map(Result::unwrap).collect();
    let disguised = |index| {
        Puzzle::plain(few[index as usize % 3].clone())
            .unwrap()
            .random_equivalent(Seed::from(1), index)
    };
    (0..count).map(|index| disguised(index).givens().clone()).collect()
}

/// The digits of `grid`, each with some others.
fn blurred(grid: &Grid, random: &mut Random) -> Vec<u32> {
    let all = DigitSet::full(grid.size()).bits();
    let others = |random: &mut Random| {
        [0, random.word() & random.word(), random.word(), !0][random.below(4)]
    };
    grid.values().iter().map(|value| 1 << (value - 1) | others(random) & all).collect()
}

#[test]
fn the_search_finds_just_the_grids_that_the_definition_allows() {
    let (rules, random) = (plain(4), &mut Random::new(Seed::from(1), 0));
    let all: Vec<Grid> = Puzzle::from(rules.clone()).solutions().map(Result::unwrap).collect();
    assert_eq!(all.len(), 288);
    let filled = |grid| Filled { frame: rules.frame(), grid };
    for rule in each_rule() {
        for round in 0..8 {
            let grid = filled(&all[random.below(all.len())]);
            let clue =
                sample(rule, grid, round > 1, random).or_else(|| sample(rule, grid, false, random));
            let clues = [clue.unwrap()];
            let mut expected: Vec<&Grid> =
                all.iter().filter(|grid| clues[0].holds(filled(grid))).collect();
            let mut found: Vec<Grid> =
                Puzzle::from(with(&rules, &clues)).solutions().map(Result::unwrap).collect();
            expected.sort_by_key(|grid| grid.values());
            found.sort_by(|a, b| a.values().cmp(b.values()));
            assert!(found.iter().eq(expected), "{clues:?}");
        }
    }
}

#[test]
fn narrowing_keeps_a_grid_that_obeys_a_clue_and_a_full_one_clashes_if_it_does_not() {
    let random = &mut Random::new(Seed::from(2), 0);
    let mut obeyed = std::collections::BTreeSet::new();
    for size in [6, 9, 16] {
        let (plain, grids) = (plain(size), grids(&plain(size), 6));
        for (rule, grid) in each_rule().flat_map(|rule| grids.iter().map(move |grid| (rule, grid)))
        {
            let filled = |grid| Filled { frame: plain.frame(), grid };
            let clue = sample(rule, filled(grid), true, random)
                .or_else(|| sample(rule, filled(grid), false, random));
            let (rules, clue) =
                clue.map(|clue| (with(&plain, std::slice::from_ref(&clue)), clue)).unwrap();
            for other in &grids {
                assert_eq!(
                    rules.clashes(other).is_empty(),
                    clue.holds(filled(other)),
                    "{clue:?} {other}"
                );
            }
            for _ in (0..10).filter(|_| clue.holds(filled(grid))) {
                obeyed.insert(rule);
                let mut candidates = Candidates::new(blurred(grid, random));
                for part in &rules.relations().parts {
                    assert_eq!(
                        part.relation.narrow(&mut candidates, Some(&rules.relations().sight)),
                        Ok(()),
                        "{clue:?}"
                    );
                }
                let mut kept = candidates.cells.iter().zip(grid.values());
                assert!(
                    kept.all(|(digits, value)| digits >> (value - 1) & 1 == 1),
                    "{clue:?} {grid}"
                );
            }
        }
    }
    // Hardly any grid obeys these by chance.
    let rare = [
        RuleKind::AntiKnight,
        RuleKind::AntiKing,
        RuleKind::NonConsecutive,
        RuleKind::SingleDiagonal,
    ];
    assert!(each_rule().all(|rule| obeyed.contains(&rule) || rare.contains(&rule)), "{obeyed:?}");
}

#[test]
fn no_step_removes_a_digit_of_a_grid_that_obeys_the_clues() {
    let (plain, random) = (plain(6), &mut Random::new(Seed::from(3), 0));
    let for_clues =
        |technique: &Technique| technique.scope() == crate::logic::technique::Scope::Clues;
    let techniques: TechniqueSet = Technique::ALL.iter().copied().filter(for_clues).collect();
    let mut used = TechniqueSet::EMPTY;
    for (rule, grid) in each_rule().zip(grids(&plain, 100)) {
        let filled = Filled { frame: plain.frame(), grid: &grid };
        let clues: Vec<Clue> = [rule, rule, RuleKind::Thermo]
            .into_iter()
            .filter_map(|rule| sample(rule, filled, true, random))
            .collect();
        let (rules, mut digits) = (with(&plain, &clues), grid.clone());
        digits.values_mut().iter_mut().for_each(|value| *value *= u8::from(random.below(4) == 0));
        let marks: Vec<DigitSet> =
            blurred(&grid, random).into_iter().map(DigitSet::from_bits).collect();
        let position = Position::with_candidates(&rules, &digits, &marks).unwrap();
        for step in position.all_steps(techniques, &Budget::default()).unwrap() {
            used = used.with(step.technique());
            assert!(
                step.eliminations().iter().all(|it| grid.get(it.cell) != Some(it.digit)),
                "{step} {clues:?}"
            );
            assert!(
                step.placements().iter().all(|it| grid.get(it.cell) == Some(it.digit)),
                "{step} {clues:?}"
            );
            assert!(!step.to_string().contains(['{', '$']), "{step}");
        }
    }
    assert_eq!(used, techniques);
}
