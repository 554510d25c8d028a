//! Checks `__builtin_bit_cast(type, operand)`, which reads the bytes of an object as another type.

use crate::sema::expression::ExprBuilder;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::Type;
use crate::source::Span;

impl ExprBuilder<'_, '_> {
    pub fn bit_cast(&mut self, to: Type, mut operand: ExprId, span: Span) -> Option<ExprId> {
        // A bit-field or a lane has no address, so its value is copied.
        if !self.unit.has_address(operand) {
            operand = self.value(operand);
        }
        let from = self.unit.type_of(self.unit.checked(operand)?);
        for ty in [from, to] {
            let types = &self.unit.types;
            if types.is_error(ty) {
                return None;
            }
            let is_object = types.is_complete(ty) && !types.is_function(ty) && !types.is_variably_modified(ty);
            if !is_object || ty == to && (types.is_array(ty) || types.is_atomic(ty)) {
                return self
                    .report
                    .refuse(span, format!("'__builtin_bit_cast' cannot be used with type {}", self.quote(ty)));
            }
        }
        let [from_size, to_size] = [from, to].map(|ty| self.unit.types.size_of(ty));
        if from_size != to_size {
            let from = self.quote(from);
            let to = self.quote(to);
            return self
                .report
                .refuse(span, format!("the sizes differ: {from} has {from_size} bytes and {to} has {to_size}"));
        }
        let object = self.unit.add(ExprKind::Reinterpret(operand), self.unit.types.unqualified(to), span, span.start);
        self.unit.expressions[object].is_lvalue = true;
        Some(self.value(object))
    }
}
