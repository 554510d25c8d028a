//! Lowers arithmetic that reports overflow, such as `__builtin_add_overflow`, and arithmetic with a carry.

use super::BuiltinCall;
use crate::ir::{self, Access, BinaryOperator, CastOperator, IntegerFlags, IntegerPredicate, Intrinsic, Value};
use crate::lower::function::LValue;
use crate::sema::builtins::Arithmetic;
use crate::sema::tree::ExprId;
use crate::sema::types::{IntegerFormat, Type};

/// A result that has wrapped, and an `i1` that says whether it did.
struct Checked {
    value: Value,
    overflowed: Value,
}

impl BuiltinCall<'_, '_, '_> {
    /// Works in a type that can hold both operands and the result, then checks that narrowing loses nothing.
    pub(super) fn checked_arithmetic(&mut self, arithmetic: Arithmetic) -> Value {
        let [left, right, pointer] = [0, 1, 2].map(|index| self.arguments[index]);
        let result_type = self.types.pointee(self.unit.type_of(pointer)).unwrap_or(Type::INT);
        let formats @ [first, second, result] =
            [self.unit.type_of(left), self.unit.type_of(right), result_type].map(|ty| self.format_of(ty));
        // These two spare a product one bit wider than its operands, for which there may be no library routine.
        if arithmetic == Arithmetic::Multiply {
            if first.is_signed != second.is_signed && first.width.max(second.width) >= result.width {
                let (signed, unsigned) = if first.is_signed { (left, right) } else { (right, left) };
                return self.mixed_sign_product(signed, unsigned, pointer);
            }
            if first == second && !first.is_signed && result == (IntegerFormat { is_signed: true, ..first }) {
                return self.unsigned_product_as_signed(result);
            }
        }
        let is_signed = formats.iter().any(|format| format.is_signed);
        let width =
            formats.iter().fold(0, |width, format| width.max(format.width + u32::from(is_signed && !format.is_signed)));
        let [left, right] = self.first_arguments();
        let destination = self.function.pointee(pointer);

        let ir = self.ir();
        let wide = ir.types.integer(width);
        let narrow = ir.types.integer(result.width);
        let left = ir.integer_cast(left, wide, first.is_signed, "");
        let right = ir.integer_cast(right, wide, second.is_signed, "");
        let mut checked = with_overflow(ir, arithmetic, is_signed, left, right);
        if width > result.width {
            let narrowed = ir.cast(CastOperator::Trunc, checked.value, narrow, "");
            let widened = ir.integer_cast(narrowed, wide, result.is_signed, "");
            let has_changed = ir.integer_compare(IntegerPredicate::Ne, checked.value, widened, "");
            checked.also_if(ir, has_changed);
            checked.value = narrowed;
        }
        self.deliver(checked, destination)
    }

    /// Multiplies the magnitudes, and gives the product its sign afterwards.
    fn mixed_sign_product(&mut self, signed: ExprId, unsigned: ExprId, pointer: ExprId) -> Value {
        let width =
            self.format_of(self.unit.type_of(signed)).width.max(self.format_of(self.unit.type_of(unsigned)).width);
        let signed = self.function.scalar(signed);
        let unsigned = self.function.scalar(unsigned);
        let wide = self.ir().types.integer(width);
        let signed = self.ir().integer_cast(signed, wide, true, "op.sext");
        let unsigned = self.ir().integer_cast(unsigned, wide, false, "op.zext");
        let destination = self.function.pointee(pointer);
        let result = self.format_of(destination.ty);

        let ir = self.ir();
        let is_negative = ir.compare_with_zero(IntegerPredicate::Slt, signed, "");
        let magnitude = negated_if(ir, is_negative, signed);
        let mut checked = with_overflow(ir, Arithmetic::Multiply, false, magnitude, unsigned);
        let largest = ir.integer(wide, largest(result)).into();
        if result.is_signed {
            let one_more = ir.cast(CastOperator::ZExt, is_negative, wide, "");
            let limit = ir.binary(BinaryOperator::Add, largest, one_more, "");
            checked.also_if_above(ir, limit);
        } else {
            let is_not_zero = ir.compare_with_zero(IntegerPredicate::Ne, checked.value, "");
            let is_below_zero = ir.binary(BinaryOperator::And, is_negative, is_not_zero, "");
            checked.also_if(ir, is_below_zero);
            if result.width < width {
                checked.also_if_above(ir, largest);
            }
        }
        let product = negated_if(ir, is_negative, checked.value);
        let narrow = ir.types.integer(result.width);
        checked.value = ir.cast(CastOperator::Trunc, product, narrow, "");
        self.deliver(checked, destination)
    }

    fn unsigned_product_as_signed(&mut self, result: IntegerFormat) -> Value {
        let [left, right] = self.first_arguments();
        let ir = self.ir();
        let mut checked = with_overflow(ir, Arithmetic::Multiply, false, left, right);
        let ty = ir.type_of(left);
        let limit = ir.integer(ty, largest(result)).into();
        checked.also_if_above(ir, limit);
        let destination = self.function.pointee(self.arguments[2]);
        self.deliver(checked, destination)
    }

    pub(super) fn arithmetic_with_carry(&mut self, arithmetic: Arithmetic) -> Value {
        let [left, right, carry_in] = self.first_arguments();
        let carry_out = self.function.pointee(self.arguments[3]).address;
        let ir = self.ir();
        let first = with_overflow(ir, arithmetic, false, left, right);
        let second = with_overflow(ir, arithmetic, false, first.value, carry_in);
        let carried = ir.binary(BinaryOperator::Or, first.overflowed, second.overflowed, "");
        let ty = ir.type_of(left);
        let carry = ir.cast(CastOperator::ZExt, carried, ty, "");
        ir.store(carry, carry_out.pointer, carry_out.align);
        second.value
    }

    fn deliver(&mut self, checked: Checked, destination: LValue) -> Value {
        let stored = self.function.widen_for_memory(checked.value, destination.ty);
        let access = Access::new(destination.address.align, destination.is_volatile);
        self.ir().store(stored, destination.address.pointer, access);
        checked.overflowed
    }

    fn format_of(&self, integer: Type) -> IntegerFormat {
        self.types.integer_format(integer).expect("sema lets only integers into checked arithmetic")
    }
}

impl Checked {
    fn also_if(&mut self, ir: &mut ir::Builder, condition: Value) {
        self.overflowed = ir.binary(BinaryOperator::Or, self.overflowed, condition, "");
    }

    fn also_if_above(&mut self, ir: &mut ir::Builder, limit: Value) {
        let is_above = ir.integer_compare(IntegerPredicate::Ugt, self.value, limit, "");
        self.also_if(ir, is_above);
    }
}

fn with_overflow(ir: &mut ir::Builder, arithmetic: Arithmetic, is_signed: bool, left: Value, right: Value) -> Checked {
    let [unsigned, signed] = match arithmetic {
        Arithmetic::Add => [Intrinsic::UaddWithOverflow, Intrinsic::SaddWithOverflow],
        Arithmetic::Subtract => [Intrinsic::UsubWithOverflow, Intrinsic::SsubWithOverflow],
        Arithmetic::Multiply => [Intrinsic::UmulWithOverflow, Intrinsic::SmulWithOverflow],
    };
    let ty = ir.type_of(left);
    let pair_type = ir.types.literal_struct(&[ty, ir::Type::I1], false);
    let pair = ir.call_intrinsic(if is_signed { signed } else { unsigned }, pair_type, &[left, right], "");
    let overflowed = ir.extract_value(pair, 1, "");
    Checked { value: ir.extract_value(pair, 0, ""), overflowed }
}

fn negated_if(ir: &mut ir::Builder, condition: Value, value: Value) -> Value {
    let negated = ir.negate(IntegerFlags::empty(), value, "");
    ir.select(condition, negated, value, "")
}

fn largest(format: IntegerFormat) -> i128 {
    (u128::MAX >> (128 - format.width + u32::from(format.is_signed))) as i128
}
