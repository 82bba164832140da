//! A file that holds a game or a table, and is whole whenever the process ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::draft::{self, Draft};
use crate::failure::{Failure, Outcome};
use crate::options::Global;
use crate::same_file::refuse_the_output;

pub struct SaveFile {
    /// With links followed, so that replacing the file does not replace a link to it.
    path: PathBuf,
    /// The file, locked against other processes. It is not made until there is something to save.
    held: Option<File>,
}

impl SaveFile {
    /// Also gives what the file holds, which is nothing if it is not there.
    pub fn open(path: &Path, global: &Global) -> Result<(Self, Vec<u8>), Failure> {
        refuse_the_output(path, global)?;
        let open = || {
            draft::sweep(&path.canonicalize().unwrap_or_else(|_| path.into()));
            if !path.try_exists()? {
                return Ok((Self { path: path.into(), held: None }, Vec::new()));
            }
            if !path.is_file() {
                return Err(io::Error::other("a save must be an ordinary file"));
            }
            let mut file = locked(File::options().read(true).write(true).open(path)?)?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            // Its holder may have put a new file in its place between the opening and the locking.
            #[cfg(unix)]
            {
                use std::os::unix::fs::MetadataExt;
                if file.metadata()?.ino() != fs::metadata(path)?.ino() {
                    return Err(in_use());
                }
            }
            Ok((Self { path: path.canonicalize()?, held: Some(file) }, bytes))
        };
        open().map_err(|error: io::Error| Failure::file(path, error))
    }

    /// Makes `line` all that the file holds, in one step.
    pub fn replace(&mut self, line: &str) -> Outcome {
        self.replace_by_draft(line).map_err(|error| Failure::writing_file(&self.path, error))
    }

    /// Adds `line` after the one that [`Self::replace`] wrote. A crash may cut it short.
    pub fn append(&mut self, line: &str) -> Outcome {
        let file = self.held.as_mut().expect("a line has been written");
        write_line(file, line).map_err(|error| Failure::writing_file(&self.path, error))
    }

    fn replace_by_draft(&mut self, line: &str) -> io::Result<()> {
        let old = match self.held.take() {
            Some(file) => file,
            // Only its owner can read a new one, since a table holds secrets.
            None => locked(draft::create(&self.path, 0o600)?)?,
        };
        let mut new = Draft::new(&self.path, Some(&old))?;
        write_line(&mut new.file, line)?;
        new.put_at(&self.path)?;
        self.held = Some(new.file.try_clone()?);
        // Not every system can open a folder, or needs to.
        if let Ok(folder) = File::open(draft::folder(&self.path)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

/// On a file system that has no locks, the file goes without.
fn locked(file: File) -> io::Result<File> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(in_use()),
        _ => Ok(file),
    }
}

fn in_use() -> io::Error {
    io::Error::other("another process is using it")
}

fn write_line(file: &mut File, line: &str) -> io::Result<()> {
    file.write_all(format!("{line}\n").as_bytes())?;
    file.sync_data()
}
