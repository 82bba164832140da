//! The candidates that fit no way of filling a piece.

use std::hash::Hasher;

use super::pieces::Piece;
use super::ways::{TooMany, Ways};
use super::{Marks, Report, Scene, telling};
use crate::board::relation::bits;
use crate::logic::barren::Mixer;
use crate::logic::finds::{DONE, Flow};
use crate::logic::{Level, Technique};
use crate::sorting::Sorting;

/// The guesses after which a technique beyond the ladder leaves a piece alone.
const PATIENCE: u64 = 3000;
/// One on the ladder goes on, and pays for this many at a time.
const INSTALMENT: u64 = 100_000;

/// A part of a clue with one empty cell.
pub(super) fn remainder(scene: &mut Scene, report: &mut dyn Report) -> Flow {
    for piece in scene.parts(Technique::ClueRemainder) {
        let Some(cell) = scene.open_cells(&piece.cells).next() else { continue };
        let digits = scene.candidates.get(cell);
        let fits = |&digit: &u32| {
            let fits = scene
                .candidates
                .keep(cell, digit)
                .and_then(|()| piece.relations[0].narrow(&mut scene.candidates, None));
            scene.candidates.undo_to(0);
            fits.is_ok()
        };
        let kept: u32 = bits(digits).filter(fits).sum();
        let why = &mut || telling::remainder(scene, &piece, (cell, kept));
        match kept.is_power_of_two() && kept != digits {
            true => report.place((cell, kept), why)?,
            false => report.remove(&[(cell, digits & !kept)], why)?,
        }
    }
    DONE
}

/// Whatever the relations of a clue rule out by themselves, however long they are.
pub(super) fn narrowing(scene: &mut Scene, report: &mut dyn Report) -> Flow {
    for (_, part) in scene.stirred_parts() {
        let fits =
            part.relation.narrow(&mut scene.candidates, Some(&scene.rules.relations().sight));
        let gone = scene.candidates.changes.clone();
        scene.candidates.undo_to(0);
        if fits.is_ok() {
            report.remove(&gone, &mut || telling::narrowed(scene, part))?;
        }
    }
    DONE
}

pub(super) fn by_ways(technique: Technique, scene: &mut Scene, report: &mut dyn Report) -> Flow {
    for piece in scene.pieces(technique) {
        let wants_locks = technique != Technique::ClueCombination;
        if report.barren().contains(&(look(scene, &piece, &[]) + u64::from(wants_locks))) {
            continue;
        }
        let mut guesses = if technique.level() == Level::Beyond { PATIENCE } else { INSTALMENT };
        let findings = loop {
            let mut ways = Ways::new(scene, &piece, guesses);
            let findings = weigh(technique, &mut ways);
            report.spend((guesses - ways.guesses_left) / 4)?;
            match findings {
                Err(TooMany) if technique.level() < Level::Beyond => guesses *= 4,
                Err(TooMany) => break Findings { misfits: Vec::new(), locks: Some(Vec::new()) },
                Ok(findings) => break findings,
            }
        };
        let Findings { mut misfits, locks } = findings;
        // All that the misfits leave is in some way, so it needs no second look.
        let left = look(scene, &piece, &misfits);
        report.barren().insert(left);
        if locks.as_ref().is_some_and(Vec::is_empty) {
            report.barren().insert(left + 1);
        }
        if technique == Technique::ClueLock {
            misfits.clear();
        }
        report.remove(&misfits, &mut || telling::misfits(scene, &piece, &misfits))?;
        let mut locks = locks.filter(|_| wants_locks && misfits.is_empty()).unwrap_or_default();
        locks.order_by(|a, b| (a.0.1, &a.1).cmp(&(b.0.1, &b.1)));
        for lock in locks.chunk_by(|a, b| (a.0.1, &a.1) == (b.0.1, &b.1)) {
            let gone: Vec<Marks> = lock.iter().map(|(marks, _)| *marks).collect();
            report.remove(&gone, &mut || telling::lock(scene, &piece, &gone, &lock[0].1))?;
        }
    }
    DONE
}

struct Findings {
    misfits: Vec<Marks>,
    /// If they were sought.
    locks: Option<Vec<(Marks, Vec<u16>)>>,
}

/// Locks cost little once the ways are found, but beyond the ladder there are no guesses to spare.
fn weigh(technique: Technique, ways: &mut Ways) -> Result<Findings, TooMany> {
    let misfits = ways.misfits()?;
    let goes_on =
        !ways.found.is_empty() && (technique.level() < Level::Beyond || misfits.is_empty());
    Ok(Findings { misfits, locks: goes_on.then(|| ways.locks()).transpose()? })
}

/// Stands for a piece and its candidates, less those that are `gone`. It is even. One more stands
/// for the same, with a look for locks too.
fn look(scene: &Scene, piece: &Piece, gone: &[Marks]) -> u64 {
    let mut mixer = Mixer::default();
    let house = piece.house.iter().flat_map(|house| house.indices()).map(|&cell| cell.into());
    for number in
        piece.clues.iter().copied().chain([piece.part, piece.relations.len()]).chain(house)
    {
        mixer.write_u64(number as u64);
    }
    for &cell in &piece.cells {
        let lost = gone.iter().find(|marks| marks.0 == cell).map_or(0, |marks| marks.1);
        mixer.write_u64(u64::from(cell) << 32 | u64::from(scene.candidates.get(cell) & !lost));
    }
    mixer.finish() & !1
}
