//! Rounds of deduction on [`triads`](super::super::triads), one box after another.

use super::super::ALL_DIGITS;
use super::super::triads::{Block, Triads, in_permutations};
use super::super::vector::{Lanes, each, least, sum};
use super::place;

/// Passes between looks at the lanes. With fewer, looking costs more than the idle passes saved.
const PASSES: usize = 3;

/// How a round left each lane, as masks with a bit for each.
pub(super) struct Round {
    pub(super) dead: u32,
    pub(super) solved: u32,
    /// Neither of those, and the last pass changed nothing.
    pub(super) stuck: u32,
}

/// The triads of every box, by band and then by stack.
type Grid<V> = [[Triads<V>; 3]; 3];

/// Runs a round of deduction on the first 81 of `cells`.
#[inline(always)]
pub(super) fn round<V: Lanes>(cells: &mut [V; 88]) -> Round {
    let (zero, all) = (V::splat(0), V::splat(ALL_DIGITS));
    let mut triads = [[Triads { rows: [zero; 3], columns: [zero; 3] }; 3]; 3];
    for band in 0..3 {
        for stack in 0..3 {
            triads[band][stack] = Triads::open_in(&load_box(cells, band, stack));
        }
    }
    // Results are kept by box: the compiler does not vectorise the portable kernel's running totals.
    let (mut before, mut after, mut emptiest, mut digits) =
        ([zero; 9], [zero; 9], [zero; 9], [zero; 9]);
    for _ in 1..PASSES {
        for band in 0..3 {
            for stack in 0..3 {
                let block = narrow_box(cells, &permuted(&triads, band, stack), band, stack);
                before[3 * band + stack] = sum(&block);
                triads[band][stack] = Triads::open_in(&block);
            }
        }
    }

    for band in 0..3 {
        for stack in 0..3 {
            let open = permuted(&triads, band, stack);
            let block = narrow_box(cells, &open, band, stack);
            after[3 * band + stack] = sum(&block);
            emptiest[3 * band + stack] = least(&block);
            digits[3 * band + stack] = open.digits();
        }
    }
    let dead = least(&emptiest).equal_lanes(zero) | !least(&digits).equal_lanes(all);
    let still = sum(&after).equal_lanes(sum(&before)) & !dead;
    let one_of_each = sum(&after).equal_lanes(V::splat(9 * ALL_DIGITS));
    Round { dead, solved: still & one_of_each, stuck: still & !one_of_each }
}

/// What the rest of its band and stack leave of a box's triads. Each box sees what the boxes before
/// it found in the same pass.
#[inline(always)]
fn permuted<V: Lanes>(triads: &Grid<V>, band: usize, stack: usize) -> Triads<V> {
    const OTHERS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];
    let ([left, right], [upper, lower]) = (OTHERS[stack], OTHERS[band]);
    let Triads { rows, columns } = triads[band][stack];
    Triads {
        rows: in_permutations(rows, triads[band][left].rows, triads[band][right].rows),
        columns: in_permutations(
            columns,
            triads[upper][stack].columns,
            triads[lower][stack].columns,
        ),
    }
}

#[inline(always)]
fn narrow_box<V: Lanes>(
    cells: &mut [V; 88],
    open: &Triads<V>,
    band: usize,
    stack: usize,
) -> Block<V> {
    let block = open.narrow(&load_box(cells, band, stack));
    for at in 0..9 {
        cells[place(band, stack, at / 3, at % 3)] = block[at];
    }
    block
}

#[inline(always)]
pub(super) fn load_box<V: Lanes>(cells: &[V; 88], band: usize, stack: usize) -> Block<V> {
    each!(at in 9 => cells[place(band, stack, at / 3, at % 3)])
}
