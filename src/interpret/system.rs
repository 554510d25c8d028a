//! All that a program can reach outside itself.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::time::Duration;

/// An open file. The system gives out all but the three standard ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(pub u32);

impl Handle {
    /// Standard input.
    pub const INPUT: Handle = Handle(0);
    /// Standard output.
    pub const OUTPUT: Handle = Handle(1);
    /// Standard error.
    pub const ERROR: Handle = Handle(2);
}

/// How a file is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpenMode {
    /// It can be read.
    pub reads: bool,
    /// It can be written.
    pub writes: bool,
    /// Each write goes to the end.
    pub appends: bool,
    /// It is made if it is missing.
    pub creates: bool,
    /// It must be missing.
    pub is_new: bool,
    /// What it holds is thrown away.
    pub truncates: bool,
}

/// The files, clocks and environment of a running program. Given the same answers, a program always runs the same way.
pub trait System {
    /// Opens the file at `path`, or with none a new file that vanishes when it is closed.
    fn open(&mut self, path: Option<&[u8]>, mode: OpenMode) -> io::Result<Handle>;
    /// Closes a file that [`System::open`] gave.
    fn close(&mut self, file: Handle);
    /// Reads some bytes, or none at the end. [`ErrorKind::WouldBlock`] leaves the machine
    /// [waiting](super::Status::Waiting).
    fn read(&mut self, file: Handle, buffer: &mut [u8]) -> io::Result<usize>;
    /// Writes all the bytes. Those for standard output come as soon as the program prints them.
    fn write(&mut self, file: Handle, bytes: &[u8]) -> io::Result<()>;
    /// Moves in a file, and returns the new position.
    fn seek(&mut self, file: Handle, to: SeekFrom) -> io::Result<u64>;
    /// Gives a file another path, or with none removes it.
    fn rename(&mut self, path: &[u8], new_path: Option<&[u8]>) -> io::Result<()>;
    /// The time since 1970.
    fn now(&mut self) -> Duration;

    /// The program has called `fflush`.
    fn flush(&mut self, _file: Handle) -> io::Result<()> {
        Ok(())
    }

    /// Whether a person is at the other end of a file.
    fn is_terminal(&mut self, _file: Handle) -> bool {
        false
    }

    /// A variable of the environment.
    fn variable(&mut self, _name: &[u8]) -> Option<Vec<u8>> {
        None
    }
}

/// A system that is all in memory. Its clock starts in 1970, and gains a millisecond each time that it is read.
#[derive(Clone, Debug, Default)]
pub struct MemorySystem {
    /// What is left of standard input.
    pub input: VecDeque<u8>,
    /// Whether the program is to wait for more when that is empty, instead of seeing the end of the file.
    pub expects_input: bool,
    /// What has gone to standard output.
    pub output: Vec<u8>,
    /// What has gone to standard error.
    pub errors: Vec<u8>,
    /// The contents of each file, by its path.
    pub files: BTreeMap<Vec<u8>, Vec<u8>>,
    open_files: BTreeMap<Handle, OpenFile>,
    clock: Duration,
}

#[derive(Clone, Debug)]
struct OpenFile {
    path: Vec<u8>,
    position: u64,
    appends: bool,
}

/// The path of a temporary file starts with this, which no path in C can.
const TEMPORARY: u8 = 0;
const LARGEST_FILE: u64 = 1 << 28;

impl MemorySystem {
    /// Runs `work` on an open file, at its position.
    fn with_file<T>(
        &mut self,
        file: Handle,
        work: impl FnOnce(&mut Cursor<&mut Vec<u8>>) -> io::Result<T>,
    ) -> io::Result<T> {
        let open = self.open_files.get_mut(&file).ok_or(ErrorKind::NotSeekable)?;
        let mut cursor = Cursor::new(self.files.get_mut(&open.path).ok_or(ErrorKind::NotFound)?);
        cursor.set_position(open.position);
        let outcome = work(&mut cursor);
        open.position = cursor.position();
        outcome
    }
}

impl System for MemorySystem {
    fn open(&mut self, path: Option<&[u8]>, mode: OpenMode) -> io::Result<Handle> {
        let last = self.open_files.last_key_value().map_or(Handle::ERROR, |(&handle, _)| handle);
        let handle = Handle(last.0 + 1);
        let path = path.map_or_else(|| [&[TEMPORARY][..], &handle.0.to_le_bytes()].concat(), <[u8]>::to_vec);
        match self.files.contains_key(&path) {
            true if mode.is_new => return Err(ErrorKind::AlreadyExists.into()),
            false if !mode.creates => return Err(ErrorKind::NotFound.into()),
            true if !mode.truncates => {}
            _ => _ = self.files.insert(path.clone(), Vec::new()),
        }
        self.open_files.insert(handle, OpenFile { path, position: 0, appends: mode.appends });
        Ok(handle)
    }

    fn close(&mut self, file: Handle) {
        if let Some(open) = self.open_files.remove(&file).filter(|open| open.path.first() == Some(&TEMPORARY)) {
            self.files.remove(&open.path);
        }
    }

    fn read(&mut self, file: Handle, buffer: &mut [u8]) -> io::Result<usize> {
        match file {
            Handle::INPUT if self.input.is_empty() && self.expects_input => Err(ErrorKind::WouldBlock.into()),
            Handle::INPUT => self.input.read(buffer),
            _ => self.with_file(file, |cursor| cursor.read(buffer)),
        }
    }

    fn write(&mut self, file: Handle, bytes: &[u8]) -> io::Result<()> {
        let appends = self.open_files.get(&file).is_some_and(|open| open.appends);
        match file {
            Handle::OUTPUT => self.output.write_all(bytes),
            Handle::ERROR => self.errors.write_all(bytes),
            _ => self.with_file(file, |cursor| {
                if appends {
                    cursor.seek(SeekFrom::End(0))?;
                }
                if cursor.position() > LARGEST_FILE {
                    Err(ErrorKind::StorageFull.into())
                } else {
                    cursor.write_all(bytes)
                }
            }),
        }
    }

    fn seek(&mut self, file: Handle, to: SeekFrom) -> io::Result<u64> {
        self.with_file(file, |cursor| cursor.seek(to))
    }

    fn rename(&mut self, path: &[u8], new_path: Option<&[u8]>) -> io::Result<()> {
        let contents = self.files.remove(path).ok_or(ErrorKind::NotFound)?;
        if let Some(new_path) = new_path {
            self.files.insert(new_path.to_vec(), contents);
        }
        Ok(())
    }

    fn now(&mut self) -> Duration {
        self.clock += Duration::from_millis(1);
        self.clock
    }
}
