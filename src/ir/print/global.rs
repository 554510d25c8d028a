//! Prints variables, aliases and ifuncs, and the qualifiers that they share with functions.

use super::{Item, Printer};
use crate::ir::{Global, GlobalId, GlobalKind, Linkage, Variable, Visibility};

impl Printer<'_> {
    pub(super) fn print_global(&mut self, id: GlobalId) -> Item {
        let global = &self.module[id];
        self.global_name(id).put(" = ");
        self.text.put_if(global.is_declaration() && global.linkage == Linkage::External, "external ");
        self.linkage(global);
        self.text.keyword(global.thread_local.map_or("", |mode| mode.keyword()));
        self.text.keyword(global.unnamed_address.keyword());
        match global.kind {
            GlobalKind::Variable(ref variable) => self.variable(global, variable),
            GlobalKind::Alias { target } => {
                self.put("alias ").ty(global.value_type).put(", ").typed_constant(target);
            }
            GlobalKind::IndirectFunction { resolver } => {
                self.put("ifunc ").ty(global.value_type).put(", ").typed_constant(resolver);
            }
            GlobalKind::Function(_) => {}
        }
        Item::Global(id)
    }

    /// Writes who can see the global, with a space after each word.
    pub(super) fn linkage(&mut self, global: &Global) {
        if global.linkage != Linkage::External {
            self.text.keyword(global.linkage.keyword());
        }
        let is_hidden = global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak;
        self.text.put_if(global.is_dso_local && !global.linkage.is_local() && !is_hidden, "dso_local ");
        self.text.keyword(global.visibility.keyword()).keyword(global.dll_storage.unwrap_or_default());
    }

    /// Writes the section and the alignment, with `separator` before each.
    pub(super) fn placement(&mut self, global: &Global, separator: &str) {
        if let Some(section) = &global.section {
            self.text.put(separator).put("section ").quoted(&**section);
        }
        if let Some(align) = global.align {
            self.text.put(separator).put("align ").number(align.bytes());
        }
    }

    fn variable(&mut self, global: &Global, variable: &Variable) {
        if let address_space @ 1.. = self.module.address_space_of(global) {
            self.text.put("addrspace(").number(address_space).put(") ");
        }
        self.put(if variable.is_constant { "constant " } else { "global " }).ty(global.value_type);
        if let Some(initializer) = variable.initializer {
            self.put(" ").constant(initializer);
        }
        self.placement(global, ", ");
        self.attachments(&global.attachments, ", ");
    }
}
