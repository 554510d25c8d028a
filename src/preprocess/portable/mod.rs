//! The headers of a portable C library, for any target. They declare what the interpreter's library defines.
//!
//! They describe no real library, so code that is compiled with them can be read and interpreted, but not linked.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::source::Host;

/// Where they seem to be. It is not on disk.
pub const FOLDER: &str = "<portable>";

macro_rules! headers {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("headers/", $name)))),*]
    };
}

const HEADERS: &[(&str, &[u8])] = headers!(
    "__portable.h" "alloca.h" "assert.h" "complex.h" "ctype.h" "errno.h" "fcntl.h" "fenv.h" "inttypes.h" "limits.h"
    "locale.h" "malloc.h" "math.h" "memory.h" "pthread.h" "setjmp.h" "signal.h" "stdio.h" "stdlib.h" "string.h"
    "strings.h" "sys/stat.h" "sys/time.h" "sys/times.h" "sys/types.h" "threads.h" "time.h" "uchar.h" "unistd.h"
    "utime.h" "wchar.h" "wctype.h"
);

/// A host that also has [`FOLDER`].
pub struct WithPortableHeaders(pub Arc<dyn Host>);

impl Host for WithPortableHeaders {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let Ok(name) = path.strip_prefix(FOLDER) else { return self.0.read(path, limit) };
        Ok(HEADERS.iter().find(|&&(known, _)| name == Path::new(known)).map(|(_, text)| text.to_vec()))
    }

    fn is_folder(&self, path: &Path) -> bool {
        let Ok(name) = path.strip_prefix(FOLDER) else { return self.0.is_folder(path) };
        HEADERS.iter().any(|&(known, _)| Path::new(known).parent() == Some(name))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        if path.starts_with(FOLDER) { path.into() } else { self.0.real_path(path) }
    }

    fn current_folder(&self) -> PathBuf {
        self.0.current_folder()
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn modified(&self, path: &Path) -> Option<i64> {
        self.0.modified(path)
    }

    fn utc_offset(&self, time: i64) -> i32 {
        self.0.utc_offset(time)
    }

    fn x86_processor(&self) -> &str {
        self.0.x86_processor()
    }
}
