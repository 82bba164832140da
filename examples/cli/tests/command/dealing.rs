use sudoku_engine::deal::Pattern;
use sudoku_engine::{Dealer, Level, RuleKind, Seed};

use crate::{Talk, command, sudoku};

#[test]
fn a_deal_has_its_level_and_newspaper_symmetry() {
    for level in ["easy", "medium", "hard", "expert"] {
        let deal = sudoku(&format!("deal --level {level} --count 2 --seed 1"), "");
        assert_eq!(sudoku("grade", &deal.out).lines(), [level; 2]);
        for line in deal.lines() {
            assert!(line.chars().map(|c| c == '.').eq(line.chars().rev().map(|c| c == '.')));
        }
    }
}

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_threads_and_in_any_shard() {
    let deal = |index| Dealer::new(Level::Easy).deal(Seed::from(7), index).unwrap();
    let expected: Vec<String> = (0..60).map(|index| deal(index).puzzle().to_text()).collect();
    for threads in [1, 2, 5] {
        let run = sudoku(&format!("deal -l easy -n 60 --seed 7 --threads {threads}"), "");
        assert_eq!(run.lines(), expected);
    }
    assert_eq!(sudoku("deal -l easy -n 5 --start 50 --seed 7", "").lines(), expected[50..55]);
    let json = &sudoku("deal -l easy --start 3 --seed 7 --json", "").json()[0];
    assert_eq!(json["solution"], deal(3).solution().to_string());
    assert_eq!((json["index"].as_u64(), json["level"].as_str()), (Some(3), Some("easy")));
}

#[test]
fn an_unseeded_deal_shows_the_seed_that_repeats_it() {
    let first = sudoku("deal --level easy", "");
    let seed = first.err.strip_prefix("seed ").unwrap();
    assert_eq!(sudoku(&format!("deal --level easy --seed {seed}"), "").out, first.out);
    assert_ne!(sudoku("deal --level easy", "").out, first.out);
}

#[test]
fn the_options_reach_the_dealer() {
    let deal =
        |options: &str| sudoku(&format!("deal --seed 2 {options}"), "").lines()[0].to_owned();
    assert_eq!(deal("--size 6 --level easy").len(), 36);
    assert_eq!(deal("--size 6 --level easy"), deal("--size 2x3 --level easy"));
    assert_eq!(deal("--level easy --givens 40").matches('.').count(), 41);
    assert_eq!(sudoku("symmetry", deal("--symmetry rotate90 -l easy")).lines(), ["rotate90"]);
    assert_eq!(sudoku("minimise --check", deal("--minimal --symmetry none")).lines(), ["yes"]);
    assert_eq!(sudoku("grade --needs naked-pair", deal("--needs naked-pair")).lines(), ["yes"]);
    let score: f64 = sudoku("score", deal("--score 3-3.5")).lines()[0].parse().unwrap();
    assert!((3.0..=3.5).contains(&score), "{score}");
}

#[test]
fn every_kind_of_rule_is_in_the_help_and_is_dealt_and_solved() {
    let help = sudoku("deal --help", "").out.replace('-', "_");
    for rule in RuleKind::ALL.iter().filter(|rule| !rule.has_clues() && **rule != RuleKind::Grids) {
        assert!(help.contains(rule.name()), "{rule}");
        let dealt = sudoku(&format!("deal --level easy --seed 1 --variant {rule} --json"), "");
        let line = sudoku("convert", &dealt.out).out;
        assert_eq!(sudoku("solve", line).lines(), [dealt.json()[0]["solution"].as_str().unwrap()]);
    }
}

#[test]
fn a_request_that_cannot_be_met_is_an_error() {
    let impossible = sudoku("deal --size 4 --level expert", "");
    assert!(impossible.status == 2 && impossible.err.contains("expert"), "{impossible:?}");
    let picky = sudoku("deal --givens 18 --attempts 2 --count 1000 --seed 1", "");
    assert_eq!((picky.status, picky.out.as_str(), picky.err.lines().count()), (1, "", 1));
    assert!(picky.err.contains("2 attempts"), "{picky:?}");
}

#[test]
fn a_deal_that_finds_nothing_for_long_says_what_narrows_it() {
    let picky = "deal --givens 18 --attempts 1000000000 --seed 1 --threads 1";
    let mut child = command(picky).spawn().unwrap();
    let stderr = child.stderr.take().unwrap();
    let remark = Talk::listening(child, stderr).hear();
    assert!(remark.contains("still trying") && remark.contains("--givens"), "{remark}");
}

#[test]
fn the_options_with_a_search_of_their_own_deal_as_the_library_does() {
    let medium = || Dealer::new(Level::Medium);
    let mask = "x....x.x..x...xx....xx...x..x.x....x";
    let small = Dealer::new(Level::Easy).variant("6".parse().unwrap());
    let cases = [
        ("--crafted".to_owned(), medium().crafted(true)),
        ("--key-steps 2 --path wide".into(), medium().key_steps(2).path("wide".parse().unwrap())),
        ("--sparse --givens 22".into(), medium().sparse(true).givens(22..=22)),
        ("--rating 7.1-".into(), Dealer::for_rating(7.1..)),
        (format!("-l easy --pattern {mask}"), small.pattern(mask.parse::<Pattern>().unwrap())),
    ];
    for (options, dealer) in cases {
        let expected = dealer.deal(Seed::from(7), 0).unwrap().puzzle().to_text();
        assert_eq!(sudoku(&format!("deal --seed 7 {options}"), "").lines(), [expected]);
    }
}

#[test]
fn a_word_comes_with_its_letters() {
    let deal = "deal -l easy --seed 7 --word planet --word-in diagonal";
    assert!(sudoku(deal, "").err.contains("--symbols AELNPT"));
    let json = &sudoku(&format!("{deal} --json"), "").json()[0];
    let diagonal: String = json["solution"].as_str().unwrap().chars().step_by(7).collect();
    assert_eq!((json["word"]["letters"].as_str(), &*diagonal), (Some("AELNPT"), "531426"));
}

#[test]
fn a_distinct_deal_has_no_repeats_or_says_how_to_get_more() {
    let deal = "deal --size 4 -n 100 --seed 1 --distinct";
    let loose = sudoku(&format!("{deal} --allow-equivalents"), "");
    assert_eq!(std::collections::HashSet::<_>::from_iter(loose.lines()).len(), 100);
    let strict = sudoku(deal, "");
    assert_eq!(strict.status, 1);
    assert!(strict.out.lines().count() < 100 && strict.err.contains("--allow-equivalents"));
}
