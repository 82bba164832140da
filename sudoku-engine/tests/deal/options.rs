use sudoku_engine::logic::TechniqueSet;
use sudoku_engine::solve::Count;
use sudoku_engine::{Cell, Dealer, Level, Puzzle, Symmetry, Technique};

use crate::{LADDER, dealer, puzzles};

#[test]
fn givens_have_the_symmetry_asked_for() {
    for &symmetry in Symmetry::ALL {
        for (level, variant) in [
            (Level::Easy, "9"),
            (Level::Medium, "9"),
            (Level::Easy, "6"),
            (Level::Medium, "jigsaw"),
        ] {
            let dealt = puzzles(&dealer(level, variant).symmetry(symmetry), 2);
            assert!(dealt.iter().all(|puzzle| symmetry.holds_for(puzzle.givens())));
            assert_eq!(
                dealt.iter().all(|puzzle| Symmetry::Full.holds_for(puzzle.givens())),
                symmetry == Symmetry::Full
            );
        }
    }
}

#[test]
fn the_number_of_givens_is_in_the_range_asked_for() {
    let cases = [
        (Level::Easy, "9", 50..=50),
        (Level::Easy, "9", 0..=26),
        (Level::Medium, "9", 0..=25),
        (Level::Hard, "9", 36..=40),
        (Level::Beyond, "9", 33..=34),
        (Level::Easy, "6", 20..=24),
        (Level::Medium, "diagonal", 30..=32),
        (Level::Medium, "killer", 4..=6),
    ];
    for (level, variant, range) in cases {
        for puzzle in puzzles(&dealer(level, variant).givens(range.clone()), 3) {
            assert!(range.contains(&puzzle.givens().filled()), "{puzzle:?}");
            assert_eq!(puzzle.grade(), Ok(level));
        }
    }
}

#[test]
fn any_kind_of_range_will_do() {
    let easy = || Dealer::new(Level::Easy);
    assert_eq!(puzzles(&easy().givens(40..43), 5), puzzles(&easy().givens(40..=42), 5));
    assert_eq!(puzzles(&easy().givens(70..), 5), puzzles(&easy().givens(70..=80), 5));
    assert_eq!(puzzles(&easy().givens(..30), 5), puzzles(&easy().givens(0..=29), 5));
}

#[test]
fn a_minimal_puzzle_needs_every_given_with_its_image() {
    for (&level, variant) in Level::ALL.iter().flat_map(|level| [(level, "9"), (level, "diagonal")])
    {
        for symmetry in [Symmetry::None, Symmetry::Rotate180] {
            let puzzle =
                puzzles(&dealer(level, variant).symmetry(symmetry).minimal(true), 1).remove(0);
            assert_eq!(puzzle.grade(), Ok(level));
            for (cell, _) in puzzle.givens().digits() {
                let mut givens = puzzle.givens().clone();
                givens.set(cell, None).unwrap();
                if symmetry == Symmetry::Rotate180 {
                    givens.set(Cell::new(8 - cell.row(), 8 - cell.column()), None).unwrap();
                }
                let fewer = Puzzle::new(puzzle.rules().clone(), givens).unwrap();
                assert_eq!(fewer.count_solutions(2), Ok(Count::AtLeast(2)));
            }
        }
    }
}

#[test]
fn each_technique_of_the_classic_ladder_can_be_needed() {
    let classic =
        |technique: &Technique| Dealer::new(Level::Expert).needs(*technique).check().is_ok();
    let techniques: Vec<Technique> = TechniqueSet::LADDER.iter().filter(classic).collect();
    assert_eq!(techniques.len(), 13);
    for technique in techniques {
        let level = technique.level();
        let puzzle = puzzles(&Dealer::new(level).needs(technique), 1).remove(0);
        let reaches = |techniques| puzzle.explain_with(techniques).unwrap().level();
        assert_eq!(reaches(TechniqueSet::up_to(level)), level);
        assert_eq!(
            reaches(TechniqueSet::up_to(level).without(technique)),
            Level::Beyond,
            "{technique}"
        );
    }
}

#[test]
fn a_technique_of_an_easier_level_can_be_needed_too() {
    let puzzle = puzzles(&Dealer::new(LADDER[3]).needs(Technique::XyWing), 1).remove(0);
    assert_eq!((puzzle.grade(), puzzle.needs(Technique::XyWing)), (Ok(Level::Expert), Ok(true)));
}
