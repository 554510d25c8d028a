//! The records of variables, functions, aliases and ifuncs.

use indexmap::IndexSet;

use super::Writer;
use super::codes::{self, module as code};
use crate::ir::{Global, GlobalKind, Linkage, ThreadLocalMode, UnnamedAddress, Visibility};

/// The default address space, and each feature that minicc never uses.
const NONE: u64 = 0;

impl Writer<'_> {
    /// Returns the string table, which holds the names.
    pub(super) fn write_globals(&mut self) -> Vec<u8> {
        let mut names = Vec::new();
        let mut sections = IndexSet::new();
        for (_, global) in self.module.globals() {
            let mut section = NONE;
            if let Some(name) = global.section.as_deref().filter(|name| !name.is_empty()) {
                let (index, is_new) = sections.insert_full(name);
                if is_new {
                    self.out.text_record(code::SECTION_NAME, &[], name.as_bytes());
                }
                section = index as u64 + 1;
            }
            let mut operands =
                vec![names.len() as u64, global.name().len() as u64, self.types.number(global.value_type)];
            names.extend_from_slice(global.name().as_bytes());
            let code = self.encode_global(global, section, &mut operands);
            self.out.record(code, &operands);
        }
        names
    }

    /// Adds what follows the name and the type, and returns the record's code.
    fn encode_global(&mut self, global: &Global, section: u64, operands: &mut Vec<u64>) -> u32 {
        let linkage = linkage(global.linkage);
        let align = codes::alignment(global.align);
        let visibility = match global.visibility {
            Visibility::Default => 0,
            Visibility::Hidden => 1,
            Visibility::Protected => 2,
        };
        let thread_local = global.thread_local.map_or(NONE, thread_local_mode);
        let unnamed = u64::from(global.unnamed_address == UnnamedAddress::Unnamed);
        let dll = global.dll_storage.map_or(NONE, |keyword| if keyword == "dllimport" { 1 } else { 2 });
        let is_local = u64::from(global.is_dso_local);
        match global.kind {
            GlobalKind::Variable(ref variable) => {
                const HAS_VALUE_TYPE: u64 = 2;
                let initializer =
                    variable.initializer.map_or(NONE, |value| u64::from(self.constants.number(value)) + 1);
                operands.extend([
                    u64::from(self.module.address_space_of(global)) << 2
                        | HAS_VALUE_TYPE
                        | u64::from(variable.is_constant),
                    initializer,
                    linkage,
                    align,
                    section,
                ]);
                operands.extend([visibility, thread_local, unnamed, NONE, dll, NONE, NONE, is_local]);
                code::VARIABLE
            }
            GlobalKind::Function(ref function) => {
                let convention = codes::calling_convention(function.calling_convention);
                let attributes = self.attributes.number(function.attributes);
                operands.extend([convention, global.is_declaration().into(), linkage, attributes, align, section]);
                let personality = function.personality.map_or(NONE, |it| u64::from(self.constants.number(it)) + 1);
                operands.extend([visibility, NONE, unnamed, NONE, dll, NONE, NONE, personality, is_local, NONE]);
                code::FUNCTION
            }
            GlobalKind::Alias { target } => {
                let target = self.constants.number(target).into();
                operands.extend([NONE, target, linkage, visibility, dll, thread_local, unnamed, is_local]);
                code::ALIAS
            }
            GlobalKind::IndirectFunction { resolver } => {
                operands.extend([NONE, self.constants.number(resolver).into(), linkage, visibility, is_local]);
                code::INDIRECT_FUNCTION
            }
        }
    }
}

fn linkage(linkage: Linkage) -> u64 {
    match linkage {
        Linkage::External => 0,
        Linkage::Appending => 2,
        Linkage::Internal => 3,
        Linkage::ExternWeak => 7,
        Linkage::Common => 8,
        Linkage::Private => 9,
        Linkage::AvailableExternally => 12,
        Linkage::Weak => 16,
    }
}

fn thread_local_mode(mode: ThreadLocalMode) -> u64 {
    match mode {
        ThreadLocalMode::GeneralDynamic => 1,
        ThreadLocalMode::LocalDynamic => 2,
        ThreadLocalMode::InitialExec => 3,
        ThreadLocalMode::LocalExec => 4,
    }
}
