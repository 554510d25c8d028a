//! A fast path for the commonest tokens: a name or number, or a punctuator, after at most a line break and a
//! few spaces. It looks at a fixed number of bytes, and declines whatever `blank` and `scan` might see differently.

use super::punctuator;
use super::scan::{IS_WORD_BYTE, word_lanes};
use crate::preprocess::{TokenFlags, TokenKind};
use crate::source::lanes::{LANES, any_of, leading_lanes};
use crate::support::table::byte_table;

/// Enough for the blank, the token and the byte after it.
pub(super) const REACH: usize = 4 * LANES;

pub(super) struct CommonToken {
    pub start: usize,
    pub length: usize,
    pub flags: TokenFlags,
    pub kind: TokenKind,
}

/// For each byte, the kinds of word that it might continue or turn into something else.
const CONTINUES: [u8; 256] = byte_table!(|byte| match byte {
    b'"' | b'\'' | b'\\' | b'$' | 128.. => NAME | NUMBER,
    b'.' | b'+' | b'-' => NUMBER,
    _ => 0,
});
const NAME: u8 = 1;
const NUMBER: u8 = 2;

#[inline(always)]
pub(in crate::preprocess) fn token(text: &[u8; REACH], in_directive: bool) -> Option<CommonToken> {
    // Whether one space follows a token cannot be predicted, so that is settled without a branch.
    let mut start = usize::from(text[0] == b' ');
    let mut flags = TokenFlags::SPACE_BEFORE.when(start > 0);
    if text[start] <= b' ' {
        let starts_line = text[start] == b'\n' && !in_directive;
        start += usize::from(starts_line);
        let spaces = leading_lanes(&text[start..], |lanes| any_of(lanes, b" \t"));
        start += spaces;
        flags = TokenFlags::LINE_START.when(starts_line) | TokenFlags::SPACE_BEFORE.when(spaces > 0);
    }
    let rest = &text[start..];
    if !IS_WORD_BYTE[usize::from(rest[0])] {
        return punctuator::common(rest[0], rest[1]).map(|(kind, length)| CommonToken { start, length, flags, kind });
    }
    let mut length = leading_lanes(rest, word_lanes);
    if length == LANES {
        length += leading_lanes(&rest[LANES..], word_lanes);
    }
    let (kind, class) =
        if rest[0].is_ascii_digit() { (TokenKind::Number, NUMBER) } else { (TokenKind::Identifier, NAME) };
    let is_whole = length < 2 * LANES && CONTINUES[usize::from(rest[length])] & class == 0;
    is_whole.then_some(CommonToken { start, length, flags, kind })
}
