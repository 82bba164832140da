//! What the engine's inner loops ask of the rules. Here a cell is its place in reading order.

use std::ops::Range;

use super::{
    Cell, DigitSet, Frame, House, HouseKind, Leftover, Lines, Relations, RuleKind, Rules,
    RulesError, leftover,
};

impl Rules {
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.cells.len()
    }

    /// How many cells are not holes.
    pub(crate) fn live_count(&self) -> usize {
        self.cell_count() - self.0.holes.len()
    }

    #[inline]
    pub(crate) fn is_hole_at(&self, index: usize) -> bool {
        self.0.region_of_cell[index] == Self::HOLE
    }

    /// The rows and columns of each grid.
    #[inline]
    pub(crate) fn lines(&self) -> &[Lines] {
        &self.0.lines
    }

    /// The boxes or regions, as places in [`Rules::houses`]. All before them are lines.
    pub(crate) fn boxes(&self) -> Range<usize> {
        let up_to = |last: HouseKind| self.houses().partition_point(|it| it.kind() <= last);
        up_to(HouseKind::Column)..up_to(HouseKind::Region)
    }

    /// The stated houses, then the implied ones.
    #[inline]
    pub(crate) fn all_houses(&self) -> &[House] {
        &self.0.houses
    }

    #[inline]
    pub(crate) fn allowed_at(&self, index: usize) -> DigitSet {
        self.0.cells[index].allowed
    }

    #[inline]
    pub(crate) fn peers_at(&self, index: usize) -> &[u16] {
        &self.0.cells[index].peer_indices
    }

    /// Places in [`Rules::all_houses`], ascending.
    #[inline]
    pub(crate) fn houses_at(&self, index: usize) -> &[u16] {
        &self.0.cells[index].houses
    }

    /// Places in [`Rules::cages`], ascending.
    #[inline]
    pub(crate) fn cages_at(&self, index: usize) -> &[u16] {
        self.0.cages_of_cell.get(index)
    }

    /// Whether one of its stated houses is there only for a clue.
    pub(crate) fn is_house_of_clue(&self, house: &House) -> bool {
        match house.kind() {
            HouseKind::Extra => house.number() >= self.layout().houses.len(),
            HouseKind::Diagonal => !self.variant().has(RuleKind::Diagonal),
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn frame(&self) -> Frame<'_> {
        Frame::new(&self.0.layout.variant, self.regions())
    }

    /// Every rule but those that only make peers or limits.
    pub(crate) fn relations(&self) -> &Relations {
        self.0.relations.get_or_init(|| Relations::new(self).expect("only clues can be too many"))
    }

    /// Lowers the clues, which is the last check of them.
    pub(super) fn with_relations(self) -> Result<Self, RulesError> {
        if !self.clues().is_empty() {
            let relations = Relations::new(&self)?;
            self.0.relations.get_or_init(|| relations);
        }
        Ok(self)
    }

    /// The sums that follow from the cages.
    pub(crate) fn leftovers(&self) -> &[Leftover] {
        self.0.leftovers.get_or_init(|| leftover::derive(self))
    }

    pub(crate) fn is_marked(&self, a: Cell, b: Cell) -> bool {
        self.consecutive_marks().binary_search(&(a.min(b), a.max(b))).is_ok()
    }

    /// Whether houses and limits are all the rules, so that dancing links can solve it.
    pub(crate) fn is_exact_cover(&self) -> bool {
        use RuleKind::*;
        let exact =
            [Jigsaw, Diagonal, Windows, ColourGroups, ExtraHouses, OddEven, PencilMarks, Segments];
        self.variant().on_one_grid().has_only(&exact)
    }
}
