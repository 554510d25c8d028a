//! Looks ahead in the typed tree, for what decides whether code can be left out.

use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{Child, ExprId, StmtId, StmtKind, Unit, Visit};

pub(super) fn search_statements(unit: &Unit, node: Child, mut visit: impl FnMut(StmtId, StmtKind) -> Visit) -> bool {
    unit.search(node, &mut |node| match node {
        Child::Stmt(statement) => visit(statement, unit[statement].kind),
        Child::Expr(_) => Visit::Enter,
    })
}

/// Whether a jump from outside can land in `node`, at a label or at a case of an enclosing switch.
pub(super) fn can_be_jumped_into(unit: &Unit, node: Child) -> bool {
    search_statements(unit, node, |statement, kind| match kind {
        StmtKind::Label { .. } | StmtKind::Case { .. } => Visit::Found,
        StmtKind::Switch { .. } if contains_label(unit, statement) => Visit::Found,
        StmtKind::Switch { .. } => Visit::Skip,
        _ => Visit::Enter,
    })
}

pub(super) fn contains_label(unit: &Unit, statement: StmtId) -> bool {
    search_statements(unit, Child::Stmt(statement), |_, kind| match kind {
        StmtKind::Label { .. } => Visit::Found,
        _ => Visit::Enter,
    })
}

/// The value of an integer expression that need not be evaluated at run time.
#[inline]
pub(super) fn known_integer(unit: &Unit, expr: ExprId) -> Option<i128> {
    if unit[expr].is_runtime_only || !unit.types.is_integer(unit[expr].ty) {
        return None;
    }
    let value = constant::evaluate_integer(unit, expr, Leniency::Exact)?;
    if can_be_jumped_into(unit, Child::Expr(expr)) { None } else { Some(value) }
}

#[inline]
pub(super) fn known_truth(unit: &Unit, expr: ExprId) -> Option<bool> {
    known_integer(unit, expr).map(|value| value != 0)
}
