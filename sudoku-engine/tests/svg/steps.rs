use std::collections::BTreeSet;

use sudoku_engine::logic::{Candidate, Position, Step, TechniqueSet};
use sudoku_engine::render::Picture;
use sudoku_engine::{Dealer, Level, Puzzle, Seed, Technique};

use crate::read::{Svg, cell_of};
use crate::{CLASSIC, puzzle, support};

/// The colour behind `candidate`, which must be written in its cell.
fn badge(svg: &Svg, candidate: Candidate) -> &str {
    let wanted = (candidate.cell, candidate.digit.to_string());
    // Notes are drawn after the totals of cages, and only a what-if's numbers are bold.
    let note = svg
        .texts
        .iter()
        .rfind(|text| !text.bold && (cell_of(text.middle), text.text.clone()) == wanted);
    let disc = svg.colour_at(note.unwrap_or_else(|| panic!("{candidate} is not shown")).middle);
    assert!(svg.discs().any(|shape| shape.fill.as_deref() == Some(disc)), "{candidate}");
    disc
}

fn assert_drawn(position: &Position, step: &Step) {
    let svg = Svg::of(&Picture::step(position, step), position.rules().size());
    assert_eq!(svg.line(), position.digits().to_string());
    assert!(svg.title.ends_with(&step.to_string()));

    // Each role has one colour, and no two share it.
    let follows = step.supposition().into_iter().flat_map(|supposition| supposition.steps());
    let follows: Vec<Candidate> = follows.flat_map(Step::placements).copied().collect();
    let roles = [step.placements(), step.eliminations(), &follows].into_iter();
    let (mut seen, mut used) = (BTreeSet::new(), BTreeSet::new());
    for role in roles.chain(step.colours().iter().map(Vec::as_slice)) {
        let own = role.iter().filter(|&&candidate| seen.insert(candidate));
        let colours: BTreeSet<&str> = own.map(|&candidate| badge(&svg, candidate)).collect();
        assert!(colours.len() <= 1 && colours.iter().all(|&colour| used.insert(colour)), "{step}");
    }
    for (number, placed) in (1..).zip(&follows) {
        let label = (placed.cell, number.to_string());
        assert!(svg.texts.iter().any(|t| t.bold && (cell_of(t.middle), t.text.clone()) == label));
    }

    let houses = step.houses().iter().flat_map(|house| house.cells().iter());
    let cages = step.cages().iter().flat_map(|cage| cage.cells().iter().copied());
    for cell in houses.chain(cages).chain(step.cells().iter()) {
        assert_ne!(svg.background(cell), "#ffffff", "{cell} in: {step}");
    }

    let arrows: Vec<_> = svg.shapes.iter().filter(|shape| shape.curved && !shape.closed).collect();
    assert_eq!(arrows.len(), step.links().len());
    for (arrow, link) in arrows.into_iter().zip(step.links()) {
        assert_eq!(arrow.dashed, !link.strong);
        for (&(x, y), end) in arrow.loops[0].iter().zip([link.from.cell, link.to.cell]) {
            let (across, down) =
                (x - f32::from(end.column()) - 0.5, y - f32::from(end.row()) - 0.5);
            assert!(across.abs().max(down.abs()) < 0.65, "{step}");
        }
    }
}

/// Checks the first step of each technique on the paths of `puzzles`, and returns the techniques.
fn draw_each_technique(
    puzzles: impl Iterator<Item = Puzzle>,
    set: TechniqueSet,
) -> BTreeSet<Technique> {
    let mut drawn = BTreeSet::new();
    for puzzle in puzzles {
        let mut position = Position::new(&puzzle);
        for step in puzzle.explain_with(set).unwrap().steps() {
            if drawn.insert(step.technique()) {
                assert_drawn(&position, step);
            }
            position.apply(step);
        }
    }
    drawn
}

fn dealt(level: Level, variant: &str, count: u64) -> impl Iterator<Item = Puzzle> {
    let dealer = Dealer::new(level).variant(variant.parse().unwrap());
    (0..count).map(move |index| dealer.deal(Seed::from(4), index).unwrap().into_puzzle())
}

#[test]
fn a_position_shows_every_candidate() {
    let position = Position::new(&puzzle(CLASSIC));
    let svg = Svg::of(&Picture::position(&position), 9);
    for cell in svg.cells() {
        let candidates: String = position.candidates(cell).iter().map(|d| d.to_char()).collect();
        assert_eq!(svg.small(cell).concat(), candidates);
    }
}

#[test]
fn steps_show_their_houses_candidates_and_links() {
    let drawn = draw_each_technique(dealt(Level::Beyond, "classic", 40), TechniqueSet::ALL);
    assert!(drawn.len() >= 18, "{drawn:?}");
}

#[test]
fn a_what_if_numbers_what_follows() {
    let set = TechniqueSet::up_to(Level::Easy).with(Technique::WhatIf);
    assert!(
        draw_each_technique(dealt(Level::Hard, "classic", 1), set).contains(&Technique::WhatIf)
    );
}

#[test]
fn steps_about_cages_and_marks_are_drawn() {
    let variants = ["killer", "consecutive", "magic_square"].into_iter();
    let puzzles = variants.flat_map(|variant| dealt(Level::Medium, variant, 2));
    let drawn = draw_each_technique(puzzles, TechniqueSet::ALL);
    assert!(drawn.iter().any(|technique| technique.name().contains("cage")), "{drawn:?}");
}

#[test]
fn a_step_from_a_larger_grid_does_no_harm() {
    let small = puzzle(".1....2..3....3.");
    for step in puzzle(CLASSIC).explain().unwrap().steps() {
        assert_eq!(
            Svg::of(&Picture::step(&Position::new(&small), step), 4).line(),
            small.to_string()
        );
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_steps_of_hard_puzzles_are_drawn() {
    let lines = support::corpus("speed/top1465.txt");
    let drawn = draw_each_technique(lines.lines().step_by(25).map(puzzle), TechniqueSet::ALL);
    assert!(drawn.len() >= 25 && drawn.contains(&Technique::WhatIf), "{drawn:?}");
}
