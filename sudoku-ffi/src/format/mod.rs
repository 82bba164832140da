//! Other programs' files.

pub mod entry;

pub mod options;

pub mod reader;
