//! Regular expressions over digits: `1`, `.`, `[^2-4]`, `(…|…)`, `*`, `+`, `?` and `{m,n}`.
//!
//! A pattern is a machine with a state for each digit or class that it names. No regex library
//! gives that without tables of Unicode that would outweigh the rest of a game.

use std::collections::BTreeSet;

use crate::board::relation::{Machine, digits_between};
use crate::board::{Clue, Digit};
use crate::sorting::inserted;

const MOST_NESTING: usize = 32;
const MOST_CHARS: usize = 4 * Clue::MAX_PATTERN_STATES;

pub(super) struct Pattern {
    /// The digits by which each state is entered. The start is state 0.
    digits: Vec<u32>,
    follows: Vec<BTreeSet<usize>>,
    ends: Vec<usize>,
}

/// The states with which part of a pattern can start and end.
#[derive(Clone)]
struct Piece {
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    may_be_empty: bool,
}

const EMPTY: Piece = Piece { firsts: Vec::new(), lasts: Vec::new(), may_be_empty: true };

struct Parser {
    text: Vec<char>,
    at: usize,
    /// The atoms that have been read, counting each repeat.
    atoms: usize,
    pattern: Pattern,
}

impl Pattern {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MOST_CHARS {
            return Err(format!("its pattern has more than {MOST_CHARS} characters"));
        }
        let pattern = Self { digits: vec![0], follows: vec![BTreeSet::new()], ends: Vec::new() };
        let mut parser = Parser { text: text.chars().collect(), at: 0, atoms: 0, pattern };
        let whole = parser.choice(0)?;
        if parser.at < parser.text.len() {
            return Err(parser.expected("no `)` without its `(`"));
        }
        let start = Piece { firsts: vec![0], lasts: vec![0], may_be_empty: false };
        let ends = parser.join(start, whole).lasts;
        Ok(Self { ends, ..parser.pattern })
    }

    pub(super) fn matches(&self, digits: &[i32]) -> bool {
        let states = digits.iter().fold(inserted([0]), |states: BTreeSet<usize>, &digit| {
            inserted(states.into_iter().flat_map(|state| self.next(state, 0, digit)))
        });
        states.into_iter().any(|state| self.accepts(state))
    }
}

impl Machine for Pattern {
    type State = usize;

    fn starts(&self) -> Vec<usize> {
        vec![0]
    }

    fn next(&self, state: usize, _: usize, digit: i32) -> impl IntoIterator<Item = usize> {
        self.follows[state]
            .iter()
            .copied()
            .filter(move |&to| self.digits[to] >> (digit - 1) & 1 == 1)
    }

    fn accepts(&self, state: usize) -> bool {
        self.ends.contains(&state)
    }
}

impl Parser {
    fn expected(&self, what: &str) -> String {
        format!("at character {} of its pattern, expected {what}", self.at + 1)
    }

    fn takes(&mut self, symbol: char) -> bool {
        let is_next = self.text.get(self.at) == Some(&symbol);
        self.at += usize::from(is_next);
        is_next
    }

    fn choice(&mut self, depth: usize) -> Result<Piece, String> {
        let mut choice = Piece { may_be_empty: false, ..EMPTY };
        loop {
            let mut run = EMPTY;
            while !matches!(self.text.get(self.at), None | Some('|' | ')')) {
                let next = self.repeat(depth)?;
                run = self.join(run, next);
            }
            choice.firsts.extend(run.firsts);
            choice.lasts.extend(run.lasts);
            choice.may_be_empty |= run.may_be_empty;
            if !self.takes('|') {
                return Ok(choice);
            }
        }
    }

    /// Each copy of a repeated atom needs states of its own, so the atom is read again for each.
    fn repeat(&mut self, depth: usize) -> Result<Piece, String> {
        let start = self.at;
        let mut atom = self.atom(depth)?;
        let (least, most) = self.times()?;
        let (end, copies, mut whole) = (self.at, most.unwrap_or(least.max(1)), EMPTY);
        for copy in 0..copies {
            if copy > 0 {
                self.at = start;
                atom = self.atom(depth)?;
            }
            if most.is_none() && copy + 1 == copies {
                self.join(atom.clone(), atom.clone());
            }
            whole = self.join(
                whole,
                Piece { may_be_empty: atom.may_be_empty || copy >= least, ..atom.clone() },
            );
        }
        self.at = end;
        Ok(whole)
    }

    fn times(&mut self) -> Result<(usize, Option<usize>), String> {
        let signs = [('*', (0, None)), ('+', (1, None)), ('?', (0, Some(1)))];
        if let Some((_, times)) = signs.into_iter().find(|&(sign, _)| self.takes(sign)) {
            return Ok(times);
        }
        if !self.takes('{') {
            return Ok((1, Some(1)));
        }
        let least = self.number().ok_or_else(|| self.expected("a number"))?;
        let most = if self.takes(',') { self.number() } else { Some(least) };
        match most.is_none_or(|most| most >= least) && self.takes('}') {
            true => Ok((least, most)),
            false => Err(self.expected("a range such as {2,5}")),
        }
    }

    fn number(&mut self) -> Option<usize> {
        let digits: String =
            self.text[self.at..].iter().take_while(|it| it.is_ascii_digit()).collect();
        self.at += digits.len();
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    fn atom(&mut self, depth: usize) -> Result<Piece, String> {
        self.atoms += 1;
        if self.atoms > Clue::MAX_PATTERN_STATES {
            return Err(format!("its pattern has more than {} states", Clue::MAX_PATTERN_STATES));
        }
        if self.takes('(') {
            if depth == MOST_NESTING {
                return Err(format!("its pattern has brackets more than {MOST_NESTING} deep"));
            }
            let inner = self.choice(depth + 1)?;
            return if self.takes(')') { Ok(inner) } else { Err(self.expected("`)`")) };
        }
        let digits = match () {
            () if self.takes('.') => !0,
            () if self.takes('[') => self.class()?,
            () => 1 << (self.digit()? - 1),
        };
        let state = self.pattern.digits.len();
        self.pattern.digits.push(digits);
        self.pattern.follows.push(BTreeSet::new());
        Ok(Piece { firsts: vec![state], lasts: vec![state], may_be_empty: false })
    }

    fn class(&mut self) -> Result<u32, String> {
        let (is_negated, mut digits) = (self.takes('^'), 0);
        while digits == 0 || !self.takes(']') {
            let least = self.digit()?;
            let most = if self.takes('-') { self.digit()? } else { least };
            if most < least {
                return Err(self.expected("a range that rises"));
            }
            digits |= digits_between(least, most);
        }
        Ok(if is_negated { !digits } else { digits })
    }

    fn digit(&mut self) -> Result<i32, String> {
        let digit = self.text.get(self.at).copied().and_then(Digit::from_char);
        let digit =
            digit.ok_or_else(|| self.expected("a digit from 1 to 9, or a letter from A for 10"))?;
        self.at += 1;
        Ok(digit.get().into())
    }

    /// One piece and then another.
    fn join(&mut self, mut before: Piece, mut after: Piece) -> Piece {
        before.lasts.iter().for_each(|&last| self.pattern.follows[last].extend(&after.firsts));
        if before.may_be_empty {
            before.firsts.append(&mut after.firsts);
        }
        if after.may_be_empty {
            after.lasts.append(&mut before.lasts);
        }
        Piece {
            firsts: before.firsts,
            lasts: after.lasts,
            may_be_empty: before.may_be_empty && after.may_be_empty,
        }
    }
}
