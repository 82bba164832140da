//! Rules combined at random on small grids, against trying every Latin square.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::TestRng;
use serde_json::{Value, json};
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::{Budget, Method, Solver};
use sudoku_engine::{Grid, Puzzle};

use crate::naive::Naive;
use crate::support::{puzzles::sample, seeded};

/// Every Latin square of side 4, and of side 5.
static SQUARES: LazyLock<[Vec<Vec<u8>>; 2]> = LazyLock::new(|| [4, 5].map(latin_squares));

fn latin_squares(size: usize) -> Vec<Vec<u8>> {
    (0..size * size).fold(vec![vec![]], |starts, cell| {
        let mut longer = Vec::new();
        for start in starts {
            let seen = || {
                start[cell - cell % size..]
                    .iter()
                    .chain(start.iter().skip(cell % size).step_by(size))
            };
            let fitting = (1..=size as u8).filter(|value| !seen().any(|other| other == value));
            longer.extend(fitting.map(|value| [&start[..], &[value]].concat()));
        }
        longer
    })
}

/// Draws rules that a hidden square obeys, but for the odd lie.
struct Setter<'a> {
    size: usize,
    hidden: &'a [u8],
    random: TestRng,
}

impl Setter<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn at(&self, cell: usize) -> Value {
        json!([cell / self.size, cell % self.size])
    }

    fn cells_with(&self, value: usize) -> Vec<usize> {
        (0..self.hidden.len()).filter(|&cell| usize::from(self.hidden[cell]) == value).collect()
    }

    /// A cell, and its value or now and then another.
    fn clue(&mut self) -> (usize, usize) {
        let cell = self.below(self.hidden.len());
        (cell, if self.one_in(25) { 1 + self.below(self.size) } else { self.hidden[cell].into() })
    }

    fn some(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        let count = if self.one_in(2) { 0 } else { self.below(most + 1) };
        (0..count).map(|_| make(self)).collect()
    }

    fn cage(&mut self) -> Value {
        let row = self.one_in(2).then(|| self.below(self.size));
        let (mut cells, mut values) = (Vec::new(), Vec::new());
        for _ in 0..=self.below(self.size) {
            let (cell, value) = self.clue();
            let cell = row.map_or(cell, |row| self.cells_with(value)[row]);
            if !cells.contains(&self.at(cell)) && !values.contains(&value) {
                cells.push(self.at(cell));
                values.push(value);
            }
        }
        match self.one_in(3) {
            true => json!({"cells": cells, "product": values.iter().product::<usize>()}),
            false => json!({"cells": cells, "sum": values.iter().sum::<usize>()}),
        }
    }

    fn puzzle(&mut self) -> Value {
        let (size, hidden) = (self.size, self.hidden);
        let mut regions = vec![0; size * size];
        for value in 1..=size {
            let shift = self.below(size);
            for (place, cell) in self.cells_with(value).into_iter().enumerate() {
                regions[cell] = (place + shift) % size;
            }
        }
        let mut rules = json!({
            "size": size,
            "diagonal": self.one_in(12),
            "windows": size == 4 && self.one_in(8),
            "colour_groups": size == 4 && self.one_in(12),
            "cages": self.some(8, Self::cage),
            "extra_houses": self.some(2, |setter| {
                let mut cell_with = |value| setter.cells_with(value)[setter.below(size)];
                (1..=size).map(&mut cell_with).map(|cell| json!([cell / size, cell % size])).collect()
            }),
            "pencil_marks": self.some(4, |setter| {
                let (cell, value) = setter.clue();
                json!({"cell": setter.at(cell), "digits": [value, 1 + setter.below(size)]})
            }),
            "segments": self.some(3, |setter| {
                let (cell, value) = setter.clue();
                json!({"cell": setter.at(cell), "lit": (["c", "ad", "bg", "f", "cd"][value - 1])})
            }),
        });
        for (parity, value) in [("odd", 3), ("even", 2)] {
            rules[parity] = self.some(2, |setter| {
                let row = setter.below(size);
                setter.at(setter.cells_with(value)[row])
            });
        }
        if size == 4 && self.one_in(4) {
            rules["box"] = json!([2, 2]);
        } else {
            rules["regions"] = json!(regions);
        }
        if self.one_in(4) {
            let edges = (0..size * size).flat_map(|a| [(a, a + 1), (a, a + size)]);
            let edges = edges.filter(|&(a, b)| b < size * size && (b - a > 1 || b % size > 0));
            let marked = edges.filter(|&(a, b)| hidden[a].abs_diff(hidden[b]) == 1);
            rules["consecutive"] = marked.map(|(a, b)| json!([self.at(a), self.at(b)])).collect();
        }
        let mut givens = vec![b'.'; size * size];
        for _ in 0..self.below(3) {
            let (cell, value) = self.clue();
            givens[cell] = b'0' + value as u8;
        }
        json!({"rules": rules, "givens": String::from_utf8(givens).unwrap()})
    }
}

fn any_puzzle(size: usize) -> impl Strategy<Value = Value> {
    let squares = &SQUARES[size - 4];
    (0..squares.len()).prop_perturb(move |hidden, random| {
        Setter { size, hidden: &squares[hidden], random }.puzzle()
    })
}

fn by_brute_force(json: &Value) -> Vec<Vec<u8>> {
    let (naive, size) = (Naive::new(json), json["rules"]["size"].as_u64().unwrap() as usize);
    SQUARES[size - 4].iter().filter(|square| naive.accepts(square)).cloned().collect()
}

fn check(json: &Value) {
    let (puzzle, expected) = (Puzzle::from_json(&json.to_string()).unwrap(), by_brute_force(json));
    for &method in Method::ALL {
        let solutions = Solver::new().method(method).solutions(&puzzle);
        let mut found: Vec<_> = solutions.map(|grid| grid.unwrap().values().to_vec()).collect();
        found.sort();
        assert_eq!(found, expected, "{method}");
    }
    let mut naive = Naive::new(json).solutions(usize::MAX);
    naive.sort();
    assert_eq!(naive, expected, "the naive solver");
    assert_eq!(puzzle.grade().is_ok(), expected.len() == 1);
    assert_eq!(puzzle.to_text().parse().as_ref(), Ok(&puzzle));

    let solutions: Vec<_> =
        expected.into_iter().map(|values| Grid::from_values(values).unwrap()).collect();
    let mut position = Position::new(&puzzle);
    while let [steps @ .., last] =
        &position.all_steps(TechniqueSet::LADDER, &Budget::default()).unwrap()[..]
        && !solutions.is_empty()
    {
        for (step, solution) in steps
            .iter()
            .chain([last])
            .flat_map(|step| solutions.iter().map(move |grid| (step, grid)))
        {
            let holds =
                |it: &sudoku_engine::logic::Candidate| solution.get(it.cell) == Some(it.digit);
            assert!(
                step.placements().iter().all(holds) && !step.eliminations().iter().any(holds),
                "{step}"
            );
        }
        steps.iter().chain([last]).for_each(|step| position.apply(step));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn solvers_and_steps_agree_with_brute_force_on_4x4(json in any_puzzle(4)) {
        check(&json);
    }

    #[test]
    fn a_full_grid_is_solved_just_when_it_obeys_every_rule(mut json in any_puzzle(4)) {
        json["givens"] = json!(".".repeat(16));
        let (puzzle, naive) = (Puzzle::from_json(&json.to_string()).unwrap(), Naive::new(&json));
        for square in SQUARES[0].iter().step_by(40).chain(naive.solutions(2).iter()) {
            let grid = Grid::from_values(square.clone()).unwrap();
            prop_assert_eq!(puzzle.rules().is_solved_by(&grid), naive.accepts(square));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn solvers_and_steps_agree_with_brute_force_on_5x5(json in any_puzzle(5)) {
        check(&json);
    }
}

#[test]
fn the_random_puzzles_are_of_every_kind() {
    assert_eq!([SQUARES[0].len(), SQUARES[1].len()], [576, 161_280]);
    let mut by_solutions = [0; 3];
    for json in sample(any_puzzle(4), 300) {
        by_solutions[by_brute_force(&json).len().min(2)] += 1;
    }
    assert!(by_solutions.iter().all(|&count| count >= 30), "{by_solutions:?}");
}
