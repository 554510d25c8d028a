//! Warns about constants that are wrong where they stand: divisors, shift counts, indices, and values that do not fit.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::Linter;
use crate::sema::constant::{Leniency, Value, evaluate, find_overflow};
use crate::sema::tree::{BinaryOperator, CastKind, ExprId, ExprKind, UnaryOperator, Unit};
use crate::sema::types::IntegerFormat;
use crate::source::Warning;
use crate::support::float::Float;

/// What the pass has learnt from the expressions around the current one.
#[derive(Default)]
pub(super) struct Context {
    /// The constant expression that was last searched for overflow, with all its operands.
    searched: Option<RangeInclusive<ExprId>>,
    /// The subscript whose address is being taken, which may be one past the end.
    addressed: Option<ExprId>,
    /// The elements of braced lists of characters, where 200 stands for a byte.
    bytes: FxHashSet<ExprId>,
    /// The value being assigned to a bit-field, which has a warning of its own.
    pub bit_field_value: Option<ExprId>,
}

impl Context {
    pub fn note_unary(&mut self, unit: &Unit, operator: UnaryOperator, mut operand: ExprId) {
        if operator == UnaryOperator::AddressOf {
            while let ExprKind::Member { base, arrow: false, .. } = unit[operand].kind {
                operand = base;
            }
            self.addressed = Some(operand);
        }
    }

    pub fn note_list(&mut self, unit: &Unit, list: ExprId, elements: &[ExprId]) {
        let types = &unit.types;
        if types
            .element(unit.type_of(list))
            .is_none_or(|element| types.is_character(element) && types.is_signed(element))
        {
            self.bytes.extend(elements.iter().filter(|&&element| types.is_character(unit.type_of(element))));
        }
    }
}

impl Linter<'_> {
    pub(super) fn check_right_operand(&self, id: ExprId, operator: BinaryOperator, left: ExprId, right: ExprId) {
        let is_division = matches!(operator, BinaryOperator::Divide | BinaryOperator::Remainder);
        if !is_division && !operator.is_shift() {
            return;
        }
        let types = &self.unit.types;
        let (Some(value), at) = (self.constant(right), self.unit[id].at) else { return };
        let shifted = types.promoted(self.unit.type_of(left)).unwrap_or(self.unit.type_of(left));
        let width = types.integer_format(shifted).map_or(i128::MAX, |format| format.width.into());
        if is_division {
            if value == 0 && self.is_live(id) {
                self.warn(Warning::DivisionByZero, at, "division by zero is undefined");
            }
        } else if value < 0 && self.is_live(id) {
            self.warn(Warning::ShiftCountNegative, at, format_args!("the shift count, {value}, is negative"));
        } else if value >= width && self.is_live(id) {
            let message =
                format_args!("a shift by {value} is undefined: {} has only {width} bits", self.quote(shifted));
            self.warn(Warning::ShiftCountOverflow, at, message);
        } else if operator == BinaryOperator::ShiftLeft && (0..width).contains(&value) {
            self.check_shifted_value(id, left, value as u32);
        }
    }

    /// A shift into the sign bit, as in `1 << 31`, is an idiom.
    fn check_shifted_value(&self, id: ExprId, left: ExprId, count: u32) {
        let at = self.unit[id].at;
        let ty = self.unit.type_of(left);
        if self.dialect.wrapping_overflow {
            return;
        }
        let Some(value) = self.constant(left) else { return };
        let Some(format) = self.unit.types.integer_format(ty).filter(|format| format.is_signed) else { return };
        let needed = i128::BITS - value.leading_zeros() + count;
        if value < 0 && self.is_live(id) {
            self.warn(Warning::ShiftNegativeValue, at, "shifting a negative value left is undefined");
        } else if value > 0 && needed > format.width && self.is_live(id) {
            let message = format_args!(
                "the result needs {needed} bits and a sign, but {} has only {}",
                self.quote(ty),
                format.width
            );
            self.warn(Warning::ShiftOverflow, at, message);
        }
    }

    pub(super) fn check_overflow(&self, id: ExprId, operator: BinaryOperator, context: &mut Context) {
        let unit = self.unit;
        let can_overflow =
            matches!(operator, BinaryOperator::Add | BinaryOperator::Subtract | BinaryOperator::Multiply);
        if !can_overflow
            || unit[id].is_runtime_only
            || context.searched.as_ref().is_some_and(|searched| searched.contains(&id))
        {
            return;
        }
        let mut first = id;
        while let ExprKind::Binary { left: operand, .. } | ExprKind::Cast { operand, .. } = unit[first].kind {
            first = operand;
        }
        context.searched = Some(first..=id);
        if let Some((operation, result)) = find_overflow(unit, id)
            && matches!(unit[operation].kind, ExprKind::Binary { operator, .. } if !operator.is_shift())
            && self.is_live(operation)
        {
            let message =
                format_args!("this overflows {}; the result wraps to {result}", self.quote(unit.type_of(operation)));
            self.warn(Warning::IntegerOverflow, unit[operation].at, message);
        }
    }

    pub(super) fn check_constant_conversion(&self, id: ExprId, kind: CastKind, operand: ExprId, context: &Context) {
        let from = &self.unit[operand];
        let to = self.unit.type_of(id);
        if from.is_runtime_only || context.bit_field_value == Some(id) {
            return;
        }
        let Some(format) = self.unit.types.integer_format(to) else { return };
        let change = match kind {
            CastKind::Integer => {
                self.changed_integer(id, operand, format, context).map(|change| (Warning::ConstantConversion, change))
            }
            _ => self.changed_literal(operand, format).map(|change| (Warning::LiteralConversion, change)),
        };
        if let Some((warning, (before, after))) = change
            && !self.sources.is_in_system_macro(from.span.start)
            && self.is_live(id)
        {
            let message = format_args!(
                "the conversion from {} to {} changes the value from {before} to {after}",
                self.quote(from.ty),
                self.quote(to)
            );
            self.warn(warning, from.span, message);
        }
    }

    /// A change of sign alone is an idiom, as in `unsigned char c = -1` and `char c = 0xff`.
    fn changed_integer(
        &self,
        id: ExprId,
        operand: ExprId,
        to: IntegerFormat,
        context: &Context,
    ) -> Option<(String, String)> {
        let from = self.unit.types.integer_format(self.unit.type_of(operand)).filter(|from| from.width > to.width)?;
        let value = self.constant(operand).filter(|&value| !to.holds(value))?;
        let fits_other_sign = IntegerFormat { is_signed: !to.is_signed, ..to }.holds(value);
        let is_idiom =
            || !to.is_signed || !from.is_signed || !self.is_decimal_literal(operand) || context.bytes.contains(&id);
        let is_chosen = matches!(self.unit[operand].kind, ExprKind::Conditional { .. });
        if is_chosen || fits_other_sign && is_idiom() {
            None
        } else {
            Some((from.spell(value), to.spell(to.wrap(value))))
        }
    }

    /// `-1` and `~0` are idioms for all ones, and 1 is the usual value of a one-bit flag even if that is signed.
    pub(super) fn check_bit_field_value(&self, field: ExprId, width: u32, value: ExprId) {
        let written = self.unit.without_implicit_casts(value);
        let ty = self.unit.type_of(field);
        let format = IntegerFormat { width, is_signed: self.unit.types.is_signed(ty) };
        if let Some(before) = self.constant(written).filter(|&before| before > 1 && !format.holds(before))
            && !matches!(self.unit[written].kind, ExprKind::Unary { .. })
            && !self.unit.types.is_bool(ty)
            && self.unit.types.integer_format(self.unit.type_of(written)).is_some_and(|from| from.width > width)
        {
            let message =
                format_args!("a bit-field of {width} bits changes the value from {before} to {}", format.wrap(before));
            self.warn(Warning::BitfieldConstantConversion, self.unit[written].span, message);
        }
    }

    fn is_decimal_literal(&self, id: ExprId) -> bool {
        let expr = &self.unit[id];
        matches!((expr.kind, self.first_byte(expr)), (ExprKind::Integer(_), Some(b'1'..=b'9')))
    }

    fn changed_literal(&self, operand: ExprId, to: IntegerFormat) -> Option<(String, String)> {
        let digits = match self.unit[operand].kind {
            ExprKind::Unary { operator: UnaryOperator::Negate, operand } => operand,
            _ => operand,
        };
        let (ExprKind::Float(_), Value::Float(value)) =
            (self.unit[digits].kind, evaluate(self.unit, operand, Leniency::Exact)?)
        else {
            return None;
        };
        if to.width > u128::BITS {
            return None;
        }
        let (integer, _) = value.to_integer(to.width, to.is_signed);
        let is_exact = Float::from_integer(value.format, integer, to.is_signed).compare(value)?.is_eq();
        if is_exact { None } else { Some((value.approximate().to_string(), to.spell(integer))) }
    }

    pub(super) fn check_index(&self, id: ExprId, base: ExprId, index: ExprId, context: &Context) {
        let unit = self.unit;
        let ExprKind::Cast { kind: CastKind::ArrayDecay, operand: array, .. } = unit[base].kind else { return };
        let (Some(position), Some(length)) = (self.constant(index), unit.types.length(unit.type_of(array))) else {
            return;
        };
        let last = i128::from(length) - i128::from(context.addressed != Some(id));
        // Before flexible arrays, a struct ended in an array of one element.
        let may_run_on = length == 0 || length == 1 && matches!(unit[array].kind, ExprKind::Member { .. });
        if (0..=last).contains(&position)
            || may_run_on
            || self.sources.is_in_system_macro(unit[id].span.end)
            || !self.is_live(id)
        {
            return;
        }
        let side = if position < 0 { "before the start" } else { "past the end" };
        let message =
            format_args!("index {position} is {side} of this array of type {}", self.quote(unit.type_of(array)));
        self.advise(Warning::ArrayBounds, unit[id].span, message, format!("its indices run from 0 to {}", length - 1));
    }
}
