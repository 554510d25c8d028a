//! Questions about the shape of a type that several ABIs ask.

use super::{Argument, OWN_TYPE, Passing, Rule};
use crate::ir;
use crate::lower::ModuleLowering;
use crate::sema::tree::AttributeFlags;
use crate::sema::types::{FieldId, Type, TypeKind};

impl ModuleLowering<'_> {
    /// Whether the ABI sees an object in memory and not a single value.
    pub(super) fn is_aggregate_for_abi(&self, ty: Type) -> bool {
        let kind = self.types.kind(self.types.without_atomic(ty));
        matches!(kind, TypeKind::Record(_) | TypeKind::Array { .. } | TypeKind::Complex(_))
    }

    /// A transparent union travels as its first field.
    pub(super) fn without_transparent_union(&self, ty: Type) -> Type {
        let record = self.types.record_of(ty).map(|record| &self.types[record]);
        record
            .filter(|record| record.attributes.has(AttributeFlags::TRANSPARENT_UNION))
            .and_then(|record| record.fields.first())
            .map_or(ty, |&first| self.types[first].ty)
    }

    /// A scalar as itself, widened if it is narrower than `int`.
    pub(super) fn scalar_argument(&self, ty: Type) -> Argument {
        match self.types.integer_format(ty) {
            Some(format) if format.width < 32 => {
                Argument::new(ty, Passing::Extend { ty: OWN_TYPE, is_signed: format.is_signed }, Rule::SmallInteger)
            }
            _ => Argument::new(ty, Passing::direct(OWN_TYPE), Rule::Scalar),
        }
    }

    /// Through a pointer to a copy that the caller makes.
    pub(super) fn indirect_argument(&self, ty: Type, rule: Rule) -> Argument {
        Argument::new(ty, Passing::Indirect { align: self.align_of(ty), by_value: false }, rule)
    }

    /// The type in which up to 16 bytes fill 64-bit registers. An `i128` starts in an even register.
    pub(super) fn register_words(&mut self, size: u64, is_overaligned: bool) -> ir::Type {
        match size {
            _ if is_overaligned => ir::Type::I128,
            ..=8 => ir::Type::I64,
            _ => self.ir.types.array(ir::Type::I64, 2),
        }
    }

    /// Whether it is a struct or union without data.
    pub fn is_empty_record(&self, ty: Type) -> bool {
        self.types.record_of(ty).map(|record| &self.types[record]).is_some_and(|record| {
            !record.has_flexible_array && record.fields.iter().all(|&field| self.is_empty_field(field))
        })
    }

    pub(super) fn is_empty_field(&self, field: FieldId) -> bool {
        let mut ty = self.types[field].ty;
        while let (Some(length), TypeKind::Array { element, .. }) = (self.types.length(ty), self.types.kind(ty)) {
            if length == 0 {
                return true;
            }
            ty = element;
        }
        self.types[field].is_padding() || self.is_empty_record(ty)
    }

    /// The scalar that is all that a struct holds, at any depth and without padding.
    pub(super) fn single_element(&self, ty: Type) -> Option<Type> {
        let record = &self.types[self.types.record_of(ty)?];
        let mut fields = record.fields.iter().filter(|&&field| !self.is_empty_field(field));
        let (Some(&only), None, false) = (fields.next(), fields.next(), record.has_flexible_array) else { return None };
        let mut element = self.types[only].ty;
        while let (Some(1), TypeKind::Array { element: inner, .. }) =
            (self.types.length(element), self.types.kind(element))
        {
            element = inner;
        }
        let found = if self.is_aggregate_for_abi(element) { self.single_element(element)? } else { element };
        (self.size_of(found) == self.size_of(ty)).then_some(found)
    }
}
