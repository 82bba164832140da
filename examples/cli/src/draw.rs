//! A grid for a terminal, with walls around its boxes or regions.

use sudoku_engine::{Digit, Grid, Puzzle, RuleKind, Rules};

/// The character where walls meet, by a bit each for up, down, left and right.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// `puzzle` as a grid with its line below, or only as its line if a grid would hide a rule.
pub fn puzzle(puzzle: &Puzzle) -> String {
    if shows_all_rules(puzzle) {
        format!("{}\n{}", grid(puzzle, puzzle.givens()), puzzle.to_text())
    } else {
        puzzle.to_text()
    }
}

/// Whether a grid shows all the rules of `puzzle`.
pub fn shows_all_rules(puzzle: &Puzzle) -> bool {
    puzzle
        .variant()
        .rules()
        .all(|rule| matches!(rule, RuleKind::Jigsaw | RuleKind::Samurai | RuleKind::Twins))
}

/// `digits` in the regions of `puzzle`, with the givens in bold.
pub fn grid(puzzle: &Puzzle, digits: &Grid) -> String {
    let symbol = |cell| digits.get(cell).map_or('.', Digit::to_char).to_string();
    let texts = puzzle.rules().cells().map(symbol).collect();
    Drawing { puzzle, texts, is_numbered: false, is_terminal: true }.to_text()
}

pub struct Drawing<'a> {
    pub puzzle: &'a Puzzle,
    /// What is in each cell, in reading order.
    pub texts: Vec<String>,
    /// Whether the rows and columns have their numbers.
    pub is_numbered: bool,
    pub is_terminal: bool,
}

impl Drawing<'_> {
    pub fn to_text(&self) -> String {
        let side = self.puzzle.side();
        let widest = self.texts.iter().map(String::len).max().unwrap_or(1);
        let width = 1 + if self.is_numbered { widest.max(2) } else { widest };
        let is_styled = self.is_terminal && takes_styles();
        // Rows and columns count from 1 here, so that there is a margin of no region all round.
        let index = |row: usize, column: usize| (row - 1) * side + column - 1;
        let region = |row: usize, column: usize| {
            let is_inside = (1..=side).contains(&row) && (1..=side).contains(&column);
            is_inside
                .then(|| self.puzzle.rules().regions()[index(row, column)])
                .filter(|&region| region != Rules::HOLE)
        };
        let wall_right = |row, column| region(row, column) != region(row, column + 1);
        let wall_below = |row, column| region(row, column) != region(row + 1, column);
        let has_walls_right = |column| (1..=side).any(|row| wall_right(row, column));
        let margin =
            |label: String| if self.is_numbered { format!("{label:>2} ") } else { String::new() };

        // Row 0 has the numbers of the columns.
        let cell = |row: usize, column: usize| {
            if row == 0 {
                return format!("{column:<width$}");
            }
            let text = region(row, column).map_or("", |_| &self.texts[index(row, column)]);
            let text = format!("{text:width$}");
            let is_given = self.puzzle.givens().values()[index(row, column)] != 0;
            if is_given && is_styled { format!("\x1b[1m{text}\x1b[0m") } else { text }
        };
        let cells = |row: usize| {
            let mut line = margin(if row == 0 { String::new() } else { row.to_string() });
            for column in 0..=side {
                if column > 0 {
                    line += &cell(row, column);
                }
                if has_walls_right(column) {
                    line += if wall_right(row, column) { "│ " } else { "  " };
                }
            }
            line
        };
        let walls = |row: usize| {
            let mut line = margin(String::new());
            for column in 0..=side {
                let (left, right) = (wall_below(row, column), wall_below(row, column + 1));
                if column > 0 {
                    line += &if left { "─" } else { " " }.repeat(width);
                }
                if has_walls_right(column) {
                    let arms = [right, left, wall_right(row + 1, column), wall_right(row, column)];
                    line.push(
                        JOINTS[arms.iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm))],
                    );
                    line.push(if right { '─' } else { ' ' });
                }
            }
            line
        };

        let mut lines = Vec::new();
        for row in 0..=side {
            lines.extend((row > 0 || self.is_numbered).then(|| cells(row)));
            lines.extend((1..=side).any(|column| wall_below(row, column)).then(|| walls(row)));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}

fn takes_styles() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_some_and(|terminal| terminal != "dumb")
}
