//! Builds vectors, and reads or replaces one lane or one part.

use super::expansion::Expansion;
use crate::ir::{self, Value};

/// Any value will do, but it must be the same at each use, which `undef` is not.
pub(super) fn undefined(call: &mut Expansion) -> Value {
    call.zero_result()
}

pub(super) fn build(call: &mut Expansion) -> Value {
    let ty = call.vector_type(call.ir.type_of(call.operands[0]), call.operands.len());
    let mut vector = call.ir.poison(ty).into();
    for (lane, &element) in (0..).zip(&call.operands) {
        let index = call.ir.integer_value(ir::Type::I64, lane);
        vector = call.ir.insert_element(vector, element, index, "");
    }
    let register = call.ir.x86_mmx_type();
    call.bit_cast(vector, register)
}

pub(super) fn get(call: &mut Expansion) -> Value {
    let index = lane_index(call, 1);
    call.ir.extract_element(call.operands[0], index, "")
}

pub(super) fn set(call: &mut Expansion) -> Value {
    let index = lane_index(call, 2);
    call.ir.insert_element(call.operands[0], call.operands[1], index, "")
}

fn lane_index(call: &mut Expansion, operand: usize) -> Value {
    let index = call.immediate(operand) % call.lane_count(call.operands[0]);
    call.ir.integer_value(ir::Type::I64, index as u64)
}

pub(super) fn get_part(call: &mut Expansion) -> Value {
    let [whole] = call.first();
    let length = call.ir.types.element_count(call.result) as usize;
    let start = call.immediate(1) * length % call.lane_count(whole);
    let part = call.permute(whole, length, "extract", |lane| start + lane);
    match call.operands[..] {
        [_, _, otherwise, mask] => call.select(mask, part, otherwise),
        _ => part,
    }
}

pub(super) fn set_part(call: &mut Expansion) -> Value {
    let [whole, part] = call.first();
    let count = call.lane_count(whole);
    let length = call.lane_count(part);
    let start = call.immediate(2) * length % count;
    let widened = call.permute(part, count, "widen", |lane| if lane < length { lane } else { length + lane % length });
    let replaced = start..start + length;
    call.shuffle(
        [whole, widened],
        count,
        "insert",
        |lane| if replaced.contains(&lane) { count + lane - start } else { lane },
    )
}
