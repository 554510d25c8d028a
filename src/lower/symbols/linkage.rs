//! Who can see a symbol: linkage, visibility and `dso_local`.

use super::Symbols;
use crate::ir::{self, Global, GlobalId, Linkage};
use crate::options::Visibility;
use crate::sema::tree::{self, AttributeFlags, Defined, Entity, VariableId};
use crate::target::ObjectFormat;

impl Symbols<'_, '_> {
    /// A declaration is external even if the entity is `static`, until its definition says otherwise.
    pub fn set_declaration_linkage(&mut self, global: GlobalId, entity: Entity) {
        let attributes = self.input.attributes_of(entity);
        let is_external = self.unit.linkage(entity) == tree::Linkage::External;
        if is_external && attributes.has(AttributeFlags::WEAK | AttributeFlags::WEAK_IMPORT) {
            self.ir[global].linkage = Linkage::ExternWeak;
        }
        self.ir[global].span = self.unit.span(entity);
        self.set_visibility(global, entity, false);
    }

    pub fn set_definition_linkage(&mut self, global: GlobalId, entity: Entity) {
        let linkage = match entity {
            _ if self.unit.linkage(entity) != tree::Linkage::External => Linkage::Internal,
            _ if self.input.attributes_of(entity).has(AttributeFlags::WEAK) => Linkage::Weak,
            Entity::Function(function) if self.unit[function].inline_only => Linkage::AvailableExternally,
            Entity::Variable(variable) if self.is_common(variable) => Linkage::Common,
            _ => Linkage::External,
        };
        self.ir[global].linkage = linkage;
        self.ir[global].span = self.unit.span(entity);
        self.table.weak_references.remove(&global);
        self.set_visibility(global, entity, linkage != Linkage::AvailableExternally);
    }

    /// Whether a tentative definition can be merged with those of other units.
    fn is_common(&self, id: VariableId) -> bool {
        let variable = &self.unit[id];
        let attributes = self.input.attributes_of(id);
        let is_wanted = attributes.has(AttributeFlags::COMMON)
            || self.input.options.common && !attributes.has(AttributeFlags::NOCOMMON);
        let is_plain =
            !variable.is_thread_local && attributes.values().section.is_none() && attributes.values().alias.is_none();
        is_wanted && is_plain && variable.defined == Defined::Tentatively
    }

    /// `-fvisibility=` is about what this unit defines.
    fn set_visibility(&mut self, global: GlobalId, entity: Entity, is_definition: bool) {
        let attributes = self.input.attributes_of(entity);
        let has_protected = matches!(self.input.target.object_format, ObjectFormat::Elf | ObjectFormat::Coff);
        let visibility = self.unit.attributes_when_emitted(entity, self.input.viewpoint).values().visibility;
        let global = &mut self.ir[global];
        global.visibility = match visibility.or(is_definition.then_some(self.input.options.visibility)) {
            _ if global.linkage.is_local() => ir::Visibility::Default,
            Some(Visibility::Hidden) => ir::Visibility::Hidden,
            Some(Visibility::Protected) if has_protected => ir::Visibility::Protected,

            _ => ir::Visibility::Default,
        };
        global.dll_storage = match self.input.target.object_format {
            ObjectFormat::Coff if is_definition => attributes.has(AttributeFlags::DLLEXPORT).then_some("dllexport"),
            ObjectFormat::Coff => attributes.has(AttributeFlags::DLLIMPORT).then_some("dllimport"),
            _ => None,
        };
    }

    /// Aligns a variable further than it asked for, if its place is this unit's to choose. Returns whether it did.
    pub fn raise_alignment(&mut self, id: GlobalId, align: ir::Align) -> bool {
        let global = &self.ir[id];
        let is_ours = !global.is_declaration() && !global.linkage.is_interposable() && global.section.is_none();
        let can_raise = is_ours && (self.input.target.object_format != ObjectFormat::Elf || self.is_dso_local(global));
        if can_raise {
            self.ir[id].align = Some(align);
        }
        can_raise
    }

    /// Marks as `dso_local` each symbol that is sure to end up in the same executable or library as this unit.
    pub fn mark_local_symbols(&mut self) {
        let is_local = |global: &Global| !global.has_reserved_name() && self.is_dso_local(global);
        let local: Vec<GlobalId> = self.ir.globals().filter(|(_, global)| is_local(global)).map(|(id, _)| id).collect();
        for global in local {
            self.ir[global].is_dso_local = true;
        }
    }

    pub fn is_dso_local(&self, global: &Global) -> bool {
        let options = self.input.options;
        let is_weak_reference = global.linkage == Linkage::ExternWeak;
        let is_defined_here = !global.is_declaration() && global.linkage != Linkage::AvailableExternally;
        let is_function = global.as_function().is_some();
        if global.linkage.is_local() || global.visibility != ir::Visibility::Default && !is_weak_reference {
            return true;
        }
        match self.input.target.object_format {
            ObjectFormat::MachO | ObjectFormat::Wasm => false,
            // MinGW's linker can import a variable from a DLL without being told to.
            ObjectFormat::Coff => {
                let may_be_imported = !is_defined_here && !is_function && global.thread_local.is_none();
                !may_be_imported && !is_weak_reference && global.dll_storage != Some("dllimport")
            }
            ObjectFormat::Elf if options.pic_level == 0 => {
                is_defined_here || if is_function { options.uses_plt } else { global.thread_local.is_none() }
            }
            ObjectFormat::Elf if options.pie => is_defined_here,
            ObjectFormat::Elf => {
                is_defined_here && is_function && global.linkage == Linkage::External && !options.semantic_interposition
            }
        }
    }
}
