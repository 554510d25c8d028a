//! Lists what a body mentions that gets a number, or a place in the text, from the order in which it is first met.
//!
//! A new body is listed while it is still in the processor's cache, which saves reading all bodies once more.

use crate::ir::{AttributeListId, Body, Constant, InstructionId, Module, NodeId, Operation, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ir) enum Mention {
    Type(Type),
    Constant(Constant),
    Attributes(AttributeListId),
    Node(NodeId),
}

pub(in crate::ir) fn list_mentions(module: &Module, body: &Body) -> Vec<Mention> {
    let mut list = MentionList { module, mentions: Vec::new() };
    for block in body.blocks() {
        body.instructions(block).for_each(|instruction| list.add_instruction(body, instruction));
    }
    // A copy has no spare capacity.
    list.mentions.clone()
}

struct MentionList<'a> {
    module: &'a Module,
    mentions: Vec<Mention>,
}

impl MentionList<'_> {
    #[inline]
    fn add_instruction(&mut self, body: &Body, id: InstructionId) {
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
        if !self.mentions.iter().rev().take(4).any(|&recent| recent == mention) {
            self.mentions.push(mention);
        }
    }
}
