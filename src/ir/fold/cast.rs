//! Folds conversions.

use crate::ir::CastOperator::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{Constant, ConstantKind, Module, Type};
use crate::support::float::Float;
use crate::version::Difference;

impl Module {
    pub(crate) fn fold_cast(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        if self.constant_type(operand) == ty {
            return Some(operand);
        }
        if let Some(simplified) = self.simplify_cast(operator, operand, ty) {
            return Some(simplified);
        }
        if !matches!(operator, Trunc | PtrToInt | IntToPtr | BitCast | AddrSpaceCast) {
            return None;
        }
        Some(self.intern(ty, ConstantKind::Cast { operator, operand }))
    }

    fn simplify_cast(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        let source = self.constant_type(operand);
        match *self.constant(operand) {
            ConstantKind::Poison => Some(self.poison(ty)),
            ConstantKind::Undef if !matches!(operator, ZExt | SExt | UIToFP | SIToFP) => Some(self.undef(ty)),
            // Null need not be zero in another address space.
            _ if operator == AddrSpaceCast => None,
            ref kind if kind.is_zero() || *kind == ConstantKind::Undef => Some(self.zero(ty)),
            ConstantKind::Cast { operator: first, operand: inner } => {
                self.merge_casts(inner, first, source, operator, ty)
            }
            _ if self.types.is_vector(source) || self.types.is_vector(ty) => self.cast_vector(operator, operand, ty),
            _ if self.is_wide(source) || self.is_wide(ty) => self.fold_wide_cast(operator, operand, ty),
            ConstantKind::Integer(value) => self.cast_integer(operator, value, source, ty),
            ConstantKind::Float(bits) => self.cast_float(operator, bits, source, ty),
            _ => None,
        }
    }

    fn merge_casts(
        &mut self,
        operand: Constant,
        first: CastOperator,
        middle: Type,
        second: CastOperator,
        ty: Type,
    ) -> Option<Constant> {
        let source = self.constant_type(operand);
        match (first, second) {
            (Trunc | PtrToInt, Trunc) | (BitCast, BitCast) => self.fold_cast(first, operand, ty),
            _ if self.clang.has(Difference::UnfoldedPointerRoundTrips) => None,
            (PtrToInt, IntToPtr) if middle == Type::I64 && source == ty => Some(operand),
            (IntToPtr, PtrToInt) if source == ty && self.types.bits(ty) <= 64 => Some(operand),
            _ => None,
        }
    }

    fn cast_vector(&mut self, operator: CastOperator, operand: Constant, ty: Type) -> Option<Constant> {
        let source = self.constant_type(operand);
        let element = self.types.scalar(ty);
        if self.types.element_count(source) == self.types.element_count(ty) && !self.constant(operand).is_expression() {
            return self.fold_elements([operand], ty, |module, [part]| module.fold_cast(operator, part, element));
        }
        if (self.types.is_vector(ty) || self.clang.has(Difference::AllOnesBitCasts))
            && self.types.is_integer(self.types.scalar(source))
            && operand == self.integer(source, -1)
        {
            let ones = low_bits(self.types.bits(element) as u32);
            return Some(if self.types.is_float(element) {
                self.float_from_bits(ty, ones)
            } else {
                self.integer(ty, -1)
            });
        }
        if self.types.is_vector(source) || self.constant(operand).is_expression() {
            return None;
        }
        let single = self.types.vector(source, 1);
        let wrapped = self.aggregate(single, &[operand]);
        self.fold_cast(operator, wrapped, ty)
    }

    fn cast_integer(&mut self, operator: CastOperator, value: u128, source: Type, ty: Type) -> Option<Constant> {
        let signed = sign_extend(value, self.types.integer_bits(source)?);
        let format = self.types.float_format(ty);
        Some(match operator {
            Trunc | ZExt => self.integer(ty, value as i128),
            SExt => self.integer(ty, signed),
            UIToFP => self.float_from_bits(ty, Float::from_integer(format?, value as i128, false).bits),
            SIToFP => self.float_from_bits(ty, Float::from_integer(format?, signed, true).bits),
            BitCast => self.float_from_bits(ty, value),
            _ => return None,
        })
    }

    fn cast_float(&mut self, operator: CastOperator, bits: u128, source: Type, ty: Type) -> Option<Constant> {
        let float = Float { format: self.types.float_format(source)?, bits };
        Some(match (operator, self.types.float_format(ty)) {
            (BitCast, Some(_)) => self.float_from_bits(ty, bits),
            (BitCast, None) => self.integer(ty, bits as i128),
            (_, Some(target)) => self.float_from_bits(ty, float.convert(target).bits),
            (_, None) => {
                let width = self.types.integer_bits(ty)?;
                match float.to_integer(width, operator == FPToSI) {
                    (value, true) => self.integer(ty, value),
                    (_, false) => self.poison(ty),
                }
            }
        })
    }
}
