//! Guards against writing over a file that is needed.

use std::fs;
use std::path::Path;

use crate::failure::{Failure, Outcome};
use crate::options::Global;

/// Whether results would be written into the file at `path`.
pub fn is_the_output(path: &Path, global: &Global) -> bool {
    is_same_file(path, global.file().unwrap_or(Path::new("/dev/stdout")))
}

pub fn refuse_the_output(path: &Path, global: &Global) -> Outcome {
    match is_the_output(path, global) {
        true => Err(Failure::file(path, "it is the output too, and would be lost")),
        false => Ok(()),
    }
}

/// Whether both paths lead to one regular file.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| {
        let about = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (about.dev(), about.ino())
        };
        #[cfg(not(unix))]
        let identity = (about.len(), path.canonicalize().ok()?);
        Some(identity)
    };
    identity(one).is_some_and(|one| Some(one) == identity(other))
}
