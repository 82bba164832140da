//! Pictures and books.

pub mod style;

pub mod picture;

#[cfg(feature = "pdf")]
pub mod book;
