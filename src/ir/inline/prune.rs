//! Tidies the control flow of a copied body once its instructions are simplified, in LLVM's three steps: branches that
//! have nothing left to decide become jumps, the blocks that nothing then reaches go, and straight runs are merged.

use rustc_hash::FxHashSet;

use super::copy::CopiedBody;
use crate::ir::{AttachmentKind, BlockId, Builder, Edge, EdgesId, InstructionId, IntegerPredicate, Operation, Value};

pub(super) fn prune(builder: &mut Builder, copied: &mut CopiedBody) {
    for index in 0..copied.instructions.len() {
        let (original, copy) = copied.instructions[index];
        let added = fold_terminator(builder, copy);
        copied.instructions.extend(added.into_iter().map(|new| (original, new)));
    }
    erase_unreachable(builder, &copied.blocks);
    for &block in &copied.blocks {
        while let Some(last) = builder.body.terminator(block)
            && let Operation::Branch { target } = builder.body[last].operation
            && target != block
            && builder.body[target].users().len() == 1
        {
            builder.merge_blocks(block, target);
        }
    }
    copied.blocks.retain(|&block| builder.body[block].is_placed());
}

/// Returns the instructions that take the place of `id`, if it is a terminator that has a simpler form.
fn fold_terminator(builder: &mut Builder, id: InstructionId) -> Vec<InstructionId> {
    match builder.body[id].operation {
        Operation::ConditionalBranch { condition, if_true, if_false } => {
            let target = match builder.as_unsigned(condition) {
                Some(0) => if_false,
                None if if_true != if_false => return Vec::new(),
                _ => if_true,
            };
            let jump = replace_with_jump(builder, id, target);
            if let Some(properties) = builder.body.attachment(id, AttachmentKind::Loop) {
                builder.body.attach(jump, AttachmentKind::Loop, properties);
            }
            vec![jump]
        }
        Operation::Switch { condition, default, cases } => fold_switch(builder, id, condition, default, cases),
        _ => Vec::new(),
    }
}

fn fold_switch(
    builder: &mut Builder,
    switch: InstructionId,
    condition: Value,
    default: BlockId,
    cases: EdgesId,
) -> Vec<InstructionId> {
    let mut index = 0;
    while let Some(&Edge { value, block }) = builder.body[cases].get(index) {
        if value == condition {
            return vec![replace_with_jump(builder, switch, block)];
        }
        if block == default {
            remove_incoming(builder, default, switch);
            builder.remove_case(switch, index);
        } else {
            index += 1;
        }
    }

    let remaining = builder.body[cases].to_vec();
    let Some(&first) = remaining.first() else { return vec![replace_with_jump(builder, switch, default)] };
    if starts_with_unreachable(builder, default) && remaining.iter().all(|case| case.block == first.block) {
        return vec![replace_with_jump(builder, switch, first.block)];
    }
    if builder.as_unsigned(condition).is_some() {
        return vec![replace_with_jump(builder, switch, default)];
    }
    if remaining.len() > 1 {
        return Vec::new();
    }
    erase_and_take_place(builder, switch);
    let is_case = builder.integer_compare(IntegerPredicate::Eq, condition, first.value, "cond");
    let branch = builder.conditional_branch(is_case, first.block, default);
    builder.debug_location = None;
    is_case.as_instruction().into_iter().chain([branch]).collect()
}

fn starts_with_unreachable(builder: &Builder, block: BlockId) -> bool {
    let mut operations = builder.body.instructions(block).map(|id| builder.body[id].operation);
    let first = operations.find(|it| !matches!(it, Operation::Phi { .. } | Operation::DebugRecord { .. }));
    matches!(first, Some(Operation::Unreachable))
}

fn replace_with_jump(builder: &mut Builder, terminator: InstructionId, target: BlockId) -> InstructionId {
    let mut dropped = builder.body.successors(terminator);
    if let Some(kept) = dropped.iter().position(|&successor| successor == target) {
        dropped.remove(kept);
    }
    for successor in dropped {
        remove_incoming(builder, successor, terminator);
    }
    erase_and_take_place(builder, terminator);
    let jump = builder.branch(target);
    builder.debug_location = None;
    jump
}

/// Erases a terminator, and has the next instructions stand where it stood, in the block and in the source.
fn erase_and_take_place(builder: &mut Builder, terminator: InstructionId) {
    builder.origin = builder.body[terminator].origin();
    builder.debug_location = builder.body.debug_location(terminator);
    builder.position_before(terminator);
    builder.erase(terminator);
}

/// Tells the phis of `block` that one edge from `terminator` is going. A phi that then has one value gives way to it.
fn remove_incoming(builder: &mut Builder, block: BlockId, terminator: InstructionId) {
    let Some(predecessor) = builder.body[terminator].block() else { return };
    let phis: Vec<(InstructionId, EdgesId)> = builder.body.phis(block).collect();
    for (phi, incoming) in phis {
        builder.remove_incoming(phi, predecessor);
        let mut values = builder.body[incoming].iter().map(|edge| edge.value).filter(|&value| value != phi.into());
        let replacement = match values.next() {
            Some(first) if values.all(|value| value == first) => first,
            Some(_) => continue,
            None => builder.module.poison(builder.body[phi].ty).into(),
        };
        builder.replace_uses(phi, replacement);
        builder.erase(phi);
    }
}

fn erase_unreachable(builder: &mut Builder, blocks: &[BlockId]) {
    let mut reached = FxHashSet::default();
    let mut pending = vec![blocks[0]];
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(builder.body.block_successors(block));
        }
    }
    for &block in blocks {
        if reached.contains(&block) {
            continue;
        }
        if let Some(terminator) = builder.body.terminator(block) {
            for successor in builder.body.successors(terminator) {
                remove_incoming(builder, successor, terminator);
            }
        }
        builder.erase_block(block);
    }
}
