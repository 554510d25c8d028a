//! Puts into words why an instruction is there.
//!
//! It gets a brief reason that names the program's own variables and types, and the key of the general rule behind
//! that. The rules' texts are in `views/page/rules.txt`.

mod branches;
mod computing;
mod control;
mod conversion;
mod memory;
mod operands;
mod surroundings;

pub use surroundings::Surroundings;

use std::sync::{Mutex, PoisonError};

use super::program::Program;
use super::words::code;
use crate::ir::{Body, Instruction, InstructionId, Module, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprId, ExprKind, StmtKind};

/// Keeps the surroundings of the body that was asked about last, and knows that body by its address.
#[derive(Default)]
pub struct Reasons(Mutex<Option<(usize, Surroundings)>>);

impl Reasons {
    pub fn of(&self, program: &Program, body: &Body, id: InstructionId) -> String {
        let address = std::ptr::from_ref(body).addr();
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(other, _)| *other != address);
        let find = || (address, Surroundings::of(program, program.function_with(body), body));
        Why::new(program, program.module, &last.get_or_insert_with(find).1, body, id).brief()
    }
}

/// One instruction, with what was recorded about it.
pub(super) struct Why<'a> {
    program: &'a Program<'a>,
    /// The one that has `body`, which may be in SSA form.
    module: &'a Module,
    surroundings: &'a Surroundings,
    body: &'a Body,
    id: InstructionId,
    instruction: &'a Instruction,
    reason: Reason,
    subject: Subject,
}

impl<'a> Why<'a> {
    pub fn new(
        program: &'a Program,
        module: &'a Module,
        surroundings: &'a Surroundings,
        body: &'a Body,
        id: InstructionId,
    ) -> Why<'a> {
        let instruction = &body[id];
        Why {
            program,
            module,
            surroundings,
            body,
            id,
            instruction,
            reason: Reason::of(instruction),
            subject: Subject::of(instruction),
        }
    }

    pub fn brief(&self) -> String {
        let purpose = self.purpose();
        match self.remark() {
            Some(remark) => format!("{purpose}; {remark}"),
            None => purpose,
        }
    }

    fn purpose(&self) -> String {
        match self.instruction.operation {
            Operation::DebugRecord { .. } => format!("tells a debugger where {} is", self.it()),
            Operation::DebugValue { .. } => format!("tells a debugger the new value of {}", self.it()),
            _ if self.is_promoted_variable() => {
                format!("{} has the value from whichever block ran last", self.promoted_name())
            }
            _ if self.is_expanded_builtin() => format!("{} calls a builtin, which is expanded in place", self.it()),
            _ => {
                let brief = self.memory().or_else(|| self.conversion()).or_else(|| self.computing());
                brief
                    .or_else(|| self.branch())
                    .or_else(|| self.control())
                    .unwrap_or_else(|| format!("computes {}", self.it()))
            }
        }
    }

    pub fn rule(&self) -> String {
        match (self.instruction.operation, self.reason, self.expression()) {
            (Operation::DebugRecord { .. } | Operation::DebugValue { .. }, ..) => "Debugger".to_owned(),
            _ if self.undefined_behaviour().is_some() => "Undefined".to_owned(),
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
            Subject::Function => self.result(),
            _ => "a temporary".to_owned(),
        }
    }

    /// The subject, as the program wrote it.
    fn it(&self) -> String {
        match self.subject {
            Subject::Expression(expr) => self.quote_in_place(expr),
            Subject::Variable(variable) => self.program.quote_variable(variable),
            _ if matches!(self.statement(), Some(StmtKind::Block { .. })) => format!("a scope in {}", self.function()),
            Subject::Statement(statement) => self.program.quote_statement(statement),
            Subject::Function => self.result(),
        }
    }

    /// The object that the subject reads or changes.
    fn object(&self) -> String {
        use ExprKind::{Assign, CompoundAssign, IncDec};
        match (self.expression(), self.statement()) {
            (Some(Assign { target, .. } | CompoundAssign { target, .. } | IncDec { operand: target, .. }), _) => {
                self.quote_in_place(target)
            }
            (_, Some(StmtKind::Return { .. })) => self.result(),
            _ => self.it(),
        }
    }

    fn quote(&self, expr: ExprId) -> String {
        self.program.quote_expression(expr)
    }

    /// The same, with the name of the macro that has put the expression together.
    fn quote_in_place(&self, expr: ExprId) -> String {
        let unit = self.program.unit;
        let written = &unit[unit.without_implicit_casts(expr)];
        // These stay as the program wrote them in a macro's argument, whatever the macro puts around them.
        let is_programs_own = match written.kind {
            ExprKind::Variable(_) => true,
            ExprKind::Member { .. } => self.program.macro_around(written.at.into()).is_none(),
            _ => false,
        };
        if is_programs_own { self.quote(expr) } else { self.with_macro(self.quote(expr), expr) }
    }

    fn with_macro(&self, words: String, expr: ExprId) -> String {
        match self.program.macro_around(self.program.unit[expr].span) {
            Some(name) => format!("{words} (from {})", code(self.program.interner.text(name))),
            None => words,
        }
    }

    fn function(&self) -> String {
        self.surroundings.function.map_or("the function".to_owned(), |id| code(self.program.function_name(id)))
    }

    fn result(&self) -> String {
        format!("the result of {}", self.function())
    }

    /// The element of an initializer that this stores, or whose place it finds.
    fn initializing_element(&self) -> Option<ExprId> {
        let unit = self.program.unit;
        let list = match self.subject {
            Subject::Variable(variable) => return unit[variable].initializer,
            Subject::Expression(expr) => expr,
            _ => return None,
        };
        let pointer = match self.instruction.operation {
            Operation::Store { pointer, .. } => pointer.as_instruction(),
            _ => None,
        };
        match (unit[list].kind, pointer.map(|pointer| Subject::of(&self.body[pointer]))) {
            (ExprKind::InitList(elements), Some(Subject::Expression(element))) if unit[elements].contains(&element) => {
                Some(element)
            }
            // The first element of an array is where the array is.
            (ExprKind::InitList(elements), Some(_)) if unit.types.is_array(unit[list].ty) => {
                unit[elements].first().copied()
            }
            (ExprKind::UnionInit { value, .. }, _) => Some(value),
            _ => Some(list),
        }
    }

    /// What that element is for.
    fn initialized_part(&self) -> Option<String> {
        self.surroundings.initialized.get(&self.initializing_element()?).map(code)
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
