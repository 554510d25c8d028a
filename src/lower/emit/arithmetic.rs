//! The instructions for arithmetic, bitwise and comparison operators, on operands that have been evaluated.

use super::Emitter;
use crate::ir::{
    BinaryOperator as Opcode, Builder, FloatPredicate, IntegerFlags, IntegerPredicate, Intrinsic, Operation, Value,
};
use crate::lower::reason::Reason;
use crate::sema::tree::BinaryOperator;
use crate::sema::types::{Type, Types};

/// An operand that has been evaluated.
#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub ty: Type,
}

pub struct Arithmetic<'a> {
    pub ir: &'a mut Emitter,
    pub types: &'a Types,
    /// Signed overflow is defined, as under `-fwrapv`.
    pub wraps: bool,
}

impl Arithmetic<'_> {
    /// An addition, subtraction or multiplication, which is `nsw` if `is_signed` and overflow is undefined.
    pub fn overflowing(&mut self, opcode: Opcode, is_signed: bool, operands: [Value; 2], name: &str) -> Value {
        let (reason, flags) = if is_signed && !self.wraps {
            (Reason::SignedArithmetic, IntegerFlags::NO_SIGNED_WRAP)
        } else {
            (Reason::WrappingArithmetic, IntegerFlags::empty())
        };
        self.ir.because(reason).partial_binary(opcode, flags, operands, name)
    }

    pub fn integer(&mut self, operator: BinaryOperator, left: Value, mut right: Value, ty: Type) -> Value {
        use BinaryOperator::*;
        let is_signed = self.types.is_signed(ty);
        let can_overflow = is_signed && !self.types.is_vector(ty);
        if operator.is_shift() {
            let width = self.ir.type_of(left);
            if self.ir.keeps_facts && self.ir.as_unsigned(right).is_some_and(|count| count > u32::MAX.into()) {
                right = self.ir.unfolded(right);
            }
            right = self.ir.because(Reason::ShiftWidth).integer_cast(right, width, false, "sh_prom");
        }
        let by_sign = |signed, unsigned| {
            if is_signed { (Reason::SignedOperands, signed) } else { (Reason::UnsignedOperands, unsigned) }
        };
        let ((reason, opcode), name) = match operator {
            Add => return self.overflowing(Opcode::Add, can_overflow, [left, right], "add"),
            Subtract => return self.overflowing(Opcode::Sub, can_overflow, [left, right], "sub"),
            Multiply => return self.overflowing(Opcode::Mul, can_overflow, [left, right], "mul"),
            Divide => (by_sign(Opcode::SDiv, Opcode::UDiv), "div"),
            Remainder => (by_sign(Opcode::SRem, Opcode::URem), "rem"),
            ShiftRight => (by_sign(Opcode::AShr, Opcode::LShr), "shr"),
            ShiftLeft => ((Reason::Bitwise, Opcode::Shl), "shl"),
            BitAnd => ((Reason::Bitwise, Opcode::And), "and"),
            BitOr => ((Reason::Bitwise, Opcode::Or), "or"),
            _ => ((Reason::Bitwise, Opcode::Xor), "xor"),
        };
        // Clang's `shl` does not tell that it is undefined to shift a signed number out of range.
        let flags = if self.ir.keeps_facts && operator == ShiftLeft && can_overflow && !self.wraps {
            IntegerFlags::NO_SIGNED_WRAP | IntegerFlags::NO_UNSIGNED_WRAP
        } else {
            IntegerFlags::empty()
        };
        self.ir.because(reason).partial_binary(opcode, flags, [left, right], name)
    }

    pub fn compare(&mut self, operator: BinaryOperator, [left, right]: [Operand; 2], name: &str) -> Value {
        use {BinaryOperator::*, FloatPredicate as Float, IntegerPredicate as Integer};
        let (signed, unsigned, float) = match operator {
            Less => (Integer::Slt, Integer::Ult, Float::Olt),
            Greater => (Integer::Sgt, Integer::Ugt, Float::Ogt),
            LessEqual => (Integer::Sle, Integer::Ule, Float::Ole),
            GreaterEqual => (Integer::Sge, Integer::Uge, Float::Oge),
            Equal => (Integer::Eq, Integer::Eq, Float::Oeq),
            _ => (Integer::Ne, Integer::Ne, Float::Une),
        };
        if self.types.is_float(self.types.lane_type(left.ty)) {
            let ir = self.ir.because(Reason::FloatArithmetic);
            let compare =
                if operator.is_equality() { Builder::float_compare } else { Builder::signaling_float_compare };
            return compare(ir, float, left.value, right.value, name);
        }
        let (reason, predicate) = if operator.is_equality() {
            (Reason::Direct, signed)
        } else if self.types.is_signed(left.ty) {
            (Reason::SignedOperands, signed)
        } else {
            (Reason::UnsignedOperands, unsigned)
        };
        self.ir.because(reason).integer_compare(predicate, left.value, right.value, name)
    }

    /// With `may_fuse`, a sum of a product becomes `llvm.fmuladd`.
    pub fn float(&mut self, operator: BinaryOperator, left: Value, right: Value, may_fuse: bool) -> Value {
        let (opcode, name) = match operator {
            BinaryOperator::Add => (Opcode::FAdd, "add"),
            BinaryOperator::Subtract => (Opcode::FSub, "sub"),
            BinaryOperator::Multiply => (Opcode::FMul, "mul"),
            _ => (Opcode::FDiv, "div"),
        };
        if may_fuse && matches!(opcode, Opcode::FAdd | Opcode::FSub) {
            let subtracts = opcode == Opcode::FSub;
            if let Some(fused) = self.fuse(left, false, right, subtracts) {
                return fused;
            }
            if let Some(fused) = self.fuse(right, subtracts, left, false) {
                return fused;
            }
        }
        self.ir.because(Reason::FloatArithmetic).binary(opcode, left, right, name)
    }

    /// Replaces `term`, if it is a product or a negated one that nothing else uses, by one `llvm.fmuladd`.
    fn fuse(&mut self, term: Value, negate_term: bool, mut addend: Value, negate_addend: bool) -> Option<Value> {
        let body = &self.ir.body;
        let outermost = term.as_instruction()?;
        let (product, is_negated) = match body[outermost].operation {
            Operation::FloatNegate { operand } => (operand.as_instruction()?, true),
            _ => (outermost, false),
        };
        if body[outermost].use_count() > 0 || is_negated && body[product].use_count() > 1 {
            return None;
        }
        let (mut left, right) = match body[product].operation {
            Operation::Binary { operator: Opcode::FMul, left, right, .. } => (left, right),
            Operation::Call { call, .. } if self.ir.called_intrinsic(&call) == Some(Intrinsic::ConstrainedFmul) => {
                (body[call.arguments][0], body[call.arguments][1])
            }
            _ => return None,
        };
        let ir = self.ir.because(Reason::Contraction);
        if is_negated {
            ir.erase(outermost);
        }
        if negate_term != is_negated {
            left = ir.float_negate(left, "neg");
        }
        if negate_addend {
            addend = ir.float_negate(addend, "neg");
        }
        let ty = ir.type_of(addend);
        let fused = ir.call_intrinsic(Intrinsic::Fmuladd, ty, &[left, right, addend], "");
        ir.erase(product);
        Some(fused)
    }
}
