//! Defines functions.

use crate::ir::{self, GlobalId, GlobalKind};
use crate::lower::ModuleLowering;
use crate::lower::abi::FunctionAbi;
use crate::lower::emit::Atoms;
use crate::lower::emit::LabelBlocks;
use crate::lower::function;
use crate::sema::tree::{AttributeFlags, Child, Entity, ExprKind, FunctionId, Visit};

impl ModuleLowering<'_> {
    pub(super) fn define_function(&mut self, id: FunctionId) {
        let function = &self.unit[id];
        let Some(definition) = &function.definition else { return };
        // An `extern inline` body that was waiting may have been replaced since.
        self.input.viewpoint = definition.viewpoint;
        let abi = self.type_lowering().definition_abi(definition.ty);
        let global = self.function_to_define(id, &abi);
        if !self.check_undefined(global, function.span) || !self.is_worth_emitting(id) {
            return;
        }
        self.symbols().set_definition_linkage(global, Entity::Function(id));
        let holder = if self.input.is_inline_builtin(id) { self.symbols().inline_copy(id) } else { global };
        let widest_vector = self.replay_body(id, holder).unwrap_or_else(|| self.emit_body(id, holder, &abi));
        self.attributes().set_definition_attributes(id, global, &abi);
        if self.float_environment_of(id).is_some() {
            let attributes = self.ir.function_attributes(holder);
            let attributes = self.ir.attributes.change_function(attributes, |set| set.add(ir::Attribute::StrictFp));
            self.ir.set_function_attributes(holder, attributes);
        }
        self.attributes().set_body_attributes(id, holder, &abi, widest_vector);
        if holder != global || self.input.options.exceptions && !self.ir[global].linkage.is_interposable() {
            self.ir.infer_nounwind(holder);
        }
        if holder != global {
            self.ir[global].linkage = ir::Linkage::External;
        }
        self.place_definition(global, Entity::Function(id));
        self.register_constructors(id, global);
        self.finish_body(holder);
    }

    /// Returns the size in bits of the widest vector that the body passes or receives.
    pub(super) fn emit_body(&mut self, function: FunctionId, global: GlobalId, abi: &FunctionAbi) -> u64 {
        self.ir.labels = LabelBlocks::default();
        self.ir.begin_function(global);
        if let Some(mut debug) = self.debug_info() {
            debug.begin_subprogram(function, global);
            self.ir.atoms = debug.marks_key_instructions().then(Atoms::default);
        }
        self.ir.float_environment = self.float_environment_of(function);
        let widest_vector = function::lower_body(self, function, abi);
        if let Some(mut debug) = self.debug_info() {
            debug.finish_subprogram();
        }
        widest_vector
    }

    /// If any part of a function may use the environment, all of its operations say what they assume about that.
    fn float_environment_of(&self, function: FunctionId) -> Option<ir::FloatEnvironment> {
        // The interpreter has only the default environment, and no function that would change or test it.
        if self.ir.keeps_facts {
            return None;
        }
        let dialect = self.input.dialect;
        let modes = &self.unit[function].definition.as_ref()?.float_modes;
        let mut accesses = modes.iter().map(|(_, mode)| mode.has_environment_access).chain([None]);
        accesses.any(|access| !dialect.float_environment(access).is_default()).then(|| dialect.float_environment(None))
    }

    fn function_to_define(&mut self, function: FunctionId, abi: &FunctionAbi) -> GlobalId {
        let name = self.input.symbol_name(Entity::Function(function));
        let Some(global) = self.ir.find_global(&name) else {
            return self.symbols().declare(&name, function, abi.ir_type, Some(abi));
        };
        if self.ir[global].is_declaration() && self.ir[global].value_type != abi.ir_type {
            self.redeclare(global, abi.ir_type, GlobalKind::Function(ir::Function::default()));
            self.attributes().set_declaration_attributes(function, global, abi);
            self.definitions.retyped.insert(global, self.definitions.finished.len());
        }
        global
    }

    /// An inline definition is of use only to the inliner, and of none if it calls the symbol that it stands for.
    fn is_worth_emitting(&self, id: FunctionId) -> bool {
        let attributes = self.input.attributes_of(id);
        if !self.unit[id].inline_only || attributes.has(AttributeFlags::WEAK) || self.input.is_inline_builtin(id) {
            return true;
        }
        let can_be_inlined = self.input.options.optimization.is_on() || attributes.has(AttributeFlags::ALWAYS_INLINE);
        can_be_inlined && !attributes.has(AttributeFlags::NOINLINE) && !self.calls_own_symbol(id)
    }

    fn calls_own_symbol(&self, function: FunctionId) -> bool {
        let name = self.input.symbol_name(Entity::Function(function));
        let is_same_symbol = |callee: FunctionId| {
            self.unit[callee].attributes.values().asm_label.as_deref() == Some(&name)
                || self.input.interner.text(self.unit[callee].name).strip_prefix("__builtin_") == Some(&name)
        };
        let Some(definition) = &self.unit[function].definition else { return false };
        self.unit.search(Child::Stmt(definition.body), &mut |node| {
            let Child::Expr(expr) = node else { return Visit::Enter };
            match self.unit[expr].kind {
                ExprKind::Call { callee, .. } if self.unit.direct_callee(callee).is_some_and(is_same_symbol) => {
                    Visit::Found
                }
                ExprKind::Call { .. } => Visit::Skip,
                _ => Visit::Enter,
            }
        })
    }

    /// Calls that were made before a function's parameters were known become ordinary calls, where the arguments fit.
    pub(super) fn retarget_calls(&mut self) {
        let affected = self.definitions.retyped.values().copied().max().unwrap_or(0);
        for (index, &caller) in self.definitions.finished[..affected].iter().enumerate() {
            let was_retyped_later =
                |callee| self.definitions.retyped.get(&callee).is_some_and(|&finished| index < finished);
            self.ir.retarget_calls(caller, was_retyped_later);
        }
    }
}
