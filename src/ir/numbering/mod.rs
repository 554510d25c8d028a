//! Orders a module's named structs, attribute groups and metadata nodes as LLVM does: by when it first meets each.
//!
//! It knows nothing of how they are written. A body counts only through its [`Mention`]s, so a writer that has taken a
//! body early keeps those and can let the body go. `slots` numbers the values within one function.

mod mentions;
mod slots;

use std::mem;
use std::num::NonZeroU32;

pub(super) use self::mentions::{Mention, MentionCollector};
pub(super) use self::slots::{Form, Slots};
use crate::ir::{
    AttributeListId, AttributeSetId, Constant, ConstantKind, Global, GlobalId, GlobalKind, Metadata, MetadataNode,
    Module, NodeId, Type, TypeKind,
};
use crate::support::table::{Id, SideTable};

#[derive(Default)]
pub(super) struct Numbering {
    pub named_types: Vec<Type>,
    pub groups: Sequence<AttributeSetId>,
    pub nodes: Sequence<NodeId>,
}

/// Ids in the order of their numbers.
pub(super) struct Sequence<I> {
    pub in_order: Vec<I>,
    /// Each is one more than the number, so that a missing one takes no extra room.
    places: SideTable<I, NonZeroU32>,
}

impl<I> Default for Sequence<I> {
    fn default() -> Self {
        Sequence { in_order: Vec::new(), places: SideTable::default() }
    }
}

impl<I: Id> Sequence<I> {
    #[inline]
    pub fn number(&self, id: I) -> Option<u32> {
        self.places.get(id).map(|place| place.get() - 1)
    }

    fn reserve(&mut self, id_count: usize) {
        self.in_order.reserve(id_count);
        self.places = SideTable::with_rows(id_count);
    }

    /// Returns whether the id is new.
    #[inline]
    fn add(&mut self, id: I) -> bool {
        let place = self.places.slot(id);
        let is_new = place.is_none();
        if is_new {
            self.in_order.push(id);
            *place = NonZeroU32::new(self.in_order.len() as u32);
        }
        is_new
    }
}

impl Numbering {
    /// `streamed` gives the mentions of a function whose body has been handed over, and nothing for any other.
    pub fn of<'a>(module: &Module, streamed: impl Fn(GlobalId) -> &'a [Mention]) -> Numbering {
        let mut walk = Walk {
            module,
            numbering: Numbering::default(),
            seen_types: vec![false; module.types.count()],
            seen_constants: vec![false; module.constants.len()],
            pending_nodes: Vec::new(),
        };
        walk.numbering.nodes.reserve(module.metadata.nodes().len());
        walk.visit_globals();
        for (id, _) in module.functions() {
            walk.visit_function(id);
            walk.visit_mentions(streamed(id));
        }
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
    /// All that LLVM meets before the first function's type.
    fn visit_globals(&mut self) {
        let module = self.module;
        for (id, variable) in module.variables() {
            self.visit_type(module[id].value_type);
            if let Some(initializer) = variable.initializer {
                self.visit_constant(initializer);
            }
            self.visit_attachments(&module[id]);
        }
        for (_, global) in module.globals() {
            match &global.kind {
                GlobalKind::Alias { .. } | GlobalKind::IndirectFunction { .. } => self.visit_type(global.value_type),
                GlobalKind::Function(function) => self.visit_group(function.attributes),
                GlobalKind::Variable(_) => {}
            }
        }
        for (_, nodes) in module.metadata.named() {
            for &node in nodes {
                self.visit_node(node);
            }
        }
    }

    fn visit_function(&mut self, id: GlobalId) {
        let module = self.module;
        self.visit_type(module[id].value_type);
        self.visit_attributes(module.function_attributes(id));
        self.visit_attachments(&module[id]);
        if let Some(body) = module[id].body() {
            let mut mentions = Vec::new();
            let mut collector = MentionCollector::new(module, &mut mentions);
            for instruction in body.all_instructions() {
                collector.add_instruction(body, instruction);
            }
            self.visit_mentions(&mentions);
        }
    }

    fn visit_mentions(&mut self, mentions: &[Mention]) {
        for &mention in mentions {
            match mention {
                Mention::Type(ty) => self.visit_type(ty),
                Mention::Constant(constant) => self.visit_constant(constant),
                Mention::Attributes(list) => self.visit_attributes(list),
                Mention::Node(node) => self.visit_node(node),
            }
        }
    }

    fn visit_attachments(&mut self, global: &Global) {
        for &(_, node) in &global.attachments {
            self.visit_node(node);
        }
    }

    fn visit_attributes(&mut self, list: AttributeListId) {
        self.visit_group(list);
        let attributes = &self.module.attributes;
        for &set in &attributes[list].parameters {
            if let Some((_, ty)) = attributes[set].pointee {
                self.visit_type(ty);
            }
        }
    }

    fn visit_group(&mut self, list: AttributeListId) {
        let set = self.module.attributes[list].function;
        if set != AttributeSetId::EMPTY {
            self.numbering.groups.add(set);
        }
    }

    fn visit_constant(&mut self, constant: Constant) {
        if mem::replace(&mut self.seen_constants[constant.index()], true) {
            return;
        }
        self.visit_type(self.module.constant_type(constant));
        let kind = self.module.constant(constant);
        match *kind {
            ConstantKind::GetElementPtr { element_type, .. } => self.visit_type(element_type),
            ConstantKind::Metadata(Metadata::Node(node)) => self.visit_node(node),
            _ => {}
        }
        for operand in kind.operands() {
            self.visit_constant(operand);
        }
    }

    /// Depth first, but a part counts as seen from when it joins the stack, and parts join it last to first.
    fn visit_type(&mut self, ty: Type) {
        if !self.mark(ty) {
            return;
        }
        let mut stack = vec![ty];
        while let Some(ty) = stack.pop() {
            let kind = self.module.types.kind(ty);
            if matches!(kind, TypeKind::Struct(body) if body.name.is_some()) {
                self.numbering.named_types.push(ty);
            }
            for part in kind.parts().rev() {
                if self.mark(part) {
                    stack.push(part);
                }
            }
        }
    }

    /// Returns whether the type is new.
    fn mark(&mut self, ty: Type) -> bool {
        !mem::replace(&mut self.seen_types[ty.index()], true)
    }

    /// A node comes before its operands, depth first.
    fn visit_node(&mut self, root: NodeId) {
        let pending = &mut self.pending_nodes;
        pending.push(root);
        while let Some(node) = pending.pop() {
            if !self.numbering.nodes.add(node) {
                continue;
            }
            match &self.module.metadata[node] {
                MetadataNode::Tuple(operands) => pending.extend(operands.iter().rev().filter_map(|it| it.as_node())),
                MetadataNode::Location(location) => {
                    pending.extend(location.inlined_at);
                    pending.push(location.scope);
                }
                MetadataNode::Specialized { kind, fields } => {
                    for wanted in kind.operands().iter().rev() {
                        if let Some(&(_, Metadata::Node(node))) = fields.iter().find(|(field, _)| field == wanted) {
                            pending.push(node);
                        }
                    }
                }
            }
        }
    }
}
