//! Puts a copy of a callee's body in the place of one call.

use super::{alias_scopes, copy, locations, prune, simplify, unwinding};
use crate::ir::{
    Align, Attribute, BlockId, Body, Builder, Call, GlobalId, InstructionId, Intrinsic, Operation, Position, Type,
    TypeAttribute, Value,
};
use crate::version::Difference;

/// A `byval` argument, of which the callee gets its own copy.
struct ByValue {
    original: Value,
    copy: Value,
    size: u64,
    /// Of the copy, and of the original.
    aligns: [Align; 2],
}

/// Returns the instructions that were added to the function being built.
pub(super) fn inline_call(
    builder: &mut Builder,
    site: InstructionId,
    callee: GlobalId,
    source: &Body,
) -> Vec<InstructionId> {
    let instruction = builder.body[site];
    let Some(&call) = instruction.operation.as_call() else { return Vec::new() };
    builder.origin = instruction.origin();
    let cannot_unwind = builder.call_has(&instruction, Attribute::NoUnwind);
    let invoked = builder.undo_invoke(site);
    if let Some(routine) = builder[callee].as_function().and_then(|function| function.personality) {
        builder.set_personality(routine);
    }
    let (arguments, by_value) = pass_arguments(builder, &call, callee);
    let mut copied = copy::copy_body(builder, source, &arguments);
    // To match LLVM, only what is copied is constrained, and not the calls that inlining itself adds.
    builder.float_environment = None;
    simplify::simplify_blocks(builder, &copied.blocks);
    prune::prune(builder, &mut copied);
    builder.origin = instruction.origin();
    let first = copied.blocks[0];
    let mut added = Vec::new();
    for ByValue { original, copy, size, aligns } in by_value {
        position_at_start(builder, first);
        let size = builder.integer(Type::I64, size.into()).into();
        let copy = builder.copy_memory(Intrinsic::Memcpy, (copy, aligns[0]), (original, aligns[1]), size, false);
        added.extend(copy.as_instruction());
    }
    copied.instructions.retain(|&(_, copy)| builder.body[copy].block.is_some());
    alias_scopes::add_scopes(builder, site, callee, source, &copied.instructions);
    let copies: Vec<InstructionId> = copied.instructions.into_iter().map(|(_, copy)| copy).collect();
    locations::mark_inlined(builder, site, callee, &copies, &added);
    if cannot_unwind {
        for &copy in &copies {
            mark_nounwind(builder, copy);
        }
    }
    let exit = copies.iter().copied().find(|&copy| matches!(builder.body[copy].operation, Operation::Return { .. }));
    if hoist_allocas(builder, first, &copies) {
        restore_stack(builder, first, exit);
    }
    if let Some((branch, landing_pad)) = invoked {
        unwinding::redirect(builder, &mut copied.blocks, landing_pad);
        builder.body.set_debug_location(branch, exit.and_then(|exit| builder.body.debug_location(exit)));
    }
    connect(builder, site, callee, &copied.blocks, exit);
    copies
}

fn pass_arguments(builder: &mut Builder, call: &Call, callee: GlobalId) -> (Vec<Value>, Vec<ByValue>) {
    let mut arguments = builder.body[call.arguments].to_vec();
    let attributes = builder.attributes[builder.function_attributes(callee)].clone();
    let mut by_value = Vec::new();
    for (index, argument) in arguments.iter_mut().enumerate() {
        let set = &builder.attributes[attributes.parameter(index)];
        if let (Some((TypeAttribute::ByValue, ty)), Some(align)) = (set.pointee, set.align) {
            let global_name = builder.as_global(*argument).map(|global| builder[global].name());
            let name = builder.body.value_name(*argument).or(global_name).unwrap_or_default().to_owned();
            position_at_entry(builder);
            let own_align = align.max(builder.types.preferred_align(ty));
            let copy = builder.alloca(ty, None, own_align, &name);
            let aligns =
                if builder.clang.has(Difference::AlignedByValueCopies) { [own_align, align] } else { [Align::ONE; 2] };
            by_value.push(ByValue { original: *argument, copy, size: builder.types.store_size(ty), aligns });
            *argument = copy;
        }
    }
    (arguments, by_value)
}

/// LLVM passes the `nounwind` of the inlined call on to each call in the copy.
fn mark_nounwind(builder: &mut Builder, id: InstructionId) {
    if let Operation::Call { call, .. } = builder.body[id].operation
        && !builder.call_has(&builder.body[id], Attribute::NoUnwind)
    {
        let attributes = builder.attributes.change_function(call.attributes, |set| set.add(Attribute::NoUnwind));
        builder.set_call_attributes(id.into(), attributes);
    }
}

/// Moves the fixed-size allocas of the block `first` to the caller's entry. Returns whether there are others.
fn hoist_allocas(builder: &mut Builder, first: BlockId, copies: &[InstructionId]) -> bool {
    let mut has_dynamic = false;
    position_at_entry(builder);
    for &id in copies {
        let instruction = builder.body[id];
        let Operation::Alloca { count, .. } = instruction.operation else { continue };
        if instruction.block == Some(first) && instruction.use_count == 0 {
            builder.erase(id);
        } else if instruction.block == Some(first) && count.is_none_or(|count| count.as_constant().is_some()) {
            builder.move_here(id);
        } else {
            has_dynamic = true;
        }
    }
    has_dynamic
}

/// Frees what the callee allocates on the stack, as its return would have.
fn restore_stack(builder: &mut Builder, first: BlockId, exit: Option<InstructionId>) {
    position_at_start(builder, first);
    let saved = builder.call_intrinsic(Intrinsic::StackSave, Type::PTR, &[], "savedstack");
    if let Some(exit) = exit {
        builder.position_before(exit);
        builder.debug_location = builder.body.debug_location(exit);
        builder.call_intrinsic(Intrinsic::StackRestore, Type::VOID, &[saved], "");
        builder.debug_location = None;
    }
}

/// Leads from before the call into `blocks`, and from their `ret` to what followed the call.
fn connect(
    builder: &mut Builder,
    site: InstructionId,
    callee: GlobalId,
    blocks: &[BlockId],
    exit: Option<InstructionId>,
) {
    let exit_block = exit.and_then(|exit| builder.body[exit].block);
    let result = match exit.map(|exit| builder.body[exit].operation) {
        Some(Operation::Return { value: Some(value) }) => value,
        _ => builder.module.poison(builder.body[site].ty).into(),
    };
    builder.replace_uses(site, result);
    if let Some(exit) = exit {
        builder.erase(exit);
    }
    if let (&[only], Some(_)) = (blocks, exit) {
        builder.position_before(site);
        builder.move_all_here(only);
        builder.erase_block(only);
        return builder.erase(site);
    }
    let (before, after) = builder.split_block(site, &format!("{}.exit", builder[callee].name()));
    builder.position_at_end(before);
    builder.branch(blocks[0]);
    for &block in blocks {
        builder.body.unlink_block(block);
        builder.body.link_block(block, builder.body[after].previous);
    }
    if let Some(exit_block) = exit_block {
        builder.replace_block_uses(exit_block, after);
        builder.position_before(site);
        builder.move_all_here(exit_block);
        builder.erase_block(exit_block);
    }
    builder.erase(site);
    builder.merge_blocks(before, blocks[0]);
}

fn position_at_entry(builder: &mut Builder) {
    if let Some(entry) = builder.body.first_block {
        position_at_start(builder, entry);
    }
}

fn position_at_start(builder: &mut Builder, block: BlockId) {
    builder.position = Some(Position { block, before: builder.body[block].first });
}
