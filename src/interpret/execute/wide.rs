//! Integers of more than 128 bits: a wide `_BitInt`, or the unit that holds a long run of packed bit-fields.

use num_bigint::{BigInt, Sign};

use super::general::General;
use super::integer;
use crate::interpret::fault::{Fault, Result, fail, undefined};
use crate::interpret::image::Image;
use crate::interpret::report::Kind;
use crate::ir::{BinaryOperator, CastOperator, IntegerFlags, Operation, Value};

pub(super) fn compute(at: &General) -> Result<Image> {
    use BinaryOperator::*;
    match at.instruction.operation {
        Operation::Cast {
            operator: operator @ (CastOperator::Trunc | CastOperator::ZExt | CastOperator::SExt),
            operand,
        } => Ok(move_bits(at, operand, operator == CastOperator::SExt, |bits| bits)),
        Operation::IntegerCompare { predicate, left, right } => {
            let [left, right] = numbers(at, [left, right], predicate.is_signed())?;
            Ok(Image::of_values(&[predicate.accepts(left.cmp(&right)).into()]))
        }
        Operation::Binary { operator: operator @ (And | Or | Xor), left, right, .. } => {
            let mut result = at.image(left);
            let right = at.image(right);
            for index in 0..right.values.len() {
                let [left, right] = [&result, &right].map(|image| [image.values[index], image.unset[index]]);
                [result.values[index], result.unset[index]] = integer::bitwise(operator, left, right);
            }
            Ok(result)
        }
        Operation::Binary { operator: operator @ (Shl | LShr | AShr), left, right, .. } => {
            let [count] = numbers(at, [right], false)?;
            let width = at.types.bits(at.instruction.ty);
            match u64::try_from(&count) {
                Ok(count) if count < width && operator == Shl => Ok(move_bits(at, left, false, |bits| bits << count)),
                Ok(count) if count < width => Ok(move_bits(at, left, operator == AShr, |bits| bits >> count)),
                _ => undefined(Kind::Shift, format!("shifts by {count}, but its type has {width} bits")),
            }
        }
        Operation::Binary { operator, flags, left, right } => arithmetic(at, operator, flags, [left, right]),
        _ => at.refuse(),
    }
}

fn arithmetic(at: &General, operator: BinaryOperator, flags: IntegerFlags, pair: [Value; 2]) -> Result<Image> {
    use BinaryOperator::*;
    let is_signed = matches!(operator, SDiv | SRem) || flags.contains(IntegerFlags::NO_SIGNED_WRAP);
    match wrapping(at, operator, is_signed, pair)? {
        (_, true) if is_signed => undefined(Kind::SignedOverflow, "overflows its type"),
        (result, _) => Ok(result),
    }
}

/// The low bits of the result, and whether any others were lost.
pub(super) fn wrapping(
    at: &General,
    operator: BinaryOperator,
    is_signed: bool,
    pair: [Value; 2],
) -> Result<(Image, bool)> {
    use BinaryOperator::*;
    let [left, right] = numbers(at, pair, is_signed)?;
    let exact = match operator {
        Add => left + right,
        Sub => left - right,
        Mul => left * right,
        _ if right.sign() == Sign::NoSign => return undefined(Kind::Division, "divides by zero"),
        SDiv | UDiv => left / right,
        _ => left % right,
    };
    let width = at.types.bits(at.type_of(pair[0]));
    let values = to_bytes(&exact, width);
    Ok((Image::of_values(&values), from_bytes(&values, width, is_signed) != exact))
}

/// Applies the same change to the bits of an operand and to the mask of those that were never set.
fn move_bits(at: &General, operand: Value, is_signed: bool, change: impl Fn(BigInt) -> BigInt) -> Image {
    let image = at.image(operand);
    let width = at.types.bits(at.type_of(operand));
    let moved =
        |bytes: &[u8]| to_bytes(&change(from_bytes(bytes, width, is_signed)), at.types.bits(at.instruction.ty)).into();
    Image { values: moved(&image.values), unset: moved(&image.unset) }
}

fn numbers<const N: usize>(at: &General, operands: [Value; N], is_signed: bool) -> Result<[BigInt; N]> {
    if operands.iter().any(|&operand| !at.image(operand).is_set()) {
        return fail(Fault::UnsetOperand);
    }
    Ok(operands.map(|operand| from_bytes(&at.image(operand).values, at.types.bits(at.type_of(operand)), is_signed)))
}

fn from_bytes(bytes: &[u8], width: u64, is_signed: bool) -> BigInt {
    let value = BigInt::from_bytes_le(Sign::Plus, bytes);
    if is_signed && value.bit(width - 1) { value - (BigInt::from(1) << width) } else { value }
}

/// The low bits of `value`.
fn to_bytes(value: &BigInt, width: u64) -> Vec<u8> {
    let mask: BigInt = (BigInt::from(1) << width) - 1;
    let mut bytes = (value & mask).to_bytes_le().1;
    bytes.resize(width.div_ceil(8) as usize, 0);
    bytes
}
