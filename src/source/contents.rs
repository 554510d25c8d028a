//! Keeps the files that the host has supplied. A unit may be read twice, and a pipe would be empty the second time.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{FileText, Host};

/// By path, and for `#embed` by how many bytes were wanted.
#[derive(Default)]
pub(crate) struct Contents(Mutex<FxHashMap<Request, Arc<FileText>>>);

type Request = (OsString, Option<u64>);

impl Contents {
    /// It is an error if the file has `limit` bytes or more.
    pub fn source(&self, host: &dyn Host, path: &Path, limit: u64) -> io::Result<Option<Arc<FileText>>> {
        self.get_or_read((path.into(), None), || match host.read(path, limit)? {
            Some(bytes) if bytes.len() as u64 == limit => Err(ErrorKind::FileTooLarge.into()),
            bytes => bytes.map(FileText::decode).transpose(),
        })
    }

    /// At most `limit` bytes, just as they are.
    pub fn resource(&self, host: &dyn Host, path: &Path, limit: u64) -> io::Result<Option<Arc<FileText>>> {
        self.get_or_read((path.into(), Some(limit)), || Ok(host.read(path, limit)?.map(FileText::new)))
    }

    fn get_or_read(
        &self,
        request: Request,
        read: impl FnOnce() -> io::Result<Option<FileText>>,
    ) -> io::Result<Option<Arc<FileText>>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = known.get(&request) {
            return Ok(Some(Arc::clone(text)));
        }
        let Some(text) = read()?.map(Arc::new) else { return Ok(None) };
        known.insert(request, Arc::clone(&text));
        Ok(Some(text))
    }
}
