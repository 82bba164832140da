//! Techniques, steps, levels and the score.

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod corpus;
mod replay;
