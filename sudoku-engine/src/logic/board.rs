//! The working form of a position: candidates by cell and by digit, kept in step.

use super::Candidate;
use super::geometry::Geometry;
use super::mask::Mask;
use crate::board::{Cell, Digit, DigitSet, Digits, MAX_SIZE, Rules};

/// A cell is its place in reading order. A filled cell has no candidates.
pub(super) struct Board<'a, G: Geometry> {
    pub(super) geometry: &'a G,
    pub(super) rules: &'a Rules,
    /// Whether the puzzle has one solution, and rules under which some techniques can rely on that.
    pub(super) unique: bool,
    /// The cells that were empty when it was known to have one solution.
    pub(super) blanks: G::Set,
    /// For each clue, whether to go without it. By default it is empty, and all are used.
    pub(super) dormant: &'a [bool],
    values: Vec<u8>,
    marks: Vec<DigitSet>,
    places: [G::Set; MAX_SIZE],
    open: G::Set,
}

impl<G: Geometry> Clone for Board<'_, G> {
    fn clone(&self) -> Self {
        Self { values: self.values.clone(), marks: self.marks.clone(), ..*self }
    }
}

impl<'a, G: Geometry> Board<'a, G> {
    /// The board with these values, 0 for a blank, and every candidate that they and the limits
    /// leave. It does not check that the values agree with each other.
    pub(super) fn new(geometry: &'a G, rules: &'a Rules, values: &[u8]) -> Self {
        let size = geometry.size();
        let mut seen = [G::Set::EMPTY; MAX_SIZE];
        let mut open = G::Set::EMPTY;
        for (cell, &value) in values.iter().enumerate() {
            match Digit::new(value) {
                Some(digit) => seen[digit.index()] |= geometry.peers(cell),
                None => open |= G::Set::only(cell),
            }
        }
        open &= geometry.live();
        for &(cell, limit) in rules.limits() {
            for digit in DigitSet::full(size) - limit.allowed(size) {
                seen[digit.index()] |= G::Set::only(cell.index(geometry.side()));
            }
        }
        let mut marks = vec![DigitSet::EMPTY; values.len()];
        let mut places = [G::Set::EMPTY; MAX_SIZE];
        for digit in DigitSet::full(size) {
            places[digit.index()] = open & !seen[digit.index()];
            places[digit.index()].cells().for_each(|cell| marks[cell].insert(digit));
        }
        Self {
            geometry,
            rules,
            unique: false,
            blanks: open,
            dormant: &[],
            values: values.to_vec(),
            marks,
            places,
            open,
        }
    }

    /// The same position on another geometry of its rules.
    pub(super) fn moved_to<'b, To: Geometry>(
        &self,
        geometry: &'b To,
        rules: &'b Rules,
    ) -> Board<'b, To> {
        let mut moved = Board::new(geometry, rules, &self.values);
        moved.restrict(&self.marks);
        Board { unique: self.unique, blanks: To::Set::of(self.blanks.cells()), ..moved }
    }

    /// Keeps only the candidates that `marks` has too.
    pub(super) fn restrict(&mut self, marks: &[DigitSet]) {
        for cell in self.open.cells() {
            for digit in self.marks[cell] - marks[cell] {
                self.remove(digit, G::Set::only(cell));
            }
        }
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.geometry.size()
    }

    #[inline]
    pub(super) fn side(&self) -> usize {
        self.geometry.side()
    }

    /// Every digit of the grid.
    #[inline]
    pub(super) fn digits(&self) -> Digits {
        DigitSet::full(self.size()).iter()
    }

    #[inline]
    pub(super) fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in `cell`, if it is filled.
    #[inline]
    pub(super) fn value(&self, cell: usize) -> Option<Digit> {
        Digit::new(self.values[cell])
    }

    /// The cells that are filled with `digit`.
    pub(super) fn holders(&self, digit: Digit) -> G::Set {
        let holds = |&(_, &value): &(usize, &u8)| value == digit.get();
        G::Set::of(self.values.iter().enumerate().filter(holds).map(|(cell, _)| cell))
    }

    /// The candidates of `cell`.
    #[inline]
    pub(super) fn marks(&self, cell: usize) -> DigitSet {
        self.marks[cell]
    }

    pub(super) fn all_marks(&self) -> &[DigitSet] {
        &self.marks
    }

    /// The candidates of any of `cells`.
    #[inline]
    pub(super) fn marks_in(&self, cells: G::Set) -> DigitSet {
        cells.cells().fold(DigitSet::EMPTY, |marks, cell| marks | self.marks[cell])
    }

    /// The cells where `digit` is a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> G::Set {
        self.places[digit.index()]
    }

    /// The cells of `group` where `digit` is a candidate.
    #[inline]
    pub(super) fn places_in(&self, group: usize, digit: Digit) -> G::Set {
        self.places(digit) & self.geometry.groups()[group]
    }

    /// In a classic puzzle with one solution, the cells that have been filled since that was known.
    pub(super) fn deduced(&self) -> Option<u128> {
        let is_known = self.unique && self.rules.is_classic();
        is_known.then(|| u128::of((self.blanks & !self.open).cells()))
    }

    /// The cells that hold a digit.
    #[inline]
    pub(super) fn filled(&self) -> G::Set {
        self.geometry.live() & !self.open
    }

    /// The empty cells.
    #[inline]
    pub(super) fn open(&self) -> G::Set {
        self.open
    }

    /// The cells with exactly one candidate, exactly two, and exactly three.
    #[inline]
    pub(super) fn cells_by_count(&self) -> [G::Set; 3] {
        let [mut one, mut two, mut three, mut four] = [G::Set::EMPTY; 4];
        for &places in &self.places[..self.size()] {
            four |= three & places;
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        [one & !two, two & !three, three & !four]
    }

    /// The digits with exactly one place in `house`.
    #[inline]
    pub(super) fn lone_digits(&self, house: usize) -> DigitSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in self.geometry.members(house) {
            let marks = self.marks[usize::from(cell)];
            twice |= once & marks;
            once |= marks;
        }
        once - twice
    }

    /// The houses where `digit` has exactly two places, with those places.
    pub(super) fn conjugate_pairs(
        &self,
        digit: Digit,
    ) -> impl Iterator<Item = (usize, [usize; 2])> {
        let (houses, places) = (self.geometry.houses().iter(), self.places(digit));
        houses
            .enumerate()
            .filter_map(move |(house, &cells)| Some((house, (cells & places).pair()?)))
    }

    /// Fills `cell`, and returns the cells whose candidates changed. It does nothing unless `digit`
    /// is a candidate there, so a board that gets filled breaks no house.
    #[inline]
    pub(super) fn place(&mut self, cell: usize, digit: Digit) -> G::Set {
        if !self.marks[cell].contains(digit) {
            return G::Set::EMPTY;
        }
        for other in std::mem::take(&mut self.marks[cell]) {
            self.places[other.index()] = self.places(other).without(cell);
        }
        self.values[cell] = digit.get();
        self.open = self.open.without(cell);
        self.remove(digit, self.geometry.peers(cell)) | G::Set::only(cell)
    }

    /// Takes `digit` from `cells`, and returns those that had it.
    #[inline]
    pub(super) fn remove(&mut self, digit: Digit, cells: G::Set) -> G::Set {
        let hit = self.places(digit) & cells;
        self.places[digit.index()] &= !hit;
        hit.cells().for_each(|cell| self.marks[cell].remove(digit));
        hit
    }

    #[inline]
    pub(super) fn cell(&self, cell: usize) -> Cell {
        Cell::from_index(cell, self.side())
    }

    #[inline]
    pub(super) fn candidate(&self, cell: usize, digit: Digit) -> Candidate {
        Candidate { cell: self.cell(cell), digit }
    }

    /// The candidates of `digits` in `cells`.
    pub(super) fn candidates(&self, cells: G::Set, digits: DigitSet) -> Vec<Candidate> {
        let of_cell = |cell: usize| {
            (self.marks[cell] & digits).iter().map(move |digit| self.candidate(cell, digit))
        };
        cells.cells().flat_map(of_cell).collect()
    }
}
