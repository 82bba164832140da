//! Colouring: a chain of one digit's conjugate pairs splits its cells into two colours, and the
//! digit is in all the cells of one colour and none of the other.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::sorting::Sorting;
use crate::words::{Join, Message, and, message};

pub(super) fn simple<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for digit in board.digits() {
        for chain in Chain::all(board, digit) {
            // The wrap: a colour that sees itself is false.
            for (colour, seeing) in chain.colours.into_iter().zip(chain.seeing) {
                let clashing = colour & seeing;
                if let Some(cell) = clashing.first() {
                    finds.remove(board, digit, colour, || {
                        let twin = (clashing & board.geometry.peers(cell)).first().unwrap_or(cell);
                        let words = message!(
                            "colouring-wrap",
                            choice = chain.choice(board),
                            cells = and(board.named(G::Set::of([cell, twin]))),
                            house = board.shared_group(cell, twin),
                        );
                        chain.draw(board, Reason::new(words))
                    })?;
                }
            }
            // The trap: a cell that sees both colours is false.
            let trapped = chain.seeing[0] & chain.seeing[1] & !chain.cells();
            finds.remove(board, digit, trapped, || {
                let (choice, targets) = (chain.choice(board), board.targets(trapped, digit));
                chain.draw(board, Reason::new(message!("colouring-trap", choice, targets)))
            })?;
        }
    }
    DONE
}

pub(super) fn multi<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for digit in board.digits() {
        let chains = Chain::all(board, digit);
        for (number, a) in chains.iter().enumerate() {
            for b in &chains[number + 1..] {
                two_chains(board, finds, a, b)?;
            }
        }
    }
    DONE
}

fn two_chains<G: Geometry>(
    board: &Board<G>,
    finds: &mut Finds<G>,
    a: &Chain<G>,
    b: &Chain<G>,
) -> Flow {
    // A side of each chain, such that those two colours see each other.
    let sees = |&(i, j): &(usize, usize)| a.colours[i].meets(b.seeing[j]);
    let sighting = |(i, j): (usize, usize)| {
        let from = (a.colours[i] & b.seeing[j]).first()?;
        let to = (b.colours[j] & board.geometry.peers(from)).first()?;
        Some([from, to].map(|cell| board.candidate(cell, a.digit)))
    };
    let sight = |sides| {
        sighting(sides).map(|[from, to]| message!("sees", cell = from.cell, other = to.cell))
    };
    let reason = |sides: &[(usize, usize)], ending: Vec<Message>| {
        let (first, second, ending) = (a.choice(board), b.choice(board), Join::Clauses.of(ending));
        let words = message!("multi_colouring", first, second, ending);
        let drawn = b.draw(board, a.draw(board, Reason::new(words)));
        let sightings = sides.iter().copied().filter_map(sighting);
        sightings.fold(drawn, |reason, [from, to]| reason.link(from, to, false))
    };

    for side in 0..2 {
        let against_both =
            [(a.colours[side], [(side, 0), (side, 1)]), (b.colours[side], [(0, side), (1, side)])];
        for (colour, sides) in against_both.into_iter().filter(|(_, sides)| sides.iter().all(sees))
        {
            finds.remove(board, a.digit, colour, || {
                let (sights, cells) =
                    (and(sides.into_iter().filter_map(sight)), and(board.named(colour)));
                reason(&sides, vec![message!("multi_colouring-wrap", sights, cells)])
            })?;
        }
    }
    let trapped =
        |&(i, j): &(usize, usize)| a.seeing[1 - i] & b.seeing[1 - j] & board.places(a.digit);
    let sides = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    let useful = sides.filter(|sides| sees(sides) && !trapped(sides).is_empty());
    let targets = useful.clone().fold(G::Set::EMPTY, |all, sides| all | trapped(&sides));
    finds.remove(board, a.digit, targets, || {
        let sides: Vec<_> = useful.collect();
        let trap = |&(i, j): &(usize, usize)| {
            Some(message!(
                "multi_colouring-trap",
                sight = sight((i, j))?,
                digit = a.digit,
                first = and(board.named(a.colours[1 - i])),
                second = and(board.named(b.colours[1 - j])),
                targets = and(board.named(trapped(&(i, j)))),
            ))
        };
        reason(&sides, sides.iter().filter_map(trap).collect())
    })
}

/// Cells joined by conjugate pairs.
struct Chain<G: Geometry> {
    digit: Digit,
    colours: [G::Set; 2],
    /// The cells that see each colour.
    seeing: [G::Set; 2],
}

impl<G: Geometry> Chain<G> {
    fn all(board: &Board<G>, digit: Digit) -> Vec<Self> {
        let mut pairs: Vec<G::Set> =
            board.conjugate_pairs(digit).map(|(_, ends)| G::Set::of(ends)).collect();
        let mut chains = Vec::new();
        while let Some(start) = pairs.first().and_then(|pair| pair.first()) {
            let mut colours = [G::Set::only(start), G::Set::EMPTY];
            let mut before = 0;
            while before != pairs.len() {
                before = pairs.len();
                pairs.retain(|&pair| {
                    let side = colours.iter().position(|colour| colour.meets(pair));
                    if let Some(side) = side {
                        colours[1 - side] |= pair & !colours[side];
                    }
                    side.is_none()
                });
            }
            let seeing = colours.map(|colour| board.geometry.seeing_any(colour));
            chains.push(Self { digit, colours, seeing });
        }
        chains
    }

    fn cells(&self) -> G::Set {
        self.colours[0] | self.colours[1]
    }

    /// `either r1c1 and r5c2 are 4, or else r1c2 is`.
    fn choice(&self, board: &Board<G>) -> Message {
        let [first, second] = self.colours.map(|colour| and(board.named(colour)));
        message!("colouring-choice", digit = self.digit, first, second)
    }

    /// Adds its two colours and its links to `reason`.
    fn draw(&self, board: &Board<G>, reason: Reason) -> Reason {
        let mut pairs: Vec<[usize; 2]> = (board.conjugate_pairs(self.digit).map(|(_, ends)| ends))
            .filter(|ends| self.cells().has(ends[0]))
            .collect();
        pairs.order();
        pairs.dedup();
        let coloured = (self.colours.iter())
            .fold(reason, |reason, &colour| reason.colour(board, colour, self.digit));
        pairs.into_iter().fold(coloured, |reason, ends| {
            let [from, to] = ends.map(|cell| board.candidate(cell, self.digit));
            reason.link(from, to, true)
        })
    }
}
