//! The one way in which the compiler learns anything about the machine that it runs on.

mod memory;
mod system;

use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fmt, io};

pub use memory::MemoryHost;
pub use system::SystemHost;

/// The files, the clock and the current folder, as the compiler sees them.
///
/// [`SystemHost`] is the real machine and [`MemoryHost`] holds files in memory. Another host needs only
/// [`read`](Host::read) and [`is_folder`](Host::is_folder): the defaults describe a machine without symbolic links, on
/// which it is always 1970.
pub trait Host: Send + Sync {
    /// At most the first `limit` bytes of the file at `path`, or `None` if no file is there.
    ///
    /// The path is a search folder joined to a name from the source, so it may be relative and hold `.` and `..`.
    /// `None` lets the search go on to the next folder, and an error ends the compilation.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>>;

    /// Whether a folder is at `path`. Headers are searched for only in folders that exist.
    fn is_folder(&self, path: &Path) -> bool;

    /// The same path for every way of naming one file, by which `#pragma once` knows it again.
    fn real_path(&self, path: &Path) -> PathBuf {
        without_dots(path)
    }

    /// The folder that relative paths start from, which debug information names.
    fn current_folder(&self) -> PathBuf {
        ".".into()
    }

    /// The time since 1970, for `__DATE__` and `__TIME__`, and to time the phases.
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    /// When the file at `path` was last changed, in seconds since 1970, for `__TIMESTAMP__`.
    fn modified(&self, _path: &Path) -> Option<i64> {
        None
    }

    /// How many seconds local time is ahead of UTC at `time`.
    fn utc_offset(&self, _time: i64) -> i32 {
        0
    }

    /// The x86-64 processor that `-march=native` stands for.
    fn x86_processor(&self) -> &str {
        "x86-64"
    }
}

impl fmt::Debug for dyn Host {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Host")
    }
}

/// Resolves `.` and `..` by the text alone.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            _ => plain.push(component),
        }
    }
    plain
}
