//! Words integer arithmetic that has no result.

use num_bigint::BigInt;

use super::{Kind, Reporter};
use crate::interpret::decode::written_count;
use crate::interpret::program::expression_of;
use crate::ir::arithmetic::{low_bits, sign_extend};
use crate::ir::{BinaryOperator, Operation};
use crate::sema::tree::{ExprKind, UnaryOperator};

impl Reporter<'_, '_> {
    pub(super) fn arithmetic(&self, operator: BinaryOperator, operands: [u128; 2], bits: u32) -> (Kind, String) {
        use BinaryOperator::*;
        let [left, right] = operands.map(|operand| sign_extend(operand, bits));
        let ty = self.type_of_arithmetic(bits);
        let overflow = |symbol, exact: BigInt| {
            let limit = if exact > BigInt::ZERO {
                format!("largest {ty} is {}", low_bits(bits) / 2)
            } else {
                format!("smallest {ty} is {}", !(low_bits(bits) / 2) as i128)
            };
            match self.source() {
                Some(ExprKind::Unary { operator: UnaryOperator::Negate, .. }) => {
                    format!("overflows: -({right}) is {exact}, and the {limit}")
                }
                _ => format!("overflows: {left} {symbol} {right} is {exact}, and the {limit}"),
            }
        };
        let (kind, predicate) = match operator {
            Add => (Kind::SignedOverflow, overflow("+", BigInt::from(left) + right)),
            Sub => (Kind::SignedOverflow, overflow("-", BigInt::from(left) - right)),
            Mul => (Kind::SignedOverflow, overflow("*", BigInt::from(left) * right)),
            UDiv | URem => (Kind::Division, format!("divides {} by zero", operands[0])),
            SDiv | SRem if right == 0 => (Kind::Division, format!("divides {left} by zero")),
            SDiv | SRem => (Kind::Division, overflow("/", -BigInt::from(left))),
            _ if operands[1] >= bits.into() => {
                let count = self.shift_count(operands[1]);
                (Kind::Shift, format!("shifts by {count}, but only 0 to {} are allowed for {ty}", bits - 1))
            }
            _ if left < 0 => {
                (Kind::Shift, format!("shifts {left} to the left, which is not allowed for a negative number"))
            }
            _ => (Kind::Shift, overflow("<<", BigInt::from(left) << right)),
        };
        (kind, format!("{} {predicate}", self.subject()))
    }

    fn source(&self) -> Option<ExprKind> {
        let culprit = self.culprit()?;
        Some(culprit.unit.tree()[expression_of(culprit.instruction)?].kind)
    }

    fn type_of_arithmetic(&self, bits: u32) -> String {
        let named = || {
            let culprit = self.culprit()?;
            let tree = culprit.unit.tree();
            let expr = expression_of(culprit.instruction)?;
            let ty = if let ExprKind::CompoundAssign { computation, .. } = tree[expr].kind {
                computation
            } else {
                tree[expr].ty
            };
            tree.types.is_integer(ty).then(|| culprit.unit.quote_type(tree.types.unqualified(ty)))
        };
        named().unwrap_or_else(|| format!("{bits}-bit integer"))
    }

    /// The count as its own type has it, which may be negative.
    fn shift_count(&self, count: u128) -> String {
        let signed = || {
            let culprit = self.culprit()?;
            let tree = culprit.unit.tree();
            let (ExprKind::Binary { right: written, .. } | ExprKind::CompoundAssign { value: written, .. }) =
                self.source()?
            else {
                return None;
            };
            let Operation::Binary { right, .. } = culprit.instruction.operation else { return None };
            let module = culprit.unit.module();
            let body = culprit.frame.body(self.program);
            // A constant count was given the other operand's width without its sign.
            let width = module
                .types
                .bits(body.type_of(module, written_count(body, right)))
                .min(tree.types.size_of(tree[written].ty) * 8);
            tree.types.is_signed(tree[written].ty).then(|| sign_extend(count, width as u32).to_string())
        };
        signed().unwrap_or_else(|| count.to_string())
    }
}
