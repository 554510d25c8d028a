//! Reads and writes an object as the IR type in which the ABI has it travel, which can be larger or smaller.

use crate::ir::{self, Access, CastOperator, Value};
use crate::lower::abi::{Argument, Passing};
use crate::lower::function::{Address, FunctionLowering};
use crate::lower::reason::Reason;

impl FunctionLowering<'_, '_> {
    /// Whether a value travels as the IR value that it is anyway.
    #[inline]
    pub fn travels_as_itself(&mut self, argument: &Argument) -> bool {
        match argument.passing {
            Passing::Direct { ty, offset: 0, .. } | Passing::Extend { ty, .. } => {
                ty == self.module.value_type(argument.ty)
            }
            _ => false,
        }
    }

    /// The part of an object that travels, when the ABI leaves out its first bytes.
    pub fn travelling_part(&mut self, object: Address, ty: ir::Type, offset: u64) -> Address {
        self.because(Reason::Coercion);
        if offset == 0 { object } else { self.byte_address(object, offset, "").with_element(ty) }
    }

    pub fn coerced_load(&mut self, source: Address, ty: ir::Type) -> Value {
        if source.element == ty {
            return self.plain_load(source, "");
        }
        let size = self.module.ir.types.size(ty);
        let source = self.enter_first_fields(source, size);
        let source_size = self.module.ir.types.size(source.element);
        if self.is_integer_or_pointer(ty) && self.is_integer_or_pointer(source.element) {
            let value = self.plain_load(source, "");
            return self.resize(value, ty);
        }
        if source_size >= size {
            return self.plain_load(source.with_element(ty), "");
        }
        let name = self.name_after(source.pointer, ".coerce");
        let (temporary, size) = (self.coercion_temporary(ty, source, &name), self.size_constant(source_size));
        self.copy_bytes(temporary, source, size, false);
        self.plain_load(temporary, "")
    }

    /// Writes no more than `room` bytes.
    pub fn coerced_store(&mut self, value: Value, mut destination: Address, room: u64, is_volatile: bool) {
        let ty = self.type_of(value);
        let size = self.module.ir.types.size(ty);
        if room == 0 {
            return;
        }
        if ty != destination.element {
            destination = self.enter_first_fields(destination, size);
        }
        let types = &self.module.ir.types;
        let value = if size <= room && types.as_struct(ty).is_some() {
            return self.store_fields(value, destination.with_element(ty), is_volatile);
        } else if size <= room {
            let is_pointer =
                types.is_integer(ty) && destination.element == ir::Type::PTR && size == types.size(ir::Type::PTR);
            if is_pointer { self.resize(value, ir::Type::PTR) } else { value }
        } else if types.is_integer(ty) {
            let narrow = self.module.ir.types.integer_of_bytes(room);
            self.resize(value, narrow)
        } else {
            let (temporary, room) = (self.coercion_temporary(ty, destination, "tmp.coerce"), self.size_constant(room));
            self.plain_store(value, temporary);
            return self.copy_bytes(destination, temporary, room, false);
        };
        self.ir().store(value, destination.pointer, Access::new(destination.align, is_volatile));
    }

    /// The indices of the fields of a [`Passing::Scattered`] layout that are not padding.
    pub fn scattered_fields(&self, layout: ir::Type) -> Vec<u32> {
        let types = &self.module.ir.types;
        let indices = 0..types.element_count(layout) as u32;
        indices.filter(|&index| !types.is_aggregate(types.element(layout, index.into()))).collect()
    }

    pub fn load_field(&mut self, whole: Address, index: u32) -> Value {
        let field = self.field_address(whole, index, "");
        self.plain_load(field, "")
    }

    fn store_fields(&mut self, value: Value, destination: Address, is_volatile: bool) {
        for index in 0..self.module.ir.types.element_count(destination.element) as u32 {
            let field = self.field_address(destination, index, "");
            let part = self.ir().extract_value(value, index, "");
            self.ir().store(part, field.pointer, Access::new(field.align, is_volatile));
        }
    }

    /// Goes into the first field of a struct for as long as that holds all `size` bytes, or all of the struct.
    fn enter_first_fields(&mut self, mut address: Address, size: u64) -> Address {
        loop {
            let types = &self.module.ir.types;
            match types.as_struct(address.element).and_then(|body| body.fields.first()) {
                Some(&first) if types.store_size(first) >= size.min(types.store_size(address.element)) => {
                    address = self.field_address(address, 0, "coerce.dive");
                }
                _ => return address,
            }
        }
    }

    fn coercion_temporary(&mut self, ty: ir::Type, object: Address, name: &str) -> Address {
        self.alloca(ty, object.align.max(self.module.ir.types.preferred_align(ty)), name)
    }

    fn is_integer_or_pointer(&self, ty: ir::Type) -> bool {
        ty == ir::Type::PTR || self.module.ir.types.is_integer(ty)
    }

    /// Converts among integers and pointers as a store and a load would.
    fn resize(&mut self, mut value: Value, ty: ir::Type) -> Value {
        let (from, size_type) = (self.type_of(value), self.module.size_type());
        if from == ty {
            return value;
        }
        let ir = self.ir();
        if from == ir::Type::PTR {
            value = ir.cast(CastOperator::PtrToInt, value, size_type, "coerce.val.pi");
        }
        value = ir.integer_cast(value, if ty == ir::Type::PTR { size_type } else { ty }, false, "coerce.val.ii");
        ir.cast(CastOperator::IntToPtr, value, ty, "coerce.val.ip")
    }
}
