use std::path::Path;
use std::{env, fs};

use sudoku_engine::call::generate_schema;

#[test]
fn the_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/call/schema.json");
    if env::var_os("SUDOKU_GENERATE").is_some() {
        fs::write(&path, generate_schema()).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == generate_schema(), "schema.json is out of date: run scripts/generate");
}
