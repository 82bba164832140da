//! Keeping the shortest input for each place that panics, so that one run can find many faults.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, panic};

use crate::progress;

const PATIENCE: Duration = Duration::from_secs(10);

thread_local! {
    static INPUT: RefCell<Vec<u8>> = RefCell::default();
}

/// Takes the place of libFuzzer's hook, which ends the process. A hook also sees the panics that
/// the C ABI catches.
pub fn keep_in(folder: PathBuf) {
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().expect("every panic has one");
        let file = Path::new(place.file()).file_stem().unwrap_or_default().display();
        let path = folder.join(format!("{file}-{}", place.line()));
        INPUT.with_borrow(|input| {
            if !fs::metadata(&path).is_ok_and(|kept| kept.len() <= input.len() as u64) {
                fs::write(&path, input).unwrap();
                fs::write(path.with_extension("txt"), panic.to_string()).unwrap();
            }
        });
    }));
}

pub fn watch(input: &[u8], run: fn(&[u8])) {
    INPUT.set(input.to_vec());
    // The hook has dealt with it.
    _ = panic::catch_unwind(|| {
        let start = progress::time_used();
        run(input);
        let taken = progress::time_used() - start;
        assert!(taken < PATIENCE, "it took {taken:?} of processor time");
    });
}
