//! Whole puzzles from outside.

use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::{Level, Puzzle, Technique};

use crate::replay::assert_path_sound;
use crate::support::corpus;

/// Each line's puzzle, and the rest of the line.
pub fn labelled(name: &str) -> Vec<(Puzzle, String)> {
    let read = |line: &str| (line[..81].parse().unwrap(), line[81..].trim().to_string());
    corpus(name).lines().map(read).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_level_matches_by_grade_and_by_path() {
    let puzzles = labelled("levels/levels.txt");
    assert_eq!(puzzles.len(), 3000);
    for (puzzle, level) in puzzles {
        let level: Level = level.parse().unwrap();
        assert_eq!(puzzle.grade(), Ok(level), "{puzzle}");
        assert_eq!(puzzle.explain_with(TechniqueSet::LADDER).unwrap().level(), level, "{puzzle}");
    }
}

fn assert_explained_soundly(puzzles: impl IntoIterator<Item = (Puzzle, String)>) {
    for (puzzle, _) in puzzles {
        let path = puzzle.explain().unwrap();
        assert!(path.is_solved(), "{puzzle}");
        assert_path_sound(&puzzle, &path);
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_rated_puzzle_is_explained_soundly() {
    assert_explained_soundly(labelled("levels/se-rated.txt"));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn all_of_top1465_is_explained_soundly() {
    assert_explained_soundly(labelled("speed/top1465.txt"));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_hardest_puzzles_are_explained_soundly() {
    assert_explained_soundly(labelled("speed/hardest-1106.txt").into_iter().take(2));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn few_minimal_puzzles_need_a_what_if() {
    let puzzles = labelled("speed/minimal.txt");
    let sample: Vec<_> = puzzles.iter().step_by(10).collect();
    let needy =
        sample.iter().filter(|(puzzle, _)| puzzle.needs(Technique::WhatIf).unwrap()).count();
    assert!(needy * 20 <= sample.len(), "{needy} of {}", sample.len());
}
