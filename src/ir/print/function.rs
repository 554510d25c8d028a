//! Prints a function's signature and blocks, and numbers the values and blocks that have no name.

use std::io;

use super::{Item, Printer};
use crate::ir::{BlockId, Body, Function, GlobalId, InstructionId, Type, UnnamedAddress, Value, ValueKind};
use crate::support::short::Short;
use crate::support::table::Id;

/// The column at which a block's `; preds` comment starts.
const COMMENT_COLUMN: usize = 50;

/// The number of each argument, block and instruction of one function.
#[derive(Debug, Default)]
pub(super) struct Slots {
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

    pub fn number(&mut self, body: &Body) {
        body.prefetch();
        let mut next = 0;
        let arguments = (0..body.parameter_types().len()).map(Value::argument);
        self.arguments.clear();
        self.arguments.extend(arguments.map(|argument| take(&mut next, body.value_name(argument).is_none())));
        self.blocks.resize(body.blocks.len(), 0);
        self.instructions.resize(body.instructions.len(), 0);
        for block in body.blocks() {
            self.blocks[block.index()] = take(&mut next, body.block_name(block).is_none());
            for id in body.instructions(block) {
                let is_numbered = (body[id].ty != Type::VOID) & body.value_name(id.into()).is_none();
                self.instructions[id.index()] = take(&mut next, is_numbered);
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

/// The next number, which is used up if `is_numbered`.
#[inline]
fn take(next: &mut u32, is_numbered: bool) -> u32 {
    std::mem::replace(next, *next + u32::from(is_numbered))
}

impl Printer<'_> {
    pub(super) fn print_function(&mut self, id: GlobalId) -> io::Result<()> {
        let Some(function) = self.module[id].as_function() else { return Ok(()) };
        self.end_item(Item::Blank)?;
        function.body.iter().for_each(|body| self.memo.slots.number(body));
        self.signature(id, function);
        self.end_item(Item::Function(id))?;
        let Some(body) = &function.body else { return Ok(()) };
        match &body.draft {
            Some(draft) => self.complete(draft),
            None => self.print_body(id, body, |_| {})?,
        }
        self.put("}").end_item(Item::FunctionEnd(id))
    }

    /// `visit` is shown each instruction just before it is printed.
    #[inline]
    pub(super) fn print_body(
        &mut self,
        id: GlobalId,
        body: &Body,
        mut visit: impl FnMut(InstructionId),
    ) -> io::Result<()> {
        for (index, block) in body.blocks().enumerate() {
            if index > 0 {
                self.end_item(Item::Blank)?;
            }
            if index > 0 || body.block_name(block).is_some() {
                self.label_line(body, block, index == 0);
                self.end_item(Item::Label(id, block))?;
            }
            for instruction in body.instructions(block) {
                visit(instruction);
                self.instruction(body, instruction);
                self.end_item(Item::Instruction(id, instruction))?;
            }
        }
        Ok(())
    }

    fn signature(&mut self, id: GlobalId, function: &Function) {
        let global = &self.module[id];
        let attributes = &self.module.attributes[function.attributes];
        let summary = &self.spellings.attributes[attributes.function.index()];
        if !summary.is_empty() {
            self.text.put("; Function Attrs:").put(summary).put("\n");
        }
        if function.body.is_some() {
            self.put("define ");
        } else {
            self.put("declare").attachments(&global.attachments, " ").put(" ");
        }
        self.linkage(global);
        self.text.keyword(function.calling_convention.keyword()).bytes.pop();
        let result = self.module.types.signature(global.value_type).result;
        self.attributes(attributes.result).put(" ").ty(result).put(" ").global_name(id).parameters(id, function);
        self.text.put_if(global.unnamed_address == UnnamedAddress::Unnamed, " unnamed_addr");
        self.group_reference(attributes.function);
        self.placement(global, " ");
        if function.body.is_some() {
            self.attachments(&global.attachments, " ").put(" {");
        }
    }

    fn parameters(&mut self, id: GlobalId, function: &Function) {
        let signature = self.module.types.signature(self.module[id].value_type);
        let attributes = &self.module.attributes[function.attributes];
        self.put("(");
        for (index, &ty) in signature.parameters.iter().enumerate() {
            self.text.comma(index);
            self.ty(ty).attributes(attributes.parameter(index));
            if let Some(body) = &function.body {
                self.put(" ").value(body, Value::argument(index));
            }
        }
        if signature.is_variadic {
            self.text.comma(signature.parameters.len()).put("...");
        }
        self.put(")");
    }

    fn label_line(&mut self, body: &Body, block: BlockId, is_entry: bool) {
        let start = self.text.bytes.len();
        match body.block_name(block) {
            Some(name) => self.text.name(name),
            None => self.text.number(self.memo.slots.block(block)),
        };
        self.put(":");
        if is_entry {
            return;
        }
        let padded = (start + COMMENT_COLUMN).max(self.text.bytes.len() + 1);
        self.text.bytes.resize(padded, b' ');
        for (index, predecessor) in body.predecessors(block).enumerate() {
            self.put(if index == 0 { "; preds = " } else { ", " }).block(body, predecessor);
        }
        if self.text.bytes.len() == padded {
            self.put("; No predecessors!");
        }
    }

    pub(super) fn block(&mut self, body: &Body, block: BlockId) -> &mut Self {
        match body.block_name(block) {
            Some(name) => self.local_name(name),
            None => self.slot(self.memo.slots.block(block)),
        }
    }

    #[inline(always)]
    pub(super) fn value(&mut self, body: &Body, value: Value) -> &mut Self {
        if let Some(constant) = value.as_constant() {
            self.constant_operand(constant);
            return self;
        }
        match body.names.as_ref().and_then(|_| body.value_name(value)) {
            Some(name) => self.local_name(name),
            None => self.slot(self.memo.slots.local(value)),
        }
    }

    #[inline(never)]
    fn local_name(&mut self, name: &str) -> &mut Self {
        self.text.put("%").name(name);
        self
    }

    #[inline(always)]
    fn slot(&mut self, number: u32) -> &mut Self {
        match self.memo.numbered.get(number as usize) {
            Some(short) => _ = self.text.put_short(short),
            None => self.new_slot(number),
        }
        self
    }

    #[cold]
    fn new_slot(&mut self, number: u32) {
        const MOST_KEPT: usize = 100_000;
        let spell = |number: usize| Short::new(["%", itoa::Buffer::new().format(number)].concat().as_bytes());
        self.memo.numbered.extend((self.memo.numbered.len()..MOST_KEPT.min(number as usize + 1)).map_while(spell));
        self.text.put("%").number(number);
    }

    #[inline]
    pub(super) fn typed_value(&mut self, body: &Body, value: Value) -> &mut Self {
        self.ty(body.type_of(self.module, value)).put(" ").value(body, value)
    }
}
