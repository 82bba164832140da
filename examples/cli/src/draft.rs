//! A new file that takes the place of another in one step, so that the old one is never half gone.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process;

/// Leaves room for the rest of a draft's name.
const LONGEST_STEM: usize = 200;

/// It is `FILE.PID.new` until it is put in place, and on Linux has no name at all until then. It
/// stays locked, which is how [`sweep`] tells it from one whose process was killed.
pub struct Draft {
    pub file: File,
    path: PathBuf,
    is_named: bool,
}

impl Draft {
    /// An empty draft beside `target`, with the permissions of `old` if there is such a file.
    pub fn new(target: &Path, old: Option<&File>) -> io::Result<Self> {
        let mut name = stem(target).to_owned();
        name.push(format!(".{}.new", process::id()));
        let path = target.with_file_name(name);
        // Nobody may open it before it has the old file's permissions.
        let mode = if old.is_some() { 0o600 } else { 0o666 };
        let draft = match unnamed::create(folder(target), mode) {
            Some(file) => Self { file, path, is_named: false },
            None => Self { file: create(&path, mode)?, path, is_named: true },
        };
        // On a file system that has no locks, the file goes without.
        let _ = draft.file.try_lock();
        if let Some(old) = old.map(File::metadata).transpose()? {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&draft.file, Some(old.uid()), Some(old.gid()));
            }
            draft.file.set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    /// Gives the draft the name `target`. It stays open, and may be added to.
    pub fn put_at(&mut self, target: &Path) -> io::Result<()> {
        if !self.is_named {
            unnamed::link(&self.file, &self.path)?;
            self.is_named = true;
        }
        fs::rename(&self.path, target)?;
        self.is_named = false;
        Ok(())
    }

    pub fn discard(&mut self) {
        if std::mem::take(&mut self.is_named) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.discard();
    }
}

/// Deletes the drafts of `target` that no running process has.
pub fn sweep(target: &Path) {
    let is_draft = |name: &OsStr| {
        let rest = name.as_encoded_bytes().strip_prefix(stem(target).as_encoded_bytes());
        let id = rest.and_then(|rest| rest.strip_prefix(b".")?.strip_suffix(b".new"));
        id.is_some_and(|id| !id.is_empty() && id.iter().all(u8::is_ascii_digit))
    };
    for entry in fs::read_dir(folder(target)).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A file that was not there, which on Unix has the permissions `mode`.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn create(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    options.read(true).write(true).create_new(true).open(path)
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

fn stem(target: &Path) -> &OsStr {
    target.file_name().filter(|name| name.len() <= LONGEST_STEM).unwrap_or("sudoku".as_ref())
}

/// Files that vanish with their process, however it ends, unless they are given a name.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    pub fn create(folder: &Path, mode: u32) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = rustix::fs::open(folder, flags, Mode::from_raw_mode(mode)).ok()?.into();
        handle(&file).exists().then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn create(_folder: &Path, _mode: u32) -> Option<File> {
        None
    }

    pub fn link(_file: &File, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
