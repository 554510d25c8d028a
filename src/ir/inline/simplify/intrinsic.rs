//! Folds and simplifies calls to intrinsics.

use super::{Integer, Simplifier};
use crate::ir::Intrinsic::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{Call, CastOperator, Constant, Type, Value};

impl Simplifier<'_> {
    pub(super) fn fold_intrinsic_call(&mut self, call: &Call, ty: Type) -> Option<Constant> {
        let intrinsic = self.ir.called_intrinsic(call)?;
        let arguments = self.ir.body[call.arguments].to_vec();
        let first = *arguments.first()?;
        if self.is_undefined(first) {
            return match intrinsic {
                Bswap | Bitreverse => first.as_constant(),
                Ctlz | Cttz | Abs if self.is(arguments[1], 1) => Some(self.ir.poison(ty)),
                Ctlz | Cttz | Abs | Ctpop => Some(self.ir.zero(ty)),
                _ => None,
            };
        }
        if let Some(number) = self.as_float(first) {
            let result = match intrinsic {
                Fabs => number.with_sign(false),
                Copysign => number.with_sign(self.as_float(arguments[1])?.is_negative()),
                _ => return None,
            };
            return Some(self.ir.float_from_bits(ty, result.bits));
        }
        let integers: Vec<Integer> = arguments.iter().map(|&it| self.as_integer(it)).collect::<Option<_>>()?;
        let width = self.width(first);
        if let Some((value, overflows)) = checked_arithmetic(intrinsic, &integers, width) {
            let fields = [self.integer_like(first, value).as_constant()?, self.ir.boolean(overflows)];
            return Some(self.ir.aggregate(ty, &fields));
        }
        let Integer { unsigned, signed } = integers[0];
        let unused = 128 - width;
        let result = match intrinsic {
            Ctlz | Cttz if unsigned == 0 && integers[1].unsigned != 0 => return Some(self.ir.poison(ty)),
            Abs if unsigned == 1 << (width - 1) && integers[1].unsigned != 0 => return Some(self.ir.poison(ty)),
            Ctlz => (unsigned.leading_zeros() - unused).into(),
            Cttz => unsigned.trailing_zeros().min(width).into(),
            Ctpop => unsigned.count_ones().into(),
            Abs => signed.unsigned_abs(),
            Bswap => unsigned.swap_bytes() >> unused,
            Bitreverse => unsigned.reverse_bits() >> unused,
            Fshl | Fshr => {
                let amount = (integers[2].unsigned % u128::from(width)) as u32;
                let leftward = if intrinsic == Fshl { amount } else { width - amount };
                unsigned.unbounded_shl(leftward) | integers[1].unsigned.unbounded_shr(width - leftward)
            }
            _ => return None,
        };
        Some(self.ir.integer(ty, result as i128))
    }

    pub(super) fn intrinsic_call(&mut self, call: &Call, ty: Type) -> Option<Value> {
        let intrinsic = self.ir.called_intrinsic(call)?;
        let arguments = self.ir.body[call.arguments].to_vec();
        let first = *arguments.first()?;
        let inner_call = self.ir.operation_of(first).and_then(|operation| operation.as_call().copied());
        let inner = inner_call.and_then(|inner| self.ir.called_intrinsic(&inner));
        let is_rounding = |it| matches!(it, Ceil | Floor | Nearbyint | Rint | Round | Roundeven | Trunc);
        match intrinsic {
            Bswap | Bitreverse if inner == Some(intrinsic) => Some(self.ir.body[inner_call?.arguments][0]),
            Fabs | Abs | Canonicalize if inner == Some(intrinsic) => Some(first),
            Fabs => matches!(self.as_cast(first)?, (CastOperator::UIToFP, _)).then_some(first),
            Ctpop if self.is_power_of_two(first) => Some(self.integer_like(first, 1)),
            Ctpop => (self.known_bits(first).maximum() <= 1).then_some(first),
            Fshl | Fshr => (self.as_integer(arguments[2])?.unsigned % u128::from(self.width(first)) == 0)
                .then_some(arguments[usize::from(intrinsic == Fshr)]),
            SmulWithOverflow | UmulWithOverflow => {
                arguments.iter().any(|&factor| self.is(factor, 0)).then(|| self.ir.zero(ty).into())
            }
            _ if is_rounding(intrinsic) => {
                let was_integer = matches!(self.as_cast(first), Some((CastOperator::SIToFP | CastOperator::UIToFP, _)));
                (was_integer || inner.is_some_and(is_rounding)).then_some(first)
            }
            _ => None,
        }
    }
}

/// The result of `llvm.sadd.with.overflow` or one of its kin, and whether it overflows.
fn checked_arithmetic(intrinsic: Intrinsic, operands: &[Integer], width: u32) -> Option<(i128, bool)> {
    let &[left, right] = operands else { return None };
    let signed = |(value, wrapped): (i128, bool)| (value, wrapped || sign_extend(value as u128, width) != value);
    let unsigned = |(value, wrapped): (u128, bool)| (value as i128, wrapped || value > low_bits(width));
    Some(match intrinsic {
        SaddWithOverflow => signed(left.signed.overflowing_add(right.signed)),
        SsubWithOverflow => signed(left.signed.overflowing_sub(right.signed)),
        SmulWithOverflow => signed(left.signed.overflowing_mul(right.signed)),
        UaddWithOverflow => unsigned(left.unsigned.overflowing_add(right.unsigned)),
        UsubWithOverflow => unsigned(left.unsigned.overflowing_sub(right.unsigned)),
        UmulWithOverflow => unsigned(left.unsigned.overflowing_mul(right.unsigned)),
        _ => return None,
    })
}
