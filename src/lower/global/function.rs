//! Declares and defines functions.

use std::rc::Rc;

use crate::ir::{self, GlobalId, GlobalKind};
use crate::lower::ModuleLowering;
use crate::lower::abi::FunctionAbi;
use crate::lower::function;
use crate::lower::labels::LabelBlocks;
use crate::sema::tree::{AttributeFlags, Child, Entity, ExprKind, FunctionDefinition, FunctionId, Visit};
use crate::sema::types::Type;

impl ModuleLowering<'_> {
    /// The function's address. `ty` is its type where it is named, which its first use declares it with.
    pub fn address_of_function(&mut self, function: FunctionId, ty: Type) -> ir::Constant {
        let global = match self.globals.functions.get(function) {
            Some(&global) => global,
            None => {
                let entity = Entity::Function(function);
                let global = match self.weak_reference(entity) {
                    Some(target) => target,
                    None => self.function_named(&self.symbol_name(entity), function, ty),
                };
                self.globals.functions.insert(function, global);
                global
            }
        };
        self.ir[global].address()
    }

    /// The address of the library function `name`, for a call to a builtin such as `__builtin_printf`.
    pub fn address_of_library_function(&mut self, name: &str, builtin: FunctionId) -> ir::Constant {
        let global = self.function_named(name, builtin, self.unit[builtin].ty);
        self.ir[global].address()
    }

    /// The address of a support routine that has no C declaration, such as `__muldc3`.
    pub fn address_of_runtime_function(
        &mut self,
        name: &str,
        ty: ir::Type,
        attributes: ir::AttributeListId,
    ) -> ir::Constant {
        let global = self.ir.find_global(name).unwrap_or_else(|| {
            self.note_first_use(name);
            self.ir.declare_function(name, ty, attributes)
        });
        self.ir[global].address()
    }

    /// What a direct call calls. For the inline definition of a library function, as `_FORTIFY_SOURCE` has them, that
    /// is a private copy, so that the definition itself can call the real one.
    pub fn direct_callee(&mut self, function: FunctionId, ty: Type) -> ir::Constant {
        let address = self.address_of_function(function, ty);
        if !self.calls_inline_copy(function) {
            return address;
        }
        let copy = self.inline_copy(function);
        self.ir[copy].address()
    }

    /// Whether a call from here reaches the program's own inline definition, and not what the compiler knows.
    pub fn calls_inline_copy(&self, function: FunctionId) -> bool {
        let here = self.viewpoint();
        let is_other = |definition: &FunctionDefinition| {
            definition.viewpoint != here && definition.viewpoint.written <= here.emitted
        };
        self.is_inline_builtin(function) && self.unit[function].definition.as_deref().is_some_and(is_other)
    }

    /// Whether the program defines a library function that clang knows, only to have it inlined.
    pub(super) fn is_inline_builtin(&self, function: FunctionId) -> bool {
        let function = &self.unit[function];
        function.builtin.is_some() && function.inline_only && function.attributes.has(AttributeFlags::ALWAYS_INLINE)
    }

    /// Notes a type that the current function passes to a call or to inline assembly, or gets back from one.
    pub fn note_passed_type(&mut self, ty: ir::Type) {
        self.globals.widest_vector = self.globals.widest_vector.max(widest_vector(&self.ir.types, ty));
    }

    pub(super) fn define_function(&mut self, id: FunctionId) {
        let function = &self.unit[id];
        let Some(definition) = &function.definition else { return };
        // An `extern inline` body that was waiting may have been replaced since.
        self.globals.viewpoint = definition.viewpoint;
        let abi = self.type_lowering().definition_abi(definition.ty);
        let global = self.function_to_define(id, &abi);
        if !self.check_undefined(global, function.span) || !self.is_worth_emitting(id) {
            return;
        }
        self.set_definition_linkage(global, Entity::Function(id));
        let holder = if self.is_inline_builtin(id) { self.inline_copy(id) } else { global };
        self.emit_body(id, holder, &abi);
        self.set_definition_attributes(id, global, &abi);
        self.set_body_attributes(id, holder, &abi);
        if holder != global {
            self.ir.infer_nounwind(holder);
            self.ir[global].linkage = ir::Linkage::External;
        }
        self.place_definition(global, Entity::Function(id));
        self.register_constructors(id, global);
        if self.options.ssa && self.ir.is_drafting() {
            ir::ssa::promote_for_printing(&mut self.ir, holder);
        }
    }

    fn emit_body(&mut self, function: FunctionId, global: GlobalId, abi: &Rc<FunctionAbi>) {
        (self.labels, self.globals.widest_vector) = (LabelBlocks::default(), 0);
        self.ir.begin_function(global);
        self.begin_subprogram(function, global);
        function::lower_body(self, function, abi);
        self.finish_subprogram();
        // These bodies are looked at again when their attributes are known.
        if self.is_inline_builtin(function) || self.options.ssa {
            self.ir.finish_function()
        } else {
            self.ir.finish_for_printing()
        }
        self.globals.finished.push(global);
    }

    pub(super) fn function_named(&mut self, name: &str, function: FunctionId, ty: Type) -> GlobalId {
        if let Some(global) = self.ir.find_global(name) {
            self.note_strong_reference(global, Entity::Function(function));
            return global;
        }
        let ty = self.type_known_here(function, ty);
        if !self.can_classify(ty) {
            let placeholder = self.ir.types.function(ir::Type::VOID, &[], false);
            return self.declare(name, function, placeholder, None);
        }
        let abi = self.function_abi(ty);
        self.declare(name, function, abi.ir_type, Some(&abi))
    }

    /// An expression hides the parameters of an old-style definition, but clang declares the function with them.
    fn type_known_here(&self, function: FunctionId, ty: Type) -> Type {
        match &self.unit[function].definition {
            Some(definition) if definition.viewpoint.written <= self.viewpoint().written => definition.ty,
            _ => ty,
        }
    }

    /// A function can be declared, and its address taken, while its parameters have incomplete types.
    fn can_classify(&self, ty: Type) -> bool {
        let signature = self.signature_of(ty);
        let is_known = |&ty: &Type| self.types.is_void(ty) || self.types.is_complete_at(ty, self.viewpoint().emitted);
        is_known(&signature.result) && signature.parameters.iter().all(is_known)
    }

    fn declare(&mut self, name: &str, function: FunctionId, ty: ir::Type, abi: Option<&FunctionAbi>) -> GlobalId {
        let global = self.ir.declare_function(name, ty, ir::AttributeListId::EMPTY);
        if let Some(abi) = abi {
            self.set_declaration_attributes(function, global, abi);
        }
        self.set_declaration_linkage(global, Entity::Function(function));
        self.note_first_use(name);
        global
    }

    fn function_to_define(&mut self, function: FunctionId, abi: &FunctionAbi) -> GlobalId {
        let name = self.symbol_name(Entity::Function(function));
        let Some(global) = self.ir.find_global(&name) else {
            return self.declare(&name, function, abi.ir_type, Some(abi));
        };
        if self.ir[global].is_declaration() && self.ir[global].value_type != abi.ir_type {
            self.redeclare(global, abi.ir_type, GlobalKind::Function(ir::Function::default()));
            self.set_declaration_attributes(function, global, abi);
            self.globals.retyped.insert(global, self.globals.finished.len());
        }
        global
    }

    fn inline_copy(&mut self, function: FunctionId) -> GlobalId {
        let name = format!("{}.inline", self.symbol_name(Entity::Function(function)));
        self.ir.find_global(&name).unwrap_or_else(|| {
            let ty = self.function_abi(self.unit[function].ty).ir_type;
            let inline = |set: &mut ir::AttributeSet| set.add(ir::Attribute::AlwaysInline);
            let attributes = self.ir.attributes.change_function(ir::AttributeListId::EMPTY, inline);
            let copy = self.ir.declare_function(&name, ty, attributes);
            self.ir[copy].linkage = ir::Linkage::Internal;
            copy
        })
    }

    /// An inline definition is of use only to the inliner, and of none if it calls the symbol that it stands for.
    fn is_worth_emitting(&self, id: FunctionId) -> bool {
        let attributes = self.attributes_of(id);
        if !self.unit[id].inline_only || attributes.has(AttributeFlags::WEAK) || self.is_inline_builtin(id) {
            return true;
        }
        let can_be_inlined = self.options.optimization.is_on() || attributes.has(AttributeFlags::ALWAYS_INLINE);
        can_be_inlined && !attributes.has(AttributeFlags::NOINLINE) && !self.calls_own_symbol(id)
    }

    fn calls_own_symbol(&self, function: FunctionId) -> bool {
        let name = self.symbol_name(Entity::Function(function));
        let is_same_symbol = |callee: FunctionId| {
            self.unit[callee].attributes.values().asm_label.as_deref() == Some(&name)
                || self.interner.text(self.unit[callee].name).strip_prefix("__builtin_") == Some(&name)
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
        let affected = self.globals.retyped.values().copied().max().unwrap_or(0);
        for (index, &caller) in self.globals.finished[..affected].iter().enumerate() {
            let was_retyped_later =
                |callee| self.globals.retyped.get(&callee).is_some_and(|&finished| index < finished);
            self.ir.retarget_calls(caller, was_retyped_later);
        }
    }
}

fn widest_vector(types: &ir::Types, ty: ir::Type) -> u64 {
    match types.kind(ty) {
        ir::TypeKind::Vector { .. } => types.bits(ty),
        ir::TypeKind::Struct(body) => body.fields.iter().map(|&field| widest_vector(types, field)).max().unwrap_or(0),
        _ => 0,
    }
}
