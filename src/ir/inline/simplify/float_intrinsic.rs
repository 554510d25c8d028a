//! Folds and simplifies calls to the intrinsics of floating-point numbers.

use std::cmp::Ordering;

use super::Simplifier;
use crate::ir::Intrinsic::{self, *};
use crate::ir::{CastOperator, Constant, FloatFormat, Type, Value};
use crate::support::float::{Float, Round as Direction};
use crate::version::Difference;

impl Simplifier<'_> {
    /// `first` is the value of the first argument.
    pub(super) fn fold_float_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        first: Float,
        others: &[Value],
        ty: Type,
    ) -> Option<Constant> {
        let float = |index: usize| self.as_float(others[index]);
        let integer = || self.as_integer(others[0]).map(|it| it.signed as i32);
        let result = match intrinsic {
            IsFpClass => {
                let is_member = integer()? >> class_bit(first) & 1;
                return Some(self.ir.integer(ty, is_member.into()));
            }
            Copysign => first.with_sign(float(0)?.is_negative()),
            Minnum => pick(first, float(0)?, Ordering::Less),
            Maxnum => pick(first, float(0)?, Ordering::Greater),
            Fma | Fmuladd => first.multiply_add(float(0)?, float(1)?),
            Ldexp => first.scaled(integer()?),
            Canonicalize if !first.is_nan() => first,
            // LLVM leaves the rest for the formats that its host may lack.
            _ if !matches!(first.format, FloatFormat::Half | FloatFormat::Single | FloatFormat::Double) => return None,
            Fabs => first.with_sign(false),
            Log | Log2 | Log10
                if first.approximate() <= 0.0 && self.ir.clang.has(Difference::FoldedLogarithmOfZero) =>
            {
                from_host(if first.is_zero() { f64::NEG_INFINITY } else { f64::NAN }, first)
            }
            Pow => from_host(first.approximate().powf(float(0)?.approximate()), first),
            Powi => from_host(first.approximate().powf(integer()?.into()), first),
            _ => match rounding(intrinsic) {
                Some(direction) => first.rounded(direction),
                None => compute_on_host(intrinsic, first)?,
            },
        };
        Some(self.ir.float_from_bits(ty, result.bits))
    }

    pub(super) fn float_intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[Value], ty: Type) -> Option<Value> {
        let first = arguments[0];
        let inner = self.as_intrinsic_call(first).map(|(inner, _)| inner);
        match intrinsic {
            Canonicalize if inner == Some(intrinsic) => Some(first),
            Fabs => self.has_clear_sign(first).then_some(first),
            IsFpClass => self.poison_among(&[first], ty),
            Fma | Fmuladd => self.poison_or_nan_among(arguments),
            Copysign => (first == arguments[1]).then_some(first),
            Minnum | Maxnum if first.as_constant().is_some() => self.extremum(intrinsic, arguments[1], first),
            Minnum | Maxnum => self.extremum(intrinsic, first, arguments[1]),
            Powi if self.is(arguments[1], 0) => Some(self.ir.float(ty, 1.0).into()),
            Powi => self.is(arguments[1], 1).then_some(first),
            Ldexp => {
                let is_fixed = self.as_float(first).is_some_and(|it| it.is_zero() || it.is_infinite());
                self.poison_among(arguments, ty).or((is_fixed || self.is(arguments[1], 0)).then_some(first))
            }
            _ => {
                rounding(intrinsic)?;
                let was_integer = matches!(self.as_cast(first), Some((CastOperator::SIToFP | CastOperator::UIToFP, _)));
                (was_integer || inner.and_then(rounding).is_some()).then_some(first)
            }
        }
    }

    /// If either operand is a constant, it is `right`.
    fn extremum(&self, intrinsic: Intrinsic, left: Value, right: Value) -> Option<Value> {
        let constant = self.as_float(right);
        if left == right || self.is_undefined(right) || constant.is_some_and(Float::is_nan) {
            return Some(left);
        }
        if constant.is_some_and(|it| it.is_infinite() && it.is_negative() == (intrinsic == Minnum)) {
            return Some(right);
        }
        // The operand is already the extremum of the other.
        let absorbs = |outer, other| {
            self.as_intrinsic_call(outer)
                .is_some_and(|(inner, operands)| inner == intrinsic && operands.contains(&other))
        };
        if absorbs(left, right) { Some(left) } else { absorbs(right, left).then_some(right) }
    }
}

fn rounding(intrinsic: Intrinsic) -> Option<Direction> {
    match intrinsic {
        Ceil => Some(Direction::TowardPositive),
        Floor => Some(Direction::TowardNegative),
        Trunc => Some(Direction::TowardZero),
        Round => Some(Direction::NearestTiesToAway),
        Nearbyint | Rint | Roundeven => Some(Direction::NearestTiesToEven),
        _ => None,
    }
}

/// The one that is `wanted` in comparison with the other, where -0 is below +0. A NaN gives way to a number.
fn pick(first: Float, second: Float, wanted: Ordering) -> Float {
    let by_sign = first.is_negative().cmp(&second.is_negative());
    let second_wins = second.compare(first).is_some_and(|order| order.then(by_sign) == wanted);
    if first.is_nan() || second_wins { second } else { first }
}

/// The bit of `llvm.is.fpclass`'s mask that stands for this number.
fn class_bit(number: Float) -> u32 {
    if number.is_nan() {
        return (!number.is_signaling()).into();
    }
    let distance_from_zero = match () {
        _ if number.is_zero() => 0,
        _ if number.is_subnormal() => 1,
        _ if number.is_infinite() => 3,
        _ => 2,
    };
    if number.is_negative() { 5 - distance_from_zero } else { 6 + distance_from_zero }
}

/// Like LLVM, this asks the host's library, in `double`, and gives up where that would report an error.
fn compute_on_host(intrinsic: Intrinsic, operand: Float) -> Option<Float> {
    let x = operand.approximate();
    let result = match intrinsic {
        Sqrt => x.sqrt(),
        Sin => x.sin(),
        Cos => x.cos(),
        Exp => x.exp(),
        Exp2 => x.exp2(),
        Exp10 => 10f64.powf(x),
        Log => x.ln(),
        Log2 => x.log2(),
        Log10 => x.log10(),
        _ => return None,
    };
    let is_exact_zero = result == 0.0 && !matches!(intrinsic, Exp | Exp2 | Exp10);
    (x.is_finite() && (result.is_normal() || is_exact_zero)).then(|| from_host(result, operand))
}

fn from_host(number: f64, model: Float) -> Float {
    Float { format: FloatFormat::Double, bits: number.to_bits().into() }.convert(model.format)
}
