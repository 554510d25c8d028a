//! Character constants and string literals: prefixes, escape sequences and encodings (C23 6.4.4.5 and 6.4.5).

use crate::options::{Dialect, Standard};
use crate::source::{Diagnostic, Span, Warning};
use crate::target::Target;

/// The prefix of a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    Plain,
    /// `u8`
    Utf8,
    /// `u`
    Utf16,
    /// `U`
    Utf32,
    /// `L`
    Wide,
}

impl Encoding {
    /// Whether the type of a code unit is signed.
    pub fn is_signed(self, target: &Target) -> bool {
        match self {
            Encoding::Plain => target.char_is_signed,
            Encoding::Wide => target.is_signed(target.wchar_type),
            _ => false,
        }
    }

    /// The size of one code unit in bytes.
    pub fn unit_size(self, target: &Target) -> usize {
        match self {
            Encoding::Plain | Encoding::Utf8 => 1,
            Encoding::Utf16 => 2,
            Encoding::Utf32 => 4,
            Encoding::Wide => target.size_of(target.wchar_type) as usize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharacterConstant {
    pub encoding: Encoding,
    /// The value in the constant's own type, so `'\xff'` is -1 where `char` is signed.
    pub value: i64,
}

/// The contents of adjacent string literals, without the terminating zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StringLiteral {
    pub encoding: Encoding,
    /// The size of one code unit in bytes.
    pub unit_size: usize,
    /// The code units, each in little-endian order.
    pub bytes: Vec<u8>,
}

impl StringLiteral {
    pub fn units(&self) -> impl ExactSizeIterator<Item = u32> {
        let unit = |bytes: &[u8]| bytes.iter().rev().fold(0, |unit, &byte| unit << 8 | u32::from(byte));
        self.bytes.chunks_exact(self.unit_size).map(unit)
    }
}

/// Decodes the character constant `spelling`, which is found at `span`.
pub fn character(
    spelling: &[u8],
    span: Span,
    target: &Target,
    dialect: &Dialect,
    report: &mut dyn FnMut(Diagnostic),
) -> Option<CharacterConstant> {
    let (encoding, body) = split(spelling);
    let mut decoder = Decoder::new(encoding, target, dialect, report);
    decoder.is_character = true;
    decoder.decode(body, span)?;
    let literal = decoder.literal;
    let count = literal.units().len();
    let value = match (count, encoding) {
        (0, _) => Err("empty character constant"),
        (1, _) => {
            let unit = i64::from(literal.units().next()?);
            let spare_bits = 64 - 8 * literal.unit_size;
            Ok(if encoding.is_signed(target) { unit << spare_bits >> spare_bits } else { unit })
        }
        (_, Encoding::Plain) => {
            let warning = if count == 4 { Warning::FourCharConstants } else { Warning::Multichar };
            report(Diagnostic::warning(warning, span, "multi-character character constant"));
            if count > 4 {
                report(Diagnostic::warning(Warning::Unnamed, span, "character constant too long for its type"));
            }
            Ok(i64::from(literal.units().fold(0, |value, unit| value << 8 | unit) as i32))
        }
        (_, Encoding::Wide) => Err("wide character literals may not contain multiple characters"),
        _ => Err("Unicode character literals may not contain multiple characters"),
    };
    let value = value.map_err(|message| report(Diagnostic::error(span, message))).ok()?;
    Some(CharacterConstant { encoding, value })
}

/// Decodes and joins adjacent string literals, each given by its spelling and its place.
pub fn string<'a>(
    pieces: impl Iterator<Item = (&'a [u8], Span)> + Clone,
    target: &Target,
    dialect: &Dialect,
    report: &mut dyn FnMut(Diagnostic),
) -> Option<StringLiteral> {
    let mut encoding = Encoding::Plain;
    for (spelling, span) in pieces.clone() {
        match split(spelling).0 {
            Encoding::Plain => {}
            prefix if encoding == Encoding::Plain || encoding == prefix => encoding = prefix,
            _ => {
                report(Diagnostic::error(span, "unsupported non-standard concatenation of string literals"));
                return None;
            }
        }
    }
    let mut decoder = Decoder::new(encoding, target, dialect, report);
    for (spelling, span) in pieces {
        match raw_body(spelling) {
            Some(body) => decoder.decode_raw(body, span)?,
            None => decoder.decode(split(spelling).1, span)?,
        }
    }
    Some(decoder.literal)
}

/// The prefix of a literal, and the text between its quotes.
fn split(spelling: &[u8]) -> (Encoding, &[u8]) {
    match spelling {
        [b'u', b'8', _, body @ .., _] => (Encoding::Utf8, body),
        [b'u', _, body @ .., _] => (Encoding::Utf16, body),
        [b'U', _, body @ .., _] => (Encoding::Utf32, body),
        [b'L', _, body @ .., _] => (Encoding::Wide, body),
        [_, body @ .., _] => (Encoding::Plain, body),
        _ => (Encoding::Plain, &[]),
    }
}

/// The text between the parentheses of `R"delimiter(...)delimiter"`.
fn raw_body(spelling: &[u8]) -> Option<&[u8]> {
    let quote = spelling.iter().position(|&byte| byte == b'"').filter(|&quote| spelling[..quote].ends_with(b"R"))?;
    let open = memchr::memchr(b'(', spelling)?;
    spelling.get(open + 1..spelling.len() - (open - quote) - 1)
}

struct Decoder<'a> {
    literal: StringLiteral,
    /// In a character constant, each source character must fit one code unit.
    is_character: bool,
    standard: Standard,
    span: Span,
    report: &'a mut dyn FnMut(Diagnostic),
}

impl<'a> Decoder<'a> {
    fn new(
        encoding: Encoding,
        target: &Target,
        dialect: &Dialect,
        report: &'a mut dyn FnMut(Diagnostic),
    ) -> Decoder<'a> {
        let literal = StringLiteral { encoding, unit_size: encoding.unit_size(target), bytes: Vec::new() };
        Decoder { literal, is_character: false, standard: dialect.standard, span: Span::NONE, report }
    }

    fn decode(&mut self, mut body: &[u8], span: Span) -> Option<()> {
        self.span = span;
        self.literal.bytes.reserve(body.len() * self.literal.unit_size + self.literal.unit_size);
        while let Some(backslash) = memchr::memchr(b'\\', body) {
            self.push_text(&body[..backslash])?;
            body = &body[backslash..];
            // Binary data is one escape after another.
            while let [b'\\', rest @ ..] = body {
                body = self.escape(rest)?;
            }
        }
        self.push_text(body)
    }

    fn decode_raw(&mut self, body: &[u8], span: Span) -> Option<()> {
        self.span = span;
        for line in body.split_inclusive(|&byte| byte == b'\n') {
            match line.strip_suffix(b"\r\n") {
                Some(text) => self.push_text(&[text, b"\n"].concat())?,
                None => self.push_text(line)?,
            }
        }
        Some(())
    }

    fn push_text(&mut self, text: &[u8]) -> Option<()> {
        let kind = if self.is_character { "character" } else { "string" };
        match str::from_utf8(text) {
            Ok(text) if self.literal.unit_size > 1 || self.is_character => {
                return text.chars().try_for_each(|character| self.push_character(character));
            }
            Ok(_) => {}
            Err(_) if self.literal.encoding == Encoding::Plain => {
                self.warn(Warning::InvalidSourceEncoding, format!("illegal character encoding in {kind} literal"));
            }
            Err(_) => return self.fail(format!("illegal character encoding in {kind} literal")),
        }
        self.literal.bytes.extend_from_slice(text);
        Some(())
    }

    /// Decodes the escape sequence whose backslash came just before `text`, and returns what follows it.
    fn escape<'t>(&mut self, text: &'t [u8]) -> Option<&'t [u8]> {
        let (&letter, rest) = text.split_first()?;
        let unit = match letter {
            b'0'..=b'7' => return self.numeric_escape(text, 8, 3),
            b'x' => return self.numeric_escape(rest, 16, usize::MAX),
            b'o' if rest.starts_with(b"{") => return self.numeric_escape(rest, 8, usize::MAX),
            b'u' => return self.universal_character(rest, 4),
            b'U' => return self.universal_character(rest, 8),
            b'N' if rest.starts_with(b"{") => return self.fail("named universal characters are not supported"),
            b'\\' | b'\'' | b'"' | b'?' => letter,
            b'a' => 7,
            b'b' => 8,
            b't' => b'\t',
            b'n' => b'\n',
            b'v' => 11,
            b'f' => 12,
            b'r' => b'\r',
            b'e' | b'E' | b'(' | b'{' | b'[' | b'%' => {
                let message = format!("use of non-standard escape character '\\{}'", char::from(letter));
                self.warn(Warning::UnnamedExtension, message);
                if letter.is_ascii_alphabetic() { 27 } else { letter }
            }
            _ => {
                let message = format!("unknown escape sequence '\\{}'", letter.escape_ascii());
                self.warn(Warning::UnknownEscapeSequence, message);
                return Some(text);
            }
        };
        self.push_unit(unit.into());
        Some(rest)
    }

    #[inline(always)]
    fn numeric_escape<'t>(&mut self, text: &'t [u8], radix: u32, most_digits: usize) -> Option<&'t [u8]> {
        let (value, count, rest) = digits(text, radix, most_digits);
        if count == 0 {
            return self.fail("\\x used with no following hex digits");
        }
        if value >> (8 * self.literal.unit_size) != 0 {
            return self.fail(format!("{} escape sequence out of range", if radix == 8 { "octal" } else { "hex" }));
        }
        self.push_unit(value as u32);
        Some(rest)
    }

    fn universal_character<'t>(&mut self, text: &'t [u8], length: usize) -> Option<&'t [u8]> {
        let (value, count, rest) = digits(text, 16, length);
        if count == 0 || count < length && !text.starts_with(b"{") {
            return self.fail("incomplete universal character name");
        }
        let Some(character) = u32::try_from(value).ok().and_then(char::from_u32) else {
            return self.fail("invalid universal character");
        };
        if self.standard < Standard::C23 && value < 0xa0 && !matches!(character, '$' | '@' | '`') {
            return self.fail(format!("character {character:?} cannot be specified by a universal character name"));
        }
        self.push_character(character)?;
        Some(rest)
    }

    fn push_character(&mut self, character: char) -> Option<()> {
        let size = self.literal.unit_size;
        let start = self.literal.bytes.len();
        match size {
            1 => self.literal.bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            2 => {
                for &mut unit in character.encode_utf16(&mut [0; 2]) {
                    self.push_unit(unit.into());
                }
            }
            _ => self.push_unit(character.into()),
        }
        if self.is_character && self.literal.bytes.len() > start + size {
            return self.fail("character too large for enclosing character literal type");
        }
        Some(())
    }

    fn push_unit(&mut self, unit: u32) {
        self.literal.bytes.extend_from_slice(&unit.to_le_bytes()[..self.literal.unit_size]);
    }

    fn warn(&mut self, warning: Warning, message: String) {
        (self.report)(Diagnostic::warning(warning, self.span, message));
    }

    fn fail<T>(&mut self, message: impl Into<String>) -> Option<T> {
        (self.report)(Diagnostic::error(self.span, message));
        None
    }
}

/// Reads up to `most` digits, or any number of them between braces. Returns their value, their count and the rest.
#[inline(always)]
fn digits(text: &[u8], radix: u32, most: usize) -> (u64, usize, &[u8]) {
    if let [b'{', inner @ ..] = text
        && let (value, count, [b'}', rest @ ..]) = bare_digits(inner, radix, usize::MAX)
    {
        return (value, count, rest);
    }
    bare_digits(text, radix, most)
}

#[inline(always)]
fn bare_digits(text: &[u8], radix: u32, most: usize) -> (u64, usize, &[u8]) {
    let values = text.iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
    let (value, count) = values.fold((0u64, 0), |(value, count), digit| {
        (value.saturating_mul(radix.into()).saturating_add(digit.into()), count + 1)
    });
    (value, count, &text[count..])
}
