//! Questions about the shape of a type that several ABIs ask, and the answers that they share.

use super::{Classified, Coercion, Passing, Rule};
use crate::ir;
use crate::lower::types::align_of;
use crate::sema::tree::AttributeFlags;
use crate::sema::types::{FieldId, Type, TypeKind, Types};

/// Whether the ABI sees an object in memory and not a single value.
pub(super) fn is_aggregate_for_abi(types: &Types, ty: Type) -> bool {
    matches!(types.kind(types.without_atomic(ty)), TypeKind::Record(_) | TypeKind::Array { .. } | TypeKind::Complex(_))
}

/// A transparent union travels as its first field.
pub(super) fn without_transparent_union(types: &Types, ty: Type) -> Type {
    if let Some(record) = types.record_of(ty)
        && types[record].attributes.has(AttributeFlags::TRANSPARENT_UNION)
        && let Some(&first) = types[record].fields.first()
    {
        return types[first].ty;
    }
    ty
}

/// A scalar as itself, widened if it is narrower than `int`.
pub(super) fn scalar_argument(types: &Types, ty: Type) -> Classified {
    match types.integer_format(ty) {
        Some(format) if format.width < 32 => {
            let passing = Passing::Extend { ty: Coercion::None, is_signed: format.is_signed };
            Classified::new(ty, passing, Rule::SmallInteger)
        }
        _ => Classified::new(ty, Passing::UNCOERCED, Rule::Scalar),
    }
}

/// Through a pointer to a copy that the caller makes.
pub(super) fn indirect_argument(types: &Types, ty: Type, rule: Rule) -> Classified {
    Classified::new(ty, Passing::Indirect { align: align_of(types, ty), by_value: false }, rule)
}

/// The type in which up to 16 bytes fill 64-bit registers. An `i128` starts in an even register.
pub(super) fn register_words(ir: &mut ir::Types, size: u64, is_overaligned: bool) -> ir::Type {
    if is_overaligned {
        ir::Type::I128
    } else if size <= 8 {
        ir::Type::I64
    } else {
        ir.array(ir::Type::I64, 2)
    }
}

/// Whether it is a struct or union without data.
pub(in crate::lower) fn is_empty_record(types: &Types, ty: Type) -> bool {
    let Some(record) = types.record_of(ty) else { return false };
    !types[record].has_flexible_array && types[record].fields.iter().all(|&field| is_empty_field(types, field))
}

pub(super) fn is_empty_field(types: &Types, field: FieldId) -> bool {
    let mut ty = types[field].ty;
    while let TypeKind::Array { element, .. } = types.kind(ty)
        && let Some(length) = types.length(ty)
    {
        if length == 0 {
            return true;
        }
        ty = element;
    }
    types[field].is_padding() || is_empty_record(types, ty)
}

/// The scalar that is all that a struct holds, at any depth and without padding.
pub(super) fn single_element(types: &Types, ty: Type) -> Option<Type> {
    let record = &types[types.record_of(ty)?];
    let mut fields = record.fields.iter().filter(|&&field| !is_empty_field(types, field));
    let mut element = types[*fields.next()?].ty;
    if fields.next().is_some() || record.has_flexible_array {
        return None;
    }
    while let TypeKind::Array { element: inner, .. } = types.kind(element)
        && types.length(element) == Some(1)
    {
        element = inner;
    }
    if is_aggregate_for_abi(types, element) {
        element = single_element(types, element)?;
    }
    (types.size_of(element) == types.size_of(ty)).then_some(element)
}
