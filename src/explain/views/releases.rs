//! Finds the lines that clang 19 would have written in another way, so that the table of differences can say why.

use super::form::Form;
use crate::ir::{
    AttachmentKind, Attribute, Body, GepFlags, GlobalId, InstructionId, Intrinsic, Item, Metadata, MetadataNode,
    NodeId, Operation, Type,
};
use crate::lower::reason::Reason;
use crate::target::Abi;
use crate::version::Difference::{self, *};

/// One sentence for a reader who knows the older form.
pub fn remark(difference: Difference) -> String {
    format!("Since clang {}: {}", difference.release(), difference.why())
}

impl Form<'_> {
    pub fn difference_in(&self, item: Item) -> Option<Difference> {
        let found = match item {
            Item::Instruction(function, id) => self.in_instruction(self.module[function].body()?, id),
            Item::Function(function) => self.in_function(function),
            Item::MetadataNode(node) => self.in_node(node),
            _ => None,
        };
        found.filter(|&difference| self.module.clang.has(difference))
    }

    fn in_instruction(&self, body: &Body, id: InstructionId) -> Option<Difference> {
        let instruction = &body[id];
        match (instruction.operation, Reason::of(instruction)) {
            (_, Reason::ZeroedPadding) => Some(ZeroedPadding),
            (Operation::GetElementPtr { flags, element_type, indices, .. }, _) => {
                let is_member = self.module.types.as_struct(element_type).is_some() && body[indices].len() > 1;
                let difference = if is_member { MemberAddressNuw } else { UnsignedIndexNuw };
                flags.contains(GepFlags::NO_UNSIGNED_WRAP).then_some(difference)
            }
            (Operation::Call { call, .. }, _) => match self.module.called_intrinsic(&call) {
                Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => Some(UnsizedLifetimeMarkers),
                Some(Intrinsic::MaskedLoad | Intrinsic::MaskedStore) => Some(MaskedAccessAlignAttribute),
                Some(Intrinsic::Atan2) => Some(Atan2Intrinsic),
                Some(Intrinsic::Modf) => Some(ModfIntrinsic),
                _ => body.attachment(id, AttachmentKind::Tbaa).map(|_| MathCallsAliasInt),
            },
            (Operation::ShuffleVector { .. }, _) => None,
            _ => {
                let mut constants = body.operands(id).filter_map(|operand| operand.as_constant());
                constants.any(|constant| self.module.is_splat(constant)).then_some(SplatConstants)
            }
        }
    }

    fn in_function(&self, function: GlobalId) -> Option<Difference> {
        let module = self.module;
        let parameters = &module.attributes[module.function_attributes(function)].parameters;
        let any_has = |attribute| parameters.iter().any(|&set| module.attributes[set].has(attribute));
        let signature = module.types.signature(module[function].value_type);
        let passes_int128 = signature.result == Type::I128 || signature.parameters.contains(&Type::I128);
        if any_has(Attribute::NoCapture) {
            Some(CapturesAttribute)
        } else if any_has(Attribute::DeadOnReturn) {
            Some(DeadOnReturn)
        } else if module.function_has(function, Attribute::NoCreateUndefOrPoison) {
            Some(IntrinsicsCreateNoPoison)
        } else {
            (passes_int128 && self.program.unit.types.target.abi == Abi::SystemV).then_some(WholeInt128)
        }
    }

    fn in_node(&self, node: NodeId) -> Option<Difference> {
        let metadata = &self.module.metadata;
        match &metadata[node] {
            MetadataNode::Location(location) => location.atom.map(|_| KeyInstructions),
            MetadataNode::Tuple(operands) => match operands[..] {
                [Metadata::String(name), Metadata::Node(_), _] => match &metadata[name] {
                    [b'p', b'1'..=b'9', b' ', ..] => Some(TypedPointerAliasing),
                    [b'a', b'n', b'y', b' ', b'p', b'2'..=b'9', ..] => Some(PointerDepthAliasing),
                    _ => None,
                },
                _ => (self.node_roles.get(&node) == Some(&"llvm.errno.tbaa")).then_some(ErrnoAliasing),
            },
            MetadataNode::Specialized { .. } => None,
        }
    }
}
