//! The digits of a floating number for `printf`. They are worked out with big integers, so they are exact in every
//! format.

use num_bigint::BigUint;

use super::print::Field;
use crate::interpret::math;
use crate::support::float::{Float, FloatFormat};

/// No format has more bits in its significand.
const SIGNIFICAND_BITS: i32 = 113;
/// No number of any format has a digit but zero further than this from its first.
const LAST_DIGIT: usize = 17_000;

/// `value` is not negative, and `style` is one of `f`, `e`, `g` and `a`. The last is given without its `0x`.
pub(super) fn spell(value: Float, style: u8, field: &Field) -> String {
    if value.is_nan() || value.is_infinite() {
        return if value.is_nan() { "nan" } else { "inf" }.into();
    }
    let number = Exact::of(value);
    let precision = field.precision.unwrap_or(6);
    let (digits, fraction_length, suffix) = match style {
        b'f' => (number.digits(precision as i64), precision, String::new()),
        b'e' => {
            let (digits, exponent) = number.significant_digits(precision + 1);
            (digits, precision, format!("e{exponent:+03}"))
        }
        b'g' => match number.significant_digits(precision.max(1)) {
            (digits, exponent) if (-4..digits.len() as i64).contains(&exponent) => {
                let fraction_length = (digits.len() as i64 - 1 - exponent) as usize;
                (digits, fraction_length, String::new())
            }
            (digits, exponent) => (digits, precision.max(1) - 1, format!("e{exponent:+03}")),
        },
        _ => hexadecimal(value, field.precision),
    };
    let digits = "0".repeat((fraction_length + 1).saturating_sub(digits.len())) + &digits;
    let (whole, mut fraction) = digits.split_at(digits.len() - fraction_length);
    if style == b'g' && !field.has(b'#') || style == b'a' && field.precision.is_none() {
        fraction = fraction.trim_end_matches('0');
    }
    let point = if fraction.is_empty() && !field.has(b'#') { "" } else { "." };
    format!("{whole}{point}{fraction}{suffix}")
}

/// The number `significand` × 2^`exponent`. Unless it is zero, the significand has all its bits.
struct Exact {
    significand: u128,
    exponent: i64,
}

impl Exact {
    fn of(value: Float) -> Exact {
        let (fraction, exponent) = math::split(value.convert(FloatFormat::Quad));
        let significand = fraction.scaled(SIGNIFICAND_BITS).to_integer(128, false).0 as u128;
        Exact { significand, exponent: i64::from(exponent - SIGNIFICAND_BITS) }
    }

    /// The number times 10^`places`, rounded to an integer.
    fn digits(&self, places: i64) -> String {
        let zeros = (places.max(0) as usize).saturating_sub(2 * LAST_DIGIT);
        let places = places - zeros as i64;
        let scale = |twos: i64, tens: i64| BigUint::from(10u8).pow(tens.max(0) as u32) << twos.max(0);
        let numerator = scale(self.exponent, places) * self.significand;
        rounded_quotient(&numerator, &scale(-self.exponent, -places)).to_string() + &"0".repeat(zeros)
    }

    /// The first `count` digits, and the power of ten that the first one counts.
    fn significant_digits(&self, count: usize) -> (String, i64) {
        if self.significand == 0 {
            return ("0".repeat(count), 0);
        }
        // This is never too large. It is one too small for some numbers, and again if rounding adds a digit.
        let mut exponent =
            ((self.exponent + i64::from(SIGNIFICAND_BITS) - 1) as f64 * std::f64::consts::LOG10_2).floor() as i64;
        loop {
            let digits = self.digits(count as i64 - 1 - exponent);
            if digits.len() <= count {
                return (digits, exponent);
            }
            exponent += 1;
        }
    }
}

/// The digits of a `double` or a `long double`, how many of them follow the point, and the exponent. As in glibc, the
/// digits are those that are stored, so the first is 0 for a subnormal number and at least 8 in the x87's format.
fn hexadecimal(value: Float, precision: Option<usize>) -> (String, usize, String) {
    let (stored_bits, fraction_bits, bias) = match value.format {
        FloatFormat::X87Extended => (64, 60, 16383 + 3),
        FloatFormat::Quad => (112, 112, 16383),
        _ => (52, 52, 1023),
    };
    let stored_exponent = (value.bits >> stored_bits) as i64;
    let has_hidden_bit = stored_exponent != 0 && stored_bits == fraction_bits;
    let significand = value.bits & ((1 << stored_bits) - 1) | u128::from(has_hidden_bit) << stored_bits;
    let exponent = if significand == 0 { 0 } else { stored_exponent.max(1) - bias };

    let all: usize = fraction_bits / 4;
    let places = precision.unwrap_or(all);
    let rounded = rounded_quotient(&significand.into(), &(BigUint::from(1u8) << (4 * all.saturating_sub(places))));
    (format!("{rounded:x}{}", "0".repeat(places.saturating_sub(all))), places, format!("p{exponent:+}"))
}

/// A tie goes to the even neighbour.
fn rounded_quotient(numerator: &BigUint, denominator: &BigUint) -> BigUint {
    let quotient = numerator / denominator;
    let twice_the_rest = (numerator - &quotient * denominator) << 1u8;
    let rounds_up = twice_the_rest > *denominator || twice_the_rest == *denominator && quotient.bit(0);
    quotient + u8::from(rounds_up)
}
