//! Calls about the session itself.

use crate::call::Session;
use crate::call::error::{Answer, At};
use crate::call::forms::{Nothing, Object};
use crate::solve::Kernel;

calls! {
    /// Says which release this is, and what it can do.
    "about": about,
    /// Drops an object. Its number is not used again.
    "free": free,
}

requests! {
    struct Free {
        object: Object,
    }
}

replies! {
    /// The engine that answers.
    struct About {
        /// Its release.
        version: &'static str,
        /// The instructions with which it solves classic puzzles.
        kernel: Kernel,
        /// The names of its calls.
        calls: Vec<&'static str>,
    }
}

fn about(_: Nothing, session: &mut Session) -> Answer<About> {
    let calls = session.calls().iter().map(|call| call.name).collect();
    Ok(About { version: env!("CARGO_PKG_VERSION"), kernel: Kernel::best(), calls })
}

fn free(with: Free, session: &mut Session) -> Answer {
    session.remove(with.object.0).map(drop).at("object")
}
