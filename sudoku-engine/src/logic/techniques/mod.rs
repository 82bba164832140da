//! The techniques, one family to a file. Each reads a board and reports to a [`Finds`].

mod colouring;
mod combinations;
mod fish;
mod intersections;
mod singles;
mod subsets;
mod wings;

use super::board::Board;
use super::finds::{DONE, Finds, Flow};
use super::geometry::Geometry;
use super::{Technique, variant};

pub(super) fn find<G: Geometry>(
    technique: Technique,
    board: &Board<G>,
    finds: &mut Finds<G>,
) -> Flow {
    use Technique::*;
    match technique {
        HiddenSingle => singles::hidden(board, finds),
        NakedSingle => singles::naked(board, finds),
        Pointing => intersections::pointing(board, finds),
        Claiming => intersections::claiming(board, finds),
        NakedPair => subsets::naked(board, finds, 2),
        NakedTriple => subsets::naked(board, finds, 3),
        NakedQuad => subsets::naked(board, finds, 4),
        HiddenPair => subsets::hidden(board, finds, 2),
        HiddenTriple => subsets::hidden(board, finds, 3),
        HiddenQuad => subsets::hidden(board, finds, 4),
        XWing => fish::plain(board, finds, 2),
        Swordfish => fish::plain(board, finds, 3),
        Jellyfish => fish::plain(board, finds, 4),
        XyWing => wings::xy(board, finds),
        XyzWing => wings::xyz(board, finds),
        SimpleColouring => colouring::simple(board, finds),

        ImpliedHouse => variant::implied::find(board, finds),
        _ => DONE,
    }
}
