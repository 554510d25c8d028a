//! Declares and defines the variables that have static storage.

use crate::ir::{self, Align, GlobalId, GlobalKind, ThreadLocalMode};
use crate::lower::ModuleLowering;
use crate::sema::tree::{Entity, FunctionId, Storage, TlsModel, VariableId, Viewpoint};
use crate::sema::types::Type;
use crate::source::Diagnostic;

impl ModuleLowering<'_> {
    /// The global of a variable with static storage. `ty` is its type where it is named, which its first use declares
    /// it with.
    pub fn global_of_variable(&mut self, variable: VariableId, ty: Type) -> GlobalId {
        if let Some(&global) = self.globals.variables.get(variable) {
            return global;
        }
        let entity = Entity::Variable(variable);
        let global = match self.unit[variable].storage {
            Storage::StaticLocal(function) => self.create_static_local(variable, function),
            _ => self.weak_reference(entity).unwrap_or_else(|| {
                let value_type = self.memory_type(ty);
                self.variable_named(&self.symbol_name(entity), variable, value_type, ty)
            }),
        };
        self.globals.variables.insert(variable, global);
        global
    }

    /// Emits a `static` variable of a block, when its declaration is reached.
    pub fn define_static_local(&mut self, variable: VariableId) -> GlobalId {
        let global = self.global_of_variable(variable, self.unit[variable].ty);
        if self.unit[variable].initializer.is_some() {
            let value = self.initial_value(variable);
            self.set_initializer(global, value, self.unit[variable].ty.is_const());
        }
        self.place_definition(global, Entity::Variable(variable));
        self.describe_global(variable, global);
        global
    }

    /// Adds a `private unnamed_addr constant`.
    pub fn add_private_constant(&mut self, name: &str, value: ir::Constant, align: Align) -> GlobalId {
        let global = self.add_variable(name, value, true, ir::Linkage::Private);
        (self.ir[global].unnamed_address, self.ir[global].align) = (ir::UnnamedAddress::Unnamed, Some(align));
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
        let global =
            self.ir.add_global(name, ty, GlobalKind::Variable(ir::Variable { initializer: Some(value), is_constant }));
        self.ir[global].linkage = linkage;
        global
    }

    pub(super) fn define_variable(&mut self, id: VariableId) {
        let (variable, entity) = (&self.unit[id], Entity::Variable(id));
        let value = self.initial_value(id);
        let value_type = self.ir.constant_type(value);
        let global = self.variable_named(&self.symbol_name(entity), id, value_type, variable.ty);
        if !self.check_undefined(global, variable.span) {
            return;
        }
        if self.ir[global].value_type != value_type {
            // Clang makes the successor while the name is still taken.
            self.ir.skip_name_suffix(global);
            self.redeclare(global, value_type, GlobalKind::Variable(ir::Variable::default()));
        }
        self.set_definition_linkage(global, entity);
        self.set_initializer(global, value, variable.ty.is_const() && self.ir[global].linkage != ir::Linkage::Common);
        // A declaration after a tentative definition may promise more alignment, and later code relies on that.
        let viewpoint = if variable.initializer.is_none() { Viewpoint::LATEST } else { self.viewpoint() };
        self.ir[global].align = Some(Align::from_bytes(self.unit.variable_alignment(id, variable.ty, viewpoint)));
        self.ir[global].thread_local = self.thread_local_mode(id);
        self.place_definition(global, entity);
        self.describe_global(id, global);
    }

    pub(super) fn variable_named(
        &mut self,
        name: &str,
        variable: VariableId,
        value_type: ir::Type,
        ty: Type,
    ) -> GlobalId {
        if let Some(global) = self.ir.find_global(name) {
            self.note_strong_reference(global, Entity::Variable(variable));
            return global;
        }
        let declaration = ir::Variable { initializer: None, is_constant: ty.is_const() };
        let global = self.ir.add_global(name, value_type, GlobalKind::Variable(declaration));
        self.note_first_use(name);
        self.ir[global].align = Some(self.declaration_align(variable, ty));
        self.ir[global].thread_local = self.thread_local_mode(variable);
        self.ir[global].section = self.attributes_of(variable).values().section.as_deref().map(Into::into);
        self.set_declaration_linkage(global, Entity::Variable(variable));
        global
    }

    fn create_static_local(&mut self, id: VariableId, function: FunctionId) -> GlobalId {
        let variable = &self.unit[id];
        let mut name = self.symbol_name(Entity::Variable(id));
        if variable.attributes.values().asm_label.is_none() {
            name = format!("{}.{name}", self.symbol_name(Entity::Function(function))).into();
        }
        let zero = self.null_constant(variable.ty);
        let global = self.add_variable(&name, zero, variable.ty.is_const(), ir::Linkage::Internal);
        self.ir[global].align = Some(self.variable_align(id));
        self.ir[global].thread_local = self.thread_local_mode(id);
        self.ir[global].span = variable.span;
        global
    }

    fn initial_value(&mut self, id: VariableId) -> ir::Constant {
        let variable = &self.unit[id];
        let value = variable.initializer.and_then(|initializer| {
            let value = self.try_memory_constant(initializer, variable.ty);
            if value.is_none() {
                let message = "initializer element is not a compile-time constant";
                self.diagnostics.report(Diagnostic::error(self.unit[initializer].span, message));
            }
            value
        });
        value.unwrap_or_else(|| self.null_constant(variable.ty))
    }

    /// The global takes the type of its value, which for a union, say, is not that of the variable.
    fn set_initializer(&mut self, global: GlobalId, value: ir::Constant, is_constant: bool) {
        self.ir[global].value_type = self.ir.constant_type(value);
        self.ir[global].kind = GlobalKind::Variable(ir::Variable { initializer: Some(value), is_constant });
    }

    pub(super) fn thread_local_mode(&self, variable: VariableId) -> Option<ThreadLocalMode> {
        self.unit[variable].is_thread_local.then(|| match self.attributes_of(variable).values().tls_model {
            None => self.options.thread_local_mode,
            Some(TlsModel::GlobalDynamic) => ThreadLocalMode::GeneralDynamic,
            Some(TlsModel::LocalDynamic) => ThreadLocalMode::LocalDynamic,
            Some(TlsModel::InitialExec) => ThreadLocalMode::InitialExec,
            Some(TlsModel::LocalExec) => ThreadLocalMode::LocalExec,
        })
    }
}
