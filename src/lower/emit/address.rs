//! Stack slots, address arithmetic, and the accesses that know nothing of C's types.

use super::Emitter;
use crate::ir::{self, Align, GepFlags, InstructionId, Intrinsic, Value};
use crate::lower::reason::Reason;
use crate::version::Difference;

/// A pointer, with what is known of the memory behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub pointer: Value,
    /// The IR type that the memory is read as.
    pub element: ir::Type,
    pub align: Align,
}

impl Address {
    pub fn new(pointer: impl Into<Value>, element: ir::Type, align: Align) -> Address {
        Address { pointer: pointer.into(), element, align }
    }

    pub fn with_element(self, element: ir::Type) -> Address {
        Address { element, ..self }
    }

    /// The form in which the builder's `memcpy` and `memset` take it.
    pub fn aligned_pointer(self) -> (Value, Align) {
        (self.pointer, self.align)
    }
}

impl Emitter {
    /// An `alloca` in the entry block.
    pub fn stack_slot(&mut self, ty: ir::Type, align: Align, name: &str) -> Address {
        Address::new(self.entry_alloca(ty, align, name), ty, align)
    }

    /// A stack slot with the alignment that LLVM prefers for its type.
    pub fn natural_slot(&mut self, ty: ir::Type, name: &str) -> Address {
        self.stack_slot(ty, self.types.preferred_align(ty), name)
    }

    /// A stack slot for a value that has no name in the program.
    pub fn temporary(&mut self, ty: ir::Type, align: Align, name: &str) -> Address {
        self.with_reason(Reason::Temporary, |ir| ir.stack_slot(ty, align, name))
    }

    /// The address of a field of the IR struct at `base`.
    pub fn field_address(&mut self, base: Address, index: u32, name: &str) -> Address {
        self.element_address(base, index, self.field_flags(), name)
    }

    pub fn field_flags(&self) -> GepFlags {
        let mut flags = GepFlags::IN_BOUNDS;
        flags.set(GepFlags::NO_UNSIGNED_WRAP, self.clang.has(Difference::MemberAddressNuw));
        flags
    }

    /// The address of an element of the IR struct or array at `base`.
    pub fn element_address(&mut self, base: Address, index: u32, flags: GepFlags, name: &str) -> Address {
        let element = self.types.element(base.element, index.into());
        let offset = match self.types.field_offsets(base.element).get(index as usize) {
            Some(&offset) => offset,
            None => self.types.size(element) * u64::from(index),
        };
        let pointer = self.struct_gep(base.element, base.pointer, index, flags, name);
        Address::new(pointer, element, base.align.at_offset(offset))
    }

    /// The address `offset` bytes after `base`, with the same element type.
    pub fn byte_address(&mut self, base: Address, offset: u64, name: &str) -> Address {
        let index = self.size_value(offset);
        let pointer = self.gep(ir::Type::I8, base.pointer, &[index], GepFlags::IN_BOUNDS, name);
        Address::new(pointer, base.element, base.align.at_offset(offset))
    }

    #[inline]
    pub fn plain_load(&mut self, address: Address, name: &str) -> Value {
        self.load(address.element, address.pointer, address.align, name)
    }

    pub fn plain_store(&mut self, value: Value, address: Address) -> InstructionId {
        self.store(value, address.pointer, address.align)
    }

    pub fn load_field(&mut self, whole: Address, index: u32) -> Value {
        let field = self.field_address(whole, index, "");
        self.plain_load(field, "")
    }

    pub fn store_field(&mut self, value: Value, whole: Address, index: u32) {
        let field = self.field_address(whole, index, "");
        self.plain_store(value, field);
    }

    /// Returns the call of `memcpy`.
    pub fn copy_bytes(&mut self, to: Address, from: Address, size: Value, is_volatile: bool) -> Value {
        self.copy_memory(Intrinsic::Memcpy, to.aligned_pointer(), from.aligned_pointer(), size, is_volatile)
    }

    /// Returns the call of `memset`.
    pub fn set_bytes(&mut self, destination: Address, byte: u8, size: Value, is_volatile: bool) -> Value {
        let byte = self.integer_value(ir::Type::I8, byte);
        self.set_memory(Intrinsic::Memset, destination.aligned_pointer(), byte, size, is_volatile)
    }
}
