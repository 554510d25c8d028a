//! Finds the named structs that a module uses, in the order in which LLVM meets and so prints them.

use std::borrow::Cow;

use crate::ir::{AttributeListId, Body, Constant, ConstantKind, GlobalKind, Module, Operation, Type, TypeKind};
use crate::table::Id;

pub(super) fn named_types(module: &Module) -> Vec<Type> {
    let mut finder = TypeFinder {
        module,
        seen_types: vec![false; module.types.all().len()],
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

/// Something in a body that may lead to a named struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ir) enum Mention {
    Type(Type),
    Constant(Constant),
    Attributes(AttributeListId),
}

/// What the search for named structs needs of a body. Listing it while the body is fresh in the processor's cache
/// saves reading all bodies from memory once more.
pub(in crate::ir) fn list_mentions(module: &Module, body: &Body) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut note = |mention| {
        if !mentions.iter().rev().take(4).any(|&recent| recent == mention) {
            mentions.push(mention);
        }
    };
    for instruction in body.blocks().flat_map(|block| body.instructions(block)) {
        let (ty, operation) = (body[instruction].ty, body[instruction].operation);
        if !ty.is_predefined() {
            note(Mention::Type(ty));
        }
        body.for_each_operand(instruction, |operand| {
            if let Some(constant) = operand.as_constant().filter(|&constant| may_mention_struct(module, constant)) {
                note(Mention::Constant(constant));
            }
        });
        match operation {
            Operation::GetElementPtr { element_type: ty, .. } | Operation::Alloca { allocated_type: ty, .. }
                if !ty.is_predefined() =>
            {
                note(Mention::Type(ty));
            }
            Operation::Call { call, .. } | Operation::CallBranch { call, .. } => {
                note(Mention::Attributes(call.attributes))
            }
            _ => {}
        }
    }
    mentions
}

fn may_mention_struct(module: &Module, constant: Constant) -> bool {
    module.constant(constant).is_expression() || !module.constant_type(constant).is_predefined()
}

struct TypeFinder<'a> {
    module: &'a Module,
    seen_types: Vec<bool>,
    seen_constants: Vec<bool>,
    named: Vec<Type>,
}

impl TypeFinder<'_> {
    fn visit_body(&mut self, body: &Body) {
        let mentions =
            body.mentions.as_deref().map_or_else(|| Cow::Owned(list_mentions(self.module, body)), Cow::Borrowed);
        for &mention in &*mentions {
            match mention {
                Mention::Type(ty) => self.visit_type(ty),
                Mention::Constant(constant) => self.visit_constant(constant),
                Mention::Attributes(list) => self.visit_attributes(list),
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
