//! Conversions of each lane to another type.

use super::expansion::Expansion;
use super::mask;
use crate::ir::{self, CastOperator, Value};

pub(super) fn signed_to_float(call: &mut Expansion) -> Value {
    integer_to_float(call, CastOperator::SIToFP)
}

pub(super) fn unsigned_to_float(call: &mut Expansion) -> Value {
    integer_to_float(call, CastOperator::UIToFP)
}

fn integer_to_float(call: &mut Expansion, operator: CastOperator) -> Value {
    let [integers, otherwise, mask, rounding] = call.first();
    let floats = if call.has_own_rounding(3) {
        call.call(&[integers, rounding])
    } else {
        call.ir.cast(operator, integers, call.result, "")
    };
    call.select(mask, floats, otherwise)
}

pub(super) fn half_to_float(call: &mut Expansion) -> Value {
    if call.has_own_rounding(3) {
        return call.call_with_all_operands();
    }
    let [mut bits] = call.first();
    let count = call.ir.types.element_count(call.result) as usize;
    if count < call.lane_count(bits) {
        bits = call.permute(bits, count, "", |lane| lane);
    }
    let ty = call.vector_type(ir::Type::HALF, count);
    let halves = call.bit_cast(bits, ty);
    let floats = call.ir.cast(CastOperator::FPExt, halves, call.result, "cvtph2ps");
    match call.operands[..] {
        [_, otherwise, mask, ..] => call.select(mask, floats, otherwise),
        _ => floats,
    }
}

pub(super) fn brain_to_float(call: &mut Expansion) -> Value {
    call.ir.cast(CastOperator::FPExt, call.operands[0], call.result, "")
}

pub(super) fn float_to_brain(call: &mut Expansion) -> Value {
    let [floats, otherwise, mask] = call.first();
    // Four results fill only half of a vector, which a `select` cannot say.
    if call.lane_count(floats) < call.lane_count(otherwise) {
        return mask::call_with_masks(call);
    }
    let converted = call.call(&[floats]);
    call.select(mask, converted, otherwise)
}

/// Some of these have an intrinsic, for when a mask leaves lanes out.
pub(super) fn truncate(call: &mut Expansion) -> Value {
    let [wide, otherwise, mask] = call.first();
    if !call.intrinsic.is_empty() && !call.is_full(mask) {
        return call.call_with_all_operands();
    }
    let narrow = call.ir.cast(CastOperator::Trunc, wide, call.result, "");
    call.select(mask, narrow, otherwise)
}
