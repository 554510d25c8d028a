//! The `atomicrmw` instruction, for operators on `_Atomic` objects and for the atomic builtins.

use super::Emitter;
use crate::ir::{AtomicOperator, BinaryOperator, IntegerPredicate, Intrinsic, Value};
use crate::sema::builtins::UpdateOperator;
use crate::sema::types::{Type, Types};

pub fn update_instruction(types: &Types, operator: UpdateOperator, value: Type) -> AtomicOperator {
    use AtomicOperator::*;
    let [signed, unsigned, float] = match operator {
        UpdateOperator::Add => [Add, Add, FAdd],
        UpdateOperator::Subtract => [Sub, Sub, FSub],
        UpdateOperator::And => [And; 3],
        UpdateOperator::Or => [Or; 3],
        UpdateOperator::Xor => [Xor; 3],
        UpdateOperator::Nand => [Nand; 3],
        UpdateOperator::Max => [Max, UMax, FMax],
        UpdateOperator::Min => [Min, UMin, FMin],
    };
    if types.is_float(value) {
        float
    } else if types.is_signed(value) {
        signed
    } else {
        unsigned
    }
}

/// `atomicrmw` gives the old value, so the new one is computed a second time.
pub fn updated_value(ir: &mut Emitter, operator: AtomicOperator, old: Value, operand: Value) -> Value {
    let binary = |ir: &mut Emitter, operator| ir.binary(operator, old, operand, "");
    let keep_old_if = |ir: &mut Emitter, predicate| {
        let is_kept = ir.integer_compare(predicate, old, operand, "tst");
        ir.select(is_kept, old, operand, "newval")
    };
    match operator {
        AtomicOperator::Exchange => operand,
        AtomicOperator::Add => binary(ir, BinaryOperator::Add),
        AtomicOperator::Sub => binary(ir, BinaryOperator::Sub),
        AtomicOperator::And => binary(ir, BinaryOperator::And),
        AtomicOperator::Or => binary(ir, BinaryOperator::Or),
        AtomicOperator::Xor => binary(ir, BinaryOperator::Xor),
        AtomicOperator::FAdd => binary(ir, BinaryOperator::FAdd),
        AtomicOperator::FSub => binary(ir, BinaryOperator::FSub),
        AtomicOperator::Nand => {
            let both = binary(ir, BinaryOperator::And);
            ir.not(both, "")
        }
        AtomicOperator::Max => keep_old_if(ir, IntegerPredicate::Sgt),
        AtomicOperator::Min => keep_old_if(ir, IntegerPredicate::Slt),
        AtomicOperator::UMax => keep_old_if(ir, IntegerPredicate::Ugt),
        AtomicOperator::UMin => keep_old_if(ir, IntegerPredicate::Ult),
        AtomicOperator::FMax => ir.uniform_intrinsic(Intrinsic::Maxnum, &[old, operand]),
        AtomicOperator::FMin => ir.uniform_intrinsic(Intrinsic::Minnum, &[old, operand]),
    }
}
