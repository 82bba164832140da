//! Grading classic puzzles packed as rows of 81 values.

use super::{Reach, reach};
use crate::logic::Level;
use crate::solve::classic::Row;
use crate::solve::{Batch, Solver, Status};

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
    /// Finishing a row proves it unique, so only the rest are searched, together.
    pub(in crate::logic) fn grade_rows(&self, rows: &[Row]) -> Vec<(Status, Option<Level>)> {
        let climb = |row: &Row| {
            let valid = row.iter().copied().fold(0, u8::max) <= 9;
            match (valid && !self.budget.is_cancelled())
                .then(|| reach(self.kernel, row, Level::Expert))
            {
                Some(Reach::Finished(level)) => Some(level),
                _ => None,
            }
        };
        let levels: Vec<Option<Level>> = rows.iter().map(climb).collect();
        let unfinished: Vec<Row> = rows
            .iter()
            .zip(&levels)
            .filter(|(_, level)| level.is_none())
            .map(|(row, _)| *row)
            .collect();
        let mut statuses = self.solve_rows(&unfinished).statuses.into_iter();
        let settle = |level: Option<Level>| match level.is_none().then(|| statuses.next()).flatten()
        {
            None => (Status::Unique, level),
            Some(status) => (status, (status == Status::Unique).then_some(Level::Beyond)),
        };
        levels.into_iter().map(settle).collect()
    }
}
