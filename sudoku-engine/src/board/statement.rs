//! A puzzle's rules in words, for a page or for a reader who has no picture.

use super::{CageTarget, Cell, Clue, HouseKind, Limit, RuleKind, Rules};
use crate::words::{Join, Message, Value, and, message, or};

impl Clue {
    /// What it asks, as a clause: `r1c1 and r1c2 differ by 1`.
    ///
    /// The key is `clue-` and the name of its rule. Every clue gives the same arguments, so that a
    /// rule needs only its line in each catalogue.
    pub fn words(&self) -> Message {
        let end = |cell: Option<&Cell>| cell.map_or(Value::from(""), |&cell| cell.into());
        let weighted = |(place, &cell): (usize, &Cell)| match self.weights.get(place) {
            Some(&weight) if weight != 1 => Join::Times.of([Value::from(weight), cell.into()]),
            _ => cell.into(),
        };
        let barred = [
            (
                &self.difference,
                message!("barred-difference", values = or(self.difference.iter().copied())),
            ),
            (&self.ratio, message!("barred-ratio", values = or(self.ratio.iter().copied()))),
            (&self.sum, message!("barred-sum", values = or(self.sum.iter().copied()))),
        ];
        let pair = |pair: &[super::Digit; 2]| message!("clue-way", digits = Join::Commas.of(*pair));
        message!(
            "clue",
            cells = and(self.cells.iter().copied()),
            first = end(self.cells.first()),
            last = end(self.cells.last()),
            value = self.number(),
            bulb = and(self.bulb.iter().copied()),
            terms = Join::Plus.of(self.cells.iter().enumerate().map(weighted)),
            groups = and(self.groups.iter().map(|cells| group(cells))),
            digits = and(self.digits.iter().chain(&self.digit).copied()),
            choices = or(self.digits.iter().copied()),
            barred =
                or(barred.into_iter().filter(|(list, _)| !list.is_empty()).map(|(_, words)| words)),
            pairs = self.pairs.map_or("", |pairs| pairs.name()),
            allowed = or(self.allowed.iter().map(pair)),
            pattern = self.pattern.clone(),
            of = Join::Commas
                .of(self.of.iter().map(|inner| message!("clue-inner", clue = inner.words()))),
        )
        .for_member(self.rule.name())
    }
}

impl Rules {
    /// What it asks of someone who can see the grid: a sentence for sudoku, and some for each kind
    /// of rule.
    pub fn words(&self) -> Message {
        let (kinds, size) = (self.variant().rules(), self.size());
        let unseen = self.undrawn_clues().filter(|clue| !clue.definition().about().is_bare());
        let said = kinds
            .map(|kind| message!("rule-line", rule = kind.words(), words = kind.description()));
        let basic = match self.variant().has_grids() {
            true => message!("rules-basic-grids", size),
            false => message!("rules-basic", size),
        };
        let lines = [basic].into_iter().chain(said).chain(self.corners()).chain(unseen.map(brief));
        message!("text", text = Join::Sentences.of(lines))
    }

    fn undrawn_clues(&self) -> impl Iterator<Item = &Clue> {
        self.clues().iter().filter(|clue| !clue.is_drawn(self.frame()))
    }

    /// Where the grids are, if no name says so. Their outlines may not.
    fn corners(&self) -> Option<Message> {
        let corners = || and(self.grids().iter().copied());
        (self.variant().has(RuleKind::Grids))
            .then(|| message!("rules-corners", size = self.size(), corners = corners()))
    }

    /// Whether any of [those sentences](Rules::undrawn) names a cell.
    pub(crate) fn words_name_cells(&self) -> bool {
        self.corners().is_some()
            || self.undrawn_clues().any(|clue| {
                !(clue.cells.is_empty() && clue.groups.is_empty() && clue.of.is_empty())
            })
    }

    /// A sentence for each thing that a picture can show only in words.
    pub(crate) fn undrawn(&self) -> Vec<Message> {
        self.corners().into_iter().chain(self.undrawn_clues().map(brief)).collect()
    }

    /// The whole layout, for someone who cannot see it, such as a language model: a sentence for
    /// sudoku, and one for each house, cage, mark and clue that is not a row or a column.
    pub fn statements(&self) -> Vec<Message> {
        let (variant, size) = (self.variant(), self.size());
        let mut lines = vec![match variant.has_grids() {
            true => message!("rules-grids", size, corners = and(self.grids().iter().copied())),
            false => message!("rules-grid", size),
        }];
        lines.extend(
            variant
                .box_shape()
                .map(|it| message!("rules-boxes", rows = it.rows(), columns = it.columns())),
        );
        let is_listed = |kind| !matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
        let houses =
            self.houses().iter().filter(|it| is_listed(it.kind()) && !self.is_house_of_clue(it));
        lines
            .extend(houses.map(|house| message!("rules-house", house, cells = and(house.cells()))));
        lines.extend(self.cages().iter().map(|cage| {
            let cells = and(cage.cells().iter().copied());
            match cage.target() {
                CageTarget::Sum(total) => message!("rules-sum-cage", cells, total),
                CageTarget::Product(total) => message!("rules-product-cage", cells, total),
            }
        }));
        if variant.has(RuleKind::Consecutive) {
            let pairs = self.consecutive_marks().iter().map(|&(a, b)| group(&[a, b]));
            lines.push(message!("rules-consecutive", pairs = and(pairs)));
        }
        let limit = |&(cell, limit): &(Cell, Limit)| {
            message!("rules-limit", cell, digits = or(limit.allowed(size)))
        };
        lines.extend(self.limits().iter().map(limit));
        lines.extend(self.magic_square().map(|cell| message!("rules-magic", cell)));
        lines.extend(self.clues().iter().map(in_full));
        lines
    }
}

fn group(cells: &[Cell]) -> Message {
    message!("clue-group", cells = Join::Commas.of(cells.iter().copied()))
}

fn brief(clue: &Clue) -> Message {
    message!("clue-line", rule = clue.rule.words(), clue = clue.words())
}

fn in_full(clue: &Clue) -> Message {
    let cells = Join::Commas.of(clue.cells.iter().copied());
    let line = match clue.cells.is_empty() || !clue.definition().about().is_drawn {
        true => brief(clue),
        false => message!("clue-line-at", rule = clue.rule.words(), cells, clue = clue.words()),
    };
    match &clue.except[..] {
        _ if clue.is_loop => message!("clue-is-loop", line),
        [] => line,
        pairs => {
            message!("clue-exceptions", line, pairs = and(pairs.iter().map(|pair| group(pair))))
        }
    }
}
