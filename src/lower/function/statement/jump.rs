//! `break`, `continue`, `goto` and labels. A jump that leaves a scope is led through that scope's cleanups.

use crate::lower::function::FunctionLowering;

use crate::ir::{AttachmentKind, InstructionId, NodeId};
use crate::lower::function::cleanup::Destination;
use crate::lower::reason::Reason;
use crate::sema::tree::{ExprId, ExprKind, LabelId};

/// Where `break` and `continue` go.
#[derive(Clone, Copy, Default)]
pub struct JumpTargets {
    pub on_break: Option<Destination>,
    pub on_continue: Option<Destination>,
    /// The loop's metadata, if `continue` goes straight to the loop's head.
    pub continue_metadata: Option<NodeId>,
}

impl FunctionLowering<'_, '_> {
    /// A new block that will be placed in the current scope.
    pub fn new_destination(&mut self, name: &str) -> Destination {
        let block = self.ir().new_block(name);
        Destination { block, number: self.module.ir.labels.next_number(), depth: Some(self.cleanups.depth()) }
    }

    pub fn place_label(&mut self, label: LabelId) {
        self.placed_labels.push(label);
        let destination = self.label_destination(label);
        self.cleanups.reach_label(&mut self.module.ir, label, destination);
        self.ir().start_block(destination.block);
        if let Some(mut debug) = self.module.debug_info() {
            debug.describe_label(label);
        }
    }

    pub fn goto(&mut self, label: LabelId) {
        let destination = self.label_destination(label);
        self.jump(destination);
    }

    pub fn computed_goto(&mut self, target: ExprId) {
        if let ExprKind::LabelAddress(label) = self.unit[self.unit.without_implicit_casts(target)].kind {
            return self.goto(label);
        }
        let address = self.scalar(target);
        let source = self.module.ir.open_block();
        self.because(Reason::ComputedGoto);
        let indirect_goto = self.ir().indirect_goto();
        self.ir().add_incoming(indirect_goto.destination, address, source);
        if let Some(branch) = self.ir().branch_to(indirect_goto.block) {
            self.ir().mark_key(branch, None);
        }
    }

    pub fn break_statement(&mut self) {
        if let Some(target) = self.jump_targets.on_break {
            self.jump(target);
        }
    }

    pub fn continue_statement(&mut self) {
        if let Some(target) = self.jump_targets.on_continue {
            let branch = self.jump(target);
            self.mark_back_edge(branch, self.jump_targets.continue_metadata);
        }
    }

    pub fn mark_back_edge(&mut self, branch: Option<InstructionId>, metadata: Option<NodeId>) {
        if let (Some(branch), Some(metadata)) = (branch, metadata) {
            self.ir().attach(branch, AttachmentKind::Loop, metadata);
        }
    }

    /// Leaves the current block for `destination`, through the cleanups of the scopes in between.
    pub fn jump(&mut self, destination: Destination) -> Option<InstructionId> {
        let branch = self.because(Reason::Jump).branch_to(destination.block)?;
        self.ir().mark_key(branch, None);
        self.cleanups.route(&mut self.module.ir, branch, destination);
        Some(branch)
    }

    pub fn label_destination(&mut self, label: LabelId) -> Destination {
        let (block, number) = self.module.ir.label_block(label, self.input.label_name(label));
        Destination { block, number, depth: self.cleanups.depth_of(label) }
    }
}
