//! Comparisons, whose result is a mask or a vector with all or none of each lane's bits.

use super::expansion::Expansion;
use crate::ir::{self, CastOperator, FloatPredicate, IntegerPredicate, Value};

/// What a comparison of integers asks.
#[derive(Clone, Copy)]
enum Question {
    Always(bool),
    /// The predicates for signed and for unsigned lanes.
    Order(IntegerPredicate, IntegerPredicate),
}

const EQUAL: Question = Question::Order(IntegerPredicate::Eq, IntegerPredicate::Eq);
const UNEQUAL: Question = Question::Order(IntegerPredicate::Ne, IntegerPredicate::Ne);
const LESS: Question = Question::Order(IntegerPredicate::Slt, IntegerPredicate::Ult);
const AT_MOST: Question = Question::Order(IntegerPredicate::Sle, IntegerPredicate::Ule);
const GREATER: Question = Question::Order(IntegerPredicate::Sgt, IntegerPredicate::Ugt);
const AT_LEAST: Question = Question::Order(IntegerPredicate::Sge, IntegerPredicate::Uge);
const NEVER: Question = Question::Always(false);
const ALWAYS: Question = Question::Always(true);

/// By the number that the instructions give each. Adding 16 changes only whether a quiet NaN signals.
const FLOAT_PREDICATES: [FloatPredicate; 16] = {
    use FloatPredicate::*;
    [Oeq, Olt, Ole, Uno, Une, Uge, Ugt, Ord, Ueq, Ult, Ule, False, One, Oge, Ogt, True]
};

/// SSE's names for the first of those.
const FLOAT_NAMES: [&str; 8] = ["eq", "lt", "le", "unord", "neq", "nlt", "nle", "ord"];

pub(super) fn integers(call: &mut Expansion) -> Value {
    let question = [EQUAL, LESS, AT_MOST, NEVER, UNEQUAL, AT_LEAST, GREATER, ALWAYS][call.immediate(2) % 8];
    let lanes = ask(call, question, call.name.starts_with("ucmp"));
    call.pack_mask(lanes, Some(call.operands[3]))
}

pub(super) fn xop_integers(call: &mut Expansion) -> Value {
    let question = [LESS, AT_MOST, GREATER, AT_LEAST, EQUAL, UNEQUAL, NEVER, ALWAYS][call.immediate(2) % 8];
    let lanes = ask(call, question, call.name.starts_with("vpcomu"));
    call.ir.cast(CastOperator::SExt, lanes, call.result, "")
}

fn ask(call: &mut Expansion, question: Question, is_unsigned: bool) -> Value {
    let [left, right] = call.first();
    match question {
        Question::Always(answer) => {
            let ty = call.vector_type(ir::Type::I1, call.lane_count(left));
            call.ir.integer_value(ty, answer)
        }
        Question::Order(signed, unsigned) => {
            call.ir.integer_compare(if is_unsigned { unsigned } else { signed }, left, right, "")
        }
    }
}

pub(super) fn floats(call: &mut Expansion) -> Value {
    let number = call.immediate(2);
    let is_constant = matches!(FLOAT_PREDICATES[number % 16], FloatPredicate::False | FloatPredicate::True);
    let has_mask = call.operands.len() > 3;
    // Where exceptions matter, only the intrinsic can say those two.
    if call.ir.float_environment.is_none() || !is_constant && !has_mask {
        return compare_floats(call, number);
    }
    if !has_mask {
        return call.call_with_all_operands();
    }
    call.operands[3] = call.mask_lanes(call.operands[3], call.lane_count(call.operands[0]));
    let lanes = call.call_with_all_operands();
    call.pack_mask(lanes, None)
}

/// `cmpltps` compares every lane, and `cmpltss` the lowest.
pub(super) fn floats_by_name(call: &mut Expansion) -> Value {
    let (relation, suffix) = call.name["cmp".len()..].split_at(call.name.len() - "cmpps".len());
    let number = FLOAT_NAMES.iter().position(|&name| name == relation).expect("the table names no other relation");
    if suffix.starts_with('p') {
        return compare_floats(call, number);
    }
    let [left, right] = call.first();
    let number = call.ir.integer_value(ir::Type::I8, number as u64);
    call.call(&[left, right, number])
}

fn compare_floats(call: &mut Expansion, number: usize) -> Value {
    let [left, right] = call.first();
    let predicate = FLOAT_PREDICATES[number % 16];
    let is_signaling = matches!(number % 4, 1 | 2) != (number & 16 != 0);
    let lanes = if is_signaling {
        call.ir.signaling_float_compare(predicate, left, right, "")
    } else {
        call.ir.float_compare(predicate, left, right, "")
    };
    if let Some(&filter) = call.operands.get(3) {
        return call.pack_mask(lanes, Some(filter));
    }
    let count = call.lane_count(left);
    let lane_bits = call.bits(left) / count;
    let integer = call.ir.types.integer(lane_bits as u32);
    let integers = call.vector_type(integer, count);
    let filled = call.ir.cast(CastOperator::SExt, lanes, integers, "");
    call.bit_cast(filled, call.result)
}

pub(super) fn by_intrinsic(call: &mut Expansion) -> Value {
    let [first, second, filter] = call.first();
    let lanes = call.call(&[first, second]);
    call.pack_mask(lanes, Some(filter))
}

/// Stores for each vector which of its lanes are in the other too.
pub(super) fn intersect(call: &mut Expansion) -> Value {
    let [left, right, left_mask, right_mask] = call.first();
    let both = call.call(&[left, right]);
    for (index, pointer) in [(0, left_mask), (1, right_mask)] {
        let lanes = call.ir.extract_value(both, index, "");
        let mask = call.pack_mask(lanes, None);
        call.store(mask, pointer);
    }
    both
}
