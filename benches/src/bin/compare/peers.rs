//! The other programs, loaded as shared libraries.
#![allow(unsafe_code, reason = "calls into other people's libraries")]

use std::path::Path;

use libloading::Library;
use sudoku_benches::puzzles::Row;

/// A function from a library, which then stays loaded.
///
/// # Safety
/// The library must be safe to load, and `F` must be the type of its function `name`.
unsafe fn function<F: Copy>(path: &Path, name: &str) -> Result<F, String> {
    let place = |error: libloading::Error| format!("{}: {error}", path.display());
    // SAFETY: the caller's promise. The library is leaked, so the pointer never dangles.
    unsafe {
        let library = Box::leak(Box::new(Library::new(path).map_err(place)?));
        Ok(*library.get::<F>(name.as_bytes()).map_err(place)?)
    }
}

/// A puzzle as tdoku takes it: `.` for a blank, and a NUL at the end.
pub type TdokuLine = [u8; 82];

pub struct Tdoku(extern "C" fn(&TdokuLine, usize, u32, &mut TdokuLine, &mut usize) -> usize);

impl Tdoku {
    pub fn load(path: &Path) -> Result<Self, String> {
        // SAFETY: this is the function's declaration in tdoku's header.
        unsafe { function(path, "TdokuSolverDpllTriadSimd") }.map(Self)
    }

    pub fn line(row: &Row) -> TdokuLine {
        std::array::from_fn(|cell| {
            row.get(cell).map_or(0, |&value| b".123456789"[usize::from(value)])
        })
    }

    /// The number of solutions, up to `limit`.
    pub fn count(&self, line: &TdokuLine, limit: usize) -> usize {
        self.0(line, limit, 0, &mut [0; 82], &mut 0)
    }
}

pub struct SudokuCrate {
    pub count: extern "C" fn(&Row) -> usize,
    pub finishes: extern "C" fn(&Row) -> bool,
    pub generate: extern "C" fn(&mut Row),
}

impl SudokuCrate {
    pub fn load(path: &Path) -> Result<Self, String> {
        // SAFETY: these are the functions' declarations in benches/peer.
        unsafe {
            Ok(Self {
                count: function(path, "peer_count")?,
                finishes: function(path, "peer_finishes")?,
                generate: function(path, "peer_generate")?,
            })
        }
    }
}
