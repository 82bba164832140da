//! Crafted paths, patterns, few givens, ratings and words, each judged as a user would.

use std::collections::BTreeMap;

use sudoku_engine::deal::{PathWidth, Pattern, Shape, Word, WordPlace};
use sudoku_engine::logic::{Position, TechniqueSet};
use sudoku_engine::solve::{Batch, Budget, Cancel, Kernel, Solver, Stopped};
use sudoku_engine::{DealError, Dealer, Level, Puzzle, Seed, Symmetry, Technique};

use crate::{dealer, puzzles};

const SMALL_PATTERN: &str = "x....x .x..x. ..xx.. ..xx.. .x..x. x....x";

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

/// The steps of its explanation that are not singles, each with its place.
fn key_steps(puzzle: &Puzzle) -> Vec<(usize, Technique)> {
    let explanation = puzzle.explain().unwrap();
    let techniques = explanation.steps().iter().map(|step| step.technique()).enumerate();
    techniques.filter(|(_, technique)| technique.level() > Level::Easy).collect()
}

/// The mean number of cells that can be filled at a time.
fn width(puzzle: &Puzzle) -> f64 {
    let (mut position, budget, mut rounds) = (Position::new(puzzle), Budget::default(), 0);
    while !position.is_solved() {
        let mut steps = position.all_steps(TechniqueSet::up_to(Level::Easy), &budget).unwrap();
        rounds += usize::from(!steps.is_empty());
        if steps.is_empty() {
            steps.extend(position.next_step(TechniqueSet::ALL, &budget).unwrap());
        }
        steps.iter().for_each(|step| position.apply(step));
    }
    (81 - puzzle.givens().filled()) as f64 / rounds as f64
}

#[test]
fn a_crafted_puzzle_is_explained_by_singles_around_its_one_key_step() {
    use Technique::*;
    for technique in [Pointing, NakedPair, XWing, XyWing, Skyscraper] {
        for puzzle in puzzles(&Dealer::new(technique.level()).needs(technique).crafted(true), 1) {
            let keys = key_steps(&puzzle);
            assert!(matches!(keys[..], [(9.., key)] if key == technique), "{puzzle}: {keys:?}");
            assert!(puzzle.needs(technique).unwrap());
            assert!(Symmetry::Rotate180.holds_for(puzzle.givens()));
        }
    }
}

#[test]
fn the_number_of_key_steps_and_the_width_of_the_path_are_as_asked() {
    for (variant, count) in [("9", 1), ("9", 2), ("9", 3), ("diagonal", 1)] {
        let puzzle = &puzzles(&dealer(Level::Medium, variant).key_steps(count), 1)[0];
        let keys = key_steps(puzzle);
        assert_eq!(keys.len(), count, "{puzzle}");
        assert!(keys.windows(2).all(|pair| pair[0].0 + 1 < pair[1].0), "singles come between");
    }
    let width_of = |path| width(&puzzles(&Dealer::new(Level::Medium).path(path), 1)[0]);
    assert!(width_of(PathWidth::Narrow) <= 3.0 && width_of(PathWidth::Wide) >= 6.0);
}

#[test]
fn the_givens_are_in_just_the_cells_of_a_pattern() {
    let shapes = Shape::ALL.iter().zip(Level::ALL.iter().cycle());
    let classic = shapes.map(|(&shape, &level)| ("9", level, Pattern::from(shape)));
    let others = [
        ("6", Level::Easy, pattern(SMALL_PATTERN)),
        ("jigsaw", Level::Medium, Shape::Star.into()),
        ("12", Level::Easy, pattern(&"x.x..x.".repeat(21)[..144])),
    ];
    for (variant, level, drawn) in classic.chain(others) {
        let puzzle = &puzzles(&dealer(level, variant).pattern(drawn.clone()), 1)[0];
        let marks = puzzle.givens().values().iter().map(|&it| if it == 0 { '.' } else { 'x' });
        assert_eq!((String::from_iter(marks), puzzle.grade()), (drawn.to_string(), Ok(level)));
    }
}

#[test]
fn a_sparse_puzzle_has_few_givens_and_no_symmetry_unless_it_is_asked_for() {
    let sparse = Dealer::new(Level::Medium).sparse(true);
    assert!(puzzles(&sparse, 1)[0].givens().filled() <= 20);
    let puzzle = &puzzles(&sparse.symmetry(Symmetry::Rotate180).givens(22..=22), 1)[0];
    assert_eq!((puzzle.givens().filled(), puzzle.symmetry()), (22, Symmetry::Rotate180));
    let plain = Dealer::new(Level::Medium);
    assert_eq!(puzzles(&plain.clone().sparse(false).crafted(false), 1), puzzles(&plain, 1));
}

#[test]
fn a_rating_is_in_its_range() {
    for range in [1.5..=1.5, 2.6..=3.0, 4.2..=4.2, 4.5..=5.0, 7.1..=7.3, 8.8..=8.9] {
        let puzzle = &puzzles(&Dealer::for_rating(range.clone()), 1)[0];
        assert!(range.contains(&puzzle.rate().unwrap().er()), "{puzzle}");
    }
    let game = Dealer::for_rating(8.5..).pattern(Shape::Pinwheel).word(word("wordplays"));
    assert!(puzzles(&game, 1)[0].rate().unwrap().er() >= 8.5);
}

#[test]
fn a_solution_spells_its_word_where_few_givens_show_it() {
    use WordPlace::{Diagonal, Row};
    let cases = [
        ("4", "さくらん", Diagonal),
        ("6", "Größte", Row),
        ("6", "planet", Diagonal),
        ("9", "wordplays", Diagonal),
        ("jigsaw", "wordplays", Row),
        ("diagonal", "wordplays", Diagonal),
        ("16", "the quick brown fad", Diagonal),
    ];
    for (variant, text, place) in cases {
        let word = word(text).placed(place);
        let deal = dealer(Level::Easy, variant).word(word.clone()).deal(Seed::from(2), 0).unwrap();
        let (letters, size) = (Vec::from_iter(word.letters().chars()), word.size());
        let cells = word.cells_in(&deal.puzzle().solve().unwrap()).unwrap();
        let letter = |&cell| letters[usize::from(deal.solution().get(cell).unwrap().get()) - 1];
        assert_eq!(String::from_iter(cells.iter().map(letter)), word.to_string());
        for (at, cell) in (0..).zip(&cells) {
            let row = if place == Row { cells[0].row() } else { at };
            assert_eq!((cell.row(), cell.column()), (row, at));
        }
        let shown = cells.iter().filter(|&&cell| deal.puzzle().givens().get(cell).is_some());
        assert!(2 * shown.count() < size && letters.is_sorted());
    }
}

#[test]
fn the_indices_of_a_seed_are_not_near_copies() {
    let medium = Dealer::new(Level::Medium);
    let sparse = medium.clone().sparse(true).givens(..=22);
    for dealer in [sparse, medium.clone().crafted(true), medium.pattern(Shape::Star)] {
        let solutions = Vec::from_iter(puzzles(&dealer, 5).iter().map(|it| it.solve().unwrap()));
        for (at, first) in solutions.iter().enumerate() {
            for second in &solutions[..at] {
                let shared = first.values().iter().zip(second.values()).filter(|(a, b)| a == b);
                assert!(shared.count() < 27, "{first} and {second}");
            }
        }
    }
}

#[test]
fn what_cannot_be_met_is_refused_with_the_cause() {
    let hard = || Dealer::new(Level::Hard);
    let crafted = |technique| Dealer::new(Level::Beyond).needs(technique).crafted(true);
    let on_diagonal = || word("wordplays").placed(WordPlace::Diagonal);
    let cases = [
        (Dealer::new(Level::Easy).crafted(true), "no key step"),
        (Dealer::new(Level::Beyond).crafted(true), "name the technique"),
        (hard().needs(Technique::Pointing).crafted(true), "is medium, not hard"),
        (hard().key_steps(0), "from 1 to 4 key steps"),
        (crafted(Technique::RemotePair), "so does a simpler"),
        (dealer(Level::Hard, "killer").crafted(true), "rules are all houses"),
        (dealer(Level::Hard, "samurai").word(word("wordplays")), "one grid"),
        (dealer(Level::Hard, "6").sparse(true), "for classic 9×9"),
        (hard().sparse(true).givens(16..=16), "it takes from 17"),
        (hard().sparse(true).symmetry(Symmetry::Full), "cannot keep full"),
        (hard().sparse(true).pattern(Shape::Cat), "a pattern fixes"),
        (hard().pattern(pattern(SMALL_PATTERN)), "it is 6×6, and the grid is 9×9"),
        (hard().pattern(pattern(&"x.....".repeat(14)[..81])), "at least 17"),
        (hard().pattern(pattern(&"x".repeat(81))), "no cell to fill"),
        (hard().pattern(pattern(&"xxx.x.xxx".repeat(9))), "columns 4 and 6 are empty"),
        (hard().pattern(pattern(&("x".repeat(63) + &".".repeat(18)))), "rows 8 and 9"),
        (hard().pattern(Shape::Cat).symmetry(Symmetry::Rotate180), "does not have rotate180"),
        (hard().pattern(Shape::Cat).givens(..=20), "not a number that was asked for"),
        (hard().rating(9.0..), "they run from 2.5 to 4.2"),
        (Dealer::for_rating(6.3..=6.4), "the scale has gaps"),
        (Dealer::for_rating(12.0..), "of 12.0 or more"),
        (Dealer::for_rating(f64::NAN..), "no puzzle is dealt"),
        (hard().word(word("planet")), "6 letters, and the grid has 9"),
        (dealer(Level::Hard, "jigsaw").word(on_diagonal()), "hide it in a row"),
        (hard().sparse(true).word(on_diagonal()), "only in a row"),
    ];
    for (dealer, cause) in cases {
        let error = dealer.check().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn bad_patterns_and_words_say_what_is_wrong() {
    let of_pattern = |text: &str| text.parse::<Pattern>().unwrap_err().to_string();
    assert!(of_pattern("hart").contains("heart") && of_pattern("").contains("0 marks"));
    assert!(of_pattern("x.x.\nx?").starts_with("mark 6 of the pattern is '?'"));
    assert!(of_pattern(&"x.".repeat(40)).contains("80 marks"));
    assert_eq!(pattern("\u{feff}X..x\r\n.xx.\r\n0120\r\nx..x\r\n"), pattern("x..x.xx..xx.x..x"));
    let of_word = |text: &str| text.parse::<Word>().unwrap_err().to_string();
    assert!(of_word("Sudoku").contains("U twice") && of_word("Stars").contains("S twice"));
    assert!(of_word("word,play").contains("','") && of_word("cat").ends_with("it has 3"));
}

#[test]
fn a_long_search_is_cancelled() {
    let hopeless =
        [Dealer::for_rating(11.0..), Dealer::new(Level::Expert).sparse(true).givens(..=17)];
    for dealer in hopeless {
        let cancel = Cancel::new();
        let raised = cancel.clone();
        let dealer = dealer.cancelled_by(&cancel).on_attempt(move |_, _| raised.cancel());
        assert_eq!(dealer.deal(Seed::from(1), 0), Err(DealError::Stopped(Stopped::Cancelled)));
    }
}

#[test]
fn a_distinct_deal_passes_over_repeats_and_says_when_there_are_no_more() {
    let (tiny, seed, batch) = (dealer(Level::Easy, "4"), Seed::from(1), Batch::new().threads(1));
    let loose = batch.deal_distinct(&tiny, seed, 5, 100).allow_equivalents(true);
    let found: Vec<_> = loose.map(Result::unwrap).collect();
    let mut expected = Vec::<(u64, sudoku_engine::Deal)>::new();
    for (index, deal) in (5..=found[99].0).map(|index| (index, tiny.deal(seed, index).unwrap())) {
        expected.extend(expected.iter().all(|it| it.1 != deal).then_some((index, deal)));
    }
    assert!(found == expected && found[99].0 > 104);

    let strict: Vec<_> = batch.deal_distinct(&tiny, seed, 0, 100).collect();
    let count = strict.len() as u64 - 1;
    assert!(
        matches!(strict.last(), Some(Err(DealError::OnlyRepeats { found, .. })) if *found == count)
    );
}

/// People store seeds in place of puzzles, so the lines of `bespoke-1.txt` never change.
#[test]
fn each_seed_deals_what_it_always_has_on_every_kernel() {
    let medium = || Dealer::new(Level::Medium);
    let dealers = [
        Dealer::new(Level::Hard).needs(Technique::XWing).crafted(true),
        Dealer::new(Level::Beyond).needs(Technique::WWing).crafted(true),
        medium().key_steps(2).path(PathWidth::Wide),
        Dealer::new(Level::Expert).pattern(Shape::Heart),
        dealer(Level::Easy, "6").pattern(pattern(SMALL_PATTERN)),
        medium().sparse(true).givens(..=21),
        Dealer::for_rating(7.0..=7.5),
        Dealer::for_rating(9.0..),
        medium().word(word("wordplays")),
        medium().word(word("wordplays").placed(WordPlace::Diagonal)),
        medium().path(PathWidth::Narrow),
        dealer(Level::Medium, "diagonal").crafted(true),
        medium().pattern(Shape::Star).crafted(true),
        Dealer::for_rating(7.0..=7.5).pattern(Shape::Heart),
        medium().sparse(true).givens(..=22).symmetry(Symmetry::Rotate180),
        dealer(Level::Easy, "6+jigsaw").word(word("planet")),
    ];
    for kernel in Kernel::available() {
        let batch = Batch::new().solver(Solver::new().kernel(kernel).unwrap());
        let deal = |dealer| batch.deal(dealer, Seed::from(7), 3..4).remove(0).unwrap();
        let lines = dealers.iter().map(|dealer| deal(dealer).puzzle().to_text() + "\n");
        assert_eq!(String::from_iter(lines), include_str!("bespoke-1.txt"), "{kernel}");
    }
}

/// What a seed deals in a shape rests on its cells, so the lines of `shapes.txt` never change.
#[test]
fn each_shape_has_the_cells_that_it_always_had() {
    let lines = include_str!("shapes.txt").lines().map(|line| line.split_once(' ').unwrap());
    let pinned =
        BTreeMap::from_iter(lines.map(|(name, marks)| (name.parse().unwrap(), pattern(marks))));
    assert_eq!(
        pinned,
        Shape::ALL.iter().map(|&shape| (shape, shape.into())).collect::<BTreeMap<Shape, _>>()
    );
}
