//! What has to be known about a whole body before its instructions are decoded one by one.

use rustc_hash::FxHashSet;

use crate::ir::{Body, InstructionId, Intrinsic, Module, Operation, Type, Value};
use crate::lower::emit::fact::Fact;
use crate::lower::reason::Reason;
use crate::support::table::SideTable;

/// An access to memory.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub is_write: bool,
    pub size: u64,
}

#[derive(Default)]
pub struct Survey {
    /// The `alloca`s that need no memory.
    pub in_registers: SideTable<InstructionId, ()>,
    /// The `alloca`s that have lifetime markers.
    scoped: SideTable<InstructionId, ()>,
    /// The `const` variables that have been initialized so far.
    constants: FxHashSet<Value>,
    pub uses: SideTable<InstructionId, Use>,
}

impl Survey {
    pub fn of(module: &Module, body: &Body) -> Survey {
        let mut survey = Survey::default();
        for id in body.all_instructions() {
            if let Operation::Alloca { allocated_type, count: None, .. } = body[id].operation
                && fits_in_register(module, allocated_type)
            {
                survey.in_registers.insert(id, ());
            }
        }
        for id in body.all_instructions() {
            survey.visit(module, body, id);
        }
        survey
    }

    pub fn is_in_register(&self, pointer: Value) -> bool {
        pointer.as_instruction().is_some_and(|id| self.in_registers.get(id).is_some())
    }

    pub fn is_scoped(&self, pointer: Value) -> bool {
        pointer.as_instruction().is_some_and(|id| self.scoped.get(id).is_some())
    }

    fn visit(&mut self, module: &Module, body: &Body, id: InstructionId) {
        match body[id].operation {
            Operation::Load { pointer, .. } => self.note_access(module, body, pointer, body[id].ty, false),
            Operation::Store { value, pointer, .. } => {
                self.note_access(module, body, pointer, body.type_of(module, value), true);
                self.note_escape(value);
                // Only memory can refuse a write.
                if self.is_in_register(pointer) && self.constants.contains(&pointer) {
                    self.note_escape(pointer);
                }
            }
            Operation::Call { call, .. } => match (module.called_intrinsic(&call), &body[call.arguments]) {
                (Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd), &[.., pointer]) => {
                    if let Some(alloca) = pointer.as_instruction() {
                        self.scoped.insert(alloca, ());
                    }
                }
                (_, &[variable]) if stated_fact(module, body, id) == Some(Fact::Constant) => {
                    _ = self.constants.insert(variable)
                }
                (intrinsic, arguments) => {
                    if intrinsic == Some(Intrinsic::Memcpy) && Reason::of(&body[id]) == Reason::CopyAggregate {
                        let size = module.as_unsigned(arguments[2]).unwrap_or(0) as u64;
                        self.note_use(body, arguments[0], Use { is_write: true, size });
                        self.note_use(body, arguments[1], Use { is_write: false, size });
                    }
                    body.for_each_operand(id, |operand| self.note_escape(operand));
                }
            },
            _ => body.for_each_operand(id, |operand| self.note_escape(operand)),
        }
    }

    fn note_access(&mut self, module: &Module, body: &Body, pointer: Value, ty: Type, is_write: bool) {
        let Some(id) = pointer.as_instruction() else { return };
        match body[id].operation {
            Operation::Alloca { allocated_type, .. } if allocated_type != ty => self.note_escape(pointer),
            _ => self.note_use(body, pointer, Use { is_write, size: module.types.store_size(ty) }),
        }
    }

    /// In `a[i].b[j]` both elements are accessed, so neither may be the one past the end. In `(&a[i])[j]` only the
    /// second is.
    fn note_use(&mut self, body: &Body, mut pointer: Value, access: Use) {
        while let Some(id) = pointer.as_instruction()
            && let Operation::GetElementPtr { base, indices, .. } = body[id].operation
        {
            self.uses.slot(id).get_or_insert(access);
            if indices.len() == 1 {
                return;
            }
            pointer = base;
        }
    }

    fn note_escape(&mut self, value: Value) {
        if self.is_in_register(value)
            && let Some(alloca) = value.as_instruction()
        {
            *self.in_registers.slot(alloca) = None;
        }
    }
}

fn fits_in_register(module: &Module, ty: Type) -> bool {
    matches!(ty, Type::PTR | Type::I8 | Type::I16 | Type::I32 | Type::I64) || {
        module.types.is_float(ty) && module.types.bits(ty) <= 64
    }
}

pub fn stated_fact(module: &Module, body: &Body, id: InstructionId) -> Option<Fact> {
    Fact::of_function(module[module.callee(&body[id])?].name())
}

/// The constant that the instruction stands for, if it only keeps that from being folded.
pub fn unfolded_constant(module: &Module, body: &Body, id: InstructionId) -> Option<Value> {
    let call = body[id].operation.as_call()?;
    if stated_fact(module, body, id)? == Fact::Unfolded { Some(body[call.arguments][0]) } else { None }
}
