//! Splits and merges blocks, for passes that rework a finished body.

use std::iter::successors;
use std::mem;

use super::Builder;
use crate::ir::{BlockId, InstructionId};

impl Builder {
    /// Splits a block before `first`, and returns the two parts. The second is called `name`, and the first is left
    /// without a terminator.
    ///
    /// Only the shorter part moves to a new block, so that splitting one long block again and again is not quadratic.
    pub fn split_block(&mut self, first: InstructionId, name: &str) -> (BlockId, BlockId) {
        let old = self.body[first].block.expect("only a placed instruction can start a block");
        let new = self.new_block(name);
        self.place_block_after(new, old);
        self.position_at_end(new);
        if self.is_near_start(first) && !self.body[old].is_address_taken {
            self.move_head_here(old, first);
            self.move_entries(old, new);
            return (new, old);
        }
        self.redirect_phis(old, new);
        let mut cursor = Some(first);
        while let Some(instruction) = cursor {
            cursor = self.body[instruction].next;
            self.move_here(instruction);
        }
        (old, new)
    }

    /// Whether far fewer instructions come before this one in its block than after it.
    fn is_near_start(&self, instruction: InstructionId) -> bool {
        // Moving the first part also costs redirecting the edges that lead to it.
        const MARGIN: usize = 16;
        let mut after = successors(Some(instruction), |&id| self.body[id].next).skip(MARGIN);
        let mut before = successors(Some(instruction), |&id| self.body[id].previous);
        before.all(|_| after.next().is_some())
    }

    fn move_head_here(&mut self, block: BlockId, end: InstructionId) {
        while let Some(first) = self.body[block].first
            && first != end
        {
            self.move_here(first);
        }
    }

    /// Puts `new` before `old`, and gives it the name of `old` and the edges that led there, in their order.
    fn move_entries(&mut self, old: BlockId, new: BlockId) {
        self.body.unlink_block(old);
        self.body.link_block(old, Some(new));
        let old_name = self.body.block_names.slot(old).take();
        *self.body.block_names.slot(old) = mem::replace(self.body.block_names.slot(new), old_name);
        let users = mem::take(&mut self.body.blocks[old].users);
        for &user in &users {
            self.redirect(user, old, new);
        }
        self.body.blocks[new].users = users;
    }

    /// Replaces the branch at the end of `block` with the instructions of `successor`, to which nothing else leads.
    pub fn merge_blocks(&mut self, block: BlockId, successor: BlockId) {
        if let Some(branch) = self.body.terminator(block) {
            self.erase(branch);
        }
        self.replace_block_uses(successor, block);
        self.position_at_end(block);
        self.move_all_here(successor);
        self.erase_block(successor);
    }

    /// Moves the instructions of another block to the position.
    pub fn move_all_here(&mut self, block: BlockId) {
        while let Some(first) = self.body[block].first {
            self.move_here(first);
        }
    }
}
