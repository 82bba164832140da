//! Meta-sudoku, against a brute force that shares no code or method with it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sudoku_engine::meta::{Border, FaultKind, HintReason, MetaError, MetaPuzzle};
use sudoku_engine::render::Picture;
use sudoku_engine::solve::SolveError;
use sudoku_engine::words::Catalogue;
use sudoku_engine::{Cell, Grid, Seed};

type Regions = [u8; 25];

fn squared_distance(a: usize, b: usize) -> usize {
    (a / 5).abs_diff(b / 5).pow(2) + (a % 5).abs_diff(b % 5).pow(2)
}

fn members(set: u32) -> impl Iterator<Item = usize> + Clone {
    (0..25).filter(move |cell| set >> cell & 1 == 1)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// Every cut into five pentominoes, and whether they all differ, as the distances within them tell.
static CUTS: LazyLock<Vec<(Regions, bool)>> = LazyLock::new(|| {
    let larger = |sets: Vec<u32>, _| {
        let next = |set: u32| (32 - set.leading_zeros()..25).map(move |cell| set | 1 << cell);
        sets.into_iter().flat_map(next).collect()
    };
    let is_joined = |&set: &u32| {
        let (not_left, not_right) = (0x1ef7bde, 0xf7bdef);
        let spread =
            |it: u32, _| set & (it | it << 5 | it >> 5 | it << 1 & not_left | it >> 1 & not_right);
        (0..4).fold(set & set.wrapping_neg(), spread) == set
    };
    let distances = |set: u32| {
        let from = |a| sorted(members(set).map(|b| squared_distance(a, b)));
        sorted(members(set).map(from))
    };
    let pieces: Vec<u32> = (0..5).fold(vec![0], larger).into_iter().filter(is_joined).collect();
    assert_eq!(BTreeSet::from_iter(pieces.iter().map(|&it| distances(it))).len(), 12);

    let mut cuts = vec![Vec::<u32>::new()];
    for _ in 0..5 {
        let longer = |cut: &Vec<u32>| {
            let used: u32 = cut.iter().sum();
            let fits = |piece: &&u32| {
                piece.trailing_zeros() == used.trailing_ones() && **piece & used == 0
            };
            Vec::from_iter(pieces.iter().filter(fits).map(|&piece| [&cut[..], &[piece]].concat()))
        };
        cuts = cuts.iter().flat_map(longer).collect();
    }
    let described = |cut: Vec<u32>| {
        let region = |cell| cut.iter().position(|piece| piece >> cell & 1 == 1).unwrap() as u8;
        (
            std::array::from_fn(region),
            BTreeSet::from_iter(cut.iter().map(|&it| distances(it))).len() == 5,
        )
    };
    cuts.into_iter().map(described).collect()
});

/// Up to two solutions of a jigsaw sudoku.
fn fillings(regions: &Regions, givens: &Grid) -> Vec<Vec<u8>> {
    fn fill(
        regions: &Regions,
        order: &[(usize, u8)],
        used: [u8; 15],
        grid: &mut [u8],
        found: &mut Vec<Vec<u8>>,
    ) {
        let Some((&(cell, given), later)) = order.split_first() else {
            return found.push(grid.into());
        };
        let houses = [cell / 5, 5 + cell % 5, 10 + usize::from(regions[cell])];
        let taken = used[houses[0]] | used[houses[1]] | used[houses[2]];
        for digit in 1..=5 {
            if found.len() < 2 && taken >> digit & 1 == 0 && (given == 0 || given == digit) {
                let mut used = used;
                houses.iter().for_each(|&house| used[house] |= 1 << digit);
                grid[cell] = digit;
                fill(regions, later, used, grid, found);
            }
        }
    }
    let mut order = Vec::from_iter(givens.values().iter().copied().enumerate());
    order.sort_by_key(|&(_, given)| given == 0);
    let mut found = Vec::new();
    fill(regions, &order, [0; 15], &mut [0; 25], &mut found);
    found
}

fn has(regions: &Regions, border: &Border) -> bool {
    let [one, other] = border.cells().map(|cell| regions[cell.index_in(5).unwrap()]);
    one != other
}

fn cuts_with(borders: &[Border]) -> impl Iterator<Item = &'static Regions> {
    CUTS.iter()
        .filter(|(cut, differ)| *differ && borders.iter().all(|it| has(cut, it)))
        .map(|it| &it.0)
}

fn brute_force(givens: &Grid, borders: &[Border]) -> BTreeSet<(Vec<u8>, Vec<u8>)> {
    let solved =
        |cut: &Regions| <[_; 1]>::try_from(fillings(cut, givens)).ok().map(|[it]| (cut.into(), it));
    cuts_with(borders).filter_map(solved).collect()
}

fn border(one: usize, other: usize) -> Border {
    let cell = |index: usize| Cell::new(index as u8 / 5, index as u8 % 5);
    Border::new(cell(one), cell(other)).unwrap()
}

fn borders_of(regions: &[u8]) -> Vec<Border> {
    let pairs = (0..25).flat_map(|a| (a..25).map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| squared_distance(a, b) == 1 && regions[a] != regions[b])
        .map(|(a, b)| border(a, b))
        .collect()
}

fn dealt(index: u64) -> MetaPuzzle {
    MetaPuzzle::deal(Seed::from(7), index)
}

#[test]
fn the_solver_finds_what_the_brute_force_does() {
    assert_eq!((CUTS.len(), cuts_with(&[]).count()), (4006, 856));
    let mut counts = BTreeSet::new();
    for index in 0..12 {
        let puzzle = dealt(index);
        let mut values = puzzle.givens().values().to_vec();
        match index % 4 {
            0 => {}
            1 => values[..12].copy_from_slice(&puzzle.solve().unwrap().solution().values()[..12]),
            2 => values[2 * index as usize] = 1 + index as u8 % 5,
            _ => *values.iter_mut().find(|value| **value != 0).unwrap() = 0,
        }
        let (givens, borders) =
            (Grid::from_values(values).unwrap(), &puzzle.borders()[..index as usize % 2]);
        let solutions = MetaPuzzle::new(givens.clone(), borders.to_vec()).unwrap().solutions();
        let found =
            solutions.iter().map(|it| (it.regions().to_vec(), it.solution().values().to_vec()));
        assert_eq!(BTreeSet::from_iter(found), brute_force(&givens, borders), "{index}");
        counts.insert(solutions.len());
    }
    assert!(counts.contains(&0) && counts.len() > 4, "{counts:?}");
}

#[test]
fn a_dealt_puzzle_has_one_solution_and_nothing_to_spare() {
    for puzzle in (12..18).map(dealt) {
        let (givens, borders, solution) =
            (puzzle.givens(), puzzle.borders(), puzzle.solve().unwrap());
        let all = brute_force(givens, &[]);
        let count = |borders: &[Border]| {
            all.iter()
                .filter(|(cut, _)| borders.iter().all(|it| has(&cut[..].try_into().unwrap(), it)))
                .count()
        };
        assert!(count(borders) == 1 && !borders.is_empty());
        assert!(
            (0..borders.len()).all(|at| count(&[&borders[..at], &borders[at + 1..]].concat()) > 1)
        );
        let jigsaw = solution.puzzle();
        assert!(jigsaw.solve().as_ref() == Ok(solution.solution()) && jigsaw.is_minimal().unwrap());
        assert_eq!(solution.borders(), borders_of(jigsaw.rules().regions()));
    }
}

#[test]
fn what_a_seed_deals_never_changes() {
    for line in include_str!("meta-seeds.jsonl").lines() {
        let (seed, index, puzzle): (String, u64, MetaPuzzle) = serde_json::from_str(line).unwrap();
        assert_eq!(MetaPuzzle::deal(seed.parse().unwrap(), index), puzzle);
    }
}

#[test]
fn a_check_names_what_is_wrong_with_any_cut() {
    let givens = dealt(0).givens().clone();
    let (puzzle, mut seen) = (MetaPuzzle::new(givens.clone(), []).unwrap(), BTreeSet::new());
    let solved = dealt(0).solve().unwrap().regions().try_into().unwrap();
    let solvable = CUTS.iter().filter(|it| it.1 && fillings(&it.0, &givens).len() == 2).take(2);
    for (cut, differ) in CUTS.iter().step_by(23).chain(solvable).chain([&(solved, true)]) {
        let wanted = match differ.then(|| fillings(cut, &givens).len()) {
            None => Some(FaultKind::SameShape),
            Some(0) => Some(FaultKind::NoSolution),
            Some(1) => None,
            Some(_) => Some(FaultKind::MultipleSolutions),
        };
        let kinds =
            BTreeSet::from_iter(puzzle.check(&borders_of(cut)).iter().map(|fault| fault.kind));
        assert_eq!(kinds, BTreeSet::from_iter(wanted), "{cut:?}");
        seen.insert(wanted);
    }
    assert_eq!(seen.len(), 4);

    let said =
        |drawn: &[Border]| Vec::from_iter(puzzle.check(drawn).iter().map(ToString::to_string));
    let sizes =
        ["The region at r1c1 has 1 cell, not 5.", "The region at r1c2 has 24 cells, not 5."];
    assert_eq!(said(&[border(0, 1), border(0, 5), border(7, 8)]), sizes);
    let block =
        [border(2, 3), border(2, 7), border(6, 7), border(6, 11), border(5, 10), border(0, 1)];
    assert_eq!(said(&block)[1], "The border between r1c1 and r1c2 lies inside a region.");
}

#[test]
fn hints_lead_to_the_solution_and_their_reasons_are_true() {
    let mut reasons = BTreeSet::new();
    for puzzle in (0..4).chain([17]).map(dealt) {
        let (givens, mut drawn) = (puzzle.givens(), puzzle.borders().to_vec());
        while let Some(hint) = puzzle.hint(&drawn).unwrap() {
            for cut in cuts_with(&drawn).filter(|cut| !has(cut, &hint.border)) {
                let placed =
                    givens.digits().map(|(cell, digit)| (cut[cell.index_in(5).unwrap()], digit));
                assert!(match hint.reason {
                    HintReason::Givens => BTreeSet::from_iter(placed).len() < givens.filled(),
                    HintReason::Solvable => fillings(cut, givens).is_empty(),
                    HintReason::Unique => fillings(cut, givens).len() != 1,
                    _ => false,
                });
            }
            reasons.insert(hint.reason);
            drawn.push(hint.border);
        }
        assert!(puzzle.check(&drawn).is_empty());
        let wrong = borders_of(&Vec::from_iter(0..25)).into_iter().find(|it| !drawn.contains(it));
        let hint = puzzle.hint(wrong.as_slice()).unwrap().unwrap();
        assert_eq!((Some(hint.border), hint.reason), (wrong, HintReason::Wrong));
        assert!(Catalogue::english().text(&hint.words).ends_with("is wrong, so erase it."));
    }
    assert_eq!(reasons.len(), 4);
    let open = MetaPuzzle::new(dealt(0).givens().clone(), []).unwrap();
    assert_eq!(open.hint(&[]), Err(SolveError::MultipleSolutions));
}

#[test]
fn bad_text_is_refused_with_its_place() {
    let blank = ".".repeat(25);
    let cases = [
        (&*blank, "[[[0,0],[1,1]]]", "no border between r1c1 and r2c2"),
        (&blank, "[[[0,0],[0,1]],[[0,5],[0,4]]]", "in borders[1]"),
        (&blank, "[[[255,0],[0,0]]]", "no border between r256c1"),
        (&blank, "[],\"border\":[]", "unknown field `border`"),
        (&blank[9..], "[]", "25 cells, not 16"),
        (&blank.replacen('.', "6", 1), "[]", "r1c1 holds 6"),
    ];
    for (givens, borders, cause) in cases {
        let read = format!(r#"{{"givens":"{givens}","borders":{borders}}}"#).parse::<MetaPuzzle>();
        assert!(matches!(&read, Err(MetaError::Json(it)) if it.contains(cause)), "{read:?}");
    }
    assert_eq!(dealt(0).to_string().parse(), Ok(dealt(0)));
}

#[test]
fn a_picture_has_only_the_borders_that_are_drawn() {
    let puzzle = MetaPuzzle::new(dealt(0).givens().clone(), [border(0, 1)]).unwrap();
    let svg = Picture::meta(&puzzle, &[border(19, 24)]).to_svg();
    let heavy = svg.lines().filter(|line| {
        ["3", "4.5"].iter().any(|it| line.contains(&format!("stroke-width=\"{it}\"")))
    });
    let paths = Vec::from_iter(heavy.map(|line| line.split('"').nth(1).unwrap()));
    assert_eq!(paths[1..], ["M274.5 220.5L220.5 220.5", "M58.5 4.5L58.5 58.5"]);
    assert_eq!(paths[0].matches('L').count(), 3);
}
