//! Floating-point operations in code that may change the rounding mode or test the exception flags.
//!
//! LLVM takes `fdiv` for a pure function of its operands, and would move it past a call to `fesetround`. So in such a
//! function each operation is a call to an intrinsic that says what may be assumed, and nothing is folded:
//!
//! ```text
//! call double @llvm.experimental.constrained.fdiv.f64(double %a, double %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
//! ```

use smallvec::SmallVec;

use super::Builder;
use crate::ir::{
    Attribute, AttributeListId, BinaryOperator, CastOperator, FloatPredicate, Intrinsic, Operation, Type, Value,
};

/// What an operation may assume about the floating-point environment. The default is what plain instructions assume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FloatEnvironment {
    /// The program may have changed the rounding mode.
    pub has_dynamic_rounding: bool,
    pub exceptions: FloatExceptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub enum FloatExceptions {
    #[default]
    Ignored,
    /// None may be raised that the source does not raise.
    MayTrap,
    /// Exactly those of the source are raised.
    Strict,
}

impl FloatEnvironment {
    pub fn is_default(self) -> bool {
        self == FloatEnvironment::default()
    }
}

/// Whether a constrained intrinsic takes the rounding mode.
const ROUNDS: bool = true;
const EXACT: bool = false;

impl Builder {
    /// Makes the constrained form of `operation`, if there is an environment and the operation depends on it.
    #[inline]
    pub(in crate::ir) fn constrain(&mut self, operation: Operation, ty: Type, name: &str) -> Option<Value> {
        if self.float_environment.is_none() { None } else { self.constrain_operation(operation, ty, name) }
    }

    /// Like [`Self::float_compare`], but a quiet NaN raises the invalid exception too, as it does for C's `<`.
    pub fn signaling_float_compare(
        &mut self,
        predicate: FloatPredicate,
        left: Value,
        right: Value,
        name: &str,
    ) -> Value {
        let constrained = self.constrain_comparison(Intrinsic::ConstrainedFcmps, predicate, [left, right], name);
        constrained.unwrap_or_else(|| self.float_compare(predicate, left, right, name))
    }

    #[cold]
    pub(super) fn constrain_intrinsic(
        &mut self,
        plain: Intrinsic,
        ty: Type,
        operands: &[Value],
        name: &str,
    ) -> Option<Value> {
        self.call_constrained(constrained_function(plain)?, ty, operands, name)
    }

    /// Every call in such a function says that it may use the environment.
    #[inline]
    pub fn with_strictness(&mut self, attributes: AttributeListId) -> AttributeListId {
        if self.float_environment.is_none() {
            return attributes;
        }
        self.attributes.change_function(attributes, |set| set.add(Attribute::StrictFp))
    }

    #[cold]
    fn constrain_operation(&mut self, operation: Operation, ty: Type, name: &str) -> Option<Value> {
        match operation {
            Operation::Binary { operator, left, right, .. } => {
                self.call_constrained((constrained_binary(operator)?, ROUNDS), ty, &[left, right], name)
            }
            Operation::Cast { operator, operand } => {
                self.call_constrained(constrained_cast(operator)?, ty, &[operand], name)
            }
            Operation::FloatCompare { predicate, left, right } => {
                self.constrain_comparison(Intrinsic::ConstrainedFcmp, predicate, [left, right], name)
            }
            Operation::Call { call, .. } => {
                let operands = self.body[call.arguments].to_vec();
                self.constrain_intrinsic(self.called_intrinsic(&call)?, ty, &operands, name)
            }
            _ => None,
        }
    }

    fn constrain_comparison(
        &mut self,
        intrinsic: Intrinsic,
        predicate: FloatPredicate,
        [left, right]: [Value; 2],
        name: &str,
    ) -> Option<Value> {
        self.float_environment?;
        let operands = [left, right, self.text_operand(predicate.keyword())];
        let ty = self.module.types.with_shape_of(self.type_of(left), Type::I1);
        self.call_constrained((intrinsic, EXACT), ty, &operands, name)
    }

    fn call_constrained(
        &mut self,
        (intrinsic, rounds): (Intrinsic, bool),
        ty: Type,
        operands: &[Value],
        name: &str,
    ) -> Option<Value> {
        let environment = self.float_environment?;
        let mut arguments = SmallVec::<[Value; 5]>::from_slice(operands);
        if rounds {
            arguments.push(self.text_operand(if environment.has_dynamic_rounding {
                "round.dynamic"
            } else {
                "round.tonearest"
            }));
        }
        arguments.push(self.text_operand(match environment.exceptions {
            FloatExceptions::Ignored => "fpexcept.ignore",
            FloatExceptions::MayTrap => "fpexcept.maytrap",
            FloatExceptions::Strict => "fpexcept.strict",
        }));
        Some(self.call_intrinsic(intrinsic, ty, &arguments, name))
    }

    fn text_operand(&mut self, text: &str) -> Value {
        let text = self.metadata.string(text);
        self.metadata_operand(text).into()
    }
}

fn constrained_binary(operator: BinaryOperator) -> Option<Intrinsic> {
    Some(match operator {
        BinaryOperator::FAdd => Intrinsic::ConstrainedFadd,
        BinaryOperator::FSub => Intrinsic::ConstrainedFsub,
        BinaryOperator::FMul => Intrinsic::ConstrainedFmul,
        BinaryOperator::FDiv => Intrinsic::ConstrainedFdiv,
        BinaryOperator::FRem => Intrinsic::ConstrainedFrem,
        _ => return None,
    })
}

fn constrained_cast(operator: CastOperator) -> Option<(Intrinsic, bool)> {
    Some(match operator {
        CastOperator::FPTrunc => (Intrinsic::ConstrainedFptrunc, ROUNDS),
        CastOperator::SIToFP => (Intrinsic::ConstrainedSitofp, ROUNDS),
        CastOperator::UIToFP => (Intrinsic::ConstrainedUitofp, ROUNDS),
        CastOperator::FPExt => (Intrinsic::ConstrainedFpext, EXACT),
        CastOperator::FPToSI => (Intrinsic::ConstrainedFptosi, EXACT),
        CastOperator::FPToUI => (Intrinsic::ConstrainedFptoui, EXACT),
        _ => return None,
    })
}

fn constrained_function(plain: Intrinsic) -> Option<(Intrinsic, bool)> {
    use Intrinsic::*;
    Some(match plain {
        Acos => (ConstrainedAcos, ROUNDS),
        Asin => (ConstrainedAsin, ROUNDS),
        Atan => (ConstrainedAtan, ROUNDS),
        Cos => (ConstrainedCos, ROUNDS),
        Cosh => (ConstrainedCosh, ROUNDS),
        Exp => (ConstrainedExp, ROUNDS),
        Exp2 => (ConstrainedExp2, ROUNDS),
        Fma => (ConstrainedFma, ROUNDS),
        Fmuladd => (ConstrainedFmuladd, ROUNDS),
        Ldexp => (ConstrainedLdexp, ROUNDS),
        Llrint => (ConstrainedLlrint, ROUNDS),
        Log => (ConstrainedLog, ROUNDS),
        Log10 => (ConstrainedLog10, ROUNDS),
        Log2 => (ConstrainedLog2, ROUNDS),
        Lrint => (ConstrainedLrint, ROUNDS),
        Nearbyint => (ConstrainedNearbyint, ROUNDS),
        Pow => (ConstrainedPow, ROUNDS),
        Powi => (ConstrainedPowi, ROUNDS),
        Rint => (ConstrainedRint, ROUNDS),
        Sin => (ConstrainedSin, ROUNDS),
        Sinh => (ConstrainedSinh, ROUNDS),
        Sqrt => (ConstrainedSqrt, ROUNDS),
        Tan => (ConstrainedTan, ROUNDS),
        Atan2 => (ConstrainedAtan2, ROUNDS),
        Tanh => (ConstrainedTanh, ROUNDS),
        Ceil => (ConstrainedCeil, EXACT),
        Floor => (ConstrainedFloor, EXACT),
        Llround => (ConstrainedLlround, EXACT),
        Lround => (ConstrainedLround, EXACT),
        Maxnum => (ConstrainedMaxnum, EXACT),
        Minnum => (ConstrainedMinnum, EXACT),
        Round => (ConstrainedRound, EXACT),
        Roundeven => (ConstrainedRoundeven, EXACT),
        Trunc => (ConstrainedTrunc, EXACT),
        _ => return None,
    })
}
