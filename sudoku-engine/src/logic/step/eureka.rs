//! Chains as the forums write them.

use std::fmt::Write;

use super::Step;

impl Step {
    /// Its chain in Eureka notation, if it has one of strong and weak links by turns. `=` is a
    /// strong link and `-` a weak one: `(7=8)r6c8 - (8)r6c5 = (8)r2c5 - (8=7)r2c3 => r2c8<>7`.
    pub fn eureka(&self) -> Option<String> {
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
        let gone = self.eliminations().iter().map(|gone| format!("{}<>{}", gone.cell, gone.digit));
        Some(format!("{text}){} => {}", links.last()?.to.cell, gone.collect::<Vec<_>>().join(", ")))
    }
}
