//! Turns the bytes of one file into tokens, on demand.
//!
//! A token is first scanned straight from the file. Only when a backslash touches it is it scanned again, from a
//! copy in which line splices are removed and universal character names are decoded.

pub(super) mod blank;
mod fast_path;
mod harmless;
mod punctuator;
pub(super) mod scan;
mod stray;

use std::ops::Range;
use std::sync::Arc;

use self::blank::{Anomaly, MAY_BE_BLANK, line_end, next_directive, skip_blank, splice_end};
use self::fast_path::CommonToken;
use self::scan::{LexicalRules, scan};
use super::{Token, TokenFlags, TokenKind};
use crate::source::{Diagnostic, FileText, InternerWriter, Location, SourceFile, Span, Symbol, Warning};
use crate::support::table::Id;

/// A stream of zero bytes or pasted spaces is reported only this many times in one file.
const ANOMALY_LIMIT: u32 = 100;

pub(super) struct Lexer {
    text: Arc<FileText>,
    start: Location,
    position: usize,
    rules: LexicalRules,
    anomaly_count: u32,
    /// While this is set, the end of the line reads as [`TokenKind::End`], again and again.
    pub in_directive: bool,
    /// For `-C`, the comments so far that are outside directives.
    pub comments: Option<Vec<Span>>,
}

/// An interner in which the symbol of each punctuator has the number of its kind, so that it needs no look-up.
pub(super) fn interner_with_punctuators() -> InternerWriter {
    let mut interner = InternerWriter::default();
    for spelling in TokenKind::PUNCTUATORS.iter().chain(&[""]) {
        interner.intern(spelling.as_bytes());
    }
    interner
}

impl Token {
    /// A punctuator in its usual spelling, or the end token.
    #[inline]
    pub(super) fn fixed(kind: TokenKind, location: Location) -> Token {
        let symbol = Symbol::from_index((kind as usize).min(TokenKind::PUNCTUATORS.len()));
        Token { kind, flags: TokenFlags::empty(), length: 0, symbol, location }
    }
}

impl Lexer {
    pub fn new(text: Arc<FileText>, start: Location, rules: LexicalRules) -> Lexer {
        Lexer { text, start, position: 0, rules, anomaly_count: 0, in_directive: false, comments: None }
    }

    /// A lexer for the rest of a directive that an earlier one skipped, from `offset` on.
    pub fn in_directive_at(file: &SourceFile, offset: u32, rules: LexicalRules) -> Lexer {
        Lexer { position: offset as usize, in_directive: true, ..Lexer::new(file.text.clone(), file.start, rules) }
    }

    #[inline(always)]
    pub fn next(&mut self, interner: &mut InternerWriter, diagnostics: &mut Vec<Diagnostic>) -> Token {
        if self.in_directive && self.next_byte() == Some(b'\n') {
            return Token::fixed(TokenKind::End, self.location());
        }
        self.next_unless(|_| false, interner, diagnostics)
    }

    /// Offers the tokens of the fast path to `take`, and returns the first that it declines or that is not one of those.
    #[inline(always)]
    pub fn next_unless(
        &mut self,
        mut take: impl FnMut(Token) -> bool,
        interner: &mut InternerWriter,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Token {
        // The first token of a file starts a line although no break comes before it.
        let text = if self.position > 0 { self.text.bytes() } else { &[] };
        let mut position = self.position;
        let in_directive = self.in_directive;
        while let Some(ahead) = text.get(position..).and_then(<[u8]>::first_chunk)
            && let Some(CommonToken { start, length, flags, kind }) = fast_path::token(ahead, in_directive)
        {
            let symbol = match kind {
                TokenKind::Identifier | TokenKind::Number => interner.intern_start(&ahead[start..], length),
                _ => Symbol::from_index(kind as usize),
            };
            let location = self.start.advanced((position + start) as u32);
            let token = Token { kind, flags, length: length as u16, symbol, location };
            position += start + length;
            if !take(token) {
                self.position = position;
                return token;
            }
        }
        self.position = position;
        self.next_of_any_kind(interner, diagnostics)
    }

    #[inline(never)]
    fn next_of_any_kind(&mut self, interner: &mut InternerWriter, diagnostics: &mut Vec<Diagnostic>) -> Token {
        let text = self.text.bytes();
        let mut notice = |anomaly, at: usize| {
            self.anomaly_count += 1;
            if self.anomaly_count <= ANOMALY_LIMIT || matches!(anomaly, Anomaly::UnterminatedComment) {
                diagnostics.push(describe(anomaly, self.start.advanced(at as u32)));
            }
        };
        let (at, flags) = skip_blank(text, self.position, self.in_directive, self.rules, &mut notice);
        if let Some(comments) = self.comments.as_mut().filter(|_| !self.in_directive) {
            let span = |range: Range<usize>| Span {
                start: self.start.advanced(range.start as u32),
                end: self.start.advanced(range.end as u32),
            };
            comments.extend(blank::comments_in(text, self.position..at, self.rules).map(span));
        }
        let flags = flags | TokenFlags::LINE_START.when(self.position == 0);
        let rest = &text[at..];
        let (mut kind, mut length) = scan(rest, self.rules);
        let symbol;
        if kind == TokenKind::Other || touches_backslash(rest, kind, length) {
            (kind, length, symbol) = scan_across_splices(rest, self.rules, interner);
        } else if kind.spelling().is_some_and(|usual| usual.len() == length) {
            // A digraph is always longer than the usual spelling.
            symbol = Symbol::from_index(kind as usize);
        } else {
            symbol = interner.intern_start(rest, length);
        }
        self.position = at + length;
        let length = u16::try_from(length).unwrap_or(u16::MAX);
        Token { kind, flags, length, symbol, location: self.start.advanced(at as u32) }
    }

    /// The byte right after the last token, even if it is blank.
    #[inline]
    pub fn next_byte(&self) -> Option<u8> {
        self.text.bytes().get(self.position).copied()
    }

    /// The first byte of the next token, if there is one.
    #[inline]
    pub fn peek(&self) -> Option<u8> {
        let adjacent = self.next_byte().filter(|&byte| !MAY_BE_BLANK[usize::from(byte)]);
        adjacent.or_else(|| self.text.bytes().get(self.next_token_from(self.position)).copied())
    }

    /// Whether the token at `location` is the first of the file.
    pub fn is_first_token(&self, location: Location) -> bool {
        let (first, _) = skip_blank(self.text.bytes(), 0, false, self.rules, &mut |_, _| {});
        self.start.advanced(first as u32) == location
    }

    /// Reads a `<header name>`, in which no comment, quote or macro is recognized (C23 6.4.7).
    pub fn angled_header_name(&mut self) -> Option<(&[u8], Span)> {
        let at = self.next_token_from(self.position);
        let rest = self.text.bytes()[at..].strip_prefix(b"<")?;
        let length = memchr::memchr3(b'>', b'\n', b'\r', rest).filter(|&end| rest[end] == b'>')?;
        self.position = at + length + 2;
        let span = Span { start: self.start.advanced(at as u32), end: self.location() };
        Some((&rest[..length], span))
    }

    /// Skips to the end of the logical line, and returns the text that was there.
    #[inline]
    pub fn skip_line(&mut self) -> &[u8] {
        let start = self.position;
        if self.next_byte() != Some(b'\n') {
            self.position = line_end(self.text.bytes(), start, self.rules);
        }
        &self.text.bytes()[start..self.position]
    }

    /// Skips the rest of a macro's definition if it is [harmless], and returns the offset where that began.
    pub fn skip_harmless_body(&mut self) -> Option<u32> {
        let start = self.position;
        self.position = harmless::body_end(self.text.bytes(), start, self.rules)?;
        Some(start as u32)
    }

    /// Skips the rest of this line, and every later line up to a directive that may be a conditional, or to the end.
    pub fn skip_to_conditional(&mut self) {
        loop {
            self.skip_line();
            self.position = next_directive(self.text.bytes(), self.position, self.rules);
            let Some(after_hash) = self.text.bytes()[self.position..].strip_prefix(b"#") else { return };
            // `#define` and `#undef` are most of the others.
            if !matches!(after_hash.iter().find(|&&byte| byte != b' '), Some(b'd' | b'u')) {
                return;
            }
        }
    }

    pub fn skip_to_end(&mut self) {
        self.position = self.text.bytes().len();
    }

    pub fn location(&self) -> Location {
        self.start.advanced(self.position as u32)
    }

    /// Where clang reports an error at the end of the file: before its final line break.
    pub fn end_of_last_line(&self) -> Location {
        let ([text @ .., b'\r', b'\n'] | [text @ .., b'\r' | b'\n'] | text) = self.text.bytes();
        self.start.advanced(text.len() as u32)
    }

    /// Where the next line begins, given that this one has been read to its end.
    pub fn next_line_offset(&self) -> u32 {
        let rest = &self.text.bytes()[self.position..];
        (self.position + if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) }) as u32
    }

    fn next_token_from(&self, at: usize) -> usize {
        skip_blank(self.text.bytes(), at, self.in_directive, self.rules, &mut |_, _| {}).0
    }
}

/// Whether a backslash may hide more of the token. `...`, `%:%:` and `1'0` are decided two bytes ahead.
#[inline(always)]
fn touches_backslash(text: &[u8], kind: TokenKind, length: usize) -> bool {
    text.get(length) == Some(&b'\\')
        || text.get(length + 1) == Some(&b'\\') && matches!(kind, TokenKind::Dot | TokenKind::Hash | TokenKind::Number)
}

/// Scans the token that `text` begins with from a cleaned copy, which grows until it holds the whole token.
#[inline(never)]
fn scan_across_splices(text: &[u8], rules: LexicalRules, interner: &mut InternerWriter) -> (TokenKind, usize, Symbol) {
    if matches!(text, [] | [b'\n' | b'\r', ..]) {
        return (TokenKind::End, 0, Token::fixed(TokenKind::End, Location::NONE).symbol);
    }
    let (kind, length) = scan(text, rules);
    if !text[..text.len().min(length + 2)].contains(&b'\\') {
        return (kind, length, interner.intern(&text[..length]));
    }
    let mut wanted = length + 8;
    loop {
        let (clean, _) = clean_prefix(text, wanted, rules);
        let (kind, length) = scan(&clean, rules);
        if length + 4 < wanted {
            return (kind, clean_prefix(text, length, rules).1, interner.intern(&clean[..length]));
        }
        wanted *= 2;
    }
}

/// The first `wanted` bytes of `text` after cleaning, and how many bytes of `text` they came from.
fn clean_prefix(text: &[u8], wanted: usize, rules: LexicalRules) -> (Vec<u8>, usize) {
    let mut clean = Vec::with_capacity(wanted);
    let mut in_literal = false;
    let mut at = 0;
    while at < text.len() && clean.len() < wanted {
        if let Some(end) = splice_end(text, at) {
            at = end;
        } else if let Some((character, length)) = universal_character(&text[at..], rules).filter(|_| !in_literal) {
            clean.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
            at += length;
        } else {
            in_literal |= matches!(text[at], b'"' | b'\'');
            clean.push(text[at]);
            at += 1;
        }
    }
    (clean, at)
}

/// The `\uXXXX` or `\UXXXXXXXX` that `text` begins with, if an identifier may hold it.
fn universal_character(text: &[u8], rules: LexicalRules) -> Option<(char, usize)> {
    let length = match text {
        [b'\\', b'u', ..] => 6,
        [b'\\', b'U', ..] => 10,
        _ => return None,
    };
    let value = text.get(2..length)?.iter().try_fold(0, |value, &b| Some(value << 4 | char::from(b).to_digit(16)?))?;
    let character = char::from_u32(value).filter(|&c| (c == '$' || !c.is_ascii()) && rules.allows_in_names(c))?;
    Some((character, length))
}

#[cold]
fn describe(anomaly: Anomaly, location: Location) -> Diagnostic {
    let warn = |warning, message: &str| Diagnostic::warning(warning, location, message);
    match anomaly {
        Anomaly::UnterminatedComment => Diagnostic::error(location, "unterminated /* comment"),
        Anomaly::NestedComment => warn(Warning::Comment, "'/*' within block comment"),
        Anomaly::ContinuedLineComment => warn(Warning::ContinuedComment, "multi-line // comment")
            .with_help("this backslash makes the next line part of the comment"),
        Anomaly::LineCommentInC89 => warn(Warning::UnnamedExtension, "// comments are not allowed in this language"),
        Anomaly::SpaceAfterBackslash => {
            warn(Warning::BackslashNewlineEscape, "backslash and newline separated by space")
        }
        Anomaly::NullCharacter => warn(Warning::NullCharacter, "null character ignored"),
        Anomaly::UnicodeSpace(space) => {
            let message = format!("treating Unicode character <U+{:04X}> as whitespace", u32::from(space));
            warn(Warning::UnicodeWhitespace, &message)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::{Dialect, Standard};
    use crate::preprocess::Language;

    #[test]
    fn the_fast_path_gives_the_same_tokens() {
        let characters = "  \t\n\n\r\\\\/*\"'$é()[]{}.,;?:+-%&|^~<>!=#@_aeuLRx0018".split_inclusive(|_| true);
        let pieces: Vec<&str> = characters.chain(["a_name_of_15_by", "                ", "\\\n"]).collect();
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..600 {
            let standard = [Standard::C89, Standard::C23][round % 2];
            let rules = LexicalRules::new(&Dialect { standard, gnu: false, ..Dialect::default() }, Language::C);
            let source: String = (0..400).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let text = Arc::new(FileText::new(source.clone().into_bytes()));
            let [mut quick, mut careful] = [0; 2].map(|_| Lexer::new(text.clone(), Location::NONE, rules));
            let interner = &mut interner_with_punctuators();
            let diagnostics = &mut Vec::new();
            while careful.position < source.len() {
                let in_directive = careful.position > 0 && random.bool();
                quick.in_directive = in_directive;
                careful.in_directive = in_directive;
                let expected = careful.next_of_any_kind(interner, diagnostics);
                assert_eq!(quick.next(interner, diagnostics), expected, "{source:?}");
            }
        }
    }
}
