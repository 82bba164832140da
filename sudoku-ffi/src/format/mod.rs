//! Other programs' files.

mod causes;

pub mod record;

pub mod options;

pub mod reader;

pub mod writer;
