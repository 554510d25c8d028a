//! Integer arithmetic in one register. `spare` is how many of its 64 bits the type leaves unused.
//!
//! This is [`ir::arithmetic`](crate::ir::arithmetic) in the machine's own width, and a test holds the two together.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::numeric::out_of_range;
use crate::interpret::fault::{Fault, Result, fail};
use crate::interpret::word::Word;
use crate::ir::BinaryOperator::{self, *};

#[inline(always)]
pub fn cut(bits: u64, spare: u8) -> u64 {
    bits << spare >> spare
}

#[inline(always)]
pub fn signed(bits: u64, spare: u8) -> i64 {
    at_top(bits, spare) >> spare
}

/// The number moved to the top of the register, where it overflows and compares as 64 bits do.
#[inline(always)]
fn at_top(bits: u64, spare: u8) -> i64 {
    (bits << spare) as i64
}

#[inline(always)]
pub fn is_less(left: u64, right: u64, spare: u8) -> bool {
    at_top(left, spare) < at_top(right, spare)
}

#[inline(always)]
pub fn truncate(word: Word, spare: u8) -> Word {
    Word { bits: cut(word.bits, spare), shadow: cut(word.shadow, spare) }
}

#[inline(always)]
pub fn sign_extend(word: Word, narrow: u8, wide: u8) -> Word {
    truncate(Word { bits: signed(word.bits, narrow) as u64, shadow: signed(word.shadow, narrow) as u64 }, wide)
}

/// A division, or an operation on signed numbers. There is no result where C has none.
#[inline(always)]
pub fn checked(operator: BinaryOperator, left: u64, right: u64, spare: u8) -> Option<u64> {
    let top = at_top(left, spare);
    let from_top = |top: i64| top as u64 >> spare;
    match operator {
        Add => top.checked_add(at_top(right, spare)).map(from_top),
        Sub => top.checked_sub(at_top(right, spare)).map(from_top),
        Mul => top.checked_mul(signed(right, spare)).map(from_top),
        UDiv => left.checked_div(right),
        URem => left.checked_rem(right),
        SDiv | SRem if top == i64::MIN && signed(right, spare) == -1 => None,
        SDiv => signed(left, spare).checked_div(signed(right, spare)).map(|result| cut(result as u64, spare)),
        SRem => signed(left, spare).checked_rem(signed(right, spare)).map(|result| cut(result as u64, spare)),
        _ if right < u64::from(64 - spare) && right < top.leading_zeros().into() => Some(left << right),
        _ => None,
    }
}

/// The count is less than the width.
#[inline(always)]
pub fn shift(operator: BinaryOperator, bits: u64, count: u64, spare: u8) -> u64 {
    match operator {
        Shl => cut(bits << count, spare),
        LShr => bits >> count,
        _ => cut((signed(bits, spare) >> count) as u64, spare),
    }
}

/// Each operand, and the result, is its bits and the mask of those that were never set. A zero decides `&` and a one
/// decides `|` whatever the other bit is, which is what lets a bit-field be set among others that are not.
#[inline(always)]
pub fn bitwise<T>(operator: BinaryOperator, [left, left_unset]: [T; 2], [right, right_unset]: [T; 2]) -> [T; 2]
where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>,
{
    match operator {
        And => [left & right, left_unset & (right | right_unset) | right_unset & left],
        Or => [left | right, left_unset & (!right | right_unset) | right_unset & !left],
        _ => [left ^ right, left_unset | right_unset],
    }
}

#[inline(always)]
pub fn from_double(bits: u64, spare: u8) -> Result<u64> {
    let value = f64::from_bits(bits);
    let whole = value as i64;
    let limit = -(i64::MIN as f64);
    if (-limit..limit).contains(&value) && signed(whole as u64, spare) == whole {
        Ok(cut(whole as u64, spare))
    } else {
        out_of_range(value, u32::from(64 - spare), true)
    }
}

#[cold]
#[inline(never)]
pub fn refuse(operator: BinaryOperator, left: u64, right: u64, spare: u8) -> Result {
    fail(Fault::Arithmetic { operator, operands: [left.into(), right.into()], bits: u32::from(64 - spare) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{IntegerFlags, arithmetic};

    #[test]
    fn it_agrees_with_the_folder_at_the_edges_of_every_width() {
        for width in [1, 2, 7, 8, 16, 31, 32, 33, 63, 64] {
            let spare = 64 - width as u8;
            let sign = 1u64 << (width - 1);
            let near = |edge: u64| (-2..=2).map(move |step| cut(edge.wrapping_add_signed(step), spare));
            let edges: Vec<u64> =
                [0, width.into(), 1 << (width / 2), sign / 2, sign].into_iter().flat_map(near).collect();
            for (left, right) in edges.iter().flat_map(|&left| edges.iter().map(move |&right| (left, right))) {
                let folded = |operator, flags| arithmetic::checked(operator, flags, [left.into(), right.into()], width);
                for operator in [Add, Sub, Mul, UDiv, URem, SDiv, SRem, Shl] {
                    let mut flags = IntegerFlags::NO_SIGNED_WRAP;
                    flags.set(IntegerFlags::NO_UNSIGNED_WRAP, operator == Shl);
                    let ours = checked(operator, left, right, spare).map(u128::from);
                    assert_eq!(ours, folded(operator, flags), "{operator:?} i{width} {left}, {right}");
                }
                for operator in [Shl, LShr, AShr] {
                    let ours = (right < width.into()).then(|| shift(operator, left, right, spare).into());
                    assert_eq!(ours, folded(operator, IntegerFlags::empty()), "{operator:?} i{width} {left}, {right}");
                }
            }
        }
    }
}
