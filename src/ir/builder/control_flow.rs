//! Blocks, terminators and phis.
//!
//! LLVM lists a block's predecessors in the order in which its uses were last touched, so each change here touches
//! them in the order in which LLVM would.

use std::mem;

use super::Builder;
use crate::ir::{
    AttributeListId, BasicBlock, BlockId, Call, Constant, ConstantKind, Edge, InstructionId, Operation, Type, Value,
};

/// LLVM's builder leaves room for this many cases or destinations. Outgrowing the room touches every edge again.
const RESERVED_EDGES: usize = 10;

impl Builder {
    /// Makes a block that is not part of the function until it is placed.
    pub fn new_block(&mut self, name: &str) -> BlockId {
        let block = self.body.blocks.push(BasicBlock::default());
        if self.keeps_names() && !name.is_empty() {
            self.body.block_names.insert(block, name.into());
        }
        block
    }

    /// Places a block at the end of the function.
    pub fn append_block(&mut self, block: BlockId) {
        self.place_block(block, self.body.last_block);
    }

    pub fn place_block_after(&mut self, block: BlockId, previous: BlockId) {
        self.place_block(block, Some(previous));
    }

    /// Removes a block that nothing leads to, with its instructions.
    pub fn erase_block(&mut self, block: BlockId) {
        while let Some(last) = self.body[block].last {
            self.erase(last);
        }
        if let (Some(names), Some(name)) = (&mut self.body.names, self.body.block_names.get(block))
            && self.body.blocks[block].is_placed
        {
            names.release(name);
        }
        self.body.unlink_block(block);
    }

    /// Makes everything that leads to `old` lead to `new`, and the phis after `old` come from `new`.
    pub fn replace_block_uses(&mut self, old: BlockId, new: BlockId) {
        let mut previous_user = None;
        for user in mem::take(&mut self.body.blocks[old].users).into_iter().rev() {
            if previous_user.replace(user) != Some(user) {
                self.redirect(user, old, new);
            }
            self.body.blocks[new].users.push(user);
        }
        self.redirect_phis(old, new);
    }

    /// Makes the phis after `old` come from `new`.
    pub(super) fn redirect_phis(&mut self, old: BlockId, new: BlockId) {
        for successor in self.body.block_successors(old) {
            let phis: Vec<_> = self.body.phis(successor).collect();
            for (_, incoming) in phis {
                for edge in &mut self.body.edges[incoming] {
                    if edge.block == old {
                        edge.block = new;
                    }
                }
            }
        }
    }

    /// Changes one edge of a terminator. Edges are counted as in [`Body::successors`](crate::ir::Body::successors).
    pub fn set_successor(&mut self, terminator: InstructionId, index: usize, new: BlockId) {
        let old = mem::replace(self.successor_mut(terminator, index), new);
        self.forget_edge(terminator, old);
        self.body.blocks[new].users.push(terminator);
    }

    /// Makes unconditional branches lead to `new`. Their edges are removed newest first, which is quickest.
    pub fn redirect_branches(
        &mut self,
        branches: impl DoubleEndedIterator<Item = InstructionId> + Clone,
        new: BlockId,
    ) {
        for branch in branches.clone().rev() {
            let old = mem::replace(self.successor_mut(branch, 0), new);
            self.forget_edge(branch, old);
        }
        self.body.blocks[new].users.extend(branches);
    }

    pub fn block_address(&mut self, block: BlockId) -> Constant {
        let function = self.function.expect("only a block of the function being built has an address");
        self.body.blocks[block].is_address_taken = true;
        self.module.intern(Type::PTR, ConstantKind::BlockAddress { function, block })
    }

    pub fn ret(&mut self, value: Option<Value>) -> InstructionId {
        self.terminate(Operation::Return { value }, Type::VOID)
    }

    pub fn unreachable(&mut self) -> InstructionId {
        self.terminate(Operation::Unreachable, Type::VOID)
    }

    pub fn branch(&mut self, target: BlockId) -> InstructionId {
        let branch = self.insert(Operation::Branch { target }, Type::VOID, "");
        self.body.blocks[target].users.push(branch);
        branch
    }

    pub fn conditional_branch(&mut self, condition: Value, if_true: BlockId, if_false: BlockId) -> InstructionId {
        self.terminate(Operation::ConditionalBranch { condition, if_true, if_false }, Type::VOID)
    }

    pub fn switch(&mut self, condition: Value, default: BlockId) -> InstructionId {
        let cases = self.body.edges.push(Vec::new());
        self.terminate(Operation::Switch { condition, default, cases }, Type::VOID)
    }

    pub fn add_case(&mut self, switch: InstructionId, value: Constant, block: BlockId) {
        let Operation::Switch { cases, .. } = self.body[switch].operation else { panic!("not a switch") };
        if is_full(self.body[cases].len(), 3) {
            self.touch_edges(switch);
        }
        self.body.edges[cases].push(Edge { value: value.into(), block });
        self.body.blocks[block].users.push(switch);
    }

    /// The last case takes the place of the removed one, as in LLVM.
    pub(in crate::ir) fn remove_case(&mut self, switch: InstructionId, index: usize) {
        let Operation::Switch { cases, .. } = self.body[switch].operation else { panic!("not a switch") };
        let removed = self.body.edges[cases].swap_remove(index);
        self.forget_edge(switch, removed.block);
        if let Some(&Edge { block, .. }) = self.body[cases].get(index) {
            self.forget_edge(switch, block);
            self.body.blocks[block].users.push(switch);
        }
    }

    pub fn indirect_branch(&mut self, address: Value) -> InstructionId {
        let destinations = self.body.destinations.push(Vec::new());
        self.terminate(Operation::IndirectBranch { address, destinations }, Type::VOID)
    }

    pub fn add_destination(&mut self, indirect_branch: InstructionId, block: BlockId) {
        let Operation::IndirectBranch { destinations, .. } = self.body[indirect_branch].operation else {
            panic!("not an indirect branch")
        };
        if is_full(self.body[destinations].len(), 2) {
            self.touch_edges(indirect_branch);
        }
        self.body.destinations[destinations].push(block);
        self.body.blocks[block].users.push(indirect_branch);
    }

    /// `callbr`, which falls through to the first of `destinations` or jumps to one of the others.
    pub fn call_branch(
        &mut self,
        function_type: Type,
        callee: Value,
        arguments: &[Value],
        attributes: AttributeListId,
        destinations: &[BlockId],
    ) -> InstructionId {
        let arguments = self.body.operands.add(arguments.iter().copied());
        let call = Call { function_type, callee, arguments, attributes };
        let destinations = self.body.destinations.push(destinations.to_vec());
        self.terminate(Operation::CallBranch { call, destinations }, self.types.signature(function_type).result)
    }

    /// Gives a `callbr` or an `invoke` that has no destinations yet its own.
    pub(in crate::ir) fn set_destinations(&mut self, call: InstructionId, blocks: &[BlockId]) {
        let (Operation::CallBranch { destinations, .. } | Operation::Invoke { destinations, .. }) =
            self.body[call].operation
        else {
            panic!("not a call that ends its block")
        };
        self.body.destinations[destinations] = blocks.to_vec();
        for &block in blocks {
            self.body.blocks[block].users.push(call);
        }
    }

    pub fn phi(&mut self, ty: Type, incoming: &[(Value, BlockId)], name: &str) -> Value {
        let incoming = self.body.edges.push(incoming.iter().map(|&(value, block)| Edge { value, block }).collect());
        self.insert_with_fast_math(Operation::Phi { incoming }, ty, name)
    }

    pub fn add_incoming(&mut self, phi: Value, value: Value, block: BlockId) {
        let Some(Operation::Phi { incoming }) = self.operation_of(phi) else { panic!("not a phi") };
        self.body.edges[incoming].push(Edge { value, block });
        if let Some(used) = value.as_instruction() {
            self.body[used].use_count += 1;
        }
    }

    /// Removes one of the values that come from `predecessor`.
    pub(in crate::ir) fn remove_incoming(&mut self, phi: InstructionId, predecessor: BlockId) {
        let Operation::Phi { incoming } = self.body[phi].operation else { panic!("not a phi") };
        let Some(index) = self.body[incoming].iter().position(|edge| edge.block == predecessor) else { return };
        if let Some(used) = self.body.edges[incoming].remove(index).value.as_instruction() {
            self.body[used].use_count -= 1;
        }
    }

    pub(super) fn forget_edges(&mut self, instruction: InstructionId) {
        for successor in self.body.successors(instruction) {
            self.forget_edge(instruction, successor);
        }
    }

    fn forget_edge(&mut self, terminator: InstructionId, successor: BlockId) {
        let users = &mut self.body.blocks[successor].users;
        if let Some(index) = users.iter().rposition(|&user| user == terminator) {
            users.remove(index);
        }
    }

    fn terminate(&mut self, operation: Operation, ty: Type) -> InstructionId {
        let terminator = self.insert(operation, ty, "");
        for successor in self.body.successors(terminator) {
            self.body.blocks[successor].users.push(terminator);
        }
        terminator
    }

    fn place_block(&mut self, block: BlockId, after: Option<BlockId>) {
        self.body.link_block(block, after);
        let Some(names) = &mut self.body.names else { return };
        let mut cursor = self.body.blocks[block].first;
        while let Some(instruction) = cursor {
            if let Some(name) = self.body.instruction_names.slot(instruction) {
                *name = names.claim(name, ());
            }
            cursor = self.body.instructions[instruction].next;
        }
        if let Some(name) = self.body.block_names.slot(block) {
            *name = names.claim(name, ());
        }
    }

    /// Makes the terminator the newest user of each of its successors.
    pub(super) fn touch_edges(&mut self, terminator: InstructionId) {
        let mut successors = self.body.successors(terminator);
        successors.sort_unstable();
        successors.dedup();
        for successor in successors {
            self.body.blocks[successor].users.sort_by_key(|&user| user == terminator);
        }
    }

    pub(super) fn redirect(&mut self, terminator: InstructionId, old: BlockId, new: BlockId) {
        for (index, successor) in self.body.successors(terminator).into_iter().enumerate() {
            if successor == old {
                *self.successor_mut(terminator, index) = new;
            }
        }
    }

    fn successor_mut(&mut self, terminator: InstructionId, index: usize) -> &mut BlockId {
        match (&mut self.body.instructions[terminator].operation, index) {
            (Operation::Branch { target: block }, 0)
            | (Operation::ConditionalBranch { if_true: block, .. }, 0)
            | (Operation::ConditionalBranch { if_false: block, .. }, 1)
            | (Operation::Switch { default: block, .. }, 0) => block,
            (Operation::Switch { cases, .. }, _) => &mut self.body.edges[*cases][index - 1].block,
            (
                Operation::IndirectBranch { destinations, .. }
                | Operation::CallBranch { destinations, .. }
                | Operation::Invoke { destinations, .. },
                _,
            ) => &mut self.body.destinations[*destinations][index],
            _ => panic!("no such successor"),
        }
    }
}

/// Whether a terminator with `count` edges has used up its room, which grows by `factor` and also holds its condition.
fn is_full(count: usize, factor: usize) -> bool {
    let mut room = RESERVED_EDGES + 1;
    while room < count + 1 {
        room *= factor;
    }
    room == count + 1
}
