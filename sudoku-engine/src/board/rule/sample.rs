//! Random clues of any rule, made from what its [`About`](super::About) says, for tests.

use super::{Lie, RuleKind, check_clues};
use crate::board::{Cell, Clue, Digit, Filled, Frame, Pairs};
use crate::random::Random;

const PATTERNS: [&str; 5] =
    [".*(12|24).*", "([1-3][^1]|4)+.?", "[^2]{1,3}(2|3.)*", "(.[13]?){2,}", "1?2*[3-4]+.*"];

/// A valid clue, which `grid` obeys if `holds`. `None` if many tries find none.
pub(crate) fn sample(
    rule: RuleKind,
    grid: Filled,
    holds: bool,
    random: &mut Random,
) -> Option<Clue> {
    (0..400).find_map(|_| {
        let mut clues = [draw(rule, grid.frame, 0, random)];
        check_clues(&mut clues, grid.frame).ok()?;
        clues.into_iter().find(|clue| !holds || clue.holds(grid))
    })
}

fn draw(rule: RuleKind, frame: Frame, depth: usize, random: &mut Random) -> Clue {
    let about = rule.definition().unwrap().about();
    let (top, mut clue) = (frame.digits(), Clue::new(rule));
    let digit = |random: &mut Random| Digit::from_index(random.below(top));
    clue.cells = cells(about.shape, frame, random);
    for field in about.fields {
        let some = 1 + random.below(3);
        match field.trim_end_matches('?') {
            name if name != *field && random.below(2) == 0 => {}
            "value" => {
                clue.value = Some(
                    [top, 3 * top, top * top / 2].map(|most| random.below(most + 1))[some - 1]
                        as i32,
                )
            }
            "loop" => clue.is_loop = true,
            "bulb" => clue.bulb = walk(1 + some / 3, frame, random),
            "groups" => {
                let lengths = [some, some, 1 + random.below(3)];
                clue.groups = lengths[random.below(2)..]
                    .iter()
                    .map(|&length| walk(length, frame, random))
                    .collect();
            }
            "digit" => clue.digit = Some(digit(random)),
            "digits" => clue.digits = (0..some).map(|_| digit(random)).collect(),
            "weights" => {
                clue.weights = clue.cells.iter().map(|_| random.below(6) as i32 - 2).collect()
            }
            "difference" => clue.difference = vec![(top - some) as i32],
            "ratio" => clue.ratio = vec![(top + 1 - some) as i32],
            "sum" => clue.sum = vec![2 + some as i32],
            "except" => clue.except = frame.edges().filter(|_| random.below(8) > 0).collect(),
            "pairs" => clue.pairs = Some(Pairs::ALL[some % 2]),
            "allowed" => {
                clue.allowed = (0..top * top).map(|_| [digit(random), digit(random)]).collect()
            }
            "pattern" => clue.pattern = PATTERNS[random.below(PATTERNS.len())].into(),
            "of" => {
                let is_allowed = |rule: &&RuleKind| {
                    rule.has_clues() && (depth == 0 || !rule.name().ends_with("_of"))
                };
                let rules: Vec<RuleKind> =
                    RuleKind::ALL.iter().filter(is_allowed).copied().collect();
                clue.of = (0..some)
                    .map(|_| draw(rules[random.below(rules.len())], frame, depth + 1, random))
                    .collect();
            }
            other => panic!("nothing draws `{other}`"),
        }
    }
    clue
}

fn cells(shape: Lie, frame: Frame, random: &mut Random) -> Vec<Cell> {
    let crossing = |steps: [(i8, i8); 4], random: &mut Random| {
        let (step, inside) = (steps[random.below(4)], walk(1, frame, random)[0]);
        let run =
            |from, step| std::iter::successors(Some(from), move |&cell| frame.step(cell, step));
        run(run(inside, (-step.0, -step.1)).last().unwrap(), step).collect()
    };
    match shape {
        Lie::Free => Vec::new(),
        Lie::Pair => walk(2, frame, random),
        Lie::Cells(least) | Lie::Path(least) => walk(least + random.below(7), frame, random),
        Lie::Line => crossing([(0, 1), (1, 0), (0, -1), (-1, 0)], random),
        Lie::Diagonal => crossing([(1, 1), (1, -1), (-1, 1), (-1, -1)], random),
    }
}

/// It may come back to a cell.
fn walk(length: usize, frame: Frame, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![Cell::from_index(random.below(frame.side().pow(2)), frame.side())];
    while cells.len() < length {
        let step = (random.below(3) as i8 - 1, random.below(3) as i8 - 1);
        let next = frame.step(cells[cells.len() - 1], step);
        cells.extend(next.filter(|next| !cells.contains(next) || random.below(20) == 0));
    }
    cells
}
