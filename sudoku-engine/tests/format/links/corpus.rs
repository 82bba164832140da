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
            // The reader has proved that there is no other solution, unless it says so.
            (Ok(record), Some(published)) => {
                let is_proved = !record.notes().concat().contains("too hard");
                match published.parse() {
                    Ok(grid) if is_proved && record.puzzle().is_solved_by(&grid) => {}
                    _ => {
                        let solution = record.puzzle().solve().unwrap().to_string();
                        let agree = |(ours, theirs)| ours == theirs || ".?".contains(theirs);
                        assert!(solution.chars().zip(published.chars()).all(agree), "{id}");
                    }
                }
            }
            (Ok(_), None) => {}
        }
    }
    println!("read, of all: {counts:?}");
    let [read, all] = counts["scl with a puzzle"];
    assert!(2 * read >= all && all > 100);
}
