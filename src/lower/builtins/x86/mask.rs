//! AVX-512's masks. To C a mask is an integer with a bit for each lane, and to LLVM it is a vector of `i1`.

use super::expansion::Expansion;
use crate::ir::{self, BinaryOperator, CastOperator, IntegerPredicate, Value};

/// The narrowest integer that holds a mask.
const FEWEST_BITS: usize = 8;

impl Expansion<'_> {
    /// The low `count` bits of `mask`, as a vector.
    pub fn mask_lanes(&mut self, mask: Value, count: usize) -> Value {
        let ty = self.vector_type(ir::Type::I1, self.bits(mask));
        let lanes = self.bit_cast(mask, ty);
        if count < FEWEST_BITS { self.shuffle([lanes, lanes], count, "extract", |lane| lane) } else { lanes }
    }

    fn all_mask_lanes(&mut self, mask: Value) -> Value {
        self.mask_lanes(mask, self.bits(mask))
    }

    /// A vector of `i1` as an integer, with only those bits that `filter` has too.
    pub fn pack_mask(&mut self, mut lanes: Value, filter: Option<Value>) -> Value {
        let count = self.lane_count(lanes);
        if let Some(filter) = filter.filter(|&filter| !self.is_full(filter)) {
            let filter = self.mask_lanes(filter, count);
            lanes = self.ir.binary(BinaryOperator::And, lanes, filter, "");
        }
        if count < FEWEST_BITS {
            let zero = self.zero_like(lanes);
            let source = |lane| if lane < count { lane } else { count + lane % count };
            lanes = self.shuffle([lanes, zero], FEWEST_BITS, "", source);
        }
        let ty = self.ir.types.integer(count.max(FEWEST_BITS) as u32);
        self.bit_cast(lanes, ty)
    }

    pub fn is_full(&self, mask: Value) -> bool {
        self.ir.as_signed(mask) == Some(-1)
    }

    pub fn select(&mut self, mask: Value, chosen: Value, otherwise: Value) -> Value {
        if self.is_full(mask) {
            return chosen;
        }
        let lanes = self.mask_lanes(mask, self.lane_count(chosen));
        self.ir.select(lanes, chosen, otherwise, "")
    }

    /// Chooses between two numbers by the mask's lowest bit.
    pub fn select_number(&mut self, mask: Value, chosen: Value, otherwise: Value) -> Value {
        if self.is_full(mask) {
            return chosen;
        }
        let lanes = self.all_mask_lanes(mask);
        let bit = self.lowest_lane(lanes);
        self.ir.select(bit, chosen, otherwise, "")
    }
}

pub(super) fn select(call: &mut Expansion) -> Value {
    let [mask, chosen, otherwise] = call.first();
    call.select(mask, chosen, otherwise)
}

pub(super) fn select_lowest(call: &mut Expansion) -> Value {
    let [mask, vector, otherwise] = call.first();
    let [chosen, otherwise] = [vector, otherwise].map(|operand| call.lowest_lane(operand));
    let lowest = call.select_number(mask, chosen, otherwise);
    call.with_lowest_lane(vector, lowest)
}

pub(super) fn logic(call: &mut Expansion) -> Value {
    let [mut left, right] = call.first().map(|mask| call.all_mask_lanes(mask));
    if call.name.starts_with("kandn") || call.name.starts_with("kxnor") {
        left = call.ir.not(left, "");
    }
    let operator = match &call.name[..3] {
        "kan" => BinaryOperator::And,
        "kor" => BinaryOperator::Or,
        _ => BinaryOperator::Xor,
    };
    let lanes = call.ir.binary(operator, left, right, "");
    call.pack_mask(lanes, None)
}

/// `kortestc` asks whether the union of two masks is full, and `kortestz` whether it is empty.
pub(super) fn test_union(call: &mut Expansion) -> Value {
    let union = logic(call);
    let ty = call.ir.type_of(union);
    let wanted = call.ir.integer_value(ty, if call.name.starts_with("kortestc") { -1 } else { 0 });
    let answer = call.ir.integer_compare(IntegerPredicate::Eq, union, wanted, "");
    call.ir.cast(CastOperator::ZExt, answer, call.result, "")
}

pub(super) fn copy(call: &mut Expansion) -> Value {
    let mut lanes = call.all_mask_lanes(call.operands[0]);
    if call.name.starts_with("knot") {
        lanes = call.ir.not(lanes, "");
    }
    call.pack_mask(lanes, None)
}

pub(super) fn shift(call: &mut Expansion) -> Value {
    let count = call.bits(call.operands[0]);
    let distance = call.immediate(1);
    if distance >= count {
        return call.zero_result();
    }
    let lanes = call.all_mask_lanes(call.operands[0]);
    let zero = call.zero_like(lanes);
    let shifted = if call.name.starts_with("kshiftl") {
        call.shuffle([zero, lanes], count, "kshiftl", |lane| count + lane - distance)
    } else {
        call.shuffle([lanes, zero], count, "kshiftr", |lane| lane + distance)
    };
    call.pack_mask(shifted, None)
}

pub(super) fn join_low_halves(call: &mut Expansion) -> Value {
    let count = call.bits(call.operands[0]);
    let masks: [Value; 2] = call.first().map(|mask| call.all_mask_lanes(mask));
    let [high, low] = masks.map(|lanes| call.shuffle([lanes, lanes], count / 2, "", |lane| lane));
    let joined = call.shuffle([low, high], count, "", |lane| lane);
    call.pack_mask(joined, None)
}

pub(super) fn to_lanes(call: &mut Expansion) -> Value {
    let lanes = call.mask_lanes(call.operands[0], call.ir.types.element_count(call.result) as usize);
    call.ir.cast(CastOperator::SExt, lanes, call.result, "vpmovm2")
}

pub(super) fn from_signs(call: &mut Expansion) -> Value {
    let signs = call.ir.compare_with_zero(IntegerPredicate::Slt, call.operands[0], "");
    call.pack_mask(signs, None)
}

/// Calls an intrinsic that differs from its builtin only in taking and giving masks as vectors.
pub(super) fn call_with_masks(call: &mut Expansion) -> Value {
    let function = call.ir.declare_x86_intrinsic(call.intrinsic);
    let parameters = call.ir.types.signature(call.ir[function].value_type).parameters.clone();
    for (index, &ty) in parameters.iter().enumerate() {
        if call.ir.types.scalar(ty) == ir::Type::I1 {
            call.operands[index] = call.mask_lanes(call.operands[index], call.ir.types.element_count(ty) as usize);
        }
    }
    let value = call.call_with_all_operands();
    call.bit_cast(value, call.result)
}
