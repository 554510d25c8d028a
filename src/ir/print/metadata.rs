//! Prints metadata, and numbers its nodes: each when it is first met, and then its operands, depth first.

use super::{Item, Printer};
use crate::ir::{AttachmentKind, DebugLocation, Metadata, MetadataNode, MetadataTable, Module, NodeId};
use crate::table::SideTable;

#[derive(Default)]
pub(super) struct NodeNumbers {
    pub in_order: Vec<NodeId>,
    numbers: SideTable<NodeId, u32>,
    stack: Vec<NodeId>,
}

impl NodeNumbers {
    /// The nodes of variables and named lists are numbered first, and those of functions as they are printed.
    pub fn new(module: &Module) -> NodeNumbers {
        let mut numbers = NodeNumbers::default();
        let of_variables = module.variables().flat_map(|(id, _)| &module[id].attachments).map(|(_, node)| node);
        for &node in of_variables.chain(module.metadata.named().iter().flat_map(|(_, nodes)| nodes)) {
            numbers.number(&module.metadata, node);
        }
        numbers
    }

    fn number(&mut self, table: &MetadataTable, root: NodeId) -> u32 {
        if let Some(&number) = self.numbers.get(root) {
            return number;
        }
        let root_number = self.in_order.len() as u32;
        self.stack.push(root);
        while let Some(node) = self.stack.pop() {
            if self.numbers.get(node).is_none() {
                self.numbers.insert(node, self.in_order.len() as u32);
                self.in_order.push(node);
                self.push_operands(&table[node]);
            }
        }
        root_number
    }

    fn push_operands(&mut self, node: &MetadataNode) {
        let as_node = |operand: &Metadata| if let Metadata::Node(node) = *operand { Some(node) } else { None };
        match node {
            MetadataNode::Tuple(operands) => self.stack.extend(operands.iter().rev().filter_map(as_node)),
            MetadataNode::Location(location) => {
                self.stack.extend(location.inlined_at.into_iter().chain([location.scope]))
            }
            MetadataNode::Specialized { shape, fields } => {
                let field = |name: &&str| as_node(&fields.iter().find(|(other, _)| other == name)?.1);
                self.stack.extend(shape.operands.iter().rev().filter_map(field));
            }
        }
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn attachments(&mut self, attachments: &[(AttachmentKind, NodeId)], separator: &str) -> &mut Self {
        for &(kind, node) in attachments {
            self.put(separator).put("!").put(kind.keyword()).put(" ").metadata(Metadata::Node(node));
        }
        self
    }

    pub(super) fn print_named_metadata(&mut self, (name, nodes): &(String, Vec<NodeId>)) -> Item {
        self.put("!").put(name).put(" = ").tuple(nodes.iter().map(|&node| Metadata::Node(node)));
        Item::NamedMetadata
    }

    pub(super) fn print_node(&mut self, id: NodeId) -> Item {
        let table = &self.module.metadata;
        self.metadata(Metadata::Node(id)).put(" = ").text.put_if(table.is_distinct(id), "distinct ");
        match table[id] {
            MetadataNode::Tuple(ref operands) => self.tuple(operands.iter().copied()),
            MetadataNode::Location(DebugLocation { line, column, scope, inlined_at }) => {
                self.text.put("!DILocation(line: ").number(line);
                if column != 0 {
                    self.text.put(", column: ").number(column);
                }
                self.put(", scope: ").metadata(scope.into());
                if let Some(call) = inlined_at {
                    self.put(", inlinedAt: ").metadata(call.into());
                }
                self.put(")");
            }
            MetadataNode::Specialized { shape, ref fields } => self.put("!").put(shape.name).fields(fields),
        }
        Item::MetadataNode(id)
    }

    pub(super) fn metadata(&mut self, metadata: Metadata) -> &mut Self {
        let table = &self.module.metadata;
        match metadata {
            Metadata::Null => self.text.put("null"),
            Metadata::Node(node) => self.text.put("!").number(self.nodes.number(table, node)),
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

    fn fields(&mut self, fields: &[(&'static str, Metadata)]) {
        self.put("(");
        for (index, &(name, value)) in fields.iter().enumerate() {
            self.text.comma(index).put(name).put(": ");
            match value {
                Metadata::String(string) => _ = self.text.quoted(&self.module.metadata[string]),
                _ => _ = self.metadata(value),
            }
        }
        self.put(")");
    }
}
