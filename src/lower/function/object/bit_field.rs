//! Bit-fields, which are cut out of, and masked into, the integer that holds them.

use crate::ir::{BinaryOperator, GepFlags, Value};
use crate::lower::function::{Address, Aliasing, FunctionLowering, LValue, Part};
use crate::lower::reason::Reason;
use crate::lower::record::{AccessUnit, BitField, FieldPlace};
use crate::sema::types::FieldId;

impl FunctionLowering<'_, '_> {
    /// The bit-field `field` of the struct or union `base`.
    pub fn bit_field(&mut self, base: LValue, field: FieldId, place: BitField, name: &str) -> LValue {
        let ty = self.types[field].ty;
        let is_volatile = base.is_volatile || ty.is_volatile();
        let widened = place.volatile_unit.filter(|_| is_volatile);
        let element = self.ir().types.integer(widened.unwrap_or(place.unit).bits);
        let address = match widened {
            Some(unit) if unit.byte_offset != 0 => {
                let index = self.size_constant(unit.byte_offset * 8 / u64::from(unit.bits));
                let pointer = self.ir().gep(element, base.address.pointer, &[index], GepFlags::IN_BOUNDS, "");
                Address::new(pointer, element, base.address.align.at_offset(unit.byte_offset))
            }
            None if place.element != 0 => self.field_address(base.address, place.element, name),
            _ => base.address,
        };
        let object = LValue::declared(address.with_element(element), ty);
        LValue { part: Part::BitField(field), is_volatile, aliasing: Aliasing::Unknown, ..object }
    }

    pub fn load_bit_field(&mut self, object: LValue, field: FieldId) -> Value {
        let (BitField { width, is_signed, .. }, AccessUnit { bits, shift, .. }) = self.place_of(object, field);
        let (storage, ty) = (object.address.element, self.module.value_type(object.ty));
        let mut value =
            self.because(Reason::BitFieldRead).load(storage, object.address.pointer, object.access(), "bf.load");
        if is_signed {
            value = self.shift_by(BinaryOperator::Shl, value, bits - shift - width, "bf.shl");
            value = self.shift_by(BinaryOperator::AShr, value, bits - width, "bf.ashr");
        } else {
            value = self.shift_by(BinaryOperator::LShr, value, shift, "bf.lshr");
            if shift + width < bits {
                let mask = self.ir().bit_mask(storage, 0, width, false);
                value = self.ir().binary(BinaryOperator::And, value, mask.into(), "bf.clear");
            }
        }
        self.ir().integer_cast(value, ty, is_signed, "bf.cast")
    }

    /// Returns the bits that were stored, at the low end of an integer as wide as the storage.
    pub fn store_bit_field(&mut self, value: Value, object: LValue, field: FieldId) -> Value {
        let (BitField { width, .. }, AccessUnit { bits, shift, .. }) = self.place_of(object, field);
        let Address { pointer, element: storage, .. } = object.address;
        self.aside(Reason::BitFieldWrite, |this| {
            let mut value = this.ir().integer_cast(value, storage, false, "");
            let mut whole = value;
            if width < bits {
                let old = this.ir().load(storage, pointer, object.access(), "bf.load");
                if !this.types.is_bool(object.ty) {
                    let mask = this.ir().bit_mask(storage, 0, width, false);
                    value = this.ir().binary(BinaryOperator::And, value, mask.into(), "bf.value");
                }
                let shifted = this.shift_by(BinaryOperator::Shl, value, shift, "bf.shl");
                let others = this.ir().bit_mask(storage, shift, width, true);
                let kept = this.ir().binary(BinaryOperator::And, old, others.into(), "bf.clear");
                whole = this.ir().binary(BinaryOperator::Or, kept, shifted, "bf.set");
            }
            this.ir().store(whole, pointer, object.access());
            value
        })
    }

    /// The value of an assignment, from what [`Self::store_bit_field`] returned.
    pub fn bit_field_result(&mut self, mut stored: Value, object: LValue, field: FieldId) -> Value {
        let (BitField { width, is_signed, .. }, AccessUnit { bits, .. }) = self.place_of(object, field);
        self.because(Reason::BitFieldResult);
        if is_signed {
            stored = self.shift_by(BinaryOperator::Shl, stored, bits - width, "bf.result.shl");
            stored = self.shift_by(BinaryOperator::AShr, stored, bits - width, "bf.result.ashr");
        }
        let ty = self.module.memory_type(object.ty);
        let value = self.ir().integer_cast(stored, ty, is_signed, "bf.result.cast");
        self.narrow_from_memory(value, object.ty)
    }

    fn place_of(&mut self, object: LValue, field: FieldId) -> (BitField, AccessUnit) {
        let FieldPlace::BitField(place) = self.module.type_lowering().field_place(field) else {
            panic!("not a bit-field")
        };
        (place, place.volatile_unit.filter(|_| object.is_volatile).unwrap_or(place.unit))
    }

    fn shift_by(&mut self, operator: BinaryOperator, value: Value, count: u32, name: &str) -> Value {
        if count == 0 { value } else { self.ir().binary_immediate(operator, value, count.into(), name) }
    }
}
