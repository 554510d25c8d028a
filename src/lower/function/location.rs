//! Tells debug information which part of the source is being lowered. Without `-g`, each of these is one test.

use super::FunctionLowering;
use crate::ir::Metadata;
use crate::lower::debug::{last_token_of_expression, last_token_of_statement};
use crate::sema::tree::{Child, ExprId, StmtId};
use crate::source::{Location, Span};

impl FunctionLowering<'_, '_> {
    /// Runs `lower` to compute an expression or its address.
    #[inline]
    pub(super) fn evaluating<T>(&mut self, expr: ExprId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.module.ir.debug_location;
        if let Some(mut debug) = self.module.debug_info() {
            debug.enter_expression(expr);
        }
        let environment = self.module.ir.float_environment;
        if environment.is_some() {
            self.enter_float_environment(expr);
        }
        let lowered = self.within_expression(expr, lower);
        self.module.ir.float_environment = environment;
        self.module.ir.debug_location = outer;
        lowered
    }

    /// Gives `location` to the instructions that follow.
    #[inline]
    pub fn locate(&mut self, location: Location) {
        if let Some(mut debug) = self.module.debug_info() {
            debug.locate(location);
        }
    }

    #[inline]
    pub fn open_debug_scope(&mut self, start: Location) {
        if let Some(mut debug) = self.module.debug_info() {
            debug.open_scope(start);
        }
    }

    #[inline]
    pub fn close_debug_scope(&mut self, end: Location) {
        if let Some(mut debug) = self.module.debug_info() {
            debug.close_scope(end);
        }
    }

    /// Runs `lower` at `location`, and then goes back to the current one.
    #[inline]
    pub(super) fn located<T>(&mut self, location: Location, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.module.ir.debug_location;
        self.locate(location);
        let lowered = lower(self);
        self.module.ir.debug_location = outer;
        lowered
    }

    /// Runs `lower` as one step of the source, to which its stores and jumps belong.
    #[inline]
    pub fn in_atom<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.module.ir.open_atom();
        let lowered = lower(self);
        self.module.ir.close_atom(outer);
        lowered
    }

    /// Makes the start of a statement a place where a debugger stops, if it can be reached.
    #[inline]
    pub(super) fn stop_at(&mut self, statement: StmtId) {
        if self.module.ir.is_reachable() {
            self.locate(self.unit[statement].span.start);
        }
    }

    /// Like [`Self::block_scoped`], for a scope that a debugger sees as the text of `node`.
    #[inline]
    pub(super) fn lexical_scope<T>(&mut self, node: Child, lower: impl FnOnce(&mut Self) -> T) -> T {
        let extent = self.extent(node);
        self.open_debug_scope(extent.start);
        let (lowered, last_location) = self.block_scoped(|this| {
            let lowered = lower(this);
            this.close_debug_scope(extent.end);
            // The cleanups count as the end of the scope, seen from outside it.
            let last_location = this.module.ir.debug_location;
            this.locate(extent.end);
            (lowered, last_location)
        });
        self.module.ir.debug_location = last_location;
        lowered
    }

    /// The properties that say where a loop starts and ends.
    pub(super) fn loop_locations(&mut self, statement: StmtId) -> Vec<Metadata> {
        let extent = self.extent(Child::Stmt(statement));
        match self.module.debug_info() {
            Some(mut debug) if debug.tracks_locations() => debug.loop_extent(extent).into(),
            _ => Vec::new(),
        }
    }

    /// From the first token to the start of the last, if a debugger is to know.
    #[inline]
    pub(super) fn extent(&self, node: Child) -> Span {
        let unit = self.unit;
        match node {
            _ if self.module.debug.is_none() => Span::NONE,
            Child::Expr(expr) => Span { end: last_token_of_expression(unit, expr), ..unit[expr].span },
            Child::Stmt(id) => Span { end: last_token_of_statement(unit, self.input.interner, id), ..unit[id].span },
        }
    }
}
