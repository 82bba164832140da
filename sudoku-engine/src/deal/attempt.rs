//! One try at a puzzle, on one fresh grid.

use super::draft::{Draft, Miss, require};
use super::layout::{self, Layout};
use super::request::Request;
use super::steer::steer;
use super::{classic, clues, dig, killer};
use crate::board::{Grid, Puzzle, RuleKind};
use crate::random::Random;
use crate::solve::Stopped;

pub(super) fn attempt(request: &Request, random: &mut Random) -> Result<Draft, Miss> {
    if classic::takes(request) {
        let mut draft = classic::attempt(request, random)?;
        return steer(request, &mut draft, random).map(|()| draft);
    }
    if request.variant.has_clues() {
        let draft = clues::attempt(request, random)?;
        return require(rules_matter(request, &draft.givens)?).map(|()| draft);
    }
    let mut layout = Layout::deal(request, random)?;
    let (rules, givens) = if request.goes_without_givens() {
        let rules = killer::settle_cages(request, &mut layout, random)?;
        let givens = dig::top_up(request, &rules, &layout.solution, random);
        (rules, givens)
    } else {
        let rules = layout.rules();
        let givens = dig::dig(request, &rules, &layout.solution, random)?;
        (rules, givens)
    };
    let rules = if layout.drop_limits_on(&givens) { layout.rules() } else { rules };
    require(rules_matter(request, &givens)?)?;
    let graded = request.goes_without_givens() && givens.filled() == 0;
    Ok(Draft { rules, givens, solution: layout.solution, graded })
}

/// Whether the givens would have several solutions without the variant's rules. It is not asked of
/// a large grid, whose second solution can take very long to find, nor when givens are asked for
/// that the puzzle may not need.
fn rules_matter(request: &Request, givens: &Grid) -> Result<bool, Stopped> {
    let (variant, size) = (request.variant, request.variant.size());
    if variant.on_one_grid().is_plain() || size > 9 || *request.givens.start() > 0 {
        return Ok(true);
    }
    // No symmetric 4×4 puzzle needs its one window.
    if size == 4 && variant.rules().eq([RuleKind::Windows]) {
        return Ok(true);
    }
    // Fewer givens than this leave two digits that could swap places.
    if givens.filled() < size - 1 {
        return Ok(true);
    }
    let bare = layout::loosest(variant.bare());
    Ok(!request.is_unique(&Puzzle::from_valid(bare, givens.clone()))?)
}
