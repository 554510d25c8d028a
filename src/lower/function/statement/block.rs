//! Starts and ends basic blocks.
//!
//! After a jump there is no current block. Code that cannot be reached is then left out, until a label starts a block.

use crate::ir::{BlockId, InstructionId, Operation};
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;

impl FunctionLowering<'_, '_> {
    /// Makes a block, which [`Self::start_block`] puts into the function.
    pub fn new_block(&mut self, name: &str) -> BlockId {
        self.ir().new_block(name)
    }

    /// Continues in `block`, which follows the current one and is entered from it.
    pub fn start_block(&mut self, block: BlockId) {
        let previous = self.module.ir.current_block();
        self.aside(Reason::FallThrough, |this| this.branch_to(block));
        match previous {
            Some(previous) => self.ir().place_block_after(block, previous),
            None => self.ir().append_block(block),
        }
        self.ir().position_at_end(block);
    }

    /// Like [`Self::start_block`] for a block that nothing later will lead to, so it is dropped if nothing does now.
    pub fn start_block_if_reached(&mut self, block: BlockId) {
        if self.is_reachable() || !self.module.ir.body[block].is_unused() {
            self.start_block(block);
        }
    }

    /// Continues in a block at the very end of the function, without a branch to it.
    pub fn resume_at_end(&mut self, block: BlockId) {
        self.ir().append_block(block);
        self.ir().position_at_end(block);
    }

    /// Ends the current block, if there is one, with a branch.
    pub fn branch_to(&mut self, target: BlockId) -> Option<InstructionId> {
        let ir = self.ir();
        let is_open = ir.current_block().is_some_and(|block| ir.body.terminator(block).is_none());
        let branch = is_open.then(|| ir.branch(target));
        ir.position = None;
        branch
    }

    /// Starts a block that nothing leads to, if there is no current one.
    pub fn ensure_block(&mut self) {
        if !self.is_reachable() {
            let block = self.new_block("");
            self.start_block(block);
        }
    }

    pub fn is_reachable(&self) -> bool {
        self.module.ir.position.is_some()
    }

    pub fn current_block(&self) -> BlockId {
        self.module.ir.current_block().expect("an expression is lowered inside a block")
    }

    /// Removes `block` if all it does is branch to another.
    pub fn remove_if_forwarding(&mut self, block: BlockId) {
        let body = &self.module.ir.body;
        if self.cleanups.depth() == 0
            && let Some(Operation::Branch { target }) = body[block].first().map(|first| body[first].operation)
        {
            self.ir().replace_block_uses(block, target);
            self.ir().erase_block(block);
        }
    }

    /// The branch into `block`, if that is the only way in and is unconditional.
    pub fn only_branch_into(&self, block: BlockId) -> Option<InstructionId> {
        let body = &self.module.ir.body;
        let &[user] = body[block].users() else { return None };
        matches!(body[user].operation, Operation::Branch { .. }).then_some(user)
    }

    /// Runs `lower` just before an earlier instruction. What it makes there has no debug location.
    pub fn before<T>(&mut self, instruction: InstructionId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let position = self.module.ir.position;
        self.ir().position_before(instruction);
        let lowered = self.without_location(lower);
        self.module.ir.position = position;
        lowered
    }
}
