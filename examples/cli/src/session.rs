//! How a game or a table starts: on which clock, and afresh or from its file.

use std::path::PathBuf;

use clap::Args;

use crate::clock::Clock;
use crate::failure::{Failure, remark};
use crate::options::Global;
use crate::save_file::SaveFile;

#[derive(Args)]
pub struct Session {
    /// Save to this file after every change; if it holds a save already, go on with that
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Start at this time, and take later times from each line's `now` and not from the clock
    #[arg(long, value_name = "MS")]
    now: Option<u64>,
}

impl Session {
    /// Gives what `load` makes of the save, or if there is none what `fresh` makes. Both take the
    /// time.
    pub fn start<T>(
        &self,
        global: &Global,
        load: impl FnOnce(&str, u64) -> Result<T, String>,
        fresh: impl FnOnce(u64) -> Result<T, Failure>,
    ) -> Result<(T, Clock, Option<SaveFile>), Failure> {
        let clock = Clock::new(self.now);
        let Some(path) = &self.save else { return Ok((fresh(clock.now())?, clock, None)) };
        let (file, saved) = SaveFile::open(path, global)?;
        if saved.is_empty() {
            return Ok((fresh(clock.now())?, clock, Some(file)));
        }
        let loaded = load(&String::from_utf8_lossy(&saved), clock.now());
        let loaded = loaded.map_err(|cause| Failure::file(path, cause))?;
        remark(format_args!("Going on from {}.", path.display()));
        Ok((loaded, clock, Some(file)))
    }
}
