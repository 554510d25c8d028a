//! The standard streams of a run, as a terminal would show them: what was printed, and between it what was read.

use std::io::{self, ErrorKind, SeekFrom};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::interpret::{Handle, MemorySystem, OpenMode, System};

/// Only so many bytes at the end are kept.
const LONGEST_TRANSCRIPT: usize = 1 << 15;

/// All that the reader has typed for the program.
#[derive(Clone, Default, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    text: String,
    /// The end of the file follows. Otherwise the program waits for more.
    is_closed: bool,
}

impl Input {
    /// Whether a run that has had `earlier` so far would have done the same with this.
    pub fn continues(&self, earlier: &Input) -> bool {
        let is_whole_lines = earlier.text.is_empty() || earlier.text.ends_with('\n');
        self == earlier || !earlier.is_closed && is_whole_lines && self.text.starts_with(&earlier.text)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stream {
    Input,
    Output,
    Error,
    /// Stands for the start of a long transcript.
    Omitted,
}

#[derive(Clone, Default)]
pub struct Console {
    /// The files and the clock.
    system: MemorySystem,
    /// How many bytes of the input have been read.
    read: usize,
    transcript: Vec<(Stream, u8)>,
    is_cut: bool,
}

impl Console {
    pub fn with<'a>(&'a mut self, input: &'a Input) -> impl System + 'a {
        Terminal { console: self, input }
    }

    pub fn transcript(&self) -> Vec<(Stream, String)> {
        let text = |run: &[(Stream, u8)]| {
            let bytes: Vec<u8> = run.iter().map(|&(_, byte)| byte).collect();
            (run[0].0, String::from_utf8_lossy(&bytes).into_owned())
        };
        let omitted = self.is_cut.then(|| (Stream::Omitted, "Earlier output is left out.\n".to_owned()));
        omitted.into_iter().chain(self.transcript.chunk_by(|first, second| first.0 == second.0).map(text)).collect()
    }

    /// About how many bytes a clone takes.
    pub fn footprint(&self) -> u64 {
        self.system.files.values().map(|file| file.len() as u64).sum()
    }

    fn record(&mut self, stream: Stream, bytes: &[u8]) {
        self.transcript.extend(bytes.iter().map(|&byte| (stream, byte)));
        if self.transcript.len() > 2 * LONGEST_TRANSCRIPT {
            self.transcript.drain(..self.transcript.len() - LONGEST_TRANSCRIPT);
            self.transcript.shrink_to(2 * LONGEST_TRANSCRIPT);
            self.is_cut = true;
        }
    }
}

struct Terminal<'a> {
    console: &'a mut Console,
    input: &'a Input,
}

impl System for Terminal<'_> {
    /// Input comes a line at a time, so a run does not depend on how much had been typed when it started.
    fn read(&mut self, file: Handle, buffer: &mut [u8]) -> io::Result<usize> {
        if file != Handle::INPUT {
            return self.console.system.read(file, buffer);
        }
        let unread = &self.input.text.as_bytes()[self.console.read..];
        let line = match unread.split_inclusive(|&byte| byte == b'\n').next() {
            Some(line) => &line[..line.len().min(buffer.len())],
            None if self.input.is_closed => return Ok(0),
            None => return Err(ErrorKind::WouldBlock.into()),
        };
        buffer[..line.len()].copy_from_slice(line);
        self.console.read += line.len();
        self.console.record(Stream::Input, line);
        Ok(line.len())
    }

    fn write(&mut self, file: Handle, bytes: &[u8]) -> io::Result<()> {
        match file {
            Handle::OUTPUT => self.console.record(Stream::Output, bytes),
            Handle::ERROR => self.console.record(Stream::Error, bytes),
            _ => self.console.system.write(file, bytes)?,
        }
        Ok(())
    }

    fn open(&mut self, path: Option<&[u8]>, mode: OpenMode) -> io::Result<Handle> {
        self.console.system.open(path, mode)
    }

    fn close(&mut self, file: Handle) {
        self.console.system.close(file);
    }

    fn seek(&mut self, file: Handle, to: SeekFrom) -> io::Result<u64> {
        self.console.system.seek(file, to)
    }

    fn rename(&mut self, path: &[u8], new_path: Option<&[u8]>) -> io::Result<()> {
        self.console.system.rename(path, new_path)
    }

    fn now(&mut self) -> Duration {
        self.console.system.now()
    }
}
