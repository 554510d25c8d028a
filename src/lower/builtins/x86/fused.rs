//! Fused multiplication and addition.
//!
//! The operands are two factors and an addend, and for AVX-512 a mask and a rounding. The end of the name says what a
//! lane gets when the mask leaves it out: the first factor for `_mask`, the addend for `_mask3`, and zero for `_maskz`.

use super::expansion::Expansion;
use crate::ir::{BinaryOperator, Intrinsic, Value};

const MASK: usize = 3;
const ROUNDING: usize = 4;

pub(super) fn packed(call: &mut Expansion) -> Value {
    let operands = signed_operands(call);
    let alternates = call.name.contains("addsub") || call.name.contains("subadd");
    let value = multiply_and_add(call, operands, alternates);
    let Some(&mask) = call.operands.get(MASK) else { return value };
    let otherwise = unmasked(call, call.first());
    call.select(mask, value, otherwise)
}

pub(super) fn lowest(call: &mut Expansion) -> Value {
    let [first, _, addend] = call.first();
    let upper = match call.name {
        // FMA4 clears the other lanes.
        "vfmaddss" | "vfmaddsd" => call.zero_result(),
        name if name.ends_with("mask3") => addend,
        _ => first,
    };
    let mut numbers = signed_operands(call).map(|operand| call.lowest_lane(operand));
    let mut value = multiply_and_add(call, numbers, false);
    if let Some(&mask) = call.operands.get(MASK) {
        if subtracts(call) {
            numbers[2] = call.lowest_lane(addend);
        }
        let otherwise = unmasked(call, numbers);
        value = call.select_number(mask, value, otherwise);
    }
    call.with_lowest_lane(upper, value)
}

/// Each lane is a pair of `_Float16`. The intrinsic leaves the addend in the lanes that the mask leaves out.
pub(super) fn complex(call: &mut Expansion) -> Value {
    let [first, _, addend, mut mask] = call.first();
    let value = call.call_with_all_operands();
    if call.name.ends_with("mask3") {
        return call.shuffle([value, addend], 4, "", |lane| if lane == 0 { 0 } else { 4 + lane });
    }
    if call.name.contains("csh") {
        mask = call.ir.binary_immediate(BinaryOperator::And, mask, 1, "");
    }
    call.select(mask, value, first)
}

fn subtracts(call: &Expansion) -> bool {
    call.name.starts_with("vfmsub")
}

fn signed_operands(call: &mut Expansion) -> [Value; 3] {
    let [first, second, addend] = call.first();
    [first, second, if subtracts(call) { call.ir.float_negate(addend, "") } else { addend }]
}

fn multiply_and_add(call: &mut Expansion, [first, second, addend]: [Value; 3], alternates: bool) -> Value {
    if alternates || call.has_own_rounding(ROUNDING) {
        return call.call(&[first, second, addend, call.operands[ROUNDING]]);
    }
    call.ir.uniform_intrinsic(Intrinsic::Fma, &[first, second, addend])
}

fn unmasked(call: &mut Expansion, [first, _, addend]: [Value; 3]) -> Value {
    match call.name.rsplit('_').next() {
        Some("maskz") => call.zero_like(first),
        Some("mask3") => addend,
        _ => first,
    }
}
