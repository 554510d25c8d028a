//! What `printf` and `scanf` share: reading a conversion such as `%-5ld`, and taking an argument of the right type for
//! it.

use super::Call;
use crate::explain::words::{count, with_article};
use crate::interpret::execute::{Argument, ArgumentList};
use crate::interpret::fault::{Result, undefined};
use crate::interpret::report::Kind;
use crate::interpret::signature::{Class, Number};
use crate::support::float::FloatFormat;

/// A format, and the arguments that go with it.
pub(super) struct Format<'p> {
    text: Vec<u8>,
    position: usize,
    /// Where the conversion at hand starts.
    conversion_start: usize,
    arguments: ArgumentList<'p>,
    next_argument: usize,
}

/// A length modifier, such as the `l` of `%ld`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    None,
    Char,
    Short,
    Long,
    LongLong,
    /// `z`, `t` or `j`.
    Pointer,
    LongDouble,
}

/// The type that a conversion needs, and its name in C.
pub(super) struct Wanted {
    pub class: Class,
    pub name: String,
}

impl<'p> Format<'p> {
    /// The format is the argument at `index`.
    pub fn new(call: &Call<'_, 'p>, index: usize) -> Result<Format<'p>> {
        let text = call.string(index)?.to_vec();
        Ok(Format { text, position: 0, conversion_start: 0, arguments: call.rest(index + 1)?, next_argument: 0 })
    }

    pub fn next(&mut self) -> Option<u8> {
        self.next_if(|_| true)
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        let byte = self.text.get(self.position).copied().filter(|&byte| is_wanted(byte))?;
        self.position += 1;
        Some(byte)
    }

    pub fn eat(&mut self, wanted: u8) -> bool {
        self.next_if(|byte| byte == wanted).is_some()
    }

    pub fn peek(&self, distance: usize) -> Option<u8> {
        self.text.get(self.position + distance).copied()
    }

    /// The `%` has just been read.
    pub fn begin_conversion(&mut self) {
        self.conversion_start = self.position - 1;
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(digit) = self.next_if(|byte| byte.is_ascii_digit()) {
            number = Some(number.unwrap_or(0usize).saturating_mul(10).saturating_add(usize::from(digit - b'0')));
        }
        number
    }

    /// POSIX's `2$`, as an index of the arguments.
    pub fn chosen_argument(&mut self) -> Option<usize> {
        let start = self.position;
        let chosen = self.number().filter(|&number| number > 0 && self.eat(b'$'));
        if chosen.is_none() {
            self.position = start;
        }
        chosen.map(|number| number - 1)
    }

    pub fn length(&mut self) -> Length {
        match self.next_if(|byte| b"hlztjLq".contains(&byte)) {
            None => Length::None,
            Some(b'h') if self.eat(b'h') => Length::Char,
            Some(b'h') => Length::Short,
            Some(b'l') if self.eat(b'l') => Length::LongLong,
            Some(b'l') => Length::Long,
            Some(b'q') => Length::LongLong,
            Some(b'L') => Length::LongDouble,
            Some(_) => Length::Pointer,
        }
    }

    /// The chosen argument, or else the next.
    pub fn argument(&mut self, chosen: Option<usize>, wanted: Wanted) -> Result<Argument<'p>> {
        let index = chosen.unwrap_or(self.next_argument);
        self.next_argument = index.saturating_add(1);
        let Some(&argument) = self.arguments.get(index) else {
            let given = count(self.arguments.len(), "argument");
            return undefined(
                Kind::Format,
                format!("has nothing left for {}: the format is given {given}", self.conversion()),
            );
        };
        if !wanted.class.matches(argument.typed.class) {
            let [needed, given] = [format!("`{}`", wanted.name), argument.quote_type()].map(|name| with_article(&name));
            let conversion = self.conversion();
            return undefined(
                Kind::Format,
                format!("needs {needed} for {conversion}, but argument {} is {given}", argument.number),
            );
        }
        Ok(argument)
    }

    pub fn invalid<T>(&self) -> Result<T> {
        undefined(Kind::Format, format!("has {} in its format, which is no conversion", self.conversion()))
    }

    pub fn conversion(&self) -> String {
        format!("`{}`", self.text[self.conversion_start..self.position].escape_ascii())
    }
}

impl Length {
    /// The size of the integer that it stands for, and its name.
    pub fn integer(self, call: &Call) -> (u8, &'static str) {
        match self {
            Length::None => (4, "int"),
            Length::Char => (1, "char"),
            Length::Short => (2, "short"),
            Length::Long => (call.long_size(), "long"),
            Length::LongLong | Length::LongDouble => (8, "long long"),
            Length::Pointer => (8, "size_t"),
        }
    }

    /// The size of a character, and its name.
    pub fn character(self, call: &Call) -> (u8, &'static str) {
        if self == Length::Long { (call.wide_character_size(), "wchar_t") } else { (1, "char") }
    }
}

impl Wanted {
    pub fn integer((size, name): (u8, &str)) -> Wanted {
        Wanted { class: Class::Number(Number::Integer { size }), name: name.into() }
    }

    pub fn float(format: FloatFormat, name: &str) -> Wanted {
        Wanted { class: Class::Number(Number::Float(format)), name: name.into() }
    }

    pub fn any_pointer(name: &str) -> Wanted {
        Wanted { class: Class::ANY_POINTER, name: name.into() }
    }

    pub fn pointer(self) -> Wanted {
        let pointee = if let Class::Number(number) = self.class { Some(number) } else { None };
        Wanted { class: Class::Pointer(pointee), name: self.name + " *" }
    }
}
