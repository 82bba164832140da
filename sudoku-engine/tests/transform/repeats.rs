use std::collections::HashMap;

use sudoku_engine::transform::Repeats;
use sudoku_engine::{Dealer, Level, Puzzle, Seed, Symmetry};

/// The least of a 4×4 puzzle's 128 arrangements, with its digits named in order of appearance.
fn least_arrangement(puzzle: &Puzzle) -> Vec<usize> {
    let line = |order: usize, at: usize| at ^ (order & 1) << 1 ^ order >> (1 + at / 2) & 1;
    let arranged = |way: usize| {
        let mut met = vec![0];
        let name = |cell: usize| {
            let (row, column) = (line(way % 8, cell / 4), line(way / 8 % 8, cell % 4));
            let cell = if way < 64 { 4 * row + column } else { 4 * column + row };
            let value = puzzle.givens().values()[cell];
            met.extend((!met.contains(&value)).then_some(value));
            met.iter().position(|&it| it == value).unwrap()
        };
        (0..16).map(name).collect()
    };
    (0..128).map(arranged).min().unwrap()
}

#[test]
fn small_puzzles_repeat_just_when_trying_every_arrangement_says_so() {
    let dealer = Dealer::new(Level::Easy).variant("4".parse().unwrap()).givens(4..=7);
    let (mut repeats, mut written, mut arranged) = (Repeats::new(), HashMap::new(), HashMap::new());
    let mut kinds = [0; 3];
    for number in 0..600 {
        let symmetry = [Symmetry::None, Symmetry::Rotate180][number % 2];
        let deal = dealer.clone().symmetry(symmetry).deal(Seed::from(1), number as u64);
        let puzzle = deal.unwrap().into_puzzle();
        let same = *written.entry(puzzle.to_text()).or_insert(number);
        let alike = *arranged.entry(least_arrangement(&puzzle)).or_insert(number);
        let expected = [(same, true), (alike, false)].into_iter().find(|(it, _)| *it < number);
        let found = repeats.note(&puzzle).map(|it| (it.earlier, it.is_identical));
        assert_eq!(found, expected, "{puzzle}");
        kinds[found.map_or(0, |(_, is_identical)| 1 + usize::from(is_identical))] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 0), "{kinds:?}");
}

#[test]
fn a_disguise_is_seen_through_whatever_the_rules() {
    let others =
        ["9", "6", "16", "6+jigsaw", "diagonal", "6+odd_even", "6+killer", "6+consecutive"];
    for variant in others {
        let dealer = Dealer::new(Level::Easy).variant(variant.parse().unwrap());
        let deal = |index| dealer.deal(Seed::from(1), index).unwrap().into_puzzle();
        let (puzzles, mut repeats) = ([0, 1, 2].map(deal), Repeats::new());
        assert!(puzzles.iter().all(|puzzle| repeats.note(puzzle).is_none()), "{variant}");
        for (number, puzzle) in puzzles.iter().enumerate() {
            let disguised = puzzle.random_equivalent(Seed::from(2), number as u64);
            assert_eq!(repeats.note(&disguised).map(|it| it.earlier), Some(number), "{variant}");
        }
    }
}

#[test]
fn an_empty_grid_is_noted_in_bounded_work() {
    let mut repeats = Repeats::new();
    let empty = crate::puzzle(&".".repeat(144));
    assert_eq!(repeats.note(&empty), None);
    assert!(repeats.note(&empty).unwrap().is_identical);
}
