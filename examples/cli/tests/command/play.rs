use std::fs;

use serde_json::{Value, json};
use sudoku_engine::game::{Game, Key, Modifiers, Move};
use sudoku_engine::{Cell, Digit};

use crate::{EASY, SMALL, SOLVED, folder, sudoku, sudoku_in};

/// The last screen of a game of `SMALL`: eight lines of grid, the panel and any hint.
fn screen_after(actions: &str) -> Vec<String> {
    let run = sudoku(&format!("play {SMALL} --now 0"), actions);
    let lines = run.lines();
    let top = lines.iter().rposition(|line| line.contains('┌')).unwrap();
    lines[top - 1..].iter().map(|line| line.to_string()).collect()
}

#[test]
fn typing_the_solution_solves_the_game() {
    let blanks = (0..81).filter(|&index| EASY.as_bytes()[index] == b'.');
    let pen = |at: usize| format!("PEN r{}c{} {}\n", at / 9 + 1, at % 9 + 1, &SOLVED[at..=at]);
    let run = sudoku(&format!("play {EASY} --now 0"), blanks.map(pen).collect::<String>());
    assert_eq!(run.lines().last(), Some(&"100% filled, 0:00, solved"));
}

#[test]
fn the_screen_shows_notes_clashes_mistakes_and_hints() {
    assert!(screen_after("pencil r1c1 2\npencil r1c1 4")[2].contains("(24)"));
    assert!(screen_after("pen r1c1 1")[2].contains("1! 1!"));
    assert!(screen_after("pen r1c1 4\ncheck")[2].contains("4*"));
    assert!(screen_after("hint\nhint")[9].ends_with("Hidden single."));
    assert!(screen_after("apply-hint\npause")[8].ends_with("8% filled, 0:00, paused"));
    assert!(screen_after("show-answer")[8].ends_with("given up"));
    assert_eq!(screen_after("pen r1c1 2\nundo\nquit\nredo"), screen_after(""));
}

#[test]
fn json_gives_the_librarys_changes_and_views() {
    let lines = [
        json!({"type": "pen", "cell": [0, 0], "digit": 4, "now": 100}),
        json!({"type": "tap", "cell": [0, 2]}),
        json!({"type": "key", "key": "3", "shift": true, "now": 900}),
        json!({"type": "check", "now": 500}),
        json!({"type": "save", "now": 2000}),
    ];
    let input = lines.map(|line| format!("{line}\n")).concat();
    let answers = sudoku(&format!("play {SMALL} --json --now 0"), input).json();

    let mut game = Game::new(SMALL.parse().unwrap()).unwrap();
    let change = game.play(Move::Pen(Cell::new(0, 0), Digit::new(4).unwrap()), 100).unwrap();
    game.tap(Cell::new(0, 2)).unwrap();
    game.key(Key::from_name("3"), Modifiers::SHIFT, 900).unwrap();
    game.check().unwrap();
    assert_eq!(answers[0]["puzzle"], json!(game.puzzle()));
    assert_eq!(answers[1]["change"], json!(change));
    assert_eq!(answers[5], json!({"line": 5, "save": game.save(2000), "view": game.view(2000)}));
}

#[test]
fn a_bad_line_changes_nothing_and_play_goes_on() {
    let long = "x".repeat(2 << 20);
    let bad: [(&[u8], &str); 8] = [
        (b"pen r1c1 2", "not a JSON object"),
        (br#"{"type": "jump"}"#, "jump"),
        (br#"{"type": "pen", "cell": [0, 0]}"#, "digit"),
        (br#"{"type": "pen", "cell": [4, 0], "digit": 1}"#, "r5c1"),
        (br#"{"type": "hint", "cell": [0, 0]}"#, "cell"),
        (br#"{"type": "hint", "now": 5}"#, "--now"),
        (b"\xff", "UTF-8"),
        (long.as_bytes(), "longer"),
    ];
    let mut input = bad.map(|(line, _)| line).join(&b'\n');
    input.extend(b"\n\n{\"type\": \"fill_notes\"}");
    let run = sudoku(&format!("play {SMALL} --json"), input);
    let answers = run.json();
    for ((number, (_, cause)), answer) in (1..).zip(bad).zip(&answers[1..]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{}", answer["error"]);
        assert_eq!((&answer["line"], &answer["view"]), (&json!(number), &answers[0]["view"]));
        assert!(run.err.contains(&format!("sudoku: line {number}: ")));
    }
    assert_eq!((&answers[9]["line"], &answers[9]["error"]), (&json!(10), &Value::Null));
    assert_eq!(run.status, 1);
}

#[test]
fn words_that_are_not_an_action_get_advice() {
    let run = sudoku(&format!("play {SMALL}"), "pen r1c1\npen 1,1 2\npen r1c1 0\nfly\n");
    let advice = ["pen r1c3 4", "such as r1c3", "a digit is", "help"];
    assert_eq!((run.status, run.err.lines().count()), (1, advice.len()));
    assert!(run.err.lines().zip(advice).all(|(error, advice)| error.contains(advice)), "{run:?}");
}

#[test]
fn a_seed_gives_the_puzzle_that_deal_does() {
    let options = "--size 6 --variant killer --level easy --seed 3 --json";
    let opening = &sudoku(&format!("play {options}"), "").json()[0];
    let dealt = &sudoku(&format!("deal {options}"), "").json()[0];
    assert_eq!(opening["puzzle"], json!({"rules": dealt["rules"], "givens": dealt["givens"]}));
}

#[test]
fn rules_that_text_cannot_show_are_in_the_picture() {
    let (folder, play) = (folder("picture"), "play --size 4 --variant killer --seed 1");
    assert!(sudoku(play, "").err.contains("--svg"));
    let picture = |actions| {
        sudoku_in(&folder, &format!("{play} --svg game.svg"), actions).lines();
        fs::read_to_string(folder.join("game.svg")).unwrap()
    };
    assert!(picture("").contains("stroke-dasharray"));
    assert_ne!(picture(""), picture("fill-notes"));
}

#[test]
fn a_game_needs_one_puzzle_with_one_solution() {
    let folder = folder("one-puzzle");
    fs::write(folder.join("two.txt"), format!("{EASY}\n{EASY}\n")).unwrap();
    for (argument, status, cause) in [
        ("................", 1, "more than one"),
        ("two.txt", 2, "line 2"),
        ("-", 2, "standard input"),
        ("--size 4 --level hard", 2, "hard"),
        ("--svg two.txt", 2, ".svg"),
    ] {
        let run = sudoku_in(&folder, &format!("play {argument}"), "");
        assert!(run.status == status && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn an_unknown_type_is_answered_with_every_move_input_and_call() {
    let error =
        sudoku(&format!("play {SMALL} --json"), r#"{"type": "pne"}"#).json()[1]["error"].take();
    let lists = error.as_str().unwrap().split(['(', ')']).skip(1).step_by(2);
    let names: Vec<&str> = lists.flat_map(|list| list.split(", ")).collect();
    assert!(["pen", "pencil", "corner", "tap", "hint"].iter().all(|name| names.contains(name)));
    let each: String = names.iter().map(|name| format!("{}\n", json!({"type": name}))).collect();
    let errors = sudoku(&format!("play {SMALL} --json"), each).err;
    assert!(!errors.contains("unknown variant") && !errors.contains("not a move"), "{errors}");
}

#[test]
fn marks_settings_checkpoints_and_the_log_can_be_typed() {
    let actions = "corner r1c1 r1c3 4\npencil r1c1 2\ncolour r1c1 r1c2 7\ncheckpoint my idea\n\
        set mistakes at-once\npen r1c1 3\nreturn my idea\nreplay 5\nlog\nstatistics\n";
    let run =
        sudoku(&format!("play {SMALL} --now 0 --set log=true --set mistake-limit=3"), actions);
    let shown =
        ["[4](2)#7 1#7", "3*#7", "mistakes 1 of 3", "  5   0:00 pen r1c1=3", "moves 5, undos 0"];
    assert!(run.status == 0 && shown.iter().all(|text| run.out.contains(text)), "{run:?}");
    assert_eq!(run.out.matches("3*#7").count(), 1);
    assert_eq!(run.out.matches("3#7").count(), 1, "a replay marks no mistake");

    let run = sudoku(&format!("play {SMALL} --set hints=often"), "");
    assert!(run.status == 2 && run.err.contains("placement, step"), "{run:?}");
    assert!(sudoku(&format!("play {SMALL}"), "corner r1c1 r30c1 2\n").err.contains("r30c1 is off"));
}

#[test]
fn a_game_starts_from_a_files_progress_when_asked() {
    let folder = folder("progress");
    let mut candidates = vec![json!([]); 16];
    candidates[2] = json!([3, 4]);
    let record = json!({"givens": SMALL, "progress": "2...............", "candidates": candidates});
    fs::write(folder.join("half.json"), record.to_string()).unwrap();
    let cells =
        &sudoku_in(&folder, "play half.json --progress --json", "").json()[0]["view"]["cells"];
    assert_eq!(
        json!([cells[0]["digit"], cells[0]["given"], cells[2]["notes"]]),
        json!([2, false, [3, 4]])
    );
    let plain = sudoku_in(&folder, "play half.json", "");
    assert!(plain.out.contains("0% filled") && plain.err.contains("--progress"), "{plain:?}");
}
