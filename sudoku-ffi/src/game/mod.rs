//! The solo game, and what races share with it.

pub mod input;

pub mod view;

pub mod solo;

pub mod help;

pub mod sheet;
