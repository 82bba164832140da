//! Telling a C function how far a long call has come.

use std::ffi::c_void;

/// Hears that `done` of `total` is finished. It may be called on any thread, and must not throw,
/// jump out, or use the handle that is at work. Its context must outlive the handle and its clones.
pub type SudokuProgressFunction =
    Option<unsafe extern "C" fn(context: *mut c_void, done: u64, total: u64)>;

/// The engine's form of `progress`, which does nothing if that is NULL.
pub(crate) fn watcher(
    progress: SudokuProgressFunction,
    context: *mut c_void,
) -> impl Fn(u64, u64) + Send + Sync + 'static {
    let address = context.expose_provenance();
    move |done, total| {
        if let Some(progress) = progress {
            // SAFETY: the caller promises that the function and its context outlive the handle.
            unsafe { progress(std::ptr::with_exposed_provenance_mut(address), done, total) }
        }
    }
}
