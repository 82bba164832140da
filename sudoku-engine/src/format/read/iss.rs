//! The lines of one puzzle in the text of Interactive Sudoku Solver.

use super::Shelf;
use super::source::{Cursor, Input, Line, Looked};
use crate::format::error::Fault;
use crate::format::{MAX_RECORD_BYTES, Record, link};
use crate::solve::{Budget, Solver, Verdict};

/// Enough to find that two puzzles taken as one have no solution.
const TELLING_STEPS: u64 = 20_000;

/// The text that starts with `first` and runs past empty lines and comments, and where it ends.
pub(super) fn gather(input: &mut Input, first: &Line) -> Looked<(String, Cursor)> {
    let (mut text, mut end, mut next) = (first.text.clone(), first.next, first.next);
    // Where its last word ends, so that a run of empty lines is not gone over for each of them.
    let mut said = text.trim_end().len();
    while next.offset <= MAX_RECORD_BYTES
        && !input.is_waiting_at(next)
        && let Some(line) = input.line(next)?
    {
        next = line.next;
        if line.too_long || link::continues_iss(&text[..said], &line.text) {
            text.extend(["\n", &line.text]);
            end = next;
            let spaces = line.text.len() - line.text.trim_end().len();
            said = if spaces < line.text.len() { text.len() - spaces } else { said };
        } else if line.text.trim().is_empty() {
            text.push('\n');
        } else if !line.text.trim_start().starts_with('#') {
            break;
        }
    }
    Ok((text, end))
}

/// The puzzle of such text. A file with a puzzle on each line looks the same, and is told by this:
/// its first line or paragraph has one solution, and all of it together has none.
pub(super) fn read(text: &str, end: Cursor, shelf: &Shelf) -> Result<Record, Fault> {
    if end.offset > MAX_RECORD_BYTES {
        return Err(Fault::too_long("puzzle"));
    }
    let verdict = |text: &str| {
        let record = shelf.settle_rules(link::read_iss(text).ok()?).ok()?;
        Solver::new().budget(Budget::steps(TELLING_STEPS)).verdict(record.puzzle()).ok()
    };
    let mut starts = ["\n", "\n\n"].into_iter().filter_map(|gap| text.trim_end().split_once(gap));
    if text.trim_end().contains('\n')
        && verdict(text) == Some(Verdict::None)
        && starts.any(|(start, _)| matches!(verdict(start), Some(Verdict::Unique(_))))
    {
        return Err(Fault::ambiguous(
            "these lines have no solution as one puzzle; name the format lines if each is a puzzle",
        ));
    }
    link::read_iss(text)
}
