//! The prefix operators (C17 6.5.3), and `++` and `--` in both positions.

use super::ExprBuilder;
use crate::sema::tree::{Expr, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::Type;
use crate::source::{Location, Span};
use crate::syntax::tree::PrefixOperator;

impl ExprBuilder<'_, '_> {
    pub fn prefix(&mut self, operator: PrefixOperator, operand: ExprId, span: Span) -> Option<ExprId> {
        match operator {
            PrefixOperator::Extension => {
                self.unit.expressions[operand].span = span;
                Some(operand)
            }
            PrefixOperator::Increment => self.step(operand, true, true, span, span.start),
            PrefixOperator::Decrement => self.step(operand, false, true, span, span.start),
            PrefixOperator::AddressOf => self.address_of(operand, span),
            PrefixOperator::Dereference => self.dereference(operand, span),
            PrefixOperator::Real => self.complex_part(UnaryOperator::Real, operand, span),
            PrefixOperator::Imaginary => self.complex_part(UnaryOperator::Imaginary, operand, span),
            PrefixOperator::Plus => self.arithmetic_unary(UnaryOperator::Plus, "+", operand, span),
            PrefixOperator::Minus => self.arithmetic_unary(UnaryOperator::Negate, "-", operand, span),
            PrefixOperator::Complement => self.arithmetic_unary(UnaryOperator::Complement, "~", operand, span),
            PrefixOperator::Not => self.arithmetic_unary(UnaryOperator::Not, "!", operand, span),
        }
    }

    fn arithmetic_unary(
        &mut self,
        operator: UnaryOperator,
        spelling: &str,
        operand: ExprId,
        span: Span,
    ) -> Option<ExprId> {
        let is_only_tested =
            operator == UnaryOperator::Not && !self.unit.types.is_storage_half(self.unit.type_of(operand));
        let operand = if is_only_tested { self.value(operand) } else { self.promote(operand) };
        let types = &self.unit.types;
        let ty = self.unit.type_of(self.unit.checked(operand)?);
        let (is_valid, result) = match operator {
            UnaryOperator::Not => (types.is_scalar(ty), Type::INT),
            UnaryOperator::Complement => (types.is_integer(types.lane_type(ty)) || types.is_complex(ty), ty),
            _ => (types.is_arithmetic(types.lane_type(ty)), ty),
        };
        if !is_valid {
            return self.report.refuse(span, format!("invalid operand to '{spelling}' ({})", self.quote(ty)));
        }
        Some(self.unit.add(ExprKind::Unary { operator, operand }, result, span, span.start))
    }

    pub fn step(
        &mut self,
        operand: ExprId,
        is_increment: bool,
        is_prefix: bool,
        span: Span,
        at: Location,
    ) -> Option<ExprId> {
        let types = &self.unit.types;
        let ty = types.unqualified(types.without_atomic(self.unit.type_of(operand)));
        if types.is_pointer(ty) {
            self.require_steppable(ty, at)?;
        } else if !types.is_arithmetic(ty) {
            let verb = if is_increment { "increment" } else { "decrement" };
            return self.report.refuse(at.into(), format!("cannot {verb} a value of type {}", self.quote(ty)));
        }
        self.require_modifiable(operand, at)?;
        Some(self.unit.add(ExprKind::IncDec { operand, is_increment, is_prefix }, ty, span, at))
    }

    fn address_of(&mut self, operand: ExprId, span: Span) -> Option<ExprId> {
        let Expr { kind, ty, is_lvalue, .. } = self.unit[operand];
        let problem = match kind {
            _ if !is_lvalue => format!("a temporary value of type {}", self.quote(ty)),
            _ if self.unit.bit_field(operand).is_some() => "a bit-field".to_owned(),
            _ if self.unit.is_register(operand) => "a 'register' variable".to_owned(),
            ExprKind::Subscript { base, .. } if self.unit.types.is_vector(self.unit.type_of(base)) => {
                "a vector's element".to_owned()
            }
            _ => {
                let pointer = self.unit.types.pointer_to(ty);
                return Some(self.unit.add(
                    ExprKind::Unary { operator: UnaryOperator::AddressOf, operand },
                    pointer,
                    span,
                    span.start,
                ));
            }
        };
        self.report.refuse(span, format!("cannot take the address of {problem}"))
    }

    fn dereference(&mut self, operand: ExprId, span: Span) -> Option<ExprId> {
        let operand = self.value(operand);
        let ty = self.unit.type_of(self.unit.checked(operand)?);
        let Some(pointee) = self.unit.types.pointee(ty) else {
            return self.report.refuse(span, format!("cannot dereference {}, which is not a pointer", self.quote(ty)));
        };
        Some(self.unit.add_lvalue(
            ExprKind::Unary { operator: UnaryOperator::Dereference, operand },
            pointee,
            span,
            span.start,
        ))
    }

    /// `__real__` and `__imag__`. A real number is its own real part, and has zero as the other.
    fn complex_part(&mut self, operator: UnaryOperator, mut operand: ExprId, span: Span) -> Option<ExprId> {
        let Expr { ty, is_lvalue, .. } = self.unit[operand];
        let types = &self.unit.types;
        if !types.is_arithmetic(ty) {
            return self
                .report
                .refuse(span, format!("a value of type {} has no real or imaginary part", self.quote(ty)));
        }
        let is_lvalue = is_lvalue
            && (types.is_complex(ty) || operator == UnaryOperator::Real)
            && self.unit.bit_field(operand).is_none();
        let part = types.real_type(ty);
        if is_lvalue {
            return Some(self.unit.add_lvalue(ExprKind::Unary { operator, operand }, part, span, span.start));
        }
        operand = self.value(operand);
        Some(self.unit.add(ExprKind::Unary { operator, operand }, self.unit.types.unqualified(part), span, span.start))
    }
}
