//! The prefix operators (C17 6.5.3), and `++` and `--` in both positions.

use crate::sema::Analyzer;
use crate::sema::tree::{Expr, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::Type;
use crate::source::{Location, Span};
use crate::syntax::tree::{self as ast, PrefixOperator};

impl Analyzer<'_> {
    pub(super) fn prefix(&mut self, operator: PrefixOperator, operand: &ast::Expr, span: Span) -> Option<ExprId> {
        let was_in_extension = self.is_in_extension;
        self.is_in_extension |= operator == PrefixOperator::Extension;
        let operand = self.checked_expression(operand);
        self.is_in_extension = was_in_extension;
        let operand = operand?;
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
        let operand = if operator == UnaryOperator::Not { self.value(operand) } else { self.promote(operand) };
        let (types, ty) = (&self.unit.types, self.unit.type_of(self.checked(operand)?));
        let (is_valid, result) = match operator {
            UnaryOperator::Not => (types.is_scalar(ty), Type::INT),
            UnaryOperator::Complement => (types.is_integer(types.lane_type(ty)) || types.is_complex(ty), ty),
            _ => (types.is_arithmetic(types.lane_type(ty)), ty),
        };
        if !is_valid {
            return self.refuse(span, format!("invalid operand to '{spelling}' ({})", self.quote(ty)));
        }
        Some(self.add(ExprKind::Unary { operator, operand }, result, span, span.start))
    }

    pub(super) fn step(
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
            return self.refuse(at.into(), format!("cannot {verb} a value of type {}", self.quote(ty)));
        }
        self.require_modifiable(operand, at)?;
        Some(self.add(ExprKind::Step { operand, is_increment, is_prefix }, ty, span, at))
    }

    fn address_of(&mut self, operand: ExprId, span: Span) -> Option<ExprId> {
        let Expr { kind, ty, is_lvalue, .. } = self.unit[operand];
        let problem = match kind {
            _ if !is_lvalue => format!("a temporary value of type {}", self.quote(ty)),
            _ if self.bit_field(operand).is_some() => "a bit-field".to_owned(),
            _ if self.is_register(operand) => "a 'register' variable".to_owned(),
            ExprKind::Subscript { base, .. } if self.unit.types.is_vector(self.unit.type_of(base)) => {
                "a vector's element".to_owned()
            }
            _ => {
                let pointer = self.unit.types.pointer_to(ty);
                return Some(self.add(
                    ExprKind::Unary { operator: UnaryOperator::AddressOf, operand },
                    pointer,
                    span,
                    span.start,
                ));
            }
        };
        self.refuse(span, format!("cannot take the address of {problem}"))
    }

    /// Whether an lvalue is a `register` variable or a part of one.
    pub(super) fn is_register(&self, id: ExprId) -> bool {
        match self.unit[id].kind {
            ExprKind::Variable(variable) => self.unit[variable].is_register,
            ExprKind::Member { base, arrow: false, .. } => self.is_register(base),
            _ => false,
        }
    }

    fn dereference(&mut self, operand: ExprId, span: Span) -> Option<ExprId> {
        let operand = self.value(operand);
        let ty = self.unit.type_of(self.checked(operand)?);
        let Some(pointee) = self.unit.types.pointee(ty) else {
            return self.refuse(span, format!("cannot dereference {}, which is not a pointer", self.quote(ty)));
        };
        Some(self.add_lvalue(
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
            return self.refuse(span, format!("a value of type {} has no real or imaginary part", self.quote(ty)));
        }
        let is_lvalue =
            is_lvalue && (types.is_complex(ty) || operator == UnaryOperator::Real) && self.bit_field(operand).is_none();
        let part = types.real_type(ty);
        if is_lvalue {
            return Some(self.add_lvalue(ExprKind::Unary { operator, operand }, part, span, span.start));
        }
        operand = self.value(operand);
        Some(self.add(ExprKind::Unary { operator, operand }, self.unit.types.unqualified(part), span, span.start))
    }
}
