use sudoku_engine::Symmetry;

use crate::puzzle;

#[test]
fn the_whole_symmetry_of_the_givens_is_named() {
    let patterns = [
        (".1.. .... .... ....", Symmetry::None),
        (".1.. .... .... ..2.", Symmetry::Rotate180),
        (".1.. ...2 3... ..4.", Symmetry::Rotate90),
        (".1.. .... .... .2..", Symmetry::Horizontal),
        (".12. .... .... ....", Symmetry::Vertical),
        (".1.. 2... .... ....", Symmetry::Diagonal),
        (".1.. .... ...2 ....", Symmetry::AntiDiagonal),
        (".12. .... .... .34.", Symmetry::BothAxes),
        ("1... .... .... ...2", Symmetry::BothDiagonals),
        ("1..2 .... .... 3..4", Symmetry::Full),
        (".... .... .... ....", Symmetry::Full),
    ];
    for (rows, symmetry) in patterns {
        assert_eq!(puzzle(&rows.replace(' ', "")).symmetry(), symmetry, "{rows}");
    }
}
