//! The reasons for arithmetic and comparisons.

use super::Why;
use crate::ir::Operation;
use crate::lower::reason::Reason::*;

impl Why<'_> {
    pub(super) fn computing(&self) -> Option<String> {
        let reason = match (self.reason, self.instruction.operation) {
            (SignedArithmetic, _) => "signed overflow is undefined, so `nsw`".to_owned(),
            (WrappingArithmetic, _) => "the result may wrap around, so no `nsw`".to_owned(),
            (SignedOperands, _) => format!("signed operands, so {}", self.keyword()),
            (UnsignedOperands, _) => format!("unsigned operands, so {}", self.keyword()),
            (FloatArithmetic, _) => format!("floating-point operands, so {}", self.keyword()),
            (Contraction, _) => "the product and the sum may be fused".to_owned(),
            (Bitwise, _) => "works on bits, whatever their sign".to_owned(),
            (Direct, Operation::IntegerCompare { .. }) => "equality does not depend on sign".to_owned(),
            (ComplexArithmetic, _) => "computed on the real and imaginary parts".to_owned(),
            (ComplexInfinity, _) => "a NaN here may really be an infinity".to_owned(),
            (AtomicRetry, _) => "retried until no other thread interferes".to_owned(),
            _ => return None,
        };
        Some(format!("{}: {reason}", self.it()))
    }
}
