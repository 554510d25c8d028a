//! Orders a module's named structs, attribute groups and metadata nodes as LLVM does: by when it first meets each.

use super::mentions::{Mention, MentionList};
use crate::ir::{
    AttributeListId, AttributeSetId, Body, Constant, ConstantKind, GlobalKind, Metadata, MetadataNode, Module, NodeId,
    Type, TypeKind,
};
use crate::support::table::{Id, SideTable};

pub(super) struct Numbering {
    pub named_types: Vec<Type>,
    pub groups: Sequence<AttributeSetId>,
    pub nodes: Sequence<NodeId>,
}

/// Ids in the order of their numbers.
pub(super) struct Sequence<I> {
    pub in_order: Vec<I>,
    numbers: SideTable<I, u32>,
}

impl<I: Id> Sequence<I> {
    fn new() -> Self {
        Sequence { in_order: Vec::new(), numbers: SideTable::default() }
    }

    #[inline]
    pub fn number(&self, id: I) -> Option<u32> {
        self.numbers.get(id).copied()
    }

    /// Returns whether the id is new.
    fn add(&mut self, id: I) -> bool {
        let is_new = self.number(id).is_none();
        if is_new {
            self.numbers.insert(id, self.in_order.len() as u32);
            self.in_order.push(id);
        }
        is_new
    }
}

impl Numbering {
    pub fn of(module: &Module) -> Numbering {
        let mut walk = Walk {
            module,
            numbering: Numbering { named_types: Vec::new(), groups: Sequence::new(), nodes: Sequence::new() },
            seen_types: vec![false; module.types.all().len()],
            seen_constants: vec![false; module.constants.len()],
            pending_nodes: Vec::new(),
        };
        walk.visit_module();
        walk.numbering
    }
}

struct Walk<'a> {
    module: &'a Module,
    numbering: Numbering,
    seen_types: Vec<bool>,
    seen_constants: Vec<bool>,
    pending_nodes: Vec<NodeId>,
}

impl Walk<'_> {
    fn visit_module(&mut self) {
        let module = self.module;
        for (id, variable) in module.variables() {
            self.visit_type(module[id].value_type);
            variable.initializer.into_iter().for_each(|initializer| self.visit_constant(initializer));
            module[id].attachments.iter().for_each(|&(_, node)| self.visit_node(node));
        }
        for (_, global) in module.globals() {
            match &global.kind {
                GlobalKind::Alias { .. } | GlobalKind::IndirectFunction { .. } => self.visit_type(global.value_type),
                GlobalKind::Function(function) => self.visit_group(function.attributes),
                GlobalKind::Variable(_) => {}
            }
        }
        module.metadata.named().iter().flat_map(|(_, nodes)| nodes).for_each(|&node| self.visit_node(node));
        for (id, function) in module.functions() {
            self.visit_type(module[id].value_type);
            self.visit_attributes(function.attributes);
            module[id].attachments.iter().for_each(|&(_, node)| self.visit_node(node));
            function.body.iter().for_each(|body| self.visit_body(body));
        }
    }

    fn visit_body(&mut self, body: &Body) {
        let mut listed = Vec::new();
        body.prefetch();
        let mut list = MentionList::new(self.module, &mut listed);
        body.all_instructions().for_each(|instruction| list.add_instruction(body, instruction));
        for &mention in body.draft.as_ref().map_or(&listed[..], |draft| self.module.drafts.mentions(draft)) {
            match mention {
                Mention::Type(ty) => self.visit_type(ty),
                Mention::Constant(constant) => self.visit_constant(constant),
                Mention::Attributes(list) => self.visit_attributes(list),
                Mention::Node(node) => self.visit_node(node),
            }
        }
    }

    fn visit_attributes(&mut self, list: AttributeListId) {
        self.visit_group(list);
        let attributes = &self.module.attributes;
        for (_, ty) in attributes[list].parameters.iter().filter_map(|&set| attributes[set].pointee) {
            self.visit_type(ty);
        }
    }

    fn visit_group(&mut self, list: AttributeListId) {
        let set = self.module.attributes[list].function;
        if set != AttributeSetId::EMPTY {
            self.numbering.groups.add(set);
        }
    }

    fn visit_constant(&mut self, constant: Constant) {
        if std::mem::replace(&mut self.seen_constants[constant.index()], true) {
            return;
        }
        self.visit_type(self.module.constant_type(constant));
        let kind = self.module.constant(constant);
        match *kind {
            ConstantKind::GetElementPtr { element_type, .. } => self.visit_type(element_type),
            ConstantKind::Metadata(Metadata::Node(node)) => self.visit_node(node),
            _ => {}
        }
        kind.operands().for_each(|operand| self.visit_constant(operand));
    }

    /// Depth first, but a part counts as seen from when it joins the stack, and parts join it last to first.
    fn visit_type(&mut self, ty: Type) {
        let mut stack = Vec::from_iter(self.mark(ty).then_some(ty));
        while let Some(ty) = stack.pop() {
            let (first, others): (_, &[Type]) = match self.module.types.kind(ty) {
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => (Some(element), &[]),
                TypeKind::Function(signature) => (Some(&signature.result), &signature.parameters),
                TypeKind::Struct(body) => {
                    self.numbering.named_types.extend(body.name.is_some().then_some(ty));
                    (None, &body.fields)
                }
                _ => continue,
            };
            stack.extend(first.into_iter().chain(others).rev().filter(|&&part| self.mark(part)));
        }
    }

    /// Returns whether the type is new.
    fn mark(&mut self, ty: Type) -> bool {
        !std::mem::replace(&mut self.seen_types[ty.index()], true)
    }

    /// A node comes before its operands, depth first.
    fn visit_node(&mut self, root: NodeId) {
        let as_node = |operand: &Metadata| if let Metadata::Node(node) = *operand { Some(node) } else { None };
        let pending = &mut self.pending_nodes;
        pending.push(root);
        while let Some(node) = pending.pop() {
            if !self.numbering.nodes.add(node) {
                continue;
            }
            match &self.module.metadata[node] {
                MetadataNode::Tuple(operands) => pending.extend(operands.iter().rev().filter_map(as_node)),
                MetadataNode::Location(location) => {
                    pending.extend(location.inlined_at.into_iter().chain([location.scope]))
                }
                MetadataNode::Specialized { kind, fields } => {
                    let field = |name: &_| as_node(&fields.iter().find(|(other, _)| other == name)?.1);
                    pending.extend(kind.operands().iter().rev().filter_map(field));
                }
            }
        }
    }
}
