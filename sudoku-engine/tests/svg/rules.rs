use std::collections::{BTreeSet, HashSet};

use sudoku_engine::board::{Cage, CageTarget, HouseKind, Limit, RulesBuilder};
use sudoku_engine::render::{Picture, Style};
use sudoku_engine::{Cell, Dealer, Digit, Grid, Level, Puzzle, RuleKind, Rules, Seed, Variant};

use crate::read::{Svg, bounds, cell_of, centre, encloses, middle};
use crate::{CLASSIC, at, puzzle};

fn layout(variant: &str) -> RulesBuilder {
    Rules::builder(variant.parse().unwrap())
}

fn blank(layout: RulesBuilder) -> Puzzle {
    let rules = layout.build().unwrap();
    let givens = Grid::from_values(vec![0; rules.size().pow(2)]).unwrap();
    Puzzle::new(rules, givens).unwrap()
}

fn svg(puzzle: &Puzzle) -> Svg {
    Svg::of(&Picture::new(puzzle), puzzle.size())
}

fn dealt(variant: &str) -> Puzzle {
    let dealer = Dealer::new(Level::Easy).variant(variant.parse().unwrap());
    dealer.deal(Seed::from(1), 0).unwrap().into_puzzle()
}

/// What each dashed line goes round.
fn cages(svg: &Svg) -> BTreeSet<Vec<Cell>> {
    let loops = svg.shapes.iter().filter(|shape| shape.dashed).flat_map(|shape| &shape.loops);
    loops.map(|points| svg.cells_inside(points)).collect()
}

#[test]
fn the_givens_are_in_their_cells_at_every_size() {
    assert_eq!(svg(&puzzle(CLASSIC)).line(), CLASSIC);
    for size in (4..=25).filter(|&size| Variant::new(size).is_ok()) {
        let values: Vec<u8> =
            (0..size * size).map(|index| (index * 7 % (size + 1)) as u8).collect();
        let puzzle = Puzzle::plain(Grid::from_values(values).unwrap()).unwrap();
        assert_eq!(svg(&puzzle).line(), puzzle.to_string());
    }
}

#[test]
fn heavy_lines_go_round_each_box_or_region() {
    for puzzle in [puzzle(CLASSIC), blank(layout("3x2")), dealt("5+jigsaw"), dealt("jigsaw")] {
        let (svg, size) = (svg(&puzzle), puzzle.size());
        let drawn = svg.heavy_lines().loops.iter().map(|points| svg.cells_inside(points));
        let regions = &puzzle.rules().houses()[2 * size..];
        let regions = regions.iter().map(|house| Vec::from_iter(house.cells().iter()));
        assert_eq!(drawn.collect::<BTreeSet<_>>(), regions.collect());
    }
}

#[test]
fn each_cage_has_its_outline_and_its_total() {
    for (variant, sign) in [("killer", ""), ("6+product", "×")] {
        let puzzle = dealt(variant);
        let (svg, stated) = (svg(&puzzle), puzzle.rules().cages());
        assert_eq!(cages(&svg), stated.iter().map(|cage| cage.cells().to_vec()).collect());
        for cage in stated {
            assert_eq!(svg.small(cage.cells()[0]), [format!("{}{sign}", cage.target().value())]);
        }
    }
}

#[test]
fn cages_that_overlap_have_their_own_ink_and_corner() {
    let across = Cage::new([at(0, 0), at(0, 1)], CageTarget::Sum(3));
    let down = Cage::new([at(0, 0), at(1, 0)], CageTarget::Sum(4));
    let svg = svg(&blank(layout("4").cage(across.clone()).cage(down.clone())));
    assert_eq!(cages(&svg), [across.cells().to_vec(), down.cells().to_vec()].into());
    let [a, b] = &svg.texts[..] else { panic!("there are not two totals") };
    assert!(a.fill != b.fill && (a.middle.0 - b.middle.0).abs() > 0.4);
    for total in [a, b] {
        assert!(
            svg.shapes.iter().any(|shape| shape.dashed && shape.stroke == Some(total.fill.clone()))
        );
    }
}

#[test]
fn a_cage_in_pieces_is_tied_together_by_a_letter() {
    let svg = svg(&blank(layout("4").cage(Cage::new([at(0, 0), at(1, 1)], CageTarget::Sum(5)))));
    assert_eq!([svg.small(at(0, 0)), svg.small(at(1, 1))], [["5a"], ["a"]]);
}

#[test]
fn a_cage_with_a_hole_leaves_it_out() {
    let ring = (0..9).filter(|&place| place != 4).map(|place| at(place / 3, place % 3));
    let svg = svg(&blank(layout("9").cage(Cage::new(ring.clone(), CageTarget::Sum(40)))));
    let outline = &svg.shapes.iter().find(|shape| shape.dashed).unwrap().loops;
    assert!(svg.cells().into_iter().filter(|&cell| encloses(outline, centre(cell))).eq(ring));
}

#[test]
fn windows_and_the_magic_square_are_shaded() {
    let shaded = |puzzle: &Puzzle| {
        let svg = svg(puzzle);
        BTreeSet::from_iter(
            svg.cells().into_iter().filter(|&cell| svg.background(cell) != "#ffffff"),
        )
    };
    let windows = blank(layout("windows"));
    let houses = windows.rules().houses().iter().filter(|house| house.kind() == HouseKind::Window);
    assert_eq!(shaded(&windows), houses.flat_map(|house| house.cells().iter()).collect());
    let block = (0..9).map(|place| at(3 + place / 3, 6 + place % 3));
    assert_eq!(shaded(&blank(layout("9").magic_square(at(3, 6)))), block.collect());
}

#[test]
fn the_diagonals_run_from_corner_to_corner() {
    let svg = svg(&blank(layout("6+diagonal")));
    let ends = |points: &Vec<_>| Vec::from_iter(points.iter().copied().map(cell_of));
    let lines = svg.shapes.iter().find(|shape| shape.loops.len() == 2).unwrap();
    assert!(lines.loops.iter().map(ends).eq([[at(0, 0), at(5, 5)], [at(0, 5), at(5, 0)]]));
}

#[test]
fn colour_groups_have_a_tint_each_or_in_greys_a_letter() {
    let puzzle = blank(layout("6+colour_groups"));
    let tinted = svg(&puzzle);
    let lettered = Svg::styled(&Picture::new(&puzzle), 6, &Style::new().colour(false));
    let signs: [&dyn Fn(Cell) -> String; 2] =
        [&|cell| tinted.background(cell).to_owned(), &|cell| lettered.small(cell).concat()];
    for sign in signs {
        let groups = &puzzle.rules().houses()[18..];
        let of_group =
            groups.iter().map(|house| BTreeSet::from_iter(house.cells().iter().map(sign)));
        let distinct: BTreeSet<_> = of_group.collect();
        assert!(distinct.len() == 6 && distinct.iter().all(|signs| signs.len() == 1));
    }
}

#[test]
fn a_cell_has_the_letter_of_each_extra_house_that_it_is_in() {
    let corners = [at(0, 0), at(0, 3), at(3, 0), at(3, 3)];
    let svg =
        svg(&blank(layout("4").house(corners).house([at(1, 1), at(1, 2), at(2, 1), at(3, 3)])));
    let letters = [at(0, 0), at(1, 1), at(3, 3), at(2, 2)].map(|cell| svg.small(cell).concat());
    assert_eq!(letters, ["A", "B", "A B", ""]);
}

#[test]
fn consecutive_marks_lie_along_their_edges() {
    let svg =
        svg(&blank(layout("4").consecutive(at(0, 0), at(0, 1)).consecutive(at(2, 3), at(3, 3))));
    let bars = &svg.shapes.iter().find(|shape| shape.fill.is_some()).unwrap().loops;
    let bar = |points: &Vec<_>| {
        let ((x, y), (low, high)) = (middle(points), bounds(points));
        ((2.0 * x).round() / 2.0, (2.0 * y).round() / 2.0, high.1 - low.1 > high.0 - low.0)
    };
    assert!(bars.iter().map(bar).eq([(1.0, 0.5, true), (3.5, 3.0, false)]));
}

#[test]
fn odd_is_a_circle_and_even_is_a_square() {
    let svg = svg(&blank(layout("4").limit(at(0, 1), Limit::Odd).limit(at(2, 2), Limit::Even)));
    let marks = svg.shapes.iter().filter(|shape| shape.fill.is_some());
    let marks = marks.map(|shape| (cell_of(middle(&shape.loops[0])), shape.curved));
    assert!(marks.eq([(at(0, 1), true), (at(2, 2), false)]));
}

#[test]
fn pencil_marks_are_printed_in_their_cell() {
    let digits = [2, 7].map(|value| Digit::new(value).unwrap()).into_iter().collect();
    let svg = svg(&blank(layout("9").limit(at(4, 5), Limit::Digits(digits))));
    assert_eq!((svg.small(at(4, 5)), svg.texts.len()), (vec!["2", "7"], 2));
}

#[test]
fn each_segment_is_lit_in_its_place() {
    let places = [(0., -2.), (1., -1.), (1., 1.), (0., 2.), (-1., 1.), (-1., -1.), (0., 0.)];
    for (lit, letter) in ('a'..='g').enumerate() {
        let limit = Limit::Segments(letter.to_string().parse().unwrap());
        let svg = svg(&blank(layout("4").limit(at(0, 0), limit)));
        for (segment, (x, y)) in places.into_iter().enumerate() {
            let colour = svg.colour_at((0.5 + 0.17 * x, 0.5 + 0.17 * y));
            assert!(colour != "#ffffff" && (colour == "#000000") == (segment == lit), "{letter}");
        }
    }
}

#[test]
fn no_kind_of_rule_goes_undrawn() {
    let sums = Cage::new([at(0, 0)], CageTarget::Sum(1));
    let with = |rule| match rule {
        RuleKind::Jigsaw => layout("9").regions(dealt("jigsaw").rules().regions()),
        RuleKind::ExtraHouses => layout("9").house((0..9).map(|row| at(row, row / 2))),
        RuleKind::Killer => layout("9").cage(sums.clone()),
        RuleKind::Product => layout("9").cage(Cage::new([at(0, 0)], CageTarget::Product(1))),
        RuleKind::Consecutive => layout("9").consecutive(at(0, 0), at(0, 1)),
        RuleKind::OddEven => layout("9").limit(at(0, 0), Limit::Odd),
        RuleKind::PencilMarks => {
            layout("9").limit(at(0, 0), Limit::Digits(Digit::new(1).unwrap().into()))
        }
        RuleKind::Segments => layout("9").limit(at(0, 0), Limit::Segments("b".parse().unwrap())),
        RuleKind::MagicSquare => layout("9").magic_square(at(0, 0)),
        rule => layout(rule.name()),
    };
    let layouts = RuleKind::ALL
        .iter()
        .filter(|rule| !rule.has_clues() && !rule.has_grids())
        .map(|&rule| with(rule))
        .chain([layout("9")]);
    let pictures: Vec<Picture> = layouts.map(|layout| Picture::new(&blank(layout))).collect();
    for colour in [true, false] {
        let drawn =
            pictures.iter().map(|picture| picture.to_svg_with(&Style::new().colour(colour)));
        assert_eq!(drawn.map(Result::unwrap).collect::<HashSet<_>>().len(), pictures.len());
    }
}
