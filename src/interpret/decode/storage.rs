//! Decodes what makes, reads and writes variables and other memory.

use super::{Decoder, Local, Op, Transfer, Unary};
use crate::interpret::memory::{Plan, Role};
use crate::ir::{Access, Align, InstructionId, Operation, Type, Value};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::VariableId;

impl Decoder<'_> {
    pub(super) fn alloca(&mut self, id: InstructionId, ty: Type, count: Option<Value>, align: Align) -> Option<Op> {
        let register = self.register(id);
        let is_in_register = self.survey.is_in_register(id.into());
        if let Some(variable) = self.variable_of(id) {
            self.code.variables.push(Local { variable, register, is_in_register });
        }
        match count {
            Some(_) => None,
            None if self.survey.is_scoped(id.into()) => Some(Op::LeaveScope(register)),
            None if is_in_register => Some(Op::EnterScope(register)),
            None => Some(self.create(id, ty, align)),
        }
    }

    pub(super) fn lifetime_start(&mut self, pointer: Value) -> Option<Op> {
        let alloca = pointer.as_instruction()?;
        match self.body[alloca].operation {
            _ if self.survey.is_in_register(pointer) => Some(Op::EnterScope(self.register(pointer))),
            Operation::Alloca { allocated_type, align, .. } => Some(self.create(alloca, allocated_type, align)),
            _ => None,
        }
    }

    pub(super) fn lifetime_end(&mut self, pointer: Value) -> Op {
        let register = self.register(pointer);
        if self.survey.is_in_register(pointer) { Op::LeaveScope(register) } else { Op::Destroy(register) }
    }

    pub(super) fn load(&mut self, id: InstructionId, pointer: Value, access: Access) -> Option<Op> {
        if self.survey.is_in_register(pointer) {
            let copy = self.unary(id, pointer);
            // `(void)x;` is the usual way to silence a warning, whether or not `x` is set.
            let is_checked = self.body[id].use_count() > 0 && self.variable_of(pointer.as_instruction()?).is_some();
            return Some(if is_checked { Op::Read(copy) } else { Op::Copy(copy) });
        }
        let ops = [Op::Load8, Op::Load16, Op::Load32, Op::Load64, Op::LoadPointer];
        self.transfer(id.into(), pointer, access, ops)
    }

    pub(super) fn store(&mut self, id: InstructionId, value: Value, pointer: Value, access: Access) -> Option<Op> {
        if self.survey.is_in_register(pointer) {
            let copy = Unary { result: self.register(pointer), operand: self.register(value) };
            let is_result = Reason::of(&self.body[id]) == Reason::ReturnValue;
            return Some(if is_result { Op::Give(copy, self.result_demand()) } else { Op::Copy(copy) });
        }
        self.transfer(value, pointer, access, [Op::Store8, Op::Store16, Op::Store32, Op::Store64, Op::StorePointer])
    }

    fn transfer(&mut self, value: Value, pointer: Value, access: Access, ops: [fn(Transfer) -> Op; 5]) -> Option<Op> {
        let [byte, half, word, double, address] = ops;
        let op = match self.type_of(value) {
            Type::I8 => byte,
            Type::I16 => half,
            Type::I32 | Type::FLOAT => word,
            Type::I64 | Type::DOUBLE => double,
            Type::PTR => address,
            _ => return None,
        };
        let misalignment = misalignment(access.align);
        Some(op(Transfer { value: self.register(value), pointer: self.register(pointer), misalignment }))
    }

    fn create(&mut self, alloca: InstructionId, ty: Type, align: Align) -> Op {
        let plan = self.plan(self.variable_of(alloca), ty, align);
        self.code.plans.push(plan);
        let is_scoped = self.survey.is_scoped(alloca.into());
        Op::Create { result: self.register(alloca), plan: self.code.plans.len() as u32 - 1, is_scoped }
    }

    pub(super) fn plan(&self, variable: Option<VariableId>, ty: Type, align: Align) -> Plan {
        let role = Role::Local(variable.map(|variable| (self.unit_index, variable)));
        Plan { role, size: self.module.types.size(ty), align: align.bytes(), is_zeroed: false }
    }

    /// The variable that an `alloca` is the home of.
    fn variable_of(&self, alloca: InstructionId) -> Option<VariableId> {
        let instruction = &self.body[alloca];
        let Subject::Variable(variable) = Subject::of(instruction) else { return None };
        let Operation::Alloca { allocated_type, .. } = instruction.operation else { return None };
        let types = self.unit.types();
        let ty = self.unit.tree()[variable].ty;
        let is_home = match Reason::of(instruction) {
            Reason::LocalVariable | Reason::VariableLengthArray => true,
            // A parameter may also have a slot that it is received in, or one for its address.
            Reason::Parameter => {
                self.module.types.size(allocated_type) == types.size_of(ty)
                    && (allocated_type == Type::PTR) == types.is_pointer(ty)
            }
            _ => false,
        };
        is_home.then_some(variable)
    }
}

/// The low bits that are zero in an address with this alignment. No more than 8 are checked.
pub(super) fn misalignment(align: Align) -> u8 {
    (align.bytes() - 1).min(u8::MAX.into()) as u8
}
