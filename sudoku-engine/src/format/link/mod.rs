//! The links of f-puzzles, SudokuPad and Sudoku Maker, and the text of Interactive Sudoku Solver.
//!
//! A reader of each turns its text into a [`Draft`]: the rules that it states, and a picture of all
//! that it only draws. `trust` then reads the picture, and decides whether the result is the puzzle
//! that the setter meant.

mod address;
mod compact;
mod draft;
mod fpuzzles;
mod iss;
mod keys;
mod lz;
mod maker;
mod part;
mod picture;
mod scf;
mod seal;
mod sudokupad;
mod trust;
mod values;
mod write;

use serde_json::Value;

use self::address::Address;
pub(super) use self::draft::Draft;
pub(super) use self::iss::{begins as begins_iss, continues as continues_iss, read as read_iss};
pub use self::picture::{Meaning, MeaningError};
pub(super) use self::trust::{Leeway, settle};
pub(super) use self::write::{to_fpuzzles, to_sudokupad};
use super::error::Fault;
use super::{ReadErrorKind, Record};
use crate::names::excerpt;

/// A link that holds a puzzle, and the text around it.
pub(super) struct Link<'a> {
    pub(super) before: &'a str,
    address: Address<'a>,
}

impl<'a> Link<'a> {
    pub(super) fn find(line: &'a str) -> Option<Self> {
        address::all(line)
            .find(|(_, address)| !matches!(address, Address::Short(_)))
            .map(|(before, address)| Self { before, address })
    }

    /// Its puzzle, still to be [settled](settle), and what follows it on the line.
    pub(super) fn read(&self) -> Result<(Record, String), Fault> {
        let (draft, after) = match self.address {
            Address::Packed(payload) => {
                let payload = address::decoded(payload);
                let (text, after) = lz::expand(&payload)?;
                (from_text(&text)?, after_word(after))
            }
            Address::Classic(id) => {
                (scf::read(&address::decoded(address::value(id)))?, after_word(id))
            }
            Address::Iss(query) => {
                let text = address::decoded(&address::value(query).replace('+', " ")).into_owned();
                (iss::draft(&text)?, after_word(query))
            }
            Address::Short(link) => return Err(needs_network(link)),
        };
        // Markdown may give one link twice, as its own label.
        let start =
            |address: Address| address::decoded(address::value(address.text())).into_owned();
        match Link::find(&after) {
            Some(next) if start(next.address) != start(self.address) => Err(Fault::damaged(
                "the line has more than one puzzle; put each on a line of its own",
            )),
            Some(_) => Ok((draft.into_record()?, String::new())),
            None => Ok((draft.into_record()?, after)),
        }
    }
}

/// Why the link in `text` cannot be read, if it only names a puzzle that a server has.
pub(super) fn short_link(text: &str) -> Option<Fault> {
    address::all(text).find_map(|(_, address)| match address {
        Address::Short(link) => Some(needs_network(link)),
        _ => None,
    })
}

fn needs_network(link: &str) -> Fault {
    let cause = format_args!(
        "{:?} is a short link, which needs the network: open it in a browser, \
         and copy the long link that holds the puzzle",
        excerpt(link)
    );
    Fault::new(ReadErrorKind::ShortLink, cause)
}

fn after_word(text: &str) -> String {
    text.split_once(address::ends_word).map_or("", |(_, after)| after).into()
}

/// The object itself says which editor wrote it, whichever site it was sent to.
fn from_text(text: &str) -> Result<Draft, Fault> {
    let object: Value = serde_json::from_str(text)
        .or_else(|_| serde_json::from_str(&compact::to_json(text)))
        .map_err(|error| Fault::damaged(format_args!("the link holds no puzzle: {error}")))?;
    match ["grid", "cells", "puzzle"].map(|key| !object[key].is_null()) {
        [true, ..] => fpuzzles::read(&object),
        [_, true, _] => sudokupad::read(&object),
        [.., true] => maker::read(&object["puzzle"]),
        _ => Err(Fault::damaged("the link holds no puzzle: its object has no cells")),
    }
}
