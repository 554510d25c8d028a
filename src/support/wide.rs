//! Integers of more than 128 bits. C's constant evaluator and the IR's constant folder both compute with these.

use num_bigint::{BigInt, Sign};

use super::float::{Float, FloatFormat};

/// The value that the low `width` bits of `value` stand for.
pub fn wrap(value: BigInt, width: u32, is_signed: bool) -> BigInt {
    if value.bits() < width.into() && (is_signed || value.sign() != Sign::Minus) {
        return value;
    }
    let modulus = BigInt::from(1) << width;
    let low: BigInt = value & (&modulus - 1);
    if is_signed && low.bit(u64::from(width) - 1) { low - modulus } else { low }
}

/// The nearest floating-point number.
pub fn to_float(value: &BigInt, format: FloatFormat) -> Float {
    // The leading bits round as the whole does, if the last of them says whether any other is set.
    let dropped = value.bits().saturating_sub(127);
    let is_inexact = value.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let leading = i128::try_from(value.magnitude() >> dropped).unwrap_or_default() | i128::from(is_inexact);
    Float::from_integer(format, leading, true).scaled(dropped as i32).with_sign(value.sign() == Sign::Minus)
}

/// Truncates toward zero. `None` if the integer type cannot hold the result.
pub fn from_float(value: Float, width: u32, is_signed: bool) -> Option<BigInt> {
    if value.is_nan() || value.is_infinite() {
        return None;
    }
    let value = value.convert(FloatFormat::Quad);
    let shift = if value.is_zero() { 0 } else { (value.exponent() - 126).max(0) };
    let exact = BigInt::from(value.scaled(-shift).to_integer(128, true).0) << shift;
    (wrap(exact.clone(), width, is_signed) == exact).then_some(exact)
}
