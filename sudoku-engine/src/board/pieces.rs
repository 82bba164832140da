//! Rules taken apart. Without any one piece, they have all the solutions that they had.

use super::{Cell, RuleKind, Rules, RulesBuilder};

/// A rule that is in force or not as a whole, or a place in one of a layout's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RulesPiece {
    Whole(RuleKind),
    House(usize),
    Cage(usize),
    Limit(usize),
    Clue(usize),
}

impl Rules {
    /// All but the rows, columns and boxes or regions.
    pub(crate) fn pieces(&self) -> Vec<RulesPiece> {
        use RuleKind::{ColourGroups, Consecutive, Diagonal, MagicSquare, Windows};
        let layout = self.layout();
        let whole = [Diagonal, Windows, ColourGroups, Consecutive, MagicSquare].into_iter();
        (whole.filter(|&rule| layout.variant.has(rule)).map(RulesPiece::Whole))
            .chain((0..layout.houses.len()).map(RulesPiece::House))
            .chain((0..layout.cages.len()).map(RulesPiece::Cage))
            .chain((0..layout.limits.len()).map(RulesPiece::Limit))
            .chain((0..layout.clues.len()).map(RulesPiece::Clue))
            .collect()
    }

    /// A piece's rule, and the cells that it names.
    pub(crate) fn describe(&self, piece: RulesPiece) -> (RuleKind, Vec<Cell>) {
        let layout = self.layout();
        match piece {
            RulesPiece::Whole(rule) => (rule, Vec::new()),
            RulesPiece::House(at) => (RuleKind::ExtraHouses, layout.houses[at].clone()),
            RulesPiece::Cage(at) => {
                (layout.cages[at].target().rule(), layout.cages[at].cells().into())
            }
            RulesPiece::Limit(at) => (layout.limits[at].1.rule(), vec![layout.limits[at].0]),
            RulesPiece::Clue(at) => {
                (layout.clues[at].rule, layout.clues[at].listed_cells().collect())
            }
        }
    }

    pub(crate) fn with_only(&self, pieces: &[RulesPiece]) -> Self {
        let layout = self.layout();
        let mut kept = RulesBuilder::new(layout.variant.bare());
        kept.regions.clone_from(&layout.regions);
        for &piece in pieces {
            match piece {
                RulesPiece::Whole(rule) => {
                    kept.variant = kept.variant.with(rule).expect("it had this rule");
                    match rule {
                        RuleKind::Consecutive => kept.marks.clone_from(&layout.marks),
                        RuleKind::MagicSquare => kept.magic_square = layout.magic_square,
                        _ => {}
                    }
                }
                RulesPiece::House(at) => kept.houses.push(layout.houses[at].clone()),
                RulesPiece::Cage(at) => kept.cages.push(layout.cages[at].clone()),
                RulesPiece::Limit(at) => kept.limits.push(layout.limits[at]),
                RulesPiece::Clue(at) => kept.clues.push(layout.clues[at].clone()),
            }
        }
        kept.build().expect("each piece was checked on its own")
    }
}
