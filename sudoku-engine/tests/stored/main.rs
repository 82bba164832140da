//! Saved games, tables and messages as each release wrote them. Every later one must open them.
//!
//! The first line of a file is a save or a snapshot, byte for byte. Each later line is a `call`, made
//! `now` milliseconds after opening it, and what that `gives`. The results were taken from the game
//! or table that was saved, not from a copy that was loaded.
//!
//! Never edit or rewrite a file. A new version of a format, or a new message, gets new files.

mod cells;
mod games;
mod matching;
mod steps;
mod tables;
mod transcript;
