use sudoku_engine::call::{CallError, Session};

use crate::assert_limit;

#[test]
fn the_values_in_a_request() {
    assert_limit(5_000_000, "more than 5000000 opening brackets", |marks| {
        let mut session = Session::new();
        let new = r#"{"call": "game.new", "with": {"puzzle": ".1....2..3....3."}}"#;
        assert_eq!(session.call(new, &[]).result(), Ok("1"));
        let data = ",".repeat(marks - 8);
        let request =
            format!(r#"{{"call": "game.set_app_data", "on": 1, "with": {{"data": "{data}"}}}}"#);
        session.call(&request, &[]).result().map(drop).map_err(CallError::clone)
    });
}
