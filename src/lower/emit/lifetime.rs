//! Lifetime markers, which let the optimizer give one stack slot to objects that never live at the same time.

use super::{Address, Emitter};
use crate::ir::{self, Attribute, AttributeListId, BlockId, Intrinsic, Value};
use crate::lower::reason::Reason;
use crate::version::Difference;

/// An object whose lifetime has been started.
#[derive(Clone, Copy)]
pub struct Lifetime {
    pointer: Value,
    size: Value,
    /// An `i1` that says whether the start was reached, if that has to be asked.
    flag: Option<Address>,
}

impl Lifetime {
    pub fn start(ir: &mut Emitter, object: Address) -> Lifetime {
        let size = ir.integer_value(ir::Type::I64, ir.types.size(object.element));
        let lifetime = Lifetime { pointer: object.pointer, size, flag: None };
        ir.with_reason(Reason::LifetimeStart, |ir| lifetime.mark(ir, Intrinsic::LifetimeStart));
        lifetime
    }

    /// Clang guards the end by a flag if the start is in an operand that may be skipped. `fork` is the block where the
    /// outermost such choice begins.
    pub fn guarded(self, ir: &mut Emitter, fork: Option<BlockId>) -> Lifetime {
        let Some(branch) = fork.and_then(|fork| ir.body.terminator(fork)) else { return self };
        ir.with_reason(Reason::LifetimeStart, |ir| {
            let flag = ir.stack_slot(ir::Type::I1, ir::Align::ONE, "cleanup.cond");
            let no = ir.boolean(false).into();
            let yes = ir.boolean(true).into();
            ir.before(branch, |ir| ir.plain_store(no, flag));
            ir.plain_store(yes, flag);
            Lifetime { flag: Some(flag), ..self }
        })
    }

    pub fn end(self, ir: &mut Emitter) {
        ir.with_reason(Reason::LifetimeEnd, |ir| {
            let Some(flag) = self.flag else { return self.mark(ir, Intrinsic::LifetimeEnd) };
            let done = ir.new_block("cleanup.done");
            let action = ir.new_block("cleanup.action");
            let is_active = ir.plain_load(flag, "cleanup.is_active");
            ir.conditional_branch(is_active, action, done);
            ir.start_block(action);
            self.mark(ir, Intrinsic::LifetimeEnd);
            ir.start_block(done);
        });
    }

    fn mark(self, ir: &mut Emitter, marker: Intrinsic) {
        let operands: &[Value] =
            if ir.clang.has(Difference::UnsizedLifetimeMarkers) { &[self.pointer] } else { &[self.size, self.pointer] };
        let call = ir.call_intrinsic(marker, ir::Type::VOID, operands, "");
        let attributes = ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::NoUnwind));
        ir.set_call_attributes(call, attributes);
    }
}
