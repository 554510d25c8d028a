//! The way out of a function. Each `return` leaves its value in a slot and jumps to one block that returns it.
//! Where there is only one way to get there, the block and the slot are folded away again.

use crate::ir::{self, BlockId, CastOperator, InstructionId, Operation, Value};
use crate::lower::ModuleLowering;
use crate::lower::abi::Passing;
use crate::lower::function::cleanup::Action;
use crate::lower::function::statement::jump::Destination;
use crate::lower::function::{Address, FunctionLowering, LValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::sema::tree::{AttributeFlags, ExprId, ExprKind};

pub struct Exit {
    destination: Destination,
    /// There is none in a `void` function.
    pub slot: Option<Address>,
    /// Holds the address of a slot that is the caller's, for a debugger.
    pub pointer_to_slot: Option<Value>,
    last_store: Option<InstructionId>,
}

impl Exit {
    pub fn new(module: &mut ModuleLowering) -> Exit {
        Exit { destination: Destination::new(module, "return", 0), slot: None, pointer_to_slot: None, last_store: None }
    }
}

impl FunctionLowering<'_, '_> {
    pub fn return_statement(&mut self, value: Option<ExprId>, must_tail: bool) {
        if let Some(value) = value.filter(|&value| !self.is_in_result_slot(value)) {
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
        let Some(slot) = self.exit.slot.filter(|_| !self.types.is_void(ty)) else {
            self.rvalue(value);
            return;
        };
        self.because(Reason::ReturnValue);
        if self.shape_of(ty) == Shape::Scalar && !matches!(self.abi.result.passing, Passing::Indirect { .. }) {
            let value = self.scalar(value);
            return self.store_result(value, slot);
        }
        self.initialize_from(value, LValue { is_volatile: false, ..LValue::new(slot, ty) }, Slot::fresh(slot));
    }

    pub fn store_result(&mut self, value: Value, slot: Address) {
        self.exit.last_store = Some(self.plain_store(value, slot));
    }

    pub fn epilogue(&mut self) {
        let has_visible_cleanups =
            self.cleanups.pending.iter().any(|cleanup| !matches!(cleanup.action, Action::EndLifetime(_)));
        self.run_cleanups_down_to(0);
        self.enter_return_block();
        self.because(Reason::Return);
        if self.abi.is_noreturn || self.module.attributes_of(self.id).has(AttributeFlags::NAKED) {
            self.because(Reason::NoReturn).unreachable();
        } else {
            let result = self.exit.slot.and_then(|slot| self.result(slot, has_visible_cleanups));
            self.because(Reason::Return).ret(result);
        }
        self.place_indirect_goto();
        if let Some(block) = self.cleanups.unreachable.filter(|&block| !self.module.ir.body[block].is_unused()) {
            self.resume_at_end(block);
            self.without_location(|this| this.because(Reason::CleanupDestination).unreachable());
        }
        let block = self.exit.destination.block;
        if self.module.ir.body[block].is_unused() {
            self.ir().erase_block(block);
        }
        if let Some(slot) = self.exit.slot.and_then(|slot| slot.pointer.as_instruction())
            && self.module.ir.body[slot].use_count() == 0
        {
            self.ir().erase(slot);
        }
    }

    fn enter_return_block(&mut self) {
        let (block, body) = (self.exit.destination.block, &self.module.ir.body);
        match (self.module.ir.current_block(), self.only_branch_into(block)) {
            (Some(current), _) if body.is_blank(current) || body[block].is_unused() => {
                self.ir().replace_block_uses(block, current);
            }
            (None, Some(branch)) => {
                self.adopt_location(branch);
                self.ir().position_before(branch);
                self.ir().erase(branch);
            }
            _ => self.start_block(block),
        }
    }

    fn place_indirect_goto(&mut self) {
        let Some(indirect_goto) = self.module.labels.indirect_goto else { return };
        self.start_block(indirect_goto.block);
        if self.module.ir.body[indirect_goto.block].is_unused()
            && let Some(phi) = indirect_goto.destination.as_instruction()
        {
            let ir = self.ir();
            let nowhere = ir.undef(ir::Type::PTR);
            ir.replace_uses(phi, nowhere.into());
            ir.erase(phi);
        }
    }

    /// The operand of `ret`.
    fn result(&mut self, slot: Address, has_visible_cleanups: bool) -> Option<Value> {
        let result = &self.abi.result;
        if self.travels_as_itself(result) {
            return Some(self.take_back_store(slot, has_visible_cleanups).unwrap_or_else(|| self.plain_load(slot, "")));
        }
        match result.passing {
            Passing::Direct { ty, offset, .. } => {
                let part = self.travelling_part(slot, ty, offset);
                Some(self.coerced_load(part, ty))
            }
            Passing::Extend { ty, .. } => Some(self.coerced_load(slot, ty)),
            Passing::Scattered { layout, unpadded } => Some(self.gather(slot.with_element(layout), unpadded)),
            // To match clang, a scalar or complex result that is in place already is copied onto itself.
            Passing::Indirect { .. } if self.shape_of(result.ty) != Shape::Aggregate => {
                self.because(Reason::IndirectResult);
                let value = self.load(LValue::new(slot, result.ty));
                self.initialize(
                    value,
                    LValue::new(Address { align: self.module.align_of(result.ty), ..slot }, result.ty),
                );
                None
            }
            Passing::Indirect { .. } | Passing::Ignore => None,
        }
    }

    fn gather(&mut self, whole: Address, unpadded: ir::Type) -> Value {
        self.because(Reason::Coercion);
        let fields: Vec<Value> =
            self.scattered_fields(whole.element).into_iter().map(|index| self.load_field(whole, index)).collect();
        if let [only] = fields[..] {
            return only;
        }
        let ir = self.ir();
        let empty = ir.poison(unpadded).into();
        (0..).zip(fields).fold(empty, |gathered, (index, field)| ir.insert_value(gathered, field, index, ""))
    }

    /// Removes the store that the result would surely be loaded from, and returns the value that it stored.
    /// A debugger sees the function end at that `return`, unless there are cleanups to step through after it.
    fn take_back_store(&mut self, slot: Address, has_visible_cleanups: bool) -> Option<Value> {
        let (ir, current) = (&self.module.ir, self.current_block());
        let store = if ir.body[slot.pointer.as_instruction()?].use_count() == 1 {
            self.exit
                .last_store
                .filter(|&store| ir.body[store].block().is_some_and(|block| self.leads_to(block, current)))?
        } else {
            let mut backwards = std::iter::successors(ir.body[current].last(), |&later| ir.body[later].previous());
            backwards.find(|&instruction| !self.is_transparent(instruction))?
        };
        let Operation::Store { value, pointer, .. } = ir.body[store].operation else { return None };
        (pointer == slot.pointer && ir.type_of(value) == slot.element).then(|| {
            if !has_visible_cleanups {
                self.adopt_location(store);
            }
            let ir = self.ir();
            (ir.origin.span, ir.origin.subject) = (ir.body[store].span, ir.body[store].subject);
            ir.erase(store);
            value
        })
    }

    fn is_transparent(&self, instruction: InstructionId) -> bool {
        let instruction = &self.module.ir.body[instruction];
        Reason::of(instruction) == Reason::LifetimeEnd
            || matches!(
                instruction.operation,
                Operation::Cast { operator: CastOperator::BitCast, .. } | Operation::DebugRecord { .. }
            )
    }

    /// Whether `later` is `block`, or can be reached only through a chain of single edges from it.
    fn leads_to(&self, block: BlockId, later: BlockId) -> bool {
        let body = &self.module.ir.body;
        let only_predecessor = |&block: &BlockId| match *body[block].users() {
            [only] => body[only].block(),
            _ => None,
        };
        // An unreachable cycle has no first block, so the walk is bounded.
        std::iter::successors(Some(later), only_predecessor).zip(body.blocks()).any(|(earlier, _)| earlier == block)
    }
}
