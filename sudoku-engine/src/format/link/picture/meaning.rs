use std::str::FromStr;

use super::colour::{Hue, from_hex};
use super::figure::{Figure, Sort};
use super::sense::{Means, SENSES, Sense, UNDRAWN};
use crate::board::glyph::Rgb;
use crate::names::excerpt;

/// What some of a link's drawings mean, for [`Reader::meaning`](crate::format::Reader::meaning).
///
/// As text it is `LOOK=RULE`. The look is a colour, by name or as `#67f067`; `outside`, for numbers
/// outside the grid; or `text`, for a rule that nothing shows. The rule may have a value after a
/// colon. It may also be `odd`, `even`, or `nothing` for decoration. Several rules are joined by
/// `+`, and each speaks of the drawings that could have it, as in `grey=palindrome+even`.
///
/// ```
/// use sudoku_engine::format::Meaning;
///
/// assert_eq!("orange=whisper:4".parse(), Meaning::new("orange", "whisper:4"));
/// assert!(Meaning::new("text", "anti_knight").is_ok());
/// assert!(Meaning::new("outside", "renban").is_err());
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Meaning {
    look: Look,
    rules: Vec<Means>,
}

/// Why some text is not a [`Meaning`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MeaningError(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    Hue(Hue),
    Colour(Rgb),
    Outside,
    Text,
}

impl Meaning {
    /// Says that the drawings with this `look` are clues of this `rule`.
    pub fn new(look: &str, rule: &str) -> Result<Self, MeaningError> {
        let look = Look::parse(&look.trim().to_lowercase())?;
        Ok(Self {
            look,
            rules: rule.split('+').map(|it| look.means(it)).collect::<Result<_, _>>()?,
        })
    }

    /// What `meanings` say of `figure`. One for its very colour comes before one for its hue.
    pub(super) fn of(meanings: &[Self], figure: &Figure) -> Option<Means> {
        let outside = (figure.sort == Sort::Number).then_some(Look::Outside);
        let looks = [figure.colour.map(Look::Colour), figure.hue().map(Look::Hue), outside];
        let said =
            |look| meanings.iter().filter(move |it| it.look == look).flat_map(|it| &it.rules);
        let fits = |means: &Means| {
            let could = |sense: &Sense| sense.means.kind() == means.kind();
            *means == Means::Nothing || figure.sort.senses().iter().any(could)
        };
        looks.into_iter().flatten().flat_map(said).copied().find(fits)
    }

    /// Whether it says that the drawing called `name`, which is no figure, is decoration.
    pub(super) fn dismisses(&self, name: &str) -> bool {
        self.rules.contains(&Means::Nothing)
            && match self.look {
                Look::Hue(hue) => name.starts_with(hue.names()[0]),
                Look::Colour(colour) => name.contains(&colour.to_string()),
                Look::Outside | Look::Text => false,
            }
    }

    pub(super) fn undrawn(&self) -> &[Means] {
        if self.look == Look::Text { &self.rules } else { &[] }
    }
}

impl FromStr for Meaning {
    type Err = MeaningError;

    fn from_str(text: &str) -> Result<Self, MeaningError> {
        let (look, rule) = text.split_once('=').ok_or_else(|| {
            MeaningError(format!(
                "{:?} is not a look and a rule, such as green=whisper",
                excerpt(text)
            ))
        })?;
        Self::new(look, rule)
    }
}

impl Look {
    fn parse(text: &str) -> Result<Self, MeaningError> {
        let colour =
            Hue::named(text).map(Self::Hue).or(from_hex(text).map(|it| Self::Colour(it.0)));
        match text {
            "outside" => Ok(Self::Outside),
            "text" => Ok(Self::Text),
            _ => colour.ok_or_else(|| {
                let names: Vec<&str> = Hue::ALL.iter().map(|hue| hue.names()[0]).collect();
                let (text, names) = (excerpt(text), names.join(", "));
                MeaningError(format!(
                    "unknown look {text:?}; expected outside, text, #rrggbb or one of: {names}"
                ))
            }),
        }
    }

    fn means(self, rule: &str) -> Result<Means, MeaningError> {
        let rule = rule.trim().to_lowercase().replace('-', "_");
        let (name, value) =
            rule.split_once(':').map_or((&*rule, None), |(name, value)| (name, Some(value)));
        let choices = self.choices();
        let means = choices.iter().find(|means| means.to_string() == name).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(Means::to_string).collect();
            MeaningError(format!(
                "unknown meaning {:?}; expected one of: {}",
                excerpt(name),
                names.join(", ")
            ))
        })?;
        match (*means, value.map(str::parse)) {
            (means, None) => Ok(means),
            (Means::Rule(rule, _), Some(Ok(value))) if self != Self::Text => {
                Ok(Means::Rule(rule, Some(value)))
            }
            _ => Err(MeaningError(format!(
                "{name} cannot have the value {:?}",
                excerpt(value.unwrap_or_default())
            ))),
        }
    }

    fn choices(self) -> Vec<Means> {
        use Sort::{DiamondLine, Disc, Dot, Line, Ring, RingedLine, Shading, Square, Thermo};
        let is_coloured = |sort| {
            matches!(
                sort,
                Line | RingedLine | DiamondLine | Thermo | Dot | Disc | Square | Ring | Shading
            )
        };
        let senses = match self {
            Self::Text => UNDRAWN.to_vec(),
            Self::Outside => Sort::Number.senses().to_vec(),
            _ => {
                SENSES.iter().filter(|it| is_coloured(it.0)).flat_map(|it| it.1).copied().collect()
            }
        };
        let mut choices = Vec::from_iter((self != Self::Text).then_some(Means::Nothing));
        for means in senses.iter().map(|sense| sense.means.kind()) {
            choices.extend((!choices.contains(&means)).then_some(means));
        }
        choices
    }
}
