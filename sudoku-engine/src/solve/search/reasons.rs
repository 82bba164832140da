//! What a change or a dead end rests on: some digits having gone from some cells.

use super::model::Model;
use super::nogoods::{Nogoods, Term};
use super::state::{Cause, DeadEnd};
use crate::board::relation::{Kind, Relation};

pub(super) struct Reasons<'a> {
    pub(super) model: &'a Model,
    pub(super) nogoods: &'a mut Nogoods,
}

/// `cells` are the candidates at the dead end, or just before the change. `blame` may be given
/// digits that the grid does not have.
impl Reasons<'_> {
    pub(super) fn of_dead_end(
        &mut self,
        end: DeadEnd,
        cells: &[u32],
        blame: &mut impl FnMut(u16, u32),
    ) {
        let left = |cell: u16| cells[usize::from(cell)];
        end.cell.into_iter().for_each(|cell| blame(cell, !left(cell)));
        match (end.cause, end.cell) {
            (Cause::Constraint(house), _) if self.model.relation(house as usize).is_none() => {
                let house = self.model.cells_of(house as usize);
                let missing = !house.iter().fold(0, |all, &cell| all | left(cell));
                house.iter().for_each(|&cell| blame(cell, 1 << missing.trailing_zeros()));
            }
            (cause, Some(cell)) => {
                self.of_change((cell, left(cell)), left(cell), cause, cells, blame)
            }
            (Cause::Constraint(constraint), None) => {
                self.model
                    .cells_of(constraint as usize)
                    .iter()
                    .for_each(|&cell| blame(cell, !left(cell)));
            }
            (_, None) => unreachable!("only a constraint fails at no cell"),
        }
    }

    /// Why `cell` lost the digits that are `gone`, which are some of those that it `lost`.
    #[inline]
    pub(super) fn of_change(
        &mut self,
        (cell, gone): Term,
        lost: u32,
        cause: Cause,
        cells: &[u32],
        blame: &mut impl FnMut(u16, u32),
    ) {
        let is_other = |other: &&u16| **other != cell;
        match cause {
            Cause::Choice => {
                unreachable!("a guess is the last change to be traded")
            }
            Cause::Peer(peer) => blame(peer, !lost),
            Cause::Lock(house) => {
                let hidden = self
                    .model
                    .cells_of(house.into())
                    .iter()
                    .filter(|&&other| !self.model.sight().sees(cell, other));
                hidden.for_each(|&other| blame(other, lost));
            }
            Cause::Nogood(nogood) => {
                let others = self.nogoods.cite(nogood).iter().filter(|term| term.0 != cell);
                others.for_each(|&(cell, digits)| blame(cell, digits));
            }
            Cause::Constraint(constraint) => match self.model.relation(constraint as usize) {
                Some(Relation { cells: path, kind: Kind::Chain(chain) })
                    if chain.explain(path, (cell, gone), cells, blame) => {}
                // Finding which of its cells' losses a relation needed costs more than it saves.
                Some(relation) => {
                    relation.cells.iter().for_each(|&cell| blame(cell, !cells[usize::from(cell)]))
                }
                None => {
                    let others = self.model.cells_of(constraint as usize).iter().filter(is_other);
                    others.for_each(|&other| blame(other, cells[usize::from(cell)] & !lost));
                }
            },
        }
    }
}
