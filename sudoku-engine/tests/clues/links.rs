use serde_json::{Value, json};
use sudoku_engine::Puzzle;
use sudoku_engine::format::{self, Format, Reader, Record};

use crate::definitions::{GRID, examples};

fn read(link: &str) -> Record {
    Reader::new(link.as_bytes()).next().unwrap().unwrap()
}

#[test]
fn every_rule_is_written_as_a_link_and_read_back() {
    let mut keyed = 0;
    for (clue, _) in examples() {
        let json = json!({"rules": {"size": 9, "clues": [clue]}, "givens": GRID});
        let record = Record::new(Puzzle::from_json(&json.to_string()).unwrap());
        let links = [Format::Fpuzzles, Format::SudokuPad]
            .map(|it| format::to_string([&record], it).unwrap());
        links.iter().for_each(|link| assert_eq!(read(link), record, "{clue}"));

        // Another program has only the keys, which must never ask what the solution does not obey.
        let payload = links[0].split_once('=').unwrap().1.trim();
        let text = String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap();
        let mut object: Value = text.parse().unwrap();
        object["ruleset"].take();
        let back = read(&lz_str::compress_to_base64(object.to_string().as_str()));
        keyed += usize::from(back.puzzle() == record.puzzle());
    }
    assert!(keyed >= 26, "{keyed}");
}
