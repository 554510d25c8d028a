//! Integers of more than 128 bits. A `_BitInt` can be that wide, and so can the unit that holds packed bit-fields.

use num_bigint::{BigInt, BigUint};

use crate::ir::{BinaryOperator, CastOperator, Constant, ConstantKind, Module, Type};
use crate::support::float::Float;
use crate::support::wide;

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
    pub(crate) fn wide_integer(&mut self, ty: Type, value: BigInt) -> Constant {
        let bits: BigUint = wide::wrap(value, self.types.bits(ty) as u32, false).into_parts().1;
        let kind =
            u128::try_from(&bits).map_or_else(|_| ConstantKind::WideInteger(Box::new(bits)), ConstantKind::Integer);
        self.intern(ty, kind)
    }

    pub(crate) fn wide_value(&self, constant: Constant, is_signed: bool) -> Option<BigInt> {
        let value = match self.constant(constant) {
            ConstantKind::Integer(bits) => BigInt::from(*bits),
            ConstantKind::WideInteger(bits) => BigInt::from((**bits).clone()),
            _ => return None,
        };
        Some(wide::wrap(value, self.types.bits(self.constant_type(constant)) as u32, is_signed))
    }

    pub(super) fn is_wide(&self, ty: Type) -> bool {
        self.types.integer_bits(ty).is_some_and(|bits| bits > 128)
    }

    pub(super) fn fold_wide_binary(
        &mut self,
        operator: BinaryOperator,
        left: Constant,
        right: Constant,
    ) -> Option<Constant> {
        use BinaryOperator::*;
        let ty = self.constant_type(left);
        let is_signed = matches!(operator, SDiv | SRem | AShr);
        let first = self.wide_value(left, is_signed)?;
        let second = self.wide_value(right, is_signed)?;
        let count = u64::try_from(&second).ok().filter(|&count| count < self.types.bits(ty));
        let result = match (operator, count) {
            (Add, _) => first + second,
            (Sub, _) => first - second,
            (Mul, _) => first * second,
            (And, _) => first & second,
            (Or, _) => first | second,
            (Xor, _) => first ^ second,
            (UDiv | SDiv | URem | SRem, Some(0)) | (Shl | LShr | AShr, None) => return Some(self.poison(ty)),
            (UDiv | SDiv, _) => first / second,
            (URem | SRem, _) => first % second,
            (Shl, Some(count)) => first << count,
            (LShr | AShr, Some(count)) => first >> count,
            _ => return None,
        };
        Some(self.wide_integer(ty, result))
    }

    pub(super) fn fold_wide_cast(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        use CastOperator::*;
        let is_signed = matches!(operator, SExt | SIToFP | FPToSI);
        match (operator, self.constant(operand)) {
            (Trunc | ZExt | SExt, _) => Some(self.wide_integer(ty, self.wide_value(operand, is_signed)?)),
            (SIToFP | UIToFP, _) => {
                let float = wide::to_float(&self.wide_value(operand, is_signed)?, self.types.float_format(ty)?);
                Some(self.float_from_bits(ty, float.bits))
            }
            (FPToSI | FPToUI, &ConstantKind::Float(bits)) => {
                let float = Float { format: self.types.float_format(self.constant_type(operand))?, bits };
                Some(match wide::from_float(float, self.types.bits(ty) as u32, is_signed) {
                    Some(value) => self.wide_integer(ty, value),
                    None => self.poison(ty),
                })
            }
            _ => None,
        }
    }
}
