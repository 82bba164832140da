//! The call layer, as a binding uses it.

mod errors;
#[path = "../stored/matching.rs"]
mod matching;
mod objects;
mod pins;
mod schema;
mod training;

use serde_json::Value;
use sudoku_engine::call::Session;

const SMALL: &str = ".1....2..3....3.";

/// The whole reply.
fn ask(session: &mut Session, request: &Value) -> Value {
    serde_json::from_str(&session.call(&request.to_string(), &[]).to_json()).unwrap()
}
