//! Lists what a body mentions that gets a number, or a place in the text, from the order in which it is first met.

use crate::ir::{AttributeListId, Body, Constant, InstructionId, Module, NodeId, Operation, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mention {
    Type(Type),
    Constant(Constant),
    Attributes(AttributeListId),
    Node(NodeId),
}

pub(super) struct MentionList<'a> {
    module: &'a Module,
    mentions: &'a mut Vec<Mention>,
    /// Where those of this body start.
    start: usize,
}

impl<'a> MentionList<'a> {
    /// Adds to the end of `mentions`.
    pub fn new(module: &'a Module, mentions: &'a mut Vec<Mention>) -> Self {
        MentionList { module, start: mentions.len(), mentions }
    }

    #[inline(always)]
    pub fn add_instruction(&mut self, body: &Body, id: InstructionId) {
        self.add_type(body[id].ty);
        body.for_each_operand(id, |operand| {
            operand.as_constant().into_iter().for_each(|constant| self.add_constant(constant))
        });
        match body[id].operation {
            Operation::GetElementPtr { element_type: ty, .. } | Operation::Alloca { allocated_type: ty, .. } => {
                self.add_type(ty)
            }
            Operation::Call { call, .. } | Operation::CallBranch { call, .. } => {
                self.add(Mention::Attributes(call.attributes))
            }
            Operation::DebugRecord { subject, location, .. } | Operation::DebugValue { subject, location, .. } => {
                return self.mentions.extend([subject, location].map(Mention::Node));
            }
            _ => {}
        }
        body.debug_location(id).into_iter().for_each(|location| self.add(Mention::Node(location)));
        body.attachments(id).iter().for_each(|&(_, node)| self.add(Mention::Node(node)));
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
        if !self.mentions[self.start..].iter().rev().take(4).any(|&recent| recent == mention) {
            self.mentions.push(mention);
        }
    }
}
