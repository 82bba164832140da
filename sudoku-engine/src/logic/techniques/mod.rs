//! The techniques, one family to a file. Each reads a board and reports to a [`Finds`].

mod almost_locked;
mod bug;
mod chains;
mod colouring;
mod combinations;
mod expert;
mod fish;
mod intersections;
mod last_resort;
mod rectangles;
mod remote_pairs;
mod single_digit;
mod singles;
mod subsets;
mod what_if;
mod wings;

use self::chains::Links;
use self::fish::Body;
use super::board::Board;
use super::finds::{Finds, Flow};
use super::geometry::Geometry;
use super::{Step, Technique, clues, variant};

impl<G: Geometry> Finds<G> {
    /// Looks for `technique`, unless the work has stopped, and says whether anything has been found.
    pub(super) fn search(&mut self, board: &Board<G>, technique: Technique) -> bool {
        if self.begin(technique).is_continue() {
            let _ = find(technique, board, self);
        }
        self.any()
    }

    /// The first step of the simplest allowed technique that has one.
    pub(super) fn first_step(&mut self, board: &Board<G>) -> Option<Step> {
        self.allowed().iter().find(|&technique| self.search(board, technique))?;
        self.take_step()
    }

    /// The first step of `technique`, if it has one.
    pub(super) fn step_by(&mut self, board: &Board<G>, technique: Technique) -> Option<Step> {
        self.search(board, technique);
        self.take_step()
    }
}

fn find<G: Geometry>(technique: Technique, board: &Board<G>, finds: &mut Finds<G>) -> Flow {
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

        CageRemainder => variant::cages::remainder(board, finds),
        CageCombination => variant::cages::combination(board, finds),
        CageLock => variant::cages::lock(board, finds),
        HouseSum => variant::house_sums::single(board, finds),
        HiddenCage => variant::house_sums::hidden_cage(board, finds, false),
        WideHiddenCage => variant::house_sums::hidden_cage(board, finds, true),
        ConsecutiveMark => variant::consecutive::mark(board, finds),
        ConsecutivePair => variant::consecutive::pair(board, finds),
        MagicLine => variant::magic::line(board, finds),
        MagicSquare => variant::magic::square(board, finds),
        ClueRemainder | ClueBounds | ClueCombination | ClueLock | CluePointing | WholeClue
        | ClueAndHouse | LongClue | ClueCluster => clues::find(technique, board, finds),
        ImpliedHouse => variant::implied::find(board, finds),

        // No puzzle up to Expert needs the rest, so a page downloads them only for one that does.
        #[cfg(feature = "small")]
        _ if crate::IS_SMALL => finds.leave_out(),
        FinnedXWing => fish::finned(board, finds, 2, Body::Whole),
        FinnedSwordfish => fish::finned(board, finds, 3, Body::Whole),
        FinnedJellyfish => fish::finned(board, finds, 4, Body::Whole),
        SashimiXWing => fish::finned(board, finds, 2, Body::Sashimi),
        SashimiSwordfish => fish::finned(board, finds, 3, Body::Sashimi),
        SashimiJellyfish => fish::finned(board, finds, 4, Body::Sashimi),
        Skyscraper => single_digit::skyscraper(board, finds),
        TwoStringKite => single_digit::kite(board, finds),
        EmptyRectangle => single_digit::empty_rectangle(board, finds),
        WWing => wings::w(board, finds),
        RemotePair => remote_pairs::find(board, finds),
        MultiColouring => colouring::multi(board, finds),
        UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
        | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => {
            rectangles::find(board, finds, technique)
        }
        BugPlusOne => bug::find(board, finds),
        XChain => chains::find(board, finds, Links::OneDigit),
        XyChain => chains::find(board, finds, Links::PairCells),
        AlternatingChain => chains::find(board, finds, Links::Any),
        AlsXz => almost_locked::xz(board, finds),
        Bug2
        | Bug3
        | Bug4
        | UniqueLoop
        | AvoidableRectangle1
        | AvoidableRectangle2
        | ContinuousLoop
        | DiscontinuousLoop
        | SueDeCoq
        | AlignedPair
        | GroupedChain
        | FrankenFish
        | AlsXyWing
        | DeathBlossom
        | AlsChain
        | AlignedTriple
        | SetChain
        | GroupedContinuousLoop
        | GroupedDiscontinuousLoop
        | CellForcingChain
        | HouseForcingChain
        | MutantFish
        | Template => expert::find(board, finds, technique),
        WhatIf => what_if::find(board, finds),
        Search => last_resort::find(board, finds),
    }
}
