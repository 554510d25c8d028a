//! Folds operations on a `_BitInt` of more than 128 bits.
//!
//! A value of such a type is a [`Value::Integer`] whenever an `i128` holds it, so that array sizes, case labels and
//! warnings need not know. Only the others are [`Value::Wide`].

use num_bigint::{BigInt, Sign};

use super::{Evaluator, Value, satisfies};
use crate::sema::tree::BinaryOperator::{self, *};
use crate::sema::tree::{BitsId, UnaryOperator};
use crate::sema::types::{IntegerFormat, Type};
use crate::support::table::Id;
use crate::support::wide;

impl Value {
    /// `value`, wrapped into the range of a type.
    pub(super) fn of_format(value: BigInt, format: IntegerFormat) -> Value {
        let value = wide::wrap(value, format.width, format.is_signed);
        let small = if format.width == 128 && !format.is_signed {
            u128::try_from(&value).map(u128::cast_signed)
        } else {
            i128::try_from(&value)
        };
        small.map_or_else(|_| Value::Wide(Box::new(value)), Value::Integer)
    }
}

impl Evaluator<'_> {
    /// The mathematical value of an integer of any type.
    pub fn exact_integer(&self, value: Value, ty: Type) -> Option<BigInt> {
        match value {
            Value::Integer(value) if self.unit.types.is_signed(ty) => Some(value.into()),
            Value::Integer(value) => Some(value.cast_unsigned().into()),
            Value::Wide(value) => Some(*value),
            _ => None,
        }
    }

    pub(super) fn long_literal(&self, first: BitsId, format: IntegerFormat) -> Value {
        let words = &self.unit.wide_bits.rows()[first.index()..][..format.width.div_ceil(128) as usize];
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        Value::of_format(BigInt::from_bytes_le(Sign::Plus, &bytes), format)
    }

    /// One of the two types is wide.
    #[cold]
    pub(super) fn convert_wide(&self, value: Value, from: Type, to: Type) -> Option<Value> {
        let types = &self.unit.types;
        let Some(format) = types.integer_format(to) else {
            return Some(Value::Float(wide::to_float(&self.exact_integer(value, from)?, types.float_format(to)?)));
        };
        let exact = match value {
            Value::Float(value) => wide::from_float(value, format.width, format.is_signed)?,
            value => self.exact_integer(value, from)?,
        };
        Some(Value::of_format(exact, format))
    }

    #[cold]
    pub(super) fn wide_unary(&self, operator: UnaryOperator, value: Value, ty: Type) -> Option<Value> {
        let value = self.exact_integer(value, ty)?;
        self.in_range(if operator == UnaryOperator::Negate { -value } else { !value }, ty)
    }

    /// The left operand is wide. So is the right, unless it is the count of a shift.
    #[cold]
    pub(super) fn wide_binary(&self, operator: BinaryOperator, operands: [(Value, Type); 2]) -> Option<Value> {
        let ty = operands[0].1;
        let [left, right] = operands.map(|(value, ty)| self.exact_integer(value, ty));
        let (left, right) = left.zip(right)?;
        let exact = match operator {
            Add => left + right,
            Subtract => left - right,
            Multiply => left * right,
            Divide | Remainder if right.sign() == Sign::NoSign => return None,
            Divide => left / right,
            Remainder => left % right,
            BitAnd => left & right,
            BitXor => left ^ right,
            BitOr => left | right,
            ShiftLeft | ShiftRight => {
                let width = self.unit.types.integer_format(ty)?.width;
                let count = u32::try_from(right).ok().filter(|&count| count < width)?;
                if operator == ShiftLeft { left << count } else { left >> count }
            }
            _ => return Some(satisfies(operator, left.cmp(&right)).into()),
        };
        self.in_range(exact, ty)
    }

    /// The result of an operation, which is undefined if it does not fit a signed type.
    fn in_range(&self, exact: BigInt, ty: Type) -> Option<Value> {
        let format = self.unit.types.integer_format(ty)?;
        if format.is_signed && wide::wrap(exact.clone(), format.width, true) != exact {
            self.undefined()?;
        }
        Some(Value::of_format(exact, format))
    }
}
