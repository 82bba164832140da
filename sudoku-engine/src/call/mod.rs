//! The whole engine as JSON requests and replies, on which bindings are built.
//!
//! A [`Session`] answers requests, and keeps the games, tables and other objects that they make.
//! [`JSON_SCHEMA`] describes every call.
//!
//! ```
//! use sudoku_engine::call::Session;
//!
//! let mut session = Session::new();
//! let mut call = |request: &str| session.call(request, &[]).to_json();
//!
//! assert_eq!(call(r#"{"call": "game.new", "with": {"puzzle": ".1....2..3....3."}}"#), r#"{"gives":1}"#);
//! assert_eq!(call(r#"{"call": "game.check", "on": 1}"#), r#"{"gives":[]}"#);
//! assert!(call(r#"{"call": "game.view", "on": 1}"#).contains(r#""field":"now""#));
//! ```

#[macro_use]
mod declare;

mod calls;
mod causes;
mod error;
mod forms;
mod reply;
#[cfg(feature = "schema")]
mod schema;
mod session;

pub use calls::Calls;
pub use error::{CallError, ErrorKind};
pub use reply::Reply;
#[cfg(feature = "schema")]
#[doc(hidden)]
pub use schema::generate as generate_schema;
pub use session::Session;

/// The JSON Schema of this release's requests and of what each gives. A later release may add
/// calls, optional arguments, and fields and names in what they give.
pub const JSON_SCHEMA: &str = include_str!("schema.json");

/// The most bytes in the JSON of a request.
pub const MAX_REQUEST_BYTES: usize = 64 << 20;
/// The most puzzles or solutions that one call gives.
pub const MAX_COUNT: u64 = 100_000;
