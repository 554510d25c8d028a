//! The reasons for calls and returns, and for what flags and attributes add to the program.

use super::Why;
use crate::explain::words::code;
use crate::ir::{Operation, TailKind};
use crate::lower::reason::Reason::*;
use crate::lower::reason::Subject;
use crate::sema::tree::ExprKind;

impl Why<'_> {
    pub(super) fn control(&self) -> Option<String> {
        self.safety().or_else(|| self.call())
    }

    fn safety(&self) -> Option<String> {
        Some(match self.reason {
            OverflowCheck => format!("`-ftrapv` ends the program if {} overflows", self.it()),
            Filler => "`-ftrivial-auto-var-init` leaves no storage undefined".to_owned(),
            Unwinding => "leads an exception through the cleanups, and on to the caller".to_owned(),
            Termination => "ends the program if a cleanup throws while an exception passes".to_owned(),
            CleanupCall => format!("a call that a `cleanup` attribute in {} asks for", self.function()),
            _ => return None,
        })
    }

    fn call(&self) -> Option<String> {
        Some(match (self.reason, self.instruction.operation) {
            (ReturnValue, Operation::Load { .. }) => format!("fetches {} from its slot", self.result()),
            (ReturnValue, _) => format!("leaves {} in its slot", self.result()),
            (MainReturnsZero, _) => "`main` returns 0 if it reaches its end".to_owned(),
            (Return, Operation::Return { value: Some(_) }) if let Some(result) = self.surroundings.only_result => {
                format!("{} returns {}", self.function(), self.quote(result))
            }
            (Return, Operation::Return { .. }) => format!("{} returns to its caller", self.function()),
            (Return, _) => format!("fetches {} from its slot", self.result()),
            (Call | TailCall, Operation::Call { tail: TailKind::Tail | TailKind::MustTail, .. }) => {
                format!("calls {}, which takes over this frame", self.callee())
            }
            (Call, _) => format!("calls {}", self.callee()),
            (TailCall, _) => "the result of a tail call is returned at once".to_owned(),
            (NoReturn, _) if self.expression().is_some() => {
                format!("{} does not return, so control cannot get here", self.it())
            }
            (NoReturn, _) => format!("control cannot get here in {}", self.function()),
            (Coercion, _) if matches!(self.subject, Subject::Variable(_)) => {
                format!("puts {} together from registers", self.it())
            }
            (Coercion, _) => format!("reshapes {} to travel in registers", self.passed_value()),
            (IndirectArgument, _) => format!("{} travels as a copy in memory", self.passed_value()),
            (IndirectResult, _) => format!("{} goes into memory that the caller provides", self.returned()),
            (VariadicArgument, _) => format!("{} looks where the ABI put the next argument", self.it()),
            (ObjectSize, _) => "finds how many bytes lie behind the pointer".to_owned(),
            _ => return None,
        })
    }

    pub(super) fn callee(&self) -> String {
        match self.expression() {
            Some(ExprKind::Call { callee, .. }) => match self.program.unit.direct_callee(callee) {
                Some(function) => self.with_macro(code(self.program.function_name(function)), callee),
                None => format!("through the pointer {}", self.quote(callee)),
            },
            _ => format!("a routine for {}", self.it()),
        }
    }

    fn returned(&self) -> String {
        if self.expression().is_some() { format!("the result of {}", self.it()) } else { self.result() }
    }

    fn passed_value(&self) -> String {
        match (self.subject, self.expression()) {
            (Subject::Expression(_), Some(ExprKind::Call { .. })) => {
                format!("a value of the call to {}", self.callee())
            }
            _ => self.object(),
        }
    }
}
