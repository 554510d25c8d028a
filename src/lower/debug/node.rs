//! Puts a debug node together, field by field.

use super::DebugInfo;
use crate::ir::{self, Field, Metadata, MetadataNode, NodeId, NodeKind};
use crate::source::Symbol;

/// A node in the making. Its fields must be given in the order in which LLVM prints them.
pub(super) struct Description {
    kind: NodeKind,
    fields: Vec<(Field, Metadata)>,
}

impl Description {
    pub fn new(kind: NodeKind) -> Description {
        Description { kind, fields: Vec::with_capacity(12) }
    }

    /// Adds a field unless it is null or zero, which LLVM leaves out.
    pub fn with(self, name: Field, value: impl Into<Metadata>) -> Description {
        match value.into() {
            Metadata::Null | Metadata::Number(0) => self,
            value => self.always(name, value),
        }
    }

    pub fn always(mut self, name: Field, value: impl Into<Metadata>) -> Description {
        self.fields.push((name, value.into()));
        self
    }

    fn into_node(self) -> MetadataNode {
        MetadataNode::Specialized { kind: self.kind, fields: self.fields[..].into() }
    }
}

impl DebugInfo<'_, '_> {
    /// The one node with this content.
    pub(super) fn shared_node(&mut self, description: Description) -> NodeId {
        self.ir.metadata.node(description.into_node())
    }

    pub(super) fn distinct_node(&mut self, description: Description) -> NodeId {
        self.ir.metadata.unshared_node(description.into_node(), true)
    }

    pub(super) fn fill_node(&mut self, reserved: NodeId, description: Description) {
        *self.ir.metadata.node_mut(reserved) = description.into_node();
    }

    pub(super) fn list_node(&mut self, items: impl IntoIterator<Item = impl Into<Metadata>>) -> NodeId {
        let operands: Vec<Metadata> = items.into_iter().map(Into::into).collect();
        self.ir.metadata.tuple(operands)
    }

    pub(super) fn text_field(&mut self, text: &str) -> Metadata {
        if text.is_empty() { Metadata::Null } else { self.ir.metadata.string(text) }
    }

    pub(super) fn name_field(&mut self, name: impl Into<Option<Symbol>>) -> Metadata {
        self.text_field(name.into().map_or("", |name| self.input.interner.text(name)))
    }

    pub(super) fn phrase_field(&mut self, phrase: &str) -> Metadata {
        Metadata::Phrase(self.ir.metadata.string_id(phrase))
    }

    /// A number that may be negative or very wide.
    pub(super) fn integer_field(&mut self, value: i128) -> Metadata {
        u64::try_from(value).map_or_else(|_| self.phrase_field(&value.to_string()), Metadata::Number)
    }

    /// The flags that are set, joined by `|`.
    pub(super) fn flags_field(&mut self, flags: &[(bool, &str)]) -> Metadata {
        let set: Vec<&str> = flags.iter().filter_map(|&(is_set, name)| is_set.then_some(name)).collect();
        if set.is_empty() { Metadata::Number(0) } else { self.phrase_field(&set.join(" | ")) }
    }
}

/// A size or an alignment as DWARF counts it.
pub(super) fn bits(bytes: impl Into<Option<u64>>) -> Metadata {
    Metadata::Number(bytes.into().unwrap_or(0).saturating_mul(8))
}

/// A distinct node that others can refer to before [`DebugInfo::fill_node`] gives it its content.
pub(super) fn reserve(ir: &mut ir::Module) -> NodeId {
    ir.metadata.unshared_node(MetadataNode::Tuple(Box::default()), true)
}
