//! AVX-512's 32 lanes, on plain arrays, so that the widest layout is tested on any processor.

use super::vector::Task;
use super::vector::portable::Portable;
use super::*;
use crate::board::Puzzle;

/// Every solution of every job.
struct Found(Vec<Vec<Row>>);

impl Ledger for Found {
    fn guessed(&mut self, _job: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn found(&mut self, job: usize, solution: &Row) -> ControlFlow<()> {
        self.0[job].push(*solution);
        ControlFlow::Continue(())
    }
}

#[test]
fn thirty_two_lanes_find_what_eight_do() {
    let row =
        |line: &str| *line[line.len() - 81..].parse::<Puzzle>().unwrap().as_classic_row().unwrap();
    let mut rows: Vec<Row> =
        include_str!("../../../tests/solve/dealt.txt").lines().map(row).cycle().take(100).collect();
    rows.iter_mut().step_by(3).for_each(|row| row[..2].fill(0));

    fn results<const WIDTH: usize>(rows: &[Row]) -> (Vec<Vec<Row>>, Vec<Row>, Vec<bool>) {
        let mut found = Found(vec![Vec::new(); rows.len()]);
        lanes::Search { source: lanes::Source::Rows(rows), ledger: &mut found }
            .run::<Portable<WIDTH>>();
        found.0.iter_mut().for_each(|solutions| solutions.sort_unstable());
        let mut filled = rows.to_vec();
        let finished = FillSingles { rows: &mut filled }.run::<Portable<WIDTH>>();
        (found.0, filled, finished)
    }
    let wide = results::<32>(&rows);
    assert!(wide.0.iter().any(|solutions| solutions.len() > 1) && wide.2.contains(&true));
    assert_eq!(wide, results::<8>(&rows));
}
