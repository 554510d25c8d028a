//! The stack of pending cleanups, and the control flow through them. This is clang's scheme, simplifications included.
//!
//! Each cleanup is emitted once, when its scope ends. Every way out of the scope stores the number of its destination
//! in a slot and branches to the cleanup. A `switch` after the cleanup continues to that destination, or to the next
//! cleanup outwards.
//!
//! ```text
//! {                                   if.then:   store 1, %slot         ; 1 is the return block
//!   int x [[gnu::cleanup(end)]];                 br %cleanup
//!   if (failed) return;               if.end:    call @work()
//!   work();                                      store 0, %slot         ; 0 is the code after the scope
//! }                                              br %cleanup
//! rest();                             cleanup:   call @end(%x)
//!                                                switch %slot [0: %cleanup.cont, 1: %return]
//! ```
//!
//! A cleanup that control only falls into is emitted in line, and one with a single way on ends in a plain branch.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::forward_jumps::ForwardJumps;
use super::unwinding::Unwinding;
use super::{Action, Destination};
use crate::ir::{self, BlockId, InstructionId, Operation};
use crate::lower::emit::{Address, Emitter};
use crate::lower::reason::Reason;
use crate::sema::tree::LabelId;

/// The number of the destination that is the code after the scope.
const AFTER_SCOPE: u32 = 0;

#[derive(Default)]
pub struct Cleanups {
    /// The innermost is last.
    pending: Vec<Cleanup>,
    pub(super) unwinding: Unwinding,
    forward_jumps: ForwardJumps,
    slot: DestinationSlot,
    /// The default of a `switch` that has a case for every destination.
    unreachable: Option<BlockId>,
    /// How many cleanups a jump to each label that has been reached leaves pending.
    label_depths: FxHashMap<LabelId, usize>,
    /// The labels of the open blocks that lie within the scope of some cleanup.
    labels: Vec<LabelId>,
    /// Where the labels of the innermost block start, unless that is the function's body.
    first_label_of_block: Option<usize>,
}

pub struct Cleanup {
    pub action: Action,
    pub origin: ir::Origin,
    entry: Option<BlockId>,
    /// The destinations for which this is the last cleanup. One can be listed more than once.
    exits: SmallVec<[Destination; 2]>,
    /// The least depth to which a jump through this cleanup goes.
    lowest_target: usize,
    /// The forward jumps before this index were made outside its scope.
    first_forward_jump: usize,
}

/// A cleanup whose action is to be emitted at the builder's position.
pub struct Running {
    pub cleanup: Cleanup,
    /// The block that it starts, if several paths share it.
    shared_entry: Option<BlockId>,
    arrivals: Arrivals,
}

/// The ways in which control reaches a cleanup, and so the ways in which it must be able to go on.
#[derive(Clone, Copy)]
struct Arrivals {
    falls_in: bool,
    /// The code that falls in is leaving the next cleanup's scope too.
    falls_further: bool,
    has_forward_jumps: bool,
}

/// Scopes, labels and jumps.
impl Cleanups {
    #[inline]
    pub fn depth(&self) -> usize {
        self.pending.len()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.pending.iter().map(|cleanup| cleanup.action)
    }

    #[inline]
    pub fn innermost_action(&self) -> Option<Action> {
        Some(self.pending.last()?.action)
    }

    pub fn push(&mut self, action: Action, origin: ir::Origin) {
        self.pending.push(Cleanup {
            action,
            origin,
            entry: None,
            exits: SmallVec::new(),
            lowest_target: usize::MAX,
            first_forward_jump: self.forward_jumps.len(),
        });
    }

    /// Returns what [`Self::leave_block`] needs.
    #[inline]
    pub fn enter_block(&mut self) -> Option<usize> {
        self.first_label_of_block.replace(self.labels.len())
    }

    /// A later jump to one of the block's labels has none of the block's cleanups to run.
    #[inline]
    pub fn leave_block(&mut self, outer: Option<usize>) {
        let first_label = std::mem::replace(&mut self.first_label_of_block, outer).unwrap_or(0);
        for &label in &self.labels[first_label..] {
            self.label_depths.insert(label, self.pending.len());
        }
        if self.pending.is_empty() || outer.is_none() {
            self.labels.truncate(first_label);
        }
    }

    /// Whether the innermost block has a label in the scope of a cleanup so far. `None` for the function's body.
    pub fn block_has_label(&self) -> Option<bool> {
        Some(self.labels.len() > self.first_label_of_block?)
    }

    pub fn depth_of(&self, label: LabelId) -> Option<usize> {
        self.label_depths.get(&label).copied()
    }

    /// The label turns out to be within the pending cleanups, so the forward jumps to it go through no more of them.
    pub fn reach_label(&mut self, ir: &mut Emitter, label: LabelId, destination: Destination) {
        if self.depth() > 0 && self.first_label_of_block.is_some() {
            self.labels.push(label);
        }
        self.label_depths.insert(label, self.depth());
        let Some(last_cleanups) = self.forward_jumps.land(destination) else { return };
        for block in last_cleanups {
            self.add_exit_after_cleanup(ir, block, destination);
        }
        self.trim_forward_jumps();
    }

    /// Leads a branch to `destination` through the cleanups of the scopes that it leaves.
    #[inline]
    pub fn route(&mut self, ir: &mut Emitter, branch: InstructionId, destination: Destination) {
        match destination.depth {
            None if self.depth() > 0 => self.forward_jumps.add(destination, branch),
            Some(depth) if depth < self.depth() => {
                let entry = self.innermost_entry(ir);
                self.divert(ir, &[(branch, destination)], entry);
                self.pending[depth].exits.push(destination);
                self.note_target(depth);
            }
            _ => {}
        }
    }

    /// The block at which jumps enter the innermost cleanup.
    fn innermost_entry(&mut self, ir: &mut Emitter) -> BlockId {
        let innermost = self.pending.last_mut().expect("only a jump out of a cleanup's scope enters one");
        *innermost.entry.get_or_insert_with(|| ir.new_block("cleanup"))
    }

    /// Makes branches that led straight to their destinations go through the cleanup at `entry`.
    fn divert(&mut self, ir: &mut Emitter, jumps: &[(InstructionId, Destination)], entry: BlockId) {
        for &(branch, destination) in jumps {
            ir.before(branch, |ir| self.slot.store(ir, destination.number));
        }
        ir.redirect_branches(jumps.iter().map(|&(branch, _)| branch), entry);
    }

    /// Makes the forward jumps from index `first` on enter the cleanup at `entry`, unless they enter an inner one.
    fn divert_forward_jumps(&mut self, ir: &mut Emitter, first: usize, entry: BlockId) {
        let jumps = self.forward_jumps.take_direct(first);
        self.divert(ir, &jumps, entry);
    }

    fn note_target(&mut self, depth: usize) {
        if let Some(innermost) = self.pending.last_mut() {
            innermost.lowest_target = innermost.lowest_target.min(depth);
        }
    }

    /// Forgets the newest forward jumps of the innermost scope that have landed.
    fn trim_forward_jumps(&mut self) {
        if self.forward_jumps.len() == 0 {
            return;
        }
        match self.pending.last() {
            Some(innermost) => self.forward_jumps.trim(innermost.first_forward_jump),
            None => self.forward_jumps = ForwardJumps::default(),
        }
    }

    /// Lets the cleanup that ends with `block` continue to `destination` too.
    fn add_exit_after_cleanup(&mut self, ir: &mut Emitter, block: BlockId, destination: Destination) {
        let Some(mut terminator) = ir.body.terminator(block) else { return };
        if let Operation::Branch { target } = ir.body[terminator].operation {
            let branch = terminator;
            terminator = ir.before(branch, |ir| self.slot.switch(ir, target));
            ir.erase(branch);
        }
        add_case(ir, terminator, destination.number, destination.block);
    }
}

/// Emitting a cleanup.
impl Cleanups {
    /// Takes the innermost cleanup off the stack, and moves the builder to where its action goes. Returns `None` if
    /// nothing reaches it.
    pub fn begin(&mut self, ir: &mut Emitter, falls_further: bool) -> Option<Running> {
        let cleanup = self.pending.last()?;
        let arrivals = Arrivals {
            falls_in: ir.is_reachable(),
            falls_further: ir.is_reachable() && falls_further,
            has_forward_jumps: self.forward_jumps.len() != cleanup.first_forward_jump,
        };
        // The previous cleanup may have ended in a branch to this one already.
        let has_branched = ir.current_block().is_some_and(|block| ir.body.terminator(block).is_some());
        let has_jumps = cleanup.lowest_target < self.depth();
        if has_branched || has_jumps || arrivals.has_forward_jumps {
            if arrivals.falls_in && !has_branched {
                self.slot.store(ir, AFTER_SCOPE);
            }
            let entry = self.innermost_entry(ir);
            ir.start_block(entry);
            return Some(Running { cleanup: self.pop()?, shared_entry: Some(entry), arrivals });
        }
        let cleanup = self.pop()?;
        self.trim_forward_jumps();
        if let Some(entry) = cleanup.entry {
            self.abandon_entry(ir, entry);
        }
        arrivals.falls_in.then_some(Running { cleanup, shared_entry: None, arrivals })
    }

    /// Adds the ways on from a cleanup whose action has been emitted.
    pub fn finish(&mut self, ir: &mut Emitter, Running { cleanup, shared_entry, arrivals }: Running) {
        let Some(entry) = shared_entry else { return };
        let end = ir.open_block();
        let after_scope = ir.without_location(|ir| self.continue_after(ir, &cleanup, entry, arrivals));
        self.trim_forward_jumps();
        self.divert_forward_jumps(ir, cleanup.first_forward_jump, entry);
        match after_scope {
            Some(block) => ir.start_block(block),
            None if arrivals.falls_in => {}
            None => ir.position = None,
        }
        let start = ir.merge_into_only_predecessor(entry);
        self.forward_jumps.pass_cleanup(cleanup.first_forward_jump, if end == entry { start } else { end });
    }

    /// Ends the function with the default block of the switches, if any needs it.
    pub fn place_unreachable_block(&self, ir: &mut Emitter) {
        if let Some(block) = self.unreachable
            && !ir.body[block].is_unused()
        {
            ir.resume_at_end(block);
            ir.without_location(|ir| ir.because(Reason::CleanupDestination).unreachable());
        }
    }

    /// The jumps that go on from the cleanup pass through the next one.
    fn pop(&mut self) -> Option<Cleanup> {
        let mut cleanup = self.pending.pop()?;
        self.note_target(cleanup.lowest_target);
        if cleanup.exits.len() > 1 {
            let mut seen = FxHashSet::default();
            cleanup.exits.retain(|exit| seen.insert(exit.number));
        }
        Some(cleanup)
    }

    /// Ends a shared cleanup. Returns the block for the code after the scope, if this cleanup leads there.
    fn continue_after(
        &mut self,
        ir: &mut Emitter,
        cleanup: &Cleanup,
        entry: BlockId,
        arrivals: Arrivals,
    ) -> Option<BlockId> {
        let is_outermost = self.depth() == 0;
        let goes_further = cleanup.lowest_target < self.depth() || arrivals.falls_further || arrivals.has_forward_jumps;
        let next_cleanup = if goes_further && !is_outermost { Some(self.innermost_entry(ir)) } else { None };
        let leads_after_scope = arrivals.falls_in && !arrivals.falls_further;
        let leads_to_labels = arrivals.has_forward_jumps && is_outermost;
        let only_way_on = match (&cleanup.exits[..], next_cleanup) {
            _ if leads_after_scope || leads_to_labels => None,
            ([exit], None) => {
                self.slot.remove_if_only_stored_once(ir);
                Some(exit.block)
            }
            ([], next_cleanup) => next_cleanup,
            _ => None,
        };
        if let Some(block) = only_way_on {
            ir.because(Reason::CleanupDestination).branch(block);
            return None;
        }
        let default = next_cleanup.unwrap_or_else(|| self.unreachable_block(ir));
        let switch = self.slot.switch(ir, default);
        let mut after_scope = None;
        if leads_after_scope {
            let block = ir.new_block("cleanup.cont");
            add_case(ir, switch, AFTER_SCOPE, block);
            after_scope = Some(block);
        }
        for exit in &cleanup.exits {
            add_case(ir, switch, exit.number, exit.block);
        }
        if leads_to_labels {
            // No cleanup is left that the labels could be inside of.
            self.divert_forward_jumps(ir, 0, entry);
            for destination in self.forward_jumps.open_destinations() {
                add_case(ir, switch, destination.number, destination.block);
            }
        }
        after_scope
    }

    /// Inner cleanups led to `entry` in case a forward jump left this scope too, but none did.
    fn abandon_entry(&mut self, ir: &mut Emitter, entry: BlockId) {
        let unreachable = self.unreachable_block(ir);
        let users = ir.body[entry].users().to_vec();
        ir.replace_block_uses(entry, unreachable);
        for switch in users.into_iter().rev() {
            if let Operation::Switch { condition, cases, .. } = ir.body[switch].operation
                && let [only] = ir.body[cases][..]
                && let Some(load) = condition.as_instruction()
            {
                ir.before(switch, |ir| ir.because(Reason::CleanupDestination).branch(only.block));
                ir.erase(switch);
                ir.erase(load);
            }
        }
    }

    fn unreachable_block(&mut self, ir: &mut Emitter) -> BlockId {
        *self.unreachable.get_or_insert_with(|| ir.new_block("unreachable"))
    }
}

/// Holds the number of the destination while cleanups run. It is made on first use.
#[derive(Default)]
struct DestinationSlot {
    address: Option<Address>,
    last_store: Option<InstructionId>,
}

impl DestinationSlot {
    fn address(&mut self, ir: &mut Emitter) -> Address {
        let make = || ir.because(Reason::CleanupDestination).natural_slot(ir::Type::I32, "cleanup.dest.slot");
        *self.address.get_or_insert_with(make)
    }

    fn store(&mut self, ir: &mut Emitter, number: u32) {
        let slot = self.address(ir);
        let number = ir.integer_value(ir::Type::I32, number);
        self.last_store = Some(ir.because(Reason::CleanupDestination).plain_store(number, slot));
    }

    fn switch(&mut self, ir: &mut Emitter, default: BlockId) -> InstructionId {
        let slot = self.address(ir);
        let number = ir.because(Reason::CleanupDestination).plain_load(slot, "cleanup.dest");
        ir.switch(number, default)
    }

    fn remove_if_only_stored_once(&mut self, ir: &mut Emitter) {
        if let Some(slot) = self.address(ir).pointer.as_instruction()
            && ir.body[slot].use_count() == 1
            && let Some(store) = self.last_store.take()
        {
            ir.erase(store);
            ir.erase(slot);
            self.address = None;
        }
    }
}

fn add_case(ir: &mut Emitter, switch: InstructionId, number: u32, block: BlockId) {
    let number = ir.integer(ir::Type::I32, number.into());
    ir.add_case(switch, number, block);
}
