//! The reasons for conversions: which rule of C asks for one, and why it takes this instruction.

use super::Why;
use crate::explain::words::{code, with_article};
use crate::ir::{self, Operation};
use crate::lower::reason::Reason::{self, *};
use crate::sema::tree::{CastReason, ExprId, ExprKind, UnaryOperator};
use crate::sema::types::{Type, TypeKind};

impl Why<'_> {
    pub(super) fn conversion(&self) -> Option<String> {
        Some(match (self.reason, self.expression()) {
            (Conversion, _) => format!("{}, so {}", self.what_is_converted(), self.keyword()),
            (TruthTest, _) if self.tests_pointer() => format!("{} is true when it is not null", self.tested_scalar()),
            (TruthTest, _) => format!("{} is true when it is not zero", self.tested_scalar()),
            (TruthAsInteger, _) => format!("{} has an integer type in C, not `i1`", self.it()),
            (ExcessPrecision, _) => format!("{} is computed as `float`, which the processor can do", self.it()),
            (ShiftWidth, _) => format!("LLVM wants both operands of {} in one type", self.it()),
            _ => return None,
        })
    }

    fn tested_scalar(&self) -> String {
        match self.expression() {
            Some(ExprKind::Unary { operator: UnaryOperator::Not, operand }) if !self.compares_truth() => {
                self.quote_in_place(operand)
            }
            Some(ExprKind::Cast { reason: CastReason::Explicit, operand, .. }) => self.quote_in_place(operand),
            _ => self.it(),
        }
    }

    fn tests_pointer(&self) -> bool {
        let mut constants = self.body.operands(self.id).filter_map(|operand| operand.as_constant());
        constants.any(|constant| self.module.constant_type(constant) == ir::Type::PTR)
    }

    /// Whether this tests a truth value that has been made a number.
    fn compares_truth(&self) -> bool {
        let operand = self.body.operands(self.id).find_map(|operand| operand.as_instruction());
        operand.is_some_and(|operand| self.body[operand].subject == self.instruction.subject)
    }

    fn what_is_converted(&self) -> String {
        let unit = self.program.unit;
        match (self.subject, self.expression()) {
            (super::Subject::Expression(cast), Some(ExprKind::Cast { reason, operand, .. })) => {
                self.cast(operand, reason, unit.type_of(cast))
            }
            (_, Some(ExprKind::CompoundAssign { target, .. })) if self.follows_the_operation() => {
                format!("the result goes back to {}, {}", self.quote(target), self.described(unit.type_of(target)))
            }
            (_, Some(ExprKind::CompoundAssign { target, computation, .. })) => {
                self.cast(target, CastReason::UsualArithmetic, computation)
            }
            (_, Some(ExprKind::Binary { left, right, .. })) => {
                format!("{} and {} need one type", self.quote(left), self.quote(right))
            }
            _ => format!("{} needs another type", self.it()),
        }
    }

    fn cast(&self, operand: ExprId, reason: CastReason, to: Type) -> String {
        let (verb, purpose) = match reason {
            CastReason::Explicit | CastReason::PartOfExplicit => ("cast", ""),
            CastReason::Value => ("converted", ""),
            CastReason::IntegerPromotion => ("promoted", ""),
            CastReason::UsualArithmetic | CastReason::CommonType => ("converted", " to match the other operand"),
            CastReason::Assignment => ("assigned", ""),
            CastReason::Initialization => ("converted", " as an initial value"),
            CastReason::Argument => ("converted", " for its parameter"),
            CastReason::DefaultPromotion => ("promoted", " for want of a parameter"),
            CastReason::Return => ("converted", ", the return type"),
        };
        let from = self.described(self.program.unit.type_of(operand));
        let to = self.type_name(to);
        format!("{} is {from} {verb} to {to}{purpose}", self.quote(operand))
    }

    /// Whether this converts the result of a compound assignment, and not the target's old value.
    fn follows_the_operation(&self) -> bool {
        let Operation::Cast { operand, .. } = self.instruction.operation else { return false };
        operand.as_instruction().map(|id| &self.body[id]).is_some_and(|source| {
            let is_read = matches!(Reason::of(source), Load | BitFieldRead | MemoryWidth | AtomicRetry);
            source.subject == self.instruction.subject && !is_read
        })
    }

    /// The type with an article, and with its signedness where its name does not tell that.
    fn described(&self, ty: Type) -> String {
        let types = &self.program.unit.types;
        let is_unclear = types.is_same_unqualified(ty, Type::CHAR)
            || matches!(types.kind(ty), TypeKind::Enum(_))
            || types.typedef_of(ty).is_some() && types.is_integer(ty);
        let sign = if types.is_signed(ty) { "signed " } else { "unsigned " };
        with_article(&[if is_unclear { sign } else { "" }, &self.type_name(ty)].concat())
    }

    pub(super) fn type_name(&self, ty: Type) -> String {
        code(self.program.spell(self.program.unit.types.unqualified(ty)))
    }
}
