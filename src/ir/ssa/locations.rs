//! Debug locations for what promotion adds, which belongs to no one place in the source.

use std::iter::successors;

use crate::ir::{DebugLocation, Field, Metadata, MetadataNode, MetadataTable, NodeId};

impl MetadataTable {
    /// The scope of `location`, without its line.
    pub(super) fn lineless(&mut self, location: NodeId) -> NodeId {
        let Some(place) = self.as_location(location) else { return location };
        self.node(MetadataNode::Location(DebugLocation { line: 0, column: 0, atom: None, ..place }))
    }

    /// What two locations have in common, frame by frame from the function that all others were inlined into.
    pub(super) fn merged(&mut self, first: NodeId, second: NodeId) -> Option<NodeId> {
        let mut merged = None;
        for (first, second) in self.frames(first).into_iter().rev().zip(self.frames(second).into_iter().rev()) {
            let Some(scope) = self.common_scope(first.scope, second.scope) else { break };
            let line = if first.line == second.line { first.line } else { 0 };
            let column = if (first.line, first.column) == (second.line, second.column) { first.column } else { 0 };
            let inlined_at = if first.inlined_at == second.inlined_at { first.inlined_at } else { merged };
            merged =
                Some(self.node(MetadataNode::Location(DebugLocation { line, column, scope, inlined_at, atom: None })));
        }
        merged
    }

    fn frames(&self, location: NodeId) -> Vec<DebugLocation> {
        successors(self.as_location(location), |frame| self.as_location(frame.inlined_at?)).collect()
    }

    /// Scopes are made from the outside in, so of two that differ, the newer cannot contain the other.
    fn common_scope(&self, mut first: NodeId, mut second: NodeId) -> Option<NodeId> {
        while first != second {
            let newer = if first > second { &mut first } else { &mut second };
            *newer = self.enclosing_scope(*newer)?;
        }
        Some(first)
    }

    /// A subprogram has none.
    fn enclosing_scope(&self, scope: NodeId) -> Option<NodeId> {
        let MetadataNode::Specialized { fields, .. } = &self[scope] else { return None };
        if let Some(&(Field::Scope, Metadata::Node(outer))) = fields.first() { Some(outer) } else { None }
    }
}
