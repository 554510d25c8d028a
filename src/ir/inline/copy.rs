//! Copies a callee's body into its caller, leaving out the blocks that its constants make unreachable.

use super::simplify;
use crate::ir::{BlockId, Body, Builder, InstructionId, List, OperandBundle, Operation, Value, ValueKind};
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
    let mut pending: Vec<BlockId> = source.first_block.into_iter().collect();
    while let Some(block) = pending.pop() {
        if copier.blocks.get(block).is_none() {
            copier.copy_block(block);
            if let Some(terminator) = source.terminator(block) {
                pending.extend(copier.live_successors(terminator));
            }
        }
    }
    let mut blocks = Vec::new();
    for block in source.blocks() {
        if let Some(&copy) = copier.blocks.get(block) {
            copier.finish_block(block, copy);
            blocks.push(copy);
        }
    }
    copier.fill_phis();
    CopiedBody { blocks, instructions: copier.copies }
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
                Operation::CallBranch { .. } | Operation::Invoke { .. } => self.copy_instruction(id),
                operation if operation.is_terminator() => {}
                _ => self.copy_instruction(id),
            }
        }
    }

    fn copy_instruction(&mut self, id: InstructionId) {
        let operation = self.copy_operation(self.source[id].operation);
        let ty = self.source[id].ty;
        // A caller that uses the floating-point environment can have no plain operations.
        if self.builder.float_environment.is_some()
            && let Some(call) =
                self.builder.constrain(operation, ty, &constrained_name(self.source.value_name(id.into())))
            && let Some(copy) = call.as_instruction()
        {
            self.record(id, copy);
            self.values.insert(id, call);
            return;
        }
        if let Some(folded) = simplify::fold(self.builder, operation, ty) {
            self.values.insert(id, folded.into());
            return;
        }
        let copy = self.builder.insert(operation, ty, &inlined_name(self.source.value_name(id.into())));
        self.record(id, copy);
        self.values.insert(id, copy.into());
    }

    /// The same operation on the caller's values. Its edges and destinations are left empty.
    fn copy_operation(&mut self, mut operation: Operation) -> Operation {
        operation.visit_direct_operands(|operand| *operand = self.value(*operand));
        match &mut operation {
            Operation::DebugRecord { address: Some(address), .. } => *address = self.value(*address),
            Operation::GetElementPtr { indices, .. } => *indices = self.copy_list(*indices),
            Operation::LandingPad { catches, .. } => *catches = self.copy_list(*catches),
            Operation::Phi { incoming } => *incoming = self.builder.body.edges.push(Vec::new()),
            Operation::Call { call, bundle, .. } => {
                call.arguments = self.copy_list(call.arguments);
                call.attributes = self.builder.with_strictness(call.attributes);
                if let Some(bundle) = bundle {
                    let OperandBundle { tag, operands } = self.source[*bundle];
                    let operands = self.copy_list(operands);
                    *bundle = self.builder.body.bundles.push(OperandBundle { tag, operands });
                }
            }
            Operation::CallBranch { call, destinations } | Operation::Invoke { call, destinations, .. } => {
                call.arguments = self.copy_list(call.arguments);
                *destinations = self.builder.body.destinations.push(Vec::new());
            }
            _ => {}
        }
        operation
    }

    fn copy_list(&mut self, list: List<Value>) -> List<Value> {
        let values: Vec<Value> = self.source[list].iter().map(|&operand| self.value(operand)).collect();
        self.builder.body.operands.add(values)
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
            (Operation::CallBranch { .. } | Operation::Invoke { .. }, _) => {
                if let Some(call) = self.builder.body[copy].last {
                    self.builder.set_destinations(call, &targets);
                }
                return;
            }
            (Operation::Return { value }, _) => self.builder.ret(value.map(|value| self.value(value))),
            (Operation::Resume { exception }, _) => self.builder.resume(self.value(exception)),
            (Operation::ConditionalBranch { condition, .. }, &[if_true, if_false]) => {
                self.builder.conditional_branch(self.value(condition), if_true, if_false)
            }
            (Operation::Switch { condition, cases, .. }, &[default, ..]) if !self.is_known(condition) => {
                let switch = self.builder.switch(self.value(condition), default);
                for (case, &target) in self.source[cases].iter().zip(&targets[1..]) {
                    let value = case.value.as_constant().expect("a case is a constant");
                    self.builder.add_case(switch, value, target);
                }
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
            let Some(here) = self.builder.body[copy].block else { continue };
            for edge in &self.source[incoming] {
                if let Some(&from) = self.blocks.get(edge.block)
                    && self.builder.body.predecessors(here).any(|predecessor| predecessor == from)
                {
                    self.builder.add_incoming(copy.into(), self.value(edge.value), from);
                }
            }
        }
    }

    fn is_known(&self, condition: Value) -> bool {
        self.builder.as_unsigned(self.value(condition)).is_some()
    }

    /// Only one, if the terminator's condition has become a constant.
    fn live_successors(&self, terminator: InstructionId) -> Vec<BlockId> {
        match self.source[terminator].operation {
            Operation::ConditionalBranch { condition, if_true, if_false } if self.is_known(condition) => {
                vec![if self.builder.is_zero(self.value(condition)) { if_false } else { if_true }]
            }
            Operation::Switch { condition, default, cases } if self.is_known(condition) => {
                let case = self.source[cases].iter().find(|case| case.value == self.value(condition));
                vec![case.map_or(default, |case| case.block)]
            }
            _ => self.source.successors(terminator).to_vec(),
        }
    }

    /// Gives a copy all that its original has besides the operation.
    fn record(&mut self, id: InstructionId, copy: InstructionId) {
        let original = &self.source[id];
        let new = &mut self.builder.body[copy];
        new.span = original.span;
        new.reason = original.reason;
        new.subject = original.subject;
        new.fast_math = original.fast_math;
        for &(kind, node) in self.source.attachments(id) {
            self.builder.body.attach(copy, kind, node);
        }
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

fn constrained_name(name: Option<&str>) -> String {
    if name.is_some() { inlined_name(name) } else { ".strict".to_owned() }
}

fn inlined_name(name: Option<&str>) -> String {
    name.map(|name| format!("{name}.i")).unwrap_or_default()
}
