//! A puzzle's rules, lowered.

use super::relation::{Lowering, Part, Role, Sight};
use super::{CageTarget, Lists, MAGIC_SQUARES, RuleKind, Rules, RulesError};

pub(crate) struct Relations {
    pub(crate) sight: Sight,
    /// Those of the rules with no clues, and then each clue's.
    pub(crate) parts: Vec<Part>,
    /// For each cell, the parts on it that can clash.
    clashing_at: Lists,
}

impl Relations {
    pub(super) fn new(rules: &Rules) -> Result<Self, RulesError> {
        let sight = Sight::new((0..rules.cell_count()).map(|cell| rules.peers_at(cell)));
        let mut out = Lowering::new(rules.frame(), &sight);
        out.with_role(Role::Patient, |out| lower_fields(rules, out));
        for (place, clue) in rules.clues().iter().enumerate() {
            out.for_clue(place, |out| clue.definition().lower(clue, out)).map_err(|_| {
                let cause =
                    format!("it takes the puzzle's rules past a size of {}", Lowering::ROOM);
                RulesError::Clue { path: vec![place], rule: clue.rule, cause }
            })?;
        }
        let parts = out.finish();
        let clashing = (0..).zip(&parts).filter(|(_, part)| part.role != Role::Implied);
        let places = clashing.flat_map(|(number, part)| {
            part.relation.cells.iter().map(move |&cell| (cell.into(), number))
        });
        Ok(Self { clashing_at: Lists::grouped(rules.cell_count(), places), sight, parts })
    }

    /// The parts on the cell at `index` that can clash.
    pub(crate) fn clashing_at(&self, index: usize) -> impl Iterator<Item = &Part> {
        self.clashing_at.get(index).iter().map(|&part| &self.parts[usize::from(part)])
    }

    /// The parts of each clue that has any.
    pub(crate) fn by_clue(&self) -> impl Iterator<Item = (usize, &[Part])> {
        self.parts
            .chunk_by(|a, b| a.clue == b.clue)
            .filter_map(|parts| Some((parts[0].clue?, parts)))
    }
}

/// The rules that have fields of their own.
fn lower_fields(rules: &Rules, out: &mut Lowering) {
    if rules.variant().has(RuleKind::Consecutive) {
        let tables = [false, true].map(|marked| out.table(|a, b| ((a - b).abs() == 1) == marked));
        for [a, b] in out.frame.edges() {
            out.chain(&[a, b], &tables[usize::from(rules.is_marked(a, b))]);
        }
    }
    for cage in rules.cages() {
        match cage.target() {
            CageTarget::Sum(sum) => out.distinct_sum(cage.cells(), sum as i32),
            CageTarget::Product(product) => out.product(cage.cells(), product),
        }
    }
    if let Some(cells) = rules.magic_cells() {
        rules.magic_lines().for_each(|line| out.distinct_sum(&line, Rules::MAGIC_SUM as i32));
        out.with_role(Role::Implied, |out| {
            out.any_of(cells[0], MAGIC_SQUARES, |out, square| {
                for (cell, held) in cells.into_iter().zip(square) {
                    out.among(&[cell], |digit| digit == i32::from(held));
                }
            });
        });
    }
}
