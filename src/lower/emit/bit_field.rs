//! Cuts a bit-field out of the integer that holds it, and masks a new value in.
//!
//! For a field of 5 bits that has 3 bits below it in an `i16`:
//!
//! ```text
//! read, unsigned   (unit >> 3) & 31
//! read, signed     (unit << 8) >> 11          the second shift copies the sign
//! write            (unit & ~(31 << 3)) | ((value & 31) << 3)
//! ```

use super::{Address, Emitter};
use crate::ir::{self, Access, BinaryOperator, Value};
use crate::lower::reason::Reason;
use crate::lower::record::{AccessUnit, BitField};

pub struct BitFieldAccess {
    /// The integer that holds the field.
    storage: Address,
    access: Access,
    unit: AccessUnit,
    width: u32,
    is_signed: bool,
    is_bool: bool,
}

impl BitFieldAccess {
    pub fn new(storage: Address, place: BitField, is_volatile: bool, is_bool: bool) -> BitFieldAccess {
        let unit = if is_volatile { place.volatile_unit.unwrap_or(place.unit) } else { place.unit };
        let access = Access::new(storage.align, is_volatile);
        BitFieldAccess { storage, access, unit, width: place.width, is_signed: place.is_signed, is_bool }
    }

    pub fn load(&self, ir: &mut Emitter, ty: ir::Type) -> Value {
        let AccessUnit { bits, shift, .. } = self.unit;
        let mut value = self.load_unit(ir.because(Reason::BitFieldRead));
        if self.is_signed {
            value = shift_by(ir, BinaryOperator::Shl, value, bits - shift - self.width, "bf.shl");
            value = shift_by(ir, BinaryOperator::AShr, value, bits - self.width, "bf.ashr");
        } else {
            value = shift_by(ir, BinaryOperator::LShr, value, shift, "bf.lshr");
            if shift + self.width < bits {
                value = self.keep_low_bits(ir, value, "bf.clear");
            }
        }
        ir.integer_cast(value, ty, self.is_signed, "bf.cast")
    }

    /// Returns the bits that were stored, at the low end of an integer as wide as the storage.
    pub fn store(&self, ir: &mut Emitter, value: Value) -> Value {
        ir.with_reason(Reason::BitFieldWrite, |ir| {
            let mut value = ir.integer_cast(value, self.storage.element, false, "");
            let mut whole = value;
            if self.width < self.unit.bits {
                let old = self.load_unit(ir);
                if !self.is_bool {
                    value = self.keep_low_bits(ir, value, "bf.value");
                }
                let shifted = shift_by(ir, BinaryOperator::Shl, value, self.unit.shift, "bf.shl");
                let others = ir.bit_mask(self.storage.element, self.unit.shift, self.width, true);
                let kept = ir.binary(BinaryOperator::And, old, others.into(), "bf.clear");
                whole = ir.binary(BinaryOperator::Or, kept, shifted, "bf.set");
            }
            let store = ir.store(whole, self.storage.pointer, self.access);
            ir.mark_key(store, Some(whole));
            value
        })
    }

    /// The value of an assignment as a `ty`, from what [`Self::store`] returned.
    pub fn value_after_store(&self, ir: &mut Emitter, mut stored: Value, ty: ir::Type) -> Value {
        ir.because(Reason::BitFieldResult);
        if self.is_signed {
            let unused = self.unit.bits - self.width;
            stored = shift_by(ir, BinaryOperator::Shl, stored, unused, "bf.result.shl");
            stored = shift_by(ir, BinaryOperator::AShr, stored, unused, "bf.result.ashr");
        }
        ir.integer_cast(stored, ty, self.is_signed, "bf.result.cast")
    }

    fn load_unit(&self, ir: &mut Emitter) -> Value {
        ir.load(self.storage.element, self.storage.pointer, self.access, "bf.load")
    }

    fn keep_low_bits(&self, ir: &mut Emitter, value: Value, name: &str) -> Value {
        let mask = ir.bit_mask(self.storage.element, 0, self.width, false);
        ir.binary(BinaryOperator::And, value, mask.into(), name)
    }
}

fn shift_by(ir: &mut Emitter, operator: BinaryOperator, value: Value, count: u32, name: &str) -> Value {
    if count == 0 { value } else { ir.binary_immediate(operator, value, count.into(), name) }
}
