//! The reasons for branches, calls and returns.

use super::Why;
use crate::explain::words::code;
use crate::ir::{Operation, TailKind};
use crate::lower::reason::Reason::*;
use crate::lower::reason::Subject;
use crate::sema::tree::{ExprKind, StmtKind};

impl Why<'_> {
    pub(super) fn control(&self) -> Option<String> {
        self.branch().or_else(|| self.call())
    }

    fn branch(&self) -> Option<String> {
        Some(match self.reason {
            FallThrough => "a block must end in a branch".to_owned(),
            Condition => format!("branches on {}", self.condition()),
            ShortCircuit => format!("{} has the value of the operand that decided it", self.it()),
            Merge => format!("{} has the value of the arm that ran", self.it()),
            Select if self.instruction.use_count() == 0 => {
                "unused: clang makes it for a profile counter that is off".to_owned()
            }
            Select => format!("{} picks between constants, so it needs no branch", self.it()),
            LoopBack if matches!(self.instruction.operation, Operation::Branch { .. }) => {
                "goes round the loop again".to_owned()
            }
            LoopBack => format!("goes round again if {}", self.condition()),
            Switch => "jumps to the matching `case`".to_owned(),
            CaseRange => "tests for a range of cases".to_owned(),
            Jump if matches!(self.statement(), Some(StmtKind::Return { .. })) => {
                "`return` jumps to the one exit".to_owned()
            }
            Jump => format!("{} is a branch", self.it()),
            ComputedGoto => "jumps to a label's address".to_owned(),
            CleanupDestination => "tracks where to go after the scope's cleanups".to_owned(),
            OverflowCheck => format!("`-ftrapv` ends the program if {} overflows", self.it()),
            Filler => "`-ftrivial-auto-var-init` leaves no storage undefined".to_owned(),
            Unwinding => "leads an exception through the cleanups, and on to the caller".to_owned(),
            Termination => "ends the program if a cleanup throws while an exception passes".to_owned(),
            CleanupCall => "the call that the `cleanup` attribute asks for".to_owned(),
            _ => return None,
        })
    }

    fn condition(&self) -> String {
        use StmtKind::{Do, For, If, While};
        match self.statement() {
            Some(
                If { condition, .. }
                | While { condition, .. }
                | Do { condition, .. }
                | For { condition: Some(condition), .. },
            ) => self.quote(condition),
            _ => self.it(),
        }
    }

    fn call(&self) -> Option<String> {
        Some(match (self.reason, self.instruction.operation) {
            (ReturnValue, Operation::Load { .. }) => "fetches the result from its slot".to_owned(),
            (ReturnValue, _) => "leaves the result in its slot".to_owned(),
            (MainReturnsZero, _) => "`main` returns 0 if it reaches its end".to_owned(),
            (Return, Operation::Return { .. }) => "returns to the caller".to_owned(),
            (Return, _) => "fetches the result from its slot".to_owned(),
            (Call | TailCall, Operation::Call { tail: TailKind::Tail | TailKind::MustTail, .. }) => {
                format!("calls {}, which takes over this frame", self.callee())
            }
            (Call, _) => format!("calls {}", self.callee()),
            (TailCall, _) => "the result of a tail call is returned at once".to_owned(),
            (NoReturn, _) => "control cannot get here".to_owned(),
            (Coercion, _) => format!("reshapes {} to travel in registers", self.passed_value()),
            (IndirectArgument, _) => format!("{} travels as a copy in memory", self.passed_value()),
            (IndirectResult, _) => "the result goes into memory that the caller provides".to_owned(),
            (VariadicArgument, _) => format!("{} looks where the ABI put the next argument", self.it()),
            (ObjectSize, _) => "finds how many bytes lie behind the pointer".to_owned(),
            _ => return None,
        })
    }

    pub(super) fn callee(&self) -> String {
        match self.expression() {
            Some(ExprKind::Call { callee, .. }) => match self.program.unit.direct_callee(callee) {
                Some(function) => code(self.program.function_name(function)),
                None => format!("through the pointer {}", self.quote(callee)),
            },
            _ => format!("a routine for {}", self.it()),
        }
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
