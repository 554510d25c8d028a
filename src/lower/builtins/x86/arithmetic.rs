//! Arithmetic for which LLVM has an operation on every processor.

use super::expansion::Expansion;
use crate::ir::{BinaryOperator, FastMath, Intrinsic, Type, Value};

pub(super) fn count_zeros(call: &mut Expansion) -> Value {
    let intrinsic = if call.name.starts_with("tz") { Intrinsic::Cttz } else { Intrinsic::Ctlz };
    let is_zero_poison = call.ir.boolean(false).into();
    call.ir.uniform_intrinsic(intrinsic, &[call.operands[0], is_zero_poison])
}

pub(super) fn count_ones(call: &mut Expansion) -> Value {
    call.ir.uniform_intrinsic(Intrinsic::Ctpop, &call.operands)
}

/// Multiplies the low 32 bits of each 64, into 64.
pub(super) fn multiply_low_halves(call: &mut Expansion) -> Value {
    let wide: [Value; 2] = call.first().map(|operand| call.bit_cast(operand, call.result));
    let [left, right] = wide.map(|operand| {
        if call.name.starts_with("pmulu") {
            return call.ir.binary_immediate(BinaryOperator::And, operand, u32::MAX.into(), "");
        }
        let raised = call.ir.binary_immediate(BinaryOperator::Shl, operand, 32, "");
        call.ir.binary_immediate(BinaryOperator::AShr, raised, 32, "")
    });
    call.ir.binary(BinaryOperator::Mul, left, right, "")
}

pub(super) fn rotate(call: &mut Expansion) -> Value {
    let [vector, distance] = call.first();
    let intrinsic = if call.name.starts_with("pror") { Intrinsic::Fshr } else { Intrinsic::Fshl };
    funnel_shift(call, intrinsic, [vector, vector, distance])
}

pub(super) fn shift_pair(call: &mut Expansion) -> Value {
    let [first, second, distance] = call.first();
    if call.name.starts_with("vpshld") {
        funnel_shift(call, Intrinsic::Fshl, [first, second, distance])
    } else {
        funnel_shift(call, Intrinsic::Fshr, [second, first, distance])
    }
}

fn funnel_shift(call: &mut Expansion, intrinsic: Intrinsic, [high, low, mut distance]: [Value; 3]) -> Value {
    if call.lane_count(distance) == 0 {
        let lane = call.ir.types.scalar(call.result);
        let count = call.lane_count(high) as u32;
        distance = call.ir.integer_cast(distance, lane, false, "");
        distance = call.ir.splat(count, distance, "");
    }
    call.ir.uniform_intrinsic(intrinsic, &[high, low, distance])
}

pub(super) fn ternary_logic(call: &mut Expansion) -> Value {
    let [first, second, third, table, mask] = call.first();
    let value = call.call(&[first, second, third, table]);
    let otherwise = if call.name.ends_with("maskz") { call.zero_result() } else { first };
    call.select(mask, value, otherwise)
}

/// The lanes may be combined in any order, and none is taken to be a NaN when the greatest or least is sought.
pub(super) fn reduce(call: &mut Expansion) -> Value {
    let (intrinsic, liberty) = match call.name.split('_').nth(1) {
        Some("fadd") => (Intrinsic::ReduceFadd, FastMath::REASSOCIATE),
        Some("fmul") => (Intrinsic::ReduceFmul, FastMath::REASSOCIATE),
        Some("fmax") => (Intrinsic::ReduceFmax, FastMath::NO_NANS),
        _ => (Intrinsic::ReduceFmin, FastMath::NO_NANS),
    };
    let outer = call.ir.fast_math;
    call.ir.fast_math |= liberty;
    let value = call.ir.call_intrinsic(intrinsic, call.result, &call.operands, "");
    call.ir.fast_math = outer;
    value
}

pub(super) fn square_root(call: &mut Expansion) -> Value {
    if call.has_own_rounding(1) {
        return call.call_with_all_operands();
    }
    call.ir.uniform_intrinsic(Intrinsic::Sqrt, &call.operands[..1])
}

pub(super) fn lowest_square_root(call: &mut Expansion) -> Value {
    if call.has_own_rounding(4) {
        return call.call_with_all_operands();
    }
    let upper = call.operands[0];
    let operand = call.lowest_lane(*call.operands.get(1).unwrap_or(&upper));
    let mut root = call.ir.uniform_intrinsic(Intrinsic::Sqrt, &[operand]);
    if let [_, _, otherwise, mask, _] = call.operands[..] {
        let otherwise = call.lowest_lane(otherwise);
        root = call.select_number(mask, root, otherwise);
    }
    call.with_lowest_lane(upper, root)
}

/// `roundps` rounds every lane, and `roundss` the lowest of its second operand.
pub(super) fn round(call: &mut Expansion) -> Value {
    let directions = [Intrinsic::Roundeven, Intrinsic::Floor, Intrinsic::Ceil, Intrinsic::Trunc];
    let direction = directions[call.immediate(call.operands.len() - 1) % 4];
    let [upper, source, _] = call.operands[..] else {
        return call.ir.uniform_intrinsic(direction, &call.operands[..1]);
    };
    let lowest = call.ir.integer_value(Type::I32, 0);
    let operand = call.ir.extract_element(source, lowest, "");
    let rounded = call.ir.uniform_intrinsic(direction, &[operand]);
    call.ir.insert_element(upper, rounded, lowest, "")
}
