//! The multibyte functions of `<stdlib.h>`. In the "C" locale a character is one byte of ASCII.

use super::errors::EILSEQ;
use super::{Call, Reply, Shim, give, shim};
use crate::interpret::fault::Result;
use crate::interpret::word::Word;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "mblen" => shim(2, |call| decode_one(call, None, 0)),
        "mbtowc" => shim(3, |call| decode_one(call, Some(call.pointer(0)).filter(|place| place.bits != 0), 1)),
        "wctomb" => shim(2, |call| match call.int(1) {
            _ if call.is_null(0) => give(0),
            code @ 0..128 => call.write_integer(call.pointer(0), 1, code.into()).and(give(1)),
            _ => invalid(call),
        }),
        "mbstowcs" => shim(3, |call| {
            let codes = call.string_at(call.pointer(1), room(call))?.iter().map(|&byte| byte.into()).collect();
            store_all(call, codes, call.wide_character_size())
        }),
        "wcstombs" => shim(3, |call| store_all(call, call.wide_string(call.pointer(1), room(call))?, 1)),
        _ => None,
    }
}

/// The bytes, and how many there may be, are the arguments at `index` and after it.
fn decode_one(call: &mut Call, place: Option<Word>, index: usize) -> Result<Reply> {
    if call.is_null(index) {
        return give(0);
    }
    let &[byte @ 0..128] = call.bytes(call.pointer(index), call.size(index + 1).min(1))? else { return invalid(call) };
    if let Some(place) = place {
        call.write_integer(place, call.wide_character_size(), byte.into())?;
    }
    give(byte != 0)
}

/// Without a destination, the whole string is only measured.
fn room(call: &Call) -> u64 {
    if call.is_null(0) { u64::MAX } else { call.size(2) }
}

fn store_all(call: &mut Call, codes: Vec<u32>, size: u8) -> Result<Reply> {
    if codes.iter().any(|&code| code >= 128) {
        return invalid(call);
    }
    let stored = if call.is_null(0) { 0 } else { call.size(2) };
    for (index, &code) in (0..stored).zip(codes.iter().chain(&[0])) {
        call.write_integer(call.pointer(0).plus(index * u64::from(size)), size, code.into())?;
    }
    give(codes.len())
}

fn invalid(call: &mut Call) -> Result<Reply> {
    call.set_errno(EILSEQ)?;
    give(-1)
}
