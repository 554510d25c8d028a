//! Exact floating-point arithmetic in each of the targets' formats, whatever the host has.
//!
//! C's constant evaluator and the IR's constant folder both compute with it.

use std::cmp::Ordering;
use std::ops;

pub use rustc_apfloat::Round;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Category, Float as _, FloatConvert, Status, StatusAnd};

/// How a floating-point number is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FloatFormat {
    /// `bfloat16`: the upper 16 of IEEE 754's 32 bits.
    Brain,
    /// IEEE 754's 16 bits.
    Half,
    /// IEEE 754's 32 bits.
    Single,
    /// IEEE 754's 64 bits.
    Double,
    /// The x87's 80 bits, stored in 16 bytes.
    X87Extended,
    /// IEEE 754's 128 bits.
    Quad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Float {
    pub format: FloatFormat,
    pub bits: u128,
}

/// Runs `$body` with `$F` naming the software float type of `$format`.
macro_rules! in_format {
    ($format:expr, $F:ident => $body:expr) => {
        match $format {
            FloatFormat::Brain => in_format!(@ $F = BFloat, $body),
            FloatFormat::Half => in_format!(@ $F = Half, $body),
            FloatFormat::Single => in_format!(@ $F = Single, $body),
            FloatFormat::Double => in_format!(@ $F = Double, $body),
            FloatFormat::X87Extended => in_format!(@ $F = X87DoubleExtended, $body),
            FloatFormat::Quad => in_format!(@ $F = Quad, $body),
        }
    };
    (@ $F:ident = $concrete:ty, $body:expr) => {{
        type $F = $concrete;
        $body
    }};
}

impl FloatFormat {
    /// From the narrowest to the widest.
    pub const ALL: [FloatFormat; 6] = [
        FloatFormat::Brain,
        FloatFormat::Half,
        FloatFormat::Single,
        FloatFormat::Double,
        FloatFormat::X87Extended,
        FloatFormat::Quad,
    ];

    /// The width, without padding.
    pub fn bits(self) -> u32 {
        in_format!(self, F => F::BITS as u32)
    }

    /// The size in bytes, which is also the alignment.
    pub fn size(self) -> u32 {
        (self.bits() / 8).next_power_of_two()
    }
}

impl Float {
    /// Reads decimal or hexadecimal digits. The flag says that the value overflowed or vanished.
    pub fn parse(format: FloatFormat, digits: &str) -> Option<(Float, bool)> {
        // Rust reads the usual decimal constants just as exactly, and ten times as fast.
        let usual = match format {
            FloatFormat::Single => digits.parse().ok().filter(|&it| f32::is_normal(it)).map(|it| it.to_bits().into()),
            FloatFormat::Double => digits.parse().ok().filter(|&it| f64::is_normal(it)).map(|it| it.to_bits().into()),
            _ => None,
        };
        if let Some(bits) = usual {
            return Some((Float { format, bits }, false));
        }
        in_format!(format, F => {
            let StatusAnd { status, value } = F::from_str_r(digits, Round::NearestTiesToEven).ok()?;
            let is_out_of_range = status.contains(Status::OVERFLOW) || status.contains(Status::UNDERFLOW) && value.is_zero();
            Some((Float { format, bits: value.to_bits() }, is_out_of_range))
        })
    }

    pub fn infinity(format: FloatFormat) -> Float {
        Float { format, bits: in_format!(format, F => F::INFINITY.to_bits()) }
    }

    pub fn smallest_normal(format: FloatFormat) -> Float {
        Float { format, bits: in_format!(format, F => F::smallest_normalized().to_bits()) }
    }

    pub fn nan(format: FloatFormat, is_signaling: bool, payload: u128) -> Float {
        let bits = in_format!(format, F => if is_signaling { F::snan(Some(payload)) } else { F::qnan(Some(payload)) }.to_bits());
        Float { format, bits }
    }

    pub fn from_integer(format: FloatFormat, value: i128, is_signed: bool) -> Float {
        let bits = in_format!(format, F => if is_signed { F::from_i128(value) } else { F::from_u128(value as u128) }.value.to_bits());
        Float { format, bits }
    }

    /// Truncates toward zero. A value out of range saturates, and the flag is then false.
    pub fn to_integer(self, width: u32, is_signed: bool) -> (i128, bool) {
        let width = width as usize;
        let StatusAnd { status, value } = in_format!(self.format, F => {
            let float = F::from_bits(self.bits);
            if is_signed { float.to_i128(width) } else { float.to_u128(width).map(|value| value as i128) }
        });
        (value, !status.contains(Status::INVALID_OP))
    }

    pub fn convert(self, format: FloatFormat) -> Float {
        let bits = in_format!(self.format, From => in_format!(format, To => {
            let converted: To = From::from_bits(self.bits).convert(&mut false).value;
            converted.to_bits()
        }));
        Float { format, bits }
    }

    /// The nearest `f64`.
    pub fn approximate(self) -> f64 {
        f64::from_bits(self.convert(FloatFormat::Double).bits as u64)
    }

    /// `None` when either is a NaN.
    pub fn compare(self, other: Float) -> Option<Ordering> {
        in_format!(self.format, F => F::from_bits(self.bits).partial_cmp(&F::from_bits(other.bits)))
    }

    pub fn with_sign(self, is_negative: bool) -> Float {
        if self.is_negative() == is_negative { self } else { -self }
    }

    /// Multiplies by two to the power `exponent`.
    pub fn scaled(self, exponent: i32) -> Float {
        Float { bits: in_format!(self.format, F => F::from_bits(self.bits).scalbn(exponent).to_bits()), ..self }
    }

    /// The integer next to it in the given direction.
    pub fn rounded(self, direction: Round) -> Float {
        let bits = in_format!(self.format, F => F::from_bits(self.bits).round_to_integral(direction).value.to_bits());
        Float { bits, ..self }
    }

    /// `self * factor + term`, rounded once.
    pub fn multiply_add(self, factor: Float, term: Float) -> Float {
        let bits = in_format!(self.format, F => {
            F::from_bits(self.bits).mul_add(F::from_bits(factor.bits), F::from_bits(term.bits)).value.to_bits()
        });
        Float { bits, ..self }
    }

    /// The next value of this format in the direction of `goal`.
    pub fn next_toward(self, goal: Float) -> Float {
        let bits = in_format!(self.format, F => match self.compare(goal) {
            Some(Ordering::Less) => F::from_bits(self.bits).next_up().value.to_bits(),
            Some(Ordering::Greater) => F::from_bits(self.bits).next_down().value.to_bits(),
            Some(Ordering::Equal) => goal.bits,
            None => (self + goal).bits,
        });
        Float { bits, ..self }
    }

    /// The binary exponent of a finite value that is not zero.
    pub fn exponent(self) -> i32 {
        in_format!(self.format, F => F::from_bits(self.bits).ilogb())
    }

    pub fn is_negative(self) -> bool {
        in_format!(self.format, F => F::from_bits(self.bits).is_negative())
    }

    pub fn is_subnormal(self) -> bool {
        in_format!(self.format, F => F::from_bits(self.bits).is_denormal())
    }

    pub fn is_signaling(self) -> bool {
        in_format!(self.format, F => F::from_bits(self.bits).is_signaling())
    }

    pub fn is_zero(self) -> bool {
        self.category() == Category::Zero
    }

    pub fn is_nan(self) -> bool {
        self.category() == Category::NaN
    }

    pub fn is_infinite(self) -> bool {
        self.category() == Category::Infinity
    }

    fn category(self) -> Category {
        in_format!(self.format, F => F::from_bits(self.bits).category())
    }
}

impl ops::Neg for Float {
    type Output = Float;

    fn neg(self) -> Float {
        Float { bits: self.bits ^ 1 << (self.format.bits() - 1), ..self }
    }
}

/// Both operands have the same format, and the result is rounded to nearest.
macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl ops::$operator for Float {
            type Output = Float;

            fn $method(self, other: Float) -> Float {
                let bits = in_format!(self.format, F => F::from_bits(self.bits).$method(F::from_bits(other.bits)).value.to_bits());
                Float { bits, ..self }
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div, Rem rem);
