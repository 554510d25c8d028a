//! Defines the variables that have static storage.

use crate::ir::{self, Align, GlobalId, GlobalKind};
use crate::lower::ModuleLowering;
use crate::sema::tree::{Entity, VariableId, Viewpoint};
use crate::source::Diagnostic;

impl ModuleLowering<'_> {
    /// Emits a `static` variable of a block, when its declaration is reached.
    pub fn define_static_local(&mut self, variable: VariableId) {
        let ty = self.unit[variable].ty;
        let global = self.symbols().global_of_variable(variable, ty);
        if self.unit[variable].initializer.is_some() {
            let value = self.initial_value(variable);
            self.set_initializer(global, value, ty.is_const());
        }
        self.annotate_symbol(Entity::Variable(variable), global);
        self.place_definition(global, Entity::Variable(variable));
        if let Some(mut debug) = self.debug_info() {
            debug.describe_global(variable, global);
        }
    }

    pub(super) fn define_variable(&mut self, id: VariableId) {
        let variable = &self.unit[id];
        let entity = Entity::Variable(id);
        let value = self.initial_value(id);
        let value_type = self.ir.constant_type(value);
        let name = self.input.symbol_name(entity);
        let global = self.symbols().variable_named(&name, id, value_type, variable.ty);
        if !self.check_undefined(global, variable.span) {
            return;
        }
        if self.ir[global].value_type != value_type {
            // Clang makes the successor while the name is still taken.
            self.ir.skip_name_suffix(global);
            self.redeclare(global, value_type, GlobalKind::Variable(ir::Variable::default()));
        }
        self.symbols().set_definition_linkage(global, entity);
        self.set_initializer(global, value, variable.ty.is_const() && self.ir[global].linkage != ir::Linkage::Common);
        // A declaration after a tentative definition may promise more alignment, and later code relies on that.
        let viewpoint = if variable.initializer.is_none() { Viewpoint::LATEST } else { self.input.viewpoint };
        self.ir[global].align = Some(Align::from_bytes(self.unit.variable_alignment(id, variable.ty, viewpoint)));
        self.ir[global].thread_local = self.symbols().thread_local_mode(id);
        self.annotate_symbol(entity, global);
        self.place_definition(global, entity);
        if let Some(mut debug) = self.debug_info() {
            debug.describe_global(id, global);
        }
    }

    fn initial_value(&mut self, id: VariableId) -> ir::Constant {
        let variable = &self.unit[id];
        if let Some(initializer) = variable.initializer {
            if let Some(value) = self.constants().try_memory_constant(initializer, variable.ty) {
                return value;
            }
            let message = "initializer element is not a compile-time constant";
            self.diagnostics.report(Diagnostic::error(self.unit[initializer].span, message));
        }
        self.constants().null_constant(variable.ty)
    }

    /// The global takes the type of its value, which for a union, say, is not that of the variable.
    fn set_initializer(&mut self, global: GlobalId, value: ir::Constant, is_constant: bool) {
        self.ir[global].value_type = self.ir.constant_type(value);
        self.ir[global].kind = GlobalKind::Variable(ir::Variable { initializer: Some(value), is_constant });
    }
}
