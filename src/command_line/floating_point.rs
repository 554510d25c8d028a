//! The floating-point flags. Each changes a few switches, in the order of the command line, and what the code may assume
//! follows from all the switches together.

use super::flag::Result;
use super::values::choose;
use crate::ir::{FastMath, FloatExceptions};
use crate::options::Contraction;
use crate::pipeline::Options;

/// What `-funsafe-math-optimizations` allows.
const UNSAFE: FastMath = FastMath::REASSOCIATE
    .union(FastMath::RECIPROCAL)
    .union(FastMath::NO_SIGNED_ZEROS)
    .union(FastMath::APPROXIMATE_FUNCTIONS);
pub const FINITE: FastMath = FastMath::NO_NANS.union(FastMath::NO_INFINITIES);

#[derive(Default)]
pub struct FloatFlags {
    pub allowed: FastMath,
    /// `None` leaves it to the target.
    pub sets_errno: Option<bool>,
    pub has_limited_complex_range: bool,
    pub rounding_math: bool,
    pub exceptions: Option<FloatExceptions>,
    /// What holds now, and what `-ffp-contract=` last asked for.
    contraction: Option<Contraction>,
    named_contraction: Option<Contraction>,
}

impl FloatFlags {
    pub fn contraction(&mut self, name: &str) -> Result {
        use Contraction::*;
        self.contraction =
            Some(choose(name, &[("off", Off), ("on", On), ("fast", Fast), ("fast-honor-pragmas", Fast)])?);
        self.named_contraction = self.contraction;
        Ok(())
    }

    pub fn exception_behavior(&mut self, name: &str) -> Result {
        use FloatExceptions::*;
        self.exceptions = Some(choose(name, &[("ignore", Ignored), ("maytrap", MayTrap), ("strict", Strict)])?);
        Ok(())
    }

    pub fn unsafe_math(&mut self, is_on: bool) {
        self.exceptions.take_if(|_| is_on);
        self.allowed.set(UNSAFE, is_on);
        self.contraction = if is_on { Some(Contraction::Fast) } else { self.named_contraction };
    }

    pub fn fast_math(&mut self, is_on: bool) {
        self.unsafe_math(is_on);
        self.allowed.set(FINITE, is_on);
        self.sets_errno = is_on.then_some(false);
        self.has_limited_complex_range |= is_on;
        self.rounding_math &= !is_on;
    }

    pub fn model(&mut self, name: &str) -> Result {
        self.fast_math(choose(name, &[("precise", false), ("strict", false), ("fast", true)])?);
        if name == "precise" {
            self.contraction = Some(Contraction::On);
        } else if name == "strict" {
            self.contraction = Some(Contraction::Off);
            self.rounding_math = true;
            self.exceptions = Some(FloatExceptions::Strict);
        }
        Ok(())
    }

    pub fn settle(&self, options: &mut Options) {
        let code = &mut options.code;
        code.math_errno = self.sets_errno.unwrap_or(code.math_errno);
        options.target.defaults.math_errno = code.math_errno;
        code.contraction = self.contraction.unwrap_or(Contraction::On);
        code.fast_math = self.allowed;
        code.fast_math.set(FastMath::CONTRACT, code.contraction == Contraction::Fast);
        options.dialect.rounding_math = self.rounding_math;
        options.dialect.float_exceptions = self.exceptions;
        // Reassociation can change the sign of a zero, and which exceptions are raised.
        if !self.allowed.contains(FastMath::NO_SIGNED_ZEROS) || self.exceptions == Some(FloatExceptions::Strict) {
            code.fast_math.remove(FastMath::REASSOCIATE);
        }
        code.is_fast_math = code.fast_math.contains(UNSAFE | FINITE) && !code.math_errno && !self.rounding_math;
        code.limited_complex_range = self.has_limited_complex_range;
    }
}
