//! This machine, as an interpreted program sees it.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Seek, SeekFrom, Stdout, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::interpret::{Handle, OpenMode, System};
use crate::source::path_from_bytes;

/// Dropping it writes out what is left of standard output.
pub struct RealSystem {
    output: BufWriter<Stdout>,
    is_output_terminal: bool,
    files: HashMap<Handle, File>,
    /// Where the program's relative paths start. It is empty for the current folder.
    folder: PathBuf,
}

impl RealSystem {
    pub fn new(folder: PathBuf) -> RealSystem {
        let output = io::stdout();
        RealSystem {
            is_output_terminal: output.is_terminal(),
            output: BufWriter::new(output),
            files: HashMap::new(),
            folder,
        }
    }

    fn path(&self, bytes: &[u8]) -> PathBuf {
        self.folder.join(path_from_bytes(bytes))
    }

    fn file(&mut self, file: Handle) -> io::Result<&mut File> {
        let missing = if file <= Handle::ERROR { ErrorKind::NotSeekable } else { ErrorKind::InvalidInput };
        self.files.get_mut(&file).ok_or(missing.into())
    }
}

impl System for RealSystem {
    fn open(&mut self, path: Option<&[u8]>, mode: OpenMode) -> io::Result<Handle> {
        let mut options = File::options();
        options.read(mode.reads).write(mode.writes).append(mode.appends).truncate(mode.truncates);
        options.create(mode.creates).create_new(mode.is_new);
        let file = path.map_or_else(tempfile::tempfile, |path| options.open(self.path(path)))?;
        let mut handles = (Handle::ERROR.0 + 1..).map(Handle);
        let handle = handles.find(|handle| !self.files.contains_key(handle)).ok_or(ErrorKind::OutOfMemory)?;
        self.files.insert(handle, file);
        Ok(handle)
    }

    fn close(&mut self, file: Handle) {
        self.files.remove(&file);
    }

    fn read(&mut self, file: Handle, buffer: &mut [u8]) -> io::Result<usize> {
        if file != Handle::INPUT {
            return self.file(file)?.read(buffer);
        }
        // A prompt must be seen before its answer is awaited.
        let _ = self.output.flush();
        io::stdin().read(buffer)
    }

    fn write(&mut self, file: Handle, bytes: &[u8]) -> io::Result<()> {
        match file {
            Handle::OUTPUT => {
                self.output.write_all(bytes)?;
                if self.is_output_terminal && bytes.contains(&b'\n') { self.output.flush() } else { Ok(()) }
            }
            Handle::ERROR => {
                let _ = self.output.flush();
                io::stderr().write_all(bytes)
            }
            _ => self.file(file)?.write_all(bytes),
        }
    }

    fn seek(&mut self, file: Handle, to: SeekFrom) -> io::Result<u64> {
        self.file(file)?.seek(to)
    }

    fn rename(&mut self, path: &[u8], new_path: Option<&[u8]>) -> io::Result<()> {
        match new_path {
            Some(new_path) => fs::rename(self.path(path), self.path(new_path)),
            None => fs::remove_file(self.path(path)),
        }
    }

    fn now(&mut self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn flush(&mut self, file: Handle) -> io::Result<()> {
        if file == Handle::OUTPUT { self.output.flush() } else { Ok(()) }
    }

    fn is_terminal(&mut self, file: Handle) -> bool {
        match file {
            Handle::INPUT => io::stdin().is_terminal(),
            Handle::OUTPUT => self.is_output_terminal,
            Handle::ERROR => io::stderr().is_terminal(),
            _ => self.file(file).is_ok_and(|file| file.is_terminal()),
        }
    }

    fn variable(&mut self, name: &[u8]) -> Option<Vec<u8>> {
        Some(env::var_os(path_from_bytes(name).as_os_str())?.into_encoded_bytes())
    }
}
