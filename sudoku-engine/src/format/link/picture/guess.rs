//! Choosing what each figure means: what the caller says, its usual meaning, or a guess.
//!
//! A guess needs a sign in the text or the colour, and must hold in the stored solution.

use std::collections::BTreeMap;

use super::figure::{Figure, Scene, Sort};
use super::sense::{Means, Sense, UNDRAWN};
use super::{Meaning, Prose};
use crate::board::{Grid, RuleKind};
use crate::format::link::draft::Draft;
use crate::format::link::part::{Negative, Part};

/// A picture with more kinds of figure is a painting, and the rest are not tested.
const MOST_FIGURES: usize = 60;

/// How likely a drawing that was not read is to be a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format::link) enum Weight {
    /// Setters often use it only to guide the eye.
    Faint,
    Plain,
    /// It has a usual meaning, which the stored solution breaks.
    Broken,
}

/// What was made of a picture.
#[derive(Default)]
pub(in crate::format::link) struct Reading {
    /// The draft's own parts, and then those that were drawn.
    pub(in crate::format::link) parts: Vec<Part>,
    pub(in crate::format::link) guesses: Vec<String>,
    pub(in crate::format::link) unread: Vec<(Weight, String)>,
}

struct Evidence<'a> {
    draft: &'a Draft,
    prose: &'a Prose<'a>,
    solution: Option<&'a Grid>,
}

impl Reading {
    pub(in crate::format::link) fn new(draft: &Draft, prose: &Prose, meanings: &[Meaning]) -> Self {
        let (size, solution) =
            (draft.size(), draft.solution.as_ref().filter(|grid| grid.is_full()));
        let (evidence, mut scene) =
            (Evidence { draft, prose, solution }, Scene::of(&draft.picture, size));
        let mut reading = Self { parts: draft.parts.clone(), ..Self::default() };
        for (place, figure) in scene.figures.iter().enumerate() {
            let chosen = match Meaning::of(meanings, figure) {
                Some(means) => Ok((means, false)),
                None if place < MOST_FIGURES => evidence.choose(figure),
                None => Err(Weight::Plain),
            };
            match chosen {
                Ok((means, is_guess)) => {
                    reading.parts.extend(means.parts(figure, size));
                    reading
                        .guesses
                        .extend(is_guess.then(|| format!("{} as {means}", figure.name())));
                }
                Err(Weight::Broken) => {
                    let name = format!("{} that the stored solution breaks", figure.name());
                    reading.unread.push((Weight::Broken, name));
                }
                Err(weight) => reading.unread.push((weight, figure.name())),
            }
        }
        scene.others.retain(|name| !meanings.iter().any(|meaning| meaning.dismisses(name)));
        reading.unread.extend(tally(&scene.others).into_iter().map(|name| (Weight::Plain, name)));
        if !draft.is_whole {
            let told = meanings.iter().flat_map(Meaning::undrawn).copied();
            reading.parts.extend(told.filter_map(Means::everywhere));
            reading.guess_undrawn(&evidence);
        }
        reading
    }

    /// Adds the rules that the text names and nothing shows, if the stored solution obeys them.
    fn guess_undrawn(&mut self, evidence: &Evidence) {
        use RuleKind::{Difference, Negative as Barred, NonConsecutive, Ratio, Xv};
        let clues = self.parts.iter().filter_map(Part::clue);
        let has = |rule| clues.clone().any(|clue| clue.rule == rule);
        let named = UNDRAWN.iter().filter(|sense| evidence.prose.says(&[sense.words]));
        let mut found: Vec<_> =
            named.filter_map(|it| Some((it.means.to_string(), it.means.everywhere()?))).collect();
        let dots = &["dot", "kropki"][..];
        for (of, marks) in [(Difference, dots), (Ratio, dots), (Xv, &["x", "v"])] {
            if has(of) && !has(Barred) && !has(NonConsecutive) && evidence.prose.gives_all(marks) {
                let clue = Negative::usual(of).clue(clues.clone(), evidence.draft.size());
                found.extend(clue.map(|clue| (format!("a negative {of}"), clue.into())));
            }
        }
        for (name, part) in found {
            if !self.parts.contains(&part) && evidence.holds(std::slice::from_ref(&part)) {
                self.parts.push(part);
                self.guesses.push(format!("{name} from the text"));
            }
        }
    }
}

impl Evidence<'_> {
    /// Whether there is a stored solution, and it obeys `parts`.
    fn holds(&self, parts: &[Part]) -> bool {
        let obeys = |grid| self.draft.rules_with(parts).is_ok_and(|rules| rules.is_solved_by(grid));
        self.solution.is_some_and(obeys)
    }

    /// What `figure` means, and whether that is a guess.
    fn choose(&self, figure: &Figure) -> Result<(Means, bool), Weight> {
        let (senses, is_all) = (figure.sort.senses(), self.draft.picture.is_all);
        let is_habit =
            |sense: &Sense| figure.hue().map_or(sense.is_usual, |hue| sense.habit.contains(&hue));
        // No format has a key for a sign, so one that is drawn is not standing in for another rule.
        let may_be_usual = is_all || figure.sort == Sort::Sign;
        let usual =
            senses.iter().find(|it| may_be_usual && it.is_usual && is_habit(it)).map(|it| it.means);
        let is_faint = figure.sort == Sort::Shading || figure.sort == Sort::BlankCage && !is_all;
        let unread = if is_faint { Weight::Faint } else { Weight::Plain };
        if self.solution.is_none() {
            return usual.map(|means| (means, false)).ok_or(unread);
        }
        let colours = figure.hue().map_or(&[][..], |hue| hue.names());
        let is_any_named = senses.iter().any(|sense| self.prose.says(&[sense.words]));
        let signs = |sense: &Sense| {
            let is_named = self.prose.says(&[sense.words]);
            let is_expected =
                is_habit(sense) && (is_named || !is_any_named || Some(sense.means) == usual);
            4 * u8::from(Some(sense.means) == usual)
                + 2 * u8::from(self.prose.says(&[sense.words, colours]))
                + u8::from(is_named)
                + u8::from(is_expected)
        };
        let holds = |means: Means| self.holds(&means.parts(figure, self.draft.size()));
        let mut fitting: Vec<(u8, Means)> = senses.iter().map(|it| (signs(it), it.means)).collect();
        fitting.retain(|&(signs, means)| signs > 0 && holds(means));
        let most = fitting.iter().map(|&(signs, _)| signs).max();
        fitting.retain(|&(signs, _)| Some(signs) == most);
        match fitting[..] {
            [(_, means)] => Ok((means, Some(means) != usual)),
            [] if usual.is_some() => Err(Weight::Broken),
            _ => Err(unread),
        }
    }
}

/// Each name once, after how often it comes.
fn tally(names: &[String]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    names.iter().for_each(|name| *counts.entry(name).or_default() += 1);
    counts.into_iter().map(|(name, count)| format!("{count} × {name}")).collect()
}
