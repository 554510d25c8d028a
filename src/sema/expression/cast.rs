//! Casts that the program writes (C17 6.5.4).

use super::ExprBuilder;
use crate::sema::constant::is_integer_constant_expression;
use crate::sema::tree::{CastKind, CastReason, ExprId};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Span, Warning};

impl ExprBuilder<'_, '_> {
    pub fn cast(&mut self, to: Type, operand: ExprId, span: Span) -> Option<ExprId> {
        if !self.unit.unresolved_overloads.is_empty() {
            self.resolve_address(operand, to);
        }
        let types = &self.unit.types;
        let from = self.unit.type_of(operand);
        let to = types.unqualified(types.without_atomic(to));
        let id = match types.kind(to) {
            TypeKind::Error => return None,
            TypeKind::Record(record) if types[record].is_union && !types.is_same_unqualified(from, to) => {
                if !types.initializable_fields(record).any(|field| types.is_same_unqualified(types[field].ty, from)) {
                    return self.report.refuse(
                        span,
                        format!(
                            "cannot cast {} to {}, which has no member of that type",
                            self.quote(from),
                            self.quote(to)
                        ),
                    );
                }
                self.report.extension(Warning::GnuUnionCast, span, "a cast to a union is a GNU extension");
                self.unit.add_cast(CastKind::ToUnion, CastReason::Explicit, operand, to)
            }
            _ if self.unit.types.can_cast(from, to) => {
                self.check_pointer_width(operand, to, span);
                self.convert(operand, to, CastReason::Explicit)
            }
            _ => {
                let place = if types.is_scalar(to) { self.unit[operand].span } else { span };
                return self.report.refuse(place, format!("cannot cast {} to {}", self.quote(from), self.quote(to)));
            }
        };

        let expr = &mut self.unit.expressions[id];
        expr.span = span;
        expr.at = span.start;
        Some(id)
    }

    fn check_pointer_width(&mut self, operand: ExprId, to: Type, span: Span) {
        let types = &self.unit.types;
        let from = self.unit.type_of(operand);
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
            (None, Some(pointee)) if is_narrow(from) && !is_integer_constant_expression(self.unit, operand) => (
                if types.is_void(pointee) { Warning::IntToVoidPointerCast } else { Warning::IntToPointerCast },
                "from a smaller integer type",
            ),
            _ => return,
        };
        self.report.warn(warning, span, format!("pointer cast {problem} ({} to {})", self.quote(from), self.quote(to)));
    }
}
