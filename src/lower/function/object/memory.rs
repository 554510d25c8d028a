//! Stack slots, address arithmetic, and the reading and writing of objects.

use crate::ir::{self, Access, Align, AttachmentKind, GepFlags, InstructionId, Intrinsic, Metadata, Value};
use crate::lower::function::{Address, FunctionLowering, LValue, Part, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::sema::tree::ExprId;
use crate::sema::types::{Type, TypeKind};

/// Stack slots.
impl FunctionLowering<'_, '_> {
    /// Memory for an object that has no name in the program.
    pub fn temporary(&mut self, ty: Type, name: &str) -> Address {
        let (element, align) = (self.module.memory_type(ty), self.module.align_of(ty));
        self.ir_temporary(element, align, name)
    }

    pub fn ir_temporary(&mut self, ty: ir::Type, align: Align, name: &str) -> Address {
        self.aside(Reason::Temporary, |this| this.alloca(ty, align, name))
    }

    pub fn alloca(&mut self, ty: ir::Type, align: Align, name: &str) -> Address {
        Address::new(self.ir().entry_alloca(ty, align, name), ty, align)
    }

    pub fn object_alloca(&mut self, ty: Type, align: Align, name: &str) -> Address {
        let element = self.module.memory_type(ty);
        self.alloca(element, align, name)
    }

    pub fn naturally_aligned_alloca(&mut self, ty: ir::Type, name: &str) -> Address {
        self.alloca(ty, self.module.ir.types.preferred_align(ty), name)
    }
}

/// Addresses, and accesses that know nothing of C's types.
impl FunctionLowering<'_, '_> {
    /// The address of an element of the IR struct or array at `base`.
    pub fn field_address(&mut self, base: Address, index: u32, name: &str) -> Address {
        let types = &self.module.ir.types;
        let element = types.element(base.element, index.into());
        let offsets = types.field_offsets(base.element);
        let offset = offsets.get(index as usize).copied().unwrap_or_else(|| types.size(element) * u64::from(index));
        Address::new(
            self.ir().struct_gep(base.element, base.pointer, index, name),
            element,
            base.align.at_offset(offset),
        )
    }

    /// The address `offset` bytes after `base`, with the same element type.
    pub fn byte_address(&mut self, base: Address, offset: u64, name: &str) -> Address {
        let index = self.size_constant(offset);
        let pointer = self.ir().gep(ir::Type::I8, base.pointer, &[index], GepFlags::IN_BOUNDS, name);
        Address::new(pointer, base.element, base.align.at_offset(offset))
    }

    #[inline]
    pub fn plain_load(&mut self, address: Address, name: &str) -> Value {
        self.ir().load(address.element, address.pointer, address.align, name)
    }

    pub fn plain_store(&mut self, value: Value, address: Address) -> InstructionId {
        self.ir().store(value, address.pointer, address.align)
    }

    pub fn copy_bytes(&mut self, destination: Address, source: Address, size: Value, is_volatile: bool) {
        self.ir().copy_memory(
            Intrinsic::Memcpy,
            destination.aligned_pointer(),
            source.aligned_pointer(),
            size,
            is_volatile,
        );
    }

    pub fn set_bytes(&mut self, destination: Address, byte: u8, size: Value, is_volatile: bool) {
        let byte = self.integer(ir::Type::I8, byte);
        self.ir().set_memory(Intrinsic::Memset, destination.aligned_pointer(), byte, size, is_volatile);
    }
}

/// Objects.
impl FunctionLowering<'_, '_> {
    /// The value of an object. That of an aggregate is the object itself.
    #[inline(always)]
    pub fn load(&mut self, object: LValue) -> RValue {
        match (object.part, self.shape_of(object.ty)) {
            (Part::Whole, Shape::Scalar) => RValue::Scalar(self.load_scalar(object)),
            (Part::Whole, Shape::Complex) => RValue::Complex(self.load_complex(object)),
            (Part::Whole, Shape::Aggregate) => RValue::Aggregate(object.address),
            (Part::BitField(field), _) => RValue::Scalar(self.load_bit_field(object, field)),
            (Part::Lane(index), _) => {
                let vector = self.load_all_lanes(object);
                RValue::Scalar(self.ir().extract_element(vector, index, "vecext"))
            }
        }
    }

    pub fn load_temporary(&mut self, address: Address, ty: Type) -> RValue {
        self.load(LValue { is_volatile: false, ..LValue::declared(address, ty) })
    }

    pub fn load_scalar(&mut self, object: LValue) -> Value {
        if self.types.is_atomic(object.ty) {
            return self.atomic_load(object, Slot::IGNORED).scalar();
        }
        let LValue { address, ty, .. } = object;
        if let Some(padded) = self.padded_vector(object) {
            let vector = self.ir().load(padded, address.pointer, object.access(), "loadVec4");
            return self.resize_vector(vector, &[0, 1, 2]);
        }
        let value = self.ir().load(address.element, address.pointer, object.access(), "");
        if self.is_optimizing() {
            self.decorate_access(value, object);
            if self.types.is_bool(ty) {
                self.promise_zero_or_one(value);
            }
        }
        self.narrow_from_memory(value, ty)
    }

    pub fn store(&mut self, value: RValue, object: LValue) {
        self.write(value, object, false);
    }

    /// Like [`Self::store`], for an object that no other thread can see yet.
    pub fn initialize(&mut self, value: RValue, object: LValue) {
        self.write(value, object, true);
    }

    /// Stores a scalar, and returns the value that the object then holds.
    pub fn assign_scalar(&mut self, value: Value, object: LValue) -> Value {
        if let Part::BitField(field) = object.part {
            let stored = self.store_bit_field(value, object, field);
            return self.bit_field_result(stored, object, field);
        }
        self.store_scalar(value, object);
        value
    }

    pub fn store_scalar(&mut self, value: Value, object: LValue) {
        self.store(RValue::Scalar(value), object);
    }

    /// Evaluates an expression of any shape into memory.
    pub fn evaluate_into(&mut self, expr: ExprId, address: Address) {
        let object = LValue { is_volatile: false, ..LValue::new(address, self.unit[expr].ty) };
        if self.shape_of(object.ty) == Shape::Aggregate {
            return self.aggregate(expr, Slot::fresh(address));
        }
        let value = self.rvalue(expr);
        self.store(value, object);
    }

    fn write(&mut self, value: RValue, object: LValue, is_initialization: bool) {
        match (value, object.part) {
            (RValue::Void, _) => {}
            (RValue::Scalar(value), Part::Whole) if self.types.is_atomic(object.ty) => {
                let value = self.widen_for_memory(value, object.ty);
                self.atomic_store(RValue::Scalar(value), object, is_initialization);
            }
            (_, Part::Whole) if self.types.is_atomic(object.ty) => self.atomic_store(value, object, is_initialization),
            (RValue::Scalar(value), Part::Whole) => self.write_scalar(value, object),
            (RValue::Scalar(value), Part::BitField(field)) => drop(self.store_bit_field(value, object, field)),
            (RValue::Scalar(value), Part::Lane(index)) => {
                let vector = self.load_all_lanes(object);
                let vector = self.ir().insert_element(vector, value, index, "vecins");
                self.ir().store(vector, object.address.pointer, object.access());
            }
            (RValue::Complex(parts), _) => self.store_complex(parts, object),
            (RValue::Aggregate(source), _) => {
                self.copy_aggregate(object, LValue::new(source, object.ty), object.is_volatile);
            }
        }
    }

    fn write_scalar(&mut self, mut value: Value, object: LValue) {
        if self.padded_vector(object).is_some() {
            value = self.resize_vector(value, &[0, 1, 2, -1]);
        }
        let value = self.widen_for_memory(value, object.ty);
        let store = self.ir().store(value, object.address.pointer, object.access());
        self.decorate_access(store, object);
    }

    /// Widens a `_Bool` or a `_BitInt` to the bytes that hold it.
    #[inline]
    pub fn widen_for_memory(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.types.without_atomic(ty);
        if !self.is_wider_in_memory(ty) {
            return value;
        }
        let (stored, is_signed) = (self.module.memory_type(ty), self.types.is_signed(ty));
        self.aside(Reason::MemoryWidth, |this| this.ir().integer_cast(value, stored, is_signed, "storedv"))
    }

    #[inline(always)]
    pub fn narrow_from_memory(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.types.without_atomic(ty);
        if !self.is_wider_in_memory(ty) {
            return value;
        }
        let narrow = self.module.value_type(ty);
        self.aside(Reason::MemoryWidth, |this| this.ir().integer_cast(value, narrow, false, "loadedv"))
    }

    #[inline]
    fn is_wider_in_memory(&self, ty: Type) -> bool {
        self.types.is_bool(ty) || matches!(self.types.kind(ty), TypeKind::BitInt { .. })
    }

    fn promise_zero_or_one(&mut self, load: Value) {
        let ir = self.ir();
        let bounds = [0, 2].map(|bound| Metadata::Constant(ir.integer(ir::Type::I8, bound)));
        let (range, empty) = (ir.metadata.tuple(bounds), ir.metadata.tuple([]));
        ir.attach(load, AttachmentKind::Range, range);
        ir.attach(load, AttachmentKind::NoUndef, empty);
    }

    fn load_all_lanes(&mut self, vector: LValue) -> Value {
        self.because(Reason::VectorLane).load(vector.address.element, vector.address.pointer, vector.access(), "")
    }

    /// A vector of three elements takes the room of four, and is accessed as four.
    #[inline]
    fn padded_vector(&mut self, object: LValue) -> Option<ir::Type> {
        let TypeKind::Vector { element, length: 3 } = self.types.kind(object.ty) else { return None };
        let element = self.module.value_type(element);
        Some(self.ir().types.vector(element, 4))
    }

    fn resize_vector(&mut self, vector: Value, mask: &[i32]) -> Value {
        let ir = self.ir();
        let poison = ir.module.poison(ir.type_of(vector));
        ir.shuffle_vector(vector, poison.into(), mask, "extractVec")
    }
}

impl LValue {
    #[inline]
    pub fn access(self) -> Access {
        Access::new(self.address.align, self.is_volatile)
    }
}
