use crate::sudoku;

#[test]
fn a_samurai_goes_through_every_command() {
    let dealt = sudoku("deal --variant samurai --level easy --seed 1", "").out;
    let board = sudoku("convert --to grid", &dealt).out;
    assert_eq!(board.lines().nth(9).map(str::len), Some(15));
    let solution = sudoku("solve", &board).out;
    assert_eq!((solution.len(), solution.matches('.').count()), (442, 72));
    assert_eq!(sudoku("grade", &dealt).out, "easy\n");
    assert!(sudoku("explain", &dealt).out.contains(" of the top left grid"));
    assert!(sudoku("rules --brief", &dealt).out.contains("Samurai: There are five grids"));
    assert!(sudoku("print --to svg", &dealt).out.contains("5 overlapping 9×9 grids"));
    for refused in ["rate", "score", "canon", "convert --to sdk", "convert --to solo"] {
        assert_ne!(sudoku(refused, &dealt).status, 0, "{refused}");
    }
}
