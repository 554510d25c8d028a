//! Reading and writing streams without a format.

use super::{Call, NULL, Reply, Shim, VOID, give, shim};
use crate::interpret::fault::Result;
use crate::interpret::memory::LARGEST_OBJECT;
use crate::interpret::system::Handle;
use crate::interpret::word::Word;

pub(super) const EOF: i32 = -1;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name.strip_suffix("_unlocked").unwrap_or(name) {
        "putchar" => shim(1, |call| put_character(call, call.standard(Handle::OUTPUT))),
        "fputc" | "putc" => shim(2, |call| put_character(call, call.pointer(1))),
        "puts" => shim(1, |call| put_string(call, call.standard(Handle::OUTPUT), b"\n")),
        "fputs" => shim(2, |call| put_string(call, call.pointer(1), b"")),
        "fwrite" => shim(4, write_elements),
        "getchar" => shim(0, |call| get_character(call, call.standard(Handle::INPUT))),
        "fgetc" | "getc" => shim(1, |call| get_character(call, call.pointer(0))),
        "ungetc" => shim(2, |call| {
            let character = call.int(0);
            let (stream, _) = call.stream(call.pointer(1))?;
            if character == EOF {
                return give(EOF);
            }
            stream.put_back(character as u8);
            give(character as u8)
        }),
        "fgets" => shim(3, get_string),
        "gets" => shim(1, |call| {
            let line = call.get(call.standard(Handle::INPUT), LARGEST_OBJECT as usize, Some(b'\n'))?;
            if line.is_empty() {
                return give(NULL);
            }
            call.write_string(call.pointer(0), line.strip_suffix(b"\n").unwrap_or(&line))?;
            give(call.pointer(0))
        }),
        "getline" => shim(3, |call| get_line(call, b'\n', call.pointer(2))),
        "getdelim" => shim(4, |call| get_line(call, call.int(2) as u8, call.pointer(3))),
        "fread" => shim(4, read_elements),
        "feof" => shim(1, |call| {
            let (stream, _) = call.stream(call.pointer(0))?;
            give(stream.is_at_end && stream.unread().is_empty())
        }),
        "ferror" => shim(1, |call| give(call.stream(call.pointer(0))?.0.has_failed)),
        "clearerr" => shim(1, |call| {
            let (stream, _) = call.stream(call.pointer(0))?;
            stream.is_at_end = false;
            stream.has_failed = false;
            VOID
        }),
        _ => None,
    }
}

fn put_character(call: &mut Call, file: Word) -> Result<Reply> {
    let byte = call.int(0) as u8;
    give(if call.put(file, &[byte])? { byte.into() } else { EOF })
}

fn put_string(call: &mut Call, file: Word, ending: &[u8]) -> Result<Reply> {
    let text = [call.string(0)?, ending].concat();
    give(if call.put(file, &text)? { text.len() as i32 } else { EOF })
}

/// Writing a struct with its padding is a copy, so the bytes need not be set.
fn write_elements(call: &mut Call) -> Result<Reply> {
    let bytes = call.core.memory.read(call.pointer(0), call.size(1).saturating_mul(call.size(2)))?.values.to_vec();
    give(if call.put(call.pointer(3), &bytes)? && !bytes.is_empty() { call.size(2) } else { 0 })
}

fn get_character(call: &mut Call, file: Word) -> Result<Reply> {
    let Some(&byte) = call.peek(file, 1)?.first() else { return give(EOF) };
    call.stream(file)?.0.take(1);
    give(byte)
}

fn get_string(call: &mut Call) -> Result<Reply> {
    let room @ 1.. = call.int(1) else { return give(NULL) };
    let line = call.get(call.pointer(2), room as usize - 1, Some(b'\n'))?;
    if line.is_empty() && room > 1 {
        return give(NULL);
    }
    call.write_string(call.pointer(0), &line)?;
    give(call.pointer(0))
}

fn get_line(call: &mut Call, end: u8, file: Word) -> Result<Reply> {
    let line = call.get(file, LARGEST_OBJECT as usize, Some(end))?;
    if line.is_empty() {
        return give(EOF);
    }
    let [place, room] = [call.pointer(0), call.pointer(1)];
    let needed = line.len() as u64 + 1;
    let mut buffer = Word::new(call.read_integer(place, 8)? as u64);
    if buffer == NULL || (call.read_integer(room, 8)? as u64) < needed {
        buffer = call.reallocate(buffer, needed)?;
        call.memory().store_pointer(place, 0, buffer)?;
        call.write_integer(room, 8, needed as i64)?;
    }
    call.write_string(buffer, &line)?;
    give(line.len())
}

fn read_elements(call: &mut Call) -> Result<Reply> {
    let wanted = call.size(1).saturating_mul(call.size(2)).min(LARGEST_OBJECT + 1);
    let bytes = call.get(call.pointer(3), wanted as usize, None)?;
    call.core.memory.write_bytes(call.words[0], &bytes)?;
    give((bytes.len() as u64).checked_div(call.size(1)).unwrap_or(0))
}
