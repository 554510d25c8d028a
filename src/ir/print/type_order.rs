//! Finds the named structs that a module uses, in the order in which LLVM meets and so prints them.

use crate::ir::{AttributeListId, Body, Constant, ConstantKind, GlobalKind, Module, Operation, Type, TypeKind};
use crate::table::Id;

pub(super) fn named_types(module: &Module) -> Vec<Type> {
    let mut finder = TypeFinder {
        module,
        seen_types: vec![false; module.types.count()],
        seen_constants: vec![false; module.constants.len()],
        named: Vec::new(),
    };
    for (id, variable) in module.variables() {
        finder.visit_type(module[id].value_type);
        variable.initializer.into_iter().for_each(|initializer| finder.visit_constant(initializer));
    }
    for (_, global) in module.globals() {
        if let GlobalKind::Alias { .. } | GlobalKind::IndirectFunction { .. } = global.kind {
            finder.visit_type(global.value_type);
        }
    }
    for (id, function) in module.functions() {
        finder.visit_type(module[id].value_type);
        finder.visit_attributes(function.attributes);
        function.body.iter().for_each(|body| finder.visit_body(body));
    }
    finder.named
}

struct TypeFinder<'a> {
    module: &'a Module,
    seen_types: Vec<bool>,
    seen_constants: Vec<bool>,
    named: Vec<Type>,
}

impl TypeFinder<'_> {
    fn visit_body(&mut self, body: &Body) {
        for id in body.all_instructions() {
            self.visit_type(body[id].ty);
            body.for_each_operand(id, |operand| {
                if let Some(constant) = operand.as_constant() {
                    self.visit_constant(constant);
                }
            });
            match body[id].operation {
                Operation::GetElementPtr { element_type: ty, .. } | Operation::Alloca { allocated_type: ty, .. } => {
                    self.visit_type(ty);
                }
                Operation::Call { call, .. } | Operation::CallBranch { call, .. } => {
                    self.visit_attributes(call.attributes)
                }
                _ => {}
            }
        }
    }

    fn visit_attributes(&mut self, list: AttributeListId) {
        let attributes = &self.module.attributes;
        for (_, ty) in attributes[list].parameters.iter().filter_map(|&set| attributes[set].pointee) {
            self.visit_type(ty);
        }
    }

    #[inline]
    fn visit_constant(&mut self, constant: Constant) {
        if !std::mem::replace(&mut self.seen_constants[constant.index()], true) {
            self.visit_new_constant(constant);
        }
    }

    fn visit_new_constant(&mut self, constant: Constant) {
        self.visit_type(self.module.constant_type(constant));
        let kind = self.module.constant(constant);
        if let ConstantKind::GetElementPtr { element_type, .. } = *kind {
            self.visit_type(element_type);
        }
        kind.operands().for_each(|operand| self.visit_constant(operand));
    }

    #[inline]
    fn visit_type(&mut self, ty: Type) {
        if self.mark(ty) {
            self.visit_new_type(ty);
        }
    }

    /// Depth first, but a part counts as seen from when it joins the stack, and parts join it last to first.
    fn visit_new_type(&mut self, ty: Type) {
        let mut stack = vec![ty];
        while let Some(ty) = stack.pop() {
            let (first, others): (_, &[Type]) = match self.module.types.kind(ty) {
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => (Some(element), &[]),
                TypeKind::Function(signature) => (Some(&signature.result), &signature.parameters),
                TypeKind::Struct(body) => {
                    self.named.extend(body.name.is_some().then_some(ty));
                    (None, &body.fields)
                }
                _ => continue,
            };
            stack.extend(first.into_iter().chain(others).rev().filter(|&&part| self.mark(part)));
        }
    }

    /// Returns whether the type is new.
    #[inline]
    fn mark(&mut self, ty: Type) -> bool {
        !std::mem::replace(&mut self.seen_types[ty.index()], true)
    }
}
