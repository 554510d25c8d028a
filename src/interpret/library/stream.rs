//! What is behind a `FILE *`. The pointer is to an object without bytes, which dies at `fclose`.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, SeekFrom};

use super::Call;
use super::errors::EBADF;
use crate::interpret::fault::{Fault, Result, fail, undefined, undefined_on};
use crate::interpret::memory::{Plan, Role};
use crate::interpret::report::Kind;
use crate::interpret::system::{Handle, OpenMode, System};
use crate::interpret::word::Word;

const BUFFER_SIZE: usize = 4096;

#[derive(Clone, Default)]
pub(super) struct Streams {
    /// By address.
    pub open: BTreeMap<u64, Stream>,
    /// The addresses of the first three, by their handles.
    pub standard: [Word; 3],
    /// The stream that the call at hand reads, and how much of its buffer had been taken before.
    reading: Option<(u64, usize)>,
}

#[derive(Clone)]
pub(super) struct Stream {
    pub handle: Handle,
    mode: OpenMode,
    /// What has been read ahead, of which the program has taken the first `taken` bytes.
    input: Vec<u8>,
    taken: usize,
    /// What the system has yet to be given.
    output: Vec<u8>,
    pub is_at_end: bool,
    pub has_failed: bool,
}

impl Streams {
    pub fn begin_call(&mut self) {
        self.reading = None;
    }

    /// Puts back what the call has read, so that it can be made again when there is more.
    pub fn undo_call(&mut self) {
        if let Some((address, taken)) = self.reading
            && let Some(stream) = self.open.get_mut(&address)
        {
            stream.taken = taken;
        }
    }

    pub fn flush_all(&mut self, system: &mut dyn System) -> bool {
        let failures = self.open.values_mut().filter_map(|stream| stream.flush(system).err());
        failures.count() == 0
    }
}

impl Stream {
    pub fn new(handle: Handle, mode: OpenMode) -> Stream {
        Stream { handle, mode, input: Vec::new(), taken: 0, output: Vec::new(), is_at_end: false, has_failed: false }
    }

    pub fn flush(&mut self, system: &mut dyn System) -> io::Result<()> {
        self.write_out(system)?;
        system.flush(self.handle)
    }

    /// Moves as the program sees it, which is behind the system by what has been read ahead.
    pub fn seek(&mut self, system: &mut dyn System, to: SeekFrom) -> io::Result<u64> {
        self.write_out(system)?;
        let position = match to {
            SeekFrom::Current(offset) => SeekFrom::Current(offset.saturating_sub(self.unread().len() as i64)),
            _ => to,
        };
        let position = system.seek(self.handle, position)?;
        self.input.clear();
        self.taken = 0;
        Ok(position)
    }

    pub fn tell(&mut self, system: &mut dyn System) -> io::Result<u64> {
        self.write_out(system)?;
        Ok(system.seek(self.handle, SeekFrom::Current(0))?.saturating_sub(self.unread().len() as u64))
    }

    pub fn unread(&self) -> &[u8] {
        &self.input[self.taken..]
    }

    pub fn take(&mut self, count: usize) {
        self.taken += count;
    }

    pub fn put_back(&mut self, byte: u8) {
        match self.taken.checked_sub(1) {
            Some(before) => {
                self.input[before] = byte;
                self.taken = before;
            }
            None => self.input.insert(0, byte),
        }
        self.is_at_end = false;
    }

    fn write(&mut self, system: &mut dyn System, bytes: &[u8]) -> io::Result<()> {
        // The system has these at once, so that they keep their order and an observer sees them.
        if self.handle <= Handle::ERROR {
            return system.write(self.handle, bytes);
        }
        if !self.unread().is_empty() {
            self.seek(system, SeekFrom::Current(0))?;
        }
        self.output.extend_from_slice(bytes);
        if self.output.len() >= BUFFER_SIZE { self.write_out(system) } else { Ok(()) }
    }

    fn write_out(&mut self, system: &mut dyn System) -> io::Result<()> {
        let outcome = if self.output.is_empty() { Ok(()) } else { system.write(self.handle, &self.output) };
        self.output.clear();
        outcome
    }

    fn read_ahead(&mut self, system: &mut dyn System) -> io::Result<()> {
        self.write_out(system)?;
        let mut buffer = [0; BUFFER_SIZE];
        let count = system.read(self.handle, &mut buffer)?;
        self.input.extend_from_slice(&buffer[..count]);
        self.is_at_end = count == 0;
        Ok(())
    }
}

/// Also gives the variables `stdin`, `stdout` and `stderr` their values, if the program has left that to the library.
pub(super) fn open_standard_streams(call: &mut Call) -> Result {
    let program = call.core.program;
    for (handle, name) in [(Handle::INPUT, "stdin"), (Handle::OUTPUT, "stdout"), (Handle::ERROR, "stderr")] {
        let reads = handle == Handle::INPUT;
        let stream = call.add_stream(handle, OpenMode { reads, writes: !reads, ..OpenMode::default() })?;
        call.library.streams.standard[handle.0 as usize] = stream;
        if let Some(address) = program.undefined_variable(name) {
            call.memory().supply(
                address,
                Role::Library("the pointer to a standard stream"),
                &stream.bits.to_le_bytes(),
            );
        }
    }
    Ok(())
}

impl Call<'_, '_> {
    pub(super) fn add_stream(&mut self, handle: Handle, mode: OpenMode) -> Result<Word> {
        let site = self.core.site();
        let address = self.memory().allocate(Plan { role: Role::Stream, size: 0, align: 1, is_zeroed: true }, site)?;
        self.library.streams.open.insert(address, Stream::new(handle, mode));
        Ok(Word::new(address))
    }

    pub(super) fn standard(&self, handle: Handle) -> Word {
        self.library.streams.standard[handle.0 as usize]
    }

    pub(super) fn stream(&mut self, file: Word) -> Result<(&mut Stream, &mut dyn System)> {
        if let Some(stream) = self.library.streams.open.get_mut(&file.bits) {
            return Ok((stream, self.system));
        }
        match self.core.memory.object(file.bits).map(|object| object.role) {
            _ if file.bits == 0 => undefined(Kind::NullPointer, "uses a null pointer as a `FILE *`"),
            Some(Role::Stream) => undefined_on(Kind::UseAfterFree, "uses, after it was closed,", file.bits),
            _ => undefined(Kind::LibraryArgument, "uses a pointer that is not to an open `FILE`"),
        }
    }

    /// Returns whether it succeeded.
    pub(super) fn put(&mut self, file: Word, bytes: &[u8]) -> Result<bool> {
        let (stream, system) = self.stream(file)?;
        if !stream.mode.writes {
            stream.has_failed = true;
            return self.set_errno(EBADF).map(|()| false);
        }
        let outcome = stream.write(system, bytes);
        stream.has_failed |= outcome.is_err();
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return fail(Fault::BrokenPipe);
        }
        Ok(self.unless_failed(outcome)?.is_some())
    }

    /// What is there to be read, which is at least `wanted` bytes unless the file ends first.
    pub(super) fn peek(&mut self, file: Word, wanted: usize) -> Result<&[u8]> {
        let is_first = self.library.streams.reading.is_none();
        let (stream, system) = self.stream(file)?;
        if is_first && stream.taken >= BUFFER_SIZE.max(stream.input.len() / 2) {
            stream.input.drain(..std::mem::take(&mut stream.taken));
        }
        let taken = stream.taken;
        let can_read = stream.mode.reads;
        let mut outcome = Ok(());
        while can_read && outcome.is_ok() && stream.unread().len() < wanted && !stream.is_at_end {
            outcome = stream.read_ahead(system);
        }
        let is_blocked = outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        stream.has_failed |= !can_read || outcome.is_err() && !is_blocked;
        self.library.streams.reading.get_or_insert((file.bits, taken));
        if is_blocked {
            return fail(Fault::Blocked);
        }
        if !can_read {
            self.set_errno(EBADF)?;
        }
        self.unless_failed(outcome)?;
        Ok(self.stream(file)?.0.unread())
    }

    /// Takes at most `limit` bytes, and stops after the first `end`.
    pub(super) fn get(&mut self, file: Word, limit: usize, end: Option<u8>) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < limit && (end.is_none() || bytes.last() != end.as_ref()) {
            let ahead = self.peek(file, 1)?;
            let ahead = &ahead[..ahead.len().min(limit - bytes.len())];
            let count = end.and_then(|end| memchr::memchr(end, ahead)).map_or(ahead.len(), |offset| offset + 1);
            if count == 0 {
                break;
            }
            bytes.extend_from_slice(&ahead[..count]);
            self.stream(file)?.0.take(count);
        }
        Ok(bytes)
    }
}
