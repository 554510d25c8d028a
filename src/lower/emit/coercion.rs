//! Reads and writes an object as the IR type in which the ABI has it travel, which can be larger or smaller.
//!
//! On x86-64, `struct { int a, b, c; }` travels as `{ i64, i32 }`. That type has 16 bytes and the object only 12, so
//! the object is copied through a temporary of the larger type. A struct of two `int` is simply loaded as an `i64`.

use smallvec::SmallVec;

use super::{Address, Emitter};
use crate::ir::{self, Access, CastOperator, Value};
use crate::lower::reason::Reason;

/// The part of an object that travels, when the ABI leaves out its first `offset` bytes.
pub fn passed_part(ir: &mut Emitter, object: Address, ty: ir::Type, offset: u64) -> Address {
    ir.because(Reason::Coercion);
    if offset == 0 { object } else { ir.byte_address(object, offset, "").with_element(ty) }
}

pub fn load(ir: &mut Emitter, source: Address, ty: ir::Type) -> Value {
    if source.element == ty {
        return ir.plain_load(source, "");
    }
    let size = ir.types.size(ty);
    let source = enter_first_fields(ir, source, size);
    let source_size = ir.types.size(source.element);
    if is_integer_or_pointer(ir, ty) && is_integer_or_pointer(ir, source.element) {
        let value = ir.plain_load(source, "");
        return resize(ir, value, ty);
    }
    if source_size >= size {
        return ir.plain_load(source.with_element(ty), "");
    }
    let name = ir.name_after(source.pointer, ".coerce");
    let temporary = temporary_for(ir, ty, source, &name);
    let size = ir.size_value(source_size);
    ir.copy_bytes(temporary, source, size, false);
    ir.plain_load(temporary, "")
}

/// Writes no more than `room` bytes.
pub fn store(ir: &mut Emitter, mut value: Value, mut destination: Address, room: u64, is_volatile: bool) {
    if room == 0 {
        return;
    }
    let ty = ir.type_of(value);
    let size = ir.types.size(ty);
    if ty != destination.element {
        destination = enter_first_fields(ir, destination, size);
    }
    if size <= room && ir.types.as_struct(ty).is_some() {
        return store_fields(ir, value, destination.with_element(ty), is_volatile);
    }
    if ir.types.is_integer(ty) {
        if size > room {
            let narrow = ir.types.integer_of_bytes(room);
            value = resize(ir, value, narrow);
        } else if ir.types.is_pointer(destination.element) && size == ir.types.size(ir::Type::PTR) {
            value = resize(ir, value, destination.element);
        }
    } else if size > room {
        let temporary = temporary_for(ir, ty, destination, "tmp.coerce");
        let room = ir.size_value(room);
        ir.plain_store(value, temporary);
        let copy = ir.copy_bytes(destination, temporary, room, false);
        return ir.mark_key(copy, Some(value));
    }
    let store = ir.store(value, destination.pointer, Access::new(destination.align, is_volatile));
    ir.mark_key(store, Some(value));
}

/// The IR arguments for an object that travels as `ty`. A struct is flattened: each of its fields is one.
pub fn load_arguments(ir: &mut Emitter, mut source: Address, ty: ir::Type) -> SmallVec<[Value; 2]> {
    if ir.types.as_struct(ty).is_none() {
        return SmallVec::from_slice(&[load(ir, source, ty)]);
    }
    let size = ir.types.size(source.element);
    if size < ir.types.size(ty) {
        let name = ir.name_after(source.pointer, ".coerce");
        let temporary = ir.stack_slot(ty, source.align, &name);
        let size = ir.integer_value(ir::Type::I64, size);
        ir.copy_bytes(temporary, source, size, false);
        source = temporary;
    }
    (0..ir.types.element_count(ty) as u32).map(|index| ir.load_field(source.with_element(ty), index)).collect()
}

/// The indices of the fields of a scattered layout that are not padding.
pub fn scattered_fields(ir: &Emitter, layout: ir::Type) -> Vec<u32> {
    let indices = 0..ir.types.element_count(layout) as u32;
    indices.filter(|&index| !ir.types.is_aggregate(ir.types.element(layout, index.into()))).collect()
}

pub fn load_scattered(ir: &mut Emitter, whole: Address) -> Vec<Value> {
    scattered_fields(ir, whole.element).into_iter().map(|index| ir.load_field(whole, index)).collect()
}

/// Loads a scattered result as the one value of type `unpadded` that is returned.
pub fn gather(ir: &mut Emitter, whole: Address, unpadded: ir::Type) -> Value {
    ir.because(Reason::Coercion);
    let fields = load_scattered(ir, whole);
    if let [only] = fields[..] {
        return only;
    }
    let mut gathered = ir.poison(unpadded).into();
    for (index, field) in (0..).zip(fields) {
        gathered = ir.insert_value(gathered, field, index, "");
    }
    gathered
}

/// The reverse of [`gather`].
pub fn scatter(ir: &mut Emitter, result: Value, whole: Address) {
    let is_struct = ir.types.as_struct(ir.type_of(result)).is_some();
    for (position, index) in (0..).zip(scattered_fields(ir, whole.element)) {
        let field = ir.field_address(whole, index, "");
        let value = if is_struct { ir.extract_value(result, position, "") } else { result };
        ir.plain_store(value, field);
    }
}

fn store_fields(ir: &mut Emitter, value: Value, destination: Address, is_volatile: bool) {
    for index in 0..ir.types.element_count(destination.element) as u32 {
        let field = ir.field_address(destination, index, "");
        let part = ir.extract_value(value, index, "");
        let store = ir.store(part, field.pointer, Access::new(field.align, is_volatile));
        ir.mark_key(store, Some(part));
    }
}

/// Goes into the first field of a struct for as long as that holds all `size` bytes, or all of the struct.
fn enter_first_fields(ir: &mut Emitter, mut address: Address, size: u64) -> Address {
    while let Some(body) = ir.types.as_struct(address.element)
        && let Some(&first) = body.fields.first()
        && ir.types.store_size(first) >= size.min(ir.types.store_size(address.element))
    {
        address = ir.field_address(address, 0, "coerce.dive");
    }
    address
}

fn temporary_for(ir: &mut Emitter, ty: ir::Type, object: Address, name: &str) -> Address {
    ir.stack_slot(ty, object.align.max(ir.types.preferred_align(ty)), name)
}

fn is_integer_or_pointer(ir: &Emitter, ty: ir::Type) -> bool {
    ir.types.is_pointer(ty) || ir.types.is_integer(ty)
}

/// Converts among integers and pointers as a store and a load would.
fn resize(ir: &mut Emitter, mut value: Value, ty: ir::Type) -> Value {
    let from = ir.type_of(value);
    let size_type = ir.size_type();
    if from == ty {
        return value;
    }
    if ir.types.is_pointer(from) {
        value = ir.cast(CastOperator::PtrToInt, value, size_type, "coerce.val.pi");
    }
    let integer = if ir.types.is_pointer(ty) { size_type } else { ty };
    value = ir.integer_cast(value, integer, false, "coerce.val.ii");
    ir.cast(CastOperator::IntToPtr, value, ty, "coerce.val.ip")
}
