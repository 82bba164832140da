//! What a rule must say for itself, and what a clue can do through its rule.

use super::{About, Checked, Lie, RuleKind};
use crate::board::glyph::Sketch;
use crate::board::relation::Lowering;
use crate::board::{Cell, Clue, Filled, Frame, HouseKind, RulesError};
use crate::sorting::Sorting;

pub(crate) trait Rule: Sync {
    fn about(&self) -> About;

    /// The `value` of a clue that states none.
    fn usual_value(&self, _: Frame) -> Option<i32> {
        None
    }

    /// The checks that [`About`] does not make. The methods below see only clues that pass.
    fn check(&self, _: &Clue, _: Frame) -> Checked {
        Ok(())
    }

    /// The definition, written as plainly as it can be. Tests hold all the rest to it.
    fn holds(&self, clue: &Clue, grid: Filled) -> bool;

    /// Passes to `add` each set of cells that all differ.
    fn apart(&self, _: &Clue, _: Frame, _add: &mut dyn FnMut(&[Cell])) {}

    /// What such a set is called, if it has a cell for every digit and a player sees a house there.
    fn house(&self) -> Option<HouseKind> {
        None
    }

    /// Says as relations all that [`Rule::apart`] does not.
    fn lower(&self, _: &Clue, _: &mut Lowering) {}

    /// Draws it, if words are not all that can show it. A rule with an ink needs nothing here.
    fn glyphs(&self, clue: &Clue, out: &mut Sketch) {
        if self.about().ink.is_some() {
            out.ribbon(clue, self.usual_value(out.frame));
        }
    }
}

impl RuleKind {
    /// Whether a puzzle states it with [clues](Clue). The others have fields of their own.
    pub fn has_clues(self) -> bool {
        self.definition().is_some()
    }

    /// The letter on its lines in a picture with no colour.
    #[cfg(feature = "pdf")]
    pub(crate) fn letter(self) -> Option<&'static str> {
        Some(self.definition()?.about().ink?.letter)
    }

    /// Its one clue, if that has no fields.
    pub(crate) fn bare_clue(self) -> Option<Clue> {
        self.definition().filter(|rule| rule.about().is_bare()).map(|_| Clue::new(self))
    }
}

impl Clue {
    pub(crate) fn definition(&self) -> &'static dyn Rule {
        self.rule.definition().expect("a checked clue has a rule that takes clues")
    }

    pub(crate) fn holds(&self, grid: Filled) -> bool {
        self.definition().holds(self, grid)
    }

    /// Whether a picture can show all that it asks. A number cannot stand outside its line if
    /// another grid is there.
    pub(crate) fn is_drawn(&self, frame: Frame) -> bool {
        let (about, is_house) = (self.definition().about(), self.definition().house().is_some());
        let stands_outside = matches!(about.shape, Lie::Line | Lie::Diagonal) && !is_house;
        about.is_drawn && (!stands_outside || frame.has_room_before(&self.cells))
    }

    /// Lowers it with none of its cells made peers, as one case of a choice must be.
    pub(crate) fn lower_whole(&self, out: &mut Lowering) {
        self.definition().apart(self, out.frame, &mut |cells| out.apart(cells));
        self.definition().lower(self, out);
    }

    /// Whether it means the same once its cells are turned. A bulb is read in reading order.
    pub(crate) fn survives_turning(&self) -> bool {
        self.definition().about().turns
            && self.bulb.is_sorted()
            && self.of.iter().all(Self::survives_turning)
    }
}

/// Checks each clue, and puts it in its standard form.
pub(in crate::board) fn check_clues(clues: &mut [Clue], frame: Frame) -> Result<(), RulesError> {
    check_within(clues, frame, &mut Vec::new(), &mut 0)
}

fn check_within(
    clues: &mut [Clue],
    frame: Frame,
    path: &mut Vec<usize>,
    count: &mut usize,
) -> Result<(), RulesError> {
    *count += clues.len();
    if *count > Clue::MAX_COUNT {
        return Err(RulesError::TooMany { what: "clues", limit: Clue::MAX_COUNT });
    }
    for (place, clue) in clues.iter_mut().enumerate() {
        path.push(place);
        let checked = match path.len() > Clue::MAX_NESTING + 1 {
            true => Err(format!("it is inside more than {} other clues", Clue::MAX_NESTING)),
            false => check(clue, frame),
        };
        checked.map_err(|cause| RulesError::Clue { path: path.clone(), rule: clue.rule, cause })?;
        check_within(&mut clue.of, frame, path, count)?;
        path.pop();
    }
    Ok(())
}

fn check(clue: &mut Clue, frame: Frame) -> Checked {
    let rule =
        clue.rule.definition().ok_or("this rule has a field of its own, and takes no clues")?;
    clue.value = clue.value.or(rule.usual_value(frame));
    clue.bulb.order();
    rule.about().check(clue, frame)?;
    rule.check(clue, frame)
}
