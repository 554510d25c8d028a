//! Looks ahead in the typed tree, for what decides whether code can be left out.

use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{Child, ExprId, ExprKind, StmtId, StmtKind, Unit};

/// What a search does at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Found,
    Enter,
    Skip,
}

/// Whether `visit` finds anything at `node` or under it, statement expressions included.
pub(super) fn search(unit: &Unit, node: Child, visit: &mut impl FnMut(Child) -> Step) -> bool {
    match visit(node) {
        Step::Found => true,
        Step::Skip => false,
        Step::Enter => {
            let mut found = false;
            for_each_child(unit, node, |child| found = found || search(unit, child, visit));
            found
        }
    }
}

pub(super) fn for_each_child(unit: &Unit, node: Child, mut visit: impl FnMut(Child)) {
    match node {
        Child::Stmt(statement) => unit.for_each_child(statement, visit),
        Child::Expr(expr) => match unit[expr].kind {
            ExprKind::Statements(block) => visit(Child::Stmt(block)),
            _ => unit.for_each_operand(expr, |operand| visit(Child::Expr(operand))),
        },
    }
}

pub(super) fn search_statements(unit: &Unit, node: Child, mut visit: impl FnMut(StmtId, StmtKind) -> Step) -> bool {
    search(unit, node, &mut |node| match node {
        Child::Stmt(statement) => visit(statement, unit[statement].kind),
        Child::Expr(_) => Step::Enter,
    })
}

/// Whether a jump from outside can land in `node`, at a label or at a case of an enclosing switch.
pub(super) fn can_be_jumped_into(unit: &Unit, node: Child) -> bool {
    search_statements(unit, node, |statement, kind| match kind {
        StmtKind::Label { .. } | StmtKind::Case { .. } => Step::Found,
        StmtKind::Switch { .. } if contains_label(unit, statement) => Step::Found,
        StmtKind::Switch { .. } => Step::Skip,
        _ => Step::Enter,
    })
}

pub(super) fn contains_label(unit: &Unit, statement: StmtId) -> bool {
    search_statements(unit, Child::Stmt(statement), |_, kind| match kind {
        StmtKind::Label { .. } => Step::Found,
        _ => Step::Enter,
    })
}

/// The value of an integer expression that need not be evaluated at run time.
#[inline]
pub(super) fn known_integer(unit: &Unit, expr: ExprId) -> Option<i128> {
    if unit[expr].is_runtime_only || !unit.types.is_integer(unit[expr].ty) {
        return None;
    }
    constant::evaluate_integer(unit, expr, Leniency::Exact).filter(|_| !can_be_jumped_into(unit, Child::Expr(expr)))
}

#[inline]
pub(super) fn known_truth(unit: &Unit, expr: ExprId) -> Option<bool> {
    known_integer(unit, expr).map(|value| value != 0)
}
