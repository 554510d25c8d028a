//! `<string.h>` and `<strings.h>`, and the same for wide strings. The only locale is "C".

use super::{Call, NULL, Reply, Shim, VOID, give, shim};
use crate::interpret::fault::{Fault, Result, fail, undefined_on};
use crate::interpret::report::Kind;
use crate::interpret::word::Word;

const NO_LIMIT: u64 = u64::MAX;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "memcpy" => shim(3, |call| give(copy(call)?)),
        "mempcpy" => shim(3, |call| give(copy(call)?.plus(call.size(2)))),
        "memmove" => shim(3, |call| {
            call.core.memory.copy(call.words[0], call.words[1], call.words[2].bits).and(give(call.words[0]))
        }),
        "bcopy" => shim(3, |call| call.core.memory.copy(call.words[1], call.words[0], call.words[2].bits).and(VOID)),
        "memset" => shim(3, |call| fill(call, call.int(1) as u8, call.size(2))),
        "bzero" | "explicit_bzero" => shim(2, |call| fill(call, 0, call.size(1))),
        "memcmp" | "bcmp" => shim(3, compare_memory),
        "memchr" => shim(3, |call| {
            let length = call.bytes_before(call.pointer(0), call.int(1) as u8, call.size(2))?.len();
            found(call, Some(length).filter(|&length| (length as u64) < call.size(2)))
        }),
        "memrchr" => {
            shim(3, |call| found(call, memchr::memrchr(call.int(1) as u8, call.bytes(call.pointer(0), call.size(2))?)))
        }

        "strlen" => shim(1, |call| give(call.string(0)?.len())),
        "strnlen" => shim(2, |call| give(call.string_at(call.pointer(0), call.size(1))?.len())),
        "strcpy" => shim(2, |call| append(call, 0, NO_LIMIT).and(give(call.pointer(0)))),
        "stpcpy" => shim(2, |call| give(append(call, 0, NO_LIMIT)?)),
        "strcat" => shim(2, |call| append(call, call.string(0)?.len(), NO_LIMIT).and(give(call.pointer(0)))),
        "strncat" => shim(3, |call| append(call, call.string(0)?.len(), call.size(2)).and(give(call.pointer(0)))),
        "strncpy" => shim(3, |call| copy_and_pad(call).and(give(call.pointer(0)))),
        "stpncpy" => shim(3, |call| give(copy_and_pad(call)?)),
        "strxfrm" => shim(3, |call| {
            let length = call.string(1)?.len();
            if (length as u64) < call.size(2) {
                append(call, 0, NO_LIMIT)?;
            }
            give(length)
        }),
        "strdup" => shim(1, |call| duplicate(call, NO_LIMIT)),
        "strndup" => shim(2, |call| duplicate(call, call.size(1))),

        "strcmp" | "strcoll" => shim(2, |call| compare(call, NO_LIMIT, |byte| byte)),
        "strncmp" => shim(3, |call| compare(call, call.size(2), |byte| byte)),
        "strcasecmp" => shim(2, |call| compare(call, NO_LIMIT, |byte| byte.to_ascii_lowercase())),
        "strncasecmp" => shim(3, |call| compare(call, call.size(2), |byte| byte.to_ascii_lowercase())),

        "strchr" | "index" => shim(2, |call| find_character(call, memchr::memchr)),
        "strrchr" | "rindex" => shim(2, |call| find_character(call, memchr::memrchr)),
        "strstr" => shim(2, |call| found(call, memchr::memmem::find(call.string(0)?, call.string(1)?))),
        "strspn" => shim(2, |call| give(span(call.string(0)?, call.string(1)?, true))),
        "strcspn" => shim(2, |call| give(span(call.string(0)?, call.string(1)?, false))),
        "strpbrk" => shim(2, |call| {
            let text = call.string(0)?;
            found(call, Some(span(text, call.string(1)?, false)).filter(|&length| length < text.len()))
        }),
        "strtok" => shim(2, |call| {
            let (token, rest) =
                next_token(call, if call.is_null(0) { call.library.next_token } else { call.pointer(0) })?;
            call.library.next_token = rest;
            give(token)
        }),
        "strtok_r" => shim(3, |call| {
            let state = call.pointer(2);
            let start = if call.is_null(0) { call.core.memory.load_pointer(state, 0)? } else { call.pointer(0) };
            let (token, rest) = next_token(call, start)?;
            call.memory().store_pointer(state, 0, rest)?;
            give(token)
        }),
        "strsep" => shim(2, |call| {
            let state = call.pointer(0);
            let start = call.core.memory.load_pointer(state, 0)?;
            if start != NULL {
                let rest = cut_at_separator(call, start)?;
                call.memory().store_pointer(state, 0, rest.unwrap_or(NULL))?;
            }
            give(start)
        }),

        "wcslen" => shim(1, |call| give(call.wide_string(call.pointer(0), NO_LIMIT)?.len())),
        "wcscmp" => shim(2, |call| {
            let order = call.wide_string(call.pointer(0), NO_LIMIT)?.cmp(&call.wide_string(call.pointer(1), NO_LIMIT)?);
            give(order as i32)
        }),
        "wcscpy" => shim(2, |call| {
            let length = call.wide_string(call.pointer(1), NO_LIMIT)?.len() as u64 + 1;
            call.words.insert(2, Word::new(length * u64::from(call.wide_character_size())));
            give(copy(call)?)
        }),
        _ => None,
    }
}

impl Call<'_, '_> {
    pub(super) fn wide_string(&self, pointer: Word, limit: u64) -> Result<Vec<u32>> {
        let size = self.wide_character_size();
        let mut characters = Vec::new();
        for index in 0..limit {
            match self.read_integer(pointer.plus(index * u64::from(size)), size)? {
                0 => break,
                character => characters.push(character as u32 & u32::MAX >> (32 - 8 * size)),
            }
        }
        Ok(characters)
    }
}

fn copy(call: &mut Call) -> Result<Word> {
    let [to, from, size] = [0, 1, 2].map(|index| call.words[index]);
    call.memory().check_disjoint(to, from, size.bits)?;
    call.memory().copy(to, from, size.bits)?;
    Ok(to)
}

fn fill(call: &mut Call, byte: u8, size: u64) -> Result<Reply> {
    let to = call.pointer(0);
    call.memory().fill(to, size, byte)?;
    give(to)
}

/// The pointer so far into the first argument, if there is an offset.
fn found(call: &Call, offset: Option<usize>) -> Result<Reply> {
    give(offset.map_or(NULL, |offset| call.pointer(0).plus(offset as u64)))
}

fn find_character(call: &Call, search: fn(u8, &[u8]) -> Option<usize>) -> Result<Reply> {
    let text = call.string(0)?;
    let wanted = call.int(1) as u8;
    found(call, if wanted == 0 { Some(text.len()) } else { search(wanted, text) })
}

/// Only the bytes up to the first difference need be set.
fn compare_memory(call: &mut Call) -> Result<Reply> {
    let size = call.size(2);
    let left = call.core.memory.read(call.pointer(0), size)?.values;
    let right = call.core.memory.read(call.pointer(1), size)?.values;
    let difference = left.iter().zip(right).position(|(left, right)| left != right);
    let compared = difference.map_or(size, |offset| offset as u64 + 1);
    call.bytes(call.pointer(0), compared)?;
    call.bytes(call.pointer(1), compared)?;
    give(difference.map_or(0, |offset| i32::from(left[offset]) - i32::from(right[offset])))
}

/// It reads no further than the first difference, since `strncmp` takes arrays that need not be strings.
fn compare(call: &Call, limit: u64, fold: fn(u8) -> u8) -> Result<Reply> {
    let byte = |index, offset| {
        let pointer = call.pointer(index);
        match call.bytes(pointer.plus(offset), 1) {
            Err(fault) if offset > 0 && matches!(*fault, Fault::Access(_)) => fail(Fault::Unterminated(pointer)),
            bytes => Ok(fold(bytes?[0])),
        }
    };
    for offset in 0..limit {
        let left = byte(0, offset)?;
        let right = byte(1, offset)?;
        if left != right || left == 0 {
            return give(i32::from(left) - i32::from(right));
        }
    }
    give(0)
}

/// Copies at most `limit` bytes of the second argument, and a zero, to `offset` in the first. Returns where the zero
/// is.
fn append(call: &mut Call, offset: usize, limit: u64) -> Result<Word> {
    let text = call.string_at(call.pointer(1), limit)?.to_vec();
    let to = call.pointer(0).plus(offset as u64);
    let length = text.len() as u64;
    check_apart(call, [to, call.pointer(1)], [length + 1, limit.min(length + 1)])?;
    call.write_string(to, &text)?;
    Ok(to.plus(length))
}

/// `strncpy`. Returns the end of what was copied.
fn copy_and_pad(call: &mut Call) -> Result<Word> {
    let size = call.size(2);
    let text = call.string_at(call.pointer(1), size)?.to_vec();
    let to = call.pointer(0);
    let length = text.len() as u64;
    check_apart(call, [to, call.pointer(1)], [size, size.min(length + 1)])?;
    call.memory().fill(to, size, 0)?;
    call.memory().write_bytes(to, &text)?;
    Ok(to.plus(length))
}

/// Fails if what is written overlaps what is read.
pub(super) fn check_apart(call: &Call, [to, from]: [Word; 2], [written, read]: [u64; 2]) -> Result {
    call.core.memory.check_writable(to, written)?;
    if to.bits < from.bits.saturating_add(read) && from.bits < to.bits.saturating_add(written) && read.min(written) > 0
    {
        return undefined_on(Kind::Overlap, "writes over the string that it reads, in", to.bits);
    }
    Ok(())
}

fn duplicate(call: &mut Call, limit: u64) -> Result<Reply> {
    let text = call.string_at(call.pointer(0), limit)?.to_vec();
    give(call.allocate_string(&text)?)
}

/// How many bytes at the start of `text` are in `set`, or are not.
fn span(text: &[u8], set: &[u8], are_members: bool) -> usize {
    text.iter().take_while(|byte| set.contains(byte) == are_members).count()
}

/// The first token at or after `start`, and where to look for the next.
fn next_token(call: &mut Call, start: Word) -> Result<(Word, Word)> {
    let text = call.string_at(start, NO_LIMIT)?;
    let end = start.plus(text.len() as u64);
    let token = start.plus(span(text, call.string(1)?, true) as u64);
    if token == end { Ok((NULL, end)) } else { Ok((token, cut_at_separator(call, token)?.unwrap_or(end))) }
}

/// Ends the string at the first byte that the second argument has, and returns what follows.
fn cut_at_separator(call: &mut Call, start: Word) -> Result<Option<Word>> {
    let text = call.string_at(start, NO_LIMIT)?;
    let length = span(text, call.string(1)?, false);
    if length == text.len() {
        return Ok(None);
    }
    let separator = start.plus(length as u64);
    call.memory().write_bytes(separator, &[0])?;
    Ok(Some(separator.plus(1)))
}
