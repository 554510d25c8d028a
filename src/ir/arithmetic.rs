//! What the operators compute from plain numbers of up to 128 bits. The folder and the interpreter both ask here.
//!
//! An integer is given by its bits, zero-extended. The bits of a result above its width mean nothing.

use super::BinaryOperator::{self, *};
use super::IntegerFlags;
pub use super::constant::{little_endian, low_bits, sign_extend};
use crate::support::float::Float;

/// The result on integers of `bits` bits, or nothing if it is poison.
pub fn integer(operator: BinaryOperator, left: u128, right: u128, bits: u32) -> Option<u128> {
    let signed_left = sign_extend(left, bits);
    let signed_right = sign_extend(right, bits);
    let overflows_division = signed_right == -1 && left == low_bits(bits) / 2 + 1;
    match operator {
        SDiv | SRem if overflows_division => None,
        Shl | LShr | AShr if right >= bits.into() => None,
        Add => Some(left.wrapping_add(right)),
        Sub => Some(left.wrapping_sub(right)),
        Mul => Some(left.wrapping_mul(right)),
        UDiv => left.checked_div(right),
        URem => left.checked_rem(right),
        SDiv => signed_left.checked_div(signed_right).map(|result| result as u128),
        SRem => signed_left.checked_rem(signed_right).map(|result| result as u128),
        Shl => Some(left << right),
        LShr => Some(left >> right),
        AShr => Some((signed_left >> right) as u128),
        And => Some(left & right),
        Or => Some(left | right),
        Xor => Some(left ^ right),
        FAdd | FSub | FMul | FDiv | FRem => None,
    }
}

/// The same, but also nothing if the operation wraps around where `flags` promise that it does not.
///
/// A `shl` with both promises is C's shift of a signed number, which may not be negative even if the count is zero.
pub fn checked(operator: BinaryOperator, flags: IntegerFlags, [left, right]: [u128; 2], bits: u32) -> Option<u128> {
    let result = integer(operator, left, right, bits)? & low_bits(bits);
    let is_signed = flags.contains(IntegerFlags::NO_SIGNED_WRAP);
    let is_unsigned = flags.contains(IntegerFlags::NO_UNSIGNED_WRAP);
    let is_broken = match operator {
        Shl => is_signed && is_unsigned && (result >> right != left || sign_extend(result, bits) < 0),
        _ => {
            is_signed && overflows(operator, true, [left, right], bits)
                || is_unsigned && overflows(operator, false, [left, right], bits)
        }
    };
    if is_broken { None } else { Some(result) }
}

/// Whether a sum, a difference or a product does not fit in `bits` bits.
pub fn overflows(operator: BinaryOperator, is_signed: bool, [left, right]: [u128; 2], bits: u32) -> bool {
    let [signed_left, signed_right] = [left, right].map(|operand| sign_extend(operand, bits));
    let (signed, unsigned) = match operator {
        Add => (signed_left.checked_add(signed_right), left.checked_add(right)),
        Sub => (signed_left.checked_sub(signed_right), left.checked_sub(right)),
        Mul => (signed_left.checked_mul(signed_right), left.checked_mul(right)),
        _ => return false,
    };
    if is_signed {
        signed.is_none_or(|exact| sign_extend(exact as u128, bits) != exact)
    } else {
        unsigned.is_none_or(|exact| exact > low_bits(bits))
    }
}

pub fn float(operator: BinaryOperator, left: Float, right: Float) -> Float {
    match operator {
        FAdd => left + right,
        FSub => left - right,
        FMul => left * right,
        FDiv => left / right,
        _ => left % right,
    }
}
