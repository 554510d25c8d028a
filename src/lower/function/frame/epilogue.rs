//! The way out of a function. Each `return` leaves its value in a slot and jumps to one block that returns it.
//! Where there is only one way to get there, the block and the slot are folded away again.

use crate::ir::{self, BlockId, CastOperator, InstructionId, Operation, Value};
use crate::lower::ModuleLowering;
use crate::lower::abi::Passing;
use crate::lower::emit::{Address, Emitter, coercion};
use crate::lower::function::cleanup::Action;
use crate::lower::function::cleanup::Destination;
use crate::lower::function::{FunctionLowering, LValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::sema::tree::{AttributeFlags, ExprId, ExprKind};
use crate::version::Difference;

pub struct Exit {
    destination: Destination,
    /// There is none in a `void` function.
    pub slot: Option<Address>,
    /// Holds the address of a slot that is the caller's, for a debugger.
    pub pointer_to_slot: Option<Value>,
    /// The calls of `-ftrapv` that checks may share, by the number that each passes.
    pub traps: Vec<(u8, InstructionId)>,
    last_store: Option<InstructionId>,
}

impl Exit {
    pub fn new(module: &mut ModuleLowering) -> Exit {
        let destination = Destination {
            block: module.ir.new_block("return"),
            number: module.ir.labels.next_number(),
            depth: Some(0),
        };
        Exit { destination, slot: None, pointer_to_slot: None, traps: Vec::new(), last_store: None }
    }
}

impl FunctionLowering<'_, '_> {
    pub fn return_statement(&mut self, value: Option<ExprId>, must_tail: bool) {
        if let Some(value) = value
            && !self.is_in_result_slot(value)
        {
            if must_tail {
                self.demanded_tail_call = Some(self.unit.without_implicit_casts(value));
            }
            self.scoped(|this| this.compute_result(value));
        }
        self.jump(self.exit.destination);
    }

    fn is_in_result_slot(&self, value: ExprId) -> bool {
        let unit = self.unit;
        matches!(unit[unit.without_implicit_casts(value)].kind, ExprKind::Variable(id) if unit[id].lives_in_return_slot)
    }

    fn compute_result(&mut self, value: ExprId) {
        let ty = self.unit[value].ty;
        let slot = match self.exit.slot {
            Some(slot) if !self.types.is_void(ty) => slot,
            _ => {
                self.rvalue(value);
                return;
            }
        };
        self.because(Reason::ReturnValue);
        if self.shape_of(ty) == Shape::Scalar && !matches!(self.abi.result.passing, Passing::Indirect { .. }) {
            let value = self.scalar(value);
            return self.store_result(value, slot);
        }
        self.initialize_from(value, LValue { is_volatile: false, ..LValue::new(slot, ty) }, Slot::fresh(slot));
    }

    pub fn store_result(&mut self, value: Value, slot: Address) {
        let store = self.ir().plain_store(value, slot);
        self.ir().mark_key(store, Some(value));
        self.exit.last_store = Some(store);
    }

    pub fn epilogue(&mut self) {
        let has_visible_cleanups = self.cleanups.actions().any(|action| !matches!(action, Action::EndLifetime(_)));
        self.run_cleanups_down_to(0);
        let atom = self.enter_return_block();
        self.because(Reason::Return);
        if self.abi.is_noreturn || self.attributes.has(AttributeFlags::NAKED) {
            self.because(Reason::NoReturn).unreachable();
        } else {
            let result = self.exit.slot.and_then(|slot| self.result(slot, has_visible_cleanups));
            let ret = self.because(Reason::Return).ret(result);
            match atom {
                Some(group) => self.ir().mark_key_of(group, ret.into(), result),
                None => self.ir().mark_own_atom(ret, result),
            }
        }
        self.place_indirect_goto();
        self.place_unwinding_blocks();
        self.cleanups.place_unreachable_block(&mut self.module.ir);
        let block = self.exit.destination.block;
        if self.module.ir.body[block].is_unused() {
            self.ir().erase_block(block);
        }
        if let Some(slot) = self.exit.slot
            && let Some(slot) = slot.pointer.as_instruction()
            && self.module.ir.body[slot].use_count() == 0
        {
            self.ir().erase(slot);
        }
    }

    /// Returns the atom of the `return` statement whose branch this folds away.
    fn enter_return_block(&mut self) -> Option<u32> {
        let block = self.exit.destination.block;
        let body = &self.module.ir.body;
        match (self.module.ir.current_block(), self.module.ir.only_branch_into(block)) {
            (Some(current), _) if body.is_blank(current) || body[block].is_unused() => {
                self.ir().replace_block_uses(block, current);
            }
            (None, Some(branch)) => {
                let atom = self.module.ir.atom_of(branch);
                self.ir().adopt_location(branch);
                self.ir().position_before(branch);
                self.ir().erase(branch);
                return atom;
            }
            _ => self.ir().start_block(block),
        }
        None
    }

    fn place_indirect_goto(&mut self) {
        let Some(indirect_goto) = self.module.ir.labels.indirect_goto else { return };
        self.ir().start_block(indirect_goto.block);
        if self.module.ir.body[indirect_goto.block].is_unused()
            && let Some(phi) = indirect_goto.destination.as_instruction()
        {
            let ir = self.ir();
            let is_poison = ir.clang.has(Difference::PoisonIndirectBranch);
            let nowhere = if is_poison { ir.poison(ir::Type::PTR) } else { ir.undef(ir::Type::PTR) };
            ir.replace_uses(phi, nowhere.into());
            ir.erase(phi);
        }
    }

    /// The operand of `ret`.
    fn result(&mut self, slot: Address, has_visible_cleanups: bool) -> Option<Value> {
        let result = &self.abi.result;
        if self.is_passed_unchanged(result) {
            return Some(
                self.take_back_store(slot, has_visible_cleanups).unwrap_or_else(|| self.ir().plain_load(slot, "")),
            );
        }
        match result.passing {
            Passing::Direct { ty, offset, .. } => {
                let part = coercion::passed_part(self.ir(), slot, ty, offset);
                Some(coercion::load(self.ir(), part, ty))
            }
            Passing::Extend { ty, .. } => Some(coercion::load(self.ir(), slot, ty)),
            Passing::Scattered { layout, unpadded } => {
                Some(coercion::gather(self.ir(), slot.with_element(layout), unpadded))
            }
            // To match clang, a scalar or complex result that is in place already is copied onto itself.
            Passing::Indirect { .. } if self.shape_of(result.ty) != Shape::Aggregate => {
                self.because(Reason::IndirectResult);
                let value = self.load(LValue::new(slot, result.ty));
                self.initialize(value, LValue::new(Address { align: self.align_of(result.ty), ..slot }, result.ty));
                None
            }
            Passing::Indirect { .. } | Passing::Expanded { .. } | Passing::Ignore => None,
        }
    }

    /// Removes the store that the result would surely be loaded from, and returns the value that it stored.
    /// A debugger sees the function end at that `return`, unless there are cleanups to step through after it.
    fn take_back_store(&mut self, slot: Address, has_visible_cleanups: bool) -> Option<Value> {
        let ir = &self.module.ir;
        let current = self.module.ir.open_block();
        let store = if ir.body[slot.pointer.as_instruction()?].use_count() == 1 {
            let store = self.exit.last_store?;
            if !leads_to(ir, ir.body[store].block()?, current) {
                return None;
            }
            store
        } else {
            let mut backwards = std::iter::successors(ir.body[current].last(), |&later| ir.body[later].previous());
            backwards.find(|&instruction| !is_transparent(ir, instruction))?
        };
        let Operation::Store { value, pointer, .. } = ir.body[store].operation else { return None };
        if pointer != slot.pointer || ir.type_of(value) != slot.element {
            return None;
        }
        let ir = self.ir();
        if !has_visible_cleanups {
            ir.adopt_location(store);
        }
        ir.origin.span = ir.body[store].span;
        ir.origin.subject = ir.body[store].subject;
        ir.erase(store);
        Some(value)
    }
}

/// Whether the search for the last store to the result looks past the instruction.
fn is_transparent(ir: &Emitter, instruction: InstructionId) -> bool {
    let instruction = &ir.body[instruction];
    Reason::of(instruction) == Reason::LifetimeEnd
        || matches!(
            instruction.operation,
            Operation::Cast { operator: CastOperator::BitCast, .. } | Operation::DebugRecord { .. }
        )
}

/// Whether `later` is `block`, or can be reached only through a chain of single edges from it.
fn leads_to(ir: &Emitter, block: BlockId, later: BlockId) -> bool {
    let body = &ir.body;
    let only_predecessor = |&block: &BlockId| match *body[block].users() {
        [only] => body[only].block(),
        _ => None,
    };
    // An unreachable cycle has no first block, so the walk is bounded.
    std::iter::successors(Some(later), only_predecessor).zip(body.blocks()).any(|(earlier, _)| earlier == block)
}
