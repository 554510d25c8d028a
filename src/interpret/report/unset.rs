//! Words the use of a value that was never set, by following it back to where it was read.

use super::{Culprit, Reporter, accessed, names};
use crate::interpret::image::Image;
use crate::interpret::memory::Role;
use crate::interpret::word::Word;
use crate::ir::{Instruction, Operation, Type, Value};
use crate::lower::reason::Reason;

impl<'p> Reporter<'_, 'p> {
    pub(super) fn never_set(&mut self) -> String {
        let name = self.accessor();
        if let Some(culprit) = self.culprit() {
            self.note_variable(culprit, culprit.instruction);
        }
        format!("{name} is read, but it was never set")
    }

    pub(super) fn unset_operand(&mut self) -> String {
        let Some((culprit, load)) = self.culprit().and_then(|it| Some((it, self.source_of_unset(it)?))) else {
            return format!("{} uses a value that was never set", self.subject());
        };
        let Some(expr) = accessed(culprit.unit, load).filter(|_| Reason::of(load) != Reason::Coercion) else {
            return format!("{} uses a value that was never set", self.subject());
        };
        let name = names::quote(culprit.unit, expr);
        self.report.place = self.place_in(culprit, culprit.unit.tree()[expr].span);
        if self.note_variable(culprit, load) {
            return format!("{name} is used, but it holds only a copy of memory that was never set");
        }
        if let Operation::Load { pointer, .. } = load.operation
            && let Some(pointer) = self.value(culprit, pointer)
        {
            self.mention(pointer.bits);
            // `return x;` ends `x` before it returns, which is beside the point.
            if !self.core.memory.is_alive(pointer.bits) {
                self.report.notes.pop();
            }
        }
        format!("{name} is used, but it was never set")
    }

    pub(super) fn unset_memory(&mut self, address: u64) -> String {
        let object = self.core.memory.object(address).filter(|object| object.role != Role::Null);
        let offset = object.map_or(0, |object| address - object.base);
        format!("{} reads byte {offset} of {}, which was never set", self.subject(), self.mention(address))
    }

    /// The fault is the caller's, which uses the value.
    pub(super) fn no_result(&mut self) -> String {
        let symbol = self.core.frame().code.symbol;
        let name = self.program.name(symbol);
        self.note(self.program.end_of_function(symbol), format!("`{name}` ends here"));
        let Some(caller) = self.core.frames.iter().nth_back(1) else { return format!("`{name}` returns no value") };
        self.report.place = self.program.place_of(caller.site());
        self.report.stack.remove(0);
        self.report.depth -= 1;
        format!(
            "{} needs the value of `{name}`, which has ended without returning one",
            names::quote_site(self.program, caller.site())
        )
    }

    /// The load that the culprit's unset bits have come from, through conversions and bitwise operators.
    fn source_of_unset(&self, culprit: Culprit<'p>) -> Option<&'p Instruction> {
        let body = culprit.frame.body(self.program);
        let mut id = culprit.frame.instruction();
        loop {
            id = body.operands(id).find(|&operand| self.is_unset(culprit, operand))?.as_instruction()?;
            match body[id].operation {
                Operation::Load { .. } => return Some(&body[id]),
                Operation::Phi { .. } | Operation::Alloca { .. } => return None,
                _ => {}
            }
        }
    }

    fn is_unset(&self, culprit: Culprit, value: Value) -> bool {
        let module = culprit.unit.module();
        let body = culprit.frame.body(self.program);
        let Some(register) = culprit.frame.code.register_of(value) else { return false };
        // The register of an `alloca` may hold the variable itself.
        let is_variable =
            value.as_instruction().is_some_and(|id| matches!(body[id].operation, Operation::Alloca { .. }));
        let ty = body.type_of(module, value);
        !is_variable
            && ty != Type::VOID
            && !Image::of_registers(self.core.registers_from(register), &module.types, ty).is_set()
    }

    fn value(&self, culprit: Culprit, value: Value) -> Option<Word> {
        Some(self.core.get(culprit.frame.code.register_of(value)?))
    }

    /// If the load is of a variable that lives in a register, notes where that is declared.
    fn note_variable(&mut self, culprit: Culprit, load: &Instruction) -> bool {
        let Operation::Load { pointer, .. } = load.operation else { return false };
        let Some(variable) = culprit.frame.code.variable_in(pointer) else { return false };
        self.report.variable = culprit.unit.variable_name(variable).map(str::to_owned);
        let place = self.place_in(culprit, culprit.unit.tree()[variable].span);
        self.note(place, format!("{} is declared here", names::quote_variable(culprit.unit, variable)));
        true
    }
}
