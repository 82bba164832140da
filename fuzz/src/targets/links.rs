//! Links. The input is what a link expands to, since a change to its compressed form only breaks it.

use serde_json::{Value, json};
use sudoku_engine::format::{self, Format, Reader, Record};

use super::{assert_plain, is_quick, tried};
use crate::samples;

pub fn run(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let link = match text.starts_with('.') {
        true => text.into_owned(),
        false => format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&*text)),
    };
    let read = |partial| {
        let reader = Reader::new(link.as_bytes()).partial(partial);
        reader.meaning("red=renban+odd".parse().unwrap()).next()
    };
    let [Some(partial), Some(strict)] = [true, false].map(read) else {
        // Not all that starts with a dot is ISS text.
        return assert!(link.starts_with('.'), "a link is a record");
    };
    let partial = tried("a link has a puzzle", partial);
    if let Some(strict) = tried("a link is understood", strict) {
        assert_eq!(Some(strict), partial);
    }
    let Some(record) = partial.filter(|record| is_quick(record.puzzle())) else { return };
    record.notes().iter().for_each(assert_plain);
    for format in [Format::Fpuzzles, Format::SudokuPad] {
        if let Some(link) = tried("a link is written", format::to_string([&record], format)) {
            let back = Reader::new(link.as_bytes()).next().unwrap().unwrap();
            assert_eq!(back.puzzle(), record.puzzle(), "{link}");
        }
    }
}

const FOREIGN: &[&str] = &[
    ".Shape~4x4.~R1C1_1~R2C3_1_2.Thermo~R3C1~R3C2.Or.X~R1C3~R1C4.And.Cage~3~R4C1~R4C2.End.End",
    ".Shape~4x4.NoBoxes.Jigsaw~AAABACBBCCDBCDDD.Replicate~D.Pair~SE~_~R1C1~R2C1.End.XSum~R1~3~",
    ".Shape~4x4.Regex~MS4q~R1C1~R1C2.Sum~0_=_2_-1~R2C1~R2C2.LittleKiller~5~R1C2.StrictKropki",
    "{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],ca:[{v:'solution: 1234341221434321'},{v:'rules: renban'}],\
     l:[{wp:[[0.5,0.5],[0.5,2.5]],c:F067F0,th:9}],a:[{wp:[[1.5,0.9],[2.5,0.5],[2.5,1.5]]}],\
     o:[{ct:[1.5,0.5],w:0.8,h:0.8,r:t,c1:#0},{ct:[2,2],w:0.6,h:0.6,r:t,c1:#0,te:14},{ct:[-0.5,0.5],te:5}]}",
    r#"{"puzzle":{"cells":[{"given":true,"value":1},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}],
     "constraints":[{"type":200,"clues":[{"edge":1,"value":1}],"negative":[1]},{"type":400,"lines":[[0,1]]},
     {"type":500,"clues":[{"outerCell":0,"diagonal":-1,"value":10}]},{"type":303,"clues":[{"corner":6,"digits":[1]}]}]}}"#,
];

pub fn seeds() -> Vec<Vec<u8>> {
    let mut objects: Vec<String> = FOREIGN.iter().copied().map(String::from).collect();
    for record in samples::puzzles().into_iter().chain(samples::with_clues()).map(Record::new) {
        for format in [Format::Fpuzzles, Format::SudokuPad] {
            let Ok(link) = format::to_string([&record], format) else { continue };
            let link = link.replace("%2F", "/");
            let payload = link[link.find("N4").unwrap()..].trim();
            let text = String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap());
            let mut object: Value = text.unwrap().parse().unwrap();
            objects.extend((record.puzzle().size() == 4).then(|| object.to_string()));
            // Without our own copy of the rules, the keys and the drawings are read.
            object["sudoku_rs"] = json!(null);
            objects.push(object.to_string());
        }
    }
    objects.into_iter().map(String::into_bytes).collect()
}
