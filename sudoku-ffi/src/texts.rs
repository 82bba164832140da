//! Lists of strings.

use std::ffi::c_char;

use crate::arena::{self, Arena, publish};

/// Some strings. Its size is fixed.
#[derive(Debug)]
#[repr(C)]
pub struct SudokuTexts {
    /// The strings.
    pub items: *const *const c_char,
    /// How many there are.
    pub count: usize,
}

impl SudokuTexts {
    pub(crate) fn new(texts: impl IntoIterator<Item: ToString>, arena: &Arena) -> Self {
        let texts: Vec<String> = texts.into_iter().map(|text| text.to_string()).collect();
        Self { count: texts.len(), items: arena.texts(texts) }
    }

    pub(crate) fn publish(texts: impl IntoIterator<Item: ToString>) -> *mut Self {
        publish(|arena| Self::new(texts, arena))
    }
}

/// Frees the struct and all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_texts_free(texts: *mut SudokuTexts) {
    // SAFETY: the caller promises a struct of ours that it will not use again.
    unsafe { arena::free(texts) }
}
