//! Steps read back from their JSON form.

use sudoku_engine::logic::Step;
use sudoku_engine::{Dealer, Level, Rules, Seed, Variant};

#[test]
fn a_step_is_read_back_as_it_was_written_and_only_on_a_grid_that_it_fits() {
    let small = Rules::builder(Variant::new(4).unwrap()).build().unwrap();
    for (variant, level, techniques) in [
        ("classic", Level::Beyond, "all"),
        ("classic", Level::Hard, "easy,what_if"),
        ("killer", Level::Medium, "all"),
        ("windows", Level::Medium, "all"),
    ] {
        let dealer = Dealer::new(level).variant(variant.parse().unwrap());
        let puzzle = dealer.deal(Seed::from(1), 0).unwrap().into_puzzle();
        for step in puzzle.explain_with(techniques.parse().unwrap()).unwrap().steps() {
            let json = serde_json::to_string(step).unwrap();
            assert_eq!(Step::from_json(&json, puzzle.rules()).as_ref(), Ok(step));
            if step.cells().iter().any(|cell| cell.index_in(4).is_none()) {
                assert!(Step::from_json(&json, &small).is_err(), "{step}");
            }
        }
    }
}
