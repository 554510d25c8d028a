//! Whether evaluating an expression can change anything.

use crate::sema::tree::{AttributeFlags, CastKind, Child, ExprId, ExprKind, Unit, Visit};

/// Counts a volatile read, and a call to any function that is not `const` or `pure`.
pub fn has_side_effects(unit: &Unit, expr: ExprId) -> bool {
    unit.search(Child::Expr(expr), &mut |node| {
        let Child::Expr(expr) = node else { return Visit::Enter };
        let has_effect = match unit[expr].kind {
            ExprKind::SizeOf { .. } => return Visit::Skip,
            ExprKind::Assign { .. } | ExprKind::CompoundAssign { .. } | ExprKind::IncDec { .. } => true,
            ExprKind::VaArg { .. } => true,
            ExprKind::Cast { kind: CastKind::Load, operand, .. } => unit.type_of(operand).is_volatile(),
            ExprKind::Call { callee, .. } => unit
                .attributes_of_callee(callee)
                .is_none_or(|attributes| !attributes.has(AttributeFlags::CONST | AttributeFlags::PURE)),
            _ => false,
        };
        if has_effect { Visit::Found } else { Visit::Enter }
    })
}
