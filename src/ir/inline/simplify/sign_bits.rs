//! How many of an integer's highest bits are sure to be equal. An `i8` that was extended to `i32` has 25.

use super::Simplifier;
use super::known_bits::DEPTH_LIMIT;
use crate::ir::BinaryOperator::{self, *};
use crate::ir::{CastOperator, Intrinsic, Operation, Value};

impl Simplifier<'_> {
    pub(super) fn sign_bits(&self, value: Value) -> u32 {
        self.sign_bits_at(value, 0)
    }

    /// As in LLVM, the known bits are not consulted once the operands have given an answer, even a worse one.
    fn sign_bits_at(&self, value: Value, depth: u32) -> u32 {
        if depth >= DEPTH_LIMIT || self.width(value) > 128 {
            return 1;
        }
        if let Some(count) = self.sign_bits_from_operands(value, depth + 1) {
            return count;
        }
        let from_logic = match self.ir.operation_of(value) {
            Some(Operation::Binary { operator: And | Or | Xor, left, right, .. }) => {
                self.sign_bits_at(left, depth + 1).min(self.sign_bits_at(right, depth + 1))
            }
            _ => 1,
        };
        from_logic.max(self.known_bits_at(value, depth).sign_bits())
    }

    fn sign_bits_from_operands(&self, value: Value, depth: u32) -> Option<u32> {
        let width = self.width(value);
        let of = |operand| self.sign_bits_at(operand, depth);
        let several_of = |operand| Some(of(operand)).filter(|&count| count > 1);
        if let Some((Intrinsic::Abs, arguments)) = self.as_intrinsic_call(value) {
            return Some(several_of(arguments[0])? - 1);
        }
        match self.ir.operation_of(value)? {
            Operation::Cast { operator: CastOperator::SExt, operand } => {
                Some(of(operand) + width - self.width(operand))
            }
            Operation::Cast { operator: CastOperator::Trunc, operand } => {
                Some(of(operand).saturating_sub(self.width(operand) - width).max(1))
            }
            Operation::Binary { operator, left, right, .. } => self.sign_bits_of_binary(operator, left, right, depth),
            Operation::Select { if_true, if_false, .. } => Some(several_of(if_true)?.min(of(if_false))),
            Operation::Phi { incoming } if self.ir.body[incoming].len() <= 4 => {
                self.ir.body[incoming].iter().map(|edge| of(edge.value)).min()
            }
            Operation::ExtractElement { vector, .. } => Some(of(vector)),
            _ => None,
        }
    }

    fn sign_bits_of_binary(&self, operator: BinaryOperator, left: Value, right: Value, depth: u32) -> Option<u32> {
        let width = self.width(left);
        let of = |operand| self.sign_bits_at(operand, depth);
        let several_of = |operand| Some(of(operand)).filter(|&count| count > 1);
        let constant = self.as_integer(right);
        let divisor = constant.filter(|it| it.signed > 0).map(|it| it.unsigned);
        let amount = constant.map(|it| u32::try_from(it.unsigned).ok().filter(|&amount| amount < width));
        match operator {
            SDiv => Some(width.min(of(left) + divisor?.ilog2())),
            SRem => Some(of(left).max(divisor.map_or(1, |divisor| width - divisor.next_power_of_two().ilog2()))),
            AShr => Some(width.min(of(left) + amount.unwrap_or(Some(0))?)),
            Shl => of(left).checked_sub(amount??).filter(|&count| count > 0),
            Mul => Some((several_of(left)? + several_of(right)?).saturating_sub(width + 1).max(1)),
            Add | Sub => {
                let (varying, other) = if operator == Add { (left, right) } else { (right, left) };
                let count = several_of(varying)?;
                // `x - 1` and `-x` borrow nothing from the sign bits of a number that is not negative.
                if self.is(other, if operator == Add { -1 } else { 0 }) {
                    let known = self.known_bits_at(varying, depth);
                    if known.is_non_negative() {
                        return Some(if known.maximum() <= 1 { width } else { count });
                    }
                }
                Some(count.min(several_of(other)?) - 1)
            }
            _ => None,
        }
    }
}
