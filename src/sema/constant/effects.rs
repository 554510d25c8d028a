//! Whether evaluating an expression can change anything.

use crate::sema::tree::{AttributeFlags, CastKind, Child, ExprId, ExprKind, StmtId, Unit};

/// Counts a volatile read, and a call to any function that is not `const` or `pure`.
pub fn has_side_effects(unit: &Unit, expr: ExprId) -> bool {
    let mut found = match unit[expr].kind {
        ExprKind::Assign { .. } | ExprKind::CompoundAssign { .. } | ExprKind::Step { .. } | ExprKind::VaArg { .. } => {
            true
        }
        ExprKind::Cast { kind: CastKind::Load, operand, .. } => unit.type_of(operand).is_volatile(),
        ExprKind::Call { callee, .. } => !unit
            .direct_callee(callee)
            .is_some_and(|id| unit[id].attributes.has(AttributeFlags::CONST | AttributeFlags::PURE)),
        ExprKind::Statements(block) => statement_has_side_effects(unit, block),
        ExprKind::SizeOf { .. } => return false,
        _ => false,
    };
    unit.for_each_operand(expr, |operand| found = found || has_side_effects(unit, operand));
    found
}

fn statement_has_side_effects(unit: &Unit, stmt: StmtId) -> bool {
    let mut found = false;
    unit.for_each_child(stmt, |child| {
        found = found
            || match child {
                Child::Stmt(stmt) => statement_has_side_effects(unit, stmt),
                Child::Expr(expr) => has_side_effects(unit, expr),
            }
    });
    found
}
