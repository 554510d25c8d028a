//! Metadata: the nodes behind `!llvm.loop`, `!tbaa`, module flags and debug information.

use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::interned::Interned;
use super::{Constant, DebugLocation, Field, Module, NodeKind, Type, keywords};
use crate::support::table::{Id, ShortHash, define_id};

define_id! {
    /// A node of metadata, such as the description of a variable for a debugger.
    pub struct NodeId;
}
define_id! { pub struct StringId; }

/// An operand of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    Null,
    Node(NodeId),
    String(StringId),
    Constant(Constant),
    /// A bare number in a field of a specialized node.
    Number(u64),
    /// Text written as it stands, such as `true`, `DW_TAG_member` or `!DIExpression()`.
    Word(&'static str),
    /// The same for text that is put together at run time, such as `DIFlagA | DIFlagB`.
    Phrase(StringId),
}

impl From<NodeId> for Metadata {
    fn from(node: NodeId) -> Metadata {
        Metadata::Node(node)
    }
}

impl From<u32> for Metadata {
    fn from(number: u32) -> Metadata {
        Metadata::Number(number.into())
    }
}

impl From<u64> for Metadata {
    fn from(number: u64) -> Metadata {
        Metadata::Number(number)
    }
}

impl Metadata {
    pub fn as_node(self) -> Option<NodeId> {
        if let Metadata::Node(node) = self { Some(node) } else { None }
    }
}

impl From<bool> for Metadata {
    fn from(truth: bool) -> Metadata {
        Metadata::Word(if truth { "true" } else { "false" })
    }
}

impl From<&'static str> for Metadata {
    fn from(word: &'static str) -> Metadata {
        Metadata::Word(word)
    }
}

impl<T: Into<Metadata>> From<Option<T>> for Metadata {
    fn from(value: Option<T>) -> Metadata {
        value.map_or(Metadata::Null, Into::into)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MetadataNode {
    Tuple(Vec<Metadata>),
    /// `!DILocation`, apart from the other specialized nodes because there are so many.
    Location(DebugLocation),
    /// A node such as `!DIBasicType(name: "int")`, with its fields in the order in which they are written.
    Specialized {
        kind: NodeKind,
        fields: Box<[(Field, Metadata)]>,
    },
}

keywords! {
    /// What a node says about the instruction or global that carries it, in the order in which LLVM prints them.
    pub enum AttachmentKind {
        Debug = "dbg",
        Tbaa = "tbaa",
        Profile = "prof",
        Range = "range",
        TbaaStruct = "tbaa.struct",
        AliasScope = "alias.scope",
        NoAlias = "noalias",
        Unpredictable = "unpredictable",
        Loop = "llvm.loop",
        NoUndef = "noundef",
        SourceLocation = "srcloc",
    }
}

/// All the metadata of a module. Index it with a [`NodeId`] or a [`StringId`].
#[derive(Clone, Debug, Default)]
pub struct MetadataTable {
    /// Each node with whether it is `distinct`.
    nodes: Interned<NodeId, (MetadataNode, bool)>,
    /// The locations in each scope. One small table at a time stays in the cache, where one for all would not.
    locations: FxHashMap<NodeId, HashTable<(ShortHash, NodeId)>>,
    strings: Interned<StringId, Box<[u8]>>,
    /// Lists such as `!llvm.ident`, in the order of their first use.
    named: Vec<(String, Vec<NodeId>)>,
}

impl MetadataTable {
    pub fn string_id(&mut self, text: impl AsRef<[u8]>) -> StringId {
        self.strings.intern(text.as_ref().into())
    }

    pub fn string(&mut self, text: impl AsRef<[u8]>) -> Metadata {
        Metadata::String(self.string_id(text))
    }

    pub fn tuple(&mut self, operands: impl Into<Vec<Metadata>>) -> NodeId {
        self.node(MetadataNode::Tuple(operands.into()))
    }

    /// The one node with this content.
    #[inline]
    pub fn node(&mut self, node: MetadataNode) -> NodeId {
        match node {
            MetadataNode::Location(location) => self.location_node(location),
            _ => self.nodes.intern((node, false)),
        }
    }

    fn location_node(&mut self, location: DebugLocation) -> NodeId {
        let in_scope = self.locations.entry(location.scope).or_default();
        let hash = ShortHash::of(location);
        let is_same =
            |&(other, id): &(_, NodeId)| other == hash && self.nodes[id].0 == MetadataNode::Location(location);
        let entry = in_scope.entry(hash.widened(), is_same, |entry| entry.0.widened()).or_insert_with(|| {
            self.nodes.reserve_ahead();
            (hash, self.nodes.add_distinct((MetadataNode::Location(location), false)))
        });
        entry.get().1
    }

    /// A node that is shared with no other, so that [`MetadataTable::node_mut`] can complete it later.
    pub fn unshared_node(&mut self, node: MetadataNode, is_distinct: bool) -> NodeId {
        self.nodes.add_distinct((node, is_distinct))
    }

    /// A node made by [`MetadataTable::unshared_node`], to change.
    pub fn node_mut(&mut self, unshared: NodeId) -> &mut MetadataNode {
        &mut self.nodes[unshared].0
    }

    /// A distinct tuple whose first operand is itself, as `!llvm.loop` wants.
    pub fn self_referential(&mut self, operands: &[Metadata]) -> NodeId {
        let node = self.unshared_node(MetadataNode::Tuple(Vec::new()), true);
        *self.node_mut(node) = MetadataNode::Tuple([&[Metadata::Node(node)], operands].concat());
        node
    }

    pub fn as_location(&self, node: NodeId) -> Option<DebugLocation> {
        if let MetadataNode::Location(location) = self[node] { Some(location) } else { None }
    }

    pub fn is_distinct(&self, node: NodeId) -> bool {
        self.nodes[node].1
    }

    /// The named list, which starts out empty.
    pub fn named_mut(&mut self, name: &str) -> &mut Vec<NodeId> {
        let index = self.named.iter().position(|(other, _)| *other == name).unwrap_or_else(|| {
            self.named.push((name.to_owned(), Vec::new()));
            self.named.len() - 1
        });
        &mut self.named[index].1
    }

    /// In the order in which they were made.
    pub(super) fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &MetadataNode)> {
        self.nodes.rows().iter().enumerate().map(|(index, (node, _))| (NodeId::from_index(index), node))
    }

    /// In the order of their ids.
    pub(super) fn strings(&self) -> &[Box<[u8]>] {
        self.strings.rows()
    }

    pub fn named(&self) -> &[(String, Vec<NodeId>)] {
        &self.named
    }
}

/// What the linker does when two modules give a flag different values.
#[derive(Clone, Copy, Debug)]
pub enum FlagMerge {
    Error = 1,
    Warning = 2,
    Override = 4,
    AppendUnique = 6,
    Max = 7,
    Min = 8,
}

impl Module {
    /// Adds to `!llvm.module.flags`.
    pub(crate) fn add_flag(&mut self, merge: FlagMerge, name: &str, value: Metadata) {
        let operands = [Metadata::Constant(self.integer(Type::I32, merge as i128)), self.metadata.string(name), value];
        let flag = self.metadata.tuple(operands);
        self.metadata.named_mut("llvm.module.flags").push(flag);
    }

    pub(crate) fn add_number_flag(&mut self, merge: FlagMerge, name: &str, value: u32) {
        let value = Metadata::Constant(self.integer(Type::I32, value.into()));
        self.add_flag(merge, name, value);
    }
}

impl Index<NodeId> for MetadataTable {
    type Output = MetadataNode;

    fn index(&self, node: NodeId) -> &MetadataNode {
        &self.nodes[node].0
    }
}

impl Index<StringId> for MetadataTable {
    type Output = [u8];

    fn index(&self, string: StringId) -> &[u8] {
        &self.strings[string]
    }
}
