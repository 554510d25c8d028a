//! Numbers the arguments, blocks and results of one function that have no name, as in `%0`, `%1` and so on.

use crate::ir::{BlockId, Body, Type, Value, ValueKind};
use crate::support::table::Id;

/// What has a name uses up no number.
#[derive(Debug, Default)]
pub(in crate::ir) struct Slots {
    arguments: Vec<u32>,
    blocks: Vec<u32>,
    instructions: Vec<u32>,
}

impl Slots {
    pub fn of(body: &Body) -> Slots {
        let mut slots = Slots::default();
        slots.number(body);
        slots
    }

    /// Like [`Slots::of`], in the room that an earlier function has left.
    pub fn number(&mut self, body: &Body) {
        let mut next = 0;
        self.arguments.clear();
        for index in 0..body.parameter_types().len() {
            self.arguments.push(next);
            next += u32::from(body.value_name(Value::argument(index)).is_none());
        }
        self.blocks.resize(body.blocks.len(), 0);
        self.instructions.resize(body.instructions.len(), 0);
        for block in body.blocks() {
            self.blocks[block.index()] = next;
            next += u32::from(body.block_name(block).is_none());
            for id in body.instructions(block) {
                self.instructions[id.index()] = next;
                // A branch here could not be predicted, so both tests are always made.
                next += u32::from((body[id].ty != Type::VOID) & body.value_name(id.into()).is_none());
            }
        }
    }

    /// The number of an argument or of an instruction's result.
    #[inline(always)]
    pub fn local(&self, value: Value) -> u32 {
        match value.kind() {
            ValueKind::Instruction(instruction) => self.instructions[instruction.index()],
            ValueKind::Argument(index) => self.arguments[index],
            ValueKind::Constant(_) => unreachable!("a constant has no number"),
        }
    }

    pub fn block(&self, block: BlockId) -> u32 {
        self.blocks[block.index()]
    }
}
