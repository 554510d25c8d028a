//! `<ctype.h>` and `<locale.h>`. The only locale is "C".

use super::{Call, NULL, Reply, Shim, give, shim};
use crate::interpret::fault::{Result, undefined};
use crate::interpret::report::Kind;

const EOF: i32 = -1;
/// `struct lconv` starts with this many strings, and then has this many numbers that are `char`s.
const CONVENTION_STRINGS: u64 = 10;
const CONVENTION_NUMBERS: u64 = 14;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "isalnum" => shim(1, |call| test(call, u8::is_ascii_alphanumeric)),
        "isalpha" => shim(1, |call| test(call, u8::is_ascii_alphabetic)),
        "isblank" => shim(1, |call| test(call, |byte| b" \t".contains(byte))),
        "iscntrl" => shim(1, |call| test(call, u8::is_ascii_control)),
        "isdigit" => shim(1, |call| test(call, u8::is_ascii_digit)),
        "isgraph" => shim(1, |call| test(call, u8::is_ascii_graphic)),
        "islower" => shim(1, |call| test(call, u8::is_ascii_lowercase)),
        "isprint" => shim(1, |call| test(call, |&byte| byte == b' ' || byte.is_ascii_graphic())),
        "ispunct" => shim(1, |call| test(call, u8::is_ascii_punctuation)),
        "isspace" => shim(1, |call| test(call, is_space)),
        "isupper" => shim(1, |call| test(call, u8::is_ascii_uppercase)),
        "isxdigit" => shim(1, |call| test(call, u8::is_ascii_hexdigit)),
        "isascii" => shim(1, |call| give((0..128).contains(&call.int(0)))),
        "toascii" => shim(1, |call| give(call.int(0) & 127)),
        "tolower" => shim(1, |call| give(character(call)?.map_or(EOF, |byte| byte.to_ascii_lowercase().into()))),
        "toupper" => shim(1, |call| give(character(call)?.map_or(EOF, |byte| byte.to_ascii_uppercase().into()))),
        "setlocale" => shim(2, |call| {
            let is_known = call.is_null(1) || matches!(call.string(1)?, b"" | b"C" | b"POSIX");
            give(if is_known { call.constant_string(b"C")? } else { NULL })
        }),
        "localeconv" => shim(0, conventions),
        _ => None,
    }
}

pub(super) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn test(call: &Call, holds: fn(&u8) -> bool) -> Result<Reply> {
    give(character(call)?.as_ref().is_some_and(holds))
}

/// Nothing for `EOF`.
fn character(call: &Call) -> Result<Option<u8>> {
    match call.int(0) {
        EOF => Ok(None),
        value @ 0..=255 => Ok(Some(value as u8)),
        value => {
            undefined(Kind::LibraryArgument, format!("is given {value}, which is neither an `unsigned char` nor `EOF`"))
        }
    }
}

fn conventions(call: &mut Call) -> Result<Reply> {
    let size = (CONVENTION_STRINGS * 8 + CONVENTION_NUMBERS).next_multiple_of(8);
    let conventions = call.object("the result of `localeconv`", size)?;
    for index in 0..CONVENTION_STRINGS {
        let text = call.constant_string(if index == 0 { b"." } else { b"" })?;
        call.memory().store_pointer(conventions.plus(index * 8), 0, text)?;
    }
    let not_available = if call.core.program.target().char_is_signed { i8::MAX as u8 } else { u8::MAX };
    call.memory().fill(conventions.plus(CONVENTION_STRINGS * 8), CONVENTION_NUMBERS, not_available)?;
    give(conventions)
}
