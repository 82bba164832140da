"""Solo sudoku and races in a browser. The server moves messages; every rule is in `sudoku_rs`."""
