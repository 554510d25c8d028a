//! A host whose files are held in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::{Host, without_dots};

/// A [`Host`] that has only the files that it is given. A folder exists if a file is below it.
///
/// ```
/// let mut host = minicc::source::MemoryHost::new();
/// host.insert("answer.h", "#define ANSWER 42");
///
/// let options = minicc::Options::default().with_host(host);
/// assert!(minicc::compile("main.c", "#include \"answer.h\"\nint answer = ANSWER;", &options).is_ok());
/// ```
#[derive(Clone, Debug, Default)]
pub struct MemoryHost {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl MemoryHost {
    /// A host without files. The compiler's own headers, such as `<stddef.h>`, need none.
    pub fn new() -> MemoryHost {
        MemoryHost::default()
    }

    /// Puts a file at `path`, in place of any that was there.
    pub fn insert(&mut self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        self.files.insert(without_dots(path.as_ref()), contents.into());
    }
}

impl Host for MemoryHost {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let Some(contents) = self.files.get(&without_dots(path)) else { return Ok(None) };
        let length = limit.min(contents.len() as u64) as usize;
        Ok(Some(contents[..length].to_vec()))
    }

    fn is_folder(&self, path: &Path) -> bool {
        let folder = without_dots(path);
        self.files.keys().any(|file| file.starts_with(&folder) && *file != folder)
    }
}
