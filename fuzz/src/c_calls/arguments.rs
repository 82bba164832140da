//! One call's arguments, and the memory that they point to.

use std::any::Any;
use std::ffi::c_char;
use std::ptr::null;

use super::{Choices, Function, Held, Session, kind_of, text_from, values};

const POISON: u8 = 0xa5;
/// Bytes after each output, which no call may touch.
const FENCE: usize = 16;

/// `SudokuCommand`.
#[repr(C)]
struct Command {
    numbers: [u32; 5],
    text: *const c_char,
}

const _: () = assert!(size_of::<Command>() == size_of::<sudoku::race::command::SudokuCommand>());

/// `SudokuSteps`, which is also the start of `SudokuExplanation`.
#[repr(C)]
struct Steps {
    items: *const u64,
    count: usize,
}

struct Output {
    c_type: &'static str,
    name: &'static str,
    room: Vec<u8>,
}

#[derive(Default)]
pub struct Arguments {
    pub words: Vec<u64>,
    inputs: Vec<Box<dyn Any>>,
    outputs: Vec<Output>,
    /// The length of the latest array or buffer, until a parameter takes it.
    length: Option<usize>,
    changeable: Option<Held>,
    now: u64,
}

impl Arguments {
    /// It is `None` if a handle cannot be made.
    pub fn choose(
        function: &Function,
        session: &mut Session,
        choices: &mut Choices,
    ) -> Option<Self> {
        let mut this = Self::default();
        for &(c_type, full_name) in function.parameters {
            let name = full_name.trim_end_matches("_or_null");
            let word = match (c_type, name) {
                ("size_t", _) if this.length.is_some() => this.length.take()? as u64,
                ("SudokuReadFunction", _) => {
                    choices.among(&[read_nothing as *const (), read_too_much as _, null()]) as u64
                }
                ("SudokuWriteFunction", _) => {
                    choices.among(&[write_all as *const (), write_nothing as _, null()]) as u64
                }
                ("SudokuProgressFunction", _) => {
                    choices.among(&[watch_progress as *const (), null()]) as u64
                }
                ("void *", _) => 0,
                _ if c_type.ends_with('*') => {
                    let is_null = choices.is_null();
                    let pointer = this.pointer(c_type, name, session, choices)?;
                    if is_null { 0 } else { pointer }
                }
                _ => values::number(c_type, name, choices),
            };
            if name == "now" {
                this.now = word;
            }
            this.words.push(word);
        }
        this.changeable = this.changeable.filter(|_| !function.name.ends_with("_free"));
        Some(this)
    }

    fn pointer(
        &mut self,
        c_type: &'static str,
        name: &'static str,
        session: &mut Session,
        choices: &mut Choices,
    ) -> Option<u64> {
        let kind = kind_of(c_type);
        Some(match c_type {
            "const char *" => self.text(name, session, choices),
            "const uint8_t *" => self.array(values::bytes(name, &session.texts, choices)),
            "const uint32_t *" => {
                let length = self.length.unwrap_or_else(|| choices.among(&[16, 36, 81, 0, 5]));
                let masks = [!choices.number() as u32 & 0xf, choices.number() as u32];
                self.array((0..length).map(|cell| masks[usize::from(cell % 7 == 3)]).collect())
            }
            "const SudokuCell *" => {
                let count = 2 + choices.below(12);
                let cell = |place| [choices.number() as u8, choices.number() as u8 ^ place as u8];
                self.array((0..count).map(cell).collect())
            }
            "const SudokuCommand *" => {
                let mut numbers = [(); 5].map(|()| choices.number() as u32);
                numbers[0] = numbers[0].wrapping_add(choices.below(21) as u32);
                let text = if choices.is_null() { 0 } else { self.text("who", session, choices) };
                self.hold(vec![Command { numbers, text: text as _ }])
            }
            "const SudokuStep *" => {
                let list =
                    session.find(choices.among(&["SudokuExplanation", "SudokuSteps"]), choices)?;
                // SAFETY: both records are live, and start with a list of steps.
                let Steps { items, count } = unsafe { &*(list.address as *const Steps) };
                // SAFETY: the place is within the list.
                (*count > 0).then(|| unsafe { *items.add(choices.below(*count)) })?
            }
            _ if c_type.ends_with("*const *") => {
                let items = (0..(choices.below(4) + 1) % 4).map(|_| match kind {
                    _ if choices.is_null() => Some(0),
                    "char" => Some(self.text(name, session, choices)),
                    _ => session.find(kind, choices).map(|held| held.address),
                });
                let items: Option<Vec<u64>> = items.collect();
                self.array(items?)
            }
            "char *" | "uint8_t *" => {
                let capacity = [1 << 16, choices.number() as usize % 200][choices.below(4) / 3];
                self.length = Some(capacity);
                self.output(c_type, name, capacity)
            }
            "bool *" => self.output(c_type, name, 1),
            "uint32_t *" | "int32_t *" | "SudokuLevel *" | "SudokuKey *" => {
                self.output(c_type, name, 4)
            }
            _ if c_type.ends_with("**") || !kind.starts_with("Sudoku") => {
                self.output(c_type, name, 8)
            }
            _ => {
                let held = session.find(kind, choices)?;
                self.changeable =
                    self.changeable.or(Some(held).filter(|_| c_type.starts_with(kind)));
                held.address
            }
        })
    }

    fn hold<T: 'static>(&mut self, items: Vec<T>) -> u64 {
        let address = items.as_ptr() as u64;
        self.inputs.push(Box::new(items));
        address
    }

    fn array<T: 'static>(&mut self, items: Vec<T>) -> u64 {
        self.length = Some(items.len());
        self.hold(items)
    }

    fn text(&mut self, name: &str, session: &Session, choices: &mut Choices) -> u64 {
        self.hold([values::text(name, &session.texts, choices), vec![0]].concat())
    }

    fn output(&mut self, c_type: &'static str, name: &'static str, length: usize) -> u64 {
        // The system's allocator aligns it for any of the outputs.
        let mut room = vec![POISON; length + FENCE];
        let address = room.as_mut_ptr() as u64;
        self.outputs.push(Output { c_type, name, room });
        address
    }

    /// The save of the game or table that the call may change.
    pub fn saved_state(&self) -> Option<String> {
        let Held { kind, address } = self.changeable?;
        match kind {
            "SudokuGame" => Some(text_from("sudoku_game_save", &[address, self.now])),
            "SudokuTable" => Some(text_from("sudoku_table_save", &[address, self.now])),
            _ => None,
        }
    }

    pub fn is_unwritten(&self) -> bool {
        self.outputs.iter().all(|output| output.name == "needed" || is_poison(&output.room))
    }

    pub fn is_within_bounds(&self) -> bool {
        self.outputs.iter().all(|output| is_poison(&output.room[output.room.len() - FENCE..]))
    }

    pub fn written_text(&self) -> Option<Vec<u8>> {
        let room = &self.outputs.iter().find(|output| output.c_type == "char *")?.room;
        let text = std::ffi::CStr::from_bytes_until_nul(room).expect("text ends in a NUL");
        Some(text.to_str().expect("text is UTF-8").into())
    }

    pub fn handles_given(&self) -> impl Iterator<Item = Held> {
        let given =
            self.outputs.iter().filter(|one| one.c_type.ends_with("**") && !is_poison(&one.room));
        let held = given.map(|Output { c_type, room, .. }| Held {
            kind: kind_of(c_type),
            address: u64::from_ne_bytes(room[..8].try_into().unwrap()),
        });
        held.filter(|held| held.address != 0)
    }
}

fn is_poison(room: &[u8]) -> bool {
    room[0] == POISON && room[1..] == room[..room.len() - 1]
}

/// A `SudokuReadFunction` that claims more than it was asked for.
extern "C" fn read_too_much(_: *mut u8, _: *mut u8, capacity: usize) -> isize {
    capacity as isize + 1
}

extern "C" fn read_nothing(_: *mut u8, _: *mut u8, _: usize) -> isize {
    0
}

extern "C" fn write_all(_: *mut u8, _: *const u8, _: usize) -> bool {
    true
}

extern "C" fn write_nothing(_: *mut u8, _: *const u8, _: usize) -> bool {
    false
}

extern "C" fn watch_progress(_: *mut u8, done: u64, total: u64) {
    assert!(done <= total);
}
