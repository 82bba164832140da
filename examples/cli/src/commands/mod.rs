//! The subcommands. Each has its options, the examples in its help, and a `run`.

pub mod convert;
pub mod count;
pub mod deal;
pub mod explain;
pub mod grade;
pub mod print;
pub mod solve;
pub mod transform;
