//! Lists the types, attributes and metadata that a body uses. That is all that numbering needs of the body.

use crate::ir::{AttributeListId, Body, Constant, InstructionId, Module, NodeId, Operation, Type};

/// Something whose number, or whose place in the output, depends on where it is first used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ir) enum Mention {
    Type(Type),
    Constant(Constant),
    Attributes(AttributeListId),
    Node(NodeId),
}

/// Appends the mentions of one body to a list.
pub(in crate::ir) struct MentionCollector<'a> {
    module: &'a Module,
    mentions: &'a mut Vec<Mention>,
    /// Where those of this body start.
    start: usize,
}

impl<'a> MentionCollector<'a> {
    pub fn new(module: &'a Module, mentions: &'a mut Vec<Mention>) -> Self {
        MentionCollector { module, start: mentions.len(), mentions }
    }

    #[inline(always)]
    pub fn add_instruction(&mut self, body: &Body, id: InstructionId) {
        self.add_type(body[id].ty);
        body.for_each_operand(id, |operand| {
            if let Some(constant) = operand.as_constant() {
                self.add_constant(constant);
            }
        });
        match body[id].operation {
            Operation::GetElementPtr { element_type: ty, .. } | Operation::Alloca { allocated_type: ty, .. } => {
                self.add_type(ty)
            }
            Operation::Call { call, .. } | Operation::CallBranch { call, .. } | Operation::Invoke { call, .. } => {
                self.add(Mention::Attributes(call.attributes))
            }
            Operation::DebugRecord { subject, location, .. } | Operation::DebugValue { subject, location, .. } => {
                self.mentions.extend([Mention::Node(subject), Mention::Node(location)]);
                return;
            }
            _ => {}
        }
        if let Some(location) = body.debug_location(id) {
            self.add(Mention::Node(location));
        }
        for &(_, node) in body.attachments(id) {
            self.add(Mention::Node(node));
        }
    }

    #[inline]
    fn add_type(&mut self, ty: Type) {
        if !ty.is_predefined() {
            self.add(Mention::Type(ty));
        }
    }

    #[inline]
    fn add_constant(&mut self, constant: Constant) {
        let ty = self.module.constant_type(constant);
        if !ty.is_predefined() || ty == Type::METADATA || self.module.constant(constant).is_expression() {
            self.add(Mention::Constant(constant));
        }
    }

    /// Only a first mention matters, and most repeats come soon after it.
    fn add(&mut self, mention: Mention) {
        let is_recent = self.mentions[self.start..].iter().rev().take(4).any(|&recent| recent == mention);
        if !is_recent {
            self.mentions.push(mention);
        }
    }
}
