//! The kinds of debug nodes, and a way to put one together field by field.

use crate::ir::{Metadata, MetadataNode, NodeId, NodeShape};
use crate::lower::ModuleLowering;
use crate::source::Symbol;

macro_rules! shapes {
    ($($constant:ident = $name:literal [$($operand:literal),*];)*) => {
        $(pub(super) static $constant: NodeShape = NodeShape { name: $name, operands: &[$($operand),*] };)*
    };
}

shapes! {
    COMPILE_UNIT = "DICompileUnit" ["file", "enums", "retainedTypes", "globals", "imports"];
    FILE = "DIFile" [];
    BASIC_TYPE = "DIBasicType" [];
    DERIVED_TYPE = "DIDerivedType" ["file", "scope", "baseType"];
    COMPOSITE_TYPE = "DICompositeType" ["file", "scope", "baseType", "elements"];
    SUBROUTINE_TYPE = "DISubroutineType" ["types"];
    SUBRANGE = "DISubrange" ["count"];
    ENUMERATOR = "DIEnumerator" [];
    SUBPROGRAM = "DISubprogram" ["file", "scope", "type", "unit", "retainedNodes"];
    LEXICAL_BLOCK = "DILexicalBlock" ["file", "scope"];
    LEXICAL_BLOCK_FILE = "DILexicalBlockFile" ["file", "scope"];
    GLOBAL_VARIABLE = "DIGlobalVariable" ["scope", "file", "type"];
    GLOBAL_VARIABLE_EXPRESSION = "DIGlobalVariableExpression" ["var"];
    LOCAL_VARIABLE = "DILocalVariable" ["scope", "file", "type"];
    IMPORTED_ENTITY = "DIImportedEntity" ["scope", "entity", "file"];
    LABEL = "DILabel" ["scope", "file"];
}

/// A node in the making. Its fields must be given in the order in which LLVM prints them.
pub(super) struct Description {
    shape: &'static NodeShape,
    fields: Vec<(&'static str, Metadata)>,
}

impl Description {
    pub fn new(shape: &'static NodeShape) -> Description {
        Description { shape, fields: Vec::with_capacity(8) }
    }

    /// Adds a field unless it is null or zero, which LLVM leaves out.
    pub fn with(self, name: &'static str, value: impl Into<Metadata>) -> Description {
        match value.into() {
            Metadata::Null | Metadata::Number(0) => self,
            value => self.always(name, value),
        }
    }

    pub fn always(mut self, name: &'static str, value: impl Into<Metadata>) -> Description {
        self.fields.push((name, value.into()));
        self
    }

    fn into_node(self) -> MetadataNode {
        MetadataNode::Specialized { shape: self.shape, fields: self.fields }
    }
}

impl ModuleLowering<'_> {
    /// The one node with this content.
    pub(super) fn shared_node(&mut self, description: Description) -> NodeId {
        self.ir.metadata.node(description.into_node())
    }

    pub(super) fn distinct_node(&mut self, description: Description) -> NodeId {
        self.ir.metadata.unshared_node(description.into_node(), true)
    }

    /// A distinct node that others can refer to before [`Self::fill_node`] gives it its content.
    pub(super) fn reserve_node(&mut self) -> NodeId {
        self.ir.metadata.unshared_node(MetadataNode::Tuple(Vec::new()), true)
    }

    pub(super) fn fill_node(&mut self, reserved: NodeId, description: Description) {
        *self.ir.metadata.node_mut(reserved) = description.into_node();
    }

    pub(super) fn list_node(&mut self, items: impl IntoIterator<Item = impl Into<Metadata>>) -> NodeId {
        self.ir.metadata.tuple(Vec::from_iter(items.into_iter().map(Into::into)))
    }

    pub(super) fn text_field(&mut self, text: &str) -> Metadata {
        if text.is_empty() { Metadata::Null } else { self.ir.metadata.string(text) }
    }

    pub(super) fn name_field(&mut self, name: impl Into<Option<Symbol>>) -> Metadata {
        self.text_field(name.into().map_or("", |name| self.interner.text(name)))
    }

    /// The flags that are set, joined by `|`.
    pub(super) fn flags_field(&mut self, flags: &[(bool, &str)]) -> Metadata {
        let set: Vec<&str> = flags.iter().filter_map(|&(is_set, name)| is_set.then_some(name)).collect();
        if set.is_empty() { Metadata::Number(0) } else { Metadata::Phrase(self.ir.metadata.string_id(set.join(" | "))) }
    }
}

/// A size or an alignment as DWARF counts it.
pub(super) fn bits(bytes: impl Into<Option<u64>>) -> Metadata {
    Metadata::Number(i128::from(bytes.into().unwrap_or(0)) * 8)
}
