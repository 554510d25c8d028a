//! The body of a function: a list of basic blocks, each a list of instructions.
//!
//! Rows are never removed from the tables. Erasing an instruction or a block only unlinks it, so ids stay valid.

use std::iter::successors;
use std::mem;
use std::ops::IndexMut;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::names::{Name, UniqueNames};
use super::{AttachmentKind, Instruction, Module, NodeId, OperandBundle, Operation, Type, Value, ValueKind};
use crate::support::table::{List, Pool, SideTable, Table, define_id, index_by_ids};

define_id! {
    /// An instruction of a [`Body`].
    pub struct InstructionId;
}
define_id! {
    /// A basic block of a [`Body`]: a run of instructions that is entered at its start and left by its terminator.
    pub struct BlockId;
}
define_id! {
    /// A list of [`Edge`]s in a [`Body`].
    pub struct EdgesId;
}
define_id! {
    /// A list of blocks in a [`Body`].
    pub struct DestinationsId;
}
define_id! {
    /// An [`OperandBundle`] in a [`Body`].
    pub struct BundleId;
}

/// The blocks and instructions of a function. Index it with an [`InstructionId`], or any list that an [`Operation`]
/// holds.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub(super) parameter_types: Box<[Type]>,
    pub(super) instructions: Table<InstructionId, Instruction>,
    pub(super) blocks: Table<BlockId, BasicBlock>,
    pub(super) first_block: Option<BlockId>,
    pub(super) last_block: Option<BlockId>,
    pub(super) operands: Pool<Value>,
    pub(super) edges: Table<EdgesId, Vec<Edge>>,
    pub(super) destinations: Table<DestinationsId, Vec<BlockId>>,
    pub(super) bundles: Table<BundleId, OperandBundle>,
    /// The names in use, or nothing if names are discarded.
    pub(super) names: Option<Box<UniqueNames<()>>>,
    pub(super) argument_names: Vec<Option<Name>>,
    pub(super) instruction_names: SideTable<InstructionId, Name>,
    pub(super) block_names: SideTable<BlockId, Name>,
    pub(super) debug_locations: SideTable<InstructionId, NodeId>,
    attachments: FxHashMap<InstructionId, SmallVec<[(AttachmentKind, NodeId); 2]>>,
}

/// A basic block. [`Body::instructions`] and [`Body::predecessors`] read it, by its [`BlockId`].
#[derive(Clone, Debug, Default)]
pub struct BasicBlock {
    pub(super) first: Option<InstructionId>,
    pub(super) last: Option<InstructionId>,
    pub(super) previous: Option<BlockId>,
    pub(super) next: Option<BlockId>,
    pub(super) users: SmallVec<[InstructionId; 4]>,
    pub(super) is_placed: bool,
    pub(super) is_address_taken: bool,
}

/// An incoming value of a `phi`, or a case of a `switch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// What the `phi` gives, or the constant that the `switch` looks for.
    pub value: Value,
    /// Where control comes from, or where it goes.
    pub block: BlockId,
}

impl BasicBlock {
    pub(crate) fn first(&self) -> Option<InstructionId> {
        self.first
    }

    pub(crate) fn last(&self) -> Option<InstructionId> {
        self.last
    }

    /// Whether the block is part of the function yet.
    pub(crate) fn is_placed(&self) -> bool {
        self.is_placed
    }

    /// The terminators that lead here, once for each edge, oldest first.
    pub(crate) fn users(&self) -> &[InstructionId] {
        &self.users
    }

    pub(crate) fn is_unused(&self) -> bool {
        self.users.is_empty() && !self.is_address_taken
    }
}

impl Body {
    /// The type of each [argument](Value::argument).
    pub fn parameter_types(&self) -> &[Type] {
        &self.parameter_types
    }

    /// The blocks in the order of the text, starting with the entry block.
    pub fn blocks(&self) -> impl Iterator<Item = BlockId> {
        successors(self.first_block, |&block| self[block].next)
    }

    /// The instructions of one block, in order.
    pub fn instructions(&self, block: BlockId) -> impl Iterator<Item = InstructionId> {
        successors(self[block].first, |&instruction| self[instruction].next)
    }

    /// The instructions of all blocks, in the order of the text.
    pub fn all_instructions(&self) -> impl Iterator<Item = InstructionId> {
        self.blocks().flat_map(|block| self.instructions(block))
    }

    /// The instruction that follows in this block, or else the first of the next block that has one.
    pub(super) fn next_in_text(&self, instruction: InstructionId) -> Option<InstructionId> {
        if let Some(next) = self[instruction].next {
            return Some(next);
        }
        let next_block = self[self[instruction].block?].next;
        successors(next_block, |&block| self[block].next).find_map(|block| self[block].first)
    }

    /// The phis at the start of a block, each with its incoming values.
    pub(super) fn phis(&self, block: BlockId) -> impl Iterator<Item = (InstructionId, EdgesId)> {
        self.instructions(block).map_while(|id| match self[id].operation {
            Operation::Phi { incoming } => Some((id, incoming)),
            _ => None,
        })
    }

    /// Whether the block holds nothing but debug records.
    pub(crate) fn is_blank(&self, block: BlockId) -> bool {
        self.instructions(block).all(|id| matches!(self[id].operation, Operation::DebugRecord { .. }))
    }

    /// The instruction that ends the block. Only a block that is still being built has none.
    pub fn terminator(&self, block: BlockId) -> Option<InstructionId> {
        self[block].last.filter(|&last| self[last].operation.is_terminator())
    }

    /// The blocks that can branch here, once for each edge, in the order of the text's `; preds` comment.
    pub fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self[block].users.iter().rev().filter_map(|&user| self[user].block)
    }

    /// The blocks that a block can branch to, once for each edge.
    pub fn block_successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + use<> {
        self.terminator(block).map(|last| self.successors(last)).unwrap_or_default().into_iter()
    }

    /// The blocks that an instruction can branch to, once for each edge.
    pub(crate) fn successors(&self, instruction: InstructionId) -> SmallVec<[BlockId; 4]> {
        match self[instruction].operation {
            Operation::Branch { target } => SmallVec::from_slice(&[target]),
            Operation::ConditionalBranch { if_true, if_false, .. } => SmallVec::from_slice(&[if_true, if_false]),
            Operation::Switch { default, cases, .. } => {
                [default].into_iter().chain(self[cases].iter().map(|case| case.block)).collect()
            }
            Operation::IndirectBranch { destinations, .. }
            | Operation::CallBranch { destinations, .. }
            | Operation::Invoke { destinations, .. } => SmallVec::from_slice(&self[destinations]),
            _ => SmallVec::new(),
        }
    }

    /// The values that an instruction uses. A callee comes before the arguments, and blocks are not among them.
    pub fn operands(&self, instruction: InstructionId) -> impl Iterator<Item = Value> + use<> {
        let mut operands = SmallVec::<[Value; 4]>::new();
        self.for_each_operand(instruction, |operand| operands.push(operand));
        operands.into_iter()
    }

    /// The instructions that have `value` as an operand, each once, in the order of the text. This searches the body.
    pub fn users(&self, value: Value) -> impl Iterator<Item = InstructionId> {
        self.all_instructions().filter(move |&id| self.operands(id).any(|operand| operand == value))
    }

    #[inline(always)]
    pub(crate) fn for_each_operand(&self, instruction: InstructionId, mut visit: impl FnMut(Value)) {
        let mut operation = self[instruction].operation;
        let others = operation.visit_direct_operands(|operand| visit(*operand));
        for &operand in &self[others] {
            visit(operand);
        }
        if let Operation::Phi { incoming } = operation {
            for edge in &self[incoming] {
                visit(edge.value);
            }
        } else if let Operation::Call { bundle: Some(bundle), .. } = operation {
            for &operand in &self[self[bundle].operands] {
                visit(operand);
            }
        }
    }

    /// Replaces each operand with what `replace` returns for it.
    pub(crate) fn map_operands(&mut self, instruction: InstructionId, mut replace: impl FnMut(Value) -> Value) {
        self.count_uses(instruction, -1);
        let mut operation = self[instruction].operation;
        let others = operation.visit_direct_operands(|operand| *operand = replace(*operand));
        for operand in &mut self.operands[others] {
            *operand = replace(*operand);
        }
        if let Operation::Phi { incoming } = operation {
            for edge in &mut self.edges[incoming] {
                edge.value = replace(edge.value);
            }
        } else if let Operation::Call { bundle: Some(bundle), .. } = operation {
            for operand in &mut self.operands[self.bundles[bundle].operands] {
                *operand = replace(*operand);
            }
        }
        self[instruction].operation = operation;
        self.count_uses(instruction, 1);
    }

    pub(super) fn replace_operand(&mut self, instruction: InstructionId, old: Value, new: Value) {
        self.map_operands(instruction, |operand| if operand == old { new } else { operand });
    }

    /// The type of an argument, a result or a constant.
    #[inline]
    pub fn type_of(&self, module: &Module, value: Value) -> Type {
        match value.kind() {
            ValueKind::Instruction(instruction) => self[instruction].ty,
            ValueKind::Argument(index) => self.parameter_types[index],
            ValueKind::Constant(constant) => module.constant_type(constant),
        }
    }

    /// The name of an argument or of an instruction's result. One without a name is numbered in the text.
    #[inline]
    pub fn value_name(&self, value: Value) -> Option<&str> {
        match value.kind() {
            ValueKind::Instruction(instruction) => self.instruction_names.get(instruction).map(|name| &**name),
            ValueKind::Argument(index) => self.argument_names.get(index)?.as_deref(),
            ValueKind::Constant(_) => None,
        }
    }

    /// The block's label. One without a name is numbered in the text.
    pub fn block_name(&self, block: BlockId) -> Option<&str> {
        self.block_names.get(block).map(|name| &**name)
    }

    pub(crate) fn debug_location(&self, instruction: InstructionId) -> Option<NodeId> {
        self.debug_locations.get(instruction).copied()
    }

    pub(crate) fn set_debug_location(&mut self, instruction: InstructionId, location: Option<NodeId>) {
        if location.is_some() || self.debug_location(instruction).is_some() {
            *self.debug_locations.slot(instruction) = location;
        }
    }

    /// The instruction's metadata, apart from its debug location.
    #[inline]
    pub(crate) fn attachments(&self, instruction: InstructionId) -> &[(AttachmentKind, NodeId)] {
        if self[instruction].has_attachments { &self.attachments[&instruction] } else { &[] }
    }

    pub(crate) fn attachment(&self, instruction: InstructionId, wanted: AttachmentKind) -> Option<NodeId> {
        self.attachments(instruction).iter().find(|&&(kind, _)| kind == wanted).map(|&(_, node)| node)
    }

    pub(crate) fn attach(&mut self, instruction: InstructionId, kind: AttachmentKind, node: NodeId) {
        self[instruction].has_attachments = true;
        let attachments = self.attachments.entry(instruction).or_default();
        match attachments.binary_search_by_key(&kind, |&(kind, _)| kind) {
            Ok(index) => attachments[index].1 = node,
            Err(index) => attachments.insert(index, (kind, node)),
        }
    }

    /// How many instructions were made for the body, erased ones included.
    pub(crate) fn size(&self) -> usize {
        self.instructions.len()
    }

    pub(crate) fn has_block_addresses(&self) -> bool {
        self.blocks.rows().iter().any(|block| block.is_address_taken)
    }

    /// Empties the body, but keeps its large tables, which have grown, for the next.
    pub(super) fn clear(&mut self) {
        let Body { mut instructions, mut blocks, mut operands, mut debug_locations, .. } = mem::take(self);
        instructions.clear();
        blocks.clear();
        operands.clear();
        debug_locations.clear();
        *self = Body { instructions, blocks, operands, debug_locations, ..Body::default() };
    }

    /// Like [`Body::clear`], and returns what the body held, with no spare room.
    pub(crate) fn take_copy(&mut self) -> Body {
        let mut copy = mem::take(self);
        self.instructions = replace_with_copy(&mut copy.instructions);
        self.blocks = replace_with_copy(&mut copy.blocks);
        self.operands = replace_with_copy(&mut copy.operands);
        self.debug_locations = replace_with_copy(&mut copy.debug_locations);
        self.clear();
        copy
    }

    /// Adds `change` to the use count of each of the instruction's operands.
    pub(super) fn count_uses(&mut self, user: InstructionId, change: i32) {
        self.count_operands(self[user].operation, change);
    }

    #[inline(always)]
    pub(super) fn count_operands(&mut self, mut operation: Operation, change: i32) {
        let instructions = &mut self.instructions;
        let mut count = |operand: Value| {
            if let Some(used) = operand.as_instruction() {
                instructions[used].use_count = instructions[used].use_count.wrapping_add_signed(change);
            }
        };
        let others = operation.visit_direct_operands(|operand| count(*operand));
        for &operand in &self.operands[others] {
            count(operand);
        }
        if let Operation::Phi { incoming } = operation {
            for edge in &self.edges[incoming] {
                count(edge.value);
            }
        } else if let Operation::Call { bundle: Some(bundle), .. } = operation {
            for &operand in &self.operands[self.bundles[bundle].operands] {
                count(operand);
            }
        }
    }

    /// Puts an instruction into `block`, before another or else at the end.
    #[inline(always)]
    pub(super) fn link(&mut self, instruction: InstructionId, block: BlockId, before: Option<InstructionId>) {
        let before_slot = match before {
            Some(next) => &mut self.instructions[next].previous,
            None => &mut self.blocks[block].last,
        };
        let previous = before_slot.replace(instruction);
        match previous {
            Some(previous) => self[previous].next = Some(instruction),
            None => self.blocks[block].first = Some(instruction),
        }
        let linked = &mut self[instruction];
        linked.block = Some(block);
        linked.previous = previous;
        linked.next = before;
    }

    pub(super) fn unlink(&mut self, instruction: InstructionId) {
        let Some(block) = self[instruction].block.take() else { return };
        let Instruction { previous, next, .. } = self[instruction];
        match previous {
            Some(previous) => self[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    /// Puts a block into the function, after another or else first.
    pub(super) fn link_block(&mut self, block: BlockId, after: Option<BlockId>) {
        let after_slot = match after {
            Some(previous) => &mut self.blocks[previous].next,
            None => &mut self.first_block,
        };
        let next = after_slot.replace(block);
        match next {
            Some(next) => self.blocks[next].previous = Some(block),
            None => self.last_block = Some(block),
        }
        let linked = &mut self.blocks[block];
        linked.is_placed = true;
        linked.previous = after;
        linked.next = next;
    }

    pub(super) fn unlink_block(&mut self, block: BlockId) {
        if !mem::take(&mut self.blocks[block].is_placed) {
            return;
        }
        let BasicBlock { previous, next, .. } = self[block];
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.first_block = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.last_block = previous,
        }
    }
}

index_by_ids! {
    Body:
    InstructionId => instructions: Instruction,
    BlockId => blocks: BasicBlock,
    List<Value> => operands: [Value],
    EdgesId => edges: [Edge],
    DestinationsId => destinations: [BlockId],
    BundleId => bundles: OperandBundle,
}

// Operands and successors must be changed through `map_operands` and the builder, which track their uses.
#[doc(hidden)]
impl IndexMut<InstructionId> for Body {
    #[inline]
    fn index_mut(&mut self, id: InstructionId) -> &mut Instruction {
        &mut self.instructions[id]
    }
}

fn replace_with_copy<T: Clone>(original: &mut T) -> T {
    mem::replace(original, original.clone())
}
