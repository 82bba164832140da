//! The whole engine as JSON requests and replies, on which bindings are built.

#[cfg(feature = "schema")]
mod schema;
