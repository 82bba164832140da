use sudoku_engine::game::Move;
use sudoku_engine::race::Command::*;
use sudoku_engine::race::{Outcome, Request};
use sudoku_engine::{Cell, Level, Seed};

use crate::scene::{Dice, JOIN, Scene, digit, options};

/// Every byte that `viewers` get from `outcome` and from a view after it.
fn seen_by(viewers: &[&str], scene: &mut Scene, outcome: &Outcome) -> Vec<String> {
    let mut seen = Vec::new();
    for who in viewers {
        let events = outcome.events().iter().filter(|envelope| envelope.is_for(who));
        seen.extend(events.map(|envelope| envelope.event().to_json()));
        seen.push(scene.view(who).to_json());
    }
    seen
}

/// A move of any kind that changes Ann's sheet, and her number of pen digits by `gain`.
fn move_with_gain(scene: &Scene, gain: isize, dice: &mut Dice) -> Move {
    let pen_digits = |scene: &mut Scene| {
        let sheet = scene.view("ann").you.sheet.unwrap();
        (sheet.revision(), sheet.cells.iter().filter(|cell| cell.digit.is_some()).count() as isize)
    };
    let (revision, filled) = pen_digits(&mut scene.clone());
    let fits = |played: &Move| {
        let mut trial = scene.clone();
        let _ = trial.send("ann", *played);
        pen_digits(&mut trial) == (revision + 1, filled + gain)
    };
    std::iter::repeat_with(|| dice.any_move(6)).find(fits).unwrap()
}

#[test]
fn what_a_racer_writes_makes_no_difference_to_anyone_else() {
    let others = ["bo", "cy", "ed"];
    for seed in 0..25 {
        let options = options().seed(seed.into()).variant("6".parse().unwrap());
        let mut scene = Scene::lobby_with(options, 3).started();
        scene.apply("ed", JOIN);
        let mut runs = [(scene.clone(), Dice::new(seed + 100)), (scene, Dice::new(seed + 200))];
        let (mut dice, mut filled) = (Dice::new(seed), 0);

        for step in 0..40 {
            let gain = dice.pick(&[1, 1, 0, -1]).clamp(-filled, 12 - filled);
            filled += gain;
            let aside = match step {
                39 => Resign,
                38 => Leave,
                _ => dice.pick(&[OfferDraw, DeclineDraw, Disconnect, Reconnect, Reconnect]),
            };
            let bystander = if step == 39 { "cy" } else { "bo" };
            let [first, second] = runs.each_mut().map(|(scene, own_dice)| {
                let played = move_with_gain(scene.at(step * 500), gain, own_dice);
                let seq = step * 10 + own_dice.below(10) as u64;
                let outcome = scene.send("ann", Request::new(played).with_seq(seq));
                let mut seen = seen_by(&others, scene, &outcome);
                let outcome = scene.send(bystander, aside.clone());
                seen.extend(seen_by(&others, scene, &outcome));
                seen
            });
            assert_eq!(first, second);
        }
        let [first, second] = runs.map(|(mut scene, _)| scene.view("ann"));
        assert!(first.result.is_some() && first.you.sheet != second.you.sheet);
    }
}

#[test]
fn tables_with_different_randomness_look_the_same_until_start() {
    let script = [
        ("bo", JOIN),
        ("cy", JOIN),
        ("ann", Start),
        ("ann", SetLevel(Level::Medium)),
        ("bo", Play(Move::Pen(Cell::new(0, 0), digit(1)))),
        ("bo", Ready),
        ("cy", Leave),
    ];
    for variant in ["classic", "6+jigsaw", "6+killer"] {
        let [first, second] = [1, 2].map(|seed: u64| {
            let options = options().seed(seed.into()).variant(variant.parse().unwrap());
            let mut scene = Scene::lobby_with(options, 1);
            let mut seen = Vec::new();
            for (who, command) in script.clone() {
                let outcome = scene.send(who, command);
                seen.push(outcome.reply().to_json());
                seen.extend(seen_by(&["ann", "bo", "cy"], &mut scene, &outcome));
            }
            scene.apply("ann", Start);
            (seen, scene.public().puzzle())
        });
        assert_eq!(first.0, second.0);
        assert_ne!(first.1, second.1);
    }
}

#[test]
fn tables_with_no_seed_deal_different_puzzles() {
    let unseeded = || Scene::lobby_with(sudoku_engine::race::Table::builder(Level::Easy), 2);
    assert_ne!(unseeded().started().public().givens, unseeded().started().public().givens);
}

#[test]
fn debug_output_has_neither_the_solution_nor_the_seed() {
    let seed = Seed::from(987_654_321);
    let options = options().seed(seed);
    let mut scene = Scene::lobby_with(options.clone(), 2).ready();
    let outcome = scene.send("ann", Start);
    let solution = scene.public().puzzle().unwrap().solve().unwrap().to_string();
    let mut printed = format!("{options:?} {outcome:?} {:?}", scene.table);
    scene.apply("bo", Resign);
    printed += &format!("{:?}", scene.table.log());
    assert!(!printed.contains(&solution) && !printed.contains(&seed.to_text()), "{printed}");
}
