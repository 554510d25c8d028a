//! Lowers the builtins that count or move the bits of an integer.

use super::Call;
use crate::ir::{BinaryOperator, IntegerPredicate, Intrinsic, Value};
use crate::lower::function::FunctionLowering;
use crate::sema::builtins::Bits;

impl FunctionLowering<'_, '_> {
    pub(super) fn bit_operation(&mut self, operation: Bits, call: Call) -> Value {
        let operand = self.scalar(call.arguments[0]);
        let result = match operation {
            Bits::LeadingZeros => return self.count_zeros(Intrinsic::Ctlz, operand, call, "clzg"),
            Bits::TrailingZeros => return self.count_zeros(Intrinsic::Cttz, operand, call, "ctzg"),
            Bits::LeadingSignCopies => self.leading_sign_copies(operand),
            Bits::FirstSet => self.first_set(operand),
            Bits::Population => self.uniform_intrinsic(Intrinsic::Ctpop, &[operand]),
            Bits::Parity => {
                let ones = self.uniform_intrinsic(Intrinsic::Ctpop, &[operand]);
                self.ir().binary_immediate(BinaryOperator::And, ones, 1, "")
            }
            Bits::SwapBytes => self.uniform_intrinsic(Intrinsic::Bswap, &[operand]),
            Bits::Reverse => self.uniform_intrinsic(Intrinsic::Bitreverse, &[operand]),
            Bits::RotateLeft | Bits::RotateRight => {
                let amount = self.scalar(call.arguments[1]);
                let funnel_shift = if operation == Bits::RotateLeft { Intrinsic::Fshl } else { Intrinsic::Fshr };
                self.uniform_intrinsic(funnel_shift, &[operand, operand, amount])
            }
            Bits::Absolute => self.with_poison_flag(Intrinsic::Abs, operand, !self.module.dialect.wrapping_overflow),
        };
        self.as_result(result, call)
    }

    /// The type-generic forms may have a second argument, which is the result for zero.
    fn count_zeros(&mut self, intrinsic: Intrinsic, operand: Value, call: Call, name: &str) -> Value {
        let if_zero = call.arguments.get(1).copied();
        let is_undefined_for_zero = if_zero.is_some() || !self.module.target.architecture.counts_zeros_of_zero();
        let count = self.with_poison_flag(intrinsic, operand, is_undefined_for_zero);
        let count = self.as_result(count, call);
        let Some(if_zero) = if_zero else { return count };
        let is_zero = self.ir().compare_with_zero(IntegerPredicate::Eq, operand, "iszero");
        let if_zero = self.scalar(if_zero);
        self.ir().select(is_zero, if_zero, count, name)
    }

    fn leading_sign_copies(&mut self, operand: Value) -> Value {
        let ir = self.ir();
        let is_negative = ir.compare_with_zero(IntegerPredicate::Slt, operand, "isneg");
        let inverse = ir.not(operand, "not");
        let non_negative = ir.select(is_negative, inverse, operand, "");
        let zeros = self.with_poison_flag(Intrinsic::Ctlz, non_negative, false);
        self.ir().binary_immediate(BinaryOperator::Sub, zeros, 1, "")
    }

    fn first_set(&mut self, operand: Value) -> Value {
        let zeros = self.with_poison_flag(Intrinsic::Cttz, operand, true);
        let ir = self.ir();
        let position = ir.binary_immediate(BinaryOperator::Add, zeros, 1, "");
        let is_zero = ir.compare_with_zero(IntegerPredicate::Eq, operand, "iszero");
        let ty = ir.type_of(operand);
        let zero = ir.zero(ty).into();
        ir.select(is_zero, zero, position, "ffs")
    }

    /// Calls an intrinsic whose second operand says whether its one awkward input gives poison.
    fn with_poison_flag(&mut self, intrinsic: Intrinsic, operand: Value, is_poison: bool) -> Value {
        let flag = self.ir().boolean(is_poison).into();
        self.uniform_intrinsic(intrinsic, &[operand, flag])
    }

    fn as_result(&mut self, count: Value, call: Call) -> Value {
        let ty = self.module.value_type(call.result);
        self.ir().integer_cast(count, ty, false, "cast")
    }
}
