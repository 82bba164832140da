//! Sequences of C calls. The input chooses each function and its arguments. A pointer is NULL or
//! valid, as the header demands; anything else may be any value.

mod arguments;
mod choices;
mod values;

use arguments::Arguments;
use choices::Choices;
use sudoku::failure::{SUDOKU_ERROR_PANIC, SUDOKU_OK, sudoku_last_error};

use crate::progress::tally;
use crate::targets::is_quick;

/// A C type and a name.
type Parameter = (&'static str, &'static str);

struct Function {
    name: &'static str,
    parameters: &'static [Parameter],
    /// Takes each argument as a word, and returns the status.
    call: unsafe fn(&[u64]) -> i32,
}

const FUNCTIONS: &[Function] = include!(concat!(env!("OUT_DIR"), "/functions.rs"));

fn named(name: &str) -> &'static Function {
    FUNCTIONS.iter().find(|one| one.name == name).unwrap_or_else(|| panic!("there is no {name}"))
}

/// `SudokuGame` for `const SudokuGame *`.
fn kind_of(c_type: &'static str) -> &'static str {
    c_type.trim_start_matches("const ").split(' ').next().unwrap_or_default()
}

/// A handle or a record that the library has given out.
#[derive(Clone, Copy, PartialEq)]
struct Held {
    kind: &'static str,
    address: u64,
}

/// All that one sequence has been given.
#[derive(Default)]
struct Session {
    held: Vec<Held>,
    /// Texts that calls have written, such as saves and views.
    texts: Vec<Vec<u8>>,
}

impl Session {
    fn call(&mut self, function: &Function, choices: &mut Choices) {
        let Some(arguments) = Arguments::choose(function, self, choices) else { return };
        let before = arguments.saved_state();
        // SAFETY: each pointer is NULL or valid for the length beside it.
        let status = unsafe { (function.call)(&arguments.words) };
        assert!(status != SUDOKU_ERROR_PANIC, "{} panicked", function.name);
        tally(function.name, status == SUDOKU_OK);
        if status != SUDOKU_OK {
            // SAFETY: it always returns a C string.
            assert!(unsafe { *sudoku_last_error() } != 0, "{} has no message", function.name);
            assert!(arguments.is_unwritten(), "{} failed, but wrote an output", function.name);
            assert!(
                arguments.saved_state() == before,
                "{} failed, but made a change",
                function.name
            );
            return;
        }
        assert!(arguments.is_within_bounds(), "{} wrote past a buffer", function.name);
        if function.name.ends_with("_free") {
            self.held.retain(|held| held.address != arguments.words[0]);
        }
        self.texts.extend(arguments.written_text());
        arguments.handles_given().for_each(|held| self.keep(held, function));
    }

    /// Keeps `held`, seeing to it that no later call takes long.
    fn keep(&mut self, held: Held, maker: &Function) {
        let set = |name, value| {
            // SAFETY: the handle is of the setter's kind.
            assert_eq!(unsafe { (named(name).call)(&[held.address, value]) }, SUDOKU_OK);
        };
        match held.kind {
            _ if maker.name.ends_with("_clone") => {}
            "SudokuDealer" => set("sudoku_dealer_set_attempts", 3),
            "SudokuTableOptions" => {
                set("sudoku_table_options_set_deal_attempts", 3);
                set("sudoku_table_options_set_seed", c"7".as_ptr() as u64);
            }
            "SudokuPuzzle" => {
                let json = text_from("sudoku_puzzle_json", &[held.address]);
                if !is_quick(&json.parse().unwrap()) {
                    return free(held);
                }
            }
            _ => {}
        }
        self.held.push(held);
    }

    /// Something of `kind`, made with good arguments if none is held yet.
    fn find(&mut self, kind: &'static str, choices: &mut Choices) -> Option<Held> {
        if !self.held.iter().any(|held| held.kind == kind) {
            let output = format!("{kind} **");
            let makes =
                |one: &&Function| one.parameters.iter().any(|(c_type, _)| *c_type == output);
            let maker =
                FUNCTIONS.iter().find(makes).unwrap_or_else(|| panic!("no call makes {kind}"));
            self.call(maker, &mut Choices(&[]));
        }
        let of_kind: Vec<_> = self.held.iter().rev().filter(|held| held.kind == kind).collect();
        of_kind.get(choices.below(of_kind.len())).map(|&&held| held)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.held.drain(..).for_each(free);
    }
}

fn free(held: Held) {
    let frees =
        |one: &&Function| one.name.ends_with("_free") && kind_of(one.parameters[0].0) == held.kind;
    // SAFETY: it is live, and of the function's kind.
    unsafe { (FUNCTIONS.iter().find(frees).unwrap().call)(&[held.address]) };
}

/// The text from a function that takes `words` and then a buffer.
fn text_from(name: &str, words: &[u64]) -> String {
    let (function, mut needed) = (named(name), 0_usize);
    let mut call = |buffer: &mut [u8]| {
        let rest = [buffer.as_mut_ptr() as u64, buffer.len() as u64, (&raw mut needed) as u64];
        // SAFETY: the caller gives live handles, and the buffer is as long as is said.
        (unsafe { (function.call)(&[words, &rest].concat()) }, needed)
    };
    let mut buffer = vec![0; call(&mut []).1];
    assert_eq!(call(&mut buffer).0, SUDOKU_OK);
    buffer.pop();
    String::from_utf8(buffer).unwrap()
}

pub fn run(input: &[u8]) {
    let (mut session, mut rest) = (Session::default(), input);
    for _ in 0..40 {
        // Each call has its own stretch of the input, so that changing one leaves the rest alone.
        let [low, high, length, after @ ..] = rest else { return };
        let (own, after) = after.split_at(after.len().min(usize::from(*length)));
        let function = &FUNCTIONS[usize::from(u16::from_le_bytes([*low, *high])) % FUNCTIONS.len()];
        session.call(function, &mut Choices(own));
        rest = after;
    }
}

/// Each function alone, and each run of functions that take the same handle first: on the smallest
/// puzzle, and on a classic one.
pub fn seeds() -> Vec<Vec<u8>> {
    let call = |number: u16| [&number.to_le_bytes()[..], &[12], &[0; 12]].concat();
    let numbered: Vec<_> = (0_u16..).zip(FUNCTIONS).collect();
    let first = |function: &Function| function.parameters.first().map(|one| kind_of(one.0));
    let runs = numbered.chunk_by(|one, next| first(one.1) == first(next.1));
    let calls = |run: &[(u16, _)]| run.iter().flat_map(|&(number, _)| call(number)).collect();
    let (parse, _) = numbered.iter().find(|(_, one)| one.name == "sudoku_puzzle_parse").unwrap();
    // Three choices: not NULL, a good text, and the third sample.
    let classic = [&parse.to_le_bytes()[..], &[3, 0, 0, 2]].concat();
    let on_both = |calls: Vec<u8>| [[&classic[..], &calls].concat(), calls];
    numbered.chunks(1).chain(runs).map(calls).flat_map(on_both).collect()
}
