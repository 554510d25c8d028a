//! Starts and ends basic blocks.
//!
//! After a jump there is no current block. Code that cannot be reached is then left out, until a label starts a block.

use super::Emitter;
use crate::ir::{AttachmentKind, BlockId, InstructionId, Metadata, Operation, Type, Value};
use crate::lower::reason::Reason;

impl Emitter {
    #[inline]
    pub fn is_reachable(&self) -> bool {
        self.position.is_some()
    }

    /// The current block, where there must be one.
    #[inline]
    pub fn open_block(&self) -> BlockId {
        self.current_block().expect("an expression is lowered inside a block")
    }

    /// Continues in `block`, which follows the current one and is entered from it.
    pub fn start_block(&mut self, block: BlockId) {
        let previous = self.current_block();
        self.with_reason(Reason::FallThrough, |ir| ir.branch_to(block));
        match previous {
            Some(previous) => self.place_block_after(block, previous),
            None => self.append_block(block),
        }
        self.position_at_end(block);
    }

    /// Like [`Self::start_block`] for a block that nothing later will lead to, so it is dropped if nothing does now.
    pub fn start_block_if_reached(&mut self, block: BlockId) {
        if self.is_reachable() || !self.body[block].is_unused() {
            self.start_block(block);
        }
    }

    /// Continues in a block at the very end of the function, without a branch to it.
    pub fn resume_at_end(&mut self, block: BlockId) {
        self.append_block(block);
        self.position_at_end(block);
    }

    /// Makes a block at the end of the function, wherever the current one is.
    pub fn appended_block(&mut self, name: &str) -> BlockId {
        let block = self.new_block(name);
        self.append_block(block);
        block
    }

    /// Ends the current block, if there is one, with a branch.
    pub fn branch_to(&mut self, target: BlockId) -> Option<InstructionId> {
        let is_open = self.current_block().is_some_and(|block| self.body.terminator(block).is_none());
        let branch = if is_open { Some(self.branch(target)) } else { None };
        self.position = None;
        branch
    }

    /// Starts a block that nothing leads to, if there is no current one.
    pub fn ensure_block(&mut self) {
        if !self.is_reachable() {
            let block = self.new_block("");
            self.start_block(block);
        }
    }

    /// Gives a conditional branch LLVM's weights for one that is almost always taken, or almost never.
    pub fn mark_likely(&mut self, branch: InstructionId, is_likely: bool) {
        let weights = if is_likely { [(1 << 20) - 1, 1] } else { [1, (1 << 20) - 1] };
        let [taken, not_taken] = weights.map(|weight| Metadata::Constant(self.integer(Type::I32, weight)));
        let title = self.metadata.string("branch_weights");
        let weights = self.metadata.tuple([title, taken, not_taken]);
        self.attach(branch, AttachmentKind::Profile, weights);
    }

    /// A phi that takes the value of whichever of two paths was followed.
    pub fn merge(&mut self, incoming: [(Value, BlockId); 2], name: &str) -> Value {
        let ty = self.type_of(incoming[0].0);
        self.because(Reason::Merge).phi(ty, &incoming, name)
    }

    /// Removes `block` if all it does is branch to another.
    pub fn remove_if_forwarding(&mut self, block: BlockId) {
        if let Some(first) = self.body[block].first()
            && let Operation::Branch { target } = self.body[first].operation
        {
            self.replace_block_uses(block, target);
            self.erase_block(block);
        }
    }

    /// The branch into `block`, if that is the only way in and is unconditional.
    pub fn only_branch_into(&self, block: BlockId) -> Option<InstructionId> {
        let &[user] = self.body[block].users() else { return None };
        matches!(self.body[user].operation, Operation::Branch { .. }).then_some(user)
    }

    /// Returns the block that then holds the instructions.
    pub fn merge_into_only_predecessor(&mut self, block: BlockId) -> BlockId {
        let Some(branch) = self.only_branch_into(block) else { return block };
        let Some(predecessor) = self.body[branch].block() else { return block };
        let position = self.position;
        self.erase(branch);
        self.replace_block_uses(block, predecessor);
        self.position_at_end(predecessor);
        while let Some(instruction) = self.body[block].first() {
            self.move_here(instruction);
        }
        self.erase_block(block);
        if position.is_none_or(|position| position.block != block) {
            self.position = position;
        }
        predecessor
    }

    /// Runs `emit` just before an earlier instruction. What it makes there has no debug location.
    pub fn before<T>(&mut self, instruction: InstructionId, emit: impl FnOnce(&mut Emitter) -> T) -> T {
        let position = self.position;
        self.position_before(instruction);
        let emitted = self.without_location(emit);
        self.position = position;
        emitted
    }
}
