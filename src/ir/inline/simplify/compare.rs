//! Simplifies comparisons of integers and pointers. `depth` is how many more times a rule may recurse.

use std::cmp::Ordering;

use super::range::Range;
use super::{Integer, Simplifier};
use crate::ir::IntegerPredicate::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{BinaryOperator, CastOperator, IntegerFlags, Operation, Type, Value};

impl Simplifier<'_> {
    pub(super) fn always_holds(&mut self, predicate: IntegerPredicate, left: Value, right: Value, depth: u32) -> bool {
        self.compare(predicate, left, right, depth).is_some_and(|result| self.is(result, 1))
    }

    pub(super) fn compare(
        &mut self,
        predicate: IntegerPredicate,
        left: Value,
        right: Value,
        depth: u32,
    ) -> Option<Value> {
        match (left.as_constant(), right.as_constant()) {
            (Some(left), Some(right)) => return self.fold_compare(predicate, left, right).map(Value::from),
            (Some(_), None) => return self.compare(predicate.swapped(), right, left, depth),
            _ => {}
        }
        let operand_type = self.ir.type_of(left);
        let ty = self.ir.types.with_shape_of(operand_type, Type::I1);
        if let Some(poison) = self.poison_among(&[right], ty) {
            return Some(poison);
        }
        if self.is_undefined(right) {
            return Some(self.ir.integer(ty, predicate.accepts(Ordering::Equal).into()).into());
        }
        if self.width(left) > 128 {
            return None;
        }
        if operand_type == ty
            && let Some(same) = self.compare_boolean(predicate, left, right)
        {
            return Some(same);
        }
        if let Some(holds) = self.decide(predicate, left, right) {
            return Some(self.ir.integer(ty, holds.into()).into());
        }
        let depth = depth.checked_sub(1)?;
        self.compare_before_cast(predicate, left, right, depth)
            .or_else(|| self.compare_with_own_term(predicate, left, right, depth))
            .or_else(|| self.compare_over_choice(predicate, left, right, depth))
            .or_else(|| self.compare_over_choice(predicate.swapped(), right, left, depth))
    }

    /// A comparison of an `i1` with a constant that only repeats it, or that undoes its negation.
    fn compare_boolean(&self, predicate: IntegerPredicate, left: Value, right: Value) -> Option<Value> {
        match (self.as_integer(right)?.unsigned, predicate) {
            (0, Ne | Ugt | Slt) | (1, Eq | Uge | Sle) => Some(left),
            (0, Eq | Ule | Sge) | (1, Ne | Ult | Sgt) => self.complemented(left),
            _ => None,
        }
    }

    /// The outcome, if what is known of the operands settles it.
    fn decide(&self, predicate: IntegerPredicate, left: Value, right: Value) -> Option<bool> {
        if left == right {
            return Some(predicate.accepts(Ordering::Equal));
        }
        if self.is(right, 0)
            && let Some(holds) = self.decide_against_zero(predicate, left)
        {
            return Some(holds);
        }
        if let Some(constant) = self.as_integer(right)
            && let Some(holds) = self
                .decide_against_constant(predicate, left, constant)
                .or_else(|| self.decide_after_extension(predicate, left, constant))
        {
            return Some(holds);
        }
        // Setting bits makes no number smaller, and clearing bits makes none larger.
        if matches!(predicate, Ult | Uge) && self.has_operand(left, BinaryOperator::Or, right)
            || matches!(predicate, Ugt | Ule) && self.has_operand(left, BinaryOperator::And, right)
        {
            return Some(predicate.accepts(Ordering::Equal));
        }
        if matches!(predicate, Eq | Ne) && !self.is(right, 0) && self.are_unequal(left, right) {
            return Some(predicate == Ne);
        }
        if self.ir.type_of(left) == Type::PTR { self.decide_addresses(predicate, left, right) } else { None }
    }

    fn decide_against_zero(&self, predicate: IntegerPredicate, value: Value) -> Option<bool> {
        let known = self.known_bits(value);
        match predicate {
            Ult | Uge => Some(predicate == Uge),
            Eq | Ne | Ule | Ugt => self.is_nonzero(value).then_some(matches!(predicate, Ne | Ugt)),
            _ if known.is_negative() => Some(predicate.accepts(Ordering::Less)),
            Slt | Sge => known.is_non_negative().then_some(predicate == Sge),
            Sle | Sgt => (known.is_non_negative() && self.is_nonzero(value)).then_some(predicate == Sgt),
        }
    }

    fn decide_against_constant(&self, predicate: IntegerPredicate, value: Value, constant: Integer) -> Option<bool> {
        let width = self.width(value);
        let Some(accepted) = Range::accepted_by(predicate, constant, width) else { return Some(false) };
        let Some(refused) = accepted.complement() else { return Some(true) };
        for range in [self.range(value), self.range_on_entry(value)].into_iter().flatten() {
            if accepted.contains(range) {
                return Some(true);
            }
            if refused.contains(range) {
                return Some(false);
            }
        }
        if let Some((zero, negated)) = self.operands(value, BinaryOperator::Sub)
            && self.is(zero, 0)
            && let Some((CastOperator::ZExt, _)) = self.as_cast(negated)
        {
            // The negation of a zero-extended number is at most zero.
            match predicate {
                Slt | Sge | Eq | Ne if constant.signed > 0 => return Some(matches!(predicate, Slt | Ne)),
                Sle | Sgt if constant.signed >= 0 => return Some(predicate == Sle),
                _ => {}
            }
        }
        if !matches!(predicate, Eq | Ne) || constant.unsigned == 0 {
            return None;
        }
        let is_no_multiple = |(_, factor)| {
            self.as_integer(factor).is_some_and(|it| it.signed != 0 && constant.signed.wrapping_rem(it.signed) != 0)
        };
        let is_no_power = |(shifted, _)| {
            self.as_integer(shifted)
                .is_some_and(|it| it.unsigned.is_power_of_two() && !constant.unsigned.is_power_of_two())
        };
        let differs =
            self.operands_with(value, BinaryOperator::Mul, IntegerFlags::NO_SIGNED_WRAP).is_some_and(is_no_multiple)
                || self.operands(value, BinaryOperator::Shl).is_some_and(is_no_power);
        differs.then_some(predicate == Ne)
    }

    /// For a constant that is beyond what the narrower type can hold.
    fn decide_after_extension(&self, predicate: IntegerPredicate, value: Value, constant: Integer) -> Option<bool> {
        let (extension @ (CastOperator::ZExt | CastOperator::SExt), source) = self.as_cast(value)? else { return None };
        if survives_truncation(constant, extension, self.width(source)) {
            return None;
        }
        let order = match predicate {
            Sgt | Sge | Slt | Sle if constant.signed < 0 => Ordering::Greater,
            Ugt | Uge | Ult | Ule if extension == CastOperator::SExt => return None,
            _ => Ordering::Less,
        };
        Some(predicate.accepts(order))
    }

    /// Addresses at known offsets in one object, or in two variables.
    pub(super) fn decide_addresses(&self, predicate: IntegerPredicate, left: Value, right: Value) -> Option<bool> {
        let left = self.split_address(left);
        let right = self.split_address(right);
        let is_equality = matches!(predicate, Eq | Ne);
        if left.base == right.base && (is_equality || left.is_in_bounds && right.is_in_bounds && !predicate.is_signed())
        {
            return Some(predicate.accepts(left.offset.cmp(&right.offset)));
        }
        let has_slot = [left, right].iter().any(|address| address.base.as_instruction().is_some());
        let distance = left.offset.checked_sub(right.offset)?;
        let room = self.object_size(if distance >= 0 { left.base } else { right.base })?;
        let are_objects = self.object_size(left.base)? > 0 && self.object_size(right.base)? > 0;
        (is_equality && has_slot && are_objects && distance.unsigned_abs() < room).then_some(predicate == Ne)
    }

    /// The size of a stack slot or of a variable that this module defines.
    pub(super) fn object_size(&self, address: Value) -> Option<u64> {
        if let Some(Operation::Alloca { allocated_type, count: None, .. }) = self.ir.operation_of(address) {
            return Some(self.ir.types.size(allocated_type));
        }
        let global = &self.ir[self.ir.as_global(address)?];
        let is_defined_here = global.as_variable()?.initializer.is_some() && !global.linkage.is_interposable();
        is_defined_here.then(|| self.ir.types.size(global.value_type))
    }

    /// Compares what `left` and `right` were before they were converted alike.
    fn compare_before_cast(
        &mut self,
        predicate: IntegerPredicate,
        left: Value,
        right: Value,
        depth: u32,
    ) -> Option<Value> {
        let (operator, source) = self.as_cast(left)?;
        let narrow_predicate = match operator {
            CastOperator::ZExt => predicate.unsigned(),
            CastOperator::SExt => predicate,
            CastOperator::PtrToInt if self.width(source) == self.width(left) => predicate,
            _ => return None,
        };
        if let Some((other_operator, other)) = self.as_cast(right) {
            let are_alike = other_operator == operator && self.ir.type_of(other) == self.ir.type_of(source);
            return if are_alike { self.compare(narrow_predicate, source, other, depth) } else { None };
        }
        let constant = self.as_integer(right)?;
        if operator == CastOperator::PtrToInt && constant.unsigned != 0 {
            return None;
        }
        if survives_truncation(constant, operator, self.width(source)) {
            let narrow = self.integer_like(source, constant.signed);
            return self.compare(narrow_predicate, source, narrow, depth);
        }
        // As unsigned numbers, the negative values of a sign extension are above the constant and the others below it.
        let zero = self.integer_like(source, 0);
        self.compare(if matches!(predicate, Ugt | Uge) { Slt } else { Sge }, source, zero, depth)
    }

    /// `x + y` against `y` is `x` against zero, and against `z + y` it is `x` against `z`, unless a sum can wrap.
    fn compare_with_own_term(
        &mut self,
        predicate: IntegerPredicate,
        left: Value,
        right: Value,
        depth: u32,
    ) -> Option<Value> {
        let no_wrap = match predicate {
            Eq | Ne => IntegerFlags::empty(),
            _ if predicate.is_signed() => IntegerFlags::NO_SIGNED_WRAP,
            _ => IntegerFlags::NO_UNSIGNED_WRAP,
        };
        let (a, b) = self.operands_with(left, BinaryOperator::Add, no_wrap)?;
        let zero = self.integer_like(left, 0);
        let (c, d) = self.operands_with(right, BinaryOperator::Add, no_wrap).unwrap_or((zero, right));
        for [common, x, other, z] in [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]] {
            if common == other {
                return self.compare(predicate, x, z, depth);
            }
        }
        None
    }

    /// Tries the comparison on each value that `choice` can give, if it is a `select` or a `phi`.
    fn compare_over_choice(
        &mut self,
        predicate: IntegerPredicate,
        choice: Value,
        other: Value,
        depth: u32,
    ) -> Option<Value> {
        let Operation::Select { condition, if_true, if_false } = self.ir.operation_of(choice)? else {
            return self.over_phi(choice, other, |this, value| this.compare(predicate, value, other, depth));
        };
        let first = self.compare(predicate, if_true, other, depth)?;
        let second = self.compare(predicate, if_false, other, depth)?;
        if first == second {
            return Some(first);
        }
        if self.ir.type_of(condition) != self.ir.type_of(first) {
            return None;
        }
        match (self.as_integer(first)?.unsigned, self.as_integer(second)?.unsigned) {
            (1, 0) => Some(condition),
            _ => self.complemented(condition),
        }
    }
}

/// Whether cutting `constant` to `width` bits and extending it again gives it back.
fn survives_truncation(constant: Integer, extension: CastOperator, width: u32) -> bool {
    let narrow = constant.unsigned & low_bits(width);
    if extension == CastOperator::SExt {
        sign_extend(narrow, width) == constant.signed
    } else {
        narrow == constant.unsigned
    }
}
