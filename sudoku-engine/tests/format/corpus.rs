use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sudoku_engine::format::{self, Field, Format};
use sudoku_engine::solve::{Budget, Solver};
use sudoku_engine::{Cell, logic::TechniqueSet};

use crate::support::corpus;
use crate::{assert_reads, only, read};

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_sample_file_has_its_expected_puzzles_however_it_is_saved() {
    let table = corpus("formats/expected.tsv");
    let mut files = BTreeMap::<&str, Vec<&str>>::new();
    for (name, puzzle) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        files.entry(name).or_default().push(puzzle);
    }
    assert_eq!(files.len(), 19);
    for (name, puzzles) in files {
        for file in crate::reading::as_people_save(&corpus(&format!("formats/{name}"))) {
            assert_reads(file, &puzzles);
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_samples_keep_their_details_and_can_be_explained_from_where_they_stand() {
    let sdk = only(corpus("formats/sudocue.sdk"));
    assert_eq!((sdk.field(Field::Author), sdk.field(Field::Level)), (Some("Ruud"), Some("Easy")));
    let last = read(corpus("formats/easy.opensudoku")).pop().unwrap().unwrap();
    assert_eq!(last.field(Field::Title), Some("Sudoku Easy"));
    assert_eq!(only(corpus("formats/sudocue.sdx")).progress().unwrap().filled(), 2);

    let clipboard = only(corpus("formats/simple-sudoku-clipboard.txt"));
    assert_eq!(clipboard.progress().unwrap().filled(), 4);
    assert_eq!(clipboard.candidates().unwrap()[1].to_string(), "123");

    let position = only(corpus("formats/pencil-marks.txt")).position(&Solver::new()).unwrap();
    assert_eq!(position.candidates(Cell::new(3, 1)).to_string(), "678");
    assert!(position.next_step(TechniqueSet::ALL, &Budget::default()).unwrap().is_some());
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn solo_ids_have_the_givens_regions_houses_and_cages_that_solo_meant() {
    let numbers = |value: &Value| -> BTreeSet<u64> {
        value.as_array().unwrap().iter().map(|number| number.as_u64().unwrap()).collect()
    };
    let mut checked = 0;
    for line in corpus("variants/puzzles.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let Some(id) = case["solo_id"].as_str() else { continue };
        let record = only(id);
        let (rules, size) = (record.puzzle().rules(), record.puzzle().size());
        let index = |cell: Cell| cell.index_in(size).unwrap() as u64;
        let list = |key: &str| case[key].as_array().unwrap().iter();

        assert_eq!(Value::from(record.puzzle().givens().values()), case["givens"], "{id}");
        let houses: BTreeSet<BTreeSet<u64>> = (rules.houses()[2 * size..].iter())
            .map(|house| house.cells().iter().map(index).collect())
            .collect();
        assert_eq!(houses, list("regions").chain(list("houses")).map(numbers).collect(), "{id}");
        let cages: BTreeSet<(u64, BTreeSet<u64>)> = (rules.cages().iter())
            .map(|cage| (cage.target().value(), cage.cells().iter().copied().map(index).collect()))
            .collect();
        let stated = list("cages").map(|c| (c["sum"].as_u64().unwrap(), numbers(&c["cells"])));
        assert_eq!(cages, stated.collect(), "{id}");

        let written = format::to_string([&record], Format::Solo).unwrap();
        assert_eq!(written.trim().split_once(':').unwrap().1, id.split_once(':').unwrap().1);
        checked += 1;
    }
    assert!(checked > 50, "only {checked} IDs");
}
