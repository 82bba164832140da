//! The procedure: take the one preferred step of the first technique that has any, and start again.

use super::aligned::Aligned;
use super::board::{Board, Change, Step};
use super::chains::{Chains, Kind};
use super::locks::Pattern;
use super::{bug, direct, loops, wings};
use crate::solve::{Meter, Stopped};

/// The rating of a position in which no technique applies.
const UNSOLVED: u8 = 200;

#[derive(Clone, Copy)]
enum Technique {
    /// One whose steps have ratings of their own.
    Rated(fn(&Board) -> Option<Step>),
    DirectHidden(usize),
    Lock(Pattern),
    Wing(usize),
    AlignedPair,
    AlignedTriple,
    Chain(Kind),
}

/// The techniques in the order tried, each with its least rating in tenths.
const LADDER: [(u8, Technique); 31] = {
    use Technique::*;
    [
        (10, Rated(direct::last_cell)),
        (12, Rated(direct::hidden_single)),
        (17, Rated(direct::intersection)),
        (20, DirectHidden(2)),
        (23, Rated(direct::naked_single)),
        (25, DirectHidden(3)),
        (26, Lock(Pattern::Intersection)),
        (30, Lock(Pattern::Naked(2))),
        (32, Lock(Pattern::Fish(2))),
        (34, Lock(Pattern::Hidden(2))),
        (36, Lock(Pattern::Naked(3))),
        (38, Lock(Pattern::Fish(3))),
        (40, Lock(Pattern::Hidden(3))),
        (42, Wing(2)),
        (44, Wing(3)),
        (45, Rated(loops::unique_loop)),
        (50, Lock(Pattern::Naked(4))),
        (52, Lock(Pattern::Fish(4))),
        (54, Lock(Pattern::Hidden(4))),
        (56, Rated(bug::bug)),
        (62, AlignedPair),
        chain(Kind::Simple),
        (75, AlignedTriple),
        chain(Kind::Nishio),
        chain(Kind::Static),
        chain(Kind::Dynamic),
        chain(Kind::WithPatterns),
        chain(Kind::WithSimple),
        chain(Kind::WithStatic),
        chain(Kind::WithDynamic),
        chain(Kind::WithNested),
    ]
};

const fn chain(kind: Kind) -> (u8, Technique) {
    (kind.base(), Technique::Chain(kind))
}

/// ER, EP and ED in tenths, for `givens` that have one solution, or nothing as soon as ER is known
/// to be above the `ceiling`.
pub(super) fn climb(
    givens: &[u8],
    ceiling: u8,
    meter: &mut Meter,
) -> Result<Option<[u8; 3]>, Stopped> {
    let mut board = Board::new(givens);
    let mut climber =
        Climber { pairs: Aligned::new(2), triples: Aligned::new(3), chains: None, ceiling };
    let (mut greatest, mut pearl, mut diamond) = (0, None, None);
    while board.cells() != &[0; 81] {
        let step = climber.next_step(&board, meter)?;
        greatest = greatest.max(step.as_ref().map_or(UNSOLVED, |step| step.rating));
        if greatest > ceiling {
            return Ok(None);
        }
        diamond.get_or_insert(greatest);
        match step.map(|step| step.change) {
            None => break,
            Some(Change::Remove(victims)) => victims.into_iter().for_each(|at| board.remove(at)),
            Some(Change::Place(candidate)) => {
                board.place(candidate);
                pearl.get_or_insert(greatest);
            }
        }
        if pearl.is_some() {
            direct::place_singles(&mut board, greatest);
        }
    }
    Ok(Some([greatest, pearl.unwrap_or(greatest), diamond.unwrap_or(greatest)]))
}

/// The techniques that remember something from one position to the next.
struct Climber {
    pairs: Aligned,
    triples: Aligned,
    chains: Option<Box<Chains>>,
    ceiling: u8,
}

impl Climber {
    fn next_step(&mut self, board: &Board, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        for &(rating, technique) in LADDER.iter().take_while(|(least, _)| *least <= self.ceiling) {
            let step = match technique {
                Technique::Rated(find) => find(board),
                Technique::DirectHidden(size) => direct::hidden_set(board, size, rating),
                Technique::Lock(pattern) => pattern.step(board, rating),
                Technique::Wing(pivot_size) => wings::wing(board, pivot_size, rating),
                Technique::AlignedPair => self.pairs.step(board, rating),
                Technique::AlignedTriple => self.triples.step(board, rating),
                Technique::Chain(kind) => {
                    self.chains.get_or_insert_default().best(board, kind, meter)?
                }
            };
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }
}
