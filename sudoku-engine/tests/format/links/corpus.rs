use std::collections::BTreeMap;

use serde_json::Value;
use sudoku_engine::format::ReadErrorKind;

use super::open;
use crate::support::corpus;

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn a_published_link_gives_its_solution_or_is_refused() {
    let mut counts = BTreeMap::<String, [usize; 2]>::new();
    for entry in corpus("variants/links.jsonl").lines().map(|line| line.parse::<Value>().unwrap()) {
        let (id, found) = (&entry["id"], open(entry["url"].as_str().unwrap(), &[], false));
        let kind = entry["format"].as_str().unwrap();
        let with_puzzle = entry["puzzle"].is_string().then(|| format!("{kind} with a puzzle"));
        for name in with_puzzle.into_iter().chain([kind.into()]) {
            let [read, all] = counts.entry(name).or_default();
            (*read, *all) = (*read + usize::from(found.is_ok()), *all + 1);
        }
        match (found, entry["solution"].as_str()) {
            (Err(error), _) => {
                assert!(entry["keys_suffice"] != true, "{id}: {error}");
                assert_ne!(error.kind(), ReadErrorKind::Damaged, "{id}: {error}");
            }
            (Ok(record), Some(published)) => {
                let solution = record.puzzle().solve().unwrap();
                let digits: Vec<Option<u32>> = match published.contains(',') {
                    true => published.split(',').map(|it| it.parse().ok()).collect(),
                    false => published.chars().map(|it| it.to_digit(36)).collect(),
                };
                assert_eq!(digits.len(), solution.values().len(), "{id}");
                for (&ours, theirs) in solution.values().iter().zip(digits) {
                    assert!(theirs.is_none_or(|theirs| theirs == u32::from(ours)), "{id}");
                }
            }
            (Ok(_), None) => {}
        }
    }
    println!("read, of all: {counts:?}");
    let [read, all] = counts["scl with a puzzle"];
    assert!(2 * read >= all && all > 100);
}
