//! Casts that the program writes (C17 6.5.4).

use crate::sema::Analyzer;
use crate::sema::constant::is_integer_constant_expression;
use crate::sema::tree::{CastKind, CastReason, ExprId, TypeSite};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Span, Warning};
use crate::syntax::tree as ast;

impl Analyzer<'_> {
    pub(super) fn cast(&mut self, type_name: &ast::TypeName, operand: &ast::Expr, span: Span) -> Option<ExprId> {
        let (to, evaluated) = self.evaluated_type_name(type_name);
        let operand = if self.unit.types.is_void(to) { self.discarded_operand(operand) } else { self.operand(operand) };
        let (operand, types) = (operand?, &self.unit.types);
        let (from, to) = (self.unit.type_of(operand), types.unqualified(types.without_atomic(to)));
        let id = match types.kind(to) {
            TypeKind::Error => return None,
            TypeKind::Record(record) if types[record].is_union && !types.is_same_unqualified(from, to) => {
                if !types.initializable_fields(record).any(|field| types.is_same_unqualified(types[field].ty, from)) {
                    return self.refuse(
                        span,
                        format!(
                            "cannot cast {} to {}, which has no member of that type",
                            self.quote(from),
                            self.quote(to)
                        ),
                    );
                }
                self.extension(Warning::GnuUnionCast, span, "a cast to a union is a GNU extension");
                self.add_cast(CastKind::ToUnion, CastReason::Explicit, operand, to)
            }
            _ if self.can_cast(from, to) => {
                self.check_pointer_width(operand, to, span);
                self.convert(operand, to, CastReason::Explicit)
            }
            _ => {
                let place = if types.is_scalar(to) { self.unit[operand].span } else { span };
                return self.refuse(place, format!("cannot cast {} to {}", self.quote(from), self.quote(to)));
            }
        };
        self.note_typeof_operand(TypeSite::Expression(id), evaluated);
        let expr = &mut self.unit.expressions[id];
        (expr.span, expr.at) = (span, span.start);
        Some(id)
    }

    fn can_cast(&self, from: Type, to: Type) -> bool {
        let types = &self.unit.types;
        let is_bits = |ty| types.is_vector(ty) || types.is_integer(ty);
        match (types.kind(from), types.kind(to)) {
            (_, TypeKind::Void) => true,
            (_, TypeKind::Array { .. }) => false,
            _ if types.is_same_unqualified(from, to) => true,
            (TypeKind::Vector { .. }, _) | (_, TypeKind::Vector { .. }) => {
                is_bits(from) && is_bits(to) && types.size_of(from) == types.size_of(to)
            }
            (TypeKind::NullPointer, _) => types.is_pointer(to) || types.is_bool(to),
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) => true,
            (TypeKind::Pointer(_), _) => types.is_integer(to),
            (_, TypeKind::Pointer(_)) => types.is_integer(from),
            _ => types.is_arithmetic(from) && types.is_arithmetic(to),
        }
    }

    fn check_pointer_width(&mut self, operand: ExprId, to: Type, span: Span) {
        let (types, from) = (&self.unit.types, self.unit.type_of(operand));
        let is_narrow = |ty| {
            matches!(types.kind(ty), TypeKind::Integer(_))
                && !types.is_bool(ty)
                && types.size_of(ty) < types.size_of(Type::VOID_POINTER)
        };
        let (warning, problem) = match (types.pointee(from), types.pointee(to)) {
            (Some(pointee), None) if is_narrow(to) => (
                if types.is_void(pointee) { Warning::VoidPointerToIntCast } else { Warning::PointerToIntCast },
                "to a smaller integer type",
            ),
            (None, Some(pointee)) if is_narrow(from) && !is_integer_constant_expression(&self.unit, operand) => (
                if types.is_void(pointee) { Warning::IntToVoidPointerCast } else { Warning::IntToPointerCast },
                "from a smaller integer type",
            ),
            _ => return,
        };
        self.warn(warning, span, format!("pointer cast {problem} ({} to {})", self.quote(from), self.quote(to)));
    }
}
