//! The game IDs of Simon Tatham's Solo, such as `2x2:a1d2b3d3a`.
//!
//! Before the colon are the size and the rules. After it, between commas, are the givens, the walls
//! of a jigsaw's regions, the walls of a killer's cages, and the cages' sums.

use super::error::Fault;
use crate::board::{BoxShape, Cage, CageTarget, Cell, Grid, Puzzle, RuleKind, Rules, Variant};
use crate::names::excerpt;

/// The most blanks that one letter stands for.
const LONGEST_BLANKS: usize = 26;
/// How many open edges a `z` stands for. Unlike the other letters, it is not followed by a wall.
const OPEN_RUN: usize = 26;

/// Whether `word` starts as an ID or a seed does: `3x3:`, `9j:` or `3x3k#`.
pub(super) fn is_id(word: &str) -> bool {
    word.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let after_size = parameters.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..=2).contains(&(parameters.len() - after_size.len()))
            && after_size.starts_with(['x', 'X', 'j', 'J', 'k', 'K'])
            && after_size.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !rest.is_empty()
            && !rest.contains('.')
    })
}

pub(super) fn parse(id: &str) -> Result<Puzzle, Fault> {
    let id = id.to_ascii_lowercase();
    let Some((parameters, description)) = id.split_once(':') else {
        return Err(Fault::unsupported(
            "a Solo ID has a colon; a random seed, which has a #, can only be opened by Solo",
        ));
    };
    let variant = variant(parameters)?;
    let size = variant.size();
    let mut parts = description.split(',');
    let mut part = |what: &str| {
        parts.next().ok_or_else(|| Fault::damaged(format_args!("the Solo ID has no {what}")))
    };

    let givens = numbers(part("givens")?, size, "givens")?;
    let givens: Vec<u8> = givens.iter().map(|&n| n.try_into().unwrap_or(u8::MAX)).collect();
    let givens = Grid::from_values(givens).map_err(Fault::damaged)?;
    let mut layout = Rules::builder(variant);
    if variant.has(RuleKind::Jigsaw) {
        let mut map = vec![0; size * size];
        for (number, cells) in blocks(part("regions")?, size, "regions")?.iter().enumerate() {
            cells.iter().for_each(|&index| map[index] = number.min(size) as u8);
        }
        layout = layout.regions(map);
    }
    if variant.has(RuleKind::Killer) {
        let cages = blocks(part("cages")?, size, "cages")?;
        let sums = numbers(part("sums")?, size, "sums")?;
        for cage in cages {
            layout = layout.cage(cage_with_sum(&cage, &sums, size)?);
        }
    }
    if parts.any(|part| !part.is_empty()) {
        return Err(Fault::damaged(format_args!(
            "the Solo ID has more parts than a {parameters} puzzle needs"
        )));
    }
    Ok(Puzzle::new(layout.build()?, givens)?)
}

fn variant(parameters: &str) -> Result<Variant, Fault> {
    let (first, rest) = leading_number(parameters)
        .ok_or_else(|| Fault::damaged("a Solo ID starts with a size, such as 3x3"))?;
    let (second, mut flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((second, flags)) => (Some(second), flags),
        None => (None, rest),
    };
    let mut variant = if flags.contains('j') {
        Variant::jigsaw(first.saturating_mul(second.unwrap_or(1)))?
    } else {
        Variant::boxed(BoxShape::new(first, second.unwrap_or(first))?)
    };
    // Symmetry and difficulty only say how the puzzle was made.
    const IDLE: &[&str] =
        &["j", "a", "r2", "r4", "m2", "m4", "m8", "md2", "md4", "dt", "db", "di", "da", "de", "du"];
    while !flags.is_empty() {
        flags = if let Some(rest) = flags.strip_prefix('x') {
            variant = variant.with(RuleKind::Diagonal)?;
            rest
        } else if let Some(rest) = flags.strip_prefix('k') {
            variant = variant.with(RuleKind::Killer)?;
            rest
        } else {
            IDLE.iter().find_map(|flag| flags.strip_prefix(flag)).ok_or_else(|| {
                Fault::unsupported(format_args!("{:?} is not a known Solo rule", excerpt(flags)))
            })?
        };
    }
    Ok(variant)
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A number for each cell: a letter is a run of zeros, and `_` parts two numbers.
fn numbers(mut text: &str, size: usize, what: &str) -> Result<Vec<usize>, Fault> {
    let (mut values, cells) = (Vec::new(), size * size);
    while let Some(symbol) = text.chars().next().filter(|_| values.len() <= cells) {
        if let Some((number, rest)) = leading_number(text) {
            values.push(number);
            text = rest;
            continue;
        }
        match symbol {
            '_' => {}
            'a'..='z' => values.resize(values.len() + run_length(symbol), 0),
            _ => return Err(stray(symbol, what)),
        }
        text = &text[1..];
    }
    if values.len() != cells {
        let amount = if values.len() < cells { "only" } else { "at least" };
        return Err(Fault::damaged(format_args!(
            "the Solo ID's {what} cover {amount} {} cells, and the grid has {cells}",
            values.len()
        )));
    }
    Ok(values)
}

fn run_length(letter: char) -> usize {
    letter as usize - 'a' as usize + 1
}

fn letter(run: usize) -> char {
    char::from(b'a' + run as u8 - 1)
}

fn stray(symbol: char, what: &str) -> Fault {
    Fault::damaged(format_args!("{symbol:?} does not belong in a Solo ID's {what}"))
}

/// The cells on either side of each inner edge: along the rows, and then down the columns.
fn edges(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let places = move || (0..size).flat_map(move |line| (1..size).map(move |step| (line, step)));
    let along = places().map(move |(row, column)| (row * size + column - 1, row * size + column));
    let down = places().map(move |(column, row)| ((row - 1) * size + column, row * size + column));
    along.chain(down)
}

/// The groups of cells that walls enclose. Each symbol is a run of open edges and then a wall, and
/// one last wall closes the list.
fn blocks(text: &str, size: usize, what: &str) -> Result<Vec<Vec<usize>>, Fault> {
    let (mut open, expected) = (Vec::new(), 2 * size * (size - 1) + 1);
    for symbol in text.chars().take(expected + 1) {
        match symbol {
            '_' => open.push(false),
            'a'..='y' => open.extend((0..run_length(symbol)).map(|_| true).chain([false])),
            'z' => open.extend([true; OPEN_RUN]),
            _ => return Err(stray(symbol, what)),
        }
    }
    if open.len() != expected {
        return Err(Fault::damaged(format_args!(
            "the walls of the Solo ID's {what} do not fit a {size}×{size} grid"
        )));
    }
    let mut block_of: Vec<usize> = (0..size * size).collect();
    for ((a, b), _) in edges(size).zip(open).filter(|&(_, open)| open) {
        let (kept, merged) = (block_of[a], block_of[b]);
        block_of.iter_mut().filter(|block| **block == merged).for_each(|block| *block = kept);
    }
    let mut blocks = vec![Vec::new(); size * size];
    block_of.iter().enumerate().for_each(|(index, &block)| blocks[block].push(index));
    blocks.retain(|cells| !cells.is_empty());
    blocks.sort_unstable();
    Ok(blocks)
}

fn cage_with_sum(cage: &[usize], sums: &[usize], size: usize) -> Result<Cage, Fault> {
    let stated: Vec<usize> = cage.iter().map(|&index| sums[index]).filter(|&sum| sum > 0).collect();
    let cells = cage.iter().map(|&index| Cell::from_index(index, size));
    match stated[..] {
        [sum] => Ok(Cage::new(cells, CageTarget::Sum(sum.try_into().unwrap_or(u32::MAX)))),
        _ => Err(Fault::damaged(format_args!(
            "the cage at {} has {} sums",
            Cell::from_index(cage[0], size),
            stated.len()
        ))),
    }
}

/// The ID of `puzzle`, or `None` if Solo does not have its rules.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let (variant, rules, size) = (puzzle.variant(), puzzle.rules(), puzzle.size());
    if variant.has_grids() {
        return None;
    }
    let mut id = match variant.box_shape() {
        Some(shape) => format!("{}x{}", shape.rows(), shape.columns()),
        None => format!("{size}j"),
    };
    id.extend(variant.has(RuleKind::Diagonal).then_some('x'));
    id.extend(variant.has(RuleKind::Killer).then_some('k'));
    id.push(':');
    write_numbers(&mut id, puzzle.givens().values().iter().map(|&value| value.into()));
    if variant.has(RuleKind::Jigsaw) {
        write_walls(&mut id, rules.regions(), size);
    }
    if variant.has(RuleKind::Killer) {
        let (mut cage_of, mut sums) = (vec![None; size * size], vec![0; size * size]);
        for (number, cage) in rules.cages().iter().enumerate() {
            cage.cells().iter().for_each(|cell| cage_of[cell.index(size)] = Some(number));
            sums[cage.cells()[0].index(size)] = cage.target().value();
        }
        write_walls(&mut id, &cage_of, size);
        id.push(',');
        write_numbers(&mut id, sums.into_iter());
    }
    // Any other rule is lost on the way, and so are cages that overlap, leave gaps or are in pieces.
    parse(&id).is_ok_and(|read| read == *puzzle).then_some(id)
}

fn write_numbers(id: &mut String, values: impl Iterator<Item = u64>) {
    let values: Vec<u64> = values.collect();
    for run in values.chunk_by(|&a, &b| (a == 0) == (b == 0)) {
        if run[0] == 0 {
            id.extend(run.chunks(LONGEST_BLANKS).map(|blanks| letter(blanks.len())));
        } else {
            *id += &run.iter().map(u64::to_string).collect::<Vec<_>>().join("_");
        }
    }
}

fn write_walls<T: PartialEq>(id: &mut String, block_of: &[T], size: usize) {
    id.push(',');
    let open: Vec<bool> = edges(size).map(|(a, b)| block_of[a] == block_of[b]).collect();
    for run in open.split(|&open| !open) {
        id.extend((0..run.len() / OPEN_RUN).map(|_| 'z'));
        id.push(if run.len() % OPEN_RUN == 0 { '_' } else { letter(run.len() % OPEN_RUN) });
    }
}
