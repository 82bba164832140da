use std::array::from_fn;
use std::collections::HashSet;

use proptest::prelude::*;
use sudoku_engine::solve::Batch;
use sudoku_engine::{Grid, Puzzle, Seed};

use crate::{CLASSIC, puzzle, support};

fn classic(values: [u8; 81]) -> Puzzle {
    Puzzle::plain(Grid::from_values(values).unwrap()).unwrap()
}

fn row(puzzle: &Puzzle) -> [u8; 81] {
    *puzzle.as_classic_row().unwrap()
}

/// The definition, word for word: the least of all 3,359,232 arrangements, each relabelled.
fn brute_force(grid: [u8; 81]) -> [u8; 81] {
    const THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders: Vec<[usize; 9]> = (0..1296)
        .map(|number| {
            let pick = |place: usize| THREE[number / 6_usize.pow(place as u32) % 6];
            from_fn(|line| pick(3)[line / 3] * 3 + pick(line / 3)[line % 3])
        })
        .collect();
    let mut best = [10; 81];
    for grid in [grid, from_fn(|index| grid[index % 9 * 9 + index / 9])] {
        for rows in &orders {
            for columns in &orders {
                let (mut labels, mut used, mut smaller) = ([0; 10], 0, false);
                for index in 0..81 {
                    let value = usize::from(grid[rows[index / 9] * 9 + columns[index % 9]]);
                    if value != 0 && labels[value] == 0 {
                        used += 1;
                        labels[value] = used;
                    }
                    if !smaller && labels[value] > best[index] {
                        break;
                    }
                    smaller |= labels[value] < best[index];
                    best[index] = labels[value];
                }
            }
        }
    }
    best
}

/// Grids from nearly empty to full: parts of a solution, and digits strewn with no regard to rules.
fn grids() -> impl Strategy<Value = [u8; 81]> {
    let solution = row(&Puzzle::plain(puzzle(CLASSIC).solve().unwrap()).unwrap());
    let noise = prop::collection::vec((0..100_u8, 0..9_u8), 81);
    (noise, 5..=105_u8, 0..18_u8).prop_map(move |(noise, density, digits)| {
        from_fn(|index| match noise[index] {
            (chance, _) if chance >= density => 0,
            (_, value) if digits < 9 => value % (digits + 1) + 1,
            _ => solution[index],
        })
    })
}

/// Grids on which many arrangements tie.
fn regular_grids() -> Vec<[u8; 81]> {
    let patterns: [fn(usize, usize) -> usize; 8] = [
        |_, _| 0,
        |_, _| 1,
        |row, column| usize::from(row + column == 0),
        |_, column| column + 1,
        |row, column| usize::from(row == column),
        |row, column| 1 + usize::from(row == column),
        |row, column| (row + column) % 3 + 1,
        |row, column| (row * 3 + row / 3 + column) % 9 + 1,
    ];
    patterns.map(|value| from_fn(|index| value(index / 9, index % 9) as u8)).into()
}

proptest! {
    #![proptest_config(support::seeded(24))]

    #[test]
    fn the_form_is_the_least_of_all_equivalents(grid in grids()) {
        prop_assert_eq!(row(&classic(grid).canonical().unwrap()), brute_force(grid));
    }
}

proptest! {
    #![proptest_config(support::seeded(500))]

    #[test]
    fn equivalents_share_a_form_that_is_its_own(grid in grids(), seed: u64) {
        let form = classic(grid).canonical().unwrap();
        let other = classic(grid).random_equivalent(Seed::from(seed), 0);
        prop_assert_eq!(&other.canonical().unwrap(), &form);
        prop_assert_eq!(&form.canonical().unwrap(), &form);
    }
}

#[test]
fn regular_grids_get_their_least_equivalent_too() {
    for grid in regular_grids() {
        assert_eq!(row(&classic(grid).canonical().unwrap()), brute_force(grid), "{grid:?}");
    }
}

#[test]
fn a_stored_form_stays_valid() {
    assert_eq!(
        puzzle(CLASSIC).canonical().unwrap().to_string(),
        "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45."
    );
}

#[test]
fn other_variants_are_refused_by_name() {
    let diagonal = sudoku_engine::Rules::builder("diagonal".parse().unwrap()).build().unwrap();
    let error = Puzzle::new(diagonal, CLASSIC.parse().unwrap()).unwrap().canonical().unwrap_err();
    assert!(error.to_string().ends_with("this one is 9×9 diagonal"), "{error}");
    assert!(puzzle(".1....2..3....3.").canonical().is_err());
}

#[test]
fn a_bad_row_does_not_lose_the_rest_of_a_batch() {
    let good = puzzle(CLASSIC);
    let form = Some(row(&good.canonical().unwrap()));
    let forms = Batch::new().threads(2).canonical_rows(&[row(&good), [10; 81], row(&good)]);
    assert_eq!(forms, [form, None, form]);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_17_clue_puzzles_have_49158_forms_which_their_equivalents_share() {
    let puzzles: Vec<Puzzle> = support::corpus("speed/17-clue.txt").lines().map(puzzle).collect();
    let rows: Vec<_> = puzzles.iter().map(row).collect();
    let disguised: Vec<_> = (0..)
        .zip(&puzzles)
        .map(|(index, puzzle)| row(&puzzle.random_equivalent(Seed::from(1), index)))
        .collect();
    assert!(rows.iter().zip(&disguised).all(|(before, after)| before != after));

    let forms = Batch::new().canonical_rows(&rows);
    assert_eq!(forms.iter().flatten().collect::<HashSet<_>>().len(), 49_158);
    assert!(forms == Batch::new().canonical_rows(&disguised));
}
