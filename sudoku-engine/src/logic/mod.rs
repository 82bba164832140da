//! Solving as a person does: techniques, steps, levels and whole explanations.
//!
//! ```
//! use sudoku_engine::logic::{Position, Technique, TechniqueSet};
//! use sudoku_engine::solve::Budget;
//! use sudoku_engine::{Level, Puzzle};
//!
//! let puzzle: Puzzle = ".1....2..3....3.".parse()?;
//! assert_eq!(puzzle.grade()?, Level::Easy);
//! assert_eq!(puzzle.explain()?.steps().len(), 12);
//!
//! let step = Position::new(&puzzle).next_step(TechniqueSet::ALL, &Budget::default())?;
//! let step = step.expect("it is an easy puzzle");
//! assert_eq!(step.technique(), Technique::HiddenSingle);
//! assert_eq!(step.to_string(), "The 2 in r2c3 blocks every empty cell of box 1 but r1c1, so r1c1 is 2.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod backdoors;
mod barren;
mod board;
mod candidate;
mod climb;
mod clues;
mod combinations;
mod dead_end;
mod explanation;
mod fill;
mod finds;
mod geometry;
mod grade;
mod judge;
mod lead_up;
mod mask;
mod phrases;
mod position;
mod progress;
pub(crate) mod quick;
mod reserve;
mod route;
mod score;
mod short;
mod step;
mod technique;
mod technique_set;
mod techniques;
mod trace;
mod unseen;
mod variant;
mod version_1;

pub use candidate::Candidate;
pub use explanation::Explanation;
pub(crate) use grade::Grader;
pub use judge::Judgement;
pub use position::{Position, PositionError};
pub(crate) use progress::Progress;
pub use quick::GradedRows;
pub use score::{Score, ScoreError, ScoreVersion};
pub use step::{Blocker, Contradiction, Link, Node, Step, StepError, Supposition};
pub use technique::{Level, Technique};
pub use technique_set::TechniqueSet;
pub use trace::TraceEvent;
