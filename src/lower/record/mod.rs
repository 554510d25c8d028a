//! Derives the IR struct of a C struct or union from its finished layout, and says how each field is reached in it.
//!
//! LLVM lays out a struct by its own rules, so padding is added only where those rules would put a field elsewhere:
//! `struct { char c; int i; }` is `{ i8, i32 }`, but with `_Alignas(8) int i` it is `{ i8, [7 x i8], i32, [4 x i8] }`.
//! If C puts a field before the place that LLVM would give it, the struct is packed and all its padding is explicit.

mod bit_fields;

use std::sync::Arc;

use crate::ir::{self, Align};
use crate::lower::types::{TypeLowering, TypeUse};
use crate::sema::types::{FieldId, RecordId, Types};

#[derive(Debug)]
pub struct RecordLayout {
    pub ty: ir::Type,
    /// One for each of the record's fields.
    pub places: Vec<FieldPlace>,
}

#[derive(Clone, Copy, Debug)]
pub enum FieldPlace {
    /// The field is this element of the IR struct. In a union that is always the first, whatever its type.
    Element(u32),
    BitField(BitField),
    /// A bit-field of width zero, or a struct without data. It is reached by its byte offset.
    Absent,
}

#[derive(Clone, Copy, Debug)]
pub struct BitField {
    /// The element of the IR struct that holds it.
    pub element: u32,
    pub width: u32,
    pub is_signed: bool,
    pub unit: AccessUnit,
    /// The unit that Arm's ABI prescribes for a volatile access, where that is another.
    pub volatile_unit: Option<AccessUnit>,
}

/// The integer that is loaded and stored to reach a bit-field.
#[derive(Clone, Copy, Debug)]
pub struct AccessUnit {
    /// From the start of the record.
    pub byte_offset: u64,
    pub bits: u32,
    /// How many of its bits are below the field.
    pub shift: u32,
}

/// An element of an IR struct, with the fields that it holds.
struct Member<'a> {
    offset: u64,
    ty: ir::Type,
    fields: &'a [FieldId],
}

struct StructBody {
    elements: Vec<ir::Type>,
    is_packed: bool,
}

impl<'a> TypeLowering<'a> {
    pub fn field_place(&mut self, field: FieldId) -> FieldPlace {
        let field = &self.types[field];
        let Some(layout) = self.lowered.records.get(field.record) else {
            return self.record_layout(field.record).places[field.index as usize];
        };
        let place = layout.places[field.index as usize];
        self.lowered.note_use(TypeUse::Record(field.record));
        place
    }

    pub fn record_layout(&mut self, id: RecordId) -> Arc<RecordLayout> {
        self.lowered.note_use(TypeUse::Record(id));
        if let Some(layout) = self.lowered.records.get(id) {
            return Arc::clone(layout);
        }
        let record = &self.types[id];
        let ty = self.named_struct(id);
        let mut places = vec![FieldPlace::Absent; record.fields.len()];
        if let Some(layout) = record.layout {
            let body = if record.is_union {
                self.lay_out_union(id, layout.size, &mut places)
            } else {
                self.lay_out_struct(id, layout.size, &mut places)
            };
            self.ir.set_fields(ty, &body.elements, body.is_packed);
            self.find_volatile_units(id, &mut places);
        }
        let layout = Arc::new(RecordLayout { ty, places });
        if record.layout.is_some() || self.lowered.can_keep_incomplete() {
            self.lowered.records.insert(id, Arc::clone(&layout));
        }
        layout
    }

    fn named_struct(&mut self, id: RecordId) -> ir::Type {
        let record = &self.types[id];
        let typedef_name = record.typedef.map(|typedef| self.types[typedef].name);
        let name = record.tag.or(typedef_name).map_or("anon", |name| self.interner.text(name));
        let name = [record.keyword(), ".", name].concat();
        let Some(&ty) = self.lowered.unnamed.get(id) else { return self.ir.named_struct(&name) };
        self.ir.name_struct(ty, &name);
        ty
    }

    fn lay_out_struct(&mut self, record: RecordId, size: u64, places: &mut [FieldPlace]) -> StructBody {
        let members = self.collect_members(record);
        let align = members.iter().map(|member| self.ir.align(member.ty)).max().unwrap_or(Align::ONE);
        let is_misaligned = |offset: u64, align: Align| align.round_up(offset) != offset;
        let is_packed = is_misaligned(size, align)
            || members.iter().any(|member| is_misaligned(member.offset, self.ir.align(member.ty)));
        let mut body = StructBody { elements: Vec::with_capacity(members.len()), is_packed };
        let mut end = 0;
        for member in members {
            self.pad(&mut body, end, member.offset, member.ty);
            for &field in member.fields {
                places[self.types[field].index as usize] = self.place_in(field, body.elements.len() as u32, &member);
            }
            body.elements.push(member.ty);
            end = member.offset + self.ir.size(member.ty);
        }
        // Clang pads the tail as if an integer of the struct's alignment came next.
        let next = self.ir.integer_of_bytes(align.bytes());
        self.pad(&mut body, end, size, next);
        body
    }

    fn collect_members(&mut self, record: RecordId) -> Vec<Member<'a>> {
        let types = self.types;
        let mut rest = &types[record].fields[..];
        let mut members = Vec::with_capacity(rest.len());
        while let Some(&first) = rest.first() {
            let run = rest.iter().take_while(|&&field| types[field].bit_width.is_some()).count();
            let (fields, after) = rest.split_at(run.max(1));
            if run > 0 {
                self.group_bit_fields(record, fields, after, &mut members);
            } else if !is_absent(self.types, first) {
                members.push(Member {
                    offset: types[first].byte_offset(),
                    ty: self.memory_type(types[first].ty),
                    fields,
                });
            }
            rest = after;
        }
        members
    }

    /// Adds bytes between `end` and `offset`, unless aligning the type `next` would leave that very gap.
    fn pad(&mut self, body: &mut StructBody, end: u64, offset: u64, next: ir::Type) {
        let align = if body.is_packed { Align::ONE } else { self.ir.align(next) };
        if offset > end && offset != align.round_up(end) {
            body.elements.push(self.ir.bytes(offset - end));
        }
    }

    /// A union is its most aligned field, or the largest of those, and then padding.
    fn lay_out_union(&mut self, record: RecordId, size: u64, places: &mut [FieldPlace]) -> StructBody {
        let mut best: Option<ir::Type> = None;
        for (&field, place) in self.types[record].fields.iter().zip(places) {
            let ty = match self.types[field].bit_width {
                Some(0) => continue,
                Some(width) if !self.types[record].has_ms_layout => self.ir.integer_of_bytes(width.div_ceil(8).into()),
                _ => self.memory_type(self.types[field].ty),
            };
            let member = Member { offset: 0, ty: self.clipped(ty, size), fields: &[] };
            *place = self.place_in(field, 0, &member);
            let rank = |ty| (self.ir.align(ty), self.ir.size(ty));
            if best.is_none_or(|best| rank(ty) > rank(best)) {
                best = Some(ty);
            }
        }
        let mut body = StructBody { elements: Vec::new(), is_packed: false };
        let mut padding = size;
        if let Some(best) = best {
            let storage = self.clipped(best, size);
            body.elements.push(storage);
            body.is_packed = self.ir.align(storage).round_up(size) != size;
            padding -= self.ir.size(storage);
        }
        if padding > 0 {
            body.elements.push(self.ir.bytes(padding));
        }
        body
    }

    fn clipped(&mut self, ty: ir::Type, size: u64) -> ir::Type {
        if self.ir.size(ty) > size { self.ir.bytes(size) } else { ty }
    }

    fn place_in(&self, field: FieldId, element: u32, member: &Member) -> FieldPlace {
        let field = &self.types[field];
        match field.bit_width {
            None => FieldPlace::Element(element),
            Some(0) => FieldPlace::Absent,
            Some(width) => {
                let bits = self.ir.size(member.ty) as u32 * 8;
                let shift = (field.bit_offset - member.offset * 8) as u32;
                let unit = AccessUnit { byte_offset: member.offset, bits, shift };
                let is_signed = self.types.is_signed(field.ty);
                FieldPlace::BitField(BitField { element, width: width.min(bits), is_signed, unit, volatile_unit: None })
            }
        }
    }
}

/// Whether the field has no data, and so no element of its own.
pub(super) fn is_absent(types: &Types, field: FieldId) -> bool {
    let is_hollow = |record: RecordId| types[record].fields.iter().all(|&field| is_absent(types, field));
    types[field].bit_width == Some(0) || types.record_of(types[field].ty).is_some_and(is_hollow)
}
