//! Splits and merges blocks, for passes that rework a finished body.

use super::Builder;
use crate::ir::{BlockId, InstructionId};

impl Builder {
    /// Moves `first` and all that follows it into a new block after its own, which is left without a terminator.
    pub fn split_block(&mut self, first: InstructionId, name: &str) -> BlockId {
        let old = self.body[first].block.expect("only a placed instruction can start a block");
        let new = self.new_block(name);
        self.place_block_after(new, old);
        self.redirect_phis(old, new);
        self.position_at_end(new);
        let mut cursor = Some(first);
        while let Some(instruction) = cursor {
            cursor = self.body[instruction].next;
            self.move_here(instruction);
        }
        new
    }

    /// Replaces the branch at the end of `block` with the instructions of `successor`, to which nothing else leads.
    pub fn merge_blocks(&mut self, block: BlockId, successor: BlockId) {
        self.body.terminator(block).into_iter().for_each(|branch| self.erase(branch));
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
