//! What follows from the rules before any digit is known.

use crate::board::relation::Kind;
use crate::board::{Lists, Rules};

/// Each cell's peers, if there are more than the rules say: the cells of an implied house differ,
/// and cells that are equal have all their peers in common.
pub(super) fn peers(rules: &Rules) -> Option<Lists> {
    let relations = rules.relations().parts.iter().map(|part| &part.relation);
    let equal =
        relations.filter(|it| matches!(&it.kind, Kind::Chain(chain) if chain.is_equality()));
    if rules.implied_houses().is_empty() && equal.clone().next().is_none() {
        return None;
    }
    let count = rules.cell_count();
    let mut class: Vec<usize> = (0..count).collect();
    for pair in equal.flat_map(|chain| chain.cells.windows(2)) {
        let [old, new] = [pair[0], pair[1]].map(|cell| class[usize::from(cell)]);
        class.iter_mut().filter(|class| **class == old).for_each(|class| *class = new);
    }
    let mut differ = vec![false; count * count];
    for cell in 0..count {
        let houses = rules
            .houses_at(cell)
            .iter()
            .filter(|&&house| usize::from(house) >= rules.houses().len());
        let implied = houses.flat_map(|&house| rules.all_houses()[usize::from(house)].indices());
        for peer in rules.peers_at(cell).iter().chain(implied).map(|&peer| usize::from(peer)) {
            differ[class[cell] * count + class[peer]] |= peer != cell;
        }
    }
    let mut lists = Lists::with_capacity(count, count * 4 * rules.size());
    for cell in 0..count {
        let differs = |&other: &usize| other != cell && differ[class[cell] * count + class[other]];
        lists.push((0..count).filter(differs).map(|other| other as u16));
    }
    Some(lists)
}
