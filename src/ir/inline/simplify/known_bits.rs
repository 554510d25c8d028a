//! Which bits of an integer or a pointer are sure to be zero or one, as far as the instructions before it show.
//!
//! Of `(x << 4) | 1` the low four bits are known to be `0001`, so it is neither zero nor equal to 2.

use super::Simplifier;
use super::intrinsic::funnel_shift;
use crate::ir::BinaryOperator::{self, *};
use crate::ir::constant::{low_bits, sign_extend};
use crate::ir::{CastOperator, IntegerFlags, Intrinsic, Operation, Value};

/// How many instructions back LLVM looks. That shows in the results.
pub(super) const DEPTH_LIMIT: u32 = 6;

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

    pub fn sign_bits(self) -> u32 {
        let leading = |bits: u128| (bits << (128 - self.width)).leading_ones();
        leading(self.zeros).max(leading(self.ones))
    }

    /// Whether some bit is known to be different in the two.
    pub fn conflicts_with(self, other: KnownBits) -> bool {
        self.zeros & other.ones | self.ones & other.zeros != 0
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

    /// The magnitude keeps the zeros at the low end, and the one above them.
    fn absolute(self, cannot_overflow: bool) -> KnownBits {
        if self.is_non_negative() {
            return self;
        }
        let zeros = self.trailing_zeros();
        let lowest_one = self.ones & 1 << zeros.min(127);
        let magnitude = if self.is_negative() {
            KnownBits::exactly(0, self.width).add(self.complement(), 1)
        } else {
            KnownBits::new(self.low(zeros).zeros, lowest_one, self.width)
        };
        let is_positive = cannot_overflow || self.ones & !self.sign_bit() != 0;
        let sign = if is_positive { self.sign_bit() } else { 0 };
        KnownBits::new(magnitude.zeros | sign, magnitude.ones & !sign, self.width)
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

    pub(super) fn known_bits_at(&self, value: Value, depth: u32) -> KnownBits {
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
            Operation::Cast { operator: CastOperator::BitCast, operand } if self.width(operand) == width => {
                let sign = if self.has_clear_sign(operand) { unknown.sign_bit() } else { 0 };
                KnownBits::new(sign, 0, width)
            }
            Operation::ExtractElement { vector, .. } => of(vector),
            Operation::ShuffleVector { .. } => self.broadcast_scalar(value).map_or(unknown, of),
            Operation::Call { .. } => self.known_bits_of_call(value, depth + 1).unwrap_or(unknown),
            _ => unknown,
        }
    }

    fn known_bits_of_call(&self, value: Value, depth: u32) -> Option<KnownBits> {
        let width = self.width(value);
        let (intrinsic, arguments) = self.as_intrinsic_call(value)?;
        let of = |index: usize| self.known_bits_at(arguments[index], depth);
        let count_of_zeros = |most: u32| {
            let limit = width - u32::from(self.is(arguments[1], 1));
            KnownBits::at_most(most.min(limit).into(), width)
        };
        Some(match intrinsic {
            Intrinsic::Ctpop => KnownBits::at_most(of(0).maximum().count_ones().into(), width),
            Intrinsic::Ctlz => count_of_zeros(of(0).ones.leading_zeros() - (128 - width)),
            Intrinsic::Cttz => count_of_zeros(of(0).ones.trailing_zeros()),
            Intrinsic::Bswap => of(0).map(width, |bits| bits.swap_bytes() >> (128 - width)),
            Intrinsic::Bitreverse => of(0).map(width, |bits| bits.reverse_bits() >> (128 - width)),
            Intrinsic::Abs => of(0).absolute(self.is(arguments[1], 1)),
            Intrinsic::Fshl | Intrinsic::Fshr => {
                let amount = self.as_integer(arguments[2])?.unsigned;
                let join = |high, low| funnel_shift(intrinsic, [high, low, amount], width);
                let (high, low) = (of(0), of(1));
                KnownBits::new(join(high.zeros, low.zeros), join(high.ones, low.ones), width)
            }
            _ => return None,
        })
    }
}
