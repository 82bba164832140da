//! The reasons that the techniques for clues give.

use super::bounds::Rise;
use super::pieces::Piece;
use super::ways::Ways;
use super::{Marks, Scene};
use crate::board::relation::{Part, largest, smallest};
use crate::board::{Digit, DigitSet};
use crate::logic::Candidate;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, Message, Value, and, message, or};

/// More ways than this, or more digits in all of them, are not listed.
const MOST_WAYS: usize = 8;
const MOST_DIGITS_LISTED: usize = 30;
const GUESSES_TO_LIST: u64 = 1000;

impl Scene<'_> {
    fn statement(&self, clue: usize) -> Message {
        self.rules.clues()[clue].words()
    }

    fn each(&self, (cell, digits): Marks) -> impl Iterator<Item = Candidate> {
        DigitSet::from_bits(digits)
            .iter()
            .map(move |digit| Candidate { cell: self.cell(cell), digit })
    }

    fn named(&self, cells: &[u16]) -> impl Iterator<Item = crate::board::Cell> {
        cells.iter().map(|&cell| self.cell(cell))
    }

    fn reason(&self, words: Message, piece: &Piece) -> Reason {
        let reason = Reason::new(words).clues(&piece.clues).at(self.named(&piece.cells));
        piece.house.into_iter().fold(reason, Reason::house)
    }

    fn reason_of_part(
        &self,
        part: &Part,
        cells: &[u16],
        words: impl FnOnce(Message) -> Message,
    ) -> Reason {
        let clue = part.clue.unwrap_or_default();
        Reason::new(words(self.statement(clue))).clues(&[clue]).at(self.named(cells))
    }

    /// What a piece asks, as a sentence with no full stop.
    fn opening(&self, piece: &Piece) -> Message {
        let clues = Join::Clauses.of(piece.clues.iter().map(|&clue| self.statement(clue)));
        let cages = piece.relations.iter().filter_map(|relation| self.cage_of(&relation.cells));
        let cages: Vec<Message> =
            cages.filter(|_| piece.house.is_some()).map(|cell| message!("cage", cell)).collect();
        match piece.house {
            None => message!("clues-say", clues),
            Some(house) if cages.is_empty() => message!("clues-and-house", clues, house),
            Some(house) => message!("clues-cages-and-house", clues, house, cages = and(cages)),
        }
    }

    /// The first cell of a cage that has just these cells.
    fn cage_of(&self, cells: &[u16]) -> Option<crate::board::Cell> {
        let cage = self
            .rules
            .cages()
            .iter()
            .find(|cage| self.named(cells).eq(cage.cells().iter().copied()))?;
        Some(cage.cells()[0])
    }
}

pub(super) fn remainder(scene: &Scene, piece: &Piece, (cell, kept): Marks) -> Reason {
    let filled = piece.cells.iter().filter(|&&other| other != cell);
    let held = filled.flat_map(|&other| scene.each((other, scene.candidates.get(other))));
    let held: Vec<Message> =
        held.map(|Candidate { cell, digit }| message!("digit-in-cell", digit, cell)).collect();
    let (opening, digits) = (scene.opening(piece), or(DigitSet::from_bits(kept)));
    let named = scene.cell(cell);
    let words = match held.len() {
        _ if kept == 0 => message!("clue-impossible", opening),
        0 => message!("clue_remainder-alone", opening, cell = named, digits),
        1..=5 => message!("clue_remainder", opening, cell = named, digits, held = and(held)),
        _ => message!("clue_remainder-many", opening, cell = named, digits),
    };
    scene.reason(words, piece).colour_each(scene.each((cell, kept)).collect())
}

pub(super) fn misfits(scene: &mut Scene, piece: &Piece, gone: &[Marks]) -> Reason {
    let mut ways = Ways::new(scene, piece, GUESSES_TO_LIST);
    let count = ways.seek(&[], MOST_WAYS + 1).unwrap_or(usize::MAX);
    let (open, found) = (ways.open, ways.found);
    let digit = |&bit: &u32| Digit::from_index(bit.trailing_zeros() as usize);
    let mut listed: Vec<Vec<Digit>> =
        found.chunks(open.len()).map(|way| way.iter().map(digit).collect()).collect();
    listed.order();

    let opening = scene.opening(piece);
    let kept = gone.iter().map(|&(cell, digits)| (cell, scene.candidates.get(cell) & !digits));
    let words = if count == 0 {
        message!("clue-impossible", opening)
    } else if count <= MOST_WAYS && found.len() <= MOST_DIGITS_LISTED {
        let way =
            |way: &Vec<Digit>| message!("clue-way", digits = Join::Commas.of(way.iter().copied()));
        message!(
            "clue-ways",
            opening,
            cells = and(scene.named(&open)),
            ways = or(listed.iter().map(way))
        )
    } else {
        listed.clear();
        let left = |(cell, digits)| {
            message!(
                "digits-in-cell",
                digits = or(DigitSet::from_bits(digits)),
                cell = scene.cell(cell)
            )
        };
        message!("clue-leaves", opening, left = Join::Clauses.of(kept.clone().map(left)))
    };
    let kept = kept.flat_map(|marks| scene.each(marks)).collect();
    scene.reason(words, piece).combinations(listed).colour_each(kept)
}

pub(super) fn lock(scene: &Scene, piece: &Piece, gone: &[Marks], places: &[u16]) -> Reason {
    let (bit, opening) = (gone[0].1, scene.opening(piece));
    let digit = Digit::from_index(bit.trailing_zeros() as usize);
    let targets = and(gone.iter().map(|&(cell, _)| scene.cell(cell)));
    let words = message!("clue_lock", opening, digit, cells = or(scene.named(places)), targets);
    scene
        .reason(words, piece)
        .colour_each(places.iter().flat_map(|&cell| scene.each((cell, bit))).collect())
}

pub(super) fn narrowed(scene: &Scene, part: &Part) -> Reason {
    scene.reason_of_part(part, &part.relation.cells, |clue| message!("long_clue", clue))
}

pub(super) fn rise(
    scene: &Scene,
    part: &Part,
    &Rise { place, source, extreme, bound }: &Rise,
) -> Reason {
    let cells = &part.relation.cells;
    let rule = scene.rules.clues()[part.clue.unwrap_or_default()].rule.name();
    let (cell, other, steps) =
        (scene.cell(cells[place]), scene.cell(cells[source]), place.abs_diff(source));
    let (top, extreme, bound) =
        (scene.rules.frame().top(), Value::from(extreme), Value::from(bound.max(0)));
    let digits = scene.candidates.get(cells[source]);
    let words = match source < place {
        true if source == 0 && smallest(digits) == 1 => {
            message!("rise-from-start", cell, rule, place = place + 1, bound)
        }
        true => message!("rise-from-below", cell, rule, steps, other, extreme, bound),
        false if source + 1 == cells.len() && largest(digits) == top => {
            message!("rise-to-end", cell, rule, steps, bound)
        }
        false => message!("rise-from-above", cell, rule, steps, other, extreme, bound),
    };
    scene.reason_of_part(part, &cells[place.min(source)..=place.max(source)], |_| words)
}

pub(super) fn sum_bounds(scene: &Scene, part: &Part, cell: u16, [least, most]: [i32; 2]) -> Reason {
    let digits = scene.candidates.get(cell);
    let (cell, is_raised, is_lowered) =
        (scene.cell(cell), least > smallest(digits), most < largest(digits));
    scene.reason_of_part(part, &part.relation.cells, |clue| match (is_raised, is_lowered) {
        (true, false) => message!("clue_bounds-least", clue, cell, least),
        (false, _) => message!("clue_bounds-most", clue, cell, most),
        (true, true) => message!("clue_bounds-between", clue, cell, least, most),
    })
}
