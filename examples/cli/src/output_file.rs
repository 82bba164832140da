//! The file of `-o`, which holds what it did before the run until the results replace it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::draft::{self, Draft};

pub struct OutputFile {
    path: PathBuf,
    state: State,
}

enum State {
    /// Results go to a draft, to take the place of the old file if there is one.
    Drafting(Draft, Option<File>),
    /// Nothing can take its place, so it is emptied for the first result.
    Untouched(File),
    Writing(File),
}

impl OutputFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let in_place = || File::options().write(true).create(true).truncate(false).open(path);
        let old = path.symlink_metadata().is_ok().then(in_place).transpose()?;
        let Some(old) = old else {
            draft::sweep(path);
            return Ok(Self {
                path: path.into(),
                state: State::Drafting(Draft::new(path, None)?, None),
            });
        };
        if !old.metadata()?.is_file() {
            return Ok(Self { path: path.into(), state: State::Writing(old) });
        }
        // Whoever passed an open file by its number holds that file, and not its name.
        let is_passed = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|it| path.starts_with(it));
        // With links followed, so that replacing the file does not replace a link to it.
        let path = if is_passed { path.into() } else { path.canonicalize()? };
        let draft = (!is_passed).then(|| {
            draft::sweep(&path);
            Draft::new(&path, Some(&old))
        });
        let state = match draft {
            Some(Ok(draft)) => State::Drafting(draft, Some(old)),
            Some(Err(error)) if !is_closed_folder(&error) => return Err(error),
            _ => State::Untouched(old),
        };
        Ok(Self { path, state })
    }

    /// Whether there is an old file that is still whole.
    pub fn has_old(&self) -> bool {
        matches!(self.state, State::Drafting(_, Some(_)))
    }

    /// Deletes the draft, if the results are still in one.
    pub fn abandon(&mut self) {
        if let State::Drafting(draft, _) = &mut self.state {
            draft.discard();
        }
    }

    /// Makes the results so far all that the file holds. Later ones are added to them.
    pub fn replace(&mut self) -> io::Result<()> {
        let file = match &mut self.state {
            State::Writing(_) => return Ok(()),
            State::Untouched(file) => file.set_len(0).and_then(|()| file.try_clone())?,
            State::Drafting(draft, old) => match (draft.put_at(&self.path), old) {
                // A file that is mounted on its own, as into a container, keeps its place.
                (Err(error), Some(old))
                    if error.kind() == io::ErrorKind::ResourceBusy || is_closed_folder(&error) =>
                {
                    old.set_len(0)?;
                    draft.file.rewind()?;
                    io::copy(&mut draft.file, old)?;
                    old.try_clone()?
                }
                (put, _) => put.and_then(|()| draft.file.try_clone())?,
            },
        };
        self.state = State::Writing(file);
        Ok(())
    }
}

fn is_closed_folder(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem)
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.state {
            State::Drafting(draft, _) => draft.file.write(bytes),
            State::Untouched(_) => self.replace().and_then(|()| self.write(bytes)),
            State::Writing(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
