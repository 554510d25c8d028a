//! Integers of more than 128 bits. No C type is that wide, but the unit that holds a run of packed bit-fields can be.

use num_bigint::{BigInt, BigUint};

use crate::ir::{BinaryOperator, CastOperator, Constant, ConstantKind, Module, Type};

impl Module {
    /// An integer whose `width` bits from bit `start` are set, or with `is_inverted` all the others.
    pub(crate) fn bit_mask(&mut self, ty: Type, start: u32, width: u32, is_inverted: bool) -> Constant {
        if start + width < 128 {
            let mask = ((1 << width) - 1) << start;
            return self.integer(ty, if is_inverted { !mask } else { mask });
        }
        let mask: BigInt = ((BigInt::from(1) << width) - 1) << start;
        self.wide_integer(ty, if is_inverted { !mask } else { mask })
    }

    /// The low bits of `value`.
    pub(in crate::ir) fn wide_integer(&mut self, ty: Type, value: BigInt) -> Constant {
        let mask: BigInt = (BigInt::from(1) << self.types.bits(ty)) - 1;
        let bits: BigUint = (value & mask).into_parts().1;
        let kind =
            u128::try_from(&bits).map_or_else(|_| ConstantKind::WideInteger(Box::new(bits)), ConstantKind::Integer);
        self.intern(ty, kind)
    }

    pub(in crate::ir) fn wide_value(&self, constant: Constant, is_signed: bool) -> Option<BigInt> {
        let value = match self.constant(constant) {
            ConstantKind::Integer(bits) => BigInt::from(*bits),
            ConstantKind::WideInteger(bits) => BigInt::from((**bits).clone()),
            _ => return None,
        };
        let width = self.types.bits(self.constant_type(constant));
        Some(if is_signed && value.bit(width - 1) { value - (BigInt::from(1) << width) } else { value })
    }

    pub(super) fn is_wide(&self, ty: Type) -> bool {
        self.types.integer_bits(ty).is_some_and(|bits| bits > 128)
    }

    /// Folds the operations that reach a bit-field.
    pub(super) fn fold_wide_binary(
        &mut self,
        operator: BinaryOperator,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        let first = self.wide_value(left, false)?;
        let second = self.wide_value(right, false)?;
        let result = match operator {
            BinaryOperator::And => first & second,
            BinaryOperator::Or => first | second,
            BinaryOperator::Shl => first << u32::try_from(second).ok()?,
            BinaryOperator::AShr => self.wide_value(left, true)? >> u32::try_from(second).ok()?,
            _ => return None,
        };
        Some(self.wide_integer(self.constant_type(left), result))
    }

    pub(super) fn fold_wide_cast(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        let value = self.wide_value(operand, operator == CastOperator::SExt)?;
        Some(self.wide_integer(ty, value))
    }
}
