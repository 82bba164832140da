//! Model players' ways through a puzzle. None depends on the order of cells or digits.

use super::player::{Player, Singles, cell_keys};
use crate::board::Rules;
use crate::logic::board::Board;
use crate::logic::finds::{Finds, Want};
use crate::logic::geometry::{Classic, General, Geometry};
use crate::logic::mask::{Mask, Words};
use crate::logic::{Technique, TechniqueSet};
use crate::solve::{Budget, Stopped};

/// How many wandering players go through each puzzle.
pub(super) const WANDERERS: u32 = 8;

#[derive(Default)]
pub(super) struct Walk {
    pub(super) methodical: Vec<Round>,
    /// The rounds of all the wanderers.
    pub(super) wandering: Vec<Round>,
    /// Every player meets the same ones, because all orders of singles end in the same place.
    pub(super) stalls: Vec<Stall>,
}

/// What was open to a player at one point, and how many moves they made there.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    pub(super) empty: u8,
    pub(super) box_singles: u8,
    pub(super) line_singles: u8,
    pub(super) naked_singles: u8,
    pub(super) moves: u8,
}

/// A point with no single.
pub(super) struct Stall {
    /// The simplest technique that got past it.
    pub(super) technique: Technique,
    /// The links of the shortest chain, the steps of the what-if, or 0.
    pub(super) length: usize,
}

impl Walk {
    /// `givens` are classic, and have one solution.
    pub(super) fn through(givens: &[u8], budget: &Budget) -> Result<Self, Stopped> {
        let rules = Rules::classic();
        let mut board = Board::new(&Classic, &rules, givens);
        board.unique = true;
        if crate::IS_SMALL {
            // It has the techniques for this geometry alone.
            let general = General::<Words<10>>::new(&rules);
            let mut finds = Finds::new(Want::Changes, TechniqueSet::VERSION_1, budget);
            let walk = Self::starting_at(board, |board| {
                let mut stalled = board.moved_to(&general, &rules);
                let stall = get_past(&mut stalled, &mut finds);
                *board = stalled.moved_to(&Classic, &rules);
                stall
            });
            return finds.ran_in_full().and(Ok(walk));
        }
        let mut finds = Finds::new(Want::Changes, TechniqueSet::VERSION_1, budget);
        let walk = Self::starting_at(board, |board| get_past(board, &mut finds));
        finds.ran_in_full().and(Ok(walk))
    }

    fn starting_at<'a>(
        mut board: Board<'a, Classic>,
        mut get_past: impl FnMut(&mut Board<'a, Classic>) -> Option<Stall>,
    ) -> Self {
        let keys = cell_keys(&board);
        let mut walk = Self::default();
        loop {
            let singles = Singles::on(&board);
            for number in (0..WANDERERS).filter(|_| singles.any()) {
                let wanderer = Player::Wandering { number, keys: &keys };
                place_singles(&mut board.clone(), singles.clone(), wanderer, &mut walk.wandering);
            }
            place_singles(&mut board, singles, Player::Methodical, &mut walk.methodical);

            let blind = Round { empty: board.open().len() as u8, moves: 1, ..Round::default() };
            let Some(stall) = get_past(&mut board) else { return walk };
            walk.methodical.push(blind);
            walk.wandering.extend([blind; WANDERERS as usize]);
            walk.stalls.push(stall);
        }
    }
}

/// Makes every change of the simplest technique that has one.
fn get_past<G: Geometry>(board: &mut Board<G>, finds: &mut Finds<G>) -> Option<Stall> {
    if board.open().is_empty() {
        return None;
    }
    let technique = finds.allowed().iter().find(|&next| finds.search(board, next))?;
    let stall = Stall { technique, length: finds.length() };
    finds.apply_changes(board);
    Some(stall)
}

/// Lets `player` place singles until none is left.
fn place_singles(
    board: &mut Board<Classic>,
    mut singles: Singles,
    player: Player,
    rounds: &mut Vec<Round>,
) {
    while singles.any() {
        let chosen = player.choose(board, &singles);
        rounds.push(Round {
            empty: board.open().len() as u8,
            box_singles: singles.in_boxes().len() as u8,
            line_singles: singles.in_lines().map(Mask::len).iter().sum::<usize>() as u8,
            naked_singles: singles.naked().len() as u8,
            moves: chosen.len() as u8,
        });
        singles.place(board, chosen);
    }
}
