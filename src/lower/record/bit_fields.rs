//! Groups a run of bit-fields into access units: the integers that are loaded and stored to reach them.
//!
//! Bit-fields that share a byte must share a unit. Clang 19 then merges neighbouring groups for as long as the result
//! fits in a register and overlaps nothing else. On x86-64:
//!
//! ```text
//! struct { int a : 3, b : 5, c : 12; char d; };
//!
//! a, b     share byte 0                   a candidate: i8
//! a, b, c  end in byte 2                  an i24 would take four bytes, and `d` is in byte 3: refused
//! c        starts a new unit at byte 1    i16
//! ```
//!
//! The IR struct is `<{ i8, i16, i8 }>`. Without `d`, all three would share one `i24`, rounded up to `i32`.

use super::{AccessUnit, BitField, FieldPlace, Member, is_absent};
use crate::lower::abi::target_rules;
use crate::lower::types::TypeLowering;
use crate::sema::types::{FieldId, RecordId};

/// The widest unit found so far for the bit-fields at the start of a run.
struct Candidate {
    field_count: usize,
    size: u64,
    /// There is no room to round it up to a natural integer, so it is an array of bytes.
    is_clipped: bool,
}

impl<'a> TypeLowering<'a> {
    /// `after` are the fields that follow the run.
    pub(super) fn group_bit_fields(
        &mut self,
        record: RecordId,
        mut run: &'a [FieldId],
        after: &[FieldId],
        members: &mut Vec<Member<'a>>,
    ) {
        while let Some(&first) = run.first() {
            let offset = self.types[first].byte_offset();
            let unit = if self.types[record].has_ms_layout {
                self.declared_unit(run)
            } else {
                self.best_unit(record, run, after)
            };
            let (fields, rest) = run.split_at(unit.field_count);
            if unit.size > 0 {
                let ty = if unit.is_clipped { self.ir.bytes(unit.size) } else { self.ir.integer_of_bytes(unit.size) };
                members.push(Member { offset, ty, fields });
            }
            run = rest;
        }
    }

    /// In Microsoft's layout a unit has the declared type of its first field. LLVM would pad that of an odd `_BitInt`.
    fn declared_unit(&self, run: &[FieldId]) -> Candidate {
        let first = &self.types[run[0]];
        let size = if first.bit_width == Some(0) { 0 } else { self.types.size_of(first.ty) };
        let is_inside = |&&field: &&FieldId| {
            self.types[field].bit_width != Some(0) && self.types[field].bit_offset < first.bit_offset + size * 8
        };
        Candidate {
            field_count: run.iter().take_while(is_inside).count().max(1),
            size,
            is_clipped: size > 16 && !size.is_multiple_of(16),
        }
    }

    fn best_unit(&mut self, record: RecordId, run: &[FieldId], after: &[FieldId]) -> Candidate {
        let types = self.types;
        let rules = types.target.bit_fields;
        let layout = types[record].layout.expect("only a complete record is laid out");
        let start = types[run[0]].byte_offset();
        let (mut field_count, mut size) = self.extend_to_byte_boundary(run, 0, start);
        let mut best = Candidate { field_count, size, is_clipped: true };
        while size > 0 {
            let integer = self.ir.integer_of_bytes(size);
            let natural_size = self.ir.size(integer);
            let align = self.ir.align(integer).bytes();
            if !rules.cheap_unaligned_access && (align > layout.align || !start.is_multiple_of(align)) {
                if best.field_count == field_count && natural_size == size {
                    best.is_clipped = false;
                }
                break;
            }
            let next = run[field_count..].iter().chain(after).find(|&&field| !is_absent(self.types, field));
            if start + natural_size <= next.map_or(layout.size, |&field| types[field].byte_offset()) {
                best = Candidate { field_count, size: natural_size, is_clipped: false };
            }
            if run.get(field_count).is_none_or(|&field| types[field].bit_width == Some(0)) {
                break;
            }
            (field_count, size) = self.extend_to_byte_boundary(run, field_count, start);
            if size > rules.register_size.into() {
                break;
            }
        }
        best
    }

    /// Takes the field at `index` and all that do not start a byte after it. Returns how many fields of the run that
    /// makes, and the bytes from `start` to their end.
    fn extend_to_byte_boundary(&self, run: &[FieldId], index: usize, start: u64) -> (usize, u64) {
        let sharing = run[index + 1..].iter().take_while(|&&field| !self.types[field].bit_offset.is_multiple_of(8));
        let count = index + 1 + sharing.count();
        let last = &self.types[run[count - 1]];
        (count, (last.bit_offset + u64::from(last.bit_width.unwrap_or(0))).div_ceil(8) - start)
    }

    /// Arm's ABI wants a volatile bit-field to be accessed with the width of its declared type, where that is safe.
    pub(super) fn find_volatile_units(&mut self, record: RecordId, places: &mut [FieldPlace]) {
        if !target_rules(&self.types.target).widens_volatile_bit_fields() {
            return;
        }
        for (&field, place) in self.types[record].fields.iter().zip(places) {
            if let FieldPlace::BitField(bit_field) = place {
                bit_field.volatile_unit = self.volatile_unit(field, bit_field);
            }
        }
    }

    fn volatile_unit(&mut self, field: FieldId, bit_field: &BitField) -> Option<AccessUnit> {
        let field = &self.types[field];
        let record = &self.types[field.record];
        let layout = record.layout?;
        let size = self.types.size_of(field.ty);
        let bits = size as u32 * 8;
        let shift = (field.bit_offset % u64::from(bits)) as u32;
        let start = (field.bit_offset - u64::from(shift)) / 8;
        let is_usual = bit_field.unit.bits == bits && bit_field.unit.shift.is_multiple_of(bits);
        if layout.align < size || is_usual || shift + bit_field.width > bits || start + size > layout.size {
            return None;
        }
        if record.fields.iter().any(|&other| self.lies_across(other, start, start + size - 1)) {
            return None;
        }
        Some(AccessUnit { byte_offset: start, bits, shift })
    }

    /// Whether an access to the bytes `first..=last` would touch the field, or cross it if it has width zero.
    fn lies_across(&mut self, field: FieldId, first: u64, last: u64) -> bool {
        let field = &self.types[field];
        if field.bit_width.is_some_and(|width| width > 0) {
            return false;
        }
        // Clang takes an array, a struct or a pointer to have no bytes here.
        let ty = self.memory_type(field.ty);
        let has_bytes = !self.ir.is_aggregate(ty) && !self.types.is_pointer(field.ty);
        let end = field.byte_offset() + if has_bytes { self.ir.bits(ty) / 8 } else { 0 };
        field.byte_offset() <= last && first < end
    }
}
