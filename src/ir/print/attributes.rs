//! Prints attributes, and the groups in which those of functions and calls are collected.

use super::text::Text;
use super::{Gap, Item, Printer};
use crate::ir::{Attribute, AttributeSet, AttributeSetId, Module};
use crate::support::table::Id;
use crate::version::Difference;

impl Printer<'_> {
    /// Writes the attributes of a parameter or result, with a space before each.
    #[inline]
    pub(super) fn attributes(&mut self, set: AttributeSetId) -> &mut Self {
        if set != AttributeSetId::EMPTY {
            self.text.put(&self.spellings.attributes[set.index()]);
        }
        self
    }

    pub(super) fn group_reference(&mut self, set: AttributeSetId) -> &mut Self {
        if set == AttributeSetId::EMPTY {
            return self;
        }
        let Some(numbering) = self.numbering else { return self.leave_gap(Gap::Group(set)) };
        if let Some(number) = numbering.groups.number(set) {
            self.text.put(" #").number(number);
        }
        self
    }

    pub(super) fn print_attribute_group(&mut self, id: AttributeSetId) -> Item {
        let set = &self.module.attributes[id];
        self.put("attributes").group_reference(id);
        self.text.put(" = {").put(spell(set, self.module, true));
        for (key, value) in &set.strings {
            self.text.put(" ").quoted(key);
            if !value.is_empty() {
                self.text.put("=").quoted(value);
            }
        }
        self.put(" }");
        Item::AttributeGroup(id)
    }
}

pub(super) fn spell(set: &AttributeSet, module: &Module, is_in_group: bool) -> Box<[u8]> {
    let mut text = Text::default();
    let says_captures = set.has(Attribute::NoCapture) && module.clang.has(Difference::CapturesAttribute);
    for flag in set.flags().filter(|&flag| flag != Attribute::NoCapture || !says_captures) {
        text.put(" ").put(flag.keyword());
    }
    if let Some((attribute, ty)) = set.pointee {
        text.put(" ").put(attribute.keyword()).put("(").put(module.types.spelling(ty)).put(")");
    }
    if let Some(align) = set.align {
        text.put(" align ").number(align.bytes());
    }
    if let Some((size, count)) = set.allocation_size {
        text.put(" allocsize(").number(size);
        if let Some(count) = count {
            text.put(",").number(count);
        }
        text.put(")");
    }
    text.put_if(says_captures, " captures(none)");
    if let Some(bytes) = set.dereferenceable {
        text.put(" dereferenceable(").number(bytes).put(")");
    }
    if let Some(memory) = set.memory {
        text.put(" memory(").put(memory.keyword()).put(")");
    }
    if let Some(classes) = set.excluded_float_classes {
        text.put(" nofpclass(").put(classes).put(")");
    }
    if let Some(align) = set.stack_align {
        text.put(if is_in_group { " alignstack=" } else { " alignstack(" })
            .number(align.bytes())
            .put_if(!is_in_group, ")");
    }
    if let Some(keyword) = set.unwind_table {
        text.put(" ").put(keyword);
    }
    text.bytes.into()
}
