//! Solving as a person does.

pub mod step;

pub mod explanation;

pub mod position;
