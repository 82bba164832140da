//! The solo game, and what races share with it.

pub mod input;

pub mod view;

pub mod settings;

pub mod solo;

pub mod moves;

pub mod help;

pub mod sheet;
