//! What there is to add about an instruction's operands: constants that were worked out, and undefined behaviour.

use super::Why;
use crate::explain::words::{code, count};
use crate::ir::{ConstantKind, Operation, Type};
use crate::lower::reason::{Reason, Subject};
use crate::sema::constant::{self, Leniency};
use crate::sema::tree::{BinaryOperator, CastKind, Child, ExprId, ExprKind, Visit};

impl Why<'_> {
    pub(super) fn remark(&self) -> Option<String> {
        self.undefined_behaviour().or_else(|| self.folded_constant())
    }

    pub(super) fn undefined_behaviour(&self) -> Option<String> {
        if self.surroundings.early_loads.contains(&self.id) {
            return Some(match self.reason {
                Reason::Return | Reason::ReturnValue => "it is unset on a path that has no `return`".to_owned(),
                _ => "on some path it has not been set yet, and using it then is undefined".to_owned(),
            });
        }
        if self.has_operand(&ConstantKind::Undef) && self.is_promoted_variable() {
            return Some("`undef` comes from a path on which it was never set".to_owned());
        }
        if self.has_operand(&ConstantKind::Poison) {
            let mut fault = None;
            for operand in self.written_operands() {
                self.program.unit.search(Child::Expr(operand), &mut |node| {
                    if let (None, Child::Expr(expr)) = (&fault, node) {
                        fault = self.fault_in(expr).map(|fault| (expr, fault));
                    }
                    if fault.is_some() { Visit::Found } else { Visit::Enter }
                });
            }
            return fault.map(|(expr, fault)| format!("{} {fault}, which is undefined, so `poison`", self.quote(expr)));
        }
        let (Subject::Expression(expr), Reason::Bitwise | Reason::SignedOperands | Reason::UnsignedOperands) =
            (self.subject, self.reason)
        else {
            return None;
        };
        Some(format!("but it {}, which is undefined", self.fault_in(expr)?))
    }

    /// What is sure to be wrong with one operation.
    fn fault_in(&self, expr: ExprId) -> Option<String> {
        use BinaryOperator::{Divide, Remainder};
        let unit = self.program.unit;
        let value = |expr| constant::evaluate_integer(unit, expr, Leniency::Wrapping);
        let (operator, ty, left, right) = match unit[expr].kind {
            ExprKind::Binary { operator, left, right } => (operator, unit[expr].ty, left, right),
            ExprKind::CompoundAssign { operator, target, value, computation } => (operator, computation, target, value),
            ExprKind::Cast { kind: CastKind::FloatToInteger, operand, .. } => {
                let is_lost = constant::evaluate(unit, operand, Leniency::Exact).is_some()
                    && constant::evaluate(unit, expr, Leniency::Exact).is_none();
                return is_lost.then(|| format!("does not fit {}", code(self.program.spell(unit[expr].ty))));
            }
            _ => return None,
        };
        let format = unit.types.integer_format(ty)?;
        match (operator, value(right)?) {
            (Divide | Remainder, 0) => Some("divides by zero".to_owned()),
            (Divide | Remainder, -1) if format.is_signed && value(left)? == -1 << (format.width - 1).min(127) => {
                Some("overflows".to_owned())
            }
            (_, distance) if operator.is_shift() && !(0..format.width.into()).contains(&distance) => {
                Some(format!("shifts {} by {distance}", count(format.width, "bit")))
            }
            _ => None,
        }
    }

    /// An operand that the program does not write as the number that the IR has.
    fn folded_constant(&self) -> Option<String> {
        let unit = self.program.unit;
        let module = self.module;
        let is_computing = matches!(
            self.instruction.operation,
            Operation::Binary { .. }
                | Operation::IntegerCompare { .. }
                | Operation::Store { .. }
                | Operation::Return { .. }
                | Operation::Call { .. }
        );
        if !is_computing || matches!(self.reason, Reason::BitFieldWrite | Reason::BitFieldRead) {
            return None;
        }
        self.written_operands().into_iter().find_map(|operand| {
            let value = constant::evaluate_integer(unit, operand, Leniency::Wrapping)?;
            let is_value = |it| module.as_signed(it) == Some(value) || module.as_unsigned(it) == value.try_into().ok();
            let is_number = |it| module.as_unsigned(it).is_some() && self.body.type_of(module, it) != Type::I1;
            let shown = self.body.operands(self.id).find(|&it| is_number(it) && is_value(it))?;
            let shown = module.as_signed(shown)?;
            let written = self.quote(operand);
            if written.trim_matches('`').trim_end_matches(['u', 'U', 'l', 'L']) == shown.to_string() {
                None
            } else if constant::find_overflow(unit, operand).is_some() {
                Some(format!("{written} overflows, which is undefined; here it has wrapped around to {shown}"))
            } else if shown == value {
                Some(format!("{written} is {shown}"))
            } else {
                Some(format!("{written} has the same bits as {shown}"))
            }
        })
    }

    fn has_operand(&self, kind: &ConstantKind) -> bool {
        let mut constants = self.body.operands(self.id).filter_map(|operand| operand.as_constant());
        constants.any(|constant| self.module.constant(constant) == kind)
    }

    /// The expressions whose values the instruction may take.
    fn written_operands(&self) -> Vec<ExprId> {
        let unit = self.program.unit;
        let mut operands = Vec::new();
        match (self.subject, self.reason) {
            (_, Reason::Initialization) => operands.extend(self.initializing_element()),
            (Subject::Expression(expr), _) => unit.for_each_operand(expr, |operand| operands.push(operand)),
            (Subject::Statement(statement), Reason::ReturnValue) => unit.for_each_child(statement, |child| {
                if let Child::Expr(value) = child {
                    operands.push(value);
                }
            }),
            (_, Reason::Return) => operands.extend(self.surroundings.only_result),
            _ => {}
        }
        operands
    }
}
