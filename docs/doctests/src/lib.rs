//! Has a module for each page of the manual, so that its Rust examples run as doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
