//! The search of a statement or an expression, and all that is under it.

use super::{Child, ExprKind, Unit};

/// What a search does at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    /// Ends the search.
    Found,
    /// Goes on into the node's children.
    Enter,
    /// Goes on past them.
    Skip,
}

impl Unit {
    /// Whether `visit` finds anything at `node` or under it. Nodes come in source order, each before its children.
    pub fn search(&self, node: Child, visit: &mut impl FnMut(Child) -> Visit) -> bool {
        match visit(node) {
            Visit::Found => true,
            Visit::Skip => false,
            Visit::Enter => {
                let mut found = false;
                self.for_each_under(node, |child| found = found || self.search(child, visit));
                found
            }
        }
    }

    /// Calls `visit` on what is directly under a node. For a statement expression that is its block.
    pub fn for_each_under(&self, node: Child, mut visit: impl FnMut(Child)) {
        match node {
            Child::Stmt(statement) => self.for_each_child(statement, visit),
            Child::Expr(expr) => match self[expr].kind {
                ExprKind::Statements(block) => visit(Child::Stmt(block)),
                _ => self.for_each_operand(expr, |operand| visit(Child::Expr(operand))),
            },
        }
    }
}
