//! Builds function bodies, one at a time, as LLVM's `IRBuilder` does.
//!
//! This file holds the insertion point and the naming of values. `operations` and `intrinsics` make the instructions
//! that compute, and `control_flow` makes blocks and the edges between them, and `unwinding` those for exceptions.
//! `split_merge` and `retarget` change finished bodies.

mod constrained;
mod control_flow;
mod intrinsics;
mod operations;
mod retarget;
mod split_merge;
mod unwinding;

use std::fmt::Display;
use std::mem;
use std::ops::{Deref, DerefMut};

pub use self::constrained::{FloatEnvironment, FloatExceptions};
use super::module::Definition;
use super::names::UniqueNames;
use super::{
    AttachmentKind, BlockId, Body, FastMath, GlobalId, Instruction, InstructionId, Module, NodeId, Operation, Origin,
    Reason, Type, Value, ValueKind,
};
use crate::source::Span;

/// A module under construction. It dereferences to the [`Module`], for types, constants and globals.
#[derive(Debug)]
pub struct Builder {
    pub module: Module,
    /// The body of the function being built.
    pub body: Body,
    /// Where new instructions go. Without a position they are made, but belong to no block.
    pub position: Option<Position>,
    /// Recorded on each new instruction.
    pub origin: Origin,
    pub debug_location: Option<NodeId>,
    /// Given to each new floating-point operation.
    pub fast_math: FastMath,
    /// There is one throughout a function of which any part needs other than the default.
    pub float_environment: Option<FloatEnvironment>,
    function: Option<GlobalId>,
    /// The empty body that waits while one from earlier is open.
    spare_body: Option<Body>,
    last_entry_alloca: Option<InstructionId>,
    bodies_begun: u32,
    keeps_names: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub block: BlockId,
    /// The end of the block if there is none.
    pub before: Option<InstructionId>,
}

impl Builder {
    pub fn new(module: Module, keeps_names: bool) -> Builder {
        Builder {
            module,
            body: Body::default(),
            position: None,
            origin: Origin { span: Span::NONE, reason: Reason::default(), subject: 0 },
            debug_location: None,
            fast_math: FastMath::empty(),
            float_environment: None,
            function: None,
            spare_body: None,
            last_entry_alloca: None,
            bodies_begun: 0,
            keeps_names,
        }
    }

    /// Starts an empty body for `function`. The first block that is placed becomes its entry block.
    pub fn begin_function(&mut self, function: GlobalId) {
        self.body.parameter_types = self.module.types.signature(self.module[function].value_type).parameters.clone();
        self.body.names = self.keeps_names.then(|| Box::new(UniqueNames::new("", 1)));
        if let Some(function) = self.module[function].as_function_mut() {
            function.ordinal = self.bodies_begun;
        }
        self.bodies_begun += 1;
        self.function = Some(function);
    }

    /// Begins `function` with a body that was built earlier, and has only to be finished.
    pub fn begin_with_body(&mut self, function: GlobalId, body: Body) {
        self.begin_function(function);
        self.spare_body = Some(mem::replace(&mut self.body, body));
    }

    /// Takes a finished function's body back, to change it and then finish it again.
    pub fn reopen_function(&mut self, function: GlobalId) {
        let Definition::Body(body) = self.module.replace_definition(function, Definition::Elsewhere) else {
            panic!("only a function that has a body can be reopened")
        };
        self.spare_body = Some(mem::replace(&mut self.body, *body));
        self.float_environment =
            self.function_has(function, super::Attribute::StrictFp).then(FloatEnvironment::default);
        self.function = Some(function);
    }

    /// Gives the body to its function.
    pub fn finish_function(&mut self) {
        // A reopened body is given back as it is. A new one is copied, so that the next can use its tables.
        let body = match self.spare_body.take() {
            Some(spare) => mem::replace(&mut self.body, spare),
            None => self.body.take_copy(),
        };
        self.end_function(Definition::Body(Box::new(body)));
    }

    /// Gives the body to `receive`, and leaves in the module only the fact that the function is defined.
    pub fn hand_over_function(&mut self, receive: impl FnOnce(&Module, &mut Body)) {
        receive(&self.module, &mut self.body);
        if let Some(spare) = self.spare_body.take() {
            self.body = spare;
        }
        self.body.clear();
        self.end_function(Definition::Elsewhere);
    }

    /// Drops the body that is being built, if there is one.
    pub fn abandon_function(&mut self) {
        self.body.clear();
        self.end_function(Definition::None);
    }

    fn end_function(&mut self, definition: Definition) {
        if let Some(function) = self.function.take() {
            self.module.replace_definition(function, definition);
        }
        self.position = None;
        self.debug_location = None;
        self.float_environment = None;
        self.last_entry_alloca = None;
    }

    pub fn current_function(&self) -> Option<GlobalId> {
        self.function
    }

    pub fn current_block(&self) -> Option<BlockId> {
        self.position.map(|position| position.block)
    }

    pub fn position_at_end(&mut self, block: BlockId) {
        self.position = Some(Position { block, before: None });
    }

    pub fn position_before(&mut self, instruction: InstructionId) {
        self.position = self.body[instruction].block.map(|block| Position { block, before: Some(instruction) });
    }

    /// Runs `build` with the position just after the entry block's allocas, where what it adds counts among them.
    pub fn among_entry_allocas<T>(&mut self, build: impl FnOnce(&mut Builder) -> T) -> T {
        let entry = self.body.first_block.expect("the entry block is placed before anything is put in it");
        let before = self.last_entry_alloca.map_or(self.body[entry].first, |last| self.body[last].next);
        let position = self.position.replace(Position { block: entry, before });
        let debug_location = self.debug_location.take();
        let built = build(self);
        self.last_entry_alloca = before.map_or(self.body[entry].last, |next| self.body[next].previous);
        self.position = position;
        self.debug_location = debug_location;
        built
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.body.type_of(&self.module, value)
    }

    /// What the instruction that computes `value` does, if an instruction computes it.
    pub fn operation_of(&self, value: Value) -> Option<Operation> {
        Some(self.body[value.as_instruction()?].operation)
    }

    /// How many instructions have been made for this function, erased ones included.
    pub fn instruction_count(&self) -> usize {
        self.body.instructions.len()
    }

    /// The instructions from the `count`th on, in the order of their making.
    pub fn instructions_since(&self, count: usize) -> impl Iterator<Item = InstructionId> + use<> {
        self.body.instructions.ids().skip(count)
    }

    pub fn set_reason(&mut self, instruction: InstructionId, reason: Reason) {
        self.body[instruction].reason = reason;
    }

    /// Attaches metadata to `value` if it is an instruction.
    pub fn attach(&mut self, value: impl Into<Value>, kind: AttachmentKind, node: NodeId) {
        if let Some(instruction) = value.into().as_instruction() {
            self.body.attach(instruction, kind, node);
        }
    }

    /// Adds an instruction at the position, without trying to fold it.
    #[inline(always)]
    pub fn insert(&mut self, operation: Operation, ty: Type, name: &str) -> InstructionId {
        // Where this is inlined the kind of operation is known: counting is a few instructions, and nothing is copied.
        self.body.count_operands(operation, 1);
        let instruction = self.body.instructions.push(Instruction {
            operation,
            ty,
            span: self.origin.span,
            reason: self.origin.reason,
            subject: self.origin.subject,
            fast_math: FastMath::empty(),
            has_attachments: false,
            use_count: 0,
            block: None,
            previous: None,
            next: None,
        });
        self.place(instruction, name);
        instruction
    }

    #[inline(never)]
    fn place(&mut self, instruction: InstructionId, name: &str) {
        if let Some(Position { block, before }) = self.position {
            debug_assert!(before.is_some() || self.body.terminator(block).is_none(), "the block has already ended");
            self.body.link(instruction, block, before);
        }
        if self.debug_location.is_some() || self.keeps_names() {
            self.annotate(instruction, name);
        }
    }

    #[inline(never)]
    fn annotate(&mut self, instruction: InstructionId, name: &str) {
        if let Some(location) = self.debug_location {
            self.body.debug_locations.insert(instruction, location);
        }
        if self.keeps_names() && !name.is_empty() {
            self.rename(instruction.into(), name);
        }
    }

    /// Removes an instruction whose result is not used.
    pub fn erase(&mut self, instruction: InstructionId) {
        self.rename(instruction.into(), "");
        self.forget_edges(instruction);
        self.body.count_uses(instruction, -1);
        if self.last_entry_alloca == Some(instruction) {
            self.last_entry_alloca = self.body[instruction].previous;
        }
        if let Some(position) = &mut self.position
            && position.before == Some(instruction)
        {
            position.before = self.body[instruction].next;
        }
        self.body.unlink(instruction);
    }

    /// Moves an instruction to the position.
    pub fn move_here(&mut self, instruction: InstructionId) {
        self.body.unlink(instruction);
        if let Some(Position { block, before }) = self.position {
            self.body.link(instruction, block, before);
        }
    }

    /// Makes every user of `old` use `new`.
    pub fn replace_uses(&mut self, old: InstructionId, new: Value) {
        // There are no lists of users, but they nearly always come soon after the definition.
        let mut cursor = self.body.next_in_text(old);
        while let Some(user) = cursor
            && self.body[old].use_count > 0
        {
            self.body.replace_operand(user, old.into(), new);
            cursor = self.body.next_in_text(user);
        }
        for user in self.body.instructions.ids().rev() {
            if self.body[old].use_count == 0 {
                break;
            }
            if self.body[user].block.is_some() {
                self.body.replace_operand(user, old.into(), new);
            }
        }
    }

    pub fn keeps_names(&self) -> bool {
        self.keeps_names
    }

    /// Names or renames an argument or an instruction. `format_args!` costs nothing here when names are discarded.
    #[inline]
    pub fn set_name(&mut self, value: Value, name: impl Display) {
        if self.keeps_names() {
            self.rename(value, &name.to_string());
        }
    }

    /// Gives an instruction the name that a second one with its name would get.
    pub(in crate::ir) fn take_next_name(&mut self, instruction: InstructionId) {
        if let (Some(names), Some(name)) = (&mut self.body.names, self.body.instruction_names.slot(instruction)) {
            let next = names.claim(name, ());
            names.release(&mem::replace(name, next));
        }
    }

    /// As in LLVM, a name is made unique only once its owner is part of the function.
    fn rename(&mut self, value: Value, name: &str) {
        let Some(names) = &mut self.body.names else { return };
        let (slot, is_placed) = match value.kind() {
            ValueKind::Instruction(instruction) if self.body.instructions[instruction].ty != Type::VOID => {
                let is_placed =
                    self.body.instructions[instruction].block.is_some_and(|block| self.body.blocks[block].is_placed);
                (self.body.instruction_names.slot(instruction), is_placed)
            }
            ValueKind::Argument(index) => {
                self.body.argument_names.resize(self.body.parameter_types.len(), None);
                (&mut self.body.argument_names[index], true)
            }
            _ => return,
        };
        if slot.as_deref() == Some(name) {
            return;
        }
        if let Some(old) = slot.take()
            && is_placed
        {
            names.release(&old);
        }
        if !name.is_empty() {
            *slot = Some(if is_placed { names.claim(name, ()) } else { name.into() });
        }
    }
}

impl Deref for Builder {
    type Target = Module;

    #[inline]
    fn deref(&self) -> &Module {
        &self.module
    }
}

impl DerefMut for Builder {
    #[inline]
    fn deref_mut(&mut self) -> &mut Module {
        &mut self.module
    }
}
