//! Folds and simplifies calls to intrinsics. Those of floating-point numbers are in `float_intrinsic`.

use super::{Integer, Simplifier};
use crate::ir::Intrinsic::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{BinaryOperator, Call, Constant, Operation, Type, Value};

impl Simplifier<'_> {
    pub(super) fn fold_intrinsic_call(&mut self, call: &Call, ty: Type) -> Option<Constant> {
        let intrinsic = self.ir.called_intrinsic(call)?;
        let arguments = self.ir.body[call.arguments].to_vec();
        let first = *arguments.first()?;
        if intrinsic == IsConstant {
            let mut has_address = false;
            self.ir.for_each_global_in(first.as_constant()?, &mut |_| has_address = true);
            return (!has_address).then(|| self.ir.boolean(true));
        }
        if !self.ir.types.is_vector(ty) {
            return self.fold_scalar_intrinsic(intrinsic, &arguments, ty);
        }
        let mut elements = Vec::new();
        for index in 0..self.ir.types.element_count(ty) {
            let mut scalars = arguments.clone();
            for scalar in &mut scalars {
                if self.ir.types.is_vector(self.ir.type_of(*scalar)) {
                    *scalar = self.ir.element(scalar.as_constant()?, index)?.into();
                }
            }
            elements.push(self.fold_scalar_intrinsic(intrinsic, &scalars, self.ir.types.scalar(ty))?);
        }
        Some(self.ir.aggregate(ty, &elements))
    }

    fn fold_scalar_intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[Value], ty: Type) -> Option<Constant> {
        let first = arguments[0];
        if self.is_undefined(first) {
            return match intrinsic {
                Bswap | Bitreverse => first.as_constant(),
                Ctlz | Cttz | Abs if self.is(arguments[1], 1) => Some(self.ir.poison(ty)),
                Ctlz | Cttz | Abs | Ctpop | Cos | Canonicalize => Some(self.ir.zero(ty)),
                _ => None,
            };
        }
        if let Some(number) = self.as_float(first) {
            return self.fold_float_intrinsic(intrinsic, number, &arguments[1..], ty);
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
            Fshl | Fshr => funnel_shift(intrinsic, [unsigned, integers[1].unsigned, integers[2].unsigned], width),
            _ => return None,
        };
        Some(self.ir.integer(ty, result as i128))
    }

    pub(super) fn intrinsic_call(&mut self, call: &Call, ty: Type) -> Option<Value> {
        let intrinsic = self.ir.called_intrinsic(call)?;
        let arguments = self.ir.body[call.arguments].to_vec();
        let first = *arguments.first()?;
        let inner = self.as_intrinsic_call(first).filter(|&(inner, _)| inner == intrinsic);
        let has_undefined = arguments.iter().any(|&argument| self.is_undefined(argument));
        match intrinsic {
            Bswap | Bitreverse => Some(inner?.1[0]),
            Abs => inner.and(Some(first)),
            Ctpop if self.is_power_of_two(first) => Some(self.integer_like(first, 1)),
            Ctpop => (self.known_bits(first).maximum() <= 1).then_some(first),
            Cttz => {
                self.operands(first, BinaryOperator::Shl).filter(|&(one, _)| self.is(one, 1)).map(|(_, amount)| amount)
            }
            Ctlz => self.leading_zeros_after_shift(first),
            Fshl | Fshr => self.funnel_shift(intrinsic, &arguments),
            SaddWithOverflow | UaddWithOverflow if has_undefined => {
                let fields = [self.integer_like(first, -1).as_constant()?, self.ir.boolean(false)];
                Some(self.ir.aggregate(ty, &fields).into())
            }
            SsubWithOverflow | UsubWithOverflow => {
                (has_undefined || first == arguments[1]).then(|| self.ir.zero(ty).into())
            }
            SmulWithOverflow | UmulWithOverflow => {
                (has_undefined || arguments.iter().any(|&factor| self.is(factor, 0))).then(|| self.ir.zero(ty).into())
            }
            _ => self.float_intrinsic(intrinsic, &arguments, ty),
        }
    }

    /// Above a negative constant there are only the bits that a right shift brought in.
    fn leading_zeros_after_shift(&mut self, value: Value) -> Option<Value> {
        let Operation::Binary { operator, left, right, .. } = self.ir.operation_of(value)? else { return None };
        match operator {
            _ if self.as_integer(left)?.signed >= 0 => None,
            BinaryOperator::LShr => Some(right),
            BinaryOperator::AShr => Some(self.integer_like(value, 0)),
            _ => None,
        }
    }

    fn funnel_shift(&mut self, intrinsic: Intrinsic, arguments: &[Value]) -> Option<Value> {
        let &[high, low, amount] = arguments else { return None };
        if self.is_undefined(high) && self.is_undefined(low) {
            let ty = self.ir.type_of(high);
            return Some(self.ir.undef(ty).into());
        }
        let is_whole_turn = self.as_integer(amount).is_some_and(|it| it.unsigned % u128::from(self.width(high)) == 0);
        let is_uniform = high == low && (self.is(high, 0) || self.is(high, -1));
        (is_whole_turn || is_uniform || self.is_undefined(amount)).then_some(if intrinsic == Fshl { high } else { low })
    }
}

/// The result of `llvm.fshl` or `llvm.fshr`. It may have bits beyond `width`.
pub(super) fn funnel_shift(intrinsic: Intrinsic, [high, low, amount]: [u128; 3], width: u32) -> u128 {
    let amount = (amount % u128::from(width)) as u32;
    let leftward = if intrinsic == Fshl { amount } else { width - amount };
    high.unbounded_shl(leftward) | low.unbounded_shr(width - leftward)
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
