//! Dealt variants, judged by the naive checker.

use serde_json::Value;
use sudoku_engine::{Cell, Deal, Level, Puzzle};

use crate::deal;
use crate::naive::Naive;

fn json_of(puzzle: &Puzzle) -> Value {
    serde_json::from_str(&puzzle.to_json()).unwrap()
}

fn check(deal: &Deal, variant: &str, level: Level) {
    let puzzle = deal.puzzle();
    assert_eq!((puzzle.variant(), puzzle.grade()), (variant.parse().unwrap(), Ok(level)));
    assert_eq!(Naive::new(&json_of(puzzle)).solutions(2), [deal.solution().values()], "{puzzle:?}");
    check_shapes(puzzle);
}

fn check_shapes(puzzle: &Puzzle) {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let regions =
        rules.houses()[2 * size..3 * size].iter().map(|house| house.cells().iter().collect());
    assert!(
        regions.chain(rules.cages().iter().map(|cage| cage.cells().to_vec())).all(is_one_piece)
    );
    let mut caged: Vec<Cell> =
        rules.cages().iter().flat_map(|cage| cage.cells()).copied().collect();
    caged.sort();
    assert!(caged.is_empty() || caged.into_iter().eq(rules.cells()));
    assert!(rules.limits().iter().all(|&(cell, _)| puzzle.givens().get(cell).is_none()));
}

fn is_one_piece(mut cells: Vec<Cell>) -> bool {
    let mut reached: Vec<Cell> = cells.pop().into_iter().collect();
    while let Some(from) = reached.pop() {
        let touches = |cell: &mut Cell| {
            cell.row().abs_diff(from.row()) + cell.column().abs_diff(from.column()) == 1
        };
        reached.extend(cells.extract_if(.., touches));
    }
    cells.is_empty()
}

fn check_no_givens(puzzle: &Puzzle) {
    assert_eq!(puzzle.givens().filled(), 0);
    assert!(puzzle.rules().cages().iter().filter(|cage| cage.cells().len() == 1).count() <= 2);
}

/// `fields` are the rule's fields in the JSON form.
fn hundred_at_easy_and_medium(rule: &str, fields: &[&str]) {
    for (level, index) in [Level::Easy, Level::Medium]
        .into_iter()
        .flat_map(|level| (0..100).map(move |index| (level, index)))
    {
        let deal = deal(rule, level, index);
        check(&deal, rule, level);
        let mut json = json_of(deal.puzzle());
        json["rules"].as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
        assert_eq!(Naive::new(&json).solutions(2).len(), 2, "{rule} is not needed in {json}");
        if fields == ["cages"] && level > Level::Easy {
            check_no_givens(deal.puzzle());
        }
    }
}

macro_rules! each_rule {
    ($($rule:ident: $fields:expr,)*) => {
        mod unique_and_ambiguous_without_the_rule {$(
            #[test]
            fn $rule() {
                super::hundred_at_easy_and_medium(stringify!($rule), &$fields);
            }
        )*}

        #[test]
        fn no_rule_is_left_out() {
            assert!(crate::support::first_rules().map(|rule| rule.name()).eq([$(stringify!($rule)),*]));
        }
    };
}

each_rule! {
    jigsaw: ["regions"],
    diagonal: ["diagonal"],
    windows: ["windows"],
    colour_groups: ["colour_groups"],
    extra_houses: ["extra_houses"],
    killer: ["cages"],
    product: ["cages"],
    consecutive: ["consecutive"],
    odd_even: ["odd", "even"],
    pencil_marks: ["pencil_marks"],
    segments: ["segments"],
    magic_square: ["magic_square"],
}

#[test]
fn harder_killers_have_no_givens_either() {
    for level in [Level::Hard, Level::Expert, Level::Beyond] {
        for index in 0..4 {
            let puzzle = deal("killer", level, index).into_puzzle();
            assert_eq!(puzzle.grade(), Ok(level));
            check_no_givens(&puzzle);
            check_shapes(&puzzle);
        }
    }
}

#[test]
fn any_two_rules_combine() {
    for (place, first) in crate::support::first_rules().enumerate() {
        for second in crate::support::first_rules().take(place) {
            let variant = format!("{first}+{second}");
            for level in [Level::Easy, Level::Medium] {
                check(&deal(&variant, level, 0), &variant, level);
            }
        }
    }
}

#[test]
fn all_the_rules_combine() {
    let variant =
        crate::support::first_rules().map(|rule| rule.name()).collect::<Vec<_>>().join("+");
    check(&deal(&variant, Level::Easy, 0), &variant, Level::Easy);
}

#[test]
fn rules_are_dealt_at_other_sizes() {
    let small = [
        "4+killer",
        "4+jigsaw",
        "5+jigsaw",
        "5+jigsaw+killer",
        "6+diagonal",
        "6+windows",
        "3x2+product",
        "7+jigsaw+segments",
        "8+colour_groups",
        "8+extra_houses",
    ];
    for variant in small {
        check(&deal(variant, Level::Easy, 0), variant, Level::Easy);
    }
    let large = [
        "10+consecutive",
        "11+jigsaw",
        "12+killer",
        "12+product+odd_even",
        "16+windows",
        "16+jigsaw+diagonal",
        "19+jigsaw+pencil_marks",
        "25+killer+extra_houses",
    ];
    for variant in large {
        let deal = deal(variant, Level::Medium, 0);
        assert!(Naive::new(&json_of(deal.puzzle())).accepts(deal.solution().values()), "{variant}");
        assert_eq!(deal.puzzle().variant(), variant.parse().unwrap());
        assert_eq!(deal.puzzle().grade(), Ok(Level::Medium));
        check_shapes(deal.puzzle());
    }
}

#[test]
fn rules_that_say_much_still_reach_the_higher_levels() {
    let strong = ["12+product", "16+product", "killer+odd_even", "12+killer+pencil_marks"];
    for variant in strong {
        for level in [Level::Hard, Level::Expert, Level::Beyond] {
            let deal = deal(variant, level, 0);
            let puzzle = deal.puzzle();
            assert_eq!((puzzle.variant(), puzzle.grade()), (variant.parse().unwrap(), Ok(level)));
            assert!(Naive::new(&json_of(puzzle)).accepts(deal.solution().values()), "{variant}");
        }
    }
}

/// Backtracking alone fills none of these.
#[test]
fn large_grids_with_many_houses_are_dealt() {
    for variant in ["25+colour_groups", "25+diagonal+windows", "16+diagonal+windows+colour_groups"]
    {
        let deal = deal(variant, Level::Easy, 0);
        let (puzzle, solution) = (deal.puzzle(), deal.solution());
        assert_eq!((puzzle.variant(), puzzle.grade()), (variant.parse().unwrap(), Ok(Level::Easy)));
        let mut json = json_of(puzzle);
        json["givens"] = solution.to_string().into();
        assert_eq!(Naive::new(&json).solutions(2), [solution.values()]);
    }
}

#[test]
fn small_grids_with_little_room_for_their_rules_are_dealt() {
    for variant in
        ["4+windows", "5+jigsaw+diagonal", "7+jigsaw+diagonal", "6+jigsaw+diagonal+windows"]
    {
        check(&deal(variant, Level::Easy, 0), variant, Level::Easy);
    }
}
