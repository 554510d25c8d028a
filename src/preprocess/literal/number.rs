//! Integer and floating constants (C23 6.4.4.1 and 6.4.4.2). Choosing their types is left to the caller.

use num_bigint::BigUint;

use crate::options::{Dialect, Standard};
use crate::source::{Diagnostic, Span, Warning};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Number {
    Integer(IntegerConstant),
    /// A `wb` constant whose type has more than 128 bits.
    WideBitInt {
        value: BigUint,
        is_unsigned: bool,
    },
    Float(FloatConstant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerConstant {
    pub value: u128,
    /// 2, 8, 10 or 16. Only a decimal constant avoids the unsigned types.
    pub radix: u32,
    pub is_unsigned: bool,
    pub suffix: IntegerSuffix,
    /// GNU's `i` or `j` suffix.
    pub is_imaginary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntegerSuffix {
    None,
    Long,
    LongLong,
    /// `wb`
    BitInt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloatConstant {
    /// The constant without its suffix and separators, such as `1.5e3` or `0x1p-2`, as `rustc_apfloat` parses it.
    pub digits: String,
    pub suffix: FloatSuffix,
    /// GNU's `i` or `j` suffix.
    pub is_imaginary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatSuffix {
    None,
    /// `f`
    Float,
    /// `l`
    LongDouble,
    /// `f16`
    Float16,
    /// `q`
    Float128,
}

/// Decodes the preprocessing number `spelling`, which is found at `span`.
#[inline]
pub fn number(spelling: &[u8], span: Span, dialect: &Dialect, report: &mut dyn FnMut(Diagnostic)) -> Option<Number> {
    if let Some(value) = plain_decimal(spelling) {
        let radix = if value == 0 { 8 } else { 10 };
        let suffix = IntegerSuffix::None;
        let constant = IntegerConstant { value: value.into(), radix, is_unsigned: false, suffix, is_imaginary: false };
        return Some(Number::Integer(constant));
    }
    any_number(spelling, span, dialect, report)
}

/// The value of the commonest constants: `0`, or a few decimal digits and no suffix.
#[inline]
fn plain_decimal(spelling: &[u8]) -> Option<u32> {
    if spelling.len() > 9 || matches!(spelling, [] | [b'0', _, ..]) {
        return None;
    }
    spelling.iter().try_fold(0, |value, &byte| Some(10 * value + char::from(byte).to_digit(10)?))
}

fn any_number(spelling: &[u8], span: Span, dialect: &Dialect, report: &mut dyn FnMut(Diagnostic)) -> Option<Number> {
    let result = split(spelling).and_then(|parts| if parts.is_float { float(&parts) } else { integer(&parts) });
    if let Ok(Number::Integer(constant)) = &result
        && dialect.standard < Standard::C23
    {
        if constant.radix == 2 {
            report(Diagnostic::warning(Warning::C23Extension, span, "binary integer literals are a C23 extension"));
        }
        if constant.suffix == IntegerSuffix::BitInt {
            let message = "'_BitInt' suffix for literals is a C23 extension";
            report(Diagnostic::warning(Warning::C23ExtensionWarning, span, message));
        }
    }
    result.map_err(|message| report(Diagnostic::error(span, message))).ok()
}

/// A number cut into `prefix digits suffix`.
struct Parts<'a> {
    radix: u32,
    prefix: &'a [u8],
    /// With the point and the exponent, if there are any.
    digits: &'a [u8],
    suffix: &'a [u8],
    is_float: bool,
}

fn split(spelling: &[u8]) -> Result<Parts<'_>, String> {
    let (radix, prefix_length) = match spelling {
        [b'0', b'x' | b'X', next, ..] if next.is_ascii_hexdigit() || *next == b'.' => (16, 2),
        [b'0', b'b' | b'B', b'0' | b'1', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    let (prefix, rest) = spelling.split_at(prefix_length);
    let mut end = digit_sequence_end(rest, 0, radix == 16)?;
    let has_point = radix != 2 && rest.get(end) == Some(&b'.');
    if has_point {
        end = digit_sequence_end(rest, end + 1, radix == 16)?;
        if end == 1 {
            return Err("hexadecimal floating constant requires a significand".into());
        }
    }
    let exponent_letter = if radix == 16 { b'p' } else { b'e' };
    let has_exponent = radix != 2 && rest.get(end).map(u8::to_ascii_lowercase) == Some(exponent_letter);
    if has_exponent {
        let start = end + 1 + usize::from(matches!(rest.get(end + 1), Some(b'+' | b'-')));
        end = digit_sequence_end(rest, start, false)?;
        if end == start {
            return Err("exponent has no digits".into());
        }
    } else if has_point && radix == 16 {
        return Err("hexadecimal floating constant requires an exponent".into());
    }
    let (digits, suffix) = rest.split_at(end);
    Ok(Parts { radix, prefix, digits, suffix, is_float: has_point || has_exponent })
}

fn digit_sequence_end(text: &[u8], start: usize, is_hexadecimal: bool) -> Result<usize, String> {
    let is_digit = |byte: &u8| byte.is_ascii_digit() || *byte == b'\'' || is_hexadecimal && byte.is_ascii_hexdigit();
    let end = start + text[start..].iter().take_while(|byte| is_digit(byte)).count();
    match text[start..end] {
        [b'\'', ..] => Err("digit separator cannot appear at start of digit sequence".into()),
        [.., b'\''] => Err("digit separator cannot appear at end of digit sequence".into()),
        _ => Ok(end),
    }
}

fn integer(parts: &Parts) -> Result<Number, String> {
    let mut small = Some(0u128);
    for digit in parts.digits.iter().filter(|&&byte| byte != b'\'').map(|&byte| char::from(byte)) {
        let Some(digit) = digit.to_digit(parts.radix) else {
            let base = if parts.radix == 8 { "octal" } else { "binary" };
            return Err(format!("invalid digit '{digit}' in {base} constant"));
        };
        small = small.and_then(|value| value.checked_mul(parts.radix.into())?.checked_add(digit.into()));
    }
    let mut is_unsigned = false;
    let mut is_imaginary = false;
    let mut suffix = IntegerSuffix::None;
    let mut rest = parts.suffix;
    while !rest.is_empty() {
        let length = match rest {
            [b'u' | b'U', ..] if !is_unsigned => {
                is_unsigned = true;
                1
            }
            [b'i' | b'I' | b'j' | b'J', ..] if !is_imaginary => {
                is_imaginary = true;
                1
            }
            _ if suffix != IntegerSuffix::None => return Err(invalid_suffix(parts, "integer")),
            _ => {
                let (size, length) = size_suffix(rest).ok_or_else(|| invalid_suffix(parts, "integer"))?;
                suffix = size;
                length
            }
        };
        rest = &rest[length..];
    }
    let is_wide = small.is_none_or(|value| !is_unsigned && value.leading_zeros() == 0);
    if is_wide && suffix == IntegerSuffix::BitInt && !is_imaginary {
        let digits: Vec<u8> = parts.digits.iter().copied().filter(|&byte| byte != b'\'').collect();
        let value = BigUint::parse_bytes(&digits, parts.radix).unwrap_or_default();
        return Ok(Number::WideBitInt { value, is_unsigned });
    }
    let value = small.ok_or("integer literal is too large to be represented in any integer type")?;
    Ok(Number::Integer(IntegerConstant { value, radix: parts.radix, is_unsigned, suffix, is_imaginary }))
}

/// The suffix for a size that `text` starts with, and its length.
fn size_suffix(text: &[u8]) -> Option<(IntegerSuffix, usize)> {
    match text {
        [b'l', b'l', ..] | [b'L', b'L', ..] => Some((IntegerSuffix::LongLong, 2)),
        [b'l' | b'L', ..] => Some((IntegerSuffix::Long, 1)),
        [b'w', b'b', ..] | [b'W', b'B', ..] => Some((IntegerSuffix::BitInt, 2)),
        _ => None,
    }
}

fn float(parts: &Parts) -> Result<Number, String> {
    let (letters, is_imaginary) = match parts.suffix {
        [b'i' | b'I' | b'j' | b'J', rest @ ..] | [rest @ .., b'i' | b'I' | b'j' | b'J'] => (rest, true),
        all => (all, false),
    };
    let suffix = match letters {
        [] => FloatSuffix::None,
        [b'f' | b'F'] => FloatSuffix::Float,
        [b'l' | b'L'] => FloatSuffix::LongDouble,
        [b'q' | b'Q'] => FloatSuffix::Float128,
        [b'f' | b'F', b'1', b'6'] => FloatSuffix::Float16,
        _ => return Err(invalid_suffix(parts, "floating")),
    };
    let characters = parts.prefix.iter().chain(parts.digits).filter(|&&byte| byte != b'\'');
    let digits = characters.map(|&byte| char::from(byte)).collect();
    Ok(Number::Float(FloatConstant { digits, suffix, is_imaginary }))
}

fn invalid_suffix(parts: &Parts, kind: &str) -> String {
    format!("invalid suffix '{}' on {kind} constant", String::from_utf8_lossy(parts.suffix))
}
