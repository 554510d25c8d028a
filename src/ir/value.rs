//! An operand: the result of an instruction, an argument of the function, or a constant.

use std::num::NonZeroU32;

use super::{Constant, InstructionId};
use crate::support::table::Id;

/// A [`ValueKind`] packed into 32 bits, whose lowest two tell the kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(NonZeroU32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Instruction(InstructionId),
    Argument(usize),
    Constant(Constant),
}

impl Value {
    const INSTRUCTION: u32 = 1;
    const ARGUMENT: u32 = 2;
    const CONSTANT: u32 = 3;

    pub fn argument(index: usize) -> Value {
        Value::pack(index, Value::ARGUMENT)
    }

    #[inline]
    pub fn kind(self) -> ValueKind {
        let index = (self.0.get() >> 2) as usize;
        match self.0.get() & 3 {
            Value::INSTRUCTION => ValueKind::Instruction(InstructionId::from_index(index)),
            Value::ARGUMENT => ValueKind::Argument(index),
            _ => ValueKind::Constant(Constant::from_index(index)),
        }
    }

    #[inline]
    pub fn as_instruction(self) -> Option<InstructionId> {
        if let ValueKind::Instruction(instruction) = self.kind() { Some(instruction) } else { None }
    }

    #[inline]
    pub fn as_constant(self) -> Option<Constant> {
        if let ValueKind::Constant(constant) = self.kind() { Some(constant) } else { None }
    }

    #[inline]
    fn pack(index: usize, tag: u32) -> Value {
        Value(NonZeroU32::MIN.saturating_add(((index as u32) << 2) + (tag - 1)))
    }
}

impl From<InstructionId> for Value {
    #[inline]
    fn from(instruction: InstructionId) -> Value {
        Value::pack(instruction.index(), Value::INSTRUCTION)
    }
}

impl From<Constant> for Value {
    #[inline]
    fn from(constant: Constant) -> Value {
        Value::pack(constant.index(), Value::CONSTANT)
    }
}
