//! Regular expressions over digits: `1`, `.`, `[^2-4]`, `(…|…)`, `*`, `+`, `?` and `{m,n}`.
//!
//! A pattern is a machine with a state for each digit or class that it names. No regex library
//! gives that without tables of Unicode that would outweigh the rest of a game.

use std::{array, iter};

use crate::board::relation::{Machine, digits_between};
use crate::board::{Clue, Digit, MAX_SIZE};

const MOST_NESTING: usize = 32;
const MOST_CHARS: usize = 4 * Clue::MAX_PATTERN_STATES;

pub(super) struct Pattern {
    /// The states that each digit can enter. The start is state 0, which none does.
    entered_by: [States; MAX_SIZE],
    follows: Vec<States>,
    ends: States,
}

/// A bit for each state, since each may follow every other.
#[derive(Clone, Copy)]
struct States([u64; Clue::MAX_PATTERN_STATES / 64 + 1]);

impl States {
    fn only(state: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == state / 64) << (state % 64)))
    }

    fn add(&mut self, others: &Self) {
        self.0.iter_mut().zip(others.0).for_each(|(word, more)| *word |= more);
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(64 * place + bit)
        })
    }
}

/// The states with which part of a pattern can start and end.
#[derive(Clone, Copy)]
struct Piece {
    firsts: States,
    lasts: States,
    may_be_empty: bool,
}

const NONE: States = States([0; _]);
const EMPTY: Piece = Piece { firsts: NONE, lasts: NONE, may_be_empty: true };

impl Piece {
    fn of(state: usize) -> Self {
        Self { firsts: States::only(state), lasts: States::only(state), may_be_empty: false }
    }
}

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
        let pattern = Self { entered_by: [NONE; _], follows: vec![NONE], ends: NONE };
        let mut parser = Parser { text: text.chars().collect(), at: 0, atoms: 0, pattern };
        let whole = parser.choice(0)?;
        if parser.at < parser.text.len() {
            return Err(parser.expected("no `)` without its `(`"));
        }
        let ends = parser.join(Piece::of(0), whole).lasts;
        Ok(Self { ends, ..parser.pattern })
    }

    pub(super) fn matches(&self, digits: &[i32]) -> bool {
        let states = digits.iter().fold(States::only(0), |states, &digit| {
            let mut next = NONE;
            states.iter().for_each(|state| next.add(&self.after(state, digit)));
            next
        });
        states.iter().any(|state| self.accepts(state))
    }

    fn after(&self, state: usize, digit: i32) -> States {
        let (follows, entered) = (&self.follows[state], &self.entered_by[digit as usize - 1]);
        States(array::from_fn(|word| follows.0[word] & entered.0[word]))
    }
}

impl Machine for Pattern {
    type State = usize;

    fn starts(&self) -> Vec<usize> {
        vec![0]
    }

    fn next(&self, state: usize, _: usize, digit: i32) -> impl IntoIterator<Item = usize> {
        self.after(state, digit).iter()
    }

    fn accepts(&self, state: usize) -> bool {
        self.ends.0[state / 64] >> (state % 64) & 1 == 1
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
            choice.firsts.add(&run.firsts);
            choice.lasts.add(&run.lasts);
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
                self.join(atom, atom);
            }
            whole = self
                .join(whole, Piece { may_be_empty: atom.may_be_empty || copy >= least, ..atom });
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
        let piece = Piece::of(self.pattern.follows.len());
        self.pattern.follows.push(NONE);
        for (index, entered) in self.pattern.entered_by.iter_mut().enumerate() {
            if digits >> index & 1 == 1 {
                entered.add(&piece.firsts);
            }
        }
        Ok(piece)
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
        before.lasts.iter().for_each(|last| self.pattern.follows[last].add(&after.firsts));
        if before.may_be_empty {
            before.firsts.add(&after.firsts);
        }
        if after.may_be_empty {
            after.lasts.add(&before.lasts);
        }
        Piece {
            firsts: before.firsts,
            lasts: after.lasts,
            may_be_empty: before.may_be_empty && after.may_be_empty,
        }
    }
}
