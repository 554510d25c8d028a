//! Instructions that give two results, or that keep an operand in memory or in a pair of registers.

use super::expansion::Expansion;
use crate::ir::{self, BinaryOperator, CastOperator, Value};

pub(super) fn store_second_result(call: &mut Expansion) -> Value {
    store_one_result(call, 1)
}

/// Stores the number, and gives whether there was one.
pub(super) fn random(call: &mut Expansion) -> Value {
    store_one_result(call, 0)
}

/// The last operand points to the place for the result at `stored`. The other result is the call's.
fn store_one_result(call: &mut Expansion, stored: u32) -> Value {
    let pointer = call.operands.remove(call.operands.len() - 1);
    let both = call.call_with_all_operands();
    let value = call.ir.extract_value(both, stored, "");
    call.store(value, pointer);
    call.ir.extract_value(both, 1 - stored, "")
}

pub(super) fn get_control(call: &mut Expansion) -> Value {
    let slot = call.ir.natural_slot(ir::Type::I32, "tmp");
    call.call(&[slot.pointer]);
    call.ir.plain_load(slot, "stmxcsr")
}

pub(super) fn set_control(call: &mut Expansion) -> Value {
    let slot = call.ir.natural_slot(ir::Type::I32, "tmp");
    call.ir.plain_store(call.operands[0], slot);
    call.call(&[slot.pointer])
}

/// The second operand goes in `edx` and `eax`.
pub(super) fn split_operand(call: &mut Expansion) -> Value {
    let [first, wide] = call.first();
    let shifted = call.ir.binary_immediate(BinaryOperator::LShr, wide, 32, "");
    let [high, low] = [shifted, wide].map(|half| call.ir.cast(CastOperator::Trunc, half, ir::Type::I32, ""));
    call.call(&[first, high, low])
}
