//! The floating-point formats, and exact arithmetic on the bits of their constants.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Status};

use super::{BinaryOperator, keywords};

keywords! {
    pub enum FloatFormat {
        Half = "half",
        BFloat = "bfloat",
        Single = "float",
        Double = "double",
        X87Extended = "x86_fp80",
        Quad = "fp128",
    }
}

/// Evaluates `$body` with `$float` naming the Rust type of `$format`.
macro_rules! with_format {
    ($format:expr, $float:ident => $body:expr) => {
        match $format {
            FloatFormat::Half => {
                type $float = Half;
                $body
            }
            FloatFormat::BFloat => {
                type $float = BFloat;
                $body
            }
            FloatFormat::Single => {
                type $float = Single;
                $body
            }
            FloatFormat::Double => {
                type $float = Double;
                $body
            }
            FloatFormat::X87Extended => {
                type $float = X87DoubleExtended;
                $body
            }
            FloatFormat::Quad => {
                type $float = Quad;
                $body
            }
        }
    };
}

impl FloatFormat {
    pub fn bits(self) -> u32 {
        with_format!(self, F => F::BITS as u32)
    }

    pub(super) fn apply(self, operator: BinaryOperator, left: u128, right: u128) -> u128 {
        with_format!(self, F => {
            let (left, right) = (F::from_bits(left), F::from_bits(right));
            let result = match operator {
                BinaryOperator::FAdd => left + right,
                BinaryOperator::FSub => left - right,
                BinaryOperator::FMul => left * right,
                BinaryOperator::FDiv => left / right,
                _ => left % right,
            };
            result.value.to_bits()
        })
    }

    pub(super) fn negate(self, bits: u128) -> u128 {
        bits ^ (1 << (self.bits() - 1))
    }

    pub(super) fn compare(self, left: u128, right: u128) -> Option<Ordering> {
        with_format!(self, F => F::from_bits(left).partial_cmp(&F::from_bits(right)))
    }

    /// Every format fits in the widest, so going through it rounds only once.
    pub(super) fn convert(self, bits: u128, target: FloatFormat) -> u128 {
        let wide: Quad = with_format!(self, F => F::from_bits(bits).convert(&mut false).value);
        with_format!(target, F => FloatConvert::<F>::convert(wide, &mut false).value.to_bits())
    }

    pub(super) fn encode_signed(self, integer: i128) -> u128 {
        with_format!(self, F => F::from_i128(integer).value.to_bits())
    }

    pub(super) fn encode_unsigned(self, integer: u128) -> u128 {
        with_format!(self, F => F::from_u128(integer).value.to_bits())
    }

    /// Rounds towards zero. There is no result if it does not fit in `width` bits.
    pub(super) fn truncate(self, bits: u128, width: u32, is_signed: bool) -> Option<u128> {
        let result = with_format!(self, F => {
            let float = F::from_bits(bits);
            let width = width as usize;
            if is_signed { float.to_i128(width).map(|value| value as u128) } else { float.to_u128(width) }
        });
        (result.status != Status::INVALID_OP).then_some(result.value)
    }
}
