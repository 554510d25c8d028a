//! Reads the directives of a `printf` or `scanf` format (C17 7.21.6), and says what type each one takes.

use crate::sema::tree::FormatFamily;
use crate::sema::types::{IntegerKind, Type, Types};

/// One `%...`.
pub struct Directive<'a> {
    pub text: &'a [u8],
    /// How many `*` there are. In `printf` each takes an `int`, and in `scanf` one means that nothing is stored.
    pub stars: usize,
    length: &'a [u8],
    /// `None` if the format ends first.
    pub conversion: Option<u8>,
}

/// What a directive does with its argument.
#[derive(Clone, Copy)]
pub enum Wanted {
    Nothing,
    Value(Type),
    PointerTo(Type),
    AnyPointer,
    /// An extension, whose argument is not checked.
    Anything,
}

/// Finds the next directive, and leaves `format` just after it.
pub fn next_directive<'a>(format: &mut &'a [u8], family: FormatFamily) -> Option<Directive<'a>> {
    let text = &format[memchr::memchr(b'%', format)?..];
    let skip =
        |start: usize, bytes: &[u8]| start + text[start..].iter().take_while(|byte| bytes.contains(byte)).count();
    let length_start = skip(1, b"-+ #'*.$0123456789");
    let length_end = skip(length_start, if family == FormatFamily::Scanf { b"hljztLqm" } else { b"hljztLq" });
    let mut conversion = text.get(length_end).copied();
    let mut end = length_end + 1;
    if conversion == Some(b'[') && family == FormatFamily::Scanf {
        // A `]` that comes first is a member of the set.
        let members = end + usize::from(text.get(end) == Some(&b'^')) + 1;
        let closing = text.get(members..).and_then(|rest| memchr::memchr(b']', rest));
        (conversion, end) = closing.map_or((None, text.len()), |closing| (conversion, members + closing + 1));
    }
    let (text, rest) = text.split_at(end.min(text.len()));
    *format = rest;
    let stars = text[..length_start].iter().filter(|&&byte| byte == b'*').count();
    Some(Directive { text, stars, length: &text[length_start..length_end], conversion })
}

impl Directive<'_> {
    /// `None` for a conversion that does not exist.
    pub fn wanted(&self, family: FormatFamily, types: &Types) -> Option<Wanted> {
        let is_scanf = family == FormatFamily::Scanf;
        let passed =
            |ty: Option<Type>| ty.map_or(Wanted::Anything, if is_scanf { Wanted::PointerTo } else { Wanted::Value });
        let character = match self.length {
            b"" => Wanted::PointerTo(Type::CHAR),
            b"l" => Wanted::PointerTo(types.target.wchar_type.into()),
            _ => Wanted::Anything,
        };
        Some(match self.conversion? {
            b'%' => Wanted::Nothing,
            b'm' if !is_scanf => Wanted::Nothing,
            b'd' | b'i' => passed(self.integer_type(true, types)),
            b'u' | b'o' | b'x' | b'X' | b'b' | b'B' => passed(self.integer_type(false, types)),
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => passed(match self.length {
                b"" if is_scanf => Some(Type::FLOAT),
                b"" | b"l" => Some(Type::DOUBLE),
                b"L" => Some(Type::LONG_DOUBLE),
                _ => None,
            }),
            b'c' if !is_scanf => passed(self.length.is_empty().then_some(Type::INT)),
            b's' | b'c' => character,
            b'[' if is_scanf => character,
            b'p' => Wanted::AnyPointer,
            b'n' => self.integer_type(true, types).map_or(Wanted::Anything, Wanted::PointerTo),
            b'C' | b'S' => Wanted::Anything,
            _ => return None,
        })
    }

    fn integer_type(&self, is_signed: bool, types: &Types) -> Option<Type> {
        use IntegerKind::*;
        let [signed, unsigned] = match self.length {
            b"" => [Int, UnsignedInt],
            b"hh" => [SignedChar, UnsignedChar],
            b"h" => [Short, UnsignedShort],
            b"l" => [Long, UnsignedLong],
            b"ll" | b"q" | b"L" => [LongLong, UnsignedLongLong],
            b"j" => return Some(types.target.intmax_type.into()),
            b"z" => return Some(types.size_type()),
            b"t" => return Some(types.pointer_difference_type()),
            _ => return None,
        };
        Some(Type::integer(if is_signed { signed } else { unsigned }))
    }
}
