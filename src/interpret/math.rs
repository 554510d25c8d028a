//! The functions of `<math.h>` that take and give only floating numbers. LLVM's intrinsics have the same names.
//!
//! Those that need no rounding are exact in every format. The others are computed by `libm` in `double`, so a
//! `long double` result has only that precision.

use std::cmp::Ordering;

use rustc_apfloat::Round;

use crate::support::float::{Float, FloatFormat};

#[derive(Clone, Copy)]
pub enum Function {
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    /// It takes this many operands.
    Exact(usize, fn([Float; 3]) -> Float),
}

/// The function that has this name for `double`.
pub fn function(name: &str) -> Option<Function> {
    use Function::{Binary, Exact, Unary};
    Some(match name {
        "acos" => Unary(libm::acos),
        "acosh" => Unary(libm::acosh),
        "asin" => Unary(libm::asin),
        "asinh" => Unary(libm::asinh),
        "atan" => Unary(libm::atan),
        "atanh" => Unary(libm::atanh),
        "cbrt" => Unary(libm::cbrt),
        "cos" => Unary(libm::cos),
        "cosh" => Unary(libm::cosh),
        "erf" => Unary(libm::erf),
        "erfc" => Unary(libm::erfc),
        "exp" => Unary(libm::exp),
        "exp10" => Unary(libm::exp10),
        "exp2" => Unary(libm::exp2),
        "expm1" => Unary(libm::expm1),
        "lgamma" => Unary(libm::lgamma),
        "log" => Unary(libm::log),
        "log10" => Unary(libm::log10),
        "log1p" => Unary(libm::log1p),
        "log2" => Unary(libm::log2),
        "logb" => {
            Unary(|x| if x.is_normal() || x.is_subnormal() { libm::ilogb(x).into() } else { libm::log2(x.abs()) })
        }
        "sin" => Unary(libm::sin),
        "sinh" => Unary(libm::sinh),
        "sqrt" => Unary(libm::sqrt),
        "tan" => Unary(libm::tan),
        "tanh" => Unary(libm::tanh),
        "tgamma" => Unary(libm::tgamma),
        "atan2" => Binary(libm::atan2),
        "fdim" => Binary(libm::fdim),
        "hypot" => Binary(libm::hypot),
        "pow" => Binary(libm::pow),
        "remainder" => Binary(libm::remainder),
        "ceil" => Exact(1, |[x, ..]| round(x, Round::TowardPositive, libm::ceil)),
        "floor" => Exact(1, |[x, ..]| round(x, Round::TowardNegative, libm::floor)),
        "trunc" => Exact(1, |[x, ..]| truncate(x)),
        "round" => Exact(1, |[x, ..]| round(x, Round::NearestTiesToAway, libm::round)),
        "rint" | "nearbyint" | "roundeven" => Exact(1, |[x, ..]| round(x, Round::NearestTiesToEven, libm::rint)),
        "fabs" => Exact(1, |[x, ..]| x.with_sign(false)),
        "copysign" => Exact(2, |[x, y, _]| x.with_sign(y.is_negative())),
        "fmax" => Exact(2, |[x, y, _]| extreme([x, y], true)),
        "fmin" => Exact(2, |[x, y, _]| extreme([x, y], false)),
        "fmod" => Exact(2, |[x, y, _]| if is_native(x) { in_double([x, y], |[x, y]| libm::fmod(x, y)) } else { x % y }),
        "nextafter" | "nexttoward" => Exact(2, |[x, y, _]| x.next_toward(y)),
        "fma" => Exact(3, |[x, y, z]| x.multiply_add(y, z)),
        _ => return None,
    })
}

impl Function {
    pub fn operand_count(self) -> usize {
        match self {
            Function::Unary(_) => 1,
            Function::Binary(_) => 2,
            Function::Exact(count, _) => count,
        }
    }

    /// The operands have one format. Those that it does not take are ignored.
    pub fn apply(self, [first, second, third]: [Float; 3]) -> Float {
        match self {
            Function::Unary(function) => in_double([first], |[x]| function(x)),
            Function::Binary(function) => in_double([first, second], |[x, y]| function(x, y)),
            Function::Exact(_, function) => function([first, second, third]),
        }
    }
}

pub fn to_double(value: Float) -> f64 {
    match value.format {
        FloatFormat::Double => f64::from_bits(value.bits as u64),
        FloatFormat::Single => f32::from_bits(value.bits as u32).into(),
        _ => value.approximate(),
    }
}

pub fn from_double(format: FloatFormat, value: f64) -> Float {
    match format {
        FloatFormat::Double => Float { format, bits: value.to_bits().into() },
        FloatFormat::Single => Float { format, bits: (value as f32).to_bits().into() },
        _ => from_double(FloatFormat::Double, value).convert(format),
    }
}

/// The larger or the smaller. A NaN counts as missing.
pub fn extreme([first, second]: [Float; 2], is_maximum: bool) -> Float {
    let worse = if is_maximum { Ordering::Less } else { Ordering::Greater };
    if first.is_nan() || first.compare(second) == Some(worse) { second } else { first }
}

pub fn truncate(value: Float) -> Float {
    round(value, Round::TowardZero, libm::trunc)
}

/// `frexp`.
pub fn split(value: Float) -> (Float, i32) {
    if value.is_zero() || value.is_nan() || value.is_infinite() {
        return (value, 0);
    }
    let exponent = value.exponent() + 1;
    (value.scaled(-exponent), exponent)
}

/// `llround`, or `llrint` if ties do not go away from zero.
pub fn to_integer(value: Float, ties_away: bool) -> i64 {
    let direction = if ties_away { Round::NearestTiesToAway } else { Round::NearestTiesToEven };
    match value.rounded(direction).to_integer(64, true) {
        (integer, true) => integer as i64,
        (_, false) => i64::MIN,
    }
}

/// Whether a `double` holds it exactly.
fn is_native(value: Float) -> bool {
    value.format.bits() <= 64
}

fn in_double<const N: usize>(operands: [Float; N], compute: impl FnOnce([f64; N]) -> f64) -> Float {
    from_double(operands[0].format, compute(operands.map(to_double)))
}

fn round(value: Float, direction: Round, in_native: fn(f64) -> f64) -> Float {
    if is_native(value) { in_double([value], |[x]| in_native(x)) } else { value.rounded(direction) }
}
