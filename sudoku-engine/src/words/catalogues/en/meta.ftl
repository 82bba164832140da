### Meta-sudoku.

meta-title = Meta-sudoku
meta-description = Finish the heavy borders so that they cut the grid into five regions of five cells, no two of one shape, even when turned or flipped. No border may lie inside a region. There must then be exactly one way to fill the grid so that each row, each column and each region holds every digit from 1 to 5 once.
meta-wrong_size =
    The region at { $cell } has { $size ->
        [one] 1 cell
       *[other] { $size } cells
    }, not 5.
meta-border_inside = The border between { $cell } and { $other } lies inside a region.
meta-same_shape = The regions at { $cell } and { $other } have the same shape.
meta-no_solution = These regions leave a sudoku with no solution.
meta-multiple = These regions leave a sudoku with more than one solution.
meta-erase = The border between { $cell } and { $other } is wrong, so erase it.
meta-draw =
    Draw the border between { $cell } and { $other }. Without it, { $reason ->
        [shapes] there cannot be five regions of different shapes
        [givens] some region would hold a given twice
        [solvable] the sudoku would have no solution
       *[unique] the sudoku would have no solution or several
    }.
