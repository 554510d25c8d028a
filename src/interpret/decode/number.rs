//! Decodes arithmetic, comparisons and conversions. Only scalars of up to 64 bits have ops of their own.

use super::{Binary, Decoder, Op};
use crate::interpret::program::expression_of;
use crate::interpret::word::Word;
use crate::ir::{
    BinaryOperator, Body, CastOperator, FloatPredicate, InstructionId, IntegerFlags, IntegerPredicate, Operation, Type,
    Value,
};
use crate::lower::reason::Reason;

impl Decoder<'_> {
    pub(super) fn binary(
        &mut self,
        id: InstructionId,
        operator: BinaryOperator,
        flags: IntegerFlags,
        [left, mut right]: [Value; 2],
    ) -> Option<Op> {
        use BinaryOperator::*;
        let is_signed = flags.contains(IntegerFlags::NO_SIGNED_WRAP);
        let op = match operator {
            FAdd | FSub | FMul | FDiv => {
                let spare = spare_bits_of_real(self.body[id].ty)?;
                return Some(Op::Real(self.operands(id, [left, right], spare), operator));
            }
            FRem => return None,
            Sub if Reason::of(&self.body[id]) == Reason::PointerDifference => Op::Distance,
            Add if is_signed => Op::SignedAdd,
            Sub if is_signed => Op::SignedSubtract,
            Mul if is_signed => Op::SignedMultiply,
            Shl if is_signed && self.unit.checks_signed_shifts => Op::SignedShiftLeft,
            Add => Op::Add,
            Sub => Op::Subtract,
            Mul => Op::Multiply,
            UDiv => Op::Divide,
            URem => Op::Remainder,
            SDiv => Op::SignedDivide,
            SRem => Op::SignedRemainder,
            Shl => Op::ShiftLeft,
            LShr => Op::ShiftRight,
            AShr => Op::SignedShiftRight,
            And => Op::And,
            Or => Op::Or,
            Xor => Op::Xor,
        };
        let spare = self.spare_bits(self.body[id].ty)?;
        let count = written_count(self.body, right);
        if self.words_of(count) == 1 {
            right = count;
        }
        Some(op(self.operands(id, [left, right], spare)))
    }

    pub(super) fn negate(&mut self, id: InstructionId, operand: Value) -> Option<Op> {
        let spare = spare_bits_of_real(self.body[id].ty)?;
        Some(Op::Xor(self.with_mask(id, operand, 1 << (63 - spare))))
    }

    pub(super) fn magnitude(&mut self, id: InstructionId, operand: Value) -> Option<Op> {
        let spare = spare_bits_of_real(self.body[id].ty)?;
        Some(Op::And(self.with_mask(id, operand, u64::MAX >> (spare + 1))))
    }

    fn with_mask(&mut self, id: InstructionId, operand: Value, mask: u64) -> Binary {
        let right = self.add_constant([Word::new(mask)]);
        Binary { result: self.register(id), left: self.register(operand), right, spare: 0 }
    }

    pub(super) fn compare(&mut self, id: InstructionId, predicate: IntegerPredicate, pair: [Value; 2]) -> Option<Op> {
        use IntegerPredicate::*;
        let [left, right] = pair;
        let pair = if matches!(predicate, Ugt | Uge | Sgt | Sge) { [right, left] } else { pair };
        let ty = self.type_of(left);
        let op = match (predicate, ty == Type::PTR) {
            (Eq, true) => Op::SamePointer,
            (Ne, true) => Op::OtherPointer,
            (Ult | Ugt | Slt | Sgt, true) => Op::PointerBelow,
            (Ule | Uge | Sle | Sge, true) => Op::PointerNotAbove,
            (Eq, false) => Op::Equal,
            (Ne, false) => Op::NotEqual,
            (Ult | Ugt, false) => Op::Below,
            (Ule | Uge, false) => Op::NotAbove,
            (Slt | Sgt, false) => Op::Less,
            (Sle | Sge, false) => Op::NotGreater,
        };
        let spare = if ty == Type::PTR { 0 } else { self.spare_bits(ty)? };
        Some(op(self.operands(id, pair, spare)))
    }

    pub(super) fn compare_reals(&mut self, id: InstructionId, asked: FloatPredicate, pair: [Value; 2]) -> Option<Op> {
        let spare = spare_bits_of_real(self.type_of(pair[0]))?;
        Some(Op::CompareReals(self.operands(id, pair, spare), asked))
    }

    pub(super) fn cast(&mut self, id: InstructionId, operator: CastOperator, operand: Value) -> Option<Op> {
        use CastOperator::*;
        let from = self.type_of(operand);
        let to = self.body[id].ty;
        let unary = self.unary(id, operand);
        let is_loaded_bool = to == Type::I1 && Reason::of(&self.body[id]) == Reason::MemoryWidth;
        Some(match (operator, self.spare_bits(from), self.spare_bits(to)) {
            (Trunc, Some(_), _) if is_loaded_bool && self.is_bool(id) => Op::ToBool(unary),
            (Trunc, Some(_), Some(spare)) => Op::Truncate(unary, spare),
            (ZExt, Some(_), Some(_)) => Op::Copy(unary),
            (SExt, Some(narrow), Some(wide)) => Op::SignExtend(unary, narrow, wide),
            (PtrToInt, _, Some(spare)) => Op::Whole(unary, spare),
            (IntToPtr, Some(_), _) => Op::ToPointer(unary),
            (SIToFP, Some(spare), _) if to == Type::DOUBLE => Op::SignedToDouble(unary, spare),
            (FPToSI, _, Some(spare)) if from == Type::DOUBLE => Op::DoubleToSigned(unary, spare),
            (FPExt, _, _) if (from, to) == (Type::FLOAT, Type::DOUBLE) => Op::FloatToDouble(unary),
            (FPTrunc, _, _) if (from, to) == (Type::DOUBLE, Type::FLOAT) => Op::DoubleToFloat(unary),
            _ => return None,
        })
    }

    /// An `unsigned _BitInt(1)` is an `i1` too, but the rest of its byte is padding.
    fn is_bool(&self, id: InstructionId) -> bool {
        let expr = expression_of(&self.body[id]);
        expr.is_some_and(|expr| self.unit.types().is_bool(self.unit.tree()[expr].ty))
    }
}

/// The count of a shift as the program wrote it, before it was given the type of the other operand.
pub fn written_count(body: &Body, count: Value) -> Value {
    match count.as_instruction().map(|id| (Reason::of(&body[id]), body[id].operation)) {
        Some((Reason::ShiftWidth, Operation::Cast { operand, .. })) => operand,
        _ => count,
    }
}

fn spare_bits_of_real(ty: Type) -> Option<u8> {
    match ty {
        Type::FLOAT => Some(32),
        Type::DOUBLE => Some(0),
        _ => None,
    }
}
