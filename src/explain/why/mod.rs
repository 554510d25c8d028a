//! Puts into words why an instruction is there.
//!
//! It gets a brief reason that names the program's own variables and types, and the key of the general rule behind
//! that. The rules' texts are in `views/page/rules.txt`.

mod computing;
mod control;
mod conversion;
mod memory;

use super::program::Program;
use super::words::code;
use crate::ir::{Body, Instruction, InstructionId, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprId, ExprKind, StmtKind};

pub fn reason(program: &Program, body: &Body, id: InstructionId) -> String {
    Why::new(program, body, id).brief()
}

/// One instruction, with what was recorded about it.
pub(super) struct Why<'a> {
    program: &'a Program<'a>,
    body: &'a Body,
    instruction: &'a Instruction,
    reason: Reason,
    subject: Subject,
}

impl<'a> Why<'a> {
    pub fn new(program: &'a Program, body: &'a Body, id: InstructionId) -> Why<'a> {
        let instruction = &body[id];
        Why { program, body, instruction, reason: Reason::of(instruction), subject: Subject::of(instruction) }
    }

    pub fn brief(&self) -> String {
        match self.instruction.operation {
            Operation::DebugRecord { .. } => format!("tells a debugger where {} is", self.it()),
            Operation::DebugValue { .. } => format!("tells a debugger the new value of {}", self.it()),
            _ if self.is_promoted_variable() => {
                format!("{} has the value from whichever block ran last", self.promoted_name())
            }
            _ if self.is_expanded_builtin() => format!("{} is built in, and expanded in place", self.callee()),
            _ => {
                let brief = self.memory().or_else(|| self.conversion()).or_else(|| self.computing());
                brief.or_else(|| self.control()).unwrap_or_else(|| format!("computes {}", self.it()))
            }
        }
    }

    pub fn rule(&self) -> String {
        match (self.instruction.operation, self.reason, self.expression()) {
            (Operation::DebugRecord { .. } | Operation::DebugValue { .. }, ..) => "Debugger".to_owned(),
            _ if self.is_promoted_variable() => "Promoted".to_owned(),
            (_, Reason::Conversion, Some(ExprKind::Cast { reason, .. })) => format!("Conversion.{reason:?}"),
            _ if self.is_expanded_builtin() => "Builtin".to_owned(),
            (_, reason, _) => format!("{reason:?}"),
        }
    }

    /// The SSA pass gives a phi the subject of its alloca, and no reason.
    fn is_promoted_variable(&self) -> bool {
        matches!(self.instruction.operation, Operation::Phi { .. })
            && self.reason == Reason::Direct
            && self.expression().is_none()
    }

    /// Any other call records a reason on each of its instructions.
    fn is_expanded_builtin(&self) -> bool {
        let Some(ExprKind::Call { callee, .. }) = self.expression() else { return false };
        let unit = self.program.unit;
        self.reason == Reason::Direct
            && unit.direct_callee(callee).is_some_and(|function| unit[function].builtin.is_some())
    }

    fn promoted_name(&self) -> String {
        match self.subject {
            Subject::Variable(variable) => self.program.quote_variable(variable),
            Subject::Function => "the result".to_owned(),
            _ => "a temporary".to_owned(),
        }
    }

    /// The subject, as the program wrote it.
    fn it(&self) -> String {
        match self.subject {
            Subject::Expression(expr) => self.quote(expr),
            Subject::Variable(variable) => self.program.quote_variable(variable),
            Subject::Statement(_) => self.program.quote(self.program.excerpt_of(self.instruction)),
            Subject::Function => "the result".to_owned(),
        }
    }

    /// The object that the subject reads or changes.
    fn object(&self) -> String {
        use ExprKind::{Assign, CompoundAssign, IncDec};
        match (self.expression(), self.statement()) {
            (Some(Assign { target, .. } | CompoundAssign { target, .. } | IncDec { operand: target, .. }), _) => {
                self.quote(target)
            }
            (_, Some(StmtKind::Return { .. })) => "the result".to_owned(),
            _ => self.it(),
        }
    }

    fn quote(&self, expr: ExprId) -> String {
        self.program.quote_expression(expr)
    }

    fn expression(&self) -> Option<ExprKind> {
        if let Subject::Expression(expr) = self.subject { Some(self.program.unit[expr].kind) } else { None }
    }

    fn statement(&self) -> Option<StmtKind> {
        if let Subject::Statement(statement) = self.subject { Some(self.program.unit[statement].kind) } else { None }
    }

    /// The word of the instruction that the reason decides.
    fn keyword(&self) -> String {
        code(match self.instruction.operation {
            Operation::Binary { operator, .. } => operator.keyword(),
            Operation::Cast { operator, .. } => operator.keyword(),
            Operation::IntegerCompare { predicate, .. } => predicate.keyword(),
            Operation::FloatCompare { predicate, .. } => predicate.keyword(),
            Operation::FloatNegate { .. } => "fneg",
            Operation::Freeze { .. } => "freeze",
            Operation::InsertElement { .. } => "insertelement",
            Operation::ShuffleVector { .. } => "shufflevector",
            _ => "call",
        })
    }
}
