//! Sorts an object into the classes of the x86-64 System V ABI (its section 3.2.3).
//!
//! An object of up to 16 bytes is cut into two eightbytes. Each scalar in it gives a class to the eightbyte where it
//! lies, and the classes that meet in one eightbyte are merged:
//!
//! ```text
//! struct { float x; int n; double y; }
//!
//!            bytes 0 to 7   bytes 8 to 15
//! x          SSE
//! n          INTEGER
//! y                         SSE
//! merged     INTEGER        SSE              INTEGER wins over SSE
//! ```
//!
//! So this struct travels in one general and one vector register, as `i64, double`. An `Err` is the rule that sends the
//! whole object to memory instead.

use super::{Class, Rule};
use crate::sema::types::{RecordId, Type, TypeKind, Types};
use crate::target::{System, Target};

pub(super) type Classes = [Class; 2];

/// `is_named` says whether the argument has a parameter. Only then can it use a register wider than 16 bytes.
pub(super) fn classify(types: &Types, ty: Type, is_named: bool) -> Result<Classes, Rule> {
    Sorter { types, is_named }.classes(ty, 0)
}

/// The size of the widest vector register.
pub(super) fn widest_vector(target: &Target) -> u64 {
    if target.has_feature("avx512f") {
        64
    } else if target.has_feature("avx") {
        32
    } else {
        16
    }
}

struct Sorter<'a> {
    types: &'a Types,
    is_named: bool,
}

impl Sorter<'_> {
    /// The classes that an object of type `ty` gives the two eightbytes when it starts at bit `offset`.
    fn classes(&self, ty: Type, offset: u64) -> Result<Classes, Rule> {
        let types = self.types;
        let size = self.types.size_of(ty);
        let only = |class| Ok(if offset < 64 { [class, Class::None] } else { [Class::None, class] });
        let spanning = |class| if offset / 64 == (offset + size * 8 - 1) / 64 { only(class) } else { Ok([class; 2]) };
        match types.kind(ty) {
            TypeKind::Void => only(Class::None),
            TypeKind::Pointer(_) | TypeKind::NullPointer => only(Class::Integer),
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) if size <= 8 => only(Class::Integer),
            _ if types.is_wide_integer(ty) || types.is_storage_half(ty) => Err(Rule::TooLarge),
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) => Ok([Class::Integer; 2]),
            TypeKind::Float(_) if size <= 8 => only(Class::Sse),
            TypeKind::Float(_) if self.is_x87(ty) => Ok([Class::X87, Class::X87Up]),
            TypeKind::Float(_) => Ok([Class::Sse, Class::SseUp]),
            TypeKind::Complex(part) if self.is_x87(part) => only(Class::ComplexX87),
            TypeKind::Complex(_) if size > 16 => Err(Rule::TooLarge),
            TypeKind::Complex(part) => spanning(if types.is_float(part) { Class::Sse } else { Class::Integer }),
            TypeKind::Vector { .. } if size <= 4 => spanning(Class::Integer),
            // GCC passes `<1 x double>` in memory.
            TypeKind::Vector { element, .. } if size == 8 && types.canonical(element) == Type::DOUBLE => {
                Err(Rule::TooLarge)
            }
            // Apple's compilers have always passed `<1 x long long>` as an integer.
            TypeKind::Vector { element, .. } if size == 8 && types.size_of(element) == 8 && self.is_for_macos() => {
                spanning(Class::Integer)
            }
            TypeKind::Vector { .. } if size == 8 => spanning(Class::Sse),
            TypeKind::Vector { element, .. }
                if size > 16 && self.types.size_of(element) == 16 && self.types.target.system == System::Linux =>
            {
                Err(Rule::TooLarge)
            }
            TypeKind::Vector { .. } if size == 16 || self.is_named && size <= widest_vector(&self.types.target) => {
                Ok([Class::Sse, Class::SseUp])
            }
            TypeKind::Array { element, .. } if size <= 64 && !types.is_unsized_array(ty) => {
                self.array_classes(element, size, offset)
            }
            TypeKind::Record(record) if size <= 64 => self.record_classes(record, size, offset),
            _ => Err(Rule::TooLarge),
        }
    }

    fn array_classes(&self, element: Type, size: u64, offset: u64) -> Result<Classes, Rule> {
        let element_size = self.types.size_of(element);
        if !offset.is_multiple_of(self.types.align_of(element) * 8) {
            return Err(Rule::UnalignedField);
        }
        self.check_size(size, element_size)?;
        let mut classes = [Class::None; 2];
        for start in (0..size).step_by(element_size.max(1) as usize) {
            classes = merge(classes, self.classes(element, offset + start * 8)?)?;
        }
        self.settle(classes, size)
    }

    fn record_classes(&self, record: RecordId, size: u64, offset: u64) -> Result<Classes, Rule> {
        let types = self.types;
        if types[record].has_flexible_array {
            return Err(Rule::FlexibleArray);
        }
        let mut classes = [Class::None; 2];
        for field in types.initializable_fields(record).map(|field| &types[field]) {
            let start = offset + field.bit_offset;
            let field_size = self.types.size_of(field.ty);
            self.check_size(size, if types[record].is_union { size } else { field_size })?;
            let field_classes = match field.bit_width {
                Some(_) if start >= 64 => [Class::None, Class::Integer],
                Some(width) if start + u64::from(width) > 64 => [Class::Integer; 2],
                Some(_) => [Class::Integer, Class::None],
                None if start.is_multiple_of(types.align_of(types.canonical(field.ty)) * 8) => {
                    self.classes(field.ty, start)?
                }
                None => return Err(Rule::UnalignedField),
            };
            classes = merge(classes, field_classes)?;
        }
        self.settle(classes, size)
    }

    /// More than 16 bytes can be in registers only as a single wide vector.
    fn check_size(&self, size: u64, part_size: u64) -> Result<(), Rule> {
        if size > 16 && (size != part_size || size > widest_vector(&self.types.target)) {
            Err(Rule::TooLarge)
        } else {
            Ok(())
        }
    }

    /// macOS keeps to an edition of the ABI in which the upper half of a `long double` can travel alone.
    fn settle(&self, classes: Classes, size: u64) -> Result<Classes, Rule> {
        match classes {
            [Class::Integer, Class::X87Up] if size <= 16 && self.is_for_macos() => Ok([Class::Integer, Class::Sse]),
            _ => settle(classes, size),
        }
    }

    fn is_for_macos(&self) -> bool {
        self.types.target.system == System::MacOs
    }

    fn is_x87(&self, ty: Type) -> bool {
        self.types.is_same_unqualified(ty, Type::LONG_DOUBLE)
    }
}

fn merge([low, high]: Classes, [field_low, field_high]: Classes) -> Result<Classes, Rule> {
    let merge_one = |class, other| match (class, other) {
        _ if class == other => Ok(class),
        (Class::None, only) | (only, Class::None) => Ok(only),
        (Class::Integer, _) | (_, Class::Integer) => Ok(Class::Integer),
        (Class::Sse | Class::SseUp, Class::Sse | Class::SseUp) => Ok(Class::Sse),
        _ => Err(Rule::X87),
    };
    Ok([merge_one(low, field_low)?, merge_one(high, field_high)?])
}

/// The ABI's "post merger cleanup".
fn settle(classes: Classes, size: u64) -> Result<Classes, Rule> {
    match classes {
        [Class::X87, Class::X87Up] | [Class::Sse, Class::SseUp] if size <= 16 => Ok(classes),
        [_, Class::X87Up] => Err(Rule::X87),
        [Class::Sse, Class::SseUp] => Ok(classes),
        _ if size > 16 => Err(Rule::TooLarge),
        [low, Class::SseUp] => Ok([low, Class::Sse]),
        _ => Ok(classes),
    }
}
