//! The blocks of the labels of the function being lowered.
//!
//! They are kept outside `function` because the initializer of a static variable can take a label's address.

use rustc_hash::FxHashMap;

use super::ModuleLowering;
use crate::ir;
use crate::sema::tree::LabelId;

/// Emptied before each function.
#[derive(Default)]
pub(super) struct LabelBlocks {
    blocks: FxHashMap<LabelId, (ir::BlockId, u32)>,
    last_number: u32,
    /// Made on first need, and left for the end of the function to place.
    pub indirect_goto: Option<IndirectGoto>,
}

/// The one block through which every `goto *` of a function passes.
#[derive(Clone, Copy)]
pub(super) struct IndirectGoto {
    pub block: ir::BlockId,
    /// A phi with the target of each `goto *`.
    pub destination: ir::Value,
    pub branch: ir::InstructionId,
}

impl LabelBlocks {
    /// Every destination of a jump has a number, by which cleanups tell where to go on. They count from 1.
    pub fn next_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    /// Whether any label has been mentioned yet.
    pub fn has_any(&self) -> bool {
        !self.blocks.is_empty()
    }
}

impl ModuleLowering<'_> {
    /// The label's block, which is not placed until the label is reached.
    pub fn label_block(&mut self, label: LabelId) -> ir::BlockId {
        self.numbered_label_block(label).0
    }

    pub fn numbered_label_block(&mut self, label: LabelId) -> (ir::BlockId, u32) {
        if let Some(&known) = self.labels.blocks.get(&label) {
            return known;
        }
        let made = (self.ir.new_block(self.interner.text(self.unit[label].name)), self.labels.next_number());
        self.labels.blocks.insert(label, made);
        made
    }

    /// `&&label`. As in clang, each use adds one more destination to the `indirectbr`.
    pub fn address_of_label(&mut self, label: LabelId) -> ir::Constant {
        let branch = self.indirect_goto().branch;
        let block = self.label_block(label);
        self.ir.add_destination(branch, block);
        self.ir.block_address(block)
    }

    pub fn indirect_goto(&mut self) -> IndirectGoto {
        *self.labels.indirect_goto.get_or_insert_with(|| {
            let builder = &mut self.ir;
            let saved = (builder.position, builder.debug_location.take());
            let block = builder.new_block("indirectgoto");
            builder.position_at_end(block);
            let destination = builder.phi(ir::Type::PTR, &[], "indirect.goto.dest");
            let branch = builder.indirect_branch(destination);
            (builder.position, builder.debug_location) = saved;
            IndirectGoto { block, destination, branch }
        })
    }
}
