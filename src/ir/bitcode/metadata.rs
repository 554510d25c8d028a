//! Numbers the module's metadata, and writes its block.
//!
//! The strings come first, then the leaves, then the nodes in the order in which they were made. A node that is not
//! `distinct` is made after its operands, which is the order that LLVM reads fastest. Most locations need no number: an
//! instruction's own is written with it.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::codes::{block, metadata as code};
use super::constants::{Constants, Entry, wide_words};
use super::debug_nodes::{self, DEFAULT_TAG};
use super::stream::{Encoding, Stream};
use super::types::TypeTable;
use crate::ir::{
    AttachmentKind, Constant, DebugLocation, Field, Metadata, MetadataNode, MetadataTable, Module, NodeId, NodeKind,
    Type,
};
use crate::support::table::{Id, SideTable};

const STRINGS_RECORD: &[Encoding] = &[Encoding::Literal(code::STRINGS), Encoding::Vbr6, Encoding::Vbr6, Encoding::Blob];

/// An operand that the text writes in place, and that is a record of its own in bitcode.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Leaf<'a> {
    Constant(Constant),
    /// The length of an array.
    Count(i64),
    Expression(&'a str),
}

/// What a debug record says about its operand: that it is the variable's place or value, or that it points to that.
const RECORD_EXPRESSIONS: [Leaf; 2] =
    [Leaf::Expression("!DIExpression()"), Leaf::Expression("!DIExpression(DW_OP_deref)")];

pub struct MetadataNumbers<'a> {
    module: &'a Module,
    table: &'a MetadataTable,
    /// Each with the number of its value, if it has one.
    leaves: IndexMap<Leaf<'a>, u32, FxBuildHasher>,
    nodes: SideTable<NodeId, u32>,
    /// How many numbers are taken. A function's own metadata goes on from here.
    pub count: u32,
}

impl<'a> MetadataNumbers<'a> {
    /// Adds the constants that the metadata needs.
    pub fn new(module: &'a Module, constants: &mut Constants) -> MetadataNumbers<'a> {
        let table = &module.metadata;
        let leaves = RECORD_EXPRESSIONS.into_iter().map(|leaf| (leaf, 0)).collect();
        let mut numbers = MetadataNumbers { module, table, leaves, nodes: SideTable::default(), count: 0 };
        let mut is_operand = vec![false; table.nodes().len()];
        let mut visit = |field, operand: Metadata| {
            if let Metadata::Node(node) = operand {
                is_operand[node.index()] = true;
            } else if let Some(leaf) = leaf(table, field, operand) {
                numbers.leaves.entry(leaf).or_insert_with(|| match leaf {
                    Leaf::Constant(constant) => constants.add(constant),
                    Leaf::Count(count) => constants.add_entry(Entry::Integer(Type::I64, count)),
                    Leaf::Expression(_) => 0,
                });
            }
        };
        for (_, node) in table.nodes() {
            match node {
                MetadataNode::Tuple(operands) => {
                    for &operand in operands {
                        visit(None, operand);
                    }
                }
                MetadataNode::Location(location) => visit(None, location.inlined_at.into()),
                MetadataNode::Specialized { fields, .. } => {
                    for &(field, operand) in fields {
                        visit(Some(field), operand);
                    }
                }
            }
        }
        numbers.count = (table.strings().len() + numbers.leaves.len()) as u32;
        for (id, node) in table.nodes() {
            if is_operand[id.index()] || !matches!(node, MetadataNode::Location(_)) {
                numbers.nodes.insert(id, numbers.count);
                numbers.count += 1;
            }
        }
        numbers
    }

    /// There is none for a location that only instructions and debug records use.
    pub fn find(&self, node: NodeId) -> Option<u64> {
        self.nodes.get(node).map(|&number| number.into())
    }

    pub fn number(&self, node: NodeId) -> u64 {
        self.find(node).expect("the node is part of the module's metadata")
    }

    /// Where a node may be absent, that is zero and the numbers count from 1.
    pub fn optional(&self, node: Option<NodeId>) -> u64 {
        node.map_or(0, |node| self.number(node) + 1)
    }

    pub fn record_expression(&self, is_indirect: bool) -> u64 {
        self.leaf_number(RECORD_EXPRESSIONS[usize::from(is_indirect)])
    }

    /// The operands that end a record of attachments.
    pub fn attachments(&self, attachments: &[(AttachmentKind, NodeId)]) -> impl Iterator<Item = u64> {
        attachments.iter().flat_map(|&(kind, node)| [kind as u64, self.number(node)])
    }

    pub fn write(&self, constants: &Constants, types: &mut TypeTable, out: &mut Stream) {
        out.enter(block::ATTACHMENT_KINDS);
        for &kind in AttachmentKind::ALL {
            out.text_record(code::KIND, &[kind as u64], kind.keyword().as_bytes());
        }
        out.end();

        out.enter(block::METADATA);
        self.write_strings(out);
        for (&leaf, &value) in &self.leaves {
            match leaf {
                Leaf::Constant(constant) => {
                    out.record(code::VALUE, &[types.number(self.module.constant_type(constant)), value.into()]);
                }
                Leaf::Count(_) => out.record(code::VALUE, &[types.number(Type::I64), value.into()]),
                Leaf::Expression(text) => out.record(code::EXPRESSION, &debug_nodes::expression(text)),
            }
        }
        let mut operands = Vec::new();
        for (id, _) in self.table.nodes().filter(|&(id, _)| self.find(id).is_some()) {
            self.write_node(id, &mut operands, out);
        }
        for (name, nodes) in self.table.named() {
            out.text_record(code::NAME, &[], name.as_bytes());
            out.record(code::NAMED_LIST, &Vec::from_iter(nodes.iter().map(|&node| self.number(node))));
        }
        // Those of a function's definition stand in its body.
        for (_, global) in self.module.globals() {
            if !global.attachments.is_empty() && global.body().is_none() {
                let mut operands = vec![constants.number(global.address()).into()];
                operands.extend(self.attachments(&global.attachments));
                out.record(code::GLOBAL_ATTACHMENT, &operands);
            }
        }
        out.end();
    }

    /// `operands` is room to work in.
    pub fn write_node(&self, id: NodeId, operands: &mut Vec<u64>, out: &mut Stream) {
        let is_distinct = self.table.is_distinct(id);
        operands.clear();
        match self.table[id] {
            MetadataNode::Tuple(ref items) => {
                operands.extend(items.iter().map(|&item| self.operand(None, item)));
                out.record(if is_distinct { code::DISTINCT_TUPLE } else { code::TUPLE }, operands);
            }
            MetadataNode::Location(DebugLocation { line, column, scope, inlined_at, atom }) => {
                let place = [line.into(), column.into(), self.number(scope), self.optional(inlined_at)];
                operands.push(is_distinct.into());
                operands.extend(place);
                operands.extend(atom.into_iter().flat_map(debug_nodes::atom));
                out.record(code::LOCATION, operands);
            }
            MetadataNode::Specialized { kind, ref fields } => {
                let layout = debug_nodes::layout(kind);
                let find = |wanted| fields.iter().find(|&&(field, _)| Some(field) == wanted).map(|&(_, value)| value);
                operands.push(layout.version | u64::from(is_distinct));
                let has_later = layout.later_fields.iter().any(|&field| find(field).is_some());
                for &field in layout.fields.iter().chain(layout.later_fields.iter().filter(|_| has_later)) {
                    operands.push(match find(field) {
                        Some(value) => self.operand(field, value),
                        None if field == Some(Field::Tag) => DEFAULT_TAG,
                        None => 0,
                    });
                }
                if kind == NodeKind::Enumerator {
                    self.complete_enumerator(
                        find(Some(Field::Value)),
                        find(Some(Field::IsUnsigned)).is_some(),
                        operands,
                    );
                }
                out.record(layout.code, operands);
            }
        }
    }

    fn complete_enumerator(&self, value: Option<Metadata>, is_unsigned: bool, operands: &mut Vec<u64>) {
        let value: i128 = match value {
            Some(Metadata::Number(number)) => number.into(),
            other => other.and_then(|value| text_of(self.table, value)?.parse().ok()).unwrap_or(0),
        };
        let fits = if is_unsigned { u64::try_from(value).is_ok() } else { i64::try_from(value).is_ok() };
        let word_count = if fits { 1 } else { 2 };
        operands[0] |= u64::from(is_unsigned) << 1;
        operands[1] = 64 * word_count as u64;
        operands.extend(&wide_words(value as u128)[..word_count]);
    }

    /// A number as it is, or else a reference, which counts from 1.
    fn operand(&self, field: Option<Field>, operand: Metadata) -> u64 {
        if let Some(leaf) = leaf(self.table, field, operand) {
            return self.leaf_number(leaf) + 1;
        }
        match operand {
            Metadata::Node(node) => self.number(node) + 1,
            // In a field, an empty string is no string.
            Metadata::String(string) if field.is_some() && self.table[string].is_empty() => 0,
            Metadata::String(string) => string.index() as u64 + 1,
            Metadata::Number(number) => number,
            _ => text_of(self.table, operand).map_or(0, debug_nodes::value_of),
        }
    }

    fn leaf_number(&self, leaf: Leaf<'a>) -> u64 {
        (self.table.strings().len() + self.leaves.get_index_of(&leaf).expect("every leaf has been collected")) as u64
    }

    /// One blob: the lengths as a bitstream of their own, and then all the bytes.
    fn write_strings(&self, out: &mut Stream) {
        let strings = self.table.strings();
        if strings.is_empty() {
            return;
        }
        let mut lengths = Stream::default();
        for string in strings {
            lengths.vbr(string.len() as u64, 6);
        }
        let mut blob = lengths.into_bytes();
        let operands = [strings.len() as u64, blob.len() as u64];
        for string in strings {
            blob.extend_from_slice(string);
        }
        let abbreviation = out.define(STRINGS_RECORD);
        out.abbreviated(abbreviation, &operands, &blob);
    }
}

fn leaf(table: &MetadataTable, field: Option<Field>, operand: Metadata) -> Option<Leaf<'_>> {
    match (field, operand) {
        (_, Metadata::Constant(constant)) => Some(Leaf::Constant(constant)),
        (Some(Field::Count), Metadata::Number(count)) => Some(Leaf::Count(count as i64)),
        (Some(Field::Count), _) => Some(Leaf::Count(debug_nodes::value_of(text_of(table, operand)?) as i64)),
        (Some(Field::Expression), _) => text_of(table, operand).map(Leaf::Expression),
        _ => None,
    }
}

fn text_of(table: &MetadataTable, operand: Metadata) -> Option<&str> {
    match operand {
        Metadata::Word(word) => Some(word),
        Metadata::Phrase(phrase) => str::from_utf8(&table[phrase]).ok(),
        _ => None,
    }
}
