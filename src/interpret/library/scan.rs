//! `scanf` and its kin.

use super::characters::is_space;
use super::format::{Format, Length, Wanted};
use super::stdio::EOF;
use super::{Call, Reply, Shim, give, numbers, shim};
use crate::interpret::fault::{Result, undefined, unsupported};
use crate::interpret::report::Kind;
use crate::interpret::system::Handle;
use crate::interpret::word::Word;
use crate::support::float::FloatFormat;

pub(super) fn find(name: &str) -> Option<Shim> {
    match name.strip_prefix('v').unwrap_or(name) {
        "scanf" => shim(1, |call| scan(call, Source::Stream(call.standard(Handle::INPUT)), 0)),
        "fscanf" => shim(2, |call| scan(call, Source::Stream(call.pointer(0)), 1)),
        "sscanf" => shim(2, |call| scan(call, Source::Text(call.string(0)?.to_vec()), 1)),
        _ => None,
    }
}

enum Source {
    Stream(Word),
    Text(Vec<u8>),
}

struct Scanner<'c, 'a, 'p> {
    call: &'c mut Call<'a, 'p>,
    format: Format<'p>,
    source: Source,
    consumed: usize,
    assigned: i32,
}

/// How a part of the format has fared.
#[derive(PartialEq, Eq)]
enum Match {
    Found,
    Mismatch,
    EndOfInput,
}

fn scan(call: &mut Call, source: Source, format_index: usize) -> Result<Reply> {
    let format = Format::new(call, format_index)?;
    let mut scanner = Scanner { call, format, source, consumed: 0, assigned: 0 };
    while let Some(byte) = scanner.format.next() {
        match scanner.directive(byte)? {
            Match::Found => {}
            Match::EndOfInput if scanner.assigned == 0 => return give(EOF),
            _ => break,
        }
    }
    give(scanner.assigned)
}

impl Scanner<'_, '_, '_> {
    fn directive(&mut self, byte: u8) -> Result<Match> {
        if byte == b'%' && !self.format.eat(b'%') {
            self.format.begin_conversion();
            return self.conversion();
        }
        if byte == b'%' || is_space(&byte) {
            self.skip_blanks()?;
        }
        if is_space(&byte) {
            return Ok(Match::Found);
        }
        Ok(match self.peek(0)? {
            Some(found) if found == byte => self.consume(1)?,
            Some(_) => Match::Mismatch,
            None => Match::EndOfInput,
        })
    }

    fn conversion(&mut self) -> Result<Match> {
        let chosen = self.format.chosen_argument();
        let is_stored = !self.format.eat(b'*');
        let width = self.format.number();
        let length = self.format.length();
        let Some(letter) = self.format.next() else { return self.format.invalid() };
        let set = if letter == b'[' { self.read_set()? } else { Vec::new() };
        let wanted = self.wanted(letter, length)?;
        let place = if is_stored { Some(self.format.argument(chosen, wanted)?.word) } else { None };
        if letter == b'n' {
            if let Some(place) = place {
                self.call.write_integer(place, length.integer(self.call).0, self.consumed as i64)?;
            }
            return Ok(Match::Found);
        }
        if !b"c[".contains(&letter) {
            self.skip_blanks()?;
        }
        if self.peek(0)?.is_none() {
            return Ok(Match::EndOfInput);
        }

        let limit = width.unwrap_or(if letter == b'c' { 1 } else { usize::MAX });
        let text = self.ahead(limit, |byte| match letter {
            b'c' => true,
            b's' => !is_space(byte),
            b'[' => set.contains(byte),
            _ => byte.is_ascii_alphanumeric() || b"+-.".contains(byte),
        })?;
        let used = if b"cs[".contains(&letter) {
            self.characters(letter, &text, place)?
        } else {
            self.number(letter, length, &text, place)?
        };
        if used == 0 {
            return Ok(Match::Mismatch);
        }
        self.assigned += i32::from(is_stored);
        self.consume(used)
    }

    fn wanted(&self, letter: u8, length: Length) -> Result<Wanted> {
        Ok(match letter {
            b'c' | b's' | b'[' if length == Length::Long => return unsupported("`scanf` for wide characters"),
            b'c' | b's' | b'[' => Wanted::integer(length.character(self.call)).pointer(),
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'n' => Wanted::integer(length.integer(self.call)).pointer(),
            b'p' => Wanted::any_pointer("void **"),
            _ if b"aefg".contains(&letter.to_ascii_lowercase()) => {
                let (format, name) = self.real(length);
                Wanted::float(format, name).pointer()
            }
            _ => return self.format.invalid(),
        })
    }

    fn real(&self, length: Length) -> (FloatFormat, &'static str) {
        match length {
            Length::None => (FloatFormat::Single, "float"),
            Length::Long => (FloatFormat::Double, "double"),
            _ => (self.call.long_double(), "long double"),
        }
    }

    /// Returns how much of `text` it has used.
    fn characters(&mut self, letter: u8, text: &[u8], place: Option<Word>) -> Result<usize> {
        match place {
            Some(place) if letter == b'c' => self.call.memory().write_bytes(place, text)?,
            Some(place) if !text.is_empty() => self.call.write_string(place, text)?,
            _ => {}
        }
        Ok(text.len())
    }

    fn number(&mut self, letter: u8, length: Length, text: &[u8], place: Option<Word>) -> Result<usize> {
        let base = match letter {
            b'i' => 0,
            b'o' => 8,
            b'd' | b'u' => 10,
            b'x' | b'X' | b'p' => 16,
            _ => {
                let read = numbers::read_real(text, self.real(length).0);
                if let Some(place) = place.filter(|_| read.length > 0) {
                    self.call.write_float(place, read.value)?;
                }
                return Ok(read.length);
            }
        };
        let size = if letter == b'p' { 8 } else { length.integer(self.call).0 };
        let read = numbers::read_integer(text, base, size, b"di".contains(&letter));
        if let Some(place) = place.filter(|_| read.length > 0) {
            if read.is_out_of_range {
                let number = text[..read.length].escape_ascii();
                return undefined(
                    Kind::Format,
                    format!("reads {number}, which is out of range for {}", self.format.conversion()),
                );
            }
            self.call.write_integer(place, size, read.value)?;
        }
        Ok(read.length)
    }

    /// The bytes that `%[...]` accepts.
    fn read_set(&mut self) -> Result<Vec<u8>> {
        let is_inverted = self.format.eat(b'^');
        let mut listed = Vec::new();
        while listed.is_empty() || !self.format.eat(b']') {
            let Some(first) = self.format.next() else { return self.format.invalid() };
            let is_range =
                self.format.peek(1).is_some_and(|last| last != b']' && last >= first) && self.format.eat(b'-');
            let last = if is_range { self.format.next() } else { None };
            listed.extend(first..=last.unwrap_or(first));
        }
        Ok((0..=u8::MAX).filter(|byte| listed.contains(byte) != is_inverted).collect())
    }

    fn peek(&mut self, distance: usize) -> Result<Option<u8>> {
        Ok(match &self.source {
            Source::Stream(file) => self.call.peek(*file, distance + 1)?.get(distance).copied(),
            Source::Text(text) => text.get(self.consumed + distance).copied(),
        })
    }

    /// The next bytes, as long as they belong.
    fn ahead(&mut self, limit: usize, belongs: impl Fn(&u8) -> bool) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < limit
            && let Some(byte) = self.peek(bytes.len())?.filter(&belongs)
        {
            bytes.push(byte);
        }
        Ok(bytes)
    }

    fn skip_blanks(&mut self) -> Result<Match> {
        let count = self.ahead(usize::MAX, is_space)?.len();
        self.consume(count)
    }

    fn consume(&mut self, count: usize) -> Result<Match> {
        if let Source::Stream(file) = self.source {
            self.call.stream(file)?.0.take(count);
        }
        self.consumed += count;
        Ok(Match::Found)
    }
}
