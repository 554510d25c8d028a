//! Declares the variables that have static storage.

use super::Symbols;
use crate::ir::{self, Align, GlobalId, GlobalKind, ThreadLocalMode};
use crate::sema::tree::{Entity, FunctionId, Storage, TlsModel, VariableId};
use crate::sema::types::Type;

impl Symbols<'_, '_> {
    /// The global of a variable with static storage. `ty` is its type where it is named, which its first use declares
    /// it with.
    pub fn global_of_variable(&mut self, variable: VariableId, ty: Type) -> GlobalId {
        let known = self.table.variables.get(variable).copied();
        let global = known.unwrap_or_else(|| self.find_or_add_variable(variable, ty));
        if self.unit[variable].storage == Storage::Global {
            self.note_use(global, variable.into());
        }
        global
    }

    fn find_or_add_variable(&mut self, variable: VariableId, ty: Type) -> GlobalId {
        let entity = Entity::Variable(variable);
        let global = match self.unit[variable].storage {
            Storage::StaticLocal(function) => self.create_static_local(variable, function),
            _ => self.weak_reference(entity).unwrap_or_else(|| {
                let value_type = self.type_lowering().memory_type(ty);
                self.variable_named(&self.input.symbol_name(entity), variable, value_type, ty)
            }),
        };
        self.table.variables.insert(variable, global);
        global
    }

    /// Adds a `private unnamed_addr constant`.
    pub fn add_private_constant(&mut self, name: &str, value: ir::Constant, align: Align) -> GlobalId {
        let global = self.add_variable(name, value, true, ir::Linkage::Private);
        self.ir[global].unnamed_address = ir::UnnamedAddress::Unnamed;
        self.ir[global].align = Some(align);
        global
    }

    pub fn add_variable(
        &mut self,
        name: &str,
        value: ir::Constant,
        is_constant: bool,
        linkage: ir::Linkage,
    ) -> GlobalId {
        let ty = self.ir.constant_type(value);
        let kind = GlobalKind::Variable(ir::Variable { initializer: Some(value), is_constant });
        let global = self.ir.add_unshared_global(name, ty, kind);
        self.ir[global].linkage = linkage;
        global
    }

    pub fn variable_named(&mut self, name: &str, variable: VariableId, value_type: ir::Type, ty: Type) -> GlobalId {
        if let Some(global) = self.ir.find_global(name) {
            self.note_strong_reference(global, Entity::Variable(variable));
            return global;
        }
        let declaration = ir::Variable { initializer: None, is_constant: ty.is_const() };
        let global = self.ir.add_global(name, value_type, GlobalKind::Variable(declaration));
        self.note_first_use(name);
        self.ir.set_address_space(global, ty.address_space());
        self.ir[global].align = Some(self.input.declaration_align(variable, ty));
        self.ir[global].thread_local = self.thread_local_mode(variable);
        self.ir[global].section = self.input.attributes_of(variable).values().section.as_deref().map(Into::into);
        self.set_declaration_linkage(global, Entity::Variable(variable));
        global
    }

    fn create_static_local(&mut self, id: VariableId, function: FunctionId) -> GlobalId {
        let variable = &self.unit[id];
        let mut name = self.input.symbol_name(Entity::Variable(id));
        if variable.attributes.values().asm_label.is_none() {
            name = format!("{}.{name}", self.input.symbol_name(Entity::Function(function))).into();
        }
        let ty = self.type_lowering().memory_type(variable.ty);
        let zero = self.ir.zero(ty);
        let global = self.add_variable(&name, zero, variable.ty.is_const(), ir::Linkage::Internal);
        self.ir.set_address_space(global, variable.ty.address_space());
        self.ir[global].align = Some(self.input.variable_align(id));
        self.ir[global].thread_local = self.thread_local_mode(id);
        self.ir[global].span = variable.span;
        global
    }

    pub fn thread_local_mode(&self, variable: VariableId) -> Option<ThreadLocalMode> {
        if !self.unit[variable].is_thread_local {
            return None;
        }
        Some(match self.input.attributes_of(variable).values().tls_model {
            None => self.input.options.thread_local_mode,
            Some(TlsModel::GlobalDynamic) => ThreadLocalMode::GeneralDynamic,
            Some(TlsModel::LocalDynamic) => ThreadLocalMode::LocalDynamic,
            Some(TlsModel::InitialExec) => ThreadLocalMode::InitialExec,
            Some(TlsModel::LocalExec) => ThreadLocalMode::LocalExec,
        })
    }
}
