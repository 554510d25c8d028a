//! Decides which [`Fact`]s to state about variables, pointers and variadic arguments, where facts are kept.

use crate::ir::{self, Operation, Value};
use crate::lower::emit::Address;
use crate::lower::emit::fact::Fact;
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::function::FunctionLowering;
use crate::sema::tree::{CastKind, CastReason, ExprId, ExprKind};
use crate::sema::types::Type;

impl FunctionLowering<'_, '_> {
    #[inline]
    pub fn keeps_facts(&self) -> bool {
        self.module.ir.keeps_facts
    }

    #[inline]
    pub fn reverses_evaluation(&self) -> bool {
        self.input.options.reverses_evaluation
    }

    #[inline]
    pub fn state_if_kept(&mut self, fact: Fact, operand: Value) {
        if self.keeps_facts() && self.module.ir.is_reachable() {
            self.ir().state(fact, ir::Type::VOID, &[operand]);
        }
    }

    /// Clang never marks the lifetime of a compound literal.
    pub fn begin_literal(&mut self, object: Address) {
        if self.keeps_facts() {
            let lifetime = Lifetime::start(self.ir(), object);
            self.literals.push(lifetime);
        }
    }

    /// Ends all but the first `kept` literals at a closing brace. A jump out of the block leaves them alive.
    #[inline]
    pub fn end_literals(&mut self, kept: usize) {
        while self.literals.len() > kept {
            if let Some(lifetime) = self.literals.pop().filter(|_| self.module.ir.is_reachable()) {
                lifetime.end(self.ir());
            }
        }
    }

    /// The result of the conversion `cast`, if that leaves the IR's `value` as it is.
    ///
    /// A pointer into an array is held to that array. A program that converts the pointer may mean the object around
    /// it, as `container_of` does.
    #[inline]
    pub fn after_conversion(&mut self, cast: ExprId, value: Value) -> Value {
        if self.keeps_facts() && self.lifts_bounds(cast) && self.may_have_bounds(value) {
            return self.ir().state(Fact::Whole, ir::Type::PTR, &[value]);
        }
        value
    }

    fn lifts_bounds(&self, cast: ExprId) -> bool {
        let unit = self.unit;
        match unit[cast].kind {
            ExprKind::Cast { kind: CastKind::Pointer | CastKind::NoOp, reason: CastReason::Explicit, .. } => {
                self.types.is_pointer(unit[cast].ty)
            }
            ExprKind::Cast { operand, .. } if self.have_same_pointee(unit[operand].ty, unit[cast].ty) => false,
            // `memcpy(s.name, ...)` is about that member.
            ExprKind::Cast { kind: CastKind::Pointer, operand, .. } => match unit[operand].kind {
                ExprKind::Cast { kind: CastKind::ArrayDecay, operand, .. } => {
                    !matches!(unit[operand].kind, ExprKind::Member { .. })
                }
                _ => true,
            },
            _ => false,
        }
    }

    fn have_same_pointee(&self, first: Type, second: Type) -> bool {
        let pointees = self.types.pointee(first).zip(self.types.pointee(second));
        pointees.is_some_and(|(first, second)| self.types.is_same_unqualified(first, second))
    }

    fn may_have_bounds(&self, pointer: Value) -> bool {
        let is_slot = matches!(self.module.ir.operation_of(pointer), Some(Operation::Alloca { .. }));
        pointer.as_constant().is_none() && !is_slot
    }

    /// What `array`, which has a variable length and is at `pointer`, decays to.
    pub fn variable_length_row(&mut self, array: ExprId, pointer: Value) -> Value {
        if !self.keeps_facts() || matches!(self.unit[array].kind, ExprKind::Variable(_)) {
            return pointer;
        }
        let size = self.byte_count(self.unit[array].ty);
        self.ir().state(Fact::Part, ir::Type::PTR, &[pointer, size])
    }

    /// The value of `&operand`, which is at `pointer`. A number in a struct is an array of one (C17 6.5.6p7). A
    /// character is not, because a pointer to one may walk over the bytes of the whole.
    #[inline]
    pub fn address_of_member(&mut self, operand: ExprId, pointer: Value) -> Value {
        let ty = self.unit[operand].ty;
        match self.unit[operand].kind {
            ExprKind::Member { .. } if self.keeps_facts() && self.types.is_real(ty) && !self.types.is_character(ty) => {
                let size = self.byte_count(ty);
                self.ir().state(Fact::Part, ir::Type::PTR, &[pointer, size])
            }
            _ => pointer,
        }
    }

    /// Evaluates an argument into a temporary, and gives its address.
    pub fn address_of_copy(&mut self, argument: ExprId) -> Value {
        let copy = self.temporary(self.unit[argument].ty, "agg.tmp");
        self.evaluate_into(argument, copy);
        copy.pointer
    }
}
