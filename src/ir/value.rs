//! An operand: the result of an instruction, an argument of the function, or a constant.

use std::fmt;
use std::num::NonZeroU32;

use super::{Constant, InstructionId};
use crate::support::table::Id;

/// An operand. It is a [`ValueKind`] packed into 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(NonZeroU32);

/// Where a [`Value`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// The result of an instruction.
    Instruction(InstructionId),
    /// An argument of the function, counted from zero.
    Argument(usize),
    /// A constant, which includes the address of a global.
    Constant(Constant),
}

impl Value {
    // The lowest two bits tell the kind.
    const INSTRUCTION: u32 = 1;
    const ARGUMENT: u32 = 2;
    const CONSTANT: u32 = 3;

    /// The argument at `index`, counted from zero.
    pub fn argument(index: usize) -> Value {
        Value::pack(index, Value::ARGUMENT)
    }

    /// Where it comes from.
    #[inline]
    pub fn kind(self) -> ValueKind {
        let index = (self.0.get() >> 2) as usize;
        match self.0.get() & 3 {
            Value::INSTRUCTION => ValueKind::Instruction(InstructionId::from_index(index)),
            Value::ARGUMENT => ValueKind::Argument(index),
            _ => ValueKind::Constant(Constant::from_index(index)),
        }
    }

    /// The instruction, if it is the result of one.
    #[inline]
    pub fn as_instruction(self) -> Option<InstructionId> {
        if let ValueKind::Instruction(instruction) = self.kind() { Some(instruction) } else { None }
    }

    /// The constant, if it is one.
    #[inline]
    pub fn as_constant(self) -> Option<Constant> {
        if let ValueKind::Constant(constant) = self.kind() { Some(constant) } else { None }
    }

    #[inline]
    fn pack(index: usize, tag: u32) -> Value {
        Value(NonZeroU32::MIN.saturating_add(((index as u32) << 2) + (tag - 1)))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            ValueKind::Instruction(instruction) => instruction.fmt(formatter),
            ValueKind::Argument(index) => write!(formatter, "Argument({index})"),
            ValueKind::Constant(constant) => constant.fmt(formatter),
        }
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
