//! Runs cleanups when an exception passes through the function, under `-fexceptions`.
//!
//! C throws nothing, but a C++ exception or `pthread_cancel` can unwind its frames. So a call in the scope of a `cleanup`
//! variable is an `invoke`, and each cleanup is emitted a second time, on a path that ends in `resume`:
//!
//! ```text
//! int x [[gnu::cleanup(end)]];                 invoke @work() to %invoke.cont unwind %lpad
//! work();                         invoke.cont: call @end(%x)
//!                                 lpad:        landingpad cleanup, whose result is kept in two slots
//!                                              invoke @end(%x) to %invoke.cont1 unwind %terminate.lpad
//!                                 eh.resume:   resume
//! ```
//!
//! Lifetime markers join that path, but are no reason to make one.

use super::Action;
use crate::ir::{self, Attribute, AttributeListId, BlockId, Value};
use crate::lower::emit::Address;
use crate::lower::function::FunctionLowering;
use crate::lower::reason::Reason;
use crate::sema::tree::Child;
use crate::target::ObjectFormat;

#[derive(Default)]
pub struct Unwinding {
    /// The pending cleanups that an exception runs. The innermost is last.
    scopes: Vec<Scope>,
    /// How many of those call a function.
    call_count: usize,
    /// Where the two parts of the exception are kept while cleanups run.
    slots: [Option<Address>; 2],
    resume: Option<BlockId>,
    /// Ends the program when a cleanup throws while another exception is on its way.
    terminate: Option<BlockId>,
    is_in_cleanup: bool,
}

struct Scope {
    origin: ir::Origin,
    landing_pad: Option<BlockId>,
    /// Where the action runs for an exception.
    entry: Option<BlockId>,
}

const PARTS: [(ir::Type, &str, &str); 2] =
    [(ir::Type::PTR, "exn.slot", "exn"), (ir::Type::I32, "ehselector.slot", "sel")];

impl FunctionLowering<'_, '_> {
    /// Makes an exception run `action`, until [`Self::close_unwinding_scope`].
    #[inline]
    pub fn open_unwinding_scope(&mut self, action: Action) {
        if self.runs_when_unwinding(action) {
            let origin = self.module.ir.origin;
            let unwinding = &mut self.cleanups.unwinding;
            unwinding.scopes.push(Scope { origin, landing_pad: None, entry: None });
            unwinding.call_count += usize::from(matches!(action, Action::Call { .. }));
        }
    }

    /// Runs `normal_way_out` outside the innermost scope, whose action is `action`, and then emits the way for exceptions.
    #[inline]
    pub fn close_unwinding_scope(&mut self, action: Action, normal_way_out: impl FnOnce(&mut Self)) {
        let scope = if self.runs_when_unwinding(action) { self.cleanups.unwinding.scopes.pop() } else { None };
        self.cleanups.unwinding.call_count -= usize::from(scope.is_some() && matches!(action, Action::Call { .. }));
        normal_way_out(self);
        if let Some(Scope { origin, entry: Some(entry), .. }) = scope {
            let outer = std::mem::replace(&mut self.module.ir.origin, origin);
            self.emit_unwinding_cleanup(action, entry);
            self.module.ir.origin = outer;
        }
    }

    /// Where an exception out of a call goes, unless that is straight to the caller.
    #[inline]
    pub fn landing_pad_for(&mut self, callee: Value, attributes: AttributeListId) -> Option<BlockId> {
        let unwinding = &self.cleanups.unwinding;
        if unwinding.call_count == 0 && !unwinding.is_in_cleanup { None } else { self.landing_pad(callee, attributes) }
    }

    /// Makes the call that was just made an `invoke`.
    pub fn unwind_to(&mut self, call: Value, landing_pad: BlockId) {
        let Some(call) = call.as_instruction() else { return };
        let ir = self.ir();
        let next = ir.new_block("invoke.cont");
        ir.make_invoke(call, next, landing_pad);
        ir.start_block(next);
    }

    /// Ends the function with the blocks that all its landing pads share.
    #[inline]
    pub fn place_unwinding_blocks(&mut self) {
        for block in [self.cleanups.unwinding.resume, self.cleanups.unwinding.terminate].into_iter().flatten() {
            self.ir().append_block(block);
        }
    }

    /// The stack is given back with the frame, so an array's need not be.
    #[inline]
    fn runs_when_unwinding(&self, action: Action) -> bool {
        self.input.options.exceptions && !matches!(action, Action::RestoreStack { .. })
    }

    fn landing_pad(&mut self, callee: Value, attributes: AttributeListId) -> Option<BlockId> {
        let ir = &self.module.ir;
        if ir.attributes.of_function(attributes).has(Attribute::NoUnwind)
            || ir.as_global(callee).is_some_and(|callee| ir.function_has(callee, Attribute::NoUnwind))
        {
            return None;
        }
        if self.cleanups.unwinding.is_in_cleanup {
            return Some(self.terminate_pad());
        }
        let pad = self.cleanups.unwinding.scopes.last()?.landing_pad.unwrap_or_else(|| self.emit_landing_pad());
        self.cleanups.unwinding.scopes.last_mut()?.landing_pad = Some(pad);
        Some(pad)
    }

    fn emit_landing_pad(&mut self) -> BlockId {
        self.name_personality();
        let pad = self.ir().appended_block("lpad");
        let closing_brace = self.extent(Child::Stmt(self.definition.body)).end;
        self.located(closing_brace, |this| {
            this.aside(pad, |this| {
                let exception = this.ir().landing_pad(true);
                for index in 0..PARTS.len() {
                    let part = this.ir().extract_value(exception, index as u32, "");
                    let slot = this.exception_slot(index);
                    this.ir().plain_store(part, slot);
                }
                let next = this.next_for_exception();
                this.ir().branch(next);
            });
        });
        pad
    }

    fn name_personality(&mut self) {
        let has_windows_tables = self.input.target.object_format == ObjectFormat::Coff;
        let name = if has_windows_tables { "__gcc_personality_seh0" } else { "__gcc_personality_v0" };
        let ty = self.ir().types.function(ir::Type::I32, &[], true);
        let routine = self.module.symbols().address_of_runtime_function(name, ty, AttributeListId::EMPTY);
        self.ir().set_personality(routine);
    }

    fn emit_unwinding_cleanup(&mut self, action: Action, entry: BlockId) {
        self.ir().append_block(entry);
        self.aside(entry, |this| {
            let next = this.next_for_exception();
            this.cleanups.unwinding.is_in_cleanup = true;
            this.perform(action);
            this.cleanups.unwinding.is_in_cleanup = false;
            this.because(Reason::Unwinding).branch(next);
        });
        self.ir().merge_into_only_predecessor(entry);
    }

    /// The innermost cleanup, or else the way out of the function.
    fn next_for_exception(&mut self) -> BlockId {
        if let Some(scope) = self.cleanups.unwinding.scopes.last_mut() {
            return *scope.entry.get_or_insert_with(|| self.module.ir.new_block("ehcleanup"));
        }
        let block = self.cleanups.unwinding.resume.unwrap_or_else(|| self.emit_resume());
        *self.cleanups.unwinding.resume.insert(block)
    }

    fn emit_resume(&mut self) -> BlockId {
        let block = self.ir().new_block("eh.resume");
        self.aside(block, |this| {
            let parts = [0, 1].map(|index| {
                let slot = this.exception_slot(index);
                this.ir().plain_load(slot, PARTS[index].2)
            });
            let ir = this.ir();
            let ty = ir.exception_type();
            let mut exception = ir.poison(ty).into();
            for (index, part) in (0..).zip(parts) {
                exception = ir.insert_value(exception, part, index, "lpad.val");
            }
            ir.resume(exception);
        });
        block
    }

    fn terminate_pad(&mut self) -> BlockId {
        if let Some(block) = self.cleanups.unwinding.terminate {
            return block;
        }
        let block = self.ir().new_block("terminate.lpad");
        self.aside(block, |this| {
            this.because(Reason::Termination).landing_pad(false);
            let ty = this.ir().types.function(ir::Type::VOID, &[], false);
            let abort = this.module.symbols().address_of_runtime_function("abort", ty, AttributeListId::EMPTY);
            let ir = this.ir();
            let attributes = ir.attributes.with_function_flags(&[Attribute::NoReturn, Attribute::NoUnwind]);
            ir.call(ty, abort.into(), &[], attributes, "");
            ir.unreachable();
        });
        *self.cleanups.unwinding.terminate.insert(block)
    }

    fn exception_slot(&mut self, index: usize) -> Address {
        let (ty, name, _) = PARTS[index];
        *self.cleanups.unwinding.slots[index].get_or_insert_with(|| self.module.ir.natural_slot(ty, name))
    }

    /// Fills a block off the normal path, and comes back.
    fn aside(&mut self, block: BlockId, emit: impl FnOnce(&mut Self)) {
        let position = self.module.ir.position;
        self.ir().position_at_end(block);
        self.with_reason(Reason::Unwinding, emit);
        self.module.ir.position = position;
    }
}
