use std::collections::HashSet;

use sudoku_engine::board::{Cage, CageTarget, Limit, Segments};
use sudoku_engine::{Cell, Digit, Grid, Puzzle, RuleKind, Rules, Seed, Variant};

use crate::{CLASSIC, puzzle};

/// A full grid of `variant`, under rules that are read off it.
fn solved(variant: Variant) -> Puzzle {
    let size = variant.size();
    let plain = variant.box_shape().map_or(Variant::jigsaw(size).unwrap(), Variant::boxed);
    let houses = [RuleKind::Diagonal, RuleKind::Windows, RuleKind::ColourGroups];
    let base = houses.into_iter().filter(|&rule| variant.has(rule)).try_fold(plain, Variant::with);
    let mut layout = Rules::builder(base.unwrap());
    if variant.has(RuleKind::Jigsaw) {
        layout = layout
            .regions("0001100211322213324433444".bytes().map(|b| b - b'0').collect::<Vec<_>>());
    }
    let mut start = Grid::from_values(vec![0; size * size]).unwrap();
    if variant.has(RuleKind::MagicSquare) {
        for (place, value) in (0..).zip([2, 7, 6, 9, 5, 1, 4, 3, 8]) {
            start.set(Cell::new(place / 3, 3 + place % 3), Digit::new(value)).unwrap();
        }
    }
    let start = Puzzle::new(layout.clone().build().unwrap(), start).unwrap();
    let grid = start.solutions().next().unwrap_or_else(|| panic!("no {variant}")).unwrap();

    let value = |row, column| grid.get(Cell::new(row, column)).unwrap().get();
    let pair = |row| [Cell::new(row, 1), Cell::new(row, 2)];
    for rule in variant.rules() {
        layout = match rule {
            RuleKind::Killer => {
                layout.cage(Cage::new(pair(0), CageTarget::Sum((value(0, 1) + value(0, 2)).into())))
            }
            RuleKind::Product => layout
                .cage(Cage::new(pair(1), CageTarget::Product((value(1, 1) * value(1, 2)).into()))),
            RuleKind::MagicSquare => layout.magic_square(Cell::new(0, 3)),
            RuleKind::ExtraHouses => {
                let twin = (0..).find(|&column| value(1, column) == value(0, 0)).unwrap();
                let row = (1..size as u8).map(|column| Cell::new(0, column));
                layout.house(row.chain([Cell::new(1, twin)]))
            }
            _ => grid.digits().fold(layout, |layout, (cell, digit)| match rule {
                RuleKind::Consecutive => [(0, 1), (1, 0)]
                    .map(|(down, right)| Cell::new(cell.row() + down, cell.column() + right))
                    .into_iter()
                    .filter(|&next| {
                        grid.get(next).is_some_and(|d| d.get().abs_diff(digit.get()) == 1)
                    })
                    .fold(layout, |layout, next| layout.consecutive(cell, next)),
                RuleKind::OddEven => {
                    layout.limit(cell, [Limit::Even, Limit::Odd][usize::from(digit.get() % 2)])
                }
                RuleKind::PencilMarks => layout.limit(cell, Limit::Digits(digit.into())),
                RuleKind::Segments => {
                    layout.limit(cell, Limit::Segments(Segments::of(digit).unwrap()))
                }
                _ => layout,
            }),
        };
    }
    Puzzle::new(layout.build().unwrap(), grid).unwrap()
}

#[test]
fn a_solved_grid_of_any_variant_stays_solved_under_its_moved_rules() {
    let each_rule = crate::support::first_rules().skip(1).map(|rule| rule.name());
    let others = [
        "4",
        "6",
        "3x2",
        "12",
        "16",
        "5+jigsaw",
        "5+jigsaw+killer",
        "4+diagonal",
        "6+diagonal",
        "6+windows",
        "6+colour_groups",
        "diagonal+colour_groups",
        "diagonal+windows",
        "6+killer+odd_even",
        "consecutive+pencil_marks",
        "odd_even+pencil_marks",
        "killer+product",
        "magic_square+killer+odd_even",
    ];
    for name in each_rule.chain(others) {
        let original = solved(name.parse().unwrap());
        assert!(original.rules().is_solved_by(original.givens()), "{name}");
        let equivalents: HashSet<Puzzle> =
            (0..40).map(|index| original.random_equivalent(Seed::from(5), index)).collect();
        assert!(equivalents.len() >= 8, "{name} has only {} equivalents", equivalents.len());
        for other in equivalents {
            assert_eq!(other.variant(), name.parse().unwrap());
            assert!(other.rules().is_solved_by(other.givens()), "{name}: {}", other.to_json());
        }
    }
}

#[test]
fn cages_keep_their_shape() {
    let original = solved("killer".parse().unwrap());
    for index in 0..20 {
        let other = original.random_equivalent(Seed::from(2), index);
        let &[a, b] = other.rules().cages()[0].cells() else { panic!("the cage changed size") };
        assert_eq!(a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()), 1);
    }
}

#[test]
fn every_equivalent_is_reached() {
    // The 288 grids of side 4 fall into two classes, of 96 and 192.
    let reached = |line| {
        let original = puzzle(line);
        let all = (0..3000).map(|index| original.random_equivalent(Seed::from(9), index));
        all.collect::<HashSet<_>>().len()
    };
    assert_eq!([reached("1234341221434321"), reached("1234341223414123")], [96, 192]);
}

#[test]
fn a_seed_gives_the_same_equivalent_for_good() {
    assert_eq!(
        puzzle(CLASSIC).random_equivalent(Seed::from(7), 0).to_string(),
        ".......2....8617.46......595.........76593...48.....6...1..53....7..84...9462.1.5"
    );
}

#[test]
fn a_jigsaw_has_the_same_implied_houses_and_level_whichever_way_up_it_is() {
    let puzzle = Puzzle::from_json(include_str!("turned.json")).unwrap();
    for turned in (0..24).map(|index| puzzle.random_equivalent(Seed::from(2), index)) {
        assert_eq!(turned.rules().implied_houses().len(), 4);
        assert_eq!(turned.grade(), Ok(sudoku_engine::Level::Medium));
    }
}
