use serde_json::json;

use crate::{EASY, SMALL, SOLVED, folder, sudoku};

#[test]
fn inputs_that_have_fooled_other_solvers_get_the_right_answer() {
    let cases = [
        (format!("11{}", ".".repeat(79)), "none"),
        ("0".repeat(81), "multiple"),
        (
            "001000000200000000003000000400000005005000600600000040007103000800000000009020000"
                .into(),
            "multiple",
        ),
        (
            "874630251195247836263581479342718695758396142916054783431865927629473518587129364"
                .into(),
            "none",
        ),
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
                .into(),
            "none",
        ),
    ];
    for (puzzle, verdict) in cases {
        for subcommand in ["solve", "grade", "score", "explain", "minimise"] {
            assert_eq!(sudoku(&format!("{subcommand} {puzzle}"), "").lines(), [verdict]);
        }
        assert_eq!(sudoku("solve --json", &puzzle).json()[0]["status"], verdict);
    }
}

#[test]
fn every_method_gives_the_solution() {
    for method in ["auto", "dancing-links", "search", "auto --kernel portable"] {
        let run = sudoku(&format!("solve --method {method}"), format!("{EASY}\n{SMALL}\n{EASY}"));
        assert_eq!(run.lines(), [SOLVED, "2143342143121234", SOLVED]);
    }
}

#[test]
fn json_shows_two_solutions_and_names_a_clash() {
    let input = format!("{EASY}\n{}\n11{}\nbad\n", ".".repeat(16), ".".repeat(79));
    let run = sudoku("solve --json", input);
    let [unique, multiple, clash, bad] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!(*unique, json!({"givens": EASY, "status": "unique", "solution": SOLVED}));
    assert_ne!(multiple["solutions"][0], multiple["solutions"][1]);
    let cause = clash["error"].as_str().unwrap();
    assert!(cause.contains("r1c1") && cause.contains("r1c2"), "{cause}");
    assert_eq!((&bad["status"], &bad["line"], run.status), (&json!("invalid"), &json!(4), 1));
}

#[test]
fn the_json_of_every_subcommand_can_be_read_back() {
    for subcommand in [
        "solve",
        "count",
        "solutions",
        "grade --needs x-wing",
        "score",
        "explain",
        "explain --next",
        "explain --summary",
        "canon",
        "symmetry",
        "minimise --check",
        "convert",
        "rate",
        "guesses",
    ] {
        let json = sudoku(&format!("{subcommand} --json"), EASY).out;
        assert_eq!(sudoku("solve", json).lines(), [SOLVED], "{subcommand}");
    }
}

#[test]
fn no_result_in_the_json_is_taken_for_a_rule() {
    let dealt = sudoku("deal --variant 6+diagonal --level easy --word planet --seed 1 --json", "");
    let solution = dealt.json()[0]["solution"].as_str().unwrap().to_owned();
    for subcommand in [
        "explain --by-technique",
        "backdoors",
        "candidates --limit 2",
        "redundant",
        "estimate",
        "statistics",
        "rules",
        "rules --glyphs",
    ] {
        let json = sudoku(&format!("{subcommand} --json"), &dealt.out).out;
        assert_eq!(sudoku("solve", json).lines(), [&solution], "{subcommand}");
    }
    assert_eq!(sudoku("count", sudoku("conflict --json", "11..............").out).lines(), ["0"]);
}

#[test]
fn counting_stops_at_the_limit() {
    let input = format!("{}\n{EASY}\n11..............\n", ".".repeat(16));
    assert_eq!(sudoku("count", &input).lines(), ["288", "1", "0"]);
    assert_eq!(sudoku("count --limit 100", &input).lines(), ["100+", "1", "0"]);
    let listed = sudoku("solutions --limit 3", &input);
    assert_eq!(listed.lines()[3..], ["", SOLVED, "", "none"]);
}

#[test]
fn a_spent_budget_is_unknown_and_fails_the_run() {
    let empty = ".".repeat(81);
    for subcommand in ["solve", "count", "grade", "solve --method search"] {
        let run = sudoku(&format!("{subcommand} --budget 2"), format!("{empty}\n{SOLVED}\n"));
        assert_eq!((run.status, run.out.lines().next()), (1, Some("unknown")), "{subcommand}");
        assert!(run.out.lines().count() == 2 && run.err.contains("--budget"), "{run:?}");
    }
}

#[test]
fn an_explanation_has_a_numbered_step_for_every_blank_of_an_easy_puzzle() {
    let run = sudoku("explain", EASY);
    let lines = run.lines();
    assert!(lines[0].starts_with("1. ") && lines[50].starts_with("51. "), "{lines:?}");
    assert_eq!(lines[51..], [format!("Solved: {SOLVED}")]);
    assert_eq!(sudoku("explain --next", EASY).lines(), [&lines[0][3..]]);
    assert!(sudoku("explain --all-next --techniques easy", EASY).lines().contains(&&lines[0][3..]));
    assert_eq!(sudoku("explain --json", EASY).json()[0]["steps"].as_array().unwrap().len(), 51);
}

#[test]
fn only_the_allowed_techniques_are_used() {
    let hard = sudoku("deal --needs x-wing --seed 1", "").out;
    let summary = |list: &str| sudoku(&format!("explain --summary --techniques {list}"), &hard).out;
    assert!(summary("all").starts_with("hard ") && summary("all").contains(" x_wing="));
    assert!(summary("hard,-x-wing").starts_with("stuck "));
    assert!(!summary("-x-wing").contains(" x_wing="));
}

#[test]
fn an_explanation_starts_where_the_player_stands() {
    let marks = sudoku("convert --to pencil-marks", EASY.replacen('.', "+4", 1)).out;
    assert!(sudoku("explain", &marks).lines()[49].starts_with("50. "));
    let wrong = sudoku("explain", marks.replace("+4", "+2"));
    assert_eq!((wrong.status, wrong.out.as_str()), (1, "invalid\n"));
    assert!(wrong.err.contains("r1c3 is wrong"), "{wrong:?}");
}

#[test]
fn each_step_can_be_drawn() {
    let folder = folder("steps");
    let run = crate::finish(crate::command("explain --svg").arg(&folder), SMALL);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), run.lines().len() - 1);
    assert!(std::fs::read_to_string(folder.join("1-012.svg")).unwrap().contains("<svg"));
}

#[test]
fn equivalents_share_a_canonical_form_and_a_level() {
    let shuffled = sudoku("random-equivalent --seed 5", format!("{EASY}\n").repeat(3)).out;
    let copies: Vec<&str> = shuffled.lines().collect();
    assert!(copies[0] != copies[1] && copies[0] != EASY);
    assert_eq!(sudoku("canon", &shuffled).out, sudoku("canon", EASY).out.repeat(3));
    assert_eq!(sudoku("grade", &shuffled).lines(), ["easy"; 3]);
}

#[test]
fn minimising_keeps_the_solution_and_the_symmetry_asked_for() {
    let minimal = sudoku("minimise --symmetry rotate180", EASY).out;
    assert_eq!(sudoku("solve", &minimal).lines(), [SOLVED]);
    assert_eq!(sudoku("symmetry", &minimal).lines(), ["rotate180"]);
    let check = sudoku("minimise --check --symmetry rotate180", format!("{minimal}{SOLVED}"));
    assert_eq!(check.lines(), ["yes", "no"]);
}

#[test]
fn what_is_only_for_classic_puzzles_refuses_others_by_name() {
    for subcommand in ["canon", "score"] {
        let run = sudoku(subcommand, format!("{SMALL}\n{EASY}\n"));
        assert!(run.status == 1 && run.out.starts_with("invalid\n"), "{run:?}");
        assert!(run.err.starts_with("sudoku: line 1: ") && run.err.contains("4×4"), "{run:?}");
    }
}
