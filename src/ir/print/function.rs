//! Prints a function's signature and blocks, and the names or numbers of its values.

use std::io;

use compact_str::CompactString;

use super::{Drafts, Form, Item, Printer};
use crate::ir::names::Name;
use crate::ir::{BlockId, Body, Function, GlobalId, InstructionId, UnnamedAddress, Value};
use crate::support::short::Short;
use crate::support::table::Id;

/// The column at which a block's `; preds` comment starts.
const COMMENT_COLUMN: usize = 50;

impl Printer<'_> {
    pub(super) fn print_function(&mut self, id: GlobalId, function: &Function, drafts: &Drafts) -> io::Result<()> {
        self.end_item(Item::Blank)?;
        if let Some(body) = function.body() {
            self.print_signature(id, function, Some(&body.argument_names))?;
            self.memo.slots.number(body, Form::Text);
            self.print_body(id, body, |_| {})?;
        } else if let Some(draft) = drafts.of(id) {
            self.print_signature(id, function, Some(&draft.argument_names))?;
            self.complete(drafts, draft);
        } else {
            return self.print_signature(id, function, None);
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

    /// A definition has a list of names for its arguments, though that may be short or have holes.
    fn print_signature(
        &mut self,
        id: GlobalId,
        function: &Function,
        argument_names: Option<&[Option<Name>]>,
    ) -> io::Result<()> {
        let global = &self.module[id];
        let attributes = &self.module.attributes[function.attributes];
        let summary = &self.spellings.attributes[attributes.function.index()];
        if !summary.is_empty() {
            self.text.put("; Function Attrs:").put(summary).put("\n");
        }
        if argument_names.is_some() {
            self.put("define ");
        } else {
            self.put("declare").attachments(&global.attachments, " ").put(" ");
        }
        self.linkage(global);
        self.text.keyword(function.calling_convention.keyword()).bytes.pop();
        let result = self.module.types.signature(global.value_type).result;
        self.attributes(attributes.result).put(" ").ty(result).put(" ").global_name(id).parameters(
            id,
            function,
            argument_names,
        );
        self.text.put_if(global.unnamed_address == UnnamedAddress::Unnamed, " unnamed_addr");
        self.group_reference(attributes.function);
        self.placement(global, " ");
        if let Some(routine) = function.personality {
            self.put(" personality ptr ").constant_operand(routine);
        }
        if argument_names.is_some() {
            self.attachments(&global.attachments, " ").put(" {");
        }
        self.end_item(Item::Function(id))
    }

    fn parameters(&mut self, id: GlobalId, function: &Function, names: Option<&[Option<Name>]>) {
        let signature = self.module.types.signature(self.module[id].value_type);
        let attributes = &self.module.attributes[function.attributes];
        let mut next_number = 0;
        self.put("(");
        for (index, &ty) in signature.parameters.iter().enumerate() {
            self.text.comma(index);
            self.ty(ty).attributes(attributes.parameter(index));
            let Some(names) = names else { continue };
            if let Some(Some(name)) = names.get(index) {
                self.put(" ").local_name(name);
            } else {
                self.put(" ").slot(next_number);
                next_number += 1;
            }
        }
        if signature.is_variadic {
            self.text.comma(signature.parameters.len()).put("...");
        }
        self.put(")");
    }

    fn label_line(&mut self, body: &Body, block: BlockId, is_entry: bool) {
        let start = self.text.bytes.len();
        self.label(body, block);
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

    #[inline]
    pub(super) fn label(&mut self, body: &Body, block: BlockId) {
        match body.block_name(block) {
            Some(name) => self.text.name(name),
            None => self.text.number(self.memo.slots.block(block)),
        };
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
        if let Some(short) = self.memo.numbered.get(number as usize) {
            self.text.put_short(short);
        } else {
            self.new_slot(number);
        }
        self
    }

    #[cold]
    fn new_slot(&mut self, number: u32) {
        const MOST_KEPT: usize = 100_000;
        for missing in self.memo.numbered.len()..MOST_KEPT.min(number as usize + 1) {
            let text = CompactString::const_new("%") + itoa::Buffer::new().format(missing);
            self.memo.numbered.extend(Short::new(text.as_bytes()));
        }
        self.text.put("%").number(number);
    }

    #[inline]
    pub(super) fn typed_value(&mut self, body: &Body, value: Value) -> &mut Self {
        self.ty(body.type_of(self.module, value)).put(" ").value(body, value)
    }
}
