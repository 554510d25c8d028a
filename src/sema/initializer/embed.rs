//! Keeps the bytes of an `#embed` as bytes, where they initialize an array of integers.
//!
//! An element normally costs a slot and two expressions. Here the first elements of the array are *packed* instead, one
//! byte each, and the finished array has the form of a string literal. Whatever does not fit that form, such as a
//! designator that comes back to a packed element, unpacks them again.

use super::Cursor;
use super::builder::ObjectBuilder;
use super::slot::{Parts, Slot};
use crate::sema::Purpose;
use crate::sema::tree::{ExprId, ExprKind, StringLiteral};
use crate::sema::types::{Type, TypeKind};
use crate::source::Span;

/// The widest code unit of a string.
const WIDEST_PACKED_ELEMENT: u64 = 4;

impl ObjectBuilder<'_, '_> {
    pub fn embedded_byte(&mut self, byte: u8, span: Span) -> ExprId {
        self.unit.add(ExprKind::Integer(byte.into()), Type::INT, span, span.start)
    }

    /// Gives `ty` as many of the cursor's embedded `bytes` as it has room for, from the element at `position` on.
    /// Returns whether they could be packed.
    #[cold]
    pub(super) fn fill_packed(
        &mut self,
        ty: Type,
        parts: &mut Parts,
        position: u64,
        bytes: &[u8],
        cursor: &mut Cursor,
    ) -> bool {
        if self.packable_element(ty).is_none() || position != parts.count() || !self.pack(parts) {
            return false;
        }
        let room = self.unit.types.length(ty).map_or(u64::MAX, |length| length - position);
        let count = room.min(bytes.len() as u64) as usize;
        parts.packed.extend_from_slice(&bytes[..count]);
        cursor.advance_by_bytes(count);
        true
    }

    /// The type of the elements, if `ty` is an array that can be packed.
    pub(super) fn packable_element(&self, ty: Type) -> Option<Type> {
        let types = &self.unit.types;
        let TypeKind::Array { element, .. } = types.kind(ty) else { return None };
        let is_packable = matches!(types.kind(element), TypeKind::Integer(_))
            && !types.is_bool(element)
            && types.size_of(element) <= WIDEST_PACKED_ELEMENT;
        is_packable.then_some(element)
    }

    /// Packs the leading slots that hold a literal from 0 to 255. Returns whether all did.
    pub(super) fn pack(&self, parts: &mut Parts) -> bool {
        let byte_in = |slot: &Slot| {
            let Slot::Value(value) = *slot else { return None };
            let ExprKind::Integer(literal) = self.unit[self.unit.without_implicit_casts(value)].kind else {
                return None;
            };
            u8::try_from(literal).ok()
        };
        let packed_before = parts.packed.len();
        parts.packed.extend(parts.slots.iter().map_while(byte_in));
        parts.slots.drain(..parts.packed.len() - packed_before);
        parts.slots.is_empty()
    }

    /// Gives each packed element of the array `ty` a slot.
    #[cold]
    pub(super) fn unpack(&mut self, ty: Type, parts: &mut Parts, span: Span) -> Option<()> {
        let element = self.unit.types.element(ty)?;
        let bytes = std::mem::take(&mut parts.packed);
        self.charge_unwritten(bytes.len() as u64, span)?;
        let mut values = [None; 256];
        let slots = bytes.into_iter().map(|byte| {
            Slot::Value(*values[usize::from(byte)].get_or_insert_with(|| {
                let value = self.embedded_byte(byte, span);
                self.build().convert_as_if_assigned(value, element, Purpose::Initialization)
            }))
        });
        parts.slots.splice(..0, slots);
        Some(())
    }

    /// The array of type `ty` whose first elements are `bytes`.
    pub fn packed_array(&mut self, ty: Type, mut bytes: Vec<u8>, span: Span) -> Option<ExprId> {
        let unit_size = self.unit.types.size_of(self.unit.types.element(ty)?) as usize;
        if unit_size > 1 {
            let mut units = vec![0; bytes.len() * unit_size];
            for (unit, byte) in units.chunks_exact_mut(unit_size).zip(bytes) {
                unit[0] = byte;
            }
            bytes = units;
        }
        Some(self.array_of_units(ty, bytes, unit_size, span))
    }

    /// The same for elements that are given in full, each in `unit_size` bytes.
    pub(super) fn array_of_units(&mut self, ty: Type, bytes: Vec<u8>, unit_size: usize, span: Span) -> ExprId {
        let list =
            StringLiteral { bytes: bytes.into(), unit_size: unit_size as u8, predefined: None, is_packed_list: true };
        let list = self.unit.strings.push(list);
        self.unit.add_lvalue(ExprKind::String(list), ty, span, span.start)
    }
}
