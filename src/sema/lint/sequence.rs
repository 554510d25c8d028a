//! Warns when `++` or `--` changes a variable that the same expression uses in no fixed order (C17 6.5p2).

use super::Linter;
use crate::sema::tree::{CastKind, ExprId, ExprKind, VariableId};
use crate::source::Warning;
use crate::support::table::Id;

/// An expression comes soon after its operands in the table. One that is further away than this is not looked for.
const REACH: usize = 16;

impl Linter<'_> {
    /// Climbs from the step through the operators that do not order their operands.
    pub(super) fn check_sequencing(&self, step: ExprId, operand: ExprId) {
        let unit = self.unit;
        let ExprKind::Variable(variable) = unit[operand].kind else { return };
        let nearby = (step.index() + 1..unit.expressions.len()).take(REACH).map(ExprId::from_index);
        let mut inner = step;
        for outer in nearby {
            let mut encloses = false;
            unit.for_each_operand(outer, |operand| encloses |= operand == inner);
            if !encloses {
                continue;
            }
            if !is_unordered(unit[outer].kind) {
                return;
            }
            if self.other_operand_uses(outer, inner, variable) && self.is_live(step) {
                let name = self.name_of(variable);
                let message = format_args!("'{name}' is changed here and used beside it, in no defined order");
                return self.advise(
                    Warning::Unsequenced,
                    unit[step].at,
                    message,
                    "change it in a statement of its own",
                );
            }
            // A call completes the side effects of its arguments.
            if matches!(unit[outer].kind, ExprKind::Call { .. }) {
                return;
            }
            inner = outer;
        }
    }

    fn other_operand_uses(&self, outer: ExprId, excluded: ExprId, variable: VariableId) -> bool {
        let unit = self.unit;
        let mut found = match unit[outer].kind {
            ExprKind::Cast { kind: CastKind::Load, operand, .. }
            | ExprKind::IncDec { operand, .. }
            | ExprKind::Assign { target: operand, .. }
            | ExprKind::CompoundAssign { target: operand, .. } => {
                matches!(unit[operand].kind, ExprKind::Variable(id) if id == variable)
            }
            _ => false,
        };
        unit.for_each_operand(outer, |operand| {
            let is_searched = operand != excluded && operand.index() + REACH > excluded.index();
            found = found
                || is_searched
                    && is_unordered(unit[operand].kind)
                    && self.other_operand_uses(operand, excluded, variable);
        });
        found
    }
}

fn is_unordered(kind: ExprKind) -> bool {
    use ExprKind::*;
    matches!(
        kind,
        Cast { .. }
            | Unary { .. }
            | Member { .. }
            | Subscript { .. }
            | Binary { .. }
            | IncDec { .. }
            | Call { .. }
            | Assign { .. }
            | CompoundAssign { .. }
    )
}
