//! Colouring: a chain of one digit's conjugate pairs splits its cells into two colours, and the
//! digit is in all the cells of one colour and none of the other.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::finds::{DONE, Finds, Flow};
use crate::logic::geometry::Geometry;
use crate::logic::mask::Mask;
use crate::logic::step::Reason;
use crate::logic::words::and;

pub(super) fn simple<G: Geometry>(board: &Board<G>, finds: &mut Finds<G>) -> Flow {
    for digit in board.digits() {
        for chain in Chain::all(board, digit) {
            let reason = |ending: &str| {
                let text = format!("Either {}{ending}", chain.choice(board));
                chain.draw(board, Reason::new(text))
            };
            // The wrap: a colour that sees itself is false.
            for (side, which) in ["first", "second"].into_iter().enumerate() {
                let clashing = chain.colours[side] & chain.seeing[side];
                if let Some(cell) = clashing.first() {
                    finds.remove(board, digit, chain.colours[side], || {
                        let twin = (clashing & board.geometry.peers(cell)).first();
                        let both = and(board.named(G::Set::of(twin) | G::Set::only(cell)));
                        reason(&format!(", but {both} of the {which} set see each other"))
                    })?;
                }
            }
            // The trap: a cell that sees both colours is false.
            let trapped = chain.seeing[0] & chain.seeing[1] & !chain.cells();
            finds.remove(board, digit, trapped, || reason(""))?;
        }
    }
    DONE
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

    /// `r1c1 and r5c2 hold 4 or else r1c2 does`.
    fn choice(&self, board: &Board<G>) -> String {
        let [first, second] = self.colours.map(|colour| and(board.named(colour)));
        let hold = if self.colours[0].len() == 1 { "holds" } else { "hold" };
        let does = if self.colours[1].len() == 1 { "does" } else { "do" };
        format!("{first} {hold} {} or else {second} {does}", self.digit)
    }

    /// Adds its two colours and its links to `reason`.
    fn draw(&self, board: &Board<G>, reason: Reason) -> Reason {
        let mut pairs: Vec<[usize; 2]> = (board.conjugate_pairs(self.digit).map(|(_, ends)| ends))
            .filter(|ends| self.cells().has(ends[0]))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        let coloured = (self.colours.iter())
            .fold(reason, |reason, &colour| reason.colour(board, colour, self.digit));
        pairs.into_iter().fold(coloured, |reason, ends| {
            let [from, to] = ends.map(|cell| board.candidate(cell, self.digit));
            reason.link(from, to, true)
        })
    }
}
