//! Steps, hints and refusals in each language.

use serde_json::{Value, json};
use sudoku_engine::game::Game;
use sudoku_engine::logic::Step;
use sudoku_engine::race::{Refusal, Request};
use sudoku_engine::words::{Catalogue, Message};
use sudoku_engine::{Dealer, Level, Puzzle, Seed};

fn small() -> Puzzle {
    ".1....2..3....3.".parse().unwrap()
}

#[test]
fn a_step_reads_in_each_language() {
    let words = small().explain().unwrap().steps()[0].words();
    let text = |language| Catalogue::new(language).unwrap().text(&words);
    assert_eq!(
        text("en"),
        "The 2 in r2c3 blocks every empty cell of box 1 but r1c1, so r1c1 is 2."
    );
    assert_eq!(
        text("es"),
        "El 2 de f2c3 bloquea todas las casillas vacías de la caja 1 salvo f1c1, así que f1c1 es 2."
    );
    assert_eq!(
        text("ja"),
        "r2c3の2が、ブロック1の空きマスのうちr1c1以外をすべてふさいでいます。したがって、r1c1は2です。"
    );
}

#[test]
fn no_english_is_left_in_a_japanese_explanation() {
    let japanese = Catalogue::new("ja").unwrap();
    let variants = ["classic", "6+killer", "6+product", "6+consecutive", "magic_square", "windows"];
    for (variant, index) in variants.into_iter().zip(0..) {
        let level = if variant == "classic" { Level::Beyond } else { Level::Medium };
        let dealer = Dealer::new(level).variant(variant.parse().unwrap());
        let puzzle = dealer.deal(Seed::from(1), index).unwrap().into_puzzle();
        let text = puzzle.explain().unwrap().lines(&japanese);
        let mut letters = text.as_bytes().windows(2);
        assert!(!letters.any(|pair| pair.iter().all(u8::is_ascii_lowercase)), "{text}");
    }
}

#[test]
fn spanish_says_u_before_eight() {
    let digits = |last| json!({"list": {"join": "or", "items": [{"digit": 7}, {"digit": last}]}});
    let text = |last| {
        let message = json!({"key": "text", "args": {"text": digits(last)}});
        Catalogue::new("es").unwrap().text(&serde_json::from_value::<Message>(message).unwrap())
    };
    assert_eq!([text(8), text(9), text(10)], ["7 u 8", "7 o 9", "7 o A"]);
}

#[test]
fn json_changes_language_wherever_it_has_words() {
    let spanish = Catalogue::new("es").unwrap();
    let mut game = Game::new(small()).unwrap();
    (0..3).for_each(|_| _ = game.hint().unwrap());
    let view: Value = serde_json::from_str(&spanish.to_json(&game.view(0)).unwrap()).unwrap();
    let step = &view["hint"]["steps"][0];
    assert_eq!((&step["title"], &step["text"]), (&json!("Único oculto"), &view["hint"]["text"]));
    assert!(step["text"].as_str().unwrap().starts_with("El 2 de f2c3"));
    let read = Step::from_json(&step.to_string(), small().rules()).unwrap();
    assert_eq!(read, game.hint().unwrap().steps()[0]);

    let refusal = Request::from_json(&" ".repeat(1 << 20)).unwrap_err();
    let read: Refusal = serde_json::from_str(&spanish.to_json(&refusal).unwrap()).unwrap();
    assert!(read.message().starts_with("la orden ocupa más de") && read == refusal);
}

#[test]
fn a_refusal_from_another_release_keeps_its_message() {
    for words in [json!(null), json!({"key": "later", "args": {"at": {"grid": 2}}})] {
        let sent = json!({"kind": "away", "message": "not now", "words": words});
        let refusal: Refusal = serde_json::from_value(sent).unwrap();
        assert_eq!(Catalogue::new("ja").unwrap().text(refusal.words()), "not now");
    }
}
