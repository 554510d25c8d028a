//! The blocks of the labels of the function being lowered.
//!
//! They are kept with the builder because the initializer of a static variable can take a label's address.

use rustc_hash::FxHashMap;

use super::Emitter;
use crate::ir;
use crate::sema::tree::LabelId;

/// Emptied before each function.
#[derive(Default)]
pub struct LabelBlocks {
    blocks: FxHashMap<LabelId, (ir::BlockId, u32)>,
    last_number: u32,
    /// Made on first need, and left for the end of the function to place.
    pub indirect_goto: Option<IndirectGoto>,
}

/// The one block through which every `goto *` of a function passes.
#[derive(Clone, Copy)]
pub struct IndirectGoto {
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

impl Emitter {
    /// The label's block, which is not placed until the label is reached, and its number as a destination.
    pub fn label_block(&mut self, label: LabelId, name: &str) -> (ir::BlockId, u32) {
        if let Some(&known) = self.labels.blocks.get(&label) {
            return known;
        }
        let block = self.new_block(name);
        let number = self.labels.next_number();
        self.labels.blocks.insert(label, (block, number));
        (block, number)
    }

    /// `&&label`. As in clang, each use adds one more destination to the `indirectbr`.
    pub fn address_of_label(&mut self, label: LabelId, name: &str) -> ir::Constant {
        let branch = self.indirect_goto().branch;
        let (block, _) = self.label_block(label, name);
        self.add_destination(branch, block);
        self.block_address(block)
    }

    pub fn indirect_goto(&mut self) -> IndirectGoto {
        if let Some(known) = self.labels.indirect_goto {
            return known;
        }
        let position = self.position;
        let block = self.new_block("indirectgoto");
        self.position_at_end(block);
        let made = self.without_location(|ir| {
            let destination = ir.phi(ir::Type::PTR, &[], "indirect.goto.dest");
            IndirectGoto { block, destination, branch: ir.indirect_branch(destination) }
        });
        self.position = position;
        self.labels.indirect_goto = Some(made);
        made
    }
}
