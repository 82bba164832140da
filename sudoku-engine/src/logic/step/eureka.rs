//! Chains as the forums write them.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{Node, Step};
use crate::board::CellSet;
use crate::sorting::inserted;

impl Step {
    /// Its chain in Eureka notation, if it has one of strong and weak links by turns. `=` is a
    /// strong link and `-` a weak one: `(7=8)r6c8 - (8)r6c5 = (8)r2c5 - (8=7)r2c3 => r2c8<>7`.
    /// A group is `(5)r1c23`, a set `(1=2)r4c789`, and `||` parts the branches of a forcing chain.
    pub fn eureka(&self) -> Option<String> {
        if !self.chains().is_empty() {
            let chains = Vec::from_iter(self.chains().iter().map(|chain| of_nodes(chain)));
            return Some(format!("{} => {}", chains.join(" || "), self.conclusions()));
        }
        let links = self.links();
        let alternates = links
            .iter()
            .zip([true, false].iter().cycle())
            .all(|(link, &strong)| link.strong == strong);
        let is_joined = links.windows(2).all(|pair| pair[0].to == pair[1].from);
        if links.len() < 3 || links.len().is_multiple_of(2) || !alternates || !is_joined {
            return None;
        }
        let mut text = format!("({}", links[0].from.digit);
        for link in links {
            let sign = if link.strong { '=' } else { '-' };
            match link.from.cell == link.to.cell {
                true => write!(text, "{sign}{}", link.to.digit),
                false => write!(text, "){} {sign} ({}", link.from.cell, link.to.digit),
            }
            .ok()?;
        }
        Some(format!("{text}){} => {}", links.last()?.to.cell, self.conclusions()))
    }

    fn conclusions(&self) -> String {
        let placed = self.placements().iter().map(|new| format!("{}={}", new.cell, new.digit));
        let gone = self.eliminations().iter().map(|gone| format!("{}<>{}", gone.cell, gone.digit));
        Vec::from_iter(placed.chain(gone)).join(", ")
    }
}

fn of_nodes(chain: &[Node]) -> String {
    let links = chain.chunk_by(|_, next| next.holds).map(|link| match link {
        [off, on] if !on.set.is_empty() => {
            format!("({}={}){}", off.digit, on.digit, of_cells(&on.set))
        }
        _ => Vec::from_iter(link.iter().map(|it| format!("({}){}", it.digit, of_cells(&it.cells))))
            .join(" = "),
    });
    Vec::from_iter(links).join(" - ")
}

/// `r1c23`, `r12c3` or `r1c1,r2c2`.
fn of_cells(cells: &CellSet) -> String {
    let rows: BTreeSet<u8> = inserted(cells.iter().map(|cell| cell.row() + 1));
    let columns: BTreeSet<u8> = inserted(cells.iter().map(|cell| cell.column() + 1));
    if rows.len().min(columns.len()) > 1 || rows.iter().chain(&columns).any(|&line| line > 9) {
        return Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(",");
    }
    let [rows, columns] =
        [rows, columns].map(|lines| String::from_iter(lines.iter().map(ToString::to_string)));
    format!("r{rows}c{columns}")
}
