//! The candidates that fit no way of filling a piece.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::pieces::Piece;
use super::ways::{TooMany, Ways};
use super::{Marks, Report, Scene, telling};
use crate::board::relation::{Role, bits};
use crate::logic::finds::{DONE, Flow};
use crate::logic::{Level, Technique};
use crate::sorting::Sorting;

/// The guesses after which a technique beyond the ladder leaves a piece alone.
const PATIENCE: u64 = 3000;
/// One on the ladder goes on, and pays for this many at a time.
const INSTALMENT: u64 = 100_000;

/// A part of a clue with one empty cell.
pub(super) fn remainder(scene: &mut Scene, report: &mut dyn Report) -> Flow {
    for piece in scene.parts(|_, open| open == 1) {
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
    for part in scene.rules.relations().parts.iter().filter(|part| part.role == Role::Stated) {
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
        let look = look_at(technique, scene, &piece);
        if report.is_barren(look) {
            continue;
        }
        let mut guesses = if technique.level() == Level::Beyond { PATIENCE } else { INSTALMENT };
        let findings = loop {
            let mut ways = Ways::new(scene, &piece, guesses);
            let findings = weigh(technique, &mut ways);
            report.spend((guesses - ways.guesses_left) / 4)?;
            match findings {
                Err(TooMany) if technique.level() < Level::Beyond => guesses *= 4,
                _ => break findings.unwrap_or_default(),
            }
        };
        if findings.misfits.is_empty() && findings.locks.is_empty() {
            report.note_barren(look);
        }
        report.remove(&findings.misfits, &mut || {
            telling::misfits(scene, &piece, &findings.misfits)
        })?;
        for lock in findings.locks.chunk_by(|a, b| (a.0.1, &a.1) == (b.0.1, &b.1)) {
            let gone: Vec<Marks> = lock.iter().map(|(marks, _)| *marks).collect();
            report.remove(&gone, &mut || telling::lock(scene, &piece, &gone, &lock[0].1))?;
        }
    }
    DONE
}

#[derive(Default)]
struct Findings {
    misfits: Vec<Marks>,
    locks: Vec<(Marks, Vec<u16>)>,
}

fn weigh(technique: Technique, ways: &mut Ways) -> Result<Findings, TooMany> {
    let mut findings = Findings { misfits: ways.misfits()?, locks: Vec::new() };
    let wants_locks = technique == Technique::ClueLock
        || technique != Technique::ClueCombination && findings.misfits.is_empty();
    if wants_locks && !ways.found.is_empty() {
        findings.locks = ways.locks()?;
        findings.locks.order_by(|a, b| (a.0.1, &a.1).cmp(&(b.0.1, &b.1)));
    }
    if technique == Technique::ClueLock {
        findings.misfits.clear();
    }
    Ok(findings)
}

/// Stands for a technique, a piece and its candidates. Those outside it only ever dwindle, so a
/// look that found nothing will find nothing again.
fn look_at(technique: Technique, scene: &Scene, piece: &Piece) -> u64 {
    let mut hasher = DefaultHasher::new();
    (technique, &piece.clues, &piece.cells, piece.relations.len()).hash(&mut hasher);
    piece.cells.iter().for_each(|&cell| scene.candidates.get(cell).hash(&mut hasher));
    hasher.finish()
}
