//! AES with a handle in place of the key. Each intrinsic gives a status, and then blocks for the builtin to store.

use super::expansion::Expansion;
use crate::ir::{self, Align, CastOperator, GepFlags, Value};
use crate::version::Difference;

const WIDE_BLOCKS: u32 = 8;

pub(super) fn encode_key(call: &mut Expansion) -> Value {
    let handle = call.operands.remove(call.operands.len() - 1);
    let results = call.call_with_all_operands();
    // A handle is two blocks longer than its key.
    let key_blocks = call.operands.len() as u32 - 1;
    for index in 0..key_blocks + 2 {
        let block = call.ir.extract_value(results, index + 1, "");
        let pointer = element_pointer(call, ir::Type::I8, handle, index * 16);
        call.ir.store(block, pointer, Align::ONE);
    }
    call.ir.extract_value(results, 0, "")
}

pub(super) fn one_block(call: &mut Expansion) -> Value {
    let [output, input, handle] = call.first();
    let results = call.call(&[input, handle]);
    let succeeded = has_succeeded(call, results);
    let block = call.ir.extract_value(results, 1, "");
    by_outcome(call, results, succeeded, |call, is_valid| {
        let stored = if is_valid { block } else { call.zero_like(block) };
        call.store(stored, output);
    })
}

pub(super) fn eight_blocks(call: &mut Expansion) -> Value {
    let [output, input, handle] = call.first();
    let ty = call.vector_type(ir::Type::I64, 2);
    let mut operands = vec![handle];
    for index in 0..WIDE_BLOCKS {
        let pointer = element_pointer(call, ty, input, index);
        operands.push(call.ir.load(ty, pointer, Align::from_bytes(16), ""));
    }
    let results = call.call(&operands);
    let succeeded = has_succeeded(call, results);
    by_outcome(call, results, succeeded, |call, is_valid| {
        for index in 0..WIDE_BLOCKS {
            let mut stored = call.ir.zero(ty).into();
            if is_valid {
                stored = call.ir.extract_value(results, index + 1, "");
            } else if !call.ir.clang.has(Difference::KeyLockerFailure) {
                call.ir.extract_value(results, index + 1, "");
            }
            let pointer = element_pointer(call, ty, output, index);
            call.store(stored, pointer);
        }
    })
}

fn has_succeeded(call: &mut Expansion, results: Value) -> Value {
    let status = call.ir.extract_value(results, 0, "");
    call.ir.cast(CastOperator::Trunc, status, ir::Type::I1, "")
}

/// Has `store` fill the branch for success and the one for failure, and gives the status.
fn by_outcome(call: &mut Expansion, results: Value, succeeded: Value, store: impl Fn(&mut Expansion, bool)) -> Value {
    let [success, failure, end] =
        ["no_error", "error", "end"].map(|suffix| call.ir.new_block(&format!("{}_{suffix}", call.intrinsic)));
    call.ir.conditional_branch(succeeded, success, failure);
    for (block, is_valid) in [(success, true), (failure, false)] {
        call.ir.start_block(block);
        store(call, is_valid);
        call.ir.branch(end);
    }
    call.ir.start_block(end);
    call.ir.extract_value(results, 0, "")
}

fn element_pointer(call: &mut Expansion, element: ir::Type, base: Value, index: u32) -> Value {
    let index = call.ir.integer_value(ir::Type::I32, index);
    call.ir.gep(element, base, &[index], GepFlags::empty(), "")
}
