//! Steps over text that makes no token: white space, comments, line splices and the lines that `#if` turns off.

use std::ops::Range;

use memchr::{memchr, memchr2, memchr3, memrchr2};

use super::scan::{LexicalRules, first_character};
use crate::preprocess::TokenFlags;
use crate::source::lanes::{any_of, run_length};
use crate::support::table::byte_table;

/// Something between tokens that deserves a diagnostic.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anomaly {
    UnterminatedComment,
    NestedComment,
    ContinuedLineComment,
    LineCommentInC89,
    SpaceAfterBackslash,
    NullCharacter,
    UnicodeSpace(char),
}

/// Where the next token begins, and the flags that the skipped text gives it. A directive stops at its line break.
#[inline(always)]
pub(super) fn skip_blank(
    text: &[u8],
    mut at: usize,
    in_directive: bool,
    rules: LexicalRules,
    notice: &mut dyn FnMut(Anomaly, usize),
) -> (usize, TokenFlags) {
    let mut starts_line = false;
    let mut has_space = false;
    while let Some(&byte) = text.get(at)
        && MAY_BE_BLANK[byte as usize]
    {
        match byte {
            b'\n' | b'\r' if in_directive => break,
            b'\n' | b'\r' => {
                starts_line = true;
                has_space = false;
                at += 1;
            }
            b' ' | b'\t' => {}
            _ => {
                let Some(end) = rare_blank_end(text, at, rules, notice) else { break };
                // A line splice is no space.
                has_space |= byte != b'\\';
                at = end;
            }
        }
        let spaces = run_length(&text[at..], |lanes| any_of(lanes, b" \t"));
        has_space |= spaces > 0;
        at += spaces;
    }
    (at, TokenFlags::LINE_START.when(starts_line) | TokenFlags::SPACE_BEFORE.when(has_space))
}

pub(super) const MAY_BE_BLANK: [bool; 256] = byte_table!(|byte| matches!(byte, 0..=b' ' | b'/' | b'\\' | 128..));

/// The end of the comment, line splice or unusual space at `at`.
fn rare_blank_end(
    text: &[u8],
    at: usize,
    rules: LexicalRules,
    notice: &mut dyn FnMut(Anomaly, usize),
) -> Option<usize> {
    match text[at] {
        b'/' => comment_end(text, at, rules, notice),
        b'\\' => {
            let end = splice_end(text, at)?;
            if !matches!(text[at + 1], b'\n' | b'\r') {
                notice(Anomaly::SpaceAfterBackslash, at);
            }
            Some(end)
        }
        // Vertical tab and form feed, and the end-of-file mark of DOS.
        0x0b | 0x0c => Some(at + 1),
        0x1a if text[at + 1..].trim_ascii().is_empty() => Some(at + 1),
        0 => {
            notice(Anomaly::NullCharacter, at);
            Some(at + 1)
        }
        _ => {
            let is_space = |c: &char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
            let space = first_character(&text[at..]).filter(is_space)?;
            notice(Anomaly::UnicodeSpace(space), at);
            Some(at + space.len_utf8())
        }
    }
}

/// The end of the backslash and line break at `at`. As in clang, spaces may come between the two.
pub(super) fn splice_end(text: &[u8], at: usize) -> Option<usize> {
    let rest = text[at..].strip_prefix(b"\\")?;
    let spaces = rest.iter().take_while(|&&byte| is_horizontal_space(byte)).count();
    match rest[spaces..] {
        [b'\r', b'\n', ..] => Some(at + spaces + 3),
        [b'\r' | b'\n', ..] => Some(at + spaces + 2),
        _ => None,
    }
}

/// Where the splice that ends with the last byte of `text` begins.
fn splice_start(text: &[u8]) -> Option<usize> {
    let ([line @ .., b'\r', b'\n'] | [line @ .., b'\r' | b'\n']) = text else { return None };
    line.iter().rposition(|&byte| !is_horizontal_space(byte)).filter(|&last| line[last] == b'\\')
}

fn is_horizontal_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)
}

fn after_splices(text: &[u8], mut at: usize) -> usize {
    while let Some(end) = splice_end(text, at) {
        at = end;
    }
    at
}

/// The comments in a part of `text` that has no token.
pub(super) fn comments_in(
    text: &[u8],
    mut blank: Range<usize>,
    rules: LexicalRules,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let slash = blank.start + memchr(b'/', text.get(blank.clone())?)?;
        blank.start = comment_end(text, slash, rules, &mut |_, _| {})?;
        Some(slash..blank.start)
    })
}

/// The end of the comment that begins at `slash`, if one does.
pub(super) fn comment_end(
    text: &[u8],
    slash: usize,
    rules: LexicalRules,
    notice: &mut dyn FnMut(Anomaly, usize),
) -> Option<usize> {
    let second = after_splices(text, slash + 1);
    match text.get(second)? {
        b'*' => Some(block_comment_end(text, second + 1, notice).unwrap_or_else(|| {
            notice(Anomaly::UnterminatedComment, slash);
            text.len()
        })),
        b'/' if rules.line_comments => Some(line_comment_end(text, second + 1, notice)),
        // In C89 this is a division followed by a comment, and anything else could not be valid.
        b'/' if text.get(second + 1) != Some(&b'*') => {
            notice(Anomaly::LineCommentInC89, slash);
            Some(line_comment_end(text, second + 1, notice))
        }
        _ => None,
    }
}

/// Searches for the slash, which is much rarer in comments than the star.
fn block_comment_end(text: &[u8], start: usize, notice: &mut dyn FnMut(Anomaly, usize)) -> Option<usize> {
    let mut from = start;
    loop {
        let slash = from + memchr(b'/', &text[from..])?;
        let mut before = &text[start..slash];
        while let Some(backslash) = splice_start(before) {
            before = &before[..backslash];
        }
        if before.ends_with(b"*") {
            return Some(slash + 1);
        }
        from = slash + 1;
        if text[from..].starts_with(b"*") && !text[from..].starts_with(b"*/") {
            notice(Anomaly::NestedComment, slash);
        }
    }
}

fn line_comment_end(text: &[u8], start: usize, notice: &mut dyn FnMut(Anomaly, usize)) -> usize {
    let mut from = start;
    while let Some(length) = memchr2(b'\n', b'\r', &text[from..]) {
        let Some(backslash) = splice_start(&text[from..=from + length]).map(|at| from + at) else {
            return from + length;
        };
        from = splice_end(text, backslash).unwrap_or(text.len());
        let next_line = text[from..].iter().position(|&byte| !is_horizontal_space(byte)).map(|at| &text[from + at..]);
        if !matches!(next_line, None | Some([b'\n' | b'\r', ..] | [b'/', b'/', ..])) {
            notice(Anomaly::ContinuedLineComment, backslash);
        }
    }
    text.len()
}

/// The line break that ends the logical line at `at`, found without making tokens.
pub(super) fn line_end(text: &[u8], mut at: usize, rules: LexicalRules) -> usize {
    let mut open_quote = None;
    loop {
        at += run_length(&text[at..], |lanes| !any_of(lanes, b"\n\r\\/\"'"));
        let Some(&byte) = text.get(at) else { return text.len() };
        at = match byte {
            b'\n' | b'\r' => return at,
            b'\\' => splice_end(text, at).unwrap_or_else(|| {
                let is_escape = open_quote.is_some() && matches!(text.get(at + 1), Some(b'"' | b'\'' | b'\\'));
                if is_escape { at + 2 } else { at + 1 }
            }),
            b'/' if open_quote.is_none() => comment_end(text, at, rules, &mut |_, _| {}).unwrap_or(at + 1),
            b'"' | b'\'' => {
                let is_separator = byte == b'\'' && rules.digit_separators && ends_with_number(&text[..at]);
                match open_quote {
                    None if !is_separator => open_quote = Some(byte),
                    Some(quote) if quote == byte => open_quote = None,
                    _ => {}
                }
                at + 1
            }
            _ => at + 1,
        };
    }
}

fn ends_with_number(text: &[u8]) -> bool {
    text.last().is_some_and(u8::is_ascii_hexdigit) && !text.ends_with(b"u8")
}

/// The `#` of the next directive after the line break at `at`, or the end of the text.
///
/// Only a line with `#`, `%` or `/` in it can hold a directive or open a comment, so the others are never read.
pub(super) fn next_directive(text: &[u8], mut at: usize, rules: LexicalRules) -> usize {
    if text[at..].starts_with(b"\n#") {
        return at + 1;
    }
    while let Some(distance) = memchr3(b'#', b'%', b'/', &text[at..]) {
        let line = at + logical_line_start(&text[at..at + distance]);
        let (first, _) = skip_blank(text, line, true, rules, &mut |_, _| {});
        if matches!(text[first..], [b'#', ..] | [b'%', b':', ..]) {
            return first;
        }
        at = line_end(text, first, rules);
    }
    text.len()
}

/// Where the last logical line of `text` begins.
fn logical_line_start(mut text: &[u8]) -> usize {
    while let Some(line_break) = memrchr2(b'\n', b'\r', text) {
        match splice_start(&text[..=line_break]) {
            Some(backslash) => text = &text[..backslash],
            None => return line_break + 1,
        }
    }
    0
}

/// Translation phase 1 in the strict dialects. Returns nothing if `text` has no trigraph.
pub(in crate::preprocess) fn replace_trigraphs(text: &[u8]) -> Option<Vec<u8>> {
    let mut replaced = Vec::new();
    let mut copied = 0;
    for at in memchr::memchr_iter(b'?', text) {
        if let [_, b'?', last, ..] = text[at..]
            && let Some(index) = memchr(last, b"=(/)'<!>-")
        {
            replaced.extend_from_slice(&text[copied..at]);
            replaced.push(b"#[\\]^{|}~"[index]);
            copied = at + 3;
        }
    }
    (copied > 0).then(|| [&replaced, &text[copied..]].concat())
}
