//! `va_arg`, which clang writes out in full: it looks for the next argument where the target's ABI has put it.

mod aapcs64;
mod system_v;

use super::abi::{Argument, Passing, is_empty_record, rules_of};
use super::emit::fact::Fact;
use super::emit::{Address, Emitter};
use super::types::align_of;
use crate::ir::{self, Align, BlockId, GepFlags, Intrinsic, Value};
use crate::sema::types::{Type, Types};
use crate::target::{Abi, VaListKind};

/// One use of `va_arg`.
pub(super) struct VaArg<'v> {
    pub ir: &'v mut Emitter,
    pub types: &'v Types,
    pub kind: ListKind,
    pub list: Address,
    pub argument: &'v Argument,
    /// The type of the argument in memory.
    pub stored: ir::Type,
}

#[derive(Clone, Copy)]
pub(super) struct ListKind {
    pub abi: Abi,
    layout: VaListKind,
}

impl ListKind {
    /// That of a list of type `ty`: the target's own, or else a `__builtin_ms_va_list`.
    pub fn of(types: &Types, ty: Type) -> ListKind {
        if types.target.abi == Abi::SystemV && types.is_pointer(ty) {
            ListKind { abi: Abi::Win64, layout: VaListKind::CharPointer }
        } else {
            ListKind { abi: types.target.abi, layout: types.target.va_list }
        }
    }

    /// Whether the argument has no data, so that the list is not even read.
    pub fn skips(self, types: &Types, argument: &Argument) -> bool {
        let is_ignored = argument.passing == Passing::Ignore;
        match self.layout {
            VaListKind::CharPointer | VaListKind::VoidPointer => {
                (is_ignored || is_empty_record(types, argument.ty))
                    && rules_of(self.abi).skips_empty_variadic_arguments()
            }
            VaListKind::SystemV | VaListKind::Aapcs64 => is_ignored,
        }
    }
}

impl VaArg<'_> {
    /// Moves the list past the argument, and returns where the argument is.
    pub fn next(mut self) -> Address {
        match self.kind.layout {
            _ if self.ir.keeps_facts => {
                let pointer = self.ir.state(Fact::NextArgument, ir::Type::PTR, &[self.list.pointer]);
                Address::new(pointer, ir::Type::I8, Align::ONE)
            }
            VaListKind::CharPointer | VaListKind::VoidPointer => self.next_in_stack_slots(),
            VaListKind::SystemV => self.next_in_system_v(),
            VaListKind::Aapcs64 => self.next_in_aapcs64(),
        }
    }

    /// Where `va_list` is a pointer, the arguments lie one after another in slots as wide as a pointer.
    fn next_in_stack_slots(&mut self) -> Address {
        let rules = rules_of(self.kind.abi);
        if rules.has_va_arg_instruction(self.types, self.argument.ty) {
            let temporary = self.temporary("varet");
            let value = self.ir.va_arg(self.list.pointer, temporary.element, "");
            self.ir.plain_store(value, temporary);
            return temporary;
        }
        let slot = Align::from_bytes(self.types.target.pointer_size.into());
        let is_indirect = matches!(self.argument.passing, Passing::Indirect { .. });
        let size = if is_indirect { slot.bytes() } else { self.size() };
        let align = if is_indirect { slot } else { self.align() };
        let mut current = Address::new(self.ir.plain_load(self.list, "argp.cur"), ir::Type::PTR, slot);
        if align > slot && rules.realigns_variadic_argument(self.types, self.argument.ty) {
            current.pointer = self.round_up_pointer(current.pointer, align);
            current.align = align;
        }
        let next = self.ir.byte_address(current, slot.round_up(size), "argp.next");
        self.ir.plain_store(next.pointer, self.list);
        if is_indirect { Address::new(self.ir.plain_load(current, ""), ir::Type::I8, self.align()) } else { current }
    }

    fn size(&self) -> u64 {
        self.types.size_of(self.argument.ty)
    }

    fn align(&self) -> Align {
        align_of(self.types, self.argument.ty)
    }

    fn temporary(&mut self, name: &str) -> Address {
        self.ir.temporary(self.stored, self.align(), name)
    }

    fn round_up_pointer(&mut self, pointer: Value, align: Align) -> Value {
        let slack = self.ir.integer_value(ir::Type::I32, align.bytes() - 1);
        let mask = self.ir.size_value(align.bytes().wrapping_neg());
        let name = self.ir.name_after(pointer, ".aligned");
        let beyond = self.ir.gep(ir::Type::I8, pointer, &[slack], GepFlags::IN_BOUNDS, "");
        self.ir.call_intrinsic(Intrinsic::PtrMask, ir::Type::PTR, &[beyond, mask], &name)
    }

    /// Loads a member of the `va_list`. Returns its address too.
    fn list_member(&mut self, index: u32, name: &str) -> (Address, Value) {
        let address = self.ir.field_address(self.list, index, &self.ir.format_name(format_args!("{name}_p")));
        (address, self.ir.plain_load(address, name))
    }

    fn merge_addresses(&mut self, [first, second]: [(Address, BlockId); 2], name: &str) -> Address {
        let incoming = [first, second].map(|(address, block)| (address.pointer, block));
        let pointer = self.ir.phi(ir::Type::PTR, &incoming, name);
        Address::new(pointer, first.0.element, first.0.align.min(second.0.align))
    }
}
