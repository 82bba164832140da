//! The subcommands. Each has its options, the examples in its help, and a `run`.

pub mod backdoors;
pub mod call;
pub mod canon;
pub mod combinations;
pub mod convert;
pub mod count;
pub mod deal;
pub mod explain;
pub mod grade;
pub mod guesses;
pub mod meta;
pub mod minimise;
pub mod play;
pub mod print;
pub mod race;
pub mod random_equivalent;
pub mod rate;
pub mod rules;
pub mod score;
pub mod solutions;
pub mod solve;
pub mod symmetry;
pub mod techniques;
