//! What must run when a scope is left: `cleanup` functions, freeing variable length arrays, and lifetime markers.
//!
//! Each cleanup is emitted once, when its scope ends. Every way out of the scope stores the number of its destination
//! in a slot and branches to the cleanup, and a `switch` after the cleanup continues to that destination, or to the
//! next cleanup outwards. `jump` records the ways out. This is clang's scheme, simplifications included.

mod forward_jumps;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use self::forward_jumps::ForwardJumps;
use crate::ir::{self, BlockId, InstructionId, Operation, Value};
use crate::lower::function::frame::lifetime::Lifetime;
use crate::lower::function::statement::jump::Destination;
use crate::lower::function::{Address, FunctionLowering};
use crate::lower::reason::Reason;
use crate::sema::tree::{FunctionId, LabelId};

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

#[derive(Default)]
pub struct Cleanups {
    /// The innermost is last.
    pub pending: Vec<Cleanup>,
    pub forward_jumps: ForwardJumps,
    /// Holds the number of the destination while cleanups run.
    slot: Option<Address>,
    last_store_to_slot: Option<InstructionId>,
    /// The default of a `switch` that has a case for every destination.
    pub unreachable: Option<BlockId>,
    /// The labels of the open blocks that lie within the scope of some cleanup.
    pub labels: Vec<LabelId>,
    /// Where the labels of the innermost block start, unless that is the function's body.
    pub first_label_of_block: Option<usize>,
}

pub struct Cleanup {
    pub action: Action,
    origin: ir::Origin,
    entry: Option<BlockId>,
    /// The destinations for which this is the last cleanup. One can be listed more than once.
    pub exits: SmallVec<[Destination; 2]>,
    /// The least depth to which a jump through this cleanup goes.
    lowest_target: usize,
    /// The forward jumps before this index were made outside its scope.
    pub first_forward_jump: usize,
}

/// What to go back to when a scope ends.
#[derive(Clone, Copy)]
pub struct Scope {
    depth: usize,
    stack_saved_at: Option<usize>,
}

/// The ways in which control reaches a cleanup, and so the ways in which it must be able to go on.
#[derive(Clone, Copy)]
struct Traffic {
    falls_in: bool,
    /// The code that falls in is leaving the next cleanup's scope too.
    falls_further: bool,
    has_forward_jumps: bool,
}

/// The number of the destination that is the code after the scope.
const AFTER_SCOPE: u32 = 0;

impl Cleanups {
    pub fn depth(&self) -> usize {
        self.pending.len()
    }

    /// Forgets the newest forward jumps of the innermost scope that have landed.
    pub fn trim_forward_jumps(&mut self) {
        match self.pending.last() {
            Some(innermost) => self.forward_jumps.trim(innermost.first_forward_jump),
            None if self.forward_jumps.len() > 0 => self.forward_jumps = ForwardJumps::default(),
            None => {}
        }
    }

    /// Notes a jump to `destination`, where only `depth` cleanups are pending.
    pub fn record_way_out(&mut self, destination: Destination, depth: usize) {
        self.pending[depth].exits.push(destination);
        self.note_target(depth);
    }

    fn note_target(&mut self, depth: usize) {
        if let Some(innermost) = self.pending.last_mut() {
            innermost.lowest_target = innermost.lowest_target.min(depth);
        }
    }

    fn has_jumps_through_innermost(&self) -> bool {
        self.pending.last().is_some_and(|innermost| innermost.lowest_target < self.depth())
    }

    /// Takes the innermost cleanup off the stack. The jumps that go on from it pass through the next one.
    fn pop(&mut self) -> Option<Cleanup> {
        let mut cleanup = self.pending.pop()?;
        self.note_target(cleanup.lowest_target);
        if cleanup.exits.len() > 1 {
            let mut seen = FxHashSet::default();
            cleanup.exits.retain(|exit| seen.insert(exit.number));
        }
        Some(cleanup)
    }
}

impl FunctionLowering<'_, '_> {
    /// Runs `lower`, and then the cleanups that it added.
    #[inline]
    pub fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let scope = Scope { depth: self.cleanups.depth(), stack_saved_at: self.variable_lengths.stack_saved_at.take() };
        let lowered = lower(self);
        self.variable_lengths.stack_saved_at = scope.stack_saved_at;
        self.run_cleanups_down_to(scope.depth);
        lowered
    }

    /// Like [`Self::scoped`], for a block of C. A later jump to one of its labels has none of its cleanups to run.
    #[inline]
    pub fn block_scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let first_label = self.cleanups.labels.len();
        let outer = self.cleanups.first_label_of_block.replace(first_label);
        let lowered = self.scoped(lower);
        self.cleanups.first_label_of_block = outer;
        let depth = self.cleanups.depth();
        for &label in &self.cleanups.labels[first_label..] {
            self.jumps.label_depths.insert(label, depth);
        }
        if depth == 0 || outer.is_none() {
            self.cleanups.labels.truncate(first_label);
        }
        lowered
    }

    pub fn add_cleanup(&mut self, action: Action) {
        self.cleanups.pending.push(Cleanup {
            action,
            origin: self.module.ir.origin,
            entry: None,
            exits: SmallVec::new(),
            lowest_target: usize::MAX,
            first_forward_jump: self.cleanups.forward_jumps.len(),
        });
    }

    #[inline]
    pub fn run_cleanups_down_to(&mut self, depth: usize) {
        while self.cleanups.depth() > depth {
            self.run_innermost_cleanup(self.cleanups.depth() > depth + 1);
        }
    }

    /// The block at which jumps enter the innermost cleanup.
    pub fn cleanup_entry(&mut self) -> BlockId {
        let innermost = self.cleanups.pending.last_mut().expect("only a jump out of a cleanup's scope enters one");
        *innermost.entry.get_or_insert_with(|| self.module.ir.new_block("cleanup"))
    }

    /// Makes branches that led straight to their destinations go through the cleanup at `entry`.
    pub fn divert(&mut self, jumps: &[(InstructionId, Destination)], entry: BlockId) {
        for &(branch, destination) in jumps {
            self.before(branch, |this| this.store_destination(destination.number));
        }
        self.ir().redirect_branches(jumps.iter().map(|&(branch, _)| branch), entry);
    }

    /// Lets the cleanup that ends with `block` continue to `destination` too.
    pub fn add_exit_after_cleanup(&mut self, block: BlockId, destination: Destination) {
        let Some(mut terminator) = self.module.ir.body.terminator(block) else { return };
        if let Operation::Branch { target } = self.module.ir.body[terminator].operation {
            let branch = terminator;
            terminator = self.before(branch, |this| this.switch_on_destination(target));
            self.ir().erase(branch);
        }
        self.add_destination_case(terminator, destination.number, destination.block);
    }

    fn run_innermost_cleanup(&mut self, falls_further: bool) {
        let Some(cleanup) = self.cleanups.pending.last() else { return };
        let ir = &self.module.ir;
        let traffic = Traffic {
            falls_in: self.is_reachable(),
            falls_further: self.is_reachable() && falls_further,
            has_forward_jumps: self.cleanups.forward_jumps.len() != cleanup.first_forward_jump,
        };
        // The previous cleanup may have ended in a branch to this one already.
        let has_branched = ir.current_block().is_some_and(|block| ir.body.terminator(block).is_some());
        if has_branched || traffic.has_forward_jumps || self.cleanups.has_jumps_through_innermost() {
            if traffic.falls_in && !has_branched {
                self.store_destination(AFTER_SCOPE);
            }
            return self.run_shared_cleanup(traffic);
        }
        let Some(cleanup) = self.cleanups.pop() else { return };
        self.cleanups.trim_forward_jumps();
        if let Some(entry) = cleanup.entry {
            self.abandon_entry(entry);
        }
        if traffic.falls_in {
            self.perform(&cleanup);
        }
    }

    /// Emits a cleanup that several paths share, in a block of its own.
    fn run_shared_cleanup(&mut self, traffic: Traffic) {
        let entry = self.cleanup_entry();
        self.start_block(entry);
        let Some(cleanup) = self.cleanups.pop() else { return };
        self.perform(&cleanup);
        let end = self.current_block();
        let after_scope = self.without_location(|this| this.continue_after(&cleanup, entry, traffic));
        self.cleanups.trim_forward_jumps();

        self.divert_forward_jumps(cleanup.first_forward_jump, entry);
        match after_scope {
            Some(block) => self.start_block(block),
            None if traffic.falls_in => {}
            None => self.module.ir.position = None,
        }
        let start = self.merge_into_only_predecessor(entry);
        self.cleanups.forward_jumps.pass_cleanup(cleanup.first_forward_jump, if end == entry { start } else { end });
    }

    /// Ends a shared cleanup. Returns the block for the code after the scope, if this cleanup leads there.
    fn continue_after(&mut self, cleanup: &Cleanup, entry: BlockId, traffic: Traffic) -> Option<BlockId> {
        let is_outermost = self.cleanups.depth() == 0;
        let is_passed_through = cleanup.lowest_target < self.cleanups.depth();
        let goes_further = is_passed_through || traffic.falls_further || traffic.has_forward_jumps;
        let next_cleanup = (goes_further && !is_outermost).then(|| self.cleanup_entry());
        let ends_fall = traffic.falls_in && !traffic.falls_further;
        let ends_forward_jumps = traffic.has_forward_jumps && is_outermost;

        let only_way_on = match (&cleanup.exits[..], next_cleanup) {
            _ if ends_fall || ends_forward_jumps => None,
            ([exit], None) => {
                self.remove_slot_if_only_stored_once();
                Some(exit.block)
            }
            ([], next_cleanup) => next_cleanup,
            _ => None,
        };
        if let Some(block) = only_way_on {
            self.because(Reason::CleanupDestination).branch(block);
            return None;
        }

        let default = next_cleanup.unwrap_or_else(|| self.unreachable_block());
        let switch = self.switch_on_destination(default);
        let after_scope = ends_fall.then(|| self.new_block("cleanup.cont"));
        if let Some(block) = after_scope {
            self.add_destination_case(switch, AFTER_SCOPE, block);
        }
        for exit in &cleanup.exits {
            self.add_destination_case(switch, exit.number, exit.block);
        }
        if ends_forward_jumps {
            self.release_forward_jumps(switch, entry);
        }
        after_scope
    }

    /// No cleanup is left that the labels could be inside of, so `switch` leads straight to each of them.
    fn release_forward_jumps(&mut self, switch: InstructionId, entry: BlockId) {
        self.divert_forward_jumps(0, entry);
        let destinations: Vec<Destination> = self.cleanups.forward_jumps.open_destinations().collect();
        for destination in destinations {
            self.add_destination_case(switch, destination.number, destination.block);
        }
    }

    /// Makes the forward jumps from index `first` on enter the cleanup at `entry`, unless they enter an inner one.
    fn divert_forward_jumps(&mut self, first: usize, entry: BlockId) {
        let jumps = self.cleanups.forward_jumps.take_direct(first);
        self.divert(&jumps, entry);
    }

    fn perform(&mut self, cleanup: &Cleanup) {
        let outer = std::mem::replace(&mut self.module.ir.origin, cleanup.origin);
        match cleanup.action {
            Action::Call { function, variable } => self.call_cleanup_function(function, variable),
            Action::RestoreStack { saved } => self.restore_stack(saved),
            Action::EndLifetime(lifetime) => self.end_lifetime(lifetime),
        }
        self.module.ir.origin = outer;
    }

    /// Inner cleanups led to `entry` in case a forward jump left this scope too, but none did.
    fn abandon_entry(&mut self, entry: BlockId) {
        let unreachable = self.unreachable_block();
        let users = self.module.ir.body[entry].users().to_vec();
        self.ir().replace_block_uses(entry, unreachable);
        for switch in users.into_iter().rev() {
            let body = &self.module.ir.body;
            if let Operation::Switch { condition, cases, .. } = body[switch].operation
                && let (&[only], Some(load)) = (&body[cases], condition.as_instruction())
            {
                self.before(switch, |this| this.because(Reason::CleanupDestination).branch(only.block));
                self.ir().erase(switch);
                self.ir().erase(load);
            }
        }
    }

    /// Returns the block that then holds the instructions.
    fn merge_into_only_predecessor(&mut self, block: BlockId) -> BlockId {
        let Some(branch) = self.only_branch_into(block) else { return block };
        let ir = self.ir();
        let (Some(predecessor), position) = (ir.body[branch].block(), ir.position) else { return block };
        ir.erase(branch);
        ir.replace_block_uses(block, predecessor);
        ir.position_at_end(predecessor);
        while let Some(instruction) = ir.body[block].first() {
            ir.move_here(instruction);
        }
        ir.erase_block(block);
        if position.is_none_or(|position| position.block != block) {
            ir.position = position;
        }
        predecessor
    }

    fn destination_slot(&mut self) -> Address {
        let slot = self.cleanups.slot.unwrap_or_else(|| {
            self.because(Reason::CleanupDestination);
            self.naturally_aligned_alloca(ir::Type::I32, "cleanup.dest.slot")
        });
        *self.cleanups.slot.insert(slot)
    }

    fn store_destination(&mut self, number: u32) {
        let (slot, number) = (self.destination_slot(), self.integer(ir::Type::I32, number));
        let store = self.because(Reason::CleanupDestination).store(number, slot.pointer, slot.align);
        self.cleanups.last_store_to_slot = Some(store);
    }

    fn switch_on_destination(&mut self, default: BlockId) -> InstructionId {
        let slot = self.destination_slot();
        self.because(Reason::CleanupDestination);
        let number = self.plain_load(slot, "cleanup.dest");
        self.ir().switch(number, default)
    }

    fn add_destination_case(&mut self, switch: InstructionId, number: u32, block: BlockId) {
        let number = self.ir().integer(ir::Type::I32, number.into());
        self.ir().add_case(switch, number, block);
    }

    fn remove_slot_if_only_stored_once(&mut self) {
        if let Some(slot) = self.destination_slot().pointer.as_instruction()
            && self.module.ir.body[slot].use_count() == 1
            && let Some(store) = self.cleanups.last_store_to_slot.take()
        {
            self.ir().erase(store);
            self.ir().erase(slot);
            self.cleanups.slot = None;
        }
    }

    fn unreachable_block(&mut self) -> BlockId {
        *self.cleanups.unreachable.get_or_insert_with(|| self.module.ir.new_block("unreachable"))
    }
}
