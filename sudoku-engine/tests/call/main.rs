//! The call layer, as a binding uses it.

mod schema;
mod training;
