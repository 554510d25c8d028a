//! The names of files, which on Unix may be any bytes.

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};

/// The name of a file, as `__FILE__` has it. It can be used as a `str`, in which bytes that are not UTF-8 are replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName {
    text: Box<str>,
    /// The name itself, if `text` differs from it.
    bytes: Option<Box<[u8]>>,
}

impl FileName {
    pub(crate) fn new(bytes: &[u8]) -> FileName {
        match str::from_utf8(bytes) {
            Ok(text) => FileName { text: text.into(), bytes: None },
            Err(_) => FileName { text: String::from_utf8_lossy(bytes).into(), bytes: Some(bytes.into()) },
        }
    }

    pub(crate) fn of_path(path: &Path) -> FileName {
        FileName::new(path.as_os_str().as_encoded_bytes())
    }

    /// The name with nothing replaced.
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The name as a path. One such as `<built-in>`, or one that `#line` gives, may lead to no file.
    pub fn to_path(&self) -> PathBuf {
        path_from_bytes(self.as_bytes())
    }
}

impl Deref for FileName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

#[cfg(unix)]
pub(crate) fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    std::ffi::OsStr::from_bytes(bytes).into()
}

/// Here every path is Unicode.
#[cfg(not(unix))]
pub(crate) fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}
