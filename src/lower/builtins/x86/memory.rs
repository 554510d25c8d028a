//! Loads and stores that a mask limits or that pass the cache by, and prefetches.

use super::expansion::Expansion;
use crate::ir::{self, Align, AttributeListId, Intrinsic, Value};
use crate::lower::builtins::vector::mark_nontemporal;
use crate::version::Difference;

/// The pointer, the vector, and the mask as lanes.
fn masked_operands(call: &mut Expansion) -> [Value; 3] {
    let [pointer, vector, mask] = call.first();
    [pointer, vector, call.mask_lanes(mask, call.lane_count(vector))]
}

/// Calls `llvm.masked.load` or `llvm.masked.store`, whose pointer is the operand at `position`.
fn masked_access(call: &mut Expansion, intrinsic: Intrinsic, operands: [Value; 3], position: usize) -> Value {
    let is_aligned = ["loada", "storea", "movdqa"].iter().any(|prefix| call.name.starts_with(prefix));
    let bytes = if is_aligned { call.bits(call.operands[1]) as u64 / 8 } else { 1 };
    let mut operands = operands.to_vec();
    let mut attributes = AttributeListId::EMPTY;
    if call.ir.clang.has(Difference::MaskedAccessAlignAttribute) {
        let align = Some(Align::from_bytes(bytes));
        attributes = call.ir.attributes.change_parameter(attributes, position, |set| set.align = align);
    } else {
        operands.insert(position + 1, call.ir.integer_value(ir::Type::I32, bytes));
    }
    let access = call.ir.call_intrinsic(intrinsic, call.result, &operands, "");
    call.ir.set_call_attributes(access, attributes);
    access
}

pub(super) fn masked_load(call: &mut Expansion) -> Value {
    let [pointer, otherwise, lanes] = masked_operands(call);
    masked_access(call, Intrinsic::MaskedLoad, [pointer, lanes, otherwise], 0)
}

pub(super) fn masked_store(call: &mut Expansion) -> Value {
    let [pointer, vector, lanes] = masked_operands(call);
    masked_access(call, Intrinsic::MaskedStore, [vector, pointer, lanes], 1)
}

pub(super) fn expanding_load(call: &mut Expansion) -> Value {
    let [pointer, otherwise, lanes] = masked_operands(call);
    let ty = call.ir.type_of(otherwise);
    call.ir.call_intrinsic(Intrinsic::MaskedExpandLoad, ty, &[pointer, lanes, otherwise], "")
}

pub(super) fn compressing_store(call: &mut Expansion) -> Value {
    let [pointer, vector, lanes] = masked_operands(call);
    call.ir.call_intrinsic(Intrinsic::MaskedCompressStore, ir::Type::VOID, &[vector, pointer, lanes], "")
}

/// Stores a number, or the lowest lane of a vector.
pub(super) fn streaming_store(call: &mut Expansion) -> Value {
    let [pointer, mut value] = call.first();
    if call.lane_count(value) > 0 {
        value = call.lowest_lane(value);
        call.ir.set_name(value, "extract");
    }
    let store = call.ir.store(value, pointer, Align::ONE);
    mark_nontemporal(call.ir);
    store.into()
}

/// The hint's low two bits say how long the data is wanted, and the next whether it will be written.
pub(super) fn prefetch(call: &mut Expansion) -> Value {
    let hint = call.immediate(1) as u64;
    let is_data = call.name == "_mm_prefetch";
    let [is_write, locality, is_data] =
        [hint >> 2 & 1, hint & 3, is_data.into()].map(|value| call.ir.integer_value(ir::Type::I32, value));
    call.ir.call_intrinsic(Intrinsic::Prefetch, ir::Type::VOID, &[call.operands[0], is_write, locality, is_data], "")
}
