//! A grid for a terminal, with walls around its boxes or regions.

use sudoku_engine::{Cell, Grid, Puzzle, RuleKind};

/// The character where walls meet, by a bit each for up, down, left and right.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// `puzzle` as a grid with its line below, or only as its line if a grid would hide a rule.
pub fn puzzle(puzzle: &Puzzle) -> String {
    if puzzle.variant().rules().all(|rule| rule == RuleKind::Jigsaw) {
        format!("{}\n{}", grid(puzzle, puzzle.givens()), puzzle.to_text())
    } else {
        puzzle.to_text()
    }
}

/// `digits` in the regions of `puzzle`, with the givens in bold.
pub fn grid(puzzle: &Puzzle, digits: &Grid) -> String {
    let size = puzzle.size();
    // Rows and columns count from 1 here, so that there is a margin of no region all round.
    let region = |row: usize, column: usize| {
        let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
        is_inside.then(|| puzzle.rules().regions()[(row - 1) * size + column - 1])
    };
    let wall_right = |row, column| region(row, column) != region(row, column + 1);
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let has_walls_right = |column| (1..=size).any(|row| wall_right(row, column));

    let cells = |row: usize| {
        let mut line = String::new();
        for column in 0..=size {
            if column > 0 {
                line += &symbol(puzzle, digits, Cell::new(row as u8 - 1, column as u8 - 1));
            }
            if has_walls_right(column) {
                line += if wall_right(row, column) { "│ " } else { "  " };
            }
        }
        line
    };
    let walls = |row: usize| {
        let mut line = String::new();
        for column in 0..=size {
            let (left, right) = (wall_below(row, column), wall_below(row, column + 1));
            if column > 0 {
                line += if left { "──" } else { "  " };
            }
            if has_walls_right(column) {
                let arms = [right, left, wall_right(row + 1, column), wall_right(row, column)];
                line.push(JOINTS[arms.iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm))]);
                line.push(if right { '─' } else { ' ' });
            }
        }
        line
    };

    let mut lines = Vec::new();
    for row in 0..=size {
        lines.extend((row > 0).then(|| cells(row)));
        lines.extend((1..=size).any(|column| wall_below(row, column)).then(|| walls(row)));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn symbol(puzzle: &Puzzle, digits: &Grid, cell: Cell) -> String {
    let is_styled = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_some_and(|terminal| terminal != "dumb");
    match (puzzle.givens().get(cell), digits.get(cell)) {
        (Some(given), _) if is_styled => format!("\x1b[1m{given}\x1b[0m "),
        (_, Some(digit)) => format!("{digit} "),
        (_, None) => ". ".into(),
    }
}
