//! Simplifies floating-point arithmetic and comparisons.

use std::cmp::Ordering;

use super::Simplifier;
use crate::ir::BinaryOperator::{self, FAdd, FDiv, FMul, FSub};
use crate::ir::{CastOperator, ConstantKind, FastMath, FloatPredicate, Intrinsic, Operation, Type, Value};
use crate::support::float::Float;

/// How many conversions back the origin of a number is sought.
const DEPTH_LIMIT: u32 = 6;

/// What is certain about a floating-point value.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// It is finite, and not -0.
    is_integer: bool,
    /// Its sign is clear, though it may be a NaN.
    is_unsigned: bool,
}

impl Simplifier<'_> {
    pub(super) fn as_float(&self, value: Value) -> Option<Float> {
        let format = self.ir.types.float_format(self.ir.types.scalar(self.ir.type_of(value)))?;
        match *self.as_scalar(value)? {
            ConstantKind::Float(bits) => Some(Float { format, bits }),
            ConstantKind::Zero => Some(Float { format, bits: 0 }),
            _ => None,
        }
    }

    /// Whether `value` is exactly this constant. The two zeros differ.
    fn is_float(&mut self, value: Value, number: f64) -> bool {
        let ty = self.ir.type_of(value);
        value == self.ir.float(ty, number).into()
    }

    pub(super) fn float_binary(
        &mut self,
        operator: BinaryOperator,
        flags: FastMath,
        left: Value,
        right: Value,
    ) -> Option<Value> {
        let ty = self.ir.type_of(left);
        if let Some(result) = self.poison_or_nan_among(&[left, right]) {
            return Some(result);
        }
        let is_swapped = matches!(operator, FAdd | FMul) && left.as_constant().is_some();
        let (left, right) = if is_swapped { (right, left) } else { (left, right) };
        let ignores_sign = flags.contains(FastMath::NO_SIGNED_ZEROS);
        let facts = self.facts(left, 0);
        let is_never_negative_zero = ignores_sign || facts.is_integer || facts.is_unsigned;
        let is_zero = self.is_float(right, 0.0);
        let is_negative_zero = self.is_float(right, -0.0);
        match operator {
            FAdd if is_negative_zero || is_zero && is_never_negative_zero => Some(left),
            FSub if is_zero || is_negative_zero && is_never_negative_zero => Some(left),
            FSub if self.is_float(left, -0.0) => self.float_negated(right),
            FMul | FDiv if self.is_float(right, 1.0) => Some(left),
            FMul if !is_zero && !is_negative_zero => None,
            FMul if ignores_sign && flags.contains(FastMath::NO_NANS) => Some(self.ir.zero(ty).into()),
            FMul if facts.is_integer && facts.is_unsigned => Some(right),
            _ => None,
        }
    }

    /// Either passes through any arithmetic.
    pub(super) fn poison_or_nan_among(&mut self, operands: &[Value]) -> Option<Value> {
        let nan = operands.iter().copied().find(|&it| self.as_float(it).is_some_and(Float::is_nan));
        self.poison_among(operands, self.ir.type_of(operands[0])).or(nan)
    }

    pub(super) fn has_clear_sign(&self, value: Value) -> bool {
        self.facts(value, 0).is_unsigned
    }

    /// The `x` of `-x`.
    pub(super) fn float_negated(&self, value: Value) -> Option<Value> {
        let Operation::FloatNegate { operand } = self.ir.operation_of(value)? else { return None };
        Some(operand)
    }

    pub(super) fn float_compare(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Option<Value> {
        let operand_type = self.ir.type_of(left);
        let ty = self.ir.types.with_shape_of(operand_type, Type::I1);
        if let Some(poison) = self.poison_among(&[left, right], ty) {
            return Some(poison);
        }
        let outcomes = match self.as_float(left) {
            Some(constant) => self.orders(right, constant).into_iter().map(|it| it.map(Ordering::reverse)).collect(),
            None => self.orders(left, self.as_float(right)?),
        };
        let holds = predicate.accepts(outcomes[0]);
        let is_settled = outcomes.iter().all(|&order| predicate.accepts(order) == holds);
        is_settled.then(|| self.ir.integer(ty, holds.into()).into())
    }

    /// Each way in which `value` can compare with `constant`. `None` is for unordered.
    fn orders(&self, value: Value, constant: Float) -> Vec<Option<Ordering>> {
        if constant.is_nan() {
            return vec![None];
        }
        let facts = self.facts(value, 0);
        let is_infinite = constant.is_infinite();
        let is_zero = constant.is_zero();
        let is_below_zero = constant.is_negative() && !is_zero;
        let candidates = [
            (Some(Ordering::Less), is_infinite && is_below_zero || facts.is_unsigned && (is_zero || is_below_zero)),
            (Some(Ordering::Equal), is_infinite && facts.is_integer || facts.is_unsigned && is_below_zero),
            (Some(Ordering::Greater), is_infinite && !is_below_zero),
            (None, facts.is_integer && (is_zero || is_infinite)),
        ];
        candidates.into_iter().filter(|&(_, is_excluded)| !is_excluded).map(|(order, _)| order).collect()
    }

    fn facts(&self, value: Value, depth: u32) -> Facts {
        match self.ir.operation_of(value) {
            _ if depth >= DEPTH_LIMIT => Facts::default(),
            Some(Operation::Cast { operator: operator @ (CastOperator::UIToFP | CastOperator::SIToFP), operand }) => {
                // The widest integers overflow `float`, and most overflow `half`.
                let is_finite = self.width(operand) < 128 && self.width(value) >= 32;
                Facts { is_integer: is_finite, is_unsigned: operator == CastOperator::UIToFP }
            }
            Some(Operation::Cast { operator: CastOperator::FPExt, operand }) => self.facts(operand, depth + 1),
            Some(Operation::Call { call, .. }) if self.ir.called_intrinsic(&call) == Some(Intrinsic::Fabs) => {
                Facts { is_unsigned: true, ..self.facts(self.ir.body[call.arguments][0], depth + 1) }
            }
            _ => Facts::default(),
        }
    }
}
