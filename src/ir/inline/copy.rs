//! Copies a callee's body into its caller, leaving out the blocks that its constants make unreachable.

use super::simplify;
use crate::ir::{BlockId, Body, Builder, InstructionId, OperandBundle, Operation, Value, ValueKind};
use crate::support::table::SideTable;

/// A body in its new place, whose blocks are at the end of the caller.
pub(super) struct CopiedBody {
    /// In order. The first stands for the entry block.
    pub blocks: Vec<BlockId>,
    /// Each instruction of the callee with its copy, in the order of their making.
    pub instructions: Vec<(InstructionId, InstructionId)>,
}

pub(super) fn copy_body(builder: &mut Builder, source: &Body, arguments: &[Value]) -> CopiedBody {
    let mut copier = Copier {
        builder,
        source,
        arguments,
        values: SideTable::default(),
        blocks: SideTable::default(),
        copies: Vec::new(),
    };
    let mut pending = Vec::from_iter(source.first_block);
    while let Some(block) = pending.pop() {
        if copier.blocks.get(block).is_none() {
            copier.copy_block(block);
            pending.extend(source.terminator(block).map(|last| copier.live_successors(last)).unwrap_or_default());
        }
    }
    let reached: Vec<_> = source.blocks().filter_map(|block| Some((block, *copier.blocks.get(block)?))).collect();
    reached.iter().for_each(|&(block, copy)| copier.finish_block(block, copy));
    copier.fill_phis();
    CopiedBody { blocks: reached.into_iter().map(|(_, copy)| copy).collect(), instructions: copier.copies }
}

struct Copier<'a> {
    builder: &'a mut Builder,
    source: &'a Body,
    arguments: &'a [Value],
    values: SideTable<InstructionId, Value>,
    blocks: SideTable<BlockId, BlockId>,
    copies: Vec<(InstructionId, InstructionId)>,
}

impl Copier<'_> {
    /// Copies all but the terminator, whose destinations may have no copies yet.
    fn copy_block(&mut self, block: BlockId) {
        let copy = self.builder.new_block(&inlined_name(self.source.block_name(block)));
        self.builder.append_block(copy);
        self.builder.position_at_end(copy);
        self.blocks.insert(block, copy);
        let source = self.source;
        for id in source.instructions(block) {
            match source[id].operation {
                Operation::CallBranch { .. } => self.copy_instruction(id),
                operation if operation.is_terminator() => {}
                _ => self.copy_instruction(id),
            }
        }
    }

    fn copy_instruction(&mut self, id: InstructionId) {
        let mut operation = self.source[id].operation;
        let others = operation.visit_direct_operands(|operand| *operand = self.value(*operand));
        if let Operation::DebugRecord { address: Some(address), .. } = &mut operation {
            *address = self.value(*address);
        }
        let others: Vec<Value> = self.source[others].iter().map(|&operand| self.value(operand)).collect();
        if let Operation::Call { bundle: Some(bundle), .. } = &mut operation {
            let OperandBundle { tag, operands } = self.source[*bundle];
            let operands: Vec<Value> = self.source[operands].iter().map(|&operand| self.value(operand)).collect();
            let operands = self.builder.body.operands.add(operands);
            *bundle = self.builder.body.bundles.push(OperandBundle { tag, operands });
        }
        let body = &mut self.builder.body;
        match &mut operation {
            Operation::GetElementPtr { indices: list, .. } => *list = body.operands.add(others),
            Operation::Call { call, .. } => call.arguments = body.operands.add(others),
            Operation::Phi { incoming } => *incoming = body.edges.push(Vec::new()),
            Operation::CallBranch { call, destinations } => {
                (call.arguments, *destinations) = (body.operands.add(others), body.destinations.push(Vec::new()));
            }
            _ => {}
        }
        let value = simplify::fold(self.builder, operation, self.source[id].ty).map_or_else(
            || {
                let copy = self.builder.insert(
                    operation,
                    self.source[id].ty,
                    &inlined_name(self.source.value_name(id.into())),
                );
                self.record(id, copy);
                copy.into()
            },
            Value::from,
        );
        self.values.insert(id, value);
    }

    /// Moves the copy to its place in the callee's order, and ends it.
    fn finish_block(&mut self, block: BlockId, copy: BlockId) {
        self.builder.body.unlink_block(copy);
        self.builder.body.link_block(copy, self.builder.body.last_block);
        self.builder.position_at_end(copy);
        let Some(id) = self.source.terminator(block) else { return };
        let targets: Vec<BlockId> =
            self.live_successors(id).iter().filter_map(|&block| self.blocks.get(block).copied()).collect();
        let terminator = match (self.source[id].operation, &targets[..]) {
            (Operation::CallBranch { .. }, _) => {
                let asm_goto = self.builder.body[copy].last;
                return asm_goto.into_iter().for_each(|asm_goto| self.builder.set_destinations(asm_goto, &targets));
            }
            (Operation::Return { value }, _) => self.builder.ret(value.map(|value| self.value(value))),
            (Operation::ConditionalBranch { condition, .. }, &[if_true, if_false]) => {
                self.builder.conditional_branch(self.value(condition), if_true, if_false)
            }
            (Operation::Switch { condition, cases, .. }, &[default, ..]) if !self.is_known(condition) => {
                let switch = self.builder.switch(self.value(condition), default);
                let values = self.source[cases].iter().filter_map(|case| case.value.as_constant());
                values.zip(&targets[1..]).for_each(|(value, &target)| self.builder.add_case(switch, value, target));
                switch
            }
            (Operation::Branch { .. }, &[target]) => self.builder.branch(target),
            (_, &[target]) => {
                // LLVM makes this jump anew, and gives it neither the location nor the metadata of the branch.
                self.builder.origin = self.source[id].origin();
                let jump = self.builder.branch(target);
                return self.copies.push((id, jump));
            }
            _ => self.builder.unreachable(),
        };
        self.record(id, terminator);
    }

    fn fill_phis(&mut self) {
        for &(id, copy) in &self.copies {
            let Operation::Phi { incoming } = self.source[id].operation else { continue };
            for edge in &self.source[incoming] {
                let body = &self.builder.body;
                let leads_here = |from: &&BlockId| {
                    body[copy].block.is_some_and(|here| body.predecessors(here).any(|block| block == **from))
                };
                if let Some(&from) = self.blocks.get(edge.block).filter(leads_here) {
                    self.builder.add_incoming(copy.into(), self.value(edge.value), from);
                }
            }
        }
    }

    fn is_known(&self, condition: Value) -> bool {
        self.builder.as_unsigned(self.value(condition)).is_some()
    }

    fn live_successors(&self, terminator: InstructionId) -> Vec<BlockId> {
        let known = |condition| self.builder.as_unsigned(self.value(condition));
        let chosen = match self.source[terminator].operation {
            Operation::ConditionalBranch { condition, if_true, if_false } => {
                known(condition).map(|value| if value == 0 { if_false } else { if_true })
            }
            Operation::Switch { condition, default, cases } => known(condition).map(|value| {
                let case = self.source[cases].iter().find(|case| self.builder.as_unsigned(case.value) == Some(value));
                case.map_or(default, |case| case.block)
            }),
            _ => None,
        };
        chosen.map_or_else(|| self.source.successors(terminator).to_vec(), |only| vec![only])
    }

    /// Gives a copy all that its original has besides the operation.
    fn record(&mut self, id: InstructionId, copy: InstructionId) {
        let (original, new) = (&self.source[id], &mut self.builder.body[copy]);
        (new.span, new.reason, new.subject, new.fast_math) =
            (original.span, original.reason, original.subject, original.fast_math);
        self.source.attachments(id).iter().for_each(|&(kind, node)| self.builder.body.attach(copy, kind, node));
        self.builder.body.set_debug_location(copy, self.source.debug_location(id));
        self.copies.push((id, copy));
    }

    /// An operand's definition dominates it, and so has been copied before it.
    fn value(&self, value: Value) -> Value {
        match value.kind() {
            ValueKind::Instruction(id) => self.values.get(id).copied().unwrap_or(value),
            ValueKind::Argument(index) => self.arguments[index],
            ValueKind::Constant(_) => value,
        }
    }
}

fn inlined_name(name: Option<&str>) -> String {
    name.map(|name| format!("{name}.i")).unwrap_or_default()
}
