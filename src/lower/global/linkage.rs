//! Who can see a symbol, and where it goes: linkage, visibility, `dso_local` and sections.

use crate::ir::{self, Global, GlobalId, Linkage};
use crate::lower::ModuleLowering;
use crate::options::Visibility;
use crate::sema::tree::{self, AttributeFlags, Defined, Entity, VariableId};
use crate::target::ObjectFormat;

impl ModuleLowering<'_> {
    /// A declaration is external even if the entity is `static`, until its definition says otherwise.
    pub(super) fn set_declaration_linkage(&mut self, global: GlobalId, entity: Entity) {
        let attributes = self.attributes_of(entity);
        let is_external = self.unit.linkage(entity) == tree::Linkage::External;
        if is_external && attributes.has(AttributeFlags::WEAK) {
            self.ir[global].linkage = Linkage::ExternWeak;
        }
        self.ir[global].span = self.unit.span(entity);
        self.set_visibility(global, entity, false);
    }

    pub(super) fn set_definition_linkage(&mut self, global: GlobalId, entity: Entity) {
        let linkage = match entity {
            _ if self.unit.linkage(entity) != tree::Linkage::External => Linkage::Internal,
            _ if self.attributes_of(entity).has(AttributeFlags::WEAK) => Linkage::Weak,
            Entity::Function(function) if self.unit[function].inline_only => Linkage::AvailableExternally,
            Entity::Variable(variable) if self.is_common(variable) => Linkage::Common,
            _ => Linkage::External,
        };
        (self.ir[global].linkage, self.ir[global].span) = (linkage, self.unit.span(entity));
        self.globals.weak_references.remove(&global);
        self.set_visibility(global, entity, linkage != Linkage::AvailableExternally);
    }

    /// Applies `section`, `retain` and `used`.
    pub(super) fn place_definition(&mut self, global: GlobalId, entity: Entity) {
        let attributes = self.attributes_of(entity);
        if let Some(section) = &attributes.values().section {
            self.ir[global].section = Some(section.as_str().into());
        }
        let lists = &mut self.globals.lists;
        if attributes.has(AttributeFlags::USED) {
            // An ELF linker is free to drop what is only `used`.
            let is_elf = self.target.object_format == ObjectFormat::Elf;
            if is_elf { &mut lists.kept_by_compiler } else { &mut lists.kept_by_linker }.push(global);
        }
        if attributes.has(AttributeFlags::RETAIN) {
            lists.kept_by_linker.push(global);
        }
    }

    /// Whether a tentative definition can be merged with those of other units.
    fn is_common(&self, id: VariableId) -> bool {
        let variable = &self.unit[id];
        let attributes = self.attributes_of(id);
        let is_wanted =
            attributes.has(AttributeFlags::COMMON) || self.options.common && !attributes.has(AttributeFlags::NOCOMMON);
        let is_plain =
            !variable.is_thread_local && attributes.values().section.is_none() && attributes.values().alias.is_none();
        is_wanted && is_plain && variable.defined == Defined::Tentatively
    }

    /// `-fvisibility=` is about what this unit defines.
    fn set_visibility(&mut self, global: GlobalId, entity: Entity, is_definition: bool) {
        let attributes = self.attributes_of(entity);
        let has_protected = matches!(self.target.object_format, ObjectFormat::Elf | ObjectFormat::Coff);
        let visibility = self.unit.attributes_when_emitted(entity, self.viewpoint()).values().visibility;
        let global = &mut self.ir[global];
        global.visibility = match visibility.or(is_definition.then_some(self.options.visibility)) {
            _ if global.linkage.is_local() => ir::Visibility::Default,
            Some(Visibility::Hidden) => ir::Visibility::Hidden,
            Some(Visibility::Protected) if has_protected => ir::Visibility::Protected,

            _ => ir::Visibility::Default,
        };
        global.dll_storage = match self.target.object_format {
            ObjectFormat::Coff if is_definition => attributes.has(AttributeFlags::DLLEXPORT).then_some("dllexport"),
            ObjectFormat::Coff => attributes.has(AttributeFlags::DLLIMPORT).then_some("dllimport"),
            _ => None,
        };
    }

    /// Aligns a variable further than it asked for, if its place is this unit's to choose. Returns whether it did.
    pub fn raise_alignment(&mut self, id: GlobalId, align: ir::Align) -> bool {
        let global = &self.ir[id];
        let is_ours = !global.is_declaration() && !global.linkage.is_interposable() && global.section.is_none();
        let can_raise = is_ours && (self.target.object_format != ObjectFormat::Elf || self.is_dso_local(global));
        if can_raise {
            self.ir[id].align = Some(align);
        }
        can_raise
    }

    /// Marks as `dso_local` each symbol that is sure to end up in the same executable or library as this unit.
    pub(super) fn mark_local_symbols(&mut self) {
        let is_local = |global: &Global| !global.has_reserved_name() && self.is_dso_local(global);
        let local: Vec<GlobalId> = self.ir.globals().filter(|(_, global)| is_local(global)).map(|(id, _)| id).collect();
        local.into_iter().for_each(|global| self.ir[global].is_dso_local = true);
    }

    pub(super) fn is_dso_local(&self, global: &Global) -> bool {
        let options = self.options;
        let is_weak_reference = global.linkage == Linkage::ExternWeak;
        let is_defined_here = !global.is_declaration() && global.linkage != Linkage::AvailableExternally;
        let is_function = global.as_function().is_some();
        if global.linkage.is_local() || global.visibility != ir::Visibility::Default && !is_weak_reference {
            return true;
        }
        match self.target.object_format {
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
