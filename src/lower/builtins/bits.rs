//! Lowers the builtins that count or move the bits of an integer.

use super::BuiltinCall;
use crate::ir::{BinaryOperator, IntegerFlags, IntegerPredicate, Intrinsic, Value};
use crate::lower::emit::Emitter;
use crate::sema::builtins::Bits;
use crate::version::Difference;

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn bit_operation(&mut self, operation: Bits) -> Value {
        let operand = self.argument(0);
        let result = match operation {
            Bits::LeadingZeros => return self.count_zeros(Intrinsic::Ctlz, operand, "clzg"),
            Bits::TrailingZeros => return self.count_zeros(Intrinsic::Cttz, operand, "ctzg"),
            Bits::LeadingSignCopies => leading_sign_copies(self.ir(), operand),
            Bits::FirstSet => first_set(self.ir(), operand),
            Bits::Population => self.ir().uniform_intrinsic(Intrinsic::Ctpop, &[operand]),
            Bits::Parity => {
                let ones = self.ir().uniform_intrinsic(Intrinsic::Ctpop, &[operand]);
                self.ir().binary_immediate(BinaryOperator::And, ones, 1, "")
            }
            Bits::SwapBytes => self.ir().uniform_intrinsic(Intrinsic::Bswap, &[operand]),
            Bits::Reverse => self.ir().uniform_intrinsic(Intrinsic::Bitreverse, &[operand]),
            Bits::RotateLeft | Bits::RotateRight => {
                let amount = self.argument(1);
                let funnel_shift = if operation == Bits::RotateLeft { Intrinsic::Fshl } else { Intrinsic::Fshr };
                self.ir().uniform_intrinsic(funnel_shift, &[operand, operand, amount])
            }
            Bits::Absolute if self.function.input.dialect.trapping_overflow => self.function.checked_absolute(operand),
            Bits::Absolute => {
                let overflow_is_undefined = !self.function.input.dialect.wrapping_overflow;
                with_poison_flag(self.ir(), Intrinsic::Abs, operand, overflow_is_undefined)
            }
        };
        self.as_result(result)
    }

    /// The type-generic forms may have a second argument, which is the result for zero.
    fn count_zeros(&mut self, intrinsic: Intrinsic, operand: Value, name: &str) -> Value {
        let if_zero = self.arguments.get(1).copied();
        let is_undefined_for_zero =
            if_zero.is_some() || !self.function.input.target.architecture.counts_zeros_of_zero();
        let count = with_poison_flag(self.ir(), intrinsic, operand, is_undefined_for_zero);
        let count = self.as_result(count);
        let Some(if_zero) = if_zero else { return count };
        let is_zero = self.ir().compare_with_zero(IntegerPredicate::Eq, operand, "iszero");
        let if_zero = self.function.scalar(if_zero);
        self.ir().select(is_zero, if_zero, count, name)
    }

    fn as_result(&mut self, count: Value) -> Value {
        let ty = self.function.value_type(self.result);
        self.ir().integer_cast(count, ty, false, "cast")
    }
}

fn leading_sign_copies(ir: &mut Emitter, operand: Value) -> Value {
    let is_negative = ir.compare_with_zero(IntegerPredicate::Slt, operand, "isneg");
    let inverse = ir.not(operand, "not");
    let non_negative = ir.select(is_negative, inverse, operand, "");
    let zeros = with_poison_flag(ir, Intrinsic::Ctlz, non_negative, false);
    let mut flags = IntegerFlags::empty();
    flags.set(IntegerFlags::NO_UNSIGNED_WRAP, ir.clang.has(Difference::SignCopiesNuw));
    let one = ir.integer_value(ir.type_of(zeros), 1);
    ir.binary_with(BinaryOperator::Sub, flags, zeros, one, "")
}

fn first_set(ir: &mut Emitter, operand: Value) -> Value {
    let zeros = with_poison_flag(ir, Intrinsic::Cttz, operand, true);
    let position = ir.binary_immediate(BinaryOperator::Add, zeros, 1, "");
    let is_zero = ir.compare_with_zero(IntegerPredicate::Eq, operand, "iszero");
    let ty = ir.type_of(operand);
    let zero = ir.zero(ty).into();
    ir.select(is_zero, zero, position, "ffs")
}

/// Calls an intrinsic whose second operand says whether its one awkward input gives poison.
fn with_poison_flag(ir: &mut Emitter, intrinsic: Intrinsic, operand: Value, is_poison: bool) -> Value {
    let flag = ir.boolean(is_poison).into();
    ir.uniform_intrinsic(intrinsic, &[operand, flag])
}
