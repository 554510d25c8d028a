//! Declares functions.

use super::Symbols;
use crate::ir::{self, GlobalId};
use crate::lower::abi::FunctionAbi;
use crate::sema::tree::{Entity, FunctionId};
use crate::sema::types::Type;

impl Symbols<'_, '_> {
    /// The function's address. `ty` is its type where it is named, which its first use declares it with.
    pub fn address_of_function(&mut self, function: FunctionId, ty: Type) -> ir::Constant {
        let global = self.global_of_function(function, ty);
        self.ir[global].address()
    }

    #[inline]
    pub fn global_of_function(&mut self, function: FunctionId, ty: Type) -> GlobalId {
        let global = match self.table.functions.get(function) {
            Some(&global) => global,
            None => {
                let entity = Entity::Function(function);
                let global = match self.weak_reference(entity) {
                    Some(target) => target,
                    None => self.function_named(&self.input.symbol_name(entity), function, ty),
                };
                self.table.functions.insert(function, global);
                global
            }
        };
        self.note_use(global, function.into());
        global
    }

    /// The address of the library function `name`, for a call to a builtin such as `__builtin_printf`.
    pub fn address_of_library_function(&mut self, name: &str, builtin: FunctionId) -> ir::Constant {
        let global = self.function_named(name, builtin, self.unit[builtin].ty);
        self.note_use(global, builtin.into());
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
        self.ir.note_use(global);
        self.ir.note_dependence_on_order();
        self.ir[global].address()
    }

    /// What a direct call calls. For the inline definition of a library function, as `_FORTIFY_SOURCE` has them, that
    /// is a private copy, so that the definition itself can call the real one.
    pub fn direct_callee(&mut self, function: FunctionId, ty: Type) -> ir::Constant {
        let address = self.address_of_function(function, ty);
        if !self.input.calls_inline_copy(function) {
            return address;
        }
        let copy = self.inline_copy(function);
        self.ir[copy].address()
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
        let abi = self.type_lowering().function_abi(ty);
        let global = self.declare(name, function, abi.ir_type, Some(&abi));
        if self.input.signature_of(ty).has_prototype {
            self.table.prototypes.insert(global, function);
        }
        global
    }

    /// An expression hides the parameters of an old-style definition, but clang declares the function with them.
    fn type_known_here(&self, function: FunctionId, ty: Type) -> Type {
        match &self.unit[function].definition {
            Some(definition) if definition.viewpoint.written <= self.input.viewpoint.written => definition.ty,
            _ => ty,
        }
    }

    /// A function can be declared, and its address taken, while its parameters have incomplete types.
    pub(super) fn can_classify(&self, ty: Type) -> bool {
        let signature = self.input.signature_of(ty);
        let is_known =
            |&ty: &Type| self.types.is_void(ty) || self.types.is_complete_at(ty, self.input.viewpoint.emitted);
        is_known(&signature.result) && signature.parameters.iter().all(is_known)
    }

    pub fn declare(&mut self, name: &str, function: FunctionId, ty: ir::Type, abi: Option<&FunctionAbi>) -> GlobalId {
        let global = self.ir.declare_function(name, ty, ir::AttributeListId::EMPTY);
        if let Some(abi) = abi {
            self.attributes().set_declaration_attributes(function, global, abi);
        }
        self.set_declaration_linkage(global, Entity::Function(function));
        self.note_first_use(name);
        global
    }

    /// As in clang, a function that an alias is the first to name gets the alias's attributes.
    pub fn declare_as_alias(&mut self, name: &str, alias: FunctionId) {
        let ty = self.unit[alias].ty;
        if self.ir.find_global(name).is_some() || !self.can_classify(ty) {
            return;
        }
        let abi = self.type_lowering().function_abi(ty);
        let global = self.declare_untyped(name, abi.ir_type);
        self.attributes().set_declaration_attributes(alias, global, &abi);
    }

    /// The private function that holds the inline definition of a library function.
    pub fn inline_copy(&mut self, function: FunctionId) -> GlobalId {
        let name = self.input.inline_copy_name(function);
        self.ir.find_global(&name).unwrap_or_else(|| {
            let ty = self.unit[function].ty;
            let ty = self.type_lowering().function_abi(ty).ir_type;
            let inline = |set: &mut ir::AttributeSet| set.add(ir::Attribute::AlwaysInline);
            let attributes = self.ir.attributes.change_function(ir::AttributeListId::EMPTY, inline);
            let copy = self.ir.declare_function(&name, ty, attributes);
            self.ir[copy].linkage = ir::Linkage::Internal;
            copy
        })
    }
}
