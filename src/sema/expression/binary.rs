//! The binary operators other than assignment (C17 6.5.5 to 6.5.14, and the comma).

use super::ExprBuilder;
use crate::sema::tree::BinaryOperator::{self, *};
use crate::sema::tree::{Expr, ExprId, ExprKind};
use crate::sema::types::Type;
use crate::source::{Diagnostic, Location, Span, Warning};
use crate::syntax::tree::InfixOperator;

impl ExprBuilder<'_, '_> {
    #[inline]
    pub fn infix(
        &mut self,
        operator: InfixOperator,
        left: ExprId,
        right: ExprId,
        span: Span,
        at: Location,
    ) -> Option<ExprId> {
        let (kind, ty) = match operator {
            InfixOperator::Binary(operator) => {
                let (left, right, ty) = self.binary_operands(operator, left, right, at)?;
                (ExprKind::Binary { operator, left, right }, ty)
            }
            InfixOperator::Comma => (ExprKind::Comma { left, right }, self.unit.type_of(right)),
            InfixOperator::LogicalAnd | InfixOperator::LogicalOr => {
                let is_and = operator == InfixOperator::LogicalAnd;
                if ![left, right].iter().all(|&operand| self.unit.types.is_scalar(self.unit.type_of(operand))) {
                    return self.invalid_operands(if is_and { "&&" } else { "||" }, left, right, at);
                }
                (ExprKind::Logical { is_and, left: self.promote(left), right: self.promote(right) }, Type::INT)
            }
        };
        Some(self.unit.add(kind, ty, span, at))
    }

    /// Checks and converts the operands, and gives the type of the result.
    fn binary_operands(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<(ExprId, ExprId, Type)> {
        let types = &self.unit.types;
        let left_type = self.unit.type_of(left);
        let right_type = self.unit.type_of(right);
        if self.unit.types.are_arithmetic_operands(operator, left_type, right_type) {
            if operator.is_shift() {
                let left = self.promote(left);
                let right = self.promote(right);
                return Some((left, right, self.unit.type_of(left)));
            }
            let (left, right, common) = self.balance(left, right);
            return Some((left, right, if operator.is_comparison() { Type::INT } else { common }));
        }
        match (operator, types.pointee(left_type), types.pointee(right_type)) {
            _ if types.is_vector(left_type) || types.is_vector(right_type) => {
                self.vector_operands(operator, left, right, at)
            }
            _ if operator.is_comparison() => {
                self.compared_pointers(operator, left, right, at).map(|(left, right)| (left, right, Type::INT))
            }
            (Add | Subtract, Some(_), None) if types.is_integer(right_type) => {
                self.require_steppable(left_type, at)?;
                Some((left, self.promote(right), left_type))
            }
            (Add, None, Some(_)) if types.is_integer(left_type) => {
                self.require_steppable(right_type, at)?;
                Some((self.promote(left), right, right_type))
            }
            (Subtract, Some(first), Some(second)) => {
                if !self.unit.types.are_compatible_unqualified(first, second) {
                    let left = self.quote(left_type);
                    let right = self.quote(right_type);
                    return self.report.refuse(
                        at.into(),
                        format!("cannot subtract {right} from {left}, which points to another type"),
                    );
                }
                self.require_steppable(left_type, at)?;
                self.require_steppable(right_type, at)?;
                Some((left, right, self.unit.types.pointer_difference_type()))
            }
            _ => self.invalid_operands(operator.spelling(), left, right, at),
        }
    }

    /// For `target op= value`: the converted value, and the type in which the operation is done.
    pub fn compound_operands(
        &mut self,
        operator: BinaryOperator,
        target: ExprId,
        value: ExprId,
        at: Location,
    ) -> Option<(ExprId, Type)> {
        let target_type = self.unit.promoted_type(target);
        let value_type = self.unit.type_of(value);
        let types = &self.unit.types;
        if self.unit.types.are_arithmetic_operands(operator, target_type, value_type) {
            let value = self.promote(value);
            if operator.is_shift() {
                return Some((value, target_type));
            }
            let common = self.unit.types.common_arithmetic_type(target_type, self.unit.type_of(value));
            Some((self.convert_operand(value, target_type, common), common))
        } else if types.is_vector(target_type) {
            self.vector_operands(operator, target, value, at).map(|(_, value, ty)| (value, ty))
        } else if matches!(operator, Add | Subtract) && types.is_pointer(target_type) && types.is_integer(value_type) {
            self.require_steppable(target_type, at)?;
            Some((self.promote(value), target_type))
        } else {
            self.invalid_operands(operator.spelling(), target, value, at)
        }
    }

    /// Pointer arithmetic needs the size of what is pointed to. GNU C takes that of `void` or a function as 1.
    pub fn require_steppable(&mut self, pointer: Type, at: Location) -> Option<()> {
        let pointee = self.unit.types.pointee(pointer)?;
        if self.unit.types.is_void(pointee) || self.unit.types.is_function(pointee) {
            self.report.extension(
                Warning::GnuPointerArith,
                at,
                "arithmetic on a pointer to 'void' or to a function is a GNU extension",
            );
            return Some(());
        }
        let message = "arithmetic on a pointer to incomplete type";
        if self.report.require_complete(&self.unit.types, pointee, at, message) { Some(()) } else { None }
    }

    #[cold]
    pub fn invalid_operands<T>(&mut self, operator: &str, left: ExprId, right: ExprId, at: Location) -> Option<T> {
        let message = format!(
            "invalid operands to '{operator}' ({} and {})",
            self.quote(self.unit.type_of(left)),
            self.quote(self.unit.type_of(right))
        );
        self.report.add(self.with_operand_types(Diagnostic::error(at, message), [left, right]));
        None
    }

    pub fn with_operand_types(&self, mut diagnostic: Diagnostic, operands: [ExprId; 2]) -> Diagnostic {
        for operand in operands {
            let Expr { ty, span, .. } = self.unit[operand];
            // Inside a macro both labels would fall on its call.
            if !span.start.is_from_macro() {
                diagnostic = diagnostic.with_label(span, self.unit.types.spell(ty, self.report.interner));
            }
        }
        diagnostic
    }
}
