//! A rule that reads a line from one end, unrolled into a graph with a layer for each cell.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Candidates, Narrowed, TooIntricate};
use crate::sorting::inserted;

/// A machine that may be in several states at once.
pub(crate) trait Machine {
    type State: Copy + Ord;

    fn starts(&self) -> Vec<Self::State>;

    /// Where `digit` leads from `state`, in the cell at `place`.
    fn next(
        &self,
        state: Self::State,
        place: usize,
        digit: i32,
    ) -> impl IntoIterator<Item = Self::State>;

    fn accepts(&self, _state: Self::State) -> bool {
        true
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) digits: u32,
}

/// Every edge is on a path from the first layer to the last.
#[derive(Debug, Clone)]
pub(crate) struct Automaton {
    edges: Vec<Edge>,
    /// Each cell's edges.
    layers: Vec<Range<usize>>,
    /// The nodes of the first layer come first.
    pub(crate) starts: usize,
    pub(crate) nodes: usize,
}

const REACHED: u32 = 1;
const USEFUL: u32 = 2;

impl Automaton {
    /// Each edge that is tried is taken from `room`.
    pub(super) fn new<M: Machine>(
        machine: &M,
        (cells, digits): (usize, usize),
        room: &mut usize,
    ) -> Result<Self, TooIntricate> {
        let mut layer: BTreeMap<M::State, u32> = inserted(machine.starts().into_iter().zip(0..));
        let (starts, mut edges, mut layers) = (layer.len(), Vec::<Edge>::new(), Vec::new());
        let mut nodes = starts as u32;
        for place in 0..cells {
            let (first, mut reached) = (edges.len(), BTreeMap::new());
            for (&state, &from) in &layer {
                for digit in 0..digits {
                    for state in machine.next(state, place, digit as i32 + 1) {
                        *room = room.checked_sub(1).ok_or(TooIntricate)?;
                        let fresh = nodes + reached.len() as u32;
                        let to = *reached.entry(state).or_insert(fresh);
                        match edges.last_mut().filter(|last| (last.from, last.to) == (from, to)) {
                            Some(last) => last.digits |= 1 << digit,
                            None => edges.push(Edge { from, to, digits: 1 << digit }),
                        }
                    }
                }
            }
            nodes += reached.len() as u32;
            layers.push(first..edges.len());
            layer = reached;
        }
        let mut useful = vec![false; nodes as usize];
        layer.iter().for_each(|(&state, &node)| useful[node as usize] = machine.accepts(state));
        edges.iter().rev().for_each(|edge| useful[edge.from as usize] |= useful[edge.to as usize]);
        let mut kept = Vec::new();
        for layer in &mut layers {
            let first = kept.len();
            kept.extend(edges[layer.clone()].iter().filter(|edge| useful[edge.to as usize]));
            *layer = first..kept.len();
        }
        Ok(Self { edges: kept, layers, starts, nodes: nodes as usize })
    }

    pub(crate) fn edges(&self) -> usize {
        self.edges.len()
    }

    /// The edges of the cell at `place`. Those from one node stand together.
    pub(crate) fn layer(&self, place: usize) -> &[Edge] {
        &self.edges[self.layers[place].clone()]
    }

    pub(super) fn narrow(&self, cells: &[u16], of: &mut Candidates) -> Narrowed {
        let mut masks = std::mem::take(&mut of.masks);
        let start = masks.len();
        masks.resize(start + self.nodes, 0);
        let narrowed = self.narrow_with(&mut masks[start..], cells, of);
        masks.truncate(start);
        of.masks = masks;
        narrowed
    }

    fn narrow_with(&self, nodes: &mut [u32], cells: &[u16], of: &mut Candidates) -> Narrowed {
        nodes[..self.starts].fill(REACHED);
        for (place, (&cell, layer)) in cells.iter().zip(&self.layers).enumerate() {
            let mark = if place + 1 == cells.len() { REACHED | USEFUL } else { REACHED };
            let digits = of.get(cell);
            for edge in &self.edges[layer.clone()] {
                nodes[edge.to as usize] |=
                    mark * (nodes[edge.from as usize] & u32::from(edge.digits & digits != 0));
            }
        }
        for (&cell, layer) in cells.iter().zip(&self.layers).rev() {
            let (digits, mut kept) = (of.get(cell), 0);
            for edge in &self.edges[layer.clone()] {
                let is_live = nodes[edge.from as usize]
                    & nodes[edge.to as usize] >> 1
                    & u32::from(edge.digits & digits != 0);
                nodes[edge.from as usize] |= USEFUL * is_live;
                kept |= edge.digits * is_live;
            }
            of.keep(cell, kept)?;
        }
        Ok(())
    }
}
