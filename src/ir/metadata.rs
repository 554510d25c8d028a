//! Metadata: the nodes behind `!llvm.loop`, `!tbaa`, module flags and debug information.

use std::ops::Index;

use hashbrown::HashTable;

use super::interned::Interned;
use super::{Constant, DebugLocation, Field, Module, NodeKind, Type, keywords};
use crate::support::table::{Id, ShortHash, SideTable, define_id};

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
    Tuple(Box<[Metadata]>),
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
        NonTemporal = "nontemporal",
        Unpredictable = "unpredictable",
        Loop = "llvm.loop",
        NoUndef = "noundef",
        Annotation = "annotation",
        NoSanitize = "nosanitize",
        SourceLocation = "srcloc",
    }
}

/// All the metadata of a module. Index it with a [`NodeId`] or a [`StringId`].
#[derive(Clone, Debug, Default)]
pub struct MetadataTable {
    nodes: Interned<NodeId, MetadataNode>,
    distinct: SideTable<NodeId, ()>,
    locations: LocationIndex,
    strings: Interned<StringId, Box<[u8]>>,
    /// Lists such as `!llvm.ident`, in the order of their first use.
    named: Vec<(String, Vec<NodeId>)>,
}

/// Finds a location by its content. A table of one function's locations stays in the cache, where one of all would not.
#[derive(Clone, Debug, Default)]
struct LocationIndex {
    /// The scopes from this index on are recent.
    first_recent: usize,
    in_recent_scopes: HashTable<(ShortHash, NodeId)>,
    /// Filled when it is needed, which is only if a pass changes a finished body.
    in_older_scopes: HashTable<(ShortHash, NodeId)>,
    /// How many nodes have been looked through for that.
    older_count: usize,
}

/// Room for the locations of most functions. More would slow the clearing for every function after a large one.
const RECENT_LOCATIONS: usize = 1024;

impl MetadataTable {
    pub fn string_id(&mut self, text: impl AsRef<[u8]>) -> StringId {
        self.strings.intern_slice(text.as_ref())
    }

    pub fn string(&mut self, text: impl AsRef<[u8]>) -> Metadata {
        Metadata::String(self.string_id(text))
    }

    /// A string that nodes can refer to before [`MetadataTable::fill_string`] gives it its text.
    pub fn reserve_string(&mut self) -> StringId {
        self.strings.add_distinct(Box::default())
    }

    pub fn fill_string(&mut self, reserved: StringId, text: &str) {
        self.strings[reserved] = text.as_bytes().into();
    }

    pub fn tuple(&mut self, operands: impl Into<Box<[Metadata]>>) -> NodeId {
        self.node(MetadataNode::Tuple(operands.into()))
    }

    /// The one node with this content.
    #[inline(always)]
    pub fn node(&mut self, node: MetadataNode) -> NodeId {
        match node {
            MetadataNode::Location(location) => self.location_node(location),
            _ => self.nodes.intern(node),
        }
    }

    /// Says that the locations to come are in scopes that do not exist yet. This changes only the speed.
    pub fn expect_new_scopes(&mut self) {
        self.locations.first_recent = self.nodes.len();
        self.locations.in_recent_scopes.clear();
        self.locations.in_recent_scopes.shrink_to(RECENT_LOCATIONS, |entry| entry.0.widened());
        self.nodes.reserve_ahead();
    }

    #[inline(always)]
    fn location_node(&mut self, location: DebugLocation) -> NodeId {
        let known = if location.scope.index() >= self.locations.first_recent {
            &mut self.locations.in_recent_scopes
        } else {
            self.index_older_locations();
            &mut self.locations.in_older_scopes
        };
        let hash = ShortHash::of(location);
        let is_same = |&(other, id): &(ShortHash, NodeId)| {
            other == hash && matches!(self.nodes[id], MetadataNode::Location(known) if known == location)
        };
        let entry = known.entry(hash.widened(), is_same, |entry| entry.0.widened());
        entry.or_insert_with(|| (hash, self.nodes.add_distinct(MetadataNode::Location(location)))).get().1
    }

    #[cold]
    fn index_older_locations(&mut self) {
        for id in (self.locations.older_count..self.locations.first_recent).map(NodeId::from_index) {
            if let Some(location) = self.as_location(id)
                && !self.is_distinct(id)
            {
                let hash = ShortHash::of(location);
                self.locations.in_older_scopes.insert_unique(hash.widened(), (hash, id), |entry| entry.0.widened());
            }
        }
        self.locations.older_count = self.locations.first_recent;
    }

    /// A node that is shared with no other, so that [`MetadataTable::node_mut`] can complete it later.
    pub fn unshared_node(&mut self, node: MetadataNode, is_distinct: bool) -> NodeId {
        let id = self.nodes.add_distinct(node);
        if is_distinct {
            self.distinct.insert(id, ());
        }
        id
    }

    /// A node made by [`MetadataTable::unshared_node`], to change.
    pub fn node_mut(&mut self, unshared: NodeId) -> &mut MetadataNode {
        &mut self.nodes[unshared]
    }

    /// A distinct tuple whose first operand is itself, as `!llvm.loop` wants.
    pub fn self_referential(&mut self, operands: &[Metadata]) -> NodeId {
        let node = self.unshared_node(MetadataNode::Tuple(Box::default()), true);
        *self.node_mut(node) = MetadataNode::Tuple([&[Metadata::Node(node)], operands].concat().into());
        node
    }

    pub fn as_location(&self, node: NodeId) -> Option<DebugLocation> {
        if let MetadataNode::Location(location) = self[node] { Some(location) } else { None }
    }

    pub fn is_distinct(&self, node: NodeId) -> bool {
        self.distinct.get(node).is_some()
    }

    pub fn forget_named(&mut self) {
        self.named.clear();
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
        self.nodes.rows().iter().enumerate().map(|(index, node)| (NodeId::from_index(index), node))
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
        &self.nodes[node]
    }
}

impl Index<StringId> for MetadataTable {
    type Output = [u8];

    fn index(&self, string: StringId) -> &[u8] {
        &self.strings[string]
    }
}
