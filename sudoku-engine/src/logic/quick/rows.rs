//! Grading classic puzzles packed as rows of 81 values.

use super::{Reach, climb_past_singles};
use crate::logic::Level;
use crate::solve::classic::boxes::{Outcome, Position, Stored};
use crate::solve::classic::vector::{Backend, Task};
use crate::solve::classic::{FillSingles, Row};
use crate::solve::{Batch, Solver, Status};

/// How many rows go through the stages together: few enough to stay in cache.
const RUN: usize = 1024;

/// The results for some packed rows, one for each.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedRows {
    /// What became of each row.
    pub statuses: Vec<Status>,
    /// Each row's level, where it is [`Status::Unique`].
    pub levels: Vec<Option<Level>>,
}

impl Batch {
    /// Grades classic puzzles packed as 81 values each, 0 for a blank. This is the fastest way.
    pub fn grade_rows(&self, rows: &[[u8; 81]]) -> GradedRows {
        let (statuses, levels) =
            self.map_runs(rows, |rows| self.solver.grade_rows(rows)).into_iter().unzip();
        GradedRows { statuses, levels }
    }
}

impl Solver {
    /// Grades rows on this thread.
    pub(in crate::logic) fn grade_rows(&self, rows: &[Row]) -> Vec<(Status, Option<Level>)> {
        rows.chunks(RUN).flat_map(|rows| self.grade_run(rows)).collect()
    }

    /// Finishing a row proves it unique, so only the rest are searched, together.
    fn grade_run(&self, rows: &[Row]) -> Vec<(Status, Option<Level>)> {
        let mut filled = rows.to_vec();
        let easy = self.kernel.run(FillSingles { rows: &mut filled });
        let mut unfinished = Vec::new();
        let climb = |((row, filled), easy): ((&Row, &Row), bool)| {
            if easy {
                return Some(Level::Easy);
            }
            let valid = row.iter().copied().fold(0, u8::max) <= 9;
            if valid && !self.budget.is_cancelled() {
                let position = self.kernel.run(Load(filled));
                if let Reach::Finished(level) =
                    climb_past_singles(self.kernel, position, Outcome::Stuck, Level::Expert)
                {
                    return Some(level);
                }
            }
            unfinished.push(if valid { *filled } else { *row });
            None
        };
        let levels: Vec<Option<Level>> = rows.iter().zip(&filled).zip(easy).map(climb).collect();
        let mut statuses = self.solve_rows(&unfinished).statuses.into_iter();
        let settle = |level: Option<Level>| match level.is_none().then(|| statuses.next()).flatten()
        {
            None => (Status::Unique, level),
            Some(status) => (status, (status == Status::Unique).then_some(Level::Beyond)),
        };
        levels.into_iter().map(settle).collect()
    }
}

/// A row's starting position.
struct Load<'a>(&'a Row);

impl Task for Load<'_> {
    type Output = Stored;

    #[inline(always)]
    fn run<B: Backend>(self) -> Stored {
        Position::<B::Boxes>::new(self.0).store()
    }
}
