//! Solving as a person does.

pub mod step;

pub mod path;

pub mod position;
