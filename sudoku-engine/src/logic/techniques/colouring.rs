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
    let reason = |sides: &[(usize, usize)], ending: &str| {
        let sighting = |&(i, j): &(usize, usize)| {
            let from = (a.colours[i] & b.seeing[j]).first()?;
            let to = (b.colours[j] & board.geometry.peers(from)).first()?;
            Some([from, to].map(|cell| board.candidate(cell, a.digit)))
        };
        let sightings = || sides.iter().filter_map(sighting);
        let seen = and(sightings().map(|[from, to]| format!("{} sees {}", from.cell, to.cell)));
        let (first, second) = (a.choice(board), b.choice(board));
        let text = format!("Either {first}, and either {second}; {seen}, {ending}");
        let drawn = b.draw(board, a.draw(board, Reason::new(text)));
        sightings().fold(drawn, |reason, [from, to]| reason.link(from, to, false))
    };

    for side in 0..2 {
        let against_both =
            [(a.colours[side], [(side, 0), (side, 1)]), (b.colours[side], [(0, side), (1, side)])];
        for (colour, sides) in against_both.into_iter().filter(|(_, sides)| sides.iter().all(sees))
        {
            finds.remove(board, a.digit, colour, || {
                reason(&sides, "and a set that sees both sets of the other chain is false")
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
        reason(&sides, "and where two sets see each other, one of their opposites is true")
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
