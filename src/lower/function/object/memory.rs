//! Temporaries, and the reading and writing of objects.

use crate::ir::{self, Align, AttachmentKind, Metadata, Value};
use crate::lower::emit::bit_field::BitFieldAccess;
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::{FunctionLowering, LValue, Part, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::lower::record::FieldPlace;
use crate::sema::tree::ExprId;
use crate::sema::types::{FieldId, Type, TypeKind, Types};

impl FunctionLowering<'_, '_> {
    /// Memory for an object that has no name in the program.
    pub fn temporary(&mut self, ty: Type, name: &str) -> Address {
        let element = self.memory_type(ty);
        let align = self.align_of(ty);
        self.module.ir.temporary(element, align, name)
    }

    pub fn object_slot(&mut self, ty: Type, align: Align, name: &str) -> Address {
        let element = self.memory_type(ty);
        self.ir().stack_slot(element, align, name)
    }

    /// The value of an object. That of an aggregate is the object itself.
    #[inline(always)]
    pub fn load(&mut self, object: LValue) -> RValue {
        match (object.part, self.shape_of(object.ty)) {
            (Part::Whole, Shape::Scalar) => RValue::Scalar(self.load_scalar(object)),
            (Part::Whole, Shape::Complex) => RValue::Complex(self.load_complex(object)),
            (Part::Whole, Shape::Aggregate) => RValue::Aggregate(object.address),
            (Part::BitField(field), _) => {
                let bit_field = self.bit_field_access(object, field);
                let ty = self.value_type(object.ty);
                RValue::Scalar(bit_field.load(self.ir(), ty))
            }
            (Part::Register(variable), _) => RValue::Scalar(self.read_register(variable)),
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
            return self.atomic(object).load(Slot::IGNORED).scalar();
        }
        let LValue { address, ty, .. } = object;
        if let Some(padded) = self.padded_vector(object) {
            let vector = self.ir().load(padded, address.pointer, object.access(), "loadVec4");
            return resize_vector(self.ir(), vector, &[0, 1, 2]);
        }
        let accessed = if self.types.is_wide_integer(ty) { self.stored_integer(ty) } else { address.element };
        let value = self.ir().load(accessed, address.pointer, object.access(), "");
        if self.is_optimizing() {
            self.tag_access(value, object);
            if self.types.is_bool(ty) {
                promise_zero_or_one(self.ir(), value);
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
            let bit_field = self.bit_field_access(object, field);
            let stored = bit_field.store(self.ir(), value);
            let ty = self.stored_integer(object.ty);
            let result = bit_field.value_after_store(self.ir(), stored, ty);
            return self.narrow_from_memory(result, object.ty);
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
                self.atomic(object).store(RValue::Scalar(value), is_initialization);
            }
            (_, Part::Whole) if self.types.is_atomic(object.ty) => self.atomic(object).store(value, is_initialization),
            (RValue::Scalar(value), Part::Whole) => self.write_scalar(value, object),
            (RValue::Scalar(value), Part::BitField(field)) => {
                self.bit_field_access(object, field).store(self.ir(), value);
            }
            (RValue::Scalar(value), Part::Lane(index)) => {
                let vector = self.load_all_lanes(object);
                let vector = self.ir().insert_element(vector, value, index, "vecins");
                let store = self.ir().store(vector, object.address.pointer, object.access());
                self.ir().mark_key(store, Some(vector));
            }
            (RValue::Scalar(value), Part::Register(variable)) => self.write_register(variable, value),
            (RValue::Complex(parts), _) => self.store_complex(parts, object),
            (RValue::Aggregate(source), _) => {
                self.copy_aggregate(object, LValue::new(source, object.ty), object.is_volatile);
            }
        }
    }

    fn write_scalar(&mut self, mut value: Value, object: LValue) {
        if self.padded_vector(object).is_some() {
            value = resize_vector(self.ir(), value, &[0, 1, 2, -1]);
        }
        let value = self.widen_for_memory(value, object.ty);
        let store = self.ir().store(value, object.address.pointer, object.access());
        self.ir().mark_key(store, Some(value));
        self.tag_access(store, object);
    }

    /// Widens a `_Bool` or a `_BitInt` to the bytes that hold it.
    #[inline]
    pub fn widen_for_memory(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.types.without_atomic(ty);
        if !is_wider_in_memory(self.types, ty) {
            return value;
        }
        let stored = self.stored_integer(ty);
        let is_signed = self.types.is_signed(ty);
        self.ir().with_reason(Reason::MemoryWidth, |ir| ir.integer_cast(value, stored, is_signed, "storedv"))
    }

    #[inline(always)]
    pub fn narrow_from_memory(&mut self, value: Value, ty: Type) -> Value {
        let ty = self.types.without_atomic(ty);
        if !is_wider_in_memory(self.types, ty) {
            return value;
        }
        let narrow = self.value_type(ty);
        self.ir().with_reason(Reason::MemoryWidth, |ir| ir.integer_cast(value, narrow, false, "loadedv"))
    }

    /// The integer that fills the bytes of an object of integer type.
    fn stored_integer(&mut self, ty: Type) -> ir::Type {
        self.module.ir.types.integer_of_bytes(self.types.size_of(ty))
    }

    fn bit_field_access(&mut self, object: LValue, field: FieldId) -> BitFieldAccess {
        let FieldPlace::BitField(place) = self.module.type_lowering().field_place(field) else {
            panic!("not a bit-field")
        };
        BitFieldAccess::new(object.address, place, object.is_volatile, self.types.is_bool(object.ty))
    }

    /// Tags a load or a store of `object` for alias analysis.
    #[inline]
    pub fn tag_access(&mut self, access: impl Into<Value>, object: LValue) {
        if let Some(mut analysis) = self.module.alias_analysis()
            && let Some(tag) = analysis.access_tag(object)
        {
            self.ir().attach(access, AttachmentKind::Tbaa, tag);
        }
    }

    fn load_all_lanes(&mut self, vector: LValue) -> Value {
        self.because(Reason::VectorLane).load(vector.address.element, vector.address.pointer, vector.access(), "")
    }

    /// A vector of three elements takes the room of four, and is accessed as four.
    #[inline]
    fn padded_vector(&mut self, object: LValue) -> Option<ir::Type> {
        let TypeKind::Vector { element, length: 3 } = self.types.kind(object.ty) else { return None };
        let element = self.value_type(element);
        Some(self.ir().types.vector(element, 4))
    }
}

#[inline]
fn is_wider_in_memory(types: &Types, ty: Type) -> bool {
    types.is_bool(ty) || matches!(types.kind(ty), TypeKind::BitInt { .. })
}

fn promise_zero_or_one(ir: &mut Emitter, load: Value) {
    let bounds = [0, 2].map(|bound| Metadata::Constant(ir.integer(ir::Type::I8, bound)));
    let range = ir.metadata.tuple(bounds);
    let empty = ir.metadata.tuple([]);
    ir.attach(load, AttachmentKind::Range, range);
    ir.attach(load, AttachmentKind::NoUndef, empty);
}

fn resize_vector(ir: &mut Emitter, vector: Value, mask: &[i32]) -> Value {
    let ty = ir.type_of(vector);
    let poison = ir.poison(ty);
    ir.shuffle_vector(vector, poison.into(), mask, "extractVec")
}
