//! Finds the kind and length of the token at the start of some bytes (C23 6.4). Line splices are the lexer's concern.

use wide::u8x16;

use super::punctuator;
use crate::options::{Dialect, Standard};
use crate::preprocess::{Language, TokenKind};
use crate::source::lanes::{any_of, between, run_length};
use crate::support::table::byte_table;

/// The parts of a dialect that change how text divides into tokens.
#[derive(Clone, Copy, Debug)]
pub(in crate::preprocess) struct LexicalRules {
    pub line_comments: bool,
    pub digit_separators: bool,
    /// Cleared for assembly, where `$NAME` is an operand made from a macro.
    dollars: bool,
    digraphs: bool,
    unicode_literals: bool,
    utf8_characters: bool,
    raw_strings: bool,
}

impl LexicalRules {
    pub fn new(dialect: &Dialect, language: Language) -> LexicalRules {
        let since = |standard| dialect.standard >= standard;
        LexicalRules {
            line_comments: dialect.gnu || since(Standard::C99),
            digit_separators: since(Standard::C23),
            dollars: language != Language::Assembly,
            digraphs: dialect.gnu || since(Standard::C94),
            unicode_literals: since(Standard::C11),
            utf8_characters: since(Standard::C23),
            raw_strings: dialect.gnu && since(Standard::C99),
        }
    }

    /// Unicode's identifier characters, with the superscripts, letter-like signs and emoji that C11's annex D adds.
    pub fn allows_in_names(self, character: char) -> bool {
        unicode_ident::is_xid_continue(character)
            || matches!(character, '²' | '³' | '¹' | '\u{2070}'..='\u{218f}' | '\u{10000}'..='\u{efffd}')
            || character == '$' && self.dollars
    }
}

/// Whether each byte is a letter, a digit or `_`.
pub(super) const IS_WORD_BYTE: [bool; 256] = byte_table!(|byte| byte.is_ascii_alphanumeric() || byte == b'_');

/// The lanes that hold such a byte.
#[inline(always)]
pub(super) fn word_lanes(lanes: u8x16) -> u8x16 {
    between(lanes, b'a', b'z') | between(lanes, b'A', b'Z') | between(lanes, b'0', b'9') | any_of(lanes, b"_")
}

/// The token that `text` begins with. `text` must not begin with white space or a comment.
#[inline(always)]
pub(in crate::preprocess) fn scan(text: &[u8], rules: LexicalRules) -> (TokenKind, usize) {
    let Some(&first) = text.first() else { return (TokenKind::End, 0) };
    if IS_WORD_BYTE[first as usize] {
        return if first.is_ascii_digit() {
            (TokenKind::Number, number_length(text, rules))
        } else {
            word(text, rules)
        };
    }
    punctuator::common(first, text.get(1).copied().unwrap_or(0)).unwrap_or_else(|| less_common(text, rules))
}

#[inline(never)]
fn less_common(text: &[u8], rules: LexicalRules) -> (TokenKind, usize) {
    match text {
        [b'\n' | b'\r', ..] => (TokenKind::Other, 1),
        [b'"' | b'\'', ..] => quoted(text, 0),
        [b'.', b'0'..=b'9', ..] => (TokenKind::Number, number_length(text, rules)),
        _ => punctuator::longest(text, rules.digraphs).unwrap_or_else(|| unusual(text, rules)),
    }
}

/// An identifier, or a literal with a prefix.
#[inline(always)]
fn word(text: &[u8], rules: LexicalRules) -> (TokenKind, usize) {
    let length = run_length(text, word_lanes);
    match text.get(length) {
        Some(b'"' | b'\'') => prefixed(text, length, rules).unwrap_or((TokenKind::Identifier, length)),
        Some(b'$' | 128..) => (TokenKind::Identifier, word_end(text, length, rules)),
        _ => (TokenKind::Identifier, length),
    }
}

fn word_end(text: &[u8], mut at: usize, rules: LexicalRules) -> usize {
    while let Some(character) = first_character(&text[at..]).filter(|&next| rules.allows_in_names(next)) {
        at += character.len_utf8();
    }
    at
}

/// The character that `text` begins with, if it is valid UTF-8.
pub(super) fn first_character(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn prefixed(text: &[u8], quote: usize, rules: LexicalRules) -> Option<(TokenKind, usize)> {
    let is_string = text[quote] == b'"';
    let is_literal = match &text[..quote] {
        b"L" => true,
        b"u" | b"U" => rules.unicode_literals,
        b"u8" => rules.unicode_literals && (is_string || rules.utf8_characters),
        b"R" | b"LR" | b"uR" | b"UR" | b"u8R" if is_string && rules.raw_strings => return raw_string(text, quote),
        _ => false,
    };
    is_literal.then(|| quoted(text, quote))
}

/// A literal whose opening quote is at `quote`. If it is not closed, the rest of the line is one stray token.
fn quoted(text: &[u8], quote: usize) -> (TokenKind, usize) {
    let kind = if text[quote] == b'"' { TokenKind::String } else { TokenKind::Character };
    let mut is_escaped = false;
    for (at, &byte) in text.iter().enumerate().skip(quote + 1) {
        match byte {
            b'\n' | b'\r' => return (TokenKind::Other, at),
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            _ if byte == text[quote] => return (kind, at + 1),
            _ => {}
        }
    }
    (TokenKind::Other, text.len())
}

/// GNU C's `R"delimiter(...)delimiter"`.
fn raw_string(text: &[u8], quote: usize) -> Option<(TokenKind, usize)> {
    let rest = &text[quote + 1..];
    let delimiter = &rest[..rest.iter().take(17).position(|&byte| byte == b'(')?];
    if delimiter.iter().any(|&byte| !byte.is_ascii_graphic() || byte == b')' || byte == b'\\') {
        return None;
    }
    let closing = [b")", delimiter, b"\""].concat();
    Some(match memchr::memmem::find(rest, &closing) {
        Some(at) => (TokenKind::String, quote + 1 + at + closing.len()),
        None => (TokenKind::Other, text.len()),
    })
}

#[inline]
fn number_length(text: &[u8], rules: LexicalRules) -> usize {
    let mut at = 1;
    loop {
        at += match text[at..] {
            [byte, ..] if IS_WORD_BYTE[byte as usize] || byte == b'.' => 1,
            [b'+' | b'-', ..] if matches!(text[at - 1], b'e' | b'E' | b'p' | b'P') => 1,
            [b'\'', next, ..] if rules.digit_separators && IS_WORD_BYTE[next as usize] => 2,
            _ => return at,
        };
    }
}

/// A token that begins with no character of C's basic set.
#[cold]
fn unusual(text: &[u8], rules: LexicalRules) -> (TokenKind, usize) {
    match first_character(text) {
        Some(first) if rules.allows_in_names(first) => (TokenKind::Identifier, word_end(text, 0, rules)),
        Some('“' | '”' | '„') => (TokenKind::Other, curly_quoted_length(text, &['"', '“', '”'])),
        Some('‘' | '’') => (TokenKind::Other, curly_quoted_length(text, &['\'', '‘', '’'])),
        first => (TokenKind::Other, first.map_or(1, char::len_utf8)),
    }
}

/// Text between typographic quotes stays in one piece, so that it gets one error.
fn curly_quoted_length(text: &[u8], closers: &[char]) -> usize {
    const QUOTE_LENGTH: usize = '“'.len_utf8();
    let line = text.iter().take(400).take_while(|&&byte| byte != b'\n').count();
    let closing_end = |at: usize| Some(at + first_character(&text[at..]).filter(|c| closers.contains(c))?.len_utf8());
    (QUOTE_LENGTH..line).find_map(closing_end).unwrap_or(QUOTE_LENGTH)
}
