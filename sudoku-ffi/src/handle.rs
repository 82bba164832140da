//! What all handles do alike.

use std::mem::MaybeUninit;

use crate::failure::{Fallible, SudokuStatus, guard};
use crate::pointers::require;

/// The body of every `_clone`.
pub(crate) fn clone_handle<T: Clone>(
    original: Option<&T>,
    copy: Option<&mut MaybeUninit<Box<T>>>,
) -> SudokuStatus {
    guard(|| {
        require!(original, copy);
        copy.write(Box::new(original.clone()));
        Ok(())
    })
}

/// Applies one of the engine's setters, which take their options by value.
pub(crate) fn edit<T: Clone>(options: &mut T, set: impl FnOnce(T) -> T) -> Fallible {
    *options = set(options.clone());
    Ok(())
}
