//! Makes the exceptions that leave a copied body go where those of the `invoke` went that it replaces.

use crate::ir::{Attribute, BlockId, Builder, ConstantKind, InstructionId, Operation, Value};
use crate::version::Difference;

/// `blocks` are the copy's, and gain those that are split off.
pub(super) fn redirect(builder: &mut Builder, blocks: &mut Vec<BlockId>, landing_pad: BlockId) {
    let Some(outer) = builder.body[landing_pad].first else { return };
    add_outer_clauses(builder, blocks, outer);
    let mut after_pad = None;
    let mut index = 0;
    while let Some(&block) = blocks.get(index) {
        let throwing = builder.body.instructions(block).find(|&id| may_throw(builder, id));
        if let Some(call) = throwing {
            let parts = invoke_instead(builder, call, landing_pad);
            blocks.splice(index..=index, parts);
        } else if let Some(resume) = builder.body.terminator(block)
            && let Operation::Resume { exception } = builder.body[resume].operation
        {
            let (rest, phi) = *after_pad.get_or_insert_with(|| split_landing_pad(builder, outer));
            let origin = builder.body[resume].origin();
            let location = builder.body.debug_location(resume);
            builder.erase(resume);
            builder.origin = origin;
            builder.position_at_end(block);
            let branch = builder.branch(rest);
            if builder.clang.has(Difference::LocatedResumeBranches) {
                builder.body.set_debug_location(branch, location);
            }
            builder.add_incoming(phi, exception, block);
        }
        index += 1;
    }
}

/// An exception that passes one of the copy's landing pads goes on to the outer one, so each must stop for both.
fn add_outer_clauses(builder: &mut Builder, blocks: &[BlockId], outer: InstructionId) {
    let body = &mut builder.body;
    let Operation::LandingPad { is_cleanup: outer_is_cleanup, catches: outer } = body[outer].operation else { return };
    for &block in blocks {
        if let Some(first) = body[block].first
            && let Operation::LandingPad { is_cleanup, catches } = body[first].operation
        {
            let catches = [&body[catches], &body[outer]].concat();
            let catches = body.operands.add(catches);
            body[first].operation = Operation::LandingPad { is_cleanup: is_cleanup || outer_is_cleanup, catches };
        }
    }
}

fn may_throw(builder: &Builder, id: InstructionId) -> bool {
    let Operation::Call { call, .. } = builder.body[id].operation else { return false };
    let is_assembly = |callee| matches!(builder.constant(callee), ConstantKind::InlineAssembly(_));
    !builder.call_has(&builder.body[id], Attribute::NoUnwind) && !call.callee.as_constant().is_some_and(is_assembly)
}

/// Returns the two parts of the call's block.
fn invoke_instead(builder: &mut Builder, call: InstructionId, landing_pad: BlockId) -> [BlockId; 2] {
    let name = builder.body.value_name(call.into()).unwrap_or_default().to_owned();
    let next = builder.body[call].next.expect("a call does not end its block");
    let (before, after) = builder.split_block(next, &format!("{name}.noexc"));
    builder.make_invoke(call, after, landing_pad);
    // LLVM names the invoke while the call still has the name.
    builder.take_next_name(call);
    [before, after]
}

/// Only an exception may enter a landing pad, so a `resume` joins just after it. Returns that block, and the phi that
/// holds the exception there.
fn split_landing_pad(builder: &mut Builder, pad: InstructionId) -> (BlockId, Value) {
    let instruction = builder.body[pad];
    let name = instruction.block.and_then(|block| builder.body.block_name(block)).unwrap_or_default();
    let next = instruction.next.expect("a landing pad does not end its block");
    let (before, after) = builder.split_block(next, &format!("{name}.body"));
    builder.origin = instruction.origin();
    builder.position_at_end(before);
    let branch = builder.branch(after);
    builder.body.set_debug_location(branch, builder.body.debug_location(next));
    builder.position_before(next);
    let phi = builder.phi(instruction.ty, &[], "eh.lpad-body");
    builder.replace_uses(pad, phi);
    builder.add_incoming(phi, pad.into(), before);
    (after, phi)
}
