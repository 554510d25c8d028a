//! The builder as lowering uses it, and the sequences of instructions that need nothing but the builder.
//!
//! Nothing here walks the typed tree or adds a symbol to the module.

mod address;
pub mod alignment;
pub mod arithmetic;
pub mod atomic;
mod atoms;
pub mod bit_field;
mod block;
pub mod coercion;
pub mod complex;
pub mod constant_fill;
pub mod fact;
mod filler;
mod labels;
pub mod lifetime;
pub mod loop_hints;

pub use address::Address;
pub use atoms::Atoms;
pub use labels::LabelBlocks;

use std::fmt::Arguments;
use std::ops::{Deref, DerefMut};

use super::reason::Reason;
use crate::ir::{self, InstructionId, Intrinsic, NodeId, Value};

/// An [`ir::Builder`] that also knows addresses, unreachable code, and the [`Reason`] for each instruction.
pub struct Emitter {
    pub builder: ir::Builder,
    pub labels: LabelBlocks,
    /// The IR is for the interpreter. See [`fact`].
    pub keeps_facts: bool,
    /// Set in a function whose key instructions are marked.
    pub atoms: Option<Atoms>,
}

impl Emitter {
    pub fn new(builder: ir::Builder) -> Emitter {
        Emitter { builder, labels: LabelBlocks::default(), keeps_facts: false, atoms: None }
    }

    /// Records `reason` on what is made for the current subject from now on.
    #[inline]
    pub fn because(&mut self, reason: Reason) -> &mut Emitter {
        self.origin.reason = reason.into();
        self
    }

    /// Runs `emit` with another reason, and then goes back to the current one.
    #[inline]
    pub fn with_reason<T>(&mut self, reason: Reason, emit: impl FnOnce(&mut Emitter) -> T) -> T {
        let outer = std::mem::replace(&mut self.origin.reason, reason.into());
        let emitted = emit(self);
        self.origin.reason = outer;
        emitted
    }

    #[inline]
    pub fn with_location<T>(&mut self, location: Option<NodeId>, emit: impl FnOnce(&mut Emitter) -> T) -> T {
        let outer = std::mem::replace(&mut self.debug_location, location);
        let emitted = emit(self);
        self.debug_location = outer;
        emitted
    }

    /// Runs `emit` so that a debugger does not stop at what it makes.
    #[inline]
    pub fn without_location<T>(&mut self, emit: impl FnOnce(&mut Emitter) -> T) -> T {
        self.with_location(None, emit)
    }

    /// Continues at the location of an instruction that is about to be folded away, if it has one.
    pub fn adopt_location(&mut self, instruction: InstructionId) {
        self.debug_location = self.location_without_atom(instruction).or(self.debug_location);
    }

    /// The IR type of `size_t` and `ptrdiff_t`.
    #[inline]
    pub fn size_type(&self) -> ir::Type {
        self.types.pointer_sized_integer()
    }

    #[inline]
    pub fn integer_value(&mut self, ty: ir::Type, value: impl Into<i128>) -> Value {
        self.integer(ty, value.into()).into()
    }

    /// A constant as wide as a pointer.
    pub fn size_value(&mut self, value: impl Into<i128>) -> Value {
        self.integer_value(self.size_type(), value)
    }

    /// Calls an intrinsic whose result has the type of its first operand.
    pub fn uniform_intrinsic(&mut self, intrinsic: Intrinsic, operands: &[Value]) -> Value {
        let ty = self.type_of(operands[0]);
        self.call_intrinsic(intrinsic, ty, operands, "")
    }

    pub fn assume(&mut self, condition: Value) {
        self.call_intrinsic(Intrinsic::Assume, ir::Type::VOID, &[condition], "");
    }

    /// A name that is put together from parts, which is skipped when names are discarded.
    #[inline]
    pub fn format_name(&self, parts: Arguments) -> String {
        if self.keeps_names() { parts.to_string() } else { String::new() }
    }

    /// The name of an instruction, an argument or a global, followed by `suffix`.
    pub fn name_after(&self, value: Value, suffix: &str) -> String {
        let stem = match self.as_global(value) {
            Some(global) => self[global].name(),
            None => self.body.value_name(value).unwrap_or_default(),
        };
        self.format_name(format_args!("{stem}{suffix}"))
    }
}

impl Deref for Emitter {
    type Target = ir::Builder;

    #[inline]
    fn deref(&self) -> &ir::Builder {
        &self.builder
    }
}

impl DerefMut for Emitter {
    #[inline]
    fn deref_mut(&mut self) -> &mut ir::Builder {
        &mut self.builder
    }
}
