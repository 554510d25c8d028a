//! Keeps the builder's debug location: the line, the column and the scope that new instructions get.
//!
//! A statement sets the location and leaves it set. An expression sets it only while it is being lowered.

use super::DebugInfo;
use super::file::Place;
use super::node::Description;
use crate::ir::{DebugLocation, Field, InstructionId, Metadata, MetadataNode, NodeId, NodeKind};
use crate::sema::tree::{CastKind, ExprId, ExprKind};
use crate::source::{Location, Span};

#[derive(Default)]
pub(super) struct Cursor {
    /// The open scopes, from the function's own to the innermost. There are none unless a function is being described.
    scopes: Vec<Scope>,
    /// The line that was last reported.
    pub line: u32,
    /// The latest location that was made. An expression and its conversions often share one.
    latest: Option<Located>,
}

#[derive(Clone, Copy)]
struct Located {
    source: Location,
    scope: NodeId,
    line: u32,
    node: Option<NodeId>,
}

#[derive(Clone, Copy)]
struct Scope {
    /// The subprogram or the lexical block.
    block: NodeId,
    /// What locations name: `block`, or a wrapper for it once the code has gone on in another file.
    node: NodeId,
    file: NodeId,
}

impl Cursor {
    pub fn enter(&mut self, block: NodeId, file: NodeId) {
        self.scopes.push(Scope { block, node: block, file });
    }

    pub fn leave_function(&mut self) {
        self.scopes.clear();
    }

    pub fn scope(&self) -> Option<NodeId> {
        self.scopes.last().map(|scope| scope.node)
    }
}

impl DebugInfo<'_, '_> {
    /// Whether the instructions of the current function get locations.
    #[inline]
    pub fn tracks_locations(&self) -> bool {
        !self.state.cursor.scopes.is_empty()
    }

    /// Gives `location` to the instructions that follow.
    #[inline]
    pub fn locate(&mut self, location: Location) {
        let Some(scope) = self.state.cursor.scope() else { return };
        if let Some(latest) = self.state.cursor.latest
            && latest.source == location
            && latest.scope == scope
        {
            self.state.cursor.line = latest.line;
            self.ir.debug_location = latest.node;
            return;
        }
        let place = self.move_to(location);
        let node = self.location_node(place.line, place.column);
        self.ir.debug_location = node;
        if let Some(scope) = self.state.cursor.scope()
            && !location.is_none()
        {
            self.state.cursor.latest = Some(Located { source: location, scope, line: place.line, node });
        }
    }

    /// Starts a scope of C. What comes before its first statement still belongs to the scope around it.
    #[inline]
    pub fn open_scope(&mut self, start: Location) {
        self.locate(start);
        if self.describes_locals() {
            let Place { file, line, column } = self.place_of(start);
            let description = Description::new(NodeKind::LexicalBlock)
                .with(Field::Scope, self.state.cursor.scope())
                .with(Field::File, file)
                .with(Field::Line, line)
                .with(Field::Column, u32::from(column));
            let block = self.distinct_node(description);
            self.state.cursor.enter(block, file);
        }
    }

    #[inline]
    pub fn close_scope(&mut self, end: Location) {
        self.locate(end);
        if self.describes_locals() {
            self.state.cursor.scopes.pop();
        }
    }

    /// An instruction that now stands for the current location too keeps the line only if the two share it.
    pub fn merge_location_into(&mut self, instruction: InstructionId) {
        let locations = [self.ir.body.debug_location(instruction), self.ir.debug_location];
        let [Some(first), Some(second)] = locations.map(|node| self.ir.metadata.as_location(node?)) else { return };
        let line = if first.line == second.line { first.line } else { 0 };
        let column = if line != 0 && first.column == second.column { first.column } else { 0 };
        let scope = if first.scope == second.scope { first.scope } else { self.state.cursor.scopes[0].node };
        let merged = self.ir.metadata.node(MetadataNode::Location(DebugLocation {
            line,
            column,
            scope,
            inlined_at: None,
            atom: None,
        }));
        self.ir.body.set_debug_location(instruction, Some(merged));
    }

    /// A location that gives only the scope.
    pub fn lineless_location(&mut self) -> Option<NodeId> {
        self.location_node(0, 0)
    }

    /// The first two properties of a loop, which tell the optimizer's remarks where it is.
    pub fn loop_extent(&mut self, extent: Span) -> [Metadata; 2] {
        [extent.start, extent.end].map(|location| {
            let place = self.place_of(location);
            self.location_node(place.line, place.column).into()
        })
    }

    /// Moves to an expression that is about to be lowered.
    pub fn enter_expression(&mut self, expr: ExprId) {
        self.note_mention(expr);
        // These are the commonest expressions, and make no instruction of their own.
        if !matches!(self.unit[expr].kind, ExprKind::Integer(_) | ExprKind::Cast { kind: CastKind::Load, .. }) {
            self.locate(self.unit[expr].at);
        }
    }

    #[inline]
    pub(super) fn describes_locals(&self) -> bool {
        self.tracks_locations() && self.describes_data()
    }

    /// Notes how far the source has been followed, which may be into another file.
    #[inline(always)]
    pub(super) fn move_to(&mut self, location: Location) -> Place {
        let place = self.place_of(location);
        if location.is_none() {
            return place;
        }
        self.state.cursor.line = place.line;
        if let Some(Scope { block, .. }) = self.state.cursor.scopes.pop_if(|scope| scope.file != place.file) {
            let wrapper = Description::new(NodeKind::LexicalBlockFile)
                .with(Field::Scope, block)
                .with(Field::File, place.file)
                .always(Field::Discriminator, 0u32);
            let node = self.shared_node(wrapper);
            self.state.cursor.scopes.push(Scope { block, node, file: place.file });
        }
        place
    }

    /// A location in the innermost scope.
    pub(super) fn location_node(&mut self, line: u32, column: u16) -> Option<NodeId> {
        let location = DebugLocation { line, column, scope: self.state.cursor.scope()?, inlined_at: None, atom: None };
        Some(self.ir.metadata.node(MetadataNode::Location(location)))
    }
}
