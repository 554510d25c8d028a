//! The reasons for arithmetic and comparisons.

use super::Why;
use crate::ir::{BinaryOperator, Operation, Type};
use crate::lower::reason::Reason::*;
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::{ExprId, ExprKind};

impl Why<'_> {
    pub(super) fn computing(&self) -> Option<String> {
        let reason = match (self.reason, self.instruction.operation) {
            (SignedArithmetic, _) => "signed overflow is undefined, so `nsw`".to_owned(),
            (WrappingArithmetic, _) => "the result may wrap around, so no `nsw`".to_owned(),
            (SignedOperands, _) => format!("signed operands, so {}", self.keyword()),
            (UnsignedOperands, _) => format!("{}, so {}", self.why_unsigned(), self.keyword()),
            (FloatArithmetic, _) => format!("floating-point operands, so {}", self.keyword()),
            (Contraction, _) => "the product and the sum may be fused".to_owned(),
            (Bitwise, _) => "works on bits, whatever their sign".to_owned(),
            (Direct, Operation::IntegerCompare { .. }) => "equality does not depend on sign".to_owned(),
            (Direct, Operation::Binary { operator: BinaryOperator::Xor, .. }) if self.instruction.ty == Type::I1 => {
                "`!` flips the truth value".to_owned()
            }
            (ComplexArithmetic, _) => "computed on the real and imaginary parts".to_owned(),
            (ComplexInfinity, _) => "a NaN here may really be an infinity".to_owned(),
            (AtomicRetry, _) => "retried until no other thread interferes".to_owned(),
            _ => return None,
        };
        Some(format!("{}: {reason}", self.it()))
    }

    /// A conversion between signed and unsigned takes no instruction, so this is the only place to mention it.
    fn why_unsigned(&self) -> String {
        let unit = self.program.unit;
        let (ty, operands) = match self.expression() {
            Some(ExprKind::Binary { operator, left, .. }) if operator.is_shift() => (unit[left].ty, [left; 2]),
            Some(ExprKind::Binary { left, right, .. }) => (unit[left].ty, [left, right]),
            Some(ExprKind::CompoundAssign { target, computation, .. }) => (computation, [target; 2]),
            _ => return "unsigned operands".to_owned(),
        };
        let is_signed_variable = |&operand: &ExprId| {
            let written = unit.without_implicit_casts(operand);
            let is_natural = evaluate_integer(unit, written, Leniency::Wrapping).is_some_and(|value| value >= 0);
            unit.types.is_signed(unit[written].ty) && !is_natural
        };
        match operands.into_iter().find(is_signed_variable) {
            _ if unit.types.is_pointer(ty) => "addresses have no sign".to_owned(),
            Some(signed) => format!("the signed {} is converted to {}", self.quote(signed), self.type_name(ty)),
            None => "unsigned operands".to_owned(),
        }
    }
}
