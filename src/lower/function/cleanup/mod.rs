//! What must run when a scope is left: `cleanup` functions, freeing variable length arrays, and lifetime markers.
//!
//! This file opens scopes and performs the actions. `stack` builds the blocks that lead into and out of each action,
//! and `unwinding` those that an exception takes.

mod forward_jumps;
mod stack;
mod unwinding;

pub use stack::Cleanups;

use super::FunctionLowering;
use crate::ir::{BlockId, Value};
use crate::lower::emit::Address;
use crate::lower::emit::lifetime::Lifetime;
use crate::sema::tree::FunctionId;

#[derive(Clone, Copy)]
pub enum Action {
    /// Calls the function of a `cleanup` attribute with the variable's address.
    Call {
        function: FunctionId,
        variable: Value,
    },
    RestoreStack {
        saved: Address,
    },
    EndLifetime(Lifetime),
}

/// A block that can be jumped to from inner scopes.
#[derive(Clone, Copy)]
pub struct Destination {
    pub block: BlockId,
    /// What stands for it while cleanups run.
    pub number: u32,
    /// How many cleanups are pending there. It is not known for a label that has not been reached.
    pub depth: Option<usize>,
}

impl FunctionLowering<'_, '_> {
    /// Runs `lower`, and then the cleanups that it added.
    #[inline]
    pub fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.cleanups.depth();
        let stack_saved_at = self.variable_lengths.stack_saved_at.take();
        let lowered = lower(self);
        self.variable_lengths.stack_saved_at = stack_saved_at;
        self.run_cleanups_down_to(depth);
        lowered
    }

    /// Like [`Self::scoped`], for a block of C, which can have labels.
    #[inline]
    pub fn block_scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.cleanups.enter_block();
        let lowered = self.scoped(lower);
        self.cleanups.leave_block(outer);
        lowered
    }

    pub fn add_cleanup(&mut self, action: Action) {
        self.cleanups.push(action, self.module.ir.origin);
        self.open_unwinding_scope(action);
    }

    #[inline]
    pub fn run_cleanups_down_to(&mut self, depth: usize) {
        while self.cleanups.depth() > depth
            && let Some(action) = self.cleanups.innermost_action()
        {
            self.close_unwinding_scope(action, |this| this.run_innermost_cleanup(this.cleanups.depth() > depth + 1));
        }
    }

    /// `falls_further` says that the scope of the next cleanup ends here too.
    fn run_innermost_cleanup(&mut self, falls_further: bool) {
        let Some(running) = self.cleanups.begin(&mut self.module.ir, falls_further) else { return };
        let outer = std::mem::replace(&mut self.module.ir.origin, running.cleanup.origin);
        self.perform(running.cleanup.action);
        self.module.ir.origin = outer;
        self.cleanups.finish(&mut self.module.ir, running);
    }

    pub fn perform(&mut self, action: Action) {
        match action {
            Action::Call { function, variable } => self.call_cleanup_function(function, variable),
            Action::RestoreStack { saved } => self.restore_stack(saved),
            Action::EndLifetime(lifetime) => lifetime.end(self.ir()),
        }
    }
}
