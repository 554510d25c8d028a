//! Takes the result of a call back from the form in which the ABI returns it.

use super::PreparedCall;
use super::argument::IrArguments;
use crate::ir::{TailKind, Value};
use crate::lower::abi::{Argument, Passing, is_empty_record};
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::emit::{Address, coercion};
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::Reason;

impl FunctionLowering<'_, '_> {
    /// Where a result that comes back through memory, or in scattered pieces, is put. If it is unused, that memory
    /// lives only as long as the call.
    pub(super) fn result_memory(
        &mut self,
        prepared: &PreparedCall,
        outgoing: &mut IrArguments,
    ) -> (Option<Address>, Option<Lifetime>) {
        let result = &prepared.abi.result;
        let (Passing::Indirect { .. } | Passing::Scattered { .. }) = result.passing else { return (None, None) };
        let mut lifetime = None;
        let memory = match (prepared.slot.address, self.exit.slot) {
            (Some(address), _) => address,
            (None, Some(own_slot)) if prepared.tail == TailKind::MustTail => own_slot,
            _ => {
                let temporary = self.temporary(result.ty, "tmp");
                if prepared.is_unused {
                    lifetime = self.start_lifetime(temporary);
                }
                temporary
            }
        };
        if let Passing::Indirect { .. } = result.passing {
            outgoing.values.push(memory.pointer);
        }
        (Some(memory), lifetime)
    }

    pub(super) fn take_result(
        &mut self,
        call: Value,
        result: &Argument,
        memory: Option<Address>,
        slot: Slot,
    ) -> RValue {
        self.because(Reason::Coercion);
        let (ty, offset) = match (result.passing, memory) {
            (Passing::Scattered { layout, .. }, Some(memory)) => {
                coercion::scatter(self.ir(), call, memory.with_element(layout));
                return self.load_temporary(memory, result.ty);
            }
            (_, Some(memory)) => return self.load_temporary(memory, result.ty),
            (Passing::Direct { ty, offset, .. }, None) => (ty, offset),
            (Passing::Extend { ty, .. }, None) => (ty, 0),
            _ => return self.undefined_value(result.ty),
        };
        match self.shape_of(result.ty) {
            Shape::Scalar if self.is_passed_unchanged(result) => return RValue::Scalar(call),
            Shape::Complex if self.is_passed_unchanged(result) => {
                return RValue::Complex([0, 1].map(|index| self.ir().extract_value(call, index, "")));
            }
            _ => {}
        }
        let memory = slot.address.unwrap_or_else(|| self.temporary(result.ty, "coerce"));
        if !is_empty_record(self.types, result.ty) {
            let part = coercion::passed_part(self.ir(), memory, ty, offset);
            coercion::store(&mut self.module.ir, call, part, self.types.size_of(result.ty) - offset, slot.is_volatile);
        }
        self.load(LValue::declared(memory, result.ty))
    }
}
