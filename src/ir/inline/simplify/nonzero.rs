//! Whether a value is sure not to be zero, or sure to differ from another, beyond what its known bits show.

use super::Simplifier;
use super::known_bits::DEPTH_LIMIT;
use crate::ir::BinaryOperator::*;
use crate::ir::constant::low_bits;
use crate::ir::{Attribute, CastOperator, GepFlags, IntegerFlags, Intrinsic, Linkage, Operation, Type, Value};

impl Simplifier<'_> {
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
        self.known_bits_at(left, depth).conflicts_with(self.known_bits_at(right, depth))
    }

    pub(super) fn is_nonzero(&self, value: Value) -> bool {
        self.is_nonzero_at(value, 0)
    }

    fn is_nonzero_at(&self, value: Value, depth: u32) -> bool {
        if let Some(global) = self.ir.as_global(value) {
            return self.ir[global].linkage != Linkage::ExternWeak;
        }
        if self.known_bits_at(value, depth).minimum() != 0 {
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
                Mul => {
                    known(left).minimum() & 1 != 0 && is_nonzero(right)
                        || known(right).minimum() & 1 != 0 && is_nonzero(left)
                }
                Shl if known(left).minimum() & 1 != 0 => true,
                LShr | AShr if known(left).is_negative() => true,
                Shl | LShr | AShr => {
                    let width = self.width(value);
                    let Some(most) = u32::try_from(known(right).maximum()).ok().filter(|&most| most < width) else {
                        return false;
                    };
                    let all = low_bits(width);
                    let kept = if operator == Shl { all >> most } else { all << most };
                    known(left).minimum() & kept != 0 || known(left).maximum() & !kept == 0 && is_nonzero(left)
                }
                UDiv | SDiv if flags.contains(IntegerFlags::EXACT) => is_nonzero(left),
                SDiv if !known(left).is_non_negative() => false,
                UDiv | SDiv => known(left).minimum() >= known(right).maximum(),
                _ => false,
            },
            Operation::Select { if_true, if_false, .. } => is_nonzero(if_true) && is_nonzero(if_false),
            Operation::Phi { incoming } => self.ir.body[incoming].iter().all(|&edge| {
                let block = value.as_instruction().and_then(|phi| self.ir.body[phi].block());
                self.range_on_edge(edge.value, edge.block, block).is_some_and(|range| !range.contains_zero())
                    || self.is_nonzero_at(edge.value, (depth + 1).max(DEPTH_LIMIT - 1))
            }),
            Operation::Call { call, .. } => match self.ir.called_intrinsic(&call) {
                Some(Intrinsic::Abs | Intrinsic::Bitreverse | Intrinsic::Bswap | Intrinsic::Ctpop) => {
                    is_nonzero(self.ir.body[call.arguments][0])
                }
                Some(Intrinsic::Fshl | Intrinsic::Fshr) => {
                    let arguments = &self.ir.body[call.arguments];
                    arguments[0] == arguments[1] && is_nonzero(arguments[0])
                }
                Some(Intrinsic::Ctlz) => known(self.ir.body[call.arguments][0]).is_non_negative(),
                Some(Intrinsic::Cttz) => known(self.ir.body[call.arguments][0]).trailing_zeros() > 0,
                Some(Intrinsic::ThreadLocalAddress) => true,
                _ => self.ir.attributes[self.ir.attributes[call.attributes].result].has(Attribute::NonNull),
            },
            _ => false,
        }
    }
}
