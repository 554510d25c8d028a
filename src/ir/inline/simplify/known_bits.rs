//! Which bits of an integer or a pointer are sure to be zero or one, as far as the instructions before it show.
//!
//! Of `(x << 4) | 1` the low four bits are known to be `0001`, so it is neither zero nor equal to 2.

use super::Simplifier;
use crate::ir::BinaryOperator::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{Attribute, CastOperator, GepFlags, IntegerFlags, Intrinsic, Linkage, Operation, Type, Value};

/// How many instructions back LLVM looks. That shows in the results.
const DEPTH_LIMIT: u32 = 6;

#[derive(Clone, Copy)]
pub(super) struct KnownBits {
    zeros: u128,
    ones: u128,
    width: u32,
}

impl KnownBits {
    fn new(zeros: u128, ones: u128, width: u32) -> KnownBits {
        KnownBits { zeros: zeros & low_bits(width), ones: ones & low_bits(width), width }
    }

    fn unknown(width: u32) -> KnownBits {
        KnownBits::new(0, 0, width)
    }

    fn exactly(value: u128, width: u32) -> KnownBits {
        KnownBits::new(!value, value, width)
    }

    /// What holds for all numbers up to `maximum`.
    fn at_most(maximum: u128, width: u32) -> KnownBits {
        KnownBits::new(u128::MAX.unbounded_shl(128 - maximum.leading_zeros()), 0, width)
    }

    pub fn minimum(self) -> u128 {
        self.ones
    }

    pub fn maximum(self) -> u128 {
        !self.zeros & low_bits(self.width)
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    pub fn is_negative(self) -> bool {
        self.ones & self.sign_bit() != 0
    }

    pub fn is_non_negative(self) -> bool {
        self.zeros & self.sign_bit() != 0
    }

    fn sign_bit(self) -> u128 {
        1 << (self.width - 1)
    }

    fn complement(self) -> KnownBits {
        KnownBits { zeros: self.ones, ones: self.zeros, ..self }
    }

    /// What is known of a value that is one or the other.
    fn either(self, other: KnownBits) -> KnownBits {
        KnownBits { zeros: self.zeros & other.zeros, ones: self.ones & other.ones, ..self }
    }

    /// What is known of a value that is both.
    fn both(self, other: KnownBits) -> KnownBits {
        KnownBits { zeros: self.zeros | other.zeros, ones: self.ones | other.ones, ..self }
    }

    fn low(self, count: u32) -> KnownBits {
        let mask = !u128::MAX.unbounded_shl(count);
        KnownBits { zeros: self.zeros & mask, ones: self.ones & mask, ..self }
    }

    fn map(self, width: u32, change: impl Fn(u128) -> u128) -> KnownBits {
        KnownBits::new(change(self.zeros), change(self.ones), width)
    }

    /// A bit of a sum is known where both terms and the carry are. The smallest and the largest sum show the carries.
    fn add(self, other: KnownBits, carry: u128) -> KnownBits {
        let largest = self.maximum().wrapping_add(other.maximum()).wrapping_add(carry);
        let smallest = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        let known_carries = !(largest ^ self.zeros ^ other.zeros) | (smallest ^ self.ones ^ other.ones);
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & known_carries;
        KnownBits::new(!largest & known, smallest & known, self.width)
    }

    /// Without signed overflow, a sum lies between the sums of the terms' bounds, and shares its high bits with them.
    fn signed_add(self, other: KnownBits, carry: u128) -> KnownBits {
        let width = self.width;
        let sign = self.sign_bit();
        let least = |known: KnownBits| sign_extend(known.ones | sign & !known.zeros, width);
        let greatest = |known: KnownBits| sign_extend(known.maximum() & !(sign & !known.ones), width);
        let limit = (sign - 1) as i128;
        let sum =
            |first: i128, second: i128| first.saturating_add(second).saturating_add(carry as i128).clamp(!limit, limit);
        let lowest = sum(least(self), least(other));
        let highest = sum(greatest(self), greatest(other));
        let high_bits = if lowest >= 0 {
            let ones = KnownBits::at_most((limit - lowest) as u128, width).complement();
            KnownBits::new(sign, ones.ones & !sign, width)
        } else if highest < 0 {
            let zeros = KnownBits::at_most((highest - !limit) as u128, width).zeros;
            KnownBits::new(zeros & !sign, sign, width)
        } else {
            KnownBits::unknown(width)
        };
        self.add(other, carry).both(high_bits)
    }

    fn multiply(self, other: KnownBits) -> KnownBits {
        let exact_bits = |known: KnownBits| (known.zeros | known.ones).trailing_ones() - known.trailing_zeros();
        let low_count = self.trailing_zeros() + other.trailing_zeros() + exact_bits(self).min(exact_bits(other));
        let low = KnownBits::exactly(self.ones.wrapping_mul(other.ones), self.width).low(low_count);
        low.both(KnownBits::at_most(self.maximum().saturating_mul(other.maximum()), self.width))
    }

    fn shift(self, operator: BinaryOperator, amount: KnownBits) -> KnownBits {
        let width = self.width;
        let by = |count: u32| match operator {
            Shl => self.map(width, |bits| bits << count).both(KnownBits::exactly(0, width).low(count)),
            LShr => self.map(width, |bits| bits >> count).both(KnownBits::at_most(low_bits(width) >> count, width)),
            _ => self.map(width, |bits| (sign_extend(bits, width) >> count) as u128),
        };
        let is_possible = |&count: &u32| amount.zeros & u128::from(count) == 0 && amount.ones & !u128::from(count) == 0;
        (0..width).filter(is_possible).map(by).reduce(KnownBits::either).unwrap_or(KnownBits::exactly(0, width))
    }

    fn binary(self, operator: BinaryOperator, flags: IntegerFlags, other: KnownBits) -> KnownBits {
        let width = self.width;
        let cannot_overflow = flags.contains(IntegerFlags::NO_SIGNED_WRAP);
        let are_non_negative = self.is_non_negative() && other.is_non_negative();
        match operator {
            And => KnownBits::new(self.zeros | other.zeros, self.ones & other.ones, width),
            Or => KnownBits::new(self.zeros & other.zeros, self.ones | other.ones, width),
            Xor => {
                let alike = self.either(other);
                let unlike = self.either(other.complement());
                KnownBits::new(alike.zeros | alike.ones, unlike.zeros | unlike.ones, width)
            }
            Add if cannot_overflow => self.signed_add(other, 0),
            Add => self.add(other, 0),
            Sub if cannot_overflow => self.signed_add(other.complement(), 1),
            Sub => self.add(other.complement(), 1),
            Mul if cannot_overflow && (are_non_negative || self.is_negative() && other.is_negative()) => {
                self.multiply(other).both(KnownBits::new(self.sign_bit(), 0, width))
            }
            Mul => self.multiply(other),
            Shl | LShr | AShr => self.shift(operator, other),
            SDiv if !are_non_negative => KnownBits::unknown(width),
            UDiv | SDiv => KnownBits::at_most(self.maximum() / other.minimum().max(1), width),
            URem | SRem => {
                let is_power = other.minimum() == other.maximum() && other.ones.is_power_of_two();
                let largest = match operator {
                    SRem if !self.is_non_negative() => u128::MAX,
                    _ if is_power => other.ones - 1,
                    SRem => self.maximum(),
                    _ => self.maximum().min(other.maximum()),
                };
                self.low(other.trailing_zeros()).both(KnownBits::at_most(largest, width))
            }
            FAdd | FSub | FMul | FDiv | FRem => KnownBits::unknown(width),
        }
    }
}

impl Simplifier<'_> {
    /// `value` must have at most 128 bits.
    pub(super) fn known_bits(&self, value: Value) -> KnownBits {
        self.known_bits_at(value, 0)
    }

    fn known_bits_at(&self, value: Value, depth: u32) -> KnownBits {
        let width = self.width(value);
        if let Some(constant) = self.as_integer(value) {
            return KnownBits::exactly(constant.unsigned, width);
        }
        let unknown = KnownBits::unknown(width);
        let Some(operation) = self.ir.operation_of(value) else { return unknown };
        if depth >= DEPTH_LIMIT {
            return unknown;
        }
        let of = |operand| self.known_bits_at(operand, depth + 1);
        match operation {
            Operation::Binary { operator, flags, left, right } => of(left).binary(operator, flags, of(right)),
            Operation::Cast { operand, .. } if self.width(operand) > 128 => unknown,
            Operation::Cast { operator: CastOperator::SExt, operand } => {
                of(operand).map(width, |bits| sign_extend(bits, self.width(operand)) as u128)
            }
            Operation::Cast {
                operator: CastOperator::ZExt | CastOperator::Trunc | CastOperator::PtrToInt | CastOperator::IntToPtr,
                operand,
            } => of(operand).map(width, |bits| bits).both(KnownBits::at_most(low_bits(self.width(operand)), width)),
            Operation::Alloca { align, .. } => KnownBits::new(u128::from(align.bytes()) - 1, 0, width),
            Operation::Select { if_true, if_false, .. } => of(if_true).either(of(if_false)),
            // Behind a phi LLVM looks at one more instruction only.
            Operation::Phi { incoming } if depth < DEPTH_LIMIT - 1 => {
                let known = self.ir.body[incoming].iter().map(|edge| self.known_bits_at(edge.value, DEPTH_LIMIT - 1));
                known.reduce(KnownBits::either).unwrap_or(unknown)
            }
            Operation::Call { call, .. } => {
                let arguments = &self.ir.body[call.arguments];
                match self.ir.called_intrinsic(&call) {
                    Some(Intrinsic::Ctpop) => KnownBits::at_most(of(arguments[0]).maximum().count_ones().into(), width),
                    Some(Intrinsic::Ctlz | Intrinsic::Cttz) => {
                        KnownBits::at_most(u128::from(width) - u128::from(self.is(arguments[1], 1)), width)
                    }
                    Some(Intrinsic::Bswap) => of(arguments[0]).map(width, |bits| bits.swap_bytes() >> (128 - width)),
                    Some(Intrinsic::Abs) if self.is(arguments[1], 1) => KnownBits::new(unknown.sign_bit(), 0, width),
                    _ => unknown,
                }
            }
            _ => unknown,
        }
    }

    /// How many of the highest bits are sure to be equal.
    pub(super) fn sign_bits(&self, value: Value) -> u32 {
        self.sign_bits_at(value, 0)
    }

    fn sign_bits_at(&self, value: Value, depth: u32) -> u32 {
        let width = self.width(value);
        let of = |operand| self.sign_bits_at(operand, depth + 1);
        let from_operands = match self.ir.operation_of(value) {
            _ if depth >= DEPTH_LIMIT => 1,
            Some(Operation::Cast { operator: CastOperator::SExt, operand }) => {
                of(operand) + width - self.width(operand)
            }
            Some(Operation::Binary { operator: AShr, left, right, .. }) => {
                let amount = self.as_integer(right).map_or(0, |amount| amount.unsigned.min(width.into()) as u32);
                width.min(of(left) + amount)
            }
            Some(Operation::Binary { operator: And | Or | Xor, left, right, .. })
            | Some(Operation::Select { if_true: left, if_false: right, .. }) => of(left).min(of(right)),
            Some(Operation::Binary { operator: Sub, left, right, .. })
                if self.is(left, 0) && self.known_bits_at(right, depth + 1).maximum() <= 1 =>
            {
                width
            }
            Some(Operation::Binary { operator: Add, left, right, .. })
                if self.is(right, -1) && self.known_bits_at(left, depth + 1).maximum() <= 1 =>
            {
                width
            }
            Some(Operation::Binary { operator: Add | Sub, left, right, .. }) => (of(left).min(of(right)) - 1).max(1),
            Some(Operation::Cast { operator: CastOperator::Trunc, operand }) if self.width(operand) <= 128 => {
                of(operand).saturating_sub(self.width(operand) - width).max(1)
            }
            Some(Operation::Phi { incoming }) if self.ir.body[incoming].len() <= 4 => {
                self.ir.body[incoming].iter().map(|edge| of(edge.value)).min().unwrap_or(1)
            }
            _ => 1,
        };
        let known = self.known_bits_at(value, depth);
        let leading = |bits: u128| (bits << (128 - width)).leading_ones();
        from_operands.max(leading(known.zeros)).max(leading(known.ones))
    }

    /// Whether exactly one bit is set.
    pub(super) fn is_power_of_two(&self, value: Value) -> bool {
        let is_constant_power = |value| self.as_integer(value).is_some_and(|it| it.unsigned.is_power_of_two());
        match self.ir.operation_of(value) {
            Some(Operation::Binary { operator: Shl, left, .. }) => self.is(left, 1),
            Some(Operation::Cast { operator: CastOperator::ZExt, operand }) => self.is_power_of_two(operand),
            Some(Operation::Select { if_true, if_false, .. }) => {
                is_constant_power(if_true) && is_constant_power(if_false)
            }
            _ => is_constant_power(value),
        }
    }

    pub(super) fn are_unequal(&self, left: Value, right: Value) -> bool {
        self.are_unequal_at(left, right, 0)
    }

    fn are_unequal_at(&self, left: Value, right: Value, depth: u32) -> bool {
        if depth >= DEPTH_LIMIT || self.ir.type_of(left) == Type::PTR {
            return false;
        }
        for (one, other) in [(left, right), (right, left)] {
            match self.ir.operation_of(one) {
                Some(Operation::Binary { operator: Add | Xor, left: a, right: b, .. })
                    if a == other && self.is_nonzero_at(b, depth + 1)
                        || b == other && self.is_nonzero_at(a, depth + 1) =>
                {
                    return true;
                }
                Some(Operation::Select { if_true, if_false, .. })
                    if [if_true, if_false].iter().all(|&arm| self.are_unequal_at(arm, other, depth + 1)) =>
                {
                    return true;
                }
                _ => {}
            }
        }
        let conflicts = self.known_bits_at(left, depth).either(self.known_bits_at(right, depth).complement());
        conflicts.zeros | conflicts.ones != 0
    }

    pub(super) fn is_nonzero(&self, value: Value) -> bool {
        self.is_nonzero_at(value, 0)
    }

    fn is_nonzero_at(&self, value: Value, depth: u32) -> bool {
        if let Some(global) = self.ir.as_global(value) {
            return self.ir[global].linkage != Linkage::ExternWeak;
        }
        if self.known_bits_at(value, depth).ones != 0 {
            return true;
        }
        let Some(operation) = self.ir.operation_of(value) else { return false };
        if depth >= DEPTH_LIMIT {
            return false;
        }
        let is_nonzero = |operand| self.is_nonzero_at(operand, depth + 1);
        let known = |operand| self.known_bits_at(operand, depth + 1);
        match operation {
            Operation::Alloca { .. } => true,
            Operation::GetElementPtr { flags, base, .. } => {
                flags.contains(GepFlags::IN_BOUNDS) && (is_nonzero(base) || self.split_address(value).offset != 0)
            }
            Operation::Cast { operator, operand } => {
                use CastOperator::{IntToPtr, PtrToInt, SExt, ZExt};
                let keeps_bits = matches!(operator, ZExt | SExt | PtrToInt | IntToPtr);
                keeps_bits && self.width(operand) <= self.width(value) && is_nonzero(operand)
            }
            Operation::Binary { operator, flags, left, right } => match operator {
                Or => is_nonzero(left) || is_nonzero(right),
                Sub if self.is(left, 0) => is_nonzero(right),
                Sub | Xor => self.are_unequal_at(left, right, depth + 1),
                Add => {
                    let are_non_negative = known(left).is_non_negative() && known(right).is_non_negative();
                    are_non_negative && (is_nonzero(left) || is_nonzero(right))
                        || known(left).is_non_negative() && self.is_power_of_two(right)
                        || known(right).is_non_negative() && self.is_power_of_two(left)
                }
                Mul if flags.contains(IntegerFlags::NO_SIGNED_WRAP) => is_nonzero(left) && is_nonzero(right),
                Mul => known(left).ones & 1 != 0 && is_nonzero(right) || known(right).ones & 1 != 0 && is_nonzero(left),
                Shl if known(left).ones & 1 != 0 => true,
                LShr | AShr if known(left).is_negative() => true,
                Shl | LShr | AShr => {
                    let width = self.width(value);
                    let Some(most) = u32::try_from(known(right).maximum()).ok().filter(|&most| most < width) else {
                        return false;
                    };
                    let all = low_bits(width);
                    let kept = if operator == Shl { all >> most } else { all << most };
                    known(left).ones & kept != 0 || known(left).maximum() & !kept == 0 && is_nonzero(left)
                }
                UDiv | SDiv if flags.contains(IntegerFlags::EXACT) => is_nonzero(left),
                SDiv if !known(left).is_non_negative() => false,
                UDiv | SDiv => known(left).minimum() >= known(right).maximum(),
                _ => false,
            },
            Operation::Select { if_true, if_false, .. } => is_nonzero(if_true) && is_nonzero(if_false),
            Operation::Phi { incoming } => self.ir.body[incoming]
                .iter()
                .all(|edge| self.is_nonzero_at(edge.value, (depth + 1).max(DEPTH_LIMIT - 1))),
            Operation::Call { call, .. } => match self.ir.called_intrinsic(&call) {
                Some(Intrinsic::Abs | Intrinsic::Bitreverse | Intrinsic::Bswap | Intrinsic::Ctpop) => {
                    is_nonzero(self.ir.body[call.arguments][0])
                }
                Some(Intrinsic::ThreadLocalAddress) => true,
                _ => self.ir.attributes[self.ir.attributes[call.attributes].result].has(Attribute::NonNull),
            },
            _ => false,
        }
    }
}
