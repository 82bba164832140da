use std::fs;
use std::path::Path;

use super::matching::{line_matches, lines_match};
use super::{desk, frozen};
use crate::sudoku_in;

/// How the run that `block` records has changed, if it has.
fn fault(block: &str, folder: &Path) -> Option<String> {
    let mut lines = block.lines().filter(|line| !line.starts_with("// "));
    let command = lines.next().unwrap();
    let (mut input, mut in_order, mut anywhere, mut errors) =
        (String::new(), Vec::new(), Vec::new(), Vec::new());
    let mut status = None;
    for line in lines {
        match line.split_at_checked(2) {
            _ if status.is_some() => assert_eq!(line, "", "{command}: this follows the status"),
            Some(("< ", typed)) => input += &format!("{typed}\n"),
            Some(("~ ", promised)) => anywhere.push(promised),
            Some(("! ", promised)) => errors.push(promised),
            Some(("? ", number)) => status = Some(number.parse().unwrap()),
            _ => in_order.push(line),
        }
    }
    let run = match command.split_once(' ').unwrap_or((command, "")) {
        ("sudoku", arguments) => sudoku_in(folder, arguments, input),
        ("cat", file) => {
            let bytes = fs::read(folder.join(file)).unwrap_or_default();
            crate::Run { status: 0, out: String::from_utf8_lossy(&bytes).into(), err: "".into() }
        }
        _ => panic!("{command}: this is neither sudoku nor cat"),
    };
    let has = |text: &str, promised| text.lines().any(|line| line_matches(promised, line));
    let is_kept = Some(run.status) == status
        && lines_match(&in_order, &run.out.lines().collect::<Vec<_>>())
        && anywhere.into_iter().all(|promised| has(&run.out, promised))
        && errors.into_iter().all(|promised| has(&run.err, promised));
    (!is_kept).then(|| format!("$ {block}\nIt gave:\n{}{}? {}\n", run.out, run.err, run.status))
}

#[test]
fn every_transcript_still_holds() {
    let (mut runs, mut faults) = (0, String::new());
    for file in fs::read_dir(frozen().join("transcripts")).unwrap().map(Result::unwrap) {
        let text = format!("\n{}", fs::read_to_string(file.path()).unwrap());
        let folder = desk("transcripts");
        for block in text.split("\n$ ").skip(1) {
            faults.extend(fault(block, &folder));
            runs += 1;
        }
    }
    assert!(runs > 100 && faults.is_empty(), "of {runs} runs, these have changed:\n{faults}");
}
