//! A file that has no name until it is complete, so that nothing is left of it however the process ends.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

pub struct UnnamedFile {
    pub file: File,
    /// The only way to refer to it.
    descriptor: PathBuf,
}

impl UnnamedFile {
    /// Returns `None` where the file system has no such files.
    pub fn create_in(folder: &Path) -> Option<UnnamedFile> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(Path::new(".").join(folder), flags, Mode::from_raw_mode(0o666)).ok()?);
        let descriptor = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
        descriptor.exists().then_some(UnnamedFile { file, descriptor })
    }

    /// Fails if there is a file at `path`.
    pub fn link(&self, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, &self.descriptor, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}
