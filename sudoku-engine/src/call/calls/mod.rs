//! The calls, in a file for each family.

mod bespoke;
#[cfg(feature = "pdf")]
mod book;
mod client;
mod deal;
#[cfg(feature = "formats")]
mod file;
mod game;
mod history;
mod logic;
mod meta;
mod picture;
mod position;
mod puzzle;
mod rate;
mod rows;
mod session;
mod setter;
mod sheet;
mod study;
mod table;
mod training;
mod transform;

use super::ErrorKind;
use super::declare::Call;
use super::error::Answer;
use crate::names::excerpt;

/// Some of the calls, for a [`Session`](super::Session) that need not have the code of them all.
#[derive(Clone, Copy)]
pub struct Calls(&'static [&'static [Call]], Option<&'static Calls>, Option<deal::Wish>);

impl Calls {
    /// What a solo game needs: dealing, solving, grading, explaining, playing and glyphs.
    pub const GAME: Self = Self(
        &[
            game::CALLS,
            history::CALLS,
            sheet::CALLS,
            puzzle::CALLS,
            deal::CALLS,
            logic::CALLS,
            session::CALLS,
        ],
        None,
        None,
    );

    /// All but those for files and books.
    pub const CORE: Self = Self(
        &[
            client::CALLS,
            table::CALLS,
            position::CALLS,
            transform::CALLS,
            rows::CALLS,
            rate::CALLS,
            bespoke::CALLS,
            study::CALLS,
            setter::CALLS,
            training::CALLS,
            picture::CALLS,
            meta::CALLS,
        ],
        Some(&Self::GAME),
        Some(bespoke::wish),
    );

    /// Those that read and write files.
    #[cfg(feature = "formats")]
    pub const FILES: Self = Self(&[file::CALLS], None, None);

    /// Those that make books.
    #[cfg(feature = "pdf")]
    pub const BOOKS: Self = Self(&[book::CALLS], None, None);

    /// Every call of this build.
    pub const ALL: Self = Self(
        &[
            #[cfg(feature = "formats")]
            file::CALLS,
            #[cfg(feature = "pdf")]
            book::CALLS,
        ],
        Some(&Self::CORE),
        None,
    );

    pub(super) fn iter(&self) -> impl Iterator<Item = &'static Call> {
        std::iter::successors(Some(self), |calls| calls.1)
            .flat_map(|calls| calls.0)
            .copied()
            .flatten()
    }

    /// What reads the options of a deal that a solo game can do without, if these have it.
    fn wish(&self) -> Option<deal::Wish> {
        self.2.or_else(|| self.1?.wish())
    }

    pub(super) fn find(&self, name: &str) -> Answer<&'static Call> {
        self.iter().find(|call| call.name == name).ok_or_else(|| {
            let family = name.split('.').next();
            let kin = self.iter().map(|call| call.name).filter(|it| it.split('.').next() == family);
            let advice = match kin.collect::<Vec<_>>() {
                kin if kin.is_empty() => "the call `about` lists them".to_owned(),
                kin => format!("expected one of: {}", kin.join(", ")),
            };
            let cause = format_args!("there is no call {:?}; {advice}", excerpt(name));
            ErrorKind::UnknownCall.because(cause).at("call")
        })
    }
}

impl std::fmt::Debug for Calls {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter().map(|call| call.name)).finish()
    }
}
