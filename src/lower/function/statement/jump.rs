//! `break`, `continue`, `goto` and labels. A jump that leaves a scope is led through that scope's cleanups.

use rustc_hash::FxHashMap;

use crate::lower::function::FunctionLowering;

use crate::ir::{AttachmentKind, BlockId, InstructionId, NodeId};
use crate::lower::ModuleLowering;
use crate::lower::reason::Reason;
use crate::sema::tree::{ExprId, ExprKind, LabelId};

/// A block that can be jumped to from inner scopes.
#[derive(Clone, Copy)]
pub struct Destination {
    pub block: BlockId,
    /// What stands for it while cleanups run.
    pub number: u32,
    /// How many cleanups are pending there. It is not known for a label that has not been reached.
    pub depth: Option<usize>,
}

#[derive(Default)]
pub struct Jumps {
    pub break_target: Option<Destination>,
    pub continue_target: Option<Destination>,
    /// The loop's metadata, if `continue` goes straight to the loop's head.
    pub continue_metadata: Option<NodeId>,
    /// The labels that have been reached, in order.
    pub placed_labels: Vec<LabelId>,
    pub label_depths: FxHashMap<LabelId, usize>,
}

impl Destination {
    pub fn new(module: &mut ModuleLowering, name: &str, depth: usize) -> Destination {
        Destination { block: module.ir.new_block(name), number: module.labels.next_number(), depth: Some(depth) }
    }
}

impl FunctionLowering<'_, '_> {
    /// A new block that will be placed in the current scope.
    pub fn new_destination(&mut self, name: &str) -> Destination {
        Destination::new(self.module, name, self.cleanups.depth())
    }

    pub fn label_block(&mut self, label: LabelId) -> BlockId {
        self.module.label_block(label)
    }

    pub fn place_label(&mut self, label: LabelId) {
        let depth = self.cleanups.depth();
        if depth > 0 && self.cleanups.first_label_of_block.is_some() {
            self.cleanups.labels.push(label);
        }
        self.jumps.placed_labels.push(label);
        self.jumps.label_depths.insert(label, depth);
        let destination = self.label_destination(label);
        self.land_forward_jumps(destination);
        self.start_block(destination.block);
        self.module.describe_label(label);
    }

    pub fn goto(&mut self, label: LabelId) {
        let destination = self.label_destination(label);
        self.jump(destination);
    }

    pub fn computed_goto(&mut self, target: ExprId) {
        if let ExprKind::LabelAddress(label) = self.unit[self.unit.without_implicit_casts(target)].kind {
            return self.goto(label);
        }
        let (address, source) = (self.scalar(target), self.current_block());
        self.because(Reason::ComputedGoto);
        let indirect_goto = self.module.indirect_goto();
        self.ir().add_incoming(indirect_goto.destination, address, source);
        self.branch_to(indirect_goto.block);
    }

    pub fn break_statement(&mut self) {
        self.jumps.break_target.and_then(|target| self.jump(target));
    }

    pub fn continue_statement(&mut self) {
        let branch = self.jumps.continue_target.and_then(|target| self.jump(target));
        self.mark_back_edge(branch, self.jumps.continue_metadata);
    }

    pub fn mark_back_edge(&mut self, branch: Option<InstructionId>, metadata: Option<NodeId>) {
        if let (Some(branch), Some(metadata)) = (branch, metadata) {
            self.ir().attach(branch, AttachmentKind::Loop, metadata);
        }
    }

    /// Leaves the current block for `destination`, through the cleanups of the scopes in between.
    pub fn jump(&mut self, destination: Destination) -> Option<InstructionId> {
        self.because(Reason::Jump);
        let branch = self.branch_to(destination.block)?;
        match destination.depth {
            _ if self.cleanups.depth() == 0 => {}
            None => self.cleanups.forward_jumps.add(destination, branch),
            Some(depth) if depth < self.cleanups.depth() => {
                let entry = self.cleanup_entry();
                self.divert(&[(branch, destination)], entry);
                self.cleanups.record_way_out(destination, depth);
            }
            Some(_) => {}
        }
        Some(branch)
    }

    fn label_destination(&mut self, label: LabelId) -> Destination {
        let (block, number) = self.module.numbered_label_block(label);
        Destination { block, number, depth: self.jumps.label_depths.get(&label).copied() }
    }

    /// The label turns out to be within the pending cleanups, so the jumps to it go through no more of them.
    fn land_forward_jumps(&mut self, destination: Destination) {
        let Some(last_cleanups) = self.cleanups.forward_jumps.land(destination) else { return };
        for block in last_cleanups {
            self.add_exit_after_cleanup(block, destination);
        }
        self.cleanups.trim_forward_jumps();
    }
}
