//! Solving with a proof of uniqueness, on each of the standard sets.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use sudoku_benches::puzzles::{Row, rows, shuffled_sample};
use sudoku_engine::solve::{Batch, Kernel, Method, SolvedRows, Solver, Status};
use sudoku_engine::{Grid, Puzzle};

use crate::peers::{SudokuCrate, Tdoku};
use crate::timing::{Pairs, child_time, interleave, per_second, thread_time, wall_time};

/// Each set, how many of it take tdoku about 30 ms, and its puzzles' solutions up to two.
const SETS: [(&str, usize, usize); 7] = [
    ("easy36", 20_000, 1),
    ("minimal", 8_000, 1),
    ("17-clue", 8_000, 1),
    ("top1465", 2_930, 1),
    ("hardest-11plus", 500, 1),
    ("hardest-1106", 375, 1),
    ("many-solutions", 10_000, 2),
];
/// Whole processes and threads need longer runs, or starting them is all that is measured.
const LONG_RUN_REPEATS: usize = 40;

struct Set {
    puzzles: Vec<Puzzle>,
    rows: Vec<Row>,
    solutions: usize,
}

pub struct Sets(Vec<Set>);

impl Sets {
    pub fn load(folder: &Path) -> Result<Self, String> {
        let load = |(name, count, solutions)| {
            let puzzles = shuffled_sample(&folder.join(format!("{name}.txt")), count)?;
            Ok(Set { rows: rows(&puzzles), puzzles, solutions })
        };
        SETS.into_iter().map(load).collect::<Result<_, _>>().map(Self)
    }

    pub fn minimal(&self) -> &[Puzzle] {
        &self.0[1].puzzles
    }

    pub fn seventeen_clue(&self) -> &[Puzzle] {
        &self.0[2].puzzles
    }

    pub fn against_tdoku(&self, tdoku: &Tdoku, peer: &SudokuCrate) {
        print_heading("Times as fast as tdoku");
        let against = |label: &str, ours: &dyn Fn(&Set) -> f64| {
            let measure = |set: &Set| {
                let lines: Vec<_> = set.rows.iter().map(Tdoku::line).collect();
                interleave(|| ours(set), || set.time_counts(&lines, |line| tdoku.count(line, 2)))
            };
            self.print_ratios(label, measure)
        };
        let mut best = Vec::new();
        for kernel in Kernel::available() {
            let solver = Solver::new().kernel(kernel).expect("an available kernel");
            let batch = Batch::new().threads(1).solver(solver.clone());
            against(&format!("One puzzle a call, {kernel}"), &|set| set.time_calls(&solver));
            best = against(&format!("Batch, {kernel}"), &|set| set.time_batch(&batch));
        }
        against("Dancing links", &|set| {
            set.time_calls(&Solver::new().method(Method::DancingLinks))
        });
        against("The `sudoku` crate", &|set| set.time_counts(&set.rows, |row| (peer.count)(row)));
        let rates = |seconds: fn(&Pairs) -> f64| {
            self.0
                .iter()
                .zip(&best)
                .map(move |(set, pairs)| per_second(set.rows.len(), seconds(pairs)))
        };
        print_row("Puzzles a second: our batch", rates(|pairs| pairs.our_seconds));
        print_row("Puzzles a second: tdoku", rates(|pairs| pairs.their_seconds));
    }

    pub fn command_against_library(&self, command: &Path) -> Result<(), String> {
        let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
        let (input, output) =
            (folder.path().join("puzzles.txt"), folder.path().join("answers.txt"));
        print_heading("Times as fast as the batch call");
        self.print_ratios("`sudoku solve`, file to file", |set| {
            let lines: String = set.puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
            std::fs::write(&input, lines.repeat(LONG_RUN_REPEATS)).expect("room for the input");
            let (rows, batch) = (set.rows.repeat(LONG_RUN_REPEATS), Batch::new().threads(1));
            let solve_file = || {
                let answers = File::create(&output).expect("room for the output");
                let status = Command::new(command)
                    .args(["solve", "--threads", "1"])
                    .arg(&input)
                    .stdout(answers)
                    .status();
                assert!(status.expect("the command starts").success());
            };
            let pairs =
                interleave(|| child_time(solve_file), || thread_time(|| batch.solve_rows(&rows)).0);
            let answer = |puzzle: &Puzzle| {
                puzzle.solve().map_or("multiple\n".into(), |grid| format!("{grid}\n"))
            };
            let expected =
                set.puzzles.iter().map(answer).collect::<String>().repeat(LONG_RUN_REPEATS);
            assert!(std::fs::read_to_string(&output).is_ok_and(|answers| answers == expected));
            pairs
        });
        Ok(())
    }

    pub fn two_threads_against_one(&self) {
        print_heading("Times as fast as one thread");
        let (one, two) = (Batch::new().threads(1), Batch::new().threads(2));
        self.print_ratios("Batch on two threads", |set| {
            let rows = set.rows.repeat(LONG_RUN_REPEATS);
            interleave(
                || wall_time(|| two.solve_rows(&rows)),
                || wall_time(|| one.solve_rows(&rows)),
            )
        });
        self.print_ratios("The same, into reused memory", |set| {
            let rows = set.rows.repeat(LONG_RUN_REPEATS);
            let (mut ours, mut theirs) = (one.solve_rows(&rows), two.solve_rows(&rows));
            let time = |batch: &Batch, into: &mut SolvedRows| {
                wall_time(|| batch.solve_rows_into(&rows, &mut into.statuses, &mut into.solutions))
            };
            let pairs = interleave(|| time(&two, &mut ours), || time(&one, &mut theirs));
            assert!(ours == theirs);
            pairs
        });
    }

    fn print_ratios(&self, label: &str, measure: impl Fn(&Set) -> Pairs) -> Vec<Pairs> {
        let measured: Vec<Pairs> = self.0.iter().map(measure).collect();
        print_row(label, measured.iter().map(|pairs| format!("{:.2}", pairs.ratio)));
        measured
    }
}

/// Each of these returns the seconds taken, and checks the answers once the clock has stopped.
impl Set {
    fn time_counts<T>(&self, inputs: &[T], count: impl Fn(&T) -> usize) -> f64 {
        let (seconds, counts) = thread_time(|| inputs.iter().map(count).collect::<Vec<_>>());
        assert!(counts.iter().all(|&count| count == self.solutions));
        seconds
    }

    fn time_calls(&self, solver: &Solver) -> f64 {
        let (seconds, results) = thread_time(|| {
            self.puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect::<Vec<_>>()
        });
        for (row, result) in self.rows.iter().zip(&results) {
            let status = result.as_ref().map_or_else(|error| error.status(), |_| Status::Unique);
            self.check(row, status, result.as_ref().map_or(&[], Grid::values));
        }
        seconds
    }

    fn time_batch(&self, batch: &Batch) -> f64 {
        let (seconds, solved) = thread_time(|| batch.solve_rows(&self.rows));
        for ((row, &status), solution) in
            self.rows.iter().zip(&solved.statuses).zip(&solved.solutions)
        {
            self.check(row, status, solution);
        }
        seconds
    }

    fn check(&self, row: &Row, status: Status, solution: &[u8]) {
        if self.solutions == 2 {
            return assert_eq!(status, Status::Multiple);
        }
        let mut houses = [0_u16; 27];
        for (cell, (&given, &digit)) in row.iter().zip(solution).enumerate() {
            assert!(given == 0 || given == digit);
            for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
                houses[house] |= 1 << digit;
            }
        }
        assert_eq!((status, houses), (Status::Unique, [0x3fe; 27]));
    }
}

fn print_heading(label: &str) {
    println!();
    print_row(label, SETS.iter().map(|set| set.0.to_string()));
    println!("|---|{}", "--:|".repeat(SETS.len()));
}

fn print_row(label: &str, cells: impl Iterator<Item = String>) {
    println!("| {label} | {} |", cells.collect::<Vec<_>>().join(" | "));
}
