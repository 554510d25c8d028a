//! What a draft has in the place of text that only the whole module settles.
//!
//! A gap stands in the text itself, as a zero byte, a letter for its kind and an id. No other text has a zero byte,
//! since names and strings escape it.

use crate::ir::{AttributeSetId, Constant, GlobalId, NodeId, Type};
use crate::support::table::Id;

const MARK: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub(in crate::ir) enum Gap {
    Group(AttributeSetId),
    Node(NodeId),
    /// An instruction's whole `!dbg` attachment.
    Location(NodeId),
    /// An operand that is metadata.
    Constant(Constant),
    /// The name of a global that is not listed yet.
    Global(GlobalId),
    /// The name of a struct.
    Struct(Type),
}

impl Gap {
    #[inline]
    pub fn to_bytes(self) -> [u8; 6] {
        let (kind, index) = match self {
            Gap::Group(set) => (b'g', set.index()),
            Gap::Node(node) => (b'n', node.index()),
            Gap::Location(node) => (b'l', node.index()),
            Gap::Constant(constant) => (b'c', constant.index()),
            Gap::Global(global) => (b'@', global.index()),
            Gap::Struct(ty) => (b'%', ty.index()),
        };
        let mut bytes = [MARK, kind, 0, 0, 0, 0];
        bytes[2..].copy_from_slice(&(index as u32).to_le_bytes());
        bytes
    }

    pub fn is_in(text: &[u8]) -> bool {
        text.contains(&MARK)
    }

    /// The first gap of `text`, between what comes before and after it.
    #[inline]
    pub fn split_at_first(text: &[u8]) -> Option<(&[u8], Gap, &[u8])> {
        let (before, rest) = text.split_at(memchr::memchr(MARK, text)?);
        let (&[_, kind, index @ ..], after) = rest.split_first_chunk::<6>()?;
        let index = u32::from_le_bytes(index) as usize;
        let gap = match kind {
            b'g' => Gap::Group(Id::from_index(index)),
            b'n' => Gap::Node(Id::from_index(index)),
            b'l' => Gap::Location(Id::from_index(index)),
            b'c' => Gap::Constant(Id::from_index(index)),
            b'@' => Gap::Global(Id::from_index(index)),
            b'%' => Gap::Struct(Id::from_index(index)),
            _ => unreachable!("a zero byte in a draft starts a gap"),
        };
        Some((before, gap, after))
    }
}
