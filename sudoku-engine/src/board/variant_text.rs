//! A variant as text, such as `6+killer+diagonal`.

use std::fmt;
use std::str::FromStr;

use super::corners::Corners;
use super::{BoxShape, RuleKind, Variant, VariantError};
use crate::UnknownName;
use crate::names::{excerpt, position};

/// The words that stand for several rules.
const SHORTHANDS: [(&str, &[RuleKind]); 3] = {
    use RuleKind::{Difference, Negative, Ratio, Xv};
    [
        ("kropki", &[Difference, Ratio]),
        ("full_kropki", &[Difference, Ratio, Negative]),
        ("full_xv", &[Xv, Negative]),
    ]
};

fn rules_named(word: &str) -> Result<&'static [RuleKind], UnknownName> {
    const RULES: usize = RuleKind::ALL.len();
    static WORDS: [&str; RULES + SHORTHANDS.len()] = {
        let (mut words, mut place) = ([""; _], 0);
        while place < words.len() {
            words[place] = if place < RULES {
                RuleKind::ALL[place].name()
            } else {
                SHORTHANDS[place - RULES].0
            };
            place += 1;
        }
        words
    };
    let place = position("rule", &WORDS, word)?;
    Ok(RuleKind::ALL.get(place..=place).unwrap_or_else(|| SHORTHANDS[place - RULES].1))
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let mut words = text.split('+').map(str::trim).peekable();
        let shape = words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        words.next_if(|word| word.eq_ignore_ascii_case("classic"));
        let (mut rules, mut corners) = (Vec::<RuleKind>::new(), Vec::new());
        for word in words {
            match word.split_once(':').filter(|(name, _)| name.parse() == Ok(RuleKind::Grids)) {
                Some((_, cells)) => corners.extend(Corners::parse(cells)?),
                None => rules.extend(rules_named(word)?),
            }
        }
        let shape = shape.unwrap_or("9");
        let number =
            |digits: &str| digits.parse().map_err(|_| VariantError::Syntax(excerpt(shape)));
        let plain = match shape.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => match (number(rows)?, number(columns)?) {
                // No box is 6x6 or larger, so this can only be the grid's own size.
                (side, other) if side == other && side > 5 => {
                    return format!("{side}{}", &text.trim()[shape.len()..]).parse();
                }
                (rows, columns) => Self::boxed(BoxShape::new(rows, columns)?),
            },
            None if rules.contains(&RuleKind::Jigsaw) => Self::jigsaw(number(shape)?)?,
            None => Self::new(number(shape)?)?,
        };
        rules.into_iter().try_fold(plain, Self::with)?.with_listed_grids(&corners)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.box_shape() {
            Some(shape) => write!(f, "{}x{}", shape.rows(), shape.columns())?,
            None => write!(f, "{}", self.size())?,
        }
        self.rules().try_for_each(|rule| match rule {
            RuleKind::Grids if self.has_grids() => write!(f, "+{rule}:{}", self.corners),
            _ => write!(f, "+{rule}"),
        })
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}
