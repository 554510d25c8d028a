//! Warns about operators that do not do what they seem to: precedence traps, and comparisons of unlike things.

use super::Linter;
use crate::sema::constant::{Leniency, evaluate_truth, is_null_pointer_constant};
use crate::sema::tree::{BinaryOperator, CastKind, CastReason, Expr, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::TypeKind;
use crate::source::{Diagnostic, Warning};

impl Linter<'_> {
    pub(super) fn check_binary(&self, id: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) {
        use BinaryOperator::*;
        match operator {
            BitAnd | BitXor | BitOr => self.check_bitwise_operands(id, operator, [left, right]),
            ShiftLeft | ShiftRight => {
                for operand in [left, right] {
                    if let Some(inner @ (Add | Subtract)) = self.bare_operator(operand) {
                        self.warn_of_precedence(
                            Warning::ShiftOpParentheses,
                            operand,
                            inner.spelling(),
                            operator.spelling(),
                        );
                    }
                }
            }
            Add => self.check_string_plus_integer(id, left),
            Divide => self.check_element_count(id, left, right),
            Multiply | Remainder | Subtract => {}
            _ => {
                self.check_negated_left_side(operator, left, right);
                self.check_chained_comparison(id, operator, left);
                self.check_self_comparison(id, left, right);
                self.check_range_of_comparison(id, left, right);
                self.check_string_comparison(id, left, right);
                self.check_sign_comparison(id, operator, left, right);
                self.check_enum_comparison(id, left, right);
                if operator.is_equality() {
                    self.check_masked_comparison(id, left, right);
                    self.check_null_comparison(id, left, right);
                } else {
                    self.check_unsigned_against_zero(id, operator, left, right);
                }
            }
        }
    }

    /// The operator of a binary expression that has no parentheses around it.
    pub(super) fn bare_operator(&self, operand: ExprId) -> Option<BinaryOperator> {
        match *self.written(operand) {
            Expr { kind: ExprKind::Binary { operator, .. }, is_parenthesized: false, .. } => Some(operator),
            _ => None,
        }
    }

    fn check_bitwise_operands(&self, id: ExprId, operator: BinaryOperator, operands: [ExprId; 2]) {
        let is_bitwise = |inner: &BinaryOperator| *inner as u8 >= BinaryOperator::BitAnd as u8;
        let inners = operands.map(|operand| self.bare_operator(operand));
        for (index, inner) in inners.into_iter().enumerate() {
            let Some(inner) = inner else { continue };
            // `a == b & c == d` is a deliberate `&&` without a branch.
            let is_deliberate = inners[1 - index].is_some_and(|other| other.is_comparison() || is_bitwise(&other));
            let warning = match () {
                _ if inner.is_comparison() && !is_deliberate => Warning::Parentheses,
                _ if is_bitwise(&inner) && inner != operator && !self.unit[id].at.is_from_macro() => {
                    Warning::BitwiseOpParentheses
                }
                _ => continue,
            };
            self.warn_of_precedence(warning, operands[index], inner.spelling(), operator.spelling());
        }
    }

    pub(super) fn check_and_within_or(&self, left: ExprId, right: ExprId) {
        for (operand, other) in [(left, right), (right, left)] {
            let inner = self.written(operand);
            if let ExprKind::Logical { is_and: true, left, right } = inner.kind
                && !inner.is_parenthesized
                && !inner.at.is_from_macro()
                // With a constant, as in `assert(a || b && "why")`, the grouping makes no difference.
                && [left, right, other].iter().all(|&part| evaluate_truth(self.unit, part, Leniency::Exact).is_none())
            {
                self.warn_of_precedence(Warning::LogicalOpParentheses, operand, "&&", "||");
            }
        }
    }

    fn warn_of_precedence(&self, warning: Warning, operand: ExprId, inner: &str, outer: &str) {
        let operand = self.written(operand);
        if self.is_enabled(warning, operand.span) && !self.sources.is_in_system_macro(operand.at) {
            let message = format!("'{inner}' is evaluated before the '{outer}' around it");
            let warning =
                Diagnostic::warning(warning, operand.at, message).with_label(operand.span, "this comes first");
            self.report(warning.with_help("add parentheses to say which you mean"));
        }
    }

    fn check_negated_left_side(&self, operator: BinaryOperator, left: ExprId, right: ExprId) {
        let negation = self.written(left);
        if let ExprKind::Unary { operator: UnaryOperator::Not, operand } = negation.kind
            && !negation.is_parenthesized
            && !self.is_truth_value(operand)
            && !self.is_truth_value(right)
        {
            let message = format_args!("this '!' applies only to the left side of the '{}'", operator.spelling());
            self.advise(
                Warning::LogicalNotParentheses,
                negation.at,
                message,
                "put parentheses around the comparison to negate all of it",
            );
        }
    }

    fn is_truth_value(&self, id: ExprId) -> bool {
        let expr = self.written(id);
        match expr.kind {
            ExprKind::Logical { .. } | ExprKind::Unary { operator: UnaryOperator::Not, .. } => true,
            ExprKind::Binary { operator, .. } if operator.is_comparison() => true,
            ExprKind::Binary { left, right, .. } | ExprKind::Conditional { then: left, otherwise: right, .. } => {
                self.is_truth_value(right) && self.is_truth_value(left)
            }
            ExprKind::Comma { right: value, .. } | ExprKind::Assign { value, .. } => self.is_truth_value(value),
            ExprKind::Member { field, .. } if self.unit.types[field].bit_width == Some(1) => true,
            _ => self.unit.types.is_bool(expr.ty),
        }
    }

    fn check_string_comparison(&self, id: ExprId, left: ExprId, right: ExprId) {
        if !self.unit.types.is_pointer(self.unit.type_of(left)) {
            return;
        }
        let is_literal = |operand| match self.written(operand).kind {
            ExprKind::String(string) => self.unit[string].predefined.is_none(),
            _ => false,
        };
        let is_null = |operand| is_null_pointer_constant(self.unit, self.unit.without_casts(operand));
        if (is_literal(left) && !is_null(right) || is_literal(right) && !is_null(left)) && self.is_live(id) {
            let message = "this compares the address of a string literal, not its characters";
            self.advise(Warning::StringCompare, self.unit[id].at, message, "use 'strcmp' to compare strings");
        }
    }

    fn check_sign_comparison(&self, id: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) {
        let types = &self.unit.types;
        let is_converted =
            |operand: ExprId| matches!(self.unit[operand].kind, ExprKind::Cast { kind: CastKind::Integer, .. });
        let common = self.unit.type_of(left);
        if !(is_converted(left) || is_converted(right))
            || types.is_signed(common)
            || !self.is_enabled(Warning::SignCompare, self.unit[id].span)
        {
            return;
        }
        let (signed, unsigned) = if types.is_signed(self.written(left).ty) { (left, right) } else { (right, left) };
        // An unsigned value that cannot reach its type's top bit never equals a negative one, and rightly so.
        let can_be_huge =
            || self.is_unconstrained(unsigned) && types.size_of(self.written(unsigned).ty) == types.size_of(common);
        if self.may_be_negative(signed)
            && (!operator.is_equality() || can_be_huge())
            && self.constant(unsigned) != Some(0)
            && self.is_live(id)
        {
            let [left, right] = [left, right].map(|operand| self.quote(self.written(operand).ty));
            let message = format_args!("comparison of integers of different signs: {left} and {right}");
            let help = format!("a negative value becomes a large one when it is converted to {}", self.quote(common));
            self.advise(Warning::SignCompare, self.unit[id].at, message, help);
        }
    }

    fn may_be_negative(&self, id: ExprId) -> bool {
        let expr = self.written(id);
        match (self.constant(self.unit.without_implicit_casts(id)), expr.kind) {
            _ if !self.unit.types.is_signed(expr.ty) => false,
            (Some(value), _) => value < 0,
            (
                None,
                ExprKind::Binary {
                    operator: BinaryOperator::Add | BinaryOperator::Subtract | BinaryOperator::Multiply,
                    left,
                    right,
                },
            ) => {
                self.unit.types.is_pointer(self.unit.type_of(left))
                    || self.may_be_negative(right)
                    || self.may_be_negative(left)
            }
            (None, _) => self.is_unconstrained(id),
        }
    }

    /// Whether the expression can have every value of its type, for all that its form says.
    pub(super) fn is_unconstrained(&self, id: ExprId) -> bool {
        let expr = self.written(id);
        let is_opaque = match expr.kind {
            ExprKind::Member { field, .. } => self.unit.types[field].bit_width.is_none(),
            ExprKind::Variable(_) | ExprKind::Subscript { .. } | ExprKind::Call { .. } | ExprKind::IncDec { .. } => {
                true
            }
            ExprKind::Cast { reason: CastReason::Explicit, .. }
            | ExprKind::Unary { operator: UnaryOperator::Dereference, .. } => true,
            _ => false,
        };
        is_opaque && matches!(self.unit.types.kind(expr.ty), TypeKind::Integer(_)) && self.constant(id).is_none()
    }
}
