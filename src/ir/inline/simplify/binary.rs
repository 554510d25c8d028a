//! Simplifies integer arithmetic. `depth` is how many more times a rule may recurse.

use super::Simplifier;
use crate::ir::BinaryOperator::{self, *};
use crate::ir::constant::low_bits;
use crate::ir::{CastOperator, IntegerFlags, IntegerPredicate, Operation, Value};

const NSW: IntegerFlags = IntegerFlags::NO_SIGNED_WRAP;

impl Simplifier<'_> {
    pub(super) fn binary(&mut self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<Value> {
        match (left.as_constant(), right.as_constant()) {
            (Some(left), Some(right)) => return self.fold_binary(operator, left, right).map(Value::from),
            (Some(_), None) if operator.is_commutative() => {
                return self.binary(operator, right, left, depth);
            }
            _ => {}
        }
        if let Some(poison) = self.poison_among(&[left, right], self.ir.type_of(left)) {
            return Some(poison);
        }
        if self.is_undefined(left) || self.is_undefined(right) {
            return Some(self.with_undef(operator, left, right));
        }
        if self.width(left) > 128 {
            return self.ir.is_zero(right).then_some(if operator == And { right } else { left });
        }
        let simplified = match operator {
            Add => self.add(left, right),
            Sub => self.subtract(left, right, depth),
            Mul => self.multiply(left, right),
            UDiv | SDiv | URem | SRem => self.divide(operator, left, right, depth),
            Shl | LShr | AShr => self.shift(operator, left, right),
            And => self.and(left, right),
            Or => self.or(left, right),
            Xor => self.xor(left, right),
            FAdd | FSub | FMul | FDiv | FRem => None,
        };
        if simplified.is_some() || depth == 0 {
            return simplified;
        }
        self.reassociate(operator, left, right, depth - 1)
            .or_else(|| self.distribute(operator, left, right, depth - 1))
            .or_else(|| self.binary_over_choice(operator, left, right, depth - 1))
    }

    /// An `undef` is taken to be whichever number gives the simplest result.
    fn with_undef(&mut self, operator: BinaryOperator, left: Value, right: Value) -> Value {
        match operator {
            Add | Sub | Xor if self.is_undefined(left) => left,
            Add | Sub | Xor => right,
            Or => self.integer_like(left, -1),
            Mul | And => self.integer_like(left, 0),
            _ if self.is_undefined(right) => self.poison_like(left),
            _ => self.integer_like(left, 0),
        }
    }

    fn add(&mut self, left: Value, right: Value) -> Option<Value> {
        if self.is(right, 0) {
            return Some(left);
        }
        // (x - y) + y
        let (minuend, subtrahend) = self.operands(left, Sub)?;
        (subtrahend == right).then_some(minuend)
    }

    fn subtract(&mut self, left: Value, right: Value, depth: u32) -> Option<Value> {
        if self.is(right, 0) {
            return Some(left);
        }
        if left == right {
            return Some(self.integer_like(left, 0));
        }
        // Zero and the least signed number are their own negations.
        if self.is(left, 0) && self.known_bits(right).trailing_zeros() == self.width(right) - 1 {
            return Some(right);
        }
        if let Some(difference) = self.pointer_difference(left, right) {
            return Some(self.integer_like(left, difference.into()));
        }
        let depth = depth.checked_sub(1)?;
        let in_two_steps = |this: &mut Self, minuend, subtrahend, operator, rest| {
            let difference = this.binary(Sub, minuend, subtrahend, depth)?;
            this.binary(operator, difference, rest, depth)
        };
        if let Some((x, y)) = self.operands(left, Add)
            && let Some(result) = in_two_steps(self, y, right, Add, x).or_else(|| in_two_steps(self, x, right, Add, y))
        {
            return Some(result);
        }
        if let Some((x, y)) = self.operands(right, Add) {
            return in_two_steps(self, left, x, Sub, y).or_else(|| in_two_steps(self, left, y, Sub, x));
        }
        let (x, y) = self.operands(right, Sub)?;
        in_two_steps(self, left, x, Add, y)
    }

    fn multiply(&mut self, left: Value, right: Value) -> Option<Value> {
        if self.is(right, 0) {
            return Some(right);
        }
        if self.is(right, 1) {
            return Some(left);
        }
        // (x / y) * y, where nothing remained
        let (dividend, divisor) = self.operands_with(left, SDiv, IntegerFlags::EXACT)?;
        (divisor == right).then_some(dividend)
    }

    /// Also for remainders.
    fn divide(&mut self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<Value> {
        let is_signed = matches!(operator, SDiv | SRem);
        let zero = self.integer_like(left, 0);
        let pick = |quotient, remainder| Some(if matches!(operator, SDiv | UDiv) { quotient } else { remainder });
        if self.is(right, 0) {
            return Some(self.poison_like(left));
        }
        if self.is(left, 0) {
            return Some(zero);
        }
        match self.known_bits(right).maximum() {
            0 => return Some(self.poison_like(left)),
            // Dividing by zero is undefined, so the divisor is one.
            1 => return pick(left, zero),
            _ => {}
        }
        let no_wrap = if is_signed { NSW } else { IntegerFlags::NO_UNSIGNED_WRAP };
        if let Some((x, y)) = self.operands_with(left, Mul, no_wrap) {
            if y == right || x == right {
                return pick(if y == right { x } else { y }, zero);
            }
            if let (SRem, Some(factor), Some(divisor)) = (operator, self.as_integer(y), self.as_integer(right))
                && factor.signed.wrapping_rem(divisor.signed) == 0
            {
                return Some(zero);
            }
        }
        // (x * y) / y cannot wrap if x is itself a quotient by y.
        if let Some((x, y)) = self.operands(left, Mul)
            && y == right
            && self.operands(x, if is_signed { SDiv } else { UDiv }).is_some_and(|(_, divisor)| divisor == y)
        {
            return pick(x, zero);
        }
        let is_remainder =
            self.operands(left, if is_signed { SRem } else { URem }).is_some_and(|(_, divisor)| divisor == right);
        if is_remainder || depth > 0 && self.is_smaller_in_magnitude(left, right, is_signed, depth - 1) {
            return pick(zero, left);
        }
        None
    }

    fn is_smaller_in_magnitude(&mut self, left: Value, right: Value, is_signed: bool, depth: u32) -> bool {
        use IntegerPredicate::{Ne, Sgt, Slt, Ult};
        if !is_signed {
            let is_above_left = |divisor: super::Integer| self.known_bits(left).maximum() < divisor.unsigned;
            return self.as_integer(right).is_some_and(is_above_left) || self.always_holds(Ult, left, right, depth);
        }
        let least = 1 << (self.width(left) - 1);
        let holds = |this: &mut Self, predicate, value, bound| {
            let bound = this.integer_like(value, bound);
            this.always_holds(predicate, value, bound, depth)
        };
        match (self.as_integer(left), self.as_integer(right)) {
            (Some(dividend), _) if dividend.unsigned != least => {
                let magnitude = dividend.signed.abs();
                holds(self, Slt, right, -magnitude) || holds(self, Sgt, right, magnitude)
            }
            (_, Some(divisor)) if divisor.unsigned == least => holds(self, Ne, left, divisor.signed),
            (_, Some(divisor)) => {
                let magnitude = divisor.signed.abs();
                holds(self, Sgt, left, -magnitude) && holds(self, Slt, left, magnitude)
            }
            _ => false,
        }
    }

    fn shift(&mut self, operator: BinaryOperator, value: Value, amount: Value) -> Option<Value> {
        let width = self.width(value);
        if self.is(value, 0) {
            return Some(value);
        }
        let known = self.known_bits(amount);
        if known.minimum() >= width.into() {
            return Some(self.poison_like(value));
        }
        // Any amount but zero would be too large.
        if known.trailing_zeros() >= width.next_power_of_two().ilog2() {
            return Some(value);
        }
        (operator == AShr && self.sign_bits(value) == width).then_some(value)
    }

    fn and(&mut self, left: Value, right: Value) -> Option<Value> {
        if self.is(right, 0) || self.has_operand(left, Or, right) {
            return Some(right);
        }
        if left == right || self.is(right, -1) {
            return Some(left);
        }
        if self.is_complement(left, right) {
            return Some(self.integer_like(left, 0));
        }
        // A mask that clears only the zeros that a shift brought in.
        let mask = self.as_integer(right)?.unsigned;
        let Operation::Binary { operator: shift @ (Shl | LShr), right: amount, .. } = self.ir.operation_of(left)?
        else {
            return None;
        };
        let all = low_bits(self.width(left));
        let amount = self.as_integer(amount)?.unsigned.min(127);
        let possible = if shift == Shl { (all << amount) & all } else { all >> amount };
        (possible & !mask == 0).then_some(left)
    }

    fn or(&mut self, left: Value, right: Value) -> Option<Value> {
        if self.is(right, -1) || self.has_operand(left, And, right) {
            return Some(right);
        }
        if left == right || self.is(right, 0) {
            return Some(left);
        }
        self.is_complement(left, right).then(|| self.integer_like(left, -1))
    }

    fn xor(&mut self, left: Value, right: Value) -> Option<Value> {
        if self.is(right, 0) {
            return Some(left);
        }
        (left == right).then(|| self.integer_like(left, 0))
    }

    pub(super) fn has_operand(&self, value: Value, operator: BinaryOperator, operand: Value) -> bool {
        self.operands(value, operator).is_some_and(|(left, right)| left == operand || right == operand)
    }

    /// The `x` of `~x`.
    pub(super) fn complemented(&self, value: Value) -> Option<Value> {
        let (left, right) = self.operands(value, Xor)?;
        if self.is(right, -1) { Some(left) } else { self.is(left, -1).then_some(right) }
    }

    fn is_complement(&self, left: Value, right: Value) -> bool {
        self.complemented(left) == Some(right) || self.complemented(right) == Some(left)
    }

    /// The distance between two addresses in one object, which have been converted to integers.
    fn pointer_difference(&self, left: Value, right: Value) -> Option<i64> {
        let address = |value| match self.as_cast(value)? {
            (CastOperator::PtrToInt, pointer) => Some(self.split_address(pointer)),
            _ => None,
        };
        address(left)?.distance_from(address(right)?)
    }

    /// Tries `(a op b) op c` as `a op (b op c)` and as `b op (a op c)`, and likewise with the operands exchanged.
    fn reassociate(&mut self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<Value> {
        if !operator.is_commutative() {
            return None;
        }
        for (inner, outer) in [(left, right), (right, left)] {
            let Some((a, b)) = self.operands(inner, operator) else { continue };
            for (kept, joined) in [(a, b), (b, a)] {
                let Some(partial) = self.binary(operator, joined, outer, depth) else { continue };
                if partial == joined {
                    return Some(inner);
                }
                if let Some(result) = self.binary(operator, kept, partial, depth) {
                    return Some(result);
                }
            }
        }
        None
    }

    /// Tries `(a + b) * c` as `a * c + b * c`, and its like for the bitwise operators.
    fn distribute(&mut self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<Value> {
        let inner_operators: &[BinaryOperator] = match operator {
            Mul => &[Add],
            And => &[Or, Xor],
            Or => &[And],
            _ => &[],
        };
        for &inner_operator in inner_operators {
            for (inner, outer) in [(left, right), (right, left)] {
                let Some((a, b)) = self.operands(inner, inner_operator) else { continue };
                let Some(first) = self.binary(operator, a, outer, depth) else { continue };
                let Some(second) = self.binary(operator, b, outer, depth) else { continue };
                if (first, second) == (a, b) || (first, second) == (b, a) {
                    return Some(inner);
                }
                if let Some(result) = self.binary(inner_operator, first, second, depth) {
                    return Some(result);
                }
            }
        }
        None
    }

    /// Tries the operation on each value that a `select` or a `phi` among its operands can give.
    fn binary_over_choice(&mut self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<Value> {
        if matches!(operator, Add | Sub | Xor) {
            return None;
        }
        let on_left = |this: &mut Self, value| this.binary(operator, value, right, depth);
        let on_right = |this: &mut Self, value| this.binary(operator, left, value, depth);
        let is_select = |value| matches!(self.ir.operation_of(value), Some(Operation::Select { .. }));
        let over_select = if is_select(left) {
            self.binary_over_select(left, on_left)
        } else {
            self.binary_over_select(right, on_right)
        };
        over_select.or_else(|| self.over_phi(left, right, on_left)).or_else(|| self.over_phi(right, left, on_right))
    }

    fn binary_over_select(
        &mut self,
        select: Value,
        apply: impl Fn(&mut Self, Value) -> Option<Value>,
    ) -> Option<Value> {
        let Operation::Select { if_true, if_false, .. } = self.ir.operation_of(select)? else { return None };
        let first = apply(self, if_true);
        let second = apply(self, if_false);
        if first == second || second.is_some_and(|value| self.is_undefined(value)) {
            return first;
        }
        if first.is_some_and(|value| self.is_undefined(value)) {
            return second;
        }
        (first == Some(if_true) && second == Some(if_false)).then_some(select)
    }
}
