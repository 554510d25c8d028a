//! Prints attributes, and numbers the groups in which those of functions and calls are collected.

use super::text::Text;
use super::{Item, Printer};
use crate::ir::{AttributeSet, AttributeSetId, Module, Types};
use crate::table::{Id, SideTable};

pub(super) struct AttributeGroups {
    pub in_order: Vec<AttributeSetId>,
    numbers: SideTable<AttributeSetId, usize>,
    /// Each set without its string attributes, with a space before each attribute.
    spellings: Vec<Box<[u8]>>,
}

impl AttributeGroups {
    /// The groups of functions are numbered first, and those of calls as they are printed.
    pub fn new(module: &Module) -> AttributeGroups {
        let spellings = module.attributes.sets().map(|set| spell(set, &module.types, false)).collect();
        let mut groups = AttributeGroups { in_order: Vec::new(), numbers: SideTable::default(), spellings };
        for (_, function) in module.functions() {
            groups.number(module.attributes[function.attributes].function);
        }
        groups
    }

    pub fn spelling(&self, set: AttributeSetId) -> &[u8] {
        &self.spellings[set.index()]
    }

    fn number(&mut self, set: AttributeSetId) -> Option<usize> {
        (set != AttributeSetId::EMPTY).then(|| {
            *self.numbers.slot(set).get_or_insert_with(|| {
                self.in_order.push(set);
                self.in_order.len() - 1
            })
        })
    }
}

impl Printer<'_> {
    /// Writes the attributes of a parameter or result, with a space before each.
    #[inline]
    pub(super) fn attributes(&mut self, set: AttributeSetId) -> &mut Self {
        if set != AttributeSetId::EMPTY {
            self.text.put(self.groups.spelling(set));
        }
        self
    }

    pub(super) fn group_reference(&mut self, set: AttributeSetId) {
        if let Some(number) = self.groups.number(set) {
            self.text.put(" #").number(number);
        }
    }

    pub(super) fn print_attribute_group(&mut self, id: AttributeSetId) -> Item {
        let set = &self.module.attributes[id];
        self.put("attributes").group_reference(id);
        self.text.put(" = {").put(spell(set, &self.module.types, true));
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

fn spell(set: &AttributeSet, types: &Types, is_in_group: bool) -> Box<[u8]> {
    let mut text = Text::default();
    for flag in set.flags() {
        text.put(" ").put(flag.keyword());
    }
    if let Some((attribute, ty)) = set.pointee {
        text.put(" ").put(attribute.keyword()).put("(").put(types.spelling(ty)).put(")");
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
