use serde_json::json;
use sudoku_engine::{Cell, CellSet, Dealer, DigitSet, Level, Seed};

use crate::rules;

#[test]
fn windows_imply_a_house_for_each_gap_between_them() {
    for (size, windows) in [(4, 1), (9, 4), (16, 9), (25, 16)] {
        let rules = rules(json!({"size": size, "windows": true}));
        assert_eq!(rules.houses().len(), 3 * size + windows);
        assert_eq!(rules.implied_houses().len(), size - windows);
    }
    let crossings: CellSet = (0..9).map(|place| Cell::new(place / 3 * 4, place % 3 * 4)).collect();
    let windoku = rules(json!({"size": 9, "windows": true}));
    assert!(windoku.implied_houses().iter().any(|house| *house.cells() == crossings));
    assert!(!windoku.peers(Cell::new(0, 0)).contains(Cell::new(4, 4)));
}

#[test]
fn implied_houses_hold_every_digit_in_a_solution() {
    let mut implied = 0;
    for variant in ["windows", "6+windows", "12+windows", "jigsaw", "6+jigsaw", "extra_houses"] {
        let dealer = Dealer::new(Level::Easy).variant(variant.parse().unwrap());
        for deal in (0..10).map(|index| dealer.deal(Seed::from(1), index).unwrap()) {
            for house in deal.puzzle().rules().implied_houses() {
                let digits: DigitSet =
                    house.cells().iter().filter_map(|cell| deal.solution().get(cell)).collect();
                assert_eq!(digits.len(), deal.puzzle().size());
                implied += 1;
            }
        }
    }
    assert!(implied >= 50);
}
