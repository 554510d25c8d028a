//! `va_arg`, which clang writes out in full: it looks for the next argument where the target's ABI has put it.

mod aapcs64;
mod system_v;

use super::{Address, FunctionLowering, LValue, RValue, Shape, Slot};
use crate::ir::{self, Align, BlockId, GepFlags, Intrinsic, Value};
use crate::lower::abi::{Argument, Passing, is_empty_record};
use crate::lower::reason::Reason;
use crate::sema::tree::{ExprId, TypeSite};

use crate::target::VaListKind;

impl FunctionLowering<'_, '_> {
    /// The `va_list` object that an operand of `va_arg` or of one of its kin stands for.
    pub fn va_list_address(&mut self, list: ExprId) -> Address {
        if self.types.is_array(self.types.va_list) { self.pointee(list).address } else { self.lvalue(list).address }
    }

    pub(super) fn variadic_argument(&mut self, expr: ExprId, list: ExprId, slot: Slot) -> RValue {
        let ty = self.unit[expr].ty;
        self.evaluate_type(ty, TypeSite::Expression(expr));
        let list = self.va_list_address(list);
        let argument = self.module.type_lowering().variadic_argument(self.types.canonical(ty));
        self.because(Reason::VariadicArgument);
        let address = match self.module.target.va_list {
            VaListKind::CharPointer | VaListKind::VoidPointer => self.next_in_stack_slots(list, &argument),
            _ if argument.passing == Passing::Ignore => None,
            VaListKind::SystemV => Some(self.next_in_system_v(list, &argument)),
            VaListKind::Aapcs64 => Some(self.next_in_aapcs64(list, &argument)),
        };
        let Some(address) = address else { return RValue::Void };
        let object = LValue::new(address.with_element(self.module.memory_type(ty)), ty);
        if self.shape_of(ty) == Shape::Aggregate {
            self.copy_to_slot(slot, object);
        }
        self.load(object)
    }

    /// Where `va_list` is a pointer, the arguments lie one after another in slots as wide as a pointer.
    fn next_in_stack_slots(&mut self, list: Address, argument: &Argument) -> Option<Address> {
        let (rules, ty) = (self.module.target_rules(), argument.ty);
        let is_empty = argument.passing == Passing::Ignore || is_empty_record(self.types, ty);
        if is_empty && rules.skips_empty_variadic_arguments() {
            return None;
        }
        if rules.has_va_arg_instruction(self.types, ty) {
            let temporary = self.temporary(ty, "varet");
            let value = self.ir().va_arg(list.pointer, temporary.element, "");
            self.plain_store(value, temporary);
            return Some(temporary);
        }
        let slot = Align::from_bytes(self.module.target.pointer_size.into());
        let is_indirect = matches!(argument.passing, Passing::Indirect { .. });
        let (size, align) =
            if is_indirect { (slot.bytes(), slot) } else { (self.types.size_of(ty), self.module.align_of(ty)) };
        let mut current = Address::new(self.plain_load(list, "argp.cur"), ir::Type::PTR, slot);
        if align > slot && rules.realigns_variadic_arguments() {
            (current.pointer, current.align) = (self.round_up_pointer(current.pointer, align), align);
        }
        let next = self.byte_address(current, slot.round_up(size), "argp.next");
        self.plain_store(next.pointer, list);
        Some(if is_indirect {
            Address::new(self.plain_load(current, ""), ir::Type::I8, self.module.align_of(ty))
        } else {
            current
        })
    }

    fn round_up_pointer(&mut self, pointer: Value, align: Align) -> Value {
        let (slack, mask) =
            (self.integer(ir::Type::I32, align.bytes() - 1), self.size_constant(align.bytes().wrapping_neg()));
        let name = self.name_after(pointer, ".aligned");
        let beyond = self.ir().gep(ir::Type::I8, pointer, &[slack], GepFlags::IN_BOUNDS, "");
        self.ir().call_intrinsic(Intrinsic::PtrMask, ir::Type::PTR, &[beyond, mask], &name)
    }

    /// Loads a member of the `va_list`. Returns its address too.
    fn list_member(&mut self, list: Address, index: u32, name: &str) -> (Address, Value) {
        let address = self.field_address(list, index, &self.name(format_args!("{name}_p")));
        (address, self.plain_load(address, name))
    }

    fn merge_addresses(&mut self, [first, second]: [(Address, BlockId); 2], name: &str) -> Address {
        let incoming = [first, second].map(|(address, block)| (address.pointer, block));
        let pointer = self.ir().phi(ir::Type::PTR, &incoming, name);
        Address::new(pointer, first.0.element, first.0.align.min(second.0.align))
    }
}
