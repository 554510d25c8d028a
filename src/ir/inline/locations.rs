//! Marks the debug locations of an inlined body with the call that it replaces, so that a debugger still shows the
//! callee's frame.

use rustc_hash::FxHashMap;

use crate::ir::{
    AttachmentKind, Builder, DebugLocation, GlobalId, InstructionId, Metadata, MetadataNode, MetadataTable, NodeId,
    Operation,
};

/// `added` are instructions that belong to the callee, but to no line of it.
pub(super) fn mark_inlined(
    builder: &mut Builder,
    site: InstructionId,
    callee: GlobalId,
    copies: &[InstructionId],
    added: &[InstructionId],
) {
    let Some(call) = builder.body.debug_location(site) else { return };
    let subprogram = builder[callee].debug_node();
    let body = &mut builder.body;
    let table = &mut builder.module.metadata;
    // Two calls can have one location, so this one gets a node of its own.
    let mut marker = Marker { call: table.unshared_node(table[call].clone(), true), table, outer: Default::default() };
    for &id in added {
        let location = match subprogram {
            Some(scope) => {
                let start = DebugLocation { line: 0, column: 0, scope, inlined_at: Some(marker.call), atom: None };
                marker.table.node(MetadataNode::Location(start))
            }
            None => call,
        };
        body.set_debug_location(id, Some(location));
    }
    for &id in copies {
        if let Operation::DebugRecord { location, .. } = &mut body[id].operation {
            *location = marker.location(*location);
        } else if let Some(location) = body.debug_location(id) {
            body.set_debug_location(id, Some(marker.location(location)));
        } else if subprogram.is_none() && !matches!(body[id].operation, Operation::Alloca { count: None, .. }) {
            body.set_debug_location(id, Some(call));
        }
        if let Some(properties) = body.attachment(id, AttachmentKind::Loop) {
            body.attach(id, AttachmentKind::Loop, marker.loop_properties(properties));
        }
    }
}

struct Marker<'a> {
    table: &'a mut MetadataTable,
    call: NodeId,
    /// The new node for each call that had been inlined into the callee before.
    outer: FxHashMap<NodeId, NodeId>,
}

impl Marker<'_> {
    fn location(&mut self, old: NodeId) -> NodeId {
        let new = self.extended(old);
        self.table.node(new)
    }

    fn loop_properties(&mut self, old: NodeId) -> NodeId {
        let MetadataNode::Tuple(mut properties) = self.table[old].clone() else { return old };
        for property in &mut properties {
            if let Metadata::Node(node) = property
                && self.table.as_location(*node).is_some()
            {
                *node = self.location(*node);
            }
        }
        self.table.self_referential(&properties[1..])
    }

    /// The same place, with the call added to the end of its chain of calls.
    fn extended(&mut self, old: NodeId) -> MetadataNode {
        let Some(location) = self.table.as_location(old) else { return self.table[old].clone() };
        let call = location.inlined_at.map_or(self.call, |inner| self.inner_call(inner));
        MetadataNode::Location(DebugLocation { inlined_at: Some(call), ..location })
    }

    fn inner_call(&mut self, old: NodeId) -> NodeId {
        if let Some(&new) = self.outer.get(&old) {
            return new;
        }
        let new = self.extended(old);
        let new = self.table.unshared_node(new, true);
        self.outer.insert(old, new);
        new
    }
}
