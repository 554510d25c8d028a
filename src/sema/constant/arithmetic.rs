//! Folds the unary and binary operators.

use std::cmp::Ordering;

use super::{Address, Evaluator, Value, complex};
use crate::sema::tree::BinaryOperator::{self, *};
use crate::sema::tree::{ExprId, UnaryOperator};
use crate::sema::types::{IntegerFormat, Type};
use crate::support::float::Float;

impl Evaluator<'_> {
    pub(super) fn unary(&mut self, id: ExprId, operator: UnaryOperator, operand: ExprId) -> Option<Value> {
        let value = self.value(operand)?;
        self.apply_unary(id, operator, value, self.unit.type_of(operand))
    }

    fn apply_unary(&mut self, id: ExprId, operator: UnaryOperator, value: Value, ty: Type) -> Option<Value> {
        use UnaryOperator::*;
        let types = &self.unit.types;
        Some(match (operator, value) {
            (Real, Value::Complex(parts)) => parts[0].clone(),
            (Imaginary, Value::Complex(parts)) => parts[1].clone(),
            (Plus | Real, value) => value,
            (Imaginary, _) => self.zero(ty)?,
            (Not, value) => (!self.is_true(&value)?).into(),
            (Negate | Complement, value) if types.is_wide_integer(ty) => self.wide_unary(operator, value, ty)?,
            (Negate, Value::Float(value)) => Value::Float(-value),
            (Negate, Value::Integer(value)) => {
                Value::Integer(self.integers(id, Subtract, 0, value, types.integer_format(ty)?)?)
            }
            (Complement, Value::Integer(value)) => Value::Integer(types.integer_format(ty)?.wrap(!value)),
            (Negate | Complement, Value::Complex(parts)) => {
                let [real, imaginary] = *parts;
                let element = types.real_type(ty);
                let real = if operator == Negate { self.apply_unary(id, Negate, real, element)? } else { real };
                Value::complex(real, self.apply_unary(id, Negate, imaginary, element)?)
            }
            (Negate | Complement, Value::Vector(lanes)) => {
                let lanes = lanes.into_iter().map(|lane| self.apply_unary(id, operator, lane, types.lane_type(ty)));
                Value::Vector(lanes.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    pub(super) fn binary(
        &mut self,
        id: ExprId,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    ) -> Option<Value> {
        let types = &self.unit.types;
        let left_type = self.unit.type_of(left);
        let right_type = self.unit.type_of(right);
        match (self.value(left)?, self.value(right)?) {
            (Value::Address(left), Value::Address(right)) => self.two_addresses(operator, left, right, left_type),
            (Value::Address(address), Value::Integer(count)) => self.step(operator, address, count, left_type),
            (Value::Integer(count), Value::Address(address)) if operator == Add => {
                self.step(Add, address, count, right_type)
            }
            (left, right) if types.is_wide_integer(left_type) => {
                self.wide_binary(operator, [(left, left_type), (right, right_type)])
            }
            (Value::Vector(left), Value::Vector(right)) => {
                let lanes = left.into_iter().zip(right).map(|(left, right)| {
                    match self.reals(id, operator, left, right, types.lane_type(left_type))? {
                        Value::Integer(truth) if operator.is_comparison() => Some(Value::Integer(-truth)),
                        lane => Some(lane),
                    }
                });
                lanes.collect::<Option<_>>().map(Value::Vector)
            }
            (left @ Value::Complex(_), right) | (left, right @ Value::Complex(_)) => {
                self.complexes(id, operator, left, right, types.real_type(left_type))
            }
            (left, right) => self.reals(id, operator, left, right, left_type),
        }
    }

    /// Adds to a pointer, or to an address that was cast to an integer.
    fn step(&self, operator: BinaryOperator, address: Address, count: i128, ty: Type) -> Option<Value> {
        let types = &self.unit.types;
        let count = match operator {
            Add => count,
            Subtract => count.wrapping_neg(),
            _ => return None,
        };
        Some(Value::Address(
            types
                .pointee(ty)
                .map_or(Some(address.plus(count as i64)), |pointee| self.index(address, count, pointee))?,
        ))
    }

    fn reals(&mut self, id: ExprId, operator: BinaryOperator, left: Value, right: Value, ty: Type) -> Option<Value> {
        match (left, right) {
            (Value::Integer(left), Value::Integer(right)) => {
                self.integers(id, operator, left, right, self.unit.types.integer_format(ty)?).map(Value::Integer)
            }
            (Value::Float(left), Value::Float(right)) if operator.is_comparison() => {
                Some(left.compare(right).map_or(operator == NotEqual, |order| satisfies(operator, order)).into())
            }
            (Value::Float(left), Value::Float(right)) => {
                let result = floats(operator, left, right)?;
                if self.leaves_rounding_to_run_time(id) && !is_exact(operator, left, right, result) {
                    return None;
                }
                if result.is_nan() {
                    self.undefined()?;
                } else if operator == Divide && right.is_zero() {
                    self.has_gone_beyond_c.set(true);
                }
                Some(Value::Float(result))
            }
            _ => None,
        }
    }

    fn integers(
        &mut self,
        id: ExprId,
        operator: BinaryOperator,
        left: i128,
        right: i128,
        format: IntegerFormat,
    ) -> Option<i128> {
        let (exact, overflowed) = match operator {
            Add => left.overflowing_add(right),
            Subtract => left.overflowing_sub(right),
            Multiply => left.overflowing_mul(right),
            Divide | Remainder if right == 0 => return None,
            Divide if format.is_signed => left.overflowing_div(right),
            Remainder if format.is_signed => (left.wrapping_rem(right), !format.holds(left.wrapping_div(right))),
            Divide => ((left as u128 / right as u128) as i128, false),
            Remainder => ((left as u128 % right as u128) as i128, false),
            BitAnd => (left & right, false),
            BitXor => (left ^ right, false),
            BitOr => (left | right, false),
            ShiftLeft | ShiftRight => return self.shift(operator == ShiftLeft, left, right, format),
            _ => return Some(satisfies(operator, format.compare(left, right)).into()),
        };
        let result = format.wrap(exact);
        if format.is_signed && (overflowed || result != exact) {
            self.overflow.get_or_insert((id, result));
            self.undefined()?;
        }
        Some(result)
    }

    /// Where C leaves a shift undefined, clang reverses a negative count and caps a large one.
    fn shift(&self, is_left: bool, value: i128, count: i128, format: IntegerFormat) -> Option<i128> {
        let amount = count.unsigned_abs().min(u128::from(format.width) - 1) as u32;
        let is_left = is_left != (count < 0);
        let loses_bits =
            is_left && format.is_signed && (value < 0 || value.leading_zeros() + format.width < 128 + amount);
        if count != i128::from(amount) || loses_bits {
            self.undefined()?;
        }
        Some(match (is_left, format.is_signed) {
            (true, _) => format.wrap(value << amount),
            (false, true) => value >> amount,
            (false, false) => (value as u128 >> amount) as i128,
        })
    }

    /// One operand may be real. It then has no imaginary part at all, rather than a zero one (C17 G.5).
    fn complexes(
        &mut self,
        id: ExprId,
        operator: BinaryOperator,
        left: Value,
        right: Value,
        element: Type,
    ) -> Option<Value> {
        let split = |value| match value {
            Value::Complex(parts) => {
                let [real, imaginary] = *parts;
                (real, Some(imaginary))
            }
            real => (real, None),
        };
        let (a, b) = split(left);
        let (c, d) = split(right);
        let zero = self.zero(element)?;
        if matches!(zero, Value::Float(_)) && self.leaves_rounding_to_run_time(id) {
            return None;
        }
        let mut apply = |operator, left: &Value, right: &Value| match (left, right) {
            (Value::Float(left), Value::Float(right)) if operator != Equal => {
                floats(operator, *left, *right).map(Value::Float)
            }
            _ => self.reals(id, operator, left.clone(), right.clone(), element),
        };
        let (real, imaginary) = match (operator, b, d) {
            (Equal | NotEqual, b, d) => {
                let parts =
                    [apply(Equal, &a, &c)?, apply(Equal, b.as_ref().unwrap_or(&zero), d.as_ref().unwrap_or(&zero))?];
                return Some((parts.iter().all(|part| *part == Value::Integer(1)) == (operator == Equal)).into());
            }
            (Add | Subtract, Some(b), Some(d)) => (apply(operator, &a, &c)?, apply(operator, &b, &d)?),
            (Add | Subtract, Some(b), None) | (Add, None, Some(b)) => (apply(operator, &a, &c)?, b),
            (Subtract, None, Some(Value::Float(d))) => (apply(operator, &a, &c)?, Value::Float(-d)),
            (Multiply | Divide, Some(b), None) => (apply(operator, &a, &c)?, apply(operator, &b, &c)?),
            (Multiply, None, Some(d)) => (apply(operator, &a, &c)?, apply(operator, &a, &d)?),
            (Multiply | Divide, b, Some(d)) => {
                let b = b.unwrap_or(zero);
                if let [Value::Float(a), Value::Float(b), Value::Float(c), Value::Float(d)] = [&a, &b, &c, &d] {
                    let parts = [*a, *b, *c, *d];
                    let [real, imaginary] =
                        if operator == Multiply { complex::multiply(parts) } else { complex::divide(parts) };
                    return Some(Value::complex(Value::Float(real), Value::Float(imaginary)));
                }
                let mut products = |combine, [p, q, r, s]: [&Value; 4]| {
                    let first = apply(Multiply, p, q)?;
                    let second = apply(Multiply, r, s)?;
                    apply(combine, &first, &second)
                };
                if operator == Multiply {
                    (products(Subtract, [&a, &c, &b, &d])?, products(Add, [&a, &d, &b, &c])?)
                } else {
                    let norm = products(Add, [&c, &c, &d, &d])?;
                    let real = products(Add, [&a, &c, &b, &d])?;
                    let imaginary = products(Subtract, [&b, &c, &a, &d])?;
                    (apply(Divide, &real, &norm)?, apply(Divide, &imaginary, &norm)?)
                }
            }
            _ => return None,
        };
        Some(Value::complex(real, imaginary))
    }
}

pub fn satisfies(comparison: BinaryOperator, order: Ordering) -> bool {
    match comparison {
        Less => order.is_lt(),
        Greater => order.is_gt(),
        LessEqual => order.is_le(),
        GreaterEqual => order.is_ge(),
        Equal => order.is_eq(),
        _ => order.is_ne(),
    }
}

/// `None` for an operator that is not one of `+ - * /`.
/// Whether `result` needed no rounding: undoing the operation leaves nothing over, and nothing too small to show.
fn is_exact(operator: BinaryOperator, left: Float, right: Float, result: Float) -> bool {
    let right = if operator == Subtract { -right } else { right };
    let is_clear_of_underflow = |number: Float| !number.scaled(-2 * number.format.bits().cast_signed()).is_zero();
    match operator {
        _ if result.is_nan() || result.is_infinite() => false,
        Add | Subtract => (result - left - right).is_zero() && (result - right - left).is_zero(),
        _ if left.is_zero() || right.is_zero() => true,
        Multiply => is_clear_of_underflow(result) && left.multiply_add(right, -result).is_zero(),
        _ => is_clear_of_underflow(left) && result.multiply_add(right, -left).is_zero(),
    }
}

fn floats(operator: BinaryOperator, left: Float, right: Float) -> Option<Float> {
    match operator {
        Add => Some(left + right),
        Subtract => Some(left - right),
        Multiply => Some(left * right),
        Divide => Some(left / right),
        _ => None,
    }
}
