//! Prints metadata.

use super::{Gap, Item, Printer};
use crate::ir::{AttachmentKind, DebugLocation, Field, Metadata, MetadataNode, NodeId};

impl Printer<'_> {
    #[inline]
    pub(super) fn attachments(&mut self, attachments: &[(AttachmentKind, NodeId)], separator: &str) -> &mut Self {
        for &(kind, node) in attachments {
            self.put(separator).put("!").put(kind.keyword()).put(" ").node(node);
        }
        self
    }

    /// The commonest attachment by far. A draft leaves all of its text for later.
    #[inline]
    pub(super) fn debug_location(&mut self, location: NodeId) -> &mut Self {
        if self.numbering.is_none() {
            return self.leave_gap(Gap::Location(location));
        }
        self.put(", !dbg ").node(location)
    }

    pub(super) fn print_named_metadata(&mut self, (name, nodes): &(String, Vec<NodeId>)) -> Item {
        self.put("!").put(name).put(" = ").tuple(nodes.iter().map(|&node| Metadata::Node(node)));
        Item::NamedMetadata
    }

    pub(super) fn print_node(&mut self, id: NodeId) -> Item {
        let table = &self.module.metadata;
        self.node(id).put(" = ").text.put_if(table.is_distinct(id), "distinct ");
        match table[id] {
            MetadataNode::Tuple(ref operands) => self.tuple(operands.iter().copied()),
            MetadataNode::Location(DebugLocation { line, column, scope, inlined_at, atom }) => {
                self.text.put("!DILocation(line: ").small_number(line);
                if column != 0 {
                    self.text.put(", column: ").small_number(column.into());
                }
                self.put(", scope: ").node(scope);
                if let Some(call) = inlined_at {
                    self.put(", inlinedAt: ").node(call);
                }
                if let Some(atom) = atom {
                    self.text
                        .put(", atomGroup: ")
                        .small_number(atom.group())
                        .put(", atomRank: ")
                        .small_number(atom.rank());
                }
                self.put(")");
            }
            MetadataNode::Specialized { kind, ref fields } => self.put("!").put(kind.keyword()).fields(fields),
        }
        Item::MetadataNode(id)
    }

    #[inline]
    pub(super) fn node(&mut self, node: NodeId) -> &mut Self {
        let Some(numbering) = self.numbering else { return self.leave_gap(Gap::Node(node)) };
        self.text.put("!").small_number(numbering.nodes.number(node).unwrap_or_default());
        self
    }

    pub(super) fn metadata(&mut self, metadata: Metadata) -> &mut Self {
        let table = &self.module.metadata;
        match metadata {
            Metadata::Null => self.text.put("null"),
            Metadata::Node(node) => return self.node(node),
            Metadata::String(string) => self.text.put("!").quoted(&table[string]),
            Metadata::Constant(constant) => return self.typed_constant(constant),
            Metadata::Number(number) => self.text.number(number),
            Metadata::Word(word) => self.text.put(word),
            Metadata::Phrase(phrase) => self.text.put(&table[phrase]),
        };
        self
    }

    fn tuple(&mut self, operands: impl Iterator<Item = Metadata>) {
        self.put("!{");
        for (index, operand) in operands.enumerate() {
            self.text.comma(index);
            self.metadata(operand);
        }
        self.put("}");
    }

    fn fields(&mut self, fields: &[(Field, Metadata)]) {
        self.put("(");
        for (index, &(name, value)) in fields.iter().enumerate() {
            self.text.comma(index).put(name.keyword()).put(": ");
            if let Metadata::String(string) = value {
                self.text.quoted(&self.module.metadata[string]);
            } else {
                self.metadata(value);
            }
        }
        self.put(")");
    }
}
