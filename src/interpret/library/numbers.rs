//! Reading numbers from text, and the integer arithmetic of `<stdlib.h>`.

use super::characters::is_space;
use super::errors::{EINVAL, ERANGE};
use super::{Call, Reply, Shim, give, shim};
use crate::interpret::fault::{Fault, Result, fail, undefined};
use crate::interpret::image::Image;
use crate::interpret::math;
use crate::interpret::report::Kind;
use crate::ir::BinaryOperator;
use crate::ir::arithmetic::{self, low_bits};
use crate::support::float::{Float, FloatFormat};

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "atoi" => shim(1, |call| plain_integer(call, 4)),
        "atol" => shim(1, |call| plain_integer(call, call.long_size())),
        "atoll" => shim(1, |call| plain_integer(call, 8)),
        "strtol" => shim(3, |call| to_integer(call, call.long_size(), true)),
        "strtoul" => shim(3, |call| to_integer(call, call.long_size(), false)),
        "strtoll" | "strtoimax" => shim(3, |call| to_integer(call, 8, true)),
        "strtoull" | "strtoumax" => shim(3, |call| to_integer(call, 8, false)),
        "atof" => shim(1, |call| give(read_real(call.string(0)?, FloatFormat::Double).value)),
        "strtof" => shim(2, |call| to_real(call, FloatFormat::Single)),
        "strtod" => shim(2, |call| to_real(call, FloatFormat::Double)),
        "strtold" => shim(2, |call| to_real(call, call.long_double())),
        "abs" | "labs" | "llabs" | "imaxabs" => shim(1, magnitude),
        "div" | "ldiv" | "lldiv" | "imaxdiv" => shim(2, divide),
        "ffs" | "ffsl" | "ffsll" => {
            shim(1, |call| give(if call.size(0) == 0 { 0 } else { call.size(0).trailing_zeros() + 1 }))
        }
        _ => None,
    }
}

/// A number at the start of some text.
pub(super) struct Read<T> {
    pub value: T,
    /// How many bytes it takes, with the blanks before it. It is zero if there is no number.
    pub length: usize,
    pub is_out_of_range: bool,
}

/// Where the digits of a number would start, and whether it has a minus sign.
fn skip_sign(text: &[u8]) -> (usize, bool) {
    let blanks = text.iter().take_while(|byte| is_space(byte)).count();
    let sign = text.get(blanks).filter(|byte| b"+-".contains(byte));
    (blanks + usize::from(sign.is_some()), sign == Some(&b'-'))
}

fn count_digits(text: &[u8], base: u32) -> usize {
    text.iter().take_while(|&&byte| char::from(byte).is_digit(base)).count()
}

fn starts_with(text: &[u8], word: &str) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}

/// A value that is out of range for an integer of `size` bytes becomes the nearest that is not.
pub(super) fn read_integer(text: &[u8], base: u32, size: u8, is_signed: bool) -> Read<i64> {
    let (mut start, is_negative) = skip_sign(text);
    let is_hexadecimal =
        matches!(base, 0 | 16) && starts_with(&text[start..], "0x") && count_digits(&text[start + 2..], 16) > 0;
    let base = match base {
        _ if is_hexadecimal => 16,
        0 if starts_with(&text[start..], "0") => 8,
        0 => 10,
        _ => base,
    };
    start += 2 * usize::from(is_hexadecimal);
    let digits = &text[start..][..count_digits(&text[start..], base)];
    let mut magnitude = 0u128;
    for digit in digits.iter().filter_map(|&byte| char::from(byte).to_digit(base)) {
        magnitude = magnitude.saturating_mul(base.into()).saturating_add(digit.into());
    }
    let all_ones = low_bits(u32::from(size) * 8);
    let largest = if is_signed { all_ones / 2 + u128::from(is_negative) } else { all_ones };
    let is_out_of_range = magnitude > largest;
    let value = magnitude.min(largest) as i64;
    let is_negated = is_negative && (is_signed || !is_out_of_range);
    let length = if digits.is_empty() { 0 } else { start + digits.len() };
    Read { value: if is_negated { value.wrapping_neg() } else { value }, length, is_out_of_range }
}

pub(super) fn read_real(text: &[u8], format: FloatFormat) -> Read<Float> {
    let (start, is_negative) = skip_sign(text);
    let text = &text[start..];
    let word = ["infinity", "inf", "nan"].into_iter().find(|word| starts_with(text, word));
    let (value, length, is_out_of_range) = match word {
        Some("nan") => (Float::nan(format, false, 0), "nan".len() + payload_length(&text[3..]), false),
        Some(word) => (Float::infinity(format), word.len(), false),
        None => {
            let hexadecimal = if starts_with(text, "0x") { numeral_length(&text[2..], 16, "p") } else { 0 };
            let length = if hexadecimal > 0 { 2 + hexadecimal } else { numeral_length(text, 10, "e") };
            let mut numeral = String::from_utf8_lossy(&text[..length]).to_ascii_lowercase();
            if hexadecimal > 0 && !numeral.contains('p') {
                numeral.push_str("p0");
            }
            let Some((value, is_out_of_range)) = Float::parse(format, &numeral) else {
                return Read { value: math::from_double(format, 0.0), length: 0, is_out_of_range: false };
            };
            (value, length, is_out_of_range)
        }
    };
    Read { value: value.with_sign(is_negative), length: start + length, is_out_of_range }
}

/// The length of digits with a point among them and an exponent after them, both of which may be missing.
fn numeral_length(text: &[u8], base: u32, exponent_mark: &str) -> usize {
    let mut length = count_digits(text, base);
    let mut digits = length;
    if text.get(length) == Some(&b'.') {
        digits += count_digits(&text[length + 1..], base);
        length = digits + 1;
    }
    if digits == 0 {
        return 0;
    }
    if starts_with(&text[length..], exponent_mark) {
        let start = length + 1 + usize::from(matches!(text.get(length + 1), Some(b'+' | b'-')));
        let digits = count_digits(&text[start..], 10);
        length = if digits > 0 { start + digits } else { length };
    }
    length
}

/// The length of the `(...)` that may follow "nan".
fn payload_length(text: &[u8]) -> usize {
    let inner = text.iter().skip(1).take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    if text.first() == Some(&b'(') && text.get(inner + 1) == Some(&b')') { inner + 2 } else { 0 }
}

fn plain_integer(call: &mut Call, size: u8) -> Result<Reply> {
    let read = read_integer(call.string(0)?, 10, size, true);
    if read.is_out_of_range {
        return undefined(Kind::LibraryArgument, "reads a number that its result cannot hold");
    }
    give(read.value)
}

fn to_integer(call: &mut Call, size: u8, is_signed: bool) -> Result<Reply> {
    let base @ (0 | 2..=36) = call.int(2) else { return call.set_errno(EINVAL).and(give(0)) };
    let read = read_integer(call.string(0)?, base as u32, size, is_signed);
    finish(call, read)
}

fn to_real(call: &mut Call, format: FloatFormat) -> Result<Reply> {
    let read = read_real(call.string(0)?, format);
    finish(call, read)
}

fn finish(call: &mut Call, read: Read<impl Into<Reply>>) -> Result<Reply> {
    if !call.is_null(1) {
        let end = call.pointer(0).plus(read.length as u64);
        call.core.memory.store_pointer(call.words[1], 0, end)?;
    }
    if read.is_out_of_range {
        call.set_errno(ERANGE)?;
    }
    give(read.value)
}

fn magnitude(call: &mut Call) -> Result<Reply> {
    let value = call.signed(0);
    if u128::from(value.unsigned_abs()) > low_bits(call.width(0)) / 2 {
        return undefined(Kind::SignedOverflow, format!("overflows: its type cannot hold -({value})"));
    }
    give(value.unsigned_abs())
}

fn divide(call: &mut Call) -> Result<Reply> {
    let bits = call.width(0);
    let operands = [0, 1].map(|index| u128::from(call.size(index)));
    let mut result = Vec::new();
    for operator in [BinaryOperator::SDiv, BinaryOperator::SRem] {
        let Some(part) = arithmetic::integer(operator, operands[0], operands[1], bits) else {
            return fail(Fault::Arithmetic { operator, operands, bits });
        };
        result.extend_from_slice(&part.to_le_bytes()[..bits as usize / 8]);
    }
    Ok(Reply::Image(Image::of_values(&result)))
}
