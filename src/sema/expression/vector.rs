//! Operators on GNU vectors.

use super::ExprBuilder;
use crate::sema::constant::{Leniency, Value, evaluate};
use crate::sema::tree::{BinaryOperator, CastKind, CastReason, ExprId, ExprKind};
use crate::sema::types::{Type, TypeKind};
use crate::source::{Location, Span};
use crate::support::float::Float;

impl ExprBuilder<'_, '_> {
    /// At least one operand is a vector. Gives both as vectors, and the type of the result.
    pub fn vector_operands(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<(ExprId, ExprId, Type)> {
        let types = &self.unit.types;
        let left_type = types.unqualified(self.unit.type_of(left));
        let right_type = self.unit.type_of(right);
        let are_both_vectors = types.is_vector(left_type) && types.is_vector(right_type);
        let vector = if types.is_vector(left_type) { left_type } else { right_type };
        let is_valid =
            self.unit.types.are_arithmetic_operands(operator, types.lane_type(left_type), types.lane_type(right_type))
                && match (are_both_vectors, operator.is_shift()) {
                    (true, true) => types.length(left_type) == types.length(right_type),
                    (true, false) => types.size_of(left_type) == types.size_of(right_type),
                    (false, true) => true,
                    (false, false) => {
                        self.fits_lane(if vector == left_type { right } else { left }, types.lane_type(vector))
                    }
                };
        if !is_valid {
            return self.invalid_operands(operator.spelling(), left, right, at);
        }
        let right = match (operator.is_shift(), types.is_vector(right_type)) {
            (true, true) => right,
            (true, false) => {
                let count = self.promote(right);
                let length = self.unit.types.length(vector)? as u32;
                let counts = self.unit.types.intern(TypeKind::Vector { element: self.unit.type_of(count), length });
                self.as_vector(count, counts)
            }
            (false, _) => self.as_vector(right, vector),
        };
        let left = self.as_vector(left, vector);
        Some((left, right, if operator.is_comparison() { self.unit.types.comparison_vector(vector)? } else { vector }))
    }

    fn as_vector(&mut self, operand: ExprId, vector: Type) -> ExprId {
        if self.unit.types.is_vector(self.unit.type_of(operand)) {
            return self.convert(operand, vector, CastReason::UsualArithmetic);
        }
        let lane = self.convert(operand, self.unit.types.lane_type(vector), CastReason::UsualArithmetic);
        self.unit.add_cast(CastKind::Splat, CastReason::UsualArithmetic, lane, vector)
    }

    /// A scalar may stand for a vector only if converting it to the lane type cannot lose anything.
    fn fits_lane(&self, scalar: ExprId, lane: Type) -> bool {
        let types = &self.unit.types;
        let ty = self.unit.type_of(scalar);
        match (evaluate(self.unit, scalar, Leniency::Exact), types.integer_format(lane), types.float_format(lane)) {
            (Some(Value::Integer(value)), Some(format), _) => {
                types.size_of(ty) <= types.size_of(lane)
                    || 128 - value.leading_zeros().max(value.leading_ones()) + u32::from(value < 0) <= format.width
            }
            (Some(Value::Integer(value)), _, Some(format)) => {
                let converted = Float::from_integer(format, value, types.is_signed(ty));
                types
                    .integer_format(ty)
                    .is_some_and(|integer| converted.to_integer(integer.width, integer.is_signed) == (value, true))
            }
            (Some(Value::Float(value)), _, Some(format)) => {
                value.is_nan() || value.convert(format).convert(value.format) == value
            }
            (_, Some(_), _) if types.is_float(ty) => types.size_of(ty) == types.size_of(lane),
            (_, None, _) if types.is_integer(ty) => types.size_of(ty) < types.size_of(lane),
            _ => types.is_real(ty) && types.size_of(ty) <= types.size_of(lane),
        }
    }

    pub fn convert_vector(&mut self, operand: ExprId, to: Type, span: Span) -> Option<ExprId> {
        let types = &self.unit.types;
        let from = self.unit.type_of(operand);
        if !types.is_vector(from) || !types.is_vector(to) || types.length(from) != types.length(to) {
            return self.report.refuse(
                span,
                "'__builtin_convertvector' needs a vector and a vector type with the same number of elements",
            );
        }
        Some(self.unit.add(
            ExprKind::Cast { kind: CastKind::Lanes, reason: CastReason::Explicit, operand },
            to,
            span,
            span.start,
        ))
    }
}
