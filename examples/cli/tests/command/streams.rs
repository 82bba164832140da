use std::io::{BufRead, BufReader, Write};
use std::thread;

use crate::{EASY, SMALL, SOLVED, Talk, command, sudoku};

#[test]
fn bad_lines_keep_their_place_among_thousands_on_any_threads() {
    let puzzles = sudoku("random-equivalent --seed 1", format!("{EASY}\n").repeat(7)).out;
    let solutions = sudoku("solve --method dancing-links", &puzzles).out;
    let good: Vec<(&str, &str)> = puzzles.lines().zip(solutions.lines()).collect();
    let case = |index: usize| match index % 1009 {
        5 => (&EASY[1..], "invalid"),
        6 => ("not a puzzle", "invalid"),
        700 => (SMALL, "2143342143121234"),
        _ => good[index % good.len()],
    };
    let (input, expected): (Vec<&str>, Vec<&str>) = (0..12_000).map(case).unzip();
    let bad: Vec<usize> =
        (1..=expected.len()).filter(|line| expected[line - 1] == "invalid").collect();
    for threads in [1, 2, 7] {
        let run = sudoku(&format!("solve --threads {threads}"), input.join("\n"));
        assert!(run.status == 1 && run.out.lines().eq(expected.iter().copied()));
        let line = |error: &str| error.split([' ', ':']).nth(3).unwrap().parse::<usize>().unwrap();
        assert_eq!(run.err.lines().map(line).collect::<Vec<_>>(), bad);
    }
}

#[test]
fn lines_that_trickle_in_are_answered_at_once() {
    let grid = sudoku("convert --to ss", EASY).out;
    for (subcommand, answer) in [("solve", SOLVED), ("count --threads 3", "1"), ("convert", EASY)] {
        let mut talk = Talk::new(&mut command(subcommand));
        let mut ask = |text: &str| talk.ask(text);
        assert_eq!(ask(&format!("{EASY}\n")), answer);
        assert_eq!(ask(&format!("{EASY}\r\n\n# more to come\n{}", &EASY[..9])), answer);
        assert_eq!(ask(&format!("{}\n", &EASY[9..])), answer);
        assert_eq!(ask("nonsense\n"), "invalid");
        assert_eq!(ask(&grid), answer);
        assert_eq!(talk.child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_endless_work_quietly() {
    for arguments in ["solve", "explain", "convert", "deal -l easy --seed 1 --count 1000000000000"]
    {
        let mut child = command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while writeln!(stdin, "{EASY}").is_ok() {});
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let run = sudoku("solve -o /dev/full", EASY);
    assert!(run.status == 1 && run.err.contains("cannot write"), "{run:?}");
}

#[test]
fn no_input_gives_a_remark_and_no_output() {
    let run = sudoku("solve", "");
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert_eq!(run.err, "sudoku: standard input: there is no puzzle in it\n");
    assert!(sudoku("deal --count 0 --seed 1", "").lines().is_empty());
}

#[test]
fn solutions_are_written_while_the_search_goes_on() {
    // A million of these would take many minutes to find.
    let mut talk = Talk::new(&mut command("solutions --limit 1000000 --budget 1000000000000"));
    assert_eq!(talk.ask("{\"rules\": {\"size\": 16}}\n").len(), 256);
    assert!(talk.child.try_wait().unwrap().is_none());
}

#[test]
fn long_lists_of_solutions_keep_their_order_on_any_threads() {
    let input = format!("{0}\nbad\n{EASY}\n{0}\n", ".".repeat(81));
    let run = |options| sudoku(&format!("solutions --limit 15000 {options}"), &input);
    let alone = run("--threads 1").out;
    assert_eq!(alone.lines().count(), 2 * 15_000 + 2 + 3);
    assert!(run("--threads 3").out == alone);
    let lines = run("--threads 3 --json").json();
    let counts: Vec<_> =
        lines.iter().map(|line| line["solutions"].as_array().map(Vec::len)).collect();
    assert_eq!(counts, [Some(15_000), None, Some(1), Some(15_000)]);
}

#[test]
fn a_list_that_the_budget_cuts_short_says_so() {
    let run = |json| sudoku(&format!("solutions --limit 9999 --budget 200 {json}"), ".".repeat(81));
    let (plain, json) = (run(""), run("--json").json().remove(0));
    let lines: Vec<&str> = plain.out.lines().collect();
    let [solutions @ .., _, "unknown"] = &lines[..] else { panic!("{plain:?}") };
    assert_eq!((plain.status, &json["status"]), (1, &"unknown".into()));
    assert_eq!(json["solutions"].as_array().unwrap().len(), solutions.len() + 1);
}
