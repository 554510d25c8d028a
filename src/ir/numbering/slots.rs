//! Numbers the arguments, blocks and results of one function, as in `%0`, `%1` and so on.

use crate::ir::{BlockId, Body, Type, Value, ValueKind};
use crate::support::table::Id;

/// What the numbers are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ir) enum Form {
    /// What has a name uses up no number.
    Text,
    /// Names do not matter, and blocks are counted apart from values.
    Bitcode,
}

#[derive(Debug, Default)]
pub(in crate::ir) struct Slots {
    arguments: Vec<u32>,
    blocks: Vec<u32>,
    instructions: Vec<u32>,
}

impl Slots {
    pub fn of(body: &Body, form: Form) -> Slots {
        let mut slots = Slots::default();
        slots.number(body, form);
        slots
    }

    /// Like [`Slots::of`], in the room that an earlier function has left.
    pub fn number(&mut self, body: &Body, form: Form) {
        let skips_names = form == Form::Text && body.names.is_some();
        let needs_number = |value| !skips_names || body.value_name(value).is_none();
        let mut next = 0;
        self.arguments.clear();
        for index in 0..body.parameter_types().len() {
            self.arguments.push(next);
            next += u32::from(needs_number(Value::argument(index)));
        }
        self.blocks.resize(body.blocks.len(), 0);
        self.instructions.resize(body.instructions.len(), 0);
        for (place, block) in (0..).zip(body.blocks()) {
            if form == Form::Bitcode {
                self.blocks[block.index()] = place;
            } else {
                self.blocks[block.index()] = next;
                next += u32::from(body.block_name(block).is_none());
            }
            for id in body.instructions(block) {
                self.instructions[id.index()] = next;
                // A branch here could not be predicted, so both tests are always made.
                next += u32::from((body[id].ty != Type::VOID) & needs_number(id.into()));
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
