//! The limits in the manual that no other test has, each at the limit and just past it.

mod calls;
mod files;
mod games;
mod printing;
mod puzzles;

const SMALL: &str = ".1....2..3....3.";

/// Asserts that `attempt` takes `limit`, and refuses one more with an error that has `cause`.
#[track_caller]
fn assert_limit<T, E: ToString>(
    limit: usize,
    cause: &str,
    attempt: impl Fn(usize) -> Result<T, E>,
) {
    assert_eq!(attempt(limit).err().map(|error| error.to_string()), None);
    let error = attempt(limit + 1).err().expect("one more is refused").to_string();
    assert!(error.contains(cause), "{error:.300}");
}
