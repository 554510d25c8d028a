//! The constraints on `constexpr` variables (C23 6.7.2).

use super::DeclarationChecker;
use super::specifiers::Specified;
use crate::sema::constant::{Address, Evaluator, Leniency, Value, evaluate};
use crate::sema::tree::{Expr, ExprId, ExprKind};
use crate::sema::types::{Qualifiers, Type};
use crate::source::{Diagnostic, Span};

impl DeclarationChecker<'_, '_> {
    /// Whether `value` is a packed array of signed characters, one of which cannot hold its byte.
    fn has_packed_byte_out_of_range(&self, value: ExprId) -> bool {
        let unit = &*self.unit;
        let ExprKind::String(list) = unit[value].kind else { return false };
        unit[list].is_packed_list
            && unit[list].unit_size == 1
            && unit.types.is_signed(unit.types.innermost_element(unit[value].ty))
            && !unit[list].bytes.is_ascii()
    }

    pub(super) fn check_constexpr_declaration(&mut self, specified: &Specified, ty: Type, span: Span) {
        if specified.is_extern() {
            self.report.error(specified.storage_span, "a 'constexpr' variable cannot be 'extern'");
        } else if !self.can_be_constexpr(ty) {
            self.report.error(span, format!("a 'constexpr' variable cannot have type {}", self.quote(ty)));
        }
    }

    fn can_be_constexpr(&self, ty: Type) -> bool {
        let types = &self.unit.types;
        let element = types.innermost_element(ty);
        let fields = types.record_of(element).map_or(&[][..], |record| &types[record].fields);
        !element.qualifiers().intersects(Qualifiers::VOLATILE | Qualifiers::RESTRICT)
            && !types.is_atomic(element)
            && !types.is_variably_modified(ty)
            && fields.iter().all(|&field| self.can_be_constexpr(types[field].ty))
    }

    /// Each part must be a constant expression, no conversion may change its value, and a pointer must be null.
    pub fn check_constexpr_value(&mut self, value: ExprId, name: Span) {
        let unit = &*self.unit;
        let Expr { kind, ty, span, .. } = unit[value];
        if let ExprKind::InitList(_) | ExprKind::UnionInit { .. } = kind {
            let mut parts = Vec::new();
            unit.for_each_operand(value, |part| parts.push(part));
            for part in parts {
                self.check_constexpr_value(part, name);
            }
            return;
        }
        let mut evaluator = Evaluator::new(unit, Leniency::Undefined);
        let before = evaluator.value(unit.without_implicit_casts(value));
        if before.is_some() && evaluator.has_gone_beyond_c.get() {
            let error = Diagnostic::error(name, "a 'constexpr' variable must be initialized by a constant expression");
            return self
                .report
                .add(error.with_note(span, "this has no defined value, or reads a variable that is not 'constexpr'"));
        }
        let after = evaluate(unit, value, Leniency::Undefined);
        let is_faithful = match (before, after) {
            (Some(Value::Integer(before)), Some(Value::Integer(after))) => before == after,
            (Some(Value::Float(before)), Some(Value::Float(after))) => {
                before.is_nan() && (!before.is_signaling() || before.format == after.format)
                    || after.convert(before.format) == before
            }
            (Some(Value::Float(_)), Some(Value::Integer(_))) => false,
            (_, Some(Value::Address(address))) => address == Address::NULL,
            _ => !self.has_packed_byte_out_of_range(value),
        };
        if !is_faithful {
            self.report.error(
                span,
                format!("a 'constexpr' variable of type {} cannot hold exactly this value", self.quote(ty)),
            );
        }
    }
}
