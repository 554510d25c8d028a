//! Opening, closing and moving in files, as streams and as POSIX's descriptors. A descriptor is the system's handle.

use std::io::{self, SeekFrom};

use super::errors::EINVAL;
use super::stdio::EOF;
use super::stream::Stream;
use super::{Call, NULL, Reply, Shim, VOID, give, shim};
use crate::interpret::fault::{Result, undefined};
use crate::interpret::report::Kind;
use crate::interpret::system::{Handle, OpenMode};
use crate::interpret::word::Word;

// As in the portable headers.
const L_TMPNAM: u64 = 20;
const O_WRONLY: i32 = 1;
const O_RDWR: i32 = 2;
const O_CREAT: i32 = 0o100;
const O_EXCL: i32 = 0o200;
const O_TRUNC: i32 = 0o1000;
const O_APPEND: i32 = 0o2000;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "fopen" => shim(2, |call| {
            let mode = mode_of(call)?;
            let path = call.string(0)?.to_vec();
            open_stream(call, Some(&path), mode)
        }),
        "tmpfile" => shim(0, |call| {
            open_stream(call, None, OpenMode { reads: true, writes: true, creates: true, ..OpenMode::default() })
        }),
        "tmpnam" => shim(1, temporary_name),
        "fdopen" => shim(2, |call| give(call.add_stream(handle(call), mode_of(call)?)?)),
        "freopen" => shim(3, reopen),
        "fclose" => shim(1, |call| give(if close_stream(call, call.pointer(0))? { 0 } else { EOF })),
        "fflush" => shim(1, |call| {
            if call.is_null(0) {
                return give(if call.library.streams.flush_all(call.system) { 0 } else { EOF });
            }
            let (stream, system) = call.stream(call.pointer(0))?;
            let outcome = stream.flush(system);
            status(call, outcome)
        }),
        "setvbuf" | "setbuf" | "setlinebuf" | "flockfile" | "funlockfile" => {
            shim(1, |call| call.stream(call.pointer(0)).and(VOID))
        }
        "fileno" => shim(1, |call| give(call.stream(call.pointer(0))?.0.handle.0)),
        "fseek" | "fseeko" => shim(3, |call| seek_stream(call, origin(call))),
        "fsetpos" => {
            shim(2, |call| seek_stream(call, Ok(SeekFrom::Start(call.read_integer(call.pointer(1), 8)? as u64))))
        }
        "rewind" => shim(1, |call| {
            call.stream(call.pointer(0))?.0.has_failed = false;
            seek_stream(call, Ok(SeekFrom::Start(0)))
        }),
        "ftell" | "ftello" => shim(1, |call| give(tell(call)?)),
        "fgetpos" => shim(2, |call| {
            let position = tell(call)?;
            call.write_integer(call.pointer(1), 8, position)?;
            give(position.min(0))
        }),
        "remove" | "unlink" => shim(1, |call| rename(call, None)),
        "rename" => shim(2, |call| rename(call, Some(call.string(1)?.to_vec()))),

        "open" => shim(2, open_descriptor),
        "close" => shim(1, |call| {
            call.system.close(handle(call));
            give(0)
        }),
        "read" => shim(3, |call| {
            call.core.memory.check_writable(call.pointer(1), call.size(2))?;
            let mut buffer = vec![0; call.size(2) as usize];
            let outcome = call.system.read(handle(call), &mut buffer);
            let Some(count) = call.unless_failed(outcome)? else { return give(-1) };
            call.core.memory.write_bytes(call.words[1], &buffer[..count])?;
            give(count)
        }),
        "write" => shim(3, |call| {
            let file = handle(call);
            let bytes = call.core.memory.read(call.pointer(1), call.size(2))?.values;
            let outcome = call.system.write(file, bytes);
            give(call.unless_failed(outcome)?.map_or(-1, |()| call.size(2) as i64))
        }),
        "lseek" => shim(3, |call| {
            let file = handle(call);
            let outcome = origin(call).and_then(|to| call.system.seek(file, to));
            give(call.unless_failed(outcome)?.map_or(-1, |position| position as i64))
        }),
        "isatty" => shim(1, |call| give(call.system.is_terminal(handle(call)))),
        _ => None,
    }
}

fn handle(call: &Call) -> Handle {
    Handle(call.int(0) as u32)
}

fn status(call: &mut Call, outcome: io::Result<impl Sized>) -> Result<Reply> {
    give(if call.unless_failed(outcome)?.is_some() { 0 } else { -1 })
}

/// Reads the second argument.
fn mode_of(call: &Call) -> Result<OpenMode> {
    let text = call.string(1)?;
    let Some(&first @ (b'r' | b'w' | b'a')) = text.first() else {
        return undefined(
            Kind::LibraryArgument,
            format!("has the mode \"{}\", which C does not know", text.escape_ascii()),
        );
    };
    let updates = text.contains(&b'+');
    Ok(OpenMode {
        reads: first == b'r' || updates,
        writes: first != b'r' || updates,
        appends: first == b'a',
        creates: first != b'r',
        is_new: text.contains(&b'x'),
        truncates: first == b'w',
    })
}

fn open_stream(call: &mut Call, path: Option<&[u8]>, mode: OpenMode) -> Result<Reply> {
    let outcome = call.system.open(path, mode);
    match call.unless_failed(outcome)? {
        Some(handle) => give(call.add_stream(handle, mode)?),
        None => give(NULL),
    }
}

/// A name in the current folder, since that is the only one that every system has.
fn temporary_name(call: &mut Call) -> Result<Reply> {
    let place = if call.is_null(0) { call.object("the result of `tmpnam`", L_TMPNAM)? } else { call.pointer(0) };
    let name = format!("tmp{:016x}", call.system.now().as_nanos() as u64);
    call.write_string(place, name.as_bytes())?;
    give(place)
}

fn reopen(call: &mut Call) -> Result<Reply> {
    let file = call.pointer(2);
    let mode = mode_of(call)?;
    call.stream(file)?;
    if call.is_null(0) {
        return give(file);
    }
    let path = call.string(0)?.to_vec();
    let (stream, system) = call.stream(file)?;
    let _ = stream.flush(system);
    let outcome = system.open(Some(&path), mode);
    let Some(handle) = call.unless_failed(outcome)? else { return close_stream(call, file).and(give(NULL)) };
    let (stream, system) = call.stream(file)?;
    system.close(stream.handle);
    *stream = Stream::new(handle, mode);
    give(file)
}

/// Returns whether all was written.
fn close_stream(call: &mut Call, file: Word) -> Result<bool> {
    let (stream, system) = call.stream(file)?;
    let outcome = stream.flush(system);
    system.close(stream.handle);
    call.library.streams.open.remove(&file.bits);
    call.release(file);
    Ok(call.unless_failed(outcome)?.is_some())
}

/// Reads the offset and the origin, which are the second and the third argument.
fn origin(call: &Call) -> io::Result<SeekFrom> {
    match (call.int(2), call.signed(1)) {
        (0, offset @ 0..) => Ok(SeekFrom::Start(offset as u64)),
        (1, offset) => Ok(SeekFrom::Current(offset)),
        (2, offset) => Ok(SeekFrom::End(offset)),
        _ => Err(io::ErrorKind::InvalidInput.into()),
    }
}

fn seek_stream(call: &mut Call, to: io::Result<SeekFrom>) -> Result<Reply> {
    let (stream, system) = call.stream(call.pointer(0))?;
    let outcome = to.and_then(|to| stream.seek(system, to));
    stream.is_at_end &= outcome.is_err();
    status(call, outcome)
}

fn tell(call: &mut Call) -> Result<i64> {
    let (stream, system) = call.stream(call.pointer(0))?;
    let outcome = stream.tell(system);
    Ok(call.unless_failed(outcome)?.map_or(-1, |position| position as i64))
}

fn rename(call: &mut Call, new_path: Option<Vec<u8>>) -> Result<Reply> {
    let path = call.string(0)?.to_vec();
    let outcome = call.system.rename(&path, new_path.as_deref());
    status(call, outcome)
}

fn open_descriptor(call: &mut Call) -> Result<Reply> {
    let flags = call.int(1);
    let has = |flag| flags & flag != 0;
    if has(O_WRONLY) && has(O_RDWR) {
        return call.set_errno(EINVAL).and(give(-1));
    }
    let mode = OpenMode {
        reads: !has(O_WRONLY),
        writes: has(O_WRONLY | O_RDWR),
        appends: has(O_APPEND),
        creates: has(O_CREAT),
        is_new: has(O_EXCL),
        truncates: has(O_TRUNC),
    };
    let path = call.string(0)?.to_vec();
    let outcome = call.system.open(Some(&path), mode);
    give(call.unless_failed(outcome)?.map_or(-1, |handle| handle.0 as i32))
}
