//! Comparisons in which an operand is a pointer (C17 6.5.8 and 6.5.9).

use super::ExprBuilder;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{BinaryOperator, CastKind, CastReason, ExprId, ExprKind};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Diagnostic, Location, Warning};

impl ExprBuilder<'_, '_> {
    /// Brings the operands to one pointer type.
    pub fn compared_pointers(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<(ExprId, ExprId)> {
        let left_type = self.unit.type_of(left);
        let right_type = self.unit.type_of(right);
        let types = &self.unit.types;
        let is_null = |id| is_null_pointer_constant(self.unit, id);
        let is_equality = operator.is_equality();
        let mixed = |integer| {
            let warning = if is_equality { Warning::PointerIntegerCompare } else { Warning::UnnamedExtensionWarning };
            if is_null(integer) { None } else { Some((warning, "comparison between a pointer and an integer")) }
        };
        let (common, suspicion) = match (types.kind(left_type), types.kind(right_type)) {
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) if types.is_same_unqualified(left_type, right_type) => {
                return Some((left, right));
            }
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) if is_null(left) => (right_type, None),
            (TypeKind::Pointer(first), TypeKind::Pointer(second)) => {
                let has_void = is_equality && (types.is_void(first) || types.is_void(second));
                let are_alike = has_void || self.unit.types.are_compatible_unqualified(first, second);
                let distinct = (Warning::CompareDistinctPointerTypes, "comparison of distinct pointer types");
                (left_type, if are_alike { None } else { Some(distinct) })
            }
            (TypeKind::Pointer(_), _) if types.is_integer(right_type) => (left_type, mixed(right)),
            (_, TypeKind::Pointer(_)) if types.is_integer(left_type) => (right_type, mixed(left)),
            (TypeKind::Pointer(_) | TypeKind::NullPointer, _) if is_equality && is_null(right) => (left_type, None),
            (_, TypeKind::Pointer(_) | TypeKind::NullPointer) if is_equality && is_null(left) => (right_type, None),
            _ => return self.invalid_operands(operator.spelling(), left, right, at),
        };
        if let Some((warning, problem)) = suspicion.filter(|&(warning, _)| self.report.is_enabled(warning, at)) {
            let message = format!("{problem} ({} and {})", self.quote(left_type), self.quote(right_type));
            self.report.add(self.with_operand_types(Diagnostic::warning(warning, at, message), [left, right]));
        }
        Some((self.compared_pointer(left, common), self.compared_pointer(right, common)))
    }

    /// To match clang, `(void *)0` is converted here as any other pointer is. That shows in debug information.
    fn compared_pointer(&mut self, operand: ExprId, common: Type) -> ExprId {
        let converted = self.convert(operand, common, CastReason::CommonType);
        if converted != operand
            && self.unit.types.is_pointer(self.unit.type_of(operand))
            && self.unit.types.is_pointer(common)
            && let ExprKind::Cast { reason, operand, .. } = self.unit[converted].kind
        {
            self.unit.expressions[converted].kind = ExprKind::Cast { kind: CastKind::Pointer, reason, operand };
        }
        converted
    }
}
